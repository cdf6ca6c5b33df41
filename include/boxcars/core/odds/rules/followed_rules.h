/* Rules that are rewritten around a followed name, so that nothing else need know of it. */
#pragma once

#include "boxcars/core/odds/rules/followed_name.h"

/* True if a "given" in or after the loop can throw away a go whose passes have begun. */
bool followed_rules_have_late_given(const expression_type *expression, followed_type followed);

/* Rules in which every result is the name, and the last line is one. Their odds then keep that name
 * whole, and forget whatever only the old results needed. They borrow from the old rules and from
 * `memory`, and are not freed. */
expression_type followed_rules_for_means(const expression_type *expression, followed_type followed,
                                         arena_type *memory);

/* Makes every go end with the loop, and gives a loop with no bound the most passes that are
 * followed. The rules must have no late "given". */
void followed_rules_cut_short(expression_type *expression, followed_type followed);
