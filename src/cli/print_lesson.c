#include "boxcars/cli/print_lesson.h"

#include "boxcars/cli/guarded_output.h"
#include "boxcars/lessons/worksheet.h"
#include "boxcars/support/number.h"

/* Not a random one, so that a key matches the worksheet that was printed before it. */
enum { USUAL_SEED = 1 };

static void write_source(FILE *stream, const char *source) {
    /* Its line ends and tabs are safe to show, and nothing else that a terminal would obey. */
    for (const char *at = source; *at != '\0';) {
        const char *start = at;
        wchar_t character = text_next(&at);
        bool is_safe = character == '\n' || character == '\t' || text_is_printable(character);
        fprintf(stream, "%.*s", is_safe ? (int)(at - start) : 1, is_safe ? start : "?");
    }
}

bool print_lesson(const options_type *options, const lesson_type *lesson, problem_type *problem) {
    const char *path = options->given[OPTION_OUTPUT];
    bool has_seed = answers_find(&options->general, setting_seed.name)->source == SOURCE_OPTION;
    uint32_t seed = has_seed ? lesson_seed(&options->general) : USUAL_SEED;
    if (options->copies - 1 > UINT32_MAX - seed) {
        return problem_input(problem, "%u copies from seed %s would pass the last seed, %s.",
                             options->copies, number_plain(seed).text,
                             number_plain(UINT32_MAX).text);
    }
    output_type output;
    if (!guarded_output_open(&output, path, problem)) {
        return false;
    }
    worksheet_type sheet = {lesson,
                            {output.stream, options->format == FORMAT_HTML},
                            seed,
                            options->copies,
                            options->threads};
    bool is_whole = true;
    if (options->given[OPTION_SOURCE] != NULL) {
        write_source(output.stream, lesson->source);
    } else if (options->given[OPTION_ANSWERS] != NULL) {
        is_whole = worksheet_write_key(&sheet, problem);
    } else {
        is_whole = worksheet_write(&sheet, problem);
    }
    return guarded_output_end(&output, is_whole, problem);
}
