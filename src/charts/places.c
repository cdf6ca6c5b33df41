#include "boxcars/charts/places.h"

#include "boxcars/core/odds/totals.h"
#include "boxcars/support/memory.h"

places_type places_of_rows(const bars_type *bars) {
    if (bars->rows != NULL) {
        return (places_type){bars->row_count, .listed = bars->rows};
    }
    return (places_type){bars->series[0].length, .listed = bars->series[0].positions};
}

places_type places_of_number_line(const bars_type *bars) {
    places_type rows = places_of_rows(bars);
    uint64_t stride = LARGER(totals_stride(rows.listed, rows.count), 1);
    uint64_t steps = totals_distance(rows.listed[0], rows.listed[rows.count - 1]) / stride;
    return (places_type){(size_t)SMALLER(steps, SIZE_MAX - 1) + 1, .lowest = rows.listed[0],
                         .stride = stride};
}

int64_t places_position(const places_type *places, size_t place) {
    if (places->listed != NULL) {
        return places->listed[place];
    }
    return totals_step(places->lowest, place * places->stride);
}

size_t places_find(const places_type *places, int64_t position) {
    if (places->listed != NULL) {
        return totals_search(places->listed, places->count, position);
    }
    return (size_t)(totals_distance(places->lowest, position) / places->stride);
}
