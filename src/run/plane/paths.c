/* A path is a run of the two stocks alone, of which only the points that can be seen are kept. */
#include "run/plane/survey.h"

#define MOST_POINTS 6000

/* In cells: the least distance between points, which grows with the distance from the axes. */
#define SPACING 0.4
#define SPACING_PER_DISTANCE 0.1
#define FARTHEST 1e6

static OxPair place_of(const OxSurvey *survey, OxPair levels)
{
    OxPair place;
    for (guint axis = 0; axis < 2; axis++) {
        double along = ox_survey_place(survey, axis, levels.of[axis]);
        place.of[axis] = CLAMP(along, -FARTHEST, FARTHEST);
    }
    return place;
}

static gboolean is_apart(const OxSurvey *survey, OxPair place, OxPair last)
{
    double half = survey->plane->n / 2.0;
    double outside = fmax(fabs(place.of[0] - half), fabs(place.of[1] - half)) - half;
    return ox_pair_distance(place, last) >= SPACING + SPACING_PER_DISTANCE * fmax(0, outside);
}

void ox_survey_follow(OxSurvey *survey, OxPair start, OxMethod method, double n_steps,
                      double most_steps)
{
    GArray *path = g_array_append_val(g_array_new(FALSE, FALSE, sizeof(OxPair)), start);
    OxPair levels = start, last = place_of(survey, start);
    gboolean is_kept = TRUE;
    g_ptr_array_add(survey->plane->paths, path);
    for (guint64 step = 0; (double)step < n_steps; step++) {
        if ((double)step >= most_steps || path->len >= MOST_POINTS ||
            (survey->cancelled && *survey->cancelled)) {
            survey->plane->cuts_paths = TRUE;
            break;
        }
        OxPair next = ox_slopes_step(survey->slopes, levels, method);
        if (!isfinite(next.of[0]) || !isfinite(next.of[1]) || ox_pair_distance(next, levels) == 0)
            break;
        levels = next;
        OxPair place = place_of(survey, levels);
        is_kept = is_apart(survey, place, last);
        if (is_kept) {
            g_array_append_val(path, levels);
            last = place;
        }
    }
    if (!is_kept)
        g_array_append_val(path, levels);
}
