#include "boxcars/cli/teach.h"

#include "boxcars/cli/help.h"
#include "boxcars/cli/print_report.h"
#include "boxcars/cli/prompt.h"
#include "boxcars/cli/typed_choices.h"
#include "boxcars/lessons/lesson_shelf.h"
#include "boxcars/lessons/step.h"

#include <stdlib.h>
#include <unistd.h>

static void say(const char *text) {
    if (text != NULL) {
        putchar('\n');
        writer_paragraph(stdout, text, print_report_page());
    }
}

/* False at the end of input. */
static bool ask_class(const step_type *step, bool has_class, hands_type *hands) {
    writer_paragraph(stdout, step->entries[ENTRY_ASK].text, print_report_page());
    if (step->choices.count > 0 && !step->are_choices_results) {
        text_type choices = {0};
        text_add(&choices, "The choices are ");
        arena_join_texts(&choices, step->choices, HANDS_MOST_CHOICES, "\"");
        text_add(&choices, ".");
        writer_paragraph(stdout, choices.bytes, print_report_page());
        free(choices.bytes);
    }
    if (!has_class) {
        return true;
    }
    if (step->choices.count > 0) {
        return typed_choices_hands(hands);
    }
    return prompt_ask("Press Enter to %s. ", step->action) != NULL;
}

static run_type *roll(const step_type *step, uint32_t seed, conditions_type conditions,
                      problem_type *problem) {
    answers_type answers = step_answers(step, seed);
    run_type *run = print_report_run(step->experiment, &answers, step_conditions(step, conditions),
                                     step->viewing.view, problem);
    answers_free(&answers);
    return run;
}

bool teach_lesson(const options_type *options, const lesson_type *lesson, problem_type *problem) {
    uint32_t seed = lesson_seed(&options->general);
    bool has_class = isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
    conditions_type conditions = {options->threads, .is_interactive = has_class};
    for (size_t i = 0; i < lesson->step_count; i++) {
        const step_type *step = &lesson->steps[i];
        say(lesson_title(lesson));
        printf("Step %zu of %zu\n", i + 1, lesson->step_count);
        hands_type hands = {.choices = step->choices};
        if (!ask_class(step, has_class, &hands)) {
            break;
        }
        run_type *run = step->experiment != NULL ? roll(step, seed, conditions, problem) : NULL;
        if (step->experiment != NULL && run == NULL) {
            return lesson_blame(lesson, step->entries[ENTRY_RUN].line, problem);
        }
        if (run != NULL && run_is_asking(run) && !typed_choices_vote(run, step->viewing)) {
            run_free(run);
            break;
        }
        conclusion_type ending = step_conclude(step, run, &hands);
        if (run != NULL) {
            print_report_show(run, ending.viewing);
        }
        say(ending.say);
        say(ending.hands);
        if (ending.say == NULL && ending.hands == NULL && step->entries[ENTRY_ANSWER].text) {
            say(ending.verdict);
        }
        step_free_conclusion(&ending);
        run_free(run);
    }
    return true;
}

void teach_choose(const options_type *options) {
    putchar('\n');
    help_list_lessons(false);
    for (bool is_taught = false; !is_taught;) {
        const char *answer =
            prompt_ask("Which lesson (1 to %d, or a file)? ", lesson_shelf_count());
        if (answer == NULL) {
            return;
        }
        char *name = text_typed_path(answer);
        lesson_type lesson;
        problem_type problem;
        is_taught =
            lesson_shelf_open(name, &lesson, &problem) && teach_lesson(options, &lesson, &problem);
        if (!is_taught) {
            problem_print(stdout, "", &problem);
        }
        lesson_free(&lesson);
        free(name);
    }
}
