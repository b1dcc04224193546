/* What speaks against holding a series up to a model. */
#include "expr/unit-words.h"
#include "formats/data/data.h"
#include "model/observations/headings.h"
#include "model/observations/observations.h"

#include <glib/gi18n.h>

static void doubt_units(GString *text, const OxDataSeries *series, const OxModel *model,
                        OxSeries measured)
{
    const OxElement *element = ox_model_element(model, measured.element);
    g_autofree char *bracketed = NULL;
    ox_model_match_heading(model, series->name, &bracketed);
    const char *units = series->units ? series->units : bracketed;
    if (!element || !element->units || !units)
        return;
    g_autofree char *ours = ox_unit_word_key(element->units), *theirs = ox_unit_word_key(units);
    if (!g_str_equal(ours, theirs))
        g_string_append_printf(
            text, _("The table says “%s”, and the model “%s”. The numbers are not converted."),
            units, element->units);
}

char *ox_data_series_dup_doubt(const OxDataSeries *series, const OxModel *model, OxSeries measured)
{
    g_autofree char *span = ox_points_dup_span_doubt(model, series->points);
    g_autoptr(GString) text = g_string_new(NULL);
    doubt_units(text, series, model, measured);
    if (span)
        g_string_append_printf(text, "%s%s", text->len ? " " : "", span);
    return text->len ? g_strdup(text->str) : NULL;
}
