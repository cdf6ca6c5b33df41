/* How fast a run goes on screen. It starts roll by roll and gathers pace, so that a default run
 * ends in about 15 seconds. The pace never changes a roll. */
#pragma once

#include "boxcars/drawing/props/die.h"
#include "boxcars/engine/runs/run.h"
#include "boxcars/engine/watching/followed_go.h"

typedef struct {
    bool has_motion;
    bool is_paused;
    bool is_set_aside; /* other work has the screen, so the dice lie still until the next tick */
    bool is_flat_out;
    double chosen_rate; /* rolls a second, once the user has set it; else 0 */
    uint64_t stop_at;   /* pause on reaching this many rolls; else 0 */
    bool is_stepping;
    bool is_following; /* each go is shown step by step */
    double dash_rate;  /* rolls a second, on the way to `stop_at` */
    double owed;       /* the part of a roll that time has paid for */
    double last_tick;
    double hurries_at;  /* no roll is made until then, and then many at once; or 0 */
    size_t passes_seen; /* of the next go, if the view on show draws them one by one; else 0 */
    stretch_type stretch;
} pace_type;

pace_type pace_make(bool has_motion);

/* For a run whose shape is what matters. Its first few rolls would dwarf the odds on a chart, so
 * the dice are shaken for so many seconds, and then go straight past those rolls. */
void pace_shake_first(pace_type *pace, double seconds);
bool pace_is_shaking(const pace_type *pace);

/* Makes the rolls that are due, working for at most `budget` seconds. Returns how long to sleep,
 * which is for ever if nothing is moving. */
double pace_tick(pace_type *pace, run_type *run, double budget);

/* While the run is slow, each roll is thrown, lies with its total showing, and is then counted.
 * When it is too fast to follow, the dice stay in the air. */
typedef struct {
    moment_kind moment;
    flight_type flight;
    following_type following;
    bool is_playing; /* the next go is under way, even if it has too many steps to follow */
    size_t passes;   /* that its outermost loops have finished */
} phase_type;

phase_type pace_phase(const pace_type *pace, run_type *run);

/* Counts a roll whose total is on show. Call it before changing the pace, or that roll would be
 * taken back, or thrown again. */
void pace_land(pace_type *pace, run_type *run);

void pace_toggle_pause(pace_type *pace, run_type *run);
void pace_finish(pace_type *pace);
void pace_change_speed(pace_type *pace, const run_type *run, bool is_faster);

/* One roll, or on to the next power of ten; then pause. */
void pace_step(pace_type *pace, run_type *run);
void pace_leap(pace_type *pace, const run_type *run);

/* Sets a run going again, after it has been given more rolls to make. */
void pace_resume(pace_type *pace);
