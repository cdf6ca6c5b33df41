#include "boxcars/engine/runs/result_counts.h"

#include <assert.h>

result_counts_type result_counts_of(const counted_rolls_type *counted) {
    const labels_type *labels = &counted->distribution.labels;
    const char *question = labels->kind == RESULT_TEST ? counted->expression.title : NULL;
    return (result_counts_type){question != NULL ? question : labels_name(labels).heading,
                                counted->distribution.length, .counted = counted};
}

void result_counts_add(result_counts_type *results, const char *name, uint64_t count) {
    assert(results->length < RESULT_COUNTS_MOST_LISTED);
    results->names[results->length] = text_phrase("%s", name);
    results->counts[results->length++] = count;
}

phrase_type result_counts_name(const result_counts_type *results, size_t row) {
    if (results->counted == NULL) {
        return results->names[row];
    }
    const distribution_type *distribution = &results->counted->distribution;
    return labels_text(&distribution->labels, distribution->totals[row]);
}

uint64_t result_counts_count(const result_counts_type *results, size_t row) {
    return results->counted != NULL ? tally_count(&results->counted->tally, row)
                                    : results->counts[row];
}
