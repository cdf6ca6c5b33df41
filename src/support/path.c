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
