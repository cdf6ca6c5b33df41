/* Dice that would fit a file of words. */
#pragma once

#include "boxcars/roll_files/reading/sheet.h"

/* Adds " Its words would fit --dice coin." or the like. False if the sample has no such words, or
 * they call for the dice that were given, which may be NULL. */
bool word_advice_add(const sheet_type *sheet, const expression_type *given, text_type *text);
