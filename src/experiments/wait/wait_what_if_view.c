/* The what-if of Wait: the mean wait for every value of a try. */
#include "boxcars/experiments/wait/wait.h"
#include "boxcars/support/number.h"
#include "boxcars/views/what_if/what_if_findings.h"
#include "boxcars/views/what_if/what_if_view.h"

static what_if_subject_type subject_of(const run_type *run, arena_type *memory) {
    const wait_type *wait = run->state;
    return (what_if_subject_type){run, &run->plan, .noun = "mean wait",
                                  .unit = arena_copy_text(memory, number_plural(wait->unit).text),
                                  .is_lowest_best = true};
}

static void report_waits(const run_type *run, report_type *report) {
    const wait_type *wait = run->state;
    what_if_subject_type subject = subject_of(run, &report->memory);
    what_if_view_report(&subject, report);
    report->about.extent =
        report_text(report, "waiting for %s; %s", wait->aim.words, report->about.extent);
    report->about.question = report_text(report, "How does the mean wait for %s change with %s?",
                                         wait->aim.words, tries_names(&run->plan.varied).text);
}

static void give_facts(const run_type *run, numbers_kind numbers, json_t *facts) {
    arena_type memory = {0};
    what_if_subject_type subject = subject_of(run, &memory);
    what_if_findings_facts(&subject, numbers, facts);
    arena_free(&memory);
}

const view_type view_wait_what_if = {
    WHAT_IF_VIEW,
    .report = report_waits,
    .json = what_if_view_only_json,
    .facts = give_facts,
};
