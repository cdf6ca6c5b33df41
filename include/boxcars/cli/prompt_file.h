/* Picks a file from a numbered list, a line at a time. */
#pragma once

/* The file's path as it would be typed, for the caller to free. NULL if none was picked. */
char *prompt_file_pick(void);
