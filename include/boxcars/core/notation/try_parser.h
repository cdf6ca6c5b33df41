/* Reads a line such as: try people = 23 from 2 to 80 */
#pragma once

#include "boxcars/core/notation/building.h"

/* Takes the word "try", if such a line starts here. The word is not reserved. */
bool try_parser_take_word(parser_type *parser);

/* Reads what follows the name, and adds the try. */
bool try_parser_read(parser_type *parser, const char *name);

/* Refuses a line that would give a try's name to something else. */
bool try_parser_check_free(parser_type *parser);

/* Gives rules that were refused a better message, if they have run a try and a die together. */
void try_parser_explain(const expression_type *expression, problem_type *problem);
