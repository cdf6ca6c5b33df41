#include "boxcars/commands/options.h"
#include "boxcars/lessons/lesson_shelf.h"
#include "testing.h"

static const char *const OFFERS[][2] = {
    {"m", "match mystery"},
    {"wait --re", "--repeats"},
    {"odds --re", ""},
    {"odds --generator r", "randu"},
    {"--seed 3 w", "wait"},
    {"match --view ''", "exactly repeats"},
    {"mystery --bias s", "slight strong"},
    {"--theme d", "dark"},
    {"odds --format ''", "table csv json markdown svg html"},
    {"odds --se", "--seed"},
    {"lessons c", "circle"},
    {"lessons due --co", "--copies"},
    {"lessons due --an", "--answers"},
    {"lessons due --so", "--source"},
    {"check --skip-bad --l", "--layout"},
    /* With nothing offered, the shell lists files. */
    {"check r", ""},
    {"--output r", ""},
};

TEST_EACH(bash_completes_commands_options_and_values, LENGTH_OF(OFFERS)) {
    ck_assert_str_eq(testing_completions(OFFERS[_i][0]), testing_text(" %s \n", OFFERS[_i][1]));
}

TEST(every_command_option_and_lesson_is_offered) {
    for (const experiment_type *const *each = experiments; *each != NULL; each++) {
        ASSERT_HAS(testing_completions("''"), testing_text(" %s ", (*each)->name));
        const char *options = testing_completions(testing_text("%s -", (*each)->name));
        answers_type own = experiment_answers(*each);
        for (size_t i = 0; i < own.count; i++) {
            const setting_type *setting = own.items[i].setting;
            testing_assert_has(options, testing_text(" --%s ", setting->name),
                               setting_is_option(setting), __FILE__, __LINE__);
        }
        answers_free(&own);
        for (int i = 0; i < OPTION_KINDS; i++) {
            const char *option = testing_text(" --%s ", general_options[i].name);
            bool is_for_lessons = i == OPTION_SOURCE || i == OPTION_ANSWERS || i == OPTION_COPIES;
            testing_assert_has(options, option, !is_for_lessons, __FILE__, __LINE__);
        }
    }
    for (int i = 0; i < lesson_shelf_count(); i++) {
        ASSERT_HAS(testing_completions("lessons ''"),
                   testing_text(" %s ", built_in_lessons[i].name));
    }
}
