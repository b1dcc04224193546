/* The bend that a person would give a link, before anything is found to be in its way. */
#include "draw/diagram/parts.h"

#define FREE_BEND 0.11
#define PAIR_BEND 0.24
#define HIGHEST_PAIR 72.0
#define LEAST_RING_BEND 0.05
#define MOST_RING_BEND 0.27
#define ARCH_HEIGHT 64.0

/* Which end of a flow's pipe a picture is at: 0, 1, or -1 for neither. */
static int end_of(const OxPicture *flow, const OxPicture *stock)
{
    return flow->stocks[0] == stock->shown.id ? 0 : flow->stocks[1] == stock->shown.id ? 1 : -1;
}

static gboolean is_arch(const OxPicture *from, const OxPicture *to)
{
    return end_of(to, from) >= 0 || end_of(from, to) >= 0;
}

double ox_bow_paired(OxPoint from, OxPoint to)
{
    return fmin(PAIR_BEND, HIGHEST_PAIR / fmax(ox_point_distance(from, to), 1));
}

double ox_bow_round(OxPoint middle, OxPoint from, OxPoint to)
{
    double cosine = ox_point_dot(ox_point_direction(middle, from), ox_point_direction(middle, to));
    return CLAMP(tan(acos(CLAMP(cosine, -1, 1)) / 4) / 2, LEAST_RING_BEND, MOST_RING_BEND);
}

double ox_bow_free(OxPoint from, OxPoint to)
{
    OxPoint direction = ox_point_direction(from, to);
    return FREE_BEND * CLAMP(4 * direction.x * direction.y, -1, 1);
}

/* Between a stock and its own flow: over the pipe, on the side that other links leave free. */
static double arch(const OxPicture *from, const OxPicture *to)
{
    const OxPicture *flow = end_of(to, from) >= 0 ? to : from, *stock = flow == to ? from : to;
    OxPoint a = ox_picture_centre(from), b = ox_picture_centre(to);
    OxPoint direction = ox_point_direction(a, b), left = ox_point_left(direction);
    OxPoint avoid =
        ox_point_step(flow->crowding[end_of(flow, stock) == 1], stock->crowding[0], 0.4);
    avoid = ox_point_add(avoid, (OxPoint){0.05, 0.1});

    /* A pipe with a corner lies to one side already. */
    OxPoint to_stock = ox_point_direction(ox_picture_centre(flow), ox_picture_centre(stock));
    double along = ox_point_dot(to_stock, flow->heading);
    if (fabs(along) < 0.94)
        return ox_point_dot(flow->heading, left) * along > 0 ? -0.25 : 0.25;

    OxPoint size = ox_box_size(stock->outline.box);
    double height = MAX(ARCH_HEIGHT, (fabs(left.x) * size.x + fabs(left.y) * size.y) / 2 + 16);
    double bend = CLAMP(height / MAX(ox_point_distance(a, b), 1), 0.2, 0.6);
    return ox_point_dot(avoid, left) > 0 ? -bend : bend;
}

double ox_bow_between(const OxPicture *from, const OxPicture *to)
{
    if (is_arch(from, to))
        return arch(from, to);
    double bend = ox_bow_free(ox_picture_centre(from), ox_picture_centre(to));
    return to->heading.y != 0 ? -bend : bend;
}

static const OxPicture *step_picture(const OxScene *scene, const OxLoopStep *step)
{
    const OxArrow *arrow = ox_scene_arrow(scene, step->link);
    return arrow ? arrow->from : ox_scene_picture(scene, step->element);
}

/* The middle of a loop's elements, and 1 if it turns clockwise or -1 if not; 0 if it is not all
 * on this view. */
static double measure_loop(const OxScene *scene, const OxLoop *loop, OxPoint *middle)
{
    double area = 0;
    *middle = (OxPoint){0, 0};
    for (guint i = 0; i < loop->length; i++) {
        const OxPicture *here = step_picture(scene, &loop->steps[i]);
        const OxPicture *next = step_picture(scene, &loop->steps[(i + 1) % loop->length]);
        if (!here || !next)
            return 0;
        OxPoint a = ox_picture_centre(here), b = ox_picture_centre(next);
        area += a.x * b.y - a.y * b.x;
        *middle = ox_point_step(*middle, a, 1.0 / loop->length);
    }
    return area < -1 ? -1 : 1;
}

/* Each link follows the circle about the loop's middle, so that together they close into a ring. */
static void bow_loop(OxScene *scene, const OxLoop *loop)
{
    OxPoint middle;
    double outwards = measure_loop(scene, loop, &middle);
    for (guint i = 0; outwards != 0 && i < loop->length; i++) {
        OxArrow *arrow = ox_scene_arrow(scene, loop->steps[i].link);
        if (!arrow || !isnan(arrow->loop_bend) || is_arch(arrow->from, arrow->to))
            continue;
        double bend =
            ox_bow_round(middle, ox_picture_centre(arrow->from), ox_picture_centre(arrow->to));
        /* Less of a bow keeps a stock's links away from the pipes at its sides. */
        gboolean boxed = arrow->from->symbol == OX_SYMBOL_STOCK;
        arrow->loop_bend = outwards * bend * (boxed ? 0.7 : 1);
    }
}

/* An arch keeps away from other loops and from links that would cross it. Otherwise it joins the
 * links at its valve, which leaves the other side for the name. */
static void add_crowding(OxPicture *picture, const OxPicture *other, gboolean in_loop)
{
    OxPoint towards = ox_point_direction(ox_picture_centre(picture), ox_picture_centre(other));
    double ahead = ox_point_dot(towards, picture->heading);
    for (guint end = 0; end < 2; end++) {
        gboolean crosses = picture->pipe && (end ? ahead : -ahead) > 0.2;
        double weight = in_loop || crosses ? 1 : picture->pipe ? -0.3 : 0.1;
        picture->crowding[end] = ox_point_step(picture->crowding[end], towards, weight);
    }
}

static void reset_crowding(OxPicture *picture)
{
    picture->crowding[0] = picture->crowding[1] =
        picture->pipe && picture->name_pinned
            ? ox_point_direction((OxPoint){0, 0}, picture->element->label_at)
            : (OxPoint){0, 0};
}

/* At both its ends, or with `only` at that one. */
static void crowd_ends(OxArrow *arrow, const OxPicture *only)
{
    if (is_arch(arrow->from, arrow->to) || arrow->from == arrow->to)
        return;
    if (!only || only == arrow->from)
        add_crowding(arrow->from, arrow->to, !isnan(arrow->loop_bend));
    if (!only || only == arrow->to)
        add_crowding(arrow->to, arrow->from, !isnan(arrow->loop_bend));
}

static void bow_loops(OxScene *scene, const OxLoopList *loops)
{
    for (guint i = 0; loops && i < loops->loops->len; i++)
        bow_loop(scene, g_ptr_array_index(loops->loops, i));
}

void ox_scene_survey_bows(OxScene *scene, const OxLoopList *loops)
{
    OX_FOR_PARTS(OxPicture, picture, scene->pictures)
        reset_crowding(picture);
    OX_FOR_PARTS(OxArrow, arrow, scene->arrows)
        arrow->loop_bend = NAN;
    bow_loops(scene, loops);
    OX_FOR_PARTS(OxArrow, arrow, scene->arrows)
        crowd_ends(arrow, NULL);
}

/* Gives a new array of the arrows at any picture of an element, in the order of the scene's. */
static GPtrArray *stir_arrows_at(const OxScene *scene, const OxModel *model, OxId element)
{
    g_autoptr(GPtrArray) links = ox_model_referrers(model, element, OX_ITEM_LINK);
    GPtrArray *arrows = g_ptr_array_new();
    OX_FOR_EACH(OxLink, link, links) {
        OxArrow *arrow = ox_scene_arrow(scene, link->item.id);
        if (!arrow)
            continue;
        arrow->shown.stirred = scene->update;
        g_ptr_array_add(arrows, arrow);
    }
    return arrows;
}

static void stir_pictures_of(const OxScene *scene, OxId element, GPtrArray *stirred)
{
    for (OxPicture *each = ox_scene_slot(scene, element)->pictures; each; each = each->twin) {
        if (each->shown.stirred != scene->update)
            g_ptr_array_add(stirred, each);
        each->shown.stirred = scene->update;
    }
}

static void stir_neighbours(const OxScene *scene, const OxModel *model, OxId element,
                            GPtrArray *stirred)
{
    g_autoptr(GPtrArray) arrows = stir_arrows_at(scene, model, element);
    stir_pictures_of(scene, element, stirred);
    OX_FOR_PARTS(OxArrow, arrow, arrows) {
        ox_scene_rejoin(scene, arrow);
        stir_pictures_of(scene, ox_arrow_link(arrow)->from, stirred);
        stir_pictures_of(scene, ox_arrow_link(arrow)->to, stirred);
    }
}

static void stir_loop(const OxScene *scene, const OxLoop *loop)
{
    for (guint i = 0; i < loop->length; i++) {
        OxArrow *arrow = ox_scene_arrow(scene, loop->steps[i].link);
        if (!arrow)
            continue;
        arrow->loop_bend = NAN;
        arrow->shown.stirred = scene->update;
    }
}

void ox_scene_stir_bows(OxScene *scene, const OxModel *model, const OxLoopList *loops)
{
    g_autoptr(GPtrArray) stirred = g_ptr_array_new();
    OX_FOR_EACH(OxPicture, picture, scene->pictures) {
        if (ox_shown_is_new(scene, &picture->shown))
            stir_neighbours(scene, model, picture->element->item.id, stirred);
    }
    for (guint i = 0; loops && i < loops->loops->len; i++)
        stir_loop(scene, g_ptr_array_index(loops->loops, i));
    bow_loops(scene, loops);
    OX_FOR_PARTS(OxPicture, picture, stirred) {
        g_autoptr(GPtrArray) arrows = stir_arrows_at(scene, model, picture->element->item.id);
        reset_crowding(picture);
        OX_FOR_PARTS(OxArrow, arrow, arrows)
            crowd_ends(arrow, picture);
    }
}
