/* Edits of dimensions and cells: every cell keeps its numbers, and all that names it follows. */
#include "formats/reading.h"
#include "model/cell-formulas.h"
#include "model/cell-numbers.h"
#include "model/charted.h"
#include "model/charts.h"
#include "model/dimension-edit.h"
#include "model/dimensions.h"
#include "model/formula-aid.h"
#include "model/formula.h"
#include "model/graft.h"
#include "sim/runs.h"

#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})
#define STEP(model, edit)                                                                          \
    G_STMT_START                                                                                   \
    {                                                                                              \
        ox_model_begin(model, "Edit");                                                             \
        edit;                                                                                      \
        ox_model_commit(model);                                                                    \
    }                                                                                              \
    G_STMT_END

static OxModel *open_towns(void)
{
    g_autofree char *text = load_fixture("towns.oxbow");
    return read_cleanly(".oxbow", text);
}

static OxId dimension(const OxModel *model, const char *name)
{
    return ox_model_find_dimension(model, name)->item.id;
}

static const char *formula_of(const OxModel *model, const char *name)
{
    return ox_element_formula_text(ox_model_find(model, name));
}

/* From each column's name to its value in the third row. */
static GHashTable *run_briefly(const OxModel *model)
{
    g_autoptr(OxProgram) program = compile(model);
    g_autoptr(OxSim) sim = new_run(model);
    const OxColumns *columns = ox_program_columns(program);
    GHashTable *values = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    advance(sim, 3);
    for (guint i = 0; i < ox_columns_count(columns); i++)
        g_hash_table_insert(values, g_strdup(ox_columns_name(columns, i)),
                            g_memdup2(&ox_sim_row(sim)[i], sizeof(double)));
    return values;
}

static double cell_value(const OxModel *model, const char *column)
{
    g_autoptr(GHashTable) values = run_briefly(model);
    const double *value = g_hash_table_lookup(values, column);
    g_assert_nonnull(value);
    return *value;
}

static void assert_same_values(GHashTable *wanted, const OxModel *model)
{
    g_autoptr(GHashTable) found = run_briefly(model);
    GHashTableIter each;
    gpointer name, value;
    g_assert_cmpuint(g_hash_table_size(found), ==, g_hash_table_size(wanted));
    g_hash_table_iter_init(&each, wanted);
    while (g_hash_table_iter_next(&each, &name, &value)) {
        g_assert_true(g_hash_table_contains(found, name));
        ASSERT_NEAR(*(double *)g_hash_table_lookup(found, name), *(double *)value);
    }
}

static void assert_saved(const OxModel *model, const char *words, gboolean present)
{
    g_autofree char *text = write_text(model);
    g_autoptr(OxModel) again = read_cleanly(".oxbow", text);
    g_autofree char *second = write_text(again);
    g_assert_cmpstr(text, ==, second);
    if ((strstr(text, words) != NULL) != present)
        g_error("“%s” should %sbe in %s", words, present ? "" : "not ", text);
}

static void watch_elm(OxModel *model)
{
    ox_model_show_cell(model, 0, (OxSeries){build_id(model, "rate"), 1}, TRUE);
    ox_model_add_slider(model, build_id(model, "rate"), "value[Elm]");
}

static void test_renaming(void)
{
    g_autoptr(OxModel) model = open_towns();
    STEP(model, watch_elm(model));
    g_autofree char *original = write_text(model);
    double total = cell_value(model, "total");

    STEP(model, g_assert_true(ox_model_rename_member(model, dimension(model, "Inland"), 0,
                                                     "Elm, upper", NULL)));
    g_assert_cmpstr(formula_of(model, "rate"), ==,
                    "[Ash] = 0.03; [\"Elm,_upper\"] = -0.01; [Old_Oak] = 0.01");
    assert_saved(model, "\"value[Elm, upper]\"", TRUE);
    assert_saved(model, "rate[\\\"Elm,_upper\\\"]", TRUE);
    STEP(model, g_assert_true(ox_model_rename_dimension(model, dimension(model, "Town"),
                                                        "Market town", NULL)));
    g_assert_cmpstr(ox_model_find(model, "seats")->dimensions, ==, "Market_town, Age");
    ASSERT_NEAR(cell_value(model, "total"), total);
    ASSERT_NEAR(cell_value(model, "wages[Elm, upper]"), 6);
    ASSERT_NEAR(cell_value(model, "seats[Elm, upper,old]"), 9);

    ox_model_undo(model);
    ox_model_undo(model);
    g_autofree char *undone = write_text(model);
    g_assert_cmpstr(undone, ==, original);
}

static void test_namesakes_stay_apart(void)
{
    g_autoptr(OxModel) model = open_towns();
    ox_model_put_dimension(model, "Tree", NAMES("Elm", "Fir"));
    ox_model_set_dimensions(model, build_formula(model, "height", "1"), NAMES("Tree"));
    build_formula(model, "height", "[Elm] = rate[Elm]; [Fir] = 4");
    STEP(model, ox_model_rename_member(model, dimension(model, "Tree"), 0, "Yew", NULL));
    g_assert_cmpstr(formula_of(model, "height"), ==, "[Yew] = rate[Elm]; [Fir] = 4");
    ASSERT_NEAR(cell_value(model, "wages[Elm]"), 6);
}

static void test_refusals(void)
{
    g_autoptr(OxModel) model = open_towns();
    g_autofree char *original = write_text(model);
    OxId town = dimension(model, "Town"), inland = dimension(model, "Inland");
    for (const char *const *name = NAMES(" ", "ash", "Age", "rate", "time", "*"); *name; name++) {
        g_assert_false(ox_model_rename_member(model, inland, 0, *name, NULL));
        g_assert_false(ox_model_rename_dimension(model, inland, *name, NULL));
        g_assert_false(ox_model_add_member(model, town, *name, NULL));
    }
    g_autofree char *after = write_text(model);
    g_assert_cmpstr(after, ==, original);
    g_assert_true(ox_model_remove_member(model, inland, 0, NULL));
    g_assert_false(ox_model_remove_member(model, town, 2, NULL));
}

static void test_any_order_gives_the_same(void)
{
    g_autoptr(OxModel) model = open_towns();
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    ox_model_set_number(model, build_id(model, "pay"), "value[Jon]", 50);
    g_autoptr(GHashTable) wanted = run_briefly(model);
    for (int round = 0; round < 60; round++) {
        const OxDimension *any =
            ox_model_items(model, OX_ITEM_DIMENSION)->pdata[g_rand_int_range(random, 0, 4)];
        g_auto(GStrv) members = ox_dimension_dup_members(any);
        int count = (int)g_strv_length(members), from = g_rand_int_range(random, 0, count);
        STEP(model, g_assert_true(ox_model_move_member(model, any->item.id, from,
                                                       g_rand_int_range(random, 0, count), NULL)));
        assert_same_values(wanted, model);
    }
}

static void test_adding_and_removing_members(void)
{
    g_autoptr(OxModel) model = open_towns();
    ox_model_remove(model, build_id(model, "wages"));
    ox_model_remove(model, build_id(model, "total"));
    STEP(model, ox_model_remove_dimension(model, dimension(model, "Mayor")));
    STEP(model, watch_elm(model));
    STEP(model, ox_model_add_member(model, dimension(model, "Inland"), "Yew", NULL));
    g_assert_cmpstr(formula_of(model, "People"), ==, "LIST(100, 200, 300, 300)");
    ASSERT_NEAR(cell_value(model, "People[Yew]"), 300 * 1.01 * 1.01);
    ASSERT_NEAR(cell_value(model, "seats[Yew,young]"), 8);

    STEP(model, ox_model_remove_member(model, dimension(model, "Town"), 1, NULL));
    g_assert_cmpstr(formula_of(model, "People"), ==, "LIST(100, 300, 300)");
    ASSERT_NEAR(cell_value(model, "seats[Old Oak,young]"), 8);
    assert_saved(model, "Elm", FALSE);
}

static void test_giving_and_taking_dimensions(void)
{
    g_autoptr(OxModel) model = open_towns();
    OxId people = build_id(model, "People");
    STEP(model, ox_model_set_dimensions(model, people, NAMES("Town", "Age")));
    g_assert_cmpstr(ox_model_find(model, "growth")->dimensions, ==, "Town, Age");
    g_assert_cmpstr(formula_of(model, "People"), ==, "LIST(100, 100, 200, 200, 300, 300)");
    g_assert_nonnull(strstr(formula_of(model, "seats"), "People[Town, Age]"));
    OxId leaving = ox_model_add_element(model, OX_FLOW, "leaving", 0, OX_NOWHERE);
    ox_model_set_flow_ends(model, leaving, people, 0, NULL);
    g_assert_cmpstr(ox_model_element(model, leaving)->dimensions, ==, "Town, Age");
    ox_model_remove(model, leaving);
    ox_model_undo(model);

    STEP(model, watch_elm(model));
    ox_model_remove(model, build_id(model, "wages"));
    STEP(model, ox_model_remove_dimension(model, dimension(model, "Town")));
    g_assert_cmpfloat(ox_model_find(model, "People")->initial, ==, 100);
    ASSERT_NEAR(cell_value(model, "total"), 3 * 100 * 1.03 * 1.03);
    ASSERT_NEAR(cell_value(model, "seats[old]"), (100 * 1.03 * 1.03 + 2) / 2);
    assert_saved(model, "Town", FALSE);
    assert_saved(model, "slider", FALSE);
}

static void test_setting_cells(void)
{
    g_autoptr(OxModel) model = open_towns();
    OxId seats = build_id(model, "seats"), rate = build_id(model, "rate");
    g_assert_cmpfloat(ox_model_get_number(model, rate, "value[Elm]"), ==, -0.01);
    g_assert_cmpfloat(ox_model_get_number(model, seats, "value[Old Oak,young]"), ==, 8);
    g_assert_true(isnan(ox_model_get_number(model, seats, "value[Ash,old]")));
    g_assert_true(isnan(ox_model_get_number(model, rate, "value[Fir]")));
    g_autoptr(OxProgram) program = compile(model);
    g_assert_cmpint(ox_program_find_parameter(program, rate, "value[Elm]"), >=, 0);

    ox_model_set_number(model, build_id(model, "pay"), "value[Kim]", -2);
    g_assert_cmpstr(formula_of(model, "pay"), ==, "LIST(5, 5, -2)");
    for (guint cell = 0; cell < 6; cell++) {
        g_autoptr(GHashTable) wanted = run_briefly(model);
        g_autoptr(OxCells) cells = ox_cells_new(model, ox_model_element(model, seats));
        g_hash_table_insert(wanted,
                            g_strdup_printf("seats[%s,%s]", ox_cells_member(cells, cell, 0),
                                            ox_cells_member(cells, cell, 1)),
                            g_memdup2(&(double){30}, sizeof(double)));
        g_assert_true(ox_model_set_cell(model, seats, cell, "(1 + 2) * MAX(9, 10)", NULL));
        assert_same_values(wanted, model);
    }
    g_assert_false(ox_model_set_cell(model, seats, 0, "1, 2", NULL));
    g_assert_false(ox_model_set_cell(model, seats, 0, "[Ash, old] = 2", NULL));
}

static guint count_series(const OxModel *model, guint place, guint *n_left_out)
{
    g_autoptr(GPtrArray) charts = ox_model_shown_charts(model);
    g_autoptr(GArray) list = ox_chart_series(model, charts->pdata[place], n_left_out);
    return list->len;
}

static void test_charts(void)
{
    g_autoptr(OxModel) model = open_towns();
    OxId people = build_id(model, "People");
    g_assert_cmpuint(count_series(model, 0, NULL), ==, 3);
    ox_model_show_cell(model, 0, (OxSeries){people, 1}, FALSE);
    ox_model_show_cell(model, 0, (OxSeries){build_id(model, "seats"), 3}, TRUE);
    assert_saved(model, "[\"People[Ash]\", \"People[Old_Oak]\", \"seats[Elm, old]\"]", TRUE);
    ox_model_show_cell(model, 0, (OxSeries){people, 1}, TRUE);
    assert_saved(model, "[\"seats[Elm, old]\", \"People\"]", TRUE);

    ox_model_add_chart(model, OX_CHART_PHASE);
    ox_model_set_phase_axis(model, 1, 1, (OxSeries){people, 2});
    assert_saved(model, "[\"People[Ash]\", \"People[Old_Oak]\"]", TRUE);
    ox_model_remove(model, build_id(model, "seats"));
    assert_saved(model, "\"series\": [\"People\"]", TRUE);

    guint n_left_out;
    for (guint i = 0; i < OX_MOST_CELL_LINES; i++)
        ox_model_add_member(model, dimension(model, "Town"), NULL, NULL);
    ox_model_add_chart(model, OX_CHART_TABLE);
    g_assert_cmpuint(count_series(model, 0, &n_left_out), ==, OX_MOST_CELL_LINES);
    g_assert_cmpuint(n_left_out, ==, 3);
    g_assert_cmpuint(count_series(model, 2, NULL), ==, OX_MOST_CELL_LINES + 3);
}

static void test_field_of_one_array(void)
{
    g_autoptr(GPtrArray) problems = ox_problems_new();
    g_autoptr(OxModel) model =
        read_text(".mdl",
                  "Town: Ash, Elm ~~|\nPeople[Town] = INTEG(births[Town], 9) ~~|\n"
                  "births[Town] = People[Town] / 9 ~~|\n"
                  "INITIAL TIME = 0 ~~|\nFINAL TIME = 1 ~~|\nTIME STEP = 1 ~~|\nSAVEPER = 1 ~~|\n",
                  problems);
    g_autoptr(GArray) axes =
        ox_chart_series(model, &(OxChart){.kind = OX_CHART_PHASE, .field = TRUE}, NULL);
    g_assert_cmpuint(axes->len, ==, 2);
    for (guint i = 0; i < axes->len; i++) {
        g_assert_cmpuint(g_array_index(axes, OxSeries, i).element, ==, build_id(model, "People"));
        g_assert_cmpuint(g_array_index(axes, OxSeries, i).cell, ==, i);
    }
}

static void test_clock_is_not_charted(void)
{
    g_autoptr(OxModel) model = ox_model_new();
    build_formula(model, "step", "DT()");
    OX_MODEL_SET(model, OxSettings, OX_SETTINGS_ID, stop_from, build_formula(model, "end", "9"));
    OxId wave = build_formula(model, "wave", "SIN(TIME)");
    g_assert_cmpuint(count_series(model, 0, NULL), ==, 1);
    g_assert_true(ox_model_is_charted(model, wave));
}

static void test_typed_files(void)
{
    g_autoptr(GPtrArray) problems = ox_problems_new();
    g_autoptr(OxModel) model = read_text(
        ".oxbow",
        "{'format': 'oxbow', 'version': 1, 'dimensions': [{'name': 'D', 'members': 'a b\\nc'}],"
        " 'elements': [{'kind': 'stock', 'name': 'S', 'dimensions': 'D, D', 'initial': 1,"
        " 'sliders': {'initial[A_B, c]': [0, 2]}}],\n"
        " 'charts': [{'series': ['s[ C , * ]', 'S[z, c]']}]}",
        problems);
    assert_problem(problems->pdata[0], 2, "no cell [z, c]");
    g_assert_nonnull(ox_model_find_slider(model, build_id(model, "S"), "initial[a b,c]"));
    g_assert_cmpuint(count_series(model, 0, NULL), ==, 2);
}

static void test_pasting(void)
{
    g_autoptr(OxModel) model = open_towns(), other = ox_model_new();
    OxId chosen[] = {build_id(model, "pay"), build_id(model, "wages")};
    g_autoptr(OxModel) part = ox_model_extract(model, chosen, 2);
    g_assert_cmpuint(ox_model_items(part, OX_ITEM_DIMENSION)->len, ==, 2);
    STEP(model, ox_graft_free(ox_model_graft(model, part, (OxGraftOptions){0})));
    g_assert_cmpuint(ox_model_items(model, OX_ITEM_DIMENSION)->len, ==, 4);

    ox_model_put_dimension(other, "Town", NAMES("Bath", "Hull"));
    for (int round = 0; round < 2; round++)
        STEP(other, ox_graft_free(ox_model_graft(other, part, (OxGraftOptions){0})));
    g_assert_cmpuint(ox_model_items(other, OX_ITEM_DIMENSION)->len, ==, 3);
    g_assert_cmpstr(ox_model_find(other, "wages")->dimensions, ==, "Town_2");
    ASSERT_NEAR(cell_value(other, "wages 2[Elm]"), 6);
}

static void assert_offers(const OxModel *model, const char *text, const char *wanted)
{
    OxSpan replaced;
    g_autoptr(GArray) offers =
        ox_formula_complete(model, build_id(model, "seats"), text, strlen(text), 5, &replaced);
    g_autoptr(GString) found = g_string_new(NULL);
    for (guint i = 0; i < offers->len; i++)
        g_string_append_printf(found, "%s%s", i ? " " : "",
                               g_array_index(offers, OxCompletion, i).text);
    g_assert_cmpstr(found->str, ==, wanted);
}

static void test_completion(void)
{
    g_autoptr(OxModel) model = open_towns();
    assert_offers(model, "1 + People[", "Town Ash Elm Old_Oak Inland");
    assert_offers(model, "People[o", "Old_Oak");
    assert_offers(model, "[Ash, ", "Age young old");
    assert_offers(model, "MAX(1, ", "");
    assert_offers(model, "STDD", "STDDEV(");
    OxSpan where;
    OX_FOR_EACH(OxElement, element, ox_model_items(model, OX_ITEM_ELEMENT))
        if (element->formula)
            g_assert_null(ox_formula_fault(model, element->item.id,
                                           ox_element_formula_text(element), &where));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/cells/renaming", test_renaming);
    g_test_add_func("/cells/namesakes-stay-apart", test_namesakes_stay_apart);
    g_test_add_func("/cells/refusals", test_refusals);
    g_test_add_func("/cells/any-order-gives-the-same", test_any_order_gives_the_same);
    g_test_add_func("/cells/adding-and-removing-members", test_adding_and_removing_members);
    g_test_add_func("/cells/giving-and-taking-dimensions", test_giving_and_taking_dimensions);
    g_test_add_func("/cells/setting", test_setting_cells);
    g_test_add_func("/cells/charts", test_charts);
    g_test_add_func("/cells/clock-is-not-charted", test_clock_is_not_charted);
    g_test_add_func("/cells/field-of-one-array", test_field_of_one_array);
    g_test_add_func("/cells/typed-files", test_typed_files);
    g_test_add_func("/cells/pasting", test_pasting);
    g_test_add_func("/cells/completion", test_completion);
    return g_test_run();
}
