/* A file that is on show as a grid, and the way of reading it that is being put together. Each
 * change is tried in the background, as a run that only counts. */
#pragma once

#include "boxcars/engine/runs/background_task.h"
#include "boxcars/tui/widgets/file_page_view.h"

/* Starts zeroed. */
typedef struct {
    const experiment_type *experiment;
    answers_type answers; /* of the run that asked, or that is being looked into */
    file_query_type *query;
    size_t offer; /* that the revision started from */
    revision_type revision;
    file_page_view_type view;
    background_task_type *task;
    run_type *trial;      /* the last that finished, or NULL */
    bool is_stale;        /* that trial is of an earlier way, or another file */
    bool knows_columns;   /* the revision's selection has those that the reader has worked out */
    text_list_type heard; /* the doubts that the user has been told of */
    problem_type failure; /* why the file can no longer be shown */
    arena_type memory;
} reviewing_type;

/* Takes over the query, and starts on its first offer. */
void reviewing_start(reviewing_type *reviewing, const experiment_type *experiment,
                     const answers_type *answers, file_query_type *query);
void reviewing_stop(reviewing_type *reviewing);

/* What the last trial found, or NULL. */
const file_review_type *reviewing_found(const reviewing_type *reviewing);

/* True if the present way has been tried, and works. */
bool reviewing_has_counts(const reviewing_type *reviewing);

/* Takes in a trial that has finished, and starts one for another page if the cursor needs it. True
 * while one is under way. */
bool reviewing_follow(reviewing_type *reviewing);

/* Each of these four starts a new trial, if it needs one. */
void reviewing_take_offer(reviewing_type *reviewing, size_t offer);
void reviewing_go_to(reviewing_type *reviewing, file_place_type place);
void reviewing_next_file(reviewing_type *reviewing);
bool reviewing_revise(reviewing_type *reviewing, revise_kind change, problem_type *problem);

/* The first doubt that the present way would settle without the user's knowing, or NULL. */
const remark_type *reviewing_unheard_doubt(const reviewing_type *reviewing);
void reviewing_hear(reviewing_type *reviewing, const remark_type *doubt);

/* The answers for a run that reads as the last trial did. The caller frees them. */
answers_type reviewing_answers(const reviewing_type *reviewing);

/* A sentence that starts with the name of the file on show, without that name. The caller frees
 * it. */
char *reviewing_shorten(const reviewing_type *reviewing, const char *sentence);
