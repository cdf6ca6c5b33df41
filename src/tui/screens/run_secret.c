#include "boxcars/tui/screens/run_secret.h"

#include "boxcars/engine/runs/result.h"

void run_secret_reveal(user_interface_type *ui) {
    open_experiment_type *opened = ui->opened;
    opened->selected =
        result_revealed_row(opened->run, open_experiment_viewing(opened, ui->viewing));
    opened->table_view = (table_view_type){0};
    ui->viewing.is_secret = ui->viewing.hides_odds = false;
    run_reveal(opened->run);
    open_experiment_refit(opened);
}
