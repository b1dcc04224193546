#include "app/panels/loop-card.h"

#include "app/guide/term-button.h"
#include "app/panels/card-list.h"
#include "app/panels/loop-run.h"
#include "app/panels/parts.h"
#include "app/panels/typing.h"
#include "app/tooltip.h"
#include "draw/story.h"
#include "model/edit.h"

#include <glib/gi18n.h>

#define LONGEST_IN_FULL 14
#define BRIEF_LINES 5

#define OX_TYPE_LOOP_CARD (ox_loop_card_get_type())
G_DECLARE_FINAL_TYPE(OxLoopCard, ox_loop_card, OX, LOOP_CARD, GtkBox)

struct _OxLoopCard {
    GtkBox parent;
    GtkWidget *badge, *name_entry, *polarity, *words, *unsimulated, *note_area, *note_button;
    GtkWidget *share, *cut_button, *term_button;
    OxDocument *document;
    char *label; /* of the loop on show */
    guint place;
};

G_DEFINE_FINAL_TYPE(OxLoopCard, ox_loop_card, GTK_TYPE_BOX)

static const OxLoopList *shown_loops(OxDocument *document)
{
    return ox_loop_catalogue_matches(ox_document_get_catalogue(document), NULL);
}

static const OxLoop *loop_at(OxDocument *document, guint place)
{
    return shown_loops(document)->loops->pdata[place];
}

static const char *name_of(const OxLoop *loop, const OxModel *model)
{
    const OxLoopNote *note = ox_loop_get_note(loop, model);
    return note ? note->name : NULL;
}

/* Stores what was typed into `field` as the member `key` of the loop's note. */
static gboolean store(OxLoopCard *self, GtkWidget *field, const char *key, const char *text)
{
    OxModel *model = ox_document_get_model(self->document);
    const OxLoop *loop =
        ox_loop_catalogue_find(ox_document_get_catalogue(self->document), self->label);
    g_autofree char *trimmed = g_strstrip(g_strdup(text));
    if (!loop || (!*trimmed && !ox_loop_get_note(loop, model)))
        return TRUE;
    ox_model_begin(model, field == self->name_entry ? _("Name Loop") : _("Edit Loop Note"));
    ox_model_set_text(model, ox_model_put(model, ox_loop_draft_note(loop, model)), key, trimmed);
    ox_model_commit(model);
    ox_typing_show(field, trimmed);
    return TRUE;
}

static gboolean store_name(const char *text, gpointer data, GError **error)
{
    return store(data, OX_LOOP_CARD(data)->name_entry, "name", text);
}

static gboolean store_note(const char *text, gpointer data, GError **error)
{
    return store(data, OX_LOOP_CARD(data)->note_area, "note", text);
}

static OxCardList *list_of(OxLoopCard *self)
{
    return OX_CARD_LIST(gtk_widget_get_ancestor(GTK_WIDGET(self), OX_TYPE_CARD_LIST));
}

/* Someone who clicked on one name has not asked to go through them all. */
static void on_named(OxLoopCard *self)
{
    if (ox_card_list_was_reached_by_keys(list_of(self)) &&
        !ox_card_list_focus(list_of(self), self->place + 1))
        gtk_widget_activate_action(GTK_WIDGET(self), "win.focus-canvas", NULL);
}

static gboolean on_name_key(OxLoopCard *self, guint key, guint code, GdkModifierType state)
{
    if (state & GDK_ALT_MASK) /* It moves the badge. */
        return FALSE;
    if (key == GDK_KEY_Down)
        ox_card_list_focus(list_of(self), self->place + 1);
    else if (key == GDK_KEY_Up && self->place > 0)
        ox_card_list_focus(list_of(self), self->place - 1);
    return key == GDK_KEY_Down || key == GDK_KEY_Up;
}

static void show_note_area(OxLoopCard *self, gboolean shown)
{
    gtk_widget_set_visible(self->note_area, shown);
    gtk_widget_set_visible(self->note_button, !shown);
}

static void on_add_note(OxLoopCard *self)
{
    gtk_widget_show(self->note_area);
    gtk_widget_grab_focus(self->note_area);
    show_note_area(self, TRUE);
}

/* The press has given the row, and so the name, the keys; typing would now replace that. */
static void on_cut(OxLoopCard *self)
{
    gtk_editable_select_region(GTK_EDITABLE(self->name_entry), 0, 0);
    gtk_widget_grab_focus(self->cut_button);
    ox_document_toggle_cut(
        self->document,
        ox_loop_catalogue_find(ox_document_get_catalogue(self->document), self->label));
}

static void take_label(OxLoopCard *self, const OxLoop *loop)
{
    static const char *const styles[] = {[OX_POLARITY_REINFORCING] = "reinforcing",
                                         [OX_POLARITY_BALANCING] = "balancing",
                                         [OX_POLARITY_UNKNOWN] = "unknown"};
    /* A half-typed name was meant for the loop that was here before. */
    ox_typing_revert(self->name_entry);
    ox_typing_revert(self->note_area);
    g_free(self->label);
    self->label = g_strdup(loop->label);
    ox_words_set(self->badge, loop->label);
    ox_words_set(self->polarity, ox_polarity_title(loop->polarity));
    ox_term_button_set(self->term_button, ox_term_of_loop(loop));
    for (guint i = 0; i < G_N_ELEMENTS(styles); i++)
        ox_widget_set_style(GTK_WIDGET(self), styles[i], loop->polarity == i);
    ox_widget_name(GTK_WIDGET(self), "loop %s", loop->label);
    g_autofree char *title = g_strdup_printf(_("Name of loop %s"), loop->label);
    ox_widget_set_label(self->name_entry, title);
    g_autofree char *note_title = g_strdup_printf(_("Note on loop %s"), loop->label);
    ox_widget_set_label(self->note_area, note_title);
}

/* The strongest loops of a large model are long, and one of them would fill the list. */
static void show_words(OxLoopCard *self, const OxLoop *loop, const char *words)
{
    gboolean brief = loop->length > LONGEST_IN_FULL;
    ox_words_set(self->words, words);
    gtk_label_set_ellipsize(GTK_LABEL(self->words),
                            brief ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE);
    gtk_label_set_lines(GTK_LABEL(self->words), brief ? BRIEF_LINES : -1);
    ox_widget_update_tooltip(self->words, brief ? words : NULL);
}

static void show_loop(GtkWidget *card, guint place)
{
    OxLoopCard *self = OX_LOOP_CARD(card);
    const OxModel *model = ox_document_get_model(self->document);
    const OxLoop *loop = loop_at(self->document, place);
    if (g_strcmp0(self->label, loop->label) != 0)
        take_label(self, loop);
    g_autofree char *words = ox_loop_describe(loop, model);
    show_words(self, loop, words);
    g_autofree char *told = g_strdup_printf("%s. %s", ox_polarity_title(loop->polarity), words);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->name_entry),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, told, -1);
    const OxLoopNote *note = ox_loop_get_note(loop, model);
    self->place = place;
    ox_typing_show(self->name_entry, name_of(loop, model));
    ox_typing_show(self->note_area, note ? note->note : NULL);
    show_note_area(self, (note && note->note) || gtk_widget_is_focus(self->note_area));
    gtk_widget_set_visible(self->unsimulated, !loop->simulated && ox_model_wants_to_run(model));
    ox_loop_show_share(self->share, self->document, loop);
    ox_loop_show_cut(self->cut_button, self->document, loop);
    ox_widget_set_style(card, "lit", ox_document_get_lit_loop(self->document) == loop);
}

static gboolean grab_focus(GtkWidget *card)
{
    return gtk_widget_grab_focus(OX_LOOP_CARD(card)->name_entry);
}

static void finalize(GObject *object)
{
    OxLoopCard *self = OX_LOOP_CARD(object);
    g_free(self->label);
    g_object_unref(self->document);
    G_OBJECT_CLASS(ox_loop_card_parent_class)->finalize(object);
}

static void ox_loop_card_class_init(OxLoopCardClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget->grab_focus = grab_focus;
    gtk_widget_class_set_template_from_resource(widget, OX_PANELS_UI "sidebar-loop.ui");
    gtk_widget_class_bind_template_child(widget, OxLoopCard, badge);
    gtk_widget_class_bind_template_child(widget, OxLoopCard, name_entry);
    gtk_widget_class_bind_template_child(widget, OxLoopCard, polarity);
    gtk_widget_class_bind_template_child(widget, OxLoopCard, words);
    gtk_widget_class_bind_template_child(widget, OxLoopCard, unsimulated);
    gtk_widget_class_bind_template_child(widget, OxLoopCard, note_button);
    gtk_widget_class_bind_template_child(widget, OxLoopCard, share);
    gtk_widget_class_bind_template_child(widget, OxLoopCard, cut_button);
    gtk_widget_class_bind_template_callback(widget, on_cut);
    gtk_widget_class_bind_template_callback(widget, on_add_note);
    gtk_widget_class_bind_template_callback(widget, on_name_key);
}

static void ox_loop_card_init(OxLoopCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    ox_typing_attach(self->name_entry, store_name, self);
    g_signal_connect_swapped(self->name_entry, "activate", G_CALLBACK(on_named), self);
    self->term_button = ox_term_button_new(OX_TERM_NONE);
    gtk_box_insert_child_after(GTK_BOX(gtk_widget_get_parent(self->polarity)), self->term_button,
                               self->polarity);
    self->note_area = ox_text_area_new();
    gtk_widget_set_name(self->note_area, "loop note");
    gtk_box_insert_child_after(GTK_BOX(self), self->note_area, self->words);
    ox_typing_attach(self->note_area, store_note, self);
}

static GtkWidget *new_card(OxDocument *document)
{
    OxLoopCard *self = g_object_new(OX_TYPE_LOOP_CARD, NULL);
    self->document = g_object_ref(document);
    return GTK_WIDGET(self);
}

static guint count_loops(OxDocument *document)
{
    return shown_loops(document)->loops->len;
}

static void light_loop(OxDocument *document, guint place)
{
    ox_document_light_loop(document, loop_at(document, place)->label);
}

static void reveal_loop(OxDocument *document, guint place)
{
    ox_document_reveal(document, loop_at(document, place)->steps[0].element);
}

static char *admit_cut(guint count)
{
    if (count > OX_LOOPS_DEFAULT_MAX)
        return g_strdup_printf(_("Only the %u shortest loops and those with names or notes are "
                                 "listed; there are more."),
                               OX_LOOPS_DEFAULT_MAX);
    return g_strdup_printf(ngettext("Only the shortest loop is listed (%u); there are more.",
                                    "Only the %u shortest loops are listed; there are more.",
                                    count),
                           count);
}

static char *admit_incomplete(OxDocument *document)
{
    const OxLoopCatalogue *catalogue = ox_document_get_catalogue(document);
    gboolean filtered = ox_loop_filter_is_set(ox_loop_catalogue_get_filter(catalogue));
    guint reached;
    const OxLoopList *list = ox_loop_catalogue_matches(catalogue, &reached);
    if (list->complete)
        return filtered && list->loops->len == 0 ? g_strdup(_("No loop passes this filter."))
                                                 : NULL;
    if (ox_loop_catalogue_shows_strongest(catalogue))
        return g_strdup(_("These are the strongest loops that a search found, from the one that "
                          "matters most; there are more."));
    if (!filtered)
        return admit_cut(list->loops->len);
    return g_strdup_printf(ngettext("There are too many loops to search them all. Some of %u "
                                    "element or more may be missing.",
                                    "There are too many loops to search them all. Some of %u "
                                    "elements or more may be missing.",
                                    reached),
                           reached);
}

static const OxCardKind loop_cards = {
    .title = N_("Loops"),
    .empty_icon = "view-refresh-symbolic",
    .empty_title = N_("No loops yet"),
    .empty_advice = N_("A loop is a chain of links and flows that leads back to where it began. "
                       "Close one, and it appears here."),
    .count = count_loops,
    .new_card = new_card,
    .show = show_loop,
    .light = light_loop,
    .activate = reveal_loop,
    .footnote = admit_incomplete,
};

static void on_changed(OxCardList *list, guint change)
{
    if (change & ~OX_CHANGE_LAYOUT)
        ox_card_list_refresh(list);
}

static void on_highlight(OxCardList *list, OxDocument *document)
{
    const OxLoop *lit = ox_document_get_lit_loop(document);
    guint place = 0;
    if (lit && g_ptr_array_find(shown_loops(document)->loops, lit, &place))
        ox_card_list_reveal(list, place);
    ox_card_list_refresh(list);
}

/* The list turns to a loop that takes the lead, but holds still in play. */
static void on_cursor(OxCardList *list, OxSession *session)
{
    OxDocument *document = ox_card_list_get_document(list);
    const OxStory *story = ox_document_get_story(document);
    if (!ox_story_is_told(story))
        return;
    int leader =
        ox_story_leader(story, story->part, ox_story_row(story, ox_session_get_cursor(session)));
    const OxLoopList *shown = shown_loops(document);
    guint place;
    gboolean is_new = leader != GPOINTER_TO_INT(g_object_get_data(G_OBJECT(list), "leader")) - 1;
    g_object_set_data(G_OBJECT(list), "leader", GINT_TO_POINTER(leader + 1));
    if (is_new && leader != OX_NO_LEADER && !ox_session_is_playing(session) &&
        g_ptr_array_find(shown->loops,
                         ox_loop_list_find(shown, ox_story_loop(story, leader)->label), &place))
        ox_card_list_reveal(list, place);
    ox_card_list_refresh(list);
}

GtkWidget *ox_loop_cards_new(OxDocument *document)
{
    GtkWidget *list = ox_card_list_new(document, &loop_cards);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_changed), list, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "highlight-changed", G_CALLBACK(on_highlight), list,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "filter-changed", G_CALLBACK(ox_card_list_refresh), list,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "story-changed", G_CALLBACK(ox_card_list_refresh), list,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(ox_document_get_cuts(document), "changed",
                            G_CALLBACK(ox_card_list_refresh), list, G_CONNECT_SWAPPED);
    g_signal_connect_object(ox_document_get_session(document), "cursor-changed",
                            G_CALLBACK(on_cursor), list, G_CONNECT_SWAPPED);
    return list;
}

void ox_loop_cards_start_naming(GtkWidget *cards, OxDocument *document)
{
    guint place = 0, count = count_loops(document);
    while (place < count && name_of(loop_at(document, place), ox_document_get_model(document)))
        place++;
    ox_card_list_focus(OX_CARD_LIST(cards), place < count ? place : 0);
}
