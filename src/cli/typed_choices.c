#include "boxcars/cli/typed_choices.h"

#include "boxcars/cli/print_report.h"
#include "boxcars/cli/prompt.h"
#include "boxcars/support/number.h"

#include <string.h>

bool typed_choices_hands(hands_type *hands) {
    for (size_t i = 0; i < hands->choices.count;) {
        const char *answer =
            prompt_ask("Hands for %s (Enter for none%s): ", hands->choices.items[i],
                       i == 0 ? ", or s to skip the vote" : "");
        uint64_t count = 0;
        problem_type problem;
        if (answer == NULL || prompt_is_word(answer, "skip", "s")) {
            return answer != NULL;
        }
        if (answer[0] == '\0' ||
            number_parse_count(answer, 0, HANDS_MOST, "a number of hands", &count, &problem)) {
            hands->counts[i++] = (unsigned)count;
        } else {
            problem_print(stdout, "", &problem);
        }
    }
    return true;
}

/* Takes all the guesses on a line, or none. In "10, 20" the comma only parts two. */
static bool add_guesses(guesses_type *guesses, const char *line, problem_type *problem) {
    guesses_type more = *guesses;
    for (text_skip_spaces(&line); *line != '\0'; text_skip_spaces(&line)) {
        size_t length = strcspn(line, " \t");
        int kept = (int)length - (line[length - 1] == ',' ? 1 : 0);
        if (!guesses_add(&more, text_phrase("%.*s", kept, line).text, problem)) {
            return false;
        }
        line += length;
    }
    *guesses = more;
    return true;
}

bool typed_choices_guesses(guesses_type *guesses) {
    for (;;) {
        const char *answer = prompt_ask("%s%s (with spaces between; Enter goes on): ",
                                        guesses->count > 0 ? "More guesses" : "Guesses",
                                        guesses->are_percents ? ", in percent" : "");
        problem_type problem;
        if (answer == NULL || answer[0] == '\0' || prompt_is_word(answer, "skip", "s")) {
            return answer != NULL;
        }
        if (!add_guesses(guesses, answer, &problem)) {
            problem_print(stdout, "", &problem);
        }
    }
}

static void vote_by_hands(run_type *run) {
    hands_type hands = experiment_hands(run_question(run));
    if (typed_choices_hands(&hands) && hands_total(&hands) > 0) {
        run_question(run)->take_hands(run, &hands);
    }
}

bool typed_choices_vote(run_type *run, viewing_type viewing) {
    const question_type *question = run_question(run);
    text_type list = {0};
    for (const char *const *choice = question->choices; *choice != NULL; choice++) {
        text_add(&list, "%s%s", list.length > 0 ? ", " : "", *choice);
    }
    phrase_type choices = text_take_phrase(&list);
    print_report_show(run, viewing);
    while (run_is_asking(run)) {
        const char *answer =
            prompt_ask("Your %s (%s, %sor more for more rolls): ", question->noun, choices.text,
                       question->take_hands != NULL ? "hands to count a class's, " : "");
        if (answer == NULL) {
            return false;
        }
        const char *const *choice = question->choices;
        while (*choice != NULL && !prompt_is_word(answer, *choice, (char[]){**choice, '\0'})) {
            choice++;
        }
        problem_type problem = {0};
        if (*choice != NULL) {
            question->reply(run, *choice, &problem);
        } else if (question->take_hands != NULL && prompt_is_word(answer, "hands", "h")) {
            vote_by_hands(run);
        } else if (!prompt_is_word(answer, "more", "m")) {
            problem_input(&problem, "\"%s\" is not a %s. Answer %s%s or more.",
                          text_excerpt(answer).text, question->noun, choices.text,
                          question->take_hands != NULL ? ", hands" : "");
        } else if (run_extend(run, &problem) && print_report_finish(run, &problem)) {
            print_report_show(run, viewing);
        }
        if (problem.kind != PROBLEM_NONE) {
            problem_print(stdout, "", &problem);
        }
    }
    return true;
}
