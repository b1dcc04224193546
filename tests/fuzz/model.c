#include "fuzz/targets.h"

#include "formats/formats.h"
#include "model/readiness.h"
#include "model/units.h"
#include "run/plan.h"
#include "run/signs.h"
#include "sim/sim.h"

#define MOST_STEPS 12

void fuzz_check_problems(const GPtrArray *problems)
{
    OX_FOR_EACH(OxProblem, problem, problems)
        if (!*problem->message || !g_utf8_validate(problem->message, -1, NULL))
            g_error("A message is empty or not UTF-8: %s", problem->message);
}

/* Opening a file runs it to find the signs of its links, for longer than a fuzzer can wait. */
static void shorten(OxModel *model)
{
    const OxSettings *settings = ox_model_settings(model);
    double stop = settings->start + MOST_STEPS * settings->dt;
    if (stop < settings->stop &&
        ox_time_check(settings->start, settings->stop, settings->dt, NULL) &&
        ox_time_check(settings->start, stop, settings->dt, NULL))
        OX_MODEL_SET(model, OxSettings, settings->item.id, stop, stop);
}

/* The rows of a short run, one after the other; none if the model cannot run. */
static GArray *run_briefly(const OxModel *model)
{
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(double));
    g_autoptr(GPtrArray) problems = ox_model_check(model);
    g_autoptr(OxProgram) program =
        ox_problems_first_error(problems) ? NULL : ox_program_compile(model, problems);
    fuzz_check_problems(problems);
    if (!program) {
        g_assert_nonnull(ox_problems_first_error(problems));
        return rows;
    }
    g_autoptr(OxRunInputs) inputs = ox_run_inputs_new(program, model);
    g_autoptr(OxSim) sim = ox_sim_new(program, inputs);
    for (guint step = 0; step <= MOST_STEPS && ox_sim_next(sim); step++)
        g_array_append_vals(rows, ox_sim_row(sim), ox_columns_count(ox_program_columns(program)));
    if (ox_sim_failure(sim))
        g_assert_true(g_utf8_validate(ox_sim_failure(sim)->message, -1, NULL));
    return rows;
}

static void check_points(const GArray *points, const char *key)
{
    for (guint i = 0; points && i < points->len; i++) {
        OxPoint point = g_array_index(points, OxPoint, i);
        if (!isfinite(point.x) || !isfinite(point.y))
            g_error("One of the points of %s is not finite", key);
    }
}

/* A file cannot hold an infinity, so saving would drop it without a word. */
static void check_item(gconstpointer item, const OxItemClass *class)
{
    for (guint i = 0; i < class->n_fields; i++) {
        const OxField *field = &class->fields[i];
        if (field->type == OX_FIELD_POINTS)
            check_points(OX_FIELD_OF(GArray *, item, field), field->key);
        if (field->type == OX_FIELD_RULE)
            check_points(OX_FIELD_OF(OxRule, item, field).points, field->key);
        if (field->type == OX_FIELD_POINT && (isinf(OX_FIELD_OF(OxPoint, item, field).x) ||
                                              isinf(OX_FIELD_OF(OxPoint, item, field).y)))
            g_error("The point %s is infinite", field->key);
    }
}

static char *dup_text(GBytes *bytes)
{
    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

static OxModel *open_saved(GBytes *saved)
{
    g_autoptr(GPtrArray) problems = ox_problems_new();
    OxModel *model = ox_format_native()->read(saved, problems);
    const OxProblem *error = ox_problems_first_error(problems);
    if (error)
        g_error("The saved file does not open, at line %u: %s\n%s", error->line, error->message,
                dup_text(saved));
    return model;
}

static gboolean rows_match(const GArray *a, const GArray *b)
{
    for (guint i = 0; a->len == b->len && i < a->len; i++)
        if (!ox_numbers_match(g_array_index(a, double, i), g_array_index(b, double, i)))
            return FALSE;
    return a->len == b->len;
}

void fuzz_model(OxModel *model, gboolean translated)
{
    shorten(model);
    ox_opening_finish(model, translated);
    for (OxItemType type = 0; type < OX_N_ITEM_TYPES; type++)
        OX_FOR_EACH(OxItem, item, ox_model_items(model, type))
            check_item(item, ox_item_class(type));
    fuzz_check_problems(ox_model_unit_problems(model));
    g_autoptr(GArray) rows = run_briefly(model);

    g_autoptr(GPtrArray) problems = ox_problems_new();
    g_autoptr(GBytes) saved = ox_format_native()->write(model, problems);
    g_assert_nonnull(saved);
    g_autoptr(OxModel) again = open_saved(saved);
    g_autoptr(GArray) rows_again = run_briefly(again);
    if (!rows_match(rows, rows_again))
        g_error("The saved file runs differently: %u values, then %u\n%s", rows->len,
                rows_again->len, dup_text(saved));
}
