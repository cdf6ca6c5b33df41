#include "boxcars/tui/widgets/chooser_view.h"

#include "boxcars/chooser/chooser_parts.h"
#include "boxcars/core/odds/chance.h"
#include "boxcars/drawing/colours.h"
#include "boxcars/support/memory.h"
#include "boxcars/tui/canvas.h"
#include "boxcars/tui/widgets/chooser_rows.h"
#include "boxcars/tui/widgets/table_view.h"

enum { LABEL_WIDTH = 11, ROOMY_WIDTH = 32, ROOMY_LABEL_WIDTH = 15 };

/* What a look is called in its row, and what the hint then says. */
static const struct {
    const char *name;
    const char *hint;
} LOOKS[LOOK_KINDS] = {
    [LOOK_NOTHING] = {"nothing", "A second question, for a Venn diagram."},
    [LOOK_RESULT] = {"the result", "What came up, in any order."},
    [LOOK_SUIT] = {"suit", "Hearts, diamonds, clubs or spades."},
    [LOOK_COLOUR] = {"colour", "Red or black."},
    [LOOK_RANK] = {"rank", "Ace, two to ten, jack, queen or king."},
    [LOOK_TOTAL] = {"total", "All the dice added up."},
    [LOOK_DIFFERENCE] = {"difference", "The highest die minus the lowest."},
    [LOOK_PRODUCT] = {"product", "The dice multiplied together."},
    [LOOK_HIGHEST] = {"highest", "The highest die."},
    [LOOK_LOWEST] = {"lowest", "The lowest die."},
    [LOOK_AVERAGE] = {"average", "The total, divided by how many."},
    [LOOK_DOUBLES] = {"doubles", "Are any two the same?"},
    [LOOK_HOW_MANY] = {"how many", "How many show one face."},
    [LOOK_AT_LEAST_ONE] = {"at least one", "Does one face come up at all?"},
    [LOOK_SECOND_SPIN] = {"second spin", "Does the second spin give one result?"},
    [LOOK_BOTH_SPINS] = {"both spins", "Each pair of results, for a two-way table."},
    [LOOK_FIRST_SPIN] = {"first spin", "You know the second spin. What was the first?"}};

/* Of one card, "at least one king" is only whether it is a king. */
static bool asks_of_one_card(const choices_type *choices, look_kind look) {
    return choices->kit == KIT_CARDS && chooser_is_single(choices) && look == LOOK_AT_LEAST_ONE;
}

static const char *name_of_look(const choices_type *choices, look_kind look) {
    if (asks_of_one_card(choices, look)) {
        return "yes or no";
    }
    return choices->kit == KIT_CARDS && look == LOOK_DOUBLES ? "a pair" : LOOKS[look].name;
}

static const char *hint_of_look(const choices_type *choices, look_kind look) {
    if (choices->kit != KIT_CARDS || look < LOOK_DOUBLES) {
        return LOOKS[look].hint;
    }
    if (look == LOOK_DOUBLES) {
        return "Do any two have the same rank?";
    }
    return look == LOOK_HOW_MANY ? "How many are of one suit, colour or rank."
                                 : "Does one suit, colour or rank come up?";
}

static const char *label_of_face(const choices_type *choices, look_kind look) {
    if (look == LOOK_FIRST_SPIN) {
        return "Given";
    }
    return look == LOOK_SECOND_SPIN || asks_of_one_card(choices, look) ? "Is it" : "Of";
}

static const char *label_of(const choices_type *choices, chooser_row_type row) {
    static const char *const labels[ROW_KINDS] = {
        [ROW_KIT] = "Roll",    [ROW_COUNT] = "How many",    [ROW_SIDES] = "Sides",
        [ROW_AFTER] = "After", [ROW_PUT_BACK] = "Put back", [ROW_LOOK] = "Look at",
        [ROW_ASK] = "Ask",     [ROW_NUMBER] = "Number"};
    if (row.kind == ROW_FACE) {
        return label_of_face(choices, choices->inquiries[row.which].look);
    }
    return row.kind == ROW_LOOK && row.which > 0 ? "Also" : labels[row.kind];
}

static phrase_type value_of_inquiry(const choices_type *choices, chooser_row_type row) {
    static const char *const asks[ASK_KINDS] = {"what is it?", "is it odd?",  "is it even?",
                                                "exactly...",  "at least...", "at most..."};
    inquiry_type inquiry = choices->inquiries[row.which];
    if (row.kind == ROW_LOOK) {
        return text_phrase("%s", name_of_look(choices, inquiry.look));
    }
    if (row.kind == ROW_ASK) {
        return text_phrase("%s", asks[inquiry.ask]);
    }
    if (row.kind == ROW_NUMBER) {
        return text_phrase("%d", inquiry.number);
    }
    if (choices->kit == KIT_DICE) {
        return text_phrase("%ds", inquiry.face);
    }
    return chooser_parts_face(choices, inquiry.face);
}

static const part_type *parts_of(const choices_type *choices, chooser_row_type row) {
    return row.kind == ROW_SEQUEL ? choices->sequels[choices->after] : choices->parts;
}

static phrase_type value_of(const choices_type *typed, const choices_type *choices,
                            chooser_row_type row) {
    static const char *const kits[KIT_KINDS] = {"dice",         "coins", "a spinner",
                                                "two spinners", "cards", "a bag"};
    switch (row.kind) {
    case ROW_KIT:
        return text_phrase("%s", kits[choices->kit]);
    case ROW_COUNT:
        return text_phrase("%d", typed->count);
    case ROW_SIDES:
        return text_phrase("%d", typed->sides);
    case ROW_PART:
    case ROW_SEQUEL:
        return text_phrase("%d", parts_of(choices, row)[row.which].amount);
    case ROW_AFTER:
        return choices->parts[choices->after].name;
    case ROW_PUT_BACK:
        return text_phrase(choices->puts_back ? "yes" : "no");
    default:
        return value_of_inquiry(choices, row);
    }
}

static void draw_part(const part_type *parts, int index, area_type label, area_type rest,
                      bool has_focus, const term_type *prop) {
    part_type part = parts[index];
    int colour = colours_of_word(part.name.text, prop);
    bool is_new = part.name.text[0] == '\0';
    int style = has_focus ? STYLE_STRONG : STYLE_PLAIN;
    canvas_text(label, 0, 0, colour != STYLE_NONE ? colour : STYLE_FAINT, is_new ? "+" : "●");
    canvas_text_within(label, 2, 0, label.width - 2, is_new ? STYLE_FAINT : style,
                       is_new ? "colour" : part.name.text);
    if (chooser_parts_has(parts, index)) {
        chance_type share =
            chance_of_counts((uint64_t)part.amount, (uint64_t)chooser_parts_total(parts));
        canvas_text_right(rest, 0, STYLE_FAINT, chance_percent(share, 1).text);
    }
}

/* The rules have a term for the first spinner or the bag, and then one for each second spinner. */
static const term_type *prop_of(const choices_type *choices, chooser_row_type row,
                                const expression_type *dice) {
    size_t term = 0;
    for (int part = 0; part <= choices->after && row.kind == ROW_SEQUEL; part++) {
        term += chooser_parts_has(choices->parts, part) ? 1 : 0;
    }
    return dice != NULL && term < dice->term_count ? &dice->terms[term] : NULL;
}

static bool is_try(const choices_type *choices, chooser_row_type row) {
    slot_kind slot = SLOT_COUNT;
    return chooser_rows_slot(row, &slot) && choices->is_try[slot];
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
                          value_of(&form->kits[form->kit], choices, row).text);
    end = canvas_text(line, end, 0, arrows, " ›");
    canvas_hotspot((area_type){line.x + x, line.y, end - x, 1}, ACTION_PICK,
                   index + 2 * CHOOSER_ARROW_STRIDE);
    if (is_try(choices, row)) {
        end = canvas_text(line, end, 0, STYLE_ACCENT, row.kind == ROW_PART ? " *" : " * varies");
    }
    if (row.kind == ROW_PART || row.kind == ROW_SEQUEL) {
        area_cut_left(&line, aids.hides_odds ? line.width : end);
        draw_part(parts_of(choices, row), row.which, label, line, has_focus,
                  prop_of(choices, row, aids.dice));
    } else {
        canvas_text(label, 0, 0, has_focus ? STYLE_STRONG : STYLE_PLAIN, label_of(choices, row));
    }
}

void chooser_view_draw(const chooser_form_type *form, area_type area, chooser_aids_type aids) {
    chooser_row_type rows[CHOOSER_MOST_ROWS];
    choices_type choices = chooser_form_choices(form);
    int count = chooser_rows_list(&choices, rows);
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

static const char *hint_of_face(kit_kind kit) {
    if (kit == KIT_CARDS) {
        return "A suit, a colour or a rank.";
    }
    return kit == KIT_TWO_SPINNERS ? "A result of the second spin." : "The face that is counted.";
}

const char *chooser_view_hint(const chooser_form_type *form) {
    chooser_row_type rows[CHOOSER_MOST_ROWS];
    choices_type choices = chooser_form_choices(form);
    chooser_rows_list(&choices, rows);
    if (is_try(&choices, rows[form->focus])) {
        return "In the run, < and > change it. * fixes it again.";
    }
    switch (rows[form->focus].kind) {
    case ROW_KIT:
        return choices.kit == KIT_TWO_SPINNERS ? "The first spin decides which spinner is next."
                                               : "Dice, coins, spinners, cards or a bag.";
    case ROW_PART:
    case ROW_SEQUEL:
        return "Type name, amount. Space recolours, Del removes.";
    case ROW_AFTER:
        return "Each first result has its own second spinner.";
    case ROW_PUT_BACK:
        return choices.kit == KIT_CARDS ? "Does each card go back before the next?"
                                        : "Does each counter go back before the next?";
    case ROW_LOOK:
        return hint_of_look(&choices, choices.inquiries[rows[form->focus].which].look);
    case ROW_FACE:
        return hint_of_face(choices.kit);
    case ROW_ASK:
        return "Every value, or a yes-or-no question.";
    default:
        return "Type a number, or use the arrows.";
    }
}
