/* What the stages of making a plane share: the rates, a grid over the axes, and an allowance of
 * work. Private to this folder. A survey borrows its plane and its slopes. */
#pragma once

#include "run/plane/plane.h"
#include "sim/slopes/slopes.h"

/* A place is a pair that counts cells: from 0 at an axis's low end to n at its high. */
typedef struct {
    OxPlane *plane;
    OxSlopes *slopes;
    const atomic_bool *cancelled;
    OxPair floors, ceilings;
    double allowance; /* evaluations left */

    OxPair *nodes;   /* the rates at the corners of the cells, row by row */
    guint8 *touched; /* for each cell: bit 0 and bit 1 if that stock is steady somewhere in it */
    gboolean *has_rests; /* for each cell: both are, on a line or all over */
} OxSurvey;

/* Lays the grid over the plane's axes, and fills in its cells. */
void ox_survey_begin(OxSurvey *survey, guint n);
void ox_survey_clear(OxSurvey *survey);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OxSurvey, ox_survey_clear)

/* FALSE once it is cancelled or its allowance is spent. */
gboolean ox_survey_goes_on(const OxSurvey *survey);

/* Both are NAN if either is not finite, or the levels are beyond a floor or a ceiling. */
OxPair ox_survey_rates(OxSurvey *survey, OxPair levels);
OxPair ox_survey_levels(const OxSurvey *survey, OxPair place);

/* The place of a level on an even grid. It is infinite for what a log axis leaves out. */
double ox_survey_place(const OxSurvey *survey, guint axis, double level);

/* The width and height, in levels, of the cell at a place. */
OxPair ox_survey_cell_size(const OxSurvey *survey, OxPair place);

/* Corners count anticlockwise from the lowest levels. */
static inline OxPair ox_cell_corner(const OxPlane *plane, guint cell, guint corner)
{
    guint column = cell % plane->n + (corner == 1 || corner == 2),
          row = cell / plane->n + corner / 2;
    return (OxPair){{column, row}};
}

static inline OxPair ox_survey_node(const OxSurvey *survey, OxPair corner)
{
    return survey->nodes[(guint)corner.of[1] * (survey->plane->n + 1) + (guint)corner.of[0]];
}

static inline OxPair ox_pair_between(OxPair a, OxPair b, double share)
{
    return (OxPair){{a.of[0] + share * (b.of[0] - a.of[0]), a.of[1] + share * (b.of[1] - a.of[1])}};
}

static inline double ox_pair_distance(OxPair a, OxPair b)
{
    return hypot(a.of[0] - b.of[0], a.of[1] - b.of[1]);
}

/* The stages, in their order. Nullclines bring the lines of equilibria with them. */
void ox_survey_find_nullclines(OxSurvey *survey);
void ox_survey_find_equilibria(OxSurvey *survey);

/* Adds a path of `n_steps` steps, or as many of them as `most_steps` allows. */
void ox_survey_follow(OxSurvey *survey, OxPair start, OxMethod method, double n_steps,
                      double most_steps);
