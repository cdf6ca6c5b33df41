#include "boxcars/roll_files/reviewing/file_query.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

file_place_type file_query_place(const char *path, const doubt_type *doubt) {
    return (file_place_type){path, doubt->line,
                             doubt_has_column(doubt) ? doubt->column : NO_COLUMN};
}

static const char *copy_text(const char *text, arena_type *memory) {
    return text != NULL ? arena_copy_text(memory, text) : NULL;
}

static text_list_type copy_list(text_list_type list, arena_type *memory) {
    text_list_type copy = {0};
    for (size_t i = 0; i < list.count; i++) {
        arena_add_text(memory, &copy, list.items[i]);
    }
    return copy;
}

file_way_type file_query_copy_way(const file_way_type *way, arena_type *memory) {
    file_way_type copy = *way;
    copy.files = copy_list(way->files, memory);
    copy.dice = copy_text(way->dice, memory);
    copy.options.columns = copy_list(way->options.columns, memory);
    copy.options.filters = copy_list(way->options.filters, memory);
    copy.options.meanings = copy_list(way->options.meanings, memory);
    copy.options.lines = copy_text(way->options.lines, memory);
    copy.options.by = copy_text(way->options.by, memory);
    return copy;
}

file_query_type *file_query_make(const file_way_type *given) {
    file_query_type *query = memory_allocate(1, sizeof *query);
    query->given = file_query_copy_way(given, &query->memory);
    query->place = (file_place_type){arena_copy_text(&query->memory, given->files.items[0]),
                                     .column = NO_COLUMN};
    return query;
}

void file_query_free(file_query_type *query) {
    if (query != NULL) {
        arena_free(&query->memory);
        free(query);
    }
}

bool file_query_can_read_again(text_list_type files, problem_type *problem) {
    for (size_t i = 0; i < files.count; i++) {
        struct stat status;
        const char *path = files.items[i];
        if (strcmp(path, "-") == 0 || (stat(path, &status) == 0 && !S_ISREG(status.st_mode))) {
            return problem_input(problem, "%s cannot be read twice. Save it as a file first.",
                                 text_excerpt(path).text);
        }
    }
    return true;
}
