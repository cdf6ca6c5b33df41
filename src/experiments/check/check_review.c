#include "boxcars/experiments/check/check_review.h"

#include "boxcars/engine/runs/counted_words.h"
#include "boxcars/experiments/check/check_question.h"
#include "boxcars/roll_files/reviewing/file_review.h"

#include <stdlib.h>
#include <string.h>

static file_way_type way_of_run(const run_type *run) {
    const check_type *check = run->state;
    return (file_way_type){check->paths, .options = check->parameters.options};
}

/* With no texts, the setting goes back to its default. */
static void answer_list(answers_type *answers, const char *name, text_list_type texts) {
    const setting_type *setting = answers_find(answers, name)->setting;
    answers_set(answers, name, setting->initial, SOURCE_DEFAULT);
    for (size_t i = 0; i < texts.count; i++) {
        answers_set(answers, name, texts.items[i],
                    setting->operand != NULL ? SOURCE_OPERAND : SOURCE_OPTION);
    }
}

static void answer_text(answers_type *answers, const char *name, const char *text) {
    answer_list(answers, name, (text_list_type){&text, text != NULL ? 1 : 0});
}

static void answer_way(const file_way_type *way, answers_type *answers) {
    const file_options_type *options = &way->options;
    if (answers_find(answers, "file")->texts.count > 1) {
        answer_list(answers, "file", way->files);
    }
    if (way->dice != NULL) {
        answers_set(answers, "dice", way->dice,
                    way->dice[0] == '\0' ? SOURCE_TYPED : SOURCE_OPTION);
    }
    answer_text(answers, "layout", layout_names[options->layout]);
    answer_list(answers, "column", options->columns);
    answer_text(answers, "lines", options->lines);
    answer_list(answers, "where", options->filters);
    answer_list(answers, "means", options->meanings);
    answer_text(answers, "skip-bad", options->skips_bad ? "yes" : NULL);
}

static void refuse_report(run_type *run, const sheet_type *sheet) {
    const check_type *check = run->state;
    if (check->paths.count > 1 && check_question_is_report(sheet)) {
        char *sentence = text_format("%s is one of Boxcars' own reports.", sheet->name);
        file_review_refuse(run->review, sentence);
        free(sentence);
    }
}

static bool read_shown(run_type *run, rolled_type rolled, problem_type *problem) {
    file_review_type *review = run->review;
    sheet_type *sheet = sheet_open(review->place.path, &run->progress, problem);
    if (sheet != NULL && !review->is_left_out) {
        refuse_report(run, sheet);
    }
    bool is_shown = sheet != NULL && file_review_read_shown(review, sheet, rolled, problem);
    sheet_close(sheet);
    return is_shown;
}

/* Options hold for every file, so they are tried on them all. */
static bool read_others(run_type *run, rolled_type rolled, problem_type *problem) {
    file_review_type *review = run->review;
    text_list_type paths = review->way.files;
    for (size_t i = 0; i < paths.count && review->fault.sentence == NULL; i++) {
        if (strcmp(paths.items[i], review->place.path) == 0) {
            continue;
        }
        sheet_type *sheet = sheet_open(paths.items[i], &run->progress, problem);
        if (sheet == NULL) {
            return false;
        }
        refuse_report(run, sheet);
        file_review_read_other(review, paths.items[i], sheet, rolled);
        sheet_close(sheet);
    }
    return true;
}

/* With no dice, the results that were found become the faces of one die, in another order. */
static void count_found(run_type *run, found_results_type *found) {
    file_review_type *review = run->review;
    text_list_type names = {0};
    for (size_t i = 0; i < found->names.count; i++) {
        arena_add_text(&run->memory, &names, found->names.items[i]);
    }
    problem_type unused;
    if (!run_open_dice(run, found_results_close(found), 0, &unused)) {
        file_review_refuse(review, "The results are too many or too long to list.");
        return;
    }
    for (size_t i = 0; i < names.count; i++) {
        tally_add(&run->counted.tally, arena_find_text(found->names, names.items[i]),
                  tally_count(&review->tally, i));
    }
    counted_words_forget_dice(&run->counted);
}

static void count_for_chart(run_type *run, rolled_type rolled) {
    file_review_type *review = run->review;
    if (review->tally.rolls == 0) {
        file_review_refuse(review, "There are no rolls in what is taken in.");
    }
    if (review->fault.sentence == NULL && rolled.found != NULL) {
        count_found(run, rolled.found);
    } else if (review->fault.sentence == NULL) {
        tally_add_all(&run->counted.tally, &review->tally);
    }
}

static bool start_review(run_type *run, problem_type *problem) {
    const check_type *check = run->state;
    check_files_list(run);
    if (!file_query_can_read_again(check->paths, problem) || !check_files_open_dice(run, problem)) {
        return false;
    }
    found_results_type found = {0};
    rolled_type rolled = {.found = &found};
    if (check->parameters.dice != NULL) {
        rolled = (rolled_type){&run->counted.expression, &run->counted.distribution, NULL};
    }
    bool is_shown = read_shown(run, rolled, problem) && read_others(run, rolled, problem);
    if (is_shown) {
        count_for_chart(run, rolled);
    }
    found_results_free(&found);
    return is_shown;
}

const reviewer_type check_reviewer = {way_of_run, answer_way, start_review};
