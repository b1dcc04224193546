#include "app/data/preview-private.h"
#include "expr/number.h"
#include "model/time-unit.h"

#define MOST_ROWS 6
#define MOST_SERIES 20U
#define MOST_LINES 9
#define LONGEST_LINE 200

static void add_cell(GtkWidget *grid, int column, int row, const char *text, const char *style)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 1.0, NULL);
    if (g_utf8_strlen(text, -1) > 26)
        g_object_set(label, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "width-chars", 22,
                     "max-width-chars", 22, NULL);
    gtk_widget_add_css_class(label, style);
    gtk_grid_attach(GTK_GRID(grid), label, column, row, 1, 1);
}

static GtkWidget *new_sheet(GtkWidget *section)
{
    GtkWidget *grid =
        g_object_new(GTK_TYPE_GRID, "name", "sample", "column-spacing", 22, "row-spacing", 2, NULL);
    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "vscrollbar-policy",
                                       GTK_POLICY_NEVER, "child", grid, NULL);
    ox_box_add(ox_box_add_card(section), scroller);
    return grid;
}

/* Gives the column of the model's time. Before it are the times as written, if they differ. */
static int add_headings(GtkWidget *grid, const OxDataTable *table, const OxModel *model)
{
    int time = table->taken.time_style != OX_TIMES_NUMBERS;
    const char *unit = ox_time_unit_words(ox_model_settings(model), 2);
    g_autofree char *title = unit ? g_strdup_printf(_("Time (%s)"), unit) : g_strdup(_("Time"));
    if (time)
        add_cell(grid, 0, 0, _("As written"), "dim-label");
    add_cell(grid, time, 0, title, "heading");
    for (guint i = 0; i < MIN(table->series->len, MOST_SERIES); i++) {
        const OxDataSeries *series = table->series->pdata[i];
        g_autofree char *with_units =
            series->units ? g_strdup_printf("%s (%s)", series->name, series->units) : NULL;
        add_cell(grid, time + 1 + (int)i, 0, with_units ? with_units : series->name, "heading");
    }
    if (table->series->len > MOST_SERIES)
        add_cell(grid, time + 1 + MOST_SERIES, 0, "…", "heading");
    return time;
}

GtkWidget *ox_preview_rows_new(const OxDataTable *table, const OxModel *model)
{
    GtkWidget *section = ox_preview_section_new(_("The First Rows, as They Are Read"));
    GtkWidget *grid = new_sheet(section);
    int time = add_headings(grid, table, model);
    g_autofree guint *places = g_new0(guint, table->series->len);
    g_autofree double *values = g_new(double, table->series->len);
    const OxDataStamp *stamp;
    char digits[OX_NUMBER_SIZE];
    for (int row = 1; row <= MOST_ROWS && (stamp = ox_data_table_next_row(table, places, values));
         row++) {
        if (time)
            add_cell(grid, 0, row, stamp->text, "dim-label");
        add_cell(grid, time, row, ox_number_show(digits, stamp->time, 8), "numeric");
        for (guint i = 0; i < MIN(table->series->len, MOST_SERIES); i++)
            add_cell(grid, time + 1 + (int)i, row,
                     isnan(values[i]) ? _("missing") : ox_number_show(digits, values[i], 0),
                     isnan(values[i]) ? "dim-label" : "numeric");
    }
    return section;
}

static void add_line(GtkWidget *grid, int row, guint number, const char *start, gsize length,
                     gboolean is_meant)
{
    g_autofree char *numeral = g_strdup_printf("%u", number);
    g_autofree char *text = g_utf8_make_valid(start, (gssize)MIN(length, LONGEST_LINE));
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, NULL);
    gtk_widget_add_css_class(label, "monospace");
    ox_widget_set_style(label, "meant", is_meant);
    add_cell(grid, 0, row, numeral, is_meant ? "heading" : "dim-label");
    gtk_grid_attach(GTK_GRID(grid), label, 1, row, 1, 1);
}

GtkWidget *ox_preview_lines_new(const char *text, guint line)
{
    GtkWidget *section = ox_preview_section_new(_("The Text"));
    GtkWidget *grid = new_sheet(section);
    guint first = line > MOST_LINES - 2 ? line - MOST_LINES / 2 : 1;
    for (guint number = 1; *text && number < first + MOST_LINES; number++) {
        gsize length = strcspn(text, "\r\n");
        if (number >= first)
            add_line(grid, (int)(number - first), number, text, length, number == line);
        text +=
            length + (text[length] != '\0') + (text[length] == '\r' && text[length + 1] == '\n');
    }
    return section;
}
