#include "boxcars/engine/totals_chart.h"
#include "boxcars/engine/totals_table.h"
#include "boxcars/experiments/check/check.h"
#include "boxcars/experiments/check/verdict.h"
#include "boxcars/support/number.h"

#include <inttypes.h>
#include <string.h>

static const char *shown_path(const char *path) {
    return strcmp(path, "-") == 0 ? "standard input" : path;
}

static void report_file(report_type *report, const char *path, const file_counts_type *file) {
    report_note(report, NOTE_ALWAYS, "Read %s from %s: %s (layout %s).",
                number_of(file->rolls, "roll").text, shown_path(path), file->description,
                layout_names[file->layout]);
    if (file->summary_rows > 0) {
        report_note(
            report, NOTE_ALWAYS, "Left out %s of totals or averages in %s, from line %" PRIu64 ".",
            number_of(file->summary_rows, "row").text, shown_path(path), file->summary_line);
    }
    if (file->skipped_values > 0) {
        report_note(report, NOTE_ALWAYS, "Skipped %s in %s: %s%s.",
                    number_of(file->skipped_values, "bad value").text, shown_path(path),
                    file->skipped_examples.bytes,
                    file->skipped_values > FILE_COUNTS_MOST_EXAMPLES ? " and more, which JSON lists"
                                                                     : "");
    }
}

static json_t *file_json(const char *path, const file_counts_type *file) {
    json_t *columns = json_array();
    json_t *skipped = json_array();
    for (size_t i = 0; i < file->column_count; i++) {
        json_array_append_new(columns, report_json_text(file->columns[i]));
    }
    for (size_t i = 0; i < file->skipped_line_count; i++) {
        json_array_append_new(skipped, report_json_count(file->skipped_lines[i]));
    }
    return json_pack("{sosssosososo}", "path", report_json_text(path), "layout",
                     layout_names[file->layout], "columns", columns, "rolls",
                     report_json_count(file->rolls), "skipped", skipped, "skipped_values",
                     report_json_count(file->skipped_values));
}

static void report_command(const plan_type *plan, report_type *report) {
    report_option(report, "dice", plan->dice[0]);
    if (plan->depth != EXPRESSION_USUAL_DEPTH) {
        report_count_option(report, "depth", plan->depth);
    }
    if (plan->layout != LAYOUT_UNKNOWN) {
        report_option(report, "layout", layout_names[plan->layout]);
    }
    for (size_t i = 0; i < plan->columns.count; i++) {
        report_option(report, "column", plan->columns.items[i]);
    }
    for (size_t i = 0; i < plan->filters.count; i++) {
        report_option(report, "where", plan->filters.items[i]);
    }
    if (plan->skips_bad) {
        report_option(report, "skip-bad", NULL);
    }
    report_operands(report, plan->files.items, plan->files.count);
}

void check_report(run_type *run, report_type *report) {
    checking_type *checking = run->state;
    counted_rolls_type *counted = &checking->counted;
    const text_list_type *paths = &run->plan.files;
    bool is_on_screen = report->viewing.is_for_screen;
    sentences_stage(report, counted);
    const char *source = paths->count == 1
                             ? shown_path(paths->items[0])
                             : report_text(report, "%s", number_of(paths->count, "file").text);
    report->origin = is_on_screen ? source : report_text(report, "Real rolls, from %s.", source);
    report->question = "Are these dice fair?";
    report->method =
        report_text(report, "Boxcars compared %s of real dice with the exact odds of %s.",
                    number_of(run->rolls, "roll").text, report->subject);
    totals_report_table(report, counted, true);
    fit_type fit = statistics_fit(&counted->distribution, &counted->tally);
    verdict_report(report, counted, fit);
    views_report(report, counted, 0);
    sentences_notation(report, counted);
    json_t *files = json_array();
    for (size_t i = 0; i < paths->count; i++) {
        if (!is_on_screen || run->awaiting != AWAITING_ROLLS ||
            checking->files[i].skipped_values > 0) {
            report_file(report, paths->items[i], &checking->files[i]);
        }
        if (!is_on_screen) {
            json_array_append_new(files, file_json(paths->items[i], &checking->files[i]));
        }
    }
    if (is_on_screen && run->awaiting != AWAITING_ROLLS) {
        report->headline = "Real rolls";
        report->recent =
            report_text(report, "read only; layout %s", layout_names[checking->files[0].layout]);
    }
    totals_report_json(report, counted, report->json);
    json_object_set_new(report->json, "reading", json_string(report->subject));
    json_object_set_new(report->json, "fit", sentences_fit_json(fit));
    json_object_set_new(report->json, "files", files);
    report_command(&run->plan, report);
}
