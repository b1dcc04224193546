/* The model is a tank that fills at a constant rate, so every level has a closed form. */
#include "model/edit.h"
#include "run/session.h"
#include "support/build.h"

#define FRAME (G_USEC_PER_SEC / 50)

typedef struct {
    OxModel *model;
    OxSession *session;
    OxId tank, tap;
    gint64 now;
    guint n_results_signals, n_slider_signals;
} Fixture;

static void count(guint *counter)
{
    (*counter)++;
}

static void set_up(Fixture *f, gconstpointer dt)
{
    f->model = ox_model_new();
    build_time(f->model, 100, g_ascii_strtod(dt, NULL), OX_METHOD_EULER);
    f->tank = build_stock(f->model, "Tank", 0);
    f->tap = build_flow(f->model, "tap", NULL, "Tank", "constant", 1);
    ox_model_add_slider(f->model, f->tap, "value");
    f->session = ox_session_new(f->model);
    g_signal_connect_swapped(f->session, "results-changed", G_CALLBACK(count),
                             &f->n_results_signals);
    g_signal_connect_swapped(f->session, "sliders-changed", G_CALLBACK(count),
                             &f->n_slider_signals);
    ox_session_update(f->session, OX_CHANGE_ALL, TRUE);
}

static void tear_down(Fixture *f, gconstpointer dt)
{
    g_object_unref(f->session);
    ox_model_free(f->model);
}

static void tick(Fixture *f)
{
    g_usleep(200);
    ox_session_tick(f->session, f->now += FRAME);
}

static void settle(Fixture *f)
{
    while (ox_session_needs_ticks(f->session))
        tick(f);
}

static double level_in(const Fixture *f, const OxResults *results, double time)
{
    g_assert_nonnull(results);
    return ox_results_value(results, ox_results_row_at(results, time),
                            ox_results_column_of(results, f->tank));
}

static double final_level(Fixture *f)
{
    settle(f);
    return level_in(f, ox_session_get_results(f->session), 100);
}

static gsize n_rows(const Fixture *f)
{
    const OxResults *results = ox_session_get_results(f->session);
    return results ? ox_results_n_rows(results) : 0;
}

static void set_rate(Fixture *f, double rate)
{
    ox_session_set_number(f->session, f->tap, "value", rate);
}

static void pause_at(Fixture *f, double time)
{
    settle(f);
    ox_session_step(f->session);
    ox_session_set_cursor(f->session, time);
}

static void test_edits(Fixture *f, gconstpointer dt)
{
    g_assert_cmpfloat(final_level(f), ==, 100);
    g_assert_cmpfloat(ox_session_get_cursor(f->session), ==, 100);
    guint n_signals = f->n_results_signals;
    g_assert_cmpuint(n_signals, >, 0);
    ox_session_update(f->session, OX_CHANGE_LAYOUT | OX_CHANGE_PANELS, TRUE);
    g_assert_false(ox_session_needs_ticks(f->session));
    tick(f);
    g_assert_cmpuint(f->n_results_signals, ==, n_signals);

    ox_model_set_number(f->model, f->tap, "value", 2);
    ox_session_update(f->session, OX_CHANGE_NUMBERS, TRUE);
    g_assert_cmpfloat(level_in(f, ox_session_get_results(f->session), 100), ==, 100);
    g_assert_cmpfloat(final_level(f), ==, 200);

    ox_session_update(f->session, OX_CHANGE_STRUCTURE, FALSE);
    g_assert_null(ox_session_get_results(f->session));
    g_assert_false(ox_session_needs_ticks(f->session));
    build_flow(f->model, "drain", "Tank", NULL, "constant", 0.5);
    ox_session_update(f->session, OX_CHANGE_STRUCTURE, TRUE);
    g_assert_cmpfloat(final_level(f), ==, 150);
}

static void test_sliders(Fixture *f, gconstpointer dt)
{
    for (int rate = 2; rate <= 50; rate++)
        set_rate(f, rate);
    g_assert_cmpfloat(final_level(f), ==, 5000);
    g_assert_cmpfloat(level_in(f, ox_session_get_baseline(f->session), 100), ==, 100);
    g_assert_true(ox_session_is_overridden(f->session, f->tap, "value"));

    ox_model_set_number(f->model, f->tank, "initial", 7);
    ox_session_update(f->session, OX_CHANGE_NUMBERS, TRUE);
    g_assert_cmpfloat(final_level(f), ==, 5007);
    g_assert_cmpfloat(level_in(f, ox_session_get_baseline(f->session), 100), ==, 107);

    ox_session_revert_all(f->session);
    g_assert_cmpfloat(final_level(f), ==, 107);
    g_assert_null(ox_session_get_baseline(f->session));
}

static void test_overrides_end(Fixture *f, gconstpointer dt)
{
    set_rate(f, 5);
    ox_model_set_number(f->model, f->tap, "value", 2);
    ox_session_update(f->session, OX_CHANGE_NUMBERS, TRUE);
    g_assert_cmpfloat(final_level(f), ==, 200);

    set_rate(f, 5);
    ox_model_remove(f->model, ox_model_find_slider(f->model, f->tap, "value")->item.id);
    ox_session_update(f->session, OX_CHANGE_PANELS, TRUE);
    g_assert_false(ox_session_has_overrides(f->session));
    g_assert_cmpfloat(final_level(f), ==, 200);
}

static void test_play(Fixture *f, gconstpointer dt)
{
    settle(f);
    ox_session_play(f->session);
    ox_session_set_speed(f->session, 2);
    for (int frame = 0; frame <= 50; frame++)
        tick(f);
    g_assert_cmpfloat_with_epsilon(ox_session_get_cursor(f->session), 20, 1e-9);
    ox_session_pause(f->session);
    g_assert_false(ox_session_needs_ticks(f->session));

    ox_session_set_cursor(f->session, 30.2);
    ox_session_step(f->session);
    g_assert_cmpfloat(ox_session_get_cursor(f->session), ==, 30.5);
    ox_session_play(f->session);
    settle(f);
    g_assert_cmpfloat(ox_session_get_cursor(f->session), ==, 100);
    g_assert_false(ox_session_is_playing(f->session));
    g_assert_true(ox_session_in_playback(f->session));
}

static void test_marks(Fixture *f, gconstpointer dt)
{
    const GArray *marks = ox_session_get_marks(f->session);
    pause_at(f, 40.2);
    set_rate(f, 9);
    set_rate(f, 3);
    g_assert_cmpfloat(final_level(f), ==, 40 + 60 * 3);
    ox_session_set_cursor(f->session, 80);
    set_rate(f, 0);
    g_assert_cmpfloat(final_level(f), ==, 40 + 40 * 3);
    g_assert_cmpuint(marks->len, ==, 2);
    g_assert_cmpfloat(g_array_index(marks, OxMark, 0).time, ==, 40);

    guint n_signals = f->n_slider_signals;
    ox_session_set_cursor(f->session, 50);
    g_assert_false(ox_session_needs_ticks(f->session));
    g_assert_cmpuint(f->n_slider_signals, ==, n_signals + 1);
    g_assert_cmpfloat(ox_session_get_number(f->session, f->tap, "value"), ==, 3);
    set_rate(f, 2);
    g_assert_cmpfloat(final_level(f), ==, 40 + 10 * 3 + 50 * 2);

    ox_session_reset(f->session);
    g_assert_cmpuint(marks->len, ==, 0);
    g_assert_cmpfloat(ox_session_get_cursor(f->session), ==, 0);
    g_assert_cmpfloat(final_level(f), ==, 200);
}

static void test_slider_after_the_end(Fixture *f, gconstpointer dt)
{
    pause_at(f, 40);
    set_rate(f, 3);
    ox_session_set_speed(f->session, 8);
    ox_session_play(f->session);
    g_assert_cmpfloat_with_epsilon(final_level(f), 40 + 60 * 3, 1e-9);

    set_rate(f, 2);
    g_assert_false(ox_session_in_playback(f->session));
    g_assert_cmpuint(ox_session_get_marks(f->session)->len, ==, 0);
    g_assert_cmpfloat_with_epsilon(final_level(f), 200, 1e-9);
    g_assert_cmpfloat(ox_session_get_cursor(f->session), ==, 100);

    ox_session_play(f->session);
    settle(f);
    ox_session_revert_all(f->session);
    g_assert_cmpfloat_with_epsilon(final_level(f), 100, 1e-9);
}

static void test_dt(Fixture *f, gconstpointer dt)
{
    g_assert_false(ox_session_set_dt(f->session, 2, NULL));
    pause_at(f, 20);
    g_assert_false(ox_session_set_dt(f->session, 0, NULL));
    g_assert_false(ox_session_set_dt(f->session, 1e-9, NULL));
    g_assert_true(ox_session_set_dt(f->session, 2, NULL));
    ox_session_step(f->session);
    g_assert_cmpfloat(final_level(f), ==, 100);
    g_assert_cmpfloat(ox_session_get_cursor(f->session), ==, 22);
    g_assert_cmpuint(n_rows(f), ==, 41 + 40);
    g_assert_null(ox_session_get_baseline(f->session));

    ox_session_reset(f->session);
    settle(f);
    g_assert_cmpfloat(ox_session_get_dt(f->session), ==, 0.5);
    g_assert_cmpuint(n_rows(f), ==, 201);
}

static void test_failure(Fixture *f, gconstpointer dt)
{
    set_rate(f, 1e307);
    settle(f);
    const OxProblem *failure = ox_session_get_failure(f->session);
    g_assert_nonnull(failure);
    g_assert_cmpuint(failure->element, ==, f->tank);
    g_assert_cmpfloat(ox_session_get_cursor(f->session), ==, 17.5);
    ox_session_revert_number(f->session, f->tap, "value");
    settle(f);
    g_assert_null(ox_session_get_failure(f->session));
}

static void test_long_run_stops(Fixture *f, gconstpointer dt)
{
    while (n_rows(f) < 10)
        tick(f);
    g_assert_true(ox_session_is_busy(f->session));
    g_assert_cmpuint(ox_results_stride(ox_session_get_results(f->session)), ==, 100);
    g_assert_cmpfloat(ox_session_get_progress(f->session), >, 0);
    ox_session_stop(f->session);
    g_assert_false(ox_session_is_busy(f->session));
    settle(f);
    double reached = ox_session_get_cursor(f->session);
    g_assert_cmpfloat(reached, <, 100);
    g_assert_cmpfloat_with_epsilon(final_level(f), reached, 1e-6);
}

/* The slider moves on every frame. The session is then closed in mid-run. */
static void test_drag_does_not_starve(Fixture *f, gconstpointer dt)
{
    double shown = 0;
    for (guint frame = 1, n_shown = 0; n_shown < 5; frame++) {
        set_rate(f, 1 + frame);
        tick(f);
        const OxResults *results = ox_session_get_results(f->session);
        double rate =
            results ? ox_results_value(results, 0, ox_results_column_of(results, f->tap)) : 0;
        g_assert_cmpfloat(rate, >=, shown);
        n_shown += rate > shown;
        shown = rate;
    }
    g_assert_true(ox_session_is_busy(f->session));
}

static void test_last_row_is_kept(Fixture *f, gconstpointer dt)
{
    build_time(f->model, 1000001, 1, OX_METHOD_EULER);
    ox_session_update(f->session, OX_CHANGE_NUMBERS, TRUE);
    settle(f);
    g_assert_cmpuint(n_rows(f), ==, 500002);
    g_assert_cmpfloat(level_in(f, ox_session_get_results(f->session), 2e6), ==, 1000001);
}

int main(int argc, char **argv)
{
    static const struct {
        const char *path, *dt;
        void (*test)(Fixture *f, gconstpointer dt);
    } tests[] = {
        {"/session/edits", "0.5", test_edits},
        {"/session/sliders", "0.5", test_sliders},
        {"/session/overrides-end", "0.5", test_overrides_end},
        {"/session/play", "0.5", test_play},
        {"/session/marks", "0.5", test_marks},
        {"/session/slider-after-the-end", "0.5", test_slider_after_the_end},
        {"/session/dt", "0.5", test_dt},
        {"/session/failure", "0.5", test_failure},
        {"/session/last-row-is-kept", "0.5", test_last_row_is_kept},
        {"/session/long-run-stops", "1e-6", test_long_run_stops},
        {"/session/drag-does-not-starve", "1e-6", test_drag_does_not_starve},
    };
    g_test_init(&argc, &argv, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(tests); i++)
        g_test_add(tests[i].path, Fixture, tests[i].dt, set_up, tests[i].test, tear_down);
    return g_test_run();
}
