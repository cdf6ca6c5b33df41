#include "boxcars/core/notation/props.h"

#include "boxcars/support/text.h"

props_kind props_asked_by(const char *comment) {
    if (!text_skip(&comment, "show:")) {
        return PROPS_DICE;
    }
    text_skip_spaces(&comment);
    if (text_is_same(comment, "dates")) {
        return PROPS_DATES;
    }
    return text_is_same(comment, "doors") ? PROPS_DOORS : PROPS_DICE;
}
