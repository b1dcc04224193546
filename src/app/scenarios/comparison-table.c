#include "app/scenarios/comparison-table.h"

#include "app/panels/parts.h"
#include "app/scenarios/comparison-words.h"
#include "app/scenarios/page-turner.h"

#include <glib/gi18n.h>

#define LONGEST_TITLE 26
#define NAME_CHARS 18
#define VALUE_CHARS 14
#define LINES_A_PAGE 30
#define OTHER_CASES_A_PAGE 6

struct _OxComparisonTable {
    GtkBox parent;
    OxDocument *document;
    OxComparison *comparison;
    GtkColumnView *view;
    GtkStringList *lines; /* blank: a heading, the inputs, a heading, the outcomes */
    GHashTable *cells;    /* each GtkListItem that is bound, to its column */
    GtkWidget *line_pages, *case_pages;
    OxPage lines_shown, others_shown;
};

G_DEFINE_FINAL_TYPE(OxComparisonTable, ox_comparison_table, GTK_TYPE_BOX)

static guint count_lines(const OxComparison *comparison)
{
    return comparison->inputs->len + comparison->outcomes->len + 2;
}

static guint count_columns(const OxComparisonTable *self)
{
    return 3 + self->others_shown.end - self->others_shown.first;
}

/* Column 0 has the names. */
static guint case_in_column(const OxComparisonTable *self, guint column)
{
    const OxComparison *comparison = self->comparison;
    if (column < 3)
        return column == 1 ? comparison->baseline : comparison->n_cases - 1;
    guint other = self->others_shown.first + column - 3;
    return other + (other >= comparison->baseline);
}

/* NULL for a heading. */
static const OxComparedRow *row_on_line(const OxComparison *comparison, guint line)
{
    guint n_inputs = comparison->inputs->len;
    if (line == 0 || line == n_inputs + 1)
        return NULL;
    return line <= n_inputs ? ox_compared_row(comparison->inputs, line - 1)
                            : ox_compared_row(comparison->outcomes, line - n_inputs - 2);
}

static void set_lines(GtkWidget *cell, const char *first, const char *second)
{
    ox_words_set(gtk_widget_get_first_child(cell), first);
    ox_words_set(gtk_widget_get_last_child(cell), second);
}

static void fill_heading(const OxComparison *comparison, GtkWidget *cell, guint line)
{
    g_autofree char *title = line == 0 ? g_strdup(_("Inputs")) : ox_words_for_measure(comparison);
    const GArray *rows = line == 0 ? comparison->inputs : comparison->outcomes;
    set_lines(cell, title, rows->len == 0 ? _("None differ") : NULL);
}

static void fill_name(const OxComparisonTable *self, GtkWidget *cell, const OxComparedRow *row)
{
    const OxModel *model = ox_document_get_model(self->document);
    g_autofree char *name = ox_words_for_row(model, row);
    set_lines(cell, name, ox_unit_in_values(model, row) ? NULL : ox_units_of_row(model, row));
}

static void fill_value(const OxComparisonTable *self, GtkWidget *cell, const OxComparedRow *row,
                       guint place)
{
    const OxComparison *comparison = self->comparison;
    const char *unit = ox_unit_in_values(ox_document_get_model(self->document), row);
    g_autofree char *value = ox_words_for_value(comparison, row, place, unit);
    g_autofree char *change = ox_words_for_change(comparison, row, place, unit, FALSE);
    set_lines(cell, value, change);
}

/* While the table changes its shape, a cell may lie outside it. */
static void fill_cell(gpointer item, gpointer column_pointer, gpointer data)
{
    const OxComparisonTable *self = data;
    const OxComparison *comparison = self->comparison;
    guint line = self->lines_shown.first + gtk_list_item_get_position(item);
    guint column = GPOINTER_TO_UINT(column_pointer), place = case_in_column(self, column);
    if (line >= self->lines_shown.end || column >= count_columns(self))
        return;
    GtkWidget *cell = gtk_list_item_get_child(item);
    const OxComparedRow *row = row_on_line(comparison, line);
    if (column == 0 && row)
        fill_name(self, cell, row);
    else if (column == 0)
        fill_heading(comparison, cell, line);
    else if (row)
        fill_value(self, cell, row, place);
    else
        set_lines(cell, NULL, NULL);
    double change = row && column ? row->values[place] - row->values[comparison->baseline] : 0;
    ox_widget_set_style(cell, "part", !row);
    ox_widget_set_style(cell, "changed", fabs(change) > 0);
}

static guint column_of(GtkListItemFactory *factory)
{
    return GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(factory), "ox-column"));
}

/* Columns keep their width while the figures change. */
static void on_setup(OxComparisonTable *self, GtkListItem *item, GtkListItemFactory *factory)
{
    int chars = column_of(factory) == 0 ? NAME_CHARS : VALUE_CHARS;
    GtkWidget *cell = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    g_object_set(ox_box_add(cell, ox_words_new(NULL, "figure")), "max-width-chars", chars, NULL);
    g_object_set(ox_box_add(cell, ox_words_new(NULL, "change")), "max-width-chars", chars, NULL);
    gtk_widget_add_css_class(cell, column_of(factory) == 0 ? "of-names" : "of-values");
    gtk_list_item_set_child(item, cell);
    gtk_list_item_set_activatable(item, FALSE);
}

static void on_bind(OxComparisonTable *self, GtkListItem *item, GtkListItemFactory *factory)
{
    g_hash_table_insert(self->cells, g_object_ref(item), GUINT_TO_POINTER(column_of(factory)));
    fill_cell(item, GUINT_TO_POINTER(column_of(factory)), self);
}

static void on_unbind(OxComparisonTable *self, GtkListItem *item)
{
    g_hash_table_remove(self->cells, item);
}

static void append_column(OxComparisonTable *self, guint index)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_object_set_data(G_OBJECT(factory), "ox-column", GUINT_TO_POINTER(index));
    g_signal_connect_object(factory, "setup", G_CALLBACK(on_setup), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(factory, "bind", G_CALLBACK(on_bind), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(factory, "unbind", G_CALLBACK(on_unbind), self, G_CONNECT_SWAPPED);
    g_autoptr(GtkColumnViewColumn) column = gtk_column_view_column_new(NULL, factory);
    gtk_column_view_column_set_expand(column, TRUE);
    gtk_column_view_append_column(self->view, column);
}

/* A column's title can neither wrap nor be cut by itself. */
static char *title_of(const OxComparison *comparison, guint place)
{
    const char *name = comparison->cases[place].name;
    gboolean is_long = g_utf8_strlen(name, -1) > LONGEST_TITLE;
    g_autofree char *start = is_long ? g_utf8_substring(name, 0, LONGEST_TITLE - 1) : NULL;
    return g_strconcat(is_long ? start : name, is_long ? "…" : "", "\n",
                       place == comparison->baseline ? _("(baseline)") : "", NULL);
}

static void show_columns(OxComparisonTable *self)
{
    GListModel *columns = gtk_column_view_get_columns(self->view);
    guint wanted = count_columns(self);
    for (guint i = g_list_model_get_n_items(columns); i < wanted; i++)
        append_column(self, i);
    for (guint i = g_list_model_get_n_items(columns); i-- > 1;) {
        g_autoptr(GtkColumnViewColumn) column = g_list_model_get_item(columns, i);
        g_autofree char *title =
            i < wanted ? title_of(self->comparison, case_in_column(self, i)) : NULL;
        if (title)
            gtk_column_view_column_set_title(column, title);
        else
            gtk_column_view_remove_column(self->view, column);
    }
}

/* Lines come and go only at the end, so that the table keeps its scroll position. */
static void show_lines(OxComparisonTable *self)
{
    guint had = g_list_model_get_n_items(G_LIST_MODEL(self->lines));
    guint wanted = self->lines_shown.end - self->lines_shown.first, kept = MIN(had, wanted);
    g_autofree const char **blanks = g_new0(const char *, wanted - kept + 1);
    for (guint i = 0; i < wanted - kept; i++)
        blanks[i] = "";
    gtk_string_list_splice(self->lines, kept, had - kept, blanks);
}

static void show_page(OxComparisonTable *self)
{
    const OxComparison *comparison = self->comparison;
    self->lines_shown =
        ox_page_turner_fit(OX_PAGE_TURNER(self->line_pages), count_lines(comparison));
    self->others_shown =
        ox_page_turner_fit(OX_PAGE_TURNER(self->case_pages), comparison->n_cases - 2);
    show_columns(self);
    show_lines(self);
    g_hash_table_foreach(self->cells, fill_cell, self);
}

static void on_lines_turned(OxComparisonTable *self)
{
    show_page(self);
    gtk_adjustment_set_value(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->view)), 0);
}

void ox_comparison_table_show(OxComparisonTable *self, OxComparison *comparison)
{
    g_clear_pointer(&self->comparison, ox_comparison_free);
    self->comparison = comparison;
    show_page(self);
}

static void ox_comparison_table_finalize(GObject *object)
{
    OxComparisonTable *self = OX_COMPARISON_TABLE(object);
    g_hash_table_unref(self->cells);
    g_clear_pointer(&self->comparison, ox_comparison_free);
    g_object_unref(self->document);
    G_OBJECT_CLASS(ox_comparison_table_parent_class)->finalize(object);
}

static void ox_comparison_table_class_init(OxComparisonTableClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ox_comparison_table_finalize;
}

static void add_page_turners(OxComparisonTable *self)
{
    GtkWidget *bar = ox_box_add_row(GTK_WIDGET(self));
    self->line_pages = ox_box_add(
        bar, ox_page_turner_new(LINES_A_PAGE, _("Rows"), _("Previous Rows"), _("Next Rows")));
    self->case_pages =
        ox_box_add(bar, ox_page_turner_new(OTHER_CASES_A_PAGE, _("Scenarios"),
                                           _("Previous Scenarios"), _("Next Scenarios")));
    g_signal_connect_swapped(self->line_pages, "turned", G_CALLBACK(on_lines_turned), self);
    g_signal_connect_swapped(self->case_pages, "turned", G_CALLBACK(show_page), self);
}

static void ox_comparison_table_init(OxComparisonTable *self)
{
    self->cells = g_hash_table_new_full(NULL, NULL, g_object_unref, NULL);
    self->lines = gtk_string_list_new(NULL);
    GtkWidget *view =
        gtk_column_view_new(GTK_SELECTION_MODEL(gtk_no_selection_new(G_LIST_MODEL(self->lines))));
    self->view = GTK_COLUMN_VIEW(view);
    g_object_set(view, "reorderable", FALSE, "show-row-separators", TRUE, NULL);
    gtk_widget_add_css_class(view, "comparison");
    ox_widget_set_label(view, _("What differs between the scenarios"));
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    ox_box_add(GTK_WIDGET(self), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", view, "vexpand",
                                              TRUE, "overlay-scrolling", FALSE, NULL));
    add_page_turners(self);
}

GtkWidget *ox_comparison_table_new(OxDocument *document)
{
    OxComparisonTable *self = g_object_new(OX_TYPE_COMPARISON_TABLE, NULL);
    self->document = g_object_ref(document);
    return GTK_WIDGET(self);
}
