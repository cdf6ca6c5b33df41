/* Text, whatever the locale. */
#include "testing.h"

static const struct {
    const char *text;
    const char *other;
    bool is_same;
} PAIRS[] = {
    {"", "", true},
    {"Roll1", "rOLL1", true},
    {"roll1", "roll2", false},
    {"roll", "rolls", false},
    {"Straße", "STRASSE", true},
    {"Zo\u00EB", "zoe\u0308", true},
    {"Zoe", "zoe\u0308", false},
    {"Éa", "éb", false},
};

TEST_EACH(words_are_the_same_but_for_case_and_how_accents_are_stored, LENGTH_OF(PAIRS)) {
    ck_assert(text_is_same(PAIRS[_i].text, PAIRS[_i].other) == PAIRS[_i].is_same);
    ck_assert(text_is_same(PAIRS[_i].other, PAIRS[_i].text) == PAIRS[_i].is_same);
}

TEST(a_character_is_added_as_utf8) {
    text_type text = {0};
    for (const wchar_t *at = L"aé♥\U0001F3B2"; *at != 0; at++) {
        text_add_character(&text, *at);
    }
    ck_assert_str_eq(testing_keep(text_take(&text)), "aé♥\U0001F3B2");
}
