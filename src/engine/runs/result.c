#include "boxcars/engine/runs/result.h"

#include "boxcars/charts/poster.h"
#include "boxcars/charts/web_page.h"
#include "boxcars/engine/watching/followed_go.h"
#include "boxcars/engine/watching/shown_rolls.h"

#include <inttypes.h>
#include <string.h>

enum { JSON_FORMAT_VERSION = 1 };

const char *const format_names[] = {"table", "csv", "json", "markdown", "svg", "html", NULL};
const char *const format_extensions[] = {"txt", "csv", "json", "md", "svg", "html", NULL};

static viewing_type possible_viewing(const run_type *run, viewing_type viewing) {
    viewing.view = run_has_view(run, viewing.view) ? viewing.view : run_usual_view(run);
    return viewing;
}

void result_report(const run_type *run, viewing_type viewing, report_type *report) {
    *report = (report_type){.viewing = possible_viewing(run, viewing),
                            .selected = NO_ROW,
                            .lit = NO_ROW,
                            .is_final = run->is_finished || viewing.moment == MOMENT_RESULT,
                            .is_odds_only = run_is_odds_only(run) || viewing.ignores_rolls,
                            .planned_trials = run->may_stop_early ? 0 : run->goal,
                            .title = run->experiment->title,
                            .question = run->experiment->summary,
                            .brief_origin = ""};
    report->command = result_command(run, report->viewing, &report->memory);
    if (run_uses_seed(run) && viewing.hides_generator) {
        report->origin = report_text(report, "Seed %" PRIu32 ".", run->seed);
        report->brief_origin = report_text(report, "seed %" PRIu32, run->seed);
    } else if (run_uses_seed(run)) {
        phrase_type generator = text_phrase("%s%s", generator_names[run->generator],
                                            run->generator == GENERATOR_RANDU ? " (flawed)" : "");
        report->origin =
            report_text(report, "Seed %" PRIu32 ", generator %s.", run->seed, generator.text);
        report->brief_origin =
            run->generator == GENERATOR_XOSHIRO
                ? report_text(report, "seed %" PRIu32, run->seed)
                : report_text(report, "%s seed %" PRIu32, generator.text, run->seed);
    }
    if (run->failure.kind != PROBLEM_NONE) {
        report_say(report, ITEM_MAIN, "%s", run->failure.message);
    }
    run->experiment->report(run, report);
    followed_go_supply(report, &run->counted, report->viewing.view == run_usual_view(run));
    shown_rolls_supply_usual(report, &run->counted);
}

static void write_json(FILE *stream, const run_type *run, viewing_type viewing) {
    json_t *root = json_object();
    document_type document = {.viewing = viewing, .root = root};
    document_text(root, "experiment", run->experiment->name);
    document_count(root, "format_version", JSON_FORMAT_VERSION);
    if (viewing.author != NULL) {
        document_text(root, "name", viewing.author);
    }
    if (viewing.title != NULL) {
        document_text(root, "heading", viewing.title);
    }
    if (run_uses_seed(run)) {
        document_count(root, "seed", run->seed);
        document_text(root, "generator", generator_names[run->generator]);
    }
    if (viewing.view != run_usual_view(run)) {
        document_text(root, "view", viewing.view->name);
    }
    run->experiment->json(run, &document);
    document_text(root, "command", result_command(run, viewing, &document.memory));
    writer_json(stream, &document);
    document_free(&document);
}

void result_write(FILE *stream, const run_type *run, viewing_type viewing, format_kind format,
                  page_type page) {
    report_type report = {0};
    /* Programs get the odds, and the same rows, whether or not people are shown them. */
    viewing.hides_odds = viewing.hides_odds && format != FORMAT_CSV;
    if (format != FORMAT_JSON) {
        result_report(run, viewing, &report);
    }
    switch (format) {
    case FORMAT_TABLE:
        writer_text(stream, &report, page);
        break;
    case FORMAT_CSV:
        writer_csv(stream, &report);
        break;
    case FORMAT_JSON:
        write_json(stream, run, possible_viewing(run, viewing));
        break;
    case FORMAT_MARKDOWN:
        writer_markdown(stream, &report);
        break;
    case FORMAT_HTML:
        web_page_write(stream, &report);
        break;
    case FORMAT_SVG:
        poster_write(stream, &report);
        break;
    }
    report_free(&report);
}

bool result_format_of(const char *path, format_kind *format) {
    const char *ending = strrchr(path, '.') != NULL ? strrchr(path, '.') + 1 : "";
    int found = LARGER(text_find(ending, format_extensions), text_find(ending, format_names));
    found = text_is_same(ending, "htm") ? FORMAT_HTML : found;
    *format = found >= 0 ? (format_kind)found : *format;
    return found >= 0;
}

bool result_check_ending(const char *path, problem_type *problem) {
    static const char *const foreign[] = {"png",  "jpg", "jpeg", "gif",  "pdf", "xls",
                                          "xlsx", "ods", "doc",  "docx", NULL};
    const char *dot = strrchr(path, '.');
    return dot == NULL || text_find(dot + 1, foreign) < 0 ||
           problem_input(problem, "Boxcars cannot make %s files. End the name in %s.", dot,
                         text_choices(format_extensions).text);
}
