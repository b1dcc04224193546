#include "draw/circuit/pieces.h"

#define SLOP 5.0 /* pixels of the screen */
#define END_LENGTH 16.0
#define PORT_REACH 3.0
#define WIRING_PORT_REACH 10.0

/* Of all that is within reach, the best rank wins, and within a rank the nearest. */
typedef enum {
    RANK_HANDLE,
    RANK_SYMBOL,
    RANK_NEAR_SYMBOL,
    RANK_LINE,
    RANK_NOTE,
    RANK_NONE,
} Rank;

typedef struct {
    const OxScene *scene;
    OxPoint point;
    double slop;
    OxHitOptions options;
    OxHit hit;
    Rank rank;
    double distance;
} Search;

static gboolean has_id(GHashTable *set, OxId id)
{
    return set && g_hash_table_contains(set, GUINT_TO_POINTER(id));
}

/* `distance` is from the part's edge. Later parts are painted on top, so they win a tie. */
static void offer(Search *search, Rank rank, double distance, OxHit hit)
{
    distance = MAX(distance, 0);
    if (rank == RANK_SYMBOL && distance > 0)
        rank = RANK_LINE;
    if (distance > search->slop || rank > search->rank ||
        (rank == search->rank && distance > search->distance))
        return;
    search->hit = hit;
    search->rank = rank;
    search->distance = distance;
}

static double from_box(const Search *search, OxBox box)
{
    return ox_outline_distance((OxOutline){box, 0}, search->point);
}

static double from_disc(const Search *search, OxPoint centre, double radius)
{
    return ox_point_distance(centre, search->point) - radius;
}

static OxHit part_of(const OxPicture *picture, OxPart part)
{
    return (OxHit){part, picture->shown.id,
                   ox_picture_is_module(picture) ? 0 : picture->element->item.id};
}

static void try_pipe(Search *search, const OxPicture *flow)
{
    const GArray *pipe = flow->pipe;
    double along = ox_pipe_locate(pipe, search->point), left = ox_pipe_length(pipe) - along;
    double distance = ox_pipe_distance(pipe, search->point);
    double to_tip = left - (flow->stocks[1] ? 0 : OX_CLOUD_RADIUS);
    if (to_tip < END_LENGTH)
        offer(search, RANK_LINE, distance - OX_PIPE_HEAD_HALF_WIDTH + 2,
              part_of(flow, OX_PART_PIPE_TO));
    else
        offer(search, RANK_LINE, distance - OX_PIPE_HALF_WIDTH,
              part_of(flow, along < END_LENGTH ? OX_PART_PIPE_FROM : OX_PART_PIPE));
    for (guint end = 0; end < 2; end++) {
        OxPoint cloud = OX_PIPE_POINT(pipe, end * (pipe->len - 1));
        if (!flow->stocks[end])
            offer(search, RANK_LINE, from_disc(search, cloud, OX_CLOUD_RADIUS),
                  part_of(flow, end ? OX_PART_PIPE_TO : OX_PART_PIPE_FROM));
    }
}

static void try_mark(Search *search, Rank rank, OxPoint at, OxHit hit)
{
    if (ox_point_is_set(at) && from_disc(search, at, OX_MARK_RADIUS) <= 0)
        offer(search, rank, 0, hit);
}

static void try_marks(Search *search, const OxPicture *picture)
{
    try_mark(search, RANK_NEAR_SYMBOL, picture->comment_mark,
             part_of(picture, picture->pipe ? OX_PART_VALVE : OX_PART_SHAPE));
    try_mark(search, RANK_HANDLE, picture->off_view_mark, part_of(picture, OX_PART_OFF_VIEW));
    if (has_id(search->options.problems, picture->element->item.id))
        try_mark(search, RANK_HANDLE, ox_scene_problem_place(search->scene, picture),
                 part_of(picture, OX_PART_PROBLEM));
}

static void try_port(Search *search, const OxPicture *part, guint terminal)
{
    OxHit hit = part_of(part, OX_PART_PORT);
    hit.pin = (OxPin){part->shown.id, terminal};
    hit.at = ox_picture_port(part, terminal);
    double distance = from_disc(search, hit.at, 0);
    if (search->options.wiring) {
        offer(search, RANK_HANDLE, distance - WIRING_PORT_REACH, hit);
    } else if (ox_picture_role(part) == OX_ROLE_JUNCTION) {
        hit.part = OX_PART_SHAPE;
        offer(search, RANK_HANDLE, distance - PORT_REACH, hit);
    } else if (distance <= 3 * PORT_REACH) {
        /* With no slop, or far out the ports would swallow their part. */
        offer(search, RANK_HANDLE, distance / 3 - PORT_REACH, hit);
    }
}

static void try_part(Search *search, const OxPicture *part)
{
    if (ox_picture_has_name_beside(part))
        offer(search, RANK_SYMBOL, from_box(search, part->fitting.label),
              part_of(part, OX_PART_NAME));
    offer(search, RANK_SYMBOL, from_box(search, part->fitting.body) - 2,
          part_of(part, OX_PART_SHAPE));
    OX_EACH_PORT(terminal, part->fitting.shown) {
        offer(search, RANK_SYMBOL, from_box(search, ox_picture_lead(part, terminal)) - 2,
              part_of(part, OX_PART_SHAPE));
        if (!search->options.pictures_only)
            try_port(search, part, terminal);
    }
    if (!search->options.pictures_only)
        try_marks(search, part);
}

static void try_wire(Search *search, const OxStrand *strand)
{
    const GArray *route = strand->route;
    for (guint i = 0; i + 1 < route->len; i++) {
        OxBox line = ox_box_spanning(OX_PIPE_POINT(route, i), OX_PIPE_POINT(route, i + 1));
        offer(search, RANK_LINE, from_box(search, line) - 1,
              (OxHit){OX_PART_WIRE, strand->shown.id, .segment = i,
                      .at = ox_box_nearest(line, ox_network_snap(search->point))});
    }
}

static void try_picture(Search *search, const OxPicture *picture)
{
    if (search->options.pictures_only && ox_picture_is_module(picture))
        return;
    if (picture->pipe)
        try_pipe(search, picture);
    if (ox_picture_has_name_beside(picture))
        offer(search, RANK_SYMBOL, from_box(search, picture->name),
              part_of(picture, ox_picture_is_ghost(picture) ? OX_PART_SHAPE : OX_PART_NAME));
    /* Small symbols are given a little more than they paint. */
    double margin = ox_picture_has_name_beside(picture) ? 2 : 0;
    offer(search, RANK_SYMBOL, ox_outline_distance(picture->outline, search->point) - margin,
          part_of(picture, picture->pipe ? OX_PART_VALVE : OX_PART_SHAPE));
    if (!search->options.pictures_only)
        try_marks(search, picture);
}

static void try_arrow(Search *search, const OxArrow *arrow)
{
    const OxArc *arc = &arrow->arc;
    OxId id = arrow->shown.id;
    if (arc->length <= 0)
        return;
    double to_tail = from_disc(search, arc->start, 0);
    double to_tip = from_disc(search, ox_arc_point(arc, arc->length), 0);
    double to_end = MIN(to_tail, to_tip);
    OxPart end = to_tip <= to_tail ? OX_PART_LINK_TO : OX_PART_LINK_FROM;
    /* Which of a module's members a link joins is not for the pointer to say. */
    if (ox_arrow_meets_module(arrow)) {
        offer(search, RANK_LINE, ox_arc_distance(arc, search->point) - 1,
              (OxHit){OX_PART_LINK, id});
        return;
    }
    OxPart part = to_end < MIN(END_LENGTH, arc->length / 3) ? end : OX_PART_LINK;
    offer(search, RANK_LINE, ox_arc_distance(arc, search->point) - 1, (OxHit){part, id});
    gboolean alone =
        has_id(search->options.selection, id) && g_hash_table_size(search->options.selection) == 1;
    if (alone)
        offer(search, RANK_HANDLE, to_end - 1, (OxHit){end, id});
    /* Signs lie so thick in a tangle that a click meant to select would flip one. */
    if (search->scene->tangled && !alone)
        return;
    double to_sign = from_box(search, ox_arrow_sign_box(arrow));
    offer(search, to_sign <= 1 ? RANK_NEAR_SYMBOL : RANK_LINE, to_sign, (OxHit){OX_PART_SIGN, id});
}

static void try_card(Search *search, const OxCard *card)
{
    OxId id = card->shown.id;
    gboolean frame = ox_card_note(card)->frame;
    for (OxPart grip = OX_PART_FIRST_GRIP; grip <= OX_PART_LAST_GRIP; grip++) {
        if ((frame || has_id(search->options.selection, id)) &&
            from_disc(search, ox_card_grip(card, grip), frame ? 7 : 2) <= search->slop) {
            offer(search, RANK_NOTE, 0, (OxHit){grip, id});
            return;
        }
    }
    double distance = from_box(search, card->box);
    if (frame)
        distance = MIN(fabs(distance), from_box(search, card->text_box));
    offer(search, RANK_NOTE, distance, (OxHit){frame ? OX_PART_FRAME_EDGE : OX_PART_NOTE, id});
}

static void try_badge(Search *search, const OxBadge *badge)
{
    OxHit hit = {OX_PART_BADGE};
    g_strlcpy(hit.loop, badge->label, sizeof hit.loop);
    offer(search, RANK_LINE, from_disc(search, badge->at, OX_BADGE_RADIUS), hit);
    if (badge->name_text.layout)
        offer(search, RANK_NOTE,
              from_box(search, ox_text_box(&badge->name_text, ox_badge_name_place(badge))), hit);
}

static void try_all_but_pictures(Search *search, const OxScene *scene, OxBox near)
{
    OX_FOR_EACH(OxCard, card, scene->cards)
        try_card(search, card);
    OX_FOR_EACH(OxBadge, badge, scene->badges)
        try_badge(search, badge);
    OX_FOR_EACH(OxArrow, arrow, scene->arrows) {
        if (ox_box_meets(arrow->shown.bounds, near))
            try_arrow(search, arrow);
    }
    OX_FOR_EACH(OxStrand, strand, scene->strands) {
        if (ox_box_meets(strand->shown.bounds, near))
            try_wire(search, strand);
    }
    const OxPicture *picture = ox_scene_picture(scene, search->options.handle_of);
    if (!picture || ox_picture_is_module(picture) || ox_picture_is_part(picture))
        return;
    /* Far out the handle must not swallow the symbol that it belongs to. */
    double distance = from_disc(search, ox_scene_link_handle(scene, picture->shown.id), 0);
    if (distance <= OX_HANDLE_RADIUS || ox_outline_distance(picture->outline, search->point) > 0)
        offer(search, RANK_HANDLE, distance - OX_HANDLE_RADIUS,
              part_of(picture, OX_PART_LINK_HANDLE));
}

OxHit ox_scene_hit(const OxScene *scene, OxPoint point, const OxHitOptions *options)
{
    Search search = {.scene = scene, .point = point, .rank = RANK_NONE, .distance = INFINITY};
    if (options)
        search.options = *options;
    search.slop = SLOP / (search.options.zoom > 0 ? search.options.zoom : 1);
    OxBox near = ox_box_grow(ox_box_spanning(point, point), search.slop + 5 * OX_MARK_RADIUS);
    OX_FOR_EACH(OxPicture, picture, scene->pictures) {
        if (ox_box_meets(picture->shown.bounds, near))
            (ox_picture_is_part(picture) ? try_part : try_picture)(&search, picture);
    }
    if (!search.options.pictures_only)
        try_all_but_pictures(&search, scene, near);
    return search.hit;
}

GArray *ox_scene_items_within(const OxScene *scene, OxBox box)
{
    GArray *ids = g_array_new(FALSE, FALSE, sizeof(OxId));
    OX_FOR_EACH(OxPicture, picture, scene->pictures) {
        if (ox_box_meets(box, picture->outline.box))
            g_array_append_vals(ids, &picture->shown.id, 1);
    }
    OX_FOR_EACH(OxArrow, arrow, scene->arrows) {
        if (ox_box_meets(box, arrow->shown.bounds) &&
            ox_box_encloses(box, ox_arc_bounds(&arrow->arc)))
            g_array_append_vals(ids, &arrow->shown.id, 1);
    }
    OX_FOR_EACH(OxStrand, strand, scene->strands) {
        if (ox_box_encloses(box, strand->shown.bounds))
            g_array_append_vals(ids, &strand->shown.id, 1);
    }
    OX_FOR_EACH(OxCard, card, scene->cards) {
        if (ox_box_encloses(box, card->box))
            g_array_append_vals(ids, &card->shown.id, 1);
    }
    return ids;
}
