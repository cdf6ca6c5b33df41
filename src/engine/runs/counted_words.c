#include "boxcars/engine/runs/counted_words.h"

#include "boxcars/core/notation/describe.h"

/* Rules with no words are called by their title, or shown as typed if they are short. */
static void name_as_typed(counted_rolls_type *counted) {
    expression_type *expression = &counted->expression;
    const char *title = expression->title;
    counted->is_listed = title != NULL || text_width(expression->text) > COUNTED_ROLLS_SHORT_WORDS;
    if (counted->is_listed && title == NULL) {
        /* The views of two results name both, so the heading need only say what is rolled. */
        bool is_pair = expression->result.kind == RESULT_PAIR;
        const char *things =
            is_pair ? arena_keep(&expression->memory, describe_things(expression)) : NULL;
        counted->words = counted->subject = things != NULL ? things : "these rules";
        return;
    }
    phrase_type name = text_excerpt(title != NULL ? title : expression->text);
    counted->subject = arena_keep(&expression->memory, text_format("\"%s\"", name.text));
    counted->words =
        title != NULL ? counted->subject : arena_copy_text(&expression->memory, name.text);
}

void counted_words_describe(counted_rolls_type *counted) {
    expression_type *expression = &counted->expression;
    arena_type *memory = &expression->memory;
    const char *title = expression->title;
    counted->reading = arena_keep(memory, describe_in_words(expression));
    counted->question = arena_keep(memory, describe_question(expression));
    counted->words = counted->question != NULL ? arena_keep(memory, describe_things(expression))
                                               : counted->reading;
    counted->subject = counted->words;
    if (counted->reading == NULL) {
        name_as_typed(counted);
    }
    bool is_notation = expression->is_plain && expression->tries.count == 0;
    counted->name = title != NULL && !is_notation ? title : expression->text;
    counted->unit = naming_trial(expression).noun;
}

void counted_words_forget_dice(counted_rolls_type *counted) {
    counted->has_no_odds = true;
    counted->words = counted->subject = counted->name = "no dice named";
    counted->reading = NULL;
    counted->is_listed = false;
    counted->unit = "throw";
    counted->distribution.labels.name = naming_usual_result(RESULT_WORD);
}
