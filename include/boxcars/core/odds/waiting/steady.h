/* A wait that has the same chance of ending on every roll: the geometric distribution. */
#pragma once

#include "boxcars/core/odds/waiting/waiting.h"

void steady_start(waiting_type *waiting, const mpz_t ways, const mpz_t all,
                  chance_type kept_chance);
