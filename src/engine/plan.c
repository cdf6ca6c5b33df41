#include "boxcars/engine/plan.h"

#include "boxcars/roll_files/layout.h"
#include "boxcars/support/clock.h"

#include <stdlib.h>
#include <sys/random.h>
#include <unistd.h>

void plan_init(plan_type *plan) {
    *plan = (plan_type){.depth = EXPRESSION_USUAL_DEPTH, .layout = LAYOUT_UNKNOWN, .threads = 1};
}

void plan_free(plan_type *plan) {
    free(plan->files.items);
    free(plan->columns.items);
    free(plan->filters.items);
    arena_free(&plan->memory);
}

const char *plan_keep(plan_type *plan, const char *text) {
    return arena_keep(&plan->memory, memory_copy_text(text));
}

void plan_add(plan_type *plan, text_list_type *list, const char *text) {
    list->items = memory_grow(list->items, &list->capacity, list->count + 1, sizeof(const char *));
    list->items[list->count++] = plan_keep(plan, text);
}

generator_type plan_generator(const plan_type *plan, uint32_t lane) {
    return generator_make((generator_kind)plan->generator, (uint32_t)plan->seed, lane);
}

int plan_threads(const plan_type *plan) {
    return generator_has_blocks((generator_kind)plan->generator) ? plan->threads : 1;
}

uint32_t plan_new_seed(void) {
    uint64_t entropy = 0;
    if (getentropy(&entropy, sizeof entropy) != 0) {
        entropy = (uint64_t)(clock_seconds() * 1e9) ^ (uint64_t)getpid();
    }
    return (uint32_t)(100000 + entropy % 900000);
}
