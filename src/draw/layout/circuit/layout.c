#include "draw/layout/circuit/layout.h"

#define PITCH 160
#define PER_ROW 6

void ox_circuit_place_missing(OxModel *model)
{
    g_autoptr(OxModel) before = ox_model_copy(model);
    double top = 0;
    OX_FOR_EACH(OxElement, part, ox_model_items(before, OX_ITEM_ELEMENT))
        top = fmax(top, part->at.y);
    guint count = 0;
    OX_FOR_EACH(OxElement, part, ox_model_items(before, OX_ITEM_ELEMENT)) {
        if (ox_point_is_set(part->at))
            continue;
        guint column = count % PER_ROW + 1, row = count / PER_ROW + 1;
        OxPoint at = {PITCH * column, PITCH * (ceil(top / PITCH) + row)};
        OX_MODEL_SET(model, OxElement, part->item.id, at, at);
        count++;
    }
}

gboolean ox_circuit_tidy(OxModel *model, const OxTidyRequest *request)
{
    ox_circuit_place_missing(model);
    return !(request->progress && atomic_load(&request->progress->cancelled));
}
