#include "app/direction.h"

GtkWidget *ox_widget_keep_left_to_right(GtkWidget *widget)
{
    gtk_widget_set_direction(widget, GTK_TEXT_DIR_LTR);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        if (!GTK_IS_POPOVER(child))
            ox_widget_keep_left_to_right(child);
    return widget;
}

#define LEFT_TO_RIGHT_MARK "\u200e"

static gboolean has_right_to_left_letter(const char *text)
{
    /* The blocks from Hebrew to Arabic Extended-A. */
    for (const char *at = text; *at; at = g_utf8_next_char(at))
        if (g_utf8_get_char(at) >= 0x590 && g_utf8_get_char(at) <= 0x8ff)
            return TRUE;
    return FALSE;
}

char *ox_text_dup_with_direction(const char *text)
{
    if (!text || !has_right_to_left_letter(text))
        return NULL;
    GUnicodeType first = g_unichar_type(g_utf8_get_char(text));
    gboolean quotes_first =
        (first == G_UNICODE_INITIAL_PUNCTUATION || first == G_UNICODE_FINAL_PUNCTUATION) &&
        gtk_get_locale_direction() == GTK_TEXT_DIR_LTR;
    if (!quotes_first && !strstr(text, " → ") && !strstr(text, " = "))
        return NULL;
    GString *marked = g_string_append(g_string_new(LEFT_TO_RIGHT_MARK), text);
    g_string_replace(marked, " → ", LEFT_TO_RIGHT_MARK " → ", 0);
    g_string_replace(marked, " = ", LEFT_TO_RIGHT_MARK " = ", 0);
    return g_string_free(marked, FALSE);
}
