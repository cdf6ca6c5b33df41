#include "boxcars/engine/runs/result.h"
#include "boxcars/engine/runs/run_parts.h"
#include "boxcars/support/number.h"

#include <string.h>

/* The order of a command's words. */
typedef enum { PART_USUAL, PART_DEPTH, PART_OCCASIONAL, PART_OPERAND, PART_KINDS } part_kind;

static part_kind part_for(const setting_type *setting) {
    if (setting->operand != NULL) {
        return PART_OPERAND;
    }
    if (setting == &setting_depth) {
        return PART_DEPTH;
    }
    return setting->applies != NULL ? PART_OCCASIONAL : PART_USUAL;
}

static void add_word(text_type *command, const setting_type *setting, const char *text,
                     bool *has_ended_options) {
    if (setting->operand == NULL) {
        text_add(command, " --%s", setting->name);
    } else if (text[0] == '-' && text[1] != '\0' && !*has_ended_options) {
        text_add(command, " --");
        *has_ended_options = true;
    }
    if (!setting->is_switch) {
        text_add(command, " ");
        text_add_shell_word(command, text);
    }
}

bool result_is_secret(const run_type *run, viewing_type viewing) {
    return viewing.is_secret && viewing.hides_odds && run_can_keep_secret(run);
}

bool result_hides_generator(const run_type *run, viewing_type viewing) {
    return viewing.hides_generator && run_uses_seed(run) &&
           run->setup.generator != GENERATOR_XOSHIRO;
}

const char *result_command(const run_type *run, viewing_type viewing, arena_type *memory) {
    if (result_is_secret(run, viewing) || result_hides_generator(run, viewing)) {
        return NULL;
    }
    text_type command = {0};
    text_add(&command, "boxcars %s", run->experiment->name);
    if (run_uses_seed(run)) {
        text_add(&command, " --seed %s", number_plain(run->setup.seed).text);
    }
    if (run_uses_seed(run) && run->setup.generator != GENERATOR_XOSHIRO) {
        text_add(&command, " --generator %s", generator_names[run->setup.generator]);
    }
    const view_type *view = run_view(run, viewing.view);
    if (view != run_usual_view(run)) {
        text_add(&command, " --view %s", view->name);
    }
    if (viewing.numbers != NUMBERS_PERCENT) {
        text_add(&command, " --numbers %s", chance_numbers_names[viewing.numbers]);
    }
    text_add(&command, "%s%s", viewing.shows_fractions ? " --fractions" : "",
             viewing.hides_odds && run_has_odds(run) ? " --hide-odds" : "");
    bool is_complete =
        view->varies_tries || (run->ending.is_finished && run->ending.failure.kind == PROBLEM_NONE);
    phrase_type length = number_plain((int64_t)(is_complete ? run->trials.goal : run->trials.done));
    bool has_ended_options = false;
    for (part_kind part = 0; part < PART_KINDS; part++) {
        for (const parameter_type *own = run->experiment->parameters; own->setting != NULL; own++) {
            const setting_type *setting = own->setting;
            bool is_for_other_view =
                setting->view_name != NULL && strcmp(setting->view_name, view->name) != 0;
            if (part_for(setting) != part || setting->is_for_typing || is_for_other_view ||
                (part != PART_OPERAND && !setting_is_option(setting))) {
                continue;
            }
            text_list_type texts = run_parameter(run, own, memory);
            for (size_t i = 0; i < texts.count; i++) {
                if (!setting->is_quiet || strcmp(texts.items[i], setting->initial) != 0) {
                    add_word(&command, setting, setting->is_goal ? length.text : texts.items[i],
                             &has_ended_options);
                }
            }
        }
    }
    return arena_keep(memory, command.bytes);
}
