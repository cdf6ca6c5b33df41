/* What the files of Check share. Start with check.c. */
#pragma once

#include "boxcars/engine/run.h"
#include "boxcars/roll_files/file_counts.h"
#include "boxcars/roll_files/rolls_log.h"

typedef struct {
    struct {
        const char *dice; /* NULL until a file names them */
        text_list_type files;
        layout_kind layout;
        text_list_type columns;
        text_list_type filters;
        bool skips_bad;
        int depth;
    } parameters;
    bool is_depth_settled; /* by the user, or by the first file that names one */
    rolls_log_type log;
    file_counts_type *files;
} check_type;

extern const parameter_type check_parameters[];

/* Asks for real rolls, and keeps each in the log. */
extern const question_type check_question;

/* Refuses "-" for a file, where standard input is needed for answers. */
bool check_is_not_keyboard(const char *path, problem_type *problem);

void check_report(const run_type *run, report_type *report);
void check_json(const run_type *run, document_type *document);

/* What real rolls can and cannot show about the dice, in plain words. */
void check_verdict(report_type *report, const counted_rolls_type *counted);
