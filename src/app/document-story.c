/* Keeps a document's loops scored for as long as one of its charts shows their shares. */
#include "app/document-private.h"
#include "model/charts.h"
#include "model/predictions/veil.h"
#include "run/dominance/scoring.h"

#include <glib/gi18n.h>

typedef struct {
    OxScoring *scoring;
    OxLeaders *leaders;
} Work;

/* Takes over the story. */
static void tell(OxDocument *self, OxStory *story)
{
    G_GNUC_UNUSED g_autoptr(OxStory) old = self->story;
    self->story = story;
    if (story || old)
        g_signal_emit_by_name(self, "story-changed");
}

static void retell(OxDocument *self)
{
    tell(self, ox_story_new(self->leaders, self->part, self->loops, self->model));
}

static void list_strongest(OxDocument *self)
{
    const OxLoopList *scored = self->leaders ? self->leaders->dominance->loops : NULL;
    g_autoptr(GPtrArray) ranked = g_ptr_array_new();
    for (guint i = 0; scored && i < scored->loops->len; i++)
        g_ptr_array_add(ranked, scored->loops->pdata[self->leaders->ranking[i]]);
    if (ox_loop_catalogue_set_strongest(self->loops,
                                        scored ? &(OxLoopList){ranked, scored->complete} : NULL))
        ox_document_announce_matches(self);
}

/* With no excuse there is no story at all. */
static void fall_silent(OxDocument *self, const char *excuse)
{
    g_clear_pointer(&self->leaders, ox_leaders_unref);
    list_strongest(self);
    tell(self, excuse ? ox_story_new_excuse(excuse) : NULL);
}

static gpointer begin_scoring(gpointer data)
{
    OxDocument *self = data;
    if (ox_model_settings(self->model)->network) {
        fall_silent(self, _("A network has no causal loops to compare."));
        return NULL;
    }
    g_autoptr(OxPlan) plan = ox_session_dup_plan(self->session);
    if (!plan) {
        fall_silent(self, _("The loops are compared once the model runs."));
        return NULL;
    }
    Work *work = g_new0(Work, 1);
    work->scoring = ox_scoring_new(self->model, plan, ox_document_get_loops(self));
    return work;
}

static void score(gpointer data, const atomic_bool *cancelled)
{
    Work *work = data;
    ox_scoring_compute(work->scoring, cancelled);
    if (ox_scoring_result(work->scoring))
        work->leaders = ox_leaders_new(ox_scoring_result(work->scoring));
}

static void show_progress(gpointer data, gpointer work)
{
    OxDocument *self = data;
    g_autofree char *text = g_strdup_printf(_("Comparing the loops… %.0f%%"),
                                            100 * ox_scoring_progress(((Work *)work)->scoring));
    /* Shares of earlier numbers may stand in for a moment, but not for long. */
    if (ox_errand_is_slow(self->scoring) && g_strcmp0(text, self->story->excuse) != 0)
        fall_silent(self, text);
}

static void finish_scoring(gpointer data, gpointer done)
{
    OxDocument *self = data;
    const Work *work = done;
    if (!work->leaders) {
        fall_silent(self, ox_scoring_refusal(work->scoring));
        return;
    }
    g_clear_pointer(&self->leaders, ox_leaders_unref);
    self->leaders = ox_leaders_ref(work->leaders);
    list_strongest(self);
    retell(self);
}

static void free_work(gpointer data)
{
    Work *work = data;
    ox_scoring_free(work->scoring);
    g_clear_pointer(&work->leaders, ox_leaders_unref);
    g_free(work);
}

static const OxErrandKind scorings = {begin_scoring, score, show_progress, finish_scoring,
                                      free_work};

static void on_changed(OxDocument *self, OxChange change)
{
    if (!(change & ~OX_CHANGE_LAYOUT))
        return;
    if (ox_model_find_chart(self->model, OX_CHART_DOMINANCE) < 0 ||
        ox_model_has_hidden(self->model)) {
        ox_errand_cancel(self->scoring);
        fall_silent(self, NULL);
    } else if (!self->story || change & OX_CHANGE_STRUCTURE) {
        ox_errand_request(self->scoring, 0);
        fall_silent(self, _("Comparing the loops…"));
    } else if (self->leaders && change & OX_CHANGE_PANELS) {
        retell(self);
    }
}

static void on_plan_changed(OxDocument *self)
{
    if (self->story)
        ox_errand_follow(self->scoring);
}

static gboolean is_on(const OxLoop *loop, OxId item)
{
    for (guint i = 0; i < loop->length; i++)
        if (loop->steps[i].element == item || loop->steps[i].link == item)
            return TRUE;
    return FALSE;
}

static void on_selection_changed(OxDocument *self)
{
    if (!ox_story_is_told(self->story) || self->selection->len != 1)
        return;
    OxId item = g_array_index(self->selection, OxId, 0);
    const OxGhost *ghost = ox_model_get(self->model, OX_ITEM_GHOST, item);
    for (guint i = 0; i < self->story->loops->loops->len; i++)
        if (is_on(ox_story_loop(self->story, i), ghost ? ghost->element : item))
            self->part = ox_story_standing(self->story, i)->part;
    if (self->part != self->story->part)
        retell(self);
}

OxStory *ox_document_get_story(OxDocument *self)
{
    return self->story;
}

gboolean ox_document_is_scoring(OxDocument *self)
{
    return ox_errand_is_busy(self->scoring);
}

void ox_document_start_story(OxDocument *self)
{
    self->scoring = ox_errand_new(&scorings, self->model, self);
    g_signal_connect(self, "changed", G_CALLBACK(on_changed), NULL);
    g_signal_connect(self, "selection-changed", G_CALLBACK(on_selection_changed), NULL);
    g_signal_connect_object(self->session, "plan-changed", G_CALLBACK(on_plan_changed), self,
                            G_CONNECT_SWAPPED);
}

void ox_document_end_story(OxDocument *self)
{
    ox_errand_free(self->scoring);
    g_clear_pointer(&self->story, ox_story_unref);
    g_clear_pointer(&self->leaders, ox_leaders_unref);
}
