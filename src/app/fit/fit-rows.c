#include "app/fit/fit-rows.h"

#include "app/charts/wording.h"
#include "draw/chart/axis.h"
#include "expr/number.h"
#include "model/network/quantities/part-numbers.h"
#include "model/observations/headings.h"
#include "model/observations/observations.h"
#include "model/units.h"

#include <glib/gi18n.h>

#define SHOWN(value, digits) show((char[OX_NUMBER_SIZE]){0}, value, digits)
#define AMOUNT(value, unit, digits) show_amount((char[OX_QUANTITY_SIZE]){0}, value, unit, digits)
#define MOST_DIGITS 7

static const char *show(char *buffer, double value, int digits)
{
    return isfinite(value) ? ox_number_show(buffer, value, digits) : "–";
}

/* `unit` is NULL unless the value is of a network. */
static const char *show_amount(char *buffer, double value, const char *unit, int digits)
{
    return unit && isfinite(value) ? ox_quantity_show(buffer, value, unit, digits)
                                   : show(buffer, value, digits);
}

char *ox_fit_dup_percent(double error)
{
    if (!isfinite(error))
        return g_strdup("–");
    return g_strdup_printf(_("%s%%"), SHOWN(ox_round_to_power(100 * error, -2), 3));
}

char *ox_fit_dup_news(const OxFit *fit, guint n_others)
{
    if (fit->outcome == OX_FIT_FAILED)
        return g_strdup(_("Every run that was tried failed, so nothing was changed."));
    if (fit->outcome == OX_FIT_NO_BETTER)
        return g_strdup(_("No better values were found, so nothing was changed."));
    g_autofree char *before = ox_fit_dup_percent(fit->error_before);
    g_autofree char *after = ox_fit_dup_percent(fit->error_after);
    GString *news = g_string_new(NULL);
    if (isfinite(fit->error_before))
        g_string_printf(news, _("The error fell from %s to %s."), before, after);
    else
        g_string_assign(news, _("The run no longer fails before the data end."));
    g_string_append_c(news, ' ');
    if (n_others == 0)
        g_string_append(news, _("The values are now the model’s own; Undo takes them back."));
    else
        g_string_append_printf(
            news,
            ngettext("The values, and that of %u other slider that you had moved, are now the "
                     "model’s own; Undo takes them back.",
                     "The values, and those of %u other sliders that you had moved, are now the "
                     "model’s own; Undo takes them back.",
                     n_others),
            n_others);
    return g_string_free(news, FALSE);
}

char *ox_fit_row_dup_title(const OxModel *model, const OxItem *item)
{
    if (item->type == OX_ITEM_SLIDER) {
        const OxSlider *slider = (const OxSlider *)item;
        return ox_wording_number(ox_model_element(model, slider->element), slider->number);
    }
    const OxObservation *data = (const OxObservation *)item;
    OxSeries measured;
    if (!ox_observation_series(model, data, &measured))
        return g_strdup(data->name ? data->name : ox_model_element(model, data->element)->name);
    g_autofree char *target = ox_series_dup_title(model, measured);
    OxSeries named = data->name ? ox_model_match_heading(model, data->name, NULL) : measured;
    if (named.element == measured.element && named.cell == measured.cell)
        return g_strdup(data->name && g_ascii_strcasecmp(data->name, target) != 0 ? data->name
                                                                                  : target);
    /* Translators: a column of data, and the element that it measures. */
    return g_strdup_printf(_("%s (%s)"), data->name, target);
}

/* Enough decimals to tell a good fit from a very good one, and never a perfect 1 that is not. */
static double round_r2(double r2)
{
    return r2 > 1 - 1e-12 ? 1 : fmin(ox_round_to_power(r2, r2 > 0.999 ? -4 : -3), 0.9999);
}

static OxFitRow describe_series(const OxModel *model, const OxFit *fit, const OxFitSeries *series)
{
    if (series->n_points == 0)
        return (OxFitRow){NULL,
                          g_strdup(series->column < 0 ? _("Not matched with one value of the model")
                                                      : _("No point lies within the run")),
                          TRUE};
    OxSeries measured;
    const char *unit =
        ox_model_settings(model)->network && ox_observation_series(model, series->item, &measured)
            ? ox_series_units(model, measured)
            : NULL;
    const char *units = unit ? NULL : ox_element_units(model, series->item->element);
    g_autofree char *rmse = g_strjoin(" ", AMOUNT(series->after.rmse, unit, 3), units, NULL);
    GString *detail = g_string_new(NULL);
    g_string_printf(detail, ngettext("RMSE %s, %u point", "RMSE %s, %u points", series->n_points),
                    rmse, series->n_points);
    if (series->n_outside > 0)
        g_string_append_printf(detail,
                               ngettext(", %u left out", ", %u left out", series->n_outside),
                               series->n_outside);
    if (fit->outcome == OX_FIT_IMPROVED && !isnan(series->before.rmse)) {
        g_string_append_c(detail, '\n');
        g_string_append_printf(detail, _("Before: RMSE %s"), AMOUNT(series->before.rmse, unit, 3));
        if (!isnan(series->before.r2))
            g_string_append_printf(detail, _(", R² %s"), SHOWN(round_r2(series->before.r2), 4));
    }
    char *figure = isnan(series->after.r2)
                       ? NULL
                       : g_strdup_printf(_("R² %s"), SHOWN(round_r2(series->after.r2), 4));
    return (OxFitRow){figure, g_string_free(detail, FALSE)};
}

/* The value goes as far as the second digit of its error. */
static char *dup_estimate(double value, double error, const char *unit)
{
    if (isnan(error))
        return g_strdup(AMOUNT(value, unit, MOST_DIGITS));
    double digits = floor(log10(fabs(value))) - floor(log10(error)) + 2;
    return g_strdup_printf(_("%s ± %s"),
                           AMOUNT(value, unit, (int)fmin(fmax(digits, 2), MOST_DIGITS)),
                           AMOUNT(error, unit, 2));
}

static OxFitRow describe_fitted(const OxFitSlider *slider, const char *unit)
{
    static const char *const verdicts[] = {
        [OX_FIT_VAGUE] = N_("Very uncertain"),
        [OX_FIT_AT_END] = N_("At the end of its range"),
        [OX_FIT_NO_EFFECT] = N_("No effect on these data"),
        [OX_FIT_STEPPED] = N_("Acts in steps"),
        [OX_FIT_TANGLED] = N_("Cannot be told apart from another"),
    };
    OxFitRow row = {dup_estimate(slider->value, slider->error, unit), NULL,
                    slider->verdict != OX_FIT_FOUND};
    if (row.is_doubtful)
        row.detail = g_strdup(_(verdicts[slider->verdict]));
    else if (slider->value != slider->start)
        row.detail = g_strdup_printf(_("Before: %s"), AMOUNT(slider->start, unit, MOST_DIGITS));
    return row;
}

OxFitRow ox_fit_row_describe(OxFitter *fitter, const OxItem *item)
{
    const OxFit *fit = ox_fitter_get_findings(fitter);
    for (guint i = 0; fit && i < fit->n_series; i++)
        if (&fit->series[i].item->item == item && ox_fitter_is_ticked(fitter, item))
            return describe_series(ox_fitter_get_model(fitter), fit, &fit->series[i]);
    if (item->type != OX_ITEM_SLIDER)
        return (OxFitRow){0};
    const OxSlider *slider = (const OxSlider *)item;
    const char *unit = ox_part_number_unit(
        ox_model_element(ox_fitter_get_model(fitter), slider->element), slider->number);
    for (guint i = 0; fit && i < fit->n_sliders; i++)
        if (fit->sliders[i].item->item.id == item->id)
            return describe_fitted(&fit->sliders[i], unit);
    return (OxFitRow){dup_estimate(
        ox_session_get_number(ox_fitter_get_session(fitter), slider->element, slider->number), NAN,
        unit)};
}
