/* Names of files. The caller frees what these return, unless it is const. */
#pragma once

/* The path of `name` in the folder that holds `path`; or `name` itself, if it starts at the top. */
char *path_beside(const char *path, const char *name);

/* The file that opening `path` would reach or create. Unlike for realpath, it need not exist. */
char *path_follow_links(const char *path);

/* The folder that holds that file, as in "far/." or ".". */
char *path_folder(const char *path);

/* What follows the last slash. */
const char *path_name(const char *path);

/* Where the user keeps lessons and rules: "boxcars" under XDG_DATA_HOME, or ~/.local/share. */
char *path_data_folder(void);

/* The name itself; or, if there is no such file and the data folder has one, the path of that. */
char *path_or_in_data_folder(const char *name);

/* The functions below take a full path, with no . or .. in it. The top folder is its own parent. */
char *path_inside(const char *folder, const char *name);
char *path_parent(const char *path);

/* The path with ~ in place of the home folder, if it is in that. */
char *path_from_home(const char *path);

/* The shortest way to type a file's path, which text_typed_path reads back: from the current
 * folder, from home, or in full. */
char *path_to_type(const char *path);
