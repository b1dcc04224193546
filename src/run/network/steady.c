#include "run/network/steady.h"

#include "results/writer.h"
#include "run/errand.h"
#include "run/network/drift.h"
#include "sim/network.h"

/* One solve, and then its outcome. */
typedef struct {
    OxPlan *plan;
    double *row;
    OxResults *results;
    GPtrArray *problems;
} Work;

struct _OxSteady {
    GObject parent;
    OxSession *session;
    const OxModel *model;
    OxErrand *errand;
    gboolean shown;
    Work outcome; /* or all NULL */
};

G_DEFINE_FINAL_TYPE(OxSteady, ox_steady, G_TYPE_OBJECT)

static guint changed_signal;

static void clear_work(Work *work)
{
    g_clear_pointer(&work->plan, ox_plan_free);
    g_clear_pointer(&work->row, g_free);
    g_clear_pointer(&work->results, ox_results_unref);
    g_clear_pointer(&work->problems, g_ptr_array_unref);
}

static void free_work(gpointer work)
{
    clear_work(work);
    g_free(work);
}

static OxPlan *dup_plan(const OxSteady *self)
{
    g_autoptr(OxPlan) plan = self->shown ? ox_session_dup_slider_plan(self->session) : NULL;
    return plan && ox_program_is_network(plan->program) ? g_steal_pointer(&plan) : NULL;
}

static gpointer begin(gpointer owner)
{
    Work work = {dup_plan(owner)};
    return work.plan ? g_memdup2(&work, sizeof work) : NULL;
}

static void solve(gpointer data, const atomic_bool *cancelled)
{
    Work *work = data;
    const OxPlan *plan = work->plan;
    work->problems = ox_problems_new();
    work->row = ox_program_solve_steady(plan->program, plan->inputs, FALSE, work->problems);
}

static void make_results(Work *work, const OxModel *model)
{
    OxColumns *columns = ox_program_columns(work->plan->program);
    double time = work->plan->inputs->start;
    if (!work->row || !ox_check_at_rest(model, columns, work->row, work->problems))
        return;
    work->results = ox_results_new(columns, time, time, 1);
    ox_results_append(work->results, time, work->row);
}

/* The old outcome outlives the signal, as it was lent until then. */
static void announce(OxSteady *self, Work outcome)
{
    Work old = self->outcome;
    self->outcome = outcome;
    g_signal_emit(self, changed_signal, 0);
    clear_work(&old);
}

/* Work that was let finish may be of a structure that has gone. */
static void finish(gpointer owner, gpointer data)
{
    OxSteady *self = owner;
    Work *work = data, outcome = *work;
    g_autoptr(OxPlan) plan = dup_plan(self);
    if (!plan || plan->program != work->plan->program)
        return;
    *work = (Work){0};
    make_results(&outcome, self->model);
    announce(self, outcome);
}

static const OxErrandKind solves = {begin, solve, .finish = finish, .free = free_work};

static void follow(OxSteady *self)
{
    g_autoptr(OxPlan) plan = dup_plan(self);
    const OxPlan *known = self->outcome.plan;
    gboolean is_current = plan && known && ox_plan_shared_until(plan, known) == HUGE_VAL;
    if (plan && !is_current)
        ox_errand_follow(self->errand);
    else
        ox_errand_cancel(self->errand);
    if (plan && known && plan->program == known->program)
        g_signal_emit(self, changed_signal, 0);
    else
        announce(self, (Work){0});
}

static void on_sliders_changed(OxSteady *self)
{
    if (self->shown)
        follow(self);
}

OxSteady *ox_steady_new(OxSession *session, const OxModel *model)
{
    OxSteady *self = g_object_new(OX_TYPE_STEADY, NULL);
    self->session = g_object_ref(session);
    self->model = model;
    self->errand = ox_errand_new(&solves, model, self);
    /* Every edit of numbers or structure ends in it too. */
    g_signal_connect_object(session, "sliders-changed", G_CALLBACK(on_sliders_changed), self,
                            G_CONNECT_SWAPPED);
    return self;
}

gboolean ox_steady_is_shown(OxSteady *self)
{
    return self->shown;
}

void ox_steady_set_shown(OxSteady *self, gboolean shown)
{
    if (!shown == !self->shown)
        return;
    self->shown = shown;
    follow(self);
}

OxResults *ox_steady_get_results(OxSteady *self)
{
    return self->outcome.results;
}

const OxProblem *ox_steady_get_failure(OxSteady *self)
{
    return self->outcome.problems ? ox_problems_first_error(self->outcome.problems) : NULL;
}

gboolean ox_steady_is_busy(OxSteady *self)
{
    return ox_errand_is_busy(self->errand);
}

static void ox_steady_finalize(GObject *object)
{
    OxSteady *self = OX_STEADY(object);
    ox_errand_free(self->errand);
    clear_work(&self->outcome);
    g_object_unref(self->session);
    G_OBJECT_CLASS(ox_steady_parent_class)->finalize(object);
}

static void ox_steady_class_init(OxSteadyClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ox_steady_finalize;
    changed_signal = g_signal_new("changed", OX_TYPE_STEADY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
}

static void ox_steady_init(OxSteady *self)
{
}
