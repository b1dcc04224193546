#include "app/charts/cut-bar.h"

#include "app/panels/parts.h"

#include <glib/gi18n.h>

static char *describe_links(const OxModel *model, const GArray *links)
{
    const OxLink *link = ox_model_link(model, g_array_index(links, OxId, 0));
    const char *from = ox_model_element(model, link->from)->name;
    const char *to = ox_model_element(model, link->to)->name;
    if (links->len == 1)
        return g_strdup_printf(
            _("Dashed: the run in which “%s” sees only the first value of “%s”."), to, from);
    return g_strdup_printf(
        ngettext("Dashed: the run in which %u cut link passes on only its first value.",
                 "Dashed: the run in which %u cut links pass on only their first values.",
                 links->len),
        links->len);
}

static void show(GtkWidget *label)
{
    OxDocument *document = g_object_get_data(G_OBJECT(label), "document");
    OxCuts *cuts = ox_document_get_cuts(document);
    const GArray *links = ox_cuts_get_links(cuts);
    gtk_widget_set_visible(gtk_widget_get_parent(label), links->len > 0);
    if (links->len == 0)
        return;
    const OxProblem *failure = ox_cuts_get_failure(cuts);
    g_autofree char *held = describe_links(ox_document_get_model(document), links);
    g_autofree char *text = failure
                                ? g_strdup_printf(_("%s It ends early: %s"), held, failure->message)
                                : g_strdup(held);
    ox_words_set(label, text);
    gtk_widget_set_tooltip_text(label, text);
}

GtkWidget *ox_cut_bar_new(OxDocument *document)
{
    OxCuts *cuts = ox_document_get_cuts(document);
    GtkWidget *bar = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    gtk_widget_add_css_class(bar, "cut-bar");
    ox_box_add(bar, g_object_new(GTK_TYPE_IMAGE, "icon-name", "edit-cut-symbolic",
                                 "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
    GtkWidget *label =
        ox_box_add(bar, g_object_new(GTK_TYPE_LABEL, "name", "cut links", "xalign", 0.0, "hexpand",
                                     TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
    g_object_set_data_full(G_OBJECT(label), "document", g_object_ref(document), g_object_unref);
    GtkWidget *restore = ox_box_add(bar, gtk_button_new_with_label(_("Restore All")));
    gtk_widget_add_css_class(restore, "flat");
    gtk_widget_add_css_class(restore, "small");
    g_signal_connect_object(restore, "clicked", G_CALLBACK(ox_cuts_restore_all), cuts,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(cuts, "changed", G_CALLBACK(show), label, G_CONNECT_SWAPPED);
    show(label);
    return bar;
}
