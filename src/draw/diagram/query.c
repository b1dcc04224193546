/* Answers where the parts of a scene are. */
#include "draw/diagram/paint.h"
#include "draw/diagram/parts.h"

#define STRAIGHT_WITHIN 4.0

OxBox ox_scene_bounds(const OxScene *scene)
{
    return scene->bounds;
}

OxBox ox_scene_item_bounds(const OxScene *scene, OxId item)
{
    const OxSlot *slot = ox_scene_slot(scene, item);
    return slot && slot->shown ? slot->shown->bounds : OX_NO_BOX;
}

static OxBox balanced_about(OxBox box, OxPoint centre)
{
    return ox_box_around(centre, 2 * MAX(centre.x - box.left, box.right - centre.x),
                         2 * MAX(centre.y - box.top, box.bottom - centre.y));
}

OxBox ox_scene_shape_box(const OxScene *scene, OxId item)
{
    const OxPicture *picture = ox_scene_picture(scene, item);
    const OxCard *card = ox_scene_card(scene, item);
    if (picture && ox_picture_is_part(picture))
        return balanced_about(picture->outline.box, ox_picture_centre(picture));
    return picture ? picture->outline.box : card ? card->box : OX_NO_BOX;
}

OxBox ox_scene_name_box(const OxScene *scene, OxId item)
{
    const OxPicture *picture = ox_scene_picture(scene, item);
    const OxCard *card = ox_scene_card(scene, item);
    OX_FOR_EACH(OxBadge, badge, scene->badges) {
        if (item && badge->note == item)
            return ox_box_around(ox_point_add(badge->at, (OxPoint){0, OX_BADGE_RADIUS + 20}),
                                 badge->name_text.size.x, badge->name_text.size.y);
    }
    return picture ? picture->name : card ? card->text_box : OX_NO_BOX;
}

OxBox ox_scene_badge_box(const OxScene *scene, const char *loop_label)
{
    const OxBadge *badge = ox_scene_badge(scene, loop_label);
    return badge ? ox_box_around(badge->at, 2 * OX_BADGE_RADIUS, 2 * OX_BADGE_RADIUS) : OX_NO_BOX;
}

OxId ox_scene_element_of(const OxScene *scene, OxId picture)
{
    const OxPicture *found = ox_scene_picture(scene, picture);
    return found && !ox_picture_is_module(found) ? found->element->item.id : 0;
}

OxPoint ox_scene_link_handle(const OxScene *scene, OxId picture)
{
    const OxPicture *found = ox_scene_picture(scene, picture);
    if (!found || ox_picture_is_module(found) || ox_picture_is_part(found))
        return OX_NOWHERE;
    OxBox box = found->outline.box;
    OxPoint centre = ox_box_centre(box), name = ox_box_centre(found->name);
    if (found->symbol == OX_SYMBOL_STOCK)
        return (OxPoint){box.right + 2, box.top - 2};
    if (found->symbol == OX_SYMBOL_VALVE)
        return (OxPoint){box.right + 6, name.y < centre.y ? box.bottom + 4 : box.top - 4};
    if (found->name.left > box.right)
        return (OxPoint){box.left - OX_HANDLE_RADIUS - 2, centre.y};
    return (OxPoint){box.right + OX_HANDLE_RADIUS + 2, centre.y};
}

const OxArc *ox_scene_link_arc(const OxScene *scene, OxId link)
{
    const OxArrow *arrow = ox_scene_arrow(scene, link);
    return arrow ? &arrow->arc : NULL;
}

const GArray *ox_scene_pipe(const OxScene *scene, OxId flow)
{
    const OxPicture *picture = ox_scene_picture(scene, flow);
    return picture ? picture->pipe : NULL;
}

double ox_scene_bend_through(const OxScene *scene, OxId link, OxPoint point)
{
    const OxArrow *arrow = ox_scene_arrow(scene, link);
    if (!arrow)
        return NAN;
    OxPoint from = ox_picture_centre(arrow->from), to = ox_picture_centre(arrow->to);
    if (arrow->from == arrow->to)
        return ox_side_towards(from, point);
    double bend = ox_arc_bend_through(from, to, point);
    return fabs(bend) * ox_point_distance(from, to) < STRAIGHT_WITHIN ? 0 : bend;
}

double ox_scene_link_bend(const OxScene *scene, OxId link)
{
    const OxArrow *arrow = ox_scene_arrow(scene, link);
    if (!arrow)
        return NAN;
    if (!isnan(ox_arrow_link(arrow)->bend))
        return ox_arrow_link(arrow)->bend;
    if (arrow->from == arrow->to || arrow->arc.length <= 0)
        return arrow->wish;
    return ox_arc_bend_through(ox_picture_centre(arrow->from), ox_picture_centre(arrow->to),
                               ox_arc_point(&arrow->arc, arrow->arc.length / 2));
}

OxLinkEnd ox_scene_link_end(const OxScene *scene, OxId link, OxPart end)
{
    const OxArrow *arrow = ox_scene_arrow(scene, link);
    if (!arrow)
        return (OxLinkEnd){0};
    const OxPicture *picture = end == OX_PART_LINK_FROM ? arrow->from : arrow->to;
    return (OxLinkEnd){picture->shown.id, ox_picture_centre(picture)};
}

OxFlowEnd ox_scene_flow_end(const OxScene *scene, OxId flow, OxPart end)
{
    const OxPicture *picture = ox_scene_picture(scene, flow);
    if (!picture || !picture->pipe)
        return (OxFlowEnd){0};
    if (end == OX_PART_PIPE_FROM)
        return (OxFlowEnd){picture->stocks[0], OX_PIPE_POINT(picture->pipe, 0)};
    return (OxFlowEnd){picture->stocks[1], OX_PIPE_LAST(picture->pipe)};
}
