/* The values of a try, as a chart lays them out: evenly, from the lowest. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    const char *name;
    const char *const *labels;
    size_t count;
    int64_t first_step; /* how many steps its first value is from 0, so that round ones are known */
} try_axis_type;

/* The label that has most characters, and how many it has. */
const char *try_axis_widest(const try_axis_type *axis);
int try_axis_width(const try_axis_type *axis);

/* True for every so many values, which are round ones if any are. */
bool try_axis_is_round(const try_axis_type *axis, size_t place, int64_t every);
