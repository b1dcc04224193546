#include "app/scenarios/scenario-page.h"

#include "app/panels/parts.h"
#include "app/scenarios/comparison-window.h"
#include "app/scenarios/scenario-card.h"

#include <glib/gi18n.h>

#define OX_TYPE_SCENARIO_PAGE (ox_scenario_page_get_type())
G_DECLARE_FINAL_TYPE(OxScenarioPage, ox_scenario_page, OX, SCENARIO_PAGE, GtkBox)

struct _OxScenarioPage {
    GtkBox parent;
    OxDocument *document;
    OxScenarioDesk *desk;
    GtkWidget *keep, *compare, *advice, *cards;
};

G_DEFINE_FINAL_TYPE(OxScenarioPage, ox_scenario_page, GTK_TYPE_BOX)

static const OxModel *model_of(const OxScenarioPage *self)
{
    return ox_document_get_model(self->document);
}

static OxId scenario_of(GtkWidget *card)
{
    return ox_scenario_card_get_scenario(OX_SCENARIO_CARD(card));
}

/* The card of the saved values stays only in the company of others. */
static void drop_cards(OxScenarioPage *self, gboolean has_scenarios)
{
    for (GtkWidget *card = gtk_widget_get_first_child(self->cards), *next; card; card = next) {
        next = gtk_widget_get_next_sibling(card);
        OxId scenario = scenario_of(card);
        if (scenario ? ox_model_scenario(model_of(self), scenario) != NULL : has_scenarios)
            continue;
        if (gtk_widget_get_focus_child(self->cards) == card)
            gtk_widget_grab_focus(self->keep);
        gtk_box_remove(GTK_BOX(self->cards), card);
    }
}

/* Cards are kept, so that an edit takes neither the focus nor what is being typed away. */
static void show_cards(OxScenarioPage *self)
{
    g_autoptr(OxComparison) comparison =
        ox_scenario_desk_compare(self->desk, OX_MEASURE_FINAL, OX_OUTCOMES_CHARTED);
    GtkWidget *last = NULL;
    for (guint place = 0; place + 1 < comparison->n_cases; place++) {
        OxId scenario = comparison->cases[place].scenario;
        GtkWidget *card =
            last ? gtk_widget_get_next_sibling(last) : gtk_widget_get_first_child(self->cards);
        if (!card || scenario_of(card) != scenario) {
            card = ox_scenario_card_new(self->document, scenario);
            gtk_box_insert_child_after(GTK_BOX(self->cards), card, last);
        }
        ox_scenario_card_show(OX_SCENARIO_CARD(card), comparison, place);
        last = card;
    }
}

static const char *advise(gboolean has_scenarios, gboolean has_sliders)
{
    if (has_scenarios)
        return NULL;
    if (!has_sliders)
        return _("A scenario is a setting of the sliders, kept under a name. This model has no "
                 "sliders yet: choose “Make Sliders” beside the charts.");
    return _("Move the sliders, then keep them as a scenario. Scenarios are saved with the model, "
             "and can be drawn over the charts and compared in a table.");
}

static void refresh(OxScenarioPage *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    gboolean has_scenarios = ox_model_items(model_of(self), OX_ITEM_SCENARIO)->len > 0;
    gboolean has_sliders = ox_model_items(model_of(self), OX_ITEM_SLIDER)->len > 0;
    gtk_widget_set_sensitive(self->keep, has_sliders);
    gtk_widget_set_sensitive(self->compare, has_scenarios);
    ox_words_set(self->advice, advise(has_scenarios, has_sliders));
    drop_cards(self, has_scenarios);
    if (has_scenarios)
        show_cards(self);
}

static void on_changed(OxScenarioPage *self, OxChange change)
{
    if (change & ~OX_CHANGE_LAYOUT)
        refresh(self);
}

/* The page scrolls to the focus only if that has a place already. */
static gboolean scroll_to_card(GtkWidget *card, GdkFrameClock *clock, gpointer data)
{
    if (gtk_widget_get_height(card) == 0)
        return G_SOURCE_CONTINUE;
    GtkWidget *viewport = gtk_widget_get_ancestor(card, GTK_TYPE_VIEWPORT);
    GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport));
    gtk_adjustment_set_value(scroll, gtk_adjustment_get_upper(scroll));
    return G_SOURCE_REMOVE;
}

static void on_kept(OxScenarioPage *self, OxId scenario)
{
    GtkWidget *card = gtk_widget_get_last_child(self->cards);
    if (!card || scenario_of(card) != scenario)
        return;
    ox_scenario_card_start_naming(OX_SCENARIO_CARD(card));
    gtk_widget_add_tick_callback(card, scroll_to_card, NULL, NULL);
}

static void on_keep(OxScenarioPage *self)
{
    ox_scenario_desk_keep(self->desk);
}

static void on_compare(OxScenarioPage *self)
{
    ox_comparison_window_show(self->document, GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))));
}

static void ox_scenario_page_finalize(GObject *object)
{
    g_object_unref(OX_SCENARIO_PAGE(object)->document);
    G_OBJECT_CLASS(ox_scenario_page_parent_class)->finalize(object);
}

static void ox_scenario_page_class_init(OxScenarioPageClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ox_scenario_page_finalize;
}

static GtkWidget *add_button(OxScenarioPage *self, GtkWidget *row, const char *label,
                             const char *tooltip, GCallback command)
{
    GtkWidget *button =
        ox_box_add(row, g_object_new(GTK_TYPE_BUTTON, "label", label, "tooltip-text", tooltip,
                                     "hexpand", TRUE, NULL));
    g_signal_connect_swapped(button, "clicked", command, self);
    return button;
}

static void ox_scenario_page_init(OxScenarioPage *self)
{
    GtkWidget *page = GTK_WIDGET(self);
    g_object_set(self, "name", "scenarios", "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8,
                 "hexpand", FALSE, NULL);
    GtkWidget *row = ox_box_add_row(page);
    self->keep = add_button(self, row, _("Keep as Scenario"),
                            _("Keep the present sliders under a name"), G_CALLBACK(on_keep));
    gtk_widget_add_css_class(self->keep, "suggested-action");
    gtk_label_set_wrap(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(self->keep))), TRUE);
    self->compare = add_button(self, row, _("Compare"), _("Show a table of what differs"),
                               G_CALLBACK(on_compare));
    self->advice = ox_box_add(page, ox_words_new(NULL, "advice"));
    self->cards = ox_box_add(page, gtk_box_new(GTK_ORIENTATION_VERTICAL, 6));
}

GtkWidget *ox_scenario_page_new(OxDocument *document)
{
    OxScenarioPage *self = g_object_new(OX_TYPE_SCENARIO_PAGE, NULL);
    self->document = g_object_ref(document);
    self->desk = ox_scenario_desk_of(document);
    ox_scenario_desk_watch(self->desk, GTK_WIDGET(self));
    g_signal_connect_after(self, "map", G_CALLBACK(refresh), NULL);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->desk, "figures-changed", G_CALLBACK(refresh), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->desk, "kept", G_CALLBACK(on_kept), self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
