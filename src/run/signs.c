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
#define N_SAMPLES 24

typedef struct {
    const OxModel *model;
    const OxColumns *columns;
    const OxSim *sim;
} Moment;

static OxRange range_of_cells(const double *cells, guint n_cells)
{
    OxRange range = {cells[0], cells[0]};
    for (guint i = 1; i < n_cells; i++)
        range = (OxRange){fmin(range.low, cells[i]), fmax(range.high, cells[i])};
    return range;
}

static OxRange value_now(const OxExpr *name, gpointer data)
{
    const Moment *moment = data;
    const OxElement *element = ox_model_find_key(moment->model, name->key);
    int column = element ? ox_columns_find(moment->columns, element->item.id) : -1;
    if (column >= 0)
        return range_of_cells(ox_sim_row(moment->sim) + column,
                              ox_columns_n_cells(moment->columns, element->item.id));
    if (ox_axes_find(ox_expansion_axes(ox_model_expand(moment->model)), ox_label_key(name)))
        return (OxRange){1, HUGE_VAL};
    if (g_str_equal(name->key, "time"))
        return (OxRange){ox_sim_time(moment->sim), ox_sim_time(moment->sim)};
    return (OxRange){-HUGE_VAL, HUGE_VAL};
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

/* For each link, the signs that it showed: the two OxSign values are also bits. */
static guint8 *observe(const OxModel *model, OxProgram *program, const GPtrArray *links)
{
    guint8 *seen = g_new0(guint8, links->len);
    g_autoptr(OxRunInputs) inputs = ox_run_inputs_new(program, model);
    g_autoptr(OxSim) sim = ox_sim_new(program, inputs);
    Moment moment = {model, ox_program_columns(program), sim};
    guint64 n_steps = MOST_VALUES / (ox_columns_count(moment.columns) + 20);
    n_steps = MIN(n_steps, (guint64)((inputs->stop - inputs->start) / inputs->dt));
    for (guint64 step = 0; step <= n_steps && ox_sim_next(sim); step++) {
        for (guint i = 0; step % (n_steps / N_SAMPLES + 1) == 0 && i < links->len; i++)
            seen[i] |= ox_link_sign_within(model, links->pdata[i], value_now, &moment);
    }
    return seen;
}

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
    g_autofree guint8 *seen = observe(model, program, links);
    for (guint i = 0; i < links->len; i++) {
        if (seen[i] == OX_SIGN_PLUS || seen[i] == OX_SIGN_MINUS)
            OX_MODEL_SET(model, OxLink, ((const OxItem *)links->pdata[i])->id, sign, seen[i]);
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
