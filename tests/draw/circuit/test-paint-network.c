#include "bench.h"

#include "draw/circuit/symbols.h"
#include "model/network/numbers.h"
#include "results/writer.h"

#define SIDE 400

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)

/* The origin is in the middle. */
static cairo_surface_t *paint(const OxScene *scene, OxPaintOptions options)
{
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, SIDE, SIDE);
    cairo_t *cr = cairo_create(image);
    options.theme = ox_theme_get(FALSE, FALSE);
    ox_set_source(cr, options.theme->paper, 1);
    cairo_paint(cr);
    cairo_translate(cr, SIDE / 2.0, SIDE / 2.0);
    ox_scene_paint(scene, cr, &options);
    g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
    cairo_destroy(cr);
    cairo_surface_flush(image);
    return image;
}

static guint32 pixel(cairo_surface_t *image, int x, int y)
{
    const guint32 *pixels = (const guint32 *)(gpointer)cairo_image_surface_get_data(image);
    return pixels[(y + SIDE / 2) * SIDE + x + SIDE / 2] & 0xffffff;
}

static guint count_ink(cairo_surface_t *image, OxBox box)
{
    guint count = 0;
    for (int y = (int)box.top; y < box.bottom; y++)
        for (int x = (int)box.left; x < box.right; x++)
            count += pixel(image, x, y) != 0xffffff;
    return count;
}

/* Each has a symbol of its own, which stays within what the scene says is painted. */
static void test_every_symbol(void)
{
    for (guint i = 0; i < ox_component_count(); i++) {
        const OxComponent *component = ox_component_at(i);
        g_assert_cmpint(ox_component_sketch(component)->role, ==, component->role);
        g_autoptr(OxModel) model = ox_network_model_new();
        OxId id = ox_network_add_part(model, component, (OxPoint){0, 0});
        OX_MODEL_SET(model, OxElement, id, turns, i % 4);
        OX_MODEL_SET(model, OxElement, id, flipped, i % 8 >= 4);
        g_autoptr(OxScene) scene = scene_of(model);
        g_autoptr(cairo_surface_t) image = paint(scene, (OxPaintOptions){0});
        OxBox bounds = ox_box_grow(ox_scene_item_bounds(scene, id), 10);
        g_assert_cmpuint(count_ink(image, ox_scene_picture(scene, id)->fitting.body), >, 20);
        g_assert_cmpuint(count_ink(image, bounds), ==, count_ink(image, ox_box_grow(bounds, 25)));
    }
}

static double slider_at_4700(gpointer sliders, OxId part, const char *key)
{
    return 4700;
}

static void assert_caption(const OxElement *part, const OxPaintOptions *options, const char *wanted)
{
    g_autofree char *caption = ox_part_dup_caption(part, options);
    g_autofree char *plain = caption ? g_utf8_normalize(caption, -1, G_NORMALIZE_NFKC) : NULL;
    g_assert_cmpstr(plain, ==, wanted);
}

static void test_captions(void)
{
    g_autoptr(OxModel) model = ox_network_model_new();
    OxId resistor = place(model, "resistor", 0, 0, 0);
    OxId sine = ox_network_add_part(model, ox_component_find("voltage_source", "sine"), OX_NOWHERE);
    assert_caption(ox_model_element(model, sine), NULL, "10 V, 50 Hz");
    assert_caption(ox_model_element(model, place(model, "diode", 0, 0, 0)), NULL, NULL);
    assert_caption(ox_model_element(model, resistor), NULL, "1 kΩ");
    assert_caption(ox_model_element(model, resistor), &(OxPaintOptions){.number = slider_at_4700},
                   "4.7 kΩ");
    OxElement *draft = ox_item_copy(ox_model_element(model, resistor));
    ox_part_set_expression(draft, "R", "2 * load");
    assert_caption(draft, NULL, "2 * load");
    ox_item_unref(draft);
}

/* One row, in which a current runs through each resistor from its first port to its second. */
static OxResults *run_with(const OxModel *model, double current)
{
    g_autoptr(OxColumns) columns = ox_columns_new();
    g_autoptr(GArray) row = g_array_new(FALSE, FALSE, sizeof(double));
    OX_FOR_EACH(OxElement, part, ox_model_items(model, OX_ITEM_ELEMENT)) {
        for (guint i = 0; i < ox_component_n_variables(ox_part_component(part)); i++) {
            const char *name = ox_component_variable(ox_part_component(part), i)->name;
            double value = current * (g_str_equal(name, "p.i") - g_str_equal(name, "n.i"));
            ox_columns_add(columns, name, part->item.id);
            g_array_append_val(row, value);
        }
    }
    OxResults *results = ox_results_new(columns, 0, 1, 1);
    ox_results_append(results, 0, (const double *)(gpointer)row->data);
    return results;
}

/* The left edge of the first whole dot to the right of the origin. */
static int find_dot(const OxScene *scene, const OxResults *results, double phase)
{
    g_autoptr(cairo_surface_t) image =
        paint(scene, (OxPaintOptions){.results = results, .flowing = TRUE, .phase = phase});
    for (int x = 0; x < 40; x++) {
        if (pixel(image, x, 1) == 0xf8e45c && pixel(image, x - 1, 1) != 0xf8e45c)
            return x;
    }
    g_assert_not_reached();
}

static void test_flow_has_its_direction(void)
{
    for (int sign = -1; sign <= 1; sign += 2) {
        g_autoptr(OxModel) model = ox_network_model_new();
        OxId a = place(model, "resistor", -130, 0, 0), b = place(model, "resistor", 130, 0, 0);
        join(model, a, 1, b, 0);
        g_autoptr(OxScene) scene = scene_of(model);
        g_autoptr(OxResults) results = run_with(model, sign * 0.002);
        int before = find_dot(scene, results, 0), after = find_dot(scene, results, 4 / 90.0);
        g_assert_cmpint(after - before, ==, 4 * sign);

        /* The arrow under the resistor is heavier at its head. */
        g_autoptr(cairo_surface_t) image = paint(scene, (OxPaintOptions){.results = results});
        OxBox half = {80, 12, 81, 28};
        for (; count_ink(image, half) == 0 && half.right < 130; half.right++)
            half.left++;
        half.right = half.left + 7;
        guint left = count_ink(image, half);
        guint right = count_ink(image, (OxBox){half.right, 12, half.right + 7, 28});
        g_assert_cmpint(((int)right - (int)left) * sign, >, 0);
    }
}

static void test_readings_go_when_far_out(void)
{
    const OxBox above_wire = {-40, -40, 40, -5};
    g_autoptr(OxModel) model = ox_network_model_new();
    OxId a = place(model, "resistor", -130, 0, 0), b = place(model, "resistor", 130, 0, 0);
    join(model, a, 1, b, 0);
    g_autoptr(OxScene) scene = scene_of(model);
    g_autoptr(OxResults) results = run_with(model, 1);
    g_autoptr(cairo_surface_t) near = paint(scene, (OxPaintOptions){.results = results});
    g_autoptr(cairo_surface_t) far =
        paint(scene, (OxPaintOptions){.results = results, .zoom = 0.4});
    g_assert_cmpuint(count_ink(near, above_wire), >, 100);
    g_assert_cmpuint(count_ink(far, above_wire), ==, 0);
}

static void test_tanks_share_a_scale(void)
{
    g_autoptr(OxModel) model = ox_network_model_new();
    g_autoptr(OxColumns) columns = ox_columns_new();
    guint count = ox_component_n_variables(ox_component_find("tank", NULL));
    g_autofree double *row = g_new0(double, 2 * (gsize)count);
    for (gsize tank = 0; tank < 2; tank++) {
        OxId id = place(model, "tank", tank ? 100 : -100, 0, 0);
        for (guint i = 0; i < count; i++)
            ox_columns_add(columns, "", id);
        row[tank * count] = tank ? 0.5 : 2;
    }
    g_autoptr(OxResults) results = ox_results_new(columns, 0, 1, 1);
    ox_results_append(results, 0, row);
    g_autoptr(OxScene) scene = scene_of(model);
    g_autoptr(cairo_surface_t) image = paint(scene, (OxPaintOptions){.results = results});
    g_assert_cmpfloat_with_epsilon(count_ink(image, (OxBox){-110, -30, -109, 26}),
                                   4.0 * count_ink(image, (OxBox){110, -30, 111, 26}), 5);
}

static void test_crossing_has_a_gap(void)
{
    g_autoptr(OxModel) model = ox_network_model_new();
    OxId left = place(model, "resistor", -150, 0, 0), right = place(model, "resistor", 150, 0, 0);
    OxId top = place(model, "resistor", 0, -150, 1), bottom = place(model, "resistor", 0, 150, 1);
    join(model, left, 1, right, 0);
    OxId upright = join(model, top, 1, bottom, 0);
    g_autoptr(OxScene) scene = scene_of(model);
    g_autoptr(cairo_surface_t) image = paint(scene, (OxPaintOptions){0});
    g_assert_cmpuint(count_ink(image, (OxBox){1, -3, 3, 3}), ==, 0);
    g_assert_cmpuint(count_ink(image, (OxBox){5, -3, 7, 3}), >, 0);

    g_autoptr(cairo_surface_t) without = paint(scene, (OxPaintOptions){.hidden = upright});
    g_assert_cmpuint(count_ink(without, (OxBox){-5, 5, 5, 100}), ==, 0);
    g_assert_cmpuint(count_ink(without, (OxBox){1, -3, 3, 3}), >, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/paint-network/every-symbol", test_every_symbol);
    g_test_add_func("/paint-network/captions", test_captions);
    g_test_add_func("/paint-network/flow-has-its-direction", test_flow_has_its_direction);
    g_test_add_func("/paint-network/readings-go-when-far-out", test_readings_go_when_far_out);
    g_test_add_func("/paint-network/tanks-share-a-scale", test_tanks_share_a_scale);
    g_test_add_func("/paint-network/crossing-has-a-gap", test_crossing_has_a_gap);
    return g_test_run();
}
