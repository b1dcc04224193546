#include "app/homework/lock-card.h"

#include "app/panels/parts.h"
#include "app/window-private.h"
#include "model/lock.h"

#include <glib/gi18n.h>

static void set_locked(OxDocument *document, gboolean locked)
{
    OxModel *model = ox_document_get_model(document);
    ox_model_begin(model, locked ? _("Lock") : _("Unlock"));
    OX_MODEL_SET(model, OxSettings, OX_SETTINGS_ID, locked, locked);
    ox_model_commit(model);
}

static void on_answered(AdwMessageDialog *dialog, const char *response, OxWindow *window)
{
    if (g_str_equal(response, "unlock"))
        set_locked(ox_window_get_document(window), FALSE);
}

static void on_clicked(GtkWidget *button)
{
    OxWindow *window = OX_WINDOW(gtk_widget_get_root(button));
    OxDocument *document = ox_window_get_document(window);
    if (!ox_model_is_locked(ox_document_get_model(document))) {
        set_locked(document, TRUE);
        return;
    }
    AdwMessageDialog *dialog = ox_window_ask(window, _("Unlock This Model?"),
                                             _("It was locked so that only its sliders would "
                                               "change. If it is your homework, leave it locked."),
                                             on_answered);
    adw_message_dialog_add_response(dialog, "unlock", _("_Unlock"));
    adw_message_dialog_set_default_response(dialog, "cancel");
    gtk_window_present(GTK_WINDOW(dialog));
}

static void refresh(GtkWidget *card, OxChange change, OxDocument *document)
{
    gboolean locked = ox_model_is_locked(ox_document_get_model(document));
    if (!(change & OX_CHANGE_PANELS))
        return;
    ox_words_set(gtk_widget_get_first_child(card),
                 locked ? ox_lock_reason()
                        : _("Lock the structure to leave learners only the sliders."));
    gtk_button_set_label(GTK_BUTTON(gtk_widget_get_last_child(card)),
                         locked ? _("Unlock…") : _("Lock"));
}

GtkWidget *ox_lock_card_new(OxDocument *document)
{
    GtkWidget *card = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    gtk_widget_set_hexpand(ox_box_add(card, ox_words_new(NULL, "advice")), TRUE);
    GtkWidget *button = ox_box_add(
        card, g_object_new(GTK_TYPE_BUTTON, "name", "lock", "valign", GTK_ALIGN_CENTER, NULL));
    g_signal_connect(button, "clicked", G_CALLBACK(on_clicked), NULL);
    g_signal_connect_object(document, "changed", G_CALLBACK(refresh), card, G_CONNECT_SWAPPED);
    refresh(card, OX_CHANGE_ALL, document);
    return card;
}
