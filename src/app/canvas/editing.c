/* Edits that take no dragging. */
#include "app/canvas/arrival.h"
#include "app/canvas/circuit/circuit.h"
#include "model/edit.h"

#include <glib/gi18n.h>

void ox_canvas_add_element(OxCanvas *self, OxElementKind kind, OxPoint at)
{
    ox_model_begin(self->model, kind == OX_STOCK ? _("Add stock") : _("Add variable"));
    OxId id = ox_model_add_element(self->model, kind, NULL, self->view, ox_point_whole(at));
    ox_model_commit(self->model);
    ox_canvas_type_new(self, id);
}

void ox_canvas_delete_selection(OxCanvas *self)
{
    g_autoptr(GArray) items = g_array_copy((GArray *)ox_document_get_selection(self->document));
    g_autoptr(GError) error = NULL;

    OxModel *before = ox_canvas_begin_step(self, _("Delete"));
    for (guint i = 0; i < items->len; i++) {
        const OxItem *item = ox_model_item(self->model, g_array_index(items, OxId, i));
        if (item && item->type != OX_ITEM_LINK)
            ox_model_remove(self->model, item->id);
    }
    /* Links go last: one that a formula holds on to may have gone with its element by now. */
    for (guint i = 0; i < items->len; i++) {
        OxId id = g_array_index(items, OxId, i);
        if (ox_model_link(self->model, id) &&
            ox_model_check_link_removal(self->model, id, error ? NULL : &error))
            ox_model_remove(self->model, id);
    }
    ox_canvas_commit_step(self, before);
    if (error)
        ox_document_message(self->document, error->message);
}

/* A run of nudges of the same selection is one undo step. */
void ox_canvas_nudge_selection(OxCanvas *self, OxPoint distance)
{
    const GArray *items = ox_document_get_selection(self->document);
    guint64 before = ox_model_revision(self->model);
    gboolean amend = self->nudging && before == self->revision_when_nudged;

    if (!amend) {
        ox_move_free(self->nudge);
        self->nudge =
            ox_move_new(ox_canvas_get_scene(self), (const OxId *)(gpointer)items->data, items->len);
        self->nudged_by = (OxPoint){0, 0};
    }
    self->nudged_by = ox_point_add(self->nudged_by, distance);
    ox_model_begin(self->model, _("Move"));
    ox_move_apply(self->nudge, self->model, self->nudged_by);
    (amend ? ox_model_commit_amending : ox_model_commit)(self->model);
    self->revision_when_nudged = ox_model_revision(self->model);
    self->nudging = amend || self->revision_when_nudged != before;
    ox_canvas_pan_to_selection(self);
}

void ox_canvas_set_signs(OxCanvas *self, const OxId *items, guint n_items, OxSign sign)
{
    g_autoptr(GError) error = NULL;

    ox_model_begin(self->model, _("Change sign"));
    for (guint i = 0; i < n_items; i++) {
        if (ox_model_link(self->model, items[i]) &&
            ox_model_check_sign(self->model, items[i], sign, error ? NULL : &error))
            OX_MODEL_SET(self->model, OxLink, items[i], sign, sign);
    }
    ox_model_commit(self->model);
    if (error)
        ox_document_message(self->document, error->message);
}
