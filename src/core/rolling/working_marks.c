#include "boxcars/core/rolling/working_marks.h"

#include "boxcars/support/memory.h"

/* A die that plays several roles has the greatest of them. */
typedef enum { DIE_ROLE_IDLE, DIE_ROLE_USED, DIE_ROLE_MARKED } die_role_kind;

static const trace_type *first_with_value(const trace_type *trace, int64_t value) {
    for (size_t i = 0; i < trace->part_count; i++) {
        if (trace->parts[i]->value == value) {
            return trace->parts[i];
        }
    }
    return NULL;
}

const trace_type *working_marks_chosen(const trace_type *trace) {
    if (trace->kind == TRACE_OPERATION) {
        odds_method_kind method = trace->operation->method;
        bool chooses = method == ODDS_BY_LOWER || method == ODDS_BY_HIGHER;
        return chooses ? first_with_value(trace, trace->value) : NULL;
    }
    if (trace->kind != TRACE_MEASURE || !measure_picks_member(trace->measure)) {
        return NULL;
    }
    int64_t rank = trace->argument->value;
    if (trace->measure == MEASURE_NTH && rank >= 1 && rank <= (int64_t)trace->part_count) {
        return trace->parts[rank - 1];
    }
    return first_with_value(trace, trace->value);
}

static int64_t count_alike(const trace_type *measure, int64_t value) {
    int64_t count = 0;
    for (size_t i = 0; i < measure->part_count; i++) {
        if (measure->parts[i]->value == value) {
            count++;
        }
    }
    return count;
}

/* Only the first of the largest sets is marked, so that "2 alike" has two marks. */
static bool is_in_largest_set(const trace_type *measure, const trace_type *member) {
    if (count_alike(measure, member->value) != measure->value) {
        return false;
    }
    size_t first = 0;
    while (count_alike(measure, measure->parts[first]->value) != measure->value) {
        first++;
    }
    return measure->parts[first]->value == member->value;
}

static bool is_in_first_streak(const trace_type *measure, size_t place) {
    size_t length = (size_t)measure->value;
    size_t run = 0;
    size_t end = 0;
    for (; run < length; end++) {
        if (measure->measure == MEASURE_STREAK) {
            run = retrace_is_match(measure, measure->parts[end]) ? run + 1 : 0;
        } else {
            bool repeats = end > 0 && measure->parts[end]->value == measure->parts[end - 1]->value;
            run = repeats ? run + 1 : 1;
        }
    }
    return place < end && place + length >= end;
}

static bool starts_longest_straight(const trace_type *measure, int64_t start) {
    int64_t length = 1;
    while (length < measure->value && start <= INT64_MAX - length &&
           first_with_value(measure, start + length) != NULL) {
        length++;
    }
    return length == measure->value;
}

static bool is_in_first_straight(const trace_type *measure, const trace_type *member) {
    size_t first = 0;
    while (!starts_longest_straight(measure, measure->parts[first]->value)) {
        first++;
    }
    int64_t start = measure->parts[first]->value;
    return member->value >= start && member->value <= start + (measure->value - 1) &&
           first_with_value(measure, member->value) == member;
}

static die_role_kind marked_if(bool is_marked) {
    return is_marked ? DIE_ROLE_MARKED : DIE_ROLE_IDLE;
}

static die_role_kind role_in_measure(const trace_type *measure, size_t place) {
    const trace_type *member = measure->parts[place];
    switch (measure->measure) {
    case MEASURE_COUNT:
    case MEASURE_HAS:
        return marked_if(retrace_is_match(measure, member));
    case MEASURE_SIZE:
        return DIE_ROLE_MARKED;
    case MEASURE_STREAK:
    case MEASURE_RUN:
        return marked_if(is_in_first_streak(measure, place));
    case MEASURE_ALIKE:
        return measure->value > 1 ? marked_if(is_in_largest_set(measure, member)) : DIE_ROLE_USED;
    case MEASURE_SETS:
        return marked_if(count_alike(measure, member->value) == measure->argument->value);
    case MEASURE_DIFFERENT:
        return marked_if(first_with_value(measure, member->value) == member);
    case MEASURE_STRAIGHT:
        return marked_if(is_in_first_straight(measure, member));
    default:
        return DIE_ROLE_USED;
    }
}

static void give_roles(die_role_kind *roles, const trace_type *trace, die_role_kind role) {
    if (trace->kind == TRACE_FACE) {
        roles[trace->die] = LARGER(roles[trace->die], role);
    }
    if (trace->kind == TRACE_MEASURE) {
        give_roles(roles, trace->argument, DIE_ROLE_USED);
    }
    const trace_type *chosen = working_marks_chosen(trace);
    if (chosen != NULL) {
        give_roles(roles, chosen, role);
        return;
    }
    for (size_t i = 0; i < trace->part_count; i++) {
        die_role_kind own =
            trace->kind == TRACE_MEASURE ? role_in_measure(trace, i) : DIE_ROLE_USED;
        if (own != DIE_ROLE_IDLE) {
            give_roles(roles, trace->parts[i], LARGER(own, role));
        }
    }
}

static void give_roles_in_all(die_role_kind *roles, trace_list_type traces) {
    for (size_t i = 0; i < traces.count; i++) {
        give_roles(roles, traces.items[i], DIE_ROLE_USED);
    }
}

/* In "r without lowest(r)", the lowest die helps to make the pool, but only by leaving it. */
static void give_roles_to_grounds(die_role_kind *roles, const retraced_type *retraced) {
    die_role_kind in_grounds[ONE_ROLL_MOST_SHOWN] = {DIE_ROLE_IDLE};
    die_role_kind in_left_out[ONE_ROLL_MOST_SHOWN] = {DIE_ROLE_IDLE};
    give_roles_in_all(in_grounds, retraced->grounds);
    give_roles_in_all(in_left_out, retraced->left_out);
    for (size_t i = 0; i < ONE_ROLL_MOST_SHOWN; i++) {
        if (in_grounds[i] != DIE_ROLE_IDLE && in_left_out[i] == DIE_ROLE_IDLE) {
            roles[i] = DIE_ROLE_USED;
        }
    }
}

void working_marks_apply(one_roll_type *roll, const retraced_type *retraced) {
    die_role_kind roles[ONE_ROLL_MOST_SHOWN] = {DIE_ROLE_IDLE};
    give_roles_to_grounds(roles, retraced);
    give_roles(roles, retraced->ending, DIE_ROLE_USED);
    give_roles_in_all(roles, retraced->causes);
    for (size_t i = 0; i < roll->count; i++) {
        die_status_kind *status = &roll->dice[i].status;
        if (*status == DIE_PLAIN && roles[i] == DIE_ROLE_MARKED) {
            *status = DIE_COUNTED;
        } else if (*status == DIE_PLAIN && roles[i] == DIE_ROLE_IDLE) {
            *status = DIE_IDLE;
        }
    }
}
