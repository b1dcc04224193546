#include "app/panels/card-list.h"

#include "app/panels/parts.h"

#include <glib/gi18n.h>

/* A list view makes up to 200 rows whether or not they are in sight, so it is fed in batches. */
#define BATCH 20

/* Cards that are out of sight follow a change after a pause, a few in each frame. */
#define PAUSE_MS 200
#define FRAME_MS 16
#define CARDS_IN_A_FRAME 4

struct _OxCardList {
    AdwBin parent;
    GtkWidget *stack, *view, *footnote, *empty_icon, *empty_title, *empty_advice;
    GtkStringList *places; /* only its length matters */

    OxDocument *document;
    const OxCardKind *kind;
    GPtrArray *rows;  /* GtkListItem, while bound */
    GPtrArray *stale; /* those of the rows that have yet to follow a change */
    guint wanted;
    GtkListItem *hovered, *focused;
    gboolean lighting;
    guint update_source, sight_source, stale_timer;
};

G_DEFINE_FINAL_TYPE(OxCardList, ox_card_list, ADW_TYPE_BIN)

static gboolean is_current(OxCardList *self, GtkListItem *row)
{
    return row && gtk_list_item_get_position(row) < self->kind->count(self->document);
}

static void show_row(OxCardList *self, GtkListItem *row)
{
    g_ptr_array_remove(self->stale, row);
    if (is_current(self, row))
        self->kind->show(gtk_list_item_get_child(row), gtk_list_item_get_position(row));
}

static void show_stale(OxCardList *self, guint most)
{
    for (guint i = 0; i < most && self->stale->len > 0; i++)
        show_row(self, self->stale->pdata[0]);
}

static gboolean is_in_sight(OxCardList *self, GtkListItem *row)
{
    GtkWidget *card = gtk_list_item_get_child(row);
    graphene_rect_t bounds;
    if (gtk_widget_get_state_flags(card) & GTK_STATE_FLAG_FOCUS_WITHIN)
        return TRUE;
    return gtk_widget_get_mapped(card) && gtk_widget_compute_bounds(card, self->view, &bounds) &&
           bounds.origin.y + bounds.size.height >= 0 &&
           bounds.origin.y <= (float)gtk_widget_get_height(self->view);
}

static void show_stale_in_sight(gpointer data)
{
    OxCardList *self = data;
    g_clear_handle_id(&self->sight_source, g_source_remove);
    for (guint i = self->stale->len; i-- > 0;)
        if (i < self->stale->len && is_in_sight(self, self->stale->pdata[i]))
            show_row(self, self->stale->pdata[i]);
}

static void catch_up(gpointer data)
{
    OxCardList *self = data;
    show_stale(self, CARDS_IN_A_FRAME);
    self->stale_timer = self->stale->len > 0 ? g_timeout_add_once(FRAME_MS, catch_up, self) : 0;
}

static void forget_stale(OxCardList *self)
{
    g_clear_handle_id(&self->sight_source, g_source_remove);
    g_clear_handle_id(&self->stale_timer, g_source_remove);
    g_ptr_array_set_size(self->stale, 0);
}

static void show_rows(OxCardList *self)
{
    forget_stale(self);
    g_ptr_array_extend(self->stale, self->rows, NULL, NULL);
    show_stale_in_sight(self);
    if (self->stale->len > 0)
        self->stale_timer = g_timeout_add_once(PAUSE_MS, catch_up, self);
}

/* The rows have their new places only when the layout is over. */
static void on_rows_moved(OxCardList *self)
{
    if (self->stale->len > 0 && !self->sight_source)
        self->sight_source = g_idle_add_once(show_stale_in_sight, self);
}

static void relight(OxCardList *self)
{
    GtkListItem *row = self->hovered ? self->hovered : self->focused;
    gboolean was_lighting = self->lighting;
    self->lighting = is_current(self, row);
    if (self->lighting)
        self->kind->light(self->document, gtk_list_item_get_position(row));
    else if (was_lighting)
        ox_document_light_loop(self->document, NULL);
}

static void explain_emptiness(OxCardList *self, const char *reason)
{
    gtk_widget_set_visible(self->empty_icon, reason == NULL);
    ox_words_set(self->empty_title, reason ? NULL : _(self->kind->empty_title));
    ox_words_set(self->empty_advice, reason ? reason : _(self->kind->empty_advice));
}

static void update(OxCardList *self)
{
    guint count = self->kind->count(self->document);
    guint length = MIN(count, self->wanted);
    guint present = g_list_model_get_n_items(G_LIST_MODEL(self->places));
    if (present > length)
        gtk_string_list_splice(self->places, length, present - length, NULL);
    show_rows(self);
    for (; present < length; present++)
        gtk_string_list_append(self->places, "");

    gtk_stack_set_visible_child_name(GTK_STACK(self->stack), count ? "cards" : "empty");
    g_autofree char *footnote = self->kind->footnote ? self->kind->footnote(self->document) : NULL;
    ox_words_set(self->footnote, footnote);
    if (count == 0)
        explain_emptiness(self, footnote);
}

static gboolean on_idle(gpointer data)
{
    OxCardList *self = data;
    /* Another item may be under the pointer now. Lighting it asks for this very refresh. */
    if (self->lighting)
        relight(self);
    self->update_source = 0;
    update(self);
    return G_SOURCE_REMOVE;
}

OxDocument *ox_card_list_get_document(OxCardList *self)
{
    return self->document;
}

void ox_card_list_refresh(OxCardList *self)
{
    if (!self->update_source && gtk_widget_get_mapped(GTK_WIDGET(self)))
        self->update_source = g_idle_add_full(G_PRIORITY_HIGH, on_idle, self, NULL);
}

static void scroll_to(OxCardList *self, guint place)
{
    self->wanted = MAX(self->wanted, place + 1);
    update(self);
    show_stale(self, G_MAXUINT);
    gtk_widget_activate_action(self->view, "list.scroll-to-item", "u", place);
}

void ox_card_list_reveal(OxCardList *self, guint place)
{
    if (!self->lighting && gtk_widget_get_mapped(GTK_WIDGET(self)))
        scroll_to(self, place);
}

gboolean ox_card_list_focus(OxCardList *self, guint place)
{
    if (place >= self->kind->count(self->document))
        return FALSE;
    scroll_to(self, place);
    gtk_window_set_focus_visible(GTK_WINDOW(gtk_widget_get_root(self->view)), TRUE);
    self->hovered = NULL;
    for (guint i = 0; i < self->rows->len; i++) {
        GtkWidget *card = gtk_list_item_get_child(self->rows->pdata[i]);
        if (gtk_list_item_get_position(self->rows->pdata[i]) == place)
            return gtk_widget_grab_focus(card) ||
                   gtk_widget_grab_focus(gtk_widget_get_parent(card));
    }
    return FALSE;
}

gboolean ox_card_list_was_reached_by_keys(OxCardList *self)
{
    return self->focused != NULL;
}

static void on_scrolled(OxCardList *self, GtkAdjustment *scroll)
{
    on_rows_moved(self);
    double ahead = gtk_adjustment_get_upper(scroll) - gtk_adjustment_get_value(scroll);
    guint present = g_list_model_get_n_items(G_LIST_MODEL(self->places));
    if (ahead < 2 * gtk_adjustment_get_page_size(scroll) && present == self->wanted) {
        self->wanted += MAX(BATCH, present / 2);
        ox_card_list_refresh(self);
    }
}

static GtkListItem *row_of(gpointer controller)
{
    return g_object_get_data(controller, "row");
}

static void on_pointer(GtkEventControllerMotion *motion, GParamSpec *property, OxCardList *self)
{
    if (gtk_event_controller_motion_contains_pointer(motion))
        self->hovered = row_of(motion);
    else if (self->hovered == row_of(motion))
        self->hovered = NULL;
    relight(self);
}

/* Focus that came with a click lights nothing, or the diagram would stay dimmed after it. */
static void on_focus(GtkEventControllerFocus *focus, GParamSpec *property, OxCardList *self)
{
    GtkRoot *window = gtk_widget_get_root(GTK_WIDGET(self));
    if (window && gtk_event_controller_focus_contains_focus(focus))
        self->focused = gtk_window_get_focus_visible(GTK_WINDOW(window)) ? row_of(focus) : NULL;
    else if (self->focused == row_of(focus))
        self->focused = NULL;
    relight(self);
}

static void watch(OxCardList *self, GtkListItem *row, GtkEventController *controller,
                  const char *signal, GCallback handler)
{
    g_object_set_data(G_OBJECT(controller), "row", row);
    g_signal_connect_object(controller, signal, handler, self, 0);
    gtk_widget_add_controller(gtk_widget_get_parent(gtk_list_item_get_child(row)), controller);
}

static void on_setup(OxCardList *self, GtkListItem *row)
{
    /* Nothing is ever selected, but only a selectable row takes the focus. */
    gtk_list_item_set_selectable(row, self->kind->rows_take_keys);
    gtk_list_item_set_child(row, self->kind->new_card(self->document));
}

static void on_bind(OxCardList *self, GtkListItem *row)
{
    /* The keys rest on the card's parent, which it does not have yet when it is set up. */
    if (!g_object_get_data(G_OBJECT(row), "watched")) {
        g_object_set_data(G_OBJECT(row), "watched", row);
        watch(self, row, gtk_event_controller_motion_new(), "notify::contains-pointer",
              G_CALLBACK(on_pointer));
        watch(self, row, gtk_event_controller_focus_new(), "notify::contains-focus",
              G_CALLBACK(on_focus));
    }
    g_ptr_array_add(self->rows, row);
    show_row(self, row);
}

static void on_unbind(OxCardList *self, GtkListItem *row)
{
    g_ptr_array_remove_fast(self->rows, row);
    g_ptr_array_remove(self->stale, row);
    if (self->hovered == row)
        self->hovered = NULL;
    if (self->focused == row)
        self->focused = NULL;
}

static void on_activate(OxCardList *self, guint place)
{
    if (place < self->kind->count(self->document))
        self->kind->activate(self->document, place);
}

static gboolean on_key(OxCardList *self, guint key)
{
    return key == GDK_KEY_Escape &&
           gtk_widget_activate_action(GTK_WIDGET(self), "win.focus-canvas", NULL);
}

static void on_unmap(OxCardList *self)
{
    g_clear_handle_id(&self->update_source, g_source_remove);
    forget_stale(self);
    self->hovered = self->focused = NULL;
    relight(self);
}

static void finalize(GObject *object)
{
    OxCardList *self = OX_CARD_LIST(object);
    g_ptr_array_unref(self->rows);
    g_ptr_array_unref(self->stale);
    g_object_unref(self->document);
    G_OBJECT_CLASS(ox_card_list_parent_class)->finalize(object);
}

static void dispose(GObject *object)
{
    /* Unbinds the rows while this is still here to hear of it. */
    OxCardList *self = OX_CARD_LIST(object);
    forget_stale(self);
    if (self->view)
        gtk_list_view_set_model(GTK_LIST_VIEW(g_steal_pointer(&self->view)), NULL);
    G_OBJECT_CLASS(ox_card_list_parent_class)->dispose(object);
}

static void ox_card_list_class_init(OxCardListClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget, OX_PANELS_UI "sidebar-list.ui");
    gtk_widget_class_bind_template_child(widget, OxCardList, stack);
    gtk_widget_class_bind_template_child(widget, OxCardList, view);
    gtk_widget_class_bind_template_child(widget, OxCardList, places);
    gtk_widget_class_bind_template_child(widget, OxCardList, footnote);
    gtk_widget_class_bind_template_child(widget, OxCardList, empty_icon);
    gtk_widget_class_bind_template_child(widget, OxCardList, empty_title);
    gtk_widget_class_bind_template_child(widget, OxCardList, empty_advice);
    gtk_widget_class_bind_template_callback(widget, on_setup);
    gtk_widget_class_bind_template_callback(widget, on_bind);
    gtk_widget_class_bind_template_callback(widget, on_unbind);
    gtk_widget_class_bind_template_callback(widget, on_activate);
    gtk_widget_class_bind_template_callback(widget, on_scrolled);
}

static void ox_card_list_init(OxCardList *self)
{
    self->rows = g_ptr_array_new();
    self->stale = g_ptr_array_new();
    self->wanted = BATCH;
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect_object(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->view)), "changed",
                            G_CALLBACK(on_rows_moved), self, G_CONNECT_SWAPPED);
    g_signal_connect_after(self, "map", G_CALLBACK(ox_card_list_refresh), NULL);
    g_signal_connect(self, "unmap", G_CALLBACK(on_unmap), NULL);

    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
}

GtkWidget *ox_card_list_new(OxDocument *document, const OxCardKind *kind)
{
    OxCardList *self = g_object_new(OX_TYPE_CARD_LIST, NULL);
    self->document = g_object_ref(document);
    self->kind = kind;
    ox_widget_set_label(self->view, _(kind->title));
    gtk_image_set_from_icon_name(GTK_IMAGE(self->empty_icon), kind->empty_icon);
    return GTK_WIDGET(self);
}
