#include "model/lessons/bathtub.h"

#include "model/charted.h"
#include "model/readiness.h"
#include "model/rules.h"

typedef struct {
    const OxModel *model;
    OxBathDeeds deeds;
    OxBathtub verdict;
} Judge;

static const OxElement *playing(const Judge *judge, OxBathRole role)
{
    return ox_model_element(judge->model, judge->verdict.cast[role]);
}

static const OxLink *link_between(const Judge *judge, OxBathRole from, OxBathRole to)
{
    return ox_model_find_link(judge->model, judge->verdict.cast[from], judge->verdict.cast[to]);
}

/* Each step's test ends with this when the step is not done. `stray` is an item, or NULL. */
static gboolean ask(Judge *judge, OxBathCue cue, gconstpointer stray)
{
    judge->verdict.cue = cue;
    judge->verdict.cast[OX_CAST_STRAY] = stray ? ((const OxItem *)stray)->id : 0;
    return FALSE;
}

/* The newest flow with these ends that has no role. */
static const OxElement *spare_flow(const Judge *judge, OxId from, OxId to)
{
    const OxElement *found = NULL;
    OX_FOR_EACH(OxElement, flow, ox_model_items(judge->model, OX_ITEM_ELEMENT)) {
        if (flow->kind == OX_FLOW && flow->from == from && flow->to == to &&
            flow != playing(judge, OX_CAST_TAP) && flow != playing(judge, OX_CAST_DRAIN))
            found = flow;
    }
    return found;
}

static gboolean has_stock(Judge *judge)
{
    const OxElement *tub = playing(judge, OX_CAST_TUB);
    if (tub)
        return tub->form == OX_FORM_PLAIN || ask(judge, OX_CUE_NOT_PLAIN, NULL);
    const OxElement *variable = playing(judge, OX_CAST_SETTING);
    return ask(judge, variable ? OX_CUE_NOT_A_STOCK : OX_CUE_ADD_STOCK, variable);
}

static gboolean has_tap(Judge *judge)
{
    if (playing(judge, OX_CAST_TAP))
        return TRUE;
    const OxElement *loose = spare_flow(judge, 0, 0), *outflow = playing(judge, OX_CAST_DRAIN);
    if (loose)
        return ask(judge, OX_CUE_TAP_LOOSE, loose);
    /* An outflow that follows the level was meant as the drain. */
    if (outflow && !link_between(judge, OX_CAST_TUB, OX_CAST_DRAIN))
        return ask(judge, OX_CUE_TAP_BACKWARDS, outflow);
    return ask(judge, OX_CUE_ADD_TAP, NULL);
}

static gboolean has_drain(Judge *judge)
{
    if (playing(judge, OX_CAST_DRAIN))
        return TRUE;
    const OxElement *loose = spare_flow(judge, 0, 0);
    const OxElement *inflow = spare_flow(judge, 0, judge->verdict.cast[OX_CAST_TUB]);
    if (loose)
        return ask(judge, OX_CUE_DRAIN_LOOSE, loose);
    return ask(judge, inflow ? OX_CUE_DRAIN_BACKWARDS : OX_CUE_ADD_DRAIN, inflow);
}

static gboolean has_link(Judge *judge)
{
    const OxLink *link = link_between(judge, OX_CAST_TUB, OX_CAST_DRAIN);
    const OxLink *backwards = link_between(judge, OX_CAST_DRAIN, OX_CAST_TUB);
    const OxLink *to_tap = link_between(judge, OX_CAST_TUB, OX_CAST_TAP);
    if (to_tap && to_tap->sign == OX_SIGN_PLUS)
        return ask(judge, OX_CUE_LINK_TO_TAP, to_tap);
    if (backwards)
        return ask(judge, OX_CUE_LINK_BACKWARDS, backwards);
    if (!link)
        return ask(judge, OX_CUE_LINK_DRAIN, NULL);
    if (link->sign != OX_SIGN_PLUS)
        return ask(judge, link->sign == OX_SIGN_MINUS ? OX_CUE_LINK_MINUS : OX_CUE_LINK_UNSIGNED,
                   link);
    if (!ox_link_is_read(judge->model, link))
        return ask(judge, OX_CUE_DRAIN_RULE, NULL);
    if (ox_element_get_number(playing(judge, OX_CAST_DRAIN), "factor") <= 0)
        return ask(judge, OX_CUE_DRAIN_FACTOR, NULL);
    return TRUE;
}

static gboolean has_named_loop(Judge *judge)
{
    g_autoptr(GArray) loop = g_array_new(FALSE, FALSE, sizeof(OxId));
    g_array_append_val(loop, judge->verdict.cast[OX_CAST_TUB]);
    g_array_append_val(loop, judge->verdict.cast[OX_CAST_DRAIN]);
    OX_FOR_EACH(OxLoopNote, note, ox_model_items(judge->model, OX_ITEM_LOOP_NOTE)) {
        if (note->name && ox_loop_note_goes_round(note, loop))
            return TRUE;
    }
    return ask(judge, OX_CUE_NAME_LOOP, NULL);
}

static gboolean has_setting(Judge *judge)
{
    const OxElement *setting = playing(judge, OX_CAST_SETTING);
    if (!setting)
        return ask(judge, OX_CUE_ADD_SETTING, NULL);
    const OxLink *link = link_between(judge, OX_CAST_SETTING, OX_CAST_TAP);
    const OxLink *backwards = link_between(judge, OX_CAST_TAP, OX_CAST_SETTING);
    const OxLink *to_drain = link_between(judge, OX_CAST_SETTING, OX_CAST_DRAIN);
    if (backwards)
        return ask(judge, OX_CUE_SETTING_BACKWARDS, backwards);
    if (to_drain)
        return ask(judge, OX_CUE_SETTING_TO_DRAIN, to_drain);
    if (!link)
        return ask(judge, OX_CUE_LINK_SETTING, NULL);
    if (link->sign != OX_SIGN_PLUS)
        return ask(judge, OX_CUE_SETTING_SIGN, link);
    if (!ox_link_is_read(judge->model, link))
        return ask(judge, OX_CUE_TAP_RULE, NULL);
    /* A rule stays automatic until a number is typed into it. */
    if (setting->rule.automatic)
        return ask(judge, OX_CUE_OPEN_TAP, NULL);
    return TRUE;
}

static gboolean charts_flow(Judge *judge)
{
    return ox_model_is_charted(judge->model, judge->verdict.cast[OX_CAST_DRAIN]) ||
           ox_model_is_charted(judge->model, judge->verdict.cast[OX_CAST_TAP]) ||
           ask(judge, OX_CUE_CHART_FLOW, NULL);
}

static gboolean tried_slider(Judge *judge)
{
    if (ox_model_items(judge->model, OX_ITEM_SLIDER)->len == 0)
        return ask(judge, OX_CUE_ADD_SLIDER, NULL);
    return judge->deeds.moved_slider || ask(judge, OX_CUE_MOVE_SLIDER, NULL);
}

static gboolean has_played(Judge *judge)
{
    return judge->deeds.played || ask(judge, OX_CUE_PLAY, NULL);
}

static void take_steps(Judge *judge)
{
    static gboolean (*const is_done[OX_BATH_STEP_DONE])(Judge *) = {
        has_stock,   has_tap,     has_drain,    has_link,  has_named_loop,
        has_setting, charts_flow, tried_slider, has_played};
    OxBathtub *verdict = &judge->verdict;
    verdict->cue = OX_CUE_DONE;
    verdict->step = OX_BATH_STEP_STOCK;
    while (verdict->step < OX_BATH_STEP_DONE && is_done[verdict->step](judge))
        verdict->step++;
}

/* Of several that could play a role, the one most tied to the rest does; or else the oldest. */
static int fitness(const Judge *judge, OxBathRole role, const OxElement *element)
{
    const OxModel *model = judge->model;
    const OxId *cast = judge->verdict.cast;
    OxId id = element->item.id, tub = cast[OX_CAST_TUB];
    if (role == OX_CAST_SETTING) {
        if (element->kind != OX_CONVERTER)
            return 0;
        return ox_model_find_link(model, id, cast[OX_CAST_TAP])     ? 3
               : ox_model_find_link(model, cast[OX_CAST_TAP], id)   ? 2
               : ox_model_find_link(model, id, cast[OX_CAST_DRAIN]) ? 2
                                                                    : 1;
    }
    if (!tub || element->kind != OX_FLOW ||
        (role == OX_CAST_TAP ? element->to : element->from) != tub)
        return 0;
    if (role == OX_CAST_DRAIN)
        return ox_model_find_link(model, tub, id) ? 2 : 1;
    g_autoptr(GPtrArray) inputs = ox_model_links_into(model, id);
    return inputs->len > 0 ? 2 : 1;
}

static Judge judge_tub(const OxModel *model, OxBathDeeds deeds, OxId tub)
{
    Judge judge = {model, deeds, .verdict.cast[OX_CAST_TUB] = tub};
    for (OxBathRole role = OX_CAST_TAP; role <= OX_CAST_SETTING; role++) {
        int best = 0;
        OX_FOR_EACH(OxElement, element, ox_model_items(model, OX_ITEM_ELEMENT)) {
            int fit = fitness(&judge, role, element);
            if (fit > best) {
                best = fit;
                judge.verdict.cast[role] = element->item.id;
            }
        }
    }
    take_steps(&judge);
    return judge;
}

/* There are no charts, sliders or play without a run, and a lesson is not over without one. */
static void require_run(Judge *judge)
{
    g_autoptr(GPtrArray) problems = ox_model_check(judge->model);
    const OxProblem *error = ox_problems_first_error(problems);
    if (!error)
        return;
    judge->verdict.step = MIN(judge->verdict.step, OX_BATH_STEP_PLAY);
    ask(judge, OX_CUE_CANNOT_RUN, ox_model_element(judge->model, error->element));
}

OxBathtub ox_bathtub_judge(const OxModel *model, OxBathDeeds deeds)
{
    Judge best = judge_tub(model, deeds, 0);
    OX_FOR_EACH(OxElement, element, ox_model_items(model, OX_ITEM_ELEMENT)) {
        if (element->kind != OX_STOCK)
            continue;
        Judge judge = judge_tub(model, deeds, element->item.id);
        if (!playing(&best, OX_CAST_TUB) || judge.verdict.step > best.verdict.step)
            best = judge;
    }
    if (ox_model_settings(model)->sketch && best.verdict.step > OX_BATH_STEP_STOCK) {
        best.verdict.step = MIN(best.verdict.step, OX_BATH_STEP_PLAY);
        ask(&best, OX_CUE_SKETCH, NULL);
    } else if (best.verdict.step >= OX_BATH_STEP_CHART) {
        require_run(&best);
    }
    return best.verdict;
}
