#include "run/scenarios/keeping.h"

#include "model/cell-numbers.h"
#include "model/edit.h"

/* Until it is moved itself, a cell goes with the slider of its whole array. */
static gboolean follows_array(OxSession *session, const OxSlider *slider)
{
    g_autofree char *of_array = g_strndup(slider->number, strcspn(slider->number, "["));
    return ox_number_key_is_of_cell(slider->number) &&
           ox_session_is_overridden(session, slider->element, of_array);
}

void ox_scenario_take_sliders(OxModel *model, OxId scenario, OxSession *session)
{
    g_autoptr(GArray) values = g_array_new(FALSE, FALSE, sizeof(OxAssignment));
    OX_FOR_EACH(OxSlider, slider, ox_model_items(model, OX_ITEM_SLIDER)) {
        OxAssignment value = {slider->element, g_intern_string(slider->number),
                              ox_session_get_number(session, slider->element, slider->number)};
        if (!isnan(value.value) && !follows_array(session, slider))
            g_array_append_val(values, value);
    }
    g_autoptr(GArray) moved = ox_session_dup_overrides(session);
    g_array_append_vals(values, moved->data, moved->len);
    ox_scenario_replace_values(model, scenario, values);
}

void ox_scenario_add_sliders(OxModel *model, OxId scenario)
{
    g_autoptr(GArray) changes = ox_scenario_changes(model, scenario);
    for (guint i = 0; i < changes->len; i++) {
        const OxAssignment *change = &g_array_index(changes, OxAssignment, i);
        if (!isnan(ox_model_get_number(model, change->element, change->key)))
            ox_model_add_slider(model, change->element, change->key);
    }
}

void ox_scenario_load(const OxModel *model, OxId scenario, OxSession *session)
{
    g_autoptr(GArray) changes = ox_scenario_changes(model, scenario);
    ox_session_replace_numbers(session, (gconstpointer)changes->data, changes->len);
}

void ox_model_keep_sliders(OxModel *model, OxSession *session)
{
    g_autoptr(GArray) moved = ox_session_dup_overrides(session);
    /* A whole array's number comes first, as those of its cells are exceptions to it. */
    for (int of_cells = FALSE; of_cells <= TRUE; of_cells++) {
        for (guint i = 0; i < moved->len; i++) {
            const OxAssignment *number = &g_array_index(moved, OxAssignment, i);
            if (ox_number_key_is_of_cell(number->key) != of_cells ||
                !ox_model_find_slider(model, number->element, number->key))
                continue;
            ox_model_pin_scenarios(model, number->element, number->key);
            ox_model_set_number(model, number->element, number->key, number->value);
        }
    }
}
