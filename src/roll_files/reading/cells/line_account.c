#include "boxcars/roll_files/reading/cells/line_account.h"

#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"

#include <inttypes.h>

enum { MOST_NAMED = 5 };

const char *const line_account_names[] = {"rolls",   "heading",  "skipped",  "summary",
                                          "no_roll", "filtered", "unchosen", "title",
                                          "comment", "blank",    "rule"};

uint64_t line_account_sum(const line_account_type *account, line_kind first, line_kind end) {
    uint64_t sum = 0;
    for (line_kind kind = first; kind < end; kind++) {
        sum += account->counts[kind];
    }
    return sum;
}

bool line_account_lists(const line_account_type *account, line_kind kind, uint64_t line) {
    for (size_t i = 0; i < SMALLER(account->counts[kind], LINE_ACCOUNT_MOST_LISTED); i++) {
        if (account->numbers[kind][i] == line) {
            return true;
        }
    }
    return false;
}

static void describe_kind(const line_account_type *account, line_kind kind, text_type *text) {
    static const char *const reasons[LINE_KINDS] = {[LINE_SKIPPED] = "with only bad values",
                                                    [LINE_SUMMARY] = "of totals or averages",
                                                    [LINE_NO_ROLL] = "with no roll",
                                                    [LINE_FILTERED] = "that --where does not match",
                                                    [LINE_UNCHOSEN] = "that --lines does not name",
                                                    [LINE_TITLE] = "of title above the data",
                                                    [LINE_COMMENT] = "of comment",
                                                    [LINE_BLANK] = "blank",
                                                    [LINE_RULE] = "ruled across"};
    uint64_t count = account->counts[kind];
    size_t parts = (size_t)SMALLER(count, MOST_NAMED + 1);
    text_add(text, "%s %s (line%s ", number_grouped(count).text, reasons[kind],
             count == 1 ? "" : "s");
    for (size_t i = 0; i < parts; i++) {
        text_add_separator(text, i, parts, "and");
        if (i < MOST_NAMED || count == parts) {
            text_add(text, "%" PRIu64, account->numbers[kind][i]);
        } else {
            text_add(text, "more");
        }
    }
    text_add(text, ")");
}

void line_account_describe(const line_account_type *account, text_type *text) {
    const char *separator = "";
    for (line_kind kind = LINE_SKIPPED; kind < LINE_KINDS; kind++) {
        if (account->counts[kind] > 0) {
            text_add(text, "%s", separator);
            describe_kind(account, kind, text);
            separator = "; ";
        }
    }
}
