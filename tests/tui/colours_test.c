/* The colours that reach the terminal. */
#include "console.h"

#include <math.h>

/* As the Web Content Accessibility Guidelines define it. */
static double luminance(long colour) {
    static const double weights[] = {0.0722, 0.7152, 0.2126};
    double sum = 0;
    for (int i = 0; i < 3; i++) {
        double level = (double)(colour >> 8 * i & 0xFF) / 255;
        sum += weights[i] * (level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4));
    }
    return sum;
}

static double contrast(long one, long other) {
    return (fmax(luminance(one), luminance(other)) + 0.05) /
           (fmin(luminance(one), luminance(other)) + 0.05);
}

static const struct {
    const char *theme;
    long ink; /* the terminal's own */
    long paper;
} TERMINALS[] = {{"auto", 0, 0xFFFFFF},
                 {"auto", 0xE4E4E4, 0x282C34},
                 {"light", 0xE4E4E4, 0},
                 {"dark", 0, 0xFFFFFF}};

TEST_EACH(faint_text_can_be_read, LENGTH_OF(TERMINALS)) {
    static const char *const faint[] = {"seed 1", "15%", "Each result ─"};
    console_start("odds -i --seed 1 --theme %s", TERMINALS[_i].theme);
    console_expect("q quit");
    console_type("f");
    console_expect("finished");
    console_screen();
    for (size_t i = 0; i < LENGTH_OF(faint); i++) {
        look_type look = console_look_of(faint[i]);
        ck_assert_double_ge(contrast(look.ink < 0 ? TERMINALS[_i].ink : look.ink,
                                     look.paper < 0 ? TERMINALS[_i].paper : look.paper),
                            4.5);
    }
    console_quit();
}

static void look_at_odds(const char *terminal, look_type looks[24][79]) {
    console_open(80, 24,
                 testing_text("TERMINFO=. TERM=%s exec boxcars odds -i --seed 1", terminal));
    console_expect("q quit");
    console_type("f");
    console_expect("finished");
    console_screen();
    for (int i = 0; i < 24 * 79; i++) {
        looks[i / 79][i % 79] = console_look(i % 79, i / 79);
    }
    console_quit();
}

TEST(a_direct_colour_terminal_gets_the_same_colours) {
    static const char rgb[] = "8;2;%p1%{65536}%/%d;%p1%{256}%/%{255}%&%d;%p1%{255}%&%dm";
    testing_write(
        "direct",
        testing_text("test-direct|direct colour,\n\tRGB, ccc@, colors#0x1000000, initc@,\n"
                     "\tsetaf=\\E[3%s, setab=\\E[4%s, use=xterm-256color,\n",
                     rgb, rgb));
    ck_assert_int_eq(testing_shell("tic -x -o . direct").status, 0);
    look_type indexed[24][79];
    look_type direct[24][79];
    look_at_odds("xterm-256color", indexed);
    look_at_odds("test-direct", direct);
    ASSERT_HAS(console_output(), "38;2;215;95;0m");
    for (int i = 0; i < 24 * 79; i++) {
        ck_assert_int_eq(direct[i / 79][i % 79].ink, indexed[i / 79][i % 79].ink);
        ck_assert_int_eq(direct[i / 79][i % 79].paper, indexed[i / 79][i % 79].paper);
    }
}
