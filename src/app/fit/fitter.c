#include "app/fit/fitter.h"

#include "app/fit/fit-rows.h"
#include "expr/error.h"
#include "run/errand.h"
#include "run/scenarios/keeping.h"

#include <glib/gi18n.h>

/* In a model with more sliders, the user must say which of them to fit. */
#define MOST_TICKED_AT_FIRST 8

struct _OxFitter {
    GObject parent;
    OxDocument *document;
    GHashTable *ticks; /* by id, those that the user has set */
    gboolean watched;

    OxErrand *measuring, *fitting;
    OxFit *measured;
    OxFit *question; /* never computed: what the fit in hand or the news is about */
    OxFit *answer;
    char *news;
    double progress;
};

G_DEFINE_FINAL_TYPE(OxFitter, ox_fitter, G_TYPE_OBJECT)

static guint changed_signal, progressed_signal;

const OxModel *ox_fitter_get_model(OxFitter *self)
{
    return ox_document_get_model(self->document);
}

OxSession *ox_fitter_get_session(OxFitter *self)
{
    return ox_document_get_session(self->document);
}

static void announce(OxFitter *self)
{
    if (self->watched)
        g_signal_emit(self, changed_signal, 0);
}

GPtrArray *ox_fitter_dup_candidates(OxFitter *self, OxItemType type)
{
    GPtrArray *candidates = g_ptr_array_new();
    OX_FOR_EACH(OxItem, item, ox_model_items(ox_fitter_get_model(self), type))
        if (type == OX_ITEM_SLIDER || ((const OxObservation *)item)->element)
            g_ptr_array_add(candidates, (gpointer)item);
    return candidates;
}

gboolean ox_fitter_is_ticked(OxFitter *self, const OxItem *item)
{
    gpointer ticked;
    if (g_hash_table_lookup_extended(self->ticks, GUINT_TO_POINTER(item->id), NULL, &ticked))
        return GPOINTER_TO_INT(ticked);
    if (item->type == OX_ITEM_OBSERVATION)
        return !((const OxObservation *)item)->hidden;
    return ox_model_items(ox_fitter_get_model(self), OX_ITEM_SLIDER)->len <= MOST_TICKED_AT_FIRST;
}

static GPtrArray *dup_ticked(OxFitter *self, OxItemType type)
{
    g_autoptr(GPtrArray) candidates = ox_fitter_dup_candidates(self, type);
    GPtrArray *ticked = g_ptr_array_new();
    OX_FOR_EACH(OxItem, item, candidates)
        if (ox_fitter_is_ticked(self, item))
            g_ptr_array_add(ticked, (gpointer)item);
    return ticked;
}

/* NULL if the model cannot run. */
static OxFit *ask(OxFitter *self, gboolean with_sliders)
{
    g_autoptr(OxPlan) plan = ox_session_dup_slider_plan(ox_fitter_get_session(self));
    g_autoptr(GPtrArray) observations = dup_ticked(self, OX_ITEM_OBSERVATION);
    g_autoptr(GPtrArray) sliders = with_sliders ? dup_ticked(self, OX_ITEM_SLIDER) : NULL;
    return plan ? ox_fit_new(ox_fitter_get_model(self), plan, observations, sliders) : NULL;
}

static void forget(OxFitter *self)
{
    ox_errand_cancel(self->fitting);
    g_clear_pointer(&self->question, ox_fit_free);
    g_clear_pointer(&self->answer, ox_fit_free);
    g_clear_pointer(&self->news, g_free);
}

static void reconsider(OxFitter *self)
{
    g_autoptr(OxFit) now = self->question ? ask(self, TRUE) : NULL;
    if (!now || !ox_fit_matches(now, self->question)) {
        if (ox_fitter_is_fitting(self))
            ox_document_message(self->document,
                                _("The fit was stopped, as what it was fitting has changed"));
        forget(self);
    }
    if (self->watched)
        ox_errand_follow(self->measuring);
    announce(self);
}

static void on_document_changed(OxFitter *self, OxChange change)
{
    if (change & ~OX_CHANGE_LAYOUT)
        reconsider(self);
}

void ox_fitter_tick(OxFitter *self, OxId item, gboolean ticked)
{
    g_hash_table_insert(self->ticks, GUINT_TO_POINTER(item), GINT_TO_POINTER(ticked));
    reconsider(self);
}

void ox_fitter_watch(OxFitter *self, gboolean watched)
{
    self->watched = watched;
    ox_errand_cancel(self->measuring);
    g_clear_pointer(&self->measured, ox_fit_free);
    if (watched)
        reconsider(self);
}

/* The errands' work is a place that holds a fit, so that the fitter can take the fit out of it. */
static gpointer work_for(OxFit *fit)
{
    return fit ? g_memdup2(&fit, sizeof fit) : NULL;
}

static void free_work(gpointer work)
{
    g_clear_pointer((OxFit **)work, ox_fit_free);
    g_free(work);
}

static gpointer begin_measuring(gpointer owner)
{
    OxFitter *self = owner;
    OxFit *fit = ask(self, FALSE);
    if (!fit) {
        g_clear_pointer(&self->measured, ox_fit_free);
        announce(self);
    }
    return work_for(fit);
}

static void measure(gpointer work, const atomic_bool *cancelled)
{
    ox_fit_measure(*(OxFit **)work, cancelled);
}

static void finish_measuring(gpointer owner, gpointer work)
{
    OxFitter *self = owner;
    g_clear_pointer(&self->measured, ox_fit_free);
    self->measured = g_steal_pointer((OxFit **)work);
    announce(self);
}

static gpointer begin_fitting(gpointer owner)
{
    return work_for(ask(owner, TRUE));
}

static void compute(gpointer work, const atomic_bool *cancelled)
{
    ox_fit_compute(*(OxFit **)work, cancelled);
}

static void look(gpointer owner, gpointer work)
{
    OxFitter *self = owner;
    self->progress = (*(OxFit **)work)->progress;
    g_signal_emit(self, progressed_signal, 0);
}

/* Returns how many sliders were saved that the fit did not move. */
static guint save_values(OxFitter *self, const OxFit *fit)
{
    OxModel *model = ox_document_get_model(self->document);
    OxSession *session = ox_fitter_get_session(self);
    guint n_others = 0;
    OX_FOR_EACH(OxSlider, slider, ox_model_items(model, OX_ITEM_SLIDER))
        n_others += !ox_fitter_is_ticked(self, &slider->item) &&
                    ox_session_is_overridden(session, slider->element, slider->number);
    OxAssignment values[OX_FIT_MOST_SLIDERS];
    for (guint i = 0; i < fit->n_sliders; i++) {
        const OxSlider *item = fit->sliders[i].item;
        values[i] =
            (OxAssignment){item->element, g_intern_string(item->number), fit->sliders[i].value};
    }
    ox_session_set_numbers(session, values, fit->n_sliders);
    ox_model_begin(model, _("Fit to Data"));
    ox_model_keep_sliders(model, session);
    ox_model_commit(model);
    return n_others;
}

/* In playback a slider takes effect from the cursor, but a fit is of whole runs. */
static void end_playback(OxSession *session)
{
    if (!ox_session_in_playback(session))
        return;
    ox_session_reset(session);
    ox_session_set_cursor(session, HUGE_VAL);
}

static void finish_fitting(gpointer owner, gpointer work)
{
    OxFitter *self = owner;
    OxFit *fit = g_steal_pointer((OxFit **)work);
    guint n_others = 0;
    if (fit->outcome == OX_FIT_IMPROVED) {
        end_playback(ox_fitter_get_session(self));
        n_others = save_values(self, fit);
    }
    /* The answer stays on show until the model, the sliders or the ticks change again. */
    forget(self);
    self->question = ask(self, TRUE);
    self->answer = fit;
    self->news = ox_fit_dup_news(fit, n_others);
    if (!self->watched && fit->outcome == OX_FIT_IMPROVED)
        ox_document_message(self->document, _("The fit is done, and has moved the sliders"));
    announce(self);
}

gboolean ox_fitter_check(OxFitter *self, GError **error)
{
    g_autoptr(OxFit) fit = ask(self, TRUE);
    if (!fit)
        g_set_error_literal(error, OX_ERROR, OX_ERROR_INVALID,
                            _("The model cannot run yet. Its Problems page says why."));
    return fit && ox_fit_check(fit, error);
}

void ox_fitter_start(OxFitter *self)
{
    end_playback(ox_fitter_get_session(self));
    if (!ox_fitter_check(self, NULL))
        return;
    forget(self);
    self->question = ask(self, TRUE);
    self->progress = 0;
    ox_errand_request(self->fitting, 0);
    announce(self);
}

void ox_fitter_stop(OxFitter *self)
{
    if (!ox_fitter_is_fitting(self))
        return;
    ox_errand_cancel(self->fitting);
    self->news = g_strdup(_("The fit was stopped, and has changed nothing."));
    announce(self);
}

gboolean ox_fitter_is_fitting(OxFitter *self)
{
    return ox_errand_is_busy(self->fitting);
}

double ox_fitter_get_progress(OxFitter *self)
{
    return self->progress;
}

const OxFit *ox_fitter_get_findings(OxFitter *self)
{
    return self->answer ? self->answer : self->measured;
}

const char *ox_fitter_get_news(OxFitter *self)
{
    return self->news;
}

static void ox_fitter_finalize(GObject *object)
{
    OxFitter *self = OX_FITTER(object);
    forget(self);
    ox_errand_free(self->fitting);
    ox_errand_free(self->measuring);
    g_clear_pointer(&self->measured, ox_fit_free);
    g_hash_table_unref(self->ticks);
    g_object_unref(self->document);
    G_OBJECT_CLASS(ox_fitter_parent_class)->finalize(object);
}

static void ox_fitter_class_init(OxFitterClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ox_fitter_finalize;
    changed_signal = g_signal_new("changed", OX_TYPE_FITTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
    progressed_signal = g_signal_new("progressed", OX_TYPE_FITTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                     NULL, G_TYPE_NONE, 0);
}

static void ox_fitter_init(OxFitter *self)
{
    self->ticks = g_hash_table_new(NULL, NULL);
}

OxFitter *ox_fitter_new(OxDocument *document)
{
    static const OxErrandKind measuring = {begin_measuring, measure, NULL, finish_measuring,
                                           free_work};
    static const OxErrandKind fitting = {begin_fitting, compute, look, finish_fitting, free_work};
    OxFitter *self = g_object_new(OX_TYPE_FITTER, NULL);
    self->document = g_object_ref(document);
    self->measuring = ox_errand_new(&measuring, ox_fitter_get_model(self), self);
    self->fitting = ox_errand_new(&fitting, ox_fitter_get_model(self), self);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_document_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(ox_fitter_get_session(self), "sliders-changed", G_CALLBACK(reconsider),
                            self, G_CONNECT_SWAPPED);
    return self;
}
