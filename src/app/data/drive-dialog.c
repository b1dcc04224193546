#include "app/data/drive-dialog.h"

#include "app/data/series-button.h"
#include "app/panels/parts.h"
#include "draw/layout/place.h"
#include "model/observations/drive.h"
#include "model/observations/observations.h"

#include <adwaita.h>
#include <glib/gi18n.h>

typedef struct {
    OxDocument *document;
    OxModel *model;
    OxId observation;
    AdwMessageDialog *dialog;
    OxSeriesButton *target;
    GtkWidget *effects;
} Question;

static void question_free(gpointer data)
{
    Question *question = data;
    g_object_unref(question->document);
    g_free(question);
}

static void describe(Question *question)
{
    const OxModel *model = question->model;
    const OxElement *element =
        ox_model_element(model, ox_series_button_get(question->target).element);
    gboolean is_possible = !element || ox_element_can_be_driven(model, element);
    g_autofree char *text =
        is_possible
            ? ox_drive_describe(model, ox_model_observation(model, question->observation), element)
            : g_strdup(_("A cell of an array cannot have a table of its own. Drive a new variable, "
                         "and use that in the array’s formula."));
    ox_words_set(question->effects, text);
    adw_message_dialog_set_response_enabled(question->dialog, "drive", is_possible);
}

static void on_drive(Question *question)
{
    OxModel *model = question->model;
    ox_model_begin(model, _("Drive with Data"));
    OxId element = ox_model_drive(model, question->observation,
                                  ox_series_button_get(question->target).element);
    ox_layout_place_missing(model);
    ox_model_commit(model);
    ox_document_select(question->document, element);
    ox_document_reveal(question->document, element);
}

static GtkWidget *new_content(Question *question)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 12);
    GtkWidget *target =
        ox_box_add(box, ox_series_button_new(question->model, _("What It Drives"),
                                             _("A new variable"), ox_element_can_be_driven));
    gtk_widget_set_halign(target, GTK_ALIGN_CENTER);
    question->target = OX_SERIES_BUTTON(target);
    g_signal_connect_swapped(target, "chosen", G_CALLBACK(describe), question);
    question->effects = ox_box_add(box, ox_words_new(NULL, NULL));
    g_object_set(question->effects, "name", "effects", "justify", GTK_JUSTIFY_CENTER, "xalign", 0.5,
                 "max-width-chars", 44, NULL);
    return box;
}

void ox_drive_dialog_show(GtkWindow *parent, OxDocument *document, OxId observation)
{
    OxModel *model = ox_document_get_model(document);
    const OxObservation *series = ox_model_observation(model, observation);
    g_autofree char *heading =
        g_strdup_printf(_("What Should “%s” Drive?"), series->name ? series->name : _("Data"));
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(parent, heading, NULL));
    Question *question = g_new(Question, 1);
    *question = (Question){g_object_ref(document), model, observation, dialog};
    g_object_set_data_full(G_OBJECT(dialog), "ox-question", question, question_free);

    adw_message_dialog_set_extra_child(dialog, new_content(question));
    adw_message_dialog_add_responses(dialog, "cancel", _("_Cancel"), "drive", _("_Drive"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "drive", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "drive");
    adw_message_dialog_set_close_response(dialog, "cancel");
    g_signal_connect_swapped(dialog, "response::drive", G_CALLBACK(on_drive), question);
    const OxElement *measured = ox_model_element(model, series->element);
    if (measured && ox_element_can_be_driven(model, measured))
        ox_series_button_set(question->target, (OxSeries){series->element, 0});
    describe(question);
    gtk_window_present(GTK_WINDOW(dialog));
}
