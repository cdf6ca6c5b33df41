/* The rules that come with the program: the files in rules/, each called by its name. */
#pragma once

#include "boxcars/support/text.h"

typedef struct {
    const char *name;
    const char *text; /* its first two lines are comments: its title, and a sentence about it */
} built_in_rules_type;

/* The Makefile writes this list, and ends it with an entry that has no name. */
extern const built_in_rules_type built_in_rules[];

/* The rules of this name, or NULL if there are none. */
const built_in_rules_type *built_in_rules_find(const char *name);

int built_in_rules_count(void);

phrase_type built_in_rules_title(const built_in_rules_type *rules);
phrase_type built_in_rules_sentence(const built_in_rules_type *rules);

/* Rules that have no result ask only how long they take, and so are for Wait. */
bool built_in_rules_have_result(const built_in_rules_type *rules);
