#include "boxcars/charts/share_texts.h"

#include "boxcars/support/number.h"

/* A brief chance has one decimal fewer, and a brief fraction of the rolls is only its count. */
static phrase_type text_of(const report_type *report, value_type chance, share_form_kind form) {
    int decimals = report->tables[0].percent_decimals;
    return value_chance_text(chance, report->viewing.numbers,
                             form == SHARE_TEXTS_BRIEF ? decimals - 1 : decimals);
}

static phrase_type actual_text(const report_type *report, uint64_t count, uint64_t rolls,
                               share_form_kind form) {
    bool is_count = form == SHARE_TEXTS_BRIEF && report->viewing.numbers == NUMBERS_FRACTION;
    phrase_type text =
        is_count ? number_grouped(count) : text_of(report, value_share(count, rolls), form);
    return text_phrase("(%s)", text.text);
}

share_texts_type share_texts_make(report_type *report, value_type odds, uint64_t count,
                                  uint64_t rolls) {
    share_texts_type texts = {0};
    uint64_t planned = LARGER(report->stage.planned_trials, LARGER(rolls, 2));
    for (share_form_kind form = 0; form < SHARE_TEXTS_FORMS; form++) {
        const char **lines = texts.lines[form];
        texts.count = 0;
        lines[texts.count++] = report_text(report, "%s", text_of(report, odds, form).text);
        if (!report->stage.is_odds_only) {
            lines[texts.count++] =
                report_text(report, "%s", actual_text(report, count, rolls, form).text);
            /* Nothing should move as the numbers grow. */
            texts.widths[form] = text_width(actual_text(report, planned / 2, planned, form).text);
        }
        for (int i = 0; i < texts.count; i++) {
            texts.widths[form] = LARGER(texts.widths[form], text_width(lines[i]));
        }
    }
    return texts;
}

const char *share_texts_key(const report_type *report) {
    return report->stage.is_odds_only ? "odds" : "odds (actual)";
}

const char *share_texts_line(const share_texts_type *texts, share_form_kind form, int line,
                             cover_kind cover) {
    return covers_text(line == 0 ? cover : COVER_NONE, texts->lines[form][line]);
}

const char *share_texts_joined(const share_texts_type *texts, share_form_kind form,
                               cover_kind cover, arena_type *memory) {
    const char *odds = share_texts_line(texts, form, 0, cover);
    if (texts->count == 1) {
        return odds;
    }
    return arena_keep(memory, text_format("%s %s", odds, texts->lines[form][1]));
}
