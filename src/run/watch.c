#include "run/watch.h"

#include "run/errand.h"
#include "run/network/accuracy.h"
#include "run/session-private.h"

/* Results that stay for this long have settled; under a moving slider they never do. */
#define SETTLING_MS 200

struct _OxWatch {
    GObject parent;
    OxSession *session;
    OxRun *run; /* whole and on show, with no other wanted; or NULL */
    OxErrand *errand;

    OxTrust *trust;
    OxProgram *program; /* that the report is of */
    gboolean checking;
};

G_DEFINE_FINAL_TYPE(OxWatch, ox_watch, G_TYPE_OBJECT)

static guint changed_signal;

/* Takes over the report, which is of the session's present program. The old one outlives the
 * signal, so that listeners can tell the two apart. */
static void announce(OxWatch *self, OxTrust *trust, gboolean checking)
{
    if (trust == self->trust && checking == self->checking)
        return;
    G_GNUC_UNUSED g_autoptr(OxTrust) old = trust == self->trust ? NULL : self->trust;
    g_clear_pointer(&self->program, ox_program_unref);
    self->program = trust ? ox_program_ref(self->session->program) : NULL;
    self->trust = trust;
    self->checking = checking;
    g_signal_emit(self, changed_signal, 0);
}

static gpointer begin_trial(gpointer data)
{
    const OxWatch *self = data;
    return ox_trial_new(self->session->model, ox_run_plan(self->run));
}

static void compute_trial(gpointer trial, const atomic_bool *cancelled)
{
    ox_trial_compute(trial);
}

static void finish_trial(gpointer data, gpointer trial)
{
    OxWatch *self = data;
    announce(self, ox_trust_new(self->session->model, trial, ox_run_failure(self->run)), FALSE);
}

static void interrupt_trial(gpointer trial)
{
    ((OxTrial *)trial)->cancelled = TRUE;
}

static const OxErrandKind trials = {begin_trial, compute_trial, .finish = finish_trial,
                                    .free = (GDestroyNotify)ox_trial_free,
                                    .interrupt = interrupt_trial};

static OxRun *settled_run(const OxSession *session)
{
    const OxTrack *live = &session->live;
    gboolean settled = !live->coming && !live->wanted && !ox_track_is_busy(&session->baseline);
    return settled && live->shown && ox_run_is_whole(live->shown) ? live->shown : NULL;
}

static void follow(OxWatch *self)
{
    OxSession *session = self->session;
    OxRun *run = settled_run(session);
    if (run != self->run) {
        g_clear_pointer(&self->run, ox_run_unref);
        self->run = run ? ox_run_ref(run) : NULL;
        if (run && ox_program_is_network(ox_run_plan(run)->program)) {
            const OxSim *sim = ox_run_sim_until(run, HUGE_VAL);
            announce(self, ox_trust_new_for_network(session->model, sim), FALSE);
            return;
        }
        if (run)
            ox_errand_request(self->errand, SETTLING_MS);
        else
            ox_errand_cancel(self->errand);
    }
    gboolean checking =
        run ? ox_errand_is_busy(self->errand) : session->live.coming || ox_session_is_busy(session);
    gboolean stands = self->program == session->program && (run || checking);
    announce(self, stands ? self->trust : NULL, checking);
}

OxWatch *ox_watch_new(OxSession *session)
{
    OxWatch *self = g_object_new(OX_TYPE_WATCH, NULL);
    self->session = g_object_ref(session);
    self->errand = ox_errand_new(&trials, session->model, self);
    /* Every edit that reruns the model ends in one of these. */
    const char *signals[] = {"results-changed", "sliders-changed", "state-changed"};
    for (guint i = 0; i < G_N_ELEMENTS(signals); i++)
        g_signal_connect_object(session, signals[i], G_CALLBACK(follow), self, G_CONNECT_SWAPPED);
    follow(self);
    return self;
}

const OxTrust *ox_watch_get_trust(OxWatch *self)
{
    return self->trust;
}

gboolean ox_watch_is_checking(OxWatch *self)
{
    return self->checking;
}

static void ox_watch_finalize(GObject *object)
{
    OxWatch *self = OX_WATCH(object);
    ox_errand_free(self->errand);
    g_clear_pointer(&self->trust, ox_trust_free);
    g_clear_pointer(&self->program, ox_program_unref);
    g_clear_pointer(&self->run, ox_run_unref);
    g_object_unref(self->session);
    G_OBJECT_CLASS(ox_watch_parent_class)->finalize(object);
}

static void ox_watch_class_init(OxWatchClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ox_watch_finalize;
    changed_signal = g_signal_new("changed", OX_TYPE_WATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
}

static void ox_watch_init(OxWatch *self)
{
}
