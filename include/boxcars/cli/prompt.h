/* Questions asked and answered a line at a time. At the end of input each returns NULL or false. */
#pragma once

#include "boxcars/engine/settings/answers.h"

/* The answer, trimmed. It lasts until the next question. */
PRINTF_LIKE(1, 2) const char *prompt_ask(const char *pattern, ...);

/* Asks until the answer parses, and records it. In place of an answer, ? shows how dice are
 * written, and + sets `asks_more`. */
bool prompt_setting(answers_type *answers, const setting_type *setting, bool *asks_more);

/* True if the answer is the word or its short form, in any letter case. */
bool prompt_is_word(const char *answer, const char *word, const char *short_form);
