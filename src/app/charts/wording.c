#include "app/charts/wording.h"

#include "draw/number-titles.h"
#include "expr/number.h"
#include "model/network/quantities/part-numbers.h"
#include "model/predictions/veil.h"

#include <glib/gi18n.h>

const char *ox_wording_chart_kind(OxChartKind kind)
{
    static const char *const names[] = {
        [OX_CHART_TIME] = N_("Time series"),      [OX_CHART_PHASE] = N_("Phase plot"),
        [OX_CHART_READOUT] = N_("Readout"),       [OX_CHART_TABLE] = N_("Table"),
        [OX_CHART_DOMINANCE] = N_("Loop shares"),
    };
    return _(names[kind]);
}

char *ox_wording_number(const OxElement *element, const char *key)
{
    return ox_element_dup_number_title(element, key);
}

/* "birth rate → 0.2" */
static char *wording_mark(const OxModel *model, const OxMark *mark)
{
    const OxElement *element = ox_model_element(model, mark->element);
    g_autofree char *name = element ? ox_wording_number(element, mark->key) : g_strdup(_("dt"));
    char value[OX_QUANTITY_SIZE];
    return g_strdup_printf(_("%s → %s"), name,
                           ox_element_show_number(value, element, mark->key, mark->value, 4));
}

char *ox_wording_ending(const OxModel *model, OxSession *session)
{
    const OxResults *results = ox_session_get_results(session);
    const OxElement *element = ox_model_element(model, ox_model_settings(model)->stop_when);
    int column = results && element ? ox_results_column_of(results, element->item.id) : -1;
    gsize n_rows = column < 0 ? 0 : ox_results_n_rows(results);
    if (n_rows == 0 || !(ox_results_value(results, n_rows - 1, column) > 0) ||
        ox_model_hides(model, element->item.id))
        return NULL;
    char time[OX_NUMBER_SIZE];
    /* Translators: a time, and the element that ends the run. */
    return g_strdup_printf(_("Ended at %s: %s > 0"),
                           ox_number_show(time, ox_results_time(results, n_rows - 1), 6),
                           element->name);
}

void ox_wording_mark_chart(OxChartScene *scene, const OxModel *model, OxSession *session)
{
    const GArray *marks = ox_session_get_marks(session);
    g_array_set_size(scene->marks, 0);
    for (guint i = 0; scene->kind == OX_CHART_TIME && i < marks->len; i++) {
        const OxMark *mark = &g_array_index(marks, OxMark, i);
        g_autofree char *label = wording_mark(model, mark);
        ox_chart_scene_add_mark(scene, mark->time, label);
    }
    g_autofree char *ending = ox_wording_ending(model, session);
    if (ending && scene->kind == OX_CHART_TIME) {
        const OxResults *results = ox_session_get_results(session);
        ox_chart_scene_add_mark(scene, ox_results_time(results, ox_results_n_rows(results) - 1),
                                ending);
    }
}
