#include "boxcars/tui/screens/run_cells.h"

#include "boxcars/engine/what_if/what_if.h"

static const double FRAME_SECONDS = 0.06;

/* Cells that take no longer than this are drawn whole, and not first as blanks. */
static const double QUICK_SECONDS = 0.01;

double run_cells_tick(user_interface_type *ui) {
    run_type *run = ui->opened->run;
    what_if_go_on(run);
    what_if_wait(run, QUICK_SECONDS);
    return what_if_progress(run).is_working ? FRAME_SECONDS : EVENT_LOOP_FOR_EVER;
}

/* Help and saving are opened over a run, and do not leave it. */
static bool is_at_run(const user_interface_type *ui) {
    screen_kind screen = ui->screen == SCREEN_HELP ? ui->help.screen : ui->screen;
    return screen == SCREEN_RUN || screen == SCREEN_SAVE;
}

void run_cells_stop_unseen(user_interface_type *ui) {
    for (int i = 0; i < ui->menu.count; i++) {
        open_experiment_type *opened = &ui->experiments[i];
        if (opened->run != NULL &&
            !(opened == ui->opened && is_at_run(ui) && open_experiment_shows_cells(opened))) {
            what_if_stop(opened->run);
        }
    }
}
