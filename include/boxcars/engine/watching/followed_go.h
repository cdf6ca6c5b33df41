/* What is seen of a go that is followed step by step. */
#pragma once

#include "boxcars/engine/runs/counted_rolls.h"
#include "boxcars/report/report.h"

/* If the reader is following, this shows the dice of their step. With `may_replace_chart`, rules of
 * several lines also take the place of the screen's chart. */
void followed_go_supply(report_type *report, const counted_rolls_type *counted,
                        bool may_replace_chart);
