/* The key for percentages, decimals and fractions; and the statistics that wait behind i. */
#include "console.h"

TEST(one_key_turns_the_table_the_axis_and_the_sentence_together) {
    console_type_ahead("f");
    console_start("odds -i --seed 1 --name Ann");
    console_expect("finished");
    console_expect("(16.67%)");
    console_type("%");
    console_expect("(0.1667)");
    console_expect("0.1630");
    ASSERT_LACKS(console_screen(), "0%");
    console_type("%");
    console_expect("7 comes up in 6 of 36 ways: ");
    console_expect("5,869/36,000");
    console_expect("4/36_");
    console_type("%");
    console_expect("16.30%");
    console_quit();
}

TEST(how_far_fair_dice_stray_waits_behind_i) {
    console_type_ahead("f");
    console_open(120, 36, "exec boxcars odds -i --seed 1 --name Ann");
    console_expect("finished");
    console_expect("The rolls are close to the odds.");
    ASSERT_LACKS(console_screen(), "stray");
    ASSERT_LACKS(console_screen(), "deviation");
    console_type("i");
    console_expect("Fair dice stray this far or further in 29% of runs.");
    console_quit();
}

TEST(coins_are_tossed_on_the_screen_too) {
    console_type_ahead(" ");
    console_start("odds -i '3 coins' --seed 1 --name Ann");
    console_expect(". one toss");
    console_type("f");
    console_expect("finished: 36,000 tosses");
    ASSERT_LACKS(console_screen(), "roll");
    console_quit();
}

TEST(real_coins_are_tossed_too) {
    console_start("check -i tosses.txt --dice coin --name Ann");
    console_expect("Toss 1:");
    console_expect("add toss");
    console_type("heads\r");
    console_expect("Toss 2:");
    ASSERT_LACKS(console_screen(), "oll");
    console_quit();
}
