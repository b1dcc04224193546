/* What holds for the layout of any network, tried on seeded ones. */
#include "netlist.h"

static void assert_same_wiring(const OxModel *model, const OxModel *before)
{
    g_assert_cmpuint(ox_model_id_limit(model), ==, ox_model_id_limit(before));
    OX_FOR_EACH(OxWire, wire, ox_model_items(before, OX_ITEM_WIRE)) {
        const OxWire *now = ox_model_get(model, OX_ITEM_WIRE, wire->item.id);
        g_assert_true(now->from == wire->from && now->to == wire->to);
        g_assert_cmpstr(now->from_port, ==, wire->from_port);
        g_assert_cmpstr(now->to_port, ==, wire->to_port);
    }
}

/* Also shows that the result follows from the network alone: Tidy finds nothing to change. */
static OxModel *laid_out(const char *text)
{
    g_test_message("%.6000s", text);
    g_autoptr(OxModel) before = network_of(text);
    OxModel *model = ox_model_copy(before);
    ox_layout_place_missing(model);
    assert_same_wiring(model, before);
    g_autoptr(OxModel) tidied = ox_tidy(model, &(OxTidyRequest){0});
    for (OxId id = 1; id < ox_model_id_limit(model); id++)
        g_assert_true(ox_model_item(tidied, id) == ox_model_item(model, id));
    return model;
}

static void add_series_parallel(GString *text, GRand *random, int n_parts, gsize from, gsize to)
{
    static const char *const kinds[] = {"resistor", "capacitor", "inductor", "voltmeter"};
    if (n_parts == 1) {
        gboolean back = g_rand_boolean(random);
        g_string_append_printf(text, "P%zu %s %zu %zu;", text->len,
                               kinds[g_rand_int_range(random, 0, G_N_ELEMENTS(kinds))],
                               back ? to : from, back ? from : to);
        return;
    }
    int share = g_rand_int_range(random, 1, n_parts);
    gsize middle = g_rand_int(random);
    gboolean in_series = g_rand_boolean(random);
    add_series_parallel(text, random, share, from, in_series ? middle : to);
    add_series_parallel(text, random, n_parts - share, in_series ? middle : from, to);
}

static void test_series_parallel_never_crosses(void)
{
    for (guint seed = 0; seed < 150; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(GString) text = g_string_new("V voltage_source 1 0; G ground 0;");
        add_series_parallel(text, random, 1 + (int)seed / 3, 1, 0);
        g_autoptr(OxModel) model = laid_out(text->str);
        assert_parts_are_apart(model);
        g_assert_cmpuint(count_crossings(model), ==, 0);
    }
}

/* Any parts at all, with each port on one of a few nodes of its domain, or on none. */
static char *dup_jumble(GRand *random, int n_parts)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < n_parts; i++) {
        const OxComponent *component =
            g_rand_boolean(random)
                ? ox_component_at(g_rand_int_range(random, 0, (int)ox_component_count()))
                : ox_component_find(g_rand_boolean(random) ? "diode" : "resistor", NULL);
        g_string_append_printf(text, "P%d %s", i, component->rule.key);
        component = ox_component_find(component->rule.key, NULL);
        for (guint port = 0; port < ox_component_n_terminals(component); port++) {
            const OxTerminal *terminal = &component->terminals[port];
            if (g_rand_int_range(random, 0, 10) < (terminal->optional ? 9 : 1))
                g_string_append(text, " -");
            else
                g_string_append_printf(text, " %d.%d", terminal->domain % OX_DOMAIN_ANY,
                                       g_rand_int_range(random, 0, 2 + n_parts / 4));
        }
        g_string_append_c(text, ';');
    }
    return g_string_free(text, FALSE);
}

static void test_any_network_is_legible(void)
{
    for (guint seed = 0; seed < 100; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autofree char *text = dup_jumble(random, (int)seed / 2);
        g_autoptr(OxModel) model = laid_out(text);
        assert_parts_are_apart(model);
        count_crossings(model);
    }
}

static void test_any_network_can_be_completed(void)
{
    for (guint seed = 0; seed < 60; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autofree char *text = dup_jumble(random, (int)seed / 2);
        g_autoptr(OxModel) whole = laid_out(text);
        g_autoptr(OxModel) model = ox_model_copy(whole);
        OX_FOR_EACH(OxElement, part, ox_model_items(whole, OX_ITEM_ELEMENT)) {
            if (g_rand_boolean(random))
                OX_MODEL_SET(model, OxElement, part->item.id, at, OX_NOWHERE);
        }
        g_autoptr(OxModel) before = ox_model_copy(model);
        ox_layout_place_missing(model);
        assert_parts_are_apart(model);
        OX_FOR_EACH(OxElement, part, ox_model_items(before, OX_ITEM_ELEMENT))
            g_assert_true(!ox_point_is_set(part->at) ||
                          ox_model_element(model, part->item.id) == part);
    }
}

static OxModel *ladder_of(guint n_sections)
{
    g_autoptr(GString) text = g_string_new("V voltage_source n0 0; G ground 0;");
    for (guint i = 1; i <= n_sections; i++)
        g_string_append_printf(text, "R%u resistor n%u n%u; C%u capacitor n%u 0;", i, i - 1, i, i,
                               i);
    return laid_out(text->str);
}

static void test_folded_ladder_never_crosses(void)
{
    g_autoptr(OxModel) model = ladder_of(100);
    g_assert_cmpfloat(ox_model_find(model, "C100")->at.y, >, ox_model_find(model, "C1")->at.y);
    assert_parts_are_apart(model);
    g_assert_cmpuint(count_crossings(model), ==, 0);
}

static void test_long_ladder_fills_a_page(void)
{
    g_autoptr(OxModel) model = ladder_of(10000);
    g_autoptr(GArray) segments = segments_of(model);
    OxBox bounds = OX_NO_BOX;
    for (guint i = 0; i < segments->len; i++) {
        OxBox line = g_array_index(segments, Segment, i).line;
        g_assert_true(line.left == line.right || line.top == line.bottom);
        bounds = ox_box_union(bounds, line);
    }
    g_assert_cmpuint(segments->len, <, 4 * ox_model_items(model, OX_ITEM_WIRE)->len);
    g_assert_cmpfloat_with_epsilon(ox_box_size(bounds).x / ox_box_size(bounds).y, 1.5, 0.5);
}

static void test_grid_never_crosses(void)
{
    for (int side = 4; side <= 9; side++) {
        g_autoptr(GString) text = g_string_new("V voltage_source 0 g; G ground g;");
        for (int i = 0; i < side * side; i++) {
            if (i % side < side - 1)
                g_string_append_printf(text, "A%d resistor %d %d;", i, i, i + 1);
            if (i / side < side - 1)
                g_string_append_printf(text, "B%d resistor %d %d;", i, i, i + side);
        }
        g_string_append_printf(text, "load resistor %d g;", side * side - 1);
        g_autoptr(OxModel) model = laid_out(text->str);
        assert_parts_are_apart(model);
        g_assert_cmpuint(count_crossings(model), ==, 0);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/circuit-properties/series-parallel", test_series_parallel_never_crosses);
    g_test_add_func("/circuit-properties/any-network", test_any_network_is_legible);
    g_test_add_func("/circuit-properties/completion", test_any_network_can_be_completed);
    g_test_add_func("/circuit-properties/folded-ladder", test_folded_ladder_never_crosses);
    g_test_add_func("/circuit-properties/long-ladder", test_long_ladder_fills_a_page);
    g_test_add_func("/circuit-properties/grid", test_grid_never_crosses);
    return g_test_run();
}
