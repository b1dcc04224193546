#include "app/canvas/circuit/probe-card.h"

#include "app/style.h"
#include "model/charted.h"
#include "model/network/editing/probes.h"

#include <glib/gi18n.h>

/* Leaves room for a chart and the sliders in the smallest window. */
#define WIDTH 300

struct _OxProbeCard {
    GtkBox parent;
    OxDocument *document;
    OxChartView *view; /* made when first needed */
    GtkToggleButton *choices[OX_MAX_PROBES];
    GtkWidget *keep;

    OxId item;
    OxProbes probes;
    guint chosen; /* carried on to the next item, so that currents can be gone through */
};

G_DEFINE_FINAL_TYPE(OxProbeCard, ox_probe_card, GTK_TYPE_BOX)

static OxModel *model_of(OxProbeCard *self)
{
    return ox_document_get_model(self->document);
}

static guint shown_probe(OxProbeCard *self)
{
    return MIN(self->chosen, self->probes.count - 1);
}

static void show_series(OxProbeCard *self, OxSeries series)
{
    OxChart *chart = ox_item_new(OX_ITEM_CHART);
    g_autoptr(GArray) charted = ox_model_charted(model_of(self));

    if (!self->view) {
        self->view = ox_chart_view_new(self->document);
        gtk_widget_set_vexpand(GTK_WIDGET(self->view), TRUE);
        gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->view));
    }
    ox_chart_append(chart, series.element, ox_probe_variable(model_of(self), series)->name);
    ox_chart_view_show(self->view, chart);
    ox_item_unref(chart);
    gtk_widget_set_sensitive(self->keep, ox_series_find(charted, series) < 0);
}

static void show_choices(OxProbeCard *self)
{
    for (guint i = 0; i < OX_MAX_PROBES; i++) {
        GtkButton *choice = GTK_BUTTON(self->choices[i]);
        gtk_widget_set_visible(GTK_WIDGET(choice), i < self->probes.count);
        if (i >= self->probes.count)
            continue;
        const char *title = _(ox_probe_variable(model_of(self), self->probes.series[i])->title);
        gtk_label_set_text(GTK_LABEL(gtk_button_get_child(choice)), title);
        ox_style_name_control(GTK_WIDGET(choice), title);
        gtk_toggle_button_set_active(self->choices[i], i == shown_probe(self));
    }
}

static void update(OxProbeCard *self)
{
    self->probes = ox_network_probes(model_of(self), self->item);
    gtk_widget_set_visible(GTK_WIDGET(self), self->probes.count > 0);
    if (self->probes.count == 0)
        return;
    show_choices(self);
    show_series(self, self->probes.series[shown_probe(self)]);
}

static void on_selection_changed(OxProbeCard *self)
{
    const GArray *selection = ox_document_get_selection(self->document);
    OxId item = selection->len == 1 ? g_array_index(selection, OxId, 0) : 0;

    if (item == self->item || ox_network_probes(model_of(self), item).count == 0)
        return;
    self->item = item;
    update(self);
}

static void on_changed(OxProbeCard *self, OxChange change)
{
    if (self->item && change & ~OX_CHANGE_LAYOUT)
        update(self);
}

static void on_choice(OxProbeCard *self, GtkToggleButton *choice)
{
    for (guint i = 0; i < OX_MAX_PROBES; i++) {
        if (self->choices[i] == choice)
            self->chosen = i;
    }
    update(self);
}

static void on_keep(OxProbeCard *self)
{
    ox_model_begin(model_of(self), _("Change Chart"));
    ox_model_set_cell_charted(model_of(self), self->probes.series[shown_probe(self)], TRUE);
    ox_model_commit(model_of(self));
}

static void on_close(OxProbeCard *self)
{
    self->item = 0;
    update(self);
}

void ox_probe_card_hold(OxProbeCard *self, gboolean held)
{
    if (self->view)
        ox_chart_view_hold(self->view, held);
}

static GtkWidget *add_button(OxProbeCard *self, GtkBox *bar, GType type, GCallback handler)
{
    GtkWidget *button = g_object_new(type, "has-frame", FALSE, "focus-on-click", FALSE, NULL);

    g_signal_connect_swapped(button, "clicked", handler, self);
    gtk_box_append(bar, button);
    return button;
}

static void ox_probe_card_finalize(GObject *object)
{
    g_object_unref(OX_PROBE_CARD(object)->document);
    G_OBJECT_CLASS(ox_probe_card_parent_class)->finalize(object);
}

static void ox_probe_card_class_init(OxProbeCardClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ox_probe_card_finalize;
}

static void ox_probe_card_init(OxProbeCard *self)
{
    GtkBox *bar = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2));

    for (guint i = 0; i < OX_MAX_PROBES; i++) {
        GtkWidget *choice = add_button(self, bar, GTK_TYPE_TOGGLE_BUTTON, G_CALLBACK(on_choice));
        gtk_button_set_child(GTK_BUTTON(choice),
                             g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
        self->choices[i] = GTK_TOGGLE_BUTTON(choice);
    }
    self->keep = add_button(self, bar, GTK_TYPE_BUTTON, G_CALLBACK(on_keep));
    g_object_set(self->keep, "name", "probe-keep", "label", _("Keep"), "hexpand", TRUE, "halign",
                 GTK_ALIGN_END, "tooltip-text", _("Add it to the saved charts"), NULL);
    GtkWidget *close = add_button(self, bar, GTK_TYPE_BUTTON, G_CALLBACK(on_close));
    gtk_button_set_icon_name(GTK_BUTTON(close), "window-close-symbolic");
    ox_style_name_control(close, _("Close the Chart of the Selection"));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(bar));
}

GtkWidget *ox_probe_card_new(OxDocument *document)
{
    OxProbeCard *self =
        g_object_new(OX_TYPE_PROBE_CARD, "name", "probe", "orientation", GTK_ORIENTATION_VERTICAL,
                     "visible", FALSE, "hexpand", FALSE, "width-request", WIDTH, "css-classes",
                     (const char *[]){"panel-card", "circuit-probe", NULL}, NULL);

    self->document = g_object_ref(document);
    g_signal_connect_object(document, "selection-changed", G_CALLBACK(on_selection_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
