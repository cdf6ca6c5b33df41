/* Any bytes must be refused or counted. The first two bytes pick the dice and the options. */
#include "boxcars/core/notation/parser.h"
#include "boxcars/roll_files/reading/file_counts.h"

#include <assert.h>

static const char *const DICE[] = {
    "d6",   "2d6",     "4dF",     "3d2kh1",
    "coin", "2 coins", "doubles", "2 from bag{red:3,\"sky blue\",\"7\"}"};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static expression_type expressions[LENGTH_OF(DICE)];
    static distribution_type distributions[LENGTH_OF(DICE)];
    if (size < 3) {
        return 0;
    }
    problem_type problem;
    size_t dice = (data[0] & 3U) | (data[1] & 1U) << 2;
    if (distributions[dice].length == 0) {
        text_use_utf8();
        parser_read(DICE[dice], 0, &expressions[dice], &problem);
        distribution_calculate(&distributions[dice], &expressions[dice], NULL, &problem);
    }
    file_options_type request = {
        .expression = &expressions[dice],
        .distribution = &distributions[dice],
        .layout = (layout_kind)SMALLER(data[0] >> 2 & 7, LAYOUT_UNKNOWN),
        .columns = {(const char *[]){"2", "a", "3"}, data[0] & 32 ? size % 4 : 0},
        .filters = {(const char *[]){"1=a"}, data[0] >> 6 & 1},
        .skips_bad = data[0] >> 7,
        .by = size % 5 == 0 ? "1" : NULL};
    sheet_type *sheet =
        sheet_from_stream(fmemopen((void *)(data + 2), size - 2, "rb"), "file", NULL, &problem);
    tally_type tally;
    file_counts_type summary = {0};
    roll_groups_type groups = {.totals = distributions[dice].length};
    tally_init(&tally, distributions[dice].length, false);
    if (sheet != NULL &&
        file_counts_read(sheet, &request, (pool_type){&tally, &groups}, &summary, &problem)) {
        assert(summary.rolls == tally.rolls);
        assert(line_account_sum(&summary.account, 0, LINE_KINDS) == sheet->lines.number);
    }
    file_counts_free(&summary);
    roll_groups_free(&groups);
    tally_free(&tally);
    sheet_close(sheet);
    return 0;
}
