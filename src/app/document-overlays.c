/* What the charts of a document draw with its run, and the part of that which cuts add. */
#include "app/document-private.h"
#include "model/edit.h"

void ox_document_set_overlays(OxDocument *self, OxOverlaySource source, GArray *overlays)
{
    if (!overlays && !self->overlays_of[source])
        return;
    G_GNUC_UNUSED g_autoptr(GArray) replaced = self->overlays_of[source];
    self->overlays_of[source] = overlays ? g_array_ref(overlays) : NULL;
    g_array_unref(self->overlays);
    self->overlays = ox_overlays_new();
    for (guint i = 0; i < OX_N_OVERLAY_SOURCES; i++)
        for (guint k = 0; self->overlays_of[i] && k < self->overlays_of[i]->len; k++)
            ox_overlays_add(self->overlays, g_array_index(self->overlays_of[i], OxOverlay, k));
    g_signal_emit_by_name(self, "overlays-changed");
}

GArray *ox_document_get_overlays(OxDocument *self)
{
    return self->overlays;
}

OxCuts *ox_document_get_cuts(OxDocument *self)
{
    return self->cuts;
}

gboolean ox_document_can_cut(OxDocument *self, const OxLoop *loop)
{
    gboolean has_link = FALSE;
    for (guint i = 0; loop && i < loop->length; i++)
        has_link |= loop->steps[i].link != 0;
    return has_link && loop->simulated && ox_model_wants_to_run(self->model);
}

void ox_document_toggle_cut(OxDocument *self, const OxLoop *loop)
{
    if (ox_document_can_cut(self, loop))
        ox_cuts_set_loop(self->cuts, loop, ox_loop_catalogue_foremost(self->loops),
                         !ox_cuts_has_loop(self->cuts, loop));
}

static void show_cut_run(OxDocument *self)
{
    OxResults *run = ox_cuts_get_results(self->cuts);
    g_autoptr(GArray) overlays = run ? ox_overlays_new() : NULL;
    if (run) {
        g_autofree char *label =
            ox_cuts_dup_label(self->cuts, ox_loop_catalogue_foremost(self->loops));
        ox_overlays_add(overlays, (OxOverlay){OX_OVERLAY_LINE, label, run, .may_run_away = TRUE});
    }
    ox_document_set_overlays(self, OX_OVERLAYS_OF_CUT, overlays);
}

void ox_document_start_overlays(OxDocument *self)
{
    self->overlays = ox_overlays_new();
    self->cuts = ox_cuts_new(self->session, self->model);
    g_signal_connect_object(self->cuts, "changed", G_CALLBACK(show_cut_run), self,
                            G_CONNECT_SWAPPED);
    /* A loop may have been given a name. */
    g_signal_connect(self, "changed", G_CALLBACK(show_cut_run), NULL);
}

void ox_document_end_overlays(OxDocument *self)
{
    g_object_unref(self->cuts);
    g_array_unref(self->overlays);
    for (guint i = 0; i < OX_N_OVERLAY_SOURCES; i++)
        g_clear_pointer(&self->overlays_of[i], g_array_unref);
}
