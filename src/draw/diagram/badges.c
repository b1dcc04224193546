/* Puts a badge in the middle of each of the shortest loops, and of those that the user marked. */
#include "draw/diagram/digest.h"
#include "draw/diagram/parts.h"

#define MAX_PLAIN_BADGES 12
#define NUDGE_STEP 7.0
#define NUDGE_RINGS 10
#define NUDGE_DIRECTIONS 12

static void trace_arc(GArray *points, const OxArc *arc)
{
    for (guint i = 0; i <= 6; i++) {
        OxPoint point = ox_arc_point(arc, arc->length * i / 6);
        g_array_append_val(points, point);
    }
}

/* From the valve to the stock that the flow fills or drains. Returns that stock's picture. */
static OxId trace_pipe(GArray *points, const OxPicture *flow, OxId stock)
{
    const GArray *pipe = flow->pipe;
    OxPoint valve = ox_picture_centre(flow);
    guint segment = ox_pipe_place(pipe, ox_pipe_locate(pipe, valve)).segment;
    g_array_append_val(points, valve);
    if (flow->element->to == stock) {
        g_array_append_vals(points, &OX_PIPE_POINT(pipe, segment + 1), pipe->len - segment - 1);
        return flow->stocks[1];
    }
    for (guint i = segment + 1; i-- > 0;)
        g_array_append_val(points, OX_PIPE_POINT(pipe, i));
    return flow->stocks[0];
}

/* The loop as it is drawn, or NULL if a part is not shown. It is `broken` if it jumps from one
 * picture of an element to another. */
static GArray *trace_loop(const OxScene *scene, const OxLoop *loop, gboolean *broken)
{
    g_autoptr(GArray) points = ox_pipe_new(NULL, 0);
    OxId first = 0, reached = 0;
    for (guint i = 0; i < loop->length; i++) {
        const OxLoopStep *step = &loop->steps[i];
        const OxArrow *arrow = ox_scene_arrow(scene, ox_scene_drawn_as(scene, step->link));
        if (!arrow && ox_scene_drawn_as(scene, step->element) != step->element)
            continue; /* It is inside a module. */
        const OxPicture *from = arrow ? arrow->from : ox_scene_picture(scene, step->element);
        if (!arrow && (step->link || !from || !from->pipe))
            return NULL;
        if (!first)
            first = reached = from->shown.id;
        *broken |= reached != from->shown.id;
        if (arrow)
            trace_arc(points, &arrow->arc);
        reached = arrow ? arrow->to->shown.id
                        : trace_pipe(points, from, loop->steps[(i + 1) % loop->length].element);
    }
    *broken |= reached != first;
    return first ? g_steal_pointer(&points) : NULL;
}

static guint route_of(const OxScene *scene, const OxLoop *loop)
{
    guint route = 0;
    gboolean meets_module = FALSE;
    for (guint i = 0; scene->has_modules && i < loop->length; i++) {
        const OxArrow *arrow = ox_scene_arrow(scene, ox_scene_drawn_as(scene, loop->steps[i].link));
        route += arrow ? arrow->shown.id * arrow->shown.id * 2654435761U : 0;
        meets_module |= arrow && ox_arrow_meets_module(arrow);
    }
    return meets_module ? route | 1 : 0;
}

/* Loops that differ only inside modules look the same from outside, so the shortest has the badge.
 */
static gboolean route_has_badge(const OxScene *scene, guint route)
{
    OX_FOR_EACH(OxBadge, badge, scene->badges) {
        if (route && badge->route == route)
            return TRUE;
    }
    return FALSE;
}

/* At the centre of the area that the loop encloses, or of its points if it crosses itself so that
 * the area cancels out. */
static void centre_badge(OxBadge *badge, const GArray *points)
{
    OxPoint origin = OX_PIPE_POINT(points, 0), moment = {0, 0}, mean = {0, 0};
    OxBox bounds = OX_NO_BOX;
    double area = 0;
    for (guint i = 0; i < points->len; i++) {
        OxPoint a = ox_point_subtract(OX_PIPE_POINT(points, i), origin);
        OxPoint b = ox_point_subtract(OX_PIPE_POINT(points, (i + 1) % points->len), origin);
        double slice = (a.x * b.y - a.y * b.x) / 2;
        area += slice;
        moment = ox_point_step(moment, ox_point_add(a, b), slice / 3);
        mean = ox_point_step(mean, a, 1.0 / points->len);
        bounds = ox_box_union(bounds, ox_box_spanning(a, b));
    }
    OxPoint size = ox_box_size(bounds);
    badge->clockwise = area >= 0;
    badge->at = ox_point_add(origin, mean);
    /* The lobes of a figure of eight cancel, which can throw its centroid far outside it. */
    if (fabs(area) > 0.15 * size.x * size.y + 1 &&
        ox_box_contains(bounds, ox_point_step((OxPoint){0, 0}, moment, 1 / area)))
        badge->at = ox_point_step(origin, moment, 1 / area);
}

OxPoint ox_badge_name_place(const OxBadge *badge)
{
    return (OxPoint){badge->at.x, badge->at.y + OX_BADGE_RADIUS + 3 + badge->name_text.size.y / 2};
}

static OxBox name_box(const OxBadge *badge)
{
    return badge->name_text.layout ? ox_text_box(&badge->name_text, ox_badge_name_place(badge))
                                   : OX_NO_BOX;
}

OxBox ox_badge_bounds(const OxBadge *badge)
{
    double size = 2 * OX_BADGE_RADIUS + 6;
    return ox_box_union(ox_box_around(badge->at, size, size), name_box(badge));
}

/* The ring is taken as a cross of two boxes, as its corners are empty. */
static guint badge_cost(const OxBadge *badge, const GArray *obstacles)
{
    double across = 2 * OX_BADGE_RADIUS + 2;
    return ox_obstacles_cost(obstacles, ox_box_around(badge->at, across, 0.6 * across), 3) +
           ox_obstacles_cost(obstacles, ox_box_around(badge->at, 0.6 * across, across), 3) +
           (badge->name_text.layout ? ox_obstacles_cost(obstacles, name_box(badge), 0) / 4 : 0);
}

static gboolean encloses(const GArray *points, OxPoint point)
{
    gboolean inside = FALSE;
    for (guint i = 0; i < points->len; i++) {
        OxPoint a = OX_PIPE_POINT(points, i), b = OX_PIPE_POINT(points, (i + 1) % points->len);
        if ((a.y > point.y) != (b.y > point.y) &&
            point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x))
            inside = !inside;
    }
    return inside;
}

/* A note in the middle of a loop takes more steps to get clear of than a line or a name does. */
static guint rings_to_try(const OxScene *scene, const OxBadge *badge)
{
    OX_FOR_EACH(OxCard, card, scene->cards)
        if (!ox_card_note(card)->frame && ox_box_contains(card->box, badge->at))
            return 3 * NUDGE_RINGS;
    return NUDGE_RINGS;
}

static OxPoint clearest_place(OxBadge *badge, const GArray *points, const GArray *obstacles,
                              guint n_rings)
{
    OxPoint centre = badge->at, best = centre;
    guint least = G_MAXUINT;
    for (guint ring = 0; ring <= n_rings && 25 * ring < least; ring++) {
        for (guint i = 0; i < (ring ? NUDGE_DIRECTIONS : 1); i++) {
            double angle = 2 * G_PI * i / NUDGE_DIRECTIONS;
            badge->at = ox_point_step(centre, (OxPoint){sin(angle), cos(angle)}, ring * NUDGE_STEP);
            guint cost =
                25 * ring + badge_cost(badge, obstacles) + (encloses(points, badge->at) ? 0 : 600);
            if (cost < least) {
                least = cost;
                best = badge->at;
            }
        }
    }
    return best;
}

/* Of all that bears on the clearest place. The obstacles come in no order. */
static guint64 digest_surroundings(const OxBadge *badge, const GArray *points,
                                   const GArray *obstacles, guint n_rings)
{
    OxBox name = name_box(badge);
    guint64 digest = ox_digest_bytes(n_rings, &name, sizeof name);
    digest = ox_digest_bytes(digest, points->data, points->len * sizeof(OxPoint));
    for (guint i = 0; i < obstacles->len; i++)
        digest += ox_digest_bytes(0, &g_array_index(obstacles, OxObstacle, i), sizeof(OxObstacle));
    return digest;
}

static void nudge_badge(const OxScene *scene, OxBadge *badge, const GArray *points)
{
    guint n_rings = rings_to_try(scene, badge);
    OxBox reach = ox_box_grow(ox_badge_bounds(badge), n_rings * NUDGE_STEP + 3);
    g_autoptr(GArray) obstacles = ox_space_gather(scene->space, reach, OX_N_LAYERS, 0);
    OX_FOR_EACH(OxBadge, other, scene->badges) {
        OxBox box = ox_badge_bounds(other);
        OxObstacle obstacle = {{box.left, box.top}, {box.right, box.bottom}, 0, OX_LAYER_SHAPE};
        if (ox_box_meets(box, reach))
            g_array_append_val(obstacles, obstacle);
    }
    guint64 digest = digest_surroundings(badge, points, obstacles, n_rings);
    if (digest != badge->surroundings)
        badge->clearest = clearest_place(badge, points, obstacles, n_rings);
    badge->surroundings = digest;
    badge->at = badge->clearest;
}

/* A member of a module counts as the module's symbol. */
static OxPoint mean_of_elements(const OxScene *scene, const OxLoop *loop)
{
    OxPoint mean = {0, 0};
    for (guint i = 0; i < loop->length; i++) {
        const OxLoopStep *step = &loop->steps[i];
        const OxArrow *arrow = ox_scene_arrow(scene, ox_scene_drawn_as(scene, step->link));
        const OxPicture *picture =
            arrow ? arrow->from : ox_scene_picture(scene, ox_scene_drawn_as(scene, step->element));
        mean = ox_point_step(mean, ox_picture_centre(picture), 1.0 / loop->length);
    }
    return mean;
}

static void place_badge(const OxScene *scene, OxBadge *badge, const OxLoop *loop,
                        const OxLoopNote *note, const GArray *points)
{
    g_strlcpy(badge->label, loop->label, sizeof badge->label);
    badge->note = note ? note->item.id : 0;
    badge->polarity = loop->polarity;
    badge->route = route_of(scene, loop);
    double size = strlen(loop->label) > 3 ? 10 : 13;
    ox_text_shape(&badge->label_text, scene->context, loop->label,
                  (OxTextStyle){.size = size, .wrap = OX_NAME_WRAP_WIDTH, .bold = TRUE});
    if (note && note->name)
        ox_text_shape(&badge->name_text, scene->context, note->name,
                      (OxTextStyle){.size = 12, .wrap = OX_NAME_WRAP_WIDTH});
    else
        ox_text_clear(&badge->name_text);
    centre_badge(badge, points);
    if (note && ox_point_is_set(note->badge_home))
        badge->at = ox_point_add(mean_of_elements(scene, loop), ox_point_confine(note->badge_home));
    else
        nudge_badge(scene, badge, points);
    if (note && ox_point_is_set(note->badge_offset))
        badge->at = ox_point_add(badge->at, ox_point_confine(note->badge_offset));
}

OxBadge *ox_badge_new(const OxScene *scene, const OxLoop *loop)
{
    gboolean broken = FALSE;
    g_autoptr(GArray) points = trace_loop(scene, loop, &broken);
    if (!points)
        return NULL;
    OxBadge *badge = g_new0(OxBadge, 1);
    place_badge(scene, badge, loop, NULL, points);
    return badge;
}

void ox_badge_free(OxBadge *badge)
{
    ox_text_clear(&badge->label_text);
    ox_text_clear(&badge->name_text);
    g_free(badge);
}

const OxBadge *ox_scene_badge(const OxScene *scene, const char *label)
{
    OX_FOR_EACH(OxBadge, badge, scene->badges) {
        if (g_strcmp0(badge->label, label) == 0)
            return badge;
    }
    return NULL;
}

void ox_scene_place_badges(OxScene *scene, const OxModel *model, const OxLoopList *loops)
{
    /* Old badges are used again in their order, which mostly spares setting their text. */
    g_autoptr(GPtrArray) old = g_steal_pointer(&scene->badges);
    scene->badges = g_ptr_array_new_with_free_func((GDestroyNotify)ox_badge_free);
    gboolean any_notes = ox_model_items(model, OX_ITEM_LOOP_NOTE)->len > 0;
    for (guint i = 0; loops && i < loops->loops->len; i++) {
        const OxLoop *loop = g_ptr_array_index(loops->loops, i);
        const OxLoopNote *note = any_notes ? ox_loop_get_note(loop, model) : NULL;
        if (!note && scene->badges->len >= MAX_PLAIN_BADGES)
            continue;
        gboolean broken = FALSE;
        g_autoptr(GArray) points = trace_loop(scene, loop, &broken);
        if (!points || (!note && (broken || route_has_badge(scene, route_of(scene, loop)))))
            continue;
        OxBadge *badge = old->len > 0 ? g_ptr_array_steal_index(old, 0) : g_new0(OxBadge, 1);
        place_badge(scene, badge, loop, note, points);
        g_ptr_array_add(scene->badges, badge);
    }
}
