/* Two dice, face against face: what each pair of faces adds up to, or which of them wins. */
#include "boxcars/charts/charts.h"
#include "boxcars/drawing/colours.h"
#include "boxcars/support/memory.h"

enum { WIDEST_WORD = 8 };

static axis_type faces_axis(figure_type *figure, const ways_type *ways, int die) {
    size_t sides = ways->sides[die];
    axis_type axis = figure_slots(figure, (int)sides);
    for (size_t i = 0; i < sides; i++) {
        phrase_type face = term_face_text(ways->terms[die], ways->faces[die][i]);
        int colour = colours_of_face(ways->terms[die], ways->faces[die][i]);
        int style = ways->cells != NULL ? ways->styles[die] : STYLE_STRONG;
        axis.slots[i] = (slot_type){
            figure_text(
                figure, "%s",
                (term_has_words(ways->terms[die]) ? text_shortened(face.text, WIDEST_WORD) : face)
                    .text),
            colour != STYLE_NONE ? colour : style};
    }
    axis.first_number = ways->faces[die][0] == 1 && ways->faces[die][sides - 1] == (int64_t)sides;
    return axis;
}

static void start_grid(figure_type *figure, const chart_type *chart, room_type room) {
    figure->up = faces_axis(figure, &chart->ways, 0);
    figure->across = faces_axis(figure, &chart->ways, 1);
    figure->across.title = chart->across;
    figure->across.is_title_needed =
        room.area.height > SMALLER(figure->up.slot_count + 2, 12) * room.line;
}

static mark_type cell_at(const ways_type *ways, size_t index) {
    return (mark_type){MARK_CELL, .x = (int)(index % ways->sides[1]),
                       .y = (int)(index / ways->sides[1])};
}

/* Lit up, and on top of the others. */
static void add_last(figure_type *figure, const ways_type *ways) {
    for (size_t i = 0; i < figure->mark_count && ways->has_last; i++) {
        mark_type cell = figure->marks[i];
        if ((size_t)cell.y == ways->last[0] && (size_t)cell.x == ways->last[1]) {
            cell.style = cell.is_faded ? STYLE_NEUTRAL : STYLE_LIT;
            cell.fill = FILL_SOLID;
            cell.is_faded = false;
            cell.text = cell.text != NULL ? figure_text(figure, "[%s]", cell.text) : NULL;
            figure_add(figure, cell);
            return;
        }
    }
}

static void write_in(figure_type *figure, const chart_type *chart, way_cell_type way,
                     mark_type *cell) {
    if (way.text != NULL || way.kind != WAY_KEPT) {
        cell->text = cell->brief = way.text != NULL ? way.text : "·";
        return;
    }
    cell->text =
        figure_text(figure, "%s", labels_within(chart->labels, way.total, WIDEST_WORD).text);
    cell->brief = figure_text(figure, "%s", labels_within(chart->labels, way.total, 1).text);
}

/* True if some are thrown away. */
static bool add_totals(figure_type *figure, const chart_type *chart, bool are_marked) {
    const ways_type *ways = &chart->ways;
    size_t count = ways->sides[0] * ways->sides[1];
    bool has_faded = false;
    for (size_t i = 0; i < count; i++) {
        way_cell_type way = ways->cells[i];
        if (way.kind == WAY_IMPOSSIBLE ||
            (way.kind == WAY_KEPT && way.total == chart->selection) != are_marked) {
            continue;
        }
        mark_type cell = cell_at(ways, i);
        cell.style = are_marked ? STYLE_CHOSEN : STYLE_PLAIN;
        cell.fill = are_marked ? FILL_SOLID : FILL_NONE;
        cell.is_faded = way.kind == WAY_THROWN_AWAY;
        if (count <= CHART_MOST_WRITTEN_CELLS) {
            write_in(figure, chart, way, &cell);
        }
        cell.has_pick = way.kind == WAY_KEPT;
        cell.pick = way.total;
        figure_add(figure, cell);
        has_faded = has_faded || cell.is_faded;
    }
    return has_faded;
}

static void add_blanks(figure_type *figure, const ways_type *ways) {
    for (size_t i = 0; i < ways->sides[0] * ways->sides[1]; i++) {
        mark_type cell = cell_at(ways, i);
        cell.is_blank = ways->cells == NULL || ways->cells[i].kind != WAY_IMPOSSIBLE;
        cell.style = cell.is_blank ? STYLE_FAINT : STYLE_NEUTRAL;
        cell.fill = cell.is_blank ? FILL_NONE : FILL_HATCHED;
        cell.text = cell.brief = cell.is_blank ? "?" : NULL;
        figure_add(figure, cell);
    }
}

void ways_marks(figure_type *figure, const chart_type *chart, room_type room) {
    start_grid(figure, chart, room);
    if (chart_is_blank(chart)) {
        add_blanks(figure, &chart->ways);
        return;
    }
    /* Where cells have to share a place, the marked ones must come last. */
    bool has_faded = add_totals(figure, chart, false);
    add_totals(figure, chart, true);
    add_last(figure, &chart->ways);
    phrase_type marked = labels_within(chart->labels, chart->selection, 2 * WIDEST_WORD);
    figure_add_key(
        figure, (mark_type){MARK_CELL, .style = STYLE_CHOSEN},
        figure_text(figure, chart->labels->kind == RESULT_TEST ? "%s" : "makes %s", marked.text),
        NULL);
    if (has_faded) {
        figure_add_key(figure, (mark_type){MARK_CELL, STYLE_PLAIN, FILL_NONE, .is_faded = true},
                       "faded: thrown away", "thrown away");
    }
}

void ways_winner_marks(figure_type *figure, const chart_type *chart, room_type room) {
    const ways_type *ways = &chart->ways;
    start_grid(figure, chart, room);
    if (chart_is_blank(chart)) {
        add_blanks(figure, ways);
        return;
    }
    for (size_t i = 0; i < ways->sides[0] * ways->sides[1]; i++) {
        mark_type cell = cell_at(ways, i);
        int64_t first = ways->faces[0][cell.y];
        int64_t second = ways->faces[1][cell.x];
        int winner = first < second;
        cell.style = first == second ? STYLE_NEUTRAL : ways->styles[winner];
        cell.style =
            style_in_tone(cell.style, (cell.x + cell.y) % 2); /* so that they can be counted */
        cell.fill = first > second ? FILL_SOLID : FILL_HATCHED;
        cell.fill = first == second ? FILL_LIGHT : cell.fill;
        cell.text = cell.brief =
            first == second ? "="
                            : figure_text(figure, "%s", text_initial(ways->tags[winner]).text);
        figure_add(figure, cell);
    }
}
