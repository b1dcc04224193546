#include "app/panels/trace-page.h"

#include "app/panels/card-list.h"
#include "app/panels/sections.h"
#include "app/panels/trace-card.h"
#include "app/panels/tracing.h"
#include "app/style.h"

#include <glib/gi18n.h>

static const OxQuestion *const questions[] = {&ox_question_causes, &ox_question_effects,
                                              &ox_question_paths, &ox_question_ranking};

#define OX_TYPE_TRACE_PAGE (ox_trace_page_get_type())
G_DECLARE_FINAL_TYPE(OxTracePage, ox_trace_page, OX, TRACE_PAGE, GtkBox)

/* A line that chooses one of the elements that a question is about. */
typedef struct {
    GtkWidget *line, *caption, *button, *name;
} End;

struct _OxTracePage {
    GtkBox parent;
    GtkWidget *toggles[G_N_ELEMENTS(questions)];
    End ends[2];
    GtkWidget *cards;
    OxTracing *tracing; /* kept alive by the cards */
};

G_DEFINE_FINAL_TYPE(OxTracePage, ox_trace_page, GTK_TYPE_BOX)

static void show_end(const End *end, const char *caption, const OxElement *element)
{
    gtk_widget_set_visible(end->line, caption != NULL);
    if (!caption)
        return;
    const char *name = element ? element->name : _("Choose…");
    g_autofree char *spoken = g_strjoin(" ", _(caption), name, NULL);
    ox_words_set(end->caption, _(caption));
    ox_words_set(end->name, name);
    ox_widget_set_style(end->button, "chosen", element != NULL);
    ox_widget_set_label(end->button, spoken);
}

static void show_question(OxTracePage *self)
{
    const OxTracing *tracing = self->tracing;
    for (guint i = 0; i < G_N_ELEMENTS(questions); i++)
        if (questions[i] == tracing->question)
            gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->toggles[i]), TRUE);
    for (guint i = 0; i < G_N_ELEMENTS(self->ends); i++)
        show_end(&self->ends[i], tracing->question->ends[i],
                 ox_model_element(tracing->model, tracing->ends[i]));
}

static void on_toggled(OxTracePage *self, GtkToggleButton *toggle)
{
    for (guint i = 0; i < G_N_ELEMENTS(questions); i++)
        if (self->toggles[i] == GTK_WIDGET(toggle) && gtk_toggle_button_get_active(toggle))
            ox_tracing_ask(self->tracing, questions[i]);
}

static void pick_first(const OxSubject *subject, OxId picked)
{
    OxTracing *tracing = ox_tracing_of(subject->document);
    ox_document_select(subject->document, picked);
    ox_tracing_set_ends(tracing, picked, tracing->ends[1]);
}

static void pick_second(const OxSubject *subject, OxId picked)
{
    OxTracing *tracing = ox_tracing_of(subject->document);
    ox_tracing_set_ends(tracing, tracing->ends[0], picked);
}

static void on_choose(OxTracePage *self, GtkWidget *button)
{
    OxDocument *document = self->tracing->document;
    OxSubject nothing = {document, ox_document_get_model(document)};
    ox_element_picker_show(button, &nothing,
                           button == self->ends[0].button ? pick_first : pick_second);
}

static void on_swap(OxTracePage *self)
{
    ox_tracing_set_ends(self->tracing, self->tracing->ends[1], self->tracing->ends[0]);
}

static void add_toggles(OxTracePage *self, GtkWidget *line)
{
    for (guint i = 0; i < G_N_ELEMENTS(questions); i++) {
        self->toggles[i] =
            ox_box_add(line, g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _(questions[i]->title),
                                          "tooltip-text", _(questions[i]->summary), "hexpand", TRUE,
                                          "group", i ? self->toggles[0] : NULL, NULL));
        gtk_widget_add_css_class(self->toggles[i], "chip");
        g_signal_connect_swapped(self->toggles[i], "toggled", G_CALLBACK(on_toggled), self);
    }
}

static End end_new(OxTracePage *self, GtkWidget *line, const char *name, GtkSizeGroup *captions)
{
    End end = {line, ox_box_add(line, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, NULL)),
               .name = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL)};
    end.button = ox_box_add(line, g_object_new(GTK_TYPE_BUTTON, "name", name, "child", end.name,
                                               "hexpand", TRUE, NULL));
    ox_widget_set_label(end.button, _("Choose…"));
    gtk_widget_add_css_class(end.caption, "hint");
    gtk_widget_add_css_class(end.button, "chip");
    gtk_size_group_add_widget(captions, end.caption);
    g_signal_connect_swapped(end.button, "clicked", G_CALLBACK(on_choose), self);
    return end;
}

static void ox_trace_page_class_init(OxTracePageClass *class)
{
}

static void ox_trace_page_init(OxTracePage *self)
{
    g_autoptr(GtkSizeGroup) captions = gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL);
    GtkWidget *bar = ox_box_add(GTK_WIDGET(self), gtk_box_new(GTK_ORIENTATION_VERTICAL, 6));
    gtk_widget_add_css_class(bar, "page-bar");
    gtk_widget_add_css_class(GTK_WIDGET(self), "trace");
    add_toggles(self, ox_box_add_row(bar));
    self->ends[0] = end_new(self, ox_box_add_row(bar), "trace from", captions);
    self->ends[1] = end_new(self, ox_box_add_row(bar), "trace to", captions);
    ox_box_add_nudge_buttons(self->ends[0].line, FALSE);

    GtkWidget *swap = ox_box_add(self->ends[1].line, gtk_button_new_with_label(_("Swap")));
    gtk_widget_add_css_class(swap, "chip");
    ox_style_name_control(swap, _("Swap the two elements"));
    g_signal_connect_swapped(swap, "clicked", G_CALLBACK(on_swap), self);
}

GtkWidget *ox_trace_page_new(OxDocument *document)
{
    OxTracePage *self =
        g_object_new(OX_TYPE_TRACE_PAGE, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
    self->tracing = ox_tracing_of(document);
    self->cards = ox_box_add(GTK_WIDGET(self), ox_trace_cards_new(document));
    g_signal_connect_object(self->tracing, "changed", G_CALLBACK(show_question), self,
                            G_CONNECT_SWAPPED);
    show_question(self);
    return GTK_WIDGET(self);
}

static const OxQuestion *question_for_selection(const OxTracing *tracing)
{
    const GArray *selection = ox_document_get_selection(tracing->document);
    guint n_elements = 0;
    for (guint i = 0; i < selection->len; i++)
        n_elements += ox_element_shown_by(tracing->model, g_array_index(selection, OxId, i)) != 0;
    if (n_elements == 1 && tracing->question != &ox_question_effects)
        return &ox_question_causes;
    return n_elements == 2 ? &ox_question_paths : tracing->question;
}

void ox_trace_page_start(GtkWidget *page)
{
    OxTracePage *self = OX_TRACE_PAGE(page);
    ox_tracing_ask(self->tracing, question_for_selection(self->tracing));
    if (!ox_card_list_focus(OX_CARD_LIST(self->cards), 0))
        gtk_widget_child_focus(page, GTK_DIR_TAB_FORWARD);
}
