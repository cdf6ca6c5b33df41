/* The lessons themselves. Each notice must be true whatever the seed. */
#include "boxcars/lessons/lesson.h"

#define DIE_A "d{2,2,4,4,9,9}"
#define DIE_B "d{1,1,6,6,8,8}"
#define DIE_C "d{3,3,5,5,7,7}"

const lesson_type lessons[LESSON_COUNT] = {
    {
        .name = "why-7",
        .title = "Why 7?",
        .steps =
            {
                {
                    .question = "We will roll two dice 36 times. Which total will come up most? "
                                "Write down your guess.",
                    .experiment = &experiment_roll,
                    .answers = {{"rolls", "36"}},
                    .hides_odds = true,
                    .notice = "7 came up {count} of {rolls} times. With so few rolls the bars are "
                              "bumpy, and another total often wins.",
                },
                {
                    .question =
                        "Now 36,000 rolls. Will the bumps stay? Sketch the shape that you expect.",
                    .experiment = &experiment_odds,
                    .hides_odds = true,
                    .notice = "A triangle, with 7 on top: {count} of {rolls} rolls, or {actual}. "
                              "Why should 7 win?",
                },
                {
                    .question =
                        "Two dice can land in 36 ways. How many of them make 7? How many make 2?",
                    .experiment = &experiment_odds,
                    .view = VIEW_WAYS,
                    .notice = "7 comes up {ways}, more than any other total. That is {odds}, and "
                              "we rolled {actual}.",
                },
            },
    },
    {
        .name = "long-run",
        .title = "The long run",
        .steps =
            {
                {
                    .question =
                        "In 100 rolls, how far will the counts be from what the odds expect?",
                    .experiment = &experiment_odds,
                    .answers = {{"rolls", "100"}},
                    .view = VIEW_GAPS,
                    .notice = "The widest gap is {widest gap} rolls, which is {widest points} "
                              "percentage points. Write both down.",
                },
                {
                    .question = "Now a million rolls. Will the gaps in the counts shrink, or grow?",
                    .experiment = &experiment_odds,
                    .answers = {{"rolls", "1,000,000"}},
                    .view = VIEW_GAPS,
                    .notice = "The widest gap has grown to {widest gap} rolls, yet that is only "
                              "{widest points} percentage points.",
                },
                {
                    .question =
                        "If the dice never make up for a gap, how can the percentage close in?",
                    .experiment = &experiment_odds,
                    .answers = {{"rolls", "1,000,000"}},
                    .view = VIEW_LONG_RUN,
                    .notice = "7 is at {actual}, and its odds are {odds}. Early luck is not "
                              "cancelled: it is swamped by later rolls.",
                },
            },
    },
    {
        .name = "due",
        .title = "Is a 7 due?",
        .steps =
            {
                {
                    .question = "How many rolls does it take to get a 7? How long might the "
                                "longest of 1,000 waits be?",
                    .experiment = &experiment_wait,
                    .answers = {{"until", "7"}},
                    .hides_odds = true,
                    .notice = "The mean wait is {mean} rolls. Ours averaged {average}, but one "
                              "took {longest}.",
                },
                {
                    .question = "You have rolled ten times without a 7. Is a 7 now more likely "
                                "than before? Vote.",
                    .experiment = &experiment_wait,
                    .answers = {{"until", "7"}, {"repeats", "100,000"}},
                    .view = VIEW_DUE,
                    .hides_odds = true,
                    .notice =
                        "At the start, 7 came next {at once} of the time; after {misses} misses, "
                        "{after misses}. The odds are {odds} every time: dice have no memory.",
                },
            },
    },
    {
        .name = "science-fair",
        .title = "The science fair",
        .steps =
            {
                {
                    .question = "George and Sally each roll two dice 1,000 times. How often will "
                                "their totals match?",
                    .experiment = &experiment_match,
                    .answers = {{"repeats", "1"}},
                    .hides_odds = true,
                    .notice = "They matched {lowest} times in {rolls} rolls, and the odds expect "
                              "{expected}. Would a second try give the same?",
                },
                {
                    .question = "A hundred pupils do the same experiment. What will the lowest and "
                                "highest results be?",
                    .experiment = &experiment_match,
                    .view = VIEW_REPEATS,
                    .notice = "Honest results ran from {lowest} to {highest}. Their average, "
                              "{average}, is close to the {expected} expected. So repeat your "
                              "experiment, and report the spread.",
                },
            },
    },
    {
        .name = "circle",
        .title = "Dice that beat each other in a circle",
        .steps =
            {
                {
                    .question = "The Nines die has faces 2, 2, 4, 4, 9, 9. The Eights die has 1, "
                                "1, 6, 6, 8, 8. The higher roll wins. Which would you pick?",
                    .experiment = &experiment_compare,
                    .answers = {{"dice A", DIE_A}, {"dice B", DIE_B}},
                    .view = VIEW_DUELS,
                    .hides_odds = true,
                    .notice = "Nines (A) beat Eights (B) in {won} of duels. Its odds are {win}.",
                },
                {
                    .question = "The Sevens die has faces 3, 3, 5, 5, 7, 7. Which is better, "
                                "Eights or Sevens?",
                    .experiment = &experiment_compare,
                    .answers = {{"dice A", DIE_B}, {"dice B", DIE_C}},
                    .view = VIEW_DUELS,
                    .hides_odds = true,
                    .notice = "Eights (A) beat Sevens (B) in {won} of duels. Its odds are {win}.",
                },
                {
                    .question = "Nines beats Eights, and Eights beats Sevens. So which wins, Nines "
                                "or Sevens?",
                    .experiment = &experiment_compare,
                    .answers = {{"dice A", DIE_A}, {"dice B", DIE_B}, {"dice C", DIE_C}},
                    .view = VIEW_DUELS,
                    .hides_odds = true,
                    .notice = "Sevens (C) beats Nines (A)! Each beats the next with odds of {win}, "
                              "so let your opponent choose first.",
                },
            },
    },
    {
        .name = "bad-computer",
        .title = "Can a computer roll badly?",
        .steps =
            {
                {
                    .question = "A computer makes its rolls with a formula. How could we tell "
                                "whether the formula is any good?",
                    .experiment = &experiment_odds,
                    .notice = "Check it against the odds. Here 7 came up {actual} of the time, and "
                              "its odds are {odds}.",
                },
                {
                    .question = "RANDU is a formula that scientists used in the 1960s. Watch its "
                                "dice closely. Is anything wrong?",
                    .experiment = &experiment_odds,
                    .answers = {{"generator", "randu"}},
                    .notice =
                        "{missing} of the {totals} totals never came up: 7 came up {count} times, "
                        "not {expected}. With one seed, RANDU's numbers are all odd or all even.",
                },
            },
    },
};
