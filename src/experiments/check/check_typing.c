/* Real rolls, typed in one at a time. */
#include "boxcars/experiments/check/check.h"
#include "boxcars/roll_files/keeping/rolls_log.h"
#include "boxcars/roll_files/pasting/pasted_rolls.h"
#include "boxcars/support/number.h"

#include <stdlib.h>
#include <string.h>

static bool refuse_entry(const counted_rolls_type *counted, const char *text,
                         problem_type *problem) {
    const expression_type *expression = &counted->expression;
    bool takes_faces = result_words_in_a_roll(expression) > 1;
    const char *faces =
        expression->words.count > 0 ? ", or each face" : ", or the face of each die";
    return problem_input(problem, "\"%s\" cannot come up. Type %s%s.", text_excerpt(text).text,
                         distribution_range(&counted->distribution).text, takes_faces ? faces : "");
}

static bool parse_entry(const counted_rolls_type *counted, const char *text, one_roll_type *roll,
                        problem_type *problem) {
    size_t row = 0;
    if (result_words_apply(&counted->expression) &&
        result_words_read_roll(&counted->expression, &counted->distribution, text, roll) &&
        distribution_find(&counted->distribution, roll->total, &row)) {
        return true;
    }
    int64_t numbers[TERM_MOST_DICE];
    int count = 0;
    const char *at = text + strspn(text, " ");
    while (count < TERM_MOST_DICE && number_read_whole(&at, &numbers[count])) {
        count++;
        at += strspn(at, " ,+");
    }
    cell_type word = cell_read(text, false);
    if (count == 0 && word.kind == CELL_WHOLE) {
        numbers[count++] = word.value; /* "six" */
        at = "";
    }
    *roll = (one_roll_type){.total = count > 0 ? numbers[0] : 0};
    if (*at == '\0' && count == 1 && distribution_find(&counted->distribution, roll->total, &row)) {
        /* One plain die's total is its face, so it can be drawn. */
        if (counted_rolls_is_one_die(counted)) {
            one_roll_from_faces(roll, &counted->expression, &counted->distribution.index, numbers);
        }
        return true;
    }
    return (*at == '\0' && count > 1 && count == expression_fixed_dice(&counted->expression) &&
            one_roll_from_faces(roll, &counted->expression, &counted->distribution.index,
                                numbers) == count) ||
           refuse_entry(counted, text, problem);
}

static void note_change(run_type *run) {
    check_type *check = run->state;
    check->files[0].rolls = run->trials.done = run->rolls = run->counted.tally.rolls;
    *check->whole = (judgement_type){0};
}

/* A file that has a test as 1s and 0s goes on that way, since its first lines settle how it is
 * read. */
static bool store_rolls(run_type *run, const int64_t *totals, size_t count, problem_type *problem) {
    check_type *check = run->state;
    const distribution_type *distribution = &run->counted.distribution;
    bool has_numerals = distribution->labels.kind == RESULT_TEST && check->has_numerals;
    arena_type memory = {0};
    text_list_type results = {arena_allocate(&memory, count, sizeof(const char *)), count};
    for (size_t i = 0; i < count; i++) {
        results.items[i] = has_numerals
                               ? arena_copy_text(&memory, number_plain(totals[i]).text)
                               : arena_keep(&memory, result_words_spell(distribution, totals[i]));
    }
    bool is_stored = rolls_log_append(&check->held, results, problem);
    arena_free(&memory);
    return is_stored;
}

static bool take_roll(run_type *run, const char *text, problem_type *problem) {
    one_roll_type roll;
    /* On the disk first: a roll that shows as counted must survive anything. */
    if (!parse_entry(&run->counted, text, &roll, problem) ||
        !store_rolls(run, &roll.total, 1, problem)) {
        return false;
    }
    run->counted.last = roll;
    counted_rolls_add_last(&run->counted);
    note_change(run);
    return true;
}

/* True if each line is a roll as it might be typed. With two dice, so are the first lines of a
 * numbered list, which must be left to the reader of files. */
static bool parse_lines(const counted_rolls_type *counted, const char *text,
                        pasted_rolls_type *rolls, problem_type *problem) {
    char *copy = memory_copy_text(text);
    char *rest = copy;
    bool is_typed = true;
    bool is_numbered = true;
    for (char *line = strtok_r(rest, "\n", &rest); line != NULL && is_typed;
         line = strtok_r(NULL, "\n", &rest)) {
        const char *at = text_trim(line);
        one_roll_type roll;
        int64_t number = 0;
        if (*at == '\0') {
            continue;
        }
        is_typed = parse_entry(counted, at, &roll, problem);
        pasted_rolls_add(rolls, is_typed ? roll.total : 0);
        is_numbered = is_numbered && number_read_whole(&at, &number) && *at != '\0' &&
                      number == (int64_t)rolls->count;
    }
    free(copy);
    return is_typed && !(is_numbered && rolls->count > 1);
}

static bool read_paste(const counted_rolls_type *counted, const char *text,
                       pasted_rolls_type *rolls, problem_type *problem) {
    if (parse_lines(counted, text, rolls, problem)) {
        return true;
    }
    /* A column of bare numbers has no other reading. */
    if (text[strspn(text, TEXT_DIGITS "\n")] == '\0') {
        return false;
    }
    rolls->count = 0;
    rolled_type rolled = {&counted->expression, .distribution = &counted->distribution};
    return pasted_rolls_read(text, rolled, rolls, problem);
}

static bool paste_rolls(run_type *run, const char *text, phrase_type *left_out,
                        problem_type *problem) {
    counted_rolls_type *counted = &run->counted;
    pasted_rolls_type rolls = {0};
    bool is_taken = read_paste(counted, text, &rolls, problem) &&
                    store_rolls(run, rolls.totals, rolls.count, problem);
    for (size_t i = 0; i < rolls.count && is_taken; i++) {
        counted->last = (one_roll_type){.total = rolls.totals[i]};
        counted_rolls_add_last(counted);
        note_change(run);
    }
    *left_out = rolls.left_out;
    free(rolls.totals);
    return is_taken;
}

static bool undo_roll(run_type *run, problem_type *problem) {
    check_type *check = run->state;
    counted_rolls_type *counted = &run->counted;
    int64_t total = 0;
    size_t row = 0;
    if (!rolls_log_undo(&check->held, &counted->expression, &counted->distribution, &total,
                        problem)) {
        return false;
    }
    if (distribution_find(&counted->distribution, total, &row) &&
        tally_count(&counted->tally, row) > 0) {
        tally_remove(&counted->tally, row);
        note_change(run);
    }
    if (counted->recent_count > 0) {
        memmove(counted->recent, counted->recent + 1, --counted->recent_count * sizeof(int64_t));
    }
    counted->last = (one_roll_type){.total = counted->recent[0]};
    return true;
}

const question_type check_typing_question = {
    .noun = "roll",
    .action = "add roll",
    .instructions = "Roll your dice and type each result.",
    .reply = take_roll,
    .paste = paste_rolls,
    .undo = undo_roll,
};

void check_typing_prepare(run_type *run) {
    const counted_rolls_type *counted = &run->counted;
    const expression_type *expression = &counted->expression;
    question_type *question = arena_allocate(&run->memory, 1, sizeof *question);
    *question = check_typing_question;
    question->noun = counted->unit;
    question->action = arena_keep(&run->memory, text_format("add %s", counted->unit));
    run->asking.question = question;
    if (!result_words_apply(expression)) {
        return;
    }
    question->words = expression->words;
    bool has_faces = expression->words.count > 0 && result_words_in_a_roll(expression) > 1;
    question->instructions = arena_keep(
        &run->memory,
        text_format("Type %s for each %s; first letters will do.",
                    has_faces ? "the faces" : distribution_range(&counted->distribution).text,
                    counted->unit));
}
