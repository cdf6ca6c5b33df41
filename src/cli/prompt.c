#include "boxcars/cli/prompt.h"

#include "boxcars/engine/settings/shared_settings.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LONGEST_ANSWER = 5000 };

/* Returns the length of the whole line, of which only the start is kept; -1 at the end of input. */
static long read_line(char *line) {
    long length = 0;
    int character = getchar();
    if (character == EOF) {
        return -1;
    }
    for (; character != EOF && character != '\n'; character = getchar()) {
        if (length++ < LONGEST_ANSWER) {
            *line++ = (char)(character == '\0' ? '?' : character);
        }
    }
    *line = '\0';
    return length;
}

const char *prompt_ask(const char *pattern, ...) {
    static char line[LONGEST_ANSWER + 1];
    for (;;) {
        va_list arguments;
        va_start(arguments, pattern);
        vprintf(pattern, arguments);
        va_end(arguments);
        long length = fflush(stdout) == 0 ? read_line(line) : -1;
        if (length < 0 || !isatty(STDIN_FILENO)) {
            putchar('\n'); /* no terminal has echoed one */
        }
        if (length <= LONGEST_ANSWER) {
            return length < 0 ? NULL : text_trim(line);
        }
        printf("\"%s\" is too long. An answer may have %d bytes at most.\n",
               text_excerpt(line).text, LONGEST_ANSWER);
    }
}

static const char *ask_for(const setting_type *setting, const char *usual) {
    phrase_type hint = setting_hint(setting, NULL);
    if (setting->is_listed) {
        hint = text_phrase("\"%s\" for %s, \"%s\" for %s", setting->choices[0],
                           setting->choice_hints[0], setting->choices[1], setting->choice_hints[1]);
    }
    if (setting->dice_label != NULL) {
        hint = text_phrase("%s, or ? for other dice", hint.text);
    }
    if (usual[0] == '\0') {
        return prompt_ask("%s (%s): ", setting->label, hint.text);
    }
    const char *answer = prompt_ask("%s (%s; %s %s): ", setting->label, hint.text,
                                    setting->is_required ? "most dice have" : "Enter for", usual);
    return answer != NULL && answer[0] == '\0' && !setting->is_required ? usual : answer;
}

static void print_examples(void) {
    puts("Type a number of sides, or other dice like these:");
    for (const dice_example_type *example = shared_settings_examples; example->notation != NULL;
         example++) {
        printf("  %-11s %s\n", example->notation, example->meaning);
    }
}

bool prompt_setting(answers_type *answers, const setting_type *setting, bool *asks_more) {
    char *usual =
        answers_proposal(answers, &(answer_type){setting, SOURCE_DEFAULT,
                                                 .texts = {(const char *[]){setting->initial}, 1}});
    bool is_good = false;
    while (!is_good) {
        const char *text = ask_for(setting, usual);
        if (text == NULL) {
            break;
        }
        if (strcmp(text, "?") == 0 && setting->bare_dice != NULL) {
            print_examples();
            continue;
        }
        if (strcmp(text, "+") == 0 && !*asks_more) {
            *asks_more = true;
            puts("The other settings will follow.");
            continue;
        }
        answers_set(answers, setting->name, text, SOURCE_TYPED);
        problem_type problem;
        is_good = answers_check(answers, setting, &problem);
        if (!is_good) {
            problem_print(stdout, "", &problem);
        }
    }
    free(usual);
    return is_good;
}

bool prompt_is_word(const char *answer, const char *word, const char *short_form) {
    return text_find(answer, (const char *const[]){word, short_form, NULL}) >= 0;
}
