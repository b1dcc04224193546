#include "app/predict/predict-commands.h"

#include <glib/gi18n.h>

static OxModel *begin(OxDocument *document, const char *label)
{
    OxModel *model = ox_document_get_model(document);
    ox_model_begin(model, label);
    return model;
}

gboolean ox_predict_may_author(OxDocument *document)
{
    return !ox_model_settings(ox_document_get_model(document))->locked;
}

OxId ox_predict_hide(OxDocument *document, OxSeries series)
{
    OxModel *model = begin(document, _("Hide Curve"));
    OxId id = ox_model_add_prediction(model, series);
    ox_model_commit(model);
    return id;
}

void ox_predict_remove(OxDocument *document, OxId prediction)
{
    OxModel *model = begin(document, _("Remove Prediction"));
    ox_model_remove(model, prediction);
    ox_model_commit(model);
}

void ox_predict_toggle(OxDocument *document, OxId prediction)
{
    gboolean revealed = ox_model_prediction(ox_document_get_model(document), prediction)->revealed;
    OxModel *model = begin(document, revealed ? _("Try Again") : _("Reveal"));
    if (revealed)
        ox_model_restart_prediction(model, prediction);
    else
        OX_MODEL_SET(model, OxPrediction, prediction, revealed, TRUE);
    ox_model_commit(model);
}

void ox_predict_clear(OxDocument *document, OxId prediction)
{
    OxModel *model = begin(document, _("Clear Sketch"));
    ox_model_restart_prediction(model, prediction);
    ox_model_commit(model);
}

void ox_predict_put(OxDocument *document, OxPrediction *draft, const char *label)
{
    OxModel *model = begin(document, label);
    ox_model_put(model, draft);
    ox_model_commit(model);
}
