#include "boxcars/core/odds/budget.h"

#include "boxcars/core/odds/cost.h"

static const double FREE_SECONDS = 1.0;
static const double FORECAST_SECONDS = 0.5;
static const double LOOK_SECONDS = 0.01;

budget_type budget_make(progress_type *progress) {
    progress_start_part(progress, 0, 1);
    return (budget_type){.portion = {0, 1}, .progress = progress};
}

void budget_stop(budget_type *budget, stop_kind stop) {
    budget->stop = budget->stop == STOP_NONE ? stop : budget->stop;
}

void budget_look(budget_type *budget) {
    double done = budget->portion.start;
    double elapsed = budget->seconds - budget->forecast_seconds;
    budget->next_look = budget->seconds + LOOK_SECONDS;
    progress_start_part(budget->progress, 0, 1);
    if (!progress_update(budget->progress, done, 1)) {
        budget_stop(budget, STOP_CANCELLED);
    }
    if (elapsed < FORECAST_SECONDS) {
        return;
    }
    double pace = (done - budget->forecast_done) / elapsed;
    if (budget->seconds >= FREE_SECONDS &&
        (budget->seconds > BUDGET_MOST_SECONDS ||
         pace * (BUDGET_MOST_SECONDS - budget->seconds) <= 1 - done)) {
        budget_stop(budget, STOP_TIME);
    }
    budget->forecast_seconds = budget->seconds;
    budget->forecast_done = done;
}

void budget_spend_sized(budget_type *budget, double seconds) {
    budget->sized_seconds += seconds;
    if (budget->sized_seconds > COST_MOST_SECONDS) {
        budget_stop(budget, STOP_TIME);
    }
}
