#include "boxcars/views/ways_covers.h"

static size_t cell_of_piece(const ways_type *ways, size_t piece) {
    size_t cell = piece;
    while (ways->cells[cell].kind == WAY_IMPOSSIBLE || ways->cells[cell].piece != piece) {
        cell++;
    }
    return cell;
}

static const char *result_of(report_type *report, const ways_type *ways, way_cell_type way) {
    if (way.kind == WAY_THROWN_AWAY) {
        return "thrown away";
    }
    return report_text(report, "%s", labels_text(ways->labels, way.total).text);
}

/* A large grid has no room for text, so this may be all that shows of the cell. */
static void say_last(report_type *report, const ways_type *ways) {
    size_t last = cell_of_piece(ways, covers_focus(ways->grid.covers));
    phrase_type faces = face_grid_name_cell(&ways->grid, last);
    if (ways->cells[last].kind == WAY_THROWN_AWAY) {
        report_say(report, ITEM_LIVE, "A go with %s is thrown away.", faces.text);
    } else {
        report_say(report, ITEM_LIVE, "%s give %s.", faces.text,
                   labels_quoted(ways->labels, ways->cells[last].total).text);
    }
}

static value_type face_on(report_type *report, const grid_edge_type *edge, size_t place) {
    return value_words(
        report_text(report, "%s", term_face_text(edge->term, edge->faces[place]).text));
}

/* A file of text has no charts, so it has the grid as a table. */
static void add_printed_grid(report_type *report, const ways_type *ways) {
    const face_grid_type *grid = &ways->grid;
    table_type *table = report_table(report, face_grid_cell_count(grid));
    table->caption = report->print.charts.items[0].title;
    table->grid_width = grid->across.count;
    value_type *downs = report_column(report, table, "first", NULL, ITEM_MAIN);
    value_type *acrosses = report_column(report, table, "second", NULL, ITEM_MAIN);
    value_type *results = report_column(report, table, "Result", NULL, ITEM_MAIN);
    for (size_t cell = 0; cell < table->row_count; cell++) {
        way_cell_type way = ways->cells[cell];
        downs[cell] = face_on(report, &grid->down, cell / grid->across.count);
        acrosses[cell] = face_on(report, &grid->across, cell % grid->across.count);
        if (way.kind != WAY_IMPOSSIBLE) {
            cover_kind cover = covers_over(grid->covers, &report->print.charts.items[0], way.piece);
            results[cell] = value_numeral(covers_text(cover, result_of(report, ways, way)));
        }
    }
}

void ways_covers_report(report_type *report, const ways_type *ways, bool are_results_pairs) {
    covers_type covers = ways->grid.covers;
    if (covers_lead(covers)) {
        size_t next = cell_of_piece(ways, covers.uncovered);
        covers_ask(report, report_text(report, "What goes in the cell for %s?",
                                       face_grid_name_cell(&ways->grid, next).text));
    } else if (report->stage.is_odds_only) {
        int64_t selected = report->screen.charts.items[0].selection;
        report_say_selection(report, "How many cells give %s?",
                             labels_quoted(ways->labels, selected).text);
    }
    if (covers_remain(covers) && covers.uncovered > 0) {
        say_last(report, ways);
    }
    if (are_results_pairs) {
        report_arrange(report, ARRANGEMENT_CHART_ALONE);
    }
    bool would_tell = are_results_pairs && report_is_blank(report) && covers_remain(covers);
    if ((would_tell || covers.uncovered > 0) && covers.count <= FACE_GRID_MOST_WRITTEN) {
        report->tables[0].is_off_paper = would_tell;
        add_printed_grid(report, ways);
    }
}
