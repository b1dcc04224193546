#include "app/data/series-button.h"

#include "app/charts/element-picker.h"
#include "app/panels/parts.h"
#include "app/style.h"
#include "model/observations/observations.h"

#include <glib/gi18n.h>

struct _OxSeriesButton {
    GtkBox parent;
    GtkWidget *menu, *label, *clear;
    const OxModel *model;
    const char *none;
    OxOffersFunc offers;
    OxSeries series;
};

G_DEFINE_FINAL_TYPE(OxSeriesButton, ox_series_button, GTK_TYPE_BOX)

void ox_series_button_set(OxSeriesButton *self, OxSeries series)
{
    self->series = series;
    g_autofree char *title = series.element ? ox_series_dup_title(self->model, series) : NULL;
    ox_words_set(self->label, title ? title : self->none);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->menu), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   title ? title : self->none, -1);
    ox_widget_set_style(self->menu, "tied", title != NULL);
    gtk_widget_set_visible(self->clear, title != NULL);
}

OxSeries ox_series_button_get(OxSeriesButton *self)
{
    return self->series;
}

static gboolean offers_whole(const OxElement *element, gpointer data)
{
    OxSeriesButton *self = data;
    return !element->dimensions && (!self->offers || self->offers(self->model, element));
}

static GArray *list_chosen(gpointer data)
{
    OxSeriesButton *self = data;
    GArray *chosen = g_array_new(FALSE, FALSE, sizeof(OxSeries));
    const OxElement *element = ox_model_element(self->model, self->series.element);
    gboolean has_cells =
        element && (element->dimensions || ox_model_settings(self->model)->network);
    OxSeries series = {self->series.element, has_cells ? self->series.cell : OX_WHOLE};
    return element ? g_array_append_val(chosen, series) : chosen;
}

static void choose(OxSeries series, gboolean chosen, gpointer data)
{
    OxSeriesButton *self = data;
    series.cell = series.cell == OX_WHOLE ? 0 : series.cell;
    gtk_menu_button_popdown(GTK_MENU_BUTTON(self->menu));
    gtk_widget_grab_focus(self->menu);
    ox_series_button_set(self, chosen ? series : (OxSeries){0});
    g_signal_emit_by_name(self, "chosen");
}

static void on_cleared(OxSeriesButton *self)
{
    choose(self->series, FALSE, self);
}

/* A table may have hundreds of these buttons, and few are ever opened. */
static void make_picker(GtkMenuButton *menu, gpointer data)
{
    static const OxPickerSource source = {offers_whole, FALSE, list_chosen, choose};
    OxSeriesButton *self = data;
    if (gtk_menu_button_get_popover(menu))
        return;
    GtkWidget *picker = g_object_new(OX_TYPE_ELEMENT_PICKER, NULL);
    ox_element_picker_set_source(OX_ELEMENT_PICKER(picker), self->model, &source, self);
    gtk_menu_button_set_popover(menu, picker);
}

static void ox_series_button_class_init(OxSeriesButtonClass *class)
{
    g_signal_new("chosen", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void ox_series_button_init(OxSeriesButton *self)
{
    self->label = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                               "max-width-chars", 26, NULL);
    self->menu =
        ox_box_add(GTK_WIDGET(self), g_object_new(GTK_TYPE_MENU_BUTTON, "child", self->label,
                                                  "always-show-arrow", TRUE, NULL));
    gtk_widget_add_css_class(self->menu, "chip");
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(self->menu), make_picker, self, NULL);
    self->clear =
        ox_box_add(GTK_WIDGET(self), gtk_button_new_from_icon_name("edit-clear-symbolic"));
    gtk_widget_add_css_class(self->clear, "chip");
    gtk_widget_add_css_class(self->clear, "flat");
    g_signal_connect_swapped(self->clear, "clicked", G_CALLBACK(on_cleared), self);
}

GtkWidget *ox_series_button_new(const OxModel *model, const char *title, const char *none,
                                OxOffersFunc offers)
{
    OxSeriesButton *self =
        g_object_new(OX_TYPE_SERIES_BUTTON, "spacing", 2, "valign", GTK_ALIGN_CENTER, NULL);
    self->model = model;
    self->none = none;
    self->offers = offers;
    ox_style_name_control(self->menu, title);
    ox_style_name_control(self->clear, none);
    ox_series_button_set(self, (OxSeries){0});
    return GTK_WIDGET(self);
}
