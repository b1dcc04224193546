/* Textbook networks come out as the textbooks draw them. */
#include "netlist.h"

#define AT(name) (ox_model_find(model, name)->at)
#define PORT(name, terminal) ox_part_port_place(ox_model_find(model, name), terminal)

static OxModel *laid_out(const char *text, guint crossings)
{
    OxModel *model = network_of(text);
    ox_layout_place_missing(model);
    assert_parts_are_apart(model);
    g_assert_cmpuint(count_crossings(model), ==, crossings);
    return model;
}

static void assert_upright(const OxModel *model, const char *name, guint top)
{
    g_assert_cmpfloat(PORT(name, top).x, ==, PORT(name, !top).x);
    g_assert_cmpfloat(PORT(name, top).y, <, PORT(name, !top).y);
}

/* The names are of parts that are level with each other, from left to right. */
static void assert_row(const OxModel *model, const char *names)
{
    g_auto(GStrv) row = g_strsplit(names, " ", -1);
    for (guint i = 1; row[i]; i++) {
        g_assert_cmpfloat(AT(row[i - 1]).y, ==, AT(row[i]).y);
        g_assert_cmpfloat(AT(row[i - 1]).x, <, AT(row[i]).x);
    }
}

static const char LADDER[] = "C2 capacitor c 0; R2 resistor b c; G ground 0; C1 capacitor b 0;"
                             "R1 resistor b a; V voltage_source a 0; RL resistor c 0";

static void test_ladder(void)
{
    g_autoptr(OxModel) model = laid_out(LADDER, 0);
    assert_row(model, "V C1 C2 RL");
    assert_row(model, "R1 R2");
    assert_upright(model, "V", 0);
    assert_upright(model, "C1", 0);
    g_assert_cmpfloat(AT("R1").y, <, PORT("V", 0).y);
    g_assert_cmpfloat(PORT("R1", 1).x, <, PORT("R1", 0).x);
    g_assert_cmpfloat(AT("G").x, ==, AT("V").x);
    g_assert_cmpfloat(PORT("G", 0).y, >, PORT("V", 1).y);
}

static void test_current_source_points_up(void)
{
    g_autoptr(OxModel) model = laid_out("R resistor a b; I current_source b a", 0);
    assert_row(model, "I R");
    assert_upright(model, "I", 1);
}

static void test_wheatstone_bridge(void)
{
    g_autoptr(OxModel) model =
        laid_out("V voltage_source a 0; R1 resistor a l; R2 resistor l 0; R3 resistor a r;"
                 "R4 resistor r 0; M voltmeter l r; G ground 0",
                 0);
    g_assert_cmpfloat(AT("R1").x, ==, AT("R2").x);
    g_assert_cmpfloat(AT("R3").x, ==, AT("R4").x);
    g_assert_cmpfloat(AT("R1").y, ==, AT("R3").y);
    g_assert_cmpfloat((AT("M").x - AT("R1").x) * (AT("M").x - AT("R3").x), <, 0);
    g_assert_cmpfloat((AT("M").y - AT("R1").y) * (AT("M").y - AT("R2").y), <, 0);
}

static void test_power_supply(void)
{
    g_autoptr(OxModel) model =
        laid_out("V voltage_source m 0; G ground 0; T ideal_transformer m 0 a b; D1 diode a p;"
                 "D2 diode b p; D3 diode n a; D4 diode n b; C capacitor p n; R resistor p n;"
                 "G2 ground n",
                 1);
    assert_row(model, "V T C R");
    assert_row(model, "D1 D2");
    assert_row(model, "D3 D4");
    assert_upright(model, "D1", 1);
    assert_upright(model, "D4", 1);
    g_assert_cmpfloat(AT("T").x, <, AT("D1").x);
    g_assert_cmpfloat(AT("D2").x, <, AT("C").x);
}

static void test_motor_drives_a_shaft(void)
{
    g_autoptr(OxModel) model =
        laid_out("F rotational_frame z; B rotational_damper y z; J inertia x y; M motor b 0 x;"
                 "R resistor a b; V voltage_source a 0; G ground 0",
                 0);
    assert_row(model, "V M J B F");
}

static void test_spring_beside_damper(void)
{
    g_autoptr(OxModel) model = laid_out("m mass a; k spring w a; d damper w a; W frame w", 0);
    assert_row(model, "W m");
    g_assert_cmpfloat(AT("k").x, ==, AT("d").x);
    g_assert_cmpfloat(AT("k").y + AT("d").y, ==, 2 * AT("m").y);
}

static void test_supports_go_beneath(void)
{
    g_autoptr(OxModel) model =
        laid_out("F rotational_frame f; S signal:sine u; T torque_source:input a f u;"
                 "J1 inertia a b; gear gear b c f; J2 inertia c d; W rotational_speed_sensor d",
                 0);
    assert_row(model, "S T J1 gear J2 W");
    g_assert_cmpfloat(AT("F").y, >, PORT("gear", 2).y);
}

static void test_thermal_chain(void)
{
    g_autoptr(OxModel) model =
        laid_out("air temperature_source c; w2 thermal_resistance b c; body heat_capacity b;"
                 "w1 thermal_resistance a b; Q heat_source a",
                 0);
    assert_row(model, "Q w1 w2 air");
    g_assert_cmpfloat(AT("body").x, ==, (AT("w1").x + AT("w2").x) / 2);
    g_assert_cmpfloat(AT("body").y, <, AT("w1").y);
}

static void test_side_by_side(void)
{
    g_autoptr(OxModel) model =
        laid_out("y output; k1 parameter; k2 parameter; V1 voltage_source a b; R1 resistor a b;"
                 "V2 voltage_source c d; R2 resistor c d",
                 0);
    assert_row(model, "V1 R1 V2 R2");
    g_assert_cmpfloat(AT("k1").x, >, AT("R2").x);
    g_assert_cmpfloat(AT("k1").x, ==, AT("y").x);
    g_assert_cmpfloat(AT("k1").y, <, AT("k2").y);
    g_assert_cmpfloat(AT("k2").y, <, AT("y").y);
}

static void test_placed_parts_stay(void)
{
    g_autoptr(OxModel) model = network_of(LADDER);
    OX_MODEL_SET(model, OxElement, ox_model_find(model, "R1")->item.id, at,
                 ((OxPoint){-5000, 730}));
    const OxElement *placed = ox_model_find(model, "R1");
    ox_layout_place_missing(model);
    g_assert_true(ox_model_find(model, "R1") == placed);
    assert_parts_are_apart(model);
    OX_FOR_EACH(OxElement, part, ox_model_items(model, OX_ITEM_ELEMENT))
        g_assert_cmpfloat(ox_point_distance(part->at, placed->at), <, 900);
}

static void test_tidy_moves_only_the_selection(void)
{
    g_autoptr(OxModel) model = laid_out(LADDER, 0);
    OxId stray = ox_model_find(model, "RL")->item.id;
    OX_MODEL_SET(model, OxElement, stray, at, ((OxPoint){9001, 9001}));
    g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(OxId));
    g_array_append_val(items, stray);
    g_autoptr(OxModel) tidied = ox_tidy(model, &(OxTidyRequest){.items = items});
    OX_FOR_EACH(OxElement, part, ox_model_items(model, OX_ITEM_ELEMENT))
        g_assert_true((ox_model_element(tidied, part->item.id) == part) ==
                      (part->item.id != stray));
    g_assert_cmpfloat(ox_point_distance(ox_model_element(tidied, stray)->at, AT("C2")), <, 250);
    assert_parts_are_apart(tidied);
}

static void test_cancel(void)
{
    g_autoptr(OxModel) model = laid_out(LADDER, 0);
    OxTidyProgress progress = {0};
    g_autoptr(OxModel) tidied = ox_tidy(model, &(OxTidyRequest){.progress = &progress});
    g_assert_nonnull(tidied);
    g_assert_cmpint(progress.thousandths, ==, 1000);
    progress.cancelled = TRUE;
    g_assert_null(ox_tidy(model, &(OxTidyRequest){.progress = &progress}));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/circuit-layout/ladder", test_ladder);
    g_test_add_func("/circuit-layout/current-source-points-up", test_current_source_points_up);
    g_test_add_func("/circuit-layout/wheatstone-bridge", test_wheatstone_bridge);
    g_test_add_func("/circuit-layout/power-supply", test_power_supply);
    g_test_add_func("/circuit-layout/motor-drives-a-shaft", test_motor_drives_a_shaft);
    g_test_add_func("/circuit-layout/spring-beside-damper", test_spring_beside_damper);
    g_test_add_func("/circuit-layout/thermal-chain", test_thermal_chain);
    g_test_add_func("/circuit-layout/side-by-side", test_side_by_side);
    g_test_add_func("/circuit-layout/placed-parts-stay", test_placed_parts_stay);
    g_test_add_func("/circuit-layout/selection", test_tidy_moves_only_the_selection);
    g_test_add_func("/circuit-layout/cancel", test_cancel);
    g_test_add_func("/circuit-layout/supports-go-beneath", test_supports_go_beneath);
    return g_test_run();
}
