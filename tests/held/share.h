/* Put in front of each source file of build/held/boxcars that reads or locks a file, so that a test
 * can make its folder behave as an SMB share does. See "share" in console_hold. */
#pragma once

#include <stdio.h>
#include <sys/file.h>
#include <unistd.h>

int share_flock(int descriptor, int operation);
ssize_t share_pread(int descriptor, void *bytes, size_t count, off_t offset);
size_t share_fread(void *items, size_t size, size_t count, FILE *stream);

#define flock(...) share_flock(__VA_ARGS__)
#define pread(...) share_pread(__VA_ARGS__)
#define fread(...) share_fread(__VA_ARGS__)
