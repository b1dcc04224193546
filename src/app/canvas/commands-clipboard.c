/* Cut, copy, paste and duplicate. The clipboard gets the selection twice: as an .oxbow file for
 * Oxbow, and as quick text for other programs. */
#include "app/canvas/canvas-private.h"
#include "app/canvas/command.h"
#include "app/canvas/pasting.h"
#include "formats/native/native.h"
#include "model/graft.h"

#include <glib/gi18n.h>

#define NATIVE_TYPE "application/x-oxbow-selection"
#define TEXT_TYPE "text/plain;charset=utf-8"
#define MAX_NATIVE_BYTES (16 << 20)

static OxModel *extract_selection(OxCanvas *self)
{
    const GArray *items = ox_document_get_selection(self->document);
    g_autoptr(OxModel) part =
        ox_model_extract(self->model, (const OxId *)(gpointer)items->data, items->len);
    g_autoptr(GError) error = NULL;

    if (self->is_network && ox_model_items(part, OX_ITEM_ELEMENT)->len == 0 &&
        ox_model_items(part, OX_ITEM_NOTE)->len == 0) {
        ox_document_message(self->document, _("A wire is copied only with the parts at its ends."));
        return NULL;
    }
    if (ox_paste_check_model(part, &error))
        return g_steal_pointer(&part);
    g_autofree char *message = g_strdup_printf(_("Too much is selected. %s"), error->message);
    ox_document_message(self->document, message);
    return NULL;
}

/* Notes have no place in quick text, but if there is nothing else they are what was meant. */
static char *text_of(const OxModel *part)
{
    if (ox_model_items(part, OX_ITEM_ELEMENT)->len > 0)
        return ox_quick_text_write(part);
    GString *notes = g_string_new(NULL);
    OX_FOR_EACH(OxNote, note, ox_model_items(part, OX_ITEM_NOTE))
        g_string_append_printf(notes, "%s\n", note->text ? note->text : "");
    return g_string_free(notes, FALSE);
}

static gboolean copy_selection(OxCanvas *self)
{
    g_autoptr(OxModel) part = extract_selection(self);
    g_autoptr(GPtrArray) problems = ox_problems_new();

    if (!part)
        return FALSE;
    g_autoptr(GBytes) native = ox_native_write(part, problems);
    if (!native || g_bytes_get_size(native) > MAX_NATIVE_BYTES) {
        ox_document_message(self->document, _("The selection is too large to copy."));
        return FALSE;
    }
    g_autofree char *text = text_of(part);
    GdkContentProvider *forms[] = {gdk_content_provider_new_for_bytes(NATIVE_TYPE, native),
                                   gdk_content_provider_new_typed(G_TYPE_STRING, text)};
    g_autoptr(GdkContentProvider) content =
        gdk_content_provider_new_union(forms, G_N_ELEMENTS(forms));

    g_object_set_data_full(G_OBJECT(content), NATIVE_TYPE, g_bytes_ref(native),
                           (GDestroyNotify)g_bytes_unref);
    return gdk_clipboard_set_content(gtk_widget_get_clipboard(GTK_WIDGET(self)), content);
}

static void copy(OxCanvas *self, const OxCommand *command)
{
    copy_selection(self);
}

static void cut(OxCanvas *self, const OxCommand *command)
{
    if (!copy_selection(self))
        return;
    ox_model_begin(self->model, _("Cut"));
    ox_canvas_delete_selection(self);
    ox_model_commit(self->model);
}

static void duplicate(OxCanvas *self, const OxCommand *command)
{
    g_autoptr(OxModel) part = extract_selection(self);

    if (part)
        ox_canvas_add_copies(self, part, _("Duplicate"));
}

/* A read of the clipboard, which may outlast the window. */
typedef struct {
    GWeakRef canvas;
    gboolean is_native;
    gsize limit;
    guint8 *buffer;
} Fetch;

static void fetch_free(Fetch *fetch)
{
    g_weak_ref_clear(&fetch->canvas);
    g_free(fetch->buffer);
    g_free(fetch);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Fetch, fetch_free)

static OxCanvas *canvas_if_open(Fetch *fetch)
{
    g_autoptr(OxCanvas) self = g_weak_ref_get(&fetch->canvas);

    return self && gtk_widget_get_mapped(GTK_WIDGET(self)) ? g_steal_pointer(&self) : NULL;
}

static void on_fetched(GObject *stream, GAsyncResult *result, gpointer data)
{
    g_autoptr(Fetch) fetch = data;
    g_autoptr(OxCanvas) self = canvas_if_open(fetch);
    gsize size = 0;
    gboolean read = g_input_stream_read_all_finish(G_INPUT_STREAM(stream), result, &size, NULL);
    g_autofree char *too_large = g_strdup_printf(
        _("The clipboard holds more than the limit of %d MB."), (int)(fetch->limit >> 20));

    if (!self)
        return;
    if (!read || size > fetch->limit) {
        ox_canvas_refuse_paste(self, read ? too_large : _("The clipboard could not be read."));
        return;
    }
    g_autoptr(GBytes) bytes = g_bytes_new(fetch->buffer, size);
    ox_canvas_cancel_drag(self);
    ox_canvas_finish_typing(self);
    (fetch->is_native ? ox_canvas_paste_native : ox_canvas_paste_text)(self, bytes);
}

static void on_offered(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autoptr(Fetch) fetch = data;
    g_autoptr(OxCanvas) self = canvas_if_open(fetch);
    const char *type = NULL;
    g_autoptr(GInputStream) stream =
        gdk_clipboard_read_finish(GDK_CLIPBOARD(clipboard), result, &type, NULL);

    if (self && !stream)
        ox_canvas_refuse_paste(self, _("The clipboard holds no text and no part of a diagram."));
    if (!self || !stream)
        return;
    fetch->is_native = g_strcmp0(type, NATIVE_TYPE) == 0;
    fetch->limit = fetch->is_native ? MAX_NATIVE_BYTES : OX_QUICK_MAX_BYTES;
    fetch->buffer = g_malloc(fetch->limit + 1);
    g_input_stream_read_all_async(stream, fetch->buffer, fetch->limit + 1, G_PRIORITY_DEFAULT, NULL,
                                  on_fetched, fetch);
    fetch = NULL;
}

/* What this process copied is pasted at once, before the next key is handled. */
static void paste(OxCanvas *self, const OxCommand *command)
{
    GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(self));
    GdkContentProvider *content = gdk_clipboard_get_content(clipboard);
    GBytes *native = content ? g_object_get_data(G_OBJECT(content), NATIVE_TYPE) : NULL;

    if (native) {
        ox_canvas_paste_native(self, native);
        return;
    }
    Fetch *fetch = g_new0(Fetch, 1);
    g_weak_ref_init(&fetch->canvas, self);
    gdk_clipboard_read_async(clipboard,
                             (const char *[]){NATIVE_TYPE, TEXT_TYPE, "text/plain", NULL},
                             G_PRIORITY_DEFAULT, NULL, on_offered, fetch);
}

const OxCommand ox_clipboard_commands[] = {
    {"cut", "<Control>x", OX_REACH_CANVAS, cut, .applies = ox_command_has_selection},
    {"copy", "<Control>c", OX_REACH_CANVAS, copy, .applies = ox_command_has_selection},
    {"paste", "<Control>v", OX_REACH_CANVAS, paste},
    {"duplicate", "<Control>d", OX_REACH_CANVAS, duplicate, .applies = ox_command_has_selection},
    {NULL},
};
