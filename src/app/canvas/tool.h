/* Tools, and the drags that they start. A tool looks at what was pressed and chooses a kind of
 * drag; pointer.c then runs that drag from press to release. Tools and kinds are static. */
#pragma once

#include "app/canvas/canvas.h"
#include "draw/diagram/snap.h"
#include "model/network/editing/editing.h"

typedef struct OxDragKind OxDragKind;

/* One press of a button, until its release. Points are in the model. */
typedef struct {
    const OxDragKind *kind;
    OxHit hit; /* what was pressed */
    OxPoint start, at;
    gboolean extends; /* Shift or Ctrl was held, to add to the selection */
    gboolean doubled; /* the second press of a double click */
    gboolean moved;   /* far enough to be no click */

    /* Set by the kind, and shown by the canvas. */
    OxId target;               /* the picture that it would be dropped on */
    GError *refusal;           /* why it cannot be dropped here */
    OxId hidden;               /* the link, flow or wire that the preview stands in for */
    OxSpot wire_from, wire_to; /* the ends of a wire that is being drawn */

    /* For the kind's own use; freed with the drag. */
    OxMove *move;
    OxSnap *snap;
    GArray *old_selection;
    OxPoint old_offset;
    guint wire_end;
    GHashTable *old_routes;
} OxDrag;

typedef void (*OxDragStep)(OxCanvas *canvas, OxDrag *drag);

/* Every member may be left out. */
struct OxDragKind {
    /* A kind that edits as it goes names its undo step here. Its `begin`, `update` and `drop` then
     * run inside one transaction, which a cancelled or refused drag takes back. */
    const char *step;
    const char *cursor;
    OxDragStep press;
    OxDragStep click;  /* released without having moved */
    OxDragStep begin;  /* it has moved */
    OxDragStep update; /* after `begin`, and on every motion */
    OxDragStep drop;   /* released, unless refused */
    OxDragStep cancel;
    void (*paint)(OxCanvas *canvas, const OxDrag *drag, cairo_t *cr, const OxPaintOptions *options);
};

/* Texts are untranslated. */
typedef struct {
    const char *key; /* the target of the "tool" action, and part of its icon's name */
    const char *title;
    const char *shortcut;
    const char *hint;
    /* Either one kind of drag and one cursor, or a choice of both by what lies at the pointer. */
    const OxDragKind *drag;
    const char *cursor;
    const OxDragKind *(*choose)(OxPart part, const char **cursor);
    /* Shows what a click at this point would make; may be NULL. */
    void (*preview)(cairo_t *cr, const OxPaintOptions *options, OxPoint at);
} OxTool;

extern const OxTool ox_tool_select, ox_tool_variable, ox_tool_stock, ox_tool_flow, ox_tool_link,
    ox_tool_note;

/* Those of the canvas's kind of document, in the order of the palette; ends with NULL. */
const OxTool *const *ox_canvas_tools(OxCanvas *canvas);

extern const OxDragKind ox_drag_pan, ox_drag_box, ox_drag_items, ox_drag_part, ox_drag_badge,
    ox_drag_new_link, ox_drag_link_end, ox_drag_bend, ox_drag_sign, ox_drag_flow_end;

/* The steps that most kinds share: selecting what is pressed, and renaming on a double click. */
void ox_drag_press_item(OxCanvas *canvas, OxDrag *drag);
void ox_drag_click_item(OxCanvas *canvas, OxDrag *drag);

/* Things are placed on whole pixels, which keeps files tidy and lines crisp. */
static inline OxPoint ox_point_whole(OxPoint point)
{
    return (OxPoint){round(point.x), round(point.y)};
}

static inline OxPoint ox_drag_distance(const OxDrag *drag)
{
    return ox_point_whole(ox_point_subtract(drag->at, drag->start));
}
