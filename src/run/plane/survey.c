#include "run/plane/survey.h"

static double level_between(const OxPlaneAxis *axis, double low, double high, double share)
{
    if (share == 0 || share == 1)
        return share == 0 ? low : high;
    return axis->log ? exp(log(low) + share * (log(high) - log(low))) : low + share * (high - low);
}

double ox_survey_place(const OxSurvey *survey, guint axis, double level)
{
    const OxPlaneAxis *span = &survey->plane->axes[axis];
    double share = span->log
                       ? (log(fmax(level, 0)) - log(span->low)) / (log(span->high) - log(span->low))
                       : (level - span->low) / (span->high - span->low);
    return share * survey->plane->n;
}

static guint cell_along(const OxSurvey *survey, double place)
{
    return (guint)CLAMP(place, 0, survey->plane->n - 1);
}

OxPair ox_survey_levels(const OxSurvey *survey, OxPair place)
{
    OxPair levels;
    for (guint axis = 0; axis < 2; axis++) {
        guint cell = cell_along(survey, place.of[axis]);
        const double *edges = survey->plane->edges[axis] + cell;
        levels.of[axis] =
            level_between(&survey->plane->axes[axis], edges[0], edges[1], place.of[axis] - cell);
    }
    return levels;
}

OxPair ox_survey_cell_size(const OxSurvey *survey, OxPair place)
{
    OxPair size;
    for (guint axis = 0; axis < 2; axis++) {
        const double *edges = survey->plane->edges[axis] + cell_along(survey, place.of[axis]);
        size.of[axis] = edges[1] - edges[0];
    }
    return size;
}

gboolean ox_survey_goes_on(const OxSurvey *survey)
{
    return survey->allowance > 0 && !(survey->cancelled && *survey->cancelled);
}

OxPair ox_survey_rates(OxSurvey *survey, OxPair levels)
{
    const OxPair none = {{NAN, NAN}};
    for (guint axis = 0; axis < 2; axis++)
        if (levels.of[axis] < survey->floors.of[axis] ||
            levels.of[axis] > survey->ceilings.of[axis])
            return none;
    survey->allowance--;
    OxPair rates = ox_slopes_at(survey->slopes, levels);
    return isfinite(rates.of[0]) && isfinite(rates.of[1]) ? rates : none;
}

/* A stock is often steady all along zero or a bound without its rate changing sign there, which
 * only a line of the grid at that very level can find. */
static double *lay_edges(const OxSurvey *survey, guint axis)
{
    const OxPlaneAxis *span = &survey->plane->axes[axis];
    guint n = survey->plane->n;
    double *edges = g_new(double, n + 1);
    for (guint i = 0; i <= n; i++)
        edges[i] = level_between(span, span->low, span->high, (double)i / n);
    const double notable[] = {0, survey->floors.of[axis], survey->ceilings.of[axis]};
    for (guint i = 0; i < G_N_ELEMENTS(notable); i++) {
        double place = round(ox_survey_place(survey, axis, notable[i]));
        if (notable[i] > span->low && notable[i] < span->high)
            edges[(guint)CLAMP(place, 1, n - 1)] = notable[i];
    }
    return edges;
}

static OxPlaneCell measure_cell(OxSurvey *survey, guint index)
{
    const OxPlane *plane = survey->plane;
    OxPair middle =
        ox_pair_between(ox_cell_corner(plane, index, 0), ox_cell_corner(plane, index, 2), 0.5);
    OxPlaneCell cell = {ox_survey_levels(survey, middle)};
    cell.rates = ox_survey_rates(survey, cell.middle);
    for (guint axis = 0; axis < 2; axis++) {
        guint n_steady = 0;
        for (guint corner = 0; corner < 4; corner++)
            n_steady += ox_survey_node(survey, ox_cell_corner(plane, index, corner)).of[axis] == 0;
        cell.is_flat[axis] = n_steady == 4 && cell.rates.of[axis] == 0;
        survey->touched[index] |= (n_steady > 0) << axis;
    }
    survey->has_rests[index] = cell.is_flat[0] && cell.is_flat[1];
    return cell;
}

void ox_survey_begin(OxSurvey *survey, guint n)
{
    OxPlane *plane = survey->plane;
    survey->floors = ox_slopes_floors(survey->slopes);
    survey->ceilings = ox_slopes_ceilings(survey->slopes);
    plane->n = n;
    plane->edges[0] = lay_edges(survey, 0);
    plane->edges[1] = lay_edges(survey, 1);
    plane->cells = g_new0(OxPlaneCell, n * n);
    survey->nodes = g_new0(OxPair, (n + 1) * (n + 1));
    survey->touched = g_new0(guint8, n * n);
    survey->has_rests = g_new0(gboolean, n * n);

    for (guint i = 0; i < (n + 1) * (n + 1) && ox_survey_goes_on(survey); i++)
        survey->nodes[i] = ox_survey_rates(
            survey, (OxPair){{plane->edges[0][i % (n + 1)], plane->edges[1][i / (n + 1)]}});
    for (guint i = 0; i < n * n && ox_survey_goes_on(survey); i++)
        plane->cells[i] = measure_cell(survey, i);
}

void ox_survey_clear(OxSurvey *survey)
{
    g_free(survey->nodes);
    g_free(survey->touched);
    g_free(survey->has_rests);
}
