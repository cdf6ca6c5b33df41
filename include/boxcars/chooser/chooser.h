/* A question put together from choices, and the rules that ask it. */
#pragma once

#include "boxcars/engine/runs/experiment.h"

enum {
    CHOOSER_MOST_NUMBER = 1000000,
    CHOOSER_MOST_THINGS = 100,
    CHOOSER_MOST_PARTS = 8,
    CHOOSER_MOST_AMOUNT = 999
};

typedef enum {
    LOOK_RESULT, /* for words: which came up */
    LOOK_TOTAL,
    LOOK_DIFFERENCE,
    LOOK_PRODUCT,
    LOOK_HIGHEST,
    LOOK_LOWEST,
    LOOK_AVERAGE,
    LOOK_DOUBLES,
    LOOK_HOW_MANY,
    LOOK_AT_LEAST_ONE,
    LOOK_KINDS
} look_kind;

/* What is asked of a number. */
typedef enum {
    ASK_EACH,
    ASK_ODD,
    ASK_EVEN,
    ASK_EXACTLY,
    ASK_AT_LEAST,
    ASK_AT_MOST,
    ASK_KINDS
} ask_kind;

/* A sector of a spinner, or the counters of one colour. */
typedef struct {
    phrase_type name;
    int amount; /* with 0, or no name, it is left out */
} part_type;

/* The numbers among the choices. The amount of each part has a slot of its own. */
typedef enum {
    SLOT_COUNT,
    SLOT_SIDES,
    SLOT_FIRST_PART,
    SLOT_FACE = SLOT_FIRST_PART + CHOOSER_MOST_PARTS,
    SLOT_NUMBER,
    SLOT_KINDS
} slot_kind;

/* One kind of thing, and what is wanted of it. */
typedef struct {
    thing_kind thing;
    int count;
    int sides;                           /* of a die */
    part_type parts[CHOOSER_MOST_PARTS]; /* of a spinner or a bag */
    bool puts_back;
    look_kind look;
    int face; /* that is counted: a die's number, or the place of a part */
    ask_kind ask;
    int number;
    bool is_try[SLOT_KINDS];
} choices_type;

/* The choices that this kind of thing starts with. */
choices_type chooser_usual(thing_kind thing);

bool chooser_has_part(const choices_type *choices, int part);
int chooser_total_amount(const choices_type *choices);

/* False for the like of the product of coins, or the difference of one die. */
bool chooser_can_look(const choices_type *choices, look_kind look);

/* Which of the last three choices count. */
bool chooser_needs_face(const choices_type *choices);
bool chooser_can_ask(const choices_type *choices, ask_kind ask);
bool chooser_needs_number(const choices_type *choices);

/* False for a number that the rules do not mention, and that so cannot be a try. */
bool chooser_has_slot(const choices_type *choices, slot_kind slot);

/* The least and the most that the look can give. */
range_type chooser_range(const choices_type *choices);

/* Moves any choice that the others have ruled out to one that they allow. */
void chooser_settle(choices_type *choices);

/* Moves the number that is asked about to the middle of what can come up, if it lies outside. */
void chooser_bring_number_in(choices_type *choices);

/* Refuses a spinner or bag that is empty, has a name twice, or would run out. */
bool chooser_check(const choices_type *choices, problem_type *problem);

/* The odds of some dice, with nothing rolled: a run of this is a preview. */
extern const experiment_type chooser_preview;
