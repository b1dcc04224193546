#include "app/scenarios/comparison-window.h"

#include "app/naming.h"
#include "app/panels/parts.h"
#include "app/scenarios/comparison-export.h"
#include "app/scenarios/comparison-table.h"
#include "app/scenarios/scenario-desk.h"
#include "app/tables/side-window.h"
#include "formats/replacement.h"
#include "formats/rows.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define OPEN_KEY "ox-comparison-window"

#define OX_TYPE_COMPARISON_WINDOW (ox_comparison_window_get_type())
G_DECLARE_FINAL_TYPE(OxComparisonWindow, ox_comparison_window, OX, COMPARISON_WINDOW, AdwWindow)

struct _OxComparisonWindow {
    AdwWindow parent;
    OxDocument *document;
    OxMeasure measure;
    OxOutcomes outcomes;
    GtkWidget *table, *note, *copy, *export;
    AdwToastOverlay *toasts;
    GtkFileChooserNative *chooser;
};

G_DEFINE_FINAL_TYPE(OxComparisonWindow, ox_comparison_window, ADW_TYPE_WINDOW)

static OxComparison *compare(OxComparisonWindow *self)
{
    return ox_scenario_desk_compare(ox_scenario_desk_of(self->document), self->measure,
                                    self->outcomes);
}

static void refresh(OxComparisonWindow *self)
{
    OxComparison *comparison = compare(self);
    gboolean busy =
        ox_scenario_runs_are_busy(ox_scenario_desk_get_runs(ox_scenario_desk_of(self->document)));
    gtk_widget_set_sensitive(self->copy, !busy);
    gtk_widget_set_sensitive(self->export, !busy);
    gtk_widget_set_visible(self->note, comparison->is_thinned && self->measure != OX_MEASURE_FINAL);
    ox_comparison_table_show(OX_COMPARISON_TABLE(self->table), comparison);
}

static void on_changed(OxComparisonWindow *self, OxChange change)
{
    if (ox_model_items(ox_document_get_model(self->document), OX_ITEM_SCENARIO)->len == 0)
        gtk_window_destroy(GTK_WINDOW(self));
    else if (change & ~OX_CHANGE_LAYOUT)
        refresh(self);
}

static void say(OxComparisonWindow *self, const char *text)
{
    g_autofree char *markup = g_markup_escape_text(text, -1);
    adw_toast_overlay_add_toast(self->toasts, adw_toast_new(markup));
}

static GString *print(OxComparisonWindow *self, char separator)
{
    g_autoptr(OxComparison) comparison = compare(self);
    return ox_comparison_print(comparison, ox_document_get_model(self->document), separator);
}

static void on_copy(OxComparisonWindow *self)
{
    g_autoptr(GString) text = print(self, '\t');
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), text->str);
    say(self, _("The table was copied."));
}

static void write_to(OxComparisonWindow *self, GFile *file)
{
    const char *path = g_file_peek_path(file);
    char separator = path ? ox_rows_separator_for(path) : '\0';
    if (!separator) {
        say(self, _("Choose a local file whose name ends in .csv or .tsv."));
        return;
    }
    g_autoptr(GBytes) bytes = ox_rows_to_file(print(self, separator));
    g_autoptr(GError) error = NULL;
    if (ox_document_was_opened_from(self->document, file))
        say(self, _("The model was opened from that file. Choose another name."));
    else if (ox_replace_contents(path, bytes, &error))
        say(self, _("The table was exported."));
    else
        say(self, error->message);
}

static void on_file_chosen(OxComparisonWindow *self, int response, GtkFileChooser *chooser)
{
    g_autoptr(GFile) file =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(chooser) : NULL;
    if (file)
        write_to(self, file);
    g_clear_object(&self->chooser);
}

static void on_export(OxComparisonWindow *self)
{
    g_autofree char *stem = g_strdelimit(ox_document_dup_name(self->document), "/\\", '-');
    /* Translators: the name of a file; %s is the model's. */
    g_autofree char *name = g_strdup_printf(_("%s – scenarios.csv"), stem);
    g_clear_object(&self->chooser);
    self->chooser = gtk_file_chooser_native_new(_("Export CSV"), GTK_WINDOW(self),
                                                GTK_FILE_CHOOSER_ACTION_SAVE, _("_Export"), NULL);
    gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(self->chooser), name);
    g_signal_connect_object(self->chooser, "response", G_CALLBACK(on_file_chosen), self,
                            G_CONNECT_SWAPPED);
    g_object_set(self->chooser, "modal", TRUE, "visible", TRUE, NULL);
}

static void on_choice_toggled(GtkToggleButton *button, guint *choice)
{
    if (!gtk_toggle_button_get_active(button))
        return;
    *choice = GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(button), "ox-choice"));
    refresh(OX_COMPARISON_WINDOW(gtk_widget_get_root(GTK_WIDGET(button))));
}

/* Linked buttons, of which the first is pressed, that set `choice` to their place. */
static GtkWidget *new_choices(const char *const *titles, guint *choice)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_widget_add_css_class(box, "linked");
    for (guint i = 0; titles[i]; i++) {
        GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _(titles[i]), "active",
                                         i == 0, "group", gtk_widget_get_first_child(box), NULL);
        g_object_set_data(G_OBJECT(button), "ox-choice", GUINT_TO_POINTER(i));
        g_signal_connect(ox_box_add(box, button), "toggled", G_CALLBACK(on_choice_toggled), choice);
    }
    return box;
}

static void add_choices(OxComparisonWindow *self, GtkWidget *box)
{
    static const char *const measures[] = {N_("Final"), N_("Lowest"), N_("Highest"),
                                           N_("At Cursor"), NULL};
    static const char *const outcomes[] = {N_("Charted"), N_("All Elements"), NULL};
    GtkWidget *bar = ox_box_add_row(box);
    gtk_widget_add_css_class(bar, "comparison-choices");
    gtk_widget_set_hexpand(ox_box_add(bar, new_choices(measures, &self->measure)), TRUE);
    ox_box_add(bar, new_choices(outcomes, &self->outcomes));
}

static GtkWidget *add_command(OxComparisonWindow *self, GtkWidget *header, const char *label,
                              GCallback command)
{
    GtkWidget *button = gtk_button_new_with_label(label);
    g_signal_connect_swapped(button, "clicked", command, self);
    adw_header_bar_pack_start(ADW_HEADER_BAR(header), button);
    return button;
}

static void build(OxComparisonWindow *self)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *header = ox_box_add(box, adw_header_bar_new());
    self->copy = add_command(self, header, _("Copy"), G_CALLBACK(on_copy));
    self->export = add_command(self, header, _("Export CSV…"), G_CALLBACK(on_export));
    add_choices(self, box);
    self->table = ox_box_add(box, ox_comparison_table_new(self->document));
    self->note = ox_box_add(box, ox_words_new(_("These runs are too long to keep every step. The "
                                                "values are taken from the steps that are kept."),
                                              "comparison-note"));
    self->toasts = g_object_new(ADW_TYPE_TOAST_OVERLAY, "child", box, NULL);
    adw_window_set_content(ADW_WINDOW(self), GTK_WIDGET(self->toasts));
}

static gboolean on_copy_key(GtkWidget *widget, GVariant *arguments, gpointer data)
{
    return gtk_widget_is_sensitive(OX_COMPARISON_WINDOW(widget)->copy) &&
           gtk_widget_activate(OX_COMPARISON_WINDOW(widget)->copy);
}

static void ox_comparison_window_dispose(GObject *object)
{
    OxComparisonWindow *self = OX_COMPARISON_WINDOW(object);
    g_clear_object(&self->chooser);
    G_OBJECT_CLASS(ox_comparison_window_parent_class)->dispose(object);
    g_clear_object(&self->document);
}

static void ox_comparison_window_class_init(OxComparisonWindowClass *class)
{
    G_OBJECT_CLASS(class)->dispose = ox_comparison_window_dispose;
    gtk_widget_class_add_binding(GTK_WIDGET_CLASS(class), GDK_KEY_c, GDK_CONTROL_MASK, on_copy_key,
                                 NULL);
    ox_side_window_bind_keys(GTK_WIDGET_CLASS(class));
}

static void ox_comparison_window_init(OxComparisonWindow *self)
{
    g_object_set(self, "name", "comparison window", "title", _("Compare Scenarios"),
                 "destroy-with-parent", TRUE, "default-width", 1000, "default-height", 540, NULL);
}

/* A window that was closed may linger while something still refers to it. */
static void on_closed(OxComparisonWindow *self)
{
    g_object_set_data(G_OBJECT(self->document), OPEN_KEY, NULL);
    g_signal_handlers_disconnect_by_data(self->document, self);
    g_signal_handlers_disconnect_by_data(ox_scenario_desk_of(self->document), self);
}

static OxComparisonWindow *open_window(OxDocument *document, GtkWindow *parent)
{
    OxComparisonWindow *self =
        g_object_new(OX_TYPE_COMPARISON_WINDOW, "transient-for", parent, NULL);
    OxScenarioDesk *desk = ox_scenario_desk_of(document);
    self->document = g_object_ref(document);
    build(self);
    ox_naming_watch(GTK_WINDOW(self));
    ox_scenario_desk_watch(desk, GTK_WIDGET(self));
    g_object_set_data(G_OBJECT(document), OPEN_KEY, self);
    g_signal_connect(self, "unrealize", G_CALLBACK(on_closed), NULL);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(desk, "figures-changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    refresh(self);
    return self;
}

void ox_comparison_window_show(OxDocument *document, GtkWindow *parent)
{
    OxComparisonWindow *open = g_object_get_data(G_OBJECT(document), OPEN_KEY);
    gtk_window_present(GTK_WINDOW(open ? open : open_window(document, parent)));
}
