#include "boxcars/tui/widgets/file_list_view.h"

#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"
#include "boxcars/support/path.h"
#include "boxcars/tui/widgets/table_view.h"

#include <stdlib.h>
#include <string.h>

enum {
    WIDEST_LIST = 90,
    TALLEST_LIST = 30,
    ROOMY_ROWS = 16,
    ROOMY_COLUMNS = 60, /* with fewer, there are no sizes */
    MARK_WIDTH = 2,
    CHANGED_WIDTH = 13,
    FILE_SIZE_WIDTH = 8,
    SEARCH_WIDTH = 30,
};

typedef struct {
    area_type frame;
    area_type usual_folders;
    area_type headings;
    area_type rows;
    area_type search;
} parts_type;

static parts_type lay_out(area_type area) {
    parts_type parts = {.frame = area_centre(area, WIDEST_LIST, TALLEST_LIST)};
    area = area_inset(parts.frame, 2, 1);
    int gap = area.height >= ROOMY_ROWS ? 1 : 0;
    parts.usual_folders = area_cut_top(&area, 1);
    parts.usual_folders.width++; /* in the narrowest window, all five need the margin too */
    area_cut_top(&area, gap);
    parts.headings = area_cut_top(&area, 1);
    parts.search = area_cut_bottom(&area, 1);
    area_cut_bottom(&area, gap);
    parts.rows = area;
    return parts;
}

int file_list_view_rows(area_type area) {
    return lay_out(area).rows.height;
}

/* Names and paths that start alike differ at their ends, so it is the middle that is left out. */
static void draw_both_ends(area_type line, int style, const char *raw) {
    char *shown = text_shown(raw);
    const char *end = shown;
    int x = 0;
    if (text_width(shown) > line.width) {
        x = canvas_text_within(line, 0, 0, line.width / 2, style, shown);
        for (int left = text_width(shown); left > line.width - x;) {
            left -= text_character_width(text_next(&end));
        }
    }
    canvas_text(line, x, 0, style, end);
    free(shown);
}

static void draw_usual_folders(const file_list_type *list, area_type line) {
    size_t here = usual_folders_place(&list->usual, list->listing.folder);
    canvas_text(area_cut_left(&line, text_width("Tab:")), 0, 0, STYLE_FAINT, "Tab:");
    for (size_t i = 0; i < list->usual.count; i++) {
        const char *name = list->usual.items[i].name;
        area_type button = area_cut_left(&line, text_width(name) + 2);
        canvas_hotspot(button, ACTION_PICK_FOLDER, (int64_t)i);
        canvas_text(button, 0, 0, i == here ? STYLE_ACCENT | STYLE_INVERSE : STYLE_ACCENT,
                    text_phrase(" %s ", name).text);
    }
}

/* Draws the columns on the right, and returns the room that is left for a name. */
static area_type draw_details(area_type line, int style, const char *changed, const char *size) {
    if (line.width >= ROOMY_COLUMNS) {
        canvas_text_right(area_cut_right(&line, FILE_SIZE_WIDTH), 0, style, size);
    }
    canvas_text_right(area_cut_right(&line, CHANGED_WIDTH), 0, style, changed);
    return line;
}

static void draw_headings(const folder_listing_type *listing, area_type line) {
    char *folder = path_from_home(listing->folder);
    char *heading = text_format("In %s", strcmp(folder, "~") == 0 ? "your home folder" : folder);
    draw_both_ends(draw_details(line, STYLE_FAINT, "Changed", "Size"), STYLE_STRONG, heading);
    free(heading);
    free(folder);
}

static void draw_item(const listing_item_type *item, area_type line, bool is_marked) {
    int style = is_marked ? STYLE_CHOSEN : STYLE_PLAIN;
    int aside = is_marked ? STYLE_CHOSEN : STYLE_FAINT;
    if (item->kind == LISTING_PARENT) {
        canvas_text(line, 0, 0, aside, "← out of this folder");
    } else if (item->kind == LISTING_FOLDER) {
        char *name = text_format("%s/", item->name);
        draw_both_ends(draw_details(line, aside, "folder", ""), style, name);
        free(name);
    } else if (item->kind == LISTING_WORKBOOK) {
        const char *advice = "  save it as CSV first";
        canvas_text(area_cut_right(&line, text_width(advice)), 0, 0, aside, advice);
        draw_both_ends(line, aside, item->name);
    } else {
        line =
            draw_details(line, aside, listing_when(item, time(NULL)).text, listing_size(item).text);
        draw_both_ends(line, style, item->name);
    }
}

/* Returns the rows that are left over. */
static area_type draw_rows(const file_list_type *list, area_type area) {
    size_t count = list->listing.match_count;
    size_t top = (size_t)list->top;
    size_t cursor = (size_t)list->cursor;
    size_t end = SMALLER(top + (size_t)area.height, count);
    for (size_t i = top; i < end; i++) {
        area_type line = area_cut_top(&area, 1);
        canvas_hotspot(line, ACTION_PICK, (int64_t)i);
        canvas_text(area_cut_left(&line, MARK_WIDTH), 0, 0,
                    i == cursor ? STYLE_CHOSEN : STYLE_PLAIN,
                    table_view_marker(i, cursor, top, end, count));
        draw_item(list->listing.matches[i], line, i == cursor);
    }
    return area;
}

/* Says why there is nothing to pick, if that is so. */
static void draw_remark(const folder_listing_type *listing, area_type area) {
    area_cut_left(&area, MARK_WIDTH);
    bool has_files = listing->count > 0 && listing_is_file(&listing->items[listing->count - 1]);
    if (listing->problem.kind != PROBLEM_NONE) {
        canvas_paragraph(area, 1, STYLE_ERROR, listing->problem.message);
    } else if (listing->match_count == 0) {
        canvas_paragraph(area, 1, STYLE_PLAIN,
                         "No name here has that in it. Backspace takes a letter away.");
    } else if (!has_files) {
        canvas_paragraph(area, 1, STYLE_PLAIN,
                         "This folder has no .csv, .txt or other text files.");
    }
}

static void draw_search(const file_list_type *list, area_type line) {
    const char *label = "Type part of a name ";
    canvas_text(area_cut_left(&line, text_width(label)), 0, 0, STYLE_PLAIN, label);
    field_draw(&list->search, area_cut_left(&line, SEARCH_WIDTH), true);
}

void file_list_view_draw(const file_list_type *list, area_type area) {
    parts_type parts = lay_out(area);
    canvas_frame(parts.frame, "Pick a file");
    draw_usual_folders(list, parts.usual_folders);
    draw_headings(&list->listing, parts.headings);
    draw_remark(&list->listing, draw_rows(list, parts.rows));
    draw_search(list, parts.search);
    if (list->listing.other_count > 0) {
        phrase_type others = number_of(list->listing.other_count, "other file");
        canvas_text_centred(area_cut_bottom(&parts.frame, 1), 0, STYLE_FAINT,
                            text_phrase(" %s not shown ", others.text).text);
    }
}
