/* The choice of a rule: the beginner's four at once, and the rest behind a button. */
#include "app/panels/inspector.h"
#include "app/panels/sections.h"
#include "draw/glyph.h"
#include "model/edit.h"
#include "model/notation.h"
#include "model/tables.h"

#include <glib/gi18n.h>

#define MORE_COLUMNS 3
#define SUMMARY_WIDTH 168
#define MORE_MOST_HEIGHT 600
#define GLYPH_SIZE 24

/* The groups with a heading are the ones behind the button. */
static const char *const headings[OX_N_GROUPS] = {
    [OX_GROUP_ARITHMETIC] = N_("Arithmetic"),    [OX_GROUP_SHAPE] = N_("Tables and switches"),
    [OX_GROUP_SIGNAL] = N_("Signals over time"), [OX_GROUP_LAG] = N_("Lags"),
    [OX_GROUP_RANDOM] = N_("Randomness"),
};

static const OxRuleKind *kind_of(const OxSubject *subject)
{
    return ox_subject_element(subject)->rule.kind;
}

static gboolean is_offered(const OxSubject *subject, const OxRuleKind *kind)
{
    gboolean needs_formulas = kind->is_formula || ox_rule_kind_is_lookup(kind);
    return kind_of(subject) == kind ||
           ((!needs_formulas || ox_model_settings(subject->model)->allow_formulas) &&
            (!kind->offered_for || kind->offered_for(ox_subject_element(subject))));
}

static void show_choice(const OxControl *control)
{
    gtk_widget_set_visible(control->widget, is_offered(&control->subject, control->detail));
    ox_control_set_active(control, kind_of(&control->subject) == control->detail);
}

static void choose(const OxControl *control)
{
    const OxRuleKind *kind = control->detail;
    GtkWidget *popover = gtk_widget_get_ancestor(control->widget, GTK_TYPE_POPOVER);
    if (popover)
        gtk_popover_popdown(GTK_POPOVER(popover));
    ox_model_set_rule(control->subject.model, control->subject.id, kind);
    /* These rules are longer than the first four, and would push their own start out of sight. */
    GtkWidget *inspector = gtk_widget_get_ancestor(control->widget, OX_TYPE_INSPECTOR);
    if (inspector && kind->group != OX_GROUP_BASIC)
        ox_inspector_show_new_rule(OX_INSPECTOR(inspector));
}

static void draw_glyph(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer kind)
{
    GdkRGBA colour;
    gtk_style_context_get_color(gtk_widget_get_style_context(GTK_WIDGET(area)), &colour);
    gdk_cairo_set_source_rgba(cr, &colour);
    ox_stroke_glyph(cr, ((const OxRuleKind *)kind)->glyph, (OxPoint){width / 2.0, height / 2.0},
                    GLYPH_SIZE / 3.0);
}

static void add_glyph(GtkButton *button, const OxRuleKind *kind)
{
    g_autoptr(GtkWidget) words = g_object_ref(gtk_button_get_child(button));
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *glyph = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", GLYPH_SIZE,
                                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(glyph), draw_glyph, (gpointer)kind, NULL);
    gtk_button_set_child(button, row);
    ox_box_add(row, glyph);
    ox_box_add(row, words);
    /* The columns must fit beside the sidebar of a small window. In pixels, since Pango's width of
     * a character depends on the language. */
    g_object_set(gtk_widget_get_last_child(words), "width-request", SUMMARY_WIDTH,
                 "max-width-chars", 1, NULL);
    gtk_widget_set_hexpand(words, TRUE);
}

static GtkWidget *new_choice(const OxSubject *subject, const OxRuleKind *kind)
{
    static const OxBehaviour choice = {show_choice, FALSE, "toggled", N_("Change Rule"), choose};
    g_autofree char *summary = ox_model_fill_in_signs(subject->model, _(kind->summary));
    GtkWidget *button = ox_choice_new(_(kind->title), summary);
    if (kind->glyph)
        add_glyph(GTK_BUTTON(button), kind);
    ox_widget_name(button, "rule %s", ox_rule_kind_name(kind));
    return ox_control_bind(button, subject, &choice, kind, 0);
}

static GtkGrid *new_grid(void)
{
    return g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, "row-spacing", 5,
                        "column-spacing", 6, NULL);
}

/* Gives the first row that is still free. */
static int attach_group(GtkGrid *grid, const OxSubject *subject, OxRuleGroup group, int row)
{
    int count = 0;
    for (guint i = 0; i < ox_rule_kind_count(); i++) {
        const OxRuleKind *kind = ox_rule_kind_at(i);
        if (kind->group != group || !is_offered(subject, kind))
            continue;
        gtk_grid_attach(grid, new_choice(subject, kind), count % MORE_COLUMNS,
                        row + 1 + count / MORE_COLUMNS, 1, 1);
        count++;
    }
    if (count == 0)
        return row;
    gtk_grid_attach(grid, ox_words_new(_(headings[group]), "section-heading"), 0, row, MORE_COLUMNS,
                    1);
    return row + 1 + (count + MORE_COLUMNS - 1) / MORE_COLUMNS;
}

/* Made afresh each time, so that selecting an element does not pay for it. */
static void fill_popover(GtkMenuButton *button, gpointer subject)
{
    GtkGrid *grid = new_grid();
    int row = 0;
    for (OxRuleGroup group = 0; group < OX_N_GROUPS; group++)
        row = headings[group] ? attach_group(grid, subject, group, row) : row;
    ox_controls_refresh(GTK_WIDGET(grid), FALSE);
    GtkWidget *viewport =
        g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", grid, NULL);
    GtkWidget *scroller = g_object_new(
        GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "propagate-natural-height",
        TRUE, "max-content-height", MORE_MOST_HEIGHT, "child", viewport, NULL);
    gtk_popover_set_child(gtk_menu_button_get_popover(button), scroller);
}

static void show_more(const OxControl *control)
{
    const OxRuleKind *kind = kind_of(&control->subject);
    gboolean chosen = kind && headings[kind->group];
    g_autofree char *text =
        chosen ? g_strdup_printf(_("More rules: %s"), _(kind->title)) : g_strdup(_("More rules"));
    if (g_strcmp0(gtk_menu_button_get_label(GTK_MENU_BUTTON(control->widget)), text) != 0)
        gtk_menu_button_set_label(GTK_MENU_BUTTON(control->widget), text);
    ox_widget_set_label(control->widget, text);
    ox_widget_set_style(control->widget, "chosen", chosen);
}

static GtkWidget *new_more(const OxSubject *subject)
{
    static const OxBehaviour more = {show_more};
    gboolean mirrored = gtk_widget_get_default_direction() == GTK_TEXT_DIR_RTL;
    GtkWidget *button =
        g_object_new(GTK_TYPE_MENU_BUTTON, "name", "more rules", "popover", gtk_popover_new(),
                     "direction", mirrored ? GTK_ARROW_RIGHT : GTK_ARROW_LEFT, NULL);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), fill_popover,
                                          g_memdup2(subject, sizeof *subject), g_free);
    gtk_widget_add_css_class(button, "more-rules");
    return ox_control_bind(button, subject, &more, NULL, 0);
}

static void build_choice(const OxSubject *subject, GtkWidget *box)
{
    GtkGrid *grid = new_grid();
    ox_box_add(box, GTK_WIDGET(grid));
    int count = 0;
    for (guint i = 0; i < ox_rule_kind_count(); i++) {
        const OxRuleKind *kind = ox_rule_kind_at(i);
        if (kind->group != OX_GROUP_BASIC)
            continue;
        gtk_grid_attach(grid, new_choice(subject, kind), count % 2, count / 2, 1, 1);
        count++;
    }
    ox_box_add(box, new_more(subject));
    ox_box_add(box, new_choice(subject, ox_rule_kind_find("formula")));
}

const OxSection ox_section_rule_choice = {ox_subject_has_numbers, NULL, build_choice};
