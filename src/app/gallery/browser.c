#include "app/gallery/browser.h"

#include "app/gallery/shelf.h"
#include "app/gallery/studio.h"
#include "app/panels/parts.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define OX_TYPE_BROWSER (ox_browser_get_type())
G_DECLARE_FINAL_TYPE(OxBrowser, ox_browser, OX, BROWSER, GtkBox)

struct _OxBrowser {
    GtkBox parent;
    GtkWidget *search, *scroller, *nothing;
    GtkWidget *sections[OX_N_EXAMPLE_SECTIONS], *shortcuts[OX_N_EXAMPLE_SECTIONS];
    GPtrArray *cards; /* in the order of ox_examples() */
    OxStudio *studio;
};

G_DEFINE_FINAL_TYPE(OxBrowser, ox_browser, GTK_TYPE_BOX)

static void choose(OxBrowser *self, GtkWidget *card)
{
    g_signal_emit_by_name(self, "chosen", gtk_widget_get_name(card));
}

static GtkAdjustment *scrolling(OxBrowser *self)
{
    return gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self->scroller));
}

static void filter(OxBrowser *self)
{
    const char *query = gtk_editable_get_text(GTK_EDITABLE(self->search));
    gboolean filled[OX_N_EXAMPLE_SECTIONS] = {FALSE}, any = FALSE;
    for (guint i = 0; i < self->cards->len; i++) {
        const OxExample *example = &ox_examples()[i];
        gboolean matches = !*query || ox_example_matches(example, query);
        gtk_widget_set_visible(self->cards->pdata[i], matches);
        filled[example->section] |= matches;
        any |= matches;
    }
    for (OxExampleSection section = 0; section < OX_N_EXAMPLE_SECTIONS; section++) {
        gtk_widget_set_visible(self->sections[section], filled[section]);
        gtk_widget_set_sensitive(self->shortcuts[section], filled[section]);
    }
    gtk_widget_set_visible(self->nothing, !any);
    gtk_widget_set_visible(self->scroller, any);
    gtk_adjustment_set_value(scrolling(self), 0);
}

static void choose_first(OxBrowser *self)
{
    if (!*gtk_editable_get_text(GTK_EDITABLE(self->search)))
        return;
    for (guint i = 0; i < self->cards->len; i++) {
        if (gtk_widget_get_visible(self->cards->pdata[i])) {
            choose(self, self->cards->pdata[i]);
            return;
        }
    }
}

/* Escape clears the search, and only then goes on to close a dialog. */
static gboolean on_key(OxBrowser *self, guint key)
{
    GtkEditable *search = GTK_EDITABLE(self->search);
    if (key != GDK_KEY_Escape || !*gtk_editable_get_text(search))
        return GDK_EVENT_PROPAGATE;
    gtk_editable_set_text(search, "");
    return GDK_EVENT_STOP;
}

static void jump(OxBrowser *self, GtkWidget *shortcut)
{
    OxExampleSection wanted = 0;
    while (self->shortcuts[wanted] != shortcut)
        wanted++;
    GtkWidget *section = self->sections[wanted];
    graphene_rect_t bounds;
    if (!gtk_widget_compute_bounds(section, gtk_widget_get_parent(section), &bounds))
        return;
    gtk_adjustment_set_value(scrolling(self), (double)bounds.origin.y);
    if (gtk_widget_has_focus(shortcut))
        gtk_widget_child_focus(section, GTK_DIR_TAB_FORWARD);
}

static GtkWidget *card_new(OxBrowser *self, const OxExample *example)
{
    GtkWidget *lines = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    ox_studio_add(self->studio, OX_THUMBNAIL(ox_box_add(lines, ox_thumbnail_new(example))));
    ox_box_add(lines, ox_words_new(_(example->title), "example-title"));
    ox_box_add(lines, ox_words_new(_(example->summary), "example-summary"));
    GtkWidget *card = g_object_new(GTK_TYPE_BUTTON, "name", example->name, "child", lines, NULL);
    gtk_widget_add_css_class(card, "example");
    gtk_accessible_update_property(GTK_ACCESSIBLE(card), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _(example->title), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   _(example->summary), -1);
    g_signal_connect_swapped(card, "clicked", G_CALLBACK(choose), self);
    return card;
}

static void add_sections(OxBrowser *self, GtkWidget *list)
{
    GtkWidget *shelves[OX_N_EXAMPLE_SECTIONS];
    for (OxExampleSection i = 0; i < OX_N_EXAMPLE_SECTIONS; i++) {
        self->sections[i] = ox_box_add(list, gtk_box_new(GTK_ORIENTATION_VERTICAL, 10));
        ox_box_add(self->sections[i], ox_words_new(_(ox_example_section_title(i)), "title-4"));
        shelves[i] = ox_box_add(self->sections[i], ox_shelf_new());
    }
    for (const OxExample *example = ox_examples(); example->name; example++) {
        GtkWidget *card = card_new(self, example);
        gtk_widget_set_parent(card, shelves[example->section]);
        g_ptr_array_add(self->cards, card);
    }
}

static void add_search(OxBrowser *self, GtkWidget *bar)
{
    self->search = ox_box_add(bar, g_object_new(GTK_TYPE_ENTRY, "name", "example-search",
                                                "primary-icon-name", "edit-find-symbolic",
                                                "placeholder-text", _("Search examples"), NULL));
    ox_widget_set_label(self->search, _("Search examples"));
    g_signal_connect_swapped(self->search, "changed", G_CALLBACK(filter), self);
    g_signal_connect_swapped(self->search, "activate", G_CALLBACK(choose_first), self);
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
}

static void add_shortcuts(OxBrowser *self, GtkWidget *bar)
{
    GtkWidget *row = ox_box_add_row(bar);
    for (OxExampleSection i = 0; i < OX_N_EXAMPLE_SECTIONS; i++) {
        const char *title = _(ox_example_section_title(i));
        GtkWidget *label =
            g_object_new(GTK_TYPE_LABEL, "label", title, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
        self->shortcuts[i] = ox_box_add(
            row, g_object_new(GTK_TYPE_BUTTON, "child", label, "focus-on-click", FALSE, NULL));
        ox_widget_set_label(self->shortcuts[i], title);
        g_signal_connect_swapped(self->shortcuts[i], "clicked", G_CALLBACK(jump), self);
    }
}

static gboolean grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(OX_BROWSER(widget)->search);
}

static void dispose(GObject *object)
{
    OxBrowser *self = OX_BROWSER(object);
    g_clear_pointer(&self->studio, ox_studio_free);
    G_OBJECT_CLASS(ox_browser_parent_class)->dispose(object);
    g_clear_pointer(&self->cards, g_ptr_array_unref);
}

static void ox_browser_class_init(OxBrowserClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    GTK_WIDGET_CLASS(class)->grab_focus = grab_focus;
    g_signal_new("chosen", OX_TYPE_BROWSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_STRING);
}

static void ox_browser_init(OxBrowser *self)
{
    GtkWidget *box = GTK_WIDGET(self);
    gtk_widget_add_css_class(box, "gallery");
    GtkWidget *bar = ox_box_add(box, gtk_box_new(GTK_ORIENTATION_VERTICAL, 10));
    gtk_widget_add_css_class(bar, "gallery-bar");
    add_search(self, bar);
    add_shortcuts(self, bar);

    GtkWidget *list = gtk_box_new(GTK_ORIENTATION_VERTICAL, 22);
    gtk_widget_add_css_class(list, "sections");
    GtkWidget *viewport =
        g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", list, NULL);
    self->scroller =
        ox_box_add(box, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                     GTK_POLICY_NEVER, "vexpand", TRUE, "child", viewport, NULL));
    self->studio = ox_studio_new(GTK_SCROLLED_WINDOW(self->scroller));
    self->cards = g_ptr_array_new();
    add_sections(self, list);
    self->nothing = ox_box_add(
        box, g_object_new(ADW_TYPE_STATUS_PAGE, "icon-name", "edit-find-symbolic", "title",
                          _("No Examples Found"), "description", _("Try fewer or other words."),
                          "vexpand", TRUE, "visible", FALSE, NULL));
}

GtkWidget *ox_browser_new(void)
{
    return g_object_new(OX_TYPE_BROWSER, "name", "gallery", "orientation", GTK_ORIENTATION_VERTICAL,
                        "hexpand", TRUE, NULL);
}
