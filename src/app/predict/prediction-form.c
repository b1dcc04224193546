#include "app/predict/prediction-form.h"

#include "app/panels/number-entry.h"
#include "app/panels/parts.h"
#include "app/predict/predict-commands.h"
#include "app/style.h"
#include "model/cells.h"
#include "model/observations/observations.h"
#include "model/predictions/sketch.h"

#include <glib/gi18n.h>

struct _OxPredictionForm {
    GtkBox parent;
    OxDocument *document;
    OxId prediction;
    GtkWidget *title, *remove, *status, *toggle, *fields, *question, *refusal, *effects;
    OxNumberEntry *low, *high;
};

G_DEFINE_FINAL_TYPE(OxPredictionForm, ox_prediction_form, GTK_TYPE_BOX)

/* NULL while a form that is on its way out commits what was typed. */
static const OxPrediction *stored(const OxPredictionForm *self)
{
    return ox_model_prediction(ox_document_get_model(self->document), self->prediction);
}

OxId ox_prediction_form_get_prediction(OxPredictionForm *self)
{
    return self->prediction;
}

void ox_prediction_form_ask(OxPredictionForm *self)
{
    gtk_widget_grab_focus(self->question);
}

static const char *status_of(const OxPrediction *prediction, gboolean has_curve)
{
    if (!has_curve)
        return _("The model no longer has this curve.");
    if (prediction->revealed)
        return _("Revealed");
    return ox_sketch_is_drawn(prediction->sketch) ? _("Hidden, and sketched")
                                                  : _("Hidden, and not yet sketched");
}

void ox_prediction_form_show(OxPredictionForm *self)
{
    const OxModel *model = ox_document_get_model(self->document);
    const OxPrediction *prediction = stored(self);
    OxSeries series;
    gboolean has_curve = ox_prediction_series(model, prediction, &series);
    g_autofree char *title =
        has_curve ? ox_series_dup_title(model, series)
                  : ox_cells_join(ox_model_element(model, prediction->element), prediction->cell);
    ox_words_set(self->title, title);
    ox_words_set(self->refusal, NULL);
    ox_words_set(self->status, status_of(prediction, has_curve));
    gtk_button_set_label(GTK_BUTTON(self->toggle),
                         prediction->revealed ? _("Try Again") : _("Reveal"));
    gtk_widget_set_visible(self->toggle, has_curve);
    gtk_widget_set_sensitive(self->remove, ox_predict_may_author(self->document));
    gtk_widget_set_sensitive(self->fields, ox_predict_may_author(self->document));
    ox_typing_show(self->question, prediction->question);
    if (has_curve && ox_model_settings(model)->network) {
        const char *unit = ox_series_units(model, series);
        ox_number_entry_set_unit(self->low, g_intern_string(unit ? unit : ""));
        ox_number_entry_set_unit(self->high, g_intern_string(unit ? unit : ""));
    }
    ox_number_entry_set_value(self->low, prediction->low);
    ox_number_entry_set_value(self->high, prediction->high);
    gtk_check_button_set_active(GTK_CHECK_BUTTON(self->effects), !prediction->alone);
}

static gboolean store_question(const char *text, gpointer data, GError **error)
{
    OxPredictionForm *self = data;
    if (!stored(self))
        return TRUE;
    g_autofree char *trimmed = g_strstrip(g_strdup(text));
    OxPrediction *draft = ox_item_copy(stored(self));
    ox_text_set(&draft->question, trimmed);
    ox_predict_put(self->document, draft, _("Change Prediction"));
    return TRUE;
}

static void on_range(OxPredictionForm *self)
{
    double low = ox_number_entry_get_value(self->low), high = ox_number_entry_get_value(self->high);
    if (!stored(self))
        return;
    if (low >= high) {
        ox_prediction_form_show(self);
        ox_words_set(self->refusal, _("The top of the axis must be above its bottom."));
        return;
    }
    OxPrediction *draft = ox_item_copy(stored(self));
    draft->low = low;
    draft->high = high;
    ox_predict_put(self->document, draft, _("Change Prediction"));
}

static void on_effects(OxPredictionForm *self)
{
    gboolean alone = !gtk_check_button_get_active(GTK_CHECK_BUTTON(self->effects));
    if (alone == stored(self)->alone)
        return;
    OxPrediction *draft = ox_item_copy(stored(self));
    draft->alone = alone;
    ox_predict_put(self->document, draft, _("Change Prediction"));
}

static void on_toggle(OxPredictionForm *self)
{
    ox_predict_toggle(self->document, self->prediction);
}

static void on_remove(OxPredictionForm *self)
{
    ox_predict_remove(self->document, self->prediction);
}

static OxNumberEntry *add_end(OxPredictionForm *self, int row, GtkWidget *grid, const char *title)
{
    GtkWidget *label = ox_words_new(title, NULL), *entry = ox_number_entry_new(title);
    gtk_widget_set_hexpand(label, TRUE);
    gtk_grid_attach(GTK_GRID(grid), label, 0, row, 1, 1);
    gtk_grid_attach(GTK_GRID(grid), entry, 1, row, 1, 1);
    ox_widget_name(entry, "axis %s", row ? "bottom" : "top");
    ox_number_entry_set_optional(OX_NUMBER_ENTRY(entry), C_("axis", "automatic"));
    g_signal_connect_swapped(entry, "committed", G_CALLBACK(on_range), self);
    return OX_NUMBER_ENTRY(entry);
}

static void add_fields(OxPredictionForm *self)
{
    self->fields = ox_box_add(GTK_WIDGET(self), gtk_box_new(GTK_ORIENTATION_VERTICAL, 6));
    ox_box_add(self->fields, ox_words_new(_("Question, if you like"), "hint"));
    self->question = ox_box_add(self->fields, ox_text_area_new());
    gtk_widget_set_name(self->question, "question");
    ox_widget_set_label(self->question, _("Question"));
    ox_typing_attach(self->question, store_question, self);

    GtkWidget *grid = ox_box_add(
        self->fields, g_object_new(GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 8, NULL));
    self->high = add_end(self, 0, grid, _("Top of the axis"));
    self->low = add_end(self, 1, grid, _("Bottom of the axis"));
    self->refusal = ox_box_add(self->fields, ox_words_new(NULL, "error"));

    const char *words = _("Also hide what it affects");
    self->effects = ox_box_add(
        self->fields,
        g_object_new(GTK_TYPE_CHECK_BUTTON, "child", ox_words_new(words, NULL), "tooltip-text",
                     _("Curves that follow from it would give it away"), NULL));
    ox_widget_set_label(self->effects, words);
    g_signal_connect_swapped(self->effects, "toggled", G_CALLBACK(on_effects), self);
}

static GtkWidget *add_line(OxPredictionForm *self, GtkWidget *label, GtkWidget *button,
                           GCallback command)
{
    GtkWidget *row = ox_box_add_row(GTK_WIDGET(self));
    gtk_widget_set_hexpand(ox_box_add(row, label), TRUE);
    gtk_widget_set_valign(ox_box_add(row, button), GTK_ALIGN_CENTER);
    gtk_widget_add_css_class(button, "chip");
    g_signal_connect_swapped(button, "clicked", command, self);
    return button;
}

static void ox_prediction_form_class_init(OxPredictionFormClass *class)
{
}

static void ox_prediction_form_init(OxPredictionForm *self)
{
    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "sheet");
    self->title = ox_words_new(NULL, "heading");
    self->remove = add_line(self, self->title, gtk_button_new_from_icon_name("user-trash-symbolic"),
                            G_CALLBACK(on_remove));
    gtk_widget_add_css_class(self->remove, "flat");
    ox_style_name_control(self->remove, _("Remove Prediction"));
    self->status = ox_words_new(NULL, "hint");
    self->toggle = add_line(self, self->status, gtk_button_new(), G_CALLBACK(on_toggle));
    add_fields(self);
}

GtkWidget *ox_prediction_form_new(OxDocument *document, OxId prediction)
{
    OxPredictionForm *self = g_object_new(OX_TYPE_PREDICTION_FORM, NULL);
    self->document = document;
    self->prediction = prediction;
    return GTK_WIDGET(self);
}
