/* One thing that the rules want to know of a pool, worked out as its members arrive. What it has
 * seen so far takes a few numbers, so pools that seem alike so far share one row of a table, and
 * alike(23d365) never lists a pool. */
#pragma once

#include "boxcars/core/notation/expression.h"
#include "boxcars/core/odds/member_lists.h"
#include "boxcars/core/odds/meter.h"

/* In place of a value: one that is no longer needed, was never set, or does not exist. */
#define MISSING INT64_MIN

typedef struct {
    measure_kind kind; /* never MEASURE_HAS or MEASURE_AMONG, which are counts that stop at 1 */
    const operation_type *relation;
    int64_t argument;
    int64_t cap;        /* if not 0, a higher value would make no difference, and is held to this */
    bool has_set;       /* the argument is a set: see known_pools.h */
    bool has_fractions; /* the members are packed fractions */
    aspect_kind aspect; /* what is looked at in each member, if they are cards */
} query_type;

/* All that is wanted of a pool. */
typedef struct {
    const query_type *queries;
    size_t count;
} request_type;

extern const request_type request_total;
bool request_is_total(request_type request);

/* Upwards and downwards, equal members arrive together. */
typedef enum { ARRIVING_AS_ROLLED, ARRIVING_UPWARDS, ARRIVING_DOWNWARDS } arrival_order_kind;

/* Some equal members. */
typedef struct {
    int64_t value;
    int64_t times;    /* may be 0 */
    int64_t position; /* how many came before */
    int64_t size;     /* of the whole pool, if members arrive upwards */
    arrival_order_kind order;
} arrival_type;

/* Where whole pools are kept, for the queries that need them. */
typedef struct {
    tuple_set_type lists;
    members_type ends; /* room to unpack a set */
    meter_type *meter;
} pool_store_type;

int64_t pool_store_pack(pool_store_type *store, const members_type *members);

enum { QUERY_MOST_NOTES = 4 };

/* How many numbers a query notes down. */
size_t query_width(const query_type *query);

bool query_needs_order(const query_type *query);
bool query_needs_ascending(const query_type *query);

/* False if the query must have the whole pool before it starts, when members arrive downwards. */
bool query_can_descend(const query_type *query);

/* True if no member that is still to come, on the way down, can change the answer. */
bool query_is_settled_downwards(const query_type *query, const int64_t *notes);

bool query_matches(const query_type *query, int64_t value, pool_store_type *store);

/* True if it makes no difference to a query which of two faces a member shows. */
bool query_treats_alike(const query_type *query, int64_t face, int64_t other,
                        pool_store_type *store);

/* For a total or a count: the answer for two pools together, from the answer for each. */
int64_t query_add(const query_type *query, int64_t one, int64_t other);

void query_start(const query_type *query, int64_t *notes);
void query_take(const query_type *query, int64_t *notes, const arrival_type *arrival,
                pool_store_type *store);

/* MISSING if there is no such member, or the value is too large. */
int64_t query_finish(const query_type *query, const int64_t *notes, pool_store_type *store);

/* Starts, takes and finishes a query, for a whole pool whose members are in the order rolled. */
int64_t query_answer(const query_type *query, const members_type *members, pool_store_type *store);

/* Drops the lowest and highest members. Of equal ones, the earlier is the lower. */
void query_drop_members(members_type *members, size_t lowest, size_t highest, meter_type *meter);
