#include "draw/diagram/patches.h"

OxSquares ox_squares_over(OxBox box, double side)
{
    gint64 left = (gint64)floor(box.left / side), top = (gint64)floor(box.top / side);
    return (OxSquares){left, top, (gint64)ceil(box.right / side) - left,
                       (gint64)ceil(box.bottom / side) - top};
}

OxSquares ox_squares_within(OxSquares squares, OxSquares within)
{
    gint64 left = MAX(squares.left - within.left, 0), top = MAX(squares.top - within.top, 0);
    return (OxSquares){left, top,
                       MIN(squares.left + squares.width - within.left, within.width) - left,
                       MIN(squares.top + squares.height - within.top, within.height) - top};
}

OxPatches ox_patches_new(OxBox window, double zoom)
{
    OxSquares squares = ox_squares_over(window, OX_PATCH_SIZE);
    gsize count = squares.width * squares.height;
    return (OxPatches){squares, zoom, g_new0(OxPatchDigests, count), g_new0(guint8, count)};
}

void ox_patches_clear(OxPatches *patches)
{
    g_free(patches->digests);
    g_free(patches->stale);
}

static OxSquares squares_under(const OxPatches *patches, const OxLook *look)
{
    return ox_squares_within(ox_squares_over(look->reach, OX_PATCH_SIZE / patches->zoom),
                             patches->squares);
}

void ox_patches_digest(const OxPatches *patches, guint64 common, const GArray *looks)
{
    for (guint i = 0; i < looks->len; i++) {
        const OxLook *look = &g_array_index(looks, OxLook, i);
        OxSquares under = squares_under(patches, look);
        for (gint64 row = under.top; row < under.top + under.height; row++) {
            OxPatchDigests *digests = patches->digests + row * patches->squares.width;
            for (gint64 column = under.left; column < under.left + under.width; column++)
                digests[column].of[look->coat] =
                    ox_digest_add(digests[column].of[look->coat], look->digest);
        }
    }
    for (gint64 i = 0; i < patches->squares.width * patches->squares.height; i++) {
        guint64 *of = patches->digests[i].of, under = common;
        for (OxCoat coat = 0; coat < OX_N_COATS; coat++)
            under = of[coat] = ox_digest_add(under, of[coat]);
    }
}

void ox_patches_compare(const OxPatches *patches, gint64 row, gint64 column, OxPatchDigests *held)
{
    gint64 place = row * patches->squares.width + column;
    for (OxCoat coat = OX_N_COATS; coat-- > 0;)
        if (held->of[coat] != patches->digests[place].of[coat])
            patches->stale[place] = 1U << coat;
    *held = patches->digests[place];
}

gboolean ox_patches_any_stale(const OxPatches *patches, OxSquares squares, OxStale how)
{
    for (gint64 row = squares.top; row < squares.top + squares.height; row++)
        for (gint64 column = squares.left; column < squares.left + squares.width; column++)
            if (patches->stale[row * patches->squares.width + column] & how)
                return TRUE;
    return FALSE;
}

gint64 ox_patches_stale_run(const OxPatches *patches, gint64 row, gint64 column, gint64 end,
                            OxStale how)
{
    const guint8 *stale = patches->stale + row * patches->squares.width + column;
    gint64 length = 0;
    while (column + length < end && stale[length] & how)
        length++;
    return length;
}

static GPtrArray *list_members(const GPtrArray *parts, GHashTable *wanted)
{
    GPtrArray *members = g_ptr_array_new();
    for (guint i = 0; i < parts->len; i++)
        if (g_hash_table_contains(wanted, parts->pdata[i]))
            g_ptr_array_add(members, parts->pdata[i]);
    return members;
}

/* What touches a stale patch is painted whole, as a clip would change how cairo shades it. */
OxSight ox_patches_narrow(const OxPatches *patches, const OxSight *sight, const GArray *looks,
                          OxCoat coat)
{
    g_autoptr(GHashTable) wanted = g_hash_table_new(NULL, NULL);
    OxStale how = coat == OX_COAT_GROUND ? OX_STALE_GROUND : OX_STALE_ANYHOW;
    for (guint i = 0; i < looks->len; i++) {
        const OxLook *look = &g_array_index(looks, OxLook, i);
        if (look->coat == coat && ox_patches_any_stale(patches, squares_under(patches, look), how))
            g_hash_table_add(wanted, (gpointer)look->part);
    }
    return (OxSight){list_members(sight->cards, wanted), list_members(sight->arrows, wanted),
                     list_members(sight->pictures, wanted), list_members(sight->badges, wanted),
                     .crowd = sight->crowd};
}
