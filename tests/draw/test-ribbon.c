/* A ribbon stands in for cairo's stroke, and so has to look like it. */
#include "draw/ribbon.h"

#include <math.h>

#define SIDE 90
#define N_POINTS 7

static cairo_t *start_image(int scale)
{
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_A8, SIDE * scale, SIDE * scale);
    cairo_surface_set_device_scale(surface, scale, scale);
    cairo_t *cr = cairo_create(surface);
    cairo_surface_destroy(surface);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    return cr;
}

typedef struct {
    double ink, other_ink, difference;
} Comparison;

/* It destroys both. */
static Comparison compare(cairo_t *cr, cairo_t *other)
{
    cairo_surface_t *surface = cairo_get_target(cr);
    const guchar *a = cairo_image_surface_get_data(surface);
    const guchar *b = cairo_image_surface_get_data(cairo_get_target(other));
    int size = cairo_image_surface_get_stride(surface) * cairo_image_surface_get_height(surface);
    Comparison sums = {0};
    for (int i = 0; i < size; i++) {
        sums.ink += a[i] / 255.0;
        sums.other_ink += b[i] / 255.0;
        sums.difference += abs(a[i] - b[i]) / 255.0;
    }
    cairo_destroy(cr);
    cairo_destroy(other);
    return sums;
}

static void test_like_a_stroke(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    for (guint round = 0; round < 200; round++) {
        cairo_t *both[] = {start_image(1 + (int)round % 2), start_image(1 + (int)round % 2)};
        double zoom = g_rand_double_range(rand, 0.7, 2), width = g_rand_double_range(rand, 1.5, 4);
        for (guint i = 0; i < G_N_ELEMENTS(both); i++) {
            cairo_rectangle(both[i], 5, 9, SIDE - 20, SIDE);
            cairo_clip(both[i]);
            cairo_translate(both[i], width, -zoom);
            cairo_scale(both[i], zoom, zoom);
            cairo_set_line_width(both[i], width);
        }
        OxPoint points[N_POINTS];
        for (guint i = 0; i < N_POINTS; i++) {
            points[i].x = g_rand_double_range(rand, -10, SIDE);
            points[i].y = i % 3 == 1 ? points[i - 1].y + 0.4 : g_rand_double_range(rand, -10, SIDE);
            cairo_line_to(both[1], points[i].x, points[i].y);
        }
        cairo_stroke(both[1]);
        g_assert_true(ox_ribbon_can_stand_in(both[0]));
        ox_ribbon_paint(both[0], points, N_POINTS);
        Comparison sums = compare(both[0], both[1]);
        g_assert_cmpfloat(sums.difference, <=, 0.07 * sums.other_ink + 0.5);
    }
}

/* Two lines of 30 by 4, each with half a disc at either end. */
static void test_gaps_and_ends(void)
{
    const OxPoint points[] = {{10, 10}, {40, 10}, OX_NOWHERE, {50, 50}, {68, 74}, OX_NOWHERE};
    cairo_t *cr = start_image(1);
    cairo_set_line_width(cr, 4);
    ox_ribbon_paint(cr, points, G_N_ELEMENTS(points));
    g_assert_cmpfloat_with_epsilon(compare(cr, start_image(1)).ink, 2 * (120 + 4 * G_PI), 2);
}

static void test_only_plain_pens(void)
{
    cairo_t *cr = start_image(1);
    cairo_set_dash(cr, (double[]){3}, 1, 0);
    g_assert_false(ox_ribbon_can_stand_in(cr));
    cairo_set_dash(cr, NULL, 0, 0);
    cairo_rotate(cr, 1);
    g_assert_false(ox_ribbon_can_stand_in(cr));
    cairo_destroy(cr);

    cairo_surface_t *page = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, NULL);
    cr = cairo_create(page);
    g_assert_false(ox_ribbon_can_stand_in(cr));
    cairo_destroy(cr);
    cairo_surface_destroy(page);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/ribbon/like-a-stroke", test_like_a_stroke);
    g_test_add_func("/ribbon/gaps-and-ends", test_gaps_and_ends);
    g_test_add_func("/ribbon/only-plain-pens", test_only_plain_pens);
    return g_test_run();
}
