/* A setting is data: a label, a default, a range and one parser. The form, the options, the prompts
 * and --help are all made from it, so a bad value gets the same message everywhere. */
#ifndef BOXCARS_ENGINE_SETTING_H
#define BOXCARS_ENGINE_SETTING_H

#include "boxcars/engine/plan.h"

typedef enum { SOURCE_DEFAULT, SOURCE_TYPED, SOURCE_OPTION, SOURCE_OPERAND } source_kind;

enum {
    SETTING_FIELD = 1,     /* in the form and the prompts */
    SETTING_OPTION = 2,    /* --name VALUE */
    SETTING_SWITCH = 4,    /* --name alone means "yes" */
    SETTING_OPERAND = 8,   /* a bare word on the command line */
    SETTING_MANY = 16,     /* may be given again and again */
    SETTING_REQUIRED = 32, /* at a prompt, an empty answer does not stand for the default */
    SETTING_LIST = 64,     /* the form shows every choice at once */
    SETTING_DICE = 128,    /* the form reads it back in words */
    SETTING_USUAL = SETTING_FIELD | SETTING_OPTION,
};

typedef struct setting_type setting_type;
typedef struct answers_type answers_type;

struct setting_type {
    const char *name;
    int flags;
    const char *placeholder; /* for the value, in --help */
    const char *operand;     /* likewise, if it can be a bare word */
    const char *label;
    const char *hint; /* what is allowed; if NULL, the range */
    const char *initial;
    phrase_type (*propose)(void); /* a better first value for a form or prompt */
    bool (*parse)(const setting_type *setting, const char *text, source_kind source,
                  plan_type *plan, problem_type *problem);
    size_t place; /* offsetof the plan's member, or which of its dice */
    uint64_t lowest;
    uint64_t highest;
    const char *what;                /* finishes "Enter ... from 1 to 6" */
    const char *bare_dice;           /* what goes before a bare number of sides, such as "2d" */
    const char *const *choices;      /* ended by NULL */
    const char *const *choice_hints; /* one for each */
    bool (*applies)(const answers_type *answers); /* NULL means always */
    const setting_type *switches; /* giving this option moves that setting to its last choice */
};

/* The parsers that most settings use. */
bool setting_parse_count(const setting_type *setting, const char *text, source_kind source,
                         plan_type *plan, problem_type *problem);
bool setting_parse_choice(const setting_type *setting, const char *text, source_kind source,
                          plan_type *plan, problem_type *problem);
bool setting_parse_until(const setting_type *setting, const char *text, source_kind source,
                         plan_type *plan, problem_type *problem);

/* Notation; or a number of sides, unless it came as a bare word. An empty answer is allowed if the
 * default is empty. */
bool setting_parse_dice(const setting_type *setting, const char *text, source_kind source,
                        plan_type *plan, problem_type *problem);

/* Finds a word in a NULL-ended list, or fails naming the list. */
bool setting_choose(const char *what, const char *text, const char *const *choices, int *chosen,
                    problem_type *problem);

/* What is allowed, in a few words. For a choice, what the current one means. */
phrase_type setting_hint(const setting_type *setting, const char *text);

/* Those that several experiments share. */
extern const setting_type setting_sides;
extern const setting_type setting_dice;
extern const setting_type setting_long_rolls;
extern const setting_type setting_depth;
extern const setting_type setting_seed;
extern const setting_type setting_generator;

/* The members that every whole-number setting shares: --member N, kept in the plan's `member`. */
#define SETTING_COUNT(member, least, most, noun)                                                   \
    .name = #member, .placeholder = "N", .place = offsetof(plan_type, member), .lowest = (least),  \
    .highest = (most), .what = (noun)

#endif
