#include "boxcars/lessons/lesson_check.h"

#include "boxcars/core/notation/parser.h"
#include "boxcars/engine/runs/background_task.h"
#include "boxcars/engine/settings/built_in_rules.h"
#include "boxcars/engine/what_if/what_if.h"
#include "boxcars/lessons/lesson_migration.h"
#include "boxcars/lessons/lesson_parser.h"
#include "boxcars/lessons/quotes.h"
#include "boxcars/lessons/step.h"
#include "boxcars/lessons/step_command.h"
#include "boxcars/support/number.h"

#include <string.h>

enum { WIDEST_CHOICE = 36, TRIAL_ROLLS = 1000 };

static const double POLL_SECONDS = 0.05;

static bool check_dice(lesson_type *lesson, lesson_entry_type *dice, problem_type *problem) {
    const built_in_rules_type *rules = built_in_rules_find(dice->text);
    dice->text = rules != NULL ? rules->text : dice->text;
    expression_type expression;
    if (!parser_read(dice->text, 0, &expression, problem)) {
        /* The steps that use dice with two meanings say so. */
        return problem->has_two_meanings || lesson_blame(lesson, dice->line, problem);
    }
    expression_free(&expression);
    return true;
}

static bool choose(const lesson_type *lesson, const step_type *step, lesson_key_kind key,
                   const char *const *choices, int *chosen, problem_type *problem) {
    lesson_entry_type entry = step->entries[key];
    return entry.text == NULL ||
           setting_choose(text_phrase("a choice for \"%s\"", lesson_keys[key]).text, entry.text,
                          choices, chosen, problem) ||
           lesson_blame(lesson, entry.line, problem);
}

static bool read_switches(const lesson_type *lesson, step_type *step, problem_type *problem) {
    static const char *const shows[] = {"chart", "table", "dice", NULL};
    static const char *const papers[] = {"lines", "tally", "chart", NULL};
    static const char *const replies[] = {"no", "yes", "one by one", "row by row", NULL};
    int show = SHOW_CHART;
    int paper = PAPER_USUAL;
    int reply = REVEAL_NEVER;
    bool is_good = choose(lesson, step, ENTRY_SHOW, shows, &show, problem) &&
                   choose(lesson, step, ENTRY_PAPER, papers, &paper, problem) &&
                   choose(lesson, step, ENTRY_REVEAL, replies, &reply, problem);
    step->show = (show_kind)show;
    step->paper = (paper_kind)paper;
    step->reveal = (reveal_kind)reply;
    for (int key = ENTRY_SELECT; key < ENTRY_KINDS && is_good; key++) {
        if (step->entries[key].text != NULL && step->entries[ENTRY_RUN].text == NULL) {
            problem_input(problem, "\"%s\" needs a \"run\" in its step.", lesson_keys[key]);
            return lesson_blame(lesson, step->entries[key].line, problem);
        }
    }
    return is_good;
}

static bool list_results(lesson_type *lesson, step_type *step, const run_type *run,
                         problem_type *problem) {
    if (run == NULL) {
        return problem_input(problem, "\"predict: result\" needs a \"run\" in its step.");
    }
    result_counts_type results = run_count_results(run);
    if (results.length > HANDS_MOST_CHOICES) {
        return problem_input(problem,
                             "These dice have %s, and a class can vote on %d. List a few choices.",
                             number_of(results.length, "result").text, HANDS_MOST_CHOICES);
    }
    for (size_t row = 0; row < results.length; row++) {
        arena_add_text(&lesson->memory, &step->choices, result_counts_name(&results, row).text);
    }
    step->are_choices_results = true;
    return true;
}

/* In "10, 1,000" the second comma is part of a number. */
static size_t length_of_choice(const char *text, bool has_spaces) {
    size_t length = strcspn(text, ",");
    while (has_spaces && text[length] == ',' && length > 0 && text_is_digit(text + length - 1) &&
           strspn(text + length + 1, TEXT_DIGITS) == 3) {
        length += 1 + strcspn(text + length + 1, ",");
    }
    return length;
}

static bool list_choices(lesson_type *lesson, step_type *step, problem_type *problem) {
    const char *all = step->entries[ENTRY_PREDICT].text;
    text_list_type *choices = &step->choices;
    for (const char *at = all; *at != '\0';) {
        size_t length = length_of_choice(at, strstr(all, ", ") != NULL);
        const char *choice =
            lesson_parser_squeeze(text_phrase("%.*s", (int)length, at).text, &lesson->memory);
        if (choice[0] == '\0' || text_width(choice) > WIDEST_CHOICE ||
            arena_find_text(*choices, choice) < choices->count) {
            return problem_input(problem,
                                 "\"%s\" cannot be a choice. Each must be different, and have 1 to "
                                 "%d characters.",
                                 text_excerpt(choice).text, WIDEST_CHOICE);
        }
        arena_add_text(&lesson->memory, choices, choice);
        at += length;
        if (*at == ',') {
            at++;
        }
    }
    return (choices->count > 1 && choices->count <= HANDS_MOST_CHOICES) ||
           problem_input(
               problem,
               "\"%s\" is not something to vote on. Write result, number, or two or more choices "
               "with commas between them.",
               text_excerpt(all).text);
}

static bool read_prediction(lesson_type *lesson, step_type *step, const run_type *run,
                            problem_type *problem) {
    lesson_entry_type entry = step->entries[ENTRY_PREDICT];
    step->wants_guesses = entry.text != NULL && text_is_same(entry.text, "number");
    return entry.text == NULL || step->wants_guesses ||
           (text_is_same(entry.text, "result") ? list_results(lesson, step, run, problem)
                                               : list_choices(lesson, step, problem)) ||
           lesson_blame(lesson, entry.line, problem);
}

/* The file's line for a brace in an entry's text, which has the same braces in the same order. */
static unsigned line_of(lesson_entry_type entry, const char *brace) {
    size_t braces = 0;
    for (const char *at = entry.text; at <= brace; at++) {
        if (*at == '{') {
            braces++;
        }
    }
    for (const char *at = entry.lines; braces > 0; at++) {
        if (*at == '{') {
            braces--;
        } else if (*at == '\n') {
            entry.line++;
        }
    }
    return entry.line;
}

static bool check_facts(const lesson_type *lesson, lesson_entry_type entry, quotes_type *quotes,
                        problem_type *problem) {
    const char *fault = NULL;
    return entry.text == NULL || quotes_check(quotes, entry.text, &fault, problem) ||
           lesson_blame(lesson, line_of(entry, fault), problem);
}

static bool is_literal(lesson_entry_type entry) {
    return entry.text != NULL && strchr(entry.text, '{') == NULL;
}

/* True if marking the row at the start would answer the question that is still on the screen. */
static bool would_give_away(const step_type *step, const char *row) {
    const char *answer = step->entries[ENTRY_ANSWER].text;
    return step->viewing.hides_odds &&
           (step->are_choices_results || (answer != NULL && text_is_same(answer, row)));
}

/* A row that is written out is selected from the start, and one that is a fact at the end. */
static bool check_selection(const lesson_type *lesson, step_type *step, const quotes_type *quotes,
                            problem_type *problem) {
    lesson_entry_type entry = step->entries[ENTRY_SELECT];
    if (!is_literal(entry)) {
        return true;
    }
    size_t row = quotes_find_row(quotes->report.tables, entry.text);
    step->viewing.selected = would_give_away(step, entry.text) ? NO_ROW : row;
    return row != NO_ROW || quotes_refuse_row(quotes->report.tables, entry.text, problem) ||
           lesson_blame(lesson, entry.line, problem);
}

static bool check_choice(const lesson_type *lesson, const step_type *step, const char *answer,
                         problem_type *problem) {
    if (step->choices.count == 0 || arena_find_text(step->choices, answer) < step->choices.count) {
        return true;
    }
    text_type choices = {0};
    arena_join_texts(&choices, step->choices, 5, "\"");
    problem_input(problem, "The answer \"%s\" is not one of the choices, which are %s.",
                  text_excerpt(answer).text, text_take_phrase(&choices).text);
    return lesson_blame(lesson, step->entries[ENTRY_ANSWER].line, problem);
}

/* A figure that the rolls have not given yet, such as the longest wait, is "-" or "?". */
static bool check_number(const lesson_type *lesson, step_type *step, const char *answer,
                         problem_type *problem) {
    const char *rest = answer;
    double value = 0;
    if (guesses_read_number(&rest, &value) || strspn(answer, "-?") == strlen(answer)) {
        step->are_guesses_percents = rest[0] == '%';
        return true;
    }
    problem_input(problem,
                  "The class guesses a number, so the answer must start with one. \"%s\" does not.",
                  text_excerpt(answer).text);
    return lesson_blame(lesson, step->entries[ENTRY_ANSWER].line, problem);
}

/* An answer that some rolls change is a matter of luck. Any other has to be a choice. */
static bool check_answer(const lesson_type *lesson, step_type *step, run_type *run,
                         problem_type *problem) {
    lesson_entry_type answer = step->entries[ENTRY_ANSWER];
    conclusion_type ending = step_conclude(step, run, NULL);
    if (run != NULL && !run_is_finished(run) && ending.answers.count > 0 && !is_literal(answer)) {
        conclusion_type before = ending;
        run_advance(run, TRIAL_ROLLS);
        ending = step_conclude(step, run, NULL);
        step->is_luck = before.answers.count != ending.answers.count ||
                        strcmp(before.answers.items[0], ending.answers.items[0]) != 0;
        step_free_conclusion(&before);
    }
    bool is_good = !step->wants_guesses || ending.answers.count == 0 ||
                   check_number(lesson, step, ending.answers.items[0], problem);
    for (size_t i = 0; i < ending.answers.count && is_good && !step->is_luck; i++) {
        is_good = check_choice(lesson, step, ending.answers.items[i], problem);
    }
    step_free_conclusion(&ending);
    return is_good;
}

static bool check_question(const lesson_type *lesson, const step_type *step,
                           problem_type *problem) {
    lesson_entry_type entry = step->entries[ENTRY_ASK];
    const char *fact = quotes_find_fact(entry.text);
    if (fact == NULL) {
        return true;
    }
    problem_input(problem, "A question comes before the rolls, so it cannot quote %s.",
                  text_excerpt(text_phrase("%.*s", (int)strcspn(fact, "}") + 1, fact).text).text);
    return lesson_blame(lesson, entry.line, problem);
}

/* Checks the facts and the row that a step takes from its view. */
static bool check_quotes(const lesson_type *lesson, step_type *step, const run_type *run,
                         problem_type *problem) {
    quotes_type quotes;
    quotes_gather(&quotes, run, step->viewing);
    bool is_good = true;
    for (int key = ENTRY_SAY; key <= ENTRY_SELECT && is_good; key++) {
        is_good = check_facts(lesson, step->entries[key], &quotes, problem);
    }
    is_good = is_good && check_selection(lesson, step, &quotes, problem);
    quotes_free(&quotes);
    return is_good;
}

/* If no view will do, the problem is that of the step as it is written. */
static bool check_quotes_in_some_view(const lesson_type *lesson, step_type *step,
                                      const run_type *run, problem_type *problem) {
    if (check_quotes(lesson, step, run, problem)) {
        return true;
    }
    problem_type unused;
    return run != NULL && lesson_migration_change_view(step, run) &&
           check_quotes(lesson, step, run, &unused);
}

/* Starts a run, or frees it. NULL on failure. */
static run_type *start_unless_cancelled(run_type *run, progress_type *progress,
                                        problem_type *problem) {
    background_task_type *task = background_task_begin(run);
    while (!background_task_wait(task, POLL_SECONDS)) {
        if (!progress_update(progress, background_task_percent(task), 100)) {
            background_task_cancel(task);
            problem_input(problem, "Cancelled.");
            return NULL;
        }
    }
    return background_task_collect(task, problem);
}

/* NULL on failure. */
static run_type *start_run(lesson_type *lesson, step_type *step, progress_type *progress,
                           problem_type *problem) {
    if (!step_command_read(lesson, step, problem)) {
        return NULL;
    }
    run_type *run = step_prepare(step, 0, 1, problem);
    run = run != NULL ? start_unless_cancelled(run, progress, problem) : NULL;
    if (run != NULL && !run_check_view(run, step->viewing.view, problem) &&
        !lesson_migration_drop_view(step)) {
        run_free(run);
        return NULL;
    }
    return run;
}

/* The steps share a seed, unless one has its own. */
static bool has_same_rolls(const step_type *step, const step_type *earlier) {
    return earlier->experiment == step->experiment && strcmp(earlier->rules, step->rules) == 0 &&
           answers_find(&step->answers, setting_seed.name) != NULL &&
           strcmp(answers_text(&step->answers, &setting_seed),
                  answers_text(&earlier->answers, &setting_seed)) == 0;
}

/* Comments are left out, since they may give the answer away. */
static text_list_type list_rules(const expression_type *rules, arena_type *memory) {
    text_list_type lines = {0};
    const char *end = rules->cut + strlen(rules->source);
    for (const char *line = rules->cut; line < end; line += strlen(line) + 1) {
        if (!text_is_blank(line)) {
            arena_add_text(memory, &lines, arena_keep(memory, text_shown(line)));
        }
    }
    return lines;
}

static void take_from_run(lesson_type *lesson, step_type *step, const run_type *run) {
    const expression_type *dice = &run_dice(run)->expression;
    uint64_t goal = run_trials(run)->goal;
    step->action = naming_trial(dice).verb;
    step->is_short = goal > 1 && goal <= LESSON_MOST_TALLIED;
    step->rules = arena_copy_text(&lesson->memory, dice->source != NULL ? dice->source : "");
    if ((lesson->is_game || dice->rule_count > 1) && !step->viewing.is_secret) {
        step->shown_rules = list_rules(dice, &lesson->memory);
    }
    for (const step_type *earlier = lesson->steps; earlier < step; earlier++) {
        step->is_rerun = step->is_rerun || has_same_rolls(step, earlier);
    }
}

static bool check_step(lesson_type *lesson, step_type *step, progress_type *progress,
                       problem_type *problem) {
    run_type *run = NULL;
    step->action = "go on";
    if (step->entries[ENTRY_RUN].text != NULL) {
        run = start_run(lesson, step, progress, problem);
        if (run == NULL && !lesson_migration_set_aside(lesson, step, problem)) {
            return lesson_blame(lesson, step->entries[ENTRY_RUN].line, problem);
        }
    }
    if (run != NULL) {
        take_from_run(lesson, step, run);
    }
    bool is_good = read_switches(lesson, step, problem) &&
                   read_prediction(lesson, step, run, problem) &&
                   check_quotes_in_some_view(lesson, step, run, problem) &&
                   check_question(lesson, step, problem);
    lesson_entry_type answer = step->entries[ENTRY_ANSWER];
    if (is_good && run != NULL && answer.text != NULL && !is_literal(answer)) {
        what_if_finish_odds(run, step->viewing.view, progress);
    }
    is_good = is_good && check_answer(lesson, step, run, problem);
    run_free(run);
    return is_good;
}

bool lesson_check(lesson_type *lesson, progress_type *progress, problem_type *problem) {
    bool is_good = true;
    for (size_t i = 0; i < lesson->dice_names.count && is_good; i++) {
        is_good = check_dice(lesson, &lesson->dice[i], problem);
    }
    double share = 1 / (double)lesson->step_count;
    for (size_t i = 0; i < lesson->step_count && is_good; i++) {
        step_type *step = &lesson->steps[i];
        progress_start_part(progress, (double)i * share, share);
        is_good = progress_update(progress, 0, 1) ? check_step(lesson, step, progress, problem)
                                                  : problem_input(problem, "Cancelled.");
        if (lesson->has_numbers) {
            step->viewing.numbers = lesson->numbers;
        }
    }
    return is_good;
}
