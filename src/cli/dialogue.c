#include "boxcars/cli/dialogue.h"

#include "boxcars/cli/print_report.h"
#include "boxcars/cli/prompt.h"
#include "boxcars/support/number.h"

#include <stdlib.h>
#include <unistd.h>

typedef struct {
    const options_type *options;
    conditions_type conditions;
    score_type score;
} dialogue_type;

static bool is_word(const char *answer, const char *word, const char *short_form) {
    return text_find(answer, (const char *const[]){word, short_form, NULL}) >= 0;
}

static void show_report(run_type *run, viewing_type viewing) {
    report_type report;
    viewing.author = NULL;
    run_report(run, viewing, &report);
    putchar('\n');
    writer_text(stdout, &report, printed_paper());
    report_free(&report);
}

static void take_rolls(run_type *run) {
    printf("Roll your dice and type each result. \"undo\" takes one back, and \"done\" shows the "
           "report.\n");
    for (;;) {
        const char *answer = prompt_ask("Roll %s: ", number_grouped(run->rolls + 1).text);
        problem_type problem;
        if (answer == NULL || is_word(answer, "done", "q")) {
            return;
        }
        if (answer[0] != '\0' &&
            !(is_word(answer, "undo", "u") ? run->experiment->undo(run, &problem)
                                           : run->experiment->enter(run, answer, &problem))) {
            problem_print(stdout, "", &problem);
        }
    }
}

/* False at the end of input. */
static bool take_vote(run_type *run, viewing_type viewing) {
    show_report(run, viewing);
    while (run->awaiting == AWAITING_VOTE) {
        const char *answer = prompt_ask("Your vote (fair, loaded, or more for more rolls): ");
        problem_type problem;
        if (answer == NULL) {
            return false;
        }
        if (is_word(answer, "fair", "f") || is_word(answer, "loaded", "l")) {
            run->experiment->vote(run, is_word(answer, "fair", "f") ? VOTE_FAIR : VOTE_LOADED);
        } else if (!is_word(answer, "more", "m")) {
            printf("\"%s\" is not a vote. Answer fair, loaded or more.\n",
                   text_excerpt(answer).text);
        } else if (run_extend(run, &problem) && printed_finish(run, &problem)) {
            show_report(run, viewing);
        } else {
            problem_print(stdout, "", &problem);
        }
    }
    return true;
}

static bool conduct(dialogue_type *dialogue, const experiment_type *experiment,
                    const answers_type *answers, viewing_type viewing, problem_type *problem) {
    run_type *run = printed_run(experiment, answers, dialogue->conditions, problem);
    if (run == NULL) {
        return false;
    }
    if (experiment->vote != NULL) {
        run->score = dialogue->score;
    }
    if (run->awaiting == AWAITING_ROLLS) {
        take_rolls(run);
    }
    if (run->awaiting != AWAITING_VOTE || take_vote(run, viewing)) {
        show_report(run, viewing);
    }
    dialogue->score = experiment->vote != NULL ? run->score : dialogue->score;
    run_free(run);
    return true;
}

static bool ask_all(answers_type *answers) {
    for (size_t i = 0; i < answers->count; i++) {
        const answer_type *answer = &answers->items[i];
        if (answer->source != SOURCE_OPTION && answers_is_asked(answers, answer->setting) &&
            !prompt_setting(answers, answer->setting)) {
            return false;
        }
    }
    return true;
}

static void ask_and_conduct(dialogue_type *dialogue, const experiment_type *experiment) {
    answers_type answers;
    answers_init(&answers, experiment->settings);
    answers_inherit(&answers, &dialogue->options->general);
    viewing_type viewing = dialogue->options->viewing;
    viewing.view = experiment->views[0];
    printf("\n%s.\n", experiment->form_title);
    problem_type problem;
    bool is_answered = ask_all(&answers);
    /* Some faults show only once all the answers are in, such as a total that the dice cannot make.
     */
    while (is_answered && !conduct(dialogue, experiment, &answers, viewing, &problem)) {
        problem_print(stdout, "", &problem);
        const answer_type *blamed =
            problem.setting == NULL ? NULL : answers_find(&answers, problem.setting);
        bool is_alone = blamed != NULL && !(blamed->setting->flags & SETTING_MANY);
        is_answered = is_alone ? prompt_setting(&answers, blamed->setting) : ask_all(&answers);
    }
    answers_free(&answers);
}

static bool teach(dialogue_type *dialogue, const lesson_type *lesson, problem_type *problem) {
    phrase_type seed = lesson_seed(&dialogue->options->general);
    size_t count = lesson_step_count(lesson);
    for (size_t i = 0; i < count; i++) {
        const step_type *step = &lesson->steps[i];
        printf("\n%s\nStep %zu of %zu\n", lesson->title, i + 1, count);
        writer_paragraph(stdout, step->question, printed_paper());
        if (isatty(STDIN_FILENO) && isatty(STDOUT_FILENO) &&
            prompt_ask("Press Enter to roll. ") == NULL) {
            break;
        }
        answers_type answers;
        lesson_answers(step, seed.text, &answers);
        run_type *run = printed_run(step->experiment, &answers, dialogue->conditions, problem);
        answers_free(&answers);
        if (run == NULL) {
            return false;
        }
        show_report(run, (viewing_type){.view = step->view, .selected = NO_ROW});
        char *notice = lesson_notice(step, run);
        putchar('\n');
        writer_paragraph(stdout, notice, printed_paper());
        free(notice);
        run_free(run);
    }
    return true;
}

static void choose_lesson(dialogue_type *dialogue) {
    putchar('\n');
    for (int i = 0; i < LESSON_COUNT; i++) {
        printf("%d. %s\n", i + 1, lessons[i].title);
    }
    for (;;) {
        const char *answer = prompt_ask("Which lesson (1 to %d)? ", LESSON_COUNT);
        problem_type problem;
        const lesson_type *lesson = answer == NULL ? NULL : lesson_find(answer, &problem);
        if (answer == NULL || (lesson != NULL && teach(dialogue, lesson, &problem))) {
            return;
        }
        problem_print(stdout, "", &problem);
    }
}

/* False when the user has finished. */
static bool offer_menu(dialogue_type *dialogue) {
    putchar('\n');
    for (int i = 0; i < EXPERIMENT_COUNT; i++) {
        printf("%d. %s: %s\n", i + 1, experiments[i]->title, experiments[i]->summary);
    }
    printf("%d. Lessons: Six short lessons for a class\n", EXPERIMENT_COUNT + 1);
    for (;;) {
        const char *answer = prompt_ask("Choose 1 to %d, or q to quit: ", EXPERIMENT_COUNT + 1);
        if (answer == NULL || is_word(answer, "quit", "q")) {
            return false;
        }
        int chosen =
            answer[0] != '\0' && answer[1] == '\0' ? answer[0] - '1' : experiment_find(answer);
        if (chosen >= 0 && chosen < EXPERIMENT_COUNT) {
            ask_and_conduct(dialogue, experiments[chosen]);
        } else if (chosen == EXPERIMENT_COUNT || is_word(answer, "lessons", "l")) {
            choose_lesson(dialogue);
        } else {
            puts(answer[0] == '\0'
                     ? "The answer is empty."
                     : text_phrase("\"%s\" is not on the menu.", text_excerpt(answer).text).text);
            continue;
        }
        return !feof(stdin);
    }
}

bool dialogue_run(const options_type *options, problem_type *problem) {
    dialogue_type dialogue = {options, {.threads = options->threads, .is_interactive = true}, {0}};
    if (options->lesson != NULL) {
        return teach(&dialogue, options->lesson, problem);
    }
    if (options->experiment != NULL) {
        return conduct(&dialogue, options->experiment, &options->answers, options->viewing,
                       problem);
    }
    const char *name = options->viewing.author;
    while (name == NULL || name[0] == '\0') {
        name = prompt_ask("What is your name? ");
        if (name == NULL) {
            return true;
        }
    }
    char *welcome = text_format("Welcome, %s!", name);
    writer_paragraph(stdout, welcome, (page_type){0});
    free(welcome);
    while (offer_menu(&dialogue)) {
    }
    return true;
}
