/* Every go of a run, in order, without holding them all.
 *
 * The seed gives the same goes again. So the list rolls through them once with dice of its own, and
 * leaves a bookmark at the start of each page: where the generator stood, and the streak that was
 * under way. To read a go, it goes back to the bookmark and rolls on from there. */
#pragma once

#include "boxcars/core/rolling/face_record.h"
#include "boxcars/core/rolling/roller.h"

enum { ROLL_LIST_MOST = 1000000 };

/* Equal results, one after another. A go that `given` throws away has no result, so it neither adds
 * to a streak nor ends one. Goes count from 0. */
typedef struct {
    size_t row;    /* of the result, in the distribution */
    size_t length; /* 0 before the first result */
    size_t first;
    size_t last;
} streak_type;

typedef struct {
    bool is_thrown_away;
    size_t row;           /* of its result, unless it is thrown away */
    size_t place;         /* how many results its streak has had so far */
    size_t streak_length; /* how many that streak has in all */
} listed_go_type;

typedef struct {
    streak_type streak; /* the first of the longest */
    size_t count;       /* how many are that long */
} longest_streaks_type;

typedef struct roll_list_type roll_list_type;

/* An empty list of the goes that this roller has made since its start. The roller is left alone. */
roll_list_type *roll_list_make(const roller_type *roller);

/* Frees a list, which may be NULL. */
void roll_list_free(roll_list_type *list);

/* Takes in goes until it has this many, or until it must give way: see foreground.h. */
void roll_list_extend(roll_list_type *list, size_t length);

size_t roll_list_length(const roll_list_type *list);
longest_streaks_type roll_list_longest(const roll_list_type *list);

/* One of the goes that the list has taken in. They are quickest to read in order. */
listed_go_type roll_list_go(roll_list_type *list, size_t go);

/* The first `most` faces of such a go, which last until the next call. */
face_record_type *roll_list_faces(roll_list_type *list, size_t go, size_t most);
