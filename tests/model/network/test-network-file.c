/* Networks in the native file. */
#include "formats/formats.h"
#include "model/edit.h"
#include "model/network/numbers.h"
#include "model/network/wiring.h"

static void add_every_part(OxModel *model, GRand *random)
{
    for (guint i = 0; i < ox_component_count(); i++) {
        const OxComponent *row = ox_component_at(i);
        OxId id = ox_network_add_part(model, row, (OxPoint){10 * i, 20});
        OxElement *draft = ox_item_copy(ox_model_element(model, id));
        draft->turns = g_rand_int_range(random, 0, 4);
        draft->flipped = g_rand_boolean(random);
        if (row->rule.numbers[0].key && g_rand_boolean(random))
            ox_part_set_expression(draft, row->rule.numbers[0].key, "2 * k1");
        if (row->law_of)
            ox_part_set_expression(draft, OX_LAW_KEY, row->law_of);
        if (row->through)
            ox_part_add_start(draft, OX_START_GUESSED, row->through, "1");
        ox_model_put(model, draft);
    }
}

static OxPin any_pin(const OxModel *model, GRand *random)
{
    const GPtrArray *parts = ox_model_items(model, OX_ITEM_ELEMENT);
    for (;;) {
        const OxElement *part = parts->pdata[g_rand_int_range(random, 0, (int)parts->len)];
        int n_ports = (int)ox_component_n_terminals(ox_part_component(part));
        if (n_ports > 0)
            return (OxPin){part->item.id, g_rand_int_range(random, 0, n_ports)};
    }
}

static void test_round_trip(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    g_autoptr(OxModel) model = ox_network_model_new();
    add_every_part(model, random);
    for (int i = 0; i < 200; i++)
        ox_network_add_wire(model, any_pin(model, random), any_pin(model, random));
    g_autoptr(GPtrArray) problems = ox_problems_new();
    g_autoptr(GBytes) saved = ox_format_native()->write(model, problems);
    g_autoptr(OxModel) again = ox_format_native()->read(saved, problems);
    g_assert_cmpuint(problems->len, ==, 0);
    g_assert_cmpuint(ox_model_id_limit(again), ==, ox_model_id_limit(model));
    for (OxId id = 1; id < ox_model_id_limit(model); id++)
        g_assert_cmpint(ox_item_compare(ox_model_item(model, id), ox_model_item(again, id)), ==, 0);
}

static void assert_refused(const char *members, const char *words)
{
    g_autofree char *text =
        g_strdelimit(g_strdup_printf("{'format': 'oxbow', 'version': 1, %s}", members), "'", '"');
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autoptr(GPtrArray) problems = ox_problems_new();
    g_assert_null(ox_format_native()->read(bytes, problems));
    g_assert_nonnull(strstr(ox_problems_first_error(problems)->message, words));
}

#define RESISTOR "{'kind': 'part', 'part': 'resistor', 'name': 'R'}"

static void test_refusals(void)
{
    assert_refused("'elements': [" RESISTOR "]", "\"network\": true");
    assert_refused("'network': true, 'elements': [{'kind': 'stock', 'name': 'S'}]", "“part”");
    assert_refused("'network': true, 'elements': [{'kind': 'part', 'part': 'valve', 'name': 'S'}]",
                   "resistor, capacitor");
    assert_refused("'network': true, 'elements': [" RESISTOR
                   "], 'wires': [{'from': 'R', 'to': 'R.n'}]",
                   "p, n, heatPort");
    assert_refused("'network': true, 'elements': [" RESISTOR
                   "], 'wires': [{'from': 'r.p', 'to': 'R.n'}]",
                   "no part named “r”");
    assert_refused("'network': true, 'elements': [" RESISTOR
                   "], 'links': [{'from': 'R', 'to': 'R'}]",
                   "no “links”");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/network-file/round-trip", test_round_trip);
    g_test_add_func("/network-file/refusals", test_refusals);
    return g_test_run();
}
