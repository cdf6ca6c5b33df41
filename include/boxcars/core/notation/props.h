/* What rules may ask to be shown with in place of dice, in a comment such as "# Show: dates". */
#pragma once

typedef enum { PROPS_DICE, PROPS_DATES, PROPS_DOORS } props_kind;

/* What the words of a comment ask for. An ordinary comment gives PROPS_DICE. */
props_kind props_asked_by(const char *comment);
