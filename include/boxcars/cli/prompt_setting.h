/* Asks for a setting, a line at a time. */
#pragma once

#include "boxcars/engine/settings/answers.h"

/* Asks until the answer parses, and records it. In place of an answer, ? shows how dice are
 * written or lists files, and + sets `asks_more`. False at the end of input. */
bool prompt_setting(answers_type *answers, const setting_type *setting, bool *asks_more);

/* True if the answer is the + that sets `asks_more`. */
bool prompt_setting_takes_plus(const char *text, bool *asks_more);
