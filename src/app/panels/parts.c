#include "app/panels/parts.h"

#include "app/direction.h"

#include <glib/gi18n.h>

GtkWidget *ox_words_new(const char *text, const char *style)
{
    g_autofree char *marked = ox_text_dup_with_direction(text);
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", marked ? marked : text, "wrap", TRUE,
                                    "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0, NULL);
    if (style)
        gtk_widget_add_css_class(label, style);
    return label;
}

void ox_words_set(GtkWidget *label, const char *text)
{
    g_autofree char *marked = ox_text_dup_with_direction(text);
    text = marked ? marked : text;
    gtk_widget_set_visible(label, text && *text);
    if (text && !g_str_equal(gtk_label_get_text(GTK_LABEL(label)), text))
        gtk_label_set_text(GTK_LABEL(label), text);
}

GtkWidget *ox_box_add(GtkWidget *box, GtkWidget *child)
{
    gtk_box_append(GTK_BOX(box), child);
    return child;
}

GtkWidget *ox_box_add_row(GtkWidget *box)
{
    return ox_box_add(box, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
}

GtkWidget *ox_box_add_card(GtkWidget *box)
{
    GtkWidget *card = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
    gtk_widget_add_css_class(card, "sheet");
    return ox_box_add(box, card);
}

void ox_box_add_heading(GtkWidget *box, const char *text)
{
    ox_box_add(box, ox_words_new(text, "section-heading"));
}

void ox_box_add_remainder(GtkWidget *box, guint length)
{
    if (length <= OX_MOST_LISTED)
        return;
    guint more = length - OX_MOST_LISTED;
    g_autofree char *text =
        g_strdup_printf(ngettext("%u more is not listed.", "%u more are not listed.", more), more);
    ox_box_add(box, ox_words_new(text, "hint"));
}

GtkWidget *ox_choice_new(const char *title, const char *summary)
{
    GtkWidget *button = gtk_toggle_button_new();
    GtkWidget *lines = gtk_box_new(GTK_ORIENTATION_VERTICAL, 1);
    GtkWidget *heading = ox_box_add(lines, ox_words_new(title, "choice-title"));
    if (summary) {
        ox_box_add(lines, ox_words_new(summary, "hint"));
    } else {
        gtk_label_set_xalign(GTK_LABEL(heading), 0.5F);
        gtk_label_set_justify(GTK_LABEL(heading), GTK_JUSTIFY_CENTER);
        gtk_widget_set_valign(lines, GTK_ALIGN_CENTER);
    }
    gtk_button_set_child(GTK_BUTTON(button), lines);
    gtk_widget_add_css_class(button, "choice");
    gtk_widget_set_hexpand(button, TRUE);
    ox_widget_set_label(button, title);
    return button;
}

GtkWidget *ox_chip_new(const char *text)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", ox_words_new(text, NULL), NULL);
    gtk_widget_add_css_class(button, "chip");
    ox_widget_set_label(button, text);
    return button;
}

static gboolean measure_again(GtkWidget *area, GdkFrameClock *clock, gpointer data)
{
    gtk_widget_queue_resize(area);
    return G_SOURCE_REMOVE;
}

/* A text view wraps its lines only while it is given its size, too late to ask for more height. */
static void on_lines_changed(GtkAdjustment *lines, GtkWidget *area)
{
    if (gtk_adjustment_get_upper(lines) > gtk_adjustment_get_page_size(lines))
        gtk_widget_add_tick_callback(area, measure_again, NULL, NULL);
}

GtkWidget *ox_text_area_new(void)
{
    GtkWidget *area = g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR,
                                   "accepts-tab", FALSE, "top-margin", 6, "bottom-margin", 6,
                                   "left-margin", 8, "right-margin", 8, NULL);
    gtk_widget_add_css_class(area, "area");
    g_signal_connect_object(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(area)), "changed",
                            G_CALLBACK(on_lines_changed), area, 0);
    return area;
}

void ox_widget_set_style(GtkWidget *widget, const char *style, gboolean on)
{
    if (on)
        gtk_widget_add_css_class(widget, style);
    else
        gtk_widget_remove_css_class(widget, style);
}

void ox_widget_set_label(GtkWidget *widget, const char *accessible_name)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   accessible_name, -1);
}

void ox_widget_name(GtkWidget *widget, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *name = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    gtk_widget_set_name(widget, name);
}

GtkWidget *ox_widget_search(GtkWidget *top, gboolean (*matches)(GtkWidget *, gconstpointer),
                            gconstpointer data)
{
    GtkWidget *found = matches(top, data) ? top : NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(top); child && !found;
         child = gtk_widget_get_next_sibling(child))
        found = ox_widget_search(child, matches, data);
    return found;
}
