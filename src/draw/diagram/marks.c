/* Finds clear places for the small marks beside a picture: of a comment, of links that lead off the
 * view, and of a problem. */
#include "draw/diagram/parts.h"

#include "model/views.h"

#define MARK_RINGS 3
#define MARK_STEP 9.0
#define MARK_REACH (2 * OX_MARK_RADIUS + MARK_RINGS * MARK_STEP)

/* Best first, on the right for small marks and mirrored for a problem's. */
static const OxPoint sides[] = {{1, -1}, {1, 1},   {-1, -1},  {-1, 1}, {0.5, -1}, {-0.5, -1},
                                {-1, 0}, {0.5, 1}, {-0.5, 1}, {0, -1}, {0, 1},    {1, 0}};

static OxBox mark_box(OxPoint at, double radius)
{
    return ox_point_is_set(at) ? ox_box_around(at, 2 * radius, 2 * radius) : OX_NO_BOX;
}

static OxPoint beside(OxBox box, OxPoint side, double gap)
{
    OxPoint centre = ox_box_centre(box), size = ox_box_size(box);
    /* At a corner it tucks in, like a footnote's number. */
    double gap_down = fabs(side.x) == 1 ? gap - 8 : gap;
    return (OxPoint){centre.x + side.x * (size.x / 2 + gap),
                     centre.y + side.y * (size.y / 2 + gap_down)};
}

static void add_obstacle(GArray *obstacles, OxBox box)
{
    OxObstacle obstacle = {{box.left, box.top}, {box.right, box.bottom}, 0, OX_LAYER_SIGN};
    if (!ox_box_is_empty(box))
        g_array_append_val(obstacles, obstacle);
}

static gboolean is_bare_text(const OxPicture *picture)
{
    return picture->symbol == OX_SYMBOL_TEXT && !ox_picture_is_ghost(picture);
}

static OxBox mark_reach(const OxPicture *picture)
{
    return ox_box_grow(ox_box_union(picture->outline.box, picture->name), MARK_REACH);
}

/* All that is near, with the picture's own marks. Text may be stood close to. */
static GArray *obstacles_near(const OxScene *scene, const OxPicture *picture)
{
    GArray *obstacles = ox_space_gather(scene->space, mark_reach(picture), OX_N_LAYERS, 0);
    for (guint i = obstacles->len; is_bare_text(picture) && i-- > 0;) {
        if (g_array_index(obstacles, OxObstacle, i).owner == picture->shown.id)
            g_array_remove_index_fast(obstacles, i);
    }
    add_obstacle(obstacles, mark_box(picture->comment_mark, OX_SMALL_MARK_RADIUS));
    add_obstacle(obstacles, mark_box(picture->off_view_mark, OX_SMALL_MARK_RADIUS));
    return obstacles;
}

static OxPoint clearest_place(const OxScene *scene, const OxPicture *picture,
                              const GArray *obstacles, OxBox anchor, double radius, double hand)
{
    OxPoint best = OX_NOWHERE, handle = ox_scene_link_handle(scene, picture->shown.id);
    guint least = G_MAXUINT;
    for (guint i = 0; i < MARK_RINGS * G_N_ELEMENTS(sides) && 6 * i < least; i++) {
        guint ring = i / G_N_ELEMENTS(sides);
        OxPoint side = sides[i % G_N_ELEMENTS(sides)];
        OxPoint at =
            beside(anchor, (OxPoint){hand * side.x, side.y}, radius + 2 + ring * MARK_STEP);
        guint cost = 6 * i + ox_obstacles_cost(obstacles, mark_box(at, radius), 1) +
                     (ox_point_distance(at, handle) < radius + 3 ? 60 : 0);
        if (cost < least) {
            least = cost;
            best = at;
        }
    }
    return best;
}

static OxPoint small_mark_place(const OxScene *scene, const OxPicture *picture, OxBox anchor)
{
    g_autoptr(GArray) obstacles = obstacles_near(scene, picture);
    return clearest_place(scene, picture, obstacles, anchor, OX_SMALL_MARK_RADIUS, 1);
}

/* A problem comes and goes, so it is the one to make way for loop badges. */
OxPoint ox_scene_problem_place(const OxScene *scene, const OxPicture *picture)
{
    OxBox anchor = is_bare_text(picture)         ? picture->name
                   : ox_picture_is_part(picture) ? picture->fitting.body
                                                 : picture->outline.box;
    g_autoptr(GArray) obstacles = obstacles_near(scene, picture);
    OX_FOR_EACH(OxBadge, badge, scene->badges) {
        if (ox_box_meets(ox_badge_bounds(badge), mark_reach(picture)))
            add_obstacle(obstacles, ox_badge_bounds(badge));
    }
    return clearest_place(scene, picture, obstacles, anchor, OX_MARK_RADIUS, -1);
}

static void place_marks(const OxScene *scene, OxPicture *picture, gboolean off_view)
{
    OxBox anchor = is_bare_text(picture) || ox_picture_has_name_beside(picture)
                       ? picture->name
                       : picture->outline.box;
    picture->comment_mark = picture->off_view_mark = OX_NOWHERE;
    if (off_view)
        picture->off_view_mark = small_mark_place(scene, picture, anchor);
    if (picture->element->comment && !ox_picture_is_shadow(picture))
        picture->comment_mark = small_mark_place(scene, picture, anchor);
}

static void note_if_parted(const OxScene *scene, OxId one, OxId other)
{
    OxSlot *a = ox_scene_slot(scene, one), *b = ox_scene_slot(scene, other);
    if (one && other && !a->pictures != !b->pictures && !a->drawn_as && !b->drawn_as)
        a->leads_off_view = b->leads_off_view = TRUE;
}

static void find_what_leads_off_view(const OxScene *scene, const OxModel *model)
{
    OX_FOR_EACH(OxLink, link, ox_model_items(model, OX_ITEM_LINK))
        note_if_parted(scene, link->from, link->to);
    OX_FOR_EACH(OxWire, wire, ox_model_items(model, OX_ITEM_WIRE))
        note_if_parted(scene, wire->from, wire->to);
    OX_FOR_EACH(OxElement, element, ox_model_items(model, OX_ITEM_ELEMENT)) {
        note_if_parted(scene, element->item.id, element->from);
        note_if_parted(scene, element->item.id, element->to);
    }
}

static OxBox picture_bounds(const OxPicture *picture)
{
    OxBox bounds = ox_box_union(ox_box_grow(picture->outline.box, 2), picture->name);
    for (guint i = 0; picture->pipe && i < picture->pipe->len; i++) {
        double size = 2 * OX_CLOUD_RADIUS + 2;
        bounds = ox_box_union(bounds, ox_box_around(OX_PIPE_POINT(picture->pipe, i), size, size));
    }
    for (guint i = 0; picture->starts && i < picture->starts->len; i++) {
        OxBox arrow = ox_arc_bounds(&g_array_index(picture->starts, OxStartArrow, i).arc);
        bounds = ox_box_union(bounds, ox_box_grow(arrow, 4));
    }
    return bounds;
}

static gboolean is_left_alone(const OxScene *scene, const OxPicture *picture)
{
    return ox_scene_only_moved(scene) && !ox_shown_is_new(scene, &picture->shown) &&
           !picture->starts &&
           !ox_space_is_disturbed(scene->space, mark_reach(picture), OX_LAYER_NAME);
}

/* The marks come last of all that a picture has, so its bounds are known here. */
void ox_scene_place_marks(OxScene *scene, const OxModel *model)
{
    if (ox_model_n_views(model) > 1 && !ox_scene_only_moved(scene))
        find_what_leads_off_view(scene, model);
    OX_FOR_PARTS(OxPicture, picture, scene->pictures) {
        if (is_left_alone(scene, picture))
            continue;
        gboolean off_view = !ox_picture_is_shadow(picture) &&
                            ox_scene_slot(scene, picture->element->item.id)->leads_off_view;
        if (ox_shown_is_new(scene, &picture->shown) ||
            off_view != ox_point_is_set(picture->off_view_mark) ||
            ((off_view || picture->element->comment) &&
             ox_space_is_disturbed(scene->space, mark_reach(picture), OX_LAYER_NAME)))
            place_marks(scene, picture, off_view);
        picture->shown.bounds = ox_box_union(
            ox_picture_is_part(picture) ? picture->shown.bounds : picture_bounds(picture),
            ox_box_union(mark_box(picture->comment_mark, OX_SMALL_MARK_RADIUS + 1),
                         mark_box(picture->off_view_mark, OX_SMALL_MARK_RADIUS + 1)));
    }
}

/* On the line, so that it is plain whose it is, and before the middle, where a delay goes. */
OxPoint ox_arrow_comment_place(const OxArrow *arrow)
{
    const OxArc *arc = &arrow->arc;
    if (!ox_arrow_link(arrow)->comment || arc->length <= 0)
        return OX_NOWHERE;
    return ox_arc_point(arc, MAX(MIN(arc->length / 3, arc->length / 2 - 16), 0));
}
