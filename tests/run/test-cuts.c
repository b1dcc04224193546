/* Runs with links held at their first value, against closed forms. */
#include "model/edit.h"
#include "run/cuts.h"
#include "support/build.h"

typedef struct {
    OxModel *model;
    OxSession *session;
    OxCuts *cuts;
} Fixture;

static void set_up(Fixture *f, gconstpointer data)
{
    f->model = ox_model_new();
    build_time(f->model, 10, 0.5, OX_METHOD_EULER);
    f->session = ox_session_new(f->model);
    f->cuts = ox_cuts_new(f->session, f->model);
}

static void tear_down(Fixture *f, gconstpointer data)
{
    g_object_unref(f->cuts);
    g_object_unref(f->session);
    ox_model_free(f->model);
}

static OxId cut(Fixture *f, const char *from, const char *to)
{
    OxId link =
        ox_model_find_link(f->model, build_id(f->model, from), build_id(f->model, to))->item.id;
    ox_session_update(f->session, OX_CHANGE_ALL, TRUE);
    ox_cuts_set_link(f->cuts, link, TRUE);
    return link;
}

static double final(Fixture *f, const char *name, guint cell)
{
    while (ox_cuts_is_busy(f->cuts))
        g_main_context_iteration(NULL, TRUE);
    const OxResults *run = ox_cuts_get_results(f->cuts);
    return ox_results_value(run, ox_results_n_rows(run) - 1,
                            ox_results_column_of(run, build_id(f->model, name)) + cell);
}

static OxId build_growth(Fixture *f)
{
    build_stock(f->model, "Cells", 4);
    OxId growth = build_flow(f->model, "growth", NULL, "Cells", "proportional", 0.25);
    build_link(f->model, "Cells", "growth", OX_SIGN_PLUS);
    return growth;
}

static void set_formula(Fixture *f, OxId element, const char *text)
{
    ox_model_begin(f->model, "formula");
    ox_model_set_formula(f->model, element, text);
    ox_model_commit(f->model);
}

static void test_growth_turns_linear(Fixture *f, gconstpointer data)
{
    OxId growth = build_growth(f);
    ox_model_add_slider(f->model, growth, "factor");
    guint64 revision = ox_model_revision(f->model);
    OxId link = cut(f, "Cells", "growth");
    g_assert_cmpfloat(final(f, "Cells", 0), ==, 4 + 10 * 0.25 * 4);
    ox_session_set_number(f->session, growth, "factor", 0.5);
    g_assert_cmpfloat(final(f, "Cells", 0), ==, 4 + 10 * 0.5 * 4);
    g_assert_cmpuint(ox_model_revision(f->model), ==, revision);

    ox_model_remove(f->model, link);
    ox_session_update(f->session, OX_CHANGE_ALL, FALSE);
    g_assert_cmpuint(ox_cuts_get_links(f->cuts)->len, ==, 0);
    g_assert_null(ox_cuts_get_results(f->cuts));
}

static void test_other_readers_go_on(Fixture *f, gconstpointer data)
{
    build_growth(f);
    build_formula(f->model, "twice", "2 * Cells");
    build_formula(f->model, "lagging", "SMTH1(Cells, 2) + Cells");
    cut(f, "Cells", "growth");
    g_assert_cmpfloat(final(f, "twice", 0), ==, 28);
    cut(f, "Cells", "lagging");
    g_assert_cmpfloat(final(f, "lagging", 0), ==, 8);
    g_assert_cmpfloat(final(f, "twice", 0), ==, 28);
}

static void test_arrays(Fixture *f, gconstpointer data)
{
    OxId growth = build_growth(f);
    build_dimension(f->model, "Dish", "left right");
    build_array(f->model, "Cells", "Dish");
    build_array(f->model, "growth", "Dish");
    set_formula(f, growth, "Cells[Dish] + SUM(Cells[*])");
    cut(f, "Cells", "growth");
    for (guint cell = 0; cell < 2; cell++)
        g_assert_cmpfloat(final(f, "Cells", cell), ==, 4 + 10 * (4 + 8));
}

/* With the link, fewer would leave in each step; without it, the first step's toll is repeated. */
static void test_chance(Fixture *f, gconstpointer data)
{
    build_stock(f->model, "Atoms", 1e6);
    build_flow(f->model, "decay", "Atoms", NULL, "chance", 0.05);
    build_link(f->model, "Atoms", "decay", OX_SIGN_PLUS);
    cut(f, "Atoms", "decay");
    double toll = 20 * 1e6 * -expm1(-0.025);
    g_assert_cmpfloat_with_epsilon(final(f, "Atoms", 0), 1e6 - toll, 5 * sqrt(toll));
}

static void test_a_loop_is_cut_alone(void)
{
    g_autoptr(OxModel) model = build_predator_and_prey();
    g_autoptr(OxSession) session = ox_session_new(model);
    g_autoptr(OxCuts) cuts = ox_cuts_new(session, model);
    g_autoptr(OxLoopList) list = ox_loops_find(model, OX_LOOPS_DEFAULT_MAX, 0);
    g_assert_cmpuint(list->loops->len, ==, 5);
    OX_FOR_EACH(OxLoop, loop, list->loops) {
        ox_cuts_set_loop(cuts, loop, list, TRUE);
        g_autofree char *label = ox_cuts_dup_label(cuts, list);
        g_autofree char *wanted = g_strconcat("without ", loop->label, NULL);
        g_assert_cmpstr(label, ==, wanted);
        ox_cuts_set_loop(cuts, loop, list, FALSE);
        g_assert_cmpuint(ox_cuts_get_links(cuts)->len, ==, 0);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add("/cuts/growth-turns-linear", Fixture, NULL, set_up, test_growth_turns_linear,
               tear_down);
    g_test_add("/cuts/other-readers-go-on", Fixture, NULL, set_up, test_other_readers_go_on,
               tear_down);
    g_test_add("/cuts/arrays", Fixture, NULL, set_up, test_arrays, tear_down);
    g_test_add("/cuts/chance", Fixture, NULL, set_up, test_chance, tear_down);
    g_test_add_func("/cuts/a-loop-is-cut-alone", test_a_loop_is_cut_alone);
    return g_test_run();
}
