#include "boxcars/support/progress.h"

#include <stddef.h>

void progress_start_part(progress_type *progress, double start, double share) {
    if (progress != NULL) {
        progress->part_start = start;
        progress->part_share = share;
    }
}

bool progress_update(progress_type *progress, double done, double all) {
    if (progress != NULL && all > 0) {
        double share = progress->part_start + progress->part_share * done / all;
        atomic_store_explicit(&progress->percent, (int)(share * 100), memory_order_relaxed);
    }
    return !progress_is_cancelled(progress);
}

bool progress_is_cancelled(const progress_type *progress) {
    return progress != NULL && atomic_load_explicit(&progress->is_cancelled, memory_order_relaxed);
}
