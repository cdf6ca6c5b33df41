/* What all the duels come to: how each set fares against the rest, and any circle among them. */
#include "boxcars/experiments/compare/compare.h"

enum { SHORTEST_CIRCLE = 3 };

/* How each set usually fares against each other one. */
typedef struct {
    size_t count;
    outcome_kind of[COMPARE_MOST_SETS][COMPARE_MOST_SETS];
} standings_type;

/* Each member beats the next, and the last beats the first. */
typedef struct {
    size_t members[COMPARE_MOST_SETS];
    size_t length;
} circle_type;

static outcome_kind outcome_of_lead(int lead) {
    if (lead == 0) {
        return OUTCOME_TIE;
    }
    return lead > 0 ? OUTCOME_WIN : OUTCOME_LOSE;
}

static standings_type standings_of(const compare_type *compare) {
    standings_type standings = {.count = compare->duel_count > 0 ? compare->count : 0};
    for (size_t d = 0; d < compare->duel_count; d++) {
        const duel_type *duel = &compare->duels[d];
        int lead = compare_lead_in(duel);
        standings.of[duel->a][duel->b] = outcome_of_lead(lead);
        standings.of[duel->b][duel->a] = outcome_of_lead(-lead);
    }
    return standings;
}

static bool fares(const standings_type *standings, size_t set, size_t other, outcome_kind outcome) {
    return set != other && standings->of[set][other] == outcome;
}

static bool may_join(const standings_type *standings, const circle_type *chain, size_t set) {
    for (size_t i = 0; i < chain->length; i++) {
        if (chain->members[i] == set) {
            return false;
        }
    }
    return chain->length == 0 ||
           fares(standings, chain->members[chain->length - 1], set, OUTCOME_WIN);
}

/* Extends a chain in which each beats the next, until it closes with `wanted` members. If it
 * cannot, the chain is left as it was. */
static bool close_circle(const standings_type *standings, circle_type *chain, size_t wanted) {
    if (chain->length == wanted) {
        return fares(standings, chain->members[wanted - 1], chain->members[0], OUTCOME_WIN);
    }
    for (size_t next = 0; next < standings->count; next++) {
        if (may_join(standings, chain, next)) {
            chain->members[chain->length++] = next;
            if (close_circle(standings, chain, wanted)) {
                return true;
            }
            chain->length--;
        }
    }
    return false;
}

/* It has no members if there is none. */
static circle_type longest_circle(const compare_type *compare) {
    standings_type standings = standings_of(compare);
    circle_type circle = {0};
    size_t wanted = standings.count;
    while (wanted >= SHORTEST_CIRCLE && !close_circle(&standings, &circle, wanted)) {
        wanted--;
    }
    return circle;
}

void compare_say_circle(const compare_type *compare, report_type *report) {
    circle_type circle = longest_circle(compare);
    text_type links = {0};
    for (size_t i = 0; i < circle.length; i++) {
        text_add_separator(&links, i, circle.length, "and");
        text_add(&links, "%s beats %s", compare->tags[circle.members[i]],
                 compare->tags[circle.members[(i + 1) % circle.length]]);
    }
    if (circle.length > 0) {
        report_say(report, ITEM_ODDS, "The dice beat each other in a circle: %s.",
                   report_take(report, &links));
    }
}

void compare_circle_json(const compare_type *compare, json_t *root) {
    circle_type circle = longest_circle(compare);
    json_t *members = document_put(root, "circle", circle.length > 0 ? json_array() : json_null());
    for (size_t i = 0; i < circle.length; i++) {
        document_count(members, NULL, circle.members[i]);
    }
}

static size_t count_rivals(const standings_type *standings, size_t set, outcome_kind outcome) {
    size_t count = 0;
    for (size_t other = 0; other < standings->count; other++) {
        if (fares(standings, set, other, outcome)) {
            count++;
        }
    }
    return count;
}

/* Adds the tags of those against whom a set fares in this way. */
static void add_rivals(text_type *text, const compare_type *compare,
                       const standings_type *standings, size_t set, outcome_kind outcome) {
    size_t count = count_rivals(standings, set, outcome);
    if (count + 1 == standings->count) {
        text_add(text, "all the others");
        return;
    }
    for (size_t other = 0, listed = 0; other < standings->count; other++) {
        if (fares(standings, set, other, outcome)) {
            text_add_separator(text, listed++, count, "and");
            text_add(text, "%s", compare->tags[other]);
        }
    }
}

static void say_standing(const compare_type *compare, const standings_type *standings, size_t set,
                         report_type *report) {
    static const char *const verbs[OUTCOME_KINDS] = {
        [OUTCOME_WIN] = "beats", [OUTCOME_TIE] = "is level with", [OUTCOME_LOSE] = "loses to"};
    text_type record = {0};
    for (outcome_kind outcome = 0; outcome < OUTCOME_KINDS; outcome++) {
        if (count_rivals(standings, set, outcome) > 0) {
            text_add(&record, "%s%s ", record.length > 0 ? "; it " : "", verbs[outcome]);
            add_rivals(&record, compare, standings, set, outcome);
        }
    }
    report_say(report, ITEM_ODDS, "%s %s.", compare_full_name(compare, set).text,
               report_take(report, &record));
}

void compare_say_standings(const compare_type *compare, report_type *report) {
    standings_type standings = standings_of(compare);
    for (size_t not_beaten = 1; not_beaten <= standings.count; not_beaten++) {
        for (size_t set = 0; set < standings.count; set++) {
            if (count_rivals(&standings, set, OUTCOME_WIN) == standings.count - not_beaten) {
                say_standing(compare, &standings, set, report);
            }
        }
    }
}
