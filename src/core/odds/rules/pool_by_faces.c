/* Goes up through the faces, and gives each every number of the members that are left. A row is how
 * many have been placed, and the notes of each query. */
#include "boxcars/core/odds/rules/pool_cases.h"
#include "boxcars/support/memory.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    calculation_type *calculation;
    const rolled_pool_type *pool;
    request_type request;
    size_t width;
    int64_t *row;
    mpz_t ways;
} placing_type;

/* Puts a row into `placing->row`, with this many more members on a face. */
static void place(placing_type *placing, const int64_t *before, int64_t face, int64_t times) {
    const term_type *term = &placing->pool->term;
    int64_t *notes = memcpy(placing->row, before, placing->width * sizeof *before);
    int64_t first = CLAMPED(before[0] - term->drop_lowest, 0, term_kept(term));
    int64_t end = CLAMPED(before[0] + times - term->drop_lowest, 0, term_kept(term));
    arrival_type arrival = {face, end - first, first, term_kept(term), ARRIVING_UPWARDS};
    *notes++ += times;
    for (size_t i = 0; i < placing->request.count; i++) {
        query_take(&placing->request.queries[i], notes, &arrival, &placing->calculation->store);
        notes += query_width(&placing->request.queries[i]);
    }
}

void pool_cases_all_ways(mpz_t ways, const mpz_t weight, int64_t count, bool is_drawn) {
    if (is_drawn) {
        mpz_bin_ui(ways, weight, (unsigned long)count);
    } else {
        mpz_pow_ui(ways, weight, (unsigned long)count);
    }
}

void pool_cases_place_one_more(mpz_t ways, const mpz_t weight, bool is_drawn, int64_t left,
                               int64_t times, meter_type *meter) {
    if (is_drawn) {
        mpz_mul_ui(ways, ways, mpz_get_ui(weight) - (unsigned long)(times - 1));
    } else {
        mpz_mul(ways, ways, weight);
        mpz_mul_si(ways, ways, (long)(left - times + 1));
    }
    mpz_divexact_ui(ways, ways, (unsigned long)times);
    cost_spend_on_product(meter, ways, weight);
    meter_spend(meter, 87.5e-9 + 7.5e-9 * (double)meter_words(ways));
}

/* The rows in which one more face shows at least once. The last face must take all that are left.
 */
static cases_type occupy(placing_type *placing, const cases_type *rows, int64_t face,
                         mpz_srcptr weight, bool is_last) {
    meter_type *meter = &placing->calculation->meter;
    cases_type next = cases_make(placing->width, meter);
    portion_type whole = meter->portion;
    for (size_t row = 0; meter_step(meter, whole, row, cases_count(rows)); row++) {
        int64_t left = placing->pool->term.count - *cases_row(rows, row);
        int64_t most = placing->pool->is_drawn ? SMALLER(left, mpz_get_si(weight)) : left;
        mpz_set(placing->ways, rows->ways[row]);
        for (int64_t times = 1; times <= most; times++) {
            pool_cases_place_one_more(placing->ways, weight, placing->pool->is_drawn, left, times,
                                      meter);
            if (!is_last || times == left) {
                place(placing, cases_row(rows, row), face, times);
                cases_add(&next, placing->row, placing->ways, NULL);
            }
        }
    }
    return next;
}

/* The work that is left once some faces show. Each has taken a member, and the work for the next
 * grows as the square of the members that remain, so all the rest grows as their cube. */
static double work_left(const placing_type *placing, size_t showing) {
    double members = (double)placing->pool->term.count - (double)showing;
    return members * members * members;
}

/* Of some faces that nothing tells apart, only those that show need placing; which ones they are is
 * a binomial coefficient. So 23 birthdays take 23 steps and not 365. */
static void place_faces(placing_type *placing, cases_type *rows, int64_t face, mpz_srcptr weight,
                        size_t faces, bool is_last) {
    meter_type *meter = &placing->calculation->meter;
    size_t most = SMALLER(faces, (size_t)placing->pool->term.count);
    cases_type next = cases_make(placing->width, meter);
    for (size_t row = 0; row < cases_count(rows); row++) {
        place(placing, cases_row(rows, row), face, 0);
        cases_add(&next, placing->row, rows->ways[row], NULL);
    }
    mpz_t choices;
    mpz_init(choices);
    portion_type whole = meter->portion;
    double first_work = work_left(placing, 0);
    double all_work = first_work - work_left(placing, most);
    for (size_t done = 0; done < most && meter_is_going(meter); done++) {
        meter_narrow(meter, whole, (first_work - work_left(placing, done)) / all_work,
                     (first_work - work_left(placing, done + 1)) / all_work);
        cases_replace(rows, occupy(placing, rows, face, weight, is_last && done + 1 == faces));
        mpz_bin_uiui(choices, faces, done + 1);
        for (size_t row = 0; row < cases_count(rows) && meter_is_going(meter); row++) {
            cases_add(&next, cases_row(rows, row), rows->ways[row], choices);
        }
    }
    meter_narrow(meter, whole, 1, 1);
    mpz_clear(choices);
    cases_replace(rows, next);
}

/* How many faces from this one on no query tells apart. If all the queries are counts, those faces
 * become one, with their weights added up. */
static size_t join_faces(const placing_type *placing, weights_type *faces, size_t first,
                         bool *are_one) {
    size_t end = first + 1;
    *are_one = true;
    for (size_t i = 0; i < placing->request.count; i++) {
        *are_one = *are_one && placing->request.queries[i].kind == MEASURE_COUNT;
    }
    for (bool is_blind = true; end < faces->length; end++) {
        for (size_t i = 0; i < placing->request.count; i++) {
            is_blind =
                is_blind && query_treats_alike(&placing->request.queries[i], faces->totals[first],
                                               faces->totals[end], &placing->calculation->store);
        }
        if (!is_blind || (!*are_one && mpz_cmp(faces->ways[first], faces->ways[end]) != 0)) {
            break;
        }
        if (*are_one) {
            mpz_add(faces->ways[first], faces->ways[first], faces->ways[end]);
        }
    }
    return end - first;
}

static cases_type finish(placing_type *placing, const cases_type *rows) {
    const rolled_pool_type *pool = placing->pool;
    cases_type cases = cases_make(placing->request.count, rows->meter);
    pool_cases_all_ways(cases.all, pool->members[0]->all, pool->term.count, pool->is_drawn);
    for (size_t row = 0; row < cases_count(rows) && meter_is_going(rows->meter); row++) {
        const int64_t *notes = cases_row(rows, row);
        if (*notes++ < pool->term.count) {
            continue;
        }
        for (size_t i = 0; i < placing->request.count; i++) {
            placing->row[i] =
                query_finish(&placing->request.queries[i], notes, &placing->calculation->store);
            notes += query_width(&placing->request.queries[i]);
        }
        cases_add(&cases, placing->row, rows->ways[row], NULL);
    }
    return cases;
}

cases_type pool_cases_by_faces(calculation_type *calculation, const rolled_pool_type *pool,
                               request_type request) {
    meter_type *meter = &calculation->meter;
    placing_type placing = {
        calculation, pool, request, 1,
        .row = memory_allocate(1 + QUERY_MOST_NOTES * request.count, sizeof(int64_t))};
    mpz_init(placing.ways);
    for (size_t i = 0; i < request.count; i++) {
        query_start(&request.queries[i], placing.row + placing.width);
        placing.width += query_width(&request.queries[i]);
    }
    weights_type faces = cases_to_weights(pool->members[0]);
    cases_type rows = cases_certain(placing.row, placing.width, meter);
    portion_type whole = meter->portion;
    for (size_t first = 0; first < faces.length && meter_is_going(meter);) {
        bool are_one = false;
        size_t end = first + join_faces(&placing, &faces, first, &are_one);
        meter_narrow(meter, whole, (double)first / (double)faces.length,
                     (double)end / (double)faces.length);
        place_faces(&placing, &rows, faces.totals[first], faces.ways[first],
                    are_one ? 1 : end - first, end == faces.length);
        first = end;
    }
    cases_replace(&rows, finish(&placing, &rows));
    weights_free(&faces);
    mpz_clear(placing.ways);
    free(placing.row);
    return rows;
}
