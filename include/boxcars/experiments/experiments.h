/* The list of experiments. */
#pragma once

#include "boxcars/engine/runs/experiment.h"

enum { EXPERIMENTS_MOST = 9 }; /* the digits that the lessons leave free */

/* In the order of their keys, ended by NULL. */
extern const experiment_type *const experiments[];

/* The view that some experiment has for this key, or NULL. */
const view_type *experiments_view_with_key(int key);

/* For --help, and for messages that need an example: one command, and a few, each on a line. */
extern const char experiments_example[];
extern const char experiments_examples[];
