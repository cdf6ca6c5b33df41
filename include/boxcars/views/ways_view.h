/* The ways view: two things, face against face. */
#pragma once

#include "boxcars/engine/runs/counted_rolls.h"
#include "boxcars/report/report.h"

extern const view_type view_ways;

/* Turns a histogram, which has a selection, into the grid. */
void ways_view_chart(report_type *report, chart_type *chart, const counted_rolls_type *counted);

/* Gives one side of a grid the faces of a die, each as often as it is on the die. */
void ways_view_faces(report_type *report, ways_type *ways, int side, const term_type *term);
