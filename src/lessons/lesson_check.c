#include "boxcars/lessons/lesson_check.h"

#include "boxcars/core/notation/parser.h"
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
    static const char *const replies[] = {"no", "yes", NULL};
    int show = SHOW_CHART;
    int paper = PAPER_USUAL;
    int reply = 0;
    bool is_good = choose(lesson, step, ENTRY_SHOW, shows, &show, problem) &&
                   choose(lesson, step, ENTRY_PAPER, papers, &paper, problem) &&
                   choose(lesson, step, ENTRY_REVEAL, replies, &reply, problem);
    step->show = (show_kind)show;
    step->paper = (paper_kind)paper;
    step->reveals_odds = strcmp(replies[reply], "yes") == 0;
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
           problem_input(problem,
                         "\"%s\" is not something to vote on. Write result, or two or more choices "
                         "with commas between them.",
                         text_excerpt(all).text);
}

static bool read_prediction(lesson_type *lesson, step_type *step, const run_type *run,
                            problem_type *problem) {
    lesson_entry_type entry = step->entries[ENTRY_PREDICT];
    return entry.text == NULL ||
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

/* A row that is written out is selected from the start, and one that is a fact at the end. */
static bool check_selection(const lesson_type *lesson, step_type *step, const quotes_type *quotes,
                            problem_type *problem) {
    lesson_entry_type entry = step->entries[ENTRY_SELECT];
    if (!is_literal(entry)) {
        return true;
    }
    step->viewing.selected = quotes_find_row(quotes->report.tables, entry.text);
    return step->viewing.selected != NO_ROW ||
           quotes_refuse_row(quotes->report.tables, entry.text, problem) ||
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

/* An answer that some rolls change is a matter of luck. Any other has to be a choice. */
static bool check_answer(const lesson_type *lesson, step_type *step, run_type *run,
                         problem_type *problem) {
    lesson_entry_type answer = step->entries[ENTRY_ANSWER];
    if (run != NULL && answer.text != NULL && !is_literal(answer)) {
        what_if_finish_odds(run, step->viewing.view);
    }
    conclusion_type before = step_conclude(step, run, NULL);
    if (run != NULL && !run_is_finished(run) && before.answers.count > 0 && !is_literal(answer)) {
        run_advance(run, TRIAL_ROLLS);
        conclusion_type after = step_conclude(step, run, NULL);
        step->is_luck = before.answers.count != after.answers.count ||
                        strcmp(before.answers.items[0], after.answers.items[0]) != 0;
        step_free_conclusion(&after);
    }
    bool is_good = true;
    for (size_t i = 0; i < before.answers.count && is_good && !step->is_luck; i++) {
        is_good = check_choice(lesson, step, before.answers.items[i], problem);
    }
    step_free_conclusion(&before);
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

/* NULL on failure. */
static run_type *start_run(lesson_type *lesson, step_type *step, problem_type *problem) {
    if (!step_command_read(lesson, step, problem)) {
        return NULL;
    }
    run_type *run = step_start(step, 0, 1, problem);
    if (run != NULL && !run_check_view(run, step->viewing.view, problem) &&
        !lesson_migration_drop_view(step)) {
        run_free(run);
        return NULL;
    }
    return run;
}

static bool check_step(lesson_type *lesson, step_type *step, problem_type *problem) {
    run_type *run = NULL;
    step->action = "go on";
    if (step->entries[ENTRY_RUN].text != NULL) {
        run = start_run(lesson, step, problem);
        if (run == NULL && !lesson_migration_set_aside(lesson, step, problem)) {
            return lesson_blame(lesson, step->entries[ENTRY_RUN].line, problem);
        }
    }
    if (run != NULL) {
        step->action = naming_trial(&run_dice(run)->expression).verb;
        uint64_t goal = run_trials(run)->goal;
        step->is_short = goal > 1 && goal <= LESSON_MOST_TALLIED;
    }
    bool is_good =
        read_switches(lesson, step, problem) && read_prediction(lesson, step, run, problem) &&
        check_quotes_in_some_view(lesson, step, run, problem) &&
        check_question(lesson, step, problem) && check_answer(lesson, step, run, problem);
    run_free(run);
    return is_good;
}

bool lesson_check(lesson_type *lesson, problem_type *problem) {
    bool is_good = true;
    for (size_t i = 0; i < lesson->dice_names.count && is_good; i++) {
        is_good = check_dice(lesson, &lesson->dice[i], problem);
    }
    for (size_t i = 0; i < lesson->step_count && is_good; i++) {
        is_good = check_step(lesson, &lesson->steps[i], problem);
    }
    return is_good;
}
