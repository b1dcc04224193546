#include "app/data/preview-private.h"
#include "app/data/series-button.h"
#include "app/data/series-card.h"
#include "model/observations/headings.h"

typedef struct {
    OxPreviewDialog *dialog;
    guint place;
    GtkWidget *check, *measures, *doubt;
} Row;

static void fate_clear(gpointer fate)
{
    g_free(((OxFate *)fate)->name);
}

/* What the user decided holds for a series that still has its name and its place. */
void ox_preview_match_columns(OxPreviewDialog *self)
{
    g_autoptr(GArray) old = self->fates;
    self->fates = g_array_new(FALSE, FALSE, sizeof(OxFate));
    g_array_set_clear_func(self->fates, fate_clear);
    OX_FOR_EACH(OxDataSeries, series, self->table->series) {
        guint place = self->fates->len;
        OxFate fate = {NULL, TRUE, ox_model_match_heading(self->model, series->name, NULL)};
        if (old && place < old->len &&
            g_str_equal(g_array_index(old, OxFate, place).name, series->name))
            fate = g_array_index(old, OxFate, place);
        fate.name = g_strdup(series->name);
        g_array_append_val(self->fates, fate);
    }
}

static void show_doubt(const Row *row)
{
    const OxPreviewDialog *dialog = row->dialog;
    const OxFate *fate = &g_array_index(dialog->fates, OxFate, row->place);
    g_autofree char *doubt = ox_data_series_dup_doubt(dialog->table->series->pdata[row->place],
                                                      dialog->model, fate->measured);
    const char *untied =
        fate->measured.element ? "" : _("No chart shows it until you choose what it measures.");
    g_autofree char *text = g_strstrip(g_strjoin(" ", untied, doubt, NULL));
    ox_words_set(row->doubt, fate->taken ? text : NULL);
    gtk_widget_set_sensitive(row->measures, fate->taken);
}

static void on_decided(Row *row)
{
    OxFate *fate = &g_array_index(row->dialog->fates, OxFate, row->place);
    fate->taken = gtk_check_button_get_active(GTK_CHECK_BUTTON(row->check));
    fate->measured = ox_series_button_get(OX_SERIES_BUTTON(row->measures));
    show_doubt(row);
    ox_preview_count_taken(row->dialog);
}

static GtkWidget *new_row(OxPreviewDialog *self, guint place)
{
    const OxDataSeries *series = self->table->series->pdata[place];
    const OxFate *fate = &g_array_index(self->fates, OxFate, place);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0), *line = ox_box_add_row(box);
    ox_widget_name(box, "column %s", series->name);
    gtk_widget_add_css_class(box, "data-column");
    Row *row = g_new(Row, 1);
    *row = (Row){self, place};
    g_object_set_data_full(G_OBJECT(box), "ox-row", row, g_free);

    GtkWidget *name = g_object_new(GTK_TYPE_LABEL, "label", series->name, "ellipsize",
                                   PANGO_ELLIPSIZE_MIDDLE, "xalign", 0.0, NULL);
    gtk_widget_add_css_class(name, "heading");
    row->check = ox_box_add(line, g_object_new(GTK_TYPE_CHECK_BUTTON, "name", "taken", "child",
                                               name, "active", fate->taken, NULL));
    ox_widget_set_label(row->check, series->name);
    g_autofree char *summary = ox_points_dup_summary(self->model, series->points);
    GtkWidget *hint = ox_box_add(line, ox_words_new(summary, "hint"));
    g_object_set(hint, "hexpand", TRUE, "wrap", FALSE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    row->measures = ox_box_add(
        line, ox_series_button_new(self->model, _("What It Measures"), _("No element"), NULL));
    ox_series_button_set(OX_SERIES_BUTTON(row->measures), fate->measured);
    row->doubt = ox_box_add(box, ox_words_new(NULL, "doubt"));
    show_doubt(row);
    g_signal_connect_swapped(row->check, "toggled", G_CALLBACK(on_decided), row);
    g_signal_connect_swapped(row->measures, "chosen", G_CALLBACK(on_decided), row);
    return box;
}

/* The button that was pressed goes with the old list. */
static void rebuild(OxPreviewDialog *self)
{
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    adw_bin_set_child(self->columns, ox_preview_columns_new(self));
    ox_preview_count_taken(self);
    gtk_widget_child_focus(GTK_WIDGET(self->columns), GTK_DIR_TAB_BACKWARD);
}

static void show_more(OxPreviewDialog *self)
{
    self->most_columns += 2 * OX_MOST_LISTED;
    rebuild(self);
}

static void take_matched(OxPreviewDialog *self)
{
    for (guint i = 0; i < self->fates->len; i++) {
        OxFate *fate = &g_array_index(self->fates, OxFate, i);
        fate->taken = fate->measured.element != 0;
    }
    rebuild(self);
}

static void add_command(OxPreviewDialog *self, GtkWidget *row, const char *label,
                        void (*act)(OxPreviewDialog *))
{
    g_signal_connect_swapped(ox_box_add(row, ox_chip_new(label)), "clicked", G_CALLBACK(act), self);
}

GtkWidget *ox_preview_columns_new(OxPreviewDialog *self)
{
    GtkWidget *section = ox_preview_section_new(_("Series, and What Each Measures"));
    GtkWidget *card = ox_box_add_card(section);
    guint count = self->fates->len, n_untied = 0;
    for (guint i = 0; i < count; i++) {
        n_untied += g_array_index(self->fates, OxFate, i).measured.element == 0;
        if (i < self->most_columns)
            ox_box_add(card, new_row(self, i));
    }
    GtkWidget *row = ox_box_add_row(section);
    if (count > self->most_columns) {
        g_autofree char *more = g_strdup_printf(_("Show More of the %u"), count);
        add_command(self, row, more, show_more);
    }
    if (n_untied > 1)
        add_command(self, row, _("Leave Out Those Without an Element"), take_matched);
    return section;
}
