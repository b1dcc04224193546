#include "model/merge.h"

#include "model/combine.h"
#include "model/edit.h"
#include "model/explorations.h"
#include "model/machine-sources.h"
#include "model/model-private.h"
#include "model/scenarios/scenarios.h"

#include <glib/gi18n.h>

static gboolean is_defined_by(const OxElement *element, const OxElement *other)
{
    return ox_element_mentions(element, other->key) || element->initial_from == other->item.id ||
           ox_machine_has_source(element, other->item.id);
}

static gboolean are_piped_together(const OxModel *model, OxId a, OxId b)
{
    g_autoptr(GPtrArray) flows = ox_model_referrers(model, a, OX_ITEM_ELEMENT);
    OX_FOR_EACH(OxElement, flow, flows) {
        if (ox_pipe_sign(flow, a) && ox_pipe_sign(flow, b))
            return TRUE;
    }
    return FALSE;
}

static gboolean ends_agree(const OxElement *a, const OxElement *b)
{
    OxId from = a->from ? a->from : b->from, to = a->to ? a->to : b->to;
    return (!b->from || b->from == from) && (!b->to || b->to == to) && (!from || from != to);
}

static const char *objection(const OxModel *model, const OxElement *a, const OxElement *b)
{
    if (!a || !b || a == b)
        return _("Merging takes two different variables.");
    if (a->kind != b->kind && a->kind != OX_CONVERTER && b->kind != OX_CONVERTER)
        return _("A stock and a flow cannot be merged.");
    if (is_defined_by(a, b) || is_defined_by(b, a))
        return _("These cannot be merged while one is worked out from the other.");
    if (are_piped_together(model, a->item.id, b->item.id))
        return _("These stocks cannot be merged while a flow runs between them.");
    if (!ends_agree(a, b))
        return _("These flows cannot be merged, as they join different stocks.");
    return NULL;
}

gboolean ox_model_check_merge(const OxModel *model, OxId kept, OxId gone, GError **error)
{
    const OxElement *a = ox_model_element(model, kept), *b = ox_model_element(model, gone);
    const char *fault = a && b && a->module != b->module
                            ? _("Elements of different modules cannot be merged.")
                            : objection(model, a, b);
    if (fault)
        g_set_error_literal(error, OX_ERROR, OX_ERROR_INVALID, fault);
    return !fault;
}

typedef struct {
    OxModel *model;
    OxId kept, gone;
    OxId stand_in; /* the ghost that takes the place of `gone` on another view, or 0 */
    OxVoices voices;
    GPtrArray *problems;
} Merge;

/* A draft of the item that speaks of the kept element where it spoke of the other. */
static gpointer redirect(const Merge *merge, const OxItem *item)
{
    OxItem *draft = ox_item_copy(item);
    const OxItemClass *class = ox_item_class(item->type);
    for (const OxField *field = class->fields; field < class->fields + class->n_fields; field++) {
        if (field->type == OX_FIELD_ID && OX_FIELD_OF(OxId, draft, field) == merge->gone)
            OX_FIELD_OF(OxId, draft, field) = merge->kept;
        GArray *ids = field->type == OX_FIELD_IDS ? OX_FIELD_OF(GArray *, draft, field) : NULL;
        for (guint i = 0; ids && i < ids->len; i++) {
            if (g_array_index(ids, OxId, i) == merge->gone)
                g_array_index(ids, OxId, i) = merge->kept;
        }
    }
    return draft;
}

static void follow_plainly(const Merge *merge, const OxItem *item)
{
    ox_model_put(merge->model, redirect(merge, item));
}

static void follow_link(const Merge *merge, const OxItem *item)
{
    const OxLink *link = (const OxLink *)item;
    if (link->from == merge->kept || link->to == merge->kept) {
        ox_problems_add(merge->problems, OX_SEVERITY_NOTE, merge->kept,
                        _("The link from “%s” to “%s” is gone."),
                        ox_model_element(merge->model, link->from)->name,
                        ox_model_element(merge->model, link->to)->name);
        return;
    }
    OxLink *draft = redirect(merge, item);
    draft->bend = NAN;
    if (link->from == merge->gone && !link->from_ghost)
        draft->from_ghost = merge->stand_in;
    if (link->to == merge->gone && !link->to_ghost)
        draft->to_ghost = merge->stand_in;
    OxId id = ox_model_combine_link(merge->model, draft, merge->voices);
    const OxLink *both = ox_model_link(merge->model, id);
    if (both && ox_link_is_disputed(both))
        ox_problems_add(merge->problems, OX_SEVERITY_WARNING, both->to,
                        _("The sign from “%s” to “%s” is disputed."),
                        ox_model_element(merge->model, both->from)->name,
                        ox_model_element(merge->model, both->to)->name)
            ->link = id;
}

/* Whether `id` is there twice, and where. */
static gboolean find_twice(const GArray *ids, OxId id, guint places[2])
{
    guint found = 0;
    for (guint i = 0; i < ids->len && found < 2; i++) {
        if (g_array_index(ids, OxId, i) == id)
            places[found++] = i;
    }
    return found == 2;
}

/* A loop through both is pinched into two, of which the longer is kept. Says whether one is left.
 */
static gboolean pinch(GArray *ring, OxId kept)
{
    guint at[2], length = ring->len;
    if (find_twice(ring, kept, at) && 2 * (at[1] - at[0]) > length)
        g_array_remove_range(g_array_set_size(ring, at[1]), 0, at[0]);
    else if (find_twice(ring, kept, at))
        g_array_remove_range(ring, at[0], at[1] - at[0]);
    return ring->len > 1 || length == 1;
}

static void follow_loop_note(const Merge *merge, const OxItem *item)
{
    OxLoopNote *draft = redirect(merge, item);
    if (pinch(draft->elements, merge->kept)) {
        ox_model_combine_loop_note(merge->model, draft);
        return;
    }
    if (draft->name)
        ox_problems_add(merge->problems, OX_SEVERITY_NOTE, merge->kept, _("The loop “%s” is gone."),
                        draft->name);
    ox_item_unref(draft);
}

static void follow_slider(const Merge *merge, const OxItem *item)
{
    if (!ox_model_find_slider(merge->model, merge->kept, ((const OxSlider *)item)->number))
        follow_plainly(merge, item);
}

static void follow_scenario_value(const Merge *merge, const OxItem *item)
{
    const OxScenarioValue *value = (const OxScenarioValue *)item;
    if (!ox_scenario_find_value(merge->model, value->scenario, merge->kept, value->number))
        follow_plainly(merge, item);
}

static void follow_uncertainty(const Merge *merge, const OxItem *item)
{
    if (!ox_model_uncertainty_of(merge->model, merge->kept, ((const OxUncertainty *)item)->number))
        follow_plainly(merge, item);
}

static void follow_chart(const Merge *merge, const OxItem *item)
{
    OxChart *draft = redirect(merge, item);
    guint at[2];
    if (draft->kind != OX_CHART_PHASE && !draft->cells &&
        find_twice(draft->series, merge->kept, at))
        g_array_remove_index(draft->series, at[1]);
    ox_model_put(merge->model, draft);
}

static void follow_slide(const Merge *merge, const OxItem *item)
{
    OxSlide *draft = redirect(merge, item);
    guint at[2];
    if (draft->reveals && find_twice(draft->reveals, merge->kept, at))
        g_array_remove_index(draft->reveals, at[1]);
    if (draft->loop && !pinch(draft->loop, merge->kept))
        g_clear_pointer(&draft->loop, g_array_unref);
    ox_model_put(merge->model, draft);
}

/* Whatever still speaks of the element afterwards is removed with it. */
static void follow_all(const Merge *merge)
{
    static void (*const followers[OX_N_ITEM_TYPES])(const Merge *, const OxItem *) = {
        [OX_ITEM_LINK] = follow_link,
        [OX_ITEM_LOOP_NOTE] = follow_loop_note,
        [OX_ITEM_SLIDER] = follow_slider,
        [OX_ITEM_CHART] = follow_chart,
        [OX_ITEM_SCENARIO_VALUE] = follow_scenario_value,
        [OX_ITEM_UNCERTAINTY] = follow_uncertainty,
        [OX_ITEM_SLIDE] = follow_slide,
    };
    for (OxItemType type = 0; type < OX_N_ITEM_TYPES; type++) {
        g_autoptr(GPtrArray) items = ox_model_referrers(merge->model, merge->gone, type);
        OX_FOR_EACH(OxItem, item, items)
            (followers[type] ? followers[type] : follow_plainly)(merge, item);
    }
}

static OxId leave_ghost(OxModel *model, const OxElement *kept, const OxElement *gone)
{
    if (kept->view == gone->view)
        return 0;
    OxGhost *ghost = ox_item_new(OX_ITEM_GHOST);
    ghost->element = kept->item.id;
    ghost->view = gone->view;
    ghost->at = gone->at;
    return ox_model_put(model, ghost);
}

static gboolean is_variable(const OxElement *element)
{
    return element->kind == OX_CONVERTER && element->form == OX_FORM_PLAIN;
}

static void combine_elements(const Merge *merge)
{
    const OxElement *kept = ox_model_element(merge->model, merge->kept);
    const OxElement *gone = ox_model_element(merge->model, merge->gone);
    OxElement *other = ox_item_copy(gone);
    /* A variable is no rival of a stock or a flow, unless it has a rule that a stock must drop. */
    if (is_variable(gone) && (kept->kind != OX_STOCK || !gone->rule.kind || gone->rule.automatic)) {
        other->kind = kept->kind;
        other->form = kept->form;
    }
    if (kept->kind != gone->kind) {
        other->shortage = kept->shortage;
        other->one_way = kept->one_way;
        other->per_step = kept->per_step;
        other->leak = kept->leak;
        other->priority = kept->priority;
    }
    if (kept->kind == OX_FLOW)
        ox_model_set_flow_ends(merge->model, merge->kept, kept->from ? kept->from : gone->from,
                               kept->to ? kept->to : gone->to, NULL);
    ox_model_combine_element(merge->model, merge->kept, merge->model, other, merge->voices,
                             merge->problems);
    ox_item_unref(other);
}

OxId ox_model_merge(OxModel *model, OxId kept, OxId gone, GPtrArray *problems)
{
    const OxElement *named = ox_model_element(model, kept), *other = ox_model_element(model, gone);
    gboolean swap = named->kind == OX_CONVERTER &&
                    (other->kind != OX_CONVERTER || (is_variable(named) && !is_variable(other)));
    const OxElement *stays = swap ? other : named, *goes = swap ? named : other;
    g_autofree char *name = g_strdup(named->name), *old_key = g_strdup(other->key);
    g_autofree char *ours = g_strdup(stays->name), *theirs = g_strdup(goes->name);
    const Merge merge = {model,          stays->item.id,
                         goes->item.id,  leave_ghost(model, stays, goes),
                         {ours, theirs}, problems};
    combine_elements(&merge);
    follow_all(&merge);
    ox_model_remove(model, merge.gone);
    ox_model_set_text(model, merge.kept, "name", name);
    ox_model_respell(model, old_key, merge.kept);
    return merge.kept;
}
