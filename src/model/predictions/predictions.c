#include "model/predictions/predictions.h"

#include "model/cells.h"

const OxPrediction *ox_model_prediction(const OxModel *model, OxId id)
{
    return ox_model_get(model, OX_ITEM_PREDICTION, id);
}

gboolean ox_prediction_series(const OxModel *model, const OxPrediction *prediction,
                              OxSeries *series)
{
    return ox_series_pick(model, prediction->element, prediction->cell, TRUE, series);
}

const OxPrediction *ox_model_find_prediction(const OxModel *model, OxSeries series)
{
    OX_FOR_EACH(OxPrediction, prediction, ox_model_items(model, OX_ITEM_PREDICTION)) {
        OxSeries its;
        if (prediction->element == series.element &&
            ox_prediction_series(model, prediction, &its) && its.cell == series.cell)
            return prediction;
    }
    return NULL;
}

OxId ox_model_add_prediction(OxModel *model, OxSeries series)
{
    const OxPrediction *known = ox_model_find_prediction(model, series);
    if (known) {
        OxId id = known->item.id;
        ox_model_restart_prediction(model, id);
        return id;
    }
    g_autoptr(OxCells) cells = ox_cells_new(model, ox_model_element(model, series.element));
    OxPrediction *draft = ox_item_new(OX_ITEM_PREDICTION);
    draft->element = series.element;
    draft->cell = cells ? ox_cells_pattern(cells, series.cell) : NULL;
    return ox_model_put(model, draft);
}

void ox_model_restart_prediction(OxModel *model, OxId prediction)
{
    OxPrediction *draft = ox_item_copy(ox_model_prediction(model, prediction));
    g_clear_pointer(&draft->sketch, g_array_unref);
    draft->revealed = FALSE;
    ox_model_put(model, draft);
}
