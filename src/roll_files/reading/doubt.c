#include "boxcars/roll_files/reading/doubt.h"

void doubt_raise(doubt_type *doubt, doubt_kind kind, uint64_t line, const char *pattern, ...) {
    if (doubt->kind != DOUBT_NONE) {
        return;
    }
    doubt->kind = kind;
    doubt->line = line;
    doubt->may_be_right = kind != DOUBT_VALUES;
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(doubt->cause, sizeof doubt->cause, pattern, arguments);
    va_end(arguments);
}
