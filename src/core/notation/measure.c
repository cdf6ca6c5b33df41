#include "boxcars/core/notation/measure.h"

#include <string.h>

const measure_spelling_type measure_spellings[] = {
    {"count", MEASURE_COUNT, ARGUMENT_MATCH, 0, false, "count(5d6, 6)"},
    {"highest", MEASURE_HIGHEST, ARGUMENT_RANK, 0, true, "highest(3d6)"},
    {"lowest", MEASURE_LOWEST, ARGUMENT_RANK, 0, true, "lowest(3d6)"},
    {"first", MEASURE_NTH, ARGUMENT_NONE, 1, false, "first(3d6)"},
    {"second", MEASURE_NTH, ARGUMENT_NONE, 2, false, "second(3d6)"},
    {"nth", MEASURE_NTH, ARGUMENT_NUMBER, 0, false, "nth(5d6, 3)"},
    {"alike", MEASURE_ALIKE, ARGUMENT_NONE, 0, false, "alike(5d6)"},
    {"sets", MEASURE_SETS, ARGUMENT_NUMBER, 0, false, "sets(5d6, 2)"},
    {"different", MEASURE_DIFFERENT, ARGUMENT_NONE, 0, false, "different(5d6)"},
    {"straight", MEASURE_STRAIGHT, ARGUMENT_NONE, 0, true, "straight(5d6)"},
    {"streak", MEASURE_STREAK, ARGUMENT_MATCH, 0, false, "streak(20 coins, heads)"},
    {"average", MEASURE_AVERAGE, ARGUMENT_NONE, 0, true, "average(10d6)"},
    {"size", MEASURE_SIZE, ARGUMENT_NONE, 0, false, "size(matching(5d6))"},
    {"total", MEASURE_TOTAL, ARGUMENT_NONE, 0, true, "total(3d6)"},
    {0},
};

const measure_spelling_type measure_run = {"streak", MEASURE_RUN, ARGUMENT_NONE,
                                           0,        false,       "streak(20d6)"};
const measure_spelling_type measure_has = {"in", MEASURE_HAS, ARGUMENT_MATCH,
                                           0,    false,       "d6 in {1, 6}"};
const measure_spelling_type measure_among = {"in", MEASURE_AMONG, ARGUMENT_MATCH,
                                             0,    true,          "2d6 in 10 to 12"};
const measure_spelling_type measure_next = {"for each", MEASURE_HIGHEST, ARGUMENT_NONE,
                                            1,          false,           "for each x in 3d6"};

const measure_spelling_type *measure_find(const char *spelling) {
    const measure_spelling_type *measure = measure_spellings;
    while (strcmp(measure->spelling, spelling) != 0) {
        measure++;
    }
    return measure;
}

bool measure_needs_order(measure_kind kind) {
    return kind == MEASURE_NTH || kind == MEASURE_STREAK || kind == MEASURE_RUN ||
           kind == MEASURE_ORDERED;
}

bool measure_picks_member(measure_kind kind) {
    return kind == MEASURE_HIGHEST || kind == MEASURE_LOWEST || kind == MEASURE_NTH;
}
