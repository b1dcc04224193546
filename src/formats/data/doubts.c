/* What speaks against holding a series up to a model. */
#include "expr/unit-words.h"
#include "formats/data/data.h"
#include "model/chart-series.h"
#include "model/network/components.h"
#include "model/network/quantities/quantity.h"
#include "model/observations/headings.h"
#include "model/observations/observations.h"

#include <glib/gi18n.h>

/* A network's units are compared by size where they can be read, so that "ohm" is "Ω". */
static gboolean units_agree(const OxModel *model, const char *ours, const char *theirs)
{
    g_autofree char *one = g_strconcat("1 ", theirs, NULL);
    double size;
    if (ox_model_settings(model)->network && ox_quantity_read(one, ours, &size, NULL))
        return size == 1;
    g_autofree char *our_key = ox_unit_word_key(ours), *their_key = ox_unit_word_key(theirs);
    return g_str_equal(our_key, their_key);
}

static void doubt_units(GString *text, const OxDataSeries *series, const OxModel *model,
                        OxSeries measured)
{
    const OxElement *element = ox_model_element(model, measured.element);
    g_autofree char *bracketed = NULL;
    ox_model_match_heading(model, series->name, &bracketed);
    const char *units = series->units ? series->units : bracketed;
    if (!element || !units)
        return;
    const char *ours =
        ox_part_component(element) ? ox_series_units(model, measured) : element->units;
    if (ours && *ours && !units_agree(model, ours, units))
        g_string_append_printf(
            text, _("The table says “%s”, and the model “%s”. The numbers are not converted."),
            units, ours);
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
