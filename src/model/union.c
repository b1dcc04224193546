#include "model/union.h"

#include "model/arrival.h"
#include "model/edit.h"
#include "model/explorations.h"
#include "model/formula.h"
#include "model/graft.h"
#include "model/tables.h"

#include <glib/gi18n.h>

typedef struct {
    OxModel *model;
    const OxModel *guest;
    const OxGraft *graft;
    OxVoices voices;
    OxUnion *result;
} Job;

static gint64 influence(OxId from, OxId to)
{
    return (gint64)((guint64)from << 32 | to);
}

static void add_influence(GHashTable *set, const OxGraft *graft, OxId from, OxId to)
{
    gint64 key =
        graft ? influence(ox_graft_id(graft, from), ox_graft_id(graft, to)) : influence(from, to);
    g_hash_table_add(set, g_memdup2(&key, sizeof key));
}

/* GLib's own hash of 64 bits may look at the lower half only. */
static guint hash_influence(gconstpointer key)
{
    guint64 ends = *(const guint64 *)key;
    return (guint)(ends >> 32) * 2654435761U + (guint)ends;
}

/* All links and pipes, by the ids that `graft`, if given, has for their ends. */
static GHashTable *influences_of(const OxModel *model, const OxGraft *graft)
{
    GHashTable *set = g_hash_table_new_full(hash_influence, g_int64_equal, g_free, NULL);
    OX_FOR_EACH(OxLink, link, ox_model_items(model, OX_ITEM_LINK))
        add_influence(set, graft, link->from, link->to);
    OX_FOR_EACH(OxElement, flow, ox_model_items(model, OX_ITEM_ELEMENT)) {
        add_influence(set, graft, flow->item.id, flow->from);
        add_influence(set, graft, flow->item.id, flow->to);
    }
    return set;
}

gboolean ox_union_made_loop(const OxUnion *self, const OxId *elements, guint length)
{
    gboolean all_ours = TRUE, all_theirs = TRUE;
    for (guint i = 0; i < length; i++) {
        gint64 key = influence(elements[i], elements[(i + 1) % length]);
        gboolean ours = g_hash_table_contains(self->ours, &key);
        gboolean theirs = g_hash_table_contains(self->theirs, &key);
        if (!ours && !theirs)
            return FALSE; /* It was drawn later. */
        all_ours &= ours;
        all_theirs &= theirs;
    }
    return !all_ours && !all_theirs;
}

static const OxElement *twin_of(const Job *job, OxId theirs)
{
    return ox_model_element(job->model, ox_graft_id(job->graft, theirs));
}

static void join_link(const Job *job, OxLink *draft)
{
    const OxElement *from = ox_model_element(job->model, draft->from);
    const OxElement *to = ox_model_element(job->model, draft->to);
    OxSign piped = ox_pipe_sign(from, draft->to);
    gboolean is_known = ox_model_find_link(job->model, draft->from, draft->to) != NULL;
    OxId id = ox_model_combine_link(job->model, draft, job->voices);
    const OxLink *link = ox_model_link(job->model, id);
    if (link && piped && !is_known && link->sign != piped)
        ox_problems_add(job->result->conflicts, OX_SEVERITY_WARNING, link->from,
                        _("The maps disagree on whether “%s” fills or drains “%s”. The pipe stays, "
                          "and a link shows the other view."),
                        from->name, to->name);
    if (!link || !is_known || !ox_link_is_disputed(link))
        return;
    if (ox_link_formula_sign(job->model, link) == OX_SIGN_UNKNOWN)
        g_array_append_val(job->result->disputed, id);
    else
        ox_problems_add(job->result->conflicts, OX_SEVERITY_WARNING, link->to,
                        _("The maps disagree on the sign from “%s” to “%s”. Its formula decides."),
                        from->name, to->name);
}

/* Takes the link back out if it was grafted, so that it meets the model's pipes as well. */
static void reconcile_link(const Job *job, const OxLink *theirs)
{
    const OxLink *ours = ox_model_link(job->model, ox_graft_id(job->graft, theirs->item.id));
    gboolean is_new = ox_graft_is_new(job->graft, theirs->item.id);
    OxLink *draft = ox_item_copy(is_new ? ours : theirs);
    draft->from = ours->from;
    draft->to = ours->to;
    if (is_new)
        ox_model_remove(job->model, ours->item.id);
    join_link(job, draft);
}

/* A pipe of theirs stays one where the kinds allow, and is a link otherwise. */
static void reconcile_pipe(const Job *job, const OxElement *theirs, OxSign sign)
{
    gboolean fills = sign == OX_SIGN_PLUS;
    const OxElement *flow = twin_of(job, theirs->item.id);
    const OxElement *stock = twin_of(job, fills ? theirs->to : theirs->from);
    if (!stock || ox_pipe_sign(flow, stock->item.id) == sign)
        return;
    gboolean can_pipe =
        flow->kind == OX_FLOW && stock->kind == OX_STOCK && !ox_pipe_sign(flow, stock->item.id);
    if (can_pipe && !(fills ? flow->to : flow->from)) {
        OxElement *draft = ox_item_copy(flow);
        *(fills ? &draft->to : &draft->from) = stock->item.id;
        ox_problems_add(job->result->conflicts, OX_SEVERITY_NOTE, flow->item.id,
                        _("“%s” now joins “%s”, where it had a cloud."), flow->name, stock->name);
        ox_model_put(job->model, draft);
        return;
    }
    if (can_pipe)
        ox_problems_add(job->result->conflicts, OX_SEVERITY_WARNING, flow->item.id,
                        _("In “%s”, “%s” joins another stock, “%s”. A link shows that."),
                        job->voices.theirs, flow->name, stock->name);
    OxLink *link = ox_item_new(OX_ITEM_LINK);
    link->from = flow->item.id;
    link->to = stock->item.id;
    link->sign = sign;
    join_link(job, link);
}

static void reconcile_element(const Job *job, const OxElement *theirs)
{
    OxId id = ox_graft_id(job->graft, theirs->item.id);
    if (ox_graft_is_new(job->graft, theirs->item.id)) {
        job->result->n_new_elements++;
        return;
    }
    job->result->n_matched++;
    ox_model_combine_element(job->model, id, job->guest, theirs, job->voices,
                             job->result->conflicts);
}

static GArray *twins_of(const Job *job, const GArray *ids)
{
    GArray *twins = ids ? g_array_copy((GArray *)ids) : NULL;
    for (guint i = 0; twins && i < twins->len; i++)
        g_array_index(twins, OxId, i) = ox_graft_id(job->graft, g_array_index(ids, OxId, i));
    return twins;
}

static void replace_ids(GArray **member, GArray *ids)
{
    g_clear_pointer(member, g_array_unref);
    *member = ids;
}

static void add_chart(const Job *job, const OxChart *theirs)
{
    OxChart *draft = ox_item_copy(theirs);
    draft->item.id = 0;
    replace_ids(&draft->series, twins_of(job, theirs->series));
    OX_FOR_EACH(OxChart, ours, ox_model_items(job->model, OX_ITEM_CHART)) {
        if (!ox_item_compare(ours, draft)) {
            ox_item_unref(draft);
            return;
        }
    }
    ox_model_put(job->model, draft);
}

static OxId twin_in_union(OxId element, gconstpointer graft)
{
    return ox_graft_id(graft, element);
}

static void reconcile_annotations(const Job *job)
{
    OX_FOR_EACH(OxLoopNote, theirs, ox_model_items(job->guest, OX_ITEM_LOOP_NOTE)) {
        OxLoopNote *draft = ox_item_copy(theirs);
        replace_ids(&draft->elements, twins_of(job, theirs->elements));
        ox_model_combine_loop_note(job->model, draft);
    }
    OX_FOR_EACH(OxSlider, theirs, ox_model_items(job->guest, OX_ITEM_SLIDER)) {
        OxId element = ox_graft_id(job->graft, theirs->element);
        if (ox_model_find_slider(job->model, element, theirs->number))
            continue;
        OxSlider *draft = ox_item_copy(theirs);
        draft->item.id = 0;
        draft->element = element;
        ox_model_put(job->model, draft);
    }
    OX_FOR_EACH(OxChart, theirs, ox_model_items(job->guest, OX_ITEM_CHART))
        add_chart(job, theirs);
    ox_model_adopt_explorations(job->model, job->guest, twin_in_union, job->graft);
}

static void report_renamed_tables(const Job *job)
{
    OX_FOR_EACH(OxTable, theirs, ox_model_items(job->guest, OX_ITEM_TABLE)) {
        const OxTable *copy = ox_model_table(job->model, ox_graft_id(job->graft, theirs->item.id));
        if (!g_str_equal(copy->key, theirs->key))
            ox_problems_add(job->result->conflicts, OX_SEVERITY_NOTE, 0,
                            _("The tables named “%s” differ, so the one from “%s” is now “%s”."),
                            theirs->name, job->voices.theirs, copy->name);
    }
}

static void reconcile_settings(const Job *job)
{
    const OxSettings *ours = ox_model_settings(job->model), *theirs = ox_model_settings(job->guest);
    gboolean same_time = ours->start == theirs->start && ours->stop == theirs->stop &&
                         ours->dt == theirs->dt && ours->method == theirs->method &&
                         !ours->stop_when == !theirs->stop_when &&
                         g_strcmp0(ours->time_unit, theirs->time_unit) == 0;
    if (!same_time && ox_model_wants_to_run(job->guest))
        ox_problems_add(job->result->conflicts, OX_SEVERITY_NOTE, 0,
                        _("The time settings of “%s” stay, and those of “%s” differ."),
                        job->voices.ours, job->voices.theirs);
    if (theirs->allow_formulas && !ours->allow_formulas)
        OX_MODEL_SET(job->model, OxSettings, OX_SETTINGS_ID, allow_formulas, TRUE);
}

static void reconcile(const Job *job)
{
    const GPtrArray *elements = ox_model_items(job->guest, OX_ITEM_ELEMENT);
    OX_FOR_EACH(OxElement, element, elements)
        reconcile_element(job, element);
    OX_FOR_EACH(OxLink, link, ox_model_items(job->guest, OX_ITEM_LINK))
        reconcile_link(job, link);
    OX_FOR_EACH(OxElement, element, elements) {
        reconcile_pipe(job, element, OX_SIGN_MINUS);
        reconcile_pipe(job, element, OX_SIGN_PLUS);
    }
    reconcile_annotations(job);
    report_renamed_tables(job);
    reconcile_settings(job);
}

gboolean ox_models_can_unite(const OxModel *model, const OxModel *other, GPtrArray *problems)
{
    if (!ox_model_settings(model)->network && !ox_model_settings(other)->network)
        return TRUE;
    ox_problems_add(problems, OX_SEVERITY_ERROR, 0,
                    _("Merging joins maps and stock-and-flow models by their names. To bring parts "
                      "from one network to another, copy and paste them."));
    return FALSE;
}

OxUnion *ox_model_unite(OxModel *model, const OxModel *other, OxUnionOptions options)
{
    OxUnion *self = g_new(OxUnion, 1);
    *self = (OxUnion){.disputed = g_array_new(FALSE, FALSE, sizeof(OxId)),
                      .conflicts = ox_problems_new(),
                      .ours = influences_of(model, NULL)};
    g_autoptr(OxModel) guest = ox_model_copy(other);
    for (guint i = 0; options.same && i < options.same->len; i++) {
        OxNamePair pair = g_array_index(options.same, OxNamePair, i);
        const OxElement *ours = ox_model_element(model, pair.ours);
        if (ours)
            ox_model_rename(guest, pair.theirs, ours->name, NULL);
    }
    OxId first_new = ox_model_id_limit(model);
    guint n_links = ox_model_items(model, OX_ITEM_LINK)->len;
    OxPoint shift = ox_arrival_prepare(model, guest, self->conflicts);
    g_autoptr(OxGraft) graft =
        ox_model_graft(model, guest, (OxGraftOptions){OX_GRAFT_MATCH, .shift = shift});
    reconcile(&(Job){model, guest, graft, options.voices, self});
    options.place_missing(model);
    ox_arrival_finish(model, first_new);
    self->theirs = influences_of(guest, graft);
    self->n_new_links = ox_model_items(model, OX_ITEM_LINK)->len - n_links;
    ox_problems_sort(self->conflicts);
    return self;
}

void ox_union_free(OxUnion *self)
{
    g_array_unref(self->disputed);
    g_ptr_array_unref(self->conflicts);
    g_hash_table_unref(self->ours);
    g_hash_table_unref(self->theirs);
    g_free(self);
}
