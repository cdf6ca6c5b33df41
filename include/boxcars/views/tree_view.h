/* The tree view: each path of a short go, with its odds and how often it was taken. */
#pragma once

#include "boxcars/engine/runs/counted_rolls.h"
#include "boxcars/report/document.h"

extern const view_type view_tree;

/* Its table, chart and sentences. */
void tree_view_report(report_type *report, const counted_rolls_type *counted);

/* `leaves` */
void tree_view_json(document_type *document, const counted_rolls_type *counted);
