/* The usual first program for rolling two dice, for the benchmark to race. */
#include <stdio.h>
#include <stdlib.h>

int main(int count, char **words) {
    long long rolls = count > 1 ? strtoll(words[1], NULL, 10) : 0;
    long long totals[13] = {0};
    for (long long i = 0; i < rolls; i++) {
        int first = rand() % 6 + 1;
        totals[first + rand() % 6 + 1]++;
    }
    printf("%lld\n", totals[7]);
    return EXIT_SUCCESS;
}
