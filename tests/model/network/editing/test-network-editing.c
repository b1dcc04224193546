/* The edits of drawing a network, by example and by seeded runs of random ones. */
#include "formats/native/native.h"
#include "model/graft.h"
#include "model/network/editing/editing.h"
#include "model/network/editing/probes.h"
#include "model/network/editing/searching.h"
#include "model/network/names.h"
#include "model/network/numbers.h"

static const OxRoutes straight;

static OxId add(OxModel *model, const char *kind, double x, double y)
{
    return ox_network_add_part(model, ox_component_find(kind, NULL), (OxPoint){x, y});
}

static OxPin pin(const OxModel *model, const char *name)
{
    OxPin found;

    g_assert_true(ox_pin_read(model, 0, name, &found, NULL));
    return found;
}

static OxSpot port(const OxModel *model, const char *name)
{
    return ox_spot_at_port(model, pin(model, name));
}

static gboolean joined(const OxModel *model, const char *one, const char *other)
{
    g_autoptr(OxNodes) nodes = ox_nodes_new(model);

    return ox_nodes_find(nodes, pin(model, one)) == ox_nodes_find(nodes, pin(model, other));
}

static guint count(const OxModel *model, OxItemType type)
{
    return ox_model_items(model, type)->len;
}

static const OxWire *first_wire(const OxModel *model)
{
    return ox_model_items(model, OX_ITEM_WIRE)->pdata[0];
}

/* R1.n at (40, 0) is wired to R2.p at (360, 0). */
static OxModel *pair_new(void)
{
    OxModel *model = ox_network_model_new();

    add(model, "resistor", 0, 0);
    add(model, "resistor", 400, 0);
    ox_network_join(model, straight, port(model, "R1.n"), port(model, "R2.p"), NULL);
    return model;
}

/* With C1.p wired to the middle of that wire. */
static OxModel *tee_new(void)
{
    OxModel *model = pair_new();
    OxSpot middle = ox_spot_on_wire(model, straight, first_wire(model)->item.id, (OxPoint){203, 4});

    add(model, "capacitor", 240, 200);
    ox_network_join(model, straight, port(model, "C1.p"), middle, NULL);
    return model;
}

static void remove_named(OxModel *model, const char *name)
{
    g_autoptr(OxModel) before = ox_model_copy(model);

    ox_model_remove(model, ox_model_find(model, name)->item.id);
    ox_network_prune(model, straight, before);
}

static void test_junction_comes_and_goes(void)
{
    g_autoptr(OxModel) model = tee_new();

    g_assert_cmpfloat(ox_model_find(model, "node1")->at.x, ==, 200);
    g_assert_cmpuint(count(model, OX_ITEM_WIRE), ==, 3);
    g_assert_true(joined(model, "C1.p", "R1.n"));
    remove_named(model, "C1");
    g_assert_null(ox_model_find(model, "node1"));
    g_assert_cmpuint(count(model, OX_ITEM_WIRE), ==, 1);
    g_assert_null(first_wire(model)->corners);
    g_assert_true(joined(model, "R1.n", "R2.p"));
}

static void test_loose_end_becomes_a_corner(void)
{
    g_autoptr(OxModel) model = pair_new(), start = ox_model_copy(model);

    ox_network_join(model, straight, port(model, "R2.n"), (OxSpot){.at = {440, 200}}, NULL);
    ox_network_prune(model, straight, start);
    add(model, "capacitor", 0, 200);
    g_autoptr(OxModel) before = ox_model_copy(model);
    ox_network_join(model, straight, port(model, "node1"), port(model, "C1.n"), NULL);
    ox_network_prune(model, straight, before);

    g_assert_null(ox_model_find(model, "node1"));
    g_assert_true(joined(model, "R2.n", "C1.n"));
    const OxWire *wire = ox_model_items(model, OX_ITEM_WIRE)->pdata[1];
    g_assert_cmpuint(wire->corners->len, ==, 1);
    g_assert_cmpfloat(g_array_index(wire->corners, OxPoint, 0).y, ==, 200);
}

static void test_refusals(void)
{
    g_autoptr(OxModel) model = tee_new();
    g_autoptr(GError) error = NULL;
    OxSpot wire = {.wire = first_wire(model)->item.id, .at = {100, 0}};

    add(model, "heat_capacity", 0, 400);
    g_assert_false(ox_network_join(model, straight, port(model, "body1"), wire, &error));
    g_assert_nonnull(strstr(error->message, "Thermal and Electrical"));
    g_assert_false(ox_network_join(model, straight, port(model, "C1.p"), wire, NULL));
    g_assert_false(ox_network_reattach(model, straight, wire.wire, 0, wire, NULL));
    g_assert_cmpuint(count(model, OX_ITEM_WIRE), ==, 3);
}

static void test_dropping(void)
{
    g_autoptr(OxModel) model = pair_new();
    OxId diode = add(model, "diode", 200, 0);

    OX_MODEL_SET(model, OxElement, diode, flipped, TRUE);
    ox_network_drop_part(model, straight, diode);
    g_assert_true(joined(model, "R1.n", "D1.n") && joined(model, "D1.p", "R2.p"));
    g_assert_false(joined(model, "D1.p", "D1.n"));

    ox_network_drop_part(model, straight, add(model, "ground", 100, 40));
    g_assert_true(joined(model, "ground1", "R1.n"));
    ox_network_drop_part(model, straight, add(model, "capacitor", 480, 0));
    g_assert_true(joined(model, "C1.p", "R2.n"));
    ox_network_drop_part(model, straight, add(model, "heat_capacity", 300, -40));
    g_assert_false(joined(model, "body1", "R2.p"));
}

/* Parts that are turned as one keep their ports where they were to one another. */
static void test_turning(void)
{
    static const OxPoint once[] = {{40, 80}, {-40, -80}, {-80, -40}, {80, 40}};

    for (OxTurn turn = OX_TURN_CLOCKWISE; turn <= OX_TURN_FLIP_CROSSWISE; turn++) {
        g_autoptr(OxModel) model = ox_network_model_new();
        OxId parts[] = {add(model, "resistor", 0, 0), add(model, "motor", 80, 0)};
        OX_MODEL_SET(model, OxElement, parts[1], turns, 3);
        for (guint i = 0; i < 4; i++) {
            ox_network_turn(model, parts, 2, turn);
            g_assert_cmpfloat(port(model, "R1.n").at.x, ==, port(model, "motor1.p").at.x);
            g_assert_cmpfloat(port(model, "R1.n").at.y, ==, port(model, "motor1.p").at.y);
            OxPoint flange = port(model, "motor1.flange").at;
            g_assert_true(i > 0 || (flange.x == once[turn].x && flange.y == once[turn].y));
        }
        g_assert_cmpfloat(ox_model_element(model, parts[1])->at.x, ==, 80);
        g_assert_cmpfloat(ox_model_element(model, parts[1])->turns, ==, 3);
    }
}

static void test_lone_flip_swaps_ends(void)
{
    g_autoptr(OxModel) model = ox_network_model_new();
    OxId diode = add(model, "diode", 0, 0);

    ox_network_turn(model, &diode, 1, OX_TURN_CLOCKWISE);
    g_assert_cmpfloat(port(model, "D1.p").at.y, ==, -40);
    ox_network_turn(model, &diode, 1, OX_TURN_FLIP);
    g_assert_cmpfloat(port(model, "D1.p").at.y, ==, 40);
}

static void duplicate(OxModel *model, const OxId *items, guint n_items)
{
    g_autoptr(OxModel) part = ox_model_extract(model, items, n_items);

    ox_graft_free(ox_model_graft(model, part, (OxGraftOptions){.shift = {0, 400}}));
}

static void test_copies(void)
{
    g_autoptr(OxModel) model = tee_new();
    OxElement *draft = ox_item_copy(ox_model_find(model, "R2"));

    ox_part_set_expression(draft, "R", "R1.R * k1 * C1.C");
    OxId items[] = {ox_model_put(model, draft), ox_model_find(model, "R1")->item.id,
                    add(model, "parameter", 0, 100)};
    duplicate(model, items, G_N_ELEMENTS(items));
    g_autofree char *text = ox_part_dup_expression(ox_model_find(model, "R4"), "R");
    g_assert_cmpstr(text, ==, "R3.R * k2 * C1.C");
    g_assert_true(joined(model, "R3.n", "R4.p"));
    g_assert_false(joined(model, "R3.n", "R1.n"));

    g_autoptr(OxModel) lone = ox_model_extract(model, items, 1);
    g_assert_cmpuint(count(lone, OX_ITEM_ELEMENT), ==, 1);
    g_assert_cmpuint(count(lone, OX_ITEM_WIRE), ==, 0);
}

static void assert_probes(const OxModel *model, OxId item, const char *expected)
{
    OxProbes probes = ox_network_probes(model, item);
    g_autoptr(GString) names = g_string_new(NULL);

    for (guint i = 0; i < probes.count; i++) {
        g_autofree char *name = ox_part_dup_variable_name(
            ox_model_element(model, probes.series[i].element), probes.series[i].cell);
        g_string_append_printf(names, "%s%s", i ? " " : "", name);
    }
    g_assert_cmpstr(names->str, ==, expected);
}

static void test_probes(void)
{
    g_autoptr(OxModel) model = tee_new();

    assert_probes(model, first_wire(model)->item.id, "R1.n.v R1.n.i");
    assert_probes(model, ox_model_find(model, "node1")->item.id, "R1.n.v");
    assert_probes(model, ox_model_find(model, "C1")->item.id, "C1.v C1.i");
    assert_probes(model, add(model, "mass", 0, 0), "mass1.s mass1.v mass1.flange_a.f");
    assert_probes(model, add(model, "tank", 0, 0), "tank1.level tank1.p tank1.port.q");
    assert_probes(model, add(model, "parameter", 0, 0), "");
}

static void assert_found_first(const char *typed, const char *key, const char *shape)
{
    g_autoptr(GPtrArray) found = ox_component_search(typed);

    g_assert_cmpuint(found->len, >, 0);
    g_assert_true(found->pdata[0] == ox_component_find(key, shape));
}

static void test_searching(void)
{
    assert_found_first("L", "inductor", NULL);
    assert_found_first("cap", "capacitor", NULL);
    assert_found_first("sine", "voltage_source", "sine");
    assert_found_first("pulse heat", "heat_source", "pulse");
    for (guint i = 0; i < ox_component_count(); i++) {
        const OxComponent *component = ox_component_at(i);
        g_autofree char *title = ox_component_dup_title(component);
        if (component->role != OX_ROLE_JUNCTION)
            assert_found_first(title, component->rule.key, component->rule.variant);
    }
}

static OxId pick(GRand *chance, const OxModel *model, OxItemType type)
{
    const GPtrArray *items = ox_model_items(model, type);

    return items->len ? ((OxItem *)items->pdata[g_rand_int(chance) % items->len])->id : 0;
}

static OxPoint pick_point(GRand *chance)
{
    return (OxPoint){40.0 * g_rand_int_range(chance, 0, 8), 40.0 * g_rand_int_range(chance, 0, 4)};
}

static OxSpot pick_spot(GRand *chance, const OxModel *model)
{
    OxId part = pick(chance, model, OX_ITEM_ELEMENT), wire = pick(chance, model, OX_ITEM_WIRE);
    guint kind = g_rand_int(chance) % 6;

    if (kind < 3 && part) {
        guint ports = ox_component_n_terminals(ox_part_component(ox_model_element(model, part)));
        return ox_spot_at_port(model, (OxPin){part, g_rand_int(chance) % ports});
    }
    if (kind < 5 && wire)
        return ox_spot_on_wire(model, straight, wire, pick_point(chance));
    return (OxSpot){.at = pick_point(chance)};
}

static void edit_at_random(GRand *chance, OxModel *model)
{
    static const char *const kinds[] = {"resistor", "capacitor", "ground", "radiation"};
    OxId wire = pick(chance, model, OX_ITEM_WIRE);
    OxId parts[] = {pick(chance, model, OX_ITEM_ELEMENT), pick(chance, model, OX_ITEM_ELEMENT)};
    OxSpot from = pick_spot(chance, model), to = pick_spot(chance, model);
    guint edit = g_rand_int(chance) % 12, variant = g_rand_int(chance) % 4;

    if (edit < 3)
        ox_network_drop_part(model, straight, add(model, kinds[variant], to.at.x, to.at.y));
    else if (edit < 7 && (from.pin.part || from.wire))
        ox_network_join(model, straight, from, to, NULL);
    else if (edit == 7 && wire)
        ox_network_reattach(model, straight, wire, variant % 2, to, NULL);
    else if (edit == 8)
        ox_network_turn(model, parts, 2, variant);
    else if (edit == 9)
        duplicate(model, parts, 2);
    else if (edit > 9 && wire)
        ox_model_remove(model, edit == 10 ? wire : parts[0]);
}

/* Pruning joins and parts no ports of real parts, and each node is of one domain. */
static void assert_same_nodes(const OxModel *unpruned, const OxModel *model)
{
    g_autoptr(OxNodes) old = ox_nodes_new(unpruned), now = ox_nodes_new(model);
    g_autofree guint *new_of = g_new0(guint, ox_nodes_count(old) + 1);
    g_autofree guint *old_of = g_new0(guint, ox_nodes_count(now) + 1);
    g_autofree guint *domain_of = g_new0(guint, ox_nodes_count(now) + 1);

    OX_FOR_EACH(OxElement, part, ox_model_items(unpruned, OX_ITEM_ELEMENT)) {
        const OxComponent *component = ox_part_component(part);
        g_assert_true(ox_part_check_name(part->name, NULL));
        for (guint i = 0; !ox_part_is_junction(part) && i < ox_component_n_terminals(component);
             i++) {
            guint was = ox_nodes_find(old, (OxPin){part->item.id, i});
            guint is = ox_nodes_find(now, (OxPin){part->item.id, i});
            if (!new_of[was] && !old_of[is]) {
                new_of[was] = is + 1;
                old_of[is] = was + 1;
                domain_of[is] = component->terminals[i].domain;
            }
            g_assert_cmpuint(new_of[was], ==, is + 1);
            g_assert_cmpuint(domain_of[is], ==, component->terminals[i].domain);
        }
    }
}

static void assert_no_junction_is_spare(const OxModel *model)
{
    OX_FOR_EACH(OxElement, part, ox_model_items(model, OX_ITEM_ELEMENT)) {
        g_autoptr(GPtrArray) wires = ox_model_referrers(model, part->item.id, OX_ITEM_WIRE);
        g_assert_false(ox_part_is_junction(part) && wires->len == 2);
    }
}

static GBytes *save(const OxModel *model)
{
    g_autoptr(GPtrArray) problems = ox_problems_new();

    return ox_native_write(model, problems);
}

static void test_random_edits(void)
{
    for (guint seed = 1; seed <= 30; seed++) {
        g_autoptr(GRand) chance = g_rand_new_with_seed(seed);
        g_autoptr(OxModel) model = ox_network_model_new();
        g_autoptr(GPtrArray) states = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
        g_ptr_array_add(states, save(model));
        for (guint step = 0; step < 60; step++) {
            g_autoptr(OxModel) before = ox_model_copy(model);
            ox_model_begin(model, "Edit");
            edit_at_random(chance, model);
            g_autoptr(OxModel) unpruned = ox_model_copy(model);
            guint64 revision = ox_model_revision(model);
            ox_network_prune(model, straight, before);
            ox_model_commit(model);
            assert_same_nodes(unpruned, model);
            assert_no_junction_is_spare(model);
            if (ox_model_revision(model) != revision)
                g_ptr_array_add(states, save(model));
        }
        g_assert_cmpuint(states->len, >, 20);
        for (guint i = states->len; i-- > 0; ox_model_undo(model)) {
            g_autoptr(GBytes) now = save(model);
            g_assert_true(g_bytes_equal(now, states->pdata[i]));
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/network-editing/junction", test_junction_comes_and_goes);
    g_test_add_func("/network-editing/loose-end", test_loose_end_becomes_a_corner);
    g_test_add_func("/network-editing/refusals", test_refusals);
    g_test_add_func("/network-editing/dropping", test_dropping);
    g_test_add_func("/network-editing/turning", test_turning);
    g_test_add_func("/network-editing/lone-flip", test_lone_flip_swaps_ends);
    g_test_add_func("/network-editing/copies", test_copies);
    g_test_add_func("/network-editing/probes", test_probes);
    g_test_add_func("/network-editing/searching", test_searching);
    g_test_add_func("/network-editing/random", test_random_edits);
    return g_test_run();
}
