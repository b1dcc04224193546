/* A document without its window: a run, the check on trust, a sweep, a fit and a layout all go on
 * at once, while the model is undone, another is opened, and both are closed. It is mostly for
 * ThreadSanitizer to judge. */
#include "draw/layout/tidy.h"
#include "formats/formats.h"

#include "run/errand.h"
#include "run/long-work.h"
#include "run/sweep/doubts.h"
#include "run/sweep/survey.h"
#include "run/watch.h"

enum {
    SWEEP,
    FIT,
    LAYOUT,
    N_ERRANDS
};

typedef struct {
    OxModel *model;
    OxSession *session;
    OxWatch *watch;
    OxErrand *errands[N_ERRANDS];
    guint n_begun;
    double median, fitted_rate;
    guint n_tidied;
} Desk;

static gpointer begin_sweep(gpointer owner)
{
    Desk *desk = owner;
    OxSweep *sweep = ox_sweep_new(ox_session_dup_slider_plan(desk->session), 101);
    g_array_unref(ox_doubts_list(desk->model, desk->session, sweep));
    g_autoptr(GArray) series = g_array_new(FALSE, FALSE, sizeof(OxSeries));
    OxSeries tank = {build_id(desk->model, "Tank")};
    desk->n_begun++;
    return ox_survey_new(sweep, g_array_append_val(series, tank), tank);
}

static void compute_sweep(gpointer survey, const atomic_bool *cancelled)
{
    ox_survey_compute(survey, cancelled);
}

static void take_findings(gpointer owner, gpointer survey)
{
    Desk *desk = owner;
    OxFindings *findings = ox_survey_take_findings(survey);
    if (findings && findings->is_whole)
        desk->median = last_level(desk->model, g_array_index(findings->overlays, OxOverlay, 2).run);
    g_clear_pointer(&findings, ox_findings_free);
}

static gpointer begin_fit(gpointer owner)
{
    Desk *desk = owner;
    desk->n_begun++;
    return ask_all(desk->model);
}

static void compute_fit(gpointer fit, const atomic_bool *cancelled)
{
    ox_fit_compute(fit, cancelled);
}

static void finish_fit(gpointer owner, gpointer fit)
{
    ((Desk *)owner)->fitted_rate = ((OxFit *)fit)->sliders[0].value;
}

typedef struct {
    OxModel *model, *tidied;
    OxTidyProgress progress;
} Layout;

static gpointer begin_layout(gpointer owner)
{
    Desk *desk = owner;
    Layout *layout = g_new0(Layout, 1);
    layout->model = ox_model_copy(desk->model);
    desk->n_begun++;
    return layout;
}

static void compute_layout(gpointer work, const atomic_bool *cancelled)
{
    Layout *layout = work;
    layout->tidied = ox_tidy(layout->model, &(OxTidyRequest){.progress = &layout->progress});
}

static void finish_layout(gpointer owner, gpointer work)
{
    ((Desk *)owner)->n_tidied = ox_model_items(((Layout *)work)->tidied, OX_ITEM_ELEMENT)->len;
}

static void interrupt_layout(gpointer work)
{
    ((Layout *)work)->progress.cancelled = TRUE;
}

static void free_layout(gpointer work)
{
    Layout *layout = work;
    ox_model_free(layout->model);
    g_clear_pointer(&layout->tidied, ox_model_free);
    g_free(layout);
}

static const OxErrandKind kinds[N_ERRANDS] = {
    [SWEEP] = {begin_sweep, compute_sweep, take_findings, take_findings,
               (GDestroyNotify)ox_survey_free},
    [FIT] = {begin_fit, compute_fit, NULL, finish_fit, (GDestroyNotify)ox_fit_free},
    [LAYOUT] = {begin_layout, compute_layout, NULL, finish_layout, free_layout, interrupt_layout},
};

static void on_changed(OxChange change, gpointer data)
{
    Desk *desk = data;
    ox_session_update(desk->session, change, TRUE);
    desk->n_begun = 0;
    for (guint i = 0; i < N_ERRANDS; i++)
        ox_errand_request(desk->errands[i], 0);
}

/* By way of a file, as the window comes by its models. */
static Desk *open_desk(void)
{
    g_autoptr(OxModel) built = build_laden_decay();
    g_autoptr(GPtrArray) problems = ox_problems_new();
    g_autoptr(GBytes) file = ox_format_native()->write(built, problems);
    Desk *desk = g_new0(Desk, 1);
    desk->model = ox_format_native()->read(file, problems);
    desk->session = ox_session_new(desk->model);
    desk->watch = ox_watch_new(desk->session);
    for (guint i = 0; i < N_ERRANDS; i++)
        desk->errands[i] = ox_errand_new(&kinds[i], desk->model, desk);
    ox_model_set_listener(desk->model, on_changed, desk);
    on_changed(OX_CHANGE_ALL, desk);
    return desk;
}

static void close_desk(Desk *desk)
{
    for (guint i = 0; i < N_ERRANDS; i++)
        ox_errand_free(desk->errands[i]);
    g_object_unref(desk->watch);
    g_object_unref(desk->session);
    ox_model_free(desk->model);
    g_free(desk);
}

static void turn(Desk *desk)
{
    g_usleep(1000);
    g_main_context_iteration(NULL, FALSE);
    ox_session_tick(desk->session, g_get_monotonic_time());
}

static void await_work_under_way(Desk *desk)
{
    while (desk->n_begun < N_ERRANDS || ox_session_get_progress(desk->session) == 0)
        turn(desk);
    g_assert_true(ox_session_is_busy(desk->session));
    g_assert_true(ox_errand_is_busy(desk->errands[SWEEP]));
    g_assert_true(ox_errand_is_busy(desk->errands[FIT]));
}

static void assert_ends_well(Desk *desk)
{
    for (guint i = 0; i < N_ERRANDS; i++)
        while (ox_errand_is_busy(desk->errands[i]) || ox_session_needs_ticks(desk->session))
            turn(desk);
    g_assert_cmpfloat_with_epsilon(last_level(desk->model, ox_session_get_results(desk->session)),
                                   100 * exp(-5), 1e-4);
    g_assert_cmpfloat_with_epsilon(desk->median, 100 * exp(-5), 0.02);
    g_assert_cmpfloat_with_epsilon(desk->fitted_rate, 0.3, 1e-4);
    g_assert_cmpuint(desk->n_tidied, ==, ox_model_items(desk->model, OX_ITEM_ELEMENT)->len);
}

static void test_undo_open_and_close(void)
{
    Desk *desk = open_desk();
    lengthen(desk->model);
    await_work_under_way(desk);

    Desk *other = open_desk();
    lengthen(other->model);
    await_work_under_way(other);
    close_desk(other);

    ox_model_undo(desk->model);
    assert_ends_well(desk);
    ox_model_redo(desk->model);
    await_work_under_way(desk);
    close_desk(desk);
    g_assert_false(g_main_context_pending(NULL));
}

/* Short work is met at its start and its end too, where results change hands. */
static void test_at_any_moment(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    Desk *desk = open_desk();
    for (int round = 0; round < 40; round++) {
        for (int n_turns = g_rand_int_range(random, 0, 40); n_turns > 0; n_turns--)
            turn(desk);
        if (ox_model_undo_label(desk->model)) {
            ox_model_undo(desk->model);
        } else if (g_rand_boolean(random)) {
            lengthen(desk->model);
        } else {
            Desk *other = open_desk();
            close_desk(desk);
            desk = other;
        }
    }
    ox_model_undo(desk->model);
    assert_ends_well(desk);
    close_desk(desk);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/interruptions/undo-open-and-close", test_undo_open_and_close);
    g_test_add_func("/interruptions/at-any-moment", test_at_any_moment);
    return g_test_run();
}
