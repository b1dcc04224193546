#include "app/canvas/read-only.h"

#include "app/canvas/canvas-private.h"
#include "expr/error.h"
#include "model/lock.h"

gboolean ox_canvas_is_read_only(OxCanvas *self)
{
    return ox_model_is_locked(self->model);
}

gboolean ox_canvas_refuse_edit(OxCanvas *self)
{
    gboolean refuses = ox_canvas_is_read_only(self);
    if (refuses)
        ox_document_message(self->document, ox_lock_reason());
    return refuses;
}

gboolean ox_command_only_looks(const char *name)
{
    /* By what stays, so that a new command is off by itself. */
    static const char *const looking[] = {
        "chart-*",    "context-menu",   "copy*",           "cut-link",     "cut-loop",
        "find",       "go-to-original", "inspect",         "module-enter", "module-leave",
        "nudge-less", "nudge-more",     "operating-point", "select-*",     "trace",
        "view-menu",  "view-next",      "view-previous",   "walk-*",       "zoom-*"};

    for (guint i = 0; i < G_N_ELEMENTS(looking); i++) {
        if (g_pattern_match_simple(looking[i], name))
            return TRUE;
    }
    return FALSE;
}

static void refuse_move(OxCanvas *canvas, OxDrag *drag)
{
    g_set_error_literal(&drag->refusal, OX_ERROR, OX_ERROR_INVALID, ox_lock_reason());
}

const OxDragKind *ox_canvas_choose_looking_drag(OxCanvas *self)
{
    static const OxDragKind select_only = {
        .press = ox_drag_press_item, .click = ox_drag_click_item, .update = refuse_move};

    if (self->hover.part == OX_PART_BADGE)
        return &ox_drag_pan;
    return self->hover.item ? &select_only : &ox_drag_box;
}
