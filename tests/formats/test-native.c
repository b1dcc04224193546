#include "formats/reading.h"
#include "model/edit.h"

#define HEAD "{'format': 'oxbow', 'version': 1,\n"

static void test_every_key_round_trips(void)
{
    g_autofree char *text = load_fixture("everything.oxbow");
    g_autoptr(OxModel) model = read_cleanly(".oxbow", text);
    g_autofree char *saved = write_text(model);
    g_assert_cmpstr(saved, ==, text);

    const OxElement *jug = ox_model_find(model, "Jug"), *pour = ox_model_find(model, "pour");
    const OxLink *link = ox_model_find_link(model, jug->item.id, pour->item.id);
    const OxGhost *ghost = ox_model_get(model, OX_ITEM_GHOST, link->from_ghost);
    g_assert_cmpfloat(ghost->at.x, ==, 90);
    g_assert_cmpuint(pour->from, ==, jug->item.id);
    g_assert_cmpfloat(ox_model_find_slider(model, pour->item.id, "factor")->high, ==, 1);
    g_assert_cmpfloat(ox_model_find_slider(model, jug->item.id, "min")->low, ==, -1);
}

static void test_defaults_are_not_written(void)
{
    g_autoptr(OxModel) model =
        read_cleanly(".oxbow", HEAD "'time': {'dt': 0.25, 'method': 'euler'}, 'title': null,"
                                    "'elements': [], 'links': []}");
    g_autofree char *saved = write_text(model);
    g_assert_cmpstr(saved, ==,
                    "{\n  \"format\": \"oxbow\",\n  \"version\": 1,\n  \"elements\": []\n}\n");
}

static void test_hand_written(void)
{
    g_autoptr(OxModel) clean = read_cleanly(
        ".oxbow", HEAD "'time': {'method': 'rk4'}, 'elements': ["
                       "{'kind': 'stock', 'name': 'Big Tank', 'initial': -5, 'max': 1e20},"
                       "{'kind': 'flow', 'name': 'a−b', 'rule': {'kind': 'gap'}}],"
                       "'links': [{'from': 'Big Tank', 'to': 'a−b', 'sign': '-'}]}");
    g_autoptr(OxModel) typed = read_cleanly(
        ".oxbow", "\xef\xbb\xbf\r\n" HEAD "'Time': {'method': 'RK4'},\r\n 'elements': [\r\n"
                  "{'kind': 'Stock', 'Name': 'Big Tank', 'initial':\u00a0−5.0,"
                  " 'max': 100000000000000000000},"
                  "{'kind': 'FLOW', 'name': 'a−b', 'rule': {'kind': 'Gap '}}],"
                  "'links': [{'from': 'big_tank', 'to': 'A−B', 'sign': '−'}]}\r\n\r\n");
    g_autofree char *wanted = write_text(clean), *got = write_text(typed);
    g_assert_cmpstr(got, ==, wanted);
}

static void test_unknown_keys(void)
{
    g_autoptr(GPtrArray) problems = ox_problems_new();
    g_autoptr(OxModel) model =
        read_text(".oxbow",
                  HEAD "'elements': [{'kind': 'converter', 'name': 'c', 'min': 0.10,\n"
                       "'rule': {'kind': 'constant', 'value': 1, 'factor': 5}}],\n"
                       "'links': [{'from': 'c', 'to': 'c', 'weight': null}],\n"
                       "'time': {'jitter': 1e-6},\n"
                       "'slides': [{'say': 'é/'}]}",
                  problems);
    const char *const kept[] = {"\"min\": 0.10", "\"factor\": 5", "\"weight\": null",
                                "\"time\": {\"jitter\": 1e-6}", "\"slides\": [{\"say\": \"é/\"}]"};
    g_autofree char *saved = write_text(model);
    for (guint i = 0; i < G_N_ELEMENTS(kept); i++)
        g_assert_nonnull(strstr(saved, kept[i]));
    g_assert_cmpuint(problems->len, ==, G_N_ELEMENTS(kept));
    assert_problem(problems->pdata[0], 3, "“factor”");
    assert_problem(problems->pdata[4], 6, "“slides”");

    /* The stray factor must not come to life under a rule that has one. */
    ox_model_set_rule(model, ox_model_find(model, "c")->item.id, ox_rule_kind_find("proportional"));
    g_autofree char *changed = write_text(model);
    g_assert_null(strstr(changed, "\"factor\": 5"));
}

static void test_formulas_settle(void)
{
    g_autoptr(OxModel) model =
        read_cleanly(".oxbow", HEAD
                     "'elements': [{'kind': 'stock', 'name': 's'},"
                     "{'kind': 'flow', 'name': 'f', 'rule': {'kind': 'formula', 'text': '-s'}}]}");
    const OxLink *link = ox_model_items(model, OX_ITEM_LINK)->pdata[0];
    g_assert_cmpint(link->sign, ==, OX_SIGN_MINUS);
    g_assert_true(ox_model_settings(model)->allow_formulas);
}

static void test_random_damage(void)
{
    g_autofree char *text = load_fixture("everything.oxbow");
    assert_survives_damage(".oxbow", text, 3);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/native/every-key", test_every_key_round_trips);
    g_test_add_func("/native/defaults", test_defaults_are_not_written);
    g_test_add_func("/native/hand-written", test_hand_written);
    g_test_add_func("/native/unknown-keys", test_unknown_keys);
    g_test_add_func("/native/formulas-settle", test_formulas_settle);
    g_test_add_func("/native/random-damage", test_random_damage);
    return g_test_run();
}
