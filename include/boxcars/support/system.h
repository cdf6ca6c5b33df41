/* What differs from one computer to another. None of it decides a roll once there is a seed. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* The seconds since some fixed moment. This clock never runs backwards. */
double system_seconds(void);

/* The processor time that the calling thread has had. */
double system_thread_seconds(void);

uint64_t system_entropy(void);

/* How many processors this process may use. */
int system_processors(void);

/* Waits until an open file or folder would survive a power cut. If it cannot, errno says why. */
bool system_reach_drive(int descriptor);
