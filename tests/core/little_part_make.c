/* Makes random values. The text has only the brackets that it needs, so precedence is tested too.
 * Whatever can be refused from the text alone is left out, such as highest(2d6, 3). */
#include "little_rules.h"
#include "testing.h"

#include <string.h>

#define PICK(list) ((list)[testing_random(LENGTH_OF(list))])

enum { LOOSEST, EITHER, BOTH, NEGATION, COMPARISON, SUM, PRODUCT, MANY, DICE, TIGHTEST };

const char *const little_words[] = {"heads", "tails", "red", "зелёный"};

const struct little_name little_names[] = {
    {"a", SORT_NUMBERS}, {"r", SORT_NUMBERS}, {"kh", SORT_NUMBERS}, {"is_up", SORT_TEST},
    {"m", SORT_AVERAGE}, {"w", SORT_WORD},    {"ví", SORT_WORDS}};

static const char *const RELATIONS[] = {"=", "<>", "<", "<=", ">", ">=", "=="};

static bool one_in(int times) {
    return testing_random(times) == 0;
}

static part_type *start(part_kind kind, int binding) {
    part_type *part = (part_type *)testing_keep(memory_allocate(1, sizeof *part));
    *part = (part_type){kind, .denominator = 1, .text = "", .binding = binding, .fewest = 1};
    return part;
}

/* Adds an operand, and returns its text for a place that binds so tightly. */
static const char *add(part_type *part, const part_type *operand, int binding) {
    part->operands[part->operand_count++] = operand;
    return operand->binding < binding ? testing_text("(%s)", operand->text) : operand->text;
}

static part_type *make_number(int number) {
    part_type *part = start(PART_CONSTANT, TIGHTEST);
    part->value = number;
    part->text = testing_text("%d", number);
    return part;
}

static part_type *join(part_kind kind, int binding, const part_type *left, const char *sign,
                       const part_type *right) {
    part_type *part = start(kind, binding);
    const char *first = add(part, left, kind == PART_COMPARISON ? binding + 1 : binding);
    part->word = sign;
    part->relation = sign;
    part->text = testing_text("%s %s %s", first, sign, add(part, right, binding + 1));
    return part;
}

/* Picks a name that is in scope, or returns NULL if there is none of this sort. */
static const part_type *make_name(const little_scope_type *scope, sort_kind sort) {
    for (int i = 0, first = testing_random(LITTLE_NAMES); i < LITTLE_NAMES; i++) {
        int name = (first + 3 * i) % LITTLE_NAMES;
        if (scope->has_name[name] && little_names[name].sort == sort) {
            part_type *part = start(PART_NAME, TIGHTEST);
            part->value = name;
            part->text = little_names[name].spelling;
            part->fewest = scope->fewest[name];
            return part;
        }
    }
    return NULL;
}

/* Writes "{1:2, 3}". Shares are the same weights, written in other ways. */
static const char *list_faces(little_scope_type *scope, part_type *part, bool has_words,
                              bool has_shares) {
    static const char *const shares[] = {"%s%s:0.%d", "%s%s:%d0%%", "%s%s:%d/10"};
    const char *text = "";
    int face = has_words ? testing_random(3) : testing_random(3) - 1;
    part->face_count = has_words ? 2 + testing_random(3 - face) : 2 + testing_random(2);
    for (int i = 0; i < part->face_count; i++) {
        part->faces[i] = face;
        part->weights[i] = one_in(2) ? 1 : 1 + testing_random(3);
        const char *shown = has_words ? little_words[face] : testing_text("%d", face);
        text = testing_text(has_shares ? PICK(shares) : "%s%s:%d", text, shown, part->weights[i]);
        text = testing_text("%s%s", text, i + 1 < part->face_count ? ", " : "");
        if (has_words) {
            scope->has_word[face] = true;
        }
        bool leaves_gap = !has_words && one_in(3);
        face += leaves_gap ? 2 : 1;
    }
    return testing_text("{%s}", text);
}

static const char *make_faces(little_scope_type *scope, part_type *part, bool has_words) {
    if (one_in(2)) {
        return testing_text("%s%s", one_in(3) ? "spinner" : "d",
                            list_faces(scope, part, has_words, one_in(3)));
    }
    part->face_count = has_words ? 2 : 2 + testing_random(3);
    for (int i = 0; i < part->face_count; i++) {
        part->faces[i] = has_words ? i : i + 1;
        part->weights[i] = 1;
        if (has_words) {
            scope->has_word[i] = true;
        }
    }
    return has_words ? "coin" : testing_text("d%d", part->face_count);
}

static void add_keeps_and_count(part_type *part, bool is_count_known) {
    bool may_keep = part->explosion == NULL || strcmp(part->explosion, "!!") == 0;
    while (may_keep && part->keep_count < 2 && (!is_count_known || part->fewest > 1) && one_in(3)) {
        little_keep_type keep = {one_in(2), one_in(2),
                                 1 + testing_random(is_count_known ? part->fewest - 1 : 2)};
        part->keeps[part->keep_count++] = keep;
        int left = keep.keeps ? keep.number : part->fewest - keep.number;
        part->fewest = is_count_known ? left : 0;
        part->text = testing_text("%s%c%c%d", part->text, keep.keeps ? 'k' : 'd',
                                  keep.is_of_highest ? 'h' : 'l', keep.number);
    }
    if (one_in(8)) {
        part->relation = PICK(RELATIONS);
        part->value = testing_random(3);
        part->fewest = 1;
        part->text = testing_text("%scs%s%d", part->text, part->relation, (int)part->value);
    }
}

static void add_modifiers(part_type *part, bool is_count_known) {
    int64_t *last = &part->faces[part->face_count - 1];
    if (one_in(8)) {
        part->reroll = one_in(2) ? "ro" : "rr";
        part->text = testing_text("%s%s=%d", part->text, part->reroll, (int)part->faces[0]);
    }
    if (one_in(8)) {
        part->explosion = one_in(2) ? "!" : "!!";
        part->text = testing_text("%s%s>=%d", part->text, part->explosion, (int)*last);
    } else if (part->reroll == NULL && one_in(12)) {
        *last -= 1;
        part->text = testing_text("%smax%d", part->text, (int)*last);
    }
    add_keeps_and_count(part, is_count_known);
}

const part_type *little_part_make_small(little_scope_type *scope, int depth) {
    const part_type *whole = little_part_make(scope, SORT_NUMBERS, depth);
    return join(PART_SIGN, PRODUCT, whole, "mod", make_number(2 + testing_random(2)));
}

const part_type *little_part_make_count(little_scope_type *scope, int depth) {
    if (depth < 0 || !one_in(3)) {
        return make_number(one_in(12) ? 0 : 1 + testing_random(3));
    }
    return one_in(2) ? little_part_make(scope, SORT_NUMBERS, 0)
                     : little_part_make_small(scope, depth);
}

static int fewest_for(const part_type *count) {
    return count->kind == PART_CONSTANT ? (int)count->value : 0;
}

static const part_type *make_dice(little_scope_type *scope, const part_type *count,
                                  bool has_words) {
    part_type *part = start(PART_DICE, DICE);
    const char *many = add(part, count, TIGHTEST);
    const char *faces = make_faces(scope, part, has_words);
    part->fewest = fewest_for(count);
    part->text = part->fewest == 1 ? faces : testing_text("%s %s", many, faces);
    if (!has_words) {
        add_modifiers(part, part->fewest > 0);
    }
    return part;
}

static const part_type *make_draw(little_scope_type *scope, const part_type *count,
                                  bool has_words) {
    bool puts_back = one_in(4);
    part_type *part = start(puts_back ? PART_DICE : PART_DRAW, MANY);
    const char *faces = list_faces(scope, part, has_words, false);
    bool might_run_out = fewest_for(count) > part->face_count;
    if (might_run_out) {
        count = join(PART_SIGN, SUM, count, "+", make_number(0));
    }
    part->fewest = fewest_for(count);
    part->text =
        testing_text("%s %s bag%s", add(part, count, DICE), puts_back ? "of" : "from", faces);
    return part;
}

static const part_type *make_pool(little_scope_type *scope, sort_kind member, int depth) {
    int choice = testing_random(depth > 0 ? 6 : 3);
    if (choice < 3) {
        const part_type *count = little_part_make_count(scope, depth - 1);
        bool has_words = member == SORT_WORD;
        return choice < 2 ? make_dice(scope, count, has_words) : make_draw(scope, count, has_words);
    }
    part_type *part = start(choice == 3 ? PART_OF : PART_GROUP, choice == 3 ? MANY : DICE);
    if (part->kind == PART_OF) {
        const char *many = add(part, little_part_make_count(scope, depth - 1), DICE);
        const char *each = add(part, little_part_make(scope, member, depth - 1), MANY);
        part->text = testing_text("%s of %s", many, each);
        part->fewest = fewest_for(part->operands[0]);
        return part;
    }
    part->fewest = 1 + testing_random(3);
    for (int i = 0; i < part->fewest; i++) {
        part->text = testing_text("%s%s%s", part->text, i == 0 ? "{" : ", ",
                                  add(part, little_part_make(scope, member, depth - 1), LOOSEST));
    }
    part->text = testing_text("%s}", part->text);
    if (member != SORT_WORD) {
        add_keeps_and_count(part, true);
    }
    return part;
}

/* Names are favoured, since a pool that is looked at in several ways is the hardest case. */
static const part_type *make_looked_at(little_scope_type *scope, bool has_words, int depth) {
    sort_kind sort = has_words ? SORT_WORDS : SORT_NUMBERS;
    const part_type *name = one_in(3) ? NULL : make_name(scope, sort);
    if (name != NULL) {
        return name;
    }
    if (one_in(4)) {
        return little_part_make(scope, sort, depth);
    }
    return make_pool(scope, has_words ? SORT_WORD : SORT_NUMBERS, depth);
}

static const part_type *make_rank(little_scope_type *scope, const part_type *pool) {
    if (pool->fewest > 0 && !one_in(5)) {
        return make_number(1 + testing_random(pool->fewest));
    }
    return join(PART_SIGN, SUM, little_part_make(scope, SORT_TEST, 0), "+", make_number(1));
}

static const part_type *make_look(little_scope_type *scope, const char *look, bool has_words,
                                  int depth) {
    part_type *part = start(PART_LOOK, TIGHTEST);
    const part_type *pool = make_looked_at(scope, has_words, depth);
    const char *inside = add(part, pool, LOOSEST);
    part->word = look;
    if (strstr("count streak in", look) != NULL) {
        const part_type *sought = little_part_make(scope, has_words ? SORT_WORD : SORT_NUMBERS, 0);
        bool is_in = strcmp(look, "in") == 0;
        int relations = has_words ? 2 : 7;
        part->relation = is_in || one_in(2) ? "=" : RELATIONS[testing_random(relations)];
        const char *text = add(part, sought, SUM);
        if (is_in) {
            part->binding = COMPARISON;
            part->text =
                testing_text(pool->binding < SUM ? "%s in (%s)" : "%s in %s", text, inside);
            return part;
        }
        inside = testing_text("%s, %s%s", inside,
                              strcmp(part->relation, "=") == 0 ? "" : part->relation, text);
    } else if (strstr("highest lowest nth sets", look) != NULL) {
        const char *rank = add(part, make_rank(scope, pool), LOOSEST);
        int known = fewest_for(part->operands[1]);
        if (strcmp(look, "nth") == 0 && (known == 1 || known == 2)) {
            look = known == 1 ? "first" : "second";
        } else if (known != 1 || strcmp(look, "sets") == 0) {
            inside = testing_text("%s, %s", inside, rank);
        }
    }
    part->text = testing_text("%s(%s)", look, inside);
    return part;
}

static const part_type *make_function(little_scope_type *scope, const char *word, int operands,
                                      int depth) {
    part_type *part = start(PART_SIGN, strcmp(word, "-") == 0 ? PRODUCT : TIGHTEST);
    part->word = word;
    for (int i = 0; i < operands; i++) {
        part->text = testing_text("%s%s%s", part->text, i > 0 ? ", " : "",
                                  add(part, little_part_make(scope, SORT_NUMBERS, depth), LOOSEST));
    }
    part->text = testing_text("%s(%s)", word, part->text);
    return part;
}

static const part_type *make_if(little_scope_type *scope, sort_kind sort, int depth) {
    part_type *part = start(PART_IF, LOOSEST);
    const char *test = add(part, little_part_make(scope, SORT_TEST, depth), EITHER);
    const char *yes = add(part, little_part_make(scope, sort, depth), LOOSEST);
    const char *no = add(part, little_part_make(scope, sort, depth), LOOSEST);
    part->text = testing_text("if %s then %s else %s", test, yes, no);
    part->fewest = SMALLER(part->operands[1]->fewest, part->operands[2]->fewest);
    return part;
}

static const part_type *make_any_look(little_scope_type *scope, int depth) {
    static const char *const looks[] = {"count",     "streak",  "alike",  "sets",     "count",
                                        "different", "highest", "lowest", "straight", "nth"};
    int look = testing_random(LENGTH_OF(looks));
    return make_look(scope, looks[look], look < 6 && one_in(4), depth);
}

static const part_type *make_numbers(little_scope_type *scope, int depth) {
    static const char *const signs[] = {"+", "+", "+", "-", "-", "*", "/", "mod"};
    int choice = testing_random(depth > 0 ? 12 : 2);
    if (choice == 0) {
        return make_number(testing_random(4));
    }
    if (choice < 4) {
        if (depth > 0) {
            return make_pool(scope, SORT_NUMBERS, depth);
        }
        return make_dice(scope, make_number(one_in(3) ? 2 : 1), false);
    }
    if (choice < 7) {
        return make_any_look(scope, depth - 1);
    }
    if (choice < 10) {
        int sign = testing_random(LENGTH_OF(signs));
        const part_type *left = little_part_make(scope, SORT_NUMBERS, depth - 1);
        return join(PART_SIGN, sign < 5 ? SUM : PRODUCT, left, signs[sign],
                    little_part_make(scope, SORT_NUMBERS, depth - 1));
    }
    if (choice == 10) {
        return little_part_make(scope, SORT_TEST, depth - 1);
    }
    if (one_in(3)) {
        return make_function(scope, one_in(2) ? "abs" : "-", 1, depth - 1);
    }
    int operands = one_in(3) ? 3 : 2;
    return make_function(scope, one_in(2) ? "min" : "max", operands, depth - 1);
}

static const part_type *make_test(little_scope_type *scope, int depth) {
    static const char *const functions[] = {"even", "odd", "prime"};
    int choice = testing_random(depth > 0 ? 12 : 7);
    int below = LARGER(depth - 1, 0);
    if (choice < 4) {
        sort_kind sort = SORT_NUMBERS;
        if (choice == 0) {
            sort = one_in(2) ? SORT_WORD : SORT_AVERAGE;
        }
        const part_type *left = little_part_make(scope, sort, depth);
        return join(PART_COMPARISON, COMPARISON, left,
                    RELATIONS[testing_random(sort == SORT_WORD ? 2 : 7)],
                    little_part_make(scope, sort, 0));
    }
    if (choice < 6) { /* the odds hold a look that is compared with a number to a cap */
        const part_type *look = make_any_look(scope, below);
        const char *relation = PICK(RELATIONS);
        return join(PART_COMPARISON, COMPARISON, look, relation, make_number(testing_random(4)));
    }
    if (choice < 8) {
        return choice == 6 ? make_function(scope, PICK(functions), 1, below)
                           : make_look(scope, "in", one_in(3), below);
    }
    const part_type *left = one_in(6) ? little_part_make_small(scope, below)
                                      : little_part_make(scope, SORT_TEST, below);
    if (choice == 8) {
        part_type *part = start(PART_SIGN, NEGATION);
        part->word = "not";
        part->text = testing_text("not %s", add(part, left, NEGATION));
        return part;
    }
    bool is_and = one_in(2);
    return join(is_and ? PART_AND : PART_OR, is_and ? BOTH : EITHER, left, is_and ? "and" : "or",
                little_part_make(scope, SORT_TEST, below));
}

static const part_type *make_average(little_scope_type *scope, int depth) {
    if (one_in(4)) {
        part_type *part = make_number(25 * testing_random(12));
        part->denominator = 100;
        part->text = testing_text("%.2f", (double)part->value / 100);
        return part;
    }
    return one_in(4) ? little_part_make(scope, SORT_NUMBERS, depth)
                     : make_look(scope, "average", false, LARGER(depth - 1, 0));
}

static const part_type *make_word(little_scope_type *scope, int depth) {
    int word = testing_random(LITTLE_WORDS);
    if (scope->has_word[word]) {
        part_type *part = make_number(word);
        part->text = testing_text(one_in(3) ? "\"%s\"" : "%s", little_words[word]);
        return part;
    }
    return depth > 0 && one_in(2) ? make_look(scope, "nth", true, depth - 1)
                                  : make_dice(scope, make_number(1), true);
}

const part_type *little_part_make(little_scope_type *scope, sort_kind sort, int depth) {
    int rarity = depth > 0 ? 5 : 2;
    const part_type *name = one_in(rarity) ? make_name(scope, sort) : NULL;
    if (name != NULL) {
        return name;
    }
    if (depth > 0 && one_in(8)) {
        return make_if(scope, sort, depth - 1);
    }
    switch (sort) {
    case SORT_NUMBERS:
        return make_numbers(scope, depth);
    case SORT_TEST:
        return make_test(scope, depth);
    case SORT_AVERAGE:
        return make_average(scope, depth);
    case SORT_WORD:
        return make_word(scope, depth);
    default:
        return make_pool(scope, SORT_WORD, depth);
    }
}
