/* Any text must be refused, or give a count, roll or list of totals that reads back the same. */
#include "boxcars/core/notation/parser.h"
#include "boxcars/engine/settings/targets.h"
#include "boxcars/roll_files/reading/cells/result_words.h"
#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static const char *const DICE[] = {"coin", "3 coins", "doubles",
                                   "2 from bag{red:3,\"sky blue\",\"7\"}"};

static void try_as_roll(const char *text, size_t dice) {
    static expression_type expressions[LENGTH_OF(DICE)];
    static distribution_type distributions[LENGTH_OF(DICE)];
    expression_type *expression = &expressions[dice];
    distribution_type *distribution = &distributions[dice];
    problem_type problem;
    if (distribution->length == 0) {
        parser_read(DICE[dice], 0, expression, &problem);
        distribution_calculate(distribution, expression, NULL, &problem);
    }
    one_roll_type roll;
    one_roll_type again;
    if (result_words_read_roll(expression, distribution, text, &roll)) {
        char *written = result_words_spell(distribution, roll.total);
        bool is_read = result_words_read_roll(expression, distribution, written, &again);
        assert(is_read && again.total == roll.total);
        free(written);
    }
}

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
    for (size_t dice = 0; dice < LENGTH_OF(DICE); dice++) {
        try_as_roll(text.bytes, dice);
    }
    free(text.bytes);
    return 0;
}
