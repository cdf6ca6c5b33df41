#include "boxcars/engine/built_in_rules.h"

#include <string.h>

const built_in_rules_type *built_in_rules_find(const char *name) {
    const built_in_rules_type *rules = built_in_rules;
    while (rules->name != NULL && !text_is_same(name, rules->name)) {
        rules++;
    }
    return rules->name != NULL ? rules : NULL;
}

phrase_type built_in_rules_title(const built_in_rules_type *rules) {
    const char *title = rules->text + strspn(rules->text, "# ");
    return text_phrase("%.*s", (int)strcspn(title, "\n"), title);
}
