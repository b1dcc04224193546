/* A formula's text, coloured and checked as it is typed. One that does not parse is stored all the
 * same, as anything unfinished may be. */
#include "app/direction.h"
#include "app/panels/formula-completion.h"
#include "app/panels/sections.h"
#include "app/panels/typing.h"
#include "app/style.h"
#include "model/cell-formulas.h"
#include "model/edit.h"
#include "model/formula-aid.h"
#include "model/formula.h"
#include "model/macros.h"

#include <glib/gi18n.h>

/* Colouring is redone at every key, so a huge formula is coloured only at its start. */
#define MOST_WORDS_COLOURED 2000u
#define LONGEST_IN_FULL 600
#define SCROLLING_HEIGHT 150

static gboolean store_formula(const OxControl *control, const char *text, GError **error)
{
    const OxSubject *subject = &control->subject;
    if (ox_model_macro(subject->model, subject->id))
        ox_model_set_macro_body(subject->model, subject->id, text);
    else
        ox_model_set_formula(subject->model, subject->id, text);
    return TRUE;
}

static const char *const tag_names[OX_N_WORD_KINDS] = {
    [OX_WORD_NUMBER] = "number",   [OX_WORD_ELEMENT] = "element", [OX_WORD_FUNCTION] = "function",
    [OX_WORD_KEYWORD] = "keyword", [OX_WORD_COMMENT] = "comment", [OX_WORD_UNKNOWN] = "fault",
    [OX_WORD_LABEL] = "label",
};

static void colour_tag(GtkTextBuffer *buffer, const char *name, const char *property, OxRgb rgb)
{
    GdkRGBA colour = {(float)rgb.red, (float)rgb.green, (float)rgb.blue, 1};
    g_object_set(gtk_text_tag_table_lookup(gtk_text_buffer_get_tag_table(buffer), name), property,
                 &colour, NULL);
}

static void colour_tags(GtkTextBuffer *buffer)
{
    const OxTheme *theme = ox_style_theme();
    colour_tag(buffer, "number", "foreground-rgba", theme->named[OX_COLOUR_GREEN]);
    colour_tag(buffer, "element", "foreground-rgba", theme->named[OX_COLOUR_BLUE]);
    colour_tag(buffer, "label", "foreground-rgba", theme->named[OX_COLOUR_ORANGE]);
    colour_tag(buffer, "function", "foreground-rgba", theme->named[OX_COLOUR_PURPLE]);
    colour_tag(buffer, "comment", "foreground-rgba", theme->muted);
    colour_tag(buffer, "fault", "underline-rgba", theme->error);
}

static void make_tags(GtkTextBuffer *buffer)
{
    gtk_text_buffer_create_tag(buffer, "number", NULL);
    gtk_text_buffer_create_tag(buffer, "element", NULL);
    gtk_text_buffer_create_tag(buffer, "label", NULL);
    gtk_text_buffer_create_tag(buffer, "function", "weight", PANGO_WEIGHT_BOLD, NULL);
    gtk_text_buffer_create_tag(buffer, "keyword", "weight", PANGO_WEIGHT_BOLD, NULL);
    gtk_text_buffer_create_tag(buffer, "comment", "style", PANGO_STYLE_ITALIC, NULL);
    gtk_text_buffer_create_tag(buffer, "fault", "underline", PANGO_UNDERLINE_ERROR, NULL);
    colour_tags(buffer);
    g_signal_connect_object(adw_style_manager_get_default(), "notify", G_CALLBACK(colour_tags),
                            buffer, G_CONNECT_SWAPPED);
}

/* An empty span, such as the end of the text, stands for the character before it. */
static void tag(GtkTextBuffer *buffer, const char *text, OxSpan span, const char *name)
{
    GtkTextIter start, end;
    gtk_text_buffer_get_iter_at_offset(buffer, &start, (int)g_utf8_strlen(text, span.start));
    gtk_text_buffer_get_iter_at_offset(buffer, &end, (int)g_utf8_strlen(text, span.end));
    if (gtk_text_iter_equal(&start, &end))
        gtk_text_iter_backward_char(&start);
    gtk_text_buffer_apply_tag_by_name(buffer, name, &start, &end);
}

static void check_text(GtkTextBuffer *buffer, GtkWidget *complaint)
{
    const OxModel *model = g_object_get_data(G_OBJECT(complaint), "model");
    OxId owner = GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(complaint), "owner"));
    GtkTextIter start, end;
    gtk_text_buffer_get_bounds(buffer, &start, &end);
    gtk_text_buffer_remove_all_tags(buffer, &start, &end);

    g_autofree char *text = gtk_text_buffer_get_text(buffer, &start, &end, TRUE);
    g_autoptr(GArray) words = ox_formula_words(model, owner, text);
    for (guint i = 0; i < MIN(words->len, MOST_WORDS_COLOURED); i++) {
        const OxWord *word = &g_array_index(words, OxWord, i);
        tag(buffer, text, word->span, tag_names[word->kind]);
    }
    OxSpan span = {0};
    g_autofree char *fault = ox_formula_fault(model, owner, text, &span);
    ox_words_set(complaint, fault);
    if (fault)
        tag(buffer, text, span, "fault");
}

static void show_formula(const OxControl *control)
{
    const OxElement *element = ox_subject_element(&control->subject);
    if (element) {
        const char *text = ox_element_formula_text(element);
        g_autofree char *lines = text ? ox_cases_lay_out(text) : NULL;
        ox_typing_show(control->widget, lines);
        return;
    }
    /* A body's fault may come and go with the parameters, or with another macro. */
    ox_typing_show(control->widget,
                   ox_model_macro(control->subject.model, control->subject.id)->body);
    check_text(gtk_text_view_get_buffer(GTK_TEXT_VIEW(control->widget)),
               g_object_get_data(G_OBJECT(control->widget), "complaint"));
}

/* The numbers of a large array would push all else out of reach, so they scroll by themselves. */
static GtkWidget *add_area(GtkWidget *group, const OxElement *element)
{
    const char *text = element ? ox_element_formula_text(element) : NULL;
    GtkWidget *area = ox_widget_keep_left_to_right(ox_text_area_new());
    if (!text || strlen(text) <= LONGEST_IN_FULL)
        return ox_box_add(group, area);
    ox_box_add(group, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", area, "hscrollbar-policy",
                                   GTK_POLICY_NEVER, "min-content-height", SCROLLING_HEIGHT, NULL));
    return area;
}

void ox_box_add_formula(GtkWidget *box, const OxSubject *subject)
{
    static const OxBehaviour formula = {show_formula, .step = N_("Edit Formula"),
                                        .store = store_formula};
    GtkWidget *group = ox_box_add(box, gtk_box_new(GTK_ORIENTATION_VERTICAL, 6));
    GtkWidget *area = add_area(group, ox_subject_element(subject));
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(area));
    gtk_text_view_set_monospace(GTK_TEXT_VIEW(area), TRUE);
    gtk_widget_set_name(area, "formula");
    ox_widget_set_label(area, _("Formula"));
    make_tags(buffer);
    ox_control_bind(area, subject, &formula, NULL, 0);
    ox_box_add_formula_completion(group, GTK_TEXT_VIEW(area), subject);

    GtkWidget *complaint = ox_box_add(group, ox_words_new(NULL, "complaint"));
    gtk_widget_set_name(complaint, "formula error");
    g_object_set_data(G_OBJECT(complaint), "model", subject->model);
    g_object_set_data(G_OBJECT(complaint), "owner", GUINT_TO_POINTER(subject->id));
    g_object_set_data(G_OBJECT(area), "complaint", complaint);
    g_signal_connect_object(buffer, "changed", G_CALLBACK(check_text), complaint, 0);
    check_text(buffer, complaint);
}
