/* With no odds to judge them by, groups are compared by their shares of the commonest result. */
#include "boxcars/experiments/check/check.h"
#include "boxcars/views/sentences.h"
#include "boxcars/views/shares.h"

enum { NAME_WIDTH = 14 };

/* The source of the columns that compare the groups. */
typedef struct {
    const table_type *table;
    const roll_groups_type *groups;
    size_t row;       /* of the commonest result */
    phrase_type text; /* of the cell that was last fetched */
} group_shares_type;

static phrase_type name_of(const run_type *run, size_t row) {
    const distribution_type *distribution = &run->counted.distribution;
    return shares_name(&distribution->labels, distribution->totals[row]);
}

static value_type share_cell(void *source, size_t group) {
    const group_shares_type *shares = source;
    const tally_type *own = &shares->groups->items[group]->tally;
    return value_share(tally_count(own, shares->row), own->rolls);
}

static value_type range_cell(void *source, size_t group) {
    group_shares_type *shares = source;
    const tally_type *own = &shares->groups->items[group]->tally;
    shares->text = shares_range_text(shares->table, tally_count(own, shares->row), own->rolls);
    return value_text(shares->text.text);
}

void check_group_shares_columns(const run_type *run, report_type *report, table_type *table) {
    const check_type *check = run->state;
    group_shares_type *shares = report_allocate(report, 1, sizeof *shares);
    *shares =
        (group_shares_type){table, &check->groups, .row = shares_commonest(&run->counted.tally)};
    table->percent_decimals = shares_decimals(&run->counted.tally);
    const char *name = report_text(report, "%s", name_of(run, shares->row).text);
    table_add(table, name, NULL, ITEM_LIVE, share_cell, shares);
    table_add(table, report_text(report, "Share of %s", name), NULL, ITEM_DETAIL, share_cell,
              shares);
    table_add(table, "95% range", NULL, ITEM_DETAIL, range_cell, shares);
}

void check_group_shares_say_one(const run_type *run, report_type *report) {
    const check_type *check = run->state;
    const roll_group_type *group = check->groups.items[report->selected];
    const tally_type *all = &run->counted.tally;
    size_t row = shares_commonest(all);
    uint64_t count = tally_count(&group->tally, row);
    value_type share = value_share(count, group->tally.rolls);
    phrase_type name = text_shortened(group->name, NAME_WIDTH);
    report_show_placard(report, text_phrase("%s: %s", name.text, name_of(run, row).text), share);
    if (group->tally.rolls == 0) {
        report_say(report, ITEM_LIVE, "There are no %s for %s.",
                   sentences_trials(&run->counted).text, name.text);
        return;
    }
    report_say(
        report, ITEM_LIVE,
        "%s: the share of %s is %s, with a range of %s. All together it is %s, with a range of %s.",
        name.text, name_of(run, row).text, report_chance(report, share).text,
        shares_range_text(report->tables, count, group->tally.rolls).text,
        report_chance(report, value_share(tally_count(all, row), all->rolls)).text,
        shares_range_text(report->tables, tally_count(all, row), all->rolls).text);
}
