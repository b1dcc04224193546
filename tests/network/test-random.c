/* Seeded random circuits, against what must hold of any. */
#include "bench.h"
#include "model/network/wiring.h"

#define N_CIRCUITS 40
#define N_NODES 7
#define N_EXTRA_PARTS 9
#define STOP 0.01

static double decades(GRand *random, double low, double high)
{
    return pow(10, g_rand_double_range(random, low, high));
}

/* A tree of resistors and sources holds every node, and then anything goes between any two. */
static char *random_part(GRand *random, guint index)
{
    gboolean in_tree = index < N_NODES;
    int a = in_tree ? (int)index + 1 : g_rand_int_range(random, 1, N_NODES + 1);
    int b = g_rand_int_range(random, 0, a);
    g_autofree char *place = g_strdup_printf("X%u %d %d", index, a, b);
    switch (index == 0 ? 0 : in_tree ? 1 : g_rand_int_range(random, 1, 7)) {
    case 0:
        return g_strdup_printf("voltage_source:sine %s V=10 f=300 phase=0.05 offset=-0.4", place);
    case 1:
        return g_strdup_printf("resistor %s R=%g", place, decades(random, -2, 5));
    case 2:
        return g_strdup_printf("capacitor %s C=%g", place, decades(random, -9, -4));
    case 3:
        return g_strdup_printf("inductor X%u %d m%u L=%g; resistor S%u m%u %d R=10", index, a,
                               index, decades(random, -4, 0), index, index, b);
    case 4:
        return g_strdup_printf("diode %s", place);
    case 5:
        return g_strdup_printf("library_diode X%u %d %d", index, b, a);
    default:
        return g_strdup_printf("current_source:pulse %s I=0.01 period=0.0031", place);
    }
}

static Bench *random_circuit(guint seed, gboolean backwards)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(GString) netlist = g_string_new(NULL);
    for (guint i = 0; i < N_NODES + N_EXTRA_PARTS; i++) {
        g_autofree char *part = random_part(random, i);
        g_autofree char *line = g_strconcat(part, ";", NULL);
        g_string_insert(netlist, backwards ? 0 : -1, line);
    }
    g_test_message("%u: %s", seed, netlist->str);
    return bench_new(netlist->str, until(STOP));
}

static const double *port_values(const Bench *bench, OxPin pin)
{
    const OxComponent *component = ox_part_component(ox_model_element(bench->model, pin.part));
    return ox_transient_row(bench->transient) +
           ox_columns_find(ox_network_columns(bench->network), pin.part) +
           ox_component_variable_of_terminal(component, pin.terminal);
}

static void assert_kirchhoff(const Bench *bench, const OxNodes *nodes)
{
    for (guint node = 0; node < ox_nodes_count(nodes); node++) {
        guint n_pins = 0;
        const OxPin *pins = ox_nodes_pins(nodes, node, &n_pins);
        double sum = 0, size = 0;
        for (guint i = 0; i < n_pins; i++) {
            const double *values = port_values(bench, pins[i]);
            assert_near(values[0], port_values(bench, pins[0])[0], 0);
            sum += values[1];
            size += fabs(values[1]);
        }
        assert_near(sum, 0, 1e-9 * size + 1e-10);
    }
}

static void assert_tellegen(const Bench *bench)
{
    const double *row = ox_transient_row(bench->transient);
    double sum = 0, size = 0;
    OX_FOR_EACH(OxElement, part, ox_model_items(bench->model, OX_ITEM_ELEMENT)) {
        int first = ox_columns_find(ox_network_columns(bench->network), part->item.id);
        double power = ox_part_component(part)->through ? row[first] * row[first + 1] : 0;
        sum += power;
        size += fabs(power);
    }
    assert_near(sum, 0, 1e-9 * size + 1e-9);
}

static void test_currents_and_power_balance(void)
{
    for (guint seed = 0; seed < N_CIRCUITS; seed++) {
        g_autoptr(Bench) bench = random_circuit(seed, FALSE);
        g_autoptr(OxNodes) nodes = ox_nodes_new(bench->model);
        for (guint row = 0; row <= 20 && !isnan(value_at(bench, STOP * row / 20, "X0.i")); row++) {
            assert_kirchhoff(bench, nodes);
            assert_tellegen(bench);
        }
    }
}

static void test_order_does_not_matter(void)
{
    for (guint seed = N_CIRCUITS; seed < 2 * N_CIRCUITS; seed++) {
        g_autoptr(Bench) forwards = random_circuit(seed, FALSE);
        g_autoptr(Bench) backwards = random_circuit(seed, TRUE);
        for (guint i = 0; i < 3 * N_NODES; i++) {
            g_autofree char *variable = g_strdup_printf("X%u.v", i % N_NODES);
            double time = STOP * i / (3 * N_NODES), value = value_at(forwards, time, variable);
            assert_near(value_at(backwards, time, variable), value, 1e-5 * (10 + fabs(value)));
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_set_nonfatal_assertions();
    g_test_add_func("/network/random/currents-and-power-balance", test_currents_and_power_balance);
    g_test_add_func("/network/random/order-does-not-matter", test_order_does_not_matter);
    return g_test_run();
}
