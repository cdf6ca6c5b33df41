#include "boxcars/charts/curve_tags.h"

#include "boxcars/support/memory.h"

#include <math.h>
#include <string.h>

/* These sizes are in characters. */
enum { TAG_WIDTH = 4, NARROWEST_SPAN = 2 };

/* A curve's point at a value, or half way to the next, counting in half steps. */
static point_type point_of(const curve_type *curve, size_t half_steps) {
    double height = (curve->exact[half_steps / 2] + curve->exact[(half_steps + 1) / 2]) / 2;
    return (point_type){(double)half_steps / 2 + 0.5, height};
}

/* How well a tag would stand at a place: the lines to the nearest other curve, less a penalty for
 * each thing that it would cover. */
static double clearance(const curves_type *curves, size_t set, size_t half_steps,
                        const point_type *tags, point_type pitch) {
    enum { ENOUGH_LINES = 4, ON_TAG = 100, ON_POINT = 5 };
    point_type own = point_of(&curves->curves[set], half_steps);
    double score = ENOUGH_LINES;
    for (size_t other = 0; other < curves->count; other++) {
        if (other != set) {
            double gap = fabs(point_of(&curves->curves[other], half_steps).y - own.y);
            score = fmin(score, gap * pitch.y);
        }
    }
    for (size_t other = 0; other < set; other++) {
        if (fabs(tags[other].x - own.x) * pitch.x < TAG_WIDTH &&
            fabs(tags[other].y - own.y) * pitch.y < 1) {
            score -= ON_TAG;
        }
    }
    return half_steps % 2 == 0 ? score - ON_POINT : score;
}

/* Each tag goes where its curve is furthest from the others. */
void curve_tags_add(figure_type *figure, const curves_type *curves, point_type pitch) {
    point_type tags[CHARTS_MOST_SETS];
    for (size_t set = 0; set < curves->count; set++) {
        double best = -INFINITY;
        tags[set] = (point_type){NAN, NAN};
        for (size_t half_steps = 0; half_steps + 1 < 2 * curves->axis.count; half_steps++) {
            point_type at = point_of(&curves->curves[set], half_steps);
            double score = clearance(curves, set, half_steps, tags, pitch);
            if (!isnan(at.y) && score > best) {
                best = score;
                tags[set] = at;
            }
        }
        if (!isnan(tags[set].y)) {
            figure_add(figure, (mark_type){MARK_POINT, curves->sets[set].style, .corner = tags[set],
                                           .text = curves->sets[set].tag});
        }
    }
}

static bool are_same(leader_type one, leader_type other) {
    return other.text != NULL && strcmp(one.text, other.text) == 0;
}

/* Values that are too close for a tag each share one, if they have the same leader. */
void curve_tags_add_ribbon(figure_type *figure, const curves_type *curves, point_type pitch) {
    const leader_type *leaders = curves->leaders;
    bool do_share = pitch.x < NARROWEST_SPAN;
    for (size_t first = 0, end = 1; first < curves->axis.count; first = end++) {
        leader_type leader = leaders[first];
        if (leader.text == NULL) {
            continue;
        }
        while (do_share && end < curves->axis.count && are_same(leader, leaders[end])) {
            end++;
        }
        /* A long stretch has its tag over and over, so that its ends show without colour. */
        size_t spans = (size_t)fmax((double)(end - first) * pitch.x / NARROWEST_SPAN, 1);
        spans = SMALLER(spans, end - first);
        double length = (double)(end - first) / (double)spans;
        for (size_t i = 0; i < spans; i++) {
            double from = (double)first + (double)i * length;
            figure_add(figure, (mark_type){MARK_SPAN, leader.style, .variant = leader.variant,
                                           .from = from, .to = from + length, .text = leader.text,
                                           .brief = leader.brief});
        }
    }
}
