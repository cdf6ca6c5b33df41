/* Two dice, face against face: the frame that the charts of ways and of winners fill in. */
#pragma once

#include "boxcars/charts/charts.h"
#include "boxcars/charts/covers.h"
#include "boxcars/core/notation/term.h"

/* No page has room for the text of more cells than this. */
enum { FACE_GRID_MOST_WRITTEN = 1600 };

/* One edge of the grid. It has each face as often as that is on the die. */
typedef struct {
    const term_type *term;
    size_t count;
    int64_t *faces;
    int style; /* of faces that have no colour of their own */
} grid_edge_type;

typedef struct {
    grid_edge_type down;
    grid_edge_type across;
    const char *legend; /* says which die goes which way */
    covers_type covers; /* its pieces are the cells that can happen, row by row */
} face_grid_type;

grid_edge_type face_grid_edge(const term_type *term, int style, arena_type *memory);

/* Cells are numbered row by row. */
size_t face_grid_cell_count(const face_grid_type *grid);
mark_type face_grid_cell(const face_grid_type *grid, size_t index);

/* The two faces that meet in a cell, the one down the side first: "3 and 4". */
phrase_type face_grid_name_cell(const face_grid_type *grid, size_t index);

/* What is seen of a cell under this cover. */
mark_type face_grid_cover(mark_type cell, cover_kind cover);

void face_grid_add_axes(figure_type *figure, const face_grid_type *grid, room_type room);
outline_type face_grid_outline(const face_grid_type *grid);
