#include "app/export/destination.h"

#include "app/report.h"
#include "draw/picture.h"
#include "formats/rows.h"

#include <adwaita.h>
#include <glib/gi18n.h>

/* Owned by the dialog while it waits for the user, and by the writing after that. */
typedef struct {
    GtkWindow *dialog;
    OxDocument *document;
    OxExportJob *job;
    GtkFileChooserNative *chooser;
    char *extension, *path;
} Destination;

#define DESTINATION_KEY "destination"
#define FOLDER_KEY "ox-export-folder"

static void destination_free(Destination *self)
{
    g_clear_pointer(&self->job, ox_export_job_free);
    g_object_unref(self->chooser);
    g_object_unref(self->document);
    g_free(self->extension);
    g_free(self->path);
    g_free(self);
}

static AdwMessageDialog *show_message(GtkWindow *parent, const char *heading, const char *body,
                                      const char *dismissal)
{
    GtkWidget *message = adw_message_dialog_new(parent, heading, body);
    adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(message), "close", dismissal);
    adw_message_dialog_set_default_response(ADW_MESSAGE_DIALOG(message), "close");
    gtk_window_present(GTK_WINDOW(message));
    return ADW_MESSAGE_DIALOG(message);
}

static void report_failure(const Destination *self, const char *name, const GError *error)
{
    g_autofree char *heading = g_strdup_printf(_("Could Not Export “%s”"), name);
    g_autofree char *body =
        g_strdup_printf(_("%s\n\nNothing on disk was changed."), error->message);
    gboolean open = gtk_widget_get_visible(GTK_WIDGET(self->dialog));
    show_message(open ? self->dialog : NULL, heading, body, _("_Close"));
}

static void report_differences(GtkWindow *window, const char *name, const GPtrArray *warnings)
{
    g_autofree char *title = g_strdup_printf(_("Exported “%s”"), name);
    ox_report_present(
        window, title,
        g_str_has_suffix(name, ".mo")
            ? _("This is what differs in Modelica.")
            : _("Other programs will read these parts differently. Oxbow itself gets the "
                "whole model back from the file."),
        warnings);
}

static void set_busy(const Destination *self, gboolean busy)
{
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self->dialog), busy ? "progress" : NULL);
    gtk_widget_action_set_enabled(GTK_WIDGET(self->dialog), "export.save", !busy);
    (busy ? g_application_hold : g_application_release)(g_application_get_default());
}

static void on_written(GObject *source, GAsyncResult *result, gpointer data)
{
    Destination *self = data;
    g_autoptr(GError) error = NULL;
    g_autofree char *name = g_filename_display_basename(self->path);
    set_busy(self, FALSE);
    g_autoptr(GPtrArray) warnings = g_task_propagate_pointer(G_TASK(result), &error);
    if (warnings) {
        g_autofree char *text = g_strdup_printf(_("Exported “%s”."), name);
        ox_document_message(self->document, text);
        g_object_set_data_full(G_OBJECT(self->document), FOLDER_KEY, g_path_get_dirname(self->path),
                               g_free);
        GtkWindow *window = gtk_window_get_transient_for(self->dialog);
        gtk_window_close(self->dialog);
        if (window && warnings->len > 0)
            report_differences(window, name, warnings);
    } else {
        report_failure(self, name, error);
    }
    g_object_unref(self->dialog);
    destination_free(self);
}

static void start_writing(GtkWindow *dialog)
{
    Destination *self = g_object_steal_data(G_OBJECT(dialog), DESTINATION_KEY);
    g_object_ref(dialog);
    set_busy(self, TRUE);
    ox_export_job_write(g_steal_pointer(&self->job), self->path, on_written, self);
}

static void ask_to_replace(const Destination *self)
{
    g_autofree char *name = g_filename_display_basename(self->path);
    g_autofree char *body = g_strdup_printf(_("A file named “%s” already exists."), name);
    AdwMessageDialog *question = show_message(self->dialog, _("Replace File?"), body, _("_Cancel"));
    adw_message_dialog_add_response(question, "replace", _("_Replace"));
    adw_message_dialog_set_response_appearance(question, "replace", ADW_RESPONSE_DESTRUCTIVE);
    g_signal_connect_object(question, "response::replace", G_CALLBACK(start_writing), self->dialog,
                            G_CONNECT_SWAPPED);
}

static gboolean names_a_format(const char *path)
{
    return ox_picture_knows(path) || ox_rows_separator_for(path) || ox_export_names_model(path);
}

/* Typing "map.png" over a suggested name leaves its extension behind, as in "map.png.pdf". */
static char *path_meant(const char *typed, const char *extension)
{
    if (!names_a_format(typed))
        return g_strconcat(typed, extension, NULL);
    g_autofree char *stem = g_strndup(typed, strrchr(typed, '.') - typed);
    return g_strdup(g_str_has_suffix(typed, extension) && names_a_format(stem) ? stem : typed);
}

/* An export holds less than the file of another program did, such as its interface pages. */
static gboolean is_source(const Destination *self)
{
    g_autoptr(GFile) file = g_file_new_for_path(self->path);
    return ox_document_was_opened_from(self->document, file);
}

static void on_response(GtkFileChooser *chooser, int response, Destination *self)
{
    g_autoptr(GFile) file =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(chooser) : NULL;
    const char *typed = file ? g_file_peek_path(file) : NULL;
    if (file && !typed)
        show_message(self->dialog, _("Could Not Export"), _("Choose a folder on this computer."),
                     _("_Close"));
    if (!typed)
        return;
    self->path = path_meant(typed, self->extension);

    if (is_source(self)) {
        show_message(self->dialog, _("Could Not Export"),
                     _("This is the file that the model was opened from, and Oxbow never writes "
                       "over it. Choose another name."),
                     _("_Close"));
        return;
    }
    /* The chooser asked about replacing the name as typed, which may not be the one written. */
    if (!g_str_equal(typed, self->path) && g_file_test(self->path, G_FILE_TEST_EXISTS))
        ask_to_replace(self);
    else
        start_writing(self->dialog);
}

/* Where the last export went, or else beside the document. */
static GFile *suggest_folder(OxDocument *document)
{
    const char *last = g_object_get_data(G_OBJECT(document), FOLDER_KEY);
    GFile *file = ox_document_get_file(document);
    return last ? g_file_new_for_path(last) : file ? g_file_get_parent(file) : NULL;
}

void ox_export_choose_destination(GtkWindow *dialog, OxDocument *document, OxExportJob *job,
                                  const char *name)
{
    Destination *self = g_new(Destination, 1);
    *self = (Destination){
        .dialog = dialog,
        .document = g_object_ref(document),
        .job = job,
        .chooser = gtk_file_chooser_native_new(_("Export"), dialog, GTK_FILE_CHOOSER_ACTION_SAVE,
                                               _("_Export"), NULL),
        .extension = g_strdup(strrchr(name, '.')),
    };
    g_object_set_data_full(G_OBJECT(dialog), DESTINATION_KEY, self,
                           (GDestroyNotify)destination_free);
    g_autoptr(GFile) folder = suggest_folder(document);
    if (folder)
        gtk_file_chooser_set_current_folder(GTK_FILE_CHOOSER(self->chooser), folder, NULL);
    gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(self->chooser), name);
    g_signal_connect(self->chooser, "response", G_CALLBACK(on_response), self);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(self->chooser), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(self->chooser));
}
