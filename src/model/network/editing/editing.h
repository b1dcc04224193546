/* The edits that drawing a network is made of. The caller opens the transaction, and ends it with
 * ox_network_prune(). A refusal changes nothing and gives its reason as a sentence. */
#pragma once

#include "model/network/wiring.h"

/* How wires are painted, which only a higher layer knows. `of` lends a wire's OxPoint from end to
 * end, or gives NULL; a wire then runs through its corners. Edits never reshape a wire but replace
 * it, so routes that were right before an edit stay right. */
typedef struct {
    const GArray *(*of)(OxId wire, gconstpointer data);
    gconstpointer data;
} OxRoutes;

/* Where a wire may end: at a port if `pin` has a part, else on `wire`, else on empty canvas. */
typedef struct {
    OxPin pin;
    OxId wire;
    OxPoint at;
} OxSpot;

static inline OxPoint ox_point_on_grid(OxPoint point)
{
    return (OxPoint){round(point.x / OX_NETWORK_GRID) * OX_NETWORK_GRID + 0.0,
                     round(point.y / OX_NETWORK_GRID) * OX_NETWORK_GRID + 0.0};
}

static inline gboolean ox_part_is_junction(const OxElement *part)
{
    return ox_part_component(part) && ox_part_component(part)->role == OX_ROLE_JUNCTION;
}

OxSpot ox_spot_at_port(const OxModel *model, OxPin pin);

/* The point of a wire that is nearest to `near`, on the grid if it can be; at its very end, the
 * port there. */
OxSpot ox_spot_on_wire(const OxModel *model, OxRoutes routes, OxId wire, OxPoint near);

gboolean ox_network_check_join(const OxModel *model, OxSpot from, OxSpot to, GError **error);

/* Returns the new wire. An end that is at no port gets a junction. */
OxId ox_network_join(OxModel *model, OxRoutes routes, OxSpot from, OxSpot to, GError **error);

/* Moves an end of a wire (0 is `from`), and returns the wire that takes its place. */
gboolean ox_network_check_reattach(const OxModel *model, OxId wire, guint end, OxSpot to,
                                   GError **error);
OxId ox_network_reattach(OxModel *model, OxRoutes routes, OxId wire, guint end, OxSpot to,
                         GError **error);

/* What a port of a part, which may be a draft, would be joined to where it lies: a port or a wire
 * of its domain, if it has no wire yet. FALSE if there is none; the error is then set only if one
 * of another domain lies there. */
gboolean ox_network_find_contact(const OxModel *model, OxRoutes routes, const OxElement *part,
                                 guint terminal, OxSpot *contact, GError **error);

/* Joins a part to all that it touches. With two ports on one wire, it goes in series. */
void ox_network_drop_part(OxModel *model, OxRoutes routes, OxId part);

/* Takes away the junctions that the edits since `before`, a copy of the model, have left with no
 * purpose: those that lead nowhere any more, and those that have come to join just two wires. Which
 * ports are joined never changes. */
void ox_network_prune(OxModel *model, OxRoutes routes, const OxModel *before);

typedef enum {
    OX_TURN_CLOCKWISE,
    OX_TURN_ANTICLOCKWISE,
    OX_TURN_FLIP,           /* a lone part end for end, and several left to right */
    OX_TURN_FLIP_CROSSWISE, /* about the other axis */
} OxTurn;

void ox_part_turn(OxElement *draft, OxTurn turn);

/* Turns the parts among the items as one, with the wires between them. */
void ox_network_turn(OxModel *model, const OxId *items, guint n_items, OxTurn turn);
