/* The exact odds and the rolls share the operations, condition_holds and term_score. A mistake in
 * those would be made on both sides, so they are held to figures from outside. */
#include "boxcars/core/notation/parser.h"
#include "testing.h"

#include <string.h>

static const int64_t OPERANDS[][2] = {{7, 2}, {-7, 2}, {7, -2}, {-7, -2}, {3, 3}, {0, 5}, {6, -3}};

/* What Python 3 gives for each pair of OPERANDS. Its // rounds down, as our / does. */
static const struct {
    const char *spelling;
    int operands;
    int64_t results[LENGTH_OF(OPERANDS)];
} FIGURES[] = {
    {">=", 2, {1, 0, 1, 0, 1, 0, 1}},        {"<=", 2, {0, 1, 0, 1, 1, 1, 0}},
    {">", 2, {1, 0, 1, 0, 0, 0, 1}},         {"<", 2, {0, 1, 0, 1, 0, 1, 0}},
    {"=", 2, {0, 0, 0, 0, 1, 0, 0}},         {"<>", 2, {1, 1, 1, 1, 0, 1, 1}},
    {"+", 2, {9, -5, 5, -9, 6, 5, 3}},       {"-", 2, {5, -9, 9, -5, 0, -5, 9}},
    {"*", 2, {14, -14, -14, 14, 9, 0, -18}}, {"/", 2, {3, -4, -4, 3, 1, 0, -2}},
    {"-", 1, {-7, 7, -7, 7, -3, 0, -6}},     {"abs", 1, {7, 7, 7, 7, 3, 0, 6}},
    {"min", 2, {2, -7, -2, -7, 3, 0, -3}},   {"max", 2, {7, 2, 7, -2, 3, 5, 6}},
    {"mod", 2, {1, 1, -1, -1, 0, 0, 0}},     {"even", 1, {0, 0, 0, 0, 0, 1, 1}},
    {"odd", 1, {1, 1, 1, 1, 1, 0, 0}},       {"prime", 1, {1, 0, 1, 0, 1, 0, 0}},
    {"not", 1, {0, 0, 0, 0, 0, 1, 0}},
};

static const int64_t *figures_for(const operation_type *operation) {
    for (size_t i = 0; i < LENGTH_OF(FIGURES); i++) {
        if (strcmp(FIGURES[i].spelling, operation->spelling) == 0 &&
            FIGURES[i].operands == operation->operands) {
            return FIGURES[i].results;
        }
    }
    ck_abort_msg("%s needs a row in FIGURES", operation->spelling);
    return NULL;
}

TEST_EACH(every_operation_gives_its_outside_figures, operation_count) {
    const operation_type *operation = &operations[_i];
    const int64_t *figures = figures_for(operation);
    for (size_t i = 0; i < LENGTH_OF(OPERANDS); i++) {
        int64_t result = 99;
        ck_assert(operation->apply(OPERANDS[i][0], OPERANDS[i][1], &result));
        ck_assert_int_eq(result, figures[i]);
        if (operation->syntax == SYNTAX_COMPARISON) {
            condition_type condition = {operation, OPERANDS[i][1]};
            ck_assert_int_eq(condition_holds(condition, OPERANDS[i][0]) ? 1 : 0, figures[i]);
        }
    }
}

static range_type random_range(void) {
    int64_t lowest = testing_random(25) - 12;
    return (range_type){lowest, lowest + testing_random(12)};
}

/* Only a division by zero may have no result. */
static bool lands_in(range_type range, const operation_type *operation, int64_t left,
                     int64_t right) {
    int64_t result = 0;
    if (!operation->apply(left, right, &result)) {
        return operation->divides && right == 0;
    }
    return result >= range.lowest && result <= range.highest;
}

TEST_EACH(every_result_lies_in_the_operations_range, operation_count) {
    const operation_type *operation = &operations[_i];
    int strays = 0;
    for (int trial = 0; trial < 500; trial++) {
        range_type left = random_range();
        range_type right = random_range();
        range_type range;
        ck_assert(operation->range(operation, left, right, &range));
        for (int64_t a = left.lowest; a <= left.highest; a++) {
            for (int64_t b = right.lowest; b <= right.highest; b++) {
                if (!lands_in(range, operation, a, b)) {
                    strays++;
                }
            }
        }
    }
    ck_assert_int_eq(strays, 0);
}

TEST_EACH(every_operation_has_words_for_each_operand, operation_count) {
    const operation_type *operation = &operations[_i];
    if (operation->syntax == SYNTAX_COMPARISON || operation->syntax == SYNTAX_NEGATION) {
        ck_assert_ptr_null(operation->words);
        return;
    }
    int places = 0;
    for (const char *at = operation->words; *at != '\0'; at++) {
        if (*at == '#') {
            places++;
        }
    }
    ck_assert_int_eq(places, operation_is_test(operation) ? 0 : operation->operands);
}

/* What each face of a d6 scores, from 1 to 6. */
static const char *const SCORES[][2] = {
    {"d6", "123456"},     {"d6cs>=5", "000011"}, {"d6cs>5", "000001"}, {"d6cs<=2", "110000"},
    {"d6cs<2", "100000"}, {"d6cs=3", "001000"},  {"d6cs3", "001000"},  {"d6cs<>3", "110111"}};

TEST_EACH(a_face_scores_its_value_or_whether_it_counts, LENGTH_OF(SCORES)) {
    expression_type expression;
    problem_type problem;
    ck_assert(parser_read(SCORES[_i][0], 0, &expression, &problem));
    for (int face = 1; face <= 6; face++) {
        ck_assert_int_eq(term_score(&expression.terms[0], face), SCORES[_i][1][face - 1] - '0');
    }
    expression_free(&expression);
}

/* The Chevalier de Méré's bet on a six in four rolls, won and lost, and Samuel Pepys's first
 * question to Newton. */
static const char *const PUBLISHED[][2] = {
    {"(4d6cs=6)>=1", "671/1296"}, {"(4d6cs<>6)=4", "625/1296"}, {"(6d6cs>5)>0", "31031/46656"}};

TEST_EACH(counting_dice_gives_the_published_chances, LENGTH_OF(PUBLISHED)) {
    ck_assert_str_eq(STRING_AT(testing_json("odds --rolls 0 '%s'", PUBLISHED[_i][0]), "mean"),
                     PUBLISHED[_i][1]);
}
