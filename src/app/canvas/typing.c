/* Names and notes, typed where they stand. */
#include "app/canvas/canvas-private.h"
#include "app/canvas/read-only.h"
#include "model/edit.h"
#include "model/modules.h"
#include "model/views.h"

#include <glib/gi18n.h>

static void show_refusal(OxCanvas *self, const char *text)
{
    if (text)
        gtk_widget_add_css_class(GTK_WIDGET(self->editor), "refused");
    else
        gtk_widget_remove_css_class(GTK_WIDGET(self->editor), "refused");
    ox_canvas_show_reason(self, text);
}

static const char *get_name(const OxModel *model, OxId picture)
{
    return ox_element_short_name(model, ox_model_pictured(model, picture));
}

static gboolean store_name(OxModel *model, OxId picture, const char *text, GError **error)
{
    return ox_model_rename(model, ox_model_pictured(model, picture)->item.id, text, error);
}

static const char *get_module_name(const OxModel *model, OxId id)
{
    return ox_module_short_name(model, ox_model_module(model, id));
}

static const char *get_note(const OxModel *model, OxId id)
{
    return ((const OxNote *)ox_model_item(model, id))->text;
}

static gboolean store_note(OxModel *model, OxId id, const char *text, GError **error)
{
    if (*text || ((const OxNote *)ox_model_item(model, id))->frame)
        ox_model_set_text(model, id, "text", text);
    else
        ox_model_remove(model, id);
    return TRUE;
}

static const char *get_loop_name(const OxModel *model, OxId id)
{
    return ((const OxLoopNote *)ox_model_item(model, id))->name;
}

static gboolean store_loop_name(OxModel *model, OxId id, const char *text, GError **error)
{
    const OxLoopNote *note = ox_model_get(model, OX_ITEM_LOOP_NOTE, id);

    if (*text || note->note || note->item.extra || ox_point_is_set(note->badge_offset) ||
        ox_point_is_set(note->badge_home))
        ox_model_set_text(model, id, "name", text);
    else
        ox_model_remove(model, id);
    return TRUE;
}

static gboolean store_view_name(OxModel *model, OxId id, const char *text, GError **error)
{
    return ox_model_rename_view(model, id == OX_SETTINGS_ID ? 0 : id, text, error);
}

typedef struct {
    const char *title, *step;
    const char *(*get)(const OxModel *model, OxId id);
    gboolean (*store)(OxModel *model, OxId id, const char *text, GError **error);
} Typed;

/* NULL for an item that has nothing to type. */
static const Typed *typed_of(const OxModel *model, OxId id)
{
    static const Typed kinds[OX_N_ITEM_TYPES] = {
        [OX_ITEM_ELEMENT] = {N_("Name"), N_("Rename"), get_name, store_name},
        [OX_ITEM_GHOST] = {N_("Name"), N_("Rename"), get_name, store_name},
        [OX_ITEM_MODULE] = {N_("Name"), N_("Rename"), get_module_name, ox_model_rename_module},
        [OX_ITEM_NOTE] = {N_("Note"), N_("Edit note"), get_note, store_note},
        [OX_ITEM_LOOP_NOTE] = {N_("Loop name"), N_("Name loop"), get_loop_name, store_loop_name},
        [OX_ITEM_VIEW] = {N_("View name"), N_("Rename view"), ox_model_view_name, store_view_name},
        [OX_ITEM_SETTINGS] = {N_("View name"), N_("Rename view"), ox_model_view_name,
                              store_view_name},
    };
    const OxItem *item = ox_model_item(model, id);

    if (ox_part_is_junction(ox_model_element(model, id)))
        return NULL;
    return item && kinds[item->type].get ? &kinds[item->type] : NULL;
}

void ox_canvas_type(OxCanvas *self, OxId item)
{
    ox_canvas_finish_typing(self);
    const Typed *typed = typed_of(self->model, item);

    if (!typed || ox_canvas_refuse_edit(self))
        return;
    self->editing = item;
    self->editing_is_new = FALSE;
    ox_text_editor_open(self->editor, _(typed->title), typed->get(self->model, item),
                        typed->get == get_note);
    ox_canvas_status_changed(self);
}

void ox_canvas_type_first_name(OxCanvas *self, OxId item)
{
    ox_canvas_type(self, item);
    self->editing_is_new = TRUE;
    self->revision_when_made = ox_model_revision(self->model);
}

void ox_canvas_type_new(OxCanvas *self, OxId item)
{
    ox_document_select(self->document, item);
    ox_canvas_set_tool(self, &ox_tool_select);
    ox_canvas_type_first_name(self, item);
}

void ox_canvas_drop_typing(OxCanvas *self)
{
    self->editing = 0;
    if (gtk_widget_is_focus(GTK_WIDGET(self->editor)))
        gtk_widget_grab_focus(GTK_WIDGET(self));
    gtk_widget_set_visible(GTK_WIDGET(self->editor), FALSE);
    show_refusal(self, NULL);
    ox_canvas_status_changed(self);
}

static gboolean last_step_made_it(OxCanvas *self)
{
    return self->editing_is_new && ox_model_revision(self->model) == self->revision_when_made;
}

static void on_cancel(OxCanvas *self)
{
    ox_canvas_drop_typing(self);
    if (last_step_made_it(self))
        ox_model_undo(self->model);
}

/* Closes the editor and stores its text, unless that is refused. */
static gboolean keep_text(OxCanvas *self, GError **error)
{
    g_autofree char *text = ox_text_editor_dup_text(self->editor);
    OxId item = self->editing;
    const Typed *typed = typed_of(self->model, item);
    gboolean amend = last_step_made_it(self);

    ox_model_begin(self->model, _(typed->step));
    if (!typed->store(self->model, item, text, error)) {
        ox_model_commit(self->model);
        return FALSE;
    }
    /* What was just made and is left empty leaves no step. */
    if (amend && !ox_model_item(self->model, item)) {
        ox_model_cancel(self->model);
        on_cancel(self);
        return TRUE;
    }
    ox_canvas_drop_typing(self);
    (amend ? ox_model_commit_amending : ox_model_commit)(self->model);
    return TRUE;
}

static void on_accept(OxCanvas *self)
{
    g_autoptr(GError) error = NULL;

    if (!keep_text(self, &error))
        show_refusal(self, error->message);
}

void ox_canvas_finish_typing(OxCanvas *self)
{
    g_autoptr(GError) error = NULL;

    if (!self->editing || keep_text(self, &error))
        return;
    ox_canvas_drop_typing(self);
    ox_document_message(self->document, error->message);
}

/* Switching to another window, perhaps to look a name up, is not leaving. */
static gboolean finish_if_left(gpointer data)
{
    OxCanvas *self = data;

    if (self->editing && gtk_widget_get_mapped(data) &&
        !gtk_widget_is_focus(GTK_WIDGET(self->editor)))
        ox_canvas_finish_typing(self);
    return G_SOURCE_REMOVE;
}

/* GTK is in the middle of moving the focus, which closing the editor now would upset. */
static void on_leave(OxCanvas *self)
{
    if (self->editing)
        g_idle_add_full(G_PRIORITY_HIGH, finish_if_left, g_object_ref(self), g_object_unref);
}

static void on_edited(OxCanvas *self)
{
    show_refusal(self, NULL);
}

void ox_canvas_setup_typing(OxCanvas *self)
{
    self->editor = ox_text_editor_new();
    gtk_widget_set_parent(GTK_WIDGET(self->editor), GTK_WIDGET(self));
    g_signal_connect_swapped(self->editor, "accept", G_CALLBACK(on_accept), self);
    g_signal_connect_swapped(self->editor, "cancel", G_CALLBACK(on_cancel), self);
    g_signal_connect_swapped(self->editor, "leave", G_CALLBACK(on_leave), self);
    g_signal_connect_swapped(self->editor, "edited", G_CALLBACK(on_edited), self);
}
