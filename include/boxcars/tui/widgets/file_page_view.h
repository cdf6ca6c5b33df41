/* A file as a grid of cells. Signs, and not only colours, show which cells are counted. */
#pragma once

#include "boxcars/roll_files/reviewing/file_review.h"
#include "boxcars/tui/canvas.h"

#define FILE_PAGE_VIEW_LEGEND "[counted]  ?doubted  !bad"

/* A click is an ACTION_PICK_CELL, whose value is the line times this, plus the column. Both count
 * from 1, and 0 stands for the margin that numbers the other. */
enum { FILE_PAGE_VIEW_STRIDE = 1 << 22 };

/* Starts zeroed. */
typedef struct {
    file_place_type cursor;
    uint64_t top; /* the first line in sight */
    size_t left;
    int rows; /* how many lines are in sight */
    size_t columns;
} file_page_view_type;

/* Other actions do nothing. */
void file_page_view_move(file_page_view_type *view, const file_page_type *page, action_type action);

/* Scrolls to keep the cursor in sight. */
void file_page_view_fit(file_page_view_type *view, const file_page_type *page, area_type area);

/* False if the cursor has gone so far that another page is needed. */
bool file_page_view_is_on_page(const file_page_view_type *view, const file_page_type *page);

void file_page_view_draw(const file_page_view_type *view, const file_page_type *page,
                         const selection_type *selection, area_type area);
