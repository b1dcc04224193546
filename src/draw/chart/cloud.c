/* Draws a phase path that is too tangled for a line as the pixels that it passes through. */
#include "draw/chart/trace.h"

#include "results/block.h"
#include "results/stretch.h"

#include <string.h>

/* The pixels that a cloud spends on joining its points. */
#define CLOUD_INK 1.5e6

/* Rows are read, placed and marked by blocks, each with the rows on either side to join it up. The
 * room is a multiple of four, so that compilers use vectors. */
#define BATCH (OX_BLOCK_ROWS + 4)

typedef struct {
    gint64 x, y;
} Place;

typedef struct {
    guchar *pixels;
    guint width, height, stride;
    double ink;
} Mask;

/* Places are counted in parts of a pixel, from the plot's corner. */
#define PART_BITS 12
#define PARTS (1 << PART_BITS)
#define NO_PLACE G_MININT32

static inline guchar *pixel_at(const Mask *mask, gint64 x, gint64 y, guchar *outside)
{
    guint64 column = (guint64)x >> PART_BITS, row = (guint64)y >> PART_BITS;
    return column < mask->width && row < mask->height ? mask->pixels + row * mask->stride + column
                                                      : outside;
}

/* Turns a batch of values into places along an axis, as ox_plot_point() does. */
static void place_values(const OxAxis *axis, double from, double to, double *restrict values,
                         gint32 *restrict places)
{
    double low = axis->log ? log(axis->low) : axis->low;
    double scale = PARTS * (to - from) / ((axis->log ? log(axis->high) : axis->high) - low);
    double reach = MIN(PARTS * OX_PLOT_REACH * fabs(to - from), G_MAXINT32);
    for (gsize i = 0; axis->log && i < BATCH; i++)
        values[i] = log(values[i]);
    for (gsize i = 0; i < BATCH; i++) {
        double place = PARTS * from + (values[i] - low) * scale;
        place = place > -reach ? place : -reach;
        place = place < reach ? place : reach;
        places[i] = (gint32)(fabs(values[i]) < HUGE_VAL ? place : NO_PLACE);
    }
}

static void join(const Mask *mask, Place from, Place to, gint64 length)
{
    guchar outside;
    Place step = {(to.x - from.x) / length, (to.y - from.y) / length};
    for (gint64 i = 1; i < length; i++)
        *pixel_at(mask, from.x + step.x * i, from.y + step.y * i, &outside) = 0xff;
}

/* Marks every point, and joins as many of them as there is ink for. */
static void mark_points(Mask *mask, const gint32 *across, const gint32 *down, gsize count)
{
    guchar outside;
    Place to = {NO_PLACE, NO_PLACE};
    for (gsize row = 0; row < count; row++) {
        Place from = to;
        to = (Place){across[row], down[row]};
        gint64 length = (llabs(to.x - from.x) + llabs(to.y - from.y)) / PARTS + 1;
        *pixel_at(mask, to.x, to.y, &outside) = 0xff;
        if (mask->ink <= 0 || MIN(MIN(from.x, from.y), MIN(to.x, to.y)) == NO_PLACE)
            continue;
        mask->ink -= (double)length;
        join(mask, from, to, length);
    }
}

static void mark_rows(Mask *mask, const OxPlot *plot, const OxResults *run, const guint columns[2],
                      OxRows rows)
{
    double values[BATCH] = {0};
    gint32 across[BATCH], down[BATCH];
    ox_results_read_stretch(run, columns[0], rows.first, rows.end - rows.first, values);
    place_values(&plot->x, 0, plot->box.width, values, across);
    ox_results_read_stretch(run, columns[1], rows.first, rows.end - rows.first, values);
    place_values(&plot->y, plot->box.height, 0, values, down);
    mark_points(mask, across, down, rows.end - rows.first);
}

/* Whether all is marked where these rows could be. Their summary tells, without reading them. */
static gboolean would_add_nothing(const Mask *mask, const OxPlot *plot, const OxResults *run,
                                  const guint columns[2], OxRows rows)
{
    OxExtent x, y;
    if (!ox_results_range(run, columns[0], rows.first, rows.end, &x.low, &x.high) ||
        !ox_results_range(run, columns[1], rows.first, rows.end, &y.low, &y.high))
        return TRUE;
    OxPoint from = ox_plot_point(plot, x.low, y.high), to = ox_plot_point(plot, x.high, y.low);
    if (!ox_point_is_set(from) || !ox_point_is_set(to))
        return FALSE;
    gsize left = (gsize)CLAMP(from.x - plot->box.x, 0, mask->width),
          right = (gsize)CLAMP(to.x - plot->box.x + 1, 0, mask->width);
    gsize top = (gsize)CLAMP(from.y - plot->box.y, 0, mask->height),
          bottom = (gsize)CLAMP(to.y - plot->box.y + 1, 0, mask->height);
    for (gsize row = top; row < bottom && left < right; row++)
        if (memchr(mask->pixels + row * mask->stride + left, 0, right - left))
            return FALSE;
    return TRUE;
}

cairo_surface_t *ox_trace_cloud(const OxPlot *plot, const OxResults *run, const guint columns[2],
                                gsize end)
{
    int width = (int)plot->box.width + 1, height = (int)plot->box.height + 1;
    cairo_surface_t *cloud = cairo_image_surface_create(CAIRO_FORMAT_A8, width, height);
    Mask mask = {cairo_image_surface_get_data(cloud), width, height,
                 cairo_image_surface_get_stride(cloud)};
    for (gsize first = 0; mask.pixels && first < end; first += OX_BLOCK_ROWS) {
        OxRows block = {first, MIN(first + OX_BLOCK_ROWS, end)};
        mask.ink += CLOUD_INK * OX_BLOCK_ROWS / (double)end;
        if (!would_add_nothing(&mask, plot, run, columns, block))
            mark_rows(&mask, plot, run, columns,
                      (OxRows){first - (first > 0), MIN(block.end + 1, end)});
    }
    cairo_surface_mark_dirty(cloud);
    return cloud;
}

void ox_trace_paint_cloud(cairo_t *cr, const OxPlot *plot, cairo_surface_t *cloud, OxPen pen)
{
    if (cairo_surface_status(cloud) != CAIRO_STATUS_SUCCESS)
        return;
    ox_set_source(cr, pen.colour, pen.alpha);
    cairo_mask_surface(cr, cloud, plot->box.x - 0.5, plot->box.y - 0.5);
}
