#include "model/edit.h"
#include "model/scenarios/number-names.h"
#include "run/scenarios/garden.h"

/* The scenarios begin on line 6. */
#define WITH(scenarios)                                                                            \
    "{'format': 'oxbow', 'version': 1, 'dimensions': [{'name': 'D', 'members': 'a\\nb'}],\n"       \
    "'elements': [{'kind': 'stock', 'name': 'Hot tea', 'dimensions': 'D', 'initial': 90},\n"       \
    "{'kind': 'flow', 'name': 'cooling', 'rule': {'kind': 'gap', 'factor': 0.1}},\n"               \
    "{'kind': 'converter', 'name': 'sum', 'rule': {'kind': 'formula', 'text': '1 + 1'}}],\n"       \
    "'scenarios': [\n" scenarios "]}"

static void assert_writes(const OxModel *model, const char *part)
{
    g_autofree char *text = write_text(model);
    g_autofree char *wanted = g_strdelimit(g_strdup(part), "'", '"');
    if (!strstr(text, wanted))
        g_error("wanted %s in %s", wanted, text);
    g_autoptr(GPtrArray) problems = ox_problems_new();
    g_autoptr(OxModel) again = read_text(".oxbow", text, problems);
    g_autofree char *text_again = write_text(again);
    g_assert_cmpstr(text_again, ==, text);
}

static void test_round_trip(void)
{
    g_autoptr(OxModel) model = garden_read();
    assert_writes(model, "{'name': 'Dry spell', 'shown': true, 'values': {'Barrel': 32, "
                         "'leak.factor': 0.25, 'shed.tap': 2}}");
    assert_writes(model, "{'Pond': 100, 'Plants[west]': 7, 'sun': 5, 'sun[north]': 2, 'soil': 4, "
                         "'soil[south, east]': 9}");
}

static void test_by_hand(void)
{
    g_autoptr(GPtrArray) problems = ox_problems_new();
    g_autoptr(OxModel) model =
        read_text(".oxbow",
                  WITH("{'Name': 'x', 'author': [1], 'Values': {'COOLING': 2, 'sum': null, "
                       "'hot_tea [ B ].Initial': 3}}"),
                  problems);
    g_assert_cmpuint(problems->len, ==, 1);
    assert_problem(problems->pdata[0], 6, "“author” means nothing");
    assert_writes(model,
                  "{'name': 'x', 'values': {'cooling.factor': 2, 'Hot tea[b]': 3}, 'author': [1]}");
}

static void test_refusals(void)
{
    static const struct {
        const char *text, *words;
    } refusals[] = {
        {WITH("{'name': 'x', 'values': {\n'tea': 1}}"), "no element named “tea”"},
        {WITH("{'name': 'x', 'values': {\n'tea': {'initial': 1}}}"), "no element named “tea”"},
        {WITH("{'name': 'x', 'values': {\n'cooling.facter': 1}}"), "no number “facter”"},
        {WITH("{'name': 'x', 'values': {\n'cooling': {'': 1}}}"), "no number “”"},
        {WITH("{'name': 'x', 'values': {\n'sum': 1}}"), "“sum” has no number to set"},
        {WITH("{'name': 'x', 'values': {\n'Hot tea[c]': 1}}"), "no single cell [c]"},
        {WITH("{'name': 'x', 'values': {\n'Hot tea[*]': 1}}"), "no single cell [*]"},
        {WITH("{'name': 'x', 'values': {\n'cooling[a]': 1}}"), "no single cell [a]"},
        {WITH("{'name': 'x', 'values': {\n'Hot tea[a].min': 1}}"), "no number “min” of their own"},
        {WITH("{'name': 'x', 'values': {\n'cooling': '1'}}"), "must be a number"},
        {WITH("{'name': 'x', 'values': {'cooling': 1,\n'cooling.factor': 2}}"), "two values"},
        {WITH("{'name': 'x', 'values':\n[1]}"), "needs an object"},
        {WITH("{'name': 'a b'},\n{'name': 'A_b'}"), "already a scenario named “a b”"},
        {WITH("\n{'shown': true}"), "needs a name"},
        {WITH("\n{'name': ' '}"), "needs a name"},
        {WITH("{'name': 'x', 'baseline': true},\n{'name': 'y', 'baseline': true}"),
         "“x” and “y” cannot both"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(refusals); i++)
        assert_refused(".oxbow", refusals[i].text, 7, refusals[i].words);
}

static void test_too_many(void)
{
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 0; i <= OX_MOST_SCENARIOS; i++)
        g_string_append_printf(list, "%s{'name': '%u'}", i ? ",\n" : "", i);
    g_autofree char *text = g_strdup_printf(WITH("%s"), list->str);
    assert_refused(".oxbow", text, 6 + OX_MOST_SCENARIOS, "at most 100 scenarios");
}

static void test_names_that_collide(void)
{
    g_autoptr(OxModel) model = garden_read();
    OxId leak = build_id(model, "leak"), dry = ox_model_find_scenario(model, "dry spell")->item.id;
    OxId namesake = build_converter(model, "leak.factor", "constant", 1);
    ox_scenario_set_value(model, dry, (OxAssignment){namesake, "value", 8});
    g_assert_null(ox_number_name(model, leak, "factor"));
    assert_writes(model, "'leak': {'factor': 0.25}, 'shed.tap': 2, 'leak.factor': 8}");

    build_converter(model, "sun[north]", "constant", 1);
    assert_writes(model, "'sun': {'value': 5, 'value[north]': 2}");
}

static void test_idle_value(void)
{
    g_autoptr(OxModel) model = garden_read();
    ox_model_set_formula(model, build_id(model, "leak"), "Barrel / 2");
    ox_model_settle(model);
    assert_writes(model, "'leak': {'factor': 0.25}");

    g_autofree char *text = write_text(model);
    g_autoptr(GPtrArray) problems = ox_problems_new();
    g_autoptr(OxModel) again = read_text(".oxbow", text, problems);
    g_assert_nonnull(again);
    g_assert_cmpuint(problems->len, ==, 1);
    const OxProblem *warning = problems->pdata[0];
    g_assert_cmpint(warning->severity, ==, OX_SEVERITY_WARNING);
    g_assert_nonnull(strstr(warning->message, "“Dry spell” is kept, but has no effect"));
}

static void test_damage(void)
{
    assert_survives_damage(".oxbow",
                           WITH("{'name': 'x', 'baseline': true, 'values': {'Hot tea[a]': 1, "
                                "'cooling.factor': 2, 'sum': {'value': 3}}}, {'name': 'y'}"),
                           6);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/scenario-file/round-trip", test_round_trip);
    g_test_add_func("/scenario-file/by-hand", test_by_hand);
    g_test_add_func("/scenario-file/refusals", test_refusals);
    g_test_add_func("/scenario-file/too-many", test_too_many);
    g_test_add_func("/scenario-file/names-that-collide", test_names_that_collide);
    g_test_add_func("/scenario-file/idle-value", test_idle_value);
    g_test_add_func("/scenario-file/damage", test_damage);
    return g_test_run();
}
