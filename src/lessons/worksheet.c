/* The pupils' pages. */
#include "boxcars/lessons/step.h"
#include "boxcars/lessons/worksheet_parts.h"
#include "boxcars/support/number.h"

#include <stdlib.h>

enum { RULED_LINES = 2, MOST_BOXED_RESULTS = 4 };

static void write_prediction(markup_type markup, const step_type *step) {
    text_type line = {0};
    bool has_boxes = !step->are_choices_results || step->choices.count <= MOST_BOXED_RESULTS;
    text_add(&line, "%s", !has_boxes ? " . . . . . . . . . . . ." : "");
    for (size_t i = 0; i < step->choices.count && has_boxes; i++) {
        text_add(&line, "\u2003 ☐");
        /* No line may break between a box and its words, or within them. */
        for (const char *at = step->choices.items[i]; *at != '\0'; at++) {
            bool follows_gap = at == step->choices.items[i] || at[-1] == ' ';
            text_add(&line, "%s%.*s", follows_gap ? "\u00A0" : "", *at != ' ', at);
        }
    }
    if (step->choices.count > 0) {
        markup_say(markup, BLOCK_PARAGRAPH, "I predict:%s", line.bytes);
        markup_block(markup, BLOCK_CAPTION,
                     step->experiment != NULL ? "What happened, and why?" : "Why?");
    }
    free(line.bytes);
}

static void write_step(const worksheet_type *sheet, const step_type *step, const run_type *run) {
    markup_type markup = sheet->markup;
    worksheet_parts_start_step(sheet, step);
    write_prediction(markup, step);
    markup_ruled_lines(markup, RULED_LINES + (step->choices.count == 0));
    markup_close(markup);
    if (run != NULL) {
        worksheet_parts_chart(markup, step, run, false);
    }
    markup_close(markup);
    if (worksheet_parts_has_tally(sheet->lesson, step)) {
        markup_block(markup, BLOCK_CAPTION,
                     step->is_short ? NULL : "Try it by hand, and tally what you get.");
        worksheet_parts_tally(markup, run, false);
    }
    markup_close(markup);
}

/* Nothing is rolled, so one set of runs serves every copy. */
static void write_page(const worksheet_type *sheet, run_type *const *runs, uint32_t seed) {
    markup_type markup = sheet->markup;
    const lesson_type *lesson = sheet->lesson;
    markup_block(markup, BLOCK_TITLE, lesson_title(lesson));
    markup_say(markup, BLOCK_PARAGRAPH,
               "Name . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .\u2003"
               "Date . . . . . . . . . . . . . .\u2003Seed %s",
               number_plain(seed).text);
    for (size_t i = 0; i < lesson->step_count; i++) {
        write_step(sheet, &lesson->steps[i], runs[i]);
    }
    char *command = worksheet_parts_command(sheet, seed);
    markup_open(markup, "foot");
    markup_block(markup, BLOCK_PARAGRAPH, "To roll this page's dice on a computer:");
    markup_code(markup, (text_list_type){(const char *[]){command}, 1});
    markup_close(markup);
    free(command);
}

bool worksheet_write(const worksheet_type *sheet, problem_type *problem) {
    const lesson_type *lesson = sheet->lesson;
    run_type *runs[LESSON_MOST_STEPS] = {NULL};
    bool is_good = true;
    for (size_t i = 0; i < lesson->step_count && is_good; i++) {
        if (lesson->steps[i].experiment != NULL) {
            runs[i] = step_start(&lesson->steps[i], sheet->first_seed, 1, problem);
            is_good = runs[i] != NULL;
        }
    }
    if (is_good) {
        markup_start(sheet->markup, lesson_title(lesson));
        for (unsigned copy = 0; copy < sheet->copies; copy++) {
            if (copy > 0) {
                markup_page_break(sheet->markup);
            }
            write_page(sheet, runs, sheet->first_seed + copy);
        }
        markup_finish(sheet->markup);
    }
    for (size_t i = 0; i < lesson->step_count; i++) {
        run_free(runs[i]);
    }
    return is_good;
}
