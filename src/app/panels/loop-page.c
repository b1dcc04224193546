#include "app/panels/loop-page.h"

#include "app/panels/loop-card.h"
#include "app/panels/loop-run.h"
#include "app/panels/sections.h"

#include <glib/gi18n.h>

#define OX_TYPE_LOOP_PAGE (ox_loop_page_get_type())
G_DECLARE_FINAL_TYPE(OxLoopPage, ox_loop_page, OX, LOOP_PAGE, GtkBox)

struct _OxLoopPage {
    GtkBox parent;
    GtkWidget *bar, *through, *through_name, *length_words, *outcome, *tally;
    GtkToggleButton *reinforcing, *balancing, *unknown;
    GtkSpinButton *shortest, *longest;
    GtkWidget *cards;
    OxDocument *document; /* kept alive by the cards */
    gboolean showing;
};

G_DEFINE_FINAL_TYPE(OxLoopPage, ox_loop_page, GTK_TYPE_BOX)

static OxLoopFilter filter_of(OxDocument *document)
{
    return *ox_loop_catalogue_get_filter(ox_document_get_catalogue(document));
}

static GtkToggleButton *toggle_for(OxLoopPage *self, OxPolarity polarity)
{
    return (GtkToggleButton *[]){self->reinforcing, self->balancing, self->unknown}[polarity];
}

static char *describe_length(const OxLoopFilter *filter)
{
    if (filter->shortest <= 1 && !filter->longest)
        return g_strdup(_("Length"));
    if (filter->shortest == filter->longest)
        return g_strdup_printf("= %u", filter->longest);
    if (!filter->longest)
        return g_strdup_printf("≥ %u", filter->shortest);
    return filter->shortest <= 1 ? g_strdup_printf("≤ %u", filter->longest)
                                 : g_strdup_printf("%u–%u", filter->shortest, filter->longest);
}

static void show_tally(OxLoopPage *self)
{
    const OxLoopList *list =
        ox_loop_catalogue_matches(ox_document_get_catalogue(self->document), NULL);
    guint count = list->loops->len;
    g_autofree char *tally =
        g_strdup_printf(list->complete ? ngettext("%u loop matches", "%u loops match", count)
                                       : ngettext("%u loop found", "%u loops found", count),
                        count);
    ox_words_set(self->tally, tally);
}

static void show_filter(OxLoopPage *self)
{
    OxLoopFilter filter = filter_of(self->document);
    const OxElement *through =
        ox_model_element(ox_document_get_model(self->document), filter.through);
    gboolean is_set = ox_loop_filter_is_set(&filter);
    g_autofree char *length = describe_length(&filter);
    self->showing = TRUE;
    gtk_widget_set_visible(self->bar,
                           is_set || ox_document_get_loops(self->document)->loops->len > 1);
    gtk_widget_set_visible(self->outcome, is_set);
    ox_words_set(self->through_name, through ? through->name : _("Through…"));
    ox_widget_set_style(self->through, "chosen", through != NULL);
    ox_words_set(self->length_words, length);
    ox_widget_set_style(gtk_widget_get_ancestor(self->length_words, GTK_TYPE_BUTTON), "chosen",
                        filter.shortest > 1 || filter.longest);
    for (OxPolarity polarity = 0; polarity <= OX_POLARITY_UNKNOWN; polarity++)
        gtk_toggle_button_set_active(toggle_for(self, polarity),
                                     (filter.polarities >> polarity & 1) != 0);
    gtk_spin_button_set_value(self->shortest, filter.shortest);
    gtk_spin_button_set_value(self->longest, filter.longest);
    show_tally(self);
    self->showing = FALSE;
}

static void on_changed(OxLoopPage *self, guint change)
{
    if (change & (OX_CHANGE_STRUCTURE | OX_CHANGE_PANELS))
        show_filter(self);
}

static void on_adjusted(OxLoopPage *self)
{
    if (self->showing || !self->document)
        return;
    OxLoopFilter filter = {filter_of(self->document).through,
                           .shortest = gtk_spin_button_get_value_as_int(self->shortest),
                           .longest = gtk_spin_button_get_value_as_int(self->longest)};
    for (OxPolarity polarity = 0; polarity <= OX_POLARITY_UNKNOWN; polarity++)
        filter.polarities |=
            gtk_toggle_button_get_active(toggle_for(self, polarity)) ? 1U << polarity : 0;
    ox_document_filter_loops(self->document, filter);
}

/* An empty field is no limit. */
static gboolean on_limit_output(GtkSpinButton *limit)
{
    if (gtk_spin_button_get_value_as_int(limit) > 0)
        return FALSE;
    gtk_editable_set_text(GTK_EDITABLE(limit), "");
    return TRUE;
}

static void pass_through(const OxSubject *subject, OxId picked)
{
    OxLoopFilter filter = filter_of(subject->document);
    filter.through = picked;
    ox_document_filter_loops(subject->document, filter);
}

static void on_through(OxLoopPage *self)
{
    OxSubject nothing = {self->document, ox_document_get_model(self->document)};
    ox_element_picker_show(self->through, &nothing, pass_through);
}

static void on_show_all(OxLoopPage *self)
{
    gtk_widget_grab_focus(self->through);
    ox_document_filter_loops(self->document, (OxLoopFilter){0});
}

static void ox_loop_page_class_init(OxLoopPageClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, OX_PANELS_UI "sidebar-loops.ui");
    gtk_widget_class_bind_template_child(widget, OxLoopPage, bar);
    gtk_widget_class_bind_template_child(widget, OxLoopPage, through);
    gtk_widget_class_bind_template_child(widget, OxLoopPage, through_name);
    gtk_widget_class_bind_template_child(widget, OxLoopPage, reinforcing);
    gtk_widget_class_bind_template_child(widget, OxLoopPage, balancing);
    gtk_widget_class_bind_template_child(widget, OxLoopPage, unknown);
    gtk_widget_class_bind_template_child(widget, OxLoopPage, length_words);
    gtk_widget_class_bind_template_child(widget, OxLoopPage, shortest);
    gtk_widget_class_bind_template_child(widget, OxLoopPage, longest);
    gtk_widget_class_bind_template_child(widget, OxLoopPage, outcome);
    gtk_widget_class_bind_template_child(widget, OxLoopPage, tally);
    gtk_widget_class_bind_template_callback(widget, on_through);
    gtk_widget_class_bind_template_callback(widget, on_adjusted);
    gtk_widget_class_bind_template_callback(widget, on_limit_output);
    gtk_widget_class_bind_template_callback(widget, on_show_all);
}

static void ox_loop_page_init(OxLoopPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *ox_loop_page_new(OxDocument *document)
{
    OxLoopPage *self = g_object_new(OX_TYPE_LOOP_PAGE, NULL);
    self->document = document;
    ox_box_add(GTK_WIDGET(self), ox_shares_toggle_new(document));
    self->cards = ox_box_add(GTK_WIDGET(self), ox_loop_cards_new(document));
    g_signal_connect_object(document, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "filter-changed", G_CALLBACK(show_filter), self,
                            G_CONNECT_SWAPPED);
    show_filter(self);
    return GTK_WIDGET(self);
}

void ox_loop_page_start_naming(GtkWidget *page)
{
    ox_loop_cards_start_naming(OX_LOOP_PAGE(page)->cards, OX_LOOP_PAGE(page)->document);
}
