/* How the rates answer a small push, and what that makes of an equilibrium. Private to this
 * folder. `size` is that of the grid's cells thereabouts, in levels. */
#pragma once

#include "run/plane/survey.h"

typedef struct {
    OxPair by[2]; /* the change in both rates for a unit more of that stock */
} OxJacobian;

/* By differences, which are one-sided at a bound. `rates` are those at `levels`. */
OxJacobian ox_jacobian_at(OxSurvey *survey, OxPair levels, OxPair rates, OxPair size);

/* The most that each rate changes from `levels` to a cell's length away along each axis. */
OxJacobian ox_jacobian_over_cell(OxSurvey *survey, OxPair levels, OxPair rates, OxPair size);

/* By the eigenvalues. It has no points yet. */
OxEquilibrium ox_classify_point(OxSurvey *survey, OxPair levels, OxPair size);
OxStability ox_classify_line(OxSurvey *survey, OxPair levels, OxPair size);
