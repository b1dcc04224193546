/* Carries an arranged mesh into the model. */
#include "draw/layout/tidy.h"

#include "draw/diagram/scene.h"
#include "draw/layout/circuit/layout.h"
#include "draw/layout/groups.h"
#include "draw/layout/place.h"
#include "draw/layout/survey.h"

/* A link that the scene bends to within this many pixels of the mesh stays automatic. */
#define BEND_TOLERANCE 3.0

static void move_element(OxModel *model, OxId id, OxPoint distance)
{
    OxElement *draft = ox_item_copy(ox_model_item(model, id));
    draft->at = ox_point_add(ox_point_confine(draft->at), distance);
    for (guint i = 0; draft->pipe && i < draft->pipe->len; i++) {
        OxPoint *point = &g_array_index(draft->pipe, OxPoint, i);
        *point = ox_point_add(*point, distance);
    }
    ox_model_put(model, draft);
}

static void move_item(OxModel *model, const OxMeshNode *node, OxPoint distance)
{
    OxPoint at = {round(node->at.x), round(node->at.y)};
    if (ox_model_element(model, node->item)) {
        move_element(model, node->item, distance);
    } else if (ox_model_get(model, OX_ITEM_GHOST, node->item)) {
        const OxGhost *ghost = ox_model_get(model, OX_ITEM_GHOST, node->item);
        at = ox_point_add(ox_point_confine(ghost->at), distance);
        OX_MODEL_SET(model, OxGhost, node->item, at, at);
    } else if (ox_model_get(model, OX_ITEM_MODULE, node->item)) {
        OX_MODEL_SET(model, OxModule, node->item, at, at);
    } else {
        OxNote *draft = ox_item_copy(ox_model_item(model, node->item));
        draft->at = at;
        if (draft->frame)
            draft->size = ox_box_size(ox_node_box(node));
        ox_model_put(model, draft);
    }
}

/* All of a body moves by the same whole number of pixels, which keeps its pipes square. */
static void move_items(OxModel *model, const OxMesh *mesh, const OxPoint *before)
{
    g_autofree OxPoint *distances = g_new(OxPoint, ox_model_id_limit(model)); /* by body */
    for (guint i = 0; i < mesh->nodes->len; i++) {
        OxPoint distance = ox_point_subtract(OX_NODE(mesh, i)->at, before[i]);
        distances[OX_NODE(mesh, i)->body] = (OxPoint){round(distance.x), round(distance.y)};
    }
    for (guint i = 0; i < mesh->nodes->len; i++) {
        const OxMeshNode *node = OX_NODE(mesh, i);
        if (node->item && !node->fixed)
            move_item(model, node, distances[node->body]);
    }
}

/* An automatic link goes on adapting as the diagram is edited, so as few as can be are pinned. */
static void pin_bends(OxModel *model, const OxMesh *mesh, const OxTidyRequest *request)
{
    g_autoptr(OxLoopList) loops = ox_loops_find(model, OX_LOOPS_DEFAULT_MAX, 0);
    g_autoptr(OxScene) scene = ox_scene_new();
    ox_scene_set_font_family(scene, request->font_family);
    ox_scene_update(scene, model, request->view, loops);
    for (guint i = 0; i < mesh->edges->len; i++) {
        const OxMeshEdge *edge = OX_EDGE(mesh, i);
        if (edge->bend_is_given)
            continue;
        double chord =
            ox_point_distance(OX_NODE(mesh, edge->from)->at, OX_NODE(mesh, edge->to)->at);
        if (fabs(ox_survey_bend(scene, edge->item) - edge->bend) * chord > BEND_TOLERANCE)
            OX_MODEL_SET(model, OxLink, edge->item, bend, round(edge->bend * 1000) / 1000);
    }
}

/* A badge that was dragged aside goes back to the middle of a loop that has changed its shape. */
static void centre_badges(OxModel *model, const OxModel *before)
{
    OX_FOR_EACH(OxLoopNote, note, ox_model_items(before, OX_ITEM_LOOP_NOTE)) {
        gboolean moved = FALSE;
        for (guint i = 0; note->elements && i < note->elements->len; i++) {
            OxId id = OX_INDEX(note->elements, i);
            moved |= ox_model_item(model, id) != ox_model_item(before, id);
        }
        if (moved && ox_point_is_set(note->badge_offset))
            OX_MODEL_SET(model, OxLoopNote, note->item.id, badge_offset, OX_NOWHERE);
        if (moved && ox_point_is_set(note->badge_home))
            OX_MODEL_SET(model, OxLoopNote, note->item.id, badge_home, OX_NOWHERE);
    }
}

OxModel *ox_tidy(const OxModel *model, const OxTidyRequest *request)
{
    g_autoptr(OxModel) tidied = ox_model_copy(model);
    if (ox_model_settings(model)->network)
        return ox_circuit_tidy(tidied, request) ? g_steal_pointer(&tidied) : NULL;
    OxBox home;
    g_autoptr(OxMesh) mesh = ox_survey_view(tidied, request, &home);
    if (ox_box_is_empty(home))
        return g_steal_pointer(&tidied);

    g_autofree OxPoint *before = g_new(OxPoint, mesh->nodes->len);
    for (guint i = 0; i < mesh->nodes->len; i++)
        before[i] = OX_NODE(mesh, i)->at;
    ox_mesh_arrange_groups(mesh, ox_box_centre(home));
    if (ox_mesh_is_cancelled(mesh))
        return NULL;
    move_items(tidied, mesh, before);
    pin_bends(tidied, mesh, request);
    centre_badges(tidied, model);
    return g_steal_pointer(&tidied);
}

void ox_tidy_apply(OxModel *model, const OxModel *tidied)
{
    for (OxId id = 1; id < ox_model_id_limit(tidied); id++) {
        const OxItem *item = ox_model_item(tidied, id);
        if (item && item != ox_model_item(model, id))
            ox_model_put(model, ox_item_copy(item));
    }
}

void ox_tidy_all_views(OxModel *model)
{
    ox_layout_place_missing(model);
    for (OxId view = 0; view < ox_model_id_limit(model); view++) {
        if (view && !ox_model_get(model, OX_ITEM_VIEW, view))
            continue;
        g_autoptr(OxModel) tidied = ox_tidy(model, &(OxTidyRequest){view});
        ox_tidy_apply(model, tidied);
    }
}
