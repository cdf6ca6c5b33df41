/* The lock by which one Boxcars tells another that it is writing a file. It ends with the process,
 * however that ends. On an SMB share it also stops reading and writing through any other
 * descriptor, even in the same process. */
#pragma once

typedef enum {
    FILE_LOCK_TAKEN,      /* until the descriptor and its copies are closed */
    FILE_LOCK_REFUSED,    /* somebody is writing the file */
    FILE_LOCK_UNSUPPORTED /* the drive has no locks */
} file_lock_kind;

/* These two wait a moment, for a Boxcars that is only looking at the file or is just closing it.
 * There may be many readers at once, or one writer. */
file_lock_kind file_lock_for_writing(int descriptor);
file_lock_kind file_lock_for_reading(int descriptor);

file_lock_kind file_lock_for_reading_at_once(int descriptor);
