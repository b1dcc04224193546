#include "app/homework/name-rows.h"

#include "app/charts/element-picker.h"
#include "app/panels/number-entry.h"
#include "app/panels/parts.h"
#include "expr/number.h"
#include "model/cells.h"
#include "model/network/components.h"
#include "run/checks/lines.h"

#include <glib/gi18n.h>

#define ROW_KEY "ox-row"

struct _OxNameRows {
    GtkBox parent;
    const OxModel *model;
    gboolean with_values;
};

G_DEFINE_FINAL_TYPE(OxNameRows, ox_name_rows, GTK_TYPE_BOX)

typedef struct {
    OxNameRows *rows;
    GtkWidget *box, *name, *pick, *value, *remove;
} Row;

static Row *row_of(GtkWidget *box)
{
    return box ? g_object_get_data(G_OBJECT(box), ROW_KEY) : NULL;
}

#define FOR_EACH_ROW(row, self)                                                                    \
    for (Row * (row) = row_of(gtk_widget_get_first_child(GTK_WIDGET(self))); (row);                \
         (row) = row_of(gtk_widget_get_next_sibling((row)->box)))

static void announce(OxNameRows *self)
{
    g_signal_emit_by_name(self, "edited");
}

static void show_removers(OxNameRows *self)
{
    GtkWidget *box = GTK_WIDGET(self);
    gboolean has_several = gtk_widget_get_first_child(box) != gtk_widget_get_last_child(box);
    FOR_EACH_ROW(row, self)
    gtk_widget_set_visible(row->remove, self->with_values || has_several);
    gtk_widget_set_visible(box, gtk_widget_get_first_child(box) != NULL);
}

static gboolean offers_values(const OxElement *element, gpointer data)
{
    return ox_element_has_columns(element);
}

static gboolean offers_numbers(const OxElement *element, gpointer data)
{
    return element->kind == OX_STOCK || ox_element_main_number(element);
}

static GArray *list_none(gpointer data)
{
    return g_array_new(FALSE, FALSE, sizeof(OxSeries));
}

static char *name_of(const OxNameRows *self, OxSeries series)
{
    const OxElement *element = ox_model_element(self->model, series.element);
    if (series.cell != OX_WHOLE && self->with_values && ox_part_component(element))
        return g_strconcat(element->name, ".", element->rule.kind->numbers[series.cell].key, NULL);
    g_autoptr(OxCells) cells = series.cell == OX_WHOLE ? NULL : ox_cells_new(self->model, element);
    g_autofree char *pattern = cells ? ox_cells_pattern(cells, series.cell) : NULL;
    return ox_cells_join(element, pattern);
}

static void choose(OxSeries series, gboolean chosen, gpointer data)
{
    Row *row = data;
    g_autofree char *name = g_strdelimit(name_of(row->rows, series), "\n", ' ');
    gtk_editable_set_text(GTK_EDITABLE(row->name), name);
    gtk_menu_button_popdown(GTK_MENU_BUTTON(row->pick));
}

static GtkWidget *pick_button_new(Row *row)
{
    static const OxPickerSource values = {offers_values, FALSE, list_none, choose};
    static const OxPickerSource numbers = {offers_numbers, TRUE, list_none, choose};
    OxElementPicker *picker = g_object_new(OX_TYPE_ELEMENT_PICKER, NULL);
    ox_element_picker_set_source(picker, row->rows->model,
                                 row->rows->with_values ? &numbers : &values, row);
    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "popover", picker, "tooltip-text",
                                     _("Pick from the Model"), NULL);
    ox_widget_set_label(button, _("Pick from the Model"));
    return button;
}

static void on_remove(Row *row)
{
    OxNameRows *self = row->rows;
    gtk_widget_child_focus(GTK_WIDGET(gtk_widget_get_root(row->box)), GTK_DIR_TAB_FORWARD);
    gtk_box_remove(GTK_BOX(self), row->box);
    show_removers(self);
    announce(self);
}

/* A value from a file that is no plain number, such as "4.7k", stays until another is typed. */
static GtkWidget *value_entry_new(OxNameRows *self, const char *text)
{
    GtkWidget *entry = ox_number_entry_new(_("Changed value"));
    double value = NAN;
    if (ox_model_settings(self->model)->network)
        ox_number_entry_set_unit(OX_NUMBER_ENTRY(entry), "");
    if (!ox_number_read(text, &value)) {
        ox_number_entry_set_optional(OX_NUMBER_ENTRY(entry), text);
        g_object_set_data_full(G_OBJECT(entry), "ox-text", g_strdup(text), g_free);
        value = NAN;
    }
    ox_number_entry_set_value(OX_NUMBER_ENTRY(entry), value);
    g_signal_connect_object(entry, "committed", G_CALLBACK(announce), self, G_CONNECT_SWAPPED);
    return entry;
}

static Row *add_row(OxNameRows *self, const char *name, const char *value)
{
    const char *title = self->with_values ? _("Number to change") : _("Element");
    Row *row = g_new0(Row, 1);
    row->rows = self;
    row->box = ox_box_add_row(GTK_WIDGET(self));
    g_object_set_data_full(G_OBJECT(row->box), ROW_KEY, row, g_free);
    GtkWidget *field = ox_box_add(row->box, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
    gtk_widget_add_css_class(field, "linked");
    row->name = ox_box_add(
        field, g_object_new(GTK_TYPE_ENTRY, "name",
                            self->with_values ? "changed number" : "checked element", "text", name,
                            "placeholder-text", title, "width-chars", 4, "hexpand", TRUE, NULL));
    ox_widget_set_label(row->name, title);
    g_signal_connect_object(row->name, "changed", G_CALLBACK(announce), self, G_CONNECT_SWAPPED);
    row->pick = ox_box_add(field, pick_button_new(row));
    if (self->with_values) {
        ox_box_add(row->box, gtk_label_new("="));
        row->value = ox_box_add(row->box, value_entry_new(self, value));
    }
    row->remove =
        ox_box_add(row->box, g_object_new(GTK_TYPE_BUTTON, "icon-name", "list-remove-symbolic",
                                          "tooltip-text", _("Remove"), NULL));
    gtk_widget_add_css_class(row->remove, "tiny");
    ox_widget_set_label(row->remove, _("Remove"));
    g_signal_connect_swapped(row->remove, "clicked", G_CALLBACK(on_remove), row);
    return row;
}

void ox_name_rows_add(OxNameRows *self)
{
    Row *row = add_row(self, "", "0");
    show_removers(self);
    gtk_widget_grab_focus(row->name);
}

void ox_name_rows_set_text(OxNameRows *self, const char *lines)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(self)));)
        gtk_box_remove(GTK_BOX(self), child);
    g_auto(GStrv) each = ox_check_lines(lines);
    for (char **line = each; *line; line++) {
        const char *value = self->with_values ? ox_check_split_setting(*line) : NULL;
        add_row(self, *line, value ? value : "");
    }
    if (!*each && !self->with_values)
        add_row(self, "", "");
    show_removers(self);
}

static void append_value(GString *text, GtkWidget *entry)
{
    char digits[OX_NUMBER_SIZE];
    double value = ox_number_entry_get_value(OX_NUMBER_ENTRY(entry));
    g_string_append_printf(text, "=%s",
                           isnan(value)
                               ? (const char *)g_object_get_data(G_OBJECT(entry), "ox-text")
                               : ox_number_write(digits, value));
}

char *ox_name_rows_dup_text(OxNameRows *self)
{
    GString *text = g_string_new(NULL);
    FOR_EACH_ROW(row, self)
    {
        g_autofree char *name = g_strdup(gtk_editable_get_text(GTK_EDITABLE(row->name)));
        if (!*g_strstrip(g_strdelimit(name, "\n", ' ')))
            continue;
        g_string_append_printf(text, "%s%s", text->len ? "\n" : "", name);
        if (row->value)
            append_value(text, row->value);
    }
    return g_string_free(text, FALSE);
}

static void ox_name_rows_class_init(OxNameRowsClass *class)
{
    g_signal_new("edited", OX_TYPE_NAME_ROWS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
}

static void ox_name_rows_init(OxNameRows *self)
{
    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
}

GtkWidget *ox_name_rows_new(const OxModel *model, gboolean with_values)
{
    OxNameRows *self = g_object_new(OX_TYPE_NAME_ROWS, NULL);
    self->model = model;
    self->with_values = with_values;
    return GTK_WIDGET(self);
}
