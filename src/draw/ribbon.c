#include "draw/ribbon.h"

#include "draw/diagram/geometry.h"

typedef struct {
    guchar *cover;
    int width, height, stride;
    double reach; /* from the middle of the line to where a pixel's middle gets nothing */
} Mask;

/* From user space. cairo's own matrix stops short of the screen's scale. */
static cairo_matrix_t matrix_to_pixels(cairo_t *cr)
{
    cairo_matrix_t matrix, screen = {0};
    cairo_get_matrix(cr, &matrix);
    cairo_surface_get_device_scale(cairo_get_group_target(cr), &screen.xx, &screen.yy);
    cairo_matrix_multiply(&matrix, &matrix, &screen);
    return matrix;
}

gboolean ox_ribbon_can_stand_in(cairo_t *cr)
{
    cairo_matrix_t matrix = matrix_to_pixels(cr);
    return cairo_surface_get_type(cairo_get_group_target(cr)) == CAIRO_SURFACE_TYPE_IMAGE &&
           cairo_get_dash_count(cr) == 0 && matrix.xy == 0 && matrix.yx == 0 &&
           matrix.xx == matrix.yy && matrix.xx * cairo_get_line_width(cr) >= 1;
}

/* Pixels from `first` up to `end`, of the `count` that there are. */
typedef struct {
    int first, end;
} Span;

static inline Span span_between(double low, double high, int count)
{
    return (Span){(int)CLAMP(low + 1, 0, count), (int)CLAMP(high + 1, 0, count)};
}

/* Whole numbers are the pixels' middles. A pixel keeps the most that any segment gives it. */
static void shade_segment(const Mask *mask, OxPoint from, OxPoint to)
{
    OxPoint along = ox_point_subtract(to, from);
    double squared_length = ox_point_dot(along, along), reach = mask->reach;
    OxPoint per_length =
        ox_point_step((OxPoint){0, 0}, along, squared_length > 0 ? 1 / squared_length : 0);
    double left = MIN(from.x, to.x) - reach, right = MAX(from.x, to.x) + reach;
    gboolean is_level = fabs(along.y) < 1;
    double run = is_level ? 0 : along.x / along.y;
    double breadth = is_level ? HUGE_VAL : reach * sqrt(1 + run * run);
    Span rows = span_between(MIN(from.y, to.y) - reach, MAX(from.y, to.y) + reach, mask->height);

    for (int y = rows.first; y < rows.end; y++) {
        double middle = from.x + (y - from.y) * run;
        Span columns =
            span_between(MAX(left, middle - breadth), MIN(right, middle + breadth), mask->width);
        guchar *cover = mask->cover + (gsize)y * mask->stride;
        for (int x = columns.first; x < columns.end; x++) {
            OxPoint offset = {x - from.x, y - from.y};
            double share = ox_point_dot(offset, per_length);
            OxPoint miss = ox_point_step(offset, along, -CLAMP(share, 0, 1));
            double depth = reach - sqrt(ox_point_dot(miss, miss));
            int shade = (int)(255 * MIN(depth, 1));
            cover[x] = MAX(cover[x], shade);
        }
    }
}

static OxBox to_pixels(OxBox box, OxPoint origin, double scale)
{
    return (OxBox){origin.x + scale * box.left, origin.y + scale * box.top,
                   origin.x + scale * box.right, origin.y + scale * box.bottom};
}

/* In user space; FALSE if no part of the line is within the clip. */
static gboolean find_area(cairo_t *cr, const OxPoint *points, gsize n_points, double reach,
                          OxBox *area)
{
    OxBox ink = {HUGE_VAL, HUGE_VAL, -HUGE_VAL, -HUGE_VAL}, clip;
    for (gsize i = 0; i < n_points; i++)
        if (ox_point_is_set(points[i]))
            ink = ox_box_union(ink, ox_box_around(points[i], 2 * reach, 2 * reach));
    cairo_clip_extents(cr, &clip.left, &clip.top, &clip.right, &clip.bottom);
    *area = ox_box_common(ink, clip);
    return area->left < area->right && area->top < area->bottom;
}

void ox_ribbon_paint(cairo_t *cr, const OxPoint *points, gsize n_points)
{
    cairo_matrix_t matrix = matrix_to_pixels(cr);
    OxPoint origin = {matrix.x0, matrix.y0};
    double scale = matrix.xx, reach = (scale * cairo_get_line_width(cr) + 1) / 2;
    OxBox area;
    if (!find_area(cr, points, n_points, reach / scale, &area))
        return;
    area = to_pixels(area, origin, scale);
    OxPoint corner = {floor(area.left), floor(area.top)};
    cairo_surface_t *surface = cairo_image_surface_create(
        CAIRO_FORMAT_A8, (int)ceil(area.right - corner.x), (int)ceil(area.bottom - corner.y));
    Mask mask = {cairo_image_surface_get_data(surface), cairo_image_surface_get_width(surface),
                 cairo_image_surface_get_height(surface), cairo_image_surface_get_stride(surface),
                 reach};
    OxPoint shift = {origin.x - corner.x - 0.5, origin.y - corner.y - 0.5};
    for (gsize i = 1; mask.cover && i < n_points; i++)
        if (ox_point_is_set(points[i - 1]) && ox_point_is_set(points[i]))
            shade_segment(&mask, ox_point_step(shift, points[i - 1], scale),
                          ox_point_step(shift, points[i], scale));
    cairo_surface_mark_dirty(surface);

    cairo_save(cr);
    cairo_scale(cr, 1 / scale, 1 / scale);
    cairo_mask_surface(cr, surface, corner.x - origin.x, corner.y - origin.y);
    cairo_restore(cr);
    cairo_surface_destroy(surface);
}
