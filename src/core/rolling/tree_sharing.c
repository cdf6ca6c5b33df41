#include "boxcars/core/rolling/tree_sharing.h"

#include "boxcars/support/memory.h"

#include <stdlib.h>

enum { LONGEST_NAME = 11 };

/* NULL for a term that shares nothing. */
static const shared_faces_type *shared_faces_of(const sharing_type *sharing,
                                                const term_type *term) {
    for (size_t i = 0; i < sharing->term_count; i++) {
        if (sharing->terms[i].term == term) {
            return &sharing->terms[i];
        }
    }
    return NULL;
}

sharing_type tree_sharing_start(const outcomes_type *outcomes) {
    return (sharing_type){outcomes, .card_kinds = outcomes->card_kinds};
}

int64_t tree_sharing_first(const sharing_type *sharing, const term_type *term, int64_t face) {
    int kind = card_kinds_of(&sharing->card_kinds, term, face);
    if (kind >= 0) {
        return kind;
    }
    const shared_faces_type *shared = shared_faces_of(sharing, term);
    return shared != NULL ? term->faces[shared->firsts[term_index_of(term, face)]].value : face;
}

static bool has_cards(const sharing_type *sharing, const term_type *term) {
    return card_kinds_of(&sharing->card_kinds, term, term->faces[0].value) >= 0;
}

/* True for the pack, or what is left of it. */
static bool is_from_pack(const term_type *term) {
    return term->thing == THING_CARD &&
           (term->recipe == NULL || term->recipe->blanks[0].kind == BLANK_GONE);
}

/* Whichever cards of one branch have gone, the pack has as many left for each branch. */
static bool is_same_draw(const term_type *term, const term_type *other) {
    return term == other || (is_from_pack(term) && term_comes_from(term, other) &&
                             term->total_weight == other->total_weight);
}

static bool have_same_sequel(const way_type *way, const way_type *other, int stage) {
    if (way->count == stage || other->count == stage) {
        return way->count == other->count && way->row == other->row;
    }
    return is_same_draw(way->dice[stage].term, other->dice[stage].term) &&
           way->dice[stage].kept_out == other->dice[stage].kept_out &&
           way->is_skipped[stage] == other->is_skipped[stage];
}

size_t tree_sharing_count_leaves(const sharing_type *sharing) {
    const outcomes_type *outcomes = sharing->outcomes;
    tuple_set_type branches = {.width = 2};
    size_t *first_ways = memory_allocate(outcomes->count * OUTCOMES_MOST_STAGES, sizeof(size_t));
    size_t leaves = 0;
    bool is_sound = true;
    for (size_t i = 0; i < outcomes->count && is_sound; i++) {
        const way_type *way = &outcomes->ways[i];
        int64_t key[] = {-1, 0};
        for (int stage = 0; stage < way->count && is_sound; stage++) {
            size_t known = branches.count;
            key[1] = tree_sharing_first(sharing, way->dice[stage].term, way->dice[stage].face);
            size_t branch = tuple_set_add(&branches, key);
            if (branch == known) {
                first_ways[branch] = i;
                if (stage + 1 == way->count) {
                    leaves++;
                }
            }
            is_sound = have_same_sequel(way, &outcomes->ways[first_ways[branch]], stage + 1);
            key[0] = (int64_t)branch;
        }
    }
    free(first_ways);
    tuple_set_free(&branches);
    return is_sound ? leaves : 0;
}

/* Each face joins the first earlier one that it can. */
static void share_branches(sharing_type *sharing, const term_type *term, size_t most_branches) {
    shared_faces_type *shared = &sharing->terms[sharing->term_count++];
    shared->term = term;
    for (size_t face = 0; face < term->face_count; face++) {
        shared->firsts[face] = face;
    }
    size_t branches = 1;
    for (size_t face = 1; face < term->face_count && branches <= most_branches; face++) {
        size_t *first = &shared->firsts[face];
        *first = 0;
        while (*first < face &&
               (shared->firsts[*first] != *first || tree_sharing_count_leaves(sharing) == 0)) {
            *first += 1;
        }
        if (*first == face) {
            branches++;
        }
    }
}

/* Each kind of card joins the first earlier one that it can. */
static void share_cards(sharing_type *sharing) {
    card_kinds_type *kinds = &sharing->card_kinds;
    bool has_joined[CARDS_IN_PACK] = {false};
    for (int kind = 1; kind < kinds->count; kind++) {
        card_kinds_type before = *kinds;
        for (int earlier = 0; earlier < kind && !has_joined[kind]; earlier++) {
            if (!has_joined[earlier]) {
                card_kinds_merge(kinds, kind, earlier);
                has_joined[kind] = tree_sharing_count_leaves(sharing) > 0;
                *kinds = has_joined[kind] ? *kinds : before;
            }
        }
    }
}

void tree_sharing_find(sharing_type *sharing, size_t most_branches) {
    const outcomes_type *outcomes = sharing->outcomes;
    /* Where every card is told apart, there are too many kinds to try. */
    if ((size_t)sharing->card_kinds.count <= most_branches) {
        share_cards(sharing);
    }
    for (const way_type *way = outcomes->ways; way < outcomes->ways + outcomes->count; way++) {
        for (int stage = 0; stage < way->count && sharing->term_count < TREE_SHARING_MOST_TERMS;
             stage++) {
            const term_type *term = way->dice[stage].term;
            if (term->face_count <= TREE_SHARING_MOST_FACES && !has_cards(sharing, term) &&
                shared_faces_of(sharing, term) == NULL) {
                share_branches(sharing, term, most_branches);
            }
        }
    }
}

phrase_type tree_sharing_name(const sharing_type *sharing, const term_type *term, int64_t first) {
    text_type list = {0};
    size_t count = 0;
    int64_t last = first;
    int64_t outsider = 0;
    size_t stretches = 0; /* of faces that lie side by side */
    bool was_in = false;
    bool is_by_parity = !term_has_words(term) && term->scale <= 1;
    for (size_t i = 0; i < term->face_count; i++) {
        int64_t value = term->faces[i].value;
        bool is_in = tree_sharing_first(sharing, term, value) == first;
        bool has_same_parity = (value % 2 == 0) == (first % 2 == 0);
        if (is_in != has_same_parity) {
            is_by_parity = false;
        }
        if (is_in) {
            text_add(&list, "%s%s", count > 0 ? "," : "", term_face_text(term, value).text);
            count++;
            last = value;
            stretches += was_in ? 0 : 1;
        } else {
            outsider = value;
        }
        was_in = is_in;
    }
    phrase_type name = text_take_phrase(&list);
    if (count > 1 && count == term->face_count) {
        return text_phrase("any");
    }
    if (count > 1 && count + 1 == term->face_count) {
        return text_phrase("not %s", term_face_text(term, outsider).text);
    }
    if (count > 2 && is_by_parity) {
        return text_phrase(first % 2 == 0 ? "even" : "odd");
    }
    if (count > 2 && !term_has_words(term) && stretches == 1) {
        return text_phrase("%s to %s", term_face_text(term, first).text,
                           term_face_text(term, last).text);
    }
    return count > 1 ? text_shortened(name.text, LONGEST_NAME) : name;
}
