/* The last touches to the result of a secret, which has been built from its cover: see cover.h. */
#pragma once

#include "boxcars/engine/runs/run.h"

/* These take out the made-up odds, and keep their columns and keys. */
void result_secret_report(const run_type *covered, report_type *report);
void result_secret_document(document_type *document);
