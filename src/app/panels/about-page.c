#include "app/panels/about-page.h"

#include "app/panels/parts.h"
#include "app/panels/sidebar.h"
#include "app/panels/typing.h"
#include "model/edit.h"

#include <glib/gi18n.h>

/* In characters. Pango would take minutes to wrap a paragraph of megabytes. */
#define LONGEST_SHOWN 10000

#define OX_TYPE_ABOUT_PAGE (ox_about_page_get_type())
G_DECLARE_FINAL_TYPE(OxAboutPage, ox_about_page, OX, ABOUT_PAGE, GtkBox)

/* Text that reads as prose until it is clicked, over a hint for when it is empty. */
typedef struct {
    OxAboutPage *page;
    guint index; /* among the questions */
    GtkWidget *row, *area;
} Passage;

struct _OxAboutPage {
    GtkBox parent;
    OxDocument *document;
    GtkWidget *title, *silence, *heading, *list, *remainder;
    Passage explanation;

    /* Rows are made when first needed, and then only hidden, as one may be losing the focus. */
    Passage questions[OX_MOST_LISTED];
};

G_DEFINE_FINAL_TYPE(OxAboutPage, ox_about_page, GTK_TYPE_BOX)

static const OxSettings *settings_of(const OxAboutPage *self)
{
    return ox_model_settings(ox_document_get_model(self->document));
}

/* The lines that are not blank, as strings that the array owns. */
static GPtrArray *split_questions(const char *text)
{
    GPtrArray *questions = g_ptr_array_new_with_free_func(g_free);
    g_auto(GStrv) lines = g_strsplit(text ? text : "", "\n", -1);
    for (char **line = lines; *line; line++) {
        if (*g_strstrip(*line))
            g_ptr_array_add(questions, g_strdup(*line));
    }
    return questions;
}

static char *join_questions(GPtrArray *questions)
{
    g_ptr_array_add(questions, NULL);
    return g_strjoinv("\n", (char **)questions->pdata);
}

static void store(const OxAboutPage *self, const char *step, const char *key, const char *text)
{
    OxModel *model = ox_document_get_model(self->document);
    ox_model_begin(model, step);
    ox_model_set_text(model, OX_SETTINGS_ID, key, text);
    ox_model_commit(model);
}

static gboolean store_explanation(const char *text, gpointer data, GError **error)
{
    store(((const Passage *)data)->page, _("Edit Explanation"), "explanation", text);
    return TRUE;
}

/* An emptied question goes, and one of several lines becomes several. */
static gboolean store_question(const char *text, gpointer data, GError **error)
{
    const Passage *passage = data;
    g_autoptr(GPtrArray) questions = split_questions(settings_of(passage->page)->questions);
    if (passage->index < questions->len)
        g_ptr_array_remove_index(questions, passage->index);
    g_ptr_array_insert(questions, (int)MIN(passage->index, questions->len), g_strdup(text));
    g_autofree char *typed = join_questions(questions);
    g_autoptr(GPtrArray) tidied = split_questions(typed);
    g_autofree char *all = join_questions(tidied);
    store(passage->page, _("Edit Questions"), "questions", all);
    return TRUE;
}

static void show_hint_if_empty(GtkTextBuffer *buffer, GtkWidget *hint)
{
    gtk_widget_set_visible(hint, gtk_text_buffer_get_char_count(buffer) == 0);
}

static void add_area(Passage *passage, const char *hint_text, OxTypingStore store_text)
{
    passage->area = ox_text_area_new();
    gtk_text_view_set_pixels_inside_wrap(GTK_TEXT_VIEW(passage->area), 2);
    ox_typing_attach(passage->area, store_text, passage);
    GtkWidget *overlay =
        ox_box_add(passage->row,
                   g_object_new(GTK_TYPE_OVERLAY, "child", passage->area, "hexpand", TRUE, NULL));
    GtkWidget *hint = ox_words_new(hint_text, "placeholder");
    g_object_set(hint, "can-target", FALSE, "valign", GTK_ALIGN_START, NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), hint);
    gtk_overlay_set_measure_overlay(GTK_OVERLAY(overlay), hint, TRUE);
    g_signal_connect_object(gtk_text_view_get_buffer(GTK_TEXT_VIEW(passage->area)), "changed",
                            G_CALLBACK(show_hint_if_empty), hint, 0);
}

static void add_question_row(OxAboutPage *self, guint index)
{
    Passage *passage = &self->questions[index];
    *passage =
        (Passage){self, index, ox_box_add(self->list, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2))};
    g_autofree char *number = g_strdup_printf("%u", index + 1);
    GtkWidget *badge = ox_box_add(passage->row, gtk_label_new(number));
    gtk_widget_add_css_class(badge, "question-number");
    gtk_widget_set_valign(badge, GTK_ALIGN_START);
    add_area(passage, _("Add a question…"), store_question);
    g_autofree char *name = g_strdup_printf(_("Question %u"), index + 1);
    ox_widget_set_label(passage->area, name);
    ox_widget_name(passage->area, "question-%u", index + 1);
}

/* NULL if the text can be shown whole. */
static char *dup_abridged(const char *text)
{
    if (!text || g_utf8_strlen(text, -1) <= LONGEST_SHOWN)
        return NULL;
    g_autofree char *start = g_utf8_substring(text, 0, LONGEST_SHOWN);
    return g_strdup_printf(
        "%s…\n\n%s", start,
        _("This text is too long to show or edit here. The file keeps all of it."));
}

static void show_passage(const Passage *passage, const char *text, gboolean locked)
{
    g_autofree char *abridged = dup_abridged(text);
    gboolean editable = !locked && !abridged;
    ox_typing_show(passage->area, abridged ? abridged : text);
    g_object_set(passage->area, "editable", editable, "cursor-visible", editable, NULL);
    ox_widget_set_style(passage->row, "unwritten", !text);
}

static void show_questions(OxAboutPage *self, const GPtrArray *questions, gboolean locked)
{
    guint n_rows = questions->len + !locked;
    for (guint i = 0; i < OX_MOST_LISTED; i++) {
        const Passage *passage = &self->questions[i];
        if (i < n_rows && !passage->row)
            add_question_row(self, i);
        if (!passage->row)
            break;
        show_passage(passage, i < questions->len ? questions->pdata[i] : NULL, locked);
        gtk_widget_set_visible(passage->row, i < n_rows);
    }
    gtk_widget_set_visible(self->heading, n_rows > 0);
    gtk_widget_set_visible(self->list, n_rows > 0);
    GtkWidget *old = gtk_widget_get_first_child(self->remainder);
    if (old)
        gtk_box_remove(GTK_BOX(self->remainder), old);
    ox_box_add_remainder(self->remainder, questions->len);
    gtk_widget_set_visible(self->remainder, questions->len > OX_MOST_LISTED);
}

static void refresh(OxAboutPage *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    const OxSettings *settings = settings_of(self);
    gboolean silent = settings->locked && !settings->explanation;
    ox_words_set(self->title, settings->title);
    ox_widget_set_style(GTK_WIDGET(self), "editable", !settings->locked);
    show_passage(&self->explanation, settings->explanation, settings->locked);
    gtk_widget_set_visible(self->explanation.row, !silent);
    gtk_widget_set_visible(self->silence, silent);
    g_autoptr(GPtrArray) questions = split_questions(settings->questions);
    show_questions(self, questions, settings->locked);
}

static void add_button(GtkWidget *row, const char *text, const char *tip, const char *action)
{
    GtkWidget *label = ox_words_new(text, NULL);
    g_object_set(label, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);
    GtkWidget *button = ox_box_add(row, g_object_new(GTK_TYPE_BUTTON, "child", label, "action-name",
                                                     action, "tooltip-text", tip, NULL));
    ox_widget_set_label(button, text);
}

static void finalize(GObject *object)
{
    g_object_unref(OX_ABOUT_PAGE(object)->document);
    G_OBJECT_CLASS(ox_about_page_parent_class)->finalize(object);
}

static void ox_about_page_class_init(OxAboutPageClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void ox_about_page_init(OxAboutPage *self)
{
    GtkWidget *page = GTK_WIDGET(self);
    gtk_widget_add_css_class(page, "about");
    self->title = ox_box_add(page, ox_words_new(NULL, "page-title"));
    self->explanation = (Passage){self, 0, ox_box_add_row(page)};
    add_area(&self->explanation,
             _("Explain this model to whoever opens it: what it shows, and what to look out for. "
               "Shift+Enter starts a new line."),
             store_explanation);
    gtk_widget_set_name(self->explanation.area, "explanation");
    ox_widget_set_label(self->explanation.area, _("Explanation"));
    self->silence =
        ox_box_add(page, ox_words_new(_("This model comes without an explanation."), "advice"));

    self->heading = ox_box_add(page, ox_words_new(_("Questions to try"), "section-heading"));
    self->list = ox_box_add_card(page);
    gtk_box_set_spacing(GTK_BOX(self->list), 0);
    self->remainder = ox_box_add_row(page);

    GtkWidget *buttons = ox_box_add_row(page);
    gtk_box_set_homogeneous(GTK_BOX(buttons), TRUE);
    add_button(buttons, _("Present"), _("Show the model on the full screen"), "win.present");
    add_button(buttons, _("Handout…"), _("Save the diagram, charts and questions as one PDF"),
               "win.handout");
    g_signal_connect(self, "map", G_CALLBACK(refresh), NULL);
}

GtkWidget *ox_about_page_new(OxDocument *document)
{
    OxAboutPage *self = g_object_new(OX_TYPE_ABOUT_PAGE, "name", "about", "orientation",
                                     GTK_ORIENTATION_VERTICAL, "spacing", 8, NULL);
    self->document = g_object_ref(document);
    g_signal_connect_object(document, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    ox_sidebar_yield_to_inspector(GTK_WIDGET(self), document);
    return GTK_WIDGET(self);
}
