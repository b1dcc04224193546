/* A table's editor in a window of its own. It is not modal, so that the charts, the sliders and the
 * cursor stay in reach. */
#include "app/panels/typing.h"
#include "app/tables/editor-private.h"
#include "app/tables/side-window.h"

#include <adwaita.h>

#define OX_TYPE_TABLE_WINDOW (ox_table_window_get_type())
G_DECLARE_FINAL_TYPE(OxTableWindow, ox_table_window, OX, TABLE_WINDOW, AdwWindow)

struct _OxTableWindow {
    AdwWindow parent;
    OxTableEditor *editor;
};

G_DEFINE_FINAL_TYPE(OxTableWindow, ox_table_window, ADW_TYPE_WINDOW)

static void on_changed(OxTableWindow *self)
{
    if (!gtk_widget_get_visible(GTK_WIDGET(self)))
        return;
    if (!ox_table_editor_points(self->editor)) {
        gtk_window_destroy(GTK_WINDOW(self));
        return;
    }
    g_autofree char *title =
        g_strdup_printf(_("Table of “%s”"), ox_subject_element(&self->editor->subject)->name);
    if (g_strcmp0(gtk_window_get_title(GTK_WINDOW(self)), title) != 0)
        gtk_window_set_title(GTK_WINDOW(self), title);
}

static gboolean close_request(GtkWindow *window)
{
    ox_typing_flush(GTK_WIDGET(window));
    return GTK_WINDOW_CLASS(ox_table_window_parent_class)->close_request(window);
}

static void ox_table_window_class_init(OxTableWindowClass *class)
{
    GTK_WINDOW_CLASS(class)->close_request = close_request;
    ox_side_window_bind_keys(GTK_WIDGET_CLASS(class));
}

static void ox_table_window_init(OxTableWindow *self)
{
    g_object_set(self, "name", "table window", "destroy-with-parent", TRUE, "default-width", 720,
                 "default-height", 460, NULL);
}

static GtkWindow *find_open(const OxSubject *subject)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    for (const GList *at = windows; at; at = at->next) {
        const OxTableEditor *editor =
            OX_IS_TABLE_WINDOW(at->data) ? OX_TABLE_WINDOW(at->data)->editor : NULL;
        if (editor && editor->subject.model == subject->model && editor->subject.id == subject->id)
            return at->data;
    }
    return NULL;
}

void ox_table_window_show(const OxSubject *subject, GtkWindow *parent)
{
    GtkWindow *open = find_open(subject);
    if (open) {
        gtk_window_present(open);
        return;
    }
    OxTableWindow *self = g_object_new(OX_TYPE_TABLE_WINDOW, "transient-for", parent, NULL);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    ox_box_add(box, adw_header_bar_new());
    self->editor = OX_TABLE_EDITOR(ox_box_add(box, ox_table_editor_new(subject, TRUE)));
    adw_window_set_content(ADW_WINDOW(self), box);
    g_signal_connect_object(subject->document, "changed", G_CALLBACK(on_changed), self,
                            G_CONNECT_SWAPPED);
    gtk_window_set_focus(GTK_WINDOW(self), self->editor->curve);
    gtk_window_present(GTK_WINDOW(self));
    on_changed(self);
}
