#include "app/charts/results-pane.h"

#include "app/canvas/circuit/probe-card.h"
#include "app/charts/chart-card.h"
#include "app/charts/cut-bar.h"
#include "app/charts/slider-list.h"
#include "app/charts/transport-bar.h"
#include "app/panels/parts.h"
#include "app/predict/sketch-card.h"
#include "app/tooltip.h"
#include "model/charts.h"
#include "model/predictions/predictions.h"
#include "model/predictions/veil.h"

#include <glib/gi18n.h>

/* The charts share the width in these proportions, and scroll when a share would be too narrow. */
static const int shares[] = {[OX_CHART_TIME] = 7,
                             [OX_CHART_PHASE] = 4,
                             [OX_CHART_READOUT] = 3,
                             [OX_CHART_TABLE] = 5,
                             [OX_CHART_DOMINANCE] = 7};
#define SKETCH_SHARE 14
#define LEAST_SHARE_WIDTH 56
/* It leaves one chart its least width in the smallest window. */
#define PROBE_WIDTH 320
/* A pair is there to be compared, and so gives way enough to fit a projector's 1024 pixels. */
#define LEAST_SHARE_WIDTH_OF_PAIR 48
/* A sketch is reasoned out from the chart beside it, so both fit those pixels with the sliders. */
#define LEAST_SHARE_WIDTH_BY_SKETCH 28

struct _OxResultsPane {
    GtkBox parent;
    GtkWidget *bar, *failure, *failure_text, *pages, *body, *charts, *missing, *probe;
    OxDocument *document;
    GPtrArray *cards;    /* OxChartCard, which the grid owns */
    GPtrArray *sketches; /* OxSketchCard, likewise; they come first */
};

G_DEFINE_FINAL_TYPE(OxResultsPane, ox_results_pane, GTK_TYPE_BOX)

static void set_card_count(OxResultsPane *self, guint count)
{
    while (self->cards->len > count)
        gtk_grid_remove(GTK_GRID(self->charts),
                        g_ptr_array_steal_index(self->cards, self->cards->len - 1));
    while (self->cards->len < count) {
        OxChartCard *card = ox_chart_card_new(self->document, self->cards->len);
        gtk_grid_attach(GTK_GRID(self->charts), GTK_WIDGET(card), 0, 0, 1, 1);
        g_ptr_array_add(self->cards, card);
    }
}

static OxId sketched_id(const OxResultsPane *self, guint place)
{
    return ox_sketch_card_get_prediction(self->sketches->pdata[place]);
}

/* Cards are kept, so that a stroke does not take the focus away. Both lists go by rising id. */
static void update_sketches(OxResultsPane *self)
{
    const OxModel *model = ox_document_get_model(self->document);
    OxSeries series;
    for (guint i = self->sketches->len; i-- > 0;) {
        const OxPrediction *prediction = ox_model_prediction(model, sketched_id(self, i));
        if (!prediction || !ox_prediction_series(model, prediction, &series))
            gtk_grid_remove(GTK_GRID(self->charts), g_ptr_array_steal_index(self->sketches, i));
    }
    guint place = 0;
    OX_FOR_EACH(OxPrediction, prediction, ox_model_items(model, OX_ITEM_PREDICTION)) {
        if (!ox_prediction_series(model, prediction, &series))
            continue;
        if (place == self->sketches->len || sketched_id(self, place) != prediction->item.id) {
            GtkWidget *card = ox_sketch_card_new(self->document, prediction->item.id);
            gtk_grid_attach(GTK_GRID(self->charts), card, 0, 0, 1, 1);
            g_ptr_array_insert(self->sketches, (int)place, card);
        }
        ox_sketch_card_update(self->sketches->pdata[place++]);
    }
}

static gboolean is_hidden(OxChartCard *card)
{
    return ox_chart_view_get_scene(ox_chart_card_get_view(card))->hidden;
}

/* Gives the column after it. */
static int place_card(OxResultsPane *self, GtkWidget *card, int column, int share, int least)
{
    GtkLayoutManager *layout = gtk_widget_get_layout_manager(self->charts);
    g_object_set(gtk_layout_manager_get_layout_child(layout, card), "column", column, "column-span",
                 share, NULL);
    gtk_widget_set_size_request(card, share * least, -1);
    return column + share;
}

static int least_share_width(const OxResultsPane *self)
{
    guint n_visible = 0;
    for (guint i = 0; i < self->cards->len; i++)
        n_visible += gtk_widget_get_visible(self->cards->pdata[i]) ? 1 : 0;
    if (self->sketches->len == 1 && n_visible == 1)
        return LEAST_SHARE_WIDTH_BY_SKETCH;
    return self->cards->len == 2 || self->sketches->len > 0 ? LEAST_SHARE_WIDTH_OF_PAIR
                                                            : LEAST_SHARE_WIDTH;
}

/* A chart that predictions have emptied leaves its room to them. */
static void update_charts(OxResultsPane *self)
{
    g_autoptr(GPtrArray) shown = ox_model_shown_charts(ox_document_get_model(self->document));
    set_card_count(self, shown->len);
    update_sketches(self);
    if (self->probe)
        gtk_widget_set_visible(gtk_widget_get_parent(self->probe),
                               !ox_model_has_hidden(ox_document_get_model(self->document)));
    for (guint i = 0; i < shown->len; i++) {
        OxChartCard *card = self->cards->pdata[i];
        ox_chart_card_update(card, shown);
        gtk_widget_set_visible(GTK_WIDGET(card), !is_hidden(card));
    }
    int column = 0, least = least_share_width(self);
    for (guint i = 0; i < self->sketches->len; i++)
        column = place_card(self, self->sketches->pdata[i], column, SKETCH_SHARE, least);
    for (guint i = 0; i < shown->len; i++) {
        GtkWidget *card = self->cards->pdata[i];
        int share = shares[((const OxChart *)shown->pdata[i])->kind];
        if (gtk_widget_get_visible(card))
            column = place_card(self, card, column, share, least);
        else /* The grid would go on asking for the width of its columns. */
            place_card(self, card, 0, 1, 0);
    }
}

/* A new card has no place until the next layout, and a viewport ignores scrolling during layout, so
 * this waits for the frame after it. */
static gboolean scroll_to_card(GtkWidget *card, GdkFrameClock *clock, gpointer data)
{
    graphene_rect_t bounds;
    if (gtk_widget_get_width(card) == 0 ||
        !gtk_widget_compute_bounds(card, gtk_widget_get_parent(card), &bounds))
        return gtk_widget_get_visible(card) ? G_SOURCE_CONTINUE : G_SOURCE_REMOVE;
    GtkWidget *viewport = gtk_widget_get_ancestor(card, GTK_TYPE_VIEWPORT);
    GtkAdjustment *scroll = gtk_scrollable_get_hadjustment(GTK_SCROLLABLE(viewport));
    gtk_adjustment_set_value(scroll, (double)bounds.origin.x);
    return G_SOURCE_REMOVE;
}

static void on_changed(OxResultsPane *self, OxChange change)
{
    guint n_before = self->cards->len, n_sketches = self->sketches->len;
    if (change & ~OX_CHANGE_LAYOUT)
        update_charts(self);
    if (self->cards->len > n_before && !(change & OX_CHANGE_STRUCTURE))
        gtk_widget_add_tick_callback(self->cards->pdata[self->cards->len - 1], scroll_to_card, NULL,
                                     NULL);
    else if (self->sketches->len > n_sketches)
        gtk_widget_add_tick_callback(self->sketches->pdata[self->sketches->len - 1], scroll_to_card,
                                     NULL, NULL);
}

static void update_status(OxResultsPane *self)
{
    OxSession *session = ox_document_get_session(self->document);
    const OxProblem *failure = ox_session_get_failure(session);
    const OxProblem *obstacle = ox_problems_first_error(ox_document_get_problems(self->document));
    gboolean waiting = obstacle && !ox_session_get_results(session) && !ox_session_is_busy(session);
    gtk_stack_set_visible_child_name(GTK_STACK(self->pages), waiting ? "waiting" : "results");
    ox_words_set(self->missing, waiting ? obstacle->message : "");
    gtk_widget_set_visible(self->failure, failure && !waiting);
    ox_words_set(self->failure_text, failure ? failure->message : "");
    ox_widget_update_tooltip(self->failure_text, failure ? failure->message : NULL);
}

static void on_slider_held(OxResultsPane *self, gboolean held)
{
    if (self->probe)
        ox_probe_card_hold(OX_PROBE_CARD(self->probe), held);
    for (guint i = 0; i < self->cards->len; i++)
        ox_chart_view_hold(ox_chart_card_get_view(self->cards->pdata[i]), held);
}

static void add_chart(OxResultsPane *self, OxChartKind kind, gboolean field)
{
    OxModel *model = ox_document_get_model(self->document);
    ox_model_begin(model, _("Add Chart"));
    OX_MODEL_SET(model, OxChart, ox_model_add_chart(model, kind), field, field);
    ox_model_commit(model);
    if (is_hidden(self->cards->pdata[self->cards->len - 1]))
        ox_document_message(self->document,
                            _("The new chart appears when the prediction is revealed."));
}

static void on_add_chart(GtkWidget *widget, const char *action, GVariant *kind)
{
    add_chart(OX_RESULTS_PANE(widget), MIN(g_variant_get_uint32(kind), G_N_ELEMENTS(shares) - 1),
              FALSE);
}

static void on_add_plane(GtkWidget *widget, const char *action, GVariant *nothing)
{
    add_chart(OX_RESULTS_PANE(widget), OX_CHART_PHASE, TRUE);
}

static void on_add_shares(GtkWidget *widget, const char *action, GVariant *nothing)
{
    add_chart(OX_RESULTS_PANE(widget), OX_CHART_DOMINANCE, FALSE);
}

static void ox_results_pane_dispose(GObject *object)
{
    g_ptr_array_set_size(OX_RESULTS_PANE(object)->cards, 0);
    g_ptr_array_set_size(OX_RESULTS_PANE(object)->sketches, 0);
    G_OBJECT_CLASS(ox_results_pane_parent_class)->dispose(object);
}

static void ox_results_pane_finalize(GObject *object)
{
    OxResultsPane *self = OX_RESULTS_PANE(object);
    g_ptr_array_unref(self->cards);
    g_ptr_array_unref(self->sketches);
    g_clear_object(&self->document);
    G_OBJECT_CLASS(ox_results_pane_parent_class)->finalize(object);
}

static void ox_results_pane_class_init(OxResultsPaneClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = ox_results_pane_dispose;
    G_OBJECT_CLASS(class)->finalize = ox_results_pane_finalize;
    gtk_widget_class_install_action(widget_class, "results.add-chart", "u", on_add_chart);
    gtk_widget_class_install_action(widget_class, "results.add-plane", NULL, on_add_plane);
    gtk_widget_class_install_action(widget_class, "results.add-shares", NULL, on_add_shares);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/io/github/oxbow/Oxbow/ui/results.ui");
    gtk_widget_class_bind_template_child(widget_class, OxResultsPane, bar);
    gtk_widget_class_bind_template_child(widget_class, OxResultsPane, failure);
    gtk_widget_class_bind_template_child(widget_class, OxResultsPane, failure_text);
    gtk_widget_class_bind_template_child(widget_class, OxResultsPane, pages);
    gtk_widget_class_bind_template_child(widget_class, OxResultsPane, body);
    gtk_widget_class_bind_template_child(widget_class, OxResultsPane, charts);
    gtk_widget_class_bind_template_child(widget_class, OxResultsPane, missing);
}

static void ox_results_pane_init(OxResultsPane *self)
{
    self->cards = g_ptr_array_new();
    self->sketches = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
}

static void add_probe(OxResultsPane *self)
{
    self->probe = ox_probe_card_new(self->document);
    gtk_widget_set_hexpand(self->probe, FALSE);
    gtk_widget_set_size_request(self->probe, PROBE_WIDTH, -1);
    /* The card shows and hides itself, and its frame makes way for a prediction. */
    gtk_box_prepend(GTK_BOX(self->body), g_object_new(ADW_TYPE_BIN, "child", self->probe, NULL));
}

GtkWidget *ox_results_pane_new(OxDocument *document)
{
    OxResultsPane *self = g_object_new(OX_TYPE_RESULTS_PANE, NULL);
    self->document = g_object_ref(document);
    gboolean has_stocks = !ox_model_settings(ox_document_get_model(document))->network;
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "results.add-plane", has_stocks);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "results.add-shares", has_stocks);
    GtkWidget *sliders = ox_slider_list_new(document);
    gtk_box_prepend(GTK_BOX(self->bar), ox_transport_bar_new(document));
    gtk_box_insert_child_after(GTK_BOX(self), ox_cut_bar_new(document), self->failure);
    if (!has_stocks)
        add_probe(self);
    gtk_box_append(GTK_BOX(self->body), sliders);

    OxSession *session = ox_document_get_session(document);
    g_signal_connect_object(sliders, "held", G_CALLBACK(on_slider_held), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "problems-changed", G_CALLBACK(update_status), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(session, "state-changed", G_CALLBACK(update_status), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(session, "results-changed", G_CALLBACK(update_status), self,
                            G_CONNECT_SWAPPED);
    update_charts(self);
    update_status(self);
    return GTK_WIDGET(self);
}
