/* Errands, with work that goes on until it is let go or cancelled. */
#include "run/errand.h"

typedef struct {
    OxModel *model;
    OxErrand *errand;
    guint n_begun, n_looks, n_finished, n_freed;
    atomic_bool may_end;
} Fixture;

static gpointer begin(gpointer owner)
{
    Fixture *f = owner;
    g_assert_cmpuint(f->n_begun++, ==, f->n_freed);
    return f;
}

static void compute(gpointer work, const atomic_bool *cancelled)
{
    const Fixture *f = work;
    while (!f->may_end && !*cancelled)
        g_usleep(100);
}

static void look(gpointer owner, gpointer work)
{
    ((Fixture *)owner)->n_looks++;
}

static void finish(gpointer owner, gpointer work)
{
    Fixture *f = owner;
    g_assert_false(ox_model_in_transaction(f->model));
    f->n_finished++;
}

static void release(gpointer work)
{
    ((Fixture *)work)->n_freed++;
}

static void set_up(Fixture *f, gconstpointer data)
{
    static const OxErrandKind kind = {begin, compute, look, finish, release};
    f->model = ox_model_new();
    f->errand = ox_errand_new(&kind, f->model, f);
}

static void tear_down(Fixture *f, gconstpointer data)
{
    ox_errand_free(f->errand);
    g_assert_cmpuint(f->n_freed, ==, f->n_begun);
    g_assert_false(g_main_context_pending(NULL));
    ox_model_free(f->model);
}

#define TURN_UNTIL(condition)                                                                      \
    while (!(condition))                                                                           \
    g_main_context_iteration(NULL, TRUE)

static void test_newest_wins(Fixture *f, gconstpointer data)
{
    ox_errand_request(f->errand, 0);
    ox_errand_request(f->errand, 0);
    TURN_UNTIL(f->n_looks > 0);
    g_assert_cmpuint(f->n_begun, ==, 1);
    ox_errand_request(f->errand, 0);
    TURN_UNTIL(f->n_begun == 2);
    ox_errand_follow(f->errand);
    TURN_UNTIL(f->n_begun == 3);
    f->may_end = TRUE;
    TURN_UNTIL(!ox_errand_is_busy(f->errand));
    g_assert_cmpuint(f->n_finished, ==, 1);
}

static void test_cancel(Fixture *f, gconstpointer data)
{
    ox_errand_request(f->errand, 0);
    TURN_UNTIL(f->n_begun == 1);
    ox_errand_cancel(f->errand);
    g_assert_false(ox_errand_is_busy(f->errand));
    TURN_UNTIL(f->n_freed == 1);
    g_assert_cmpuint(f->n_finished, ==, 0);
    ox_errand_request(f->errand, 0);
    TURN_UNTIL(f->n_begun == 2);
}

static void test_waits_for_a_gesture(Fixture *f, gconstpointer data)
{
    f->may_end = TRUE;
    ox_model_begin(f->model, "Move");
    ox_errand_request(f->errand, 0);
    for (int i = 0; i < 3; i++)
        g_main_context_iteration(NULL, TRUE);
    g_assert_cmpuint(f->n_begun, ==, 0);
    ox_model_commit(f->model);
    TURN_UNTIL(f->n_finished == 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add("/errand/newest-wins", Fixture, NULL, set_up, test_newest_wins, tear_down);
    g_test_add("/errand/cancel", Fixture, NULL, set_up, test_cancel, tear_down);
    g_test_add("/errand/waits-for-a-gesture", Fixture, NULL, set_up, test_waits_for_a_gesture,
               tear_down);
    return g_test_run();
}
