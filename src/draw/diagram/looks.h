/* Sums up how each thing in sight will look, without painting it, so that only what looks different
 * need be painted again. Whatever a painter of the scene reads must go into a digest here. */
#pragma once

#include "draw/diagram/brush.h"
#include "draw/diagram/digest.h"

typedef struct {
    OxBox reach; /* beyond which it paints nothing */
    guint64 digest;
    gconstpointer part; /* of the brush's sight; NULL for a handle or a grip */
    OxCoat coat;
} OxLook;

/* Numbers that the caller changes: with every painting, and whenever the results are others. */
typedef struct {
    guint64 painting, run;
} OxSerials;

/* How a network's values are painted depends on all that is in sight, so it has no looks. */
gboolean ox_brush_paints_whole(const OxBrush *brush);

/* Appends an OxLook for each part of the brush's sight, from the bottom up, and gives the digest of
 * what bears on all of them. */
guint64 ox_brush_list_looks(const OxBrush *brush, OxSerials serials, GArray *looks);
