/* Turns the tables of commands into actions and shortcuts. */
#include "app/canvas/canvas-private.h"
#include "app/canvas/circuit/fitting.h"
#include "app/canvas/command.h"
#include "app/canvas/read-only.h"

/* Of two commands with one key, the first that applies gets it. */
static const OxCommand *const tables[] = {
    ox_circuit_commands,   ox_module_commands,   ox_align_commands,   ox_basic_commands,
    ox_recast_commands,    ox_context_commands,  ox_export_commands,  ox_badge_commands,
    ox_frame_commands,     ox_notation_commands, ox_view_commands,    ox_tidy_commands,
    ox_clipboard_commands, ox_key_commands,      ox_reading_commands, ox_form_commands,
};

const OxCommand *ox_command_find(const char *name)
{
    for (guint i = 0; i < G_N_ELEMENTS(tables); i++) {
        for (const OxCommand *command = tables[i]; command->name; command++) {
            if (g_str_equal(command->name, name))
                return command;
        }
    }
    return NULL;
}

/* A command that the kind of document has no use for gets no action and no key. */
static gboolean has_command(OxCanvas *self, const OxCommand *table, const OxCommand *command)
{
    return self->is_network ? ox_network_has_command(command->name) : table != ox_circuit_commands;
}

gboolean ox_command_has_selection(OxCanvas *self, const OxCommand *command)
{
    return ox_document_get_selection(self->document)->len > 0;
}

static void on_command(OxCanvas *self, GVariant *parameter, GAction *action)
{
    const OxCommand *command = g_object_get_data(G_OBJECT(action), "command");

    if (command->reach == OX_REACH_CANVAS) {
        if (self->drag)
            return;
        ox_canvas_finish_typing(self);
    }
    command->run(self, command);
}

static void on_tool(OxCanvas *self, GVariant *key)
{
    ox_canvas_cancel_drag(self);
    ox_canvas_finish_typing(self);
    gtk_widget_grab_focus(GTK_WIDGET(self));
    for (const OxTool *const *tool = ox_canvas_tools(self); *tool; tool++) {
        if (g_str_equal((*tool)->key, g_variant_get_string(key, NULL)))
            ox_canvas_set_tool(self, *tool);
    }
}

/* Escape backs out one level at a time. */
static gboolean back_out(OxCanvas *self)
{
    if (self->drag)
        ox_canvas_cancel_drag(self);
    else if (ox_canvas_cancel_tidy(self))
        return TRUE;
    else if (self->ripple)
        ox_canvas_stop_ripple(self);
    else if (self->tool != &ox_tool_select)
        ox_canvas_set_tool(self, &ox_tool_select);
    else if (g_hash_table_size(self->selection) > 0)
        ox_document_select(self->document, 0);
    else
        return g_hash_table_size(self->lit) == 0 && ox_canvas_leave_module(self);
    return TRUE;
}

static void hold_space(OxCanvas *self, gboolean held)
{
    self->space_held = held;
    ox_canvas_update_cursor(self);
}

/* The keys that are held, or that belong to the window when the canvas has no use for them. */
static gboolean on_key_pressed(OxCanvas *self, guint key, guint code, GdkModifierType state)
{
    if (self->editing)
        return FALSE;
    if (key == GDK_KEY_Escape)
        return back_out(self);
    if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
        return FALSE;
    if (key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab)
        return self->drag || ox_canvas_select_next(self, (state & GDK_SHIFT_MASK) ? -1 : 1);
    if (key == GDK_KEY_space)
        hold_space(self, TRUE);
    return key == GDK_KEY_space;
}

static void on_key_released(OxCanvas *self, guint key)
{
    if (key == GDK_KEY_space)
        hold_space(self, FALSE);
}

static void on_focus_leave(OxCanvas *self)
{
    hold_space(self, FALSE);
}

static void add_shortcut(GtkEventController *controller, const char *trigger, const char *name,
                         GVariant *target)
{
    g_autofree char *action = g_strconcat("canvas.", name, NULL);
    GtkShortcut *shortcut =
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string(trigger), gtk_named_action_new(action));

    gtk_shortcut_set_arguments(shortcut, target);
    gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(controller), shortcut);
}

static void add_action(OxCanvas *self, GSimpleAction *action, GCallback handler)
{
    g_signal_connect_object(action, "activate", handler, self, G_CONNECT_SWAPPED);
    g_action_map_add_action(G_ACTION_MAP(self->actions), G_ACTION(action));
    g_object_unref(action);
}

static void add_command(OxCanvas *self, const OxCommand *command, GtkEventController *shortcuts)
{
    GSimpleAction *action = g_simple_action_new(command->name, NULL);

    g_object_set_data(G_OBJECT(action), "command", (gpointer)command);
    add_action(self, action, G_CALLBACK(on_command));
    if (command->shortcut)
        add_shortcut(shortcuts, command->shortcut, command->name, NULL);
}

void ox_canvas_enable_commands(OxCanvas *self)
{
    if (ox_model_in_transaction(self->model))
        return;
    gboolean read_only = ox_canvas_is_read_only(self);
    if (read_only && self->tool != &ox_tool_select)
        ox_canvas_set_tool(self, &ox_tool_select);
    g_simple_action_set_enabled(
        G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self->actions), "tool")),
        !read_only);
    for (guint i = 0; i < G_N_ELEMENTS(tables); i++) {
        for (const OxCommand *command = tables[i]; command->name; command++) {
            GAction *action =
                g_action_map_lookup_action(G_ACTION_MAP(self->actions), command->name);
            if (action)
                g_simple_action_set_enabled(
                    G_SIMPLE_ACTION(action),
                    (!read_only || ox_command_only_looks(command->name)) &&
                        (!command->applies || command->applies(self, command)));
        }
    }
}

gboolean ox_canvas_take_tool_key(OxCanvas *self, GdkEvent *event)
{
    for (const OxTool *const *tool = ox_canvas_tools(self); *tool; tool++) {
        g_autoptr(GtkShortcutTrigger) trigger =
            gtk_shortcut_trigger_parse_string((*tool)->shortcut);
        if (gtk_shortcut_trigger_trigger(trigger, event, FALSE) == GDK_KEY_MATCH_NONE)
            continue;
        gtk_widget_grab_focus(GTK_WIDGET(self));
        return gtk_widget_activate_action(GTK_WIDGET(self), "canvas.tool", "s", (*tool)->key);
    }
    return FALSE;
}

static void setup_keys(OxCanvas *self)
{
    GtkEventController *keys = gtk_event_controller_key_new();
    GtkEventController *focus = gtk_event_controller_focus_new();

    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
    g_signal_connect_swapped(keys, "key-released", G_CALLBACK(on_key_released), self);
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_focus_leave), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
    gtk_widget_add_controller(GTK_WIDGET(self), focus);
}

void ox_canvas_setup_commands(OxCanvas *self)
{
    GtkEventController *shortcuts[] = {[OX_REACH_ANYWHERE] = gtk_shortcut_controller_new(),
                                       [OX_REACH_CANVAS] = gtk_shortcut_controller_new()};

    self->actions = g_simple_action_group_new();
    for (guint i = 0; i < G_N_ELEMENTS(tables); i++) {
        for (const OxCommand *command = tables[i]; command->name; command++) {
            if (has_command(self, tables[i], command))
                add_command(self, command, shortcuts[command->reach]);
        }
    }
    add_action(self,
               g_simple_action_new_stateful("tool", G_VARIANT_TYPE_STRING,
                                            g_variant_new_string(self->tool->key)),
               G_CALLBACK(on_tool));
    for (const OxTool *const *tool = ox_canvas_tools(self); *tool; tool++)
        add_shortcut(shortcuts[OX_REACH_CANVAS], (*tool)->shortcut, "tool",
                     g_variant_new_string((*tool)->key));

    gtk_widget_insert_action_group(GTK_WIDGET(self), "canvas", G_ACTION_GROUP(self->actions));
    gtk_shortcut_controller_set_scope(GTK_SHORTCUT_CONTROLLER(shortcuts[OX_REACH_ANYWHERE]),
                                      GTK_SHORTCUT_SCOPE_MANAGED);
    gtk_widget_add_controller(GTK_WIDGET(self), shortcuts[OX_REACH_ANYWHERE]);
    gtk_widget_add_controller(GTK_WIDGET(self), shortcuts[OX_REACH_CANVAS]);
    setup_keys(self);
}
