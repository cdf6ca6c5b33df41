#include "offers_tried.h"

#include "boxcars/support/number.h"

#include <string.h>

offers_tried_type offers_tried(const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    const char *options = testing_keep(text_format_list(pattern, arguments));
    va_end(arguments);
    outcome_type outcome = testing_shell("boxcars check %s", options);
    ck_assert_msg(outcome.status == 2, "check %s did not ask: %s", options, outcome.out);
    ck_assert_str_eq(outcome.out, "");
    offers_tried_type tried = {.message = outcome.err, .counts = ""};
    const char *above = "";
    char *rest = testing_keep(memory_copy_text(outcome.err));
    for (char *line = strtok_r(rest, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        const char *command = line;
        if (text_skip(&command, "boxcars check ")) {
            ck_assert_int_lt(tried.count, LENGTH_OF(tried.reports));
            json_t *report = testing_json("check %s", command);
            ASSERT_HAS(
                above,
                testing_text(": %s ", number_grouped((uint64_t)INTEGER_AT(report, "rolls")).text));
            tried.counts = testing_text("%s%s%s", tried.counts, tried.count > 0 ? " | " : "",
                                        testing_counts(report));
            tried.commands[tried.count] = command;
            tried.reports[tried.count++] = report;
        }
        above = line;
    }
    return tried;
}
