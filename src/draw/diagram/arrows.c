/* Lays out links, and the dotted arrows to stocks from what they start at. */
#include "draw/diagram/parts.h"

#include "model/forms.h"
#include "model/machine-sources.h"
#include "model/rules.h"

#define PAIR_LEAST_APART 0.16 /* in bend, however the two were bent */
#define PAIR_WIDE_ENOUGH 40.0 /* in pixels, for a long pair */
#define PIECE_LENGTH 22.0
#define MAX_PIECES 64
#define NAME_REACH 200.0 /* from a valve to the far side of its name */
#define SHORTEST_ARROW 10.0
#define BEND_OVER_CHAIN 0.22 /* keeps an arrow between stocks off the pipes that join them */

/* A longer link crosses something whichever way it bends. */
#define LONGEST_STEERED 900.0

static OxPicture *nearest_to(const OxScene *scene, OxId element, const OxPicture *other)
{
    const OxPicture *nearest = ox_scene_nearest_picture(scene, element, ox_picture_centre(other));
    return ox_scene_picture(scene, nearest->shown.id);
}

/* The picture of an element, other than a shadow, that is nearest to a point; or NULL. */
static OxPicture *nearest_target(const OxScene *scene, OxId element, OxPoint point)
{
    OxPicture *best = NULL;
    for (OxPicture *each = ox_scene_slot(scene, element)->pictures; each; each = each->twin) {
        if (!ox_picture_is_shadow(each) && (!best || ox_outline_distance(each->outline, point) <=
                                                         ox_outline_distance(best->outline, point)))
            best = each;
    }
    return best;
}

typedef struct {
    OxPicture *from, *to;
} Ends;

/* A link joins the pictures that it names, or for one on another view the nearest that is here. It
 * has no `to` if it is not shown. */
static Ends find_ends(const OxScene *scene, const OxLink *link)
{
    const OxPicture *any_target = ox_scene_slot(scene, link->to)->pictures;
    if (!any_target || !ox_scene_slot(scene, link->from)->pictures)
        return (Ends){0};
    OxPicture *from = ox_scene_picture(scene, link->from_ghost ? link->from_ghost : link->from);
    OxPicture *to = ox_scene_picture(scene, link->to_ghost ? link->to_ghost : link->to);
    from = from ? from : nearest_to(scene, link->from, to ? to : any_target);
    return (Ends){from, to ? to : nearest_target(scene, link->to, ox_picture_centre(from))};
}

static void join(const OxScene *scene, OxArrow *arrow, Ends ends)
{
    if (arrow->from != ends.from || arrow->to != ends.to)
        arrow->shown.changed = scene->update;
    arrow->from = ends.from;
    arrow->to = ends.to;
}

void ox_scene_rejoin(const OxScene *scene, OxArrow *arrow)
{
    join(scene, arrow, find_ends(scene, ox_arrow_link(arrow)));
}

void ox_scene_collect_arrows(OxScene *scene, const OxModel *model)
{
    OX_FOR_EACH(OxLink, link, ox_model_items(model, OX_ITEM_LINK)) {
        Ends ends = find_ends(scene, link);
        if (!ends.to)
            continue;
        OxArrow *arrow = ox_scene_show(scene, scene->arrows, link, sizeof *arrow);
        join(scene, arrow, ends);
        arrow->n_links = 1;
        arrow->back = ox_model_find_link(model, link->to, link->from);
    }
}

OxArc ox_arc_joining(OxOutline from, OxOutline to, double bend)
{
    OxArc whole = ox_arc_between(ox_box_centre(from.box), ox_box_centre(to.box), bend);
    return ox_arc_trim(&whole, from, to, OX_ARROW_GAP);
}

/* Cuts an arc into straight pieces, as pairs of points. Of a very long one, only the two ends. */
static guint cut_arc(const OxArc *arc, OxPoint points[2 * MAX_PIECES])
{
    guint n_pieces = (guint)MIN(ceil(arc->length / PIECE_LENGTH), MAX_PIECES);
    double length = MIN(arc->length / MAX(n_pieces, 1), PIECE_LENGTH);
    for (guint i = 0; i < n_pieces; i++) {
        double start = i < n_pieces / 2 ? i * length : arc->length - (n_pieces - i) * length;
        points[2 * i] = i && i != n_pieces / 2 ? points[2 * i - 1] : ox_arc_point(arc, start);
        points[2 * i + 1] = ox_arc_point(arc, start + length);
    }
    return 2 * n_pieces;
}

static guint crossing_cost(const OxArrow *arrow, const OxArc *arc, const GArray *obstacles)
{
    OxPoint points[2 * MAX_PIECES];
    guint n_points = cut_arc(arc, points), cost = 0;
    OxBox bounds = ox_box_grow(ox_arc_bounds(arc), 6);
    for (guint i = 0; i < obstacles->len; i++) {
        const OxObstacle *obstacle = &g_array_index(obstacles, OxObstacle, i);
        gboolean own =
            obstacle->owner == arrow->from->shown.id || obstacle->owner == arrow->to->shown.id;
        gboolean pipe = obstacle->layer == OX_LAYER_PIPE;
        if ((own && obstacle->layer == OX_LAYER_SHAPE) || !ox_obstacle_meets(obstacle, bounds))
            continue;
        OxBox box = ox_box_grow(ox_box_spanning(obstacle->a, obstacle->b), pipe ? 0 : 6);
        guint n_crossing = 0;
        for (guint j = 0; j < n_points; j += 2)
            n_crossing += ox_box_meets_segment(box, points[j], points[j + 1]);
        /* Crossing a pipe matters little, but running along one does. */
        if (n_crossing > 0)
            cost += pipe ? 12 * MAX(n_crossing, 2) - 16 : 100 + 5 * n_crossing;
    }
    return cost;
}

/* Bends the link as little as will take it clear of other symbols. */
static OxArc steer(const OxScene *scene, OxArrow *arrow)
{
    OxOutline from = arrow->from->outline, to = arrow->to->outline;
    OxPoint a = ox_box_centre(from.box), b = ox_box_centre(to.box);
    double wish = arrow->wish, side = wish < 0 ? -1 : 1, size = fabs(wish);
    const struct {
        double bend;
        guint cost;
    } choices[] = {
        {wish, 0},
        {wish + side * 0.08, 10},
        {wish - side * 0.08, 11},
        {wish + side * 0.17, 20},
        {-side * MAX(size, 0.16), 22},
        {0, 30},
        {wish + side * 0.28, 40},
        {-side * (size + 0.17), 41},
        {-side * (size + 0.28), 50},
    };
    OxArc best = ox_arc_joining(from, to, wish);
    arrow->reach = ox_box_grow(ox_arc_bounds(&best), 6);
    g_autoptr(GArray) near = ox_space_gather(scene->space, arrow->reach, OX_LAYER_LINK, 0);
    guint least = crossing_cost(arrow, &best, near);
    if (least <= choices[1].cost)
        return best;

    double chord = ox_point_distance(a, b);
    arrow->reach = ox_box_grow(ox_box_spanning(a, b), (size + 0.28) * chord + 6);
    g_autoptr(GArray) obstacles = ox_space_gather(scene->space, arrow->reach, OX_LAYER_LINK, 0);
    for (guint i = 1; i < G_N_ELEMENTS(choices) && choices[i].cost < least; i++) {
        if (arrow->keep_side && choices[i].bend * side < 0.1)
            continue;
        OxArc arc = ox_arc_joining(from, to, choices[i].bend);
        guint cost = choices[i].cost + crossing_cost(arrow, &arc, obstacles);
        if (cost < least) {
            least = cost;
            best = arc;
        }
    }
    return best;
}

static void crossbar(const OxArc *arc, double along, double reach, OxPoint points[2])
{
    OxPoint at = ox_arc_point(arc, along), left = ox_point_left(ox_arc_heading(arc, along));
    points[0] = ox_point_step(at, left, reach);
    points[1] = ox_point_step(at, left, -reach);
}

static void claim_arrow(OxScene *scene, const OxArrow *arrow)
{
    const OxArc *arc = &arrow->arc;
    OxPoint points[2 * MAX_PIECES + 4];
    guint n_points = cut_arc(arc, points);
    if (n_points > 0) {
        crossbar(arc, arc->length - 10, 5, points + n_points);
        crossbar(arc, arc->length / 2, 8, points + n_points + 2);
        n_points += ox_arrow_link(arrow)->delay ? 4 : 2;
    }
    ox_space_claim(scene->space, OX_LAYER_LINK, arrow->shown.id, points, n_points);
}

/* How far along an arc, from its start or else from its end, it last touches a box. */
static double last_touch(const OxArc *arc, OxBox box, gboolean from_end)
{
    for (int along = (int)MIN(arc->length, NAME_REACH); along > 0; along -= 2) {
        if (ox_box_contains(box, ox_arc_point(arc, from_end ? arc->length - along : along)))
            return along;
    }
    return 0;
}

/* Where converters are names, a flow's name takes links too: one that would cross it ends there. */
static OxArc stop_at_names(const OxArrow *arrow)
{
    const OxArc *arc = &arrow->arc;
    double first =
        arrow->from->name_pinned ? last_touch(arc, ox_box_grow(arrow->from->name, 2), FALSE) : 0;
    double back =
        arrow->to->name_pinned ? last_touch(arc, ox_box_grow(arrow->to->name, 4), TRUE) : 0;
    return arc->length - first - back < SHORTEST_ARROW
               ? *arc
               : ox_arc_part(arc, first, arc->length - back);
}

static void lay_arrow(OxScene *scene, OxArrow *arrow)
{
    double chord = ox_point_distance(ox_picture_centre(arrow->from), ox_picture_centre(arrow->to));
    arrow->reach = OX_NO_BOX;
    if (arrow->from == arrow->to)
        arrow->arc = ox_arc_returning(arrow->from->outline, arrow->wish);
    else if (!isnan(ox_arrow_link(arrow)->bend) || chord > LONGEST_STEERED || scene->tangled)
        arrow->arc = ox_arc_joining(arrow->from->outline, arrow->to->outline, arrow->wish);
    else
        arrow->arc = steer(scene, arrow);
    if (scene->names_only && arrow->from != arrow->to)
        arrow->arc = stop_at_names(arrow);
    arrow->shown.changed = scene->update;
    if (!scene->tangled)
        claim_arrow(scene, arrow);
}

/* Two links between the same things bend the same way, which puts them on opposite sides. */
static double wish_of(const OxArrow *arrow, const OxLink *back)
{
    const OxLink *link = ox_arrow_link(arrow);
    double apart = back && back != link ? link->bend + back->bend : HUGE_VAL;
    double chord = ox_point_distance(ox_picture_centre(arrow->from), ox_picture_centre(arrow->to));
    double least = fmin(PAIR_LEAST_APART, PAIR_WIDE_ENOUGH / chord);
    if (fabs(apart) < least)
        return link->bend + (copysign(least, apart) - apart) / 2;
    if (!isnan(link->bend))
        return link->bend;
    if (back)
        return (back->bend < 0 ? -1 : 1) *
               ox_bow_paired(ox_picture_centre(arrow->from), ox_picture_centre(arrow->to));
    return isnan(arrow->loop_bend) ? ox_bow_between(arrow->from, arrow->to) : arrow->loop_bend;
}

static void update_arrow(OxScene *scene, const OxModel *model, OxArrow *arrow)
{
    const OxLink *link = ox_arrow_link(arrow);
    gboolean ends_changed =
        ox_shown_is_new(scene, &arrow->from->shown) || ox_shown_is_new(scene, &arrow->to->shown);
    if (ends_changed || ox_shown_is_new(scene, &arrow->shown))
        arrow->unread =
            scene->running && !ox_link_is_read(model, link) && !ox_link_repeats_output(model, link);

    const OxLink *back = arrow->back;
    double wish = arrow->from == arrow->to && isnan(link->bend)
                      ? ox_scene_free_side(scene, model, arrow->from)
                      : wish_of(arrow, back);
    if (!ends_changed && !ox_shown_is_new(scene, &arrow->shown) && wish == arrow->wish &&
        arrow->keep_side == (back != NULL) &&
        !ox_space_is_disturbed(scene->space, arrow->reach, OX_LAYER_TEXT))
        return;
    arrow->wish = wish;
    arrow->keep_side = back != NULL;
    lay_arrow(scene, arrow);
}

static void lay_starts(OxScene *scene, const OxModel *model, OxPicture *stock)
{
    g_autoptr(GPtrArray) sources = ox_element_initial_sources(model, stock->element);
    g_autoptr(GArray) pieces = ox_pipe_new(NULL, 0);
    OxPoint centre = ox_picture_centre(stock);
    stock->starts = g_array_new(FALSE, FALSE, sizeof(OxStartArrow));
    OX_FOR_EACH(OxElement, element, sources) {
        const OxPicture *source =
            ox_scene_nearest_picture(scene, ox_scene_drawn_as(scene, element->item.id), centre);
        if (!source || source == stock ||
            ox_model_find_link(model, element->item.id, stock->shown.id))
            continue;
        double bend = ox_bow_free(ox_picture_centre(source), centre);
        if (source->symbol == OX_SYMBOL_STOCK)
            bend = copysign(BEND_OVER_CHAIN, bend);
        bend = isnan(element->start_bend) ? bend : element->start_bend;
        OxStartArrow start = {ox_arc_joining(source->outline, stock->outline, bend),
                              source->element->item.id};
        OxPoint points[2 * MAX_PIECES];
        g_array_append_val(stock->starts, start);
        g_array_append_vals(pieces, points, cut_arc(&start.arc, points));
    }
    ox_space_claim(scene->space, OX_LAYER_LINK, stock->shown.id, (gconstpointer)pieces->data,
                   pieces->len);
}

static gboolean has_starts(const OxElement *element)
{
    if (ox_element_has_initial(element))
        return element->initial_from || element->initial_formula ||
               ox_machine_has_source(element, 0);
    for (guint i = 0; element->mentions && i < element->mentions->len; i++) {
        if (g_array_index(element->mentions, OxMention, i).when == OX_READ_AT_START)
            return TRUE;
    }
    return FALSE;
}

static void update_starts(OxScene *scene, const OxModel *model, OxPicture *picture)
{
    const OxElement *element = picture->element;
    gboolean had_starts = picture->starts != NULL;
    g_clear_pointer(&picture->starts, g_array_unref);
    if (!ox_picture_is_ghost(picture) && has_starts(element))
        lay_starts(scene, model, picture);
    else if (had_starts)
        ox_space_claim(scene->space, OX_LAYER_LINK, picture->shown.id, NULL, 0);
}

void ox_scene_lay_arrows(OxScene *scene, const OxModel *model, const OxLoopList *loops)
{
    gboolean all = !ox_scene_only_moved(scene);
    if (all)
        ox_scene_survey_bows(scene, loops);
    else
        ox_scene_stir_bows(scene, model, loops);
    OX_FOR_PARTS(OxArrow, arrow, scene->arrows) {
        if (all || arrow->shown.stirred == scene->update ||
            ox_space_is_disturbed(scene->space, arrow->reach, OX_LAYER_TEXT))
            update_arrow(scene, model, arrow);
    }
    OX_FOR_PARTS(OxPicture, picture, scene->pictures) {
        if (all || picture->starts)
            update_starts(scene, model, picture);
    }
}
