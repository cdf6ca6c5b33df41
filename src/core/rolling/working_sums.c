#include "boxcars/core/rolling/working_sums.h"

#include "boxcars/core/notation/fraction.h"
#include "boxcars/core/notation/fraction_operations.h"
#include "boxcars/core/rolling/working_marks.h"
#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { ROUNDED_DECIMALS = 2 };

typedef struct {
    text_type text;
    int open_roundings; /* inside ceil() and round(), "out of" stands for any division */
    bool is_false;      /* some step cannot be written as true arithmetic */
} sum_type;

static void add_operand(sum_type *sum, const trace_type *trace, syntax_kind loosest, bool is_first);

/* Whole numbers and fractions each have their own operation for one spelling. */
static bool is_operation(const trace_type *trace, const char *spelling) {
    return trace->kind == TRACE_OPERATION && strcmp(trace->operation->spelling, spelling) == 0;
}

static bool is_average(const trace_type *trace) {
    return trace->kind == TRACE_MEASURE && trace->measure == MEASURE_AVERAGE &&
           trace->part_count > 0;
}

/* True for a fraction such as 1/3, which no decimal is equal to. */
static bool lacks_decimal(result_kind sort, int64_t value) {
    return sort == RESULT_FRACTION && fraction_decimals(fraction_unpack(value).below) < 0;
}

static const trace_type *passed_on(const trace_type *trace) {
    bool is_lone_member = trace->kind == TRACE_POOL && trace->part_count == 1;
    bool is_as_average =
        trace->kind == TRACE_OPERATION && trace->operation == &operation_as_fraction;
    bool has_no_sign = is_operation(trace, "abs") && trace->parts[0]->value >= 0;
    if (is_lone_member || is_as_average || has_no_sign) {
        return trace->parts[0];
    }
    return working_marks_chosen(trace);
}

const trace_type *working_sums_core(const trace_type *trace) {
    const trace_type *part = passed_on(trace);
    return part != NULL ? working_sums_core(part) : trace;
}

phrase_type working_sums_number(result_kind sort, int64_t value) {
    phrase_type plain =
        sort == RESULT_FRACTION ? fraction_text(fraction_unpack(value)) : number_plain(value);
    return value < 0 ? text_phrase("−%s", plain.text + 1) : plain;
}

/* A count or the like stands in a sum as one number. Its dice are marked. */
static bool is_one_number(const trace_type *core) {
    return core->part_count == 0 || (core->kind == TRACE_MEASURE && !is_average(core));
}

/* The subtraction in abs(a - b), or NULL. */
static const trace_type *difference_in(const trace_type *core) {
    if (!is_operation(core, "abs")) {
        return NULL;
    }
    const trace_type *inside = working_sums_core(core->parts[0]);
    return is_operation(inside, "-") && inside->part_count == 2 ? inside : NULL;
}

/* How tightly the written form holds together. */
static syntax_kind binding_of(const trace_type *core) {
    if (is_one_number(core) && core->value < 0) {
        return SYNTAX_PREFIX;
    }
    if (is_one_number(core)) {
        return lacks_decimal(core->sort, core->value) ? SYNTAX_PRODUCT : SYNTAX_FUNCTION;
    }
    if (is_average(core)) {
        return SYNTAX_PRODUCT;
    }
    if (core->kind != TRACE_OPERATION || difference_in(core) != NULL) {
        return SYNTAX_SUM;
    }
    return core->operation->syntax;
}

/* In a sum of faces, -1 is written as taking 1 away. */
static void add_pool(sum_type *sum, const trace_type *pool, bool is_first) {
    add_operand(sum, pool->parts[0], SYNTAX_SUM, is_first);
    for (size_t i = 1; i < pool->part_count; i++) {
        const trace_type *member = pool->parts[i];
        if (member->kind == TRACE_FACE && member->value < 0) {
            phrase_type number = working_sums_number(member->sort, member->value);
            text_add(&sum->text, " − %s", number.text + strlen("−"));
        } else {
            text_add(&sum->text, " + ");
            add_operand(sum, member, SYNTAX_PRODUCT, false);
        }
    }
}

static const char *sign_of(const sum_type *sum, const operation_type *operation) {
    static const char *const signs[][2] = {{"-", "−"}, {"*", "×"}, {"/", "÷"}};
    if (operation == &operation_out_of && sum->open_roundings > 0) {
        return "÷";
    }
    for (size_t i = 0; i < LENGTH_OF(signs); i++) {
        if (strcmp(operation->spelling, signs[i][0]) == 0) {
            return signs[i][1];
        }
    }
    return operation->spelling;
}

static void add_infix(sum_type *sum, const operation_type *operation, const trace_type *left,
                      const trace_type *right, bool is_first) {
    /* Only what is added needs no brackets for a sum of its own. */
    bool adds = strcmp(operation->spelling, "+") == 0;
    add_operand(sum, left, operation->syntax, is_first);
    text_add(&sum->text, " %s ", sign_of(sum, operation));
    add_operand(sum, right, adds ? SYNTAX_SUM : operation->syntax + 1, false);
}

static void add_function(sum_type *sum, const trace_type *core) {
    bool is_absolute = is_operation(core, "abs");
    text_add(&sum->text, "%s",
             is_absolute ? "|" : text_phrase("%s(", core->operation->spelling).text);
    int open_before = sum->open_roundings;
    if (fraction_operations_rounds(core->operation)) {
        sum->open_roundings++;
    }
    for (size_t i = 0; i < core->part_count; i++) {
        text_add(&sum->text, "%s", i > 0 ? ", " : "");
        add_operand(sum, core->parts[i], SYNTAX_SUM, true);
    }
    sum->open_roundings = open_before;
    text_add(&sum->text, "%s", is_absolute ? "|" : ")");
}

static void add_sharing_out(sum_type *sum, const trace_type *average, bool is_first) {
    trace_type total = {TRACE_POOL, .parts = average->parts, .part_count = average->part_count};
    add_operand(sum, &total, SYNTAX_PRODUCT, is_first);
    text_add(&sum->text, " ÷ %zu", average->part_count);
}

static bool has_remainder(const trace_type *core) {
    return is_operation(core, "/") && core->sort == RESULT_NUMBER && core->parts[1]->value != -1 &&
           core->parts[0]->value % core->parts[1]->value != 0;
}

static void add_operation(sum_type *sum, const trace_type *core, bool is_first) {
    const trace_type *difference = difference_in(core);
    if (difference != NULL) { /* it is below zero, so the larger number goes first */
        add_infix(sum, difference->operation, difference->parts[1], difference->parts[0], is_first);
    } else if (core->operation->syntax == SYNTAX_FUNCTION) {
        add_function(sum, core);
    } else if (core->operation->syntax == SYNTAX_PREFIX) {
        text_add(&sum->text, "−");
        add_operand(sum, core->parts[0], SYNTAX_FUNCTION, false);
    } else {
        add_infix(sum, core->operation, core->parts[0], core->parts[1], is_first);
    }
}

/* Brackets go round what binds more loosely than `loosest`, and keep two signs from meeting. */
static void add_operand(sum_type *sum, const trace_type *trace, syntax_kind loosest,
                        bool is_first) {
    const trace_type *core = working_sums_core(trace);
    if (core->sort == RESULT_TEST || core->sort == RESULT_WORD || has_remainder(core)) {
        sum->is_false = true;
        return;
    }
    syntax_kind binding = binding_of(core);
    bool has_brackets = binding < loosest || (binding == SYNTAX_PREFIX && !is_first);
    text_add(&sum->text, "%s", has_brackets ? "(" : "");
    if (is_one_number(core)) {
        text_add(&sum->text, "%s", working_sums_number(core->sort, core->value).text);
    } else if (is_average(core)) {
        add_sharing_out(sum, core, is_first || has_brackets);
    } else if (core->kind == TRACE_POOL) {
        add_pool(sum, core, is_first || has_brackets);
    } else {
        add_operation(sum, core, is_first || has_brackets);
    }
    text_add(&sum->text, "%s", has_brackets ? ")" : "");
}

/* " = 0.7" or " ≈ 1.67". A small number that is rounded keeps two figures. */
static phrase_type outcome_of(const trace_type *core) {
    if (!lacks_decimal(core->sort, core->value)) {
        return text_phrase(" = %s", working_sums_number(core->sort, core->value).text);
    }
    double size = fabs(fraction_as_double(core->value));
    int decimals = LARGER(ROUNDED_DECIMALS, 1 - (int)floor(log10(size)));
    return text_phrase(" ≈ %s%.*f", core->value < 0 ? "−" : "", decimals, size);
}

void working_sums_add_average(text_type *text, const trace_type *average) {
    result_kind sort = average->part_count > 0 ? average->parts[0]->sort : RESULT_NUMBER;
    int64_t total = 0;
    for (size_t i = 0; i < average->part_count; i++) {
        pool_measure_add(sort, &total, average->parts[i]->value);
    }
    text_add(text, "%s ÷ %zu%s", working_sums_number(sort, total).text, average->part_count,
             outcome_of(average).text);
}

/* False if there is no arithmetic to do. */
static bool write_equation(sum_type *sum, const trace_type *core) {
    if (has_remainder(core) && core->parts[0]->value > 0 && core->parts[1]->value > 0) {
        add_operation(sum, core, true);
        text_add(&sum->text, " = %s r %s", number_plain(core->value).text,
                 number_plain(core->parts[0]->value % core->parts[1]->value).text);
        return true;
    }
    add_operand(sum, core, SYNTAX_SUM, true);
    phrase_type value = working_sums_number(core->sort, core->value);
    bool is_only_value = sum->is_false || strcmp(sum->text.bytes, value.text) == 0;
    text_add(&sum->text, "%s", outcome_of(core).text);
    return !is_only_value;
}

bool working_sums_add(text_type *text, const trace_type *trace) {
    sum_type sum = {0};
    bool is_written = write_equation(&sum, working_sums_core(trace)) && !sum.is_false;
    char *equation = text_take(&sum.text);
    text_add(text, "%s", is_written ? equation : "");
    free(equation);
    return is_written;
}
