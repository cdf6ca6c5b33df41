#include "boxcars/core/odds/weights.h"

#include "boxcars/core/odds/meter.h"
#include "boxcars/support/memory.h"

#include <math.h>
#include <stdlib.h>

/* A total and the head of its weight, as a 64-bit computer holds them. */
enum { ROW_BYTES = 24 };

static void reserve(weights_type *weights, size_t needed) {
    size_t before = weights->capacity;
    if (needed > before) {
        weights->ways = memory_grow(weights->ways, &weights->capacity, needed, sizeof(mpz_t));
        weights->totals = memory_resize(weights->totals, weights->capacity, sizeof(int64_t));
        meter_count_resize(before * ROW_BYTES, weights->capacity * ROW_BYTES);
        for (size_t i = before; i < weights->capacity; i++) {
            mpz_init(weights->ways[i]);
        }
    }
}

/* Leaves whatever was in the target row behind, as a spare. */
static void move_row(weights_type *weights, size_t from, size_t to) {
    if (from != to) {
        weights->totals[to] = weights->totals[from];
        mpz_swap(weights->ways[to], weights->ways[from]);
    }
}

static void clear_row(weights_type *weights, size_t row, int64_t total) {
    weights->totals[row] = total;
    if (mpz_sgn(weights->ways[row]) != 0) { /* setting a new number would allocate for it */
        mpz_set_ui(weights->ways[row], 0);
    }
}

void weights_free(weights_type *weights) {
    for (size_t i = 0; i < weights->capacity; i++) {
        mpz_clear(weights->ways[i]);
    }
    meter_count_resize(weights->capacity * ROW_BYTES, 0);
    free(weights->ways);
    free(weights->totals);
    *weights = (weights_type){0};
}

void weights_swap(weights_type *weights, weights_type *other) {
    weights_type held = *weights;
    *weights = *other;
    *other = held;
}

void weights_lay_out(weights_type *weights, int64_t lowest, uint64_t stride, size_t length) {
    reserve(weights, length);
    weights->length = length;
    for (size_t i = 0; i < length; i++) {
        clear_row(weights, i, totals_step(lowest, i * stride));
    }
}

size_t weights_compact(weights_type *weights) {
    size_t kept = 0;
    for (size_t i = 0; i < weights->length; i++) {
        if (mpz_sgn(weights->ways[i]) != 0) {
            move_row(weights, i, kept++);
        }
    }
    weights->length = kept;
    return kept;
}

void weights_add(weights_type *weights, int64_t total, const mpz_t ways) {
    if (mpz_sgn(ways) == 0) {
        return;
    }
    size_t row = totals_search(weights->totals, weights->length, total);
    if (row == weights->length || weights->totals[row] != total) {
        reserve(weights, weights->length + 1);
        for (size_t i = weights->length++; i > row; i--) {
            move_row(weights, i - 1, i);
        }
        clear_row(weights, row, total);
    }
    mpz_add(weights->ways[row], weights->ways[row], ways);
}

static size_t merged_length(const weights_type *weights, const weights_type *from, int64_t shift) {
    size_t length = weights->length;
    size_t row = 0;
    for (size_t i = 0; i < from->length; i++) {
        int64_t total = from->totals[i] + shift;
        while (row < weights->length && weights->totals[row] < total) {
            row++;
        }
        if (row == weights->length || weights->totals[row] != total) {
            length++;
        }
    }
    return length;
}

void weights_merge(weights_type *weights, const weights_type *from, int64_t shift,
                   const mpz_t factor) {
    if (mpz_sgn(factor) == 0) {
        return;
    }
    size_t unread = weights->length;
    size_t target = merged_length(weights, from, shift);
    reserve(weights, target);
    weights->length = target;
    /* From the top down, so that no row is overwritten before it has moved. */
    for (size_t i = from->length; i-- > 0;) {
        int64_t total = from->totals[i] + shift;
        while (unread > 0 && weights->totals[unread - 1] > total) {
            move_row(weights, --unread, --target);
        }
        if (unread > 0 && weights->totals[unread - 1] == total) {
            move_row(weights, --unread, --target);
        } else {
            clear_row(weights, --target, total);
        }
        mpz_addmul(weights->ways[target], from->ways[i], factor);
    }
}

typedef struct {
    int64_t total;
    mpz_t ways;
} loose_row_type;

void weights_sort(weights_type *weights) {
    loose_row_type *rows = memory_allocate(weights->length, sizeof *rows);
    for (size_t i = 0; i < weights->length; i++) {
        rows[i].total = weights->totals[i];
        *rows[i].ways = *weights->ways[i];
    }
    qsort(rows, weights->length, sizeof *rows, totals_compare);
    for (size_t i = 0; i < weights->length; i++) {
        weights->totals[i] = rows[i].total;
        *weights->ways[i] = *rows[i].ways;
    }
    free(rows);
}

void weights_negate(weights_type *weights) {
    for (size_t low = 0, high = weights->length; low < high--; low++) {
        int64_t total = weights->totals[low];
        weights->totals[low] = -weights->totals[high];
        weights->totals[high] = -total;
        mpz_swap(weights->ways[low], weights->ways[high]);
    }
}

void weights_sum(const weights_type *weights, mpz_t sum) {
    mpz_set_ui(sum, 0);
    for (size_t i = 0; i < weights->length; i++) {
        mpz_add(sum, sum, weights->ways[i]);
    }
}

double weights_sum_bits(const weights_type *weights) {
    mpz_t sum;
    mpz_init(sum);
    weights_sum(weights, sum);
    long exponent = 0;
    double fraction = mpz_get_d_2exp(&exponent, sum);
    mpz_clear(sum);
    return log2(fraction) + (double)exponent;
}

size_t weights_bytes(const weights_type *weights) {
    size_t bytes = weights->capacity * ROW_BYTES;
    for (size_t i = 0; i < weights->capacity; i++) {
        /* GMP has no call for this. A number that has shrunk keeps all its limbs. */
        size_t words = meter_words_in((size_t)weights->ways[i]->_mp_alloc);
        if (words > 0) {
            bytes += words * METER_BYTES_IN_A_WORD + METER_BYTES_AROUND_A_BLOCK;
        }
    }
    return bytes;
}
