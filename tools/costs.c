/* Calculates the odds of each line of its input, and prints what they were priced at beside what
 * they took. A line is "odds" or "wait", and then dice or rules.
 *
 * "Counted" is what the meter counted as the work was done. Dice are priced by their estimate.
 * Rules have none, so their price is what was counted. "Deaf" is the longest time in which a cancel
 * would not have been seen. */
#include "boxcars/core/notation/parser.h"
#include "boxcars/core/odds/estimate.h"
#include "boxcars/core/odds/meter.h"
#include "boxcars/core/odds/waiting/waiting.h"
#include "boxcars/support/system.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static const double WORTH_TIMING_SECONDS = 0.002;

static estimate_type counted;
static double last_check;
static double longest_deaf;

static void note_check(void) {
    double now = system_thread_seconds();
    longest_deaf = fmax(longest_deaf, now - last_check);
    last_check = now;
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names. */
bool __real_progress_update(progress_type *progress, double done, double all);
bool __real_meter_check(meter_type *meter, size_t done, size_t all);

bool __wrap_progress_update(progress_type *progress, double done, double all) {
    static double next; /* the processor's clock is too slow to read at every call */
    if (progress != NULL && system_seconds() > next) {
        note_check();
        next = system_seconds() + WORTH_TIMING_SECONDS;
    }
    return __real_progress_update(progress, done, all);
}

bool __wrap_meter_check(meter_type *meter, size_t done, size_t all) {
    static double earlier_seconds; /* a wait has two meters, one after the other */
    bool is_first_check = meter->next_check == 0;
    if (is_first_check) {
        earlier_seconds = counted.seconds;
    }
    counted.seconds = earlier_seconds + meter->seconds;
    counted.peak_bytes = fmax(counted.peak_bytes, meter->bytes);
    return __real_meter_check(meter, done, all);
}
/* NOLINTEND(bugprone-reserved-identifier) */

static double peak_bytes(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return 1024.0 * (double)usage.ru_maxrss;
}

static void measure(const char *line) {
    expression_type expression;
    distribution_type odds;
    waiting_type waiting = {0};
    progress_type progress = {0};
    problem_type problem;
    const char *dice = line + strcspn(line, " ");
    if (!parser_read(dice, EXPRESSION_USUAL_DEPTH, &expression, &problem)) {
        problem_print(stderr, "costs: ", &problem);
        _exit(EXIT_FAILURE);
    }
    expression.is_for_passes = strncmp(line, "wait", 4) == 0;
    estimate_type priced;
    estimate_expression(&expression, &priced, NULL, &problem);
    double bytes = peak_bytes();
    double start = last_check = system_thread_seconds();
    bool is_done = expression.is_for_passes
                       ? waiting_for_end(&waiting, &expression, &progress, &problem)
                       : distribution_calculate(&odds, &expression, &progress, &problem);
    note_check();
    double seconds = last_check - start;
    bytes = peak_bytes() - bytes;
    if (!expression.is_plain) {
        priced = counted;
    }
    printf("%7.2f %7.2f %6.2f %6.2f %9.0f %5.0f %6.2f %7.2f  %s%.90s\n", counted.seconds,
           priced.seconds, seconds, seconds / priced.seconds, priced.peak_bytes / 1e6, bytes / 1e6,
           bytes / priced.peak_bytes, longest_deaf, is_done ? "" : "(refused) ", line);
}

int main(void) {
    meter_count_numbers();
    text_use_utf8();
    puts("---------- seconds ----------   ---- megabytes ---- seconds\n"
         "counted  priced   took  ratio    priced  took  ratio    deaf");
    char line[1000];
    while (fflush(stdout) == 0 && fgets(line, sizeof line, stdin) != NULL) {
        line[strcspn(line, "\n")] = '\0';
        /* Each has a process of its own, for a peak of its own. */
        if (line[0] != '#' && line[0] != '\0' && fork() == 0) {
            measure(line);
            _exit(fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE);
        }
        int status = 0;
        if (wait(&status) > 0 && status != 0) {
            return EXIT_FAILURE;
        }
    }
    return EXIT_SUCCESS;
}
