/* Builds small networks by hand. */
#pragma once

#include "draw/circuit/pieces.h"

static inline OxId place(OxModel *model, const char *key, double x, double y, int turns)
{
    OxId id = ox_network_add_part(model, ox_component_find(key, NULL), (OxPoint){x, y});
    OX_MODEL_SET(model, OxElement, id, turns, turns);
    return id;
}

static inline OxId join(OxModel *model, OxId from, guint from_port, OxId to, guint to_port)
{
    return ox_network_add_wire(model, (OxPin){from, from_port}, (OxPin){to, to_port});
}

static inline OxScene *scene_of(const OxModel *model)
{
    OxScene *scene = ox_scene_new();
    ox_scene_update(scene, model, 0, NULL);
    return scene;
}
