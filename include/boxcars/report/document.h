/* A result for other programs, as JSON. Like a report, it borrows from its run. */
#pragma once

#include "boxcars/report/report.h"

#include <jansson.h>

typedef struct {
    viewing_type viewing;
    json_t *root;
    table_type **tables;
    size_t table_count;
    size_t table_capacity;
    arena_type memory;
} document_type;

void document_free(document_type *document);

/* Each puts a value under a key of an object, or with no key at the end of an array. A NULL text
 * is null. */
json_t *document_put(json_t *parent, const char *key, json_t *value);
void document_text(json_t *parent, const char *key, const char *text);
void document_count(json_t *parent, const char *key, uint64_t count);
void document_fraction(json_t *parent, const char *key, const mpz_t above, const mpz_t below);

/* Puts an array whose rows are written straight from the table returned. A row is an object, or a
 * bare value if the table's one column has no key. */
table_type *document_table(document_type *document, json_t *parent, const char *key, size_t rows);

/* The table that a value stands for, or NULL. */
const table_type *document_table_behind(const document_type *document, const json_t *value);
