#include "boxcars/core/notation/term_parser.h"

#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef enum {
    MODIFIER_REROLL,
    MODIFIER_EXPLODE,
    MODIFIER_KEEP,
    MODIFIER_COUNT,
    MODIFIER_NONE
} modifier_kind;

typedef struct {
    scanner_type *scanner;
    term_type *term;
    const char *start;
    const char *modifier; /* where the current modifier began */
    double *chances;      /* of each face after the rerolls so far; 0 only if impossible */
    double draws;         /* for one die, on average */
} term_parser_type;

static void make_run_of_faces(term_type *term, int64_t first, int64_t count) {
    term->faces = memory_allocate((size_t)count, sizeof(face_type));
    for (int64_t i = 0; i < count; i++) {
        term->faces[i] = (face_type){.value = first + i, .weight = 1, .end = (uint32_t)i + 1};
    }
    term->face_count = (size_t)count;
    term->total_weight = (uint32_t)count;
}

static void insert_face(term_type *term, int64_t value, uint32_t weight) {
    size_t place = 0;
    while (place < term->face_count && term->faces[place].value < value) {
        place++;
    }
    if (place == term->face_count || term->faces[place].value != value) {
        term->faces = memory_resize(term->faces, term->face_count + 1, sizeof(face_type));
        for (size_t i = term->face_count++; i > place; i--) {
            term->faces[i] = term->faces[i - 1];
        }
        term->faces[place] = (face_type){.value = value};
    }
    term->faces[place].weight += weight;
    term->total_weight = 0;
    for (size_t i = 0; i < term->face_count; i++) {
        term->total_weight += term->faces[i].weight;
        term->faces[i].end = term->total_weight;
    }
}

static bool parse_listed_faces(scanner_type *scanner, term_type *term) {
    if (scanner_take(scanner, "}")) {
        return true;
    }
    do {
        const char *place = scanner_peek(scanner);
        int64_t value = 0;
        int64_t weight = 1;
        if (!scanner_signed_number(scanner, "a face, as in d{1,2,3}", &value) ||
            (scanner_take(scanner, ":") &&
             !scanner_number(scanner, "a weight, as in d{1,2,3:5}", &weight))) {
            return false;
        }
        if (weight > EXPRESSION_MOST_WEIGHT - (int64_t)term->total_weight) {
            return scanner_fail(
                scanner, place, "A weight of %s is too large. A die's weights may add up to %s.",
                number_grouped((uint64_t)weight).text, number_grouped(EXPRESSION_MOST_WEIGHT).text);
        }
        if (weight > 0) {
            insert_face(term, value, (uint32_t)weight);
        }
    } while (scanner_take(scanner, ","));
    return scanner_take(scanner, "}") || scanner_expected(scanner, "a comma or a closing }");
}

static bool parse_faces(scanner_type *scanner, term_type *term) {
    const char *place = scanner_peek(scanner);
    int64_t sides = 0;
    if (scanner_take(scanner, "%")) {
        make_run_of_faces(term, 1, 100);
    } else if (scanner_take(scanner, "f")) {
        make_run_of_faces(term, -1, 3);
    } else if (scanner_take(scanner, "{")) {
        if (!parse_listed_faces(scanner, term)) {
            return false;
        }
    } else if (!scanner_number(scanner, "the number of sides, as in 2d6", &sides)) {
        return false;
    } else if (sides > EXPRESSION_MOST_SIDES) {
        return scanner_fail(scanner, place, "%" PRId64 " sides is too many. A die has 1 to %s.",
                            sides, number_grouped(EXPRESSION_MOST_SIDES).text);
    } else {
        make_run_of_faces(term, 1, sides);
    }
    return term->face_count > 0 ||
           scanner_fail(scanner, place,
                        "This die has no faces. Give it at least one, as in d6 or d{1,2,3}.");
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

static bool fail_no_match(const term_parser_type *parser, condition_type condition,
                          const char *verb, const char *condition_start) {
    const char *symbol = condition.relation->spelling;
    phrase_type advice = text_phrase("Name a face that the die can show");
    if (condition_start != NULL && strncmp(condition_start - 1, "!=", 2) == 0) {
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
    reroll_type reroll = {.is_once = scanner_take(scanner, "ro")};
    if (!reroll.is_once && !scanner_take(scanner, "rr")) {
        scanner_take(scanner, "r");
    }
    if (!parse_condition(scanner, "the faces to reroll, as in r1 or r<=2", &reroll.condition)) {
        return false;
    }
    if (term->reroll_count == EXPRESSION_MOST_REROLLS) {
        return scanner_fail(scanner, parser->modifier,
                            "A die may have %d rerolls at most. Join some, as in r<=2.",
                            EXPRESSION_MOST_REROLLS);
    }
    double again = chance_that(parser, reroll.condition, true);
    double stays = chance_that(parser, reroll.condition, false);
    if (again == 0) {
        return fail_no_match(parser, reroll.condition, "be rerolled", NULL);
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
    parser->draws *= reroll.is_once ? 1 + again : 1 / stays;
    term->rerolls[term->reroll_count++] = reroll;
    return true;
}

static bool parse_explosion(term_parser_type *parser) {
    scanner_type *scanner = parser->scanner;
    term_type *term = parser->term;
    term->explosion = scanner_take(scanner, "!!") ? EXPLOSION_COMPOUND : EXPLOSION_SEPARATE;
    if (term->explosion == EXPLOSION_SEPARATE) {
        scanner_take(scanner, "!");
    }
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
        return fail_no_match(parser, term->explodes_on, "explode",
                             compares ? condition_start : NULL);
    }
    double chain = 1;
    for (int extra = 0; extra < term->depth; extra++) {
        chain = 1 + again * chain;
    }
    parser->draws *= chain;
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
    bool drops_high = keeps ? says_low : says_high;
    *(drops_high ? &term->drop_highest : &term->drop_lowest) += (int)dropped;
    return true;
}

static bool parse_count(term_parser_type *parser) {
    scanner_take(parser->scanner, "cs");
    parser->term->is_counted = true;
    return parse_condition(parser->scanner, "the faces to count, as in cs>=8",
                           &parser->term->counts);
}

static modifier_kind next_modifier(scanner_type ahead) {
    if (scanner_take(&ahead, "r")) {
        return MODIFIER_REROLL;
    }
    if (scanner_take(&ahead, "!")) {
        return MODIFIER_EXPLODE;
    }
    if (scanner_take(&ahead, "k") || scanner_take(&ahead, "d")) {
        return MODIFIER_KEEP;
    }
    return scanner_take(&ahead, "cs") ? MODIFIER_COUNT : MODIFIER_NONE;
}

static bool parse_modifiers(term_parser_type *parser) {
    static bool (*const parsers[])(term_parser_type *) = {parse_reroll, parse_explosion, parse_keep,
                                                          parse_count};
    int earliest = MODIFIER_REROLL;
    for (;;) {
        modifier_kind modifier = next_modifier(*parser->scanner);
        if (modifier == MODIFIER_NONE) {
            return true;
        }
        parser->modifier = scanner_peek(parser->scanner);
        if ((int)modifier < earliest) {
            return scanner_fail(parser->scanner, parser->modifier,
                                "The modifiers are out of order. Write rerolls, one explosion, "
                                "keep or drop, then one count, as in 4d6r1!!kh3cs>=5.");
        }
        if (!parsers[modifier](parser)) {
            return false;
        }
        earliest = (int)modifier + (modifier == MODIFIER_EXPLODE || modifier == MODIFIER_COUNT);
    }
}

bool term_parser_read(scanner_type *scanner, const char *start, term_type *term, double *draws) {
    if (!parse_faces(scanner, term)) {
        return false;
    }
    term_parser_type parser = {.scanner = scanner, .term = term, .start = start, .draws = 1};
    parser.chances = memory_allocate(term->face_count, sizeof(double));
    for (size_t i = 0; i < term->face_count; i++) {
        parser.chances[i] = (double)term->faces[i].weight / term->total_weight;
    }
    bool is_good = parse_modifiers(&parser);
    free(parser.chances);
    *draws += parser.draws * term->count;
    return is_good;
}
