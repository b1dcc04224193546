#include "app/manual/reader.h"

#include "app/manual/index.h"
#include "app/manual/sheet.h"
#include "app/naming.h"
#include "app/panels/parts.h"
#include "app/style.h"

#include <glib/gi18n.h>

#define WIDTH 1000
#define HEIGHT 680

struct _OxManualReader {
    AdwWindow parent;
    OxBook *book;
    AdwWindowTitle *title;
    OxManualIndex *index;
    AdwBin *holder;
    OxManualSheet *sheet;
    GArray *history; /* OxBookPlace */
    guint present;   /* in the history, once there is a sheet */
};

G_DEFINE_FINAL_TYPE(OxManualReader, ox_manual_reader, ADW_TYPE_WINDOW)

static OxBookPlace *present_place(OxManualReader *self)
{
    return &g_array_index(self->history, OxBookPlace, self->present);
}

OxBookPlace ox_manual_reader_get_place(OxManualReader *self)
{
    if (!self->sheet)
        return (OxBookPlace){0};
    return (OxBookPlace){present_place(self)->page, ox_manual_sheet_get_place(self->sheet)};
}

static gboolean drop_later(gpointer sheet)
{
    return G_SOURCE_REMOVE;
}

static void show_present(OxManualReader *self)
{
    const OxBookPlace *place = present_place(self);
    GtkWidget *widget = GTK_WIDGET(self);
    /* The label whose link was followed is still in its handler. */
    if (self->sheet)
        g_idle_add_full(G_PRIORITY_HIGH, drop_later, g_object_ref(self->sheet), g_object_unref);
    self->sheet = ox_manual_sheet_new(place->page, ox_manual_index_get_words(self->index));
    g_signal_connect_swapped(self->sheet, "link", G_CALLBACK(ox_manual_reader_open), self);
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    adw_bin_set_child(self->holder, GTK_WIDGET(self->sheet));
    gtk_widget_grab_focus(GTK_WIDGET(self->sheet));
    ox_manual_sheet_go_to(self->sheet, place->passage);
    ox_manual_index_follow(self->index, place->page);
    adw_window_title_set_subtitle(self->title, place->page->title);
    gtk_widget_action_set_enabled(widget, "manual.back", self->present > 0);
    gtk_widget_action_set_enabled(widget, "manual.forward", self->present + 1 < self->history->len);
}

static void go_to(OxManualReader *self, const OxBookPlace *place)
{
    if (self->sheet) {
        OxBookPlace here = ox_manual_reader_get_place(self);
        *present_place(self) = here;
        if (here.page != place->page || here.passage != place->passage)
            self->present++;
    }
    g_array_set_size(self->history, self->present + 1);
    *present_place(self) = *place;
    show_present(self);
}

gboolean ox_manual_reader_open(OxManualReader *self, const char *target)
{
    OxBookPlace place = ox_book_resolve(self->book, ox_manual_reader_get_place(self).page, target);
    if (place.page)
        go_to(self, &place);
    return place.page != NULL;
}

static void retrace(GtkWidget *widget, const char *action, GVariant *parameter)
{
    OxManualReader *self = OX_MANUAL_READER(widget);
    *present_place(self) = ox_manual_reader_get_place(self);
    self->present = g_str_equal(action, "manual.back") ? self->present - 1 : self->present + 1;
    show_present(self);
}

static void start_search(GtkWidget *widget, const char *action, GVariant *parameter)
{
    gtk_widget_grab_focus(GTK_WIDGET(OX_MANUAL_READER(widget)->index));
}

static void ox_manual_reader_finalize(GObject *object)
{
    g_array_unref(OX_MANUAL_READER(object)->history);
    ox_book_free(OX_MANUAL_READER(object)->book);
    G_OBJECT_CLASS(ox_manual_reader_parent_class)->finalize(object);
}

static void ox_manual_reader_class_init(OxManualReaderClass *class)
{
    static const struct {
        guint key;
        GdkModifierType modifiers;
        const char *action;
    } keys[] = {{GDK_KEY_Left, GDK_ALT_MASK, "manual.back"},
                {GDK_KEY_Right, GDK_ALT_MASK, "manual.forward"},
                {GDK_KEY_f, GDK_CONTROL_MASK, "manual.search"},
                {GDK_KEY_w, GDK_CONTROL_MASK, "window.close"},
                {GDK_KEY_Escape, 0, "window.close"}};
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = ox_manual_reader_finalize;
    gtk_widget_class_install_action(widget, "manual.back", NULL, retrace);
    gtk_widget_class_install_action(widget, "manual.forward", NULL, retrace);
    gtk_widget_class_install_action(widget, "manual.search", NULL, start_search);
    for (guint i = 0; i < G_N_ELEMENTS(keys); i++)
        gtk_widget_class_add_binding_action(widget, keys[i].key, keys[i].modifiers, keys[i].action,
                                            NULL);
}

static void add_button(AdwHeaderBar *bar, const char *icon, const char *action, const char *name)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "action-name", action, NULL);
    ox_style_name_control(button, name);
    adw_header_bar_pack_start(bar, button);
}

static GtkWidget *new_header(OxManualReader *self)
{
    self->title = ADW_WINDOW_TITLE(adw_window_title_new(_("Oxbow Manual"), NULL));
    AdwHeaderBar *bar = g_object_new(ADW_TYPE_HEADER_BAR, "title-widget", self->title, NULL);
    /* Translators: to the page of the manual that was read before. */
    add_button(bar, "go-previous-symbolic", "manual.back", C_("manual", "Back"));
    add_button(bar, "go-next-symbolic", "manual.forward", C_("manual", "Forward"));
    return GTK_WIDGET(bar);
}

static void ox_manual_reader_init(OxManualReader *self)
{
    self->book = ox_book_new();
    self->history = g_array_new(FALSE, TRUE, sizeof(OxBookPlace));
    self->index = ox_manual_index_new(self->book);
    self->holder = g_object_new(ADW_TYPE_BIN, "hexpand", TRUE, "vexpand", TRUE, NULL);
    g_signal_connect_swapped(self->index, "chosen", G_CALLBACK(go_to), self);

    GtkWidget *whole = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    ox_box_add(whole, new_header(self));
    GtkWidget *body = ox_box_add(whole, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
    ox_box_add(body, GTK_WIDGET(self->index));
    ox_box_add(body, gtk_separator_new(GTK_ORIENTATION_VERTICAL));
    ox_box_add(body, GTK_WIDGET(self->holder));
    adw_window_set_content(ADW_WINDOW(self), whole);
    ox_naming_watch(GTK_WINDOW(self));
}

OxManualReader *ox_manual_reader_new(void)
{
    OxManualReader *self = g_object_new(OX_TYPE_MANUAL_READER, "title", _("Oxbow Manual"),
                                        "default-width", WIDTH, "default-height", HEIGHT, NULL);
    /* So that it can be read while a dialog is open. */
    g_autoptr(GtkWindowGroup) group = gtk_window_group_new();
    gtk_window_group_add_window(group, GTK_WINDOW(self));
    return self;
}
