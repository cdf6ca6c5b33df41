/* What Check asks about a file that it cannot read unaided: the cause, and the ways to go on. */
#pragma once

#include "boxcars/experiments/check/check.h"
#include "boxcars/roll_files/reviewing/file_query.h"

/* Starts zeroed. It borrows from the run. */
typedef struct {
    const char *cause;
    file_place_type place;
    const char *preview; /* the file's first lines */
    const char *need;    /* what the file lacks, if nothing can be offered; or NULL */
    offers_type offers;
    text_list_type files[OFFERS_MOST]; /* that each offer reads */
} check_question_type;

/* Asks about the run's file number `index`, which has just failed with a doubt. */
void check_question_make(check_question_type *question, run_type *run, size_t index,
                         sheet_type *sheet, const reading_type *reading, const char *cause);

/* True for a report that Boxcars has written. Its counts are those of other files. */
bool check_question_is_report(const sheet_type *sheet);

/* Asks about such a report, among other files. */
void check_question_make_of_report(check_question_type *question, run_type *run, size_t index,
                                   sheet_type *sheet, const reading_type *reading);

/* Fails with the whole question, and a command for each offer, and leaves it in run->query for a
 * front end that can ask it. Frees the question. */
bool check_question_refuse(check_question_type *question, run_type *run, problem_type *problem);
