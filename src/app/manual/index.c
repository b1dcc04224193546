#include "app/manual/index.h"

#include "app/manual/passages.h"
#include "app/panels/parts.h"

#include <glib/gi18n.h>

#define WIDTH 270
#define MOST_FOUND 40u
#define SAMPLE_LEAD 24 /* characters before the word that was found */
#define SAMPLE_LENGTH 120

struct _OxManualIndex {
    GtkBox parent;
    const OxBook *book;
    const OxManualPage *page;
    GtkWidget *search, *scroller;
    GtkListBox *list;
    GPtrArray *words;
    GArray *entries; /* OxBookEntry, a row each */
};

G_DEFINE_FINAL_TYPE(OxManualIndex, ox_manual_index, GTK_TYPE_BOX)

static guint chosen_signal;

static const OxBookEntry *entry_at(const OxManualIndex *self, int place)
{
    return &g_array_index(self->entries, OxBookEntry, place);
}

static char *cut_sample(const char *text, const GPtrArray *words)
{
    g_autoptr(GMatchInfo) match = NULL;
    int found = 0;
    if (g_regex_match(words->pdata[0], text, 0, &match))
        g_match_info_fetch_pos(match, 0, &found, NULL);
    const char *start = text;
    if (g_utf8_strlen(text, found) > SAMPLE_LEAD) {
        start = g_utf8_offset_to_pointer(text + found, -SAMPLE_LEAD);
        start += MIN(strcspn(start, " "), (gsize)(text + found - start));
    }
    g_autofree char *part =
        g_utf8_substring(start, 0, MIN(g_utf8_strlen(start, -1), SAMPLE_LENGTH));
    return g_strconcat(start > text ? "…" : "", g_strdelimit(part, "\n", ' '), NULL);
}

static GtkWidget *new_row(OxManualIndex *self, const OxBookEntry *entry)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 1);
    gtk_widget_set_valign(box, GTK_ALIGN_CENTER);
    ox_box_add(box, ox_words_new(entry->title, self->words ? "heading" : NULL));
    if (self->words && entry->group)
        gtk_widget_add_css_class(ox_box_add(box, ox_words_new(entry->group, "caption")), "accent");
    if (self->words && entry->sample) {
        g_autofree char *sample = cut_sample(entry->sample, self->words);
        GtkWidget *label = ox_box_add(box, ox_words_new(sample, "caption"));
        g_object_set(label, "ellipsize", PANGO_ELLIPSIZE_END, "lines", 2, NULL);
        ox_passage_mark_words(GTK_LABEL(label), self->words);
    }
    return box;
}

static void head_group(GtkListBoxRow *row, GtkListBoxRow *before, gpointer data)
{
    const OxManualIndex *self = data;
    const char *group = entry_at(self, gtk_list_box_row_get_index(row))->group;
    gboolean begins =
        !self->words && group &&
        (!before || group != entry_at(self, gtk_list_box_row_get_index(before))->group);
    gtk_list_box_row_set_header(row, begins ? ox_words_new(group, "group") : NULL);
}

static void reveal_row(OxManualIndex *self, GtkWidget *row)
{
    graphene_rect_t bounds;
    if (gtk_widget_compute_bounds(row, GTK_WIDGET(self->list), &bounds))
        gtk_adjustment_clamp_page(
            gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self->scroller)),
            (double)bounds.origin.y, (double)(bounds.origin.y + bounds.size.height));
}

static gboolean reveal_selected(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    GtkWidget *row = GTK_WIDGET(gtk_list_box_get_selected_row(OX_MANUAL_INDEX(widget)->list));
    if (row && gtk_widget_get_height(row) == 0)
        return G_SOURCE_CONTINUE;
    if (row)
        reveal_row(OX_MANUAL_INDEX(widget), row);
    return G_SOURCE_REMOVE;
}

void ox_manual_index_follow(OxManualIndex *self, const OxManualPage *page)
{
    self->page = page;
    for (int i = 0; i < (int)self->entries->len && !self->words; i++) {
        if (entry_at(self, i)->place.page == page)
            gtk_list_box_select_row(self->list, gtk_list_box_get_row_at_index(self->list, i));
    }
    gtk_widget_add_tick_callback(GTK_WIDGET(self), reveal_selected, NULL, NULL);
}

static void fill(OxManualIndex *self)
{
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->list, 0));)
        gtk_list_box_remove(self->list, GTK_WIDGET(row));
    g_clear_pointer(&self->entries, g_array_unref);
    g_clear_pointer(&self->words, g_ptr_array_unref);
    g_autoptr(GPtrArray) words = ox_book_words(gtk_editable_get_text(GTK_EDITABLE(self->search)));
    if (words->len > 0) {
        self->entries = ox_book_search(self->book, words);
        g_array_set_size(self->entries, MIN(self->entries->len, MOST_FOUND));
        self->words = g_steal_pointer(&words);
    } else {
        self->entries = ox_book_contents(self->book);
    }
    for (int i = 0; i < (int)self->entries->len; i++)
        gtk_list_box_append(self->list, new_row(self, entry_at(self, i)));
    gtk_adjustment_set_value(
        gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self->scroller)), 0);
    ox_manual_index_follow(self, self->page);
}

static void on_row_activated(OxManualIndex *self, GtkListBoxRow *row)
{
    gtk_list_box_select_row(self->list, row);
    g_signal_emit(self, chosen_signal, 0, &entry_at(self, gtk_list_box_row_get_index(row))->place);
}

static void on_search_entered(OxManualIndex *self)
{
    if (self->words && self->entries->len > 0)
        on_row_activated(self, gtk_list_box_get_row_at_index(self->list, 0));
}

/* Escape first ends a search, and only then closes the window. */
static void on_search_stopped(OxManualIndex *self)
{
    if (self->words)
        gtk_editable_set_text(GTK_EDITABLE(self->search), "");
    else
        gtk_widget_activate_action(GTK_WIDGET(self), "window.close", NULL);
}

const GPtrArray *ox_manual_index_get_words(OxManualIndex *self)
{
    return self->words;
}

static gboolean ox_manual_index_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(OX_MANUAL_INDEX(widget)->search);
}

static void ox_manual_index_finalize(GObject *object)
{
    g_clear_pointer(&OX_MANUAL_INDEX(object)->entries, g_array_unref);
    g_clear_pointer(&OX_MANUAL_INDEX(object)->words, g_ptr_array_unref);
    G_OBJECT_CLASS(ox_manual_index_parent_class)->finalize(object);
}

static void ox_manual_index_class_init(OxManualIndexClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ox_manual_index_finalize;
    GTK_WIDGET_CLASS(class)->grab_focus = ox_manual_index_grab_focus;
    chosen_signal = g_signal_new("chosen", OX_TYPE_MANUAL_INDEX, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void build_list(OxManualIndex *self)
{
    self->list = g_object_new(GTK_TYPE_LIST_BOX, "name", "manual index", NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->list), "navigation-sidebar");
    ox_widget_set_label(GTK_WIDGET(self->list), _("Contents"));
    gtk_list_box_set_header_func(self->list, head_group, self, NULL);
    gtk_list_box_set_placeholder(
        self->list,
        ox_words_new(_("Nothing was found. The manual is in English; try fewer or other words."),
                     "nothing"));
    g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(on_row_activated), self);
    self->scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                  "vexpand", TRUE, "child", self->list, NULL);
}

static void ox_manual_index_init(OxManualIndex *self)
{
    GtkWidget *box = GTK_WIDGET(self);
    gtk_widget_add_css_class(box, "manual-index");
    self->search = ox_box_add(box, g_object_new(GTK_TYPE_SEARCH_ENTRY, "name", "manual search",
                                                "placeholder-text", _("Search the manual"), NULL));
    ox_widget_set_label(self->search, _("Search the manual"));
    g_signal_connect_swapped(self->search, "changed", G_CALLBACK(fill), self);
    g_signal_connect_swapped(self->search, "activate", G_CALLBACK(on_search_entered), self);
    g_signal_connect_swapped(self->search, "stop-search", G_CALLBACK(on_search_stopped), self);
    build_list(self);
    ox_box_add(box, self->scroller);
}

OxManualIndex *ox_manual_index_new(const OxBook *book)
{
    OxManualIndex *self =
        g_object_new(OX_TYPE_MANUAL_INDEX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                     FALSE, "width-request", WIDTH, NULL);
    self->book = book;
    fill(self);
    return self;
}
