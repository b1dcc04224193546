#include "results/overlay.h"

static void clear_overlay(gpointer data)
{
    OxOverlay *overlay = data;
    g_free(overlay->label);
    ox_results_unref(overlay->run);
    g_clear_pointer(&overlay->upper, ox_results_unref);
}

GArray *ox_overlays_new(void)
{
    GArray *overlays = g_array_new(FALSE, FALSE, sizeof(OxOverlay));
    g_array_set_clear_func(overlays, clear_overlay);
    return overlays;
}

void ox_overlays_add(GArray *overlays, OxOverlay overlay)
{
    overlay.label = g_strdup(overlay.label);
    overlay.run = ox_results_ref(overlay.run);
    overlay.upper = overlay.upper ? ox_results_ref(overlay.upper) : NULL;
    g_array_append_val(overlays, overlay);
}
