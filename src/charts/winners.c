#include "boxcars/charts/winners.h"

#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"

enum { LABEL_COLUMNS = 4, CELL_COLUMNS = 2, NARROWEST_GRID = 18 };

/* Decimal faces are whole parts of their own die's scale, so two dice may count in unlike parts. */
static int compare_faces(const face_grid_type *grid, mark_type cell) {
    int64_t down = grid->down.faces[cell.y];
    int64_t across = grid->across.faces[cell.x];
    mpz_t one, other, scale;
    mpz_inits(one, other, scale, NULL);
    number_set_big(one, down);
    number_set_big(scale, LARGER(grid->across.term->scale, 1));
    mpz_mul(one, one, scale);
    number_set_big(other, across);
    number_set_big(scale, LARGER(grid->down.term->scale, 1));
    mpz_mul(other, other, scale);
    int order = mpz_cmp(one, other);
    mpz_clears(one, other, scale, NULL);
    return order;
}

static mark_type winner_cell(figure_type *figure, const winners_type *winners, size_t index) {
    mark_type cell = face_grid_cell(&winners->grid, index);
    int order = compare_faces(&winners->grid, cell);
    if (order == 0) {
        cell.style = STYLE_NEUTRAL;
        cell.fill = FILL_LIGHT;
        cell.text = "=";
    } else {
        named_set_type winner = order > 0 ? winners->down : winners->across;
        cell.style = winner.style;
        cell.fill = order > 0 ? FILL_SOLID : FILL_HATCHED;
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
        cover_kind cover = covers_over(winners->grid.covers, chart, i);
        figure_add(figure, face_grid_cover(winner_cell(figure, winners, i), cover));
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
