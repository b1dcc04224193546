#include "run/session-private.h"

G_DEFINE_FINAL_TYPE(OxSession, ox_session, G_TYPE_OBJECT)

enum {
    PLAN_CHANGED,
    RESULTS_CHANGED,
    CURSOR_CHANGED,
    SLIDERS_CHANGED,
    STATE_CHANGED,
    N_SIGNALS,
};

static guint signals[N_SIGNALS];

static OxSessionView take_view(OxSession *self)
{
    OxResults *results = ox_session_get_results(self), *baseline = ox_session_get_baseline(self);
    double cursor = ox_session_get_cursor(self);
    return (OxSessionView){
        .results = results,
        .baseline = baseline ? ox_results_ref(baseline) : NULL,
        .n_rows = results ? ox_results_n_rows(results) : 0,
        .n_baseline_rows = baseline ? ox_results_n_rows(baseline) : 0,
        .cursor = cursor,
        .speed = self->speed,
        .dt = ox_session_get_dt(self),
        .n_plans = self->n_plans,
        .n_baselines = self->n_baselines,
        .slider_moves = self->slider_moves,
        .n_marks_in_force = ox_overrides_marks_until(&self->overrides, cursor),
        .run = self->live.shown ? ox_run_ref(self->live.shown) : NULL,
        .compile_problems = g_ptr_array_ref(self->compile_problems),
        .flags = self->ready | self->in_playback << 1 | self->playing << 2 |
                 ox_session_is_busy(self) << 3 | ox_session_needs_ticks(self) << 4,
        .failure = ox_session_get_failure(self),
    };
}

static void clear_view(OxSessionView *view)
{
    g_clear_pointer(&view->run, ox_run_unref);
    g_clear_pointer(&view->compile_problems, g_ptr_array_unref);
    g_clear_pointer(&view->baseline, ox_results_unref);
}

void ox_session_announce(OxSession *self)
{
    OxSessionView old = self->told, now = take_view(self);
    const gboolean changed[N_SIGNALS] = {
        [PLAN_CHANGED] = now.n_plans != old.n_plans,
        [RESULTS_CHANGED] = now.results != old.results || now.n_rows != old.n_rows ||
                            now.baseline != old.baseline || now.n_baselines != old.n_baselines ||
                            now.n_baseline_rows != old.n_baseline_rows,
        [CURSOR_CHANGED] = now.cursor != old.cursor,
        [SLIDERS_CHANGED] =
            now.slider_moves != old.slider_moves || now.n_marks_in_force != old.n_marks_in_force,
        [STATE_CHANGED] = now.flags != old.flags || now.speed != old.speed || now.dt != old.dt ||
                          now.failure != old.failure,
    };
    self->told = now;
    if (self->inside.run != now.run)
        ox_session_inside_clear(&self->inside);
    g_object_ref(self);
    for (guint i = 0; i < N_SIGNALS; i++)
        if (changed[i])
            g_signal_emit(self, signals[i], 0);
    clear_view(&old);
    g_object_unref(self);
}

OxPlan *ox_session_dup_plan(OxSession *self)
{
    if (!self->program)
        return NULL;
    OxPlan *plan = ox_plan_new(self->program, self->model);
    ox_overrides_apply(&self->overrides, plan);
    return plan;
}

OxPlan *ox_session_dup_slider_plan(OxSession *self)
{
    g_autoptr(OxPlan) marked = ox_session_dup_plan(self);
    if (!marked)
        return NULL;
    OxPlan *plan = ox_plan_copy(&(OxPlan){marked->program, marked->inputs});
    double cursor = ox_session_get_cursor(self);
    for (guint i = 0; i < marked->n_changes && marked->changes[i].time <= cursor; i++)
        ox_plan_add_change(plan, (OxPlannedChange){-HUGE_VAL, marked->changes[i].parameter,
                                                   marked->changes[i].value});
    return plan;
}

OxPlan *ox_session_dup_scenario_plan(OxSession *self, OxId scenario)
{
    if (!self->program)
        return NULL;
    OxPlan *plan = ox_plan_new(self->program, self->model);
    g_autoptr(GArray) changes = ox_scenario_changes(self->model, scenario);
    for (guint i = 0; i < changes->len; i++) {
        const OxAssignment *change = &g_array_index(changes, OxAssignment, i);
        int parameter = ox_program_find_parameter(self->program, change->element, change->key);
        if (parameter >= 0)
            ox_plan_add_change(plan, (OxPlannedChange){-HUGE_VAL, parameter, change->value});
    }
    return plan;
}

static gboolean are_same_plans(const OxPlan *a, const OxPlan *b)
{
    return a && b ? ox_plan_shared_until(a, b) == HUGE_VAL : a == b;
}

/* TRUE if the baseline is not what it was. */
static gboolean follow_baseline(OxSession *self)
{
    const OxScenario *scenario = ox_model_scenario(self->model, ox_model_baseline(self->model));
    g_autoptr(OxPlan) old = self->baseline_plan;
    g_autofree char *old_name = self->baseline_name;
    self->baseline_plan = scenario ? ox_session_dup_scenario_plan(self, scenario->item.id) : NULL;
    self->baseline_name = scenario ? g_strdup(scenario->name) : NULL;
    if (are_same_plans(old, self->baseline_plan) && g_strcmp0(old_name, self->baseline_name) == 0)
        return FALSE;
    self->n_baselines++;
    return TRUE;
}

/* FALSE if the run of `live` needs none. */
static gboolean request_baseline(OxSession *self, const OxPlan *live)
{
    const OxPlan *chosen = self->baseline_plan;
    if (chosen ? are_same_plans(chosen, live) : !ox_overrides_affect_run(&self->overrides))
        return FALSE;
    OxPlan *plan = chosen ? ox_plan_copy(chosen) : ox_plan_new(self->program, self->model);
    ox_track_request(&self->baseline, plan, &self->live);
    return TRUE;
}

void ox_session_rerun(OxSession *self)
{
    self->n_plans++;
    OxPlan *live = ox_session_dup_plan(self);
    /* The baseline asks first, while the live track may still hold the run that it needs. */
    gboolean needs_baseline = live && request_baseline(self, live);
    if (live)
        ox_track_request(&self->live, live, &self->baseline);
    else
        ox_track_empty(&self->live);
    if (!needs_baseline)
        ox_track_empty(&self->baseline);
}

/* The run on show, and its playback, go on undisturbed. */
static void rerun_baseline(OxSession *self)
{
    g_autoptr(OxPlan) live = ox_session_dup_plan(self);
    if (!live || !request_baseline(self, live))
        ox_track_empty(&self->baseline);
    ox_session_announce(self);
}

static void compile(OxSession *self)
{
    g_clear_pointer(&self->program, ox_program_unref);
    g_ptr_array_unref(self->compile_problems);
    self->compile_problems = ox_problems_new();
    if (self->ready)
        self->program = ox_program_compile(self->model, self->compile_problems);
}

void ox_session_update(OxSession *self, OxChange change, gboolean ready)
{
    gboolean must_compile =
        (change & OX_CHANGE_STRUCTURE) || !ready != !self->ready ||
        ((change & OX_CHANGE_NUMBERS) && !self->program); /* a number may have been at fault */
    gboolean pruned = (change & ~OX_CHANGE_LAYOUT) && ox_overrides_prune(&self->overrides);
    if (!must_compile && !pruned && !(change & OX_CHANGE_NUMBERS)) {
        if ((change & OX_CHANGE_PANELS) && follow_baseline(self))
            rerun_baseline(self);
        return;
    }
    self->ready = !!ready;
    if (self->in_playback) {
        ox_session_end_playback(self);
        self->cursor = NAN;
    }
    if (must_compile)
        compile(self);
    follow_baseline(self);
    self->slider_moves++;
    ox_session_rerun(self);
    ox_session_announce(self);
}

gboolean ox_session_needs_ticks(OxSession *self)
{
    return self->playing || self->live.coming || self->baseline.coming;
}

void ox_session_tick(OxSession *self, gint64 now)
{
    ox_track_tick(&self->live, now);
    ox_track_tick(&self->baseline, now);
    ox_session_advance(self, now);
    ox_session_announce(self);
}

OxResults *ox_session_get_results(OxSession *self)
{
    return ox_track_results(&self->live);
}

OxResults *ox_session_get_baseline(OxSession *self)
{
    return ox_track_results(&self->baseline);
}

const char *ox_session_get_baseline_name(OxSession *self)
{
    return self->baseline_name;
}

const OxProblem *ox_session_get_failure(OxSession *self)
{
    if (!self->program)
        return ox_problems_first_error(self->compile_problems);
    return self->live.shown ? ox_run_failure(self->live.shown) : NULL;
}

gboolean ox_session_is_busy(OxSession *self)
{
    return ox_track_is_busy(&self->live) || ox_track_is_busy(&self->baseline);
}

double ox_session_get_progress(OxSession *self)
{
    double live = self->live.coming ? ox_run_progress(self->live.coming) : 1;
    return fmin(live, self->baseline.coming ? ox_run_progress(self->baseline.coming) : 1);
}

void ox_session_stop(OxSession *self)
{
    ox_track_stop(&self->live);
    ox_track_stop(&self->baseline);
    ox_session_pause(self);
}

gboolean ox_session_was_stopped(OxSession *self)
{
    OxRun *run = self->live.shown;
    return run && !ox_session_is_busy(self) && ox_run_is_cancelled(run) && !ox_run_is_whole(run);
}

OxSession *ox_session_new(const OxModel *model)
{
    OxSession *self = g_object_new(OX_TYPE_SESSION, NULL);
    self->model = model;
    ox_overrides_init(&self->overrides, model);
    self->told = take_view(self);
    return self;
}

static void ox_session_finalize(GObject *object)
{
    OxSession *self = OX_SESSION(object);
    ox_track_clear(&self->live);
    ox_track_clear(&self->baseline);
    g_clear_pointer(&self->baseline_plan, ox_plan_free);
    g_free(self->baseline_name);
    clear_view(&self->told);
    ox_session_inside_clear(&self->inside);
    ox_overrides_clear(&self->overrides);
    g_clear_pointer(&self->program, ox_program_unref);
    g_ptr_array_unref(self->compile_problems);
    G_OBJECT_CLASS(ox_session_parent_class)->finalize(object);
}

static void ox_session_class_init(OxSessionClass *klass)
{
    static const char *const names[N_SIGNALS] = {
        [PLAN_CHANGED] = "plan-changed",     [RESULTS_CHANGED] = "results-changed",
        [CURSOR_CHANGED] = "cursor-changed", [SLIDERS_CHANGED] = "sliders-changed",
        [STATE_CHANGED] = "state-changed",
    };
    G_OBJECT_CLASS(klass)->finalize = ox_session_finalize;
    for (guint i = 0; i < N_SIGNALS; i++)
        signals[i] = g_signal_new(names[i], OX_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
}

static void ox_session_init(OxSession *self)
{
    self->compile_problems = ox_problems_new();
    self->cursor = NAN;
    self->speed = 1;
}
