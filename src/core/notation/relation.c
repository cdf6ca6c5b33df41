#include "boxcars/core/notation/relation.h"

const relation_type relations[] = {
    [RELATION_EQUAL] = {"=", RELATION_UNEQUAL, RELATION_EQUAL, "#", "exactly #", "the same as #",
                        "exactly #"},
    [RELATION_UNEQUAL] = {"<>", RELATION_EQUAL, RELATION_UNEQUAL, "something other than #", NULL,
                          "different from #", NULL},
    [RELATION_AT_LEAST] = {">=", RELATION_LESS, RELATION_AT_MOST, "# or more", "at least #",
                           "at least as much as #", "at least #"},
    [RELATION_AT_MOST] = {"<=", RELATION_MORE, RELATION_AT_LEAST, "# or less", "at most #",
                          "no more than #", "at most #"},
    [RELATION_MORE] = {">", RELATION_AT_MOST, RELATION_LESS, "more than #", "more than #",
                       "more than #", "more than #"},
    [RELATION_LESS] = {"<", RELATION_AT_LEAST, RELATION_MORE, "less than #", "less than #",
                       "less than #", "fewer than #"},
};

relation_kind relation_of(const operation_type *comparison) {
    relation_kind kind = RELATION_EQUAL;
    while (operations_find(relations[kind].spelling) != comparison) {
        kind++;
    }
    return kind;
}
