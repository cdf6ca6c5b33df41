#include "boxcars/core/notation/faces_parser.h"

#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"

#include <inttypes.h>
#include <stdlib.h>

enum { MOST_WEIGHT_DECIMALS = 9 };

/* A face as it is written. */
typedef struct {
    int64_t value;
    bool is_word;
    mpq_t weight;
    const char *place;
} listed_type;

void faces_parser_make_run(term_type *term, int64_t first, int64_t count) {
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
        for (size_t i = term->face_count; i > place; i--) {
            term->faces[i] = term->faces[i - 1];
        }
        term->face_count++;
        term->faces[place] = (face_type){.value = value};
    }
    term->faces[place].weight += weight;
    term->total_weight = 0;
    for (size_t i = 0; i < term->face_count; i++) {
        term->total_weight += term->faces[i].weight;
        term->faces[i].end = term->total_weight;
    }
}

void faces_parser_confine(term_type *term, range_type range) {
    size_t count = 0;
    if (term_is_numbered(term)) {
        term->written_sides = term->total_weight;
    }
    for (size_t i = 0; i < term->face_count; i++) {
        face_type face = term->faces[i];
        face.value = CLAMPED(face.value, range.lowest, range.highest);
        if (count > 0 && term->faces[count - 1].value == face.value) {
            count--;
            face.weight += term->faces[count].weight;
        }
        term->faces[count++] = face;
    }
    term->face_count = count;
}

/* Reads 3, 0.4, 40% or 2/5. */
static bool parse_weight(scanner_type *scanner, mpq_t weight) {
    static const char wanted[] = "a weight such as 3, 0.4, 40% or 2/5, as in d{1,2,3:5}";
    int64_t above = 0;
    int64_t below = 1;
    if (*scanner_peek(scanner) != '.' && !scanner_number(scanner, wanted, &above)) {
        return false;
    }
    if (!scanner_decimals(scanner, MOST_WEIGHT_DECIMALS, &above, &below)) {
        return false;
    }
    if (below == 1 && scanner_take(scanner, "/")) {
        const char *place = scanner_peek(scanner);
        if (!scanner_number(scanner, wanted, &below)) {
            return false;
        }
        if (below == 0) {
            return scanner_fail(scanner, place,
                                "A weight cannot divide by zero. Use one like 2/5.");
        }
    } else if (scanner_take(scanner, "%")) {
        below *= 100;
    }
    number_set_big(mpq_numref(weight), above);
    number_set_big(mpq_denref(weight), below);
    mpq_canonicalize(weight);
    return true;
}

static bool parse_face(parser_type *parser, listed_type *face) {
    scanner_type *scanner = &parser->scanner;
    face->place = scanner_peek(scanner);
    face->is_word =
        scanner_word(scanner).text[0] != '\0' || scanner_quotation_end(face->place) != NULL;
    if (scanner_sees_die(scanner)) {
        return scanner_fail(scanner, face->place,
                            "A face cannot be a die. For a mixed group, write {d4, d8}.");
    }
    if (face->is_word) {
        if (!building_take_word(parser, &face->value)) {
            return false;
        }
        parser->is_listed[face->value - TERM_FIRST_WORD] = true;
    } else if (!scanner_signed_number(scanner, "a face, as in d{1,2,3} or d{red,blue}",
                                      &face->value)) {
        return false;
    }
    if (scanner_take(scanner, ":")) {
        return parse_weight(scanner, face->weight);
    }
    return true;
}

/* Turns weights such as 0.4 and 0.6 into 2 and 3. Whole weights stay as they are, since they decide
 * a seed's rolls. */
static void make_weights_whole(parser_type *parser, term_type *term, listed_type *faces,
                               size_t count) {
    mpq_t unit, sum;
    mpq_inits(unit, sum, NULL);
    bool has_share = false;
    for (size_t i = 0; i < count; i++) {
        mpz_gcd(mpq_numref(unit), mpq_numref(unit), mpq_numref(faces[i].weight));
        mpz_lcm(mpq_denref(unit), mpq_denref(unit), mpq_denref(faces[i].weight));
        mpq_add(sum, sum, faces[i].weight);
        if (mpq_sgn(faces[i].weight) > 0 && mpq_cmp_ui(faces[i].weight, 1, 1) < 0) {
            has_share = true;
        }
    }
    term->has_shares = mpz_cmp_ui(mpq_denref(unit), 1) > 0;
    for (size_t i = 0; i < count && term->has_shares; i++) {
        mpq_div(faces[i].weight, faces[i].weight, unit);
    }
    if (has_share && mpq_cmp_ui(sum, 1, 1) != 0) {
        building_hint(parser,
                      "The weights add up to %.9g, not 1, so each is taken as a share of that.",
                      mpq_get_d(sum));
    }
    mpq_clears(unit, sum, NULL);
}

/* The face's weight must have been made whole. */
static bool add_listed_face(scanner_type *scanner, term_type *term, const listed_type *face) {
    if (mpz_cmp_ui(mpq_numref(face->weight), TERM_MOST_WEIGHT - term->total_weight) > 0) {
        return scanner_fail(scanner, face->place,
                            "This weight is too large or too fine. As whole numbers, a die's "
                            "weights may add up to %s.",
                            number_grouped(TERM_MOST_WEIGHT).text);
    }
    if (mpq_sgn(face->weight) > 0) {
        insert_face(term, face->value, (uint32_t)mpz_get_ui(mpq_numref(face->weight)));
    }
    return true;
}

static bool check_face(scanner_type *scanner, const term_type *term, const listed_type *face,
                       const listed_type *first) {
    if (face->is_word != first->is_word) {
        return scanner_fail(scanner, face->place,
                            "A die has words or numbers, not both. To make a number a word, put "
                            "it in quotation marks.");
    }
    if (term->thing == THING_BAG && mpz_cmp_ui(mpq_denref(face->weight), 1) != 0) {
        return scanner_fail(scanner, face->place,
                            "A bag holds whole numbers of things, as in bag{red:3, blue:2}. For "
                            "shares, use a spinner.");
    }
    return true;
}

static bool parse_listed_faces(parser_type *parser, term_type *term) {
    static const char *const no_words_yet[] = {NULL};
    scanner_type *scanner = &parser->scanner;
    if (scanner_take(scanner, "}")) {
        return true;
    }
    listed_type *faces = memory_allocate(EXPRESSION_MOST_CHARACTERS, sizeof *faces);
    size_t count = 0;
    bool is_good = true;
    do {
        listed_type *face = &faces[count++];
        mpq_init(face->weight);
        mpq_set_ui(face->weight, 1, 1);
        is_good = parse_face(parser, face) && check_face(scanner, term, face, faces);
    } while (is_good && scanner_take(scanner, ","));
    if (is_good && !scanner_take(scanner, "}")) {
        const char *wanted = "a comma or a closing }";
        if (faces[0].is_word) {
            wanted = "a comma or a closing }; a face of two words needs quotation marks";
        }
        is_good = scanner_expected(scanner, wanted);
    }
    make_weights_whole(parser, term, faces, count);
    term->words = faces[0].is_word ? no_words_yet : NULL;
    for (size_t i = 0; i < count; i++) {
        is_good = is_good && add_listed_face(scanner, term, &faces[i]);
        mpq_clear(faces[i].weight);
    }
    free(faces);
    return is_good;
}

static bool make_coin(parser_type *parser, term_type *term) {
    static const char *const sides[] = {"heads", "tails"};
    term->words = sides;
    for (size_t i = 0; i < LENGTH_OF(sides); i++) {
        int64_t value = 0;
        if (!building_word(parser, parser->scanner.at, sides[i], &value)) {
            return false;
        }
        parser->is_listed[value - TERM_FIRST_WORD] = true;
        insert_face(term, value, 1);
    }
    return true;
}

bool faces_parser_read(parser_type *parser, term_type *term) {
    scanner_type *scanner = &parser->scanner;
    const char *place = scanner_peek(scanner);
    int64_t sides = 0;
    if (term->thing == THING_COIN) {
        return make_coin(parser, term);
    }
    if (scanner_take(scanner, "{")) {
        if (!parse_listed_faces(parser, term)) {
            return false;
        }
    } else if (scanner_take(scanner, "%")) {
        faces_parser_make_run(term, 1, 100);
    } else if (scanner_take(scanner, "f")) {
        faces_parser_make_run(term, -1, 3);
    } else if (!scanner_number(scanner, "the number of sides, as in 2d6", &sides)) {
        return false;
    } else if (sides > TERM_MOST_SIDES) {
        return scanner_fail(scanner, place, "%" PRId64 " sides is too many. A die has 1 to %s.",
                            sides, number_grouped(TERM_MOST_SIDES).text);
    } else {
        faces_parser_make_run(term, 1, sides);
    }
    if (term->face_count == 0) {
        return scanner_fail(scanner, place,
                            "This has no faces. Give it at least one, as in d6 or d{1,2,3}.");
    }
    return true;
}
