/* Choosing and opening files. */
#include "app/examples.h"
#include "app/panels/sidebar.h"
#include "app/recent.h"
#include "app/window-private.h"
#include "draw/layout/place.h"
#include "formats/formats.h"
#include "model/edit.h"
#include "model/readiness.h"
#include "run/signs.h"

#include <glib/gi18n.h>

typedef struct {
    GFile *file;
    OxModel *model;
    GPtrArray *problems;
    GPtrArray *report; /* those, and what keeps another program's model from running */
    char *stamp;       /* from before the reading, so that no change slips in unnoticed */
} Opening;

static void opening_free(gpointer data)
{
    Opening *opening = data;
    g_object_unref(opening->file);
    ox_model_free(opening->model);
    g_ptr_array_unref(opening->problems);
    g_ptr_array_unref(opening->report);
    g_free(opening->stamp);
    g_free(opening);
}

static const OxProblem *why_unfinished(const Opening *opening, OxId id)
{
    OX_FOR_EACH(OxProblem, remark, opening->problems)
        if (remark->element == id && remark->is_reason)
            return remark;
    return NULL;
}

/* What keeps the model from running. The reader's reason is worth more than the bare fact. */
static void add_obstacles(const Opening *opening, OxLines *lines)
{
    g_autoptr(GPtrArray) problems = ox_model_check(opening->model);
    OX_FOR_EACH(OxProblem, problem, problems) {
        if (problem->severity != OX_SEVERITY_ERROR)
            continue;
        const OxProblem *reason = why_unfinished(opening, problem->element);
        gboolean explained = reason && g_ptr_array_remove(opening->report, (gpointer)reason);
        ox_problems_add_at(opening->report, OX_SEVERITY_ERROR,
                           explained ? reason->line : ox_lines_locate(lines, problem), "%s",
                           explained ? reason->message : problem->message);
    }
}

static void read_file(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Opening *opening = data;
    opening->stamp = ox_file_dup_stamp(opening->file);
    const char *path = g_file_peek_path(opening->file);
    g_autoptr(OxLines) lines = ox_lines_new();
    opening->model = ox_format_open_located(path, lines, opening->problems);
    if (opening->model) {
        gboolean translated = ox_format_for_path(path)->has_equations;
        ox_opening_finish(opening->model, translated);
        ox_layout_place_missing(opening->model);
        OX_FOR_EACH(OxProblem, problem, opening->problems)
            ox_problems_share(opening->report, problem);
        if (translated && ox_model_wants_to_run(opening->model))
            add_obstacles(opening, lines);
        ox_problems_sort(opening->report);
    }
    g_task_return_boolean(task, TRUE);
}

void ox_window_show_unreadable(OxWindow *self, const char *path, const GPtrArray *problems)
{
    const OxProblem *error = ox_problems_first_error(problems);
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *heading = g_strdup_printf(_("Could Not Open “%s”"), name);
    g_autofree char *body = error->line
                                ? g_strdup_printf(_("Line %u: %s"), error->line, error->message)
                                : g_strdup(error->message);
    ox_window_show_error(self, heading, body);
}

static void report_failure(OxWindow *self, const Opening *opening)
{
    if (!g_file_query_exists(opening->file, NULL))
        ox_recent_remove(opening->file);
    ox_window_show_unreadable(self, g_file_peek_path(opening->file), opening->problems);
}

static void show_opened(OxWindow *self, Opening *opening)
{
    g_autoptr(OxDocument) document =
        ox_document_new(g_steal_pointer(&opening->model), opening->file, opening->problems);
    ox_document_set_stamp(document, opening->stamp);
    OxWindow *window = ox_window_show_document(self, document);
    ox_recent_add(opening->file);
    ox_window_keep_report(window, opening->file, opening->report);
    if (ox_problems_first_error(opening->report))
        ox_window_show_sidebar_page(window, "problems");
    else
        ox_sidebar_open_lesson(window->sidebar, window->document);
}

static void on_read(GObject *source, GAsyncResult *result, gpointer data)
{
    OxWindow *self = OX_WINDOW(source);
    Opening *opening = g_task_get_task_data(G_TASK(result));
    if (!gtk_window_get_application(GTK_WINDOW(self)))
        return; /* Closed meanwhile. */
    gtk_widget_set_cursor(GTK_WIDGET(self), NULL);
    if (opening->model)
        show_opened(self, opening);
    else
        report_failure(self, opening);
}

static GtkWindow *window_showing(OxWindow *self, GFile *file)
{
    GtkApplication *application = gtk_window_get_application(GTK_WINDOW(self));
    for (const GList *node = gtk_application_get_windows(application); node; node = node->next) {
        OxDocument *document = OX_IS_WINDOW(node->data) ? ox_window_get_document(node->data) : NULL;
        GFile *shown = document ? ox_document_get_file(document) : NULL;
        if (shown && g_file_equal(shown, file))
            return node->data;
    }
    return NULL;
}

static gboolean check_local(OxWindow *self, GFile *file)
{
    if (!g_file_peek_path(file))
        ox_window_show_error(self, _("Not a Local File"),
                             _("Oxbow reads and writes only files on this computer."));
    return g_file_peek_path(file) != NULL;
}

void ox_window_open(OxWindow *self, GFile *file)
{
    if (!file || !check_local(self, file))
        return;
    GtkWindow *holder = window_showing(self, file);
    if (holder) {
        gtk_window_present(holder);
        return;
    }
    Opening *opening = g_new(Opening, 1);
    *opening = (Opening){g_object_ref(file), NULL, ox_problems_new(), ox_problems_new()};
    g_autoptr(GTask) task = g_task_new(self, NULL, on_read, NULL);
    g_task_set_task_data(task, opening, opening_free);
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), "progress");
    g_task_run_in_thread(task, read_file);
}

static void on_chooser_response(GtkFileChooser *chooser, int response, OxWindow *self)
{
    OxChosenFunc chosen = g_object_get_data(G_OBJECT(chooser), "chosen");
    g_autoptr(GFile) file =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(chooser) : NULL;
    g_clear_object(&self->chooser);
    chosen(self, file && check_local(self, file) ? file : NULL);
}

void ox_window_run_chooser(OxWindow *self, GtkFileChooserNative *chooser, OxChosenFunc chosen)
{
    g_clear_object(&self->chooser);
    self->chooser = chooser;
    GFile *file = self->document ? ox_document_get_file(self->document) : NULL;
    g_autoptr(GFile) folder = file ? g_file_get_parent(file) : NULL;
    if (folder)
        gtk_file_chooser_set_current_folder(GTK_FILE_CHOOSER(chooser), folder, NULL);
    g_object_set_data(G_OBJECT(chooser), "chosen", chosen);
    g_signal_connect(chooser, "response", G_CALLBACK(on_chooser_response), self);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

void ox_chooser_add_readable_filters(GtkFileChooser *chooser)
{
    g_autoptr(GtkFileFilter) models = gtk_file_filter_new();
    gtk_file_filter_set_name(models, _("Models and diagrams"));
    for (guint i = 0; i < ox_format_count(); i++) {
        const OxFormat *format = ox_format_at(i);
        for (const char *const *suffix = format->extensions; format->read && *suffix; suffix++)
            gtk_file_filter_add_suffix(models, *suffix);
    }
    g_autoptr(GtkFileFilter) all = gtk_file_filter_new();
    gtk_file_filter_set_name(all, _("All files"));
    gtk_file_filter_add_pattern(all, "*");
    gtk_file_chooser_add_filter(chooser, models);
    gtk_file_chooser_add_filter(chooser, all);
}

void ox_window_choose_file(OxWindow *self)
{
    GtkFileChooserNative *chooser = gtk_file_chooser_native_new(
        _("Open"), GTK_WINDOW(self), GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
    ox_chooser_add_readable_filters(GTK_FILE_CHOOSER(chooser));
    ox_window_run_chooser(self, chooser, ox_window_open);
}

static void add_item(GMenu *menu, const char *text, const char *action, const char *target)
{
    g_autoptr(GString) label = g_string_new(text);
    g_string_replace(label, "_", "__", 0); /* One would be taken for a mnemonic. */
    g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
    g_menu_item_set_action_and_target(item, action, "s", target);
    g_menu_append_item(menu, item);
}

static GMenu *examples_menu_new(void)
{
    GMenu *menu = g_menu_new();
    g_menu_append(menu, _("Browse the _Gallery…"), "win.gallery");
    for (OxExampleSection section = 0; section < OX_N_EXAMPLE_SECTIONS; section++) {
        g_autoptr(GMenu) submenu = g_menu_new();
        for (const OxExample *example = ox_examples(); example->name; example++) {
            if (example->section == section)
                add_item(submenu, _(example->title), "win.open-example", example->name);
        }
        g_menu_append_submenu(menu, _(ox_example_section_title(section)), G_MENU_MODEL(submenu));
    }
    return menu;
}

void ox_window_update_open_menu(OxWindow *self)
{
    g_autoptr(GMenu) recent = g_menu_new();
    g_autoptr(GPtrArray) files = ox_recent_list();
    for (guint i = 0; i < files->len; i++) {
        g_autofree char *name = g_filename_display_basename(g_file_peek_path(files->pdata[i]));
        g_autofree char *uri = g_file_get_uri(files->pdata[i]);
        add_item(recent, name, "win.open-recent", uri);
    }
    g_autoptr(GMenu) examples = examples_menu_new();

    g_autoptr(GMenu) menu = g_menu_new();
    g_menu_append(menu, _("Open a LOOPY _Link…"), "win.open-link");
    if (files->len > 0)
        g_menu_append_section(menu, _("Recent Files"), G_MENU_MODEL(recent));
    g_menu_append_section(menu, _("Examples"), G_MENU_MODEL(examples));
    adw_split_button_set_menu_model(self->open_button, G_MENU_MODEL(menu));
}
