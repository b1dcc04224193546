/* Edits that need geometry. They keep pipes square and attached. The caller opens the transaction
 * and updates the scene afterwards. */
#pragma once

#include "draw/diagram/hit.h"

/* One drag. It remembers where things were at its start, so each motion gives the whole distance
 * since then, and dragging back restores the old shapes. It keeps no pointer to the scene. */
typedef struct OxMove OxMove;

/* Moves pictures and notes, and frames with their members. Flows follow their stocks, with valves
 * and clouds. A flow moved without its stocks is dragged by its valve: that slides along the pipe,
 * and takes the pipe with it when pulled sideways. Links and unknown ids are passed over.
 * Parts of a network move in steps of its grid, and their wires follow. */
OxMove *ox_move_new(const OxScene *scene, const OxId *items, guint n_items);

/* Drags the part that was hit: a name (`label_at`), the cloud at a pipe's end, or the grip
 * of a frame or note. For any other part it moves the item. */
OxMove *ox_move_new_for_part(const OxScene *scene, OxId item, OxPart part);

/* Drags a segment of a wire's route sideways, which gives the wire corners. */
OxMove *ox_move_new_for_wire(const OxScene *scene, OxId wire, guint segment);
void ox_move_apply(const OxMove *move, OxModel *model, OxPoint distance);
void ox_move_free(OxMove *move);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxMove, ox_move_free)

/* Appends the pictures and notes (OxId) that a frame holds; nothing for any other item. */
void ox_scene_add_members(const OxScene *scene, OxId frame, GArray *items);

/* One end of a flow: a picture of a stock, or with 0 a cloud near `at`. */
typedef struct {
    OxId stock;
    OxPoint at;
} OxFlowEnd;

/* An end of a flow as it is now, to keep it while the other is reattached. */
OxFlowEnd ox_scene_flow_end(const OxScene *scene, OxId flow, OxPart end);

/* Gives a new or reattached flow its pipe and valve, clear of other pipes at the same stocks. The
 * scene must show the stocks, but need not show the flow. Set `from` and `to` separately, with
 * ox_model_set_flow_ends(). */
void ox_scene_route_flow(const OxScene *scene, OxModel *model, OxId flow, OxFlowEnd from,
                         OxFlowEnd to);
