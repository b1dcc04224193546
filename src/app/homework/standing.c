#include "app/homework/standing.h"

#include "app/homework/check-desk.h"
#include "app/panels/parts.h"
#include "model/lock.h"
#include "run/checks/words.h"

#include <glib/gi18n.h>

#define DOCUMENT_KEY "ox-document"

static void refresh(GtkWidget *button)
{
    OxDocument *document = g_object_get_data(G_OBJECT(button), DOCUMENT_KEY);
    const OxModel *model = ox_document_get_model(document);
    guint n_checks = ox_model_items(model, OX_ITEM_CHECK)->len;
    guint n_passed = ox_check_desk_count_passed(ox_check_desk_of(document));
    gboolean locked = ox_model_is_locked(model);
    gtk_widget_set_visible(button, locked || n_checks > 0);
    if (!locked && n_checks == 0)
        return;
    g_autofree char *tally = n_checks ? ox_checks_tally(n_passed, n_checks) : NULL;
    GtkWidget *row = gtk_button_get_child(GTK_BUTTON(button));
    GtkWidget *padlock = gtk_widget_get_first_child(row), *words = gtk_widget_get_last_child(row);
    gtk_widget_set_visible(padlock, locked);
    gtk_widget_set_visible(gtk_widget_get_prev_sibling(words),
                           n_checks > 0 && n_passed == n_checks);
    ox_words_set(words, tally);
    ox_widget_set_label(button, tally ? tally : _("Locked"));
    gtk_widget_set_tooltip_text(button, locked ? ox_lock_reason() : _("Show the checks"));
}

GtkWidget *ox_standing_new(OxDocument *document)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *padlock = ox_box_add_row(row);
    ox_box_add(padlock, gtk_image_new_from_icon_name("changes-prevent-symbolic"));
    ox_box_add(padlock,
               g_object_new(GTK_TYPE_LABEL, "label", _("Locked"), "name", "padlock", NULL));
    gtk_widget_add_css_class(
        ox_box_add(row, gtk_image_new_from_icon_name("object-select-symbolic")), "success");
    ox_box_add(row, gtk_label_new(NULL));
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "name", "standing", "child", row, "halign", GTK_ALIGN_END,
                     "valign", GTK_ALIGN_START, "focus-on-click", FALSE, NULL);
    ox_widget_set_label(button, _("Checks"));
    gtk_widget_add_css_class(button, "canvas-card");
    gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), "win.lesson::checks");
    g_object_set_data_full(G_OBJECT(button), DOCUMENT_KEY, g_object_ref(document), g_object_unref);
    g_signal_connect_object(document, "changed", G_CALLBACK(refresh), button, G_CONNECT_SWAPPED);
    g_signal_connect_object(ox_check_desk_of(document), "judged", G_CALLBACK(refresh), button,
                            G_CONNECT_SWAPPED);
    refresh(button);
    return button;
}
