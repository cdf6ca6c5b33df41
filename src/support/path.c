#include "boxcars/support/path.h"

#include "boxcars/support/memory.h"
#include "boxcars/support/text.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Systems refuse a longer chain of links than this, taking it for a loop. */
enum { MOST_LINKS = 40 };

char *path_beside(const char *path, const char *name) {
    const char *slash = name[0] == '/' ? NULL : strrchr(path, '/');
    int folder_length = slash == NULL ? 0 : (int)(slash + 1 - path);
    return text_format("%.*s%s", folder_length, path, name);
}

char *path_follow_links(const char *path) {
    char *reached = memory_copy_text(path);
    for (int i = 0; i < MOST_LINKS; i++) {
        char target[PATH_MAX + 1] = "";
        if (readlink(reached, target, PATH_MAX) < 0) {
            break;
        }
        char *next = path_beside(reached, target);
        free(reached);
        reached = next;
    }
    return reached;
}

char *path_folder(const char *path) {
    char *target = path_follow_links(path);
    char *folder = path_beside(target, ".");
    free(target);
    return folder;
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}

/* The XDG standard ignores a path that does not start at the top. */
char *path_data_folder(void) {
    const char *given = getenv("XDG_DATA_HOME");
    return given != NULL && given[0] == '/' ? path_inside(given, "boxcars")
                                            : text_typed_path("~/.local/share/boxcars");
}

char *path_or_in_data_folder(const char *name) {
    char *folder = path_data_folder();
    char *kept = path_inside(folder, name);
    bool is_kept = strchr(name, '/') == NULL && name[0] != '\0' && access(name, F_OK) != 0 &&
                   access(kept, F_OK) == 0;
    char *path = memory_copy_text(is_kept ? kept : name);
    free(kept);
    free(folder);
    return path;
}

char *path_inside(const char *folder, const char *name) {
    return text_format("%s/%s", strcmp(folder, "/") == 0 ? "" : folder, name);
}

char *path_parent(const char *path) {
    int length = (int)(path_name(path) - path) - 1;
    return text_format("%.*s", LARGER(length, 1), path);
}

static bool is_within(const char *path, const char *folder) {
    size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 && (path[length] == '/' || path[length] == '\0');
}

char *path_from_home(const char *path) {
    const char *given = getenv("HOME");
    char *home = given != NULL ? realpath(given, NULL) : NULL;
    char *from_home = home != NULL && is_within(path, home)
                          ? text_format("~%s", path + strlen(home))
                          : memory_copy_text(path);
    free(home);
    return from_home;
}

static char *from_current_folder(const char *path) {
    char *folder = realpath(".", NULL);
    if (folder == NULL) {
        return memory_copy_text(path);
    }
    text_type way = {0};
    while (strlen(folder) > 1 && !is_within(path, folder)) {
        text_add(&way, "../");
        char *parent = path_parent(folder);
        free(folder);
        folder = parent;
    }
    const char *rest = path + strlen(folder);
    rest += strspn(rest, "/");
    /* At the start, these would be taken for the home folder or an option, or be trimmed off. */
    if (way.length == 0 && strspn(rest, "~- \t\n\v\f\r") > 0) {
        text_add(&way, "./");
    }
    text_add(&way, "%s", rest);
    free(folder);
    return text_take(&way);
}

char *path_to_type(const char *path) {
    char *relative = from_current_folder(path);
    char *from_home = path_from_home(path);
    bool is_shorter = strlen(relative) <= strlen(from_home);
    free(is_shorter ? from_home : relative);
    return is_shorter ? relative : from_home;
}
