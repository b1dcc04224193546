#include "app/document-private.h"

#include "model/edit.h"
#include "model/lock.h"
#include "model/readiness.h"
#include "model/units.h"
#include "run/signs.h"

G_DEFINE_FINAL_TYPE(OxDocument, ox_document, G_TYPE_OBJECT)

enum {
    CHANGED,
    PROBLEMS_CHANGED,
    SELECTION_CHANGED,
    HIGHLIGHT_CHANGED,
    REVEAL,
    INSPECT,
    MESSAGE,
    FILE_CHANGED,
    FILTER_CHANGED,
    OVERLAYS_CHANGED,
    STORY_CHANGED,
    N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void share_all(GPtrArray *problems, const GPtrArray *more)
{
    OX_FOR_EACH(OxProblem, problem, more)
        ox_problems_share(problems, problem);
}

static gboolean has_mismatches(const OxDocument *self)
{
    return ox_model_wants_to_run(self->model) && ox_model_unit_problems(self->model)->len > 0;
}

/* NULL if there are none. */
static const GPtrArray *doubts_of(OxDocument *self)
{
    const OxTrust *trust = ox_watch_get_trust(self->watch);
    return trust && trust->problems->len > 0 ? trust->problems : NULL;
}

static void list_problems(OxDocument *self)
{
    G_GNUC_UNUSED g_autoptr(GPtrArray) old = self->problems;
    self->problems = ox_problems_new();
    self->failure = ox_session_get_failure(self->session);
    if (self->failure)
        ox_problems_share(self->problems, self->failure);
    share_all(self->problems, self->readiness);
    self->lists_mismatches = has_mismatches(self);
    if (self->lists_mismatches)
        share_all(self->problems, ox_model_unit_problems(self->model));
    self->doubts = doubts_of(self);
    if (self->doubts)
        share_all(self->problems, self->doubts);
    OX_FOR_EACH(OxProblem, problem, self->report) {
        if (!problem->element || ox_model_element(self->model, problem->element))
            ox_problems_share(self->problems, problem);
    }
    ox_problems_sort(self->problems);
    g_signal_emit(self, signals[PROBLEMS_CHANGED], 0);
}

static void on_session_state(OxDocument *self)
{
    if (ox_session_get_failure(self->session) != self->failure || doubts_of(self) != self->doubts)
        list_problems(self);
}

static void check_and_run(OxDocument *self, OxChange change)
{
    gboolean wants_to_run = ox_model_wants_to_run(self->model);
    g_clear_pointer(&self->readiness, g_ptr_array_unref);
    self->readiness = wants_to_run ? ox_model_check(self->model) : ox_problems_new();
    ox_session_update(self->session, change,
                      wants_to_run && !ox_problems_first_error(self->readiness));
    list_problems(self);
}

/* Units change no result, but they may start or end a mismatch. */
static void follow_words(OxDocument *self, OxChange change)
{
    ox_session_update(self->session, change,
                      ox_model_wants_to_run(self->model) &&
                          !ox_problems_first_error(self->readiness));
    if (self->lists_mismatches || has_mismatches(self))
        list_problems(self);
}

static gboolean drop_deleted(const OxModel *model, GArray *ids)
{
    guint kept = 0, length = ids->len;
    for (guint i = 0; i < length; i++) {
        if (ox_model_item(model, g_array_index(ids, OxId, i)))
            g_array_index(ids, OxId, kept++) = g_array_index(ids, OxId, i);
    }
    g_array_set_size(ids, kept);
    return kept < length;
}

static void index_selection(OxDocument *self)
{
    g_hash_table_remove_all(self->selected);
    for (guint i = 0; i < self->selection->len; i++)
        g_hash_table_add(self->selected, GUINT_TO_POINTER(g_array_index(self->selection, OxId, i)));
}

static void list_lit_loop(OxDocument *self)
{
    const OxLoop *loop = ox_document_get_lit_loop(self);
    g_array_set_size(self->lit, 0);
    for (guint i = 0; loop && i < loop->length; i++) {
        g_array_append_val(self->lit, loop->steps[i].element);
        if (loop->steps[i].link)
            g_array_append_val(self->lit, loop->steps[i].link);
    }
}

/* Everything is brought up to date before the first signal, so that no listener meets a dead id. */
static void on_model_changed(OxChange change, gpointer data)
{
    OxDocument *self = data;
    gboolean deselected = drop_deleted(self->model, self->selection);
    gboolean relit = drop_deleted(self->model, self->lit);
    if (deselected)
        index_selection(self);
    if (ox_loop_catalogue_update(self->loops, change) && self->lit_label) {
        list_lit_loop(self);
        relit = TRUE;
    }
    if (change & OX_CHANGE_NUMBERS)
        check_and_run(self, change);
    else if (change & OX_CHANGE_PANELS)
        follow_words(self, change);
    g_signal_emit(self, signals[CHANGED], 0, change);
    if (deselected)
        g_signal_emit(self, signals[SELECTION_CHANGED], 0);
    if (relit)
        g_signal_emit(self, signals[HIGHLIGHT_CHANGED], 0);
    g_signal_emit(self, signals[FILE_CHANGED], 0);
}

static void on_edit_refused(gpointer self)
{
    ox_document_message(self, ox_lock_reason());
}

OxDocument *ox_document_new(OxModel *model, GFile *source, GPtrArray *report)
{
    OxDocument *self = g_object_new(OX_TYPE_DOCUMENT, NULL);
    self->model = model;
    self->loops = ox_loop_catalogue_new(model);
    self->saved_revision = ox_model_revision(model);
    self->report = report ? g_ptr_array_ref(report) : ox_problems_new();
    g_set_object(&self->file, source);
    g_set_object(&self->source, source);
    self->stamp = ox_file_dup_stamp(source);
    self->session = ox_session_new(model);
    self->watch = ox_watch_new(self->session);
    self->steady = ox_steady_new(self->session, model);
    g_signal_connect_object(self->watch, "changed", G_CALLBACK(on_session_state), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->session, "state-changed", G_CALLBACK(on_session_state), self,
                            G_CONNECT_SWAPPED);
    ox_document_start_overlays(self);
    ox_document_start_story(self);
    ox_model_set_finisher(model, ox_signs_from_run);
    ox_model_set_listener(model, on_model_changed, self);
    ox_model_set_refusal_listener(model, on_edit_refused);
    on_model_changed(OX_CHANGE_ALL, self);
    return self;
}

static void ox_document_finalize(GObject *object)
{
    OxDocument *self = OX_DOCUMENT(object);
    ox_document_end_story(self);
    ox_document_end_overlays(self);
    g_object_unref(self->steady);
    g_object_unref(self->watch);
    g_object_unref(self->session);
    ox_model_free(self->model);
    ox_loop_catalogue_free(self->loops);
    g_ptr_array_unref(self->readiness);
    g_ptr_array_unref(self->report);
    g_ptr_array_unref(self->problems);
    g_array_unref(self->selection);
    g_hash_table_unref(self->selected);
    g_free(self->lit_label);
    g_array_unref(self->lit);
    g_clear_object(&self->file);
    g_clear_object(&self->source);
    g_free(self->stamp);
    G_OBJECT_CLASS(ox_document_parent_class)->finalize(object);
}

static void ox_document_class_init(OxDocumentClass *class)
{
    static const struct {
        const char *name;
        GType argument;
    } rows[N_SIGNALS] = {
        [CHANGED] = {"changed", G_TYPE_UINT},        [PROBLEMS_CHANGED] = {"problems-changed"},
        [SELECTION_CHANGED] = {"selection-changed"}, [HIGHLIGHT_CHANGED] = {"highlight-changed"},
        [REVEAL] = {"reveal", G_TYPE_UINT},          [INSPECT] = {"inspect"},
        [MESSAGE] = {"message", G_TYPE_STRING},      [FILE_CHANGED] = {"file-changed"},
        [FILTER_CHANGED] = {"filter-changed"},       [OVERLAYS_CHANGED] = {"overlays-changed"},
        [STORY_CHANGED] = {"story-changed"},
    };
    G_OBJECT_CLASS(class)->finalize = ox_document_finalize;
    for (guint i = 0; i < N_SIGNALS; i++)
        signals[i] = g_signal_new(rows[i].name, OX_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, rows[i].argument ? 1 : 0, rows[i].argument);
}

static void ox_document_init(OxDocument *self)
{
    self->selection = g_array_new(FALSE, FALSE, sizeof(OxId));
    self->selected = g_hash_table_new(NULL, NULL);
    self->lit = g_array_new(FALSE, FALSE, sizeof(OxId));
}

OxModel *ox_document_get_model(OxDocument *self)
{
    return self->model;
}

OxSession *ox_document_get_session(OxDocument *self)
{
    return self->session;
}

OxWatch *ox_document_get_watch(OxDocument *self)
{
    return self->watch;
}

OxSteady *ox_document_get_steady(OxDocument *self)
{
    return self->steady;
}

const OxLoopList *ox_document_get_loops(OxDocument *self)
{
    return ox_loop_catalogue_listed(self->loops);
}

const OxLoopCatalogue *ox_document_get_catalogue(OxDocument *self)
{
    return self->loops;
}

void ox_document_filter_loops(OxDocument *self, OxLoopFilter filter)
{
    if (self->lit_label)
        ox_document_light_loop(self, NULL);
    ox_loop_catalogue_set_filter(self->loops, filter);
    g_signal_emit(self, signals[FILTER_CHANGED], 0);
}

void ox_document_announce_matches(OxDocument *self)
{
    if (self->lit_label) {
        list_lit_loop(self);
        g_signal_emit(self, signals[HIGHLIGHT_CHANGED], 0);
    }
    g_signal_emit(self, signals[FILTER_CHANGED], 0);
}

const GPtrArray *ox_document_get_problems(OxDocument *self)
{
    return self->problems;
}

const GArray *ox_document_get_selection(OxDocument *self)
{
    return self->selection;
}

gboolean ox_document_is_selected(OxDocument *self, OxId id)
{
    return g_hash_table_contains(self->selected, GUINT_TO_POINTER(id));
}

/* Whether that changed them. The new ids may lie within the old array. */
static gboolean assign_ids(GArray *array, const OxId *ids, guint n_ids)
{
    if (array->len == n_ids && (n_ids == 0 || memcmp(array->data, ids, n_ids * sizeof *ids) == 0))
        return FALSE;
    g_autofree OxId *copy = g_memdup2(ids, n_ids * sizeof *ids);
    g_array_append_vals(g_array_set_size(array, 0), copy, n_ids);
    return TRUE;
}

void ox_document_set_selection(OxDocument *self, const OxId *ids, guint n_ids)
{
    if (!assign_ids(self->selection, ids, n_ids))
        return;
    drop_deleted(self->model, self->selection);
    index_selection(self);
    g_signal_emit(self, signals[SELECTION_CHANGED], 0);
}

void ox_document_select(OxDocument *self, OxId id)
{
    ox_document_set_selection(self, &id, id ? 1 : 0);
}

void ox_document_light_loop(OxDocument *self, const char *label)
{
    if (g_strcmp0(label, self->lit_label) == 0 && (label || self->lit->len == 0))
        return;
    ox_text_set(&self->lit_label, label);
    list_lit_loop(self);
    g_signal_emit(self, signals[HIGHLIGHT_CHANGED], 0);
}

void ox_document_light_items(OxDocument *self, const OxId *ids, guint n_ids)
{
    if (!assign_ids(self->lit, ids, ids ? n_ids : 0) && !self->lit_label)
        return;
    ox_text_set(&self->lit_label, NULL);
    g_signal_emit(self, signals[HIGHLIGHT_CHANGED], 0);
}

const OxLoop *ox_document_get_lit_loop(OxDocument *self)
{
    return self->lit_label ? ox_loop_catalogue_find(self->loops, self->lit_label) : NULL;
}

const GArray *ox_document_get_lit_items(OxDocument *self)
{
    return self->lit;
}

void ox_document_reveal(OxDocument *self, OxId id)
{
    g_signal_emit(self, signals[REVEAL], 0, id);
}

void ox_document_inspect(OxDocument *self)
{
    g_signal_emit(self, signals[INSPECT], 0);
}

void ox_document_message(OxDocument *self, const char *text)
{
    g_signal_emit(self, signals[MESSAGE], 0, text);
}
