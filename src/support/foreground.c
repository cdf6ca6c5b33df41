#include "boxcars/support/foreground.h"

#include "boxcars/support/system.h"

typedef enum { REQUEST_NONE, REQUEST_MADE, REQUEST_HEEDED } request_kind;

static _Atomic(const char *) work_name;
static atomic_int percent;
static atomic_int request;

static _Thread_local bool is_claimed;
static _Thread_local struct {
    const atomic_bool *is_wanted; /* NULL unless a picture is being drawn */
    double due;
    bool has_gaps;
} picture;

void foreground_name(const char *name) {
    percent = 0;
    work_name = name;
}

void foreground_advance(size_t done, size_t all) {
    percent = all > 0 ? (int)(100.0 * (double)done / (double)all) : 0;
}

bool foreground_must_stop(void) {
    if (!is_claimed || request == REQUEST_NONE) {
        return false;
    }
    int seen = REQUEST_MADE;
    return atomic_compare_exchange_strong(&request, &seen, REQUEST_HEEDED) ||
           seen == REQUEST_HEEDED;
}

bool foreground_must_give_way(void) {
    if (picture.is_wanted == NULL) {
        return foreground_must_stop();
    }
    if (*picture.is_wanted || system_seconds() > picture.due) {
        picture.has_gaps = true;
    }
    return picture.has_gaps;
}

void foreground_claim(void) {
    is_claimed = true;
}

void foreground_begin_picture(double due, const atomic_bool *is_wanted) {
    picture.is_wanted = is_wanted;
    picture.due = due;
    picture.has_gaps = false;
}

bool foreground_end_picture(void) {
    picture.is_wanted = NULL;
    return picture.has_gaps;
}

foreground_type foreground_state(void) {
    return (foreground_type){work_name, percent, request != REQUEST_NONE};
}

void foreground_ask_to_stop(void) {
    int expected = REQUEST_NONE;
    atomic_compare_exchange_strong(&request, &expected, REQUEST_MADE);
}

bool foreground_carry_on(void) {
    return atomic_exchange(&request, REQUEST_NONE) == REQUEST_HEEDED;
}
