/* Any text must be refused, or give a count or list of totals that reads back the same. */
#include "boxcars/engine/targets.h"
#include "boxcars/support/number.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    text_type text = {0};
    text_add_bytes(&text, (const char *)data, size);
    text_use_utf8();
    problem_type problem;
    uint64_t count = 0;
    uint64_t again = 0;
    if (number_parse_count(text.bytes, 1, 1000000000000, "a count", &count, &problem)) {
        bool is_read = number_parse_count(number_grouped(count).text, 1, 1000000000000, "a count",
                                          &again, &problem);
        assert(is_read && again == count);
    }
    targets_type targets;
    targets_type copy;
    if (targets_parse(text.bytes, &targets, &problem)) {
        char *written = targets_text(&targets, false);
        bool is_read = targets_parse(written, &copy, &problem);
        assert(is_read && copy.count == targets.count &&
               memcmp(copy.ranges, targets.ranges, targets.count * sizeof targets.ranges[0]) == 0);
        free(written);
    }
    free(text.bytes);
    return 0;
}
