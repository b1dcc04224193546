#include "app/charts/slider-row.h"

#include "app/charts/wording.h"
#include "app/panels/number-entry.h"
#include "app/style.h"
#include "app/tooltip.h"
#include "draw/chart/axis.h"
#include "model/cell-numbers.h"
#include "model/modules.h"
#include "model/network/quantities/part-numbers.h"
#include "model/network/quantities/part-sliders.h"
#include "model/rules-numbers.h"
#include "model/units.h"

#include <glib/gi18n.h>

/* The characters of a name that have room beside the value. */
#define SHORT_TITLE 22
/* In decades: enough to move on from any value of two digits. */
#define LOG_STEP 0.05

struct _OxSliderRow {
    GtkBox parent;
    GtkWidget *title, *long_title, *units, *revert, *scale, *options, *range_error;
    OxNumberEntry *value, *low, *high;
    OxDocument *document;
    OxId slider;
    gboolean updating, held;
};

G_DEFINE_FINAL_TYPE(OxSliderRow, ox_slider_row, GTK_TYPE_BOX)

static guint held_signal;

static const OxSlider *slider_of(OxSliderRow *self)
{
    return ox_model_get(ox_document_get_model(self->document), OX_ITEM_SLIDER, self->slider);
}

static gboolean is_whole(OxSliderRow *self)
{
    const OxSlider *slider = slider_of(self);
    const OxRuleNumber *number = ox_element_rule_number(
        ox_model_element(ox_document_get_model(self->document), slider->element), slider->number);
    return number && number->whole;
}

/* The scale of such a slider is in decades. */
static gboolean is_logarithmic(OxSliderRow *self)
{
    return ox_slider_is_logarithmic(ox_document_get_model(self->document), slider_of(self));
}

/* The scale stops at multiples of this power of ten: between 100 and 1,000 round values. */
static int step_power(const OxSlider *slider)
{
    double length = fabs(slider->high / 2 - slider->low / 2) * 2;
    return isnormal(length) ? (int)floor(log10(length) + 1e-9) - 2 : 0;
}

/* A long name has lines of its own, whose width does not change with the value: the scale must not
 * move while it is dragged. */
static void show_title(OxSliderRow *self, const char *title, const char *tooltip, const char *unit)
{
    gboolean is_long =
        g_utf8_strlen(title, -1) + (unit ? g_utf8_strlen(unit, -1) : 0) > SHORT_TITLE;
    GtkWidget *label = is_long ? self->long_title : self->title;
    gtk_label_set_text(GTK_LABEL(label), title);
    ox_widget_update_tooltip(label, tooltip);
    gtk_widget_set_visible(self->title, !is_long);
    gtk_widget_set_visible(self->long_title, is_long);
}

static void show_names(OxSliderRow *self, const OxElement *element, const char *key)
{
    g_autofree char *title = ox_wording_number(element, key);
    g_autofree char *widget_name = g_strconcat("slider ", element->name, strchr(key, '['), NULL);
    g_autofree char *value_name = g_strdup_printf(_("Value of %s"), title);
    g_autofree char *tooltip = g_strjoin("\n", title, element->comment, NULL);
    show_title(self,
               ox_module_shorten(ox_document_get_model(self->document), element->module, title),
               tooltip, ox_part_number_unit(element, key));
    gtk_widget_set_name(self->scale, widget_name);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->scale), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   title, -1);
    ox_style_name_control(GTK_WIDGET(self->value), value_name);

    char saved[OX_QUANTITY_SIZE];
    g_autofree char *revert_name = g_strdup_printf(
        _("Back to %s"),
        ox_element_show_number(
            saved, element, key,
            ox_model_get_number(ox_document_get_model(self->document), element->item.id, key), 6));
    ox_style_name_control(self->revert, revert_name);
}

/* The line under the name has the module too, so that the name itself need not be cut. */
static void show_units(OxSliderRow *self, const OxSlider *slider)
{
    const OxModel *model = ox_document_get_model(self->document);
    const char *units = ox_number_key_is_of_cell(slider->number)
                            ? ox_element_units(model, slider->element)
                            : ox_number_units(model, slider->element, slider->number);
    const OxElement *element = ox_model_element(model, slider->element);
    const OxModule *module = ox_model_module(model, element->module);
    /* A part's values carry their unit. */
    const char *of_values = ox_part_number_unit(element, slider->number);
    OxNumberEntry *entries[] = {self->value, self->low, self->high};
    for (guint i = 0; i < G_N_ELEMENTS(entries); i++)
        ox_number_entry_set_unit(entries[i], of_values);
    units = of_values ? NULL : units;
    g_autofree char *line = module ? g_strjoin(" · ", module->name, units, NULL) : g_strdup(units);
    gtk_label_set_text(GTK_LABEL(self->units), line ? line : "");
    ox_widget_update_tooltip(self->units, line);
    gtk_widget_set_visible(self->units, line != NULL);
    (line ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(GTK_WIDGET(self), "with-units");
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->scale), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   units ? units : "", -1);
}

static void place_scale(OxSliderRow *self, const OxSlider *slider, double value)
{
    GtkAdjustment *scale = gtk_range_get_adjustment(GTK_RANGE(self->scale));
    if (is_logarithmic(self)) {
        gtk_adjustment_configure(scale, log10(fmax(value, slider->low)), log10(slider->low),
                                 log10(slider->high), LOG_STEP, 10 * LOG_STEP, 0);
        return;
    }
    /* Arrow keys take a hundredth of the range or so, in a round step. */
    double step = pow(10, step_power(slider));
    step *= (slider->high - slider->low) / step >= 500 ? 10 : 1;
    step = is_whole(self) ? fmax(step, 1) : step;
    gtk_adjustment_configure(scale, value, slider->low, slider->high, step, step * 10, 0);
}

static void show_value(OxSliderRow *self)
{
    const OxSlider *slider = slider_of(self);
    if (!slider)
        return;
    OxSession *session = ox_document_get_session(self->document);
    double value = ox_session_get_number(session, slider->element, slider->number);
    gboolean moved = ox_session_is_overridden(session, slider->element, slider->number);
    ox_number_entry_set_value(self->value, value);
    if (!moved && gtk_widget_has_focus(self->revert))
        gtk_widget_grab_focus(self->scale);
    gtk_widget_set_visible(self->revert, moved);
    (moved ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(GTK_WIDGET(self), "moved");

    self->updating = TRUE;
    place_scale(self, slider, value);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->scale), GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT,
                                   gtk_editable_get_text(GTK_EDITABLE(self->value)), -1);
    self->updating = FALSE;
}

void ox_slider_row_show(OxSliderRow *self, OxId id)
{
    self->slider = id;
    const OxSlider *slider = slider_of(self);
    show_names(self, ox_model_element(ox_document_get_model(self->document), slider->element),
               slider->number);
    show_units(self, slider);
    ox_number_entry_set_value(self->low, slider->low);
    ox_number_entry_set_value(self->high, slider->high);
    gtk_widget_set_visible(self->range_error, FALSE);
    show_value(self);
}

static void set_number(OxSliderRow *self, double value)
{
    const OxSlider *slider = slider_of(self);
    OxSession *session = ox_document_get_session(self->document);
    value = is_whole(self) ? round(value) : value;
    if (value != ox_session_get_number(session, slider->element, slider->number))
        ox_session_set_number(session, slider->element, slider->number, value);
    else if (is_whole(self))
        show_value(self);
}

static void on_slid(OxSliderRow *self)
{
    const OxSlider *slider = slider_of(self);
    if (self->updating || !slider)
        return;
    GtkAdjustment *scale = gtk_range_get_adjustment(GTK_RANGE(self->scale));
    double place = gtk_adjustment_get_value(scale);
    double rounded = is_logarithmic(self) ? ox_round_to_power(pow(10, place), (int)floor(place) - 1)
                                          : ox_round_to_power(place, step_power(slider));
    if (place == gtk_adjustment_get_lower(scale))
        rounded = slider->low;
    else if (place == gtk_adjustment_get_upper(scale))
        rounded = slider->high;
    set_number(self, CLAMP(rounded, slider->low, slider->high));
}

static void set_range(OxSliderRow *self, double low, double high)
{
    OxModel *model = ox_document_get_model(self->document);
    OxSlider *draft = ox_item_copy(slider_of(self));
    draft->low = low;
    draft->high = high;
    ox_model_begin(model, _("Change Slider Range"));
    ox_model_put(model, draft);
    ox_model_commit(model);
}

/* A value beyond the range is meant, so the range gives way. */
static void on_typed(OxSliderRow *self)
{
    const OxSlider *slider = slider_of(self);
    if (!slider)
        return;
    double value = ox_number_entry_get_value(self->value);
    if (value < slider->low || value > slider->high)
        set_range(self, fmin(slider->low, value), fmax(slider->high, value));
    set_number(self, value);
}

/* An impossible range stays in its fields, since the other end may be typed next. */
static void on_range_typed(OxSliderRow *self)
{
    double low = ox_number_entry_get_value(self->low), high = ox_number_entry_get_value(self->high);
    gtk_widget_set_visible(self->range_error, low >= high);
    if (low < high && slider_of(self))
        set_range(self, low, high);
}

static void on_options_shown(OxSliderRow *self)
{
    ox_slider_row_show(self, self->slider);
}

static void on_revert(OxSliderRow *self)
{
    const OxSlider *slider = slider_of(self);
    ox_session_revert_number(ox_document_get_session(self->document), slider->element,
                             slider->number);
}

static void on_fan(OxSliderRow *self)
{
    gtk_menu_button_popdown(GTK_MENU_BUTTON(self->options));
    gtk_widget_activate_action(GTK_WIDGET(self), "sweep.fan", "u", self->slider);
}

static void on_remove(OxSliderRow *self)
{
    G_GNUC_UNUSED g_autoptr(OxSliderRow) alive = g_object_ref(self);
    OxModel *model = ox_document_get_model(self->document);
    gtk_menu_button_popdown(GTK_MENU_BUTTON(self->options));
    ox_model_begin(model, _("Remove Slider"));
    ox_model_remove(model, self->slider);
    ox_model_commit(model);
}

/* GtkScale has no signal for being grabbed, but it has a style class. */
static void on_scale_style_changed(OxSliderRow *self)
{
    gboolean held = gtk_widget_has_css_class(self->scale, "dragging");
    if (held == self->held)
        return;
    self->held = held;
    g_signal_emit(self, held_signal, 0, held);
}

/* The wheel is for the list; it must not change whichever slider passes under the pointer. */
static void ignore_wheel(GtkWidget *scale)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(scale);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_object(controllers, i);
        if (GTK_IS_EVENT_CONTROLLER_SCROLL(controller))
            gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(controller),
                                                       GTK_PHASE_NONE);
    }
}

static void ox_slider_row_finalize(GObject *object)
{
    g_clear_object(&OX_SLIDER_ROW(object)->document);
    G_OBJECT_CLASS(ox_slider_row_parent_class)->finalize(object);
}

static void ox_slider_row_class_init(OxSliderRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = ox_slider_row_finalize;
    held_signal = g_signal_new("held", OX_TYPE_SLIDER_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
    g_type_ensure(OX_TYPE_NUMBER_ENTRY);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/io/github/oxbow/Oxbow/ui/results-slider.ui");
    gtk_widget_class_bind_template_child(widget_class, OxSliderRow, title);
    gtk_widget_class_bind_template_child(widget_class, OxSliderRow, long_title);
    gtk_widget_class_bind_template_child(widget_class, OxSliderRow, units);
    gtk_widget_class_bind_template_child(widget_class, OxSliderRow, revert);
    gtk_widget_class_bind_template_child(widget_class, OxSliderRow, scale);
    gtk_widget_class_bind_template_child(widget_class, OxSliderRow, options);
    gtk_widget_class_bind_template_child(widget_class, OxSliderRow, range_error);
    gtk_widget_class_bind_template_child(widget_class, OxSliderRow, value);
    gtk_widget_class_bind_template_child(widget_class, OxSliderRow, low);
    gtk_widget_class_bind_template_child(widget_class, OxSliderRow, high);
    gtk_widget_class_bind_template_callback(widget_class, on_slid);
    gtk_widget_class_bind_template_callback(widget_class, on_typed);
    gtk_widget_class_bind_template_callback(widget_class, on_range_typed);
    gtk_widget_class_bind_template_callback(widget_class, on_options_shown);
    gtk_widget_class_bind_template_callback(widget_class, on_revert);
    gtk_widget_class_bind_template_callback(widget_class, on_fan);
    gtk_widget_class_bind_template_callback(widget_class, on_remove);
    gtk_widget_class_bind_template_callback(widget_class, on_scale_style_changed);
}

static void ox_slider_row_init(OxSliderRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    ox_number_entry_set_digits(self->value, 7);
    ignore_wheel(self->scale);
}

OxSliderRow *ox_slider_row_new(OxDocument *document)
{
    OxSliderRow *self = g_object_new(OX_TYPE_SLIDER_ROW, NULL);
    self->document = g_object_ref(document);
    g_signal_connect_object(ox_document_get_session(document), "sliders-changed",
                            G_CALLBACK(show_value), self, G_CONNECT_SWAPPED);
    return self;
}
