/* The list view: every roll in order, with its faces and its result. To its reader, a streak of
 * equal results is a run. */
#include "boxcars/support/number.h"
#include "boxcars/views/list_faces.h"
#include "boxcars/views/list_table.h"
#include "boxcars/views/sentences.h"

/* A sheet to fill in has a row for each roll, unless those are too many to make by hand. */
enum { MOST_BY_HAND = 100, USUAL_BY_HAND = 30 };

static size_t rows_by_hand(const run_type *run) {
    uint64_t goal = run->trials.goal;
    return goal > 0 && goal <= MOST_BY_HAND ? (size_t)goal : USUAL_BY_HAND;
}

static int64_t total_in(const counted_rolls_type *counted, size_t listed_row) {
    return counted->distribution.totals[counted_rolls_listed_row(counted, listed_row)];
}

static void say_selection(report_type *report, const counted_rolls_type *counted) {
    roll_list_type *list = counted_rolls_list(counted);
    const distribution_type *distribution = &counted->distribution;
    listed_go_type go = roll_list_go(list, report->selected);
    const char *result = "It was thrown away";
    if (!go.is_thrown_away) {
        result = report_text(report, "%s: %s", labels_name(&distribution->labels).heading,
                             labels_text(&distribution->labels, total_in(counted, go.row)).text);
    }
    if (counted_rolls_is_stand_in(counted)) {
        report_say_selection(report, "%s %s. %s.", text_capitalised(counted->unit).text,
                             number_grouped(report->selected + 1).text, result);
        return;
    }
    face_record_type *record = roll_list_faces(list, report->selected, ONE_ROLL_MOST_SHOWN);
    report_say_selection(report, "%s %s showed %s. %s.", text_capitalised(counted->unit).text,
                         number_grouped(report->selected + 1).text,
                         record->count > 0 ? list_faces_for_people(record).text : "no faces",
                         result);
}

static void say_longest(report_type *report, const counted_rolls_type *counted,
                        longest_streaks_type longest) {
    streak_type streak = longest.streak;
    if (streak.length < 2) {
        report_say(report, ITEM_MAIN, "No result has come up twice in a row.");
        return;
    }
    const distribution_type *distribution = &counted->distribution;
    report_say(report, ITEM_MAIN,
               "The longest run of equal results is %s, when %s came up on %s %s to %s.",
               number_grouped(streak.length).text,
               labels_quoted(&distribution->labels, total_in(counted, streak.row)).text,
               sentences_trials(counted).text, number_grouped(streak.first + 1).text,
               number_grouped(streak.last + 1).text);
    if (longest.count > 1) {
        report_say(report, ITEM_MAIN, "That is the first of %s runs of this length.",
                   number_grouped(longest.count).text);
    }
}

static void explain_marks(report_type *report, const expression_type *expression) {
    bool leaves_out = false;
    for (size_t i = 0; i < expression->term_count; i++) {
        const term_type *term = &expression->terms[i];
        leaves_out = leaves_out || term->reroll_count > 0 || term->keep_count > 0 ||
                     term_kept(term) < term->count;
    }
    if (leaves_out) {
        report_say(report, ITEM_MAIN, "A face in brackets was dropped, or rolled again.");
    }
    if (expression_explodes(expression)) {
        report_say(report, ITEM_MAIN, "A face with ! exploded, so the next one is its extra roll.");
    }
    if (expression->has_given) {
        report_say(report, ITEM_MAIN, "Whatever is thrown away has no result, and ends no run.");
    }
}

static void say_findings(report_type *report, const counted_rolls_type *counted) {
    const roll_list_type *list = counted_rolls_list(counted);
    say_selection(report, counted);
    if (roll_list_length(list) < counted->goes) {
        report_say(report, ITEM_MAIN, "The list is catching up, and has reached %s of %s.",
                   number_grouped(roll_list_length(list)).text,
                   number_of(counted->goes, counted->unit).text);
    } else {
        say_longest(report, counted, roll_list_longest(list));
    }
    explain_marks(report, &counted->expression);
}

static void list_report(const run_type *run, report_type *report) {
    const counted_rolls_type *counted = &run->counted;
    if (report_is_blank(report) && counted->goes == 0) {
        list_table_add_blank(report, counted, rows_by_hand(run))->caption = report_text(
            report, "Write down each %s. Then ring any equal results in a row.", counted->unit);
        return;
    }
    table_type *table = list_table_add(report, counted, (size_t)run->trials.goal);
    if (report->viewing.moment == MOMENT_COUNTED && table->row_count == counted->goes &&
        counted->goes > 0) {
        report_light_row(report, table->row_count - 1);
    }
    if (table->row_count > 0) {
        say_findings(report, counted);
    } else if (run_is_odds_only(run)) {
        report_say(report, ITEM_MAIN,
                   "There are no %s to list. Hide the odds for a list to fill in by hand.",
                   sentences_trials(counted).text);
    }
    /* The key to a worksheet has the rows that its pupils have. */
    if (report->viewing.ignores_rolls && table->row_count > 0) {
        table->row_count = SMALLER(table->row_count, rows_by_hand(run));
        table->caption =
            report_text(report, "Seed %s gives this list.", number_plain(run->setup.seed).text);
    }
}

/* The list takes in the rolls only when somebody looks at it, so other views pay nothing. */
static const roll_list_type *catch_up(const counted_rolls_type *counted) {
    roll_list_type *list = counted_rolls_list(counted);
    roll_list_extend(list, (size_t)counted->goes);
    return list;
}

static rows_type list_rows(const run_type *run, const viewing_type *viewing) {
    (void)viewing;
    size_t listed = roll_list_length(catch_up(&run->counted));
    return (rows_type){listed, .opening = LARGER(listed, 1) - 1, .follows_last = true};
}

static void list_json(const run_type *run, document_type *document) {
    streak_type streak = roll_list_longest(catch_up(&run->counted)).streak;
    if (streak.length == 0) {
        document_put(document->root, "longest_run", json_null());
    } else {
        json_t *longest = document_put(document->root, "longest_run", json_object());
        document_count(longest, "length", streak.length);
        document_count(longest, "from", streak.first + 1);
        document_count(longest, "to", streak.last + 1);
    }
    list_table_json(document, &run->counted);
}

static const char *list_lack(const run_type *run) {
    return run->trials.goal > ROLL_LIST_MOST ? "1,000,000 rolls or fewer" : NULL;
}

const view_type view_list = {
    .name = "list",
    .title = "Every roll",
    .purpose = "Each line is one roll, in order. A bracket joins equal results in a row.",
    .arrangement = ARRANGEMENT_TABLE_ALONE,
    .report = list_report,
    .rows = list_rows,
    .rows_name = "rolls",
    .json = list_json,
    .lack = list_lack,
    .is_unlisted = run_is_odds_only,
};
