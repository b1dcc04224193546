/* An array's cells: the number or formula of each, its value now, its slider and its line. */
#include "app/panels/number-entry.h"
#include "app/panels/pager.h"
#include "app/panels/sections.h"
#include "app/panels/typing.h"
#include "expr/number.h"
#include "model/cell-formulas.h"
#include "model/cell-numbers.h"
#include "model/charted.h"
#include "model/edit.h"
#include "model/lookups.h"
#include "model/predictions/veil.h"

#include <glib/gi18n.h>

enum {
    COLUMN_NAME,
    COLUMN_NUMBER,
    COLUMN_NOW,
    COLUMN_SLIDER,
    N_COLUMNS,
};

static OxCells *cells_of(const OxSubject *subject)
{
    return ox_cells_new(subject->model, ox_subject_element(subject));
}

/* NULL if an undo has taken the cell away, and the section is not yet built afresh. */
static OxCells *cells_with(const OxControl *control)
{
    g_autoptr(OxCells) cells = cells_of(&control->subject);
    return cells && control->index < ox_cells_count(cells) ? g_steal_pointer(&cells) : NULL;
}

static void show_charted(const OxControl *control)
{
    g_autoptr(GArray) charted = ox_model_charted(control->subject.model);
    ox_control_set_active(
        control, ox_series_find(charted, (OxSeries){control->subject.id, control->index}) >= 0);
}

static void toggle_charted(const OxControl *control)
{
    g_autoptr(OxCells) cells = cells_with(control);
    if (cells)
        ox_model_set_cell_charted(control->subject.model,
                                  (OxSeries){control->subject.id, control->index},
                                  gtk_check_button_get_active(GTK_CHECK_BUTTON(control->widget)));
}

static GtkWidget *new_name(const OxSubject *subject, const char *label, guint cell)
{
    static const OxBehaviour charted = {show_charted, FALSE, "toggled", N_("Change Chart"),
                                        toggle_charted};
    g_autofree char *title = g_strdup_printf(_("Show %s in the chart"), label);
    GtkWidget *check = g_object_new(GTK_TYPE_CHECK_BUTTON, "child", ox_words_new(label, NULL),
                                    "hexpand", TRUE, "tooltip-text", title, NULL);
    ox_widget_set_label(check, title);
    ox_widget_name(check, "chart %s", label);
    return ox_control_bind(check, subject, &charted, NULL, cell);
}

static void show_number(const OxControl *control)
{
    ox_number_entry_set_value(
        OX_NUMBER_ENTRY(control->widget),
        ox_model_get_number(control->subject.model, control->subject.id, control->detail));
}

static void store_number(const OxControl *control)
{
    ox_model_set_number(control->subject.model, control->subject.id, control->detail,
                        ox_number_entry_get_value(OX_NUMBER_ENTRY(control->widget)));
}

static GtkWidget *new_number(const OxSubject *subject, const char *label, const char *key)
{
    static const OxBehaviour number = {show_number, FALSE, "committed", N_("Change Number"),
                                       store_number};
    GtkWidget *entry = ox_number_entry_new(label);
    gtk_widget_set_valign(entry, GTK_ALIGN_CENTER);
    ox_widget_name(entry, "cell %s", label);
    return ox_control_bind(entry, subject, &number, key, 0);
}

static void show_formula(const OxControl *control)
{
    g_autoptr(OxCells) cells = cells_with(control);
    g_auto(GStrv) texts =
        cells ? ox_cells_dup_texts(cells, ox_subject_element(&control->subject), control->index + 1)
              : NULL;
    if (texts)
        ox_typing_show(control->widget, g_strdelimit(texts[control->index], "\r\n", ' '));
}

static gboolean store_formula(const OxControl *control, const char *text, GError **error)
{
    g_autoptr(OxCells) cells = cells_with(control);
    return !cells || !ox_element_is_by_cell(ox_subject_element(&control->subject)) ||
           ox_model_set_cell(control->subject.model, control->subject.id, control->index, text,
                             error);
}

static GtkWidget *new_formula(const OxSubject *subject, const char *label, guint cell)
{
    static const OxBehaviour formula = {show_formula, .step = N_("Edit Formula"),
                                        .store = store_formula};
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "width-chars", 6, "enable-undo", FALSE,
                                    "placeholder-text", _("No case covers this cell"), NULL);
    gtk_widget_add_css_class(entry, "slim");
    gtk_widget_add_css_class(entry, "monospace");
    ox_widget_set_label(entry, label);
    ox_widget_name(entry, "cell %s", label);
    return ox_control_bind(entry, subject, &formula, NULL, cell);
}

static void show_now(const OxControl *control)
{
    OxSession *session = ox_document_get_session(control->subject.document);
    const OxResults *results = ox_session_get_results(session);
    char text[OX_NUMBER_SIZE] = "–";
    if (ox_model_hides(control->subject.model, control->subject.id)) {
        g_strlcpy(text, "?", sizeof text);
    } else if (results && ox_results_n_rows(results) > 0 &&
               control->index < ox_results_n_cells(results, control->subject.id)) {
        gsize row = ox_results_row_at(results, ox_session_get_cursor(session));
        guint column = ox_results_column_of(results, control->subject.id) + control->index;
        ox_number_show(text, ox_results_value(results, row, column), 4);
    }
    ox_words_set(control->widget, text);
}

static GtkWidget *new_now(const OxSubject *subject, const char *label, guint cell)
{
    static const OxBehaviour now = {show_now, TRUE};
    GtkWidget *value = g_object_new(GTK_TYPE_LABEL, "xalign", 1.0, "width-chars", 6, NULL);
    gtk_widget_add_css_class(value, "numeric");
    ox_widget_name(value, "now %s", label);
    return ox_control_bind(value, subject, &now, NULL, cell);
}

static GtkWidget *new_slider(const OxSubject *subject, const char *label, const char *key)
{
    g_autofree char *title = g_strdup_printf(_("Slider: %s"), label);
    GtkWidget *toggle = ox_slider_toggle_new(subject, key, title);
    gtk_widget_hide(gtk_widget_get_last_child(gtk_button_get_child(GTK_BUTTON(toggle))));
    gtk_widget_set_halign(toggle, GTK_ALIGN_CENTER);
    gtk_widget_set_valign(toggle, GTK_ALIGN_CENTER);
    return toggle;
}

static void add_heading(GtkGrid *grid, int column, const char *text, double align)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", align, NULL);
    gtk_widget_add_css_class(label, "hint");
    gtk_grid_attach(grid, label, column, 0, 1, 1);
}

static void fill_cells(const OxSubject *subject, GtkWidget *box, guint first, guint end)
{
    const OxElement *element = ox_subject_element(subject);
    g_autoptr(OxCells) cells = cells_of(subject);
    g_autofree double *numbers = ox_cells_dup_numbers(cells, element);
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 2, "column-spacing", 6, NULL);
    gboolean has_numbers = FALSE;
    int row = 1;
    for (guint cell = first; cell < end; cell++, row++) {
        g_autofree char *label = ox_cells_label(cells, cell);
        gtk_grid_attach(grid, new_name(subject, label, cell), COLUMN_NAME, row, 1, 1);
        gtk_grid_attach(grid, new_now(subject, label, cell), COLUMN_NOW, row, 1, 1);
        if (!isnan(numbers[cell])) {
            g_autofree char *own_key = ox_cells_number_key(cells, element, cell);
            const char *key = g_intern_string(own_key);
            gtk_grid_attach(grid, new_number(subject, label, key), COLUMN_NUMBER, row, 1, 1);
            gtk_grid_attach(grid, new_slider(subject, label, key), COLUMN_SLIDER, row, 1, 1);
            has_numbers = TRUE;
        } else if (ox_element_is_by_cell(element)) {
            gtk_grid_attach(grid, new_formula(subject, label, cell), 0, ++row, N_COLUMNS, 1);
        }
    }
    add_heading(grid, COLUMN_NAME, _("Chart"), 0);
    add_heading(grid, COLUMN_NOW, _("Now"), 1);
    if (has_numbers) {
        add_heading(grid, COLUMN_NUMBER, element->kind == OX_STOCK ? _("Start") : _("Value"), 0);
        add_heading(grid, COLUMN_SLIDER, _("Slider"), 0.5);
    }
    gtk_widget_add_css_class(ox_box_add(box, GTK_WIDGET(grid)), "cells");
}

static gboolean is_array(const OxSubject *subject)
{
    return ox_subject_element(subject)->dimensions != NULL;
}

static void shape_cells(const OxSubject *subject, GString *shape)
{
    const OxElement *element = ox_subject_element(subject);
    g_autoptr(OxCells) cells = cells_of(subject);
    g_string_append_printf(shape, "%s %d %d %d", element->dimensions, element->kind,
                           ox_element_is_by_cell(element), ox_element_is_lookup(element));
    if (!cells)
        return;
    for (guint axis = 0; axis < ox_cells_n_axes(cells); axis++)
        g_string_append_printf(shape, "\t%s\t", ox_cells_dimension(cells, axis)->members);
    g_autofree double *numbers = ox_cells_dup_numbers(cells, element);
    for (guint cell = 0; cell < ox_cells_count(cells); cell++)
        g_string_append_c(shape, isnan(numbers[cell]) ? 'f' : 'n');
}

static void build_cells(const OxSubject *subject, GtkWidget *box)
{
    GtkWidget *card = ox_box_add_card(box);
    g_autoptr(OxCells) cells = cells_of(subject);
    ox_box_add_axes(card, subject);
    if (cells && !ox_element_is_lookup(ox_subject_element(subject)))
        ox_box_add_pager(card, subject, box, ox_cells_count(cells), fill_cells);
}

const OxSection ox_section_cells = {is_array, shape_cells, build_cells};
