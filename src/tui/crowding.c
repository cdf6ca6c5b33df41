#include "boxcars/tui/crowding.h"

#include "boxcars/support/number.h"

enum { MEGABYTE = 1000000, WORTH_CLOSING = 5 * MEGABYTE };

static bool is_large(const open_experiment_type *opened) {
    return opened->run != NULL && run_bytes(opened->run) >= WORTH_CLOSING;
}

/* The place in the menu of the largest run, or -1 if none is large. */
static int largest(const user_interface_type *ui) {
    int found = -1;
    for (int i = 0; i < ui->menu.count; i++) {
        if (is_large(&ui->experiments[i]) &&
            (found < 0 ||
             run_bytes(ui->experiments[i].run) > run_bytes(ui->experiments[found].run))) {
            found = i;
        }
    }
    return found;
}

bool crowding_close_one(user_interface_type *ui, bool may_close_others) {
    if (largest(ui) < 0) {
        return false;
    }
    open_experiment_type *leaver = &ui->experiments[largest(ui)];
    if (leaver != ui->opened && !may_close_others) {
        return false;
    }
    leaver = is_large(ui->opened) ? ui->opened : leaver;
    run_free(leaver->run);
    leaver->run = NULL;
    return true;
}

bool crowding_offer(const user_interface_type *ui, problem_type *problem) {
    int count = 0;
    for (int i = 0; i < ui->menu.count; i++) {
        if (is_large(&ui->experiments[i]) && &ui->experiments[i] != ui->opened) {
            count++;
        }
    }
    if (count == 0) {
        return false;
    }
    const run_type *run = ui->experiments[largest(ui)].run;
    problem_input(problem,
                  "There is no room for these odds: the run in %s holds %s MB. Press Enter again "
                  "to close it%s and go on.",
                  run_experiment(run)->title, number_grouped(run_bytes(run) / MEGABYTE).text,
                  count > 1 ? ", and other large runs if need be," : "");
    return true;
}
