/* Undo steps that leave no spare junction. */
#include "app/canvas/circuit/circuit.h"

static const GArray *route_of(OxId wire, gconstpointer scene)
{
    return ox_scene_wire_route(scene, wire);
}

OxRoutes ox_canvas_routes(OxCanvas *self)
{
    return (OxRoutes){route_of, ox_canvas_get_scene(self)};
}

OxModel *ox_canvas_begin_step(OxCanvas *self, const char *label)
{
    ox_model_begin(self->model, label);
    return self->is_network ? ox_model_copy(self->model) : NULL;
}

void ox_canvas_commit_step(OxCanvas *self, OxModel *before)
{
    if (before) {
        self->scene_is_stale = TRUE;
        ox_network_prune(self->model, ox_canvas_routes(self), before);
        self->scene_is_stale = TRUE;
        ox_model_free(before);
    }
    ox_model_commit(self->model);
}
