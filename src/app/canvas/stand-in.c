/* Lets a screen reader follow the selection. GTK 4.8 tells assistive technology only of widgets, so
 * a child that draws nothing lies over the selection, carries its words and holds the focus for the
 * canvas. There are two, which take turns: a move of the focus is what every reader speaks. */
#include "app/canvas/advice.h"
#include "app/canvas/canvas-private.h"
#include "app/canvas/speech.h"

#include <adwaita.h>

struct OxStandIns {
    GtkWidget *shown, *spare;
    char *said;
    char *news; /* to be said once, before the selection's details */
    guint idle;
};

static gboolean holds_focus(OxCanvas *self)
{
    return gtk_widget_is_focus(GTK_WIDGET(self)) || gtk_widget_is_focus(self->stand_ins->shown);
}

static void take_turn(OxStandIns *both, const char *name, const char *details)
{
    GtkWidget *next = both->spare;

    gtk_accessible_update_property(GTK_ACCESSIBLE(next), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, details, -1);
    gtk_widget_show(next);
    gtk_widget_grab_focus(next);
    gtk_widget_hide(both->shown);
    both->spare = both->shown;
    both->shown = next;
}

static void speak(OxCanvas *self)
{
    OxStandIns *both = self->stand_ins;
    g_autofree char *name = ox_speech_name(self->document);
    g_autofree char *details = ox_speech_details(self->document);
    char *said = g_strconcat(name, "\n", details, NULL);
    g_autofree char *news = g_steal_pointer(&both->news);
    g_autofree char *with_news = news ? g_strjoin(" ", news, details, NULL) : NULL;

    if (news || !gtk_widget_is_focus(both->shown) || g_strcmp0(said, both->said) != 0)
        take_turn(both, name, news ? with_news : details);
    g_free(both->said);
    both->said = said;
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

static gboolean follow_selection(gpointer data)
{
    OxCanvas *self = data;

    if (holds_focus(self) && g_hash_table_size(self->selection) > 0) {
        speak(self);
    } else {
        if (holds_focus(self))
            gtk_widget_grab_focus(GTK_WIDGET(self));
        gtk_widget_hide(self->stand_ins->shown);
    }
    self->stand_ins->idle = 0;
    return G_SOURCE_REMOVE;
}

/* Later, so that a command's several changes are spoken once, and not at all if it goes on to give
 * the focus to an entry. */
void ox_canvas_describe_selection(OxCanvas *self)
{
    if (!self->stand_ins->idle && gtk_widget_get_mapped(GTK_WIDGET(self)))
        self->stand_ins->idle = g_idle_add_full(G_PRIORITY_HIGH_IDLE, follow_selection, self, NULL);
}

void ox_canvas_say_with_selection(OxCanvas *self, const char *news)
{
    g_free(self->stand_ins->news);
    self->stand_ins->news = g_strdup(news);
    ox_canvas_describe_selection(self);
}

void ox_canvas_allocate_stand_in(OxCanvas *self)
{
    const GArray *selection = ox_document_get_selection(self->document);
    GtkWidget *shown = self->stand_ins->shown;
    OxBox box = OX_NO_BOX;
    GtkRequisition least;

    if (!gtk_widget_get_visible(shown))
        return;
    for (guint i = 0; i < selection->len; i++)
        box = ox_box_union(box, ox_scene_item_bounds(ox_canvas_get_scene(self),
                                                     g_array_index(selection, OxId, i)));
    box = ox_box_is_empty(box) ? self->frame : ox_viewport_box_to_widget(&self->viewport, box);
    OxPoint corner = ox_box_nearest(self->frame, (OxPoint){box.left, box.top});
    OxPoint size =
        ox_point_subtract(ox_box_nearest(self->frame, (OxPoint){box.right, box.bottom}), corner);
    gtk_widget_get_preferred_size(shown, &least, NULL);
    gtk_widget_size_allocate(
        shown, &(GtkAllocation){(int)corner.x, (int)corner.y, (int)size.x, (int)size.y}, -1);
}

static void follow_focus(OxCanvas *self, GtkWidget *widget)
{
    GtkEventController *focus = gtk_event_controller_focus_new();

    g_signal_connect_swapped(focus, "notify::is-focus", G_CALLBACK(ox_canvas_describe_selection),
                             self);
    gtk_widget_add_controller(widget, focus);
}

static GtkWidget *stand_in_new(OxCanvas *self)
{
    GtkWidget *stand_in =
        g_object_new(ADW_TYPE_BIN, "accessible-role", GTK_ACCESSIBLE_ROLE_LIST_ITEM, "visible",
                     FALSE, "focusable", TRUE, "can-target", FALSE, NULL);

    gtk_widget_set_parent(stand_in, GTK_WIDGET(self));
    follow_focus(self, stand_in);
    return stand_in;
}

static void stop_following(OxCanvas *self)
{
    g_clear_handle_id(&self->stand_ins->idle, g_source_remove);
}

static void stand_ins_free(gpointer data)
{
    OxStandIns *both = data;

    g_free(both->said);
    g_free(both->news);
    g_free(both);
}

void ox_canvas_setup_stand_ins(OxCanvas *self)
{
    self->stand_ins = g_new0(OxStandIns, 1);
    self->stand_ins->shown = stand_in_new(self);
    self->stand_ins->spare = stand_in_new(self);
    g_object_set_data_full(G_OBJECT(self), "stand-ins", self->stand_ins, stand_ins_free);
    follow_focus(self, GTK_WIDGET(self));
    g_signal_connect_after(self, "unmap", G_CALLBACK(stop_following), NULL);
}
