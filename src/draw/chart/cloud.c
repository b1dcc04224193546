/* Draws a phase path that is too tangled for a line as the pixels that it passes through. */
#include "draw/chart/trace.h"

#include "results/stretch.h"

/* The pixels that a cloud spends on joining its points. */
#define CLOUD_INK 1.5e6

/* A join up to this length is left out if its middle is marked, as it then lies in the thick. */
#define SHORT_JOIN 24

/* Rows are read, placed and marked so many at a time, each in a loop that calls nothing. */
#define BATCH 256

typedef struct {
    gint64 x, y;
} Place;

typedef struct {
    guchar *pixels;
    guint width, height, stride;
    Place previous;
    double ink, ink_per_row;
} Mask;

/* Places are counted in parts of a pixel, from the plot's corner. */
#define PART_BITS 8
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
    for (gint64 i = 1; i < length; i++)
        *pixel_at(mask, from.x + (to.x - from.x) * i / length,
                  from.y + (to.y - from.y) * i / length, &outside) = 0xff;
}

/* Marks every point, and joins as many of them, evenly through the run, as there is ink for. */
static Mask mark_points(Mask mask, const gint32 *across, const gint32 *down, gsize count)
{
    guchar outside = 0xff;
    mask.ink += mask.ink_per_row * (double)count;
    for (gsize row = 0; row < count; row++) {
        Place from = mask.previous, to = {across[row], down[row]};
        gint64 length = (llabs(to.x - from.x) + llabs(to.y - from.y)) / PARTS + 1;
        gboolean is_covered = length <= SHORT_JOIN && *pixel_at(&mask, (from.x + to.x) >> 1,
                                                                (from.y + to.y) >> 1, &outside);
        *pixel_at(&mask, to.x, to.y, &outside) = 0xff;
        mask.previous = to;
        if (is_covered || mask.ink <= 0 || MIN(MIN(from.x, from.y), MIN(to.x, to.y)) == NO_PLACE)
            continue;
        mask.ink -= (double)length;
        join(&mask, from, to, length);
    }
    return mask;
}

cairo_surface_t *ox_trace_cloud(const OxPlot *plot, const OxResults *run, const guint columns[2],
                                gsize end)
{
    Mask mask = {.width = (guint)plot->box.width + 1,
                 .height = (guint)plot->box.height + 1,
                 .previous = {NO_PLACE, NO_PLACE},
                 .ink_per_row = CLOUD_INK / (double)end};
    cairo_surface_t *cloud =
        cairo_image_surface_create(CAIRO_FORMAT_A8, (int)mask.width, (int)mask.height);
    mask.pixels = cairo_image_surface_get_data(cloud);
    mask.stride = cairo_image_surface_get_stride(cloud);
    double values[BATCH] = {0};
    for (gsize first = 0; mask.pixels && first < end; first += BATCH) {
        gsize count = MIN(BATCH, end - first);
        gint32 across[BATCH], down[BATCH];
        ox_results_read_stretch(run, columns[0], first, count, values);
        place_values(&plot->x, 0, plot->box.width, values, across);
        ox_results_read_stretch(run, columns[1], first, count, values);
        place_values(&plot->y, plot->box.height, 0, values, down);
        mask = mark_points(mask, across, down, count);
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
