#include "boxcars/drawing/props/die_status.h"

const char *const die_status_symbols[DIE_STATUS_KINDS] = {"", "r", "x", "!", "*", ""};
const char *const die_status_meanings[DIE_STATUS_KINDS] = {"",         "rerolled", "dropped",
                                                           "exploded", "counted",  ""};
