/* What the computer can tell us. None of it decides a roll once there is a seed. */
#pragma once

#include <stdint.h>

/* Since some fixed moment; never runs backwards. */
double system_seconds(void);
uint64_t system_entropy(void);

/* How many this process may use. */
int system_processors(void);
