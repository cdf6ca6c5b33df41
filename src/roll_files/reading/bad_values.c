#include "boxcars/roll_files/reading/bad_values.h"

#include "boxcars/roll_files/reading/heading.h"
#include "boxcars/roll_files/reading/named_dice.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_FACES_NAMED = 12 };

static bool is_joined_faces(const char *text, const expression_type *expression) {
    if (expression->term_count == 0 || expression->terms[0].face_count > 9) {
        return false;
    }
    size_t length = 0;
    uint32_t draw = 0;
    while (text[length] >= '0' && text[length] <= '9' &&
           term_find_face(&expression->terms[0], text[length] - '0', &draw)) {
        length++;
    }
    return length > 1 && text[length + (text[length] == '.')] == '\0';
}

/* "Face,Count", in the middle of a table of something else. */
static bool is_heading(const row_type *row, size_t column) {
    size_t familiar = 0;
    for (size_t c = 0; c < row->count; c++) {
        if (strpbrk(row->cells[c].text, TEXT_DIGITS) != NULL) {
            return false;
        }
        familiar += heading_is_familiar(row->cells[c].text);
    }
    heading_kind meaning = heading_meaning(cell_at(row, column).text);
    return familiar > 1 && meaning != HEADING_UNKNOWN && meaning <= HEADING_COUNT;
}

void bad_values_add(bad_values_type *bad, refusal_type refusal, const file_options_type *options) {
    cell_type cell = cell_at(refusal.row, refusal.column);
    bad->count++;
    bad->faults[refusal.fault]++;
    verdict_add_skipped(&bad->skipped, refusal.skipped);
    if (refusal.fault >= FAULT_ABOVE_HEADER ||
        (cell.kind == CELL_TEXT && is_heading(refusal.row, refusal.column))) {
        bad->other_table_line =
            bad->other_table_line > 0 ? bad->other_table_line : refusal.row->line;
        /* Whatever lies under that heading will be taken for rolls. */
        bad->skipped.is_unbounded |= refusal.fault != FAULT_ABOVE_HEADER;
    }
    if (refusal.fault != FAULT_RESULT && refusal.fault != FAULT_FACE) {
        return;
    }
    if (cell.kind == CELL_TEXT &&
        (named_dice_differ(cell, options->expression, options->distribution, false) ||
         named_dice_title_others(refusal.row, options->expression, options->distribution))) {
        bad->other_dice++;
        bad->skipped.is_unbounded = true;
    }
    bad->words += cell.kind >= CELL_TEXT && strpbrk(cell.text, TEXT_DIGITS) == NULL;
    if (cell.kind == CELL_WHOLE) {
        bad->lowest = bad->numbers == 0 ? cell.value : SMALLER(bad->lowest, cell.value);
        bad->highest = bad->numbers == 0 ? cell.value : LARGER(bad->highest, cell.value);
        bad->numbers++;
    }
    if (is_joined_faces(cell.text, options->expression) && bad->joined_faces++ == 0) {
        bad->first_joined =
            text_excerpt(text_phrase("%.*s", (int)strspn(cell.text, TEXT_DIGITS), cell.text).text);
    }
}

static void add_words_allowed(const expression_type *expression, text_type *text) {
    const term_type *die = expression->terms;
    size_t count = expression->term_count == 1 && term_has_words(die) ? die->face_count : 0;
    for (size_t i = 0; i < count && count <= MOST_FACES_NAMED; i++) {
        text_add(text, "%s", i == 0 ? ", only " : "");
        text_add_separator(text, i, count, "or");
        text_add(text, "%s", term_face_text(die, die->faces[i].value).text);
    }
}

static void describe_fault(refusal_type refusal, const file_options_type *options,
                           text_type *text) {
    static const char *const faults[FAULT_KINDS] = {
        [FAULT_COUNT] = "is not a count, which is a whole number from 0 up",
        [FAULT_THOUSANDS] = "may or may not mean thousands; write the digits alone",
        [FAULT_SPLIT_COUNT] = "looks like part of a count split at its comma; remove the comma",
        [FAULT_NO_HEADING] = "lies beyond the last heading",
        [FAULT_NO_RESULT] = "has no result above it in the header",
        [FAULT_SUMMARY] = "",
        [FAULT_DITTO] =
            "is a ditto mark, which --where cannot follow; write out what it stands for",
        [FAULT_OTHER_TITLE] = "heads a second table, and one is titled as other dice or as totals",
        [FAULT_ABOVE_HEADER] = "starts a row of numbers above the table's header",
        [FAULT_OTHER_TABLE] = "heads other results than the first header does"};
    phrase_type dice = text_excerpt(options->expression->text);
    if (refusal.fault == FAULT_SUM) {
        text_add(text, "and the rest make %" PRId64 ", which ", refusal.sum);
    }
    if (refusal.fault == FAULT_MIXTURE) {
        text_add(text, "and the rest of its row ");
    }
    if (refusal.fault <= FAULT_MIXTURE) {
        text_add(text, "cannot come up with %s, only %s", dice.text,
                 distribution_range(options->distribution).text);
    } else if (refusal.fault == FAULT_FACE) {
        text_add(text, "is not a face of %s", dice.text);
        add_words_allowed(options->expression, text);
    } else if (refusal.fault == FAULT_OTHER_DICE) {
        text_add(text, "names other dice than %s", dice.text);
    } else {
        text_add(text, "%s", faults[refusal.fault]);
    }
}

void bad_values_describe(refusal_type refusal, const layout_type *layout,
                         const file_options_type *options, text_type *text) {
    cell_type heading = cell_at(layout->data.header, refusal.column);
    cell_type cell = cell_at(refusal.row, refusal.column);
    text_add(text, "line %" PRIu64 ", column %zu", refusal.row->line, refusal.column + 1);
    if (heading.kind >= CELL_TEXT) {
        text_add(text, " (%s)", text_excerpt(heading.text).text);
    }
    text_add(text, cell.kind == CELL_EMPTY ? ": an empty cell " : ": \"%s\" ",
             text_excerpt(cell.text).text);
    describe_fault(refusal, options, text);
}
