#include "fit_words.h"

#include "boxcars/core/notation/describe.h"
#include "testing.h"

#include <string.h>

static void check_fit_to_show(const char *rules, const char *words, bool is_question) {
    static const char *const faults[] = {"{",     "}",        "#",  "whether", "otherwise",
                                         "among", "(null)",   ",,", ",?",      " ,",
                                         "  ",    " 1 heads", ";",  " 1 of"};
    for (size_t i = 0; i < LENGTH_OF(faults); i++) {
        if (strstr(words, faults[i]) != NULL) {
            ck_abort_msg("%s reads as: %s", rules, words);
        }
    }
    char last = words[strlen(words) - 1];
    if (last == ',' || (last == '?') != is_question) {
        ck_abort_msg("%s ends badly: %s", rules, words);
    }
}

const char *fit_words_reading(const char *rules, const expression_type *expression) {
    char *reading = describe_in_words(expression);
    if (reading == NULL) {
        return NULL;
    }
    bool is_test = expression->result.kind == RESULT_TEST;
    check_fit_to_show(rules, testing_keep(reading), is_test);
    if (is_test) {
        const char *question = testing_keep(describe_question(expression));
        check_fit_to_show(rules, testing_keep(describe_things(expression)), false);
        bool opens_well = strncmp(question, "Will ", 5) == 0 || strncmp(question, "If ", 3) == 0;
        if (!opens_well || strchr(question, '(') != NULL || strstr(reading, question) == NULL) {
            ck_abort_msg("%s asks: %s", rules, question);
        }
    }
    return reading;
}
