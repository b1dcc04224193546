#include "run/plane/stability.h"

/* A push is this share of a cell, but deep in a zoom no less than that share of the level. */
#define PUSH 1e-4
#define LEAST_PUSH 1e-8

/* A derivative that is this small a share of the change over a whole cell is 0, like that of x³. */
#define FLAT 1e-3

/* Terms that cancel to within this share cancel exactly, for all that differences can tell. */
#define CANCELS 1e-6

/* The slopes of the chords to either side along an axis; NAN where there are no rates. */
static void find_chords(OxSurvey *survey, OxPair levels, OxPair rates, guint axis, double reach,
                        OxPair chords[2])
{
    for (guint side = 0; side < 2; side++) {
        OxPair pushed = levels;
        pushed.of[axis] += side == 0 ? -reach : reach;
        OxPair there = ox_survey_rates(survey, pushed);
        for (guint k = 0; k < 2; k++)
            chords[side].of[k] = (there.of[k] - rates.of[k]) / (pushed.of[axis] - levels.of[axis]);
    }
}

OxJacobian ox_jacobian_at(OxSurvey *survey, OxPair levels, OxPair rates, OxPair size)
{
    OxJacobian jacobian;
    for (guint axis = 0; axis < 2; axis++) {
        OxPair chords[2];
        double push = fmax(PUSH * size.of[axis], LEAST_PUSH * fabs(levels.of[axis]));
        find_chords(survey, levels, rates, axis, push, chords);
        jacobian.by[axis] = isnan(chords[0].of[0])   ? chords[1]
                            : isnan(chords[1].of[0]) ? chords[0]
                                                     : ox_pair_between(chords[0], chords[1], 0.5);
    }
    return jacobian;
}

OxJacobian ox_jacobian_over_cell(OxSurvey *survey, OxPair levels, OxPair rates, OxPair size)
{
    OxJacobian jacobian;
    for (guint axis = 0; axis < 2; axis++) {
        OxPair chords[2];
        find_chords(survey, levels, rates, axis, size.of[axis], chords);
        for (guint k = 0; k < 2; k++)
            jacobian.by[axis].of[k] = fmax(0, fmax(fabs(chords[0].of[k]), fabs(chords[1].of[k])));
    }
    return jacobian;
}

/* The sum and the product of the eigenvalues, each exactly 0 if it cannot be told from that. */
typedef struct {
    double trace, determinant;
} Invariants;

static Invariants find_invariants(OxSurvey *survey, OxPair levels, OxPair size)
{
    OxPair rates = ox_survey_rates(survey, levels);
    OxJacobian near = ox_jacobian_at(survey, levels, rates, size);
    OxJacobian far = ox_jacobian_over_cell(survey, levels, rates, size);
    for (guint axis = 0; axis < 2; axis++)
        for (guint k = 0; k < 2; k++)
            if (!(fabs(near.by[axis].of[k]) > FLAT * far.by[axis].of[k]))
                near.by[axis].of[k] = 0;

    double a = near.by[0].of[0], d = near.by[1].of[1], across = near.by[0].of[1] * near.by[1].of[0];
    double terms = fabs(a * d) + fabs(across);
    return (Invariants){fabs(a + d) > CANCELS * sqrt(terms) ? a + d : 0,
                        fabs(a * d - across) > CANCELS * terms ? a * d - across : 0};
}

OxEquilibrium ox_classify_point(OxSurvey *survey, OxPair levels, OxPair size)
{
    Invariants of = find_invariants(survey, levels, size);
    OxStability stability = of.determinant < 0                   ? OX_SADDLE
                            : of.trace > 0                       ? OX_UNSTABLE
                            : of.trace < 0 && of.determinant > 0 ? OX_STABLE
                                                                 : OX_NEUTRAL;
    return (OxEquilibrium){stability, of.trace * of.trace < 4 * of.determinant * (1 - CANCELS)};
}

/* Along the line one eigenvalue is 0, so the trace is the other. */
OxStability ox_classify_line(OxSurvey *survey, OxPair levels, OxPair size)
{
    double trace = find_invariants(survey, levels, size).trace;
    return trace < 0 ? OX_STABLE : trace > 0 ? OX_UNSTABLE : OX_NEUTRAL;
}
