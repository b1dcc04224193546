/* The equations of one instant, and Newton's method for them. They are the system's own, as many of
 * their derivatives as are needed, and whatever else settles the states: values imposed, states at
 * rest, states carried over, or the formula of a method.
 *
 * Terms name places in `values`: the unknowns, each of their derivatives, and their impulses, all
 * of which can be solved for; then the point before, and the drives and their derivatives. */
#pragma once

#include "network/system.h"

typedef enum {
    OX_LINE_PLAIN,
    OX_LINE_BEND,      /* ends with a term for each input and a constant: the bend's tangent */
    OX_LINE_BEND_RATE, /* likewise, for a derivative of the bend */
    OX_LINE_IMPOSED,   /* ends with the tangent of its start's expression */
} OxLineKind;

/* An equation: a sum that is to be nil. */
typedef struct {
    OxLineKind kind;
    guint index; /* of the bend, or the start */
    guint order; /* of the derivative */
    guint part;
    gboolean is_condition; /* it is asked of the start, so it can be in conflict */
    gboolean is_spare;     /* it follows from others, so it is only checked */
} OxLine;

typedef struct {
    OxSystem *system;
    guint n_orders; /* the equations are differentiated one time fewer */
    guint impulses, n_free, before, drives, size;
    double *values;
    double time;
    OxSums sums;
    GArray *lines;

    /* Once it is closed. */
    guint n_solved, *places; /* from 1 */
    guint *slots;
    OxSparse *matrix;
} OxInstant;

OxInstant *ox_instant_new(OxSystem *system, guint n_orders);

/* Of one that is closed. Both take NULL. */
OxInstant *ox_instant_copy(const OxInstant *instant);
void ox_instant_free(OxInstant *instant);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxInstant, ox_instant_free)

/* A derivative of a term over a point; and the term's value at the point before. */
OxTerm ox_instant_lift(const OxInstant *instant, OxTerm term, guint order);
OxTerm ox_instant_before(const OxInstant *instant, OxTerm term);

/* A line is written term by term and then ended. */
void ox_instant_write(OxInstant *instant, OxTerm term);
void ox_instant_write_constant(OxInstant *instant, double value);
void ox_instant_end_line(OxInstant *instant, OxLine line);
void ox_instant_drop_line(OxInstant *instant);

/* Whole lines: a derivative of an equation, its integral over a jump, and a value imposed. */
void ox_instant_add_equation(OxInstant *instant, guint equation, const OxBend *bend, guint order);
void ox_instant_add_impulse(OxInstant *instant, guint equation, const OxBend *bend);
void ox_instant_add_imposed(OxInstant *instant, const OxStartValue *start);

/* Ends the writing. `is_solved` marks as many places as there are lines that are not spare. */
void ox_instant_close(OxInstant *instant, const guint8 *is_solved);

/* Begins from a point, which is also the one before. `frozen` takes the drives for constant. */
void ox_instant_begin(OxInstant *instant, const double *point, OxMoment moment, gboolean frozen);
void ox_instant_get_point(const OxInstant *instant, double *point);

/* Makes the tangent of a line that is OX_LINE_IMPOSED that of the present values. */
void ox_instant_touch_imposed(OxInstant *instant, guint line);

typedef struct {
    double rtol, atol;
    gboolean persists; /* if Newton's method fails, it is led there from an easier network */
    guint64 *n_iterations;
} OxNewton;

#define OX_NEWTON_RTOL 1e-9
#define OX_NEWTON_ATOL 1e-12
#define OX_NEWTON_STEP_SHARE 0.1 /* of those, in a time step */
#define OX_NEWTON_MAX_ITERATIONS 60

typedef struct {
    enum {
        OX_SOLVED,
        OX_SINGULAR,
        OX_ASTRAY
    } kind;
    guint part; /* at fault */
} OxOutcome;

OxOutcome ox_instant_solve(OxInstant *instant, const OxNewton *newton);
OxProblem *ox_outcome_blame(OxOutcome outcome, const OxNetwork *network, GPtrArray *problems);
