/* The CSS of every HTML page. */
#pragma once

extern const char page_style[];
