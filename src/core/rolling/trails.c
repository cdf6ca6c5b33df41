#include "boxcars/core/rolling/trails.h"

#include "boxcars/core/notation/fraction.h"
#include "boxcars/core/rolling/threads.h"
#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"

#include <stdlib.h>

/* A sum of doubles would depend on the order of the goes, and so on the threads. So a decimal is
 * added as two whole numbers: its whole part, and the rest in units of 2 to the minus this. */
enum { PART_BITS = 62, HALF_BITS = 32 };

/* A whole number of 128 bits, which no run can overflow. */
typedef struct {
    int64_t high;
    uint64_t low;
} wide_sum_type;

typedef struct {
    wide_sum_type wholes;
    wide_sum_type parts;
} value_sum_type;

/* A go's last value is added just once, and stands for all the passes that follow. */
typedef struct {
    value_sum_type going;
    value_sum_type ended;
} pass_sums_type;

struct trails_type {
    roller_type roller;
    watcher_type watcher;
    followed_type followed;
    bool has_fractions;
    size_t most_values; /* in a trail */
    /* The go that is being played. */
    int64_t *values;
    size_t count;
    size_t passes_before;
    bool has_left_loop;
    mishap_type mishap; /* its first, up to its latest value */
    size_t mishap_pass;
    /* All that have been played. */
    pass_sums_type *sums;
    uint64_t goes;
    uint64_t kept_goes;
    trail_type first[TRAILS_MOST_KEPT];
    size_t first_count;
    trail_type next;
    uint64_t next_number; /* from 1, so that 0 means none */
    trail_mishap_type earliest_mishap;
};

static void add_wide(wide_sum_type *sum, wide_sum_type more) {
    sum->low += more.low;
    sum->high += more.high + (sum->low < more.low ? 1 : 0);
}

static wide_sum_type widened(int64_t number) {
    return (wide_sum_type){number < 0 ? -1 : 0, (uint64_t)number};
}

static void add_sum(value_sum_type *sum, value_sum_type more) {
    add_wide(&sum->wholes, more.wholes);
    add_wide(&sum->parts, more.parts);
}

static void add_value(const trails_type *trails, value_sum_type *sum, int64_t value) {
    if (trails->has_fractions) {
        double decimal = fraction_as_double(value);
        value = (int64_t)decimal;
        double part = (decimal - (double)value) * (double)(INT64_C(1) << PART_BITS);
        add_wide(&sum->parts, widened((int64_t)part));
    }
    add_wide(&sum->wholes, widened(value));
}

/* The loop is heard of as each pass begins, and when it ends. A result ends it too. */
static void hear_line(void *listener, const rule_type *rule, bool has_acted) {
    trails_type *trails = listener;
    const player_type *player = trails->roller.player;
    bool is_loop = rule == &player->expression->rules[trails->followed.loop];
    if (trails->has_left_loop || !(is_loop || (rule->kind == RULE_RESULT && has_acted))) {
        return;
    }
    if (trails->count == 0) {
        trails->passes_before = player->rolling.roll->passes - (has_acted ? 0 : 1);
    }
    if (trails->mishap.node == NULL) {
        trails->mishap = player->mishap;
        trails->mishap_pass = trails->count;
    }
    trails->values[trails->count++] = player->names[trails->followed.name].total;
    trails->has_left_loop = has_acted || trails->count == trails->most_values;
}

/* Gives trails all that they must not share. Most are never played, and so go without. */
static void set_up(trails_type *trails) {
    trails->watcher = (watcher_type){trails, .hear_line = hear_line};
    player_watch_lines(trails->roller.player, &trails->watcher);
    trails->values = memory_allocate_apart(trails->most_values, sizeof *trails->values);
    trails->sums = memory_allocate_apart(trails->most_values, sizeof *trails->sums);
    trails->kept_goes = 0;
}

static void tear_down(trails_type *trails) {
    roller_free(&trails->roller);
    free(trails->values);
    free(trails->sums);
}

trails_type *trails_make(const roller_type *roller, generator_type generator,
                         followed_type followed) {
    const expression_type *expression = roller->expression;
    trails_type *trails = memory_allocate_apart(1, sizeof *trails);
    roller_init(&trails->roller, expression, roller->distribution, generator);
    trails->followed = followed;
    trails->has_fractions = expression->names[followed.name].shape.kind == RESULT_FRACTION;
    trails->most_values = followed_name_most_passes(expression, followed) + 1;
    return trails;
}

void trails_free(trails_type *trails) {
    if (trails == NULL) {
        return;
    }
    tear_down(trails);
    for (size_t i = 0; i < trails->first_count; i++) {
        free((double *)trails->first[i].values);
    }
    free((double *)trails->next.values);
    free(trails);
}

/* False if the go is thrown away, or gets stuck. */
static bool play_go(trails_type *trails) {
    uint32_t row = 0;
    trails->count = 0;
    trails->has_left_loop = false;
    trails->mishap = trails->roller.player->mishap = (mishap_type){0};
    return roller_fill(&trails->roller, &row, 1) == 1 && row < trails->roller.distribution->length;
}

static void add_go(trails_type *trails) {
    size_t last = trails->count - 1;
    for (size_t pass = 0; pass < last; pass++) {
        add_value(trails, &trails->sums[pass].going, trails->values[pass]);
    }
    add_value(trails, &trails->sums[last].ended, trails->values[last]);
    trails->kept_goes++;
}

static trail_type copy_trail(const trails_type *trails) {
    double *values = memory_allocate(trails->count, sizeof *values);
    for (size_t pass = 0; pass < trails->count; pass++) {
        int64_t value = trails->values[pass];
        values[pass] = trails->has_fractions ? fraction_as_double(value) : (double)value;
    }
    return (trail_type){values, trails->count, trails->passes_before};
}

/* Threads find their mishaps in any order, and the earliest go settles which is told. */
static void keep_earlier_mishap(trails_type *trails, trail_mishap_type other) {
    trail_mishap_type *own = &trails->earliest_mishap;
    if (other.mishap.node != NULL && (own->mishap.node == NULL || other.go < own->go)) {
        *own = other;
    }
}

static void play_stretch(void *worker, uint64_t first, uint32_t count) {
    trails_type *trails = worker;
    roller_seek(&trails->roller, first);
    for (uint32_t i = 0; i < count && !trails->roller.is_stuck; i++) {
        if (play_go(trails)) {
            add_go(trails);
        }
        keep_earlier_mishap(trails,
                            (trail_mishap_type){trails->mishap, first + i, trails->mishap_pass});
    }
}

static void separate(void *copy) {
    trails_type *trails = copy;
    trails->roller = roller_copy(&trails->roller);
    set_up(trails);
}

static void join(void *original, void *copy) {
    trails_type *owner = original;
    trails_type *trails = copy;
    for (size_t pass = 0; pass < owner->most_values; pass++) {
        add_sum(&owner->sums[pass].going, trails->sums[pass].going);
        add_sum(&owner->sums[pass].ended, trails->sums[pass].ended);
    }
    owner->kept_goes += trails->kept_goes;
    keep_earlier_mishap(owner, trails->earliest_mishap);
    owner->roller.is_stuck = owner->roller.is_stuck || trails->roller.is_stuck;
    tear_down(trails);
}

bool trails_play(trails_type *trails, uint64_t goes, int threads) {
    static const thread_work_type work = {play_stretch, sizeof *trails, separate, join};
    uint64_t end = trails->goes + goes;
    if (trails->sums == NULL) {
        set_up(trails);
    }
    while (trails->goes < end && trails->first_count < TRAILS_MOST_KEPT &&
           !trails->roller.is_stuck) {
        play_stretch(trails, trails->goes++, 1);
        if (trails->kept_goes > trails->first_count) {
            trails->first[trails->first_count++] = copy_trail(trails);
        }
    }
    threads_roll(&work, trails, trails->goes, end - trails->goes, threads);
    trails->goes = end;
    return !trails->roller.is_stuck;
}

uint64_t trails_goes(const trails_type *trails) {
    return trails->goes;
}

trail_mishap_type trails_mishap(const trails_type *trails) {
    return trails->earliest_mishap;
}

uint64_t trails_kept_goes(const trails_type *trails) {
    return trails->kept_goes;
}

const trail_type *trails_first(const trails_type *trails, size_t *count) {
    *count = trails->first_count;
    return trails->first;
}

const trail_type *trails_next(trails_type *trails) {
    if (trails->sums == NULL) {
        set_up(trails);
    }
    if (trails->next_number != trails->goes + 1) {
        roller_type before = roller_copy(&trails->roller);
        roller_seek(&trails->roller, trails->goes);
        play_go(trails);
        keep_earlier_mishap(trails,
                            (trail_mishap_type){trails->mishap, trails->goes, trails->mishap_pass});
        roller_rewind(&trails->roller, &before);
        roller_free(&before);
        free((double *)trails->next.values);
        trails->next = copy_trail(trails);
        trails->next_number = trails->goes + 1;
    }
    return &trails->next;
}

/* GMP is sure to take only 32 bits at a time. */
static void set_big(mpz_t big, wide_sum_type sum) {
    number_set_big(big, sum.high);
    mpz_mul_2exp(big, big, HALF_BITS);
    mpz_add_ui(big, big, (uint32_t)(sum.low >> HALF_BITS));
    mpz_mul_2exp(big, big, HALF_BITS);
    mpz_add_ui(big, big, (uint32_t)sum.low);
}

void trails_average(const trails_type *trails, size_t passes, mixed_number_type *averages) {
    mpz_t above, parts, below;
    mpz_inits(above, parts, below, NULL);
    number_set_big(below, (int64_t)trails->kept_goes);
    mpz_mul_2exp(below, below, PART_BITS);
    value_sum_type ended = {{0}, {0}};
    for (size_t pass = 0; pass <= passes; pass++) {
        add_sum(&ended, trails->sums[pass].ended);
        value_sum_type sum = ended;
        add_sum(&sum, trails->sums[pass].going);
        set_big(above, sum.wholes);
        set_big(parts, sum.parts);
        mpz_mul_2exp(above, above, PART_BITS);
        mpz_add(above, above, parts);
        averages[pass] = mixed_number_of(above, below);
    }
    mpz_clears(above, parts, below, NULL);
}
