#include "bench.h"

#include "draw/diagram/excerpt.h"

#define N_SEEDS 40

/* Where three or more lines of a node meet. */
static GArray *dup_joints(const OxScene *scene)
{
    GArray *joints = ox_pipe_new(NULL, 0);
    OX_FOR_EACH(OxTracing, tracing, scene->tracings) {
        for (guint i = 0; i < tracing->spots->len; i++) {
            if (OX_SPOT(tracing, i)->n_lines >= 3)
                g_array_append_val(joints, OX_SPOT(tracing, i)->at);
        }
    }
    return joints;
}

static void assert_points(const GArray *points, const char *wanted)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; points && i < points->len; i++)
        g_string_append_printf(text, "%s%g,%g", i ? " " : "", OX_PIPE_POINT(points, i).x + 0.0,
                               OX_PIPE_POINT(points, i).y + 0.0);
    g_assert_cmpstr(text->str, ==, wanted);
}

static void assert_route(const OxModel *model, OxId wire, const char *wanted)
{
    g_autoptr(OxScene) scene = scene_of(model);
    assert_points(ox_scene_wire_route(scene, wire), wanted);
}

static void set_corners(OxModel *model, OxId wire, const OxPoint *corners, guint count)
{
    OxWire *draft = ox_item_copy(ox_model_item(model, wire));
    g_clear_pointer(&draft->corners, g_array_unref);
    draft->corners = ox_pipe_new(corners, count);
    ox_model_put(model, draft);
}

static OxBox segment_of(const GArray *route, guint i)
{
    return ox_box_spanning(OX_PIPE_POINT(route, i), OX_PIPE_POINT(route, i + 1));
}

static void assert_square_and_attached(const OxScene *scene, const OxModel *model)
{
    OX_FOR_EACH(OxWire, wire, ox_model_items(model, OX_ITEM_WIRE)) {
        const GArray *route = ox_scene_wire_route(scene, wire->item.id);
        for (guint end = 0; end < 2; end++) {
            OxPin pin = ox_wire_end(model, wire, end);
            const OxElement *part = ox_model_element(model, pin.part);
            OxPoint tip = OX_PIPE_POINT(route, end ? route->len - 1 : 0);
            OxPoint next = OX_PIPE_POINT(route, end ? route->len - 2 : 1);
            OxPoint outward =
                ox_part_orient(part, ox_part_component(part)->terminals[pin.terminal].outward);
            g_assert_true(ox_points_equal(tip, ox_part_port_place(part, pin.terminal)));
            g_assert_cmpfloat(ox_point_dot(ox_point_subtract(next, tip), outward), >=, 0);
        }
        for (guint i = 0; i + 1 < route->len; i++) {
            OxPoint size = ox_box_size(segment_of(route, i));
            g_assert_true(size.x == 0 || size.y == 0);
        }
    }
}

/* Lines may cross, but no corner or end of one lies on the other. */
static void assert_apart(const GArray *one, const GArray *other)
{
    for (guint i = 0; i < one->len; i++)
        g_assert_cmpfloat(ox_pipe_distance(other, OX_PIPE_POINT(one, i)), >, 5);
}

static void assert_clear(const OxScene *scene)
{
    OX_FOR_EACH(OxStrand, strand, scene->strands) {
        OX_FOR_EACH(OxStrand, other, scene->strands) {
            if (other->node != strand->node)
                assert_apart(strand->route, other->route);
        }
        OX_FOR_EACH(OxPicture, part, scene->pictures) {
            for (guint i = 0; i + 1 < strand->route->len; i++) {
                OxBox line = segment_of(strand->route, i);
                g_assert_false(ox_box_meets(line, part->fitting.body));
                g_assert_true(part->name_crossed || !ox_box_meets(line, part->fitting.label));
            }
        }
    }
}

static OxId random_part(const OxModel *model, GRand *rand)
{
    const GPtrArray *parts = ox_model_items(model, OX_ITEM_ELEMENT);
    return ((const OxItem *)parts->pdata[g_rand_int_range(rand, 0, (int)parts->len)])->id;
}

static OxModel *random_network(GRand *rand)
{
    static const char *const keys[] = {"resistor", "capacitor", "voltage_source", "transformer"};
    OxModel *model = ox_network_model_new();
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 4; column++)
            place(model, keys[g_rand_int_range(rand, 0, 4)],
                  180 * column + 10 * g_rand_int_range(rand, -2, 3),
                  180 * row + 10 * g_rand_int_range(rand, -2, 3), g_rand_int_range(rand, 0, 4));
    }
    for (guint i = 0; i < 14; i++) {
        OxPin from = {random_part(model, rand), g_rand_boolean(rand)};
        OxPin to = {random_part(model, rand), g_rand_boolean(rand)};
        if (ox_network_check_wire(model, from, to, NULL))
            ox_network_add_wire(model, from, to);
    }
    return model;
}

static void test_random_routes(void)
{
    guint n_crossed = 0, n_parts = 0;
    for (guint seed = 0; seed < N_SEEDS; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(OxModel) model = random_network(rand);
        g_autoptr(OxScene) scene = scene_of(model);
        assert_square_and_attached(scene, model);
        assert_clear(scene);
        OX_FOR_EACH(OxPicture, part, scene->pictures)
            n_crossed += part->name_crossed;
        n_parts += scene->pictures->len;
    }
    g_assert_cmpuint(n_crossed, <, n_parts / 25);
}

static void assert_as_if_fresh(const OxScene *scene, const OxModel *model)
{
    g_autoptr(OxScene) fresh = scene_of(model);
    OX_FOR_EACH(OxStrand, strand, fresh->strands) {
        const GArray *route = ox_scene_wire_route(scene, strand->shown.id);
        g_assert_cmpuint(route->len, ==, strand->route->len);
        for (guint i = 0; i < route->len; i++)
            g_assert_true(
                ox_points_equal(OX_PIPE_POINT(route, i), OX_PIPE_POINT(strand->route, i)));
    }
    OX_FOR_EACH(OxPicture, part, fresh->pictures)
        g_assert_true(ox_points_equal(ox_box_centre(part->name),
                                      ox_box_centre(ox_scene_name_box(scene, part->shown.id))));
    g_autoptr(GArray) joints = dup_joints(scene);
    g_autoptr(GArray) wanted = dup_joints(fresh);
    g_assert_cmpuint(joints->len, ==, wanted->len);
}

static void edit_at_random(const OxScene *scene, OxModel *model, GRand *rand)
{
    OxId part = random_part(model, rand);
    const OxStrand *strand =
        scene->strands->pdata[g_rand_int_range(rand, 0, (int)scene->strands->len)];
    OxPoint by = {g_rand_double_range(rand, -150, 150), g_rand_double_range(rand, -150, 150)};
    int kind = g_rand_int_range(rand, 0, 4);
    g_autoptr(OxMove) move =
        kind ? ox_move_new(scene, &part, 1)
             : ox_move_new_for_wire(scene, strand->shown.id,
                                    g_rand_int_range(rand, 0, (int)strand->route->len - 1));
    if (kind == 2)
        ox_model_remove(model, strand->shown.id);
    else if (kind == 3)
        set_corners(model, strand->shown.id, (OxPoint[]){by, {300 + by.y, 200 - by.x}}, 2);
    else
        ox_move_apply(move, model, by);
}

static void test_random_edits(void)
{
    for (guint seed = 0; seed < N_SEEDS / 4; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(OxModel) model = random_network(rand);
        g_autoptr(OxScene) scene = scene_of(model);
        for (guint i = 0; i < 8; i++) {
            edit_at_random(scene, model, rand);
            ox_scene_update(scene, model, 0, NULL);
            assert_square_and_attached(scene, model);
            assert_as_if_fresh(scene, model);
        }
    }
}

static void test_few_bends(void)
{
    g_autoptr(OxModel) model = ox_network_model_new();
    OxId a = place(model, "resistor", 0, 0, 0), b = place(model, "resistor", 200, 0, 0);
    OxId c = place(model, "resistor", 400, 100, 0), d = place(model, "capacitor", 500, 200, 1);
    OxId e = place(model, "resistor", 500, 280, 1);
    assert_route(model, join(model, a, 1, b, 0), "40,0 160,0");
    assert_route(model, join(model, b, 1, c, 0), "240,0 300,0 300,100 360,100");
    assert_route(model, join(model, c, 1, d, 0), "440,100 500,100 500,160");
    assert_route(model, join(model, d, 1, e, 0), "500,240 500,240");
}

static void test_corners_are_kept(void)
{
    g_autoptr(OxModel) model = ox_network_model_new();
    OxId a = place(model, "resistor", 0, 0, 0), b = place(model, "resistor", 300, 100, 0);
    OxId wire = join(model, a, 1, b, 0);
    set_corners(model, wire, (OxPoint[]){{70, 2}, {73, 97}}, 2);
    assert_route(model, wire, "40,0 70,0 70,100 260,100");

    g_autoptr(OxScene) scene = scene_of(model);
    g_autoptr(OxMove) one = ox_move_new(scene, &b, 1);
    ox_move_apply(one, model, (OxPoint){12, 47});
    assert_route(model, wire, "40,0 70,0 70,150 270,150");
    ox_move_apply(one, model, (OxPoint){0, 0});
    assert_points(((const OxWire *)ox_model_item(model, wire))->corners, "70,2 73,97");

    g_autoptr(OxMove) both = ox_move_new(scene, (OxId[]){a, b}, 2);
    ox_move_apply(both, model, (OxPoint){18, -31});
    assert_route(model, wire, "60,-30 90,-30 90,70 280,70");
}

static void test_segment_drag(void)
{
    g_autoptr(OxModel) model = ox_network_model_new();
    OxId a = place(model, "resistor", 0, 0, 0), b = place(model, "resistor", 300, 0, 0);
    OxId wire = join(model, a, 1, b, 0);
    g_autoptr(OxScene) scene = scene_of(model);
    g_autoptr(OxMove) move = ox_move_new_for_wire(scene, wire, 0);
    ox_move_apply(move, model, (OxPoint){33, -48});
    assert_route(model, wire, "40,0 60,0 60,-50 240,-50 240,0 260,0");
    ox_move_apply(move, model, (OxPoint){33, 2});
    g_assert_null(((const OxWire *)ox_model_item(model, wire))->corners);
}

/* The two wires from one port share a stretch, and part where no junction is. */
static void test_joint_and_its_flows(void)
{
    g_autoptr(OxModel) model = ox_network_model_new();
    OxId a = place(model, "resistor", 0, 0, 0), b = place(model, "resistor", 300, 0, 0);
    OxId c = place(model, "capacitor", 150, 100, 1);
    join(model, a, 1, b, 0);
    join(model, a, 1, c, 0);
    g_autoptr(OxScene) scene = scene_of(model);
    g_autoptr(GArray) joints = dup_joints(scene);
    assert_points(joints, "150,0");

    /* The spots go by rows: the first resistor, the joint, the second, and the capacitor. */
    double flows[] = {-5, 0, 2, 3};
    const OxTracing *tracing = scene->tracings->pdata[0];
    g_assert_cmpuint(tracing->spots->len, ==, G_N_ELEMENTS(flows));
    ox_tracing_balance(tracing, flows);
    g_assert_cmpmem(flows, sizeof flows, ((double[]){0, 5, 2, 3}), sizeof flows);

    g_autoptr(GArray) kept = g_array_new(FALSE, FALSE, sizeof(OxId));
    ox_scene_keep_items(scene, g_array_append_vals(kept, (OxId[]){a, b}, 2), NULL);
    g_autoptr(GArray) none = dup_joints(scene);
    g_assert_cmpuint(scene->strands->len, ==, 1);
    assert_points(none, "");
}

static void test_hits(void)
{
    g_autoptr(OxModel) model = ox_network_model_new();
    OxId a = place(model, "resistor", 0, 0, 0), node = place(model, "junction", 200, 100, 0);
    OxId wire = join(model, a, 1, node, 0);
    g_autoptr(OxScene) scene = scene_of(model);
    const OxHitOptions wiring = {.wiring = TRUE};

    g_assert_cmpint(ox_scene_hit(scene, (OxPoint){5, 3}, NULL).part, ==, OX_PART_SHAPE);
    g_assert_cmpint(ox_scene_hit(scene, ox_box_centre(ox_scene_name_box(scene, a)), NULL).part, ==,
                    OX_PART_NAME);
    OxHit port = ox_scene_hit(scene, (OxPoint){44, 12}, &wiring);
    g_assert_true(port.part == OX_PART_PORT && port.pin.part == a && port.pin.terminal == 1);
    g_assert_cmpint(ox_scene_hit(scene, (OxPoint){44, 12}, NULL).part, ==, OX_PART_NONE);
    g_assert_cmpint(ox_scene_hit(scene, (OxPoint){200, 101}, NULL).part, ==, OX_PART_SHAPE);
    g_assert_cmpint(ox_scene_hit(scene, (OxPoint){200, 101}, &wiring).part, ==, OX_PART_PORT);

    OxHit line = ox_scene_hit(scene, (OxPoint){203, 48}, NULL);
    g_assert_true(line.part == OX_PART_WIRE && line.item == wire && line.segment == 1);
    g_assert_true(ox_points_equal(line.at, (OxPoint){200, 50}));
    g_autoptr(GArray) all = ox_scene_items_within(scene, (OxBox){30, -10, 210, 110});
    g_assert_cmpuint(all->len, ==, 3);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/wires/few-bends", test_few_bends);
    g_test_add_func("/wires/corners-are-kept", test_corners_are_kept);
    g_test_add_func("/wires/segment-drag", test_segment_drag);
    g_test_add_func("/wires/joint-and-its-flows", test_joint_and_its_flows);
    g_test_add_func("/wires/hits", test_hits);
    g_test_add_func("/wires/random-routes", test_random_routes);
    g_test_add_func("/wires/random-edits", test_random_edits);
    return g_test_run();
}
