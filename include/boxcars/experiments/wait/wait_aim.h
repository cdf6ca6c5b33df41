/* What ends a wait: "7, 11", "heads then heads", "every", or "end" for the end of a loop. */
#pragma once

#include "boxcars/core/odds/distribution.h"
#include "boxcars/engine/settings/setting.h"

typedef enum { AIM_RESULTS, AIM_EVERY, AIM_END } aim_kind;

typedef struct {
    aim_kind kind;
    int places;        /* how many results must come in a row */
    uint32_t *fits;    /* for each row: bit i says that it will do for place i */
    const char *text;  /* for a command */
    const char *words; /* for people: "7 or 11" */
} aim_type;

/* The setting for --until. It fills a `const char *`, and checks all it can without the odds. */
extern const setting_type wait_aim_setting;

aim_kind wait_aim_kind(const char *text, const expression_type *expression);

/* Refuses a result that the dice cannot give. `dice` is their name. */
bool wait_aim_read(aim_type *aim, const char *text, const expression_type *expression,
                   const distribution_type *distribution, const char *dice, arena_type *memory,
                   problem_type *problem);

/* True if one roll is enough, so that each has the same chance of ending the wait. */
bool wait_aim_is_single(const aim_type *aim);
