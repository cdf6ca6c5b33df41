/* Reads keys and clicks from the terminal. */
#pragma once

#include "boxcars/tui/decoder.h"

/* A decoder that also knows the keys in this terminal's description. Curses must have started. */
decoder_type input_make_decoder(void);

/* Reads one event, and never waits. False when there is nothing more for now. */
bool input_read(decoder_type *decoder, event_type *event);
