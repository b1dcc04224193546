#include "app/charts/chart-card.h"

#include "app/charts/chart-export.h"
#include "app/charts/element-picker.h"
#include "app/direction.h"
#include "app/plane/enlarged.h"
#include "app/plane/plane-input.h"
#include "app/predict/predict-menu.h"
#include "model/charts.h"

#include <glib/gi18n.h>

struct _OxChartCard {
    AdwBin parent;
    GtkWidget *overlay, *menu_button, *show_all, *row_bar, *column_bar;
    GMenu *predict_menu;
    OxElementPicker *picker;
    OxChartView *view;
    OxDocument *document;
    guint place;
    guint axis; /* of a phase plot: the one that the picker is choosing for */
    GSimpleActionGroup *actions;
};

G_DEFINE_FINAL_TYPE(OxChartCard, ox_chart_card, ADW_TYPE_BIN)

static const OxChartScene *scene_of(OxChartCard *self)
{
    return ox_chart_view_get_scene(self->view);
}

static OxModel *begin(OxChartCard *self, const char *label)
{
    OxModel *model = ox_document_get_model(self->document);
    ox_model_begin(model, label);
    return model;
}

/* An axis takes one cell, and never a whole array. */
static gboolean offers(const OxElement *element, gpointer data)
{
    return !element->dimensions || scene_of(data)->kind != OX_CHART_PHASE;
}

/* An array counts as whole once it has as many series as choosing it would give. */
static GArray *list_chosen(gpointer data)
{
    OxChartCard *self = data;
    const OxChartScene *scene = scene_of(self);
    guint most = ox_chart_most_cells(scene->kind);
    GArray *chosen = g_array_new(FALSE, FALSE, sizeof(OxSeries));
    for (guint i = 0, in_a_row = 0; i < scene->series->len; i++) {
        const OxChartSeries *series = ox_chart_scene_series(scene, i);
        if (scene->kind == OX_CHART_PHASE && i != self->axis)
            continue;
        gboolean goes_on =
            in_a_row > 0 && ox_chart_scene_series(scene, i - 1)->element == series->element;
        in_a_row = goes_on ? in_a_row + 1 : 1;
        OxSeries both[] = {{series->element, series->cell}, {series->element, OX_WHOLE}};
        g_array_append_vals(chosen, both, in_a_row == MIN(series->n_cells, most) ? 2 : 1);
    }
    return chosen;
}

static gboolean is_all_there_is(const OxChartScene *scene, OxSeries wanted)
{
    for (guint i = 0; i < scene->series->len; i++) {
        const OxChartSeries *series = ox_chart_scene_series(scene, i);
        if (series->element != wanted.element ||
            (wanted.cell != OX_WHOLE && series->cell != wanted.cell))
            return FALSE;
    }
    return TRUE;
}

static void choose(OxSeries series, gboolean chosen, gpointer data)
{
    OxChartCard *self = data;
    gboolean phase = scene_of(self)->kind == OX_CHART_PHASE, whole = series.cell == OX_WHOLE;
    if (!phase && !chosen && is_all_there_is(scene_of(self), series)) {
        ox_document_message(self->document, _("A chart needs one series. Add another first."));
        return;
    }
    OxModel *model = begin(self, _("Change Chart"));
    if (phase)
        ox_model_set_phase_axis(model, self->place, self->axis,
                                (OxSeries){series.element, whole ? 0 : series.cell});
    else if (whole)
        ox_model_show_series(model, self->place, series.element, chosen);
    else
        ox_model_show_cell(model, self->place, series, chosen);
    ox_model_commit(model);
    if (phase)
        gtk_popover_popdown(GTK_POPOVER(self->picker));
}

static void on_pick(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    OxChartCard *self = data;
    self->axis = g_str_equal(g_action_get_name(G_ACTION(action)), "pick-y");
    gtk_menu_button_popdown(GTK_MENU_BUTTON(self->menu_button));
    gtk_popover_popup(GTK_POPOVER(self->picker));
}

static void on_swap(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    OxChartCard *self = data;
    OxModel *model = begin(self, _("Swap Axes"));
    const OxChartSeries *x = ox_chart_scene_series(scene_of(self), 0);
    ox_model_set_phase_axis(model, self->place, 1, (OxSeries){x->element, x->cell});
    ox_model_commit(model);
}

static void on_flag(GSimpleAction *action, GVariant *state, gpointer data)
{
    OxChartCard *self = data;
    OxModel *model = begin(self, _("Change Chart"));
    OxChart *draft = ox_model_draft_chart(model, self->place);
    const char *name = g_action_get_name(G_ACTION(action));
    gboolean *flag = g_str_equal(name, "log-scale") ? &draft->log_scale
                     : g_str_equal(name, "field")   ? &draft->field
                                                    : &draft->separate_scales;
    *flag = g_variant_get_boolean(state);
    ox_model_put(model, draft);
    ox_model_commit(model);
}

static void on_remove(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    g_autoptr(OxChartCard) self = g_object_ref(data);
    OxModel *model = begin(self, _("Remove Chart"));
    ox_model_remove_chart(model, self->place);
    ox_model_commit(model);
}

static void on_copy(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    OxChartCard *self = data;
    ox_chart_export_copy(self->view);
}

static void on_export(GSimpleAction *action, GVariant *extension, gpointer data)
{
    OxChartCard *self = data;
    ox_chart_export_ask(self->view, g_variant_get_string(extension, NULL));
}

static const GActionEntry entries[] = {
    {"pick", on_pick},
    {"pick-x", on_pick},
    {"pick-y", on_pick},
    {"swap", on_swap},
    {"log-scale", NULL, NULL, "false", on_flag},
    {"separate-scales", NULL, NULL, "false", on_flag},
    {"field", NULL, NULL, "false", on_flag},
    {"copy", on_copy},
    {"export", on_export, "s"},
    {"remove", on_remove},
};

static GSimpleAction *enable(OxChartCard *self, const char *name, gboolean enabled)
{
    GSimpleAction *action =
        G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self->actions), name));
    g_simple_action_set_enabled(action, enabled);
    return action;
}

static void update_scrollbars(OxChartCard *self)
{
    GtkWidget *bars[] = {self->column_bar, self->row_bar};
    for (guint i = 0; i < G_N_ELEMENTS(bars); i++) {
        GtkAdjustment *range = ox_chart_view_get_adjustment(self->view, i);
        gboolean needed = scene_of(self)->kind == OX_CHART_TABLE &&
                          gtk_adjustment_get_upper(range) > gtk_adjustment_get_page_size(range);
        /* This may happen during layout, when showing a widget would ask for another. */
        gtk_widget_set_opacity(bars[i], needed);
        gtk_widget_set_can_target(bars[i], needed);
    }
}

void ox_chart_card_update(OxChartCard *self, const GPtrArray *shown)
{
    const OxChart *chart = g_ptr_array_index(shown, self->place);
    ox_chart_view_show(self->view, chart);
    gboolean phase = chart->kind == OX_CHART_PHASE, time = chart->kind == OX_CHART_TIME;
    enable(self, "pick", !phase && chart->kind != OX_CHART_DOMINANCE);
    enable(self, "pick-x", phase);
    enable(self, "pick-y", phase);
    enable(self, "swap", phase && scene_of(self)->series->len == 2);
    enable(self, "remove", shown->len > 1);
    g_simple_action_set_state(enable(self, "log-scale", time || phase),
                              g_variant_new_boolean(chart->log_scale));
    g_simple_action_set_state(enable(self, "separate-scales", time),
                              g_variant_new_boolean(chart->separate_scales));
    g_simple_action_set_state(enable(self, "field", phase && !scene_of(self)->physical),
                              g_variant_new_boolean(chart->field));
    update_scrollbars(self);
}

OxChartView *ox_chart_card_get_view(OxChartCard *self)
{
    return self->view;
}

static void on_zoom_changed(OxChartCard *self)
{
    gtk_widget_set_visible(self->show_all, ox_chart_view_is_zoomed(self->view));
    int width = 0;
    if (gtk_widget_get_visible(self->show_all))
        gtk_widget_measure(self->show_all, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &width, NULL,
                           NULL);
    ox_chart_view_spare_foot(self->view, width);
}

static void on_show_all(OxChartCard *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->view));
    ox_chart_view_unzoom(self->view);
}

static void on_right_click(OxChartCard *self)
{
    gtk_menu_button_popup(GTK_MENU_BUTTON(self->menu_button));
}

static void ox_chart_card_dispose(GObject *object)
{
    OxChartCard *self = OX_CHART_CARD(object);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "chart", NULL);
    g_clear_object(&self->actions);
    G_OBJECT_CLASS(ox_chart_card_parent_class)->dispose(object);
    g_clear_object(&self->document);
}

static void ox_chart_card_class_init(OxChartCardClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = ox_chart_card_dispose;
    g_type_ensure(OX_TYPE_ELEMENT_PICKER);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/io/github/oxbow/Oxbow/ui/results-chart.ui");
    gtk_widget_class_bind_template_child(widget_class, OxChartCard, overlay);
    gtk_widget_class_bind_template_child(widget_class, OxChartCard, menu_button);
    gtk_widget_class_bind_template_child(widget_class, OxChartCard, show_all);
    gtk_widget_class_bind_template_child(widget_class, OxChartCard, row_bar);
    gtk_widget_class_bind_template_child(widget_class, OxChartCard, column_bar);
    gtk_widget_class_bind_template_child(widget_class, OxChartCard, picker);
    gtk_widget_class_bind_template_child(widget_class, OxChartCard, predict_menu);
    gtk_widget_class_bind_template_callback(widget_class, on_show_all);
    gtk_widget_class_bind_template_callback(widget_class, on_right_click);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_c, GDK_CONTROL_MASK, "chart.copy",
                                        NULL);
}

static void ox_chart_card_init(OxChartCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    ox_widget_keep_left_to_right(GTK_WIDGET(self));
    self->actions = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(self->actions), entries, G_N_ELEMENTS(entries),
                                    self);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "chart", G_ACTION_GROUP(self->actions));
}

static void attach_scrollbar(OxChartCard *self, GtkWidget *bar, GtkOrientation orientation)
{
    GtkAdjustment *adjustment = ox_chart_view_get_adjustment(self->view, orientation);
    gtk_scrollbar_set_adjustment(GTK_SCROLLBAR(bar), adjustment);
    g_signal_connect_object(adjustment, "changed", G_CALLBACK(update_scrollbars), self,
                            G_CONNECT_SWAPPED);
}

OxChartCard *ox_chart_card_new(OxDocument *document, guint place)
{
    static const OxPickerSource source = {offers, FALSE, list_chosen, choose};
    OxChartCard *self = g_object_new(OX_TYPE_CHART_CARD, NULL);
    self->document = g_object_ref(document);
    self->place = place;
    self->view = ox_chart_view_new(document);
    gtk_overlay_set_child(GTK_OVERLAY(self->overlay), GTK_WIDGET(self->view));
    ox_element_picker_set_source(self->picker, ox_document_get_model(document), &source, self);
    attach_scrollbar(self, self->row_bar, GTK_ORIENTATION_VERTICAL);
    attach_scrollbar(self, self->column_bar, GTK_ORIENTATION_HORIZONTAL);
    g_signal_connect_swapped(self->view, "zoom-changed", G_CALLBACK(on_zoom_changed), self);
    ox_plane_input_add_actions(self->view, G_ACTION_MAP(self->actions));
    ox_predict_menu_attach(GTK_MENU_BUTTON(self->menu_button), self->predict_menu, self->view,
                           G_ACTION_MAP(self->actions));
    ox_enlarged_add_action(ADW_BIN(self), self->view, self->actions);
    return self;
}
