#include "boxcars/charts/winners.h"

#include "boxcars/support/memory.h"

enum { LABEL_COLUMNS = 4, CELL_COLUMNS = 2, NARROWEST_GRID = 18 };

static mark_type winner_cell(figure_type *figure, const winners_type *winners, size_t index) {
    mark_type cell = face_grid_cell(&winners->grid, index);
    int64_t down = winners->grid.down.faces[cell.y];
    int64_t across = winners->grid.across.faces[cell.x];
    if (down == across) {
        cell.style = STYLE_NEUTRAL;
        cell.fill = FILL_LIGHT;
        cell.text = "=";
    } else {
        named_set_type winner = down > across ? winners->down : winners->across;
        cell.style = winner.style;
        cell.fill = down > across ? FILL_SOLID : FILL_HATCHED;
        cell.text = figure_text(figure, "%s", text_initial(winner.tag).text);
    }
    cell.brief = cell.text;
    /* Neighbours differ in tone, so that they can be counted. */
    cell.style = style_in_tone(cell.style, (cell.x + cell.y) % 2);
    return cell;
}

static void winners_marks(figure_type *figure, const chart_type *chart, room_type room) {
    const winners_type *winners = chart->data;
    face_grid_add_axes(figure, &winners->grid, room);
    for (size_t i = 0; i < face_grid_cell_count(&winners->grid); i++) {
        figure_add(figure, chart_is_blank(chart) ? face_grid_blank_cell(&winners->grid, i)
                                                 : winner_cell(figure, winners, i));
    }
}

static int columns_needed(const chart_type *chart) {
    const winners_type *winners = chart->data;
    int cells = LARGER(CELL_COLUMNS * (int)winners->grid.across.count, NARROWEST_GRID);
    return LARGER(LABEL_COLUMNS + cells, text_width(winners->grid.legend));
}

static outline_type outline(const chart_type *chart) {
    const winners_type *winners = chart->data;
    return face_grid_outline(&winners->grid);
}

chart_type winners_chart(const winners_type *winners) {
    static const chart_drawer_type drawer = {
        .marks = winners_marks, .columns_needed = columns_needed, .outline = outline};
    return (chart_type){.drawer = &drawer, .data = winners};
}
