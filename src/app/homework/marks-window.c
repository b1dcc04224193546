#include "app/homework/marks-window.h"

#include "app/homework/check-desk.h"
#include "app/homework/marking-job.h"
#include "app/homework/marks-details.h"
#include "app/homework/marks-table.h"
#include "app/naming.h"
#include "app/panels/parts.h"
#include "expr/language.h"
#include "formats/replacement.h"
#include "formats/rows.h"
#include "run/errand.h"

#include <glib/gi18n.h>

#define OX_TYPE_MARKS_WINDOW (ox_marks_window_get_type())
G_DECLARE_FINAL_TYPE(OxMarksWindow, ox_marks_window, OX, MARKS_WINDOW, AdwWindow)

struct _OxMarksWindow {
    AdwWindow parent;
    OxDocument *document;
    GFile *folder;
    OxErrand *errand;
    GPtrArray *checks;
    GPtrArray *for_file; /* OxFileMark in no language: the table's own, or of `plain` */
    GPtrArray *plain;
    guint n_files, n_passed, n_unreadable;
    GtkWidget *holder, *details, *open, *export, *again, *stop, *progress, *status, *others;
    OxMarksTable *table;
    GtkFileChooserNative *chooser;
};

G_DEFINE_FINAL_TYPE(OxMarksWindow, ox_marks_window, ADW_TYPE_WINDOW)

static void show_busy(OxMarksWindow *self, gboolean busy)
{
    gtk_widget_set_visible(self->progress, busy);
    gtk_widget_set_visible(self->stop, busy);
    gtk_widget_set_sensitive(self->again, !busy);
    gtk_widget_set_sensitive(self->export,
                             !busy && self->n_files > 0 && self->for_file->len == self->n_files);
}

static void show_count(OxMarksWindow *self)
{
    g_autofree char *text =
        g_strdup_printf(ngettext("%u of %u file marked", "%u of %u files marked", self->n_files),
                        self->for_file->len, self->n_files);
    ox_words_set(self->status, text);
}

static gpointer begin(gpointer owner)
{
    OxMarksWindow *self = owner;
    GFile *own = ox_document_get_file(self->document);
    return ox_marking_job_new(g_file_peek_path(self->folder), own ? g_file_peek_path(own) : NULL,
                              self->checks);
}

static void take_marks(gpointer owner, gpointer work)
{
    OxMarksWindow *self = owner;
    OxMarkingJob *job = work;
    if (!job->listed)
        return;
    self->n_files = job->marks->len;
    for (guint i = self->for_file->len, end = job->n_done; i < end; i++) {
        OxFileMark *mark = g_steal_pointer(&job->marks->pdata[i]);
        OxFileMark *plain = g_steal_pointer(&job->plain->pdata[i]);
        g_ptr_array_add(self->plain, plain);
        g_ptr_array_add(self->for_file, plain ? plain : mark);
        self->n_passed += mark->status == OX_MARK_PASSED;
        self->n_unreadable += mark->status == OX_MARK_UNREADABLE;
        ox_marks_table_add(self->table, mark);
    }
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->progress),
                                  (double)self->for_file->len / MAX(self->n_files, 1));
    show_count(self);
}

static void show_others(OxMarksWindow *self, const GPtrArray *names)
{
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 0; i < MIN(names->len, OX_MOST_LISTED); i++)
        g_string_append_printf(list, "%s%s", i ? ", " : "", (const char *)names->pdata[i]);
    g_autofree char *text =
        g_strdup_printf(ngettext("%u other file is not a model: %s",
                                 "%u other files are not models: %s", names->len),
                        names->len, list->str);
    ox_words_set(self->others, names->len ? text : NULL);
    gtk_widget_set_tooltip_text(self->others, list->str);
}

static void finish(gpointer owner, gpointer work)
{
    OxMarksWindow *self = owner;
    const OxMarkingJob *job = work;
    take_marks(owner, work);
    g_autofree char *summary =
        g_strdup_printf(_("Files: %u · All checks passed: %u · Unreadable: %u"), self->n_files,
                        self->n_passed, self->n_unreadable);
    ox_words_set(self->status, job->error           ? job->error->message
                               : self->n_files == 0 ? _("There are no models in this folder.")
                                                    : summary);
    show_others(self, job->others);
    show_busy(self, FALSE);
}

static void on_stop(OxMarksWindow *self)
{
    ox_errand_cancel(self->errand);
    show_count(self);
    show_busy(self, FALSE);
}

static void on_selected(OxMarksWindow *self)
{
    const OxFileMark *mark = ox_marks_table_get_selected(self->table);
    ox_box_show_mark(self->details, self->checks, mark);
    gtk_widget_set_sensitive(self->open, mark && !mark->fault);
}

static void on_open(OxMarksWindow *self)
{
    const OxFileMark *mark = ox_marks_table_get_selected(self->table);
    g_autoptr(GFile) file = mark && !mark->fault ? g_file_new_for_path(mark->path) : NULL;
    ox_window_open(OX_WINDOW(gtk_window_get_transient_for(GTK_WINDOW(self))), file);
}

static void start(OxMarksWindow *self)
{
    g_autoptr(GPtrArray) checks = ox_model_dup_checks(ox_document_get_model(self->document));
    if (checks->len == 0) {
        ox_words_set(self->status, _("This model has no checks to mark with."));
        return;
    }
    g_clear_pointer(&self->checks, g_ptr_array_unref);
    self->checks = g_steal_pointer(&checks);
    g_ptr_array_set_size(self->for_file, 0);
    g_ptr_array_set_size(self->plain, 0);
    self->n_files = self->n_passed = self->n_unreadable = 0;
    self->table = OX_MARKS_TABLE(ox_marks_table_new(self->checks));
    adw_bin_set_child(ADW_BIN(self->holder), GTK_WIDGET(self->table));
    g_signal_connect_swapped(self->table, "selected", G_CALLBACK(on_selected), self);
    g_signal_connect_swapped(self->table, "chosen", G_CALLBACK(on_open), self);
    on_selected(self);
    ox_words_set(self->status, _("Looking through the folder…"));
    gtk_widget_hide(self->others);
    show_busy(self, TRUE);
    ox_errand_request(self->errand, 0);
}

static GBytes *print_marks(const OxMarksWindow *self, char separator)
{
    G_GNUC_UNUSED g_auto(OxNoLanguage) neutral = ox_language_suspend();
    g_autoptr(GPtrArray) rows = ox_marks_rows_new(self->checks, self->for_file);
    return ox_rows_to_file(ox_rows_print(rows, separator));
}

static const char *write_to(const OxMarksWindow *self, GFile *file, GError **error)
{
    const char *path = g_file_peek_path(file);
    char separator = path ? ox_rows_separator_for(path) : '\0';
    if (!separator)
        return _("Choose a local file whose name ends in .csv or .tsv.");
    if (ox_document_was_opened_from(self->document, file))
        return _("The model was opened from that file. Choose another name.");
    g_autoptr(GBytes) bytes = print_marks(self, separator);
    return ox_replace_contents(path, bytes, error) ? _("The table was exported.")
                                                   : (*error)->message;
}

static void on_file_chosen(OxMarksWindow *self, int response, GtkFileChooser *chooser)
{
    g_autoptr(GFile) file =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(chooser) : NULL;
    g_autoptr(GError) error = NULL;
    g_autofree char *news = file ? g_markup_escape_text(write_to(self, file, &error), -1) : NULL;
    if (news)
        adw_toast_overlay_add_toast(ADW_TOAST_OVERLAY(adw_window_get_content(ADW_WINDOW(self))),
                                    adw_toast_new(news));
    g_clear_object(&self->chooser);
}

static void on_export(OxMarksWindow *self)
{
    g_clear_object(&self->chooser);
    self->chooser = gtk_file_chooser_native_new(_("Export CSV"), GTK_WINDOW(self),
                                                GTK_FILE_CHOOSER_ACTION_SAVE, _("_Export"), NULL);
    gtk_file_chooser_set_current_folder(GTK_FILE_CHOOSER(self->chooser), self->folder, NULL);
    /* Translators: the name of a file. */
    gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(self->chooser), _("marks.csv"));
    g_signal_connect_object(self->chooser, "response", G_CALLBACK(on_file_chosen), self,
                            G_CONNECT_SWAPPED);
    g_object_set(self->chooser, "modal", TRUE, "visible", TRUE, NULL);
}

static GtkWidget *button_new(OxMarksWindow *self, const char *label, GCallback command)
{
    GtkWidget *button = gtk_button_new_with_label(label);
    g_signal_connect_swapped(button, "clicked", command, self);
    return button;
}

static GtkWidget *header_new(OxMarksWindow *self)
{
    g_autofree char *name = g_filename_display_basename(g_file_peek_path(self->folder));
    AdwHeaderBar *header = g_object_new(ADW_TYPE_HEADER_BAR, "title-widget",
                                        adw_window_title_new(_("Marks"), name), NULL);
    self->export = button_new(self, _("Export CSV…"), G_CALLBACK(on_export));
    self->again = button_new(self, _("Mark Again"), G_CALLBACK(start));
    adw_header_bar_pack_start(header, self->export);
    adw_header_bar_pack_start(header, self->again);
    return GTK_WIDGET(header);
}

static GtkWidget *side_new(OxMarksWindow *self)
{
    GtkWidget *side =
        g_object_new(GTK_TYPE_BOX, "name", "mark-details", "orientation", GTK_ORIENTATION_VERTICAL,
                     "width-request", 300, "hexpand", FALSE, NULL);
    gtk_widget_add_css_class(side, "side-panel");
    self->details = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    gtk_widget_add_css_class(self->details, "inspector");
    ox_box_add(side, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                  "vexpand", TRUE, "child", self->details, NULL));
    self->open = ox_box_add(side, button_new(self, _("Open This File"), G_CALLBACK(on_open)));
    return side;
}

static void build(OxMarksWindow *self)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    ox_box_add(box, header_new(self));
    GtkWidget *middle = ox_box_add(box, g_object_new(GTK_TYPE_BOX, "vexpand", TRUE, NULL));
    self->holder = ox_box_add(middle, adw_bin_new());
    ox_box_add(middle, gtk_separator_new(GTK_ORIENTATION_VERTICAL));
    ox_box_add(middle, side_new(self));
    GtkWidget *bar =
        ox_box_add(box, g_object_new(GTK_TYPE_BOX, "name", "marking-bar", "spacing", 18, NULL));
    self->status =
        ox_box_add(bar, g_object_new(GTK_TYPE_LABEL, "name", "marking status", "ellipsize",
                                     PANGO_ELLIPSIZE_END, "xalign", 0.0, "accessible-role",
                                     GTK_ACCESSIBLE_ROLE_STATUS, NULL));
    self->others =
        ox_box_add(bar, g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END,
                                     "max-width-chars", 1, "hexpand", TRUE, "xalign", 1.0, NULL));
    self->progress = ox_box_add(bar, g_object_new(GTK_TYPE_PROGRESS_BAR, "hexpand", TRUE, "valign",
                                                  GTK_ALIGN_CENTER, NULL));
    ox_widget_set_label(self->progress, _("Files marked"));
    self->stop = ox_box_add(bar, button_new(self, _("Stop"), G_CALLBACK(on_stop)));
    adw_window_set_content(ADW_WINDOW(self),
                           g_object_new(ADW_TYPE_TOAST_OVERLAY, "child", box, NULL));
}

/* A window that was closed may linger while something still refers to it. */
static void on_closed(OxMarksWindow *self)
{
    ox_errand_cancel(self->errand);
    g_clear_object(&self->chooser);
}

static void ox_marks_window_finalize(GObject *object)
{
    OxMarksWindow *self = OX_MARKS_WINDOW(object);
    ox_errand_free(self->errand);
    g_clear_pointer(&self->checks, g_ptr_array_unref);
    g_ptr_array_unref(self->for_file);
    g_ptr_array_unref(self->plain);
    g_object_unref(self->folder);
    g_object_unref(self->document);
    G_OBJECT_CLASS(ox_marks_window_parent_class)->finalize(object);
}

static void ox_marks_window_class_init(OxMarksWindowClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ox_marks_window_finalize;
    gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(class), GDK_KEY_Escape, 0, "window.close",
                                        NULL);
}

static void ox_marks_window_init(OxMarksWindow *self)
{
    self->for_file = g_ptr_array_new();
    self->plain = g_ptr_array_new_with_free_func((GDestroyNotify)ox_file_mark_free);
    g_object_set(self, "name", "marks-window", "title", _("Marks"), "destroy-with-parent", TRUE,
                 "default-width", 980, "default-height", 600, NULL);
    g_signal_connect(self, "unrealize", G_CALLBACK(on_closed), NULL);
}

void ox_marks_window_open(OxWindow *parent, GFile *folder)
{
    static const OxErrandKind marking = {begin, ox_marking_job_compute, take_marks, finish,
                                         ox_marking_job_free};
    OxMarksWindow *self = g_object_new(OX_TYPE_MARKS_WINDOW, "transient-for", parent, NULL);
    self->document = g_object_ref(ox_window_get_document(parent));
    self->folder = g_object_ref(folder);
    self->errand = ox_errand_new(&marking, ox_document_get_model(self->document), self);
    build(self);
    ox_naming_watch(GTK_WINDOW(self));
    start(self);
    gtk_window_present(GTK_WINDOW(self));
}
