/* The pack of cards: published odds, what is refused, and the exact odds against every deal. */
#include "boxcars/core/notation/parser.h"
#include "boxcars/core/rolling/player.h"
#include "boxcars/support/memory.h"
#include "worked_out.h"

#include <math.h>
#include <stdlib.h>

enum { GOES = 3000, MOST_DEALT = 3, RANDOM_RULES = 120 };

#define POKER "let h = 5 from cards; "
#define BRIDGE "let h = 13 from cards; "

/* The answer is the mean, which for a test is the chance of Yes. The poker hands are the well-known
 * counts out of 2,598,960, and the rest come from binomial coefficients. */
static const char *const KNOWN[][2] = {
    {"count(suit(2 from cards), hearts) = 2", "1/17"},
    {"count(suit(2 of cards), hearts) = 2", "1/16"},
    {"let c = 1 from cards; colour(c) = red or rank(c) = king", "7/13"},
    {"let c = 1 from cards; given color(c) = red; rank(c) in {jack, queen, king}", "3/13"},
    {"suit(1 from cards) = hearts and suit(1 from cards) = hearts", "1/17"},
    {"let a = 1 from cards; suit(a) = hearts and suit(1 of cards) = hearts", "1/17"},
    {"1 from cards = \"ace of spades\"", "1/52"},
    {"count(2 from cards, hearts) = 2", "1/17"},
    {"let c = 1 from cards; given rank(c) = queen and c <> \"queen of clubs\"; c = queen of hearts",
     "1/3"},
    {"count(13 from cards, {ace of spades, king of spades}) = 2", "1/17"},
    {"(1 from cards = hearts) or (1 from cards = spades)", "89/204"},
    {"1 from cards = hearts and 1 from cards = spades", "13/204"},
    {"ace in 5 from cards", "18472/54145"},
    {POKER "sets(rank(h), 3) = 1 and sets(rank(h), 2) = 1", "6/4165"},
    {"let r = rank(5 from cards); sets(r, 3) = 1 and sets(r, 2) = 1", "6/4165"},
    {POKER "sets(rank(h), 2) = 2", "198/4165"},
    {POKER "alike(rank(h)) = 4", "1/4165"},
    {POKER "different(suit(h)) = 1", "33/16660"},
    {POKER "alike(suit(h)) = 5 and count(rank(h), {ten, jack, queen, king, ace}) = 5", "1/649740"},
    {POKER "alike(suit(h)) = 5 or different(rank(h)) = 2", "61/16660"},
    {BRIDGE "let s = suit(h); sets(s, 3) = 3", "836323202/7937669495"},
    {BRIDGE "different(suit(h)) < 4", "1621364909/31750677980"},
    {BRIDGE "count(rank(h), {ten, jack, queen, king, ace}) = 0", "5394/9860459"},
    {BRIDGE "let r = rank(h); alike(r) = 4", "1357355571/39688347475"},
    {BRIDGE "size(matching(rank(h)))", "151918/20825"},
    {BRIDGE "let p = 13 from cards; count(h, ace) = 2 and count(p, ace) = 2", "468/20825"},
    {"let n = 0; repeat 48 times; let n = n + 1; result n if rank(1 from cards) = ace; end; 49",
     "53/5"},
    /* No word is taken from anybody's rules. */
    {"let cards = 3d6; 2 from cards", "7/1"},
    {"bag cards = {1:3, 2}; 4 from cards", "5/1"},
    {"try cards = 3 from 1 to 5; 2 of cards", "6/1"},
    {"count(2 of cards, d{cards, dice})", "1/1"},
    {"let suit = d6; let rank = 2; let colour = 1; suit + rank + colour", "13/2"},
    {"let cards = 2 from cards; let suit = suit(cards); count(suit, clubs)", "1/2"},
};

TEST_EACH(a_question_about_cards_has_its_known_answer, LENGTH_OF(KNOWN)) {
    worked_out_type worked_out = worked_out_make(KNOWN[_i][0], 0);
    mpq_t expected;
    mpq_init(expected);
    mpq_set_str(expected, KNOWN[_i][1], 10);
    ck_assert_str_eq(worked_out_answer(&worked_out, NULL),
                     testing_keep(chance_fraction(mpq_numref(expected), mpq_denref(expected))));
    ck_assert(worked_out_has_fitting_goes(&worked_out, 7, GOES));
    mpq_clear(expected);
    worked_out_free(&worked_out);
}

static const char *const REFUSED[][2] = {
    {"1 from cards = hearts or 1 from cards = spades",
     "let r = 1 from cards; r = hearts or r = spades"},
    {"colour(1 from cards) = red and rank(1 from cards) = king", "Is this one roll"},
    {"1 of cards = red or 1 of cards in {king, queen}", "Is this one roll"},
    {"straight(rank(5 from cards)) = 5", "5 from bag{1 to 13:4}"},
    {"rank(1 from cards) = 7", "such as seven"},
    {"count(3 from cards, face)", "{jack, queen, king}"},
    {"1 from cards = \"7 of hearts\"", "seven of clubs"},
    {"count(3 from cards, heart)", "Did you mean hearts?"},
    {"1 from deck", "2 from cards"},
    {"suit(d6)", "Only cards have a suit"},
    {"rank(suit(1 from cards))", "Only cards have a rank"},
    {"colour(1 from cards with coin)", "Only cards have a colour"},
    {"suit(1 from cards) = king", "A suit is wanted"},
    {"count(rank(2 from cards), {ace, hearts})", "A rank is wanted"},
    {"let c = 1 from cards; suit(c) = colour(c)", "is wanted here"},
    {"size(only(5 from cards, hearts))", "write size(only(suit(5 from cards), hearts))"},
    {"alike(5 from cards)", "write alike(rank(5 from cards))"},
    {"sets(rank(5 from cards), 3) = 1 and sets(rank(5 from cards), 2) = 1", "let r = 5 from cards"},
    {"count(rank(5 from cards), aces)", "Did you mean ace?"},
    {"5 from cards", "the most is 3 cards"},
    {"53 from cards", "only 52"},
    {"2 cards", "write 2 from cards"},
    {"size(cards)", "Draw from the pack"},
    {"4 of suit(1 from cards)", "stays drawn"},
};

TEST_EACH(a_question_that_cards_cannot_answer_is_refused, LENGTH_OF(REFUSED)) {
    expression_type expression;
    problem_type problem;
    ck_assert(!parser_read(REFUSED[_i][0], 0, &expression, &problem));
    ASSERT_HAS(problem.message, REFUSED[_i][1]);
}

static const char *const WORDED[][2] = {
    {"count(suit(2 from cards), hearts) = 2", "Will both cards be hearts?"},
    {"let c = 1 from cards; colour(c) = red or rank(c) = king", "Will the card be red or a king?"},
    {"ace in 3 from cards", "Will at least one of the 3 cards be an ace?"},
    {"rank(1 from cards) <> eight", "something other than an eight"},
    {"alike(suit(5 from cards)) = 5", "Will all 5 cards be of the same suit?"},
    {"alike(rank(5 from cards)) >= 2", "be of the same rank?"},
    {"count(rank(5 of cards), six)", "number of sixes in five cards from a pack of 52, each put"},
    {"count(colour(5 from cards), red)", "the number of red cards"},
    {"size(matching(rank(7 from cards)))", "the ranks of seven cards"},
    {"different(suit(7 from cards))", "in the suits of seven cards"},
};

TEST_EACH(the_reading_says_what_is_looked_at, LENGTH_OF(WORDED)) {
    ASSERT_HAS(STRING_AT(testing_json("odds '%s' --rolls 0", WORDED[_i][0]), "reading"),
               WORDED[_i][1]);
}

TEST(a_seed_deals_the_same_cards_whatever_is_asked) {
    json_t *cards = testing_json("odds '1 from cards' --rolls 500 --seed 5");
    json_t *suits = testing_json("odds 'suit(1 from cards)' --rolls 500 --seed 5");
    json_t *hearts = testing_json("odds 'hearts = suit(1 from cards)' --rolls 500 --seed 5");
    int64_t counted = 0;
    for (int rank = 0; rank < CARDS_RANKS; rank++) {
        json_t *row = testing_at(cards, testing_text("totals.%d", CARDS_SUITS * rank + 2));
        ASSERT_HAS(STRING_AT(row, "label"), " of hearts");
        counted += INTEGER_AT(row, "count");
    }
    ck_assert_str_eq(STRING_AT(suits, "totals.2.label"), "hearts");
    ck_assert_int_eq(INTEGER_AT(suits, "totals.2.count"), counted);
    ck_assert_int_eq(INTEGER_AT(hearts, "totals.1.count"), counted);
}

/* Plays every deal with the real cards, which shares nothing with the short cuts of the odds. */
typedef struct {
    const worked_out_type *worked_out;
    player_type *player;
    double *chances; /* for each row */
    uint32_t script[MOST_DEALT];
    int64_t dealt[MOST_DEALT];
} dealing_type;

static bool has_gone(const dealing_type *dealing, int count, int kept_out, int64_t card) {
    bool is_found = false;
    for (int i = count - kept_out; i < count; i++) {
        is_found = is_found || dealing->dealt[i] == card;
    }
    return is_found;
}

static void deal(dealing_type *dealing, int count, double chance) {
    const distribution_type *odds = &dealing->worked_out->odds;
    one_roll_type roll;
    dealing->player->rolling =
        (rolling_type){.script = dealing->script, .script_end = dealing->script + count};
    if (player_play(dealing->player, &roll, &odds->index)) {
        size_t row = odds->length;
        ck_assert(roll.is_thrown_away || distribution_find(odds, roll.total, &row));
        dealing->chances[row] += chance;
        return;
    }
    ck_assert_int_lt(count, MOST_DEALT);
    rolled_die_type next = roll.dice[count];
    for (uint32_t side = 0; side < next.term->total_weight; side++) {
        dealing->script[count] = side;
        dealing->dealt[count] = term_face(next.term, side);
        if (!has_gone(dealing, count, next.kept_out, dealing->dealt[count])) {
            deal(dealing, count + 1, chance / (next.term->total_weight - (uint32_t)next.kept_out));
        }
    }
}

static const char *any_of(const char *const *texts, size_t count) {
    return texts[testing_random((int)count)];
}

/* A number or a test about the hand h. In a form, @ is one aspect of it, and # a word of that. */
static const char *random_question(void) {
    static const char *const aspects[] = {"suit(h)", "rank(h)", "colour(h)", "s", "r"};
    static const char *const words[][3] = {{"hearts", "clubs", "{spades, diamonds}"},
                                           {"ace", "nine", "{two, jack, king}"},
                                           {"red", "black", "{red}"}};
    static const char *const forms[] = {
        "count(@, #)",       "count(@, <> #) = 1",     "count(h, #)",
        "streak(@, #)",      "size(only(@, #))",       "(first(@) = #)",
        "alike(@)",          "different(@)",           "sets(@, 2)",
        "streak(@)",         "size(matching(@))",      "count(commonest(@), #)",
        "size(@ without #)", "(first(@) = second(@))", "count(h, \"ace of hearts\")"};
    int aspect = testing_random(LENGTH_OF(aspects));
    text_type question = {0};
    for (const char *at = any_of(forms, LENGTH_OF(forms)); *at != '\0'; at++) {
        if (*at == '@') {
            text_add(&question, "%s", aspects[aspect]);
        } else if (*at == '#') {
            text_add(&question, "%s", any_of(words[aspect % 3], 3));
        } else {
            text_add_bytes(&question, at, 1);
        }
    }
    return testing_keep(text_take(&question));
}

TEST_EACH(the_odds_of_random_questions_are_those_of_every_deal, RANDOM_RULES) {
    static const char *const hands[] = {"let h = 2 from cards", "let h = 2 of cards",
                                        "let a = 1 from cards; let h = a with 1 from cards",
                                        "let h = (1 from cards) with (1 of cards)"};
    testing_seed(_i);
    const char *hand = _i % 20 == 0 ? "let h = 3 from cards" : any_of(hands, LENGTH_OF(hands));
    const char *first = random_question();
    const char *second = random_question();
    const char *ending = testing_text("(%s), (%s)", first, second);
    if (_i % 3 == 1) {
        ending = testing_text("given (%s) <> 2 or rank(first(h)) = two; %s", first, second);
    } else if (_i % 3 == 2) {
        ending = first;
    }
    const char *rules = testing_text("%s; let s = suit(h); let r = rank(h); %s", hand, ending);
    worked_out_type worked_out = worked_out_make(rules, 0);
    size_t rows = worked_out.odds.length;
    dealing_type dealing = {&worked_out, player_make(&worked_out.expression),
                            .chances = memory_allocate(rows + 1, sizeof(double))};
    deal(&dealing, 0, 1);
    for (size_t row = 0; row < rows; row++) {
        double dealt = dealing.chances[row] / (1 - dealing.chances[rows]);
        ck_assert_msg(fabs(dealt - worked_out.odds.chances[row]) < 1e-9, "%s", rules);
    }
    free(dealing.chances);
    player_free(dealing.player);
    worked_out_free(&worked_out);
}
