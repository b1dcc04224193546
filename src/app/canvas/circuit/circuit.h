/* What the canvas does differently when its document is a network. */
#pragma once

#include "app/canvas/canvas-private.h"
#include "draw/circuit/circuit.h"
#include "model/network/editing/editing.h"

extern const OxTool ox_tool_wire, ox_tool_part;
extern const OxDragKind ox_drag_new_wire, ox_drag_segment;

/* steps.c */
OxRoutes ox_canvas_routes(OxCanvas *self);

/* An undo step in any document, which in a network ends by taking away spare junctions. The commit
 * takes over what the beginning returned. */
OxModel *ox_canvas_begin_step(OxCanvas *self, const char *label);
void ox_canvas_commit_step(OxCanvas *self, OxModel *before);

/* tool-wire.c. The drag that a press on a port starts with any tool; NULL elsewhere. */
const OxDragKind *ox_canvas_choose_port_drag(OxCanvas *self);
void ox_canvas_paint_wire_ends(OxCanvas *self, cairo_t *cr, const OxPaintOptions *options);

/* tool-part.c */
void ox_canvas_take_part(OxCanvas *self, const OxComponent *component);

/* Brings the part in hand to the pointer, and says if a port would lie on another domain's. */
void ox_canvas_carry_part(OxCanvas *self);

/* Puts down the part in hand, with OX_NOWHERE in free room by the selection, and selects it. */
void ox_canvas_place_part(OxCanvas *self, OxPoint at);

/* At the start and the end of a move: joins a part that is moved alone to what it then touches. */
void ox_canvas_lift_part(OxCanvas *self, OxDrag *drag);
void ox_canvas_drop_moved_part(OxCanvas *self, const OxDrag *drag);

/* The part in hand, and where it or a moved part would be joined. */
void ox_canvas_paint_carried_part(OxCanvas *self, cairo_t *cr, const OxPaintOptions *options);

/* prompts.c. `at` is as for ox_canvas_place_part(). */
void ox_canvas_ask_for_part(OxCanvas *self, OxPoint at);
void ox_canvas_ask_for_wire(OxCanvas *self);
