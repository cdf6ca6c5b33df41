#include "boxcars/core/odds/meter.h"

#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"

#include <math.h>

/* The work between two checks. Only a check notices that big numbers have taken too much memory,
 * so checks are close. A paced job counts its tables as they grow, and needs fewer. */
static const double CHECK_SECONDS = 0.002;
static const double PACED_CHECK_SECONDS = 0.025;

/* An estimate can be too low, and work that is nearly done should not be thrown away. So a job that
 * has been let in may take this many times the most work, and this many more bytes. */
static const double OVERRUN_TIMES = 2;
static const double OVERRUN_BYTES = 8e7;

/* A job's pace is taken once in each lap, and is first judged at the end of the second. */
static const double LAP_SECONDS = 1.25;
static const double UNJUDGED_SECONDS = 2.5;

/* Tables grow and the pace drops, so an early forecast is too hopeful. A job must be on course to
 * finish within this many times the work that it has done. */
static const double FORECAST_TIMES = 4;

/* Less than this is not worth making room for, or closing other odds to gain. */
static const double FEW_BYTES = 5e7;

static const double BYTES_IN_A_MEGABYTE = 1e6;
static const double BYTES_IN_A_GIBIBYTE = 1 << 30;

static _Thread_local int room_parts = 1;

void meter_share_room(int parts) {
    room_parts = parts;
}

meter_type meter_make(progress_type *progress) {
    double room = meter_room_left() / room_parts;
    progress_start_part(progress, 0, 1);
    return (meter_type){.portion = {0, 1},
                        .progress = progress,
                        .most_seconds = OVERRUN_TIMES * METER_MOST_SECONDS,
                        .room = room,
                        .most_allocated = room + OVERRUN_BYTES / room_parts,
                        .start_mark = meter_mark()};
}

meter_type meter_make_paced(progress_type *progress) {
    meter_type meter = meter_make(progress);
    meter.judges_pace = true;
    return meter;
}

void meter_stop(meter_type *meter, stop_kind stop) {
    if (meter_is_going(meter)) {
        meter->stop = stop;
    }
}

static void stop_at_limit(meter_type *meter, stop_kind stop, phrase_type excess) {
    if (meter_is_going(meter)) {
        meter->stop = stop;
        meter->excess = excess;
    }
}

static double bytes_of_other_odds(void) {
    return METER_MOST_BYTES - meter_room_left();
}

/* Nobody knows how much more the job would have needed. If other odds hold much, it may fit once
 * they are closed. */
void meter_stop_for_memory(meter_type *meter) {
    if (!meter_is_going(meter)) {
        return;
    }
    bool is_crowded = bytes_of_other_odds() > FEW_BYTES || room_parts > 1;
    if (is_crowded && meter->bytes <= METER_MOST_BYTES) {
        meter_stop(meter, STOP_ROOM);
    } else {
        stop_at_limit(meter, STOP_MEMORY,
                      text_phrase("were stopped, as they would not stay inside 1 GiB of memory"));
    }
}

bool meter_allows(meter_type *meter, estimate_type estimate) {
    double bytes = meter->bytes + estimate.peak_bytes;
    double seconds = meter->seconds + estimate.seconds;
    if (bytes > METER_MOST_BYTES) {
        stop_at_limit(meter, STOP_MEMORY,
                      text_phrase("would need about %s GiB of memory, and must stay inside 1 GiB "
                                  "with room to spare",
                                  number_decimal(bytes / BYTES_IN_A_GIBIBYTE, 1).text));
    } else if (seconds > METER_MOST_SECONDS) {
        stop_at_limit(meter, STOP_WORK,
                      text_phrase("would take about %s seconds, and the most is %.0f",
                                  number_decimal(ceil(seconds), 0).text, METER_MOST_SECONDS));
    } else if (bytes > meter->room) {
        meter_stop(meter, STOP_ROOM);
    }
    return meter_is_going(meter);
}

bool meter_allows_alone(estimate_type estimate, const char *subject, problem_type *problem) {
    meter_type meter = meter_make(NULL);
    meter.room = METER_MOST_BYTES;
    return meter_allows(&meter, estimate) || meter_refuse(&meter, subject, problem);
}

bool meter_allows_allocating(meter_type *meter, double bytes) {
    if (meter_allocated_since(meter->start_mark) + bytes > meter->most_allocated) {
        meter_stop_for_memory(meter);
    }
    return meter_is_going(meter);
}

bool meter_allows_rows(meter_type *meter, size_t rows) {
    if (rows > METER_MOST_ROWS) {
        meter_stop(meter, STOP_ROWS);
    }
    return meter_is_going(meter);
}

/* Stops the job unless it would end in time, if it did this share of itself in every second. */
static void judge_pace(meter_type *meter, double pace) {
    double forecast = FORECAST_TIMES * LARGER(meter->seconds, UNJUDGED_SECONDS);
    double allowed = SMALLER(forecast, METER_MOST_SECONDS);
    double seconds_left = allowed - meter->seconds;
    double share_left = 1 - meter->portion.start;
    if (seconds_left < 0 || pace * seconds_left <= share_left) {
        stop_at_limit(
            meter, STOP_WORK,
            text_phrase("were not on course to finish within %.0f seconds of work", allowed));
    }
}

static void finish_lap(meter_type *meter) {
    double done = meter->portion.start;
    if (meter->seconds >= UNJUDGED_SECONDS) {
        judge_pace(meter, (done - meter->lap_done) / (meter->seconds - meter->lap_seconds));
    }
    meter->lap_seconds = meter->seconds;
    meter->lap_done = done;
}

static void plan_next_check(meter_type *meter) {
    meter->next_check = meter->seconds + (meter->judges_pace ? PACED_CHECK_SECONDS : CHECK_SECONDS);
}

bool meter_check(meter_type *meter, size_t done, size_t all) {
    double share = meter->portion.start + meter->portion.length * (double)done / (double)all;
    plan_next_check(meter);
    if (!progress_update(meter->progress, share, 1)) {
        meter_stop(meter, STOP_CANCELLED);
    }
    if (!meter->is_large && meter->bytes + meter_allocated_since(meter->start_mark) > FEW_BYTES) {
        meter->is_large = true;
        memory_return_freed();
    }
    if (meter->judges_pace && meter->seconds - meter->lap_seconds >= LAP_SECONDS) {
        finish_lap(meter);
    }
    if (meter->seconds > meter->most_seconds) {
        stop_at_limit(meter, STOP_WORK,
                      text_phrase("were stopped after %.0f seconds of work, which is the most",
                                  meter->most_seconds));
    }
    return meter_allows_allocating(meter, 0);
}

/* A long piece would distort the pace of its lap, so it is judged alone and left out of the lap. */
static void judge_long_piece(meter_type *meter, double seconds) {
    if (meter->seconds + seconds > UNJUDGED_SECONDS) {
        judge_pace(meter, meter->portion.length / seconds);
    }
    meter->lap_seconds += seconds;
}

piece_type meter_begin_piece(meter_type *meter, estimate_type estimate) {
    if (meter_allows(meter, estimate) && estimate.seconds > LAP_SECONDS / 2) {
        judge_long_piece(meter, estimate.seconds);
    }
    meter_spend(meter, estimate.seconds);
    piece_type piece = {meter->seconds, meter->next_check, meter->portion};
    /* While the piece runs, its own steps are counted in place of its estimate. */
    meter->seconds -= estimate.seconds;
    meter->judges_pace = false;
    plan_next_check(meter);
    return piece;
}

void meter_end_piece(meter_type *meter, piece_type piece) {
    meter->seconds = piece.seconds;
    meter->next_check = piece.next_check;
    meter->portion = piece.portion;
    meter->judges_pace = true;
}

/* If steps take 1, 2, 3 and so on, the work that is done grows as the square of their number. */
bool meter_growing_step(meter_type *meter, portion_type whole, size_t done, size_t all) {
    if (done >= all) {
        meter_narrow(meter, whole, 1, 1);
        return false;
    }
    double from = (double)done / (double)all;
    double to = (double)(done + 1) / (double)all;
    meter_narrow(meter, whole, from * from, to * to);
    return meter_is_going(meter);
}

bool meter_refuse_cancelled(problem_type *problem) {
    return problem_input(problem, "The calculation was cancelled.");
}

bool meter_refuse(const meter_type *meter, const char *subject, problem_type *problem) {
    if (meter->stop == STOP_CANCELLED) {
        return meter_refuse_cancelled(problem);
    }
    if (meter->stop == STOP_ROOM) {
        problem_input(problem,
                      "There is no room for the exact odds of %s: other odds already hold %.0f MB, "
                      "and all must stay inside 1 GiB together. Use fewer or smaller dice.",
                      text_excerpt(subject).text, bytes_of_other_odds() / BYTES_IN_A_MEGABYTE);
        problem->lacks_room = true;
        return false;
    }
    return problem_input(problem, "The exact odds of %s %s. Use fewer or smaller dice.",
                         text_excerpt(subject).text, meter->excess.text);
}
