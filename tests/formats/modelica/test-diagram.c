/* Placement, Line and Text as places, corners and notes. */
#include "formats/modelica/models.h"

#define PLACED(transformation) " annotation(Placement(transformation(" transformation ")));"

static void assert_point(OxPoint point, double x, double y)
{
    g_assert_cmpfloat_with_epsilon(point.x, x, 1e-9);
    g_assert_cmpfloat_with_epsilon(point.y, y, 1e-9);
}

/* A port lies where Modelica puts it: flipped within the extent, turned, and then moved. */
static void assert_ports_land(int flip_x, int flip_y, int degrees)
{
    g_autofree char *text = g_strdup_printf(
        MODEL("Basic.Resistor r(R = 1)" PLACED(
            "origin = {30, -20}, extent = {{%d, %d}, {%d, %d}}, rotation = %d")),
        15 - 10 * flip_x, 5 - 10 * flip_y, 15 + 10 * flip_x, 5 + 10 * flip_y, degrees);
    g_autoptr(OxModel) model = open_model(text);
    const OxPoint ports[] = {{-10, 0}, {10, 0}, {0, -10}};
    double c = cos(degrees * G_PI / 180), s = sin(degrees * G_PI / 180);
    for (guint i = 0; i < G_N_ELEMENTS(ports); i++) {
        double x = 15 + ports[i].x * flip_x, y = 5 + ports[i].y * flip_y;
        assert_point(ox_part_port_place(part_named(model, "r"), i), 4 * (30 + c * x - s * y),
                     -4 * (-20 + s * x + c * y));
    }
}

static void test_every_orientation(void)
{
    for (int flips = 0; flips < 4; flips++)
        for (int degrees = -360; degrees <= 360; degrees += 90)
            assert_ports_land(flips & 1 ? -1 : 1, flips & 2 ? -1 : 1, degrees);
}

/* From r.n at (10, 0) to g.p at (50, -30), in the file's coordinates. */
static OxModel *open_wired(const char *ground, const char *points)
{
    g_autofree char *text = g_strdup_printf(
        MODEL("Basic.Resistor r(R = 1)" PLACED(
            "extent = {{-10, -10}, {10, "
            "10}}") "Basic.Ground g" PLACED("extent = %s") "equation connect(r.n, g.p) "
                                                           "annotation(Line(points "
                                                           "= %s));"),
        ground ? ground : "{{40, -50}, {60, -30}}", points);
    return open_model(text);
}

static void assert_corner(const char *ground, const char *points, OxPoint corner)
{
    g_autoptr(OxModel) model = open_wired(ground, points);
    const OxWire *wire = ox_model_items(model, OX_ITEM_WIRE)->pdata[0];
    g_assert_cmpuint(wire->corners ? wire->corners->len : 0, ==, ox_point_is_set(corner));
    if (wire->corners)
        assert_point(g_array_index(wire->corners, OxPoint, 0), corner.x, corner.y);
}

static void test_corners(void)
{
    const OxPoint corner = {200, 0};
    assert_corner(NULL, "{{10, 0}, {50, 0}, {50, -30}}", corner);
    assert_corner(NULL, "{{50, -30}, {50, 0}, {10, 0}}", corner);
    assert_corner(NULL, "{{10, 0}, {10, 0}, {30, 0}, {50, 0}, {50, 0}, {50, -30}}", corner);
    assert_corner(NULL, "{{10, 2}, {48, 2}, {48, -30}}", corner);
    assert_corner("{{30, -70}, {70, -30}}", "{{10, 0}, {50, 0}, {50, -30}}", corner);
}

static void test_lines_that_do_not_fit(void)
{
    assert_corner(NULL, "{{-80, 10}, {-80, 30}, {-60, 30}}", OX_NOWHERE);
    assert_corner(NULL, "{{10, 0}, {30, -10}, {50, -30}}", OX_NOWHERE);
    assert_corner(NULL, "{{10, 0}, {0, 0}, {0, -30}, {50, -30}}", OX_NOWHERE);
    assert_corner(NULL, "{{10, 0}, {x, 0}, {50, -30}}", OX_NOWHERE);
    assert_corner(NULL, "{}", OX_NOWHERE);
}

static void test_scale_and_notes(void)
{
    g_autoptr(OxModel) model = open_model(MODEL("Basic.Ground small" PLACED(
        "extent = {{22, 2}, {38, 18}}") "Basic.Ground unplaced; parameter Real k = "
                                        "1" PLACED("origin = {0, 8}") "annotation(Diagram("
                                                                      "graphics = "
                                                                      "{Line(points = {{0, "
                                                                      "0}, {1, "
                                                                      "1}}),"
                                                                      "Text(extent = {{0, "
                                                                      "40}, {40, 20}}, "
                                                                      "textString = "
                                                                      "\"%name "
                                                                      "<b>\")}));"));
    assert_point(part_named(model, "small")->at, 150, -50);
    assert_point(part_named(model, "k")->at, 0, -40);
    g_assert_false(ox_point_is_set(part_named(model, "unplaced")->at));
    g_assert_cmpuint(ox_model_items(model, OX_ITEM_NOTE)->len, ==, 1);
    const OxNote *note = ox_model_items(model, OX_ITEM_NOTE)->pdata[0];
    g_assert_cmpstr(note->text, ==, "M <b>");
    assert_point(note->at, 100, -150);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/modelica/diagram/every-orientation", test_every_orientation);
    g_test_add_func("/modelica/diagram/corners", test_corners);
    g_test_add_func("/modelica/diagram/lines-that-do-not-fit", test_lines_that_do_not_fit);
    g_test_add_func("/modelica/diagram/scale-and-notes", test_scale_and_notes);
    return g_test_run();
}
