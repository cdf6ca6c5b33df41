/* Time for pacing and progress. It never decides a roll. */
#ifndef BOXCARS_SUPPORT_CLOCK_H
#define BOXCARS_SUPPORT_CLOCK_H

/* Seconds since some fixed moment; never runs backwards. */
double clock_seconds(void);

#endif
