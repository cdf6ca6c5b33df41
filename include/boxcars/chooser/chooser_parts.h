/* The parts of the chooser's spinners and bags, and the faces that a question can name. */
#pragma once

#include "boxcars/chooser/chooser.h"
#include "boxcars/core/notation/cards.h"

/* Each of these three takes a list of CHOOSER_MOST_PARTS. */
bool chooser_parts_has(const part_type *parts, int part);
int chooser_parts_total(const part_type *parts);

/* The next part that is there, going round in steps of 1 or -1; or `part`, if no other is. */
int chooser_parts_next(const part_type *parts, int part, int step);

/* The word for a face of anything but dice. It is empty if there is no such face, or if an earlier
 * one has the same word. With two spinners, the faces are those of the second. */
phrase_type chooser_parts_face(const choices_type *choices, int face);
bool chooser_parts_has_face(const choices_type *choices, int face);

/* Sets `face` to the one with this word, if there is one. */
void chooser_parts_find_face(const choices_type *choices, const char *word, int *face);

/* The next face that has a word, going round in steps of 1 or -1; or `face`, if no other has. */
int chooser_parts_next_face(const choices_type *choices, int face, int step);

/* Whether a face of the cards is a suit, a rank or a colour. */
aspect_kind chooser_parts_aspect(int face);

/* A name for the rules to use, changed if some part has been given it. */
phrase_type chooser_parts_free_name(const choices_type *choices, const char *name);
