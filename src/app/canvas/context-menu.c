/* Opens the menu of what is under the pointer or selected, and runs the commands that need to know
 * where that was. */
#include "app/canvas/canvas-private.h"
#include "app/canvas/command.h"
#include "app/canvas/context-items.h"
#include "model/edit.h"

#include <glib/gi18n.h>

struct OxContextMenu {
    GtkWidget *popover; /* the latest; owned by the canvas's parent */
    OxPoint at;         /* in the model */
    OxHit hit;
};

static OxContext context_of_item(const OxModel *model, OxId item)
{
    static const OxContext kinds[] = {
        [OX_STOCK] = OX_ON_STOCK, [OX_FLOW] = OX_ON_FLOW, [OX_CONVERTER] = OX_ON_VARIABLE};
    const OxElement *element = ox_model_element(model, item);

    if (ox_part_component(element))
        return ox_part_is_junction(element) ? OX_ON_JUNCTION : OX_ON_PART;
    if (ox_model_get(model, OX_ITEM_WIRE, item))
        return OX_ON_WIRE;
    if (element)
        return kinds[element->kind];
    if (ox_model_link(model, item))
        return OX_ON_LINK;
    if (ox_model_get(model, OX_ITEM_MODULE, item))
        return OX_ON_MODULE;
    return ox_model_get(model, OX_ITEM_GHOST, item) ? OX_ON_GHOST : OX_ON_NOTE;
}

static OxContext context_of(OxCanvas *self)
{
    OxId only = ox_canvas_only_selected(self);

    if (self->context_menu->hit.part == OX_PART_BADGE)
        return OX_ON_BADGE;
    if (only)
        return context_of_item(self->model, only);
    if (g_hash_table_size(self->selection) > 0)
        return self->is_network ? OX_ON_PARTS : OX_ON_SEVERAL;
    return self->is_network ? OX_ON_NO_PART : OX_ON_NOTHING;
}

OxPoint ox_canvas_menu_place(OxCanvas *self)
{
    return self->context_menu->at;
}

/* Not as a child of the canvas, whose keys would otherwise act on the diagram behind it. */
static void show_popover(OxCanvas *self, GtkWidget *popover)
{
    OxPoint point = ox_canvas_to_widget(self, self->context_menu->at);

    g_clear_pointer(&self->context_menu->popover, gtk_widget_unparent);
    self->context_menu->popover = popover;
    gtk_popover_set_pointing_to(GTK_POPOVER(popover),
                                &(GdkRectangle){(int)point.x, (int)point.y, 1, 1});
    gtk_widget_set_parent(popover, gtk_widget_get_parent(GTK_WIDGET(self)));
    g_signal_connect_object(popover, "closed", G_CALLBACK(gtk_widget_grab_focus), self,
                            G_CONNECT_SWAPPED);
    gtk_popover_popup(GTK_POPOVER(popover));
}

static void pop_up(OxCanvas *self, OxPoint point, OxHit hit)
{
    self->context_menu->at = ox_canvas_to_model(self, point);
    self->context_menu->hit = hit;
    g_autoptr(GMenuModel) items = ox_context_items_new(context_of(self));
    GtkWidget *popover = gtk_popover_menu_new_from_model(items);

    g_object_set(popover, "name", "context-menu", "has-arrow", FALSE, "halign", GTK_ALIGN_START,
                 NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(popover), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Context Menu"), -1);
    show_popover(self, popover);
}

static void open_at(OxCanvas *self, double x, double y)
{
    OxPoint point = {x, y};

    ox_canvas_cancel_drag(self);
    ox_canvas_finish_typing(self);
    ox_canvas_set_tool(self, &ox_tool_select);
    gtk_widget_grab_focus(GTK_WIDGET(self));
    OxHit hit = ox_canvas_hit(self, ox_canvas_to_model(self, point));
    if (!ox_document_is_selected(self->document, hit.item))
        ox_document_select(self->document, hit.item);
    pop_up(self, point, hit);
}

/* An entry on the canvas has a menu of its own. */
static void on_long_press(OxCanvas *self, double x, double y, GtkGesture *gesture)
{
    if (gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT) != GTK_WIDGET(self))
        return;
    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    open_at(self, x, y);
}

/* In the middle of a drag, the other button only cancels it. */
static void on_click(OxCanvas *self, int n_presses, double x, double y, GtkGesture *gesture)
{
    GdkModifierType state =
        gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(gesture));

    if (!(state & (GDK_BUTTON1_MASK | GDK_BUTTON2_MASK)))
        on_long_press(self, x, y, gesture);
}

static void open_at_selection(OxCanvas *self, const OxCommand *command)
{
    const GArray *selection = ox_document_get_selection(self->document);
    OxId last = selection->len ? g_array_index(selection, OxId, selection->len - 1) : 0;
    OxPoint point = ox_box_centre(self->frame);

    if (last)
        ox_canvas_reveal(self, last);
    OxBox box = ox_scene_item_bounds(ox_canvas_get_scene(self), last);
    if (!ox_box_is_empty(box))
        point = ox_canvas_to_widget(self, (OxPoint){ox_box_centre(box).x, box.bottom});
    pop_up(self, ox_box_nearest(self->frame, point), (OxHit){0});
}

/* As a click with that tool would. */
static void place(OxCanvas *self, const OxCommand *command)
{
    static const OxTool *const tools[] = {&ox_tool_variable, &ox_tool_stock, &ox_tool_note};
    OxPoint at = self->context_menu->at;
    OxDrag click = {tools[command->amount]->drag, .start = at, .at = at};

    click.kind->click(self, &click);
}

static void place_module(OxCanvas *self, const OxCommand *command)
{
    ox_canvas_add_module(self, self->context_menu->at);
}

static const OxLoop *pressed_loop(OxCanvas *self)
{
    return ox_loop_list_find(ox_document_get_loops(self->document), self->context_menu->hit.loop);
}

static void name_loop(OxCanvas *self, const OxCommand *command)
{
    ox_canvas_name_loop(self, self->context_menu->hit.loop);
}

static void select_loop(OxCanvas *self, const OxCommand *command)
{
    const OxLoop *loop = pressed_loop(self);
    g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(OxId));

    for (guint i = 0; loop && i < loop->length; i++) {
        g_array_append_val(items, loop->steps[i].element);
        if (loop->steps[i].link)
            g_array_append_val(items, loop->steps[i].link);
    }
    ox_document_set_selection(self->document, (const OxId *)(gpointer)items->data, items->len);
}

static gboolean model_runs(OxCanvas *self, const OxCommand *command)
{
    return ox_model_wants_to_run(self->model);
}

static void cut_loop(OxCanvas *self, const OxCommand *command)
{
    ox_document_toggle_cut(self->document, pressed_loop(self));
}

static void recentre_badge(OxCanvas *self, const OxCommand *command)
{
    ox_canvas_put_badge_back(self, self->context_menu->hit.loop);
}

const OxCommand ox_context_commands[] = {
    {"context-menu", "Menu|<Shift>F10", OX_REACH_CANVAS, open_at_selection},
    {"variable-here", NULL, OX_REACH_CANVAS, place, 0},
    {"stock-here", NULL, OX_REACH_CANVAS, place, 1},
    {"note-here", NULL, OX_REACH_CANVAS, place, 2},
    {"module-here", NULL, OX_REACH_CANVAS, place_module},
    {"name-loop", NULL, OX_REACH_CANVAS, name_loop},
    {"select-loop", NULL, OX_REACH_CANVAS, select_loop},
    {"cut-loop", NULL, OX_REACH_CANVAS, cut_loop, .applies = model_runs},
    {"recentre-badge", NULL, OX_REACH_CANVAS, recentre_badge},
    {NULL},
};

static void drop_popover(OxCanvas *self)
{
    g_clear_pointer(&self->context_menu->popover, gtk_widget_unparent);
}

void ox_canvas_setup_context_menu(OxCanvas *self)
{
    GtkGesture *click = gtk_gesture_click_new(), *long_press = gtk_gesture_long_press_new();

    self->context_menu = g_new0(OxContextMenu, 1);
    g_object_set_data_full(G_OBJECT(self), "context-menu", self->context_menu, g_free);
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(click), GDK_BUTTON_SECONDARY);
    gtk_gesture_single_set_touch_only(GTK_GESTURE_SINGLE(long_press), TRUE);
    /* A menu that must open under the pointer would get a release without its press. */
    g_signal_connect_swapped(click, "released", G_CALLBACK(on_click), self);
    g_signal_connect_swapped(long_press, "pressed", G_CALLBACK(on_long_press), self);
    g_signal_connect(self, "unrealize", G_CALLBACK(drop_popover), NULL);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(click));
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(long_press));
}
