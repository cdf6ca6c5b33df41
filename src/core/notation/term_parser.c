#include "boxcars/core/notation/term_parser.h"

#include "boxcars/core/notation/faces_parser.h"
#include "boxcars/support/memory.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef enum {
    MODIFIER_REROLL,
    MODIFIER_EXPLODE,
    MODIFIER_KEEP,
    MODIFIER_COUNT,
    MODIFIER_CONFINE,
    MODIFIER_NONE
} modifier_kind;

typedef struct {
    parser_type *whole;
    scanner_type *scanner;
    term_type *term;
    const char *start;
    const char *modifier; /* where the current modifier began */
    double *chances;      /* each face's chance after the rerolls so far; 0 only if impossible */
} term_parser_type;

/* Takes the first of the spellings, ended by NULL, that comes next. One of them must. */
static const char *take_first(scanner_type *scanner, const char *const *spellings) {
    while (!scanner_take(scanner, *spellings) && spellings[1] != NULL) {
        spellings++;
    }
    return *spellings;
}

static bool parse_condition(scanner_type *scanner, const char *wanted, condition_type *condition) {
    const operation_type *relation = scanner_take_operation(scanner, SYNTAX_COMPARISON);
    condition->relation = relation != NULL ? relation : operations_find("=");
    return scanner_signed_number(scanner, wanted, &condition->value);
}

static double chance_that(const term_parser_type *parser, condition_type condition, bool holds) {
    double chance = 0;
    for (size_t i = 0; i < parser->term->face_count; i++) {
        if (condition_holds(condition, parser->term->faces[i].value) == holds) {
            chance += parser->chances[i];
        }
    }
    return chance;
}

/* The modifier so far, with its comparison as Roll20 would read it. */
static phrase_type as_in_roll20(const char *modifier, condition_type condition) {
    return text_phrase("%s%s%" PRId64, modifier,
                       operation_as_in_roll20(condition.relation)->spelling, condition.value);
}

static void hint_at_roll20(const term_parser_type *parser, const char *modifier,
                           condition_type condition) {
    if (operation_as_in_roll20(condition.relation) != condition.relation) {
        building_hint(parser->whole,
                      "Here %s%s%" PRId64 " leaves out the %" PRId64 ". Roll20 means %s by it.",
                      modifier, condition.relation->spelling, condition.value, condition.value,
                      as_in_roll20(modifier, condition).text);
    }
}

static bool fail_no_match(const term_parser_type *parser, condition_type condition,
                          const char *modifier, const char *verb, const char *condition_start) {
    const char *symbol = condition.relation->spelling;
    phrase_type advice = text_phrase("Name a face that the die can show");
    condition_type equal = {operations_find("="), condition.value};
    if (operation_as_in_roll20(condition.relation) != condition.relation &&
        chance_that(parser, equal, true) > 0) {
        advice =
            text_phrase("For what Roll20 means by it, write %s%" PRId64, modifier, condition.value);
    } else if (condition_start != NULL && strncmp(condition_start - 1, "!=", 2) == 0) {
        advice = text_phrase("For \"not equal\", write <>");
    } else if (condition_start != NULL) {
        phrase_type term =
            text_phrase("%.*s", (int)(condition_start - parser->start), parser->start);
        advice = text_phrase("To compare the total, write (%s)%s%" PRId64,
                             text_excerpt(term.text).text, symbol, condition.value);
    }
    return scanner_fail(parser->scanner, parser->modifier,
                        "No face matches %s%" PRId64 ", so nothing would %s. %s.", symbol,
                        condition.value, verb, advice.text);
}

static bool parse_reroll(term_parser_type *parser) {
    scanner_type *scanner = parser->scanner;
    term_type *term = parser->term;
    const char *spelling = take_first(scanner, (const char *const[]){"ro", "rr", "r", NULL});
    reroll_type reroll = {.is_once = strcmp(spelling, "ro") == 0};
    if (!parse_condition(scanner, "the faces to reroll, as in r1 or r<=2", &reroll.condition)) {
        return false;
    }
    if (term->reroll_count == TERM_MOST_REROLLS) {
        return scanner_fail(scanner, parser->modifier,
                            "A die may have %d rerolls at most. Join some, as in r<=2.",
                            TERM_MOST_REROLLS);
    }
    double again = chance_that(parser, reroll.condition, true);
    double stays = chance_that(parser, reroll.condition, false);
    if (again == 0) {
        return fail_no_match(parser, reroll.condition, spelling, "be rerolled", NULL);
    }
    if (stays == 0 && !reroll.is_once) {
        return scanner_fail(scanner, parser->modifier,
                            "Every face matches, so this rerolls for ever. Leave a face out, or "
                            "reroll once with ro.");
    }
    for (size_t i = 0; i < term->face_count; i++) {
        double kept = condition_holds(reroll.condition, term->faces[i].value) ? 0 : 1;
        double chance = parser->chances[i] * (reroll.is_once ? kept + again : kept / stays);
        bool is_possible = parser->chances[i] > 0 && (reroll.is_once || kept > 0);
        parser->chances[i] = is_possible ? LARGER(chance, 1e-100) : 0;
    }
    term->draws *= reroll.is_once ? 1 + again : 1 / stays;
    term->rerolls[term->reroll_count++] = reroll;
    hint_at_roll20(parser, spelling, reroll.condition);
    if (strcmp(spelling, "r") == 0) {
        building_hint(parser->whole,
                      "Here r rerolls for as long as it must. Foundry rerolls once, which is ro.");
    }
    return true;
}

static bool parse_explosion(term_parser_type *parser) {
    scanner_type *scanner = parser->scanner;
    term_type *term = parser->term;
    const char *spelling = take_first(scanner, (const char *const[]){"!!", "!", NULL});
    term->explosion = strcmp(spelling, "!!") == 0 ? EXPLOSION_COMPOUND : EXPLOSION_SEPARATE;
    const char *condition_start = scanner->at;
    scanner_type ahead = *scanner;
    bool compares = scanner_take_operation(&ahead, SYNTAX_COMPARISON) != NULL;
    term->explodes_on =
        (condition_type){operations_find("="), term->faces[term->face_count - 1].value};
    if ((compares || scanner_sees_digit(scanner)) &&
        !parse_condition(scanner, "the faces that explode, as in !>=5", &term->explodes_on)) {
        return false;
    }
    double again = chance_that(parser, term->explodes_on, true);
    if (again == 0) {
        return fail_no_match(parser, term->explodes_on, spelling, "explode",
                             compares ? condition_start : NULL);
    }
    hint_at_roll20(parser, spelling, term->explodes_on);
    if (strncmp(parser->modifier, "!=", 2) == 0) {
        building_hint(parser->whole,
                      "Here != makes the die explode on %" PRId64 ". For \"not equal\", write <>.",
                      term->explodes_on.value);
    }
    double chain = 1;
    for (int extra = 0; extra < term->depth; extra++) {
        chain = 1 + again * chain;
    }
    term->draws *= chain;
    return true;
}

static bool parse_keep(term_parser_type *parser) {
    scanner_type *scanner = parser->scanner;
    term_type *term = parser->term;
    bool keeps = scanner_take(scanner, "k");
    if (!keeps) {
        scanner_take(scanner, "d");
    }
    bool says_high = scanner_take(scanner, "h");
    bool says_low = !says_high && scanner_take(scanner, "l");
    int64_t number = 1;
    if ((scanner_sees_digit(scanner) || !(keeps || says_high || says_low)) &&
        !scanner_number(scanner, "how many dice to drop, as in 4d6d1", &number)) {
        return false;
    }
    if (term->explosion == EXPLOSION_SEPARATE) {
        return scanner_fail(scanner, parser->modifier,
                            "Tools disagree on what is kept after a single !. Write !!, as in "
                            "4d6!!kh3, to keep whole chains.");
    }
    keep_type keep = {keeps, keeps ? says_low : says_high, number};
    if (term->has_varying_count) {
        if (term->keep_count == TERM_MOST_KEEPS) {
            return scanner_fail(scanner, parser->modifier,
                                "Dice whose number varies may keep or drop %d times at most.",
                                TERM_MOST_KEEPS);
        }
        term->keeps[term->keep_count++] = keep;
        return true;
    }
    int available = term_kept(term);
    int64_t dropped = keeps ? available - number : number;
    if (dropped < 0) {
        return scanner_fail(scanner, parser->modifier,
                            "This keeps %" PRId64 ", more dice than are rolled. Keep %d at most.",
                            number, available);
    }
    if (dropped >= available) {
        return scanner_fail(scanner, parser->modifier,
                            "This %s %" PRId64 " of %d, which leaves no dice. Keep at least one.",
                            keeps ? "keeps" : "drops", number, available);
    }
    term_keep(term, keep);
    return true;
}

static bool parse_count(term_parser_type *parser) {
    scanner_take(parser->scanner, "cs");
    parser->term->is_counted = true;
    return parse_condition(parser->scanner, "the faces to count, as in cs>=8",
                           &parser->term->counts);
}

static void find_chances(term_parser_type *parser) {
    const term_type *term = parser->term;
    for (size_t i = 0; i < term->face_count; i++) {
        parser->chances[i] = (double)term->faces[i].weight / term->total_weight;
    }
}

/* min2 makes every lower face a 2. Avrae spells it mi2. */
static bool parse_confine(term_parser_type *parser) {
    scanner_type *scanner = parser->scanner;
    term_type *term = parser->term;
    bool is_least = scanner_take(scanner, "min") || scanner_take(scanner, "mi");
    if (!is_least && !scanner_take(scanner, "max")) {
        scanner_take(scanner, "ma");
    }
    range_type range = {INT64_MIN, INT64_MAX};
    if (!scanner_signed_number(scanner, "a face, as in 3d8min2",
                               is_least ? &range.lowest : &range.highest)) {
        return false;
    }
    if (term->reroll_count > 0 || term->explosion != EXPLOSION_NONE || term->is_counted) {
        return scanner_fail(scanner, parser->modifier,
                            "min and max change the faces themselves. Put them first, as in "
                            "3d8min2!.");
    }
    faces_parser_confine(term, range);
    find_chances(parser);
    return true;
}

static modifier_kind next_modifier(scanner_type ahead) {
    if (scanner_take(&ahead, "!")) {
        return MODIFIER_EXPLODE;
    }
    if (!scanner_sees_modifiers(&ahead)) {
        return MODIFIER_NONE;
    }
    if (scanner_take(&ahead, "r")) {
        return MODIFIER_REROLL;
    }
    if (scanner_take(&ahead, "k") || scanner_take(&ahead, "d")) {
        return MODIFIER_KEEP;
    }
    if (scanner_take(&ahead, "m")) {
        return MODIFIER_CONFINE;
    }
    return scanner_take(&ahead, "cs") ? MODIFIER_COUNT : MODIFIER_NONE;
}

static bool parse_modifiers(term_parser_type *parser) {
    static bool (*const parsers[])(term_parser_type *) = {parse_reroll, parse_explosion, parse_keep,
                                                          parse_count, parse_confine};
    const term_type *term = parser->term;
    int earliest = MODIFIER_REROLL;
    for (;;) {
        modifier_kind modifier = next_modifier(*parser->scanner);
        parser->modifier = scanner_peek(parser->scanner);
        bool has_numbers = term->face_count > 0 && !term_has_words(term);
        if (modifier == MODIFIER_NONE ||
            (!has_numbers && strncmp(parser->modifier, "!=", 2) == 0)) {
            return true;
        }
        if (term_has_words(term)) {
            return scanner_fail(parser->scanner, parser->modifier,
                                "Words cannot be rerolled, kept or exploded. Count them, as in "
                                "count(3 coins, heads).");
        }
        if (!has_numbers && modifier != MODIFIER_KEEP && modifier != MODIFIER_COUNT) {
            return scanner_fail(parser->scanner, parser->modifier,
                                "A group can only keep, drop and count. Put this on its dice, as "
                                "in {d8!, d6!}kh1.");
        }
        if ((int)modifier < earliest) {
            return scanner_fail(parser->scanner, parser->modifier,
                                "The modifiers are out of order. Write rerolls, one explosion, "
                                "keep or drop, then one count, as in 4d6r1!!kh3cs>=5.");
        }
        if (!parsers[modifier](parser)) {
            return false;
        }
        if (modifier != MODIFIER_CONFINE) {
            bool may_repeat = modifier == MODIFIER_REROLL || modifier == MODIFIER_KEEP;
            earliest = may_repeat ? (int)modifier : (int)modifier + 1;
        }
    }
}

bool term_parser_read(parser_type *parser, const char *start, term_type *term) {
    term_parser_type own = {parser, &parser->scanner, term, start,
                            .chances = memory_allocate(term->face_count, sizeof(double))};
    find_chances(&own);
    bool is_good = parse_modifiers(&own);
    free(own.chances);
    return is_good;
}
