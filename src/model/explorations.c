#include "model/explorations.h"

#include "model/scenarios/scenarios.h"

static gpointer draft_new_twin(gconstpointer item)
{
    OxItem *draft = ox_item_copy(item);
    draft->id = 0;
    return draft;
}

static OxId adopt_scenario(OxModel *model, const OxScenario *theirs)
{
    const OxScenario *ours = ox_model_find_scenario(model, theirs->name);
    if (ours)
        return ours->item.id;
    OxScenario *draft = draft_new_twin(theirs);
    draft->baseline &= !ox_model_baseline(model);
    return ox_model_put(model, draft);
}

static void adopt_scenarios(OxModel *model, const OxModel *source, OxElementMap map,
                            gconstpointer data)
{
    OX_FOR_EACH(OxScenario, theirs, ox_model_items(source, OX_ITEM_SCENARIO)) {
        OxId scenario = adopt_scenario(model, theirs);
        g_autoptr(GPtrArray) values =
            ox_model_referrers(source, theirs->item.id, OX_ITEM_SCENARIO_VALUE);
        OX_FOR_EACH(OxScenarioValue, value, values) {
            OxId element = map(value->element, data);
            if (element && !ox_scenario_find_value(model, scenario, element, value->number))
                ox_scenario_set_value(
                    model, scenario,
                    (OxAssignment){element, g_intern_string(value->number), value->value});
        }
    }
}

const OxUncertainty *ox_model_uncertainty_of(const OxModel *model, OxId element, const char *key)
{
    g_autoptr(GPtrArray) all = ox_model_referrers(model, element, OX_ITEM_UNCERTAINTY);
    OX_FOR_EACH(OxUncertainty, uncertainty, all)
        if (g_strcmp0(uncertainty->number, key) == 0)
            return uncertainty;
    return NULL;
}

static gboolean has_equal(const OxModel *model, const OxItem *draft)
{
    OX_FOR_EACH(OxItem, item, ox_model_items(model, draft->type))
        if (ox_item_compare(item, draft) == OX_CHANGE_NONE)
            return TRUE;
    return FALSE;
}

void ox_model_adopt_explorations(OxModel *model, const OxModel *source, OxElementMap map,
                                 gconstpointer data)
{
    adopt_scenarios(model, source, map, data);
    OX_FOR_EACH(OxUncertainty, theirs, ox_model_items(source, OX_ITEM_UNCERTAINTY)) {
        OxId element = map(theirs->element, data);
        if (!element || ox_model_uncertainty_of(model, element, theirs->number))
            continue;
        OxUncertainty *draft = draft_new_twin(theirs);
        draft->element = element;
        ox_model_put(model, draft);
    }
    OX_FOR_EACH(OxObservation, theirs, ox_model_items(source, OX_ITEM_OBSERVATION)) {
        OxObservation *draft = draft_new_twin(theirs);
        draft->element = theirs->element ? map(theirs->element, data) : 0;
        if (has_equal(model, &draft->item))
            ox_item_unref(draft);
        else
            ox_model_put(model, draft);
    }
}

gboolean ox_model_has_explorations(const OxModel *model)
{
    return ox_model_items(model, OX_ITEM_SCENARIO)->len > 0 ||
           ox_model_items(model, OX_ITEM_UNCERTAINTY)->len > 0 ||
           ox_model_items(model, OX_ITEM_OBSERVATION)->len > 0;
}
