/* What stands in for a chart that would give hidden odds away. */
#pragma once

#include "boxcars/charts/charts.h"

chart_type hidden_chart(const char *title);

/* Takes the place of a chart of a secret, until something has come up. */
chart_type hidden_chart_of_nothing(void);
