/* All that decides a run's results: a program, its numbers, and the changes made on the way.
 * A plan owns its members. Once a run has it, it never changes. */
#pragma once

#include "sim/program.h"

#define OX_PLAN_DT (-1)

/* Takes effect in the first row that is not before `time`. */
typedef struct {
    double time;
    int parameter; /* the program's index, or OX_PLAN_DT */
    double value;
} OxPlannedChange;

typedef struct {
    OxProgram *program;
    OxRunInputs *inputs;
    OxPlannedChange *changes; /* by rising time */
    guint n_changes;
} OxPlan;

/* With the model's own numbers and no changes. */
OxPlan *ox_plan_new(OxProgram *program, const OxModel *model);
OxPlan *ox_plan_copy(const OxPlan *plan);
void ox_plan_free(OxPlan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxPlan, ox_plan_free)

/* A change at the very start goes into the inputs, where it can set an initial level. */
void ox_plan_add_change(OxPlan *plan, OxPlannedChange change);

/* Two plans give the same rows before this time: -INFINITY if none, INFINITY if all. */
double ox_plan_shared_until(const OxPlan *a, const OxPlan *b);

/* Steps for each row kept while the step is `dt`, so that the results stay of a modest size. */
guint64 ox_plan_stride(const OxPlan *plan, double dt);

/* Equality under which an absent number, NAN, equals itself. */
static inline gboolean ox_numbers_match(double a, double b)
{
    return a == b || (isnan(a) && isnan(b));
}
