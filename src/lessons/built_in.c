/* The lessons themselves. Each notice must be true whatever the seed. */
#include "boxcars/lessons/lesson.h"

#define DIE_A "d{2,2,4,4,9,9}"
#define DIE_B "d{1,1,6,6,8,8}"
#define DIE_C "d{3,3,5,5,7,7}"

static const step_type WHY_7[] = {
    {.question =
         "We will roll two dice 36 times. Which total will come up most? Write down your guess.",
     .experiment = "roll",
     .answers = {{"rolls", "36"}},
     .hides_odds = true,
     .notice = "7 came up {count} of {rolls} times. With so few rolls the bars are bumpy, and "
               "another total often wins."},
    {.question = "Now 36,000 rolls. Will the bumps stay? Sketch the shape that you expect.",
     .experiment = "odds",
     .hides_odds = true,
     .notice =
         "A triangle, with 7 on top: {count} of {rolls} rolls, or {actual}. Why should 7 win?"},
    {.question = "Two dice can land in 36 ways. How many of them make 7? How many make 2?",
     .experiment = "odds",
     .view = "ways",
     .notice =
         "7 comes up {ways}, more than any other total. That is {odds}, and we rolled {actual}."},
};

static const step_type LONG_RUN[] = {
    {.question = "In 100 rolls, how far will the counts be from what the odds expect?",
     .experiment = "odds",
     .answers = {{"rolls", "100"}},
     .view = "gaps",
     .notice = "The widest gap is {widest gap} rolls, which is {widest points} percentage "
               "points. Write both down."},
    {.question = "Now a million rolls. Will the gaps in the counts shrink, or grow?",
     .experiment = "odds",
     .answers = {{"rolls", "1,000,000"}},
     .view = "gaps",
     .notice = "The widest gap has grown to {widest gap} rolls, yet that is only {widest "
               "points} percentage points."},
    {.question = "If the dice never make up for a gap, how can the percentage close in?",
     .experiment = "odds",
     .answers = {{"rolls", "1,000,000"}},
     .view = "long-run",
     .notice = "7 is at {actual}, and its odds are {odds}. Early luck is not cancelled: it is "
               "swamped by later rolls."},
};

static const step_type DUE[] = {
    {.question =
         "How many rolls does it take to get a 7? How long might the longest of 1,000 waits be?",
     .experiment = "wait",
     .answers = {{"until", "7"}},
     .hides_odds = true,
     .notice = "The mean wait is {mean} rolls. Ours averaged {average}, but one took {longest}."},
    {.question = "You have rolled ten times without a 7. Is a 7 now more likely than before? Vote.",
     .experiment = "wait",
     .answers = {{"until", "7"}, {"repeats", "100,000"}},
     .view = "due",
     .hides_odds = true,
     .notice = "At the start, 7 came next {at once} of the time; after {misses} misses, {after "
               "misses}. The odds are {odds} every time: dice have no memory."},
};

static const step_type SCIENCE_FAIR[] = {
    {.question =
         "George and Sally each roll two dice 1,000 times. How often will their totals match?",
     .experiment = "match",
     .answers = {{"repeats", "1"}},
     .hides_odds = true,
     .notice = "They matched {lowest} times in {rolls} rolls, and the odds expect {expected}. "
               "Would a second try give the same?"},
    {.question =
         "A hundred pupils do the same experiment. What will the lowest and highest results be?",
     .experiment = "match",
     .view = "repeats",
     .notice =
         "Honest results ran from {lowest} to {highest}. Their average, {average}, is close to "
         "the {expected} expected. So repeat your experiment, and report the spread."},
};

static const step_type CIRCLE[] = {
    {.question = "The Nines die has faces 2, 2, 4, 4, 9, 9. The Eights die has 1, 1, 6, 6, 8, "
                 "8. The higher roll wins. Which would you pick?",
     .experiment = "compare",
     .answers = {{"dice A", DIE_A}, {"dice B", DIE_B}},
     .hides_odds = true,
     .notice = "Nines (A) beat Eights (B) in {won} of duels. Its odds are {win}."},
    {.question = "The Sevens die has faces 3, 3, 5, 5, 7, 7. Which is better, Eights or Sevens?",
     .experiment = "compare",
     .answers = {{"dice A", DIE_B}, {"dice B", DIE_C}},
     .hides_odds = true,
     .notice = "Eights (A) beat Sevens (B) in {won} of duels. Its odds are {win}."},
    {.question = "Nines beats Eights, and Eights beats Sevens. So which wins, Nines or Sevens?",
     .experiment = "compare",
     .answers = {{"dice A", DIE_A}, {"dice B", DIE_B}, {"dice C", DIE_C}},
     .hides_odds = true,
     .notice = "Sevens (C) beats Nines (A)! Each beats the next with odds of {win}, so let your "
               "opponent choose first."},
};

static const step_type BAD_COMPUTER[] = {
    {.question = "A computer makes its rolls with a formula. How could we tell whether the "
                 "formula is any good?",
     .experiment = "odds",
     .notice = "Check it against the odds. Here 7 came up {actual} of the time, and its odds "
               "are {odds}."},
    {.question = "RANDU is a formula that scientists used in the 1960s. Watch its dice closely. "
                 "Is anything wrong?",
     .experiment = "odds",
     .answers = {{"generator", "randu"}},
     .notice = "{missing} of the {totals} totals never came up: 7 came up {count} times, not "
               "{expected}. With one seed, RANDU's numbers are all odd or all even."},
};

const lesson_type lessons[LESSON_COUNT] = {
    {"why-7", "Why 7?", WHY_7, LENGTH_OF(WHY_7)},
    {"long-run", "The long run", LONG_RUN, LENGTH_OF(LONG_RUN)},
    {"due", "Is a 7 due?", DUE, LENGTH_OF(DUE)},
    {"science-fair", "The science fair", SCIENCE_FAIR, LENGTH_OF(SCIENCE_FAIR)},
    {"circle", "Dice that beat each other in a circle", CIRCLE, LENGTH_OF(CIRCLE)},
    {"bad-computer", "Can a computer roll badly?", BAD_COMPUTER, LENGTH_OF(BAD_COMPUTER)},
};
