#include "boxcars/tui/widgets/try_fields.h"

#include "boxcars/engine/settings/shared_settings.h"

void try_fields_make(try_fields_type *fields, const answers_type *answers) {
    problem_type unused;
    answers_free(&fields->answers);
    try_settings_read(answers, &fields->tries, &unused);
    for (size_t i = 0; i < fields->tries.count && tries_are_declared(&fields->tries); i++) {
        const try_type *own = &fields->tries.items[i];
        fields->labels[i] = text_capitalised(own->name.text);
        fields->hints[i] = tries_range_text(own);
        fields->settings[i] = (setting_type){.name = own->name.text,
                                             .label = fields->labels[i].text,
                                             .hint = fields->hints[i].text,
                                             .initial = ""};
        answers_add(&fields->answers, &fields->settings[i]);
        answers_set(&fields->answers, own->name.text, tries_value_text(own->value).text,
                    SOURCE_DEFAULT);
    }
}

void try_fields_change(try_fields_type *fields, size_t place, const char *text,
                       answers_type *answers) {
    const char *name = fields->settings[place].name;
    answers_set(&fields->answers, name, text, SOURCE_TYPED);
    try_settings_change(answers, name, text);
}

static bool find_non_number(const try_fields_type *fields, size_t *place) {
    for (*place = 0; *place < fields->answers.count; ++*place) {
        int64_t value = 0;
        problem_type unused;
        if (!tries_parse_value("", fields->answers.items[*place].texts.items[0], &value, &unused)) {
            return true;
        }
    }
    return false;
}

static bool are_dice_good(const answers_type *answers) {
    for (const answer_type *own = answers->items; own < answers->items + answers->count; own++) {
        expression_type expression;
        if (own->setting->bare_dice == NULL || text_is_blank(own->texts.items[0])) {
            continue;
        }
        if (!shared_settings_read_dice(answers, own->setting, &expression)) {
            return false;
        }
        expression_free(&expression);
    }
    return true;
}

/* The values go in one at a time. The first that spoils good rules is at fault. If none does, then
 * their odds were refused, and the last changed value is as near to the fault as any. */
static bool find_refused_value(const try_fields_type *fields, const answers_type *answers,
                               size_t *place) {
    tries_type tries;
    problem_type unused;
    try_settings_read(answers, &tries, &unused);
    answers_type tried = answers_copy(answers);
    try_settings_clear(&tried);
    bool is_found = false;
    for (size_t i = 0; i < fields->answers.count && are_dice_good(&tried); i++) {
        const try_type *own = &tries.items[i];
        if (own->is_set) {
            try_settings_change(&tried, own->name.text, tries_value_text(own->value).text);
            *place = i;
            is_found = true;
        }
    }
    answers_free(&tried);
    return is_found;
}

bool try_fields_find_fault(const try_fields_type *fields, const answers_type *answers,
                           const problem_type *problem, size_t *place) {
    const answer_type *blamed =
        problem->setting != NULL ? answers_find(answers, problem->setting) : NULL;
    if (blamed != NULL && blamed->setting == &setting_set) {
        return find_non_number(fields, place);
    }
    return (blamed == NULL || blamed->setting->bare_dice != NULL) &&
           find_refused_value(fields, answers, place);
}
