/* The end of a secret, on the screen of its run. */
#pragma once

#include "boxcars/tui/user_interface.h"

/* Shows the dice and their odds. The selected result stays selected, though its row may move. */
void run_secret_reveal(user_interface_type *ui);
