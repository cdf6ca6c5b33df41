/* What has to be asked about a file before it can be read, as data for any front end to put. */
#pragma once

#include "boxcars/roll_files/reading/asking/offers.h"

/* One way to read some files: all that a command would say about them. */
typedef struct file_way_type {
    text_list_type files;
    const char *dice; /* other dice than those given, or NULL */
    file_options_type options;
} file_way_type;

typedef struct {
    file_way_type way;
    const char *meaning; /* "One roll in each cell of column 2, without line 7" */
    const char *extent;  /* "50 tosses" */
} offered_way_type;

/* A cell of one of the files. */
typedef struct {
    const char *path;
    uint64_t line; /* from 1; or 0, for no line in particular */
    size_t column; /* from 0; or NO_COLUMN */
} file_place_type;

typedef struct file_query_type {
    file_way_type given; /* the way that was tried */
    file_place_type place;
    const char *cause;   /* one sentence; or NULL, if it is the user who asks to see the file */
    const char *preview; /* the file's first lines */
    offered_way_type offers[OFFERS_MOST];
    size_t offer_count;
    arena_type memory;
} file_query_type;

file_place_type file_query_place(const char *path, const doubt_type *doubt);

/* A copy that lasts as long as the arena. */
file_way_type file_query_copy_way(const file_way_type *way, arena_type *memory);

/* A query with no cause and no offers, at the first of the files. */
file_query_type *file_query_make(const file_way_type *given);
void file_query_free(file_query_type *query);

/* Refuses a pipe, whose rolls are gone once they have been read. */
bool file_query_can_read_again(text_list_type files, problem_type *problem);
