/* Shorthand for the tests of phase planes, whose stocks are X and Y. */
#pragma once

#include "model/edit.h"
#include "run/plane/plane.h"
#include "sim/sim.h"
#include "support/build.h"

/* Each stock starts at 1, and has one flow in from a cloud. */
static inline OxModel *build_pair(void)
{
    OxModel *model = ox_model_new();
    build_time(model, 20, 0.0625, OX_METHOD_RK4);
    build_stock(model, "X", 1);
    build_stock(model, "Y", 1);
    build_flow(model, "dx", NULL, "X", "constant", 0);
    build_flow(model, "dy", NULL, "Y", "constant", 0);
    return model;
}

static inline OxModel *build_system(const char *dx, const char *dy)
{
    OxModel *model = build_pair();
    build_formula(model, "dx", dx);
    build_formula(model, "dy", dy);
    return model;
}

static inline OxPlan *plan_of(const OxModel *model)
{
    g_autoptr(GPtrArray) problems = ox_problems_new();
    g_autoptr(OxProgram) program = ox_program_compile(model, problems);
    g_assert_nonnull(program);
    return ox_plan_new(program, model);
}

static inline OxPlaneRequest request_over(const OxModel *model, double low, double high)
{
    return (OxPlaneRequest){
        {{build_id(model, "X"), 0, low, high}, {build_id(model, "Y"), 0, low, high}}};
}

static inline OxPlane *plane_for(const OxModel *model, OxPlaneRequest request)
{
    g_autoptr(OxPlan) plan = plan_of(model);
    return ox_plane_new(plan, &request, NULL);
}

static inline OxPlane *plane_over(const OxModel *model, double low, double high)
{
    return plane_for(model, request_over(model, low, high));
}

static inline const double *point_of(const GArray *points, guint index)
{
    return g_array_index(points, OxPair, index).of;
}

static inline void assert_equilibrium(const OxPlane *plane, double x, double y,
                                      OxStability stability, gboolean turns)
{
    guint n_found = 0;
    for (guint i = 0; i < plane->equilibria->len; i++) {
        const OxEquilibrium *found = &g_array_index(plane->equilibria, OxEquilibrium, i);
        const double *at = point_of(found->points, 0);
        if (ox_equilibrium_is_line(found) || fabs(at[0] - x) > 1e-6 * fmax(1, fabs(x)) ||
            fabs(at[1] - y) > 1e-6 * fmax(1, fabs(y)))
            continue;
        g_assert_cmpint(found->stability, ==, stability);
        g_assert_cmpint(found->turns, ==, turns);
        n_found++;
    }
    g_assert_cmpuint(n_found, ==, 1);
}
