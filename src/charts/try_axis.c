#include "boxcars/charts/try_axis.h"

#include <string.h>

const char *try_axis_widest(const try_axis_type *axis) {
    const char *widest = "";
    for (size_t i = 0; i < axis->count; i++) {
        if (strlen(axis->labels[i]) > strlen(widest)) {
            widest = axis->labels[i];
        }
    }
    return widest;
}

int try_axis_width(const try_axis_type *axis) {
    return (int)strlen(try_axis_widest(axis));
}

bool try_axis_is_round(const try_axis_type *axis, size_t place, int64_t every) {
    return (axis->first_step + (int64_t)place) % every == 0;
}
