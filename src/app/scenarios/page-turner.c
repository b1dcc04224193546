#include "app/scenarios/page-turner.h"

#include "app/panels/parts.h"
#include "app/style.h"

#include <glib/gi18n.h>

struct _OxPageTurner {
    GtkBox parent;
    GtkWidget *place, *on;
    guint page_length, page, n_pages;
};

G_DEFINE_FINAL_TYPE(OxPageTurner, ox_page_turner, GTK_TYPE_BOX)

static guint turned_signal;

OxPage ox_page_turner_fit(OxPageTurner *self, guint count)
{
    self->n_pages = (MAX(count, 1) - 1) / self->page_length + 1;
    guint first = MIN(self->page, self->n_pages - 1) * self->page_length;
    OxPage page = {first, MIN(first + self->page_length, count)};
    g_autofree char *place = g_strdup_printf(_("%u to %u of %u"), first + 1, page.end, count);
    ox_words_set(self->place, place);
    gtk_widget_set_visible(GTK_WIDGET(self), self->n_pages > 1);
    return page;
}

/* The ends wrap round, so that the button under the focus never turns insensitive. */
static void on_clicked(OxPageTurner *self, GtkWidget *button)
{
    guint last = self->n_pages - 1;
    self->page = (MIN(self->page, last) + (button == self->on ? 1 : last)) % self->n_pages;
    g_signal_emit(self, turned_signal, 0);
}

static GtkWidget *add_button(OxPageTurner *self, const char *icon, const char *name)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "has-frame", FALSE, NULL);
    ox_style_name_control(button, name);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_clicked), self);
    return ox_box_add(GTK_WIDGET(self), button);
}

static void ox_page_turner_class_init(OxPageTurnerClass *class)
{
    turned_signal = g_signal_new("turned", OX_TYPE_PAGE_TURNER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void ox_page_turner_init(OxPageTurner *self)
{
    g_object_set(self, "spacing", 6, "hexpand", TRUE, "halign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "page-turner");
}

GtkWidget *ox_page_turner_new(guint page_length, const char *title, const char *back,
                              const char *on)
{
    OxPageTurner *self = g_object_new(OX_TYPE_PAGE_TURNER, NULL);
    self->page_length = page_length;
    add_button(self, "go-previous-symbolic", back);
    ox_box_add(GTK_WIDGET(self), gtk_label_new(title));
    self->place = ox_box_add(GTK_WIDGET(self), gtk_label_new(NULL));
    self->on = add_button(self, "go-next-symbolic", on);
    return GTK_WIDGET(self);
}
