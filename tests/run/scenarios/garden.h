/* garden.oxbow with a session and its scenarios' runs, as a document has them. Every level has a
 * closed form: Barrel ends at initial × (1 − factor)⁴, and Pond at initial + 48 / tap. */
#pragma once

#include "formats/reading.h"
#include "model/readiness.h"
#include "run/scenarios/scenario-runs.h"
#include "support/build.h"

typedef struct {
    OxModel *model;
    OxSession *session;
    OxScenarioRuns *runs;
    guint n_news;
} Garden;

static inline const char *garden_path(void)
{
    return g_test_get_filename(G_TEST_DIST, "run", "scenarios", "garden.oxbow", NULL);
}

static inline OxModel *garden_read(void)
{
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(garden_path(), &text, NULL, NULL));
    return read_cleanly(".oxbow", text);
}

static inline void garden_follow(OxChange change, gpointer data)
{
    const Garden *garden = data;
    g_autoptr(GPtrArray) problems = ox_model_check(garden->model);
    ox_session_update(garden->session, change, !ox_problems_first_error(problems));
    ox_scenario_runs_update(garden->runs, TRUE);
}

static inline void garden_count_news(gpointer garden)
{
    ((Garden *)garden)->n_news++;
}

static inline void garden_set_up(Garden *garden, gconstpointer data)
{
    garden->model = garden_read();
    garden->session = ox_session_new(garden->model);
    garden->runs = ox_scenario_runs_new(garden->model, garden->session, garden_count_news, garden);
    ox_model_set_listener(garden->model, garden_follow, garden);
    garden_follow(OX_CHANGE_ALL, garden);
}

static inline void garden_tear_down(Garden *garden, gconstpointer data)
{
    ox_scenario_runs_free(garden->runs);
    g_object_unref(garden->session);
    ox_model_free(garden->model);
}

#define GARDEN_TEST(path, test)                                                                    \
    g_test_add(path, Garden, NULL, garden_set_up, test, garden_tear_down)

#define GARDEN_EDIT(garden, edit)                                                                  \
    (ox_model_begin((garden)->model, "Edit"), (edit), ox_model_commit((garden)->model))

static inline void garden_settle(const Garden *garden)
{
    while (ox_session_needs_ticks(garden->session) || ox_scenario_runs_are_busy(garden->runs)) {
        g_usleep(200);
        ox_session_tick(garden->session, g_get_monotonic_time());
        g_main_context_iteration(NULL, FALSE);
    }
}

static inline OxId garden_scenario(const Garden *garden, const char *name)
{
    return ox_model_find_scenario(garden->model, name)->item.id;
}

static inline OxResults *garden_run(const Garden *garden, OxId scenario)
{
    garden_settle(garden);
    return ox_scenario_runs_results(garden->runs, scenario);
}

static inline OxResults *garden_live(const Garden *garden)
{
    garden_settle(garden);
    return ox_session_get_results(garden->session);
}

static inline void garden_slide(const Garden *garden, const char *name, const char *key,
                                double value)
{
    ox_session_set_number(garden->session, build_id(garden->model, name), key, value);
}

static inline double final_of(const OxResults *results, const char *column)
{
    for (guint i = 0; i < ox_results_n_columns(results); i++)
        if (g_str_equal(ox_results_column_name(results, i), column))
            return ox_results_value(results, ox_results_n_rows(results) - 1, i);
    g_error("there is no column %s", column);
}

static inline void assert_same_run(const OxResults *a, const OxResults *b)
{
    g_assert_cmpuint(ox_results_n_rows(a), ==, ox_results_n_rows(b));
    g_assert_cmpuint(ox_results_n_columns(a), ==, ox_results_n_columns(b));
    for (gsize row = 0; row < ox_results_n_rows(a); row++) {
        g_assert_cmpfloat(ox_results_time(a, row), ==, ox_results_time(b, row));
        for (guint i = 0; i < ox_results_n_columns(a); i++)
            g_assert_cmpfloat(ox_results_value(a, row, i), ==, ox_results_value(b, row, i));
    }
}
