#include "boxcars/tui/widgets/chooser_view.h"

#include "boxcars/core/odds/chance.h"
#include "boxcars/drawing/colours.h"
#include "boxcars/support/memory.h"
#include "boxcars/tui/canvas.h"
#include "boxcars/tui/widgets/table_view.h"

enum { LABEL_WIDTH = 11, ROOMY_WIDTH = 32, ROOMY_LABEL_WIDTH = 15 };

static const char *const LABELS[] = {
    [ROW_THING] = "Roll",        [ROW_COUNT] = "How many", [ROW_SIDES] = "Sides",
    [ROW_PUT_BACK] = "Put back", [ROW_LOOK] = "Look at",   [ROW_FACE] = "Of",
    [ROW_ASK] = "Ask",           [ROW_NUMBER] = "Number"};

static phrase_type value_of(const choices_type *typed, const choices_type *choices,
                            chooser_row_type row) {
    static const char *const things[] = {"dice", "coins", "a spinner", "a bag"};
    static const char *const looks[LOOK_KINDS] = {
        "the result", "total",   "difference", "product",  "highest",
        "lowest",     "average", "doubles",    "how many", "at least one"};
    static const char *const asks[ASK_KINDS] = {"what is it?", "is it odd?",  "is it even?",
                                                "exactly...",  "at least...", "at most..."};
    switch (row.kind) {
    case ROW_THING:
        return text_phrase("%s", things[choices->thing]);
    case ROW_COUNT:
        return text_phrase("%d", typed->count);
    case ROW_SIDES:
        return text_phrase("%d", typed->sides);
    case ROW_PART:
        return text_phrase("%d", typed->parts[row.part].amount);
    case ROW_PUT_BACK:
        return text_phrase(choices->puts_back ? "yes" : "no");
    case ROW_LOOK:
        return text_phrase("%s", looks[choices->look]);
    case ROW_FACE:
        return choices->thing == THING_DIE ? text_phrase("%ds", choices->face)
                                           : choices->parts[choices->face].name;
    case ROW_ASK:
        return text_phrase("%s", asks[choices->ask]);
    default:
        return text_phrase("%d", choices->number);
    }
}

static void draw_part(const choices_type *choices, int index, area_type label, area_type rest,
                      bool has_focus, const term_type *prop) {
    part_type part = choices->parts[index];
    int colour = colours_of_word(part.name.text, prop);
    bool is_new = part.name.text[0] == '\0';
    int style = has_focus ? STYLE_STRONG : STYLE_PLAIN;
    canvas_text(label, 0, 0, colour != STYLE_NONE ? colour : STYLE_FAINT, is_new ? "+" : "●");
    canvas_text_within(label, 2, 0, label.width - 2, is_new ? STYLE_FAINT : style,
                       is_new ? "colour" : part.name.text);
    if (chooser_has_part(choices, index)) {
        chance_type share =
            chance_of_counts((uint64_t)part.amount, (uint64_t)chooser_total_amount(choices));
        canvas_text_right(rest, 0, STYLE_FAINT, chance_percent(share, 1).text);
    }
}

static bool is_try(const choices_type *choices, chooser_row_type row) {
    slot_kind slot = SLOT_COUNT;
    return chooser_form_slot(row, &slot) && choices->is_try[slot];
}

static void draw_row(const chooser_form_type *form, const choices_type *choices,
                     chooser_row_type row, int index, area_type line, chooser_aids_type aids) {
    bool has_focus = index == form->focus;
    int arrows = has_focus ? STYLE_ACCENT : STYLE_FAINT;
    canvas_hotspot(line, ACTION_PICK, index);
    area_type label =
        area_cut_left(&line, (line.width >= ROOMY_WIDTH ? ROOMY_LABEL_WIDTH : LABEL_WIDTH) - 2);
    int x = canvas_text(line, 0, 0, arrows, "‹ ");
    canvas_hotspot((area_type){line.x, line.y, x, 1}, ACTION_PICK, index + CHOOSER_ARROW_STRIDE);
    int end = canvas_text(line, x, 0, has_focus ? STYLE_CHOSEN : STYLE_STRONG,
                          value_of(&form->kinds[form->thing], choices, row).text);
    end = canvas_text(line, end, 0, arrows, " ›");
    canvas_hotspot((area_type){line.x + x, line.y, end - x, 1}, ACTION_PICK,
                   index + 2 * CHOOSER_ARROW_STRIDE);
    if (is_try(choices, row)) {
        end = canvas_text(line, end, 0, STYLE_ACCENT, row.kind == ROW_PART ? " *" : " * varies");
    }
    if (row.kind == ROW_PART) {
        area_cut_left(&line, aids.hides_odds ? line.width : end);
        draw_part(choices, row.part, label, line, has_focus, aids.prop);
    } else {
        canvas_text(label, 0, 0, has_focus ? STYLE_STRONG : STYLE_PLAIN, LABELS[row.kind]);
    }
}

void chooser_view_draw(const chooser_form_type *form, area_type area, chooser_aids_type aids) {
    chooser_row_type rows[CHOOSER_MOST_ROWS];
    choices_type choices = chooser_form_choices(form);
    int count = chooser_form_rows(&choices, rows);
    int top = CLAMPED(form->focus - area.height / 2, 0, LARGER(count - area.height, 0));
    int end = SMALLER(top + area.height, count);
    for (int i = top; i < end; i++) {
        area_type line = area_cut_top(&area, 1);
        canvas_text(area_cut_left(&line, 2), 0, 0, STYLE_ACCENT,
                    table_view_marker((size_t)i, (size_t)form->focus, (size_t)top, (size_t)end,
                                      (size_t)count));
        draw_row(form, &choices, rows[i], i, line, aids);
    }
}

const char *chooser_view_hint(const chooser_form_type *form) {
    static const char *const looks[LOOK_KINDS] = {
        [LOOK_RESULT] = "What came up, in any order.",
        [LOOK_TOTAL] = "All the dice added up.",
        [LOOK_DIFFERENCE] = "The highest die minus the lowest.",
        [LOOK_PRODUCT] = "The dice multiplied together.",
        [LOOK_HIGHEST] = "The highest die.",
        [LOOK_LOWEST] = "The lowest die.",
        [LOOK_AVERAGE] = "The total, divided by how many.",
        [LOOK_DOUBLES] = "Are any two the same?",
        [LOOK_HOW_MANY] = "How many show one face.",
        [LOOK_AT_LEAST_ONE] = "Does one face come up at all?"};
    chooser_row_type rows[CHOOSER_MOST_ROWS];
    choices_type choices = chooser_form_choices(form);
    chooser_form_rows(&choices, rows);
    if (is_try(&choices, rows[form->focus])) {
        return "In the run, < and > change it. * fixes it again.";
    }
    switch (rows[form->focus].kind) {
    case ROW_THING:
        return "Dice, coins, a spinner or a bag.";
    case ROW_PART:
        return "Type name, amount. Space recolours, Del removes.";
    case ROW_PUT_BACK:
        return "Does each counter go back before the next?";
    case ROW_LOOK:
        return looks[choices.look];
    case ROW_FACE:
        return "The face that is counted.";
    case ROW_ASK:
        return "Every value, or a yes-or-no question.";
    default:
        return "Type a number, or use the arrows.";
    }
}
