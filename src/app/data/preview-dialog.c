#include "app/data/preview-dialog.h"

#include "app/data/preview-private.h"
#include "app/panels/typing.h"
#include "model/observations/observations.h"

#define SIDE_WIDTH 220

G_DEFINE_FINAL_TYPE(OxPreviewDialog, ox_preview_dialog, ADW_TYPE_WINDOW)

typedef struct {
    const char *path, *known_text; /* the dialog's, which outlives its errand */
    char *loaded_text, *origin;
    OxDataChoices choices;
    OxModel *model;
    GPtrArray *refusal;
    OxDataTable *table;
} Reading;

static gpointer begin_reading(gpointer owner)
{
    const OxPreviewDialog *self = owner;
    Reading *reading = g_new(Reading, 1);
    *reading = (Reading){self->path,
                         self->text,
                         NULL,
                         g_strdup(self->origin),
                         self->choices,
                         ox_model_copy(self->model),
                         ox_problems_new()};
    reading->choices.origin = reading->origin;
    return reading;
}

static void read_table(gpointer work, const atomic_bool *cancelled)
{
    Reading *reading = work;
    const char *text = reading->known_text;
    if (!text)
        text = reading->loaded_text = ox_data_load(reading->path, reading->refusal);
    if (text)
        reading->table = ox_data_read(text, &reading->choices, reading->model, cancelled);
}

static void reading_free(gpointer work)
{
    Reading *reading = work;
    g_free(reading->loaded_text);
    g_free(reading->origin);
    ox_model_free(reading->model);
    g_ptr_array_unref(reading->refusal);
    g_clear_pointer(&reading->table, ox_data_table_free);
    g_free(reading);
}

static void fill(AdwBin *bin, GtkWidget *child)
{
    adw_bin_set_child(bin, child);
    gtk_widget_set_visible(GTK_WIDGET(bin), child != NULL);
}

static void show_table(OxPreviewDialog *self)
{
    const OxDataTable *table = self->table;
    const OxProblem *error = ox_problems_first_error(table->problems);
    if (!error)
        ox_preview_match_columns(self);
    fill(self->alarm, ox_preview_alarm_new(table->problems, table->question));
    fill(self->sample, error ? ox_preview_lines_new(self->text, error->line)
                             : ox_preview_rows_new(table, self->model));
    fill(self->columns, error ? NULL : ox_preview_columns_new(self));
    fill(self->remarks, ox_preview_remarks_new(table->problems));
    gtk_widget_set_visible(self->side, TRUE);
    ox_preview_choices_refresh(self);
    ox_preview_count_taken(self);
}

static void finish_reading(gpointer owner, gpointer work)
{
    OxPreviewDialog *self = owner;
    Reading *reading = work;
    gboolean is_first = !self->table;
    gtk_spinner_stop(GTK_SPINNER(self->spinner));
    if (!reading->table) {
        fill(self->sample, NULL);
        fill(self->alarm, ox_preview_refusal_new(ox_problems_first_error(reading->refusal)));
        return;
    }
    if (!self->text)
        self->text = g_steal_pointer(&reading->loaded_text);
    g_clear_pointer(&self->table, ox_data_table_free);
    self->table = g_steal_pointer(&reading->table);
    show_table(self);
    if (is_first && self->table->series->len > 0)
        gtk_widget_grab_focus(self->add);
}

void ox_preview_count_taken(OxPreviewDialog *self)
{
    guint count = 0;
    for (guint i = 0; self->table && i < self->table->series->len; i++)
        count += g_array_index(self->fates, OxFate, i).taken;
    g_autofree char *label =
        g_strdup_printf(ngettext("_Add %u Series", "_Add %u Series", count), count);
    gtk_button_set_label(GTK_BUTTON(self->add), count ? label : _("_Add"));
    gtk_widget_set_sensitive(self->add, count > 0 && !ox_errand_is_busy(self->errand));
}

void ox_preview_read_again(OxPreviewDialog *self)
{
    if (!self->errand)
        return;
    ox_errand_request(self->errand, 0);
    gtk_spinner_start(GTK_SPINNER(self->spinner));
    ox_preview_count_taken(self);
}

static gboolean check_room(OxPreviewDialog *self)
{
    guint count = ox_model_count_observed_points(self->model);
    for (guint i = 0; i < self->table->series->len; i++)
        if (g_array_index(self->fates, OxFate, i).taken)
            count += ((const OxDataSeries *)self->table->series->pdata[i])->points->len;
    if (count <= OX_MOST_OBSERVED_POINTS)
        return TRUE;
    g_autoptr(GPtrArray) problems = ox_problems_new();
    ox_problems_add_at(problems, OX_SEVERITY_ERROR, 0,
                       _("The model would hold %u points of data, and the limit is %u. Leave out "
                         "some columns, or remove series that it has."),
                       count, OX_MOST_OBSERVED_POINTS);
    fill(self->alarm, ox_preview_alarm_new(problems, OX_DATA_ASKS_NOTHING));
    return FALSE;
}

static void tell_of_untied(OxDocument *document, guint count)
{
    g_autofree char *text = g_strdup_printf(
        ngettext("%u series is on no chart until you choose what it measures.",
                 "%u series are on no chart until you choose what they measure.", count),
        count);
    ox_document_message(document, text);
}

static void on_add(OxPreviewDialog *self)
{
    ox_typing_flush(GTK_WIDGET(self));
    if (ox_errand_is_busy(self->errand) || !check_room(self))
        return;
    const OxDataTable *table = self->table;
    g_autofree char *source =
        ox_observation_source_new(self->name, table->taken.origin, table->origin_time);
    guint n_untied = 0;
    ox_model_begin(self->model, _("Add Data"));
    for (guint i = 0; i < table->series->len; i++) {
        const OxDataSeries *series = table->series->pdata[i];
        const OxFate *fate = &g_array_index(self->fates, OxFate, i);
        if (fate->taken)
            ox_model_add_observation(self->model, series->name, source, series->points,
                                     fate->measured);
        n_untied += fate->taken && !fate->measured.element;
    }
    ox_model_commit(self->model);
    if (n_untied)
        tell_of_untied(self->document, n_untied);
    gtk_window_destroy(GTK_WINDOW(self));
}

static void ox_preview_dialog_dispose(GObject *object)
{
    OxPreviewDialog *self = OX_PREVIEW_DIALOG(object);
    self->controls.filling = TRUE;
    g_clear_pointer(&self->errand, ox_errand_free);
    G_OBJECT_CLASS(ox_preview_dialog_parent_class)->dispose(object);
}

static void ox_preview_dialog_finalize(GObject *object)
{
    OxPreviewDialog *self = OX_PREVIEW_DIALOG(object);
    g_free(self->path);
    g_free(self->name);
    g_free(self->text);
    g_free(self->origin);
    g_clear_pointer(&self->table, ox_data_table_free);
    g_clear_pointer(&self->fates, g_array_unref);
    g_object_unref(self->document);
    G_OBJECT_CLASS(ox_preview_dialog_parent_class)->finalize(object);
}

static void ox_preview_dialog_class_init(OxPreviewDialogClass *class)
{
    G_OBJECT_CLASS(class)->dispose = ox_preview_dialog_dispose;
    G_OBJECT_CLASS(class)->finalize = ox_preview_dialog_finalize;
    gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(class), GDK_KEY_Escape, 0, "window.close",
                                        NULL);
}

static GtkWidget *new_header(OxPreviewDialog *self)
{
    AdwHeaderBar *header = g_object_new(ADW_TYPE_HEADER_BAR, "show-start-title-buttons", FALSE,
                                        "show-end-title-buttons", FALSE, NULL);
    adw_header_bar_pack_start(header,
                              g_object_new(GTK_TYPE_BUTTON, "label", _("_Cancel"), "use-underline",
                                           TRUE, "action-name", "window.close", NULL));
    self->add = g_object_new(GTK_TYPE_BUTTON, "name", "add series", "use-underline", TRUE, NULL);
    gtk_widget_add_css_class(self->add, "suggested-action");
    g_signal_connect_swapped(self->add, "clicked", G_CALLBACK(on_add), self);
    adw_header_bar_pack_end(header, self->add);
    adw_header_bar_pack_end(header, self->spinner = gtk_spinner_new());
    return GTK_WIDGET(header);
}

static GtkWidget *scrolled(GtkWidget *content, const char *style)
{
    gtk_widget_add_css_class(content, style);
    return g_object_new(
        GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "vexpand", TRUE, "child",
        g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", content, NULL), NULL);
}

static void ox_preview_dialog_init(OxPreviewDialog *self)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    ox_box_add(box, new_header(self));
    GtkWidget *body = ox_box_add(box, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
    gtk_widget_add_css_class(body, "side-panel");
    self->side = ox_box_add(body, scrolled(ox_preview_choices_new(self), "data-choices"));
    g_object_set(self->side, "width-request", SIDE_WIDTH, "hexpand", FALSE, "visible", FALSE, NULL);
    gtk_widget_add_css_class(self->side, "data-side");

    GtkWidget *parts = gtk_box_new(GTK_ORIENTATION_VERTICAL, 14);
    gtk_widget_set_hexpand(ox_box_add(body, scrolled(parts, "data-preview")), TRUE);
    AdwBin **bins[] = {&self->alarm, &self->sample, &self->remarks, &self->columns};
    for (guint i = 0; i < G_N_ELEMENTS(bins); i++)
        *bins[i] = ADW_BIN(ox_box_add(parts, g_object_new(ADW_TYPE_BIN, "visible", FALSE, NULL)));
    fill(self->sample, ox_words_new(_("Reading the table…"), "dim-label"));
    adw_window_set_content(ADW_WINDOW(self), box);
}

/* Takes over the strings. */
static void show(GtkWindow *parent, OxDocument *document, char *name, char *path, char *text)
{
    static const OxErrandKind reading = {begin_reading, read_table, NULL, finish_reading,
                                         reading_free};
    OxPreviewDialog *self =
        g_object_new(OX_TYPE_PREVIEW_DIALOG, "name", "data preview", "title", name, "transient-for",
                     parent, "modal", TRUE, "destroy-with-parent", TRUE, "default-width", 900,
                     "default-height", 640, NULL);
    self->document = g_object_ref(document);
    self->model = ox_document_get_model(document);
    self->name = name;
    self->path = path;
    self->text = text;
    self->most_columns = OX_MOST_LISTED;
    self->errand = ox_errand_new(&reading, self->model, self);
    ox_preview_read_again(self);
    gtk_window_present(GTK_WINDOW(self));
}

void ox_preview_dialog_show_file(GtkWindow *parent, OxDocument *document, const char *path)
{
    show(parent, document, g_filename_display_basename(path), g_strdup(path), NULL);
}

void ox_preview_dialog_show_text(GtkWindow *parent, OxDocument *document, const char *text)
{
    show(parent, document, g_strdup(_("Pasted table")), NULL, g_utf8_make_valid(text, -1));
}
