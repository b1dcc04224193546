#include "app/guide/term-button.h"

#include "app/panels/parts.h"

#include <glib/gi18n.h>

#define WIDTH_IN_CHARS 36

static void describe(GtkWidget *widget, const char *text)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   text, -1);
}

static void build_popover(GtkMenuButton *button, gpointer data)
{
    OxTerm term = GPOINTER_TO_UINT(data);
    if (gtk_menu_button_get_popover(button))
        return;
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    ox_box_add(box, ox_words_new(ox_term_title(term), "heading"));
    GtkWidget *meaning = ox_box_add(box, ox_words_new(ox_term_meaning(term), "body"));
    gtk_label_set_max_width_chars(GTK_LABEL(meaning), WIDTH_IN_CHARS);
    GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "child", box, NULL);
    gtk_widget_add_css_class(popover, "term");
    gtk_menu_button_set_popover(button, popover);
}

void ox_term_button_set(GtkWidget *button, OxTerm term)
{
    gtk_widget_set_visible(button, term != OX_TERM_NONE);
    if (term == OX_TERM_NONE ||
        g_strcmp0(gtk_widget_get_tooltip_text(button), ox_term_meaning(term)) == 0)
        return;
    /* Translators: %s is a term, such as "Stock". */
    g_autofree char *name = g_strdup_printf(_("Explain “%s”"), ox_term_title(term));
    GtkWidget *toggle = gtk_widget_get_first_child(button);
    ox_widget_set_label(button, name);
    ox_widget_set_label(toggle, name);
    describe(toggle, ox_term_meaning(term));
    gtk_widget_set_tooltip_text(button, ox_term_meaning(term));
    gtk_menu_button_set_popover(GTK_MENU_BUTTON(button), NULL);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), build_popover,
                                          GUINT_TO_POINTER(term), NULL);
}

GtkWidget *ox_term_button_new(OxTerm term)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_MENU_BUTTON, "name", "term", "child", gtk_label_new("?"), "valign",
                     GTK_ALIGN_CENTER, "halign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(button, "term-button");
    ox_term_button_set(button, term);
    return button;
}

void ox_term_explain(GtkWidget *control, OxTerm term)
{
    if (term == OX_TERM_NONE)
        return;
    g_autofree char *tooltip = g_markup_printf_escaped(
        "<b>%s</b>\n%s", gtk_widget_get_tooltip_text(control), ox_term_meaning(term));
    gtk_widget_set_tooltip_markup(control, tooltip);
    describe(control, ox_term_meaning(term));
}

OxTerm ox_term_of_loop(const OxLoop *loop)
{
    static const OxTerm terms[] = {[OX_POLARITY_REINFORCING] = OX_TERM_REINFORCING,
                                   [OX_POLARITY_BALANCING] = OX_TERM_BALANCING,
                                   [OX_POLARITY_UNKNOWN] = OX_TERM_POLARITY};
    return terms[loop->polarity];
}
