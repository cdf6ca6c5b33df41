#include "boxcars/cli/typed_choices.h"

#include "boxcars/cli/print_report.h"
#include "boxcars/cli/prompt.h"
#include "boxcars/support/number.h"

bool typed_choices_hands(hands_type *hands) {
    for (size_t i = 0; i < hands->choices.count;) {
        const char *answer = prompt_ask("Hands for %s (Enter %s): ", hands->choices.items[i],
                                        i == 0 ? "skips the vote" : "for none");
        uint64_t count = 0;
        problem_type problem;
        if (answer == NULL || (i == 0 && answer[0] == '\0')) {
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
