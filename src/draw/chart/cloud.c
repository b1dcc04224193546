/* Draws a phase path that is too tangled for a line as the pixels that it passes through. */
#include "draw/chart/trace.h"

#include "draw/diagram/geometry.h"
#include "results/stretch.h"

/* The pixels that a cloud spends on joining its points. */
#define CLOUD_INK 1.5e6

/* Rows are read, placed and marked so many at a time, each in a loop that calls nothing. */
#define BATCH 256

typedef struct {
    guchar *pixels;
    int width, height, stride;
    OxPoint previous;
    double ink, ink_per_row;
} Mask;

static inline void mark(const Mask *mask, double x, double y)
{
    if (x >= 0 && y >= 0 && x < mask->width && y < mask->height)
        mask->pixels[(int)y * mask->stride + (int)x] = 0xff;
}

/* Turns values into distances along an axis of this length, as ox_plot_point() does. */
static void place_values(const OxAxis *axis, double length, double *values, gsize count)
{
    double low = axis->log ? log(axis->low) : axis->low;
    double scale = length / ((axis->log ? log(axis->high) : axis->high) - low);
    double reach = OX_PLOT_REACH * length;
    for (gsize i = 0; axis->log && i < count; i++)
        values[i] = log(values[i]);
    for (gsize i = 0; i < count; i++) {
        double place = (values[i] - low) * scale;
        values[i] = isfinite(values[i]) ? CLAMP(place, -reach, reach) : (double)NAN;
    }
}

/* Marks every point, and joins as many of them, evenly through the run, as there is ink for. */
static Mask mark_points(Mask mask, const double *across, const double *up, double height,
                        gsize count)
{
    for (gsize row = 0; row < count; row++) {
        OxPoint point = {across[row], height - up[row]};
        OxPoint back = {mask.previous.x - point.x, mask.previous.y - point.y};
        double length = fabs(back.x) + fabs(back.y);
        mark(&mask, point.x, point.y);
        mask.ink += mask.ink_per_row;
        if (mask.ink > 0 && length > 1) {
            mask.ink -= length;
            OxPoint step = ox_point_step((OxPoint){0, 0}, back, 1 / length);
            for (int i = 1; i < length; i++)
                mark(&mask, point.x + step.x * i, point.y + step.y * i);
        }
        mask.previous = point;
    }
    return mask;
}

cairo_surface_t *ox_trace_cloud(const OxPlot *plot, const OxResults *run, const guint columns[2],
                                gsize end)
{
    Mask mask = {.width = (int)plot->box.width + 1,
                 .height = (int)plot->box.height + 1,
                 .previous = OX_NOWHERE,
                 .ink_per_row = CLOUD_INK / (double)end};
    cairo_surface_t *cloud = cairo_image_surface_create(CAIRO_FORMAT_A8, mask.width, mask.height);
    mask.pixels = cairo_image_surface_get_data(cloud);
    mask.stride = cairo_image_surface_get_stride(cloud);
    for (gsize first = 0; mask.pixels && first < end; first += BATCH) {
        gsize count = MIN(BATCH, end - first);
        double across[BATCH], up[BATCH];
        ox_results_read_stretch(run, columns[0], first, count, across);
        ox_results_read_stretch(run, columns[1], first, count, up);
        place_values(&plot->x, plot->box.width, across, count);
        place_values(&plot->y, plot->box.height, up, count);
        mask = mark_points(mask, across, up, plot->box.height, count);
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
