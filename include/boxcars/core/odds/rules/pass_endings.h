/* What an explored chain of passes tells of how its goes end. */
#pragma once

#include "boxcars/core/odds/rules/pass_chain.h"

/* The most passes that a go can make. SIZE_MAX if there is no most, or it lies deeper than the
 * chain has been explored. */
size_t pass_endings_longest(const pass_chain_type *chain);

/* True if every state has been explored, and has a way to an end. */
bool pass_endings_are_certain(const pass_chain_type *chain);

/* For each state, the chance that a go which is there is kept in the end. Every state must have
 * been explored. The caller frees them with markov_free_fractions. */
mpq_t *pass_endings_kept_chances(const pass_chain_type *chain);
