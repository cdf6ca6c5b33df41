/* The settings that several experiments use. */
#pragma once

#include "boxcars/core/notation/expression.h"
#include "boxcars/engine/settings/try_settings.h"

extern const setting_type setting_sides;
extern const setting_type setting_dice;
extern const setting_type setting_long_rolls;
extern const setting_type setting_depth;
extern const setting_type setting_seed;
extern const setting_type setting_generator;

typedef struct {
    const char *notation;
    const char *meaning;
} dice_example_type;

/* What can be typed in place of a number of sides. Ended by {0}. */
extern const dice_example_type shared_settings_examples[];

/* The settings that may be given with any command or none, at their defaults. */
answers_type shared_settings_general(void);

/* Parses a dice setting's answer, with any tries as they are set. False, with nothing to free,
 * unless it is good dice. */
bool shared_settings_read_dice(const answers_type *answers, const setting_type *setting,
                               expression_type *expression);

/* Parses the dice of setting_dice, or the pair of setting_sides. False, with nothing to free,
 * unless one of those is on the list and has a good answer. */
bool shared_settings_chosen_dice(const answers_type *answers, expression_type *expression);

/* A dice setting's answer in words; NULL unless it is good dice. The caller frees it. */
char *shared_settings_describe(const answers_type *answers, const setting_type *setting);
