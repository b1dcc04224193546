#include "app/homework/locked-look.h"

#include "model/lock.h"

#define OWN_TOOLTIP "ox-own-tooltip"

static void follow_lock(GtkWidget *widget, OxChange change, OxDocument *document)
{
    gboolean locked = ox_model_is_locked(ox_document_get_model(document));
    if (locked != gtk_widget_get_sensitive(widget))
        return;
    if (locked)
        g_object_set_data_full(G_OBJECT(widget), OWN_TOOLTIP,
                               g_strdup(gtk_widget_get_tooltip_text(widget)), g_free);
    gtk_widget_set_sensitive(widget, !locked);
    gtk_widget_set_tooltip_text(widget, locked ? ox_lock_reason()
                                               : g_object_get_data(G_OBJECT(widget), OWN_TOOLTIP));
}

GtkWidget *ox_off_while_locked(GtkWidget *widget, OxDocument *document)
{
    g_signal_connect_object(document, "changed", G_CALLBACK(follow_lock), widget,
                            G_CONNECT_SWAPPED);
    follow_lock(widget, OX_CHANGE_ALL, document);
    return widget;
}
