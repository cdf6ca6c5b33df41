#include "boxcars/engine/result.h"

#include "boxcars/charts/poster.h"
#include "boxcars/engine/sentences.h"
#include "boxcars/support/number.h"

#include <inttypes.h>
#include <string.h>

enum { JSON_FORMAT_VERSION = 1 };

const char *const format_names[] = {"table", "csv", "json", "markdown", "svg", NULL};
const char *const format_extensions[] = {"txt", "csv", "json", "md", "svg", NULL};

static bool has_rolled(const run_type *run) {
    return run->experiment->roll != NULL && run->goal > 0;
}

static viewing_type possible_viewing(const run_type *run, viewing_type viewing) {
    problem_type unused;
    viewing.view =
        run_has_view(run, viewing.view, &unused) ? viewing.view : run->experiment->views[0];
    return viewing;
}

/* The order of a command's words. */
typedef enum { PART_USUAL, PART_DEPTH, PART_OCCASIONAL, PART_OPERAND, PART_KINDS } part_kind;

static part_kind part_for(const setting_type *setting) {
    if (setting->operand != NULL || setting == &setting_depth) {
        return setting->operand != NULL ? PART_OPERAND : PART_DEPTH;
    }
    return setting->applies != NULL ? PART_OCCASIONAL : PART_USUAL;
}

static void add_word(text_type *command, const setting_type *setting, const char *text,
                     bool *has_ended_options) {
    if (setting->operand == NULL) {
        text_add(command, " --%s", setting->name);
    } else if (text[0] == '-' && text[1] != '\0' && !*has_ended_options) {
        text_add(command, " --");
        *has_ended_options = true;
    }
    if (!setting->is_switch) {
        text_add(command, " ");
        text_add_shell_word(command, text);
    }
}

/* The shell command that gives the same numbers again, however far the run has come. */
static const char *write_command(const run_type *run, viewing_type viewing, arena_type *memory) {
    text_type command = {0};
    text_add(&command, "boxcars %s", run->experiment->name);
    if (has_rolled(run)) {
        text_add(&command, " --seed %" PRIu32, run->seed);
    }
    if (has_rolled(run) && run->generator != GENERATOR_XOSHIRO) {
        text_add(&command, " --generator %s", generator_names[run->generator]);
    }
    if (viewing.view != run->experiment->views[0]) {
        text_add(&command, " --view %s", viewing.view->name);
    }
    text_add(&command, "%s%s", viewing.shows_fractions ? " --fractions" : "",
             viewing.hides_odds ? " --hide-odds" : "");
    bool is_complete = run->is_finished && run->failure.kind == PROBLEM_NONE;
    phrase_type length = number_plain((int64_t)(is_complete ? run->goal : run->done));
    bool has_ended_options = false;
    for (part_kind part = 0; part < PART_KINDS; part++) {
        for (const parameter_type *own = run->experiment->parameters; own->setting != NULL; own++) {
            const setting_type *setting = own->setting;
            if (part_for(setting) != part ||
                (part != PART_OPERAND && !setting_is_option(setting))) {
                continue;
            }
            text_list_type texts = run_parameter(run, own, memory);
            for (size_t i = 0; i < texts.count; i++) {
                if (!setting->is_quiet || strcmp(texts.items[i], setting->initial) != 0) {
                    add_word(&command, setting, setting->is_goal ? length.text : texts.items[i],
                             &has_ended_options);
                }
            }
        }
    }
    return arena_keep(memory, command.bytes);
}

void result_report(const run_type *run, viewing_type viewing, report_type *report) {
    *report = (report_type){.viewing = possible_viewing(run, viewing),
                            .selected = NO_ROW,
                            .title = run->experiment->title,
                            .brief_origin = ""};
    report->command = write_command(run, report->viewing, &report->memory);
    if (has_rolled(run)) {
        phrase_type generator = text_phrase("%s%s", generator_names[run->generator],
                                            run->generator == GENERATOR_RANDU ? " (flawed)" : "");
        report->origin =
            report_text(report, "Seed %" PRIu32 ", generator %s.", run->seed, generator.text);
        report->brief_origin =
            run->generator == GENERATOR_XOSHIRO
                ? report_text(report, "seed %" PRIu32, run->seed)
                : report_text(report, "%s seed %" PRIu32, generator.text, run->seed);
    }
    if (run->failure.kind != PROBLEM_NONE) {
        report_say(report, ITEM_MAIN, "%s", run->failure.message);
    }
    run->experiment->report(run, report);
    sentences_supply_usual(report, &run->counted);
}

static void write_json(FILE *stream, const run_type *run, viewing_type viewing) {
    json_t *root = json_object();
    document_type document = {.viewing = viewing, .root = root};
    document_text(root, "experiment", run->experiment->name);
    document_count(root, "format_version", JSON_FORMAT_VERSION);
    if (viewing.author != NULL) {
        document_text(root, "name", viewing.author);
    }
    if (has_rolled(run)) {
        document_count(root, "seed", run->seed);
        document_text(root, "generator", generator_names[run->generator]);
    }
    if (viewing.view != run->experiment->views[0]) {
        document_text(root, "view", viewing.view->name);
    }
    run->experiment->json(run, &document);
    document_text(root, "command", write_command(run, viewing, &document.memory));
    writer_json(stream, &document);
    document_free(&document);
}

void result_write(FILE *stream, const run_type *run, viewing_type viewing, format_kind format,
                  page_type page) {
    report_type report = {0};
    if (format != FORMAT_JSON) {
        result_report(run, viewing, &report);
    }
    switch (format) {
    case FORMAT_TABLE:
        writer_text(stream, &report, page);
        break;
    case FORMAT_CSV:
        writer_csv(stream, &report);
        break;
    case FORMAT_JSON:
        write_json(stream, run, possible_viewing(run, viewing));
        break;
    case FORMAT_MARKDOWN:
        writer_markdown(stream, &report);
        break;
    case FORMAT_SVG:
        poster_write(stream, &report);
        break;
    }
    report_free(&report);
}

bool result_format_of(const char *path, format_kind *format) {
    const char *dot = strrchr(path, '.');
    if (dot == NULL) {
        return false;
    }
    int found = LARGER(text_find(dot + 1, format_extensions), text_find(dot + 1, format_names));
    if (found >= 0) {
        *format = (format_kind)found;
    }
    return found >= 0;
}

bool result_check_ending(const char *path, problem_type *problem) {
    static const char *const foreign[] = {"png",  "jpg", "jpeg", "gif",  "pdf", "xls",
                                          "xlsx", "ods", "doc",  "docx", NULL};
    const char *dot = strrchr(path, '.');
    return dot == NULL || text_find(dot + 1, foreign) < 0 ||
           problem_input(problem, "Boxcars cannot make %s files. End the name in %s.", dot,
                         text_choices(format_extensions).text);
}
