#include "boxcars/cli/typed_offers.h"

#include "boxcars/cli/prompt.h"
#include "boxcars/support/number.h"

const file_way_type *typed_offers_ask(const file_query_type *query) {
    size_t count = query->offer_count;
    printf("\n%s\n\n%s\n", query->cause, query->preview);
    for (size_t i = 0; i < count; i++) {
        printf("%zu. %s: %s.\n", i + 1, query->offers[i].meaning, query->offers[i].extent);
    }
    phrase_type range = count > 1 ? text_phrase("1 to %zu", count) : text_phrase("1");
    for (;;) {
        const char *answer = prompt_ask("Which way is right (%s, or 0 for none)? ", range.text);
        uint64_t number = 0;
        problem_type problem;
        if (answer == NULL) {
            return NULL;
        }
        if (number_parse_count(answer, 0, count, "the number of a way", &number, &problem)) {
            return number > 0 ? &query->offers[number - 1].way : NULL;
        }
        problem_print(stdout, "", &problem);
    }
}
