/* Scales with round numbers on them. */
#pragma once

#include "boxcars/drawing/figures/figure.h"

/* The smallest of 1, 2, 5, 10, 20 and so on, times any power of ten, that is at least `least`. */
double axis_round_step(double least);

/* The nearest such number that is no closer to 0, on either side of it. */
double axis_round_away(double value);

/* A tick every `step` of the values, `spacing` apart on the page. */
typedef struct {
    double step;
    int spacing;
} scale_type;

/* The scale that fills `length` best, for text `line` high. The spacing is whole, so that on a grid
 * of cells each tick stands exactly at its value. A higher axis never gets a larger scale. */
scale_type axis_scale(const axis_type *axis, int length, int line);

/* The label of a tick, such as "15%", "6/36", "250" or "+2k". */
phrase_type axis_label(const axis_type *axis, double value);

/* The characters that the labels of shares need, for ticks no closer than `finest`. */
int axis_share_width(units_type units, double finest);
