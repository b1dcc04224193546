/* Merging another file into the window's document. */
#include "app/panels/parts.h"
#include "app/panels/sidebar.h"
#include "app/panels/union-page.h"
#include "app/window-private.h"
#include "draw/layout/place.h"
#include "formats/formats.h"
#include "run/signs.h"

#include <glib/gi18n.h>

typedef struct {
    char *path;
    OxModel *ours; /* a copy, for the reading thread */
    OxModel *theirs;
    GPtrArray *problems;
    GArray *near;      /* OxNamePair */
    GPtrArray *checks; /* a check button for each pair, while the question is open */
} Merging;

static void merging_free(gpointer data)
{
    Merging *merging = data;
    g_free(merging->path);
    ox_model_free(merging->ours);
    ox_model_free(merging->theirs);
    g_ptr_array_unref(merging->problems);
    g_clear_pointer(&merging->near, g_array_unref);
    g_ptr_array_unref(merging->checks);
    g_free(merging);
}

static void read_other(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Merging *merging = data;
    merging->theirs = ox_format_open(merging->path, merging->problems);
    if (merging->theirs && !ox_models_can_unite(merging->ours, merging->theirs, merging->problems))
        g_clear_pointer(&merging->theirs, ox_model_free);
    if (merging->theirs) {
        ox_opening_finish(merging->theirs, ox_format_for_path(merging->path)->has_equations);
        merging->near = ox_near_names(merging->ours, merging->theirs);
    }
    g_task_return_boolean(task, TRUE);
}

/* Groups that start from one template share a title, so a file goes by its name. */
static char *dup_voice(const char *path)
{
    char *name = g_filename_display_basename(path);
    char *dot = strrchr(name, '.');
    if (dot && dot != name)
        *dot = '\0';
    return name;
}

static char *dup_own_voice(OxWindow *self, const char *theirs)
{
    GFile *file = ox_document_get_file(self->document);
    const char *title = ox_model_settings(ox_document_get_model(self->document))->title;
    g_autofree char *name = file ? dup_voice(g_file_peek_path(file)) : g_strdup(title);
    return g_strdup(name && !g_str_equal(name, theirs) ? name : _("this map"));
}

static void unite(OxWindow *self, const Merging *merging, const GArray *same)
{
    OxModel *model = ox_document_get_model(self->document);
    g_autofree char *theirs = dup_voice(merging->path);
    g_autofree char *ours = dup_own_voice(self, theirs);
    guint64 before = ox_model_revision(model);
    ox_model_begin(model, _("Merge File"));
    OxUnion *result = ox_model_unite(
        model, merging->theirs, (OxUnionOptions){{ours, theirs}, same, ox_layout_place_missing});
    ox_model_commit(model);
    OX_FOR_EACH(OxProblem, problem, merging->problems)
        ox_problems_share(result->conflicts, problem);
    ox_sidebar_set_page(self->sidebar, "merge", _("Merge"),
                        ox_union_page_new(self->document, result, theirs, before));
    ox_window_show_sidebar_page(self, "merge");
    gtk_widget_activate_action(GTK_WIDGET(self), "canvas.zoom-fit", NULL);
}

static void on_answered(AdwMessageDialog *dialog, const char *response, OxWindow *self)
{
    const Merging *merging = g_task_get_task_data(g_object_get_data(G_OBJECT(dialog), "task"));
    g_autoptr(GArray) same = g_array_new(FALSE, FALSE, sizeof(OxNamePair));
    for (guint i = 0; i < merging->checks->len; i++) {
        if (gtk_check_button_get_active(merging->checks->pdata[i]))
            g_array_append_val(same, g_array_index(merging->near, OxNamePair, i));
    }
    if (g_str_equal(response, "merge"))
        unite(self, merging, same);
}

static GtkWidget *new_pair_list(const Merging *merging)
{
    GtkWidget *list = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    for (guint i = 0; i < merging->near->len; i++) {
        OxNamePair pair = g_array_index(merging->near, OxNamePair, i);
        g_autofree char *text =
            g_strdup_printf(_("“%s” is “%s”"), ox_model_element(merging->theirs, pair.theirs)->name,
                            ox_model_element(merging->ours, pair.ours)->name);
        GtkWidget *check =
            g_object_new(GTK_TYPE_CHECK_BUTTON, "child", ox_words_new(text, NULL), NULL);
        ox_widget_set_label(check, text);
        g_ptr_array_add(merging->checks, g_object_ref(ox_box_add(list, check)));
    }
    GtkWidget *port = g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", list, NULL);
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                        "propagate-natural-height", TRUE, "max-content-height", 300, "child", port,
                        NULL);
}

static void ask_about_names(OxWindow *self, GTask *task)
{
    const Merging *merging = g_task_get_task_data(task);
    AdwMessageDialog *dialog = ox_window_ask(
        self, _("Do These Mean the Same?"),
        _("Tick the names that stand for one thing. The others stay apart."), on_answered);
    g_object_set_data_full(G_OBJECT(dialog), "task", g_object_ref(task), g_object_unref);
    adw_message_dialog_set_extra_child(dialog, new_pair_list(merging));
    adw_message_dialog_add_response(dialog, "merge", _("_Merge"));
    adw_message_dialog_set_response_appearance(dialog, "merge", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "merge");
    gtk_window_present(GTK_WINDOW(dialog));
}

static void on_other_read(GObject *source, GAsyncResult *result, gpointer data)
{
    OxWindow *self = OX_WINDOW(source);
    const Merging *merging = g_task_get_task_data(G_TASK(result));
    if (!gtk_window_get_application(GTK_WINDOW(self)))
        return; /* Closed meanwhile. */
    gtk_widget_set_cursor(GTK_WIDGET(self), NULL);
    if (!merging->theirs)
        ox_window_show_unreadable(self, merging->path, merging->problems);
    else if (merging->near->len > 0)
        ask_about_names(self, G_TASK(result));
    else
        unite(self, merging, NULL);
}

static void merge_file(OxWindow *self, GFile *file)
{
    if (!file)
        return;
    Merging *merging = g_new(Merging, 1);
    *merging = (Merging){
        g_file_get_path(file), ox_model_copy(ox_document_get_model(self->document)),
        .problems = ox_problems_new(), .checks = g_ptr_array_new_with_free_func(g_object_unref)};
    g_autoptr(GTask) task = g_task_new(self, NULL, on_other_read, NULL);
    g_task_set_task_data(task, merging, merging_free);
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), "progress");
    g_task_run_in_thread(task, read_other);
}

void ox_window_choose_merge(OxWindow *self)
{
    ox_window_finish_typing(self);
    GtkFileChooserNative *chooser = gtk_file_chooser_native_new(
        _("Merge a File In"), GTK_WINDOW(self), GTK_FILE_CHOOSER_ACTION_OPEN, _("_Merge"), NULL);
    ox_chooser_add_readable_filters(GTK_FILE_CHOOSER(chooser));
    ox_window_run_chooser(self, chooser, merge_file);
}
