#include "boxcars/views/totals_json.h"

#include "boxcars/core/notation/describe.h"
#include "boxcars/views/shares.h"

void totals_json_rows(document_type *document, json_t *object, const counted_rolls_type *counted,
                      bool has_fractions) {
    totals_type *totals =
        totals_table_source(&document->memory, document->viewing.view, counted, NULL);
    size_t rows = counted->secret.is_unseen ? 0 : counted->distribution.length;
    table_type *table = document_table(document, object, "totals", rows);
    table_add(table, NULL, "total", ITEM_MAIN, totals_table_total_cell, totals);
    table_add(table, NULL, "probability", ITEM_ODDS, totals_table_odds, totals);
    table_add(table, NULL, "count", ITEM_MAIN, totals_table_count_cell, totals);
    if (has_fractions) {
        table_add(table, NULL, "fraction", ITEM_ODDS, totals_table_fraction, totals);
    }
    totals_table_add_labels(table, totals);
}

void totals_json_counts(document_type *document, json_t *object,
                        const counted_rolls_type *counted) {
    bool has_mean = counted->distribution.labels.kind != RESULT_WORD;
    document_count(object, "rolls",
                   counted->tally.rolls + tally_count(&counted->tally, counted->tally.length));
    if (counted->expression.has_given) {
        document_count(object, "kept", counted->tally.rolls);
    }
    if (counted->has_no_odds) {
        shares_json_rows(document, object, counted);
    } else {
        totals_json_rows(document, object, counted, document->viewing.shows_fractions);
    }
    document_put(
        object, "average",
        counted->tally.rolls == 0 || !has_mean
            ? json_null()
            : json_real(statistics_average(&counted->distribution, &counted->tally).nearest));
}

void totals_json_dice(document_type *document, json_t *object, const counted_rolls_type *counted) {
    document_text(object, "dice", counted->has_no_odds ? NULL : counted->expression.text);
    totals_json_counts(document, object, counted);
}

void totals_json_fit(json_t *object, fit_type fit) {
    document_put(object, "fit",
                 fit.degrees == 0 ? json_null()
                                  : json_pack("{sfsIsf}", "chi_square", fit.chi_square, "df",
                                              (json_int_t)fit.degrees, "p_value", fit.p_value));
}

void totals_json_reading(document_type *document, json_t *object,
                         const counted_rolls_type *counted) {
    document_text(object, "reading",
                  counted->has_no_odds
                      ? NULL
                      : arena_keep(&document->memory, describe_dice(&counted->expression)));
    if (counted->expression.title != NULL) {
        document_text(object, "title", counted->expression.title);
    }
    if (counted->expression.hint != NULL) {
        document_text(object, "hint", counted->expression.hint);
    }
}

void totals_json_odds(document_type *document, json_t *object, const counted_rolls_type *counted) {
    const distribution_type *distribution = &counted->distribution;
    const expression_type *expression = &counted->expression;
    totals_json_reading(document, object, counted);
    if (distribution->labels.kind == RESULT_WORD) {
        document_put(object, "mean", json_null());
        document_put(object, "standard_deviation", json_null());
    } else {
        document_fraction(object, "mean", distribution->mean_ways, distribution->mean_all);
        document_put(object, "standard_deviation", json_real(distribution->standard_deviation));
    }
    if (expression_explodes(expression)) {
        document_count(object, "depth", (uint64_t)expression->terms[0].depth);
        document_put(object, "cap_probability",
                     expression->rolls_each_term_once
                         ? json_real(chance_as_double(distribution->cap_chance))
                         : json_null());
    }
    if (expression->has_given) {
        document_put(object, "kept_probability",
                     json_real(chance_as_double(distribution->kept_chance)));
    }
    totals_json_dice(document, object, counted);
    totals_json_fit(object, statistics_fit(distribution, &counted->tally));
}
