#include "app/direction.h"

void ox_widgets_follow_language_direction(void)
{
    static const GUnicodeScript right_to_left[] = {G_UNICODE_SCRIPT_ARABIC, G_UNICODE_SCRIPT_HEBREW,
                                                   G_UNICODE_SCRIPT_SYRIAC, G_UNICODE_SCRIPT_THAANA,
                                                   G_UNICODE_SCRIPT_NKO};
    const PangoScript *scripts =
        pango_language_get_scripts(pango_language_from_string(g_get_language_names()[0]), NULL);
    for (guint i = 0; scripts && i < G_N_ELEMENTS(right_to_left); i++)
        if ((GUnicodeScript)scripts[0] == right_to_left[i])
            gtk_widget_set_default_direction(GTK_TEXT_DIR_RTL);
}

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
