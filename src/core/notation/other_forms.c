#include "boxcars/core/notation/other_forms.h"

#include "boxcars/support/memory.h"

#include <regex.h>
#include <string.h>

/* Each pattern reaches over the place where reading stops. */
static const struct {
    const char *pattern;
    const char *advice;
} FORMS[] = {
    {"\\[(highest|lowest) ", "For AnyDice's [highest 3 of 4d6], write 4d6kh3."},
    {"\\[explode ", "For AnyDice's [explode d6], write d6!."},
    {"\\[count ", "For AnyDice's [count 6 in 3d6], write count(3d6, 6)."},
    {"^ *output +.", "Leave out AnyDice's \"output\"."},
    {"[0-9]+ *@", "For AnyDice's 2@3d6, write highest(3d6, 2)."},
    {"[0-9]+ *\\.\\.+ *[0-9]+", "List each number, as in {1, 2, 3}."},
    {"^ *[/!.](r|roll|gmroll) ", "Leave out the chat command, and write only the dice."},
    {"\\[\\[", "Leave out the double brackets."},
    {"@[{a-z]", "Write the number that it stands for."},
    {"!p", "There are no penetrating dice. For exploding dice, write d6!."},
    {"d[0-9]+s[ad]?$", "Sorting changes no total, so leave it out."},
    {"=>|=<", "Put the = last: >= or <=."},
    {" is ", "To compare, write =, as in coin = heads."},
    {"(one|two|three|four|five|six|seven|eight|nine|ten) +(coin|dice|die|d[0-9])",
     "Write how many in digits, as in 2 coins or 2d6."},
    {"(bag|spinner) *[[(]", "Use curly brackets, as in bag{red:3, blue:2}."},
    {"[{,] *([0-9]+ +[a-z]+|[a-z]+( *= *| +)[0-9]+)",
     "Put each word first, then a colon and how many, as in bag{red:3, blue:2}."},
    {"[a-z]{3,} *\\{", "Before a list of faces, write d, spinner or bag."},
    {"[^ ]+\\.txt$", "To read rules from a file, use --rules FILE."},
};

/* Where the pattern matches around a place in the line; or NULL. */
static const char *find_around(const char *pattern, const char *line, const char *place) {
    regex_t regex;
    regmatch_t match;
    const char *found = NULL;
    if (regcomp(&regex, pattern, REG_EXTENDED | REG_ICASE) != 0) {
        return NULL;
    }
    const char *from = line;
    while (found == NULL && regexec(&regex, from, 1, &match, from > line ? REG_NOTBOL : 0) == 0) {
        const char *start = from + match.rm_so;
        const char *end = from + match.rm_eo;
        if (start <= place && place < end) {
            found = start;
        }
        from = end;
    }
    regfree(&regex);
    return found;
}

void other_forms_explain(scanner_type *scanner) {
    for (size_t i = 0; i < LENGTH_OF(FORMS); i++) {
        const char *start = find_around(FORMS[i].pattern, scanner->line, scanner_peek(scanner));
        if (start != NULL) {
            start += strspn(start, " ,{");
            scanner_fail(scanner, start, "\"%s\" does not fit here. %s", text_excerpt(start).text,
                         FORMS[i].advice);
            return;
        }
    }
}
