/* The table of components, and the edits of parts and wires. */
#include "model/edit.h"
#include "model/network/names.h"
#include "model/network/numbers.h"
#include "model/network/wiring.h"

static void test_rows_are_sound(void)
{
    for (guint i = 0; i < ox_component_count(); i++) {
        const OxComponent *row = ox_component_at(i);
        g_assert_true(ox_component_find(row->rule.key, row->rule.variant) == row);
        for (guint n = 0; n < ox_rule_kind_n_numbers(&row->rule); n++) {
            const char *key = row->rule.numbers[n].key;
            g_assert_cmpint(ox_rule_kind_find_number(&row->rule, key), ==, n);
            g_autofree char *variable =
                g_str_has_suffix(key, "_start") ? g_strndup(key, strlen(key) - 6) : NULL;
            g_assert_true(!variable || ox_component_find_variable(row, variable) >= 0);
        }
        for (guint v = 0; v < ox_component_n_variables(row); v++)
            g_assert_cmpint(ox_component_find_variable(row, ox_component_variable(row, v)->name),
                            ==, v);
        g_assert_true(!row->through || ox_component_find_variable(row, row->through) >= 0);
        g_assert_true(!row->law_of || ox_component_find_variable(row, row->law_of) >= 0);
        for (guint t = 0; t < ox_component_n_terminals(row); t++) {
            int variable = ox_component_variable_of_terminal(row, t);
            g_assert_true(variable < 0 ||
                          g_str_has_prefix(ox_component_variable(row, variable)->name,
                                           row->terminals[t].name));
        }
    }
}

static OxId add(OxModel *model, const char *key)
{
    return ox_network_add_part(model, ox_component_find(key, NULL), (OxPoint){100, 100});
}

static void test_domains_pass_junctions(void)
{
    g_autoptr(OxModel) model = ox_network_model_new();
    OxPin pin = {add(model, "resistor")}, body = {add(model, "heat_capacity")};
    OxPin near = {add(model, "junction")}, far = {add(model, "junction")};
    ox_network_add_wire(model, near, far);
    g_assert_true(ox_network_check_wire(model, far, body, NULL));
    ox_network_add_wire(model, pin, near);
    g_assert_false(ox_network_check_wire(model, far, body, NULL));
    g_assert_false(ox_network_check_wire(model, near, pin, NULL));
    OxPin heat = {pin.part, 2};
    g_assert_false(ox_network_shows_port(model, heat));
    g_assert_true(ox_network_check_wire(model, heat, body, NULL));
    ox_network_add_wire(model, heat, body);
    g_assert_true(ox_network_shows_port(model, heat));

    g_autoptr(OxNodes) nodes = ox_nodes_new(model);
    guint n_pins;
    g_assert_cmpuint(ox_nodes_count(nodes), ==, 3);
    g_assert_cmpuint(ox_nodes_pins(nodes, ox_nodes_find(nodes, far), &n_pins)->part, ==, pin.part);
    g_assert_cmpuint(n_pins, ==, 3);
}

static void test_turning(void)
{
    OxElement *part = ox_part_new(ox_component_find("resistor", NULL));
    part->at = (OxPoint){0, 0};
    part->turns = 1;
    g_assert_cmpfloat(ox_part_port_place(part, 0).y, ==, -OX_COMPONENT_REACH);
    part->flipped = TRUE;
    g_assert_cmpfloat(ox_part_port_place(part, 0).y, ==, OX_COMPONENT_REACH);
    ox_item_unref(part);
}

static void assert_expression(const OxModel *model, OxId part, const char *key, const char *wanted)
{
    g_autofree char *text = ox_part_dup_expression(ox_model_element(model, part), key);
    g_assert_cmpstr(text, ==, wanted);
}

static void test_names(void)
{
    g_autoptr(OxModel) model = ox_network_model_new();
    OxId parameter = add(model, "parameter"), resistor = add(model, "resistor");
    g_assert_true(ox_model_rename(model, parameter, "r1", NULL));
    g_assert_false(ox_model_rename(model, parameter, "two words", NULL));
    g_assert_true(ox_model_rename(model, parameter, "v", NULL));
    OxElement *draft = ox_item_copy(ox_model_element(model, resistor));
    ox_part_set_expression(draft, "R", "v * 2 + R1.v + vv");
    ox_part_set_expression(draft, OX_LAW_KEY, "v / R");
    ox_model_put(model, draft);
    g_assert_true(ox_model_rename(model, parameter, "gain", NULL));
    assert_expression(model, resistor, "R", "gain * 2 + R1.v + vv");
    assert_expression(model, resistor, OX_LAW_KEY, "v / R");
    ox_model_set_number(model, resistor, "R", 5);
    assert_expression(model, resistor, "R", NULL);
    assert_expression(model, resistor, OX_LAW_KEY, "v / R");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/components/rows-are-sound", test_rows_are_sound);
    g_test_add_func("/components/domains-pass-junctions", test_domains_pass_junctions);
    g_test_add_func("/components/turning", test_turning);
    g_test_add_func("/components/names", test_names);
    return g_test_run();
}
