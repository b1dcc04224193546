/* Finds clear places for signs, and then for the names that stand beside their symbols. */
#include "draw/circuit/pieces.h"

#define SIGN_ASIDE 12.5
#define SIGN_REACH 80.0
#define NAME_MARGIN 5.0
#define NAME_STEP 13.0
#define NAME_RINGS 3

static OxBox sign_box(OxPoint at)
{
    return ox_box_around(at, 2 * OX_SIGN_RADIUS, 2 * OX_SIGN_RADIUS);
}

OxBox ox_arrow_sign_box(const OxArrow *arrow)
{
    return arrow->arc.length > 0 && ox_arrow_has_sign(arrow) ? sign_box(arrow->sign) : OX_NO_BOX;
}

/* Whether a sign here could be taken for another link's. */
static gboolean is_ambiguous(const GArray *obstacles, OxPoint at)
{
    for (guint i = 0; i < obstacles->len; i++) {
        const OxObstacle *other = &g_array_index(obstacles, OxObstacle, i);
        if (other->layer == OX_LAYER_LINK &&
            ox_point_distance(ox_segment_nearest(other->a, other->b, at), at) < SIGN_ASIDE + 4)
            return TRUE;
    }
    return FALSE;
}

/* By the arrowhead on the outside of the curve, or else inside it or further back. */
static OxPoint clear_sign_place(const OxArc *arc, const GArray *obstacles)
{
    OxPoint best = arc->start;
    guint least = G_MAXUINT;
    for (guint i = 0; i < 8 && i * 12 < least; i++) {
        guint steps_back = i / 2;
        double along = MAX(arc->length - 13 - 12.0 * steps_back, arc->length / 3);
        double aside = (arc->curvature < 0) == (i % 2 == 0) ? -SIGN_ASIDE : SIGN_ASIDE;
        OxPoint at = ox_point_step(ox_arc_point(arc, along),
                                   ox_point_left(ox_arc_heading(arc, along)), aside);
        guint cost = i * 12 + ox_obstacles_cost(obstacles, sign_box(at), 1) +
                     (is_ambiguous(obstacles, at) ? 90 : 0);
        if (cost < least) {
            least = cost;
            best = at;
        }
    }
    return best;
}

/* The obstacles to a label. Its own symbol or link is none, though its own pipe is. */
GArray *ox_scene_obstacles_to(const OxScene *scene, OxBox reach, OxLayer layer, OxId owner)
{
    GArray *obstacles = ox_space_gather(scene->space, reach, layer, owner);
    for (guint i = obstacles->len; i-- > 0;) {
        const OxObstacle *obstacle = &g_array_index(obstacles, OxObstacle, i);
        if (obstacle->owner == owner && obstacle->layer != OX_LAYER_PIPE)
            g_array_remove_index_fast(obstacles, i);
    }
    return obstacles;
}

static void place_sign(OxScene *scene, OxArrow *arrow)
{
    OxId id = arrow->shown.id;
    g_autoptr(GArray) obstacles =
        ox_scene_obstacles_to(scene, arrow->sign_reach, OX_LAYER_SIGN, id);
    arrow->sign = clear_sign_place(&arrow->arc, obstacles);
    if (!scene->tangled)
        ox_space_claim_box(scene->space, OX_LAYER_SIGN, id, ox_arrow_sign_box(arrow));
    arrow->shown.bounds =
        ox_box_union(ox_box_grow(ox_arc_bounds(&arrow->arc), 8), ox_arrow_sign_box(arrow));
}

void ox_scene_place_signs(OxScene *scene)
{
    OX_FOR_PARTS(OxArrow, arrow, scene->arrows) {
        gboolean moved = ox_shown_is_new(scene, &arrow->shown);
        if (moved)
            arrow->sign_reach = ox_box_around(ox_arc_point(&arrow->arc, arrow->arc.length),
                                              2 * SIGN_REACH, 2 * SIGN_REACH);
        if (moved || ox_space_is_disturbed(scene->space, arrow->sign_reach, OX_LAYER_SIGN))
            place_sign(scene, arrow);
    }
}

/* Where a name may stand, best first: -1 to 1 of the way to each side of its symbol. */
static const OxPoint sides[] = {
    {0, 1},     {0, -1},     {1, 0}, {-1, 0}, {0.55, 1}, {-0.55, 1},
    {0.55, -1}, {-0.55, -1}, {1, 1}, {-1, 1}, {1, -1},   {-1, -1},
};

static OxBox name_at_side(const OxPicture *picture, OxPoint side, guint ring)
{
    const OxText *text = &picture->shown.text;
    double gap = picture->outline.radius + 3 + ring * NAME_STEP;
    gboolean corner = fabs(side.x) == 1 && fabs(side.y) == 1;
    double gap_down = corner ? MAX(picture->outline.radius - 2, 8) : gap;
    gap += corner ? 4 : 0;
    OxPoint offset = {side.x * (gap + 4 + text->size.x / 2),
                      side.y * (gap_down + text->size.y / 2)};
    return ox_text_box(text, ox_point_add(ox_picture_centre(picture), offset));
}

static void place_name(OxPicture *picture, const GArray *obstacles)
{
    guint least = G_MAXUINT;
    for (guint i = 0; i < NAME_RINGS * G_N_ELEMENTS(sides); i++) {
        guint ring = i / G_N_ELEMENTS(sides), side = i % G_N_ELEMENTS(sides);
        guint cost = 90 * ring + 5 * side;
        if (cost >= least)
            break;
        OxBox box = name_at_side(picture, sides[side], ring);
        cost += ox_obstacles_cost(obstacles, box, NAME_MARGIN);
        if (cost < least) {
            least = cost;
            picture->name = box;
        }
    }
    picture->name_crossed = least >= OX_COLLISION;
}

static OxBox name_reach(const OxPicture *picture)
{
    if (picture->name_pinned || !ox_picture_has_name_beside(picture))
        return picture->name;
    OxPoint size = picture->shown.text.size;
    double gap = picture->outline.radius + 11 + (NAME_RINGS - 1) * NAME_STEP + NAME_MARGIN;
    return ox_box_around(ox_picture_centre(picture), 2 * (size.x + gap), 2 * (size.y + gap));
}

static void update_name(OxScene *scene, OxPicture *picture)
{
    OxId id = picture->shown.id;
    OxBox reach = name_reach(picture);
    if (!ox_shown_is_new(scene, &picture->shown) &&
        !ox_space_is_disturbed(scene->space, reach, OX_LAYER_NAME))
        return;
    g_autoptr(GArray) obstacles = ox_scene_obstacles_to(scene, reach, OX_LAYER_NAME, id);
    gboolean loose = ox_picture_has_name_beside(picture) && !picture->name_pinned;
    if (loose)
        place_name(picture, obstacles);
    else
        picture->name_crossed = ox_obstacles_cost(obstacles, picture->name, 0) > 0;
    picture->name_crossed |= scene->tangled;
    ox_space_claim_box(scene->space, OX_LAYER_NAME, id, loose ? picture->name : OX_NO_BOX);
}

void ox_scene_place_names(OxScene *scene)
{
    OX_FOR_PARTS(OxPicture, picture, scene->pictures) {
        if (ox_picture_is_part(picture))
            ox_scene_place_label(scene, picture);
        else
            update_name(scene, picture);
    }
}
