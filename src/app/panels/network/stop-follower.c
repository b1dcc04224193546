#include "app/panels/network/stop-follower.h"

#include "app/panels/network/evaluation.h"
#include "model/network/quantities/time-span.h"

#include <glib/gi18n.h>

struct _OxStopFollower {
    GObject parent;
    OxDocument *document;
    double fitted; /* the stop while it follows; else NAN */
    guint idle;
};

G_DEFINE_FINAL_TYPE(OxStopFollower, ox_stop_follower, G_TYPE_OBJECT)

void ox_settings_set_span(OxSettings *draft, double start, double stop)
{
    double intervals = round((draft->stop - draft->start) / draft->dt);
    if (stop > start && intervals >= 1)
        draft->dt = (stop - start) / intervals;
    draft->start = start;
    draft->stop = stop;
}

static double evaluate(const OxElement *part, const char *key, gpointer model)
{
    return ox_part_evaluate(model, NULL, part, key, NULL);
}

static void put_stop(OxStopFollower *self, double stop, void (*commit)(OxModel *model))
{
    OxModel *model = ox_document_get_model(self->document);
    self->fitted = stop;
    if (stop == ox_model_settings(model)->stop)
        return;
    OxSettings *draft = ox_item_copy(ox_model_settings(model));
    ox_settings_set_span(draft, draft->start, stop);
    ox_model_begin(model, _("Fit the Run"));
    ox_model_put(model, draft);
    commit(model);
}

/* Undo takes back the stop with its edit, and so does redo bring it again. */
static gboolean follow(gpointer data)
{
    OxStopFollower *self = data;
    OxModel *model = ox_document_get_model(self->document);
    self->idle = 0;
    if (ox_model_in_transaction(model) || isnan(self->fitted) || ox_model_settings(model)->locked)
        return G_SOURCE_REMOVE;
    double stop = ox_model_settings(model)->stop,
           fit = ox_network_fitting_stop(model, evaluate, model);
    if (stop == fit || isnan(fit))
        self->fitted = stop;
    else if (stop == self->fitted && ox_model_undo_label(model) && !ox_model_redo_label(model))
        put_stop(self, fit, ox_model_commit_amending);
    return G_SOURCE_REMOVE;
}

/* Not at once, as the model is still telling of the edit; but before any event. */
static void on_changed(OxStopFollower *self, guint change)
{
    if (!self->idle && !isnan(self->fitted))
        self->idle = g_idle_add_full(G_PRIORITY_HIGH, follow, self, NULL);
}

gboolean ox_stop_follower_is_following(OxStopFollower *self)
{
    return self->fitted == ox_model_settings(ox_document_get_model(self->document))->stop;
}

void ox_stop_follower_let_go(OxStopFollower *self)
{
    self->fitted = NAN;
}

gboolean ox_stop_follower_fit(OxStopFollower *self)
{
    OxModel *model = ox_document_get_model(self->document);
    double stop = ox_network_fitting_stop(model, evaluate, model);
    if (!isnan(stop))
        put_stop(self, stop, ox_model_commit);
    return !isnan(stop);
}

static void finalize(GObject *object)
{
    OxStopFollower *self = OX_STOP_FOLLOWER(object);
    g_clear_handle_id(&self->idle, g_source_remove);
    g_object_unref(self->document);
    G_OBJECT_CLASS(ox_stop_follower_parent_class)->finalize(object);
}

static void ox_stop_follower_class_init(OxStopFollowerClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void ox_stop_follower_init(OxStopFollower *self)
{
}

OxStopFollower *ox_stop_follower_new(OxDocument *document)
{
    OxStopFollower *self = g_object_new(OX_TYPE_STOP_FOLLOWER, NULL);
    const OxModel *model = ox_document_get_model(document);
    self->document = g_object_ref(document);
    self->fitted = ox_model_items(model, OX_ITEM_ELEMENT)->len == 0 ? ox_model_settings(model)->stop
                                                                    : (double)NAN;
    g_signal_connect_object(document, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    return self;
}
