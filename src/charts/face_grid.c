#include "boxcars/charts/face_grid.h"

#include "boxcars/core/notation/cards.h"
#include "boxcars/drawing/colours.h"
#include "boxcars/support/memory.h"

enum { WIDEST_WORD = 8 };

grid_edge_type face_grid_edge(const term_type *term, int style, arena_type *memory) {
    int64_t *faces = arena_allocate(memory, term->total_weight, sizeof *faces);
    for (uint32_t draw = 0; draw < term->total_weight; draw++) {
        faces[draw] = term_face(term, draw);
    }
    return (grid_edge_type){term, term->total_weight, faces, style};
}

size_t face_grid_cell_count(const face_grid_type *grid) {
    return grid->down.count * grid->across.count;
}

mark_type face_grid_cell(const face_grid_type *grid, size_t index) {
    return (mark_type){MARK_CELL, .x = (int)(index % grid->across.count),
                       .y = (int)(index / grid->across.count)};
}

phrase_type face_grid_name_cell(const face_grid_type *grid, size_t index) {
    mark_type cell = face_grid_cell(grid, index);
    return text_phrase("%s and %s", term_face_text(grid->down.term, grid->down.faces[cell.y]).text,
                       term_face_text(grid->across.term, grid->across.faces[cell.x]).text);
}

/* The cover keeps room for the text, so that all the cells are drawn alike from first to last. */
mark_type face_grid_cover(mark_type cell, cover_kind cover) {
    if (cover == COVER_NONE) {
        return cell;
    }
    mark_type covered = {MARK_CELL,   STYLE_FAINT, FILL_NONE,   .is_blank = cover == COVER_BLANK,
                         .x = cell.x, .y = cell.y, .text = "?", .brief = "?"};
    if (cover != COVER_BLANK && cell.brief != NULL) {
        covered.text_width = text_width(cell.brief);
    }
    if (cover == COVER_NEXT) {
        covered.style = STYLE_CHOSEN;
        covered.fill = FILL_SOLID;
        covered.text = covers_text(cover, NULL);
    }
    return covered;
}

static axis_type axis_of(figure_type *figure, const grid_edge_type *edge) {
    axis_type axis = figure_slots(figure, (int)edge->count);
    for (size_t i = 0; i < edge->count; i++) {
        phrase_type face = term_face_text(edge->term, edge->faces[i]);
        if (term_is_pack(edge->term)) {
            face = cards_corner(edge->faces[i]);
        } else if (term_has_words(edge->term)) {
            face = text_shortened(face.text, WIDEST_WORD);
        }
        int colour = colours_of_face(edge->term, edge->faces[i]);
        axis.slots[i] = (slot_type){figure_text(figure, "%s", face.text),
                                    .style = colour != STYLE_NONE ? colour : edge->style};
    }
    if (edge->term->scale <= 1 && edge->faces[0] == 1 &&
        edge->faces[edge->count - 1] == (int64_t)edge->count) {
        axis.first_number = 1;
    }
    return axis;
}

void face_grid_add_axes(figure_type *figure, const face_grid_type *grid, room_type room) {
    figure->up = axis_of(figure, &grid->down);
    figure->across = axis_of(figure, &grid->across);
    figure->across.title = grid->legend;
    figure->across.is_title_needed =
        room.area.height > SMALLER(figure->up.slot_count + 2, 12) * room.line;
}

outline_type face_grid_outline(const face_grid_type *grid) {
    return (outline_type){OUTLINE_GRID, .across = grid->across.count, .down = grid->down.count};
}
