/* Commands that zoom, select, move, rename, sign and delete. */
#include "app/canvas/canvas-private.h"
#include "app/canvas/command.h"

#define NUDGE_PIXELS 4
#define LONG_NUDGE_PIXELS 24

static void zoom(OxCanvas *self, const OxCommand *command)
{
    double next = command->amount ? ox_viewport_next_zoom(&self->viewport, command->amount) : 1;

    ox_canvas_zoom_to(self, next, ox_box_centre(self->frame));
}

static void fit(OxCanvas *self, const OxCommand *command)
{
    ox_canvas_fit(self);
}

static void find(OxCanvas *self, const OxCommand *command)
{
    ox_canvas_cancel_drag(self);
    g_signal_emit_by_name(self, "find");
}

static void select_all(OxCanvas *self, const OxCommand *command)
{
    ox_canvas_select_all(self);
}

static void delete_selection(OxCanvas *self, const OxCommand *command)
{
    ox_canvas_delete_selection(self);
}

static void rename_selection(OxCanvas *self, const OxCommand *command)
{
    OxId item = ox_canvas_only_selected(self);

    ox_canvas_reveal(self, item);
    ox_canvas_type(self, item);
}

static void inspect(OxCanvas *self, const OxCommand *command)
{
    ox_document_inspect(self->document);
}

static void set_sign(OxCanvas *self, const OxCommand *command)
{
    const GArray *items = ox_document_get_selection(self->document);

    ox_canvas_set_signs(self, (const OxId *)(gpointer)items->data, items->len, command->amount);
}

static void walk(OxCanvas *self, const OxCommand *command)
{
    ox_canvas_select_towards(self, command->direction);
}

/* Parts stay on their grid. */
static double nudge_length(OxCanvas *self, const OxCommand *command)
{
    if (!self->is_network)
        return (double)command->amount;
    return command->amount == NUDGE_PIXELS ? OX_NETWORK_GRID : OX_COMPONENT_REACH;
}

static void nudge(OxCanvas *self, const OxCommand *command)
{
    if (g_hash_table_size(self->selection) == 0)
        walk(self, command);
    else
        ox_canvas_nudge_selection(
            self, ox_point_step((OxPoint){0, 0}, command->direction, nudge_length(self, command)));
}

const OxCommand ox_basic_commands[] = {
    {"zoom-in", "<Control>plus|<Control>equal|<Control>KP_Add", OX_REACH_ANYWHERE, zoom, 1},
    {"zoom-out", "<Control>minus|<Control>KP_Subtract", OX_REACH_ANYWHERE, zoom, -1},
    {"zoom-normal", "<Control>1|<Control>KP_1", OX_REACH_ANYWHERE, zoom, 0},
    {"zoom-fit", "<Control>0|<Control>KP_0", OX_REACH_ANYWHERE, fit},
    {"find", "<Control>f", OX_REACH_ANYWHERE, find},
    {"select-all", "<Control>a", OX_REACH_CANVAS, select_all},
    {"delete", "Delete|BackSpace|KP_Delete", OX_REACH_CANVAS, delete_selection,
     .applies = ox_command_has_selection},
    {"rename", "F2|Return|KP_Enter", OX_REACH_CANVAS, rename_selection},
    {"inspect", "<Alt>Return", OX_REACH_CANVAS, inspect},
    {"sign-plus", "plus|equal|KP_Add", OX_REACH_CANVAS, set_sign, OX_SIGN_PLUS},
    {"sign-minus", "minus|KP_Subtract", OX_REACH_CANVAS, set_sign, OX_SIGN_MINUS},
    {"sign-unknown", "question", OX_REACH_CANVAS, set_sign, OX_SIGN_UNKNOWN},
    {"nudge-left", "Left", OX_REACH_CANVAS, nudge, NUDGE_PIXELS, {-1, 0}},
    {"nudge-right", "Right", OX_REACH_CANVAS, nudge, NUDGE_PIXELS, {1, 0}},
    {"nudge-up", "Up", OX_REACH_CANVAS, nudge, NUDGE_PIXELS, {0, -1}},
    {"nudge-down", "Down", OX_REACH_CANVAS, nudge, NUDGE_PIXELS, {0, 1}},
    {"shove-left", "<Shift>Left", OX_REACH_CANVAS, nudge, LONG_NUDGE_PIXELS, {-1, 0}},
    {"shove-right", "<Shift>Right", OX_REACH_CANVAS, nudge, LONG_NUDGE_PIXELS, {1, 0}},
    {"shove-up", "<Shift>Up", OX_REACH_CANVAS, nudge, LONG_NUDGE_PIXELS, {0, -1}},
    {"shove-down", "<Shift>Down", OX_REACH_CANVAS, nudge, LONG_NUDGE_PIXELS, {0, 1}},
    {"walk-left", "<Control>Left", OX_REACH_CANVAS, walk, 0, {-1, 0}},
    {"walk-right", "<Control>Right", OX_REACH_CANVAS, walk, 0, {1, 0}},
    {"walk-up", "<Control>Up", OX_REACH_CANVAS, walk, 0, {0, -1}},
    {"walk-down", "<Control>Down", OX_REACH_CANVAS, walk, 0, {0, 1}},
    {NULL},
};
