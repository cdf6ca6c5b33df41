#include "boxcars/tui/screens/run_status.h"

#include "boxcars/engine/what_if/what_if.h"
#include "boxcars/support/number.h"

/* The columns that are kept for the briefest words on progress, while those may still grow. */
enum { GROWING_PROGRESS = 18 };

typedef enum { WORDING_FULL, WORDING_NO_UNIT, WORDING_BRIEF, WORDING_KINDS } wording_kind;

/* How far the work in hand has got. */
typedef struct {
    phrase_type words[WORDING_KINDS];
    bool is_finished;
    bool is_paused;
    int longest; /* that the words will get, beside a meter; 0 if there is no meter */
    double share;
} status_type;

static phrase_type describe_progress(const run_type *run, uint64_t done, bool is_paused,
                                     wording_kind wording) {
    const trials_type *trials = run_trials(run);
    const char *state = is_paused ? "paused: " : "";
    phrase_type so_far =
        wording == WORDING_FULL ? number_of(done, trials->unit) : number_grouped(done);
    phrase_type goal = wording == WORDING_FULL ? number_of(trials->goal, trials->unit)
                                               : number_grouped(trials->goal);
    if (trials->goal == 0) {
        return run_is_odds_only(run) ? text_phrase("odds only") : so_far;
    }
    if (run_is_finished(run)) {
        return text_phrase("finished: %s",
                           (wording == WORDING_BRIEF ? number_brief((double)done) : so_far).text);
    }
    if (trials->may_stop_early) {
        return text_phrase("%s%s so far", state, so_far.text);
    }
    if (wording == WORDING_BRIEF) {
        return text_phrase("%s%s of %s", state, number_brief((double)done).text,
                           number_brief((double)trials->goal).text);
    }
    return text_phrase("%s%s of %s", state, number_grouped(done).text, goal.text);
}

static status_type status_of_run(const open_experiment_type *opened) {
    const run_type *run = opened->run;
    const trials_type *trials = run_trials(run);
    status_type status = {.is_finished = run_is_finished(run),
                          .is_paused = opened->pace.is_paused && !run_is_finished(run)};
    for (wording_kind wording = 0; wording < WORDING_KINDS; wording++) {
        status.words[wording] = describe_progress(run, trials->done, status.is_paused, wording);
    }
    if (!status.is_finished && !trials->may_stop_early) {
        status.longest = text_width(describe_progress(run, trials->goal, false, WORDING_FULL).text);
        status.share = (double)trials->done / (double)trials->goal;
    }
    return status;
}

static status_type status_of_finished_cells(const run_type *run) {
    const trials_type *trials = run_trials(run);
    if (run_is_odds_only(run)) {
        return (status_type){{{"odds only"}, {"odds only"}, {"odds only"}}, .is_finished = true};
    }
    return (status_type){
        {text_phrase("finished: %s each", number_of(trials->goal, trials->unit).text),
         text_phrase("finished: %s each", number_grouped(trials->goal).text),
         text_phrase("finished")},
        .is_finished = true};
}

/* The cells get all their odds first, and then their rolls. */
static status_type status_of_cells(const open_experiment_type *opened) {
    what_if_progress_type progress = what_if_progress(opened->run);
    if (progress.done == progress.all) {
        return status_of_finished_cells(opened->run);
    }
    bool has_odds = progress.with_odds == progress.all;
    size_t count = has_odds ? progress.done : progress.with_odds;
    phrase_type stage =
        has_odds ? number_plural(run_trials(opened->run)->unit) : text_phrase("odds");
    phrase_type all = number_grouped(progress.all);
    phrase_type so_far = text_phrase("%s of %s", number_grouped(count).text, all.text);
    const char *state = opened->are_cells_paused ? "paused: " : "";
    return (status_type){
        {text_phrase("%s%s for %s values", state, stage.text, so_far.text),
         text_phrase("%s%s for %s", state, stage.text, so_far.text),
         text_phrase("%s%s", state, so_far.text)},
        .is_paused = opened->are_cells_paused,
        .longest =
            text_width(text_phrase("%s for %s of %s values", stage.text, all.text, all.text).text),
        .share = (double)count / (double)progress.all};
}

static status_type status_of_change(const open_experiment_type *opened) {
    const try_change_type *change = &opened->change;
    int percent = change->is_due ? 0 : background_task_percent(change->task);
    phrase_type values = tries_differences(&change->tries, run_tries(opened->run));
    phrase_type brief = text_phrase("calculating: %2d%%", percent);
    phrase_type full = text_phrase("calculating %s: %2d%%", values.text, percent);
    return (status_type){.words = {values.text[0] != '\0' ? full : brief, brief, brief}};
}

static status_type status_of(const open_experiment_type *opened) {
    if (try_change_is_pending(&opened->change)) {
        return status_of_change(opened);
    }
    return open_experiment_shows_cells(opened) ? status_of_cells(opened) : status_of_run(opened);
}

/* The view's title, after the key that changes it. A run with only one view needs neither. */
static void draw_view_title(const open_experiment_type *opened, int kept, area_type *line) {
    if (open_experiment_views(opened).count == 1) {
        return;
    }
    static const char key[] = " v";
    phrase_type title = text_phrase(" %s ", open_experiment_view(opened)->title);
    bool does_fit = text_width(key) + text_width(title.text) + kept <= line->width;
    int x = canvas_text(*line, 0, 0, STYLE_ACCENT, key);
    x = canvas_text(*line, x, 0, STYLE_FAINT, does_fit ? title.text : " view ");
    canvas_hotspot(area_cut_left(line, x), ACTION_VIEW, 0);
}

void run_status_draw(const open_experiment_type *opened, area_type line) {
    status_type status = status_of(opened);
    int briefest = text_width(status.words[WORDING_BRIEF].text) + 2;
    line = area_inset(line, 2, 0);
    draw_view_title(opened, status.is_finished ? briefest : GROWING_PROGRESS, &line);
    wording_kind wording = WORDING_FULL;
    while (wording < WORDING_BRIEF && text_width(status.words[wording].text) + 2 > line.width) {
        wording++;
    }
    if (status.longest > 0) {
        /* The meter leaves room for the longest that the words will get, so that it holds still. */
        canvas_meter(line, 0, 0, line.width - status.longest - 2, status.share);
    }
    canvas_text_right(line, 0, status.is_paused ? STYLE_STRONG : STYLE_PLAIN,
                      text_phrase(" %s ", status.words[wording].text).text);
}
