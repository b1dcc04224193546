#include "app/charts/slider-list.h"

#include "app/charts/element-picker.h"
#include "app/charts/slider-row.h"
#include "app/scenarios/scenario-desk.h"
#include "model/cell-formulas.h"
#include "model/cell-numbers.h"
#include "model/edit.h"
#include "model/network/components.h"
#include "model/network/quantities/part-sliders.h"
#include "run/scenarios/keeping.h"

#include <glib/gi18n.h>

/* An imported model may have thousands of sliders, so rows are made as scrolling nears them. */
#define ROWS_AT_A_TIME 24
#define MAX_OFFERED 12

struct _OxSliderList {
    GtkBox parent;
    GtkWidget *pages, *rows, *offer, *add, *keep_as_scenario, *revert_all, *keep;
    OxElementPicker *picker;
    OxDocument *document;
    guint max_rows;
};

G_DEFINE_FINAL_TYPE(OxSliderList, ox_slider_list, GTK_TYPE_BOX)

static guint held_signal;

static OxModel *model_of(OxSliderList *self)
{
    return ox_document_get_model(self->document);
}

static gboolean has_number(const OxElement *element)
{
    const char *key = ox_element_main_number(element);
    return key && !isnan(ox_element_get_number(element, key));
}

static gboolean has_any_number(const OxModel *model)
{
    OX_FOR_EACH(OxElement, element, ox_model_items(model, OX_ITEM_ELEMENT))
        if (has_number(element) || (element->dimensions && ox_element_is_by_cell(element)))
            return TRUE;
    return FALSE;
}

static void on_held(OxSliderList *self, gboolean held)
{
    g_signal_emit(self, held_signal, 0, held);
}

static GtkWidget *append_row(OxSliderList *self)
{
    GtkWidget *row = GTK_WIDGET(ox_slider_row_new(self->document));
    g_signal_connect_object(row, "held", G_CALLBACK(on_held), self, G_CONNECT_SWAPPED);
    gtk_box_append(GTK_BOX(self->rows), row);
    return row;
}

static void update_buttons(OxSliderList *self)
{
    gboolean moved = ox_session_has_overrides(ox_document_get_session(self->document));
    gtk_widget_set_sensitive(self->revert_all, moved);
    gtk_widget_set_sensitive(self->keep, moved);
}

/* Rows are kept, so that an edit takes neither the focus nor the scroll position away. */
static void update_rows(OxSliderList *self)
{
    const GPtrArray *sliders = ox_model_items(model_of(self), OX_ITEM_SLIDER);
    GtkWidget *row = gtk_widget_get_first_child(self->rows);
    for (guint i = 0; i < MIN(sliders->len, self->max_rows); i++) {
        row = row ? row : append_row(self);
        ox_slider_row_show(OX_SLIDER_ROW(row), ((const OxItem *)sliders->pdata[i])->id);
        row = gtk_widget_get_next_sibling(row);
    }
    while (row) {
        GtkWidget *next = gtk_widget_get_next_sibling(row);
        gtk_box_remove(GTK_BOX(self->rows), row);
        row = next;
    }
    gboolean can_add = has_any_number(model_of(self));
    gtk_stack_set_visible_child_name(GTK_STACK(self->pages),
                                     sliders->len > 0 ? "sliders" : "empty");
    gtk_widget_set_sensitive(self->offer, can_add);
    gtk_widget_set_sensitive(self->add, can_add);
    gtk_widget_set_visible(self->keep_as_scenario, sliders->len > 0);
    gtk_widget_set_visible(self->revert_all, sliders->len > 0);
    gtk_widget_set_visible(self->keep, sliders->len > 0);
    update_buttons(self);
}

static void on_changed(OxSliderList *self, OxChange change)
{
    if (change & ~OX_CHANGE_LAYOUT)
        update_rows(self);
}

static void on_scrolled(OxSliderList *self, GtkAdjustment *scroll)
{
    double below = gtk_adjustment_get_upper(scroll) - gtk_adjustment_get_value(scroll);
    if (below > 2 * gtk_adjustment_get_page_size(scroll) ||
        self->max_rows >= ox_model_items(model_of(self), OX_ITEM_SLIDER)->len)
        return;
    self->max_rows += ROWS_AT_A_TIME;
    update_rows(self);
}

static gboolean is_constant(const OxElement *element)
{
    return element->kind != OX_STOCK && element->rule.kind == ox_rule_kind_find("constant");
}

/* A factor of 1 is mostly a mere product of links, and nothing to turn. */
static gboolean is_tuned_rule(const OxElement *element)
{
    return element->kind != OX_STOCK &&
           ox_element_get_number(element, ox_element_main_number(element)) != 1;
}

static gboolean is_stock(const OxElement *element)
{
    return element->kind == OX_STOCK;
}

static void offer_cells(OxModel *model, const OxModel *before, const OxElement *array)
{
    g_autoptr(OxCells) cells = has_number(array) ? NULL : ox_cells_new(before, array);
    g_autofree double *numbers = cells ? ox_cells_dup_numbers(cells, array) : NULL;
    for (guint cell = 0; cells && cell < ox_cells_count(cells) &&
                         ox_model_items(model, OX_ITEM_SLIDER)->len < MAX_OFFERED;
         cell++) {
        g_autofree char *key = ox_cells_number_key(cells, array, cell);
        if (!isnan(numbers[cell]))
            ox_model_add_slider(model, array->item.id, key);
    }
}

static void offer_elements(OxModel *model)
{
    static gboolean (*const by_interest[])(const OxElement *) = {is_constant, is_tuned_rule,
                                                                 is_stock};
    g_autoptr(OxModel) before = ox_model_copy(model);
    for (guint i = 0; i < G_N_ELEMENTS(by_interest); i++)
        OX_FOR_EACH(OxElement, element, ox_model_items(before, OX_ITEM_ELEMENT))
            if (ox_model_items(model, OX_ITEM_SLIDER)->len < MAX_OFFERED && has_number(element) &&
                by_interest[i](element))
                ox_model_add_slider(model, element->item.id, ox_element_main_number(element));
    for (int kind = OX_CONVERTER; kind >= OX_STOCK; kind--)
        OX_FOR_EACH(OxElement, element, ox_model_items(before, OX_ITEM_ELEMENT))
            if ((int)element->kind == kind)
                offer_cells(model, before, element);
}

static void on_offer_taken(OxSliderList *self)
{
    OxModel *model = model_of(self);
    ox_model_begin(model, _("Add Sliders"));
    if (ox_model_settings(model)->network)
        ox_network_offer_sliders(model, MAX_OFFERED);
    else
        offer_elements(model);
    ox_model_commit(model);
}

static gboolean offers(const OxElement *element, gpointer data)
{
    return has_number(element);
}

/* A part's cells are its numbers here. */
static int cell_of_slider(const OxModel *model, const OxElement *element, const OxSlider *slider)
{
    if (ox_part_component(element))
        return ox_rule_kind_find_number(element->rule.kind, slider->number);
    g_autoptr(OxCells) cells = ox_cells_new(model, element);
    return cells ? ox_cells_of_key(cells, element, slider->number) : -1;
}

static char *dup_key(const OxModel *model, OxSeries series)
{
    const OxElement *element = ox_model_element(model, series.element);
    if (series.cell == OX_WHOLE)
        return g_strdup(ox_element_main_number(element));
    if (ox_part_component(element))
        return g_strdup(element->rule.kind->numbers[series.cell].key);
    g_autoptr(OxCells) cells = ox_cells_new(model, element);
    return cells ? ox_cells_number_key(cells, element, series.cell) : NULL;
}

static GArray *list_chosen(gpointer data)
{
    const OxModel *model = model_of(data);
    GArray *chosen = g_array_new(FALSE, FALSE, sizeof(OxSeries));
    OX_FOR_EACH(OxSlider, slider, ox_model_items(model, OX_ITEM_SLIDER)) {
        const OxElement *element = ox_model_element(model, slider->element);
        int cell = cell_of_slider(model, element, slider);
        OxSeries series = {slider->element, cell < 0 ? OX_WHOLE : (guint)cell};
        if (cell >= 0 || g_strcmp0(slider->number, ox_element_main_number(element)) == 0)
            g_array_append_val(chosen, series);
    }
    return chosen;
}

static void choose(OxSeries series, gboolean chosen, gpointer data)
{
    OxModel *model = model_of(data);
    g_autofree char *key = dup_key(model, series);
    const OxSlider *slider = key ? ox_model_find_slider(model, series.element, key) : NULL;
    ox_model_begin(model, chosen ? _("Add Slider") : _("Remove Slider"));
    if (chosen && key)
        ox_model_add_slider(model, series.element, key);
    else if (slider)
        ox_model_remove(model, slider->item.id);
    ox_model_commit(model);
}

static void on_revert_all(OxSliderList *self)
{
    ox_session_revert_all(ox_document_get_session(self->document));
}

static void on_keep(OxSliderList *self)
{
    ox_model_begin(model_of(self), _("Keep Slider Values"));
    ox_model_keep_sliders(model_of(self), ox_document_get_session(self->document));
    ox_model_commit(model_of(self));
}

/* The page comes first, as the scenario is named there. */
static void on_keep_as_scenario(OxSliderList *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "win.explore", "s", "scenarios");
    ox_scenario_desk_keep(ox_scenario_desk_of(self->document));
}

static void ox_slider_list_finalize(GObject *object)
{
    g_clear_object(&OX_SLIDER_LIST(object)->document);
    G_OBJECT_CLASS(ox_slider_list_parent_class)->finalize(object);
}

static void ox_slider_list_class_init(OxSliderListClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = ox_slider_list_finalize;
    held_signal = g_signal_new("held", OX_TYPE_SLIDER_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
    g_type_ensure(OX_TYPE_ELEMENT_PICKER);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/io/github/oxbow/Oxbow/ui/results-sliders.ui");
    gtk_widget_class_bind_template_child(widget_class, OxSliderList, pages);
    gtk_widget_class_bind_template_child(widget_class, OxSliderList, rows);
    gtk_widget_class_bind_template_child(widget_class, OxSliderList, offer);
    gtk_widget_class_bind_template_child(widget_class, OxSliderList, add);
    gtk_widget_class_bind_template_child(widget_class, OxSliderList, keep_as_scenario);
    gtk_widget_class_bind_template_child(widget_class, OxSliderList, revert_all);
    gtk_widget_class_bind_template_child(widget_class, OxSliderList, keep);
    gtk_widget_class_bind_template_child(widget_class, OxSliderList, picker);
    gtk_widget_class_bind_template_callback(widget_class, on_scrolled);
    gtk_widget_class_bind_template_callback(widget_class, on_offer_taken);
    gtk_widget_class_bind_template_callback(widget_class, on_revert_all);
    gtk_widget_class_bind_template_callback(widget_class, on_keep);
    gtk_widget_class_bind_template_callback(widget_class, on_keep_as_scenario);
}

static void ox_slider_list_init(OxSliderList *self)
{
    self->max_rows = ROWS_AT_A_TIME;
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *ox_slider_list_new(OxDocument *document)
{
    static const OxPickerSource source = {offers, TRUE, list_chosen, choose};
    OxSliderList *self = g_object_new(OX_TYPE_SLIDER_LIST, NULL);
    self->document = g_object_ref(document);
    ox_element_picker_set_source(self->picker, model_of(self), &source, self);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(ox_document_get_session(document), "sliders-changed",
                            G_CALLBACK(update_buttons), self, G_CONNECT_SWAPPED);
    update_rows(self);
    return GTK_WIDGET(self);
}
