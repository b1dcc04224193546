#include "app/predict/predict-page.h"

#include "app/charts/element-picker.h"
#include "app/panels/parts.h"
#include "app/predict/predict-commands.h"
#include "app/predict/prediction-form.h"
#include "model/cells.h"
#include "model/edit.h"

#include <glib/gi18n.h>

#define OX_TYPE_PREDICT_PAGE (ox_predict_page_get_type())
G_DECLARE_FINAL_TYPE(OxPredictPage, ox_predict_page, OX, PREDICT_PAGE, GtkBox)

struct _OxPredictPage {
    GtkBox parent;
    OxDocument *document;
    GtkWidget *hide, *advice, *forms;
};

G_DEFINE_FINAL_TYPE(OxPredictPage, ox_predict_page, GTK_TYPE_BOX)

static const OxModel *model_of(const OxPredictPage *self)
{
    return ox_document_get_model(self->document);
}

static OxId prediction_of(GtkWidget *form)
{
    return ox_prediction_form_get_prediction(OX_PREDICTION_FORM(form));
}

static GtkWidget *find_form(const OxPredictPage *self, OxId prediction)
{
    GtkWidget *form = gtk_widget_get_first_child(self->forms);
    while (form && prediction_of(form) != prediction)
        form = gtk_widget_get_next_sibling(form);
    return form;
}

/* Forms are kept, so that an edit takes neither the focus nor what is being typed away. */
static void show_forms(OxPredictPage *self)
{
    for (GtkWidget *form = gtk_widget_get_first_child(self->forms), *next; form; form = next) {
        next = gtk_widget_get_next_sibling(form);
        if (ox_model_prediction(model_of(self), prediction_of(form)))
            continue;
        if (gtk_widget_get_focus_child(self->forms) == form)
            gtk_widget_grab_focus(self->hide);
        gtk_box_remove(GTK_BOX(self->forms), form);
    }
    GtkWidget *last = NULL;
    OX_FOR_EACH(OxPrediction, prediction, ox_model_items(model_of(self), OX_ITEM_PREDICTION)) {
        GtkWidget *form = find_form(self, prediction->item.id);
        if (!form) {
            form = ox_prediction_form_new(self->document, prediction->item.id);
            gtk_box_insert_child_after(GTK_BOX(self->forms), form, last);
        }
        ox_prediction_form_show(OX_PREDICTION_FORM(form));
        last = form;
    }
}

static const char *advise(OxPredictPage *self)
{
    if (!ox_model_wants_to_run(model_of(self)))
        return _("A prediction is a sketch of a curve, so it needs a model that runs.");
    if (!ox_predict_may_author(self->document))
        return _("This model is locked. You can sketch and reveal its predictions, but not change "
                 "them.");
    if (ox_model_items(model_of(self), OX_ITEM_PREDICTION)->len > 0)
        return NULL;
    return _("Hide a curve, and learners sketch what they expect on an empty chart. Revealing then "
             "draws the run over the sketch, and tells where the two differ.");
}

static void refresh(OxPredictPage *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    gboolean may_hide =
        ox_model_wants_to_run(model_of(self)) && ox_predict_may_author(self->document);
    gtk_widget_set_sensitive(self->hide, may_hide);
    ox_widget_set_style(self->hide, "suggested-action", may_hide);
    ox_words_set(self->advice, advise(self));
    show_forms(self);
}

static void on_changed(OxPredictPage *self, OxChange change)
{
    if (change & ~OX_CHANGE_LAYOUT)
        refresh(self);
}

static gboolean offers_whole(const OxElement *element, gpointer data)
{
    return !element->dimensions && ox_element_has_columns(element);
}

static GArray *list_chosen(gpointer data)
{
    const OxModel *model = model_of(data);
    GArray *chosen = g_array_new(FALSE, FALSE, sizeof(OxSeries));
    OX_FOR_EACH(OxPrediction, prediction, ox_model_items(model, OX_ITEM_PREDICTION)) {
        OxSeries series;
        if (!ox_prediction_series(model, prediction, &series))
            continue;
        OxSeries both[] = {series, {series.element, OX_WHOLE}};
        g_array_append_vals(chosen, both, prediction->cell ? 1 : 2);
    }
    return chosen;
}

static void choose(OxSeries series, gboolean chosen, gpointer data)
{
    OxPredictPage *self = data;
    series.cell = series.cell == OX_WHOLE ? 0 : series.cell;
    gtk_menu_button_popdown(GTK_MENU_BUTTON(self->hide));
    const OxPrediction *known = ox_model_find_prediction(model_of(self), series);
    if (known && !chosen) {
        ox_predict_remove(self->document, known->item.id);
        return;
    }
    GtkWidget *form = find_form(self, ox_predict_hide(self->document, series));
    if (form)
        ox_prediction_form_ask(OX_PREDICTION_FORM(form));
}

static void make_picker(GtkMenuButton *button, gpointer data)
{
    static const OxPickerSource source = {offers_whole, FALSE, list_chosen, choose};
    if (gtk_menu_button_get_popover(button))
        return;
    GtkWidget *picker = g_object_new(OX_TYPE_ELEMENT_PICKER, NULL);
    ox_element_picker_set_source(OX_ELEMENT_PICKER(picker), model_of(data), &source, data);
    gtk_menu_button_set_popover(button, picker);
}

static void ox_predict_page_finalize(GObject *object)
{
    g_object_unref(OX_PREDICT_PAGE(object)->document);
    G_OBJECT_CLASS(ox_predict_page_parent_class)->finalize(object);
}

static void ox_predict_page_class_init(OxPredictPageClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ox_predict_page_finalize;
}

static void ox_predict_page_init(OxPredictPage *self)
{
    GtkWidget *page = GTK_WIDGET(self);
    g_object_set(self, "name", "predictions", "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8,
                 "hexpand", FALSE, NULL);
    self->hide =
        ox_box_add(page, g_object_new(GTK_TYPE_MENU_BUTTON, "label", _("Hide a Curve"), NULL));
    ox_widget_set_label(self->hide, _("Hide a Curve"));
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(self->hide), make_picker, self, NULL);
    self->advice = ox_box_add(page, ox_words_new(NULL, "advice"));
    self->forms = ox_box_add(page, gtk_box_new(GTK_ORIENTATION_VERTICAL, 6));
}

GtkWidget *ox_predict_page_new(OxDocument *document)
{
    OxPredictPage *self = g_object_new(OX_TYPE_PREDICT_PAGE, NULL);
    self->document = g_object_ref(document);
    g_signal_connect_after(self, "map", G_CALLBACK(refresh), NULL);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
