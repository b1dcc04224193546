#include "app/scenarios/scenario-card.h"

#include "app/panels/parts.h"
#include "app/panels/typing.h"
#include "app/scenarios/comparison-words.h"
#include "app/style.h"
#include "draw/chart/painter.h"
#include "draw/chart/trace.h"

#include <glib/gi18n.h>

#define MOST_OUTCOMES_TOLD 2U

struct _OxScenarioCard {
    GtkBox parent;
    OxDocument *document;
    OxScenarioDesk *desk;
    OxId scenario;
    GtkWidget *inputs, *outcomes, *failure, *load, *on_sliders, *baseline;
    GtkWidget *shown, *swatch, *name, *menu, *idle, *forget; /* only a scenario has these */
    guint pattern;                                           /* of the swatch; 0 while hidden */
    gboolean updating;
};

G_DEFINE_FINAL_TYPE(OxScenarioCard, ox_scenario_card, GTK_TYPE_BOX)

static const OxModel *model_of(const OxScenarioCard *self)
{
    return ox_document_get_model(self->document);
}

static void name_control(GtkWidget *control, const char *what, const char *scenario)
{
    /* Translators: what a control does, and the scenario that it does it to. */
    g_autofree char *name = g_strdup_printf(_("%s: %s"), what, scenario);
    ox_widget_set_label(control, name);
}

static void show_scenario(OxScenarioCard *self, const OxScenario *scenario)
{
    g_autoptr(GArray) changes = ox_scenario_changes(model_of(self), self->scenario);
    g_autofree char *inputs = ox_words_for_changes(model_of(self), changes);
    g_autofree char *idle = ox_words_for_idle_values(model_of(self), self->scenario);
    const char *told = *inputs ? inputs : _("The same as the saved values");
    ox_words_set(self->inputs, g_str_equal(told, scenario->name) ? NULL : told);
    ox_words_set(self->idle, idle);
    gtk_widget_set_visible(self->forget, idle != NULL);

    ox_typing_show(self->name, scenario->name);
    g_autofree char *tooltip = g_strjoin("\n", scenario->name, scenario->comment, NULL);
    gtk_widget_set_tooltip_text(self->name, tooltip);
    name_control(self->shown, _("Show on the Charts"), scenario->name);
    name_control(self->menu, _("Scenario Menu"), scenario->name);
    gtk_check_button_set_active(GTK_CHECK_BUTTON(self->shown), scenario->shown);

    const OxScenarioRuns *runs = ox_scenario_desk_get_runs(self->desk);
    guint pattern = scenario->shown ? ox_scenario_runs_pattern(runs, self->scenario) : 0;
    if (pattern != self->pattern)
        gtk_widget_queue_draw(self->swatch);
    self->pattern = pattern;
}

static char *tell_outcomes(const OxModel *model, const OxComparison *comparison, guint place)
{
    GString *words = g_string_new(NULL);
    for (guint i = 0; i < MIN(comparison->outcomes->len, MOST_OUTCOMES_TOLD); i++) {
        const OxComparedRow *row = ox_compared_row(comparison->outcomes, i);
        const char *unit = ox_unit_in_values(model, row);
        g_autofree char *value = ox_words_for_value(comparison, row, place, unit);
        g_autofree char *change = ox_words_for_change(comparison, row, place, unit, TRUE);
        g_string_append(words, i > 0 ? "\n" : "");
        if (isnan(row->values[place]))
            g_string_append_printf(words, _("Final %s: …"), row->name);
        else if (*change)
            g_string_append_printf(words, _("Final %s: %s (%s)"), row->name, value, change);
        else
            g_string_append_printf(words, _("Final %s: %s"), row->name, value);
    }
    return g_string_free(words, FALSE);
}

static void show_run(OxScenarioCard *self, const OxComparison *comparison, guint place)
{
    const char *reason =
        ox_scenario_runs_failure(ox_scenario_desk_get_runs(self->desk), self->scenario);
    g_autofree char *failure = reason ? g_strdup_printf(_("Its run fails. %s"), reason) : NULL;
    g_autofree char *outcomes =
        reason ? NULL : tell_outcomes(ox_document_get_model(self->document), comparison, place);
    ox_words_set(self->failure, failure);
    ox_words_set(self->outcomes, outcomes);
}

void ox_scenario_card_show(OxScenarioCard *self, const OxComparison *comparison, guint place)
{
    const OxCase *own = &comparison->cases[place];
    self->updating = TRUE;
    if (self->scenario)
        show_scenario(self, ox_model_scenario(model_of(self), self->scenario));
    show_run(self, comparison, place);
    ox_widget_name(GTK_WIDGET(self), "scenario %s", own->name);
    name_control(self->load, _("Load into the Sliders"), own->name);
    name_control(self->baseline, _("Baseline"), own->name);
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->baseline), place == comparison->baseline);
    gtk_widget_set_visible(self->on_sliders, own->is_on_sliders);
    ox_widget_set_style(GTK_WIDGET(self), "on-sliders", own->is_on_sliders);
    self->updating = FALSE;
}

OxId ox_scenario_card_get_scenario(OxScenarioCard *self)
{
    return self->scenario;
}

void ox_scenario_card_start_naming(OxScenarioCard *self)
{
    gtk_widget_grab_focus(self->name);
    gtk_editable_select_region(GTK_EDITABLE(self->name), 0, -1);
}

/* A name may still be typed when its scenario goes by undo. */
static gboolean store_name(const char *text, gpointer data, GError **error)
{
    const OxScenarioCard *self = data;
    return !ox_model_scenario(model_of(self), self->scenario) ||
           ox_scenario_desk_rename(self->desk, self->scenario, text, error);
}

/* With the focus in the field, Ctrl+Z would undo the typing and not the model. */
static void on_named(OxScenarioCard *self)
{
    if (!ox_typing_find_pending(GTK_WIDGET(self)))
        gtk_widget_grab_focus(self->load);
}

static void on_shown_toggled(OxScenarioCard *self, GtkCheckButton *button)
{
    if (!self->updating)
        ox_scenario_desk_show(self->desk, self->scenario, gtk_check_button_get_active(button));
}

/* There is always a baseline: releasing a scenario's button gives it back to the saved values. */
static void on_baseline_toggled(OxScenarioCard *self, GtkToggleButton *button)
{
    gboolean pressed = gtk_toggle_button_get_active(button);
    if (self->updating)
        return;
    if (pressed || self->scenario)
        ox_scenario_desk_set_baseline(self->desk, pressed ? self->scenario : 0);
    else
        gtk_toggle_button_set_active(button, TRUE);
}

static void on_load(OxScenarioCard *self)
{
    ox_scenario_desk_load(self->desk, self->scenario);
}

static void on_forget(OxScenarioCard *self)
{
    gtk_widget_grab_focus(self->load);
    ox_scenario_desk_forget_idle_values(self->desk, self->scenario);
}

static void on_menu_item(GtkWidget *widget, const char *action, GVariant *parameter)
{
    g_autoptr(OxScenarioCard) self = g_object_ref(OX_SCENARIO_CARD(widget));
    gtk_menu_button_popdown(GTK_MENU_BUTTON(self->menu));
    if (g_str_equal(action, "scenario.update"))
        ox_scenario_desk_update(self->desk, self->scenario);
    else if (g_str_equal(action, "scenario.rename"))
        ox_scenario_card_start_naming(self);
    else
        ox_scenario_desk_delete(self->desk, self->scenario);
}

static void draw_swatch(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const OxScenarioCard *self = data;
    const OxPainter painter = {.cr = cr, .theme = ox_style_theme()};
    const OxOverlay line = {OX_OVERLAY_LINE, .pattern = self->pattern};
    if (self->pattern == 0)
        return;
    ox_pen_use(cr, ox_overlay_pen(&painter, &line, painter.theme->ink));
    cairo_move_to(cr, 2, height / 2.0);
    cairo_line_to(cr, width - 2, height / 2.0);
    cairo_stroke(cr);
}

static GtkWidget *new_menu(void)
{
    g_autoptr(GMenu) menu = g_menu_new();
    g_menu_append(menu, _("_Update from Sliders"), "scenario.update");
    g_menu_append(menu, _("_Rename"), "scenario.rename");
    g_menu_append(menu, _("_Delete"), "scenario.delete");
    return g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic", "menu-model", menu,
                        "has-frame", FALSE, "tooltip-text", _("Scenario Menu"), NULL);
}

static void add_title(OxScenarioCard *self)
{
    GtkWidget *row = ox_box_add(GTK_WIDGET(self), gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2));
    gtk_widget_add_css_class(row, "scenario-title");
    self->shown = ox_box_add(
        row, g_object_new(GTK_TYPE_CHECK_BUTTON, "tooltip-text", _("Show on the Charts"), NULL));
    g_signal_connect_swapped(self->shown, "toggled", G_CALLBACK(on_shown_toggled), self);

    self->name = ox_box_add(row, g_object_new(GTK_TYPE_ENTRY, "name", "scenario name", "hexpand",
                                              TRUE, "width-chars", 6, NULL));
    gtk_widget_add_css_class(self->name, "name");
    ox_widget_set_label(self->name, _("Name of the scenario"));
    ox_typing_attach(self->name, store_name, self);
    g_signal_connect_swapped(self->name, "activate", G_CALLBACK(on_named), self);

    self->swatch =
        ox_box_add(row, g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", 42, "accessible-role",
                                     GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->swatch), draw_swatch, self, NULL);
    ox_style_follow(self->swatch);
    self->menu = ox_box_add(row, new_menu());
}

static void add_idle_values(OxScenarioCard *self)
{
    self->idle = ox_box_add(GTK_WIDGET(self), ox_words_new(NULL, "scenario-doubt"));
    self->forget = ox_box_add(GTK_WIDGET(self), ox_chip_new(_("Forget Unused Values")));
    gtk_widget_set_halign(self->forget, GTK_ALIGN_START);
    g_signal_connect_swapped(self->forget, "clicked", G_CALLBACK(on_forget), self);
}

static void add_buttons(OxScenarioCard *self)
{
    GtkWidget *row = ox_box_add_row(GTK_WIDGET(self));
    gtk_widget_add_css_class(row, "scenario-buttons");
    self->load = ox_box_add(row, ox_chip_new(_("Load")));
    gtk_widget_set_tooltip_text(self->load, _("Move the sliders to these values"));
    g_signal_connect_swapped(self->load, "clicked", G_CALLBACK(on_load), self);

    self->baseline = ox_box_add(row, gtk_toggle_button_new_with_label(_("Baseline")));
    gtk_widget_add_css_class(self->baseline, "chip");
    gtk_widget_set_tooltip_text(self->baseline,
                                _("Draw this as the faint line, and compare the others with it"));
    g_signal_connect_swapped(self->baseline, "toggled", G_CALLBACK(on_baseline_toggled), self);

    self->on_sliders =
        ox_box_add(row, g_object_new(GTK_TYPE_LABEL, "label", _("✓ On the sliders"), "hexpand",
                                     TRUE, "xalign", 1.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
    gtk_widget_add_css_class(self->on_sliders, "override");
}

static void ox_scenario_card_finalize(GObject *object)
{
    g_object_unref(OX_SCENARIO_CARD(object)->document);
    G_OBJECT_CLASS(ox_scenario_card_parent_class)->finalize(object);
}

static void ox_scenario_card_class_init(OxScenarioCardClass *class)
{
    static const char *const actions[] = {"scenario.update", "scenario.rename", "scenario.delete"};
    G_OBJECT_CLASS(class)->finalize = ox_scenario_card_finalize;
    for (guint i = 0; i < G_N_ELEMENTS(actions); i++)
        gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), actions[i], NULL, on_menu_item);
}

static void ox_scenario_card_init(OxScenarioCard *self)
{
    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 3, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "sheet");
    gtk_widget_add_css_class(GTK_WIDGET(self), "scenario");
}

GtkWidget *ox_scenario_card_new(OxDocument *document, OxId scenario)
{
    OxScenarioCard *self = g_object_new(OX_TYPE_SCENARIO_CARD, NULL);
    GtkWidget *card = GTK_WIDGET(self);
    self->document = g_object_ref(document);
    self->desk = ox_scenario_desk_of(document);
    self->scenario = scenario;
    if (scenario) {
        add_title(self);
        self->inputs = ox_box_add(card, ox_words_new(NULL, "scenario-inputs"));
        add_idle_values(self);
    } else {
        ox_box_add(card, ox_words_new(_("Saved values"), "heading"));
    }
    self->outcomes = ox_box_add(card, ox_words_new(NULL, "hint"));
    self->failure = ox_box_add(card, ox_words_new(NULL, "complaint"));
    add_buttons(self);
    return card;
}
