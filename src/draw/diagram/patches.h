/* The small squares in which a painting of a scene is kept, and which of them are out of date. */
#pragma once

#include "draw/diagram/looks.h"

/* In units of the window. */
#define OX_PATCH_SIZE 16

/* Squares of a grid, counted from the diagram's (0, 0). */
typedef struct {
    gint64 left, top, width, height;
} OxSquares;

OxSquares ox_squares_over(OxBox box, double side);

/* Those of `squares` that lie in `within`, counted from its corner. */
OxSquares ox_squares_within(OxSquares squares, OxSquares within);

/* Each coat's digest covers those under it. */
typedef struct {
    guint64 of[OX_N_COATS];
} OxPatchDigests;

/* A patch is in one of these states, or fresh; functions take any of them together. */
typedef enum {
    OX_STALE_GROUND = 1 << OX_COAT_GROUND,
    OX_STALE_FIGURES = 1 << OX_COAT_FIGURES, /* alone */
    OX_STALE_ANYHOW = OX_STALE_GROUND | OX_STALE_FIGURES,
} OxStale;

/* Of one painting. The arrays have a member for each patch in sight, row by row. */
typedef struct {
    OxSquares squares;
    double zoom;
    OxPatchDigests *digests;
    guint8 *stale; /* OxStale */
} OxPatches;

/* `window` is in units of the window. The patches are all fresh, and have no digests yet. */
OxPatches ox_patches_new(OxBox window, double zoom);
void ox_patches_clear(OxPatches *patches);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OxPatches, ox_patches_clear)

void ox_patches_digest(const OxPatches *patches, guint64 common, const GArray *looks);

/* From here on, rows and columns are counted from the corner of the patches. */

/* Marks a patch by how it differs from what is held of it, which is brought up to date. */
void ox_patches_compare(const OxPatches *patches, gint64 row, gint64 column, OxPatchDigests *held);

gboolean ox_patches_any_stale(const OxPatches *patches, OxSquares squares, OxStale how);

/* How many patches from this one on are stale, up to the column `end`. */
gint64 ox_patches_stale_run(const OxPatches *patches, gint64 row, gint64 column, gint64 end,
                            OxStale how);

/* The parts of the brush's sight that have to be painted in a coat. The caller clears it. */
OxSight ox_patches_narrow(const OxPatches *patches, const OxSight *sight, const GArray *looks,
                          OxCoat coat);
