/* The usual first programs for two dice and for craps, for the benchmark to race.
 * Usage: rand-loop 2d6|craps TIMES */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int roll_two(void) {
    int first = rand() % 6 + 1;
    return first + rand() % 6 + 1;
}

static bool wins_craps(void) {
    int point = roll_two();
    if (point == 7 || point == 11) {
        return true;
    }
    if (point == 2 || point == 3 || point == 12) {
        return false;
    }
    int next = roll_two();
    while (next != point && next != 7) {
        next = roll_two();
    }
    return next == point;
}

int main(int count, char **words) {
    if (count != 3) {
        return EXIT_FAILURE;
    }
    bool is_craps = strcmp(words[1], "craps") == 0;
    long long counts[13] = {0};
    for (long long left = strtoll(words[2], NULL, 10); left > 0; left--) {
        if (!is_craps) {
            counts[roll_two()]++;
        } else if (wins_craps()) {
            counts[1]++;
        }
    }
    printf("%lld\n", counts[is_craps ? 1 : 7]);
    return EXIT_SUCCESS;
}
