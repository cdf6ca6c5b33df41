/* Names the answers to two questions. Tables and diagrams show the names as their headings. */
#pragma once

#include "boxcars/chooser/chooser.h"

/* Such as "double", "odd_total" or "at_least_2_hearts". The two are never the same. */
phrase_type chooser_headings_name(const choices_type *choices, int which);
