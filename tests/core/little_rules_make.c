/* Makes random lines, and loops of them. */
#include "little_rules.h"
#include "testing.h"

#include <string.h>

typedef struct {
    little_rules_type rules;
    little_scope_type scope;
    const char *line_end;
    int level;
} making_type;

static void add_lines(making_type *making, int count);

static little_line_type *add_line(making_type *making, little_line_type line, const char *text) {
    little_rules_type *rules = &making->rules;
    line.level = making->level;
    rules->text =
        testing_text("%s%s%s", rules->text, rules->line_count > 0 ? making->line_end : "", text);
    rules->lines[rules->line_count] = line;
    return &rules->lines[rules->line_count++];
}

static const part_type *make_test(making_type *making) {
    int depth = testing_random(3) == 0 ? 1 : 0;
    return little_part_make(&making->scope, SORT_TEST, depth);
}

static const char *with_test(const char *text, const part_type *test) {
    return test != NULL ? testing_text("%s if %s", text, test->text) : text;
}

static void add_let(making_type *making) {
    little_scope_type *scope = &making->scope;
    int name = testing_random(testing_random(3) > 0 ? 3 : LITTLE_NAMES);
    sort_kind sort = little_names[name].sort;
    little_line_type line = {LINE_LET, .name = name};
    /* In a loop, most numbers are held in range, so that the states do not grow for ever. */
    if (making->level > 0 && sort == SORT_NUMBERS && testing_random(2) == 0) {
        line.value = little_part_make_small(scope, 1);
    } else {
        line.value = little_part_make(scope, sort, testing_random(4) == 0 ? 2 : 1);
    }
    if (testing_random(scope->has_name[name] ? 3 : 25) == 0) {
        line.test = make_test(making);
    }
    scope->fewest[name] = scope->has_name[name] ? SMALLER(scope->fewest[name], line.value->fewest)
                                                : line.value->fewest;
    scope->has_name[name] = true;
    add_line(making, line,
             with_test(testing_text("let %s = %s", little_names[name].spelling, line.value->text),
                       line.test));
}

static void add_result(making_type *making, bool has_test, bool is_bare, int depth) {
    little_line_type line = {LINE_RESULT,
                             .value = little_part_make(&making->scope, making->rules.sort, depth)};
    line.test = has_test ? make_test(making) : NULL;
    add_line(
        making, line,
        with_test(testing_text("%s%s", is_bare ? "" : "result ", line.value->text), line.test));
}

static void add_loop(making_type *making) {
    little_line_type end = {LINE_END, .other_end = making->rules.line_count};
    memcpy(end.is_outliving, making->scope.has_name, sizeof end.is_outliving);
    int choice = testing_random(5);
    little_line_type *head = NULL;
    if (choice < 2) {
        const part_type *count = little_part_make_count(&making->scope, 0);
        head = add_line(making, (little_line_type){LINE_TIMES, .value = count},
                        testing_text("repeat %s times", count->text));
    } else {
        const part_type *test = choice < 4 ? make_test(making) : NULL;
        head = add_line(making, (little_line_type){LINE_UNTIL, .test = test},
                        test != NULL ? testing_text("repeat until %s", test->text) : "repeat");
    }
    making->level++;
    add_lines(making, testing_random(10) == 0 ? 0 : 1 + testing_random(3));
    if (choice == 4) {
        add_result(making, true, false, testing_random(2));
    }
    making->level--;
    head->other_end = making->rules.line_count;
    add_line(making, end, "end");
    memcpy(making->scope.has_name, end.is_outliving, sizeof end.is_outliving);
}

static void add_lines(making_type *making, int count) {
    for (int i = 0; i < count && making->rules.line_count < LITTLE_LINES / 2; i++) {
        int choice = making->rules.line_count == 0 ? testing_random(7) : testing_random(11);
        bool wants_loop = choice == 0 || choice > 8;
        if (wants_loop && making->level < LITTLE_LOOP_LEVELS) {
            add_loop(making);
        } else if (wants_loop || choice < 7) {
            add_let(making);
        } else if (choice == 7) {
            add_result(making, true, false, testing_random(2));
        } else {
            const part_type *test = make_test(making);
            add_line(making, (little_line_type){LINE_GIVEN, .test = test},
                     testing_text("given %s", test->text));
        }
    }
}

little_rules_type little_rules_make(void) {
    making_type making = {.rules.text = "", .line_end = testing_random(2) ? "; " : "\n"};
    making.rules.sort = testing_random(2) ? SORT_NUMBERS : (sort_kind)testing_random(5);
    int lines = testing_random(5);
    add_lines(&making, lines);
    bool has_test = testing_random(30) == 0;
    add_result(&making, has_test, !has_test && testing_random(2), lines == 0 ? 3 : 2);
    return making.rules;
}
