/* The values that a rule chooses among, with their weights and the odds that those come to. */
#include "app/panels/number-entry.h"
#include "app/panels/sections.h"
#include "app/style.h"
#include "expr/number.h"
#include "model/rules-chance.h"

#include <glib/gi18n.h>

/* More rows than this would make the inspector slow to appear. */
#define MOST_ROWS 200u

typedef struct {
    const char *name, *title;
    gsize offset;
} Column;

static const Column columns[] = {
    {"value", N_("Value"), offsetof(OxPoint, x)},
    {"weight", N_("Weight"), offsetof(OxPoint, y)},
};

static const GArray *outcomes_of(const OxSubject *subject)
{
    return ox_subject_element(subject)->rule.outcomes;
}

static guint count_outcomes(const OxSubject *subject)
{
    return outcomes_of(subject) ? outcomes_of(subject)->len : 0;
}

/* An undo may take a row away before the section is built afresh. */
static gboolean has_row(const OxControl *control)
{
    return control->index < count_outcomes(&control->subject);
}

static double *cell_of(const OxControl *control, const GArray *outcomes)
{
    const Column *column = control->detail;
    return G_STRUCT_MEMBER_P(&g_array_index(outcomes, OxPoint, control->index), column->offset);
}

static void show_cell(const OxControl *control)
{
    if (has_row(control))
        ox_number_entry_set_value(OX_NUMBER_ENTRY(control->widget),
                                  *cell_of(control, outcomes_of(&control->subject)));
}

static void store_cell(const OxControl *control)
{
    if (!has_row(control))
        return;
    OxElement *draft = ox_item_copy(ox_subject_element(&control->subject));
    *cell_of(control, draft->rule.outcomes) =
        ox_number_entry_get_value(OX_NUMBER_ENTRY(control->widget));
    ox_model_put(control->subject.model, draft);
}

static void show_odds(const OxControl *control)
{
    double share = has_row(control)
                       ? ox_outcome_probability(outcomes_of(&control->subject), control->index)
                       : (double)NAN;
    char number[OX_NUMBER_SIZE];
    /* Translators: a percentage. */
    g_autofree char *text = g_strdup_printf(_("%s%%"), ox_number_show(number, 100 * share, 3));
    gtk_label_set_text(GTK_LABEL(control->widget), isnan(share) ? "" : text);
}

static void remove_row(const OxControl *control)
{
    if (!has_row(control) || count_outcomes(&control->subject) == 1)
        return;
    OxElement *draft = ox_item_copy(ox_subject_element(&control->subject));
    g_array_remove_index(draft->rule.outcomes, control->index);
    ox_model_put(control->subject.model, draft);
}

static void append_row(const OxControl *control)
{
    OxElement *draft = ox_item_copy(ox_subject_element(&control->subject));
    GArray *outcomes = draft->rule.outcomes;
    OxPoint next = {g_array_index(outcomes, OxPoint, outcomes->len - 1).x + 1, 1};
    g_array_append_val(outcomes, next);
    ox_model_put(control->subject.model, draft);
}

static GtkWidget *new_cell(const OxSubject *subject, const Column *column, guint row)
{
    static const OxBehaviour cell = {show_cell, FALSE, "committed", N_("Change Number"),
                                     store_cell};
    /* Translators: a column and a row, as in "Weight 2". */
    g_autofree char *title = g_strdup_printf(_("%s %u"), _(column->title), row + 1);
    GtkWidget *entry = ox_number_entry_new(title);
    ox_widget_name(entry, "%s %u", column->name, row + 1);
    return ox_control_bind(entry, subject, &cell, column, row);
}

static GtkWidget *new_remover(const OxSubject *subject, guint row)
{
    static const OxBehaviour removal = {NULL, FALSE, "clicked", N_("Remove Value"), remove_row};
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "icon-name", "list-remove-symbolic", "has-frame", FALSE,
                     "sensitive", count_outcomes(subject) > 1, NULL);
    g_autofree char *title = g_strdup_printf(_("Remove Value %u"), row + 1);
    ox_style_name_control(button, title);
    return ox_control_bind(button, subject, &removal, NULL, row);
}

static void add_row(const OxSubject *subject, GtkGrid *grid, guint row)
{
    static const OxBehaviour odds = {show_odds};
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "hexpand", TRUE, "xalign", 1.0, NULL);
    gtk_widget_add_css_class(label, "numeric");
    ox_widget_name(label, "odds %u", row + 1);
    GtkWidget *cells[] = {new_cell(subject, &columns[0], row), new_cell(subject, &columns[1], row),
                          ox_control_bind(label, subject, &odds, NULL, row),
                          new_remover(subject, row)};
    for (guint i = 0; i < G_N_ELEMENTS(cells); i++)
        gtk_grid_attach(grid, cells[i], (int)i, (int)row + 1, 1, 1);
}

static void add_headings(GtkGrid *grid)
{
    const char *titles[] = {_(columns[0].title), _(columns[1].title), C_("probability", "Chance")};
    for (guint i = 0; i < G_N_ELEMENTS(titles); i++) {
        GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", titles[i], "xalign",
                                        i < G_N_ELEMENTS(columns) ? 0.0 : 1.0, NULL);
        gtk_widget_add_css_class(label, "hint");
        gtk_grid_attach(grid, label, (int)i, 0, 1, 1);
    }
}

static void shape_outcomes(const OxSubject *subject, GString *shape)
{
    g_string_append_printf(shape, " %u", count_outcomes(subject));
}

static void build_outcomes(const OxSubject *subject, GtkWidget *box)
{
    static const OxBehaviour adding = {NULL, FALSE, "clicked", N_("Add Value"), append_row};
    guint count = count_outcomes(subject);
    if (count == 0)
        return;
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 2, "column-spacing", 8, NULL);
    ox_box_add(box, GTK_WIDGET(grid));
    add_headings(grid);
    for (guint row = 0; row < MIN(count, MOST_ROWS); row++)
        add_row(subject, grid, row);
    if (count >= MOST_ROWS) {
        ox_box_add(box, ox_words_new(_("A longer list is edited in the file."), "hint"));
        return;
    }
    GtkWidget *add = ox_box_add(box, ox_chip_new(_("Add a Value")));
    gtk_widget_set_halign(add, GTK_ALIGN_START);
    ox_control_bind(add, subject, &adding, NULL, 0);
}

const OxSection ox_section_outcomes = {NULL, shape_outcomes, build_outcomes};
