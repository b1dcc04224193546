/* Shorthand for the tests of dominance. Models are written as the elements of a file, with single
 * quotes, and a loop is named by its elements: "Tank drain". */
#pragma once

#include "formats/native/native.h"
#include "model/readiness.h"
#include "run/dominance/scoring.h"
#include "run/signs.h"
#include "sim/sim.h"
#include "support/build.h"

#define FORMULA(text) "'rule': {'kind': 'formula', 'text': '" text "'}"
#define ELEMENT(kind, name, keys) "{'kind': '" kind "', 'name': '" name "', " keys "},"
#define STOCK(name, initial) ELEMENT("stock", name, "'initial': " #initial)
#define INFLOW(name, to, text) ELEMENT("flow", name, "'to': '" to "', " FORMULA(text))
#define OUTFLOW(name, from, text) ELEMENT("flow", name, "'from': '" from "', " FORMULA(text))
#define VARIABLE(name, text) ELEMENT("converter", name, FORMULA(text))

/* `keys` are the file's others, each with a comma after it. */
static inline OxModel *model_of(const char *keys, const char *elements)
{
    g_autofree char *text =
        g_strdup_printf("{'format': 'oxbow', 'version': 1, %s 'elements': [%.*s]}", keys,
                        (int)strlen(elements) - 1, elements);
    g_autoptr(GBytes) bytes = g_bytes_new(g_strdelimit(text, "'", '"'), strlen(text));
    g_autoptr(GPtrArray) problems = ox_problems_new();
    OxModel *model = ox_native_read(bytes, NULL, problems);

    if (!model)
        g_error("%s", ox_problems_first_error(problems)->message);
    ox_opening_finish(model, FALSE);
    return model;
}

static inline OxPlan *plan_of(const OxModel *model)
{
    g_autoptr(GPtrArray) problems = ox_model_check(model);
    if (ox_problems_first_error(problems))
        g_error("%s", ox_problems_first_error(problems)->message);

    g_autoptr(OxProgram) program = ox_program_compile(model, problems);
    return ox_plan_new(program, model);
}

static inline OxScoring *scoring_of(const OxModel *model, const OxPlan *plan, gboolean cancel)
{
    g_autoptr(OxLoopList) known = ox_loops_find(model, OX_LOOPS_DEFAULT_MAX, 0);
    OxScoring *scoring = ox_scoring_new(model, plan, known);
    atomic_bool cancelled = cancel;

    ox_scoring_compute(scoring, &cancelled);
    return scoring;
}

/* A model with its dominance. It owns both. */
typedef struct {
    OxModel *model;
    OxDominance *dominance;
    gsize n_rows;
} Scored;

/* A NULL plan is the model's own. */
static inline Scored score_plan(OxModel *model, const OxPlan *plan)
{
    g_autoptr(OxPlan) own = plan ? NULL : plan_of(model);
    g_autoptr(OxScoring) scoring = scoring_of(model, plan ? plan : own, FALSE);
    OxDominance *dominance = ox_scoring_result(scoring);

    g_assert_nonnull(dominance);
    g_assert_cmpfloat(ox_scoring_progress(scoring), ==, 1);
    return (Scored){model, ox_dominance_ref(dominance), ox_results_n_rows(dominance->shares)};
}

static inline Scored score(const char *keys, const char *elements)
{
    Scored scored = score_plan(model_of(keys, elements), NULL);

    g_assert_cmpuint(scored.n_rows, >, 0);
    return scored;
}

static inline void scored_clear(Scored *scored)
{
    ox_model_free(scored->model);
    ox_dominance_unref(scored->dominance);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Scored, scored_clear)

static inline char *name_loop(const Scored *scored, guint index)
{
    const OxLoop *loop = scored->dominance->loops->loops->pdata[index];
    GString *names = g_string_new(NULL);

    for (guint i = 0; i < loop->length; i++)
        g_string_append_printf(names, "%s%s", i ? " " : "",
                               ox_model_element(scored->model, loop->steps[i].element)->name);
    return g_string_free(names, FALSE);
}

static inline guint find_loop(const Scored *scored, const char *elements)
{
    for (guint i = 0; i < scored->dominance->loops->loops->len; i++) {
        g_autofree char *name = name_loop(scored, i);
        if (g_str_equal(name, elements))
            return i;
    }
    g_error("There is no loop %s", elements);
}

static inline double share(const Scored *scored, const char *elements, gsize row)
{
    g_assert_cmpuint(row, <, scored->n_rows);
    return ox_results_value(scored->dominance->shares, row, find_loop(scored, elements));
}

static inline OxLoopStanding standing(const Scored *scored, const char *elements)
{
    return scored->dominance->standings[find_loop(scored, elements)];
}

#define assert_near(got, wanted)                                                                   \
    G_STMT_START                                                                                   \
    {                                                                                              \
        g_assert_cmpfloat(got, >, (wanted)-1e-7);                                                  \
        g_assert_cmpfloat(got, <, (wanted) + 1e-7);                                                \
    }                                                                                              \
    G_STMT_END

/* Two loops that are alone in their part have scores in the ratio of `a` to `b`. */
static inline void assert_ratio(const Scored *scored, gsize row, const char *first, double a,
                                const char *second, double b)
{
    assert_near(share(scored, first, row), a / (fabs(a) + fabs(b)));
    assert_near(share(scored, second, row), b / (fabs(a) + fabs(b)));
}

/* An element's value in each row of the model's own run, as an array of double. */
static inline GArray *values_of(const OxModel *model, const char *name)
{
    g_autoptr(OxPlan) plan = plan_of(model);
    g_autoptr(OxSim) sim = ox_sim_new(plan->program, plan->inputs);
    int column = ox_columns_find(ox_program_columns(plan->program), build_id(model, name));
    GArray *values = g_array_new(FALSE, FALSE, sizeof(double));

    while (ox_sim_next(sim))
        g_array_append_vals(values, ox_sim_row(sim) + column, 1);
    return values;
}

static inline double at(const GArray *values, gsize row)
{
    return g_array_index(values, double, row);
}

static inline double rise(const GArray *values, gsize row)
{
    return at(values, row + 1) - at(values, row);
}
