/* Any text must be refused or read; whatever is cheap enough must also calculate and roll. */
#include "boxcars/core/notation/describe.h"
#include "boxcars/core/notation/parser.h"
#include "boxcars/core/odds/estimate.h"
#include "boxcars/core/rolling/roller.h"

#include <assert.h>
#include <stdlib.h>

static void roll(const expression_type *expression, const distribution_type *distribution) {
    roller_type roller;
    uint32_t rows[3];
    one_roll_type roll;
    roller_init(&roller, expression, distribution, generator_make(GENERATOR_XOSHIRO, 1, 0));
    roller_fill(&roller, rows, 3);
    roller_roll_once(&roller, &roll);
    assert(!roller.is_stuck && rows[0] < distribution->length);
    roller_free(&roller);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    text_type text = {0};
    text_add_bytes(&text, (const char *)data, size);
    text_use_utf8();
    expression_type expression;
    estimate_type estimate;
    distribution_type distribution;
    problem_type problem;
    if (parser_read(text.bytes, (int)(size % 5), &expression, &problem)) {
        free(describe_dice(&expression));
        if (estimate_expression(&expression, &estimate, NULL, &problem) &&
            estimate.seconds < 0.0005 && estimate.peak_bytes < 1e6 &&
            distribution_calculate(&distribution, &expression, NULL, &problem)) {
            roll(&expression, &distribution);
            distribution_free(&distribution);
        }
        expression_free(&expression);
    }
    free(text.bytes);
    return 0;
}
