/* Asks for the tries that some rules declare, a line at a time. */
#pragma once

#include "boxcars/engine/settings/answers.h"

/* Records a value for each, or for the answer "all", that it is to be varied. In place of an
 * answer,
 * + sets `asks_more`. False at the end of input. */
bool prompt_tries(answers_type *answers, bool *asks_more);
