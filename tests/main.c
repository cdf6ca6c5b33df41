/* Runs the registered tests. `make test` starts it once for each file, named in CK_RUN_CASE. */
#include "testing.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_TESTS = 2000, TIMEOUT_SECONDS = 600 };

static struct {
    const char *file;
    const TTest *test;
    int count;
} tests[MOST_TESTS];
static size_t test_count;

void testing_register(const TTest *test, int count) {
    if (test_count == MOST_TESTS) {
        fprintf(stderr, "There are over %d tests. Raise MOST_TESTS.\n", MOST_TESTS);
        abort();
    }
    if (strstr(test->file, "_test.c") == NULL) {
        fprintf(stderr, "%s has tests, so its name must end in _test.c.\n", test->file);
        abort();
    }
    tests[test_count].file = strrchr(test->file, '/') + 1;
    tests[test_count].test = test;
    tests[test_count++].count = count;
}

int main(void) {
    text_use_utf8();
    arena_type names = {0};
    Suite *suite = suite_create("boxcars");
    TCase *file_case = NULL;
    for (size_t i = 0; i < test_count; i++) {
        const char *file = tests[i].file;
        if (i == 0 || strcmp(file, tests[i - 1].file) != 0) {
            file_case = tcase_create(
                arena_keep(&names, text_format("%.*s", (int)strcspn(file, "."), file)));
            tcase_set_timeout(file_case, TIMEOUT_SECONDS);
            tcase_add_checked_fixture(file_case, testing_set_up, testing_tear_down);
            suite_add_tcase(suite, file_case);
        }
        tcase_add_loop_test(file_case, tests[i].test, 0, tests[i].count);
    }
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    bool has_passed = srunner_ntests_failed(runner) == 0 && srunner_ntests_run(runner) > 0;
    srunner_free(runner);
    arena_free(&names);
    return has_passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
