/* Runs in lanes, with every engine that the machine has, against the same runs alone. */
#pragma once

#include "sim/lanes/engines.h"
#include "sim/runs.h"
#include "sim/state.h"

typedef struct {
    OxProgram *program;
    guint n_lanes;
    OxRunInputs *inputs[OX_MAX_LANES];
} Batch;

/* What a comparison met, so that a test can show that it tried what it meant to. */
typedef struct {
    guint rows, bundled_rows, cut_rows;
    guint failures;
    guint uneven_rows; /* that only some of the runs have */
} Tally;

/* Each lane has the model's numbers, and draws of its own. */
static inline Batch batch_of(const OxModel *model, guint n_lanes)
{
    Batch batch = {compile(model), n_lanes};

    for (guint lane = 0; lane < n_lanes; lane++) {
        batch.inputs[lane] = ox_run_inputs_new(batch.program, model);
        batch.inputs[lane]->run = lane;
    }
    return batch;
}

static inline void batch_clear(Batch *batch)
{
    for (guint lane = 0; lane < batch->n_lanes; lane++)
        ox_run_inputs_free(batch->inputs[lane]);
    ox_program_unref(batch->program);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Batch, batch_clear)

static inline double *number_in(const Batch *batch, guint lane, OxId element, const char *key)
{
    int index = ox_program_find_parameter(batch->program, element, key);

    g_assert_cmpint(index, >=, 0);
    return &batch->inputs[lane]->parameters[index];
}

/* The number goes up by `stride` from one lane to the next. */
static inline void spread(const Batch *batch, OxId element, const char *key, double stride)
{
    for (guint lane = 0; lane < batch->n_lanes; lane++)
        *number_in(batch, lane, element, key) += lane * stride;
}

/* Zeros must have one sign. NANs need not, as nothing can tell theirs. */
static inline gboolean is_same(double a, double b)
{
    return isnan(a) ? isnan(b) : a == b && !signbit(a) == !signbit(b);
}

static inline void compare_row(const Batch *batch, OxLanes *lanes, guint lane, const OxSim *sim)
{
    const OxColumns *columns = ox_program_columns(batch->program);

    g_assert_true(is_same(ox_lanes_time(lanes, lane), ox_sim_time(sim)));
    g_assert_cmpint(ox_lanes_is_saved_row(lanes, lane), ==, ox_sim_is_saved_row(sim));
    for (guint i = 0; i < ox_columns_count(columns); i++) {
        double value = ox_lanes_column(lanes, i)[lane];
        if (!is_same(value, ox_sim_row(sim)[i]))
            g_error("At time %g, “%s” is %a in lane %u of %u, and %a alone", ox_sim_time(sim),
                    ox_columns_name(columns, i), value, lane, batch->n_lanes, ox_sim_row(sim)[i]);
    }
}

static inline void compare_failures(const OxProblem *in_lane, const OxProblem *alone)
{
    g_assert_cmpint(!in_lane, ==, !alone);
    if (!in_lane || !alone)
        return;
    g_assert_cmpstr(in_lane->message, ==, alone->message);
    g_assert_cmpuint(in_lane->element, ==, alone->element);
    g_assert_true(is_same(in_lane->time, alone->time));
}

static inline Tally compare_engine(const Batch *batch, const OxEngine *engine)
{
    g_autoptr(OxLanes) lanes = ox_lanes_new_with_engine(
        engine, batch->program, (const OxRunInputs *const *)batch->inputs, batch->n_lanes);
    OxSim *sims[OX_MAX_LANES] = {NULL};
    Tally tally = {0};

    for (guint lane = 0; lane < batch->n_lanes; lane++)
        sims[lane] = ox_sim_new(batch->program, batch->inputs[lane]);
    for (gboolean any = TRUE; any;) {
        guint n_rows = 0;
        any = ox_lanes_next(lanes);
        for (guint lane = 0; lane < batch->n_lanes; lane++) {
            gboolean has_row = ox_sim_next(sims[lane]);
            g_assert_cmpint(ox_lanes_has_row(lanes, lane), ==, has_row);
            compare_failures(ox_lanes_failure(lanes, lane), ox_sim_failure(sims[lane]));
            if (has_row)
                compare_row(batch, lanes, lane, sims[lane]);
            n_rows += has_row;
            tally.cut_rows += has_row && ox_sim_state(sims[lane])->is_cut;
        }
        g_assert_cmpint(any, ==, n_rows > 0);
        tally.rows += n_rows;
        tally.bundled_rows += ox_lanes_count_bundled(lanes);
        tally.uneven_rows += any && n_rows < batch->n_lanes;
    }
    g_assert_false(ox_lanes_next(lanes));
    for (guint lane = 0; lane < batch->n_lanes; lane++) {
        tally.failures += ox_sim_failure(sims[lane]) != NULL;
        ox_sim_free(sims[lane]);
    }
    return tally;
}

static inline Tally compare(const Batch *batch)
{
    for (guint i = 1; i < ox_engine_count(); i++)
        compare_engine(batch, ox_engine_at(i));
    return compare_engine(batch, ox_engine_at(0));
}

/* The tally is that of Euler's method. */
static inline Tally compare_methods(const Batch *batch)
{
    static const OxMethod methods[] = {OX_METHOD_RK4, OX_METHOD_RK2, OX_METHOD_EULER};
    Tally tally = {0};

    for (guint i = 0; i < G_N_ELEMENTS(methods); i++) {
        for (guint lane = 0; lane < batch->n_lanes; lane++)
            batch->inputs[lane]->method = methods[i];
        tally = compare(batch);
    }
    return tally;
}

/* No run failed, and none had to go on alone. */
static inline void assert_all_bundled(Tally tally)
{
    g_assert_cmpuint(tally.failures, ==, 0);
    g_assert_cmpuint(tally.rows, >, 0);
    g_assert_cmpuint(tally.bundled_rows, ==, tally.rows);
}
