#include "app/homework/check-desk.h"

#include "run/checks/judge.h"
#include "run/errand.h"
#include "run/scenarios/keeping.h"

#define DESK_KEY "ox-check-desk"

typedef struct {
    OxModel *model;
    GPtrArray *checks, *verdicts;
} Sitting;

struct _OxCheckDesk {
    GObject parent;
    OxDocument *document; /* borrowed */
    gboolean is_for_trials;
    const OxCheck *on_trial;
    OxErrand *errand;
    GPtrArray *checks, *verdicts; /* as last judged */
};

G_DEFINE_FINAL_TYPE(OxCheckDesk, ox_check_desk, G_TYPE_OBJECT)

static GPtrArray *checks_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)ox_item_unref);
}

GPtrArray *ox_model_dup_checks(const OxModel *model)
{
    GPtrArray *checks = checks_new();
    OX_FOR_EACH(OxCheck, check, ox_model_items(model, OX_ITEM_CHECK))
        g_ptr_array_add(checks, (gpointer)ox_item_ref(check));
    return checks;
}

static gpointer begin(gpointer owner)
{
    OxCheckDesk *self = owner;
    Sitting *sitting = g_new0(Sitting, 1);
    sitting->model = ox_model_copy(ox_document_get_model(self->document));
    ox_model_keep_sliders(sitting->model, ox_document_get_session(self->document));
    sitting->checks = self->is_for_trials ? checks_new() : ox_model_dup_checks(sitting->model);
    if (self->on_trial)
        g_ptr_array_add(sitting->checks, (gpointer)ox_item_ref(self->on_trial));
    return sitting;
}

static void compute(gpointer work, const atomic_bool *cancelled)
{
    Sitting *sitting = work;
    sitting->verdicts = ox_checks_judge(sitting->checks, sitting->model,
                                        &(OxPatience){cancelled, OX_CHECKING_SECONDS});
}

static void finish(gpointer owner, gpointer work)
{
    OxCheckDesk *self = owner;
    const Sitting *sitting = work;
    g_ptr_array_unref(self->checks);
    g_ptr_array_unref(self->verdicts);
    self->checks = g_ptr_array_ref(sitting->checks);
    self->verdicts = g_ptr_array_ref(sitting->verdicts);
    g_signal_emit_by_name(self, "judged");
}

static void sitting_free(gpointer work)
{
    Sitting *sitting = work;
    ox_model_free(sitting->model);
    g_ptr_array_unref(sitting->checks);
    g_ptr_array_unref(sitting->verdicts);
    g_free(sitting);
}

static void ask_again(OxCheckDesk *self)
{
    const OxModel *model = ox_document_get_model(self->document);
    if (self->is_for_trials ? self->on_trial != NULL
                            : ox_model_items(model, OX_ITEM_CHECK)->len > 0)
        ox_errand_follow(self->errand);
    else
        ox_errand_cancel(self->errand);
}

static void on_changed(OxCheckDesk *self, OxChange change)
{
    if (change & ~OX_CHANGE_LAYOUT)
        ask_again(self);
}

void ox_check_desk_try(OxCheckDesk *self, const OxCheck *check)
{
    const OxCheck *old = self->on_trial;
    self->on_trial = ox_item_ref(check);
    ox_item_unref(old);
    ask_again(self);
}

const OxVerdict *ox_check_desk_get_verdict(OxCheckDesk *self, const OxCheck *check)
{
    guint place;
    return g_ptr_array_find(self->checks, check, &place) ? self->verdicts->pdata[place] : NULL;
}

guint ox_check_desk_count_passed(OxCheckDesk *self)
{
    const OxModel *model = ox_document_get_model(self->document);
    guint count = 0;
    for (guint i = 0; i < self->checks->len; i++) {
        const OxItem *check = self->checks->pdata[i];
        count += ox_model_item(model, check->id) == check &&
                 ((const OxVerdict *)self->verdicts->pdata[i])->passed;
    }
    return count;
}

static void ox_check_desk_finalize(GObject *object)
{
    OxCheckDesk *self = OX_CHECK_DESK(object);
    ox_errand_free(self->errand);
    ox_item_unref(self->on_trial);
    g_ptr_array_unref(self->checks);
    g_ptr_array_unref(self->verdicts);
    G_OBJECT_CLASS(ox_check_desk_parent_class)->finalize(object);
}

static void ox_check_desk_class_init(OxCheckDeskClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ox_check_desk_finalize;
    g_signal_new("judged", OX_TYPE_CHECK_DESK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
}

static void ox_check_desk_init(OxCheckDesk *self)
{
    self->checks = g_ptr_array_new();
    self->verdicts = g_ptr_array_new();
}

static OxCheckDesk *desk_new(OxDocument *document, gboolean is_for_trials)
{
    static const OxErrandKind judging = {begin, compute, NULL, finish, sitting_free};
    OxCheckDesk *self = g_object_new(OX_TYPE_CHECK_DESK, NULL);
    self->document = document;
    self->is_for_trials = is_for_trials;
    self->errand = ox_errand_new(&judging, ox_document_get_model(document), self);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(ox_document_get_session(document), "sliders-changed",
                            G_CALLBACK(ask_again), self, G_CONNECT_SWAPPED);
    ask_again(self);
    return self;
}

OxCheckDesk *ox_check_desk_new(OxDocument *document)
{
    return desk_new(document, TRUE);
}

OxCheckDesk *ox_check_desk_of(OxDocument *document)
{
    if (!g_object_get_data(G_OBJECT(document), DESK_KEY))
        g_object_set_data_full(G_OBJECT(document), DESK_KEY, desk_new(document, FALSE),
                               g_object_unref);
    return g_object_get_data(G_OBJECT(document), DESK_KEY);
}
