/* Any text must be refused or read; whatever is cheap enough must also calculate and roll. The
 * roller asserts that each result is one that the odds allow. */
#include "boxcars/core/notation/describe.h"
#include "boxcars/core/notation/parser.h"
#include "boxcars/core/notation/try_text.h"
#include "boxcars/core/odds/estimate.h"
#include "boxcars/core/odds/waiting/waiting.h"
#include "boxcars/core/rolling/roller.h"

#include <assert.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/time.h>

enum { PATIENCE_MICROSECONDS = 20000 };

static progress_type progress;

static void cancel(__attribute__((unused)) int number) {
    progress.is_cancelled = true;
}

/* Rules cannot be sized up beforehand, so slow ones are cancelled, which tries that too. */
static progress_type *start_timer(void) {
    sigaction(SIGVTALRM, &(struct sigaction){.sa_handler = cancel}, NULL);
    setitimer(ITIMER_VIRTUAL, &(struct itimerval){.it_value.tv_usec = PATIENCE_MICROSECONDS}, NULL);
    progress.is_cancelled = false;
    return &progress;
}

static bool is_worth_trying(const expression_type *expression) {
    estimate_type estimate;
    problem_type problem;
    return !expression->is_plain || (estimate_expression(expression, &estimate, NULL, &problem) &&
                                     estimate.seconds < 0.0005 && estimate.peak_bytes < 1e6);
}

static void roll(const expression_type *expression, const distribution_type *distribution) {
    roller_type roller;
    uint32_t rows[3];
    one_roll_type roll;
    roller_init(&roller, expression, distribution, generator_make(GENERATOR_XOSHIRO, 1, 0));
    roller_fill(&roller, rows, 3);
    roller_roll_once(&roller, &roll);
    assert(!roller.is_stuck && rows[0] <= distribution->length);
    assert(rows[0] < distribution->length || !expression->is_plain);
    roller_free(&roller);
}

/* Whatever else becomes of the rules, their "try" lines must have the new values. */
static void change_tries(const char *text, int64_t value) {
    tries_type tries = try_text_find(text);
    for (size_t i = 0; i < tries.count; i++) {
        tries.items[i].value = value;
        tries.items[i].is_set = true;
    }
    char *changed = try_text_rewrite(text, &tries);
    tries_type again = try_text_find(changed);
    for (size_t i = 0; i < tries.count && tries_are_declared(&tries); i++) {
        assert(again.count == tries.count && again.items[i].value == value);
    }
    free(changed);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    text_type text = {0};
    text_add_bytes(&text, (const char *)data, size);
    text_use_utf8();
    expression_type expression;
    distribution_type distribution;
    waiting_type waiting = {0};
    problem_type problem;
    if (parser_read(text.bytes, (int)(size % 5), &expression, &problem)) {
        free(describe_dice(&expression));
        free(describe_listing(&expression));
        free(describe_question(&expression));
        if (is_worth_trying(&expression) &&
            distribution_calculate(&distribution, &expression, start_timer(), &problem)) {
            roll(&expression, &distribution);
            distribution_free(&distribution);
        }
        expression.is_for_passes = expression_outer_loops(&expression, &(size_t){0}) == 1;
        if (expression.is_for_passes) {
            waiting_for_end(&waiting, &expression, start_timer(), &problem);
            waiting_free(&waiting);
        }
        expression_free(&expression);
    }
    change_tries(text.bytes, (int64_t)(1 + size % 7) * TRIES_ONE);
    free(parser_one_line(text.bytes));
    free(text.bytes);
    return 0;
}
