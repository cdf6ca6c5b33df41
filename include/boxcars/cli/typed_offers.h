/* Asks how a file is to be read, with a numbered choice for each way. */
#pragma once

#include "boxcars/roll_files/reviewing/file_query.h"

/* NULL if the user picks none, or the input ends. */
const file_way_type *typed_offers_ask(const file_query_type *query);
