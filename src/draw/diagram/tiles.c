#include "draw/diagram/tiles.h"

#include "draw/diagram/patches.h"

#define PATCHES_ACROSS (OX_TILE_SIZE / OX_PATCH_SIZE)
#define PIXEL_BYTES 4

typedef struct {
    OxTile shown;
    GDestroyNotify free_copy;
    guchar *ground; /* the pixels of that coat alone, laid out like those shown; or NULL */
    OxPatchDigests digests[PATCHES_ACROSS][PATCHES_ACROSS]; /* of what each patch holds */
} Tile;

struct OxTiles {
    GPtrArray *tiles; /* Tile, row by row */
    OxSquares block;
    GDestroyNotify free_copy;
    int scale;
    cairo_surface_t *sheet; /* on which patches are painted; only those mean anything afterwards */
    OxSerials serials;
    OxResults *results; /* referenced, so that no later run can have its address */
};

static void tile_free(gpointer data)
{
    Tile *tile = data;
    if (!tile)
        return;
    g_clear_pointer(&tile->shown.copy, tile->free_copy);
    cairo_surface_destroy(tile->shown.pixels);
    g_free(tile->ground);
    g_free(tile);
}

OxTiles *ox_tiles_new(GDestroyNotify free_copy)
{
    OxTiles *tiles = g_new0(OxTiles, 1);
    tiles->free_copy = free_copy;
    tiles->tiles = g_ptr_array_new_with_free_func(tile_free);
    return tiles;
}

void ox_tiles_free(OxTiles *tiles)
{
    g_ptr_array_unref(tiles->tiles);
    cairo_surface_destroy(tiles->sheet);
    g_clear_pointer(&tiles->results, ox_results_unref);
    g_free(tiles);
}

static Tile *tile_new(const OxTiles *self)
{
    Tile *tile = g_new0(Tile, 1);
    int side = OX_TILE_SIZE * self->scale;
    tile->free_copy = self->free_copy;
    tile->shown.pixels = cairo_image_surface_create(CAIRO_FORMAT_RGB24, side, side);
    cairo_surface_set_device_scale(tile->shown.pixels, self->scale, self->scale);
    return tile;
}

static Tile *take_tile(OxTiles *self, gint64 column, gint64 row)
{
    OxSquares place = ox_squares_within((OxSquares){column, row, 1, 1}, self->block);
    if (place.width < 1 || place.height < 1)
        return tile_new(self);
    return g_steal_pointer(&self->tiles->pdata[place.top * self->block.width + place.left]);
}

static void shift_tiles(OxTiles *self, OxSquares block, OxPoint origin)
{
    GPtrArray *tiles = g_ptr_array_new_with_free_func(tile_free);
    for (gint64 row = block.top; row < block.top + block.height; row++) {
        for (gint64 column = block.left; column < block.left + block.width; column++) {
            Tile *tile = take_tile(self, column, row);
            tile->shown.corner =
                ox_point_step(origin, (OxPoint){(double)column, (double)row}, OX_TILE_SIZE);
            g_ptr_array_add(tiles, tile);
        }
    }
    g_ptr_array_unref(self->tiles);
    self->tiles = tiles;
    self->block = block;
}

/* The sheet has a patch to spare, so that panning never needs a larger one. */
static cairo_t *start_sheet(OxTiles *self, const OxPatches *patches, OxPoint size)
{
    int width = ((int)size.x / OX_PATCH_SIZE + 2) * OX_PATCH_SIZE * self->scale;
    int height = ((int)size.y / OX_PATCH_SIZE + 2) * OX_PATCH_SIZE * self->scale;
    if (!self->sheet || cairo_image_surface_get_width(self->sheet) != width ||
        cairo_image_surface_get_height(self->sheet) != height) {
        cairo_surface_destroy(self->sheet);
        self->sheet = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    }
    cairo_surface_set_device_scale(self->sheet, self->scale, self->scale);
    cairo_t *cr = cairo_create(self->sheet);
    OxSquares squares = patches->squares;
    cairo_rectangle(cr, 0, 0, (double)squares.width * OX_PATCH_SIZE,
                    (double)squares.height * OX_PATCH_SIZE);
    cairo_clip(cr);
    cairo_translate(cr, (double)-squares.left * OX_PATCH_SIZE,
                    (double)-squares.top * OX_PATCH_SIZE);
    cairo_scale(cr, patches->zoom, patches->zoom);
    return cr;
}

/* Of the tile with this index: its patches, counted from the corner of those in sight. */
static OxSquares patches_of_tile(const OxTiles *self, const OxPatches *patches, guint index)
{
    gint64 column = self->block.left + index % self->block.width;
    gint64 row = self->block.top + index / self->block.width;
    return (OxSquares){column * PATCHES_ACROSS - patches->squares.left,
                       row * PATCHES_ACROSS - patches->squares.top, PATCHES_ACROSS, PATCHES_ACROSS};
}

static OxSquares part_in_sight(const OxPatches *patches, OxSquares squares)
{
    return ox_squares_within(squares,
                             (OxSquares){0, 0, patches->squares.width, patches->squares.height});
}

static void find_stale(const OxTiles *self, const OxPatches *patches, guint index)
{
    Tile *tile = self->tiles->pdata[index];
    OxSquares own = patches_of_tile(self, patches, index), seen = part_in_sight(patches, own);
    for (gint64 row = seen.top; row < seen.top + seen.height; row++)
        for (gint64 column = seen.left; column < seen.left + seen.width; column++)
            ox_patches_compare(patches, row, column,
                               &tile->digests[row - own.top][column - own.left]);
}

static void clear_ground(cairo_t *cr, const OxPatches *patches, OxRgb paper)
{
    gint64 width = patches->squares.width;
    cairo_save(cr);
    cairo_identity_matrix(cr);
    cairo_scale(cr, OX_PATCH_SIZE, OX_PATCH_SIZE);
    for (gint64 row = 0; row < patches->squares.height; row++) {
        for (gint64 column = 0, length = 0; column < width; column += length + 1) {
            length = ox_patches_stale_run(patches, row, column, width, OX_STALE_GROUND);
            if (length > 0)
                cairo_rectangle(cr, (double)column, (double)row, (double)length, 1);
        }
    }
    ox_set_source(cr, paper, 1);
    cairo_fill(cr);
    cairo_restore(cr);
}

typedef enum {
    FROM_SHEET,
    TO_SHEET,
} Way;

/* `pixels` are of the tile with this index, and only its patches that are stale so are copied. */
static void copy_patches(const OxTiles *self, const OxPatches *patches, guint index, OxStale how,
                         guchar *pixels, Way way)
{
    OxSquares own = patches_of_tile(self, patches, index), seen = part_in_sight(patches, own);
    guchar *sheet = cairo_image_surface_get_data(self->sheet);
    gint64 side = (gint64)OX_PATCH_SIZE * self->scale, end = seen.left + seen.width;
    gint64 stride = PATCHES_ACROSS * side * PIXEL_BYTES;
    gint64 sheet_stride = cairo_image_surface_get_stride(self->sheet);
    for (gint64 row = seen.top; sheet && pixels && row < seen.top + seen.height; row++) {
        for (gint64 column = seen.left, length = 0; column < end; column += length + 1) {
            length = ox_patches_stale_run(patches, row, column, end, how);
            for (gint64 y = 0; length > 0 && y < side; y++) {
                guchar *kept = pixels + ((row - own.top) * side + y) * stride +
                               (column - own.left) * side * PIXEL_BYTES;
                guchar *painted =
                    sheet + (row * side + y) * sheet_stride + column * side * PIXEL_BYTES;
                memcpy(way == TO_SHEET ? painted : kept, way == TO_SHEET ? kept : painted,
                       length * side * PIXEL_BYTES);
            }
        }
    }
}

/* Keeps the ground that has just been painted, and brings back the rest that figures will need. */
static void exchange_ground(const OxTiles *self, const OxPatches *patches)
{
    gsize side = (gsize)OX_TILE_SIZE * self->scale;
    cairo_surface_flush(self->sheet);
    for (guint i = 0; i < self->tiles->len; i++) {
        Tile *tile = self->tiles->pdata[i];
        if (!tile->ground)
            tile->ground = g_malloc(side * side * PIXEL_BYTES);
        copy_patches(self, patches, i, OX_STALE_GROUND, tile->ground, FROM_SHEET);
        copy_patches(self, patches, i, OX_STALE_FIGURES, tile->ground, TO_SHEET);
    }
    cairo_surface_mark_dirty(self->sheet);
}

static void renew_tile(const OxTiles *self, const OxPatches *patches, guint index)
{
    OxTile *tile = self->tiles->pdata[index];
    OxSquares seen = part_in_sight(patches, patches_of_tile(self, patches, index));
    if (!ox_patches_any_stale(patches, seen, OX_STALE_ANYHOW))
        return;
    g_clear_pointer(&tile->copy, self->free_copy);
    cairo_surface_flush(tile->pixels);
    copy_patches(self, patches, index, OX_STALE_ANYHOW, cairo_image_surface_get_data(tile->pixels),
                 FROM_SHEET);
    cairo_surface_mark_dirty(tile->pixels);
}

static void follow_options(OxTiles *self, const OxPaintOptions *options)
{
    self->serials.painting++;
    if (self->results != options->results) {
        g_clear_pointer(&self->results, ox_results_unref);
        self->results = options->results ? ox_results_ref((OxResults *)options->results) : NULL;
        self->serials.run++;
    }
    if (self->scale != (int)options->screen_scale)
        self->block = (OxSquares){0};
    self->scale = (int)options->screen_scale;
}

static void paint_stale_coat(const OxPatches *patches, OxBrush *brush, const GArray *looks,
                             OxCoat coat)
{
    OxSight whole = brush->sight;
    brush->sight = ox_patches_narrow(patches, &whole, looks, coat);
    ox_brush_paint_coat(brush, coat);
    ox_sight_clear(&brush->sight);
    brush->sight = whole;
}

static void paint_stale(OxTiles *self, const OxPatches *patches, OxBrush *brush)
{
    g_autoptr(GArray) looks = g_array_new(FALSE, FALSE, sizeof(OxLook));
    ox_brush_look(brush);
    ox_patches_digest(patches, ox_brush_list_looks(brush, self->serials, looks), looks);
    for (guint i = 0; i < self->tiles->len; i++)
        find_stale(self, patches, i);
    clear_ground(brush->cr, patches, brush->theme->paper);
    if (ox_brush_paints_whole(brush)) {
        ox_brush_paint_sight(brush);
    } else {
        paint_stale_coat(patches, brush, looks, OX_COAT_GROUND);
        exchange_ground(self, patches);
        paint_stale_coat(patches, brush, looks, OX_COAT_FIGURES);
    }
    cairo_surface_flush(self->sheet);
    for (guint i = 0; i < self->tiles->len; i++)
        renew_tile(self, patches, i);
}

const GPtrArray *ox_tiles_update(OxTiles *self, const OxScene *scene, const OxPaintOptions *options,
                                 OxPoint origin, OxPoint size)
{
    OxBox window = {-origin.x, -origin.y, size.x - origin.x, size.y - origin.y};
    g_auto(OxPatches) patches = ox_patches_new(window, options->zoom);
    follow_options(self, options);
    shift_tiles(self, ox_squares_over(window, OX_TILE_SIZE), origin);

    cairo_t *cr = start_sheet(self, &patches, size);
    OxBrush brush = ox_brush_start(cr, scene, options);
    paint_stale(self, &patches, &brush);
    ox_brush_finish(&brush);
    cairo_destroy(cr);
    return self->tiles;
}
