#include "boxcars/core/rolling/pool_measure.h"

#include "boxcars/core/notation/fraction.h"
#include "boxcars/core/odds/totals.h"
#include "boxcars/support/memory.h"

#include <stdlib.h>

enum { FEW_MEMBERS = 32 };

static void sort(int64_t *members, size_t count) {
    if (count > FEW_MEMBERS) {
        qsort(members, count, sizeof *members, totals_compare);
        return;
    }
    for (size_t i = 1; i < count; i++) {
        int64_t member = members[i];
        size_t place = i;
        for (; place > 0 && members[place - 1] > member; place--) {
            members[place] = members[place - 1];
        }
        members[place] = member;
    }
}

static bool is_in_set(const pool_argument_type *argument, int64_t member) {
    bool is_in = false;
    for (size_t i = 0; i < argument->single_count; i++) {
        is_in = is_in || member == argument->set[i];
    }
    const int64_t *ends = argument->set + argument->single_count;
    for (size_t i = 0; i < argument->range_count; i++) {
        is_in = is_in || (member >= ends[2 * i] && member <= ends[2 * i + 1]);
    }
    return is_in;
}

bool pool_measure_matches(const operation_type *relation, const pool_argument_type *argument,
                          int64_t member) {
    condition_type condition = {relation, argument->value};
    if (argument->set != NULL) {
        condition.value = totals_of_answer(true);
        member = totals_of_answer(is_in_set(argument, member));
    }
    return condition_holds(condition, member);
}

static int64_t count_matches(const operation_type *relation, const pool_argument_type *argument,
                             const int64_t *members, size_t count) {
    int64_t matches = 0;
    for (size_t i = 0; i < count; i++) {
        if (pool_measure_matches(relation, argument, members[i])) {
            matches++;
        }
    }
    return matches;
}

static int64_t longest_streak(const operation_type *relation, const pool_argument_type *argument,
                              const int64_t *members, size_t count) {
    int64_t run = 0;
    int64_t longest = 0;
    for (size_t i = 0; i < count; i++) {
        run = pool_measure_matches(relation, argument, members[i]) ? run + 1 : 0;
        longest = LARGER(longest, run);
    }
    return longest;
}

static int64_t longest_run(const int64_t *members, size_t count) {
    int64_t run = 0;
    int64_t longest = 0;
    for (size_t i = 0; i < count; i++) {
        run = i > 0 && members[i] == members[i - 1] ? run + 1 : 1;
        longest = LARGER(longest, run);
    }
    return longest;
}

static int64_t measure_matches(const node_type *measure, const pool_argument_type *argument,
                               const int64_t *members, size_t count) {
    if (measure->measure->kind == MEASURE_STREAK) {
        return longest_streak(measure->operation, argument, members, count);
    }
    int64_t matches = count_matches(measure->operation, argument, members, count);
    return measure->measure->kind == MEASURE_COUNT ? matches : SMALLER(matches, 1);
}

static int64_t measure_sets(measure_kind kind, int64_t size, const int64_t *sorted, size_t count) {
    int64_t answer = 0;
    int64_t straight = 0;
    for (size_t first = 0, end = 1; first < count; end++) {
        if (end < count && sorted[end] == sorted[first]) {
            continue;
        }
        int64_t alike = (int64_t)(end - first);
        straight = first > 0 && sorted[first - 1] + 1 == sorted[first] ? straight + 1 : 1;
        if (kind == MEASURE_ALIKE) {
            answer = LARGER(answer, alike);
        } else if (kind == MEASURE_STRAIGHT) {
            answer = LARGER(answer, straight);
        } else if (kind == MEASURE_DIFFERENT || alike == size) {
            answer++;
        }
        first = end;
    }
    return answer;
}

static bool find_average(result_kind kind, members_type pool, int64_t *average) {
    int64_t sum = 0;
    for (size_t i = 0; i < pool.count; i++) {
        if (!pool_measure_add(kind, &sum, pool.values[i])) {
            return false;
        }
    }
    fraction_type total = kind == RESULT_FRACTION ? fraction_unpack(sum) : (fraction_type){sum, 1};
    return pool.count > 0 &&
           !__builtin_mul_overflow(total.below, (int64_t)pool.count, &total.below) &&
           fraction_pack(total, average);
}

static bool pick_member(measure_kind kind, int64_t rank, members_type pool, int64_t *member) {
    if (rank < 1 || rank > (int64_t)pool.count) {
        return false;
    }
    if (kind != MEASURE_NTH) {
        sort(pool.values, pool.count);
    }
    *member = pool.values[kind == MEASURE_HIGHEST ? (int64_t)pool.count - rank : rank - 1];
    return true;
}

bool pool_measure(const node_type *measure, result_kind member_kind,
                  const pool_argument_type *argument, members_type pool, int64_t *answer) {
    measure_kind kind = measure->measure->kind;
    *answer = 0;
    if (measure->measure->argument == ARGUMENT_MATCH) {
        *answer = measure_matches(measure, argument, pool.values, pool.count);
    } else if (kind == MEASURE_AVERAGE) {
        return find_average(member_kind, pool, answer);
    } else if (kind == MEASURE_SIZE) {
        *answer = (int64_t)pool.count;
    } else if (kind == MEASURE_RUN) {
        *answer = longest_run(pool.values, pool.count);
    } else if (measure_picks_member(kind)) {
        return pick_member(kind, argument->value, pool, answer);
    } else {
        sort(pool.values, pool.count);
        *answer = measure_sets(kind, argument->value, pool.values, pool.count);
    }
    return true;
}
