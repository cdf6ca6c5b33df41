#include "boxcars/views/what_if/what_if_charts.h"

#include "boxcars/views/what_if/what_if_findings.h"
#include "boxcars/views/what_if/what_if_grid.h"
#include "boxcars/views/what_if/what_if_labels.h"
#include "boxcars/views/what_if/what_if_shown.h"

/* A screen has room for the table of so many sets beside their curves. */
enum { MOST_SETS_BESIDE_CHART = 3, WIDEST_CHANCE = 7 };

/* Paper marks the run's own values, if they are among those tried. */
static size_t marked_on_paper(const what_if_subject_type *subject, const report_type *report) {
    size_t own = 0;
    bool is_exact = what_if_plan_own_cell(subject->plan, &own);
    return is_exact && !report->viewing.ignores_rolls ? own : NO_ROW;
}

static curve_type curve_of(const what_if_subject_type *subject, size_t set, report_type *report) {
    size_t count = subject->plan->cell_count;
    double *exact = report_allocate(report, count, sizeof *exact);
    double *actual = report_allocate(report, count, sizeof *actual);
    for (size_t cell = 0; cell < count; cell++) {
        exact[cell] = what_if_shown_exact(subject, cell, set, report);
        actual[cell] = what_if_shown_actual(subject, cell, set, report);
    }
    return (curve_type){exact, actual};
}

static void add_leaders(curves_type *curves, const what_if_subject_type *subject,
                        const brief_sets_type *brief, report_type *report) {
    leader_type *leaders = report_allocate(report, curves->axis.count, sizeof *leaders);
    for (size_t cell = 0; cell < curves->axis.count; cell++) {
        leaders[cell] = what_if_labels_leader(brief, what_if_subject_best_sets(subject, cell));
    }
    curves->leaders = leaders;
}

/* Only a single peak is pointed out. That a curve is best at one end goes without saying. */
static void find_peak(curves_type *curves, const what_if_subject_type *subject,
                      report_type *report) {
    best_cells_type best = what_if_findings_best(subject, &report->memory);
    if (best.count == 0) {
        return;
    }
    size_t first = best.cells[0];
    size_t last = best.cells[best.count - 1];
    bool is_inside = first > 0 && last + 1 < curves->axis.count &&
                     what_if_answer(subject->run, first - 1, 0).exact != NULL &&
                     what_if_answer(subject->run, last + 1, 0).exact != NULL;
    if (is_inside && last - first + 1 == best.count) {
        curves->first_best = first;
        curves->last_best = last;
    }
}

static curves_type curves_of(const what_if_subject_type *subject, report_type *report) {
    const what_if_plan_type *plan = subject->plan;
    bool shows_odds = !report->viewing.hides_odds;
    curves_type curves = {what_if_labels_axis(plan, 0, report),
                          .count = plan->set_count,
                          .noun = subject->noun,
                          .is_chance = asked_is_chance(&plan->asked),
                          .is_settled = what_if_shown_is_settled(subject, report),
                          .first_best = NO_ROW};
    for (size_t set = 0; set < plan->set_count; set++) {
        curves.curves[set] = curve_of(subject, set, report);
    }
    if (subject->sets != NULL) {
        const brief_sets_type *brief = what_if_labels_sets(subject, report);
        curves.sets = brief->sets;
        if (shows_odds) {
            add_leaders(&curves, subject, brief, report);
        }
    } else if (shows_odds && curves.is_settled) {
        find_peak(&curves, subject, report);
    }
    return curves;
}

/* A long fraction would push the plot aside, so it is given as a decimal. */
static const char *marked_text(const what_if_subject_type *subject, size_t cell, size_t set,
                               report_type *report) {
    value_type value = what_if_subject_exact(subject, cell, set);
    if (report->viewing.hides_odds) {
        value = what_if_subject_actual(subject, cell, set);
    }
    phrase_type text = what_if_subject_text(value, report->viewing.numbers);
    if (text_width(text.text) > WIDEST_CHANCE) {
        text = what_if_subject_text(value, NUMBERS_DECIMAL);
    }
    return report_text(report, "%s", text.text);
}

static chart_type titled(chart_type chart, const what_if_subject_type *subject,
                         report_type *report) {
    chart.title = what_if_labels_title(subject, report);
    if (report->viewing.hides_odds && !report->stage.is_odds_only) {
        chart.title = report_text(report, "%s, as rolled", chart.title);
    }
    return chart;
}

/* Where there is no table beside several curves, their legend has the selected numbers. */
static chart_type chart_of_curves(curves_type curves, size_t marked, bool has_texts,
                                  const what_if_subject_type *subject, report_type *report) {
    curves_type *kept = report_allocate(report, 1, sizeof *kept);
    *kept = curves;
    kept->marked = marked;
    for (size_t set = 0; set < curves.count && marked != NO_ROW && has_texts; set++) {
        kept->marked_texts[set] = marked_text(subject, marked, set, report);
    }
    return titled(curves_chart(kept), subject, report);
}

static void add_curves(const what_if_subject_type *subject, report_type *report) {
    curves_type curves = curves_of(subject, report);
    bool is_alone = curves.count > MOST_SETS_BESIDE_CHART;
    bool has_texts = !report_is_blank(report) && (curves.count == 1 || is_alone);
    if (is_alone) {
        report_arrange(report, ARRANGEMENT_CHART_ONLY);
    }
    report_chart(report, ITEM_LIVE,
                 chart_of_curves(curves, report->selected, has_texts, subject, report));
    chart_type printed = chart_of_curves(curves, marked_on_paper(subject, report),
                                         has_texts && curves.count == 1, subject, report);
    if (report_is_blank(report)) {
        printed.caption = "Plot a point for each value that you try, and join them up.";
    }
    report_chart(report, ITEM_DETAIL, printed);
}

static chart_type chart_of_grid(shaded_grid_type grid, const what_if_subject_type *subject,
                                report_type *report) {
    shaded_grid_type *kept = report_allocate(report, 1, sizeof *kept);
    *kept = grid;
    chart_type chart = titled(shaded_grid_chart(kept), subject, report);
    if (subject->sets != NULL) {
        bool is_rolled = report->viewing.hides_odds && !report->stage.is_odds_only;
        chart.title =
            report_text(report, "Highest %s%s", subject->noun, is_rolled ? ", as rolled" : "");
    }
    return chart;
}

static void add_grid(const what_if_subject_type *subject, report_type *report) {
    shaded_grid_type grid = what_if_grid_make(subject, report);
    grid.marked = marked_on_paper(subject, report);
    report_chart(report, ITEM_DETAIL, chart_of_grid(grid, subject, report));
    grid.marked = report->selected;
    grid.can_scroll = true;
    report_chart(report, ITEM_LIVE, chart_of_grid(grid, subject, report));
    report_arrange(report, ARRANGEMENT_CHART_ONLY);
}

void what_if_charts_add(const what_if_subject_type *subject, report_type *report) {
    if (subject->plan->varied.count > 1) {
        add_grid(subject, report);
    } else {
        add_curves(subject, report);
    }
}
