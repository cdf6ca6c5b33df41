/* Keeps the documents true to the program. */
#include "boxcars/cli/options.h"
#include "testing.h"

#include <string.h>

static const char *const REFERENCES[] = {"docs/boxcars.1", "docs/manual.md"};

static void check_option_is_named(const char *text, const char *name) {
    const char *found = strstr(text, testing_text("--%s", name));
    ck_assert_msg(found != NULL, "--%s is missing", name);
}

TEST_EACH(every_command_and_option_is_named, LENGTH_OF(REFERENCES)) {
    /* The manual page writes each hyphen as \-. */
    const char *text =
        testing_shell("tr -d '\\\\' <'%s'", testing_project_file(REFERENCES[_i])).out;
    ASSERT_HAS(text, "lessons");
    for (int i = 0; i < OPTION_KINDS; i++) {
        check_option_is_named(text, general_options[i].name);
    }
    for (int i = 0; i < LESSON_COUNT; i++) {
        ASSERT_HAS(text, lessons[i].name);
    }
    for (const experiment_type *const *each = experiments; *each != NULL; each++) {
        ASSERT_HAS(text, (*each)->name);
        answers_type own = experiment_answers(*each);
        for (size_t i = 0; i < own.count; i++) {
            const setting_type *setting = own.items[i].setting;
            if (setting_is_option(setting)) {
                check_option_is_named(text, setting->name);
            }
        }
        answers_free(&own);
    }
}

static const struct {
    const char *path;
    int samples;
} DOCUMENTS[] = {{"docs/design.md", 2}, {"README.md", 1}, {"docs/files.md", 1}};

TEST_EACH(sample_runs_show_what_the_program_prints, LENGTH_OF(DOCUMENTS)) {
    static const char opening[] = "```console\n$ ";
    int samples = 0;
    for (const char *at = testing_read(testing_project_file(DOCUMENTS[_i].path));
         (at = strstr(at, opening)) != NULL; samples++) {
        at += strlen(opening);
        const char *shown = strchr(at, '\n') + 1;
        outcome_type outcome =
            testing_shell("cd '%s'; %.*s", testing_project_file("."), (int)(shown - at), at);
        ck_assert_str_eq(outcome.out,
                         testing_text("%.*s", (int)(strstr(shown, "```") - shown), shown));
    }
    ck_assert_int_eq(samples, DOCUMENTS[_i].samples);
}
