/* Nothing that a class has said is lost, and no secret is told, by one key. */
#pragma once

#include "boxcars/tui/user_interface.h"

/* The action to carry out: this one, or one that it confirms; or ACTION_NONE, with a message, if it
 * has to be confirmed first. */
action_type second_thoughts_allow(user_interface_type *ui, action_type action, where_type where);
