#include "app/scenarios/comparison-words.h"

#include "app/charts/wording.h"
#include "expr/number.h"
#include "model/cell-numbers.h"
#include "model/chart-series.h"
#include "model/network/names.h"
#include "model/network/quantities/part-numbers.h"
#include "model/units.h"

#include <glib/gi18n.h>

#define MOST_CHANGES_TOLD 4U
#define INPUT_DIGITS 6
#define OUTCOME_DIGITS 4
#define CHANGE_DIGITS 3

char *ox_words_for_changes(const OxModel *model, const GArray *changes)
{
    GString *words = g_string_new(NULL);
    for (guint i = 0; i < MIN(changes->len, MOST_CHANGES_TOLD); i++) {
        const OxAssignment *change = &g_array_index(changes, OxAssignment, i);
        const OxElement *element = ox_model_element(model, change->element);
        g_autofree char *name = ox_wording_number(element, change->key);
        char value[OX_QUANTITY_SIZE];
        g_string_append_printf(
            words, "%s%s = %s", i ? " · " : "", name,
            ox_element_show_number(value, element, change->key, change->value, INPUT_DIGITS));
    }
    if (changes->len > MOST_CHANGES_TOLD) {
        guint more = changes->len - MOST_CHANGES_TOLD;
        g_string_append_printf(words, ngettext(" · %u more", " · %u more", more), more);
    }
    return g_string_free(words, FALSE);
}

char *ox_words_for_idle_values(const OxModel *model, OxId scenario)
{
    g_autoptr(GPtrArray) idle = ox_scenario_idle_values(model, scenario);
    if (idle->len == 0)
        return NULL;
    const OxScenarioValue *first = idle->pdata[0];
    g_autofree char *name = g_strconcat(ox_model_element(model, first->element)->name,
                                        strchr(first->number, '['), NULL);
    char value[OX_NUMBER_SIZE];
    if (idle->len == 1)
        return g_strdup_printf(
            _("Its value of %s for “%s” has no effect: the model no longer has that number."),
            ox_number_show(value, first->value, INPUT_DIGITS), name);
    return g_strdup_printf(ngettext("%u value, for “%s”, has no effect: the model no longer has "
                                    "that number.",
                                    "%u values, such as that for “%s”, have no effect: the model "
                                    "no longer has those numbers.",
                                    idle->len),
                           idle->len, name);
}

char *ox_words_for_row(const OxModel *model, const OxComparedRow *row)
{
    return row->key ? ox_wording_number(ox_model_element(model, row->element), row->key)
                    : g_strdup(row->name);
}

const char *ox_units_of_row(const OxModel *model, const OxComparedRow *row)
{
    guint variable;
    if (!row->key && ox_model_settings(model)->network &&
        ox_network_find_variable(model, row->name, &variable))
        return ox_series_units(model, (OxSeries){row->element, variable});
    return row->key && !ox_number_key_is_of_cell(row->key)
               ? ox_number_units(model, row->element, row->key)
               : ox_element_units(model, row->element);
}

const char *ox_unit_in_values(const OxModel *model, const OxComparedRow *row)
{
    return ox_model_settings(model)->network && ox_model_element(model, row->element)
               ? ox_units_of_row(model, row)
               : NULL;
}

static const char *show_amount(char text[OX_QUANTITY_SIZE], double value, const char *unit,
                               int digits)
{
    return unit ? ox_quantity_show(text, value, unit, digits) : ox_number_show(text, value, digits);
}

char *ox_words_for_measure(const OxComparison *comparison)
{
    static const char *const titles[] = {
        [OX_MEASURE_FINAL] = N_("Final values"),
        [OX_MEASURE_LOWEST] = N_("Lowest values"),
        [OX_MEASURE_HIGHEST] = N_("Highest values"),
    };
    char time[OX_QUANTITY_SIZE];
    if (comparison->measure == OX_MEASURE_AT_CURSOR)
        return g_strdup_printf(_("Values at time %s"),
                               show_amount(time, comparison->cursor,
                                           comparison->is_physical ? "s" : NULL, INPUT_DIGITS));
    return g_strdup(_(titles[comparison->measure]));
}

char *ox_words_for_value(const OxComparison *comparison, const OxComparedRow *row, guint place,
                         const char *unit)
{
    char text[OX_QUANTITY_SIZE];
    if (!isnan(row->values[place]))
        return g_strdup(
            show_amount(text, row->values[place], unit, row->key ? INPUT_DIGITS : OUTCOME_DIGITS));
    if (row->key)
        return g_strdup(_("computed"));
    return g_strdup(comparison->cases[place].has_failed ? _("failed") : "–");
}

static char *with_sign(double number, const char *unit)
{
    char text[OX_QUANTITY_SIZE];
    return g_strconcat(number < 0 ? "−" : "+", show_amount(text, fabs(number), unit, CHANGE_DIGITS),
                       NULL);
}

/* A share of next to nothing, or a next to no share, tells less than the difference alone. */
char *ox_words_for_change(const OxComparison *comparison, const OxComparedRow *row, guint place,
                          const char *unit, gboolean briefly)
{
    double base = row->values[comparison->baseline], change = row->values[place] - base;
    if (place == comparison->baseline || !isfinite(change))
        return g_strdup("");
    if (change == 0)
        return g_strdup(_("no change"));
    double percent = 100 * change / fabs(base);
    g_autofree char *amount = with_sign(change, unit);
    if (fabs(percent) >= 1e4 || fabs(percent) < 0.01)
        return g_steal_pointer(&amount);
    g_autofree char *share = with_sign(percent, NULL);
    /* Translators: a change in per cent, alone or after the change itself. */
    return briefly ? g_strdup_printf(_("%s%%"), share)
                   : g_strdup_printf(_("%s (%s%%)"), amount, share);
}
