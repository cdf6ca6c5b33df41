/* The counts of memory that outlast any one meter: the room that finished odds hold in the whole
 * process, and the bytes that each thread has allocated. */
#include "boxcars/core/odds/meter.h"
#include "boxcars/support/memory.h"

#include <stdatomic.h>
#include <stddef.h>
#include <stdlib.h>

static atomic_size_t room_held;

/* One thread may free what another made, so this can wrap round. Only differences have a meaning.
 */
static _Thread_local size_t allocated;

void meter_take_room(size_t bytes) {
    atomic_fetch_add(&room_held, bytes);
}

void meter_give_back_room(size_t bytes) {
    atomic_fetch_sub(&room_held, bytes);
}

double meter_room_left(void) {
    return METER_MOST_BYTES - (double)atomic_load(&room_held);
}

void meter_count_resize(size_t old_bytes, size_t bytes) {
    allocated += bytes - old_bytes;
}

static void *resize_number(void *number, size_t old_bytes, size_t bytes) {
    meter_count_resize(old_bytes, bytes);
    return memory_resize(number, bytes, 1);
}

static void *allocate_number(size_t bytes) {
    meter_count_resize(0, bytes + METER_BYTES_AROUND_A_BLOCK);
    return memory_resize(NULL, bytes, 1);
}

static void free_number(void *number, size_t bytes) {
    meter_count_resize(bytes + METER_BYTES_AROUND_A_BLOCK, 0);
    free(number);
}

void meter_count_numbers(void) {
    mp_set_memory_functions(allocate_number, resize_number, free_number);
}

size_t meter_mark(void) {
    return allocated;
}

double meter_allocated_since(size_t mark) {
    return (double)(ptrdiff_t)(allocated - mark);
}
