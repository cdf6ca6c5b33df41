/* Bytes and silences in, keys out, on a clock that the test keeps. */
#include "boxcars/tui/decoder.h"
#include "testing.h"

#include <math.h>
#include <string.h>

#define ESC "\033"

/* Some bytes that come together, and the milliseconds of silence after them. */
typedef struct {
    const char *bytes;
    int silence;
} burst_type;

static void name_events(decoder_type *decoder, text_type *names) {
    static const key_sequence_type named[] = {
        {"<Esc>", INPUT_ESCAPE},    {"<Enter>", INPUT_ENTER}, {"<Up>", INPUT_UP},
        {"<Delete>", INPUT_DELETE}, {"<F1>", INPUT_F1},       {"<Paste>", INPUT_PASTE_START},
        {"<End>", INPUT_PASTE_END}};
    for (event_type event; decoder_take(decoder, &event);) {
        size_t i = 0;
        while (i < LENGTH_OF(named) && named[i].key != event.key) {
            i++;
        }
        if (i < LENGTH_OF(named)) {
            text_add(names, "%s", named[i].sequence);
        } else if (event.key == INPUT_CLICK) {
            text_add(names, "<%d,%d>", event.x, event.y);
        } else {
            text_add(names, event.is_pasted ? "(%c)" : "%c", event.key);
        }
    }
}

/* The list ends at a burst with no bytes. */
static const char *decode(decoder_type *decoder, const burst_type *bursts) {
    text_type names = {0};
    text_add(&names, "%s", "");
    double now = 100;
    for (; bursts->bytes != NULL; bursts++) {
        for (const char *byte = bursts->bytes; *byte != '\0'; byte++) {
            decoder_add(decoder, *byte, now);
            name_events(decoder, &names);
        }
        now += bursts->silence / 1000.0;
        decoder_note_silence(decoder, now);
        name_events(decoder, &names);
    }
    return testing_keep(text_take(&names));
}

static const struct {
    burst_type bursts[4];
    const char *keys;
} CASES[] = {
    {{{ESC, 140}}, ""},
    {{{ESC, 160}}, "<Esc>"},
    {{{ESC, 60}, {"[", 60}, {"A", 0}}, "<Up>"},
    {{{ESC, 140}, {"O", 140}, {"A", 0}}, "<Up>"},
    {{{ESC "[3", 600}, {"~", 0}}, "<Delete>"},
    {{{ESC "x", 500}, {"y", 0}}, "y"},
    {{{ESC, 10}, {"x", 500}}, ""},
    {{{ESC "[", 200}, {"20", 0}}, "20"},
    {{{ESC "O", 50}, {"\r", 0}}, "<Enter>"},
    {{{ESC ESC "[A", 500}}, ""},
    {{{ESC, 40}, {"2", 0}}, "<Esc>2"},
    {{{ESC, 40}, {"\r", 0}}, "<Esc><Enter>"},
    {{{ESC, 40}, {ESC "[A", 0}}, "<Esc><Up>"},
    {{{ESC, 90}, {ESC, 0}}, "<Esc>"},
    {{{ESC, 90}, {ESC, 160}}, "<Esc><Esc>"},
    {{{ESC ESC ESC, 160}}, "<Esc><Esc><Esc>"},
    {{{ESC ESC, 40}, {"2", 0}}, "<Esc><Esc>2"},
    {{{ESC ESC "[<0;3;4M", 0}}, "<Esc><2,3>"},
    {{{ESC "[<0;3;4m" ESC "[<2;3;4M" ESC "[<M" ESC "[<0;99999999999999999999;1M", 0}}, "<9998,0>"},
    {{{ESC "[M \xff!a", 0}}, "<222,0>a"},
    {{{ESC "[[Aa" ESC "[[Eb" ESC "[3$c" ESC "[99;5ud", 0}}, "<F1>abcd"},
    {{{ESC "[200~a" ESC "b" ESC "[201~c", 0}}, "<Paste>(a)<Esc>(b)<End>c"},
    {{{ESC "[200~a" ESC, 500}, {"[201~c", 0}}, "<Paste>(a)<End>c"},
    {{{ESC "[200~a", 1900}, {"b", 2100}, {"c", 0}}, "<Paste>(a)(b)c"},
};

TEST_EACH(what_follows_an_esc_and_how_soon_decides_what_it_is, LENGTH_OF(CASES)) {
    ck_assert_str_eq(decode(&(decoder_type){0}, CASES[_i].bursts), CASES[_i].keys);
}

TEST(a_terminal_may_have_sequences_of_its_own) {
    decoder_type decoder = {0};
    decoder_teach(&decoder, ESC "A", INPUT_UP);
    decoder_teach(&decoder, ESC "OP", '/');
    ck_assert_str_eq(decode(&decoder, (burst_type[]){{ESC "A" ESC "OP" ESC "B", 0}, {0}}), "<Up>/");
}

TEST(bytes_that_were_waiting_came_together_however_late_they_are_read) {
    decoder_type decoder = {0};
    decoder_add(&decoder, INPUT_ESCAPE, 1);
    decoder_add(&decoder, 'q', 9);
    ck_assert(!decoder_take(&decoder, &(event_type){0}));
    ck_assert(isinf(decoder_deadline(&decoder)));
}

TEST_EACH(a_slow_link_changes_no_key, 200) {
    static const char *const keys[][2] = {{ESC "[A", "<Up>"},
                                          {ESC "OA", "<Up>"},
                                          {ESC "[3~", "<Delete>"},
                                          {ESC "OS", "-"},
                                          {ESC "OM", "<Enter>"},
                                          {"7", "7"},
                                          {ESC "[<0;12;5M", "<11,4>"},
                                          {"[", "["},
                                          {ESC "[11~", "<F1>"},
                                          {"O", "O"},
                                          {ESC "[1;5C", ""}};
    burst_type bursts[300] = {0};
    size_t count = 0;
    const char *expected = "";
    testing_seed(_i);
    for (int i = 0; i < 20; i++) {
        const char *const *key = keys[testing_random(LENGTH_OF(keys))];
        for (const char *byte = key[0]; *byte != '\0'; byte++) {
            bursts[count++] = (burst_type){testing_text("%c", *byte), testing_random(145)};
        }
        expected = testing_text("%s%s", expected, key[1]);
    }
    ck_assert_str_eq(decode(&(decoder_type){0}, bursts), expected);
}

TEST_EACH(the_keyboard_comes_back_after_any_noise, 200) {
    static const char bytes[] = ESC ESC ESC "[[[OM<;;0123~$ \r\xc3\xff";
    char noise[200] = {0};
    testing_seed(_i);
    for (size_t i = 0; i + 1 < sizeof noise; i++) {
        bool is_in_long_run = _i % 2 == 0 && i > 100;
        noise[i] = bytes[testing_random((int)strlen(bytes))];
        if (is_in_long_run) {
            noise[i] = '1';
        }
    }
    decoder_type decoder = {0};
    decode(&decoder, (burst_type[]){{noise, 1100}, {0}});
    ck_assert_str_eq(decode(&decoder, (burst_type[]){{"q" ESC "[A", 0}, {0}}), "q<Up>");
}
