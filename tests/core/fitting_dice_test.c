#include "boxcars/core/statistics/fitting_dice.h"
#include "testing.h"

#include <stdlib.h>
#include <string.h>

enum { RUNS = 200, LOWEST = -10, MOST_RESULTS = 200 };

/* The dice that are offered, each between bars, as in "|d6|d8|". */
static const char *offers_for(found_counts_type found) {
    arena_type memory = {0};
    text_list_type offers = fitting_dice_find(found, &memory);
    ck_assert_uint_le(offers.count, 3);
    text_type text = {0};
    for (size_t i = 0; i < offers.count; i++) {
        text_add(&text, "%s%s|", i == 0 ? "|" : "", offers.items[i]);
    }
    arena_free(&memory);
    return testing_keep(text_take(&text));
}

/* Takes counts such as "heads=12;tails=18". */
static const char *offers_for_tally(const char *tally) {
    const char *results[MOST_RESULTS];
    uint64_t counts[MOST_RESULTS];
    size_t count = 0;
    while (*tally != '\0') {
        int length = (int)strcspn(tally, "=");
        char *end = NULL;
        results[count] = testing_text("%.*s", length, tally);
        counts[count++] = strtoull(tally + length + 1, &end, 10);
        tally = end + strspn(end, ";");
    }
    return offers_for((found_counts_type){{results, count}, counts});
}

static const char *const TALLIES[][2] = {
    {"1=5;2=4;3=6;4=5;5=7;6=3", "|d6|"},
    {"6=3;5=7;4=5;3=6;2=4;1=5;7=0", "|d6|"},
    {"1=5;2=4;3=6;4=5;5=7;6=3;77=1", ""},
    {"1=10;2=10;3=10;4=10;5=10;6=50", ""},
    {"1=1;2=1;3=1;4=1;5=1;6=1", ""},
    {"8=1;10=2;14=2;16=1", ""},
    {"2=20;4=20;6=20", ""},
    {"6=100", ""},
    {"1=0;2=0", ""},
    {"", ""},
    {"0=48;1=52", "|d{0,1}|"},
    {"-1=30;0=35;1=35", "|dF|"},
    {"0=12;1=38;2=37;3=13", "|count(3 coins, heads)|"},
    {"1=166666666666;2=166666666666;3=166666666666;4=166666666666;5=166666666666;6=166666666666",
     "|d6|"},
    {"Heads=27;Tails=23", "|coin|"},
    {"t=27;H=23", "|coin|"},
    {"heads=80;tails=20", ""},
    {"heads=50", ""},
    {"HH=11;HT=9;TH=12;TT=8", "|2 coins|"},
    {"2 heads=25;1 head, 1 tail=52;2 tails=23", "|2 coins|"},
    {"HH=100;HT=100;TT=100", ""},
    {"HHH=10;HHT=29;HTT=33;TTT=8", "|3 coins|"},
    {"point up=50;point down=50", ""},
    {"hat=50;tie=50", ""},
    {"red=20;sky blue=17;7=23", "|spinner{\"red\",\"sky blue\",\"7\"}|"},
    {"red=60;blue=17;green=23", ""},
    {"red=20;blue=20;green=20;pink=0", ""},
    {"red=20;6\" nail=20;green=20", ""},
};

TEST_EACH(dice_are_offered_for_just_the_counts_that_fit_them, LENGTH_OF(TALLIES)) {
    ck_assert_str_eq(offers_for_tally(TALLIES[_i][0]), TALLIES[_i][1]);
}

static int die(int sides) {
    return 1 + testing_random(sides);
}

static int one_die(int sides) {
    return die(sides);
}

static int two_dice(int sides) {
    return die(sides) + die(sides);
}

static int three_dice(int sides) {
    return die(sides) + two_dice(sides);
}

static int product(int sides) {
    return die(sides) * die(sides);
}

static int difference(int sides) {
    int first = die(sides);
    return abs(first - die(sides));
}

static int pair_high_first(int sides) {
    int first = die(sides);
    int second = die(sides);
    return first > second ? 10 * first + second : 10 * second + first;
}

static int multiple_of_five(int sides) {
    return 5 * die(sides);
}

typedef struct {
    int (*roll)(int sides);
    int sides;
    int rolls;
    const char *offer;
} source_type;

/* In how many of the runs the offer is made. */
static int times_offered(source_type source) {
    const char *results[MOST_RESULTS];
    for (int i = 0; i < MOST_RESULTS; i++) {
        results[i] = testing_text("%d", LOWEST + i);
    }
    int times = 0;
    testing_seed(1);
    for (int run = 0; run < RUNS; run++) {
        uint64_t counts[MOST_RESULTS] = {0};
        for (int roll = 0; roll < source.rolls; roll++) {
            counts[source.roll(source.sides) - LOWEST]++;
        }
        const char *offers = offers_for((found_counts_type){{results, MOST_RESULTS}, counts});
        times += strstr(offers, source.offer) != NULL ? 1 : 0;
    }
    return times;
}

static const source_type FAIR[] = {
    {one_die, 6, 30, "|d6|"},      {one_die, 6, 3000, "|d6|"},
    {two_dice, 6, 50, "|2d6|"},    {one_die, 20, 100, "|d20|"},
    {one_die, 100, 200, "|d100|"}, {three_dice, 6, 100, "|3d6|"},
    {product, 6, 100, "|d6*d6|"},  {difference, 6, 60, "|abs(d6-d6)|"},
};

TEST_EACH(fair_rolls_are_nearly_always_recognised, LENGTH_OF(FAIR)) {
    ck_assert_int_ge(times_offered(FAIR[_i]), RUNS * 95 / 100);
}

/* A lone bar is any offer at all. */
static const source_type UNLIKE[] = {
    {one_die, 6, 24, "|d8|"},       {one_die, 6, 100, "|d20|"},      {one_die, 10, 40, "|d12|"},
    {two_dice, 6, 100, "|d12|"},    {pair_high_first, 6, 30, "|"},   {pair_high_first, 6, 60, "|"},
    {pair_high_first, 6, 500, "|"}, {multiple_of_five, 20, 60, "|"}, {one_die, 7, 200, "|"},
    {one_die, 6, 12, "|"},
};

TEST_EACH(other_dice_are_not_offered_for_their_range_alone, LENGTH_OF(UNLIKE)) {
    ck_assert_int_eq(times_offered(UNLIKE[_i]), 0);
}
