#include "draw/diagram/tiles.h"

#include "draw/diagram/looks.h"

#define PATCHES_ACROSS (OX_TILE_SIZE / OX_PATCH_SIZE)
#define PIXEL_BYTES 4

/* Squares of a grid, counted from the diagram's (0, 0). */
typedef struct {
    gint64 left, top, width, height;
} Block;

typedef struct {
    OxTile shown;
    GDestroyNotify free_copy;
    guint64 digests[PATCHES_ACROSS][PATCHES_ACROSS]; /* of what each patch holds */
} Tile;

struct OxTiles {
    GPtrArray *tiles; /* Tile, row by row */
    Block block;
    GDestroyNotify free_copy;
    int scale;
    cairo_surface_t *sheet; /* on which patches are painted; only those mean anything afterwards */
    OxSerials serials;
    OxResults *results; /* referenced, so that no later run can have its address */
};

/* One painting. Its arrays have a member for each patch in sight, row by row. */
typedef struct {
    Block patches;
    double zoom;
    guint64 *digests;
    guint8 *stale;
} Frame;

static void tile_free(gpointer data)
{
    Tile *tile = data;
    if (!tile)
        return;
    g_clear_pointer(&tile->shown.copy, tile->free_copy);
    cairo_surface_destroy(tile->shown.pixels);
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

static Block block_over(OxBox box, double square)
{
    gint64 left = (gint64)floor(box.left / square), top = (gint64)floor(box.top / square);
    return (Block){left, top, (gint64)ceil(box.right / square) - left,
                   (gint64)ceil(box.bottom / square) - top};
}

/* The squares of `block` that lie in `within`, counted from its corner. */
static Block block_within(Block block, Block within)
{
    gint64 left = MAX(block.left - within.left, 0), top = MAX(block.top - within.top, 0);
    return (Block){left, top, MIN(block.left + block.width - within.left, within.width) - left,
                   MIN(block.top + block.height - within.top, within.height) - top};
}

static Block patches_under(const Frame *frame, const OxLook *look)
{
    return block_within(block_over(look->reach, OX_PATCH_SIZE / frame->zoom), frame->patches);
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
    Block place = block_within((Block){column, row, 1, 1}, self->block);
    if (place.width < 1 || place.height < 1)
        return tile_new(self);
    return g_steal_pointer(&self->tiles->pdata[place.top * self->block.width + place.left]);
}

static void shift_tiles(OxTiles *self, Block block, OxPoint origin)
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
static cairo_t *start_sheet(OxTiles *self, const Frame *frame, OxPoint size)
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
    Block patches = frame->patches;
    cairo_rectangle(cr, 0, 0, (double)patches.width * OX_PATCH_SIZE,
                    (double)patches.height * OX_PATCH_SIZE);
    cairo_clip(cr);
    cairo_translate(cr, (double)-patches.left * OX_PATCH_SIZE,
                    (double)-patches.top * OX_PATCH_SIZE);
    cairo_scale(cr, frame->zoom, frame->zoom);
    return cr;
}

static void digest_patches(const Frame *frame, guint64 common, const GArray *looks)
{
    for (gint64 i = 0; i < frame->patches.width * frame->patches.height; i++)
        frame->digests[i] = common;
    for (guint i = 0; i < looks->len; i++) {
        const OxLook *look = &g_array_index(looks, OxLook, i);
        Block under = patches_under(frame, look);
        for (gint64 row = under.top; row < under.top + under.height; row++) {
            guint64 *digests = frame->digests + row * frame->patches.width;
            for (gint64 column = under.left; column < under.left + under.width; column++)
                digests[column] = ox_digest_add(digests[column], look->digest);
        }
    }
}

/* Of the tile with this index: its patches, counted from the corner of the frame's. */
static Block patches_of_tile(const OxTiles *self, const Frame *frame, guint index)
{
    gint64 column = self->block.left + index % self->block.width;
    gint64 row = self->block.top + index / self->block.width;
    return (Block){column * PATCHES_ACROSS - frame->patches.left,
                   row * PATCHES_ACROSS - frame->patches.top, PATCHES_ACROSS, PATCHES_ACROSS};
}

static Block part_in_sight(const Frame *frame, Block patches)
{
    return block_within(patches, (Block){0, 0, frame->patches.width, frame->patches.height});
}

static void find_stale(const OxTiles *self, const Frame *frame, guint index)
{
    Tile *tile = self->tiles->pdata[index];
    Block own = patches_of_tile(self, frame, index), seen = part_in_sight(frame, own);
    for (gint64 row = seen.top; row < seen.top + seen.height; row++) {
        for (gint64 column = seen.left; column < seen.left + seen.width; column++) {
            guint64 *held = &tile->digests[row - own.top][column - own.left];
            gint64 place = row * frame->patches.width + column;
            frame->stale[place] = *held != frame->digests[place];
            *held = frame->digests[place];
        }
    }
}

static gboolean any_stale(const Frame *frame, Block block)
{
    for (gint64 row = block.top; block.width > 0 && row < block.top + block.height; row++)
        if (memchr(frame->stale + row * frame->patches.width + block.left, TRUE, block.width))
            return TRUE;
    return FALSE;
}

static void keep_members(GPtrArray *parts, GHashTable *wanted)
{
    guint n_kept = 0;
    for (guint i = 0; i < parts->len; i++)
        if (g_hash_table_contains(wanted, parts->pdata[i]))
            parts->pdata[n_kept++] = parts->pdata[i];
    g_ptr_array_set_size(parts, (int)n_kept);
}

/* What touches a stale patch is painted whole, as a clip would change how cairo shades it. */
static void narrow_sight(const OxSight *sight, const Frame *frame, const GArray *looks)
{
    g_autoptr(GHashTable) wanted = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < looks->len; i++) {
        const OxLook *look = &g_array_index(looks, OxLook, i);
        if (any_stale(frame, patches_under(frame, look)))
            g_hash_table_add(wanted, (gpointer)look->part);
    }
    GPtrArray *lists[] = {sight->cards, sight->arrows, sight->pictures, sight->badges};
    for (guint i = 0; i < G_N_ELEMENTS(lists); i++)
        keep_members(lists[i], wanted);
}

/* How many patches from this one on are stale, up to the column `end`. */
static gint64 stale_run(const Frame *frame, gint64 row, gint64 column, gint64 end)
{
    gint64 length = 0;
    while (column + length < end && frame->stale[row * frame->patches.width + column + length])
        length++;
    return length;
}

static void clear_stale(cairo_t *cr, const Frame *frame, OxRgb paper)
{
    cairo_save(cr);
    cairo_identity_matrix(cr);
    cairo_scale(cr, OX_PATCH_SIZE, OX_PATCH_SIZE);
    for (gint64 row = 0; row < frame->patches.height; row++) {
        for (gint64 column = 0, length = 0; column < frame->patches.width; column += length + 1) {
            length = stale_run(frame, row, column, frame->patches.width);
            if (length > 0)
                cairo_rectangle(cr, (double)column, (double)row, (double)length, 1);
        }
    }
    ox_set_source(cr, paper, 1);
    cairo_fill(cr);
    cairo_restore(cr);
}

static void renew_tile(const OxTiles *self, const Frame *frame, guint index)
{
    OxTile *tile = self->tiles->pdata[index];
    Block own = patches_of_tile(self, frame, index), seen = part_in_sight(frame, own);
    const guchar *sheet = cairo_image_surface_get_data(self->sheet);
    guchar *pixels = cairo_image_surface_get_data(tile->pixels);
    if (!sheet || !pixels || !any_stale(frame, seen))
        return;
    g_clear_pointer(&tile->copy, self->free_copy);
    cairo_surface_flush(tile->pixels);
    gint64 side = (gint64)OX_PATCH_SIZE * self->scale;
    gint64 stride = cairo_image_surface_get_stride(tile->pixels);
    gint64 sheet_stride = cairo_image_surface_get_stride(self->sheet);
    for (gint64 row = seen.top; row < seen.top + seen.height; row++) {
        gint64 end = seen.left + seen.width;
        for (gint64 column = seen.left, length = 0; column < end; column += length + 1) {
            length = stale_run(frame, row, column, end);
            for (gint64 y = 0; length > 0 && y < side; y++)
                memcpy(pixels + ((row - own.top) * side + y) * stride +
                           (column - own.left) * side * PIXEL_BYTES,
                       sheet + (row * side + y) * sheet_stride + column * side * PIXEL_BYTES,
                       length * side * PIXEL_BYTES);
        }
    }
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
        self->block = (Block){0};
    self->scale = (int)options->screen_scale;
}

static void paint_stale(OxTiles *self, const Frame *frame, OxBrush *brush)
{
    g_autoptr(GArray) looks = g_array_new(FALSE, FALSE, sizeof(OxLook));
    ox_brush_look(brush);
    digest_patches(frame, ox_brush_list_looks(brush, self->serials, looks), looks);
    for (guint i = 0; i < self->tiles->len; i++)
        find_stale(self, frame, i);
    if (looks->len > 0)
        narrow_sight(&brush->sight, frame, looks);
    clear_stale(brush->cr, frame, brush->theme->paper);
    ox_brush_paint_sight(brush);
    cairo_surface_flush(self->sheet);
    for (guint i = 0; i < self->tiles->len; i++)
        renew_tile(self, frame, i);
}

const GPtrArray *ox_tiles_update(OxTiles *self, const OxScene *scene, const OxPaintOptions *options,
                                 OxPoint origin, OxPoint size)
{
    OxBox window = {-origin.x, -origin.y, size.x - origin.x, size.y - origin.y};
    Block patches = block_over(window, OX_PATCH_SIZE);
    g_autofree guint64 *digests = g_new(guint64, patches.width * patches.height);
    g_autofree guint8 *stale = g_new0(guint8, patches.width * patches.height);
    Frame frame = {patches, options->zoom, digests, stale};
    follow_options(self, options);
    shift_tiles(self, block_over(window, OX_TILE_SIZE), origin);

    cairo_t *cr = start_sheet(self, &frame, size);
    OxBrush brush = ox_brush_start(cr, scene, options);
    paint_stale(self, &frame, &brush);
    ox_brush_finish(&brush);
    cairo_destroy(cr);
    return self->tiles;
}
