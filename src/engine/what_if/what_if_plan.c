#include "boxcars/engine/what_if/what_if_plan.h"

#include "boxcars/engine/settings/try_settings.h"
#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"

static const char *lack_of_limits(const tries_type *varied, arena_type *memory) {
    uint64_t cells = 1;
    for (const try_type *own = varied->items; own < varied->items + varied->count; own++) {
        uint64_t values = tries_value_count(own);
        if (values > WHAT_IF_MOST_VALUES) {
            return arena_keep(memory, text_format("%d values at most, and %s has %s. Give that try "
                                                  "a shorter range, or a longer step with \"by\"",
                                                  WHAT_IF_MOST_VALUES, own->name.text,
                                                  number_grouped(values).text));
        }
        cells *= values;
    }
    if (cells > WHAT_IF_MOST_CELLS) {
        return arena_keep(memory,
                          text_format("%s cells at most, and %s make %s. Vary only one of "
                                      "them with --vary, or shorten a range",
                                      number_grouped(WHAT_IF_MOST_CELLS).text,
                                      tries_names(varied).text, number_grouped(cells).text));
    }
    return NULL;
}

what_if_plan_type what_if_plan_make(const tries_type *tries, const tries_type *named,
                                    size_t usual_count, arena_type *memory) {
    what_if_plan_type plan = {.varied = *named, .set_count = 1};
    if (named->count == 0) {
        plan.varied = *tries;
        plan.varied.count = SMALLER(tries->count, usual_count);
    }
    if (tries->count == 0) {
        plan.lack = "a number to change: plain dice such as 2d6, or rules that start with a line "
                    "such as try n = 3 from 1 to 10";
        return plan;
    }
    plan.lack = lack_of_limits(&plan.varied, memory);
    plan.cell_count = plan.lack == NULL ? 1 : 0;
    for (size_t i = 0; i < plan.varied.count; i++) {
        plan.cell_count *= (size_t)tries_value_count(&plan.varied.items[i]);
    }
    return plan;
}

size_t what_if_plan_place(const what_if_plan_type *plan, size_t cell, size_t which) {
    if (plan->varied.count == 1) {
        return cell;
    }
    size_t across = (size_t)tries_value_count(&plan->varied.items[1]);
    return which == 0 ? cell / across : cell % across;
}

int64_t what_if_plan_value(const what_if_plan_type *plan, size_t cell, size_t which) {
    return tries_value_at(&plan->varied.items[which], what_if_plan_place(plan, cell, which));
}

bool what_if_plan_own_cell(const what_if_plan_type *plan, size_t *cell) {
    bool is_exact = true;
    *cell = 0;
    for (size_t i = 0; i < plan->varied.count; i++) {
        const try_type *own = &plan->varied.items[i];
        size_t place = 0;
        is_exact = is_exact && !own->is_uneven;
        if (!tries_place_of(own, own->value, &place)) {
            is_exact = false;
            place = (size_t)((CLAMPED(own->value, own->low, own->high) - own->low) / own->step);
        }
        *cell = *cell * (size_t)tries_value_count(own) + place;
    }
    return is_exact;
}

phrase_type what_if_plan_cell_name(const what_if_plan_type *plan, size_t cell) {
    tries_type tries = plan->varied;
    for (size_t i = 0; i < tries.count; i++) {
        tries.items[i].value = what_if_plan_value(plan, cell, i);
    }
    return tries_values(&tries);
}

void what_if_plan_set_cell(const what_if_plan_type *plan, size_t cell, answers_type *answers) {
    for (size_t i = 0; i < plan->varied.count; i++) {
        try_settings_change(answers, plan->varied.items[i].name.text,
                            tries_value_text(what_if_plan_value(plan, cell, i)).text);
    }
}
