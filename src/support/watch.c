#include "boxcars/support/watch.h"

#include <stddef.h>

void watch_stage(watch_type *watch, double start, double share) {
    if (watch != NULL) {
        watch->stage_start = start;
        watch->stage_share = share;
    }
}

bool watch_step(watch_type *watch, double done, double all) {
    if (watch != NULL && all > 0) {
        double share = watch->stage_start + watch->stage_share * done / all;
        atomic_store_explicit(&watch->percent, (int)(share * 100), memory_order_relaxed);
    }
    return !watch_is_cancelled(watch);
}

bool watch_is_cancelled(const watch_type *watch) {
    return watch != NULL && atomic_load_explicit(&watch->is_cancelled, memory_order_relaxed);
}
