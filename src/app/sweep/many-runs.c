#include "app/sweep/many-runs.h"

#include "app/sweep/many-job.h"
#include "model/discrete.h"
#include "run/errand.h"

#define MOMENT (G_USEC_PER_SEC / 4)

struct _OxManyRuns {
    GObject parent;
    OxDocument *document;
    OxErrand *errand;
    OxManyView view;

    OxManyChoices choices;

    OxManyJob *waiting; /* for the errand to begin it */
    GPtrArray *basis;   /* the items beside the plan that the newest job was made from */
    gboolean is_stale;  /* the findings are those of an older job */
};

G_DEFINE_FINAL_TYPE(OxManyRuns, ox_many_runs, G_TYPE_OBJECT)

static guint changed_signal, progressed_signal;

OxModel *ox_many_runs_get_model(OxManyRuns *self)
{
    return ox_document_get_model(self->document);
}

const OxManyView *ox_many_runs_get_view(OxManyRuns *self)
{
    return &self->view;
}

static void show_findings(OxManyRuns *self, OxFindings *findings, GStrv inputs)
{
    ox_findings_free(self->view.findings);
    g_strfreev(self->view.inputs);
    self->view.findings = findings;
    self->view.inputs = g_strdupv(inputs);
    self->is_stale = self->waiting != NULL;
    ox_document_set_overlays(self->document, OX_OVERLAYS_OF_SWEEP,
                             findings ? findings->overlays : NULL);
}

static void set_state(OxManyRuns *self, OxManyState state, double progress)
{
    self->view.state = state;
    self->view.progress = progress;
    g_signal_emit(self, progressed_signal, 0);
}

static gpointer begin(gpointer owner)
{
    OxManyRuns *self = owner;
    self->waiting->begun = g_get_monotonic_time();
    return g_steal_pointer(&self->waiting);
}

static void compute(gpointer work, const atomic_bool *cancelled)
{
    ox_survey_compute(((OxManyJob *)work)->survey, cancelled);
}

static void look(gpointer owner, gpointer work)
{
    OxManyRuns *self = owner;
    const OxManyJob *job = work;
    OxFindings *findings = ox_survey_take_findings(job->survey);
    double progress = floor(200 * ox_survey_progress(job->survey)) / 200;
    gboolean is_slow = g_get_monotonic_time() - job->begun > MOMENT;
    if (findings)
        show_findings(self, findings, job->inputs);
    if (findings ||
        (is_slow && (progress != self->view.progress || self->view.state != OX_MANY_WORKING)))
        set_state(self, is_slow ? OX_MANY_WORKING : self->view.state, progress);
}

static void finish(gpointer owner, gpointer work)
{
    const OxManyJob *job = work;
    OxFindings *findings = ox_survey_take_findings(job->survey);
    if (findings)
        show_findings(owner, findings, job->inputs);
    set_state(owner, OX_MANY_IDLE, 1);
}

static void drop_item(gpointer item)
{
    ox_item_unref(item);
}

static GPtrArray *list_basis(const OxModel *model)
{
    static const OxItemType types[] = {OX_ITEM_SETTINGS, OX_ITEM_SLIDER, OX_ITEM_CHART,
                                       OX_ITEM_UNCERTAINTY};
    GPtrArray *items = g_ptr_array_new_with_free_func(drop_item);
    for (guint i = 0; i < G_N_ELEMENTS(types); i++)
        OX_FOR_EACH(OxItem, item, ox_model_items(model, types[i]))
            g_ptr_array_add(items, (gpointer)ox_item_ref(item));
    return items;
}

void ox_many_runs_restart(OxManyRuns *self)
{
    g_clear_pointer(&self->waiting, ox_many_job_free);
    g_clear_pointer(&self->view.obstacle, g_free);
    g_clear_pointer(&self->basis, g_ptr_array_unref);
    if (self->view.mode == OX_MANY_OFF) {
        g_array_set_size(self->view.doubts, 0);
    } else {
        self->basis = list_basis(ox_many_runs_get_model(self));
        self->waiting = ox_many_job_new(self->document, &self->choices, &self->view);
    }
    self->is_stale = TRUE;
    if (self->waiting) {
        ox_errand_follow(self->errand);
    } else {
        ox_errand_cancel(self->errand);
        show_findings(self, NULL, NULL);
    }
    g_signal_emit(self, changed_signal, 0);
    gboolean goes_on = self->waiting && self->view.state == OX_MANY_WORKING;
    set_state(self, goes_on ? OX_MANY_WORKING : OX_MANY_IDLE, 0);
}

void ox_many_runs_stop(OxManyRuns *self)
{
    ox_errand_cancel(self->errand);
    g_clear_pointer(&self->waiting, ox_many_job_free);
    if (self->is_stale)
        show_findings(self, NULL, NULL);
    set_state(self, OX_MANY_STOPPED, self->view.progress);
}

void ox_many_runs_set_mode(OxManyRuns *self, OxManyMode mode)
{
    if (mode == self->view.mode)
        return;
    self->view.mode = mode;
    ox_errand_cancel(self->errand);
    show_findings(self, NULL, NULL);
    ox_many_runs_restart(self);
}

void ox_many_runs_fan(OxManyRuns *self, OxId element, const char *key)
{
    self->choices.fan_element = element;
    self->choices.fan_key = g_intern_string(key);
    self->view.mode = OX_MANY_OFF;
    ox_many_runs_set_mode(self, OX_MANY_FAN);
}

void ox_many_runs_rank(OxManyRuns *self, OxSeries series)
{
    self->choices.ranked = series;
    ox_errand_cancel(self->errand);
    for (guint i = 0; self->view.findings && i < OX_N_OUTCOMES; i++)
        g_clear_pointer(&self->view.findings->rankings[i], g_free);
    ox_many_runs_restart(self);
}

static void on_plan_changed(OxManyRuns *self)
{
    if (self->view.mode != OX_MANY_OFF)
        ox_many_runs_restart(self);
}

static void on_model_changed(OxManyRuns *self, OxChange change)
{
    if (self->view.mode == OX_MANY_OFF || !(change & OX_CHANGE_PANELS))
        return;
    const OxModel *model = ox_many_runs_get_model(self);
    g_autoptr(GPtrArray) basis = list_basis(model);
    if (self->view.mode == OX_MANY_CHANCE && !ox_model_is_stochastic(model))
        ox_many_runs_set_mode(self, OX_MANY_OFF);
    else if (self->view.obstacle || basis->len != self->basis->len ||
             memcmp(basis->pdata, self->basis->pdata, basis->len * sizeof(gpointer)) != 0)
        ox_many_runs_restart(self);
}

static void ox_many_runs_finalize(GObject *object)
{
    OxManyRuns *self = OX_MANY_RUNS(object);
    ox_errand_free(self->errand);
    g_clear_pointer(&self->waiting, ox_many_job_free);
    g_clear_pointer(&self->basis, g_ptr_array_unref);
    g_free(self->view.obstacle);
    g_array_unref(self->view.doubts);
    ox_findings_free(self->view.findings);
    g_strfreev(self->view.inputs);
    g_object_unref(self->document);
    G_OBJECT_CLASS(ox_many_runs_parent_class)->finalize(object);
}

static void ox_many_runs_class_init(OxManyRunsClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ox_many_runs_finalize;
    changed_signal = g_signal_new("changed", OX_TYPE_MANY_RUNS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
    progressed_signal = g_signal_new("progressed", OX_TYPE_MANY_RUNS, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 0);
}

static void ox_many_runs_init(OxManyRuns *self)
{
    self->view.doubts = g_array_new(FALSE, FALSE, sizeof(OxDoubt));
}

OxManyRuns *ox_many_runs_new(OxDocument *document)
{
    static const OxErrandKind kind = {begin, compute, look, finish, ox_many_job_free};
    OxManyRuns *self = g_object_new(OX_TYPE_MANY_RUNS, NULL);
    self->document = g_object_ref(document);
    self->errand = ox_errand_new(&kind, ox_document_get_model(document), self);
    g_signal_connect_object(ox_document_get_session(document), "plan-changed",
                            G_CALLBACK(on_plan_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_model_changed), self,
                            G_CONNECT_SWAPPED);
    return self;
}
