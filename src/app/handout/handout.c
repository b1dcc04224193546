#include "app/handout/handout.h"

#include "app/export/output.h"
#include "app/handout/printing.h"
#include "app/panels/typing.h"
#include "draw/picture.h"

#include <glib/gi18n.h>

#define CHOOSER_KEY "ox-handout-chooser"

static void start(OxWindow *window, GFile *file)
{
    OxDocument *document = ox_window_get_document(window);
    const char *typed = g_file_peek_path(file);
    if (!typed) {
        ox_document_message(document, _("Choose a folder on this computer."));
        return;
    }
    g_autofree char *path = g_strconcat(typed, ox_picture_is_pdf(typed) ? "" : ".pdf", NULL);
    /* The chooser asked about replacing the name as typed, which is not the one written. */
    if (!ox_picture_is_pdf(typed) && g_file_test(path, G_FILE_TEST_EXISTS)) {
        g_autofree char *name = g_filename_display_basename(path);
        g_autofree char *text = g_strdup_printf(
            _("“%s” exists already. To replace it, choose it by its full name."), name);
        ox_document_message(document, text);
        return;
    }
    ox_handout_write(document, path, ox_export_font_family(GTK_WIDGET(window)));
}

static void on_response(GtkFileChooser *chooser, int response, OxWindow *window)
{
    g_autoptr(GFile) file =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(chooser) : NULL;
    if (file && ox_window_get_document(window))
        start(window, file);
    g_object_set_data(G_OBJECT(window), CHOOSER_KEY, NULL);
}

void ox_window_make_handout(OxWindow *window)
{
    OxDocument *document = ox_window_get_document(window);
    if (!document)
        return;
    ox_typing_flush(GTK_WIDGET(window));
    GtkFileChooserNative *chooser = gtk_file_chooser_native_new(
        _("Save Handout"), GTK_WINDOW(window), GTK_FILE_CHOOSER_ACTION_SAVE, _("_Save"), NULL);
    GFile *file = ox_document_get_file(document);
    g_autoptr(GFile) folder = file ? g_file_get_parent(file) : NULL;
    if (folder)
        gtk_file_chooser_set_current_folder(GTK_FILE_CHOOSER(chooser), folder, NULL);
    g_autofree char *stem = g_strdelimit(ox_document_dup_name(document), "/\\", '-');
    /* Translators: the name of a file; %s is the model's. Keep the ending. */
    g_autofree char *name = g_strdup_printf(_("%s handout.pdf"), stem);
    gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(chooser), name);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    g_signal_connect_object(chooser, "response", G_CALLBACK(on_response), window, 0);
    g_object_set_data_full(G_OBJECT(window), CHOOSER_KEY, chooser, g_object_unref);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}
