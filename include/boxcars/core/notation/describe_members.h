/* Clauses about the members of a pool, each of which can follow "Will". */
#pragma once

#include "boxcars/core/notation/describe_amount.h"

/* "a coin show heads", "the spinner land on red or blue". */
const char *describe_members_showing(wording_type *wording, member_kind kind, const char *members,
                                     const char *faces);

/* "two coins show the same side", "all three 6-sided dice show different numbers". */
const char *describe_members_alike(wording_type *wording, named_pool_type pool, bool are_alike);

/* "at least 7 of 10 coins show heads". */
const char *describe_members_matching(wording_type *wording, matching_type matching,
                                      relation_kind relation, int64_t number);

/* "at least one of two coins shows heads". This one follows "If". */
const char *describe_members_stated(wording_type *wording, matching_type matching);

/* Words the comparison of a count, or of some other measure of a pool, with a number. It gives NULL
 * if that is better said of the amount, as it is for 7 heads out of 2 coins. */
const char *describe_members(wording_type *wording, const node_type *node, relation_kind relation,
                             int64_t number);
