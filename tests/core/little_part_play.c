/* Works out one value, for one way in which its dice can fall. */
#include "little_rules.h"

#include <stdlib.h>
#include <string.h>

enum { LARGEST_NUMBER = 100000 };

typedef struct {
    const little_pool_type *names;
    little_path_type *path;
} go_type;

static little_pool_type play(go_type go, const part_type *part);

static bool is(const char *word, const char *other) {
    return word != NULL && strcmp(word, other) == 0;
}

/* Returns 0, to stand for the value that there is not. */
static int64_t fail(go_type go, flaw_kind flaw) {
    if (go.path->flaw == FLAW_NONE) {
        go.path->flaw = flaw;
    }
    return 0;
}

static int choose(go_type go, const int *weights, int count) {
    little_path_type *path = go.path;
    int options[LITTLE_FACES] = {0};
    int option_count = 0;
    int all = 0;
    for (int i = 0; i < count; i++) {
        if (weights[i] > 0) {
            options[option_count++] = i;
        }
        all += weights[i];
    }
    if (path->place == LITTLE_CHOICES || path->flaw != FLAW_NONE) {
        return (int)fail(go, FLAW_TOO_LARGE);
    }
    if (path->place == path->length) {
        path->taken[path->length] = 0;
        path->options[path->length++] = option_count;
    }
    int chosen = options[path->taken[path->place++]];
    mpz_mul_si(mpq_numref(path->chance), mpq_numref(path->chance), weights[chosen]);
    mpz_mul_si(mpq_denref(path->chance), mpq_denref(path->chance), all);
    return chosen;
}

static little_pool_type single(int64_t value) {
    return (little_pool_type){{value}, 1, 1};
}

/* In the notation, yes is the number 1 and no is 0. */
static little_pool_type yes_or_no(bool is_yes) {
    return single(is_yes ? 1 : 0);
}

static void add(go_type go, little_pool_type *pool, int64_t value) {
    if (pool->count == LITTLE_MEMBERS) {
        fail(go, FLAW_TOO_LARGE);
    } else {
        pool->members[pool->count++] = value;
    }
}

int64_t little_pool_total(little_pool_type pool) {
    int64_t total = 0;
    for (int i = 0; i < pool.count; i++) {
        total += pool.members[i];
    }
    return total;
}

static int64_t operand(go_type go, const part_type *part, int which) {
    return little_pool_total(play(go, part->operands[which]));
}

static int64_t count_of(go_type go, const part_type *part) {
    int64_t count = operand(go, part, 0);
    if (count < 0) {
        return fail(go, FLAW_OF_VALUE);
    }
    if (count > LITTLE_MEMBERS) {
        return fail(go, FLAW_TOO_LARGE);
    }
    return count;
}

static bool holds(int64_t left, const char *relation, int64_t right) {
    char sign = '=';
    if (left < right) {
        sign = '<';
    } else if (left > right) {
        sign = '>';
    }
    return strchr(relation, sign) != NULL;
}

/* How many members come before this one when they are sorted. Equal ones keep their order. */
static int64_t rank_of(little_pool_type pool, int member) {
    int64_t rank = 0;
    for (int i = 0; i < pool.count; i++) {
        if (holds(pool.members[i], i < member ? "<=" : "<", pool.members[member])) {
            rank++;
        }
    }
    return rank;
}

static int64_t matches(little_pool_type pool, const char *relation, int64_t value) {
    int64_t count = 0;
    for (int i = 0; i < pool.count; i++) {
        if (holds(pool.members[i], relation, value)) {
            count++;
        }
    }
    return count;
}

static little_pool_type keep_and_count(go_type go, const part_type *part, little_pool_type pool) {
    for (int k = 0; k < part->keep_count; k++) {
        little_keep_type keep = part->keeps[k];
        little_pool_type kept = {.denominator = 1};
        for (int i = 0; i < pool.count; i++) {
            int64_t place =
                keep.is_of_highest ? pool.count - 1 - rank_of(pool, i) : rank_of(pool, i);
            if ((place < keep.number) == keep.keeps) {
                add(go, &kept, pool.members[i]);
            }
        }
        pool = kept;
    }
    return part->relation != NULL ? single(matches(pool, part->relation, part->value)) : pool;
}

static int roll_face(go_type go, const part_type *part) {
    if (is(part->reroll, "rr")) {
        return 1 + choose(go, part->weights + 1, part->face_count - 1);
    }
    int face = choose(go, part->weights, part->face_count);
    return face == 0 && is(part->reroll, "ro") ? choose(go, part->weights, part->face_count) : face;
}

static little_pool_type play_dice(go_type go, const part_type *part) {
    little_pool_type pool = {.denominator = 1};
    for (int64_t left = count_of(go, part); left > 0; left--) {
        int face = roll_face(go, part);
        add(go, &pool, part->faces[face]);
        for (int extra = 0;
             part->explosion != NULL && face == part->face_count - 1 && extra < LITTLE_EXTRA_ROLLS;
             extra++) {
            face = roll_face(go, part);
            if (is(part->explosion, "!")) {
                add(go, &pool, part->faces[face]);
            } else {
                pool.members[pool.count - 1] += part->faces[face];
            }
        }
    }
    return keep_and_count(go, part, pool);
}

static little_pool_type play_draw(go_type go, const part_type *part) {
    little_pool_type pool = {.denominator = 1};
    int bag[LITTLE_FACES];
    memcpy(bag, part->weights, sizeof bag);
    for (int64_t left = count_of(go, part); left > 0; left--) {
        if (bag[0] + bag[1] + bag[2] + bag[3] <= 0) {
            return single(fail(go, FLAW_OF_VALUE));
        }
        int face = choose(go, bag, part->face_count);
        bag[face]--;
        add(go, &pool, part->faces[face]);
    }
    return pool;
}

static int64_t pick(go_type go, const char *look, little_pool_type pool, int64_t wanted) {
    for (int i = 0; i < pool.count; i++) {
        int64_t place = i + 1;
        if (is(look, "lowest")) {
            place = rank_of(pool, i) + 1;
        } else if (is(look, "highest")) {
            place = pool.count - rank_of(pool, i);
        }
        if (place == wanted) {
            return pool.members[i];
        }
    }
    return fail(go, FLAW_OF_VALUE);
}

/* The streak, straight or set of equal members that starts with one member. */
static int64_t length_from(const part_type *look, little_pool_type pool, int first,
                           int64_t argument) {
    int64_t length = 0;
    while (is(look->word, "streak") && first + length < pool.count &&
           holds(pool.members[first + length], look->relation, argument)) {
        length++;
    }
    while (is(look->word, "straight") && matches(pool, "=", pool.members[first] + length) > 0) {
        length++;
    }
    return is(look->word, "alike") ? matches(pool, "=", pool.members[first]) : length;
}

static little_pool_type play_look(go_type go, const part_type *part) {
    const char *look = part->word;
    little_pool_type pool = play(go, part->operands[0]);
    int64_t argument = part->operand_count > 1 ? operand(go, part, 1) : 0;
    if (is(look, "average")) {
        return pool.count == 0 ? single(fail(go, FLAW_OF_VALUE))
                               : (little_pool_type){{little_pool_total(pool)}, 1, pool.count};
    }
    if (is(look, "count") || is(look, "in")) {
        int64_t count = matches(pool, part->relation, argument);
        return is(look, "in") ? yes_or_no(count > 0) : single(count);
    }
    if (is(look, "nth") || is(look, "highest") || is(look, "lowest")) {
        return single(pick(go, look, pool, argument));
    }
    int64_t answer = 0;
    for (int i = 0; i < pool.count; i++) {
        bool is_first_of_its_face = rank_of(pool, i) == matches(pool, "<", pool.members[i]);
        if (is(look, "sets") || is(look, "different")) {
            bool counts = is(look, "different") || matches(pool, "=", pool.members[i]) == argument;
            if (is_first_of_its_face && counts) {
                answer++;
            }
        } else if (length_from(part, pool, i, argument) > answer) {
            answer = length_from(part, pool, i, argument);
        }
    }
    return single(answer);
}

static bool is_prime(int64_t number) {
    int divisors = 0;
    for (int64_t divisor = 1; divisor <= number; divisor++) {
        if (number % divisor == 0) {
            divisors++;
        }
    }
    return divisors == 2;
}

static bool passes(const char *test, int64_t value) {
    if (is(test, "not")) {
        return value == 0;
    }
    if (is(test, "prime")) {
        return is_prime(value);
    }
    if (is(test, "even")) {
        return value % 2 == 0;
    }
    return value % 2 != 0;
}

static int64_t apply_to_one(const char *sign, int64_t value) {
    if (is(sign, "-")) {
        return -value;
    }
    if (is(sign, "abs")) {
        return llabs(value);
    }
    return passes(sign, value) ? 1 : 0;
}

static int64_t apply_to_two(go_type go, const char *sign, int64_t left, int64_t right) {
    if (is(sign, "/") || is(sign, "mod")) {
        if (right == 0) {
            return fail(go, FLAW_OF_VALUE);
        }
        int64_t rest = (left % right + right) % right;
        return is(sign, "mod") ? rest : (left - rest) / right;
    }
    if (is(sign, "+")) {
        return left + right;
    }
    if (is(sign, "-")) {
        return left - right;
    }
    if (is(sign, "*")) {
        return left * right;
    }
    if (is(sign, "min")) {
        return left < right ? left : right;
    }
    return left < right ? right : left;
}

static int64_t play_sign(go_type go, const part_type *part) {
    int64_t value = operand(go, part, 0);
    for (int i = 1; i < part->operand_count; i++) {
        value = apply_to_two(go, part->word, value, operand(go, part, i));
    }
    if (llabs(value) > LARGEST_NUMBER) {
        return fail(go, FLAW_TOO_LARGE);
    }
    return part->operand_count == 1 ? apply_to_one(part->word, value) : value;
}

static bool play_comparison(go_type go, const part_type *part) {
    little_pool_type left = play(go, part->operands[0]);
    little_pool_type right = play(go, part->operands[1]);
    return holds(little_pool_total(left) * right.denominator, part->relation,
                 little_pool_total(right) * left.denominator);
}

static little_pool_type play(go_type go, const part_type *part) {
    little_pool_type pool = {.denominator = 1};
    switch (part->kind) {
    case PART_CONSTANT:
        return (little_pool_type){{part->value}, 1, part->denominator};
    case PART_NAME:
        return go.names[part->value].denominator == 0 ? single(fail(go, FLAW_OF_VALUE))
                                                      : go.names[part->value];
    case PART_DICE:
        return play_dice(go, part);
    case PART_DRAW:
        return play_draw(go, part);
    case PART_OF:
        for (int64_t left = count_of(go, part); left > 0; left--) {
            add(go, &pool, operand(go, part, 1));
        }
        return pool;
    case PART_GROUP:
        for (int i = 0; i < part->operand_count; i++) {
            add(go, &pool, operand(go, part, i));
        }
        return keep_and_count(go, part, pool);
    case PART_LOOK:
        return play_look(go, part);
    case PART_SIGN:
        return single(play_sign(go, part));
    case PART_COMPARISON:
        return yes_or_no(play_comparison(go, part));
    case PART_AND:
        return yes_or_no(operand(go, part, 0) != 0 && operand(go, part, 1) != 0);
    case PART_OR:
        return yes_or_no(operand(go, part, 0) != 0 || operand(go, part, 1) != 0);
    default:
        return play(go, part->operands[operand(go, part, 0) != 0 ? 1 : 2]);
    }
}

little_pool_type little_part_play(const part_type *part, const little_pool_type *names,
                                  little_path_type *path) {
    return play((go_type){names, path}, part);
}
