/* Isolated equilibria, by Newton's method from each cell that both nullclines touch. */
#include "run/plane/stability.h"

#define MOST_EQUILIBRIA 64
#define MOST_ITERATIONS 40

/* In cells. What lies farther from a seed has a seed of its own. */
#define LONGEST_STEP 1.0
#define FARTHEST 2.5
#define SETTLED 1e-10
#define SAME_POINT 0.05

/* A rate is 0 if it is this small a share of what it changes by over a cell. */
#define VANISHES 1e-7

/* In cells. Where the Jacobian is singular, each stock goes for its own nullcline. */
static OxPair newton_step(OxJacobian jacobian, OxPair rates, OxPair size)
{
    double a = jacobian.by[0].of[0], b = jacobian.by[1].of[0];
    double c = jacobian.by[0].of[1], d = jacobian.by[1].of[1];
    double f = rates.of[0], g = rates.of[1], determinant = a * d - b * c;
    OxPair step = {{(b * g - d * f) / determinant, (c * f - a * g) / determinant}};
    if (determinant == 0)
        step = (OxPair){{a != 0 ? -f / a : 0, d != 0 ? -g / d : 0}};
    return (OxPair){{step.of[0] / size.of[0], step.of[1] / size.of[1]}};
}

static double cells_apart(OxPair a, OxPair b, OxPair size)
{
    return hypot((a.of[0] - b.of[0]) / size.of[0], (a.of[1] - b.of[1]) / size.of[1]);
}

static OxPair converge(OxSurvey *survey, OxPair seed, OxPair size)
{
    OxPair levels = seed;
    for (guint i = 0; i < MOST_ITERATIONS && cells_apart(levels, seed, size) < FARTHEST; i++) {
        OxPair rates = ox_survey_rates(survey, levels);
        OxPair step = newton_step(ox_jacobian_at(survey, levels, rates, size), rates, size);
        double length = hypot(step.of[0], step.of[1]);
        if (!isfinite(length) || length == 0)
            break;
        for (guint axis = 0; axis < 2; axis++) {
            double level =
                levels.of[axis] + fmin(1, LONGEST_STEP / length) * step.of[axis] * size.of[axis];
            levels.of[axis] = CLAMP(level, survey->floors.of[axis], survey->ceilings.of[axis]);
        }
        if (length < SETTLED)
            break;
    }
    for (guint axis = 0; axis < 2; axis++)
        if (fabs(levels.of[axis]) < SETTLED * size.of[axis])
            levels.of[axis] = 0;
    return levels;
}

static gboolean is_at_rest(OxSurvey *survey, OxPair levels, OxPair size)
{
    OxPair rates = ox_survey_rates(survey, levels);
    OxJacobian far = ox_jacobian_over_cell(survey, levels, rates, size);
    for (guint k = 0; k < 2; k++)
        if (!(fabs(rates.of[k]) <=
              VANISHES * (far.by[0].of[k] * size.of[0] + far.by[1].of[k] * size.of[1])))
            return FALSE;
    return TRUE;
}

/* On the axes, and neither found before nor a part of a line or a region that was. */
static gboolean is_new(const OxSurvey *survey, OxPair levels, OxPair size)
{
    const OxPlane *plane = survey->plane;
    guint first[2], end[2];
    for (guint axis = 0; axis < 2; axis++) {
        double place = ox_survey_place(survey, axis, levels.of[axis]);
        if (!(place > -SAME_POINT && place < plane->n + SAME_POINT))
            return FALSE;
        first[axis] = (guint)fmax(0, place - 1.5);
        end[axis] = (guint)fmin(plane->n, place + 2.5);
    }
    for (guint row = first[1]; row < end[1]; row++)
        for (guint column = first[0]; column < end[0]; column++)
            if (survey->has_rests[row * plane->n + column])
                return FALSE;
    for (guint i = 0; i < plane->equilibria->len; i++) {
        const GArray *points = g_array_index(plane->equilibria, OxEquilibrium, i).points;
        if (cells_apart(g_array_index(points, OxPair, 0), levels, size) < SAME_POINT)
            return FALSE;
    }
    return TRUE;
}

static void try_seed(OxSurvey *survey, OxPair place)
{
    OxPair size = ox_survey_cell_size(survey, place);
    OxPair levels = converge(survey, ox_survey_levels(survey, place), size);
    if (!is_new(survey, levels, size) || !is_at_rest(survey, levels, size))
        return;
    if (survey->plane->equilibria->len >= MOST_EQUILIBRIA) {
        survey->plane->is_partial = TRUE;
        return;
    }
    OxEquilibrium found = ox_classify_point(survey, levels, size);
    found.points = g_array_append_val(g_array_new(FALSE, FALSE, sizeof(OxPair)), levels);
    g_array_append_val(survey->plane->equilibria, found);
}

/* A corner that is at rest goes first, as it is exact. Near a floor the rates bend within a step's
 * flow of it, which Newton's method finds only from the floor itself. */
static void search_cell(OxSurvey *survey, guint cell)
{
    const OxPlane *plane = survey->plane;
    for (guint n_steady = 2; n_steady > 0; n_steady--) {
        for (guint corner = 0; corner < 4; corner++) {
            OxPair place = ox_cell_corner(plane, cell, corner);
            OxPair rates = ox_survey_node(survey, place);
            if ((guint)(rates.of[0] == 0) + (rates.of[1] == 0) == n_steady)
                try_seed(survey, place);
        }
    }
    try_seed(survey,
             ox_pair_between(ox_cell_corner(plane, cell, 0), ox_cell_corner(plane, cell, 2), 0.5));
}

void ox_survey_find_equilibria(OxSurvey *survey)
{
    const OxPlane *plane = survey->plane;
    for (guint cell = 0; cell < plane->n * plane->n && ox_survey_goes_on(survey); cell++)
        if (survey->touched[cell] == 3 && !survey->has_rests[cell])
            search_cell(survey, cell);
}
