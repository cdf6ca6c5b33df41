/* How many processors this process may use. */
#ifndef BOXCARS_SUPPORT_PROCESSORS_H
#define BOXCARS_SUPPORT_PROCESSORS_H

int processors_available(void);

#endif
