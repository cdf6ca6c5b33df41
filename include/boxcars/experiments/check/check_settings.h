/* The settings of Check, ended by NULL. */
#ifndef BOXCARS_EXPERIMENTS_CHECK_CHECK_SETTINGS_H
#define BOXCARS_EXPERIMENTS_CHECK_CHECK_SETTINGS_H

#include "boxcars/engine/setting.h"

extern const setting_type *const check_settings[];

#endif
