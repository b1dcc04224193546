/* Gives a part its body, leads and texts. */
#include "draw/circuit/pieces.h"
#include "draw/circuit/symbols.h"

#define NAME_SIZE 13.0
#define CARD_PADDING 6.0

OxPoint ox_network_snap(OxPoint point)
{
    /* Adding 0 leaves no minus zero to be saved. */
    return (OxPoint){round(point.x / OX_NETWORK_GRID) * OX_NETWORK_GRID + 0.0,
                     round(point.y / OX_NETWORK_GRID) * OX_NETWORK_GRID + 0.0};
}

guint ox_part_usual_ports(const OxElement *part)
{
    const OxComponent *component = ox_part_component(part);
    guint ports = 0;
    for (guint i = 0; i < ox_component_n_terminals(component); i++)
        ports |= part->all_ports || !component->terminals[i].optional ? 1U << i : 0;
    return ports;
}

static OxPoint place_of(const OxPicture *part, OxPoint in_symbol)
{
    return ox_point_add(ox_picture_centre(part), ox_part_orient(part->element, in_symbol));
}

OxPoint ox_picture_port(const OxPicture *part, guint terminal)
{
    return place_of(part, ox_picture_component(part)->terminals[terminal].at);
}

OxPoint ox_picture_outward(const OxPicture *part, guint terminal)
{
    return ox_part_orient(part->element, ox_picture_component(part)->terminals[terminal].outward);
}

OxBox ox_picture_lead(const OxPicture *part, guint terminal)
{
    OxPoint port = ox_picture_port(part, terminal);
    return ox_box_spanning(ox_box_nearest(part->fitting.body, port), port);
}

static void shape_texts(const OxScene *scene, OxPicture *part)
{
    g_autofree char *caption = ox_part_dup_caption(part->element, NULL);
    part->fitting.value_size = caption ? ox_scene_phrase(scene, caption)->size : (OxPoint){0, 0};
    if (ox_picture_role(part) == OX_ROLE_JUNCTION)
        ox_text_clear(&part->shown.text);
    else
        ox_text_shape(&part->shown.text, scene->context, part->element->name,
                      (OxTextStyle){.size = NAME_SIZE,
                                    .wrap = OX_NAME_WRAP_WIDTH,
                                    .bold = part->element->emphasis});
}

/* A parameter or an output is its label, on a card. */
static void shape_card(OxPicture *part)
{
    OxPoint at = ox_picture_centre(part);
    at.y -= part->fitting.value_size.y / 2;
    part->name = ox_text_box(&part->shown.text, at);
    OxPoint size = ox_box_size(ox_picture_label_at(part, at));
    part->fitting.body =
        ox_box_around(ox_picture_centre(part), 2 * ceil(size.x / 2 + 1.5 * CARD_PADDING),
                      2 * ceil((size.y + CARD_PADDING) / 2));
}

static void shape_body(OxPicture *part)
{
    OxBox body = ox_component_sketch(ox_picture_component(part))->body;
    part->fitting.body = ox_box_spanning(place_of(part, (OxPoint){body.left, body.top}),
                                         place_of(part, (OxPoint){body.right, body.bottom}));
    part->name = ox_text_box(&part->shown.text, ox_picture_centre(part));
    if (ox_picture_role(part) != OX_ROLE_JUNCTION)
        part->fitting.label = part->name;
}

/* The body, and each lead from there to its port. */
static void claim_shape(OxScene *scene, OxPicture *part)
{
    OxBox body = part->fitting.body;
    OxPoint points[2 + 2 * OX_MAX_TERMINALS] = {{body.left, body.top}, {body.right, body.bottom}};
    guint count = 2;
    part->outline = (OxOutline){body, 0};
    OX_EACH_PORT(terminal, part->fitting.shown) {
        OxPoint port = ox_picture_port(part, terminal);
        points[count++] = ox_box_nearest(body, port);
        points[count++] = port;
        part->outline.box = ox_box_union(part->outline.box, ox_box_spanning(port, port));
    }
    ox_space_claim(scene->space, OX_LAYER_SHAPE, part->shown.id, points, count);
}

void ox_scene_fit_part(OxScene *scene, OxPicture *part)
{
    shape_texts(scene, part);
    part->fitting.label = OX_NO_BOX;
    if (ox_component_n_terminals(ox_picture_component(part)) == 0)
        shape_card(part);
    else
        shape_body(part);
    claim_shape(scene, part);

    OxPoint offset = part->element->label_at;
    part->name_pinned = ox_picture_has_name_beside(part) && ox_point_is_set(offset);
    if (part->name_pinned) {
        OxPoint at = ox_point_add(ox_picture_centre(part), ox_point_confine(offset));
        part->name = ox_text_box(&part->shown.text, at);
        part->fitting.label = ox_picture_label_at(part, at);
    }
    ox_space_claim_box(scene->space, OX_LAYER_TEXT, part->shown.id,
                       part->name_pinned ? part->fitting.label : OX_NO_BOX);
}
