#include "run/signs.h"

#include "model/dimensions.h"
#include "model/expansion.h"
#include "model/formula.h"
#include "model/readiness.h"
#include "model/recognise.h"
#include "run/clock.h"
#include "sim/sim.h"

/* This is part of an edit, so a long run is judged by its beginning. */
#define MOST_VALUES 4000000

typedef struct {
    const OxModel *model;
    const OxColumns *columns;
    guint count;
    double times[OX_MOST_MOMENTS];
    double *rows[OX_MOST_MOMENTS];
} Samples;

static void ranges_of_name(const OxExpr *name, OxRange ranges[OX_MOST_MOMENTS], gpointer data)
{
    const Samples *samples = data;
    const OxElement *element = ox_model_find_key(samples->model, name->key);
    int column = element ? ox_columns_find(samples->columns, element->item.id) : -1;
    if (column >= 0) {
        guint n_cells =
            element->dimensions ? ox_columns_n_cells(samples->columns, element->item.id) : 1;
        for (guint i = 0; i < samples->count; i++)
            ranges[i] = ox_range_of(samples->rows[i] + column, n_cells);
        return;
    }
    gboolean is_dimension = ox_axes_find(ox_expansion_axes(ox_model_expand(samples->model)),
                                         ox_label_key(name)) != NULL;
    gboolean is_time = !is_dimension && g_str_equal(name->key, "time");
    for (guint i = 0; i < samples->count; i++)
        ranges[i] = is_time ? (OxRange){samples->times[i], samples->times[i]}
                            : (OxRange){is_dimension ? 1 : -HUGE_VAL, HUGE_VAL};
}

static GPtrArray *unsigned_links(const OxModel *model)
{
    GPtrArray *links = g_ptr_array_new();
    OX_FOR_EACH(OxLink, link, ox_model_items(model, OX_ITEM_LINK)) {
        if (link->sign == OX_SIGN_UNKNOWN && ox_link_is_named(model, link))
            g_ptr_array_add(links, (gpointer)link);
    }
    return links;
}

static Samples take_samples(const OxModel *model, OxProgram *program)
{
    g_autoptr(OxRunInputs) inputs = ox_run_inputs_new(program, model);
    g_autoptr(OxSim) sim = ox_sim_new(program, inputs);
    Samples samples = {model, ox_program_columns(program)};
    gsize n_columns = ox_columns_count(samples.columns);
    guint64 n_steps = MOST_VALUES / (n_columns + 20);
    n_steps = MIN(n_steps, (guint64)((inputs->stop - inputs->start) / inputs->dt));
    guint64 stride = n_steps / OX_MOST_MOMENTS + 1;
    for (guint64 step = 0; step <= n_steps - n_steps % stride && ox_sim_next(sim); step++) {
        if (step % stride != 0)
            continue;
        samples.times[samples.count] = ox_sim_time(sim);
        samples.rows[samples.count++] = g_memdup2(ox_sim_row(sim), n_columns * sizeof(double));
    }
    return samples;
}

static void clear_samples(Samples *samples)
{
    for (guint i = 0; i < samples->count; i++)
        g_free(samples->rows[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Samples, clear_samples)

static OxProgram *compile_if_ready(const OxModel *model)
{
    g_autoptr(GPtrArray) problems = ox_model_check(model);
    return ox_problems_first_error(problems) ? NULL : ox_program_compile(model, problems);
}

void ox_signs_from_run(OxModel *model)
{
    g_autoptr(GPtrArray) links = unsigned_links(model);
    if (links->len == 0)
        return;
    g_autoptr(OxProgram) program = compile_if_ready(model);
    if (!program)
        return;
    g_auto(Samples) samples = take_samples(model, program);
    const OxMoments moments = {samples.count, ranges_of_name, &samples};
    for (guint i = 0; i < links->len; i++) {
        const OxLink *link = links->pdata[i];
        OxSign sign = ox_link_sign_at(model, link, &moments);
        if (sign != OX_SIGN_UNKNOWN)
            OX_MODEL_SET(model, OxLink, link->item.id, sign, sign);
    }
}

void ox_opening_finish(OxModel *model, gboolean translated)
{
    /* The numbers stand in until there is a run, and for good if the user cuts the tie. */
    if (translated)
        ox_model_settle_times(model);
    ox_signs_from_run(model);
    if (translated)
        ox_model_recognise_rules(model);
}
