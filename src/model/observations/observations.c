#include "model/observations/observations.h"

#include "expr/number.h"
#include "model/cells.h"
#include "model/charted.h"
#include "model/charts.h"

#include <glib/gi18n.h>

const OxObservation *ox_model_observation(const OxModel *model, OxId id)
{
    return ox_model_get(model, OX_ITEM_OBSERVATION, id);
}

guint ox_model_count_observed_points(const OxModel *model)
{
    guint count = 0;
    OX_FOR_EACH(OxObservation, observation, ox_model_items(model, OX_ITEM_OBSERVATION))
        count += observation->points ? observation->points->len : 0;
    return count;
}

gboolean ox_observation_series(const OxModel *model, const OxObservation *observation,
                               OxSeries *series)
{
    return ox_series_pick(model, observation->element, observation->cell, FALSE, series);
}

char *ox_series_dup_title(const OxModel *model, OxSeries series)
{
    const OxElement *element = ox_model_element(model, series.element);
    g_autoptr(OxCells) cells = ox_cells_new(model, element);
    return cells ? ox_cells_title(cells, series.cell, element->name) : g_strdup(element->name);
}

gboolean ox_model_draws_series(const OxModel *model, OxSeries series)
{
    g_autoptr(GPtrArray) charts = ox_model_shown_charts(model);
    OX_FOR_EACH(OxChart, chart, charts) {
        if (chart->kind != OX_CHART_TIME)
            continue;
        g_autoptr(GArray) drawn = ox_chart_series(model, chart, NULL);
        if (ox_series_find(drawn, series) >= 0)
            return TRUE;
    }
    return FALSE;
}

static guint count_in_run(const OxModel *model, const GArray *points)
{
    const OxSettings *settings = ox_model_settings(model);
    double rounding = 1e-9 * fabs(settings->stop - settings->start);
    guint count = 0;
    for (guint i = 0; points && i < points->len; i++) {
        double time = g_array_index(points, OxPoint, i).x;
        count += time >= settings->start - rounding && time <= settings->stop + rounding;
    }
    return count;
}

char *ox_points_dup_span_doubt(const OxModel *model, const GArray *points)
{
    guint outside = points ? points->len - count_in_run(model, points) : 0;
    if (outside == 0)
        return NULL;
    char start[OX_NUMBER_SIZE], stop[OX_NUMBER_SIZE];
    ox_number_show(start, ox_model_settings(model)->start, 6);
    ox_number_show(stop, ox_model_settings(model)->stop, 6);
    if (outside == points->len)
        return g_strdup_printf(_("All its times miss the run, which goes from %s to %s."), start,
                               stop);
    return g_strdup_printf(ngettext("%u point lies outside the run, which goes from %s to %s.",
                                    "%u points lie outside the run, which goes from %s to %s.",
                                    outside),
                           outside, start, stop);
}

static gboolean is_taken(const OxModel *model, const char *name)
{
    OX_FOR_EACH(OxObservation, observation, ox_model_items(model, OX_ITEM_OBSERVATION))
        if (g_strcmp0(observation->name, name) == 0)
            return TRUE;
    return FALSE;
}

OxId ox_model_add_observation(OxModel *model, const char *name, const char *source,
                              const GArray *points, OxSeries measured)
{
    OxObservation *draft = ox_item_new(OX_ITEM_OBSERVATION);
    draft->name = g_strdup(name);
    for (guint number = 2; is_taken(model, draft->name); number++) {
        g_free(draft->name);
        draft->name = g_strdup_printf("%s %u", name, number);
    }
    ox_text_set(&draft->source, source);
    draft->points = g_array_copy((GArray *)points);
    OxId id = ox_model_put(model, draft);
    if (measured.element)
        ox_model_tie_observation(model, id, measured);
    return id;
}

static void chart(OxModel *model, OxId id)
{
    const OxObservation *observation = ox_model_observation(model, id);
    OxSeries series;
    if (!observation->hidden && ox_observation_series(model, observation, &series) &&
        !ox_model_draws_series(model, series))
        ox_model_set_cell_charted(model, series, TRUE);
}

void ox_model_tie_observation(OxModel *model, OxId observation, OxSeries measured)
{
    const OxElement *element = ox_model_element(model, measured.element);
    g_autoptr(OxCells) cells = element ? ox_cells_new(model, element) : NULL;
    g_autofree char *pattern = cells ? ox_cells_pattern(cells, measured.cell) : NULL;
    OxObservation *draft = ox_item_copy(ox_model_observation(model, observation));
    draft->element = measured.element;
    ox_text_set(&draft->cell, pattern);
    ox_model_put(model, draft);
    chart(model, observation);
}

void ox_model_show_observation(OxModel *model, OxId observation, gboolean shown)
{
    OX_MODEL_SET(model, OxObservation, observation, hidden, !shown);
    chart(model, observation);
}

static char *dup_ending(double time)
{
    char digits[OX_NUMBER_SIZE];
    return g_strconcat(" = ", ox_number_write(digits, time), NULL);
}

char *ox_observation_source_new(const char *file_name, const char *origin, double time)
{
    g_autofree char *ending = dup_ending(time);
    return origin ? g_strconcat(file_name, "; ", origin, ending, NULL) : g_strdup(file_name);
}

char *ox_model_dup_origin(const OxModel *model, double time)
{
    g_autofree char *ending = dup_ending(time);
    const GPtrArray *all = ox_model_items(model, OX_ITEM_OBSERVATION);
    for (guint i = all->len; i-- > 0;) {
        const char *source = ((const OxObservation *)all->pdata[i])->source;
        const char *mark = source ? g_strrstr(source, "; ") : NULL;
        if (mark && g_str_has_suffix(mark + 2, ending))
            return g_strndup(mark + 2, strlen(mark + 2) - strlen(ending));
    }
    return NULL;
}
