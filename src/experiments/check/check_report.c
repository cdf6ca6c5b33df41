#include "boxcars/engine/sentences.h"
#include "boxcars/engine/totals_chart.h"
#include "boxcars/experiments/check/check.h"
#include "boxcars/support/number.h"

#include <inttypes.h>
#include <string.h>

static const char *shown_path(const char *path) {
    return strcmp(path, "-") == 0 ? "standard input" : path;
}

static void report_file(report_type *report, int flags, const char *path,
                        const file_counts_type *file) {
    report_say(report, flags, "Read %s from %s: %s (layout %s).",
               number_of(file->rolls, "roll").text, shown_path(path), file->description,
               layout_names[file->layout]);
    if (file->summary_rows > 0) {
        report_say(report, flags, "Left out %s of totals or averages in %s, from line %" PRIu64 ".",
                   number_of(file->summary_rows, "row").text, shown_path(path), file->summary_line);
    }
    if (file->quoted_line > 0) {
        report_say(report, flags,
                   "Line %" PRIu64
                   " of %s is inside quotation marks, so it was read as part of a note.",
                   file->quoted_line, shown_path(path));
    }
    if (file->skipped_values > 0) {
        report_say(report, flags, "Skipped %s in %s: %s%s.",
                   number_of(file->skipped_values, "bad value").text, shown_path(path),
                   file->skipped_examples.bytes,
                   file->skipped_values > FILE_COUNTS_MOST_EXAMPLES ? " and more, which JSON lists"
                                                                    : "");
    }
}

void check_report(const run_type *run, report_type *report) {
    const check_type *check = run->state;
    const counted_rolls_type *counted = &run->counted;
    text_list_type paths = check->parameters.files;
    report->brief_origin = paths.count == 1
                               ? shown_path(paths.items[0])
                               : report_text(report, "%s", number_of(paths.count, "file").text);
    report->origin = report_text(report, "Real rolls, from %s.", report->brief_origin);
    report->question = "Are these dice fair?";
    report->method =
        report_text(report, "Boxcars compared %s of real dice with the exact odds of %s.",
                    number_of(run->rolls, "roll").text, counted->words);
    if (!run->is_asking) {
        report->headline = "Real rolls";
        report->status[0] = "read only";
    }
    totals_table_add(report, counted,
                     (totals_headings_type){.count = "Count", .odds = "Odds", .actual = "Actual"});
    report_chart(report, ITEM_MAIN, totals_chart(report, counted, 0));
    check_verdict(report, counted);
    sentences_selection(report, counted);
    sentences_average(report, counted);
    sentences_notation(report, counted, true);
    uint64_t skipped = 0;
    for (size_t i = 0; i < paths.count; i++) {
        skipped += check->files[i].skipped_values;
        /* Somebody who is typing into a file knows what is in it. */
        bool is_known = run->is_asking && check->files[i].skipped_values == 0;
        report_file(report, is_known ? ITEM_DETAIL : ITEM_MAIN, paths.items[i], &check->files[i]);
    }
    if (skipped > 0) {
        report->status[0] = report_text(report, "skipped %s", number_of(skipped, "bad value").text);
    }
}

static void add_file_json(json_t *object, const char *path, const file_counts_type *file) {
    document_text(object, "path", path);
    document_text(object, "layout", layout_names[file->layout]);
    json_t *columns = document_put(object, "columns", json_array());
    for (size_t i = 0; i < file->columns.count; i++) {
        document_text(columns, NULL, file->columns.items[i]);
    }
    document_count(object, "rolls", file->rolls);
    json_t *skipped = document_put(object, "skipped", json_array());
    for (size_t i = 0; i < file->skipped_line_count; i++) {
        document_count(skipped, NULL, file->skipped_lines[i]);
    }
    document_count(object, "skipped_values", file->skipped_values);
}

void check_json(const run_type *run, document_type *document) {
    const check_type *check = run->state;
    const counted_rolls_type *counted = &run->counted;
    totals_table_json(document, document->root, counted);
    document_text(document->root, "reading", counted->words);
    totals_table_fit_json(document->root, statistics_fit(&counted->distribution, &counted->tally));
    json_t *files = document_put(document->root, "files", json_array());
    for (size_t i = 0; i < check->parameters.files.count; i++) {
        add_file_json(document_put(files, NULL, json_object()), check->parameters.files.items[i],
                      &check->files[i]);
    }
}
