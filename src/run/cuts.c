#include "run/cuts.h"

#include "model/rules.h"
#include "run/errand.h"
#include "run/run.h"

#include <glib/gi18n.h>

#define MOST_LABELS 3

struct _OxCuts {
    GObject parent;
    OxSession *session;
    const OxModel *model;
    GArray *links;
    OxProgram *whole, *program; /* the session's, and the same with the links held */
    OxErrand *errand;
    OxRun *run;
};

G_DEFINE_FINAL_TYPE(OxCuts, ox_cuts, G_TYPE_OBJECT)

static guint changed_signal;

static void show_run(OxCuts *self, OxRun *run)
{
    OxRun *old = self->run;
    self->run = run ? ox_run_ref(run) : NULL;
    g_signal_emit(self, changed_signal, 0);
    g_clear_pointer(&old, ox_run_unref);
}

static void forget_program(OxCuts *self)
{
    g_clear_pointer(&self->whole, ox_program_unref);
    g_clear_pointer(&self->program, ox_program_unref);
}

static gpointer begin_run(gpointer data)
{
    OxCuts *self = data;
    g_autoptr(OxPlan) plan = ox_session_dup_plan(self->session);
    if (plan && plan->program != self->whole) {
        g_autoptr(GPtrArray) problems = ox_problems_new();
        forget_program(self);
        self->whole = ox_program_ref(plan->program);
        self->program = ox_program_compile_holding(self->model, self->links, problems);
    }
    if (!plan || !self->program) {
        show_run(self, NULL);
        return NULL;
    }
    OxPlan cut = *plan;
    cut.program = self->program;
    return ox_run_new(ox_plan_copy(&cut), NULL);
}

static void compute_run(gpointer run, const atomic_bool *cancelled)
{
    ox_run_compute(run);
}

static void finish_run(gpointer self, gpointer run)
{
    show_run(self, run);
}

static const OxErrandKind runs = {begin_run, compute_run, .finish = finish_run,
                                  .free = (GDestroyNotify)ox_run_unref,
                                  .interrupt = (GDestroyNotify)ox_run_cancel};

static void on_links_changed(OxCuts *self)
{
    forget_program(self);
    if (self->links->len > 0)
        ox_errand_request(self->errand, 0);
    else
        ox_errand_cancel(self->errand);
    show_run(self, NULL);
}

static void on_plan_changed(OxCuts *self)
{
    guint n_links = self->links->len;
    for (guint i = n_links; i-- > 0;) {
        const OxLink *link = ox_model_link(self->model, g_array_index(self->links, OxId, i));
        if (!link || !ox_link_is_read(self->model, link))
            g_array_remove_index(self->links, i);
    }
    if (self->links->len < n_links)
        on_links_changed(self);
    else if (n_links > 0)
        ox_errand_follow(self->errand);
}

const GArray *ox_cuts_get_links(OxCuts *self)
{
    return self->links;
}

static int find_link(const OxCuts *self, OxId link)
{
    for (guint i = 0; i < self->links->len; i++)
        if (g_array_index(self->links, OxId, i) == link)
            return (int)i;
    return -1;
}

gboolean ox_cuts_has_link(OxCuts *self, OxId link)
{
    return find_link(self, link) >= 0;
}

void ox_cuts_set_link(OxCuts *self, OxId link, gboolean cut)
{
    int place = find_link(self, link);
    if (!ox_model_link(self->model, link) || (place >= 0) == !!cut)
        return;
    if (cut)
        g_array_append_val(self->links, link);
    else
        g_array_remove_index(self->links, place);
    on_links_changed(self);
}

void ox_cuts_restore_all(OxCuts *self)
{
    g_array_set_size(self->links, 0);
    on_links_changed(self);
}

static gboolean passes(const OxLoop *loop, OxId link)
{
    for (guint i = 0; i < loop->length; i++)
        if (loop->steps[i].link == link)
            return TRUE;
    return FALSE;
}

gboolean ox_cuts_has_loop(OxCuts *self, const OxLoop *loop)
{
    for (guint i = 0; i < self->links->len; i++)
        if (passes(loop, g_array_index(self->links, OxId, i)))
            return TRUE;
    return FALSE;
}

/* The link of a loop that the fewest of the others pass; 0 if it has only pipes. */
static OxId choose_cut(const OxLoop *loop, const OxLoopList *others)
{
    OxId best = 0;
    guint fewest = G_MAXUINT;
    for (guint i = 0; i < loop->length; i++) {
        guint count = 0;
        if (!loop->steps[i].link)
            continue;
        OX_FOR_EACH(OxLoop, other, others->loops)
            count += other->simulated && passes(other, loop->steps[i].link);
        if (count < fewest) {
            fewest = count;
            best = loop->steps[i].link;
        }
    }
    return best;
}

void ox_cuts_set_loop(OxCuts *self, const OxLoop *loop, const OxLoopList *others, gboolean cut)
{
    if (cut)
        ox_cuts_set_link(self, choose_cut(loop, others), TRUE);
    for (guint i = 0; !cut && i < loop->length; i++)
        ox_cuts_set_link(self, loop->steps[i].link, FALSE);
}

OxResults *ox_cuts_get_results(OxCuts *self)
{
    OxResults *results = self->run ? ox_run_results(self->run) : NULL;
    return results && ox_results_n_rows(results) > 0 ? results : NULL;
}

const OxProblem *ox_cuts_get_failure(OxCuts *self)
{
    return self->run ? ox_run_failure(self->run) : NULL;
}

gboolean ox_cuts_is_busy(OxCuts *self)
{
    return ox_errand_is_busy(self->errand);
}

char *ox_cuts_dup_label(OxCuts *self, const OxLoopList *loops)
{
    g_autoptr(GPtrArray) labels = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    const OxLoop *last = NULL;
    OX_FOR_EACH(OxLoop, loop, loops->loops) {
        if (loop->simulated && ox_cuts_has_loop(self, loop)) {
            g_ptr_array_add(labels, (gpointer)loop->label);
            last = loop;
        }
    }
    if (!last)
        return g_strdup(ngettext("with the link cut", "with the links cut", self->links->len));
    gboolean there_are_more = labels->len > MOST_LABELS;
    g_ptr_array_set_size(labels, (int)MIN(labels->len, MOST_LABELS));
    g_autofree char *lost = labels->len == 1 ? ox_loop_dup_title(last, self->model)
                                             : g_strjoinv(", ", (char **)labels->pdata);
    /* Translators: %s names one or more loops, as in "B1 Saturation" or "R1, B2". */
    return g_strdup_printf(there_are_more ? _("without %s and others") : _("without %s"), lost);
}

OxCuts *ox_cuts_new(OxSession *session, const OxModel *model)
{
    OxCuts *self = g_object_new(OX_TYPE_CUTS, NULL);
    self->session = g_object_ref(session);
    self->model = model;
    self->errand = ox_errand_new(&runs, model, self);
    g_signal_connect_object(session, "plan-changed", G_CALLBACK(on_plan_changed), self,
                            G_CONNECT_SWAPPED);
    return self;
}

static void ox_cuts_finalize(GObject *object)
{
    OxCuts *self = OX_CUTS(object);
    ox_errand_free(self->errand);
    forget_program(self);
    g_clear_pointer(&self->run, ox_run_unref);
    g_array_unref(self->links);
    g_object_unref(self->session);
    G_OBJECT_CLASS(ox_cuts_parent_class)->finalize(object);
}

static void ox_cuts_class_init(OxCutsClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ox_cuts_finalize;
    changed_signal = g_signal_new("changed", OX_TYPE_CUTS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
}

static void ox_cuts_init(OxCuts *self)
{
    self->links = g_array_new(FALSE, FALSE, sizeof(OxId));
}
