#include "model/lock.h"

#include "model/cell-formulas.h"
#include "model/cell-numbers.h"
#include "model/edit.h"
#include "model/model-private.h"

#include <glib/gi18n.h>

const char *ox_lock_reason(void)
{
    return _("This model is locked. Its sliders are free.");
}

static gboolean allows_settings(const OxSettings *before, const OxSettings *after)
{
    OxSettings rest = *after;
    rest.locked = before->locked;
    rest.seed = before->seed;
    rest.runs = before->runs;
    return ox_item_compare(before, &rest) == OX_CHANGE_NONE;
}

/* A whole array's number comes first, as those of its cells are exceptions to it. */
static void copy_slider_numbers(OxModel *to, const OxModel *from, OxId element)
{
    g_autoptr(GPtrArray) sliders = ox_model_referrers(from, element, OX_ITEM_SLIDER);
    for (int of_cells = FALSE; of_cells <= TRUE; of_cells++) {
        OX_FOR_EACH(OxSlider, slider, sliders) {
            double value = ox_model_get_number(from, element, slider->number);
            if (ox_number_key_is_of_cell(slider->number) == of_cells && !isnan(value) &&
                value != ox_model_get_number(to, element, slider->number))
                ox_model_set_number(to, element, slider->number, value);
        }
    }
}

/* Cases that were added in another order give another text with the same meaning. */
static gboolean have_same_cells(const OxModel *model, const OxElement *a, const OxElement *b)
{
    g_autoptr(OxCells) cells = ox_cells_new(model, a);
    if (!cells || !a->dimensions || g_strcmp0(a->dimensions, b->dimensions) != 0 ||
        !ox_element_is_by_cell(a) || !ox_element_is_by_cell(b))
        return FALSE;
    g_auto(GStrv) of_a = ox_cells_dup_texts(cells, a, ox_cells_count(cells));
    g_auto(GStrv) of_b = ox_cells_dup_texts(cells, b, ox_cells_count(cells));
    return g_strv_equal((const char *const *)of_a, (const char *const *)of_b);
}

/* It is allowed if keeping the sliders would have made the same of the old element. */
static gboolean allows_element(const OxModel *model, const OxElement *before,
                               const OxElement *after)
{
    if (strcmp(before->name, after->name) != 0)
        return FALSE;
    g_autoptr(OxModel) slid = ox_model_copy(model);
    ox_model_store(slid, before->item.id, &before->item);
    copy_slider_numbers(slid, model, before->item.id);
    const OxElement *expected = ox_model_element(slid, before->item.id);
    OxElement rest = *after;
    rest.rule.automatic = expected->rule.automatic;
    if (have_same_cells(model, expected, after)) {
        rest.rule.text = expected->rule.text;
        rest.initial_formula = expected->initial_formula;
    }
    return ox_item_compare(expected, &rest) == OX_CHANGE_NONE;
}

gboolean ox_lock_allows(const OxModel *model, const OxItem *before, const OxItem *after)
{
    static const gboolean is_free[OX_N_ITEM_TYPES] = {
        [OX_ITEM_SLIDER] = TRUE,         [OX_ITEM_CHART] = TRUE,       [OX_ITEM_SCENARIO] = TRUE,
        [OX_ITEM_SCENARIO_VALUE] = TRUE, [OX_ITEM_UNCERTAINTY] = TRUE, [OX_ITEM_OBSERVATION] = TRUE,
        [OX_ITEM_LOOP_NOTE] = TRUE,      [OX_ITEM_SLIDE] = TRUE,       [OX_ITEM_PREDICTION] = TRUE,
    };
    if (ox_item_compare(before, after) == OX_CHANGE_NONE ||
        is_free[(before ? before : after)->type])
        return TRUE;
    if (!before || !after)
        return FALSE;
    if (before->type == OX_ITEM_SETTINGS)
        return allows_settings((const OxSettings *)before, (const OxSettings *)after);
    return before->type == OX_ITEM_ELEMENT &&
           allows_element(model, (const OxElement *)before, (const OxElement *)after);
}
