/* Converters are placed one by one, working back from what they feed. Each takes the best of a
 * fan of places around those of its neighbours that are placed already. */
#include "draw/layout/steps.h"

#define N_DIRECTIONS 24
#define N_CIRCLES 4
#define LINK_LENGTH 122.0
#define CIRCLE_PITCH 55.0
#define CLEARANCE 6.0
#define MAX_ANCHORS 8
#define GOLDEN_ANGLE 2.399963229728653

/* Costs are in pixels of extra link. */
#define COST_ON_A_LINK 150.0
#define COST_LINK_OVER_SYMBOL 130.0
#define COST_ALONG_PIPE 200.0
#define COST_INWARD 45.0
#define COST_WRONG_SLANT 50.0

typedef struct {
    const OxBoard *board;
    const OxElement *element;
    OxTie anchors[MAX_ANCHORS];
    guint n_anchors;
    OxPoint centre;  /* of the anchors */
    double middle_y; /* of the group's chains */
} Satellite;

static gboolean fits(const OxBoard *board, const OxElement *element, OxPoint at)
{
    return ox_floor_is_free(board->taken,
                            ox_box_grow(ox_element_footprint(element, at), CLEARANCE));
}

static OxPoint on_circle(OxPoint centre, double radius, double angle)
{
    return (OxPoint){round(centre.x + radius * cos(angle)), round(centre.y + radius * sin(angle))};
}

/* A sunflower spiral whose strides grow, so that a crowd of any size is left in few tries. */
/* `wanted`, or a place not far from it, where the element overlaps nothing. */
static OxPoint find_free_place(const OxBoard *board, const OxElement *element, OxPoint wanted)
{
    OxPoint at = on_circle(wanted, 0, 0);
    double turn = element->item.id;
    for (guint64 seed = 1; !fits(board, element, at); seed += 1 + seed / 16)
        at = on_circle(wanted, 14 * sqrt((double)seed), GOLDEN_ANGLE * ++turn);
    return at;
}

/* A valve's inputs come in at a slant from the side away from its stock, which leaves the other
 * side to the stock's own link. A stock's initial level comes straight down. */
static double approach_cost(const OxPlacing *anchor, OxPoint at)
{
    double length = fmax(ox_point_distance(anchor->at, at), 1);
    double across = (at.x - anchor->at.x) / length;
    if (anchor->element->kind == OX_STOCK)
        return COST_WRONG_SLANT * fabs(across);
    if (anchor->element->kind != OX_FLOW)
        return 0;
    const OxPlacing *from = ox_placing_end(anchor, FALSE), *to = ox_placing_end(anchor, TRUE);
    const OxPlacing *stock = from ? from : to;
    if (stock && fabs(stock->at.x - anchor->at.x) < 1)
        return COST_ALONG_PIPE * pow(1 - across * across, 2);
    double slant = !stock ? 0 : stock->at.x < anchor->at.x ? 0.7 : -0.7;
    return COST_WRONG_SLANT * fabs(across - (from && to ? slant / 2 : slant)) +
           COST_ALONG_PIPE * fmax(fabs(across) - 0.8, 0) * 5;
}

static double shape_cost(const Satellite *satellite, OxPoint at)
{
    double cost = 0;
    for (guint i = 0; i < satellite->n_anchors; i++) {
        const OxTie *anchor = &satellite->anchors[i];
        double slack = fabs(ox_point_distance(anchor->other->at, at) - LINK_LENGTH);
        cost += slack * (anchor->outward ? 0.8 : 0.5) + slack * slack / 600;
        if (anchor->outward)
            cost += approach_cost(anchor->other, at);
    }
    gboolean above = satellite->centre.y <= satellite->middle_y + 1;
    double outwards = (at.y - satellite->centre.y) * (above ? -1 : 1);
    return cost + COST_INWARD * fmin(fmax(1 - outwards / 60, 0), 2);
}

static gboolean link_is_clear(const Satellite *satellite, const OxPlacing *anchor, OxPoint at)
{
    OxBox own = ox_box_grow(ox_element_footprint(anchor->element, anchor->at), 12);
    for (int i = 1; i < 8; i++) {
        OxPoint point = ox_point_between(at, anchor->at, i / 8.0);
        if (!ox_box_contains(own, point) &&
            !ox_floor_is_free(satellite->board->taken, ox_box_around(point, 2, 2)))
            return FALSE;
    }
    return TRUE;
}

/* Stops adding once it is past `limit`. */
static double place_cost(const Satellite *satellite, OxPoint at, double limit)
{
    double cost = shape_cost(satellite, at);
    if (cost >= limit || !fits(satellite->board, satellite->element, at))
        return HUGE_VAL;
    if (!ox_floor_is_free(satellite->board->crossed, ox_element_footprint(satellite->element, at)))
        cost += COST_ON_A_LINK;
    for (guint i = 0; i < satellite->n_anchors && cost < limit; i++)
        if (!link_is_clear(satellite, satellite->anchors[i].other, at))
            cost += COST_LINK_OVER_SYMBOL;
    return cost;
}

static OxPoint best_place(const Satellite *satellite)
{
    OxPoint best = satellite->centre;
    double least = place_cost(satellite, best, HUGE_VAL);
    for (int circle = 0; circle < N_CIRCLES; circle++) {
        /* Further out, a place near one anchor costs at least its extra length. */
        if (satellite->n_anchors == 1 && least <= 0.5 * circle * CIRCLE_PITCH)
            break;
        for (int direction = 0; direction < N_DIRECTIONS; direction++) {
            OxPoint at = on_circle(satellite->centre, LINK_LENGTH + circle * CIRCLE_PITCH,
                                   2 * G_PI * direction / N_DIRECTIONS - G_PI_2);
            double cost = place_cost(satellite, at, least);
            if (cost < least) {
                least = cost;
                best = at;
            }
        }
    }
    return find_free_place(satellite->board, satellite->element, best);
}

static void place_satellite(OxBoard *board, OxPlacing *placing, double middle_y)
{
    Satellite satellite = {board, placing->element, .middle_y = middle_y};
    for (guint i = 0; i < placing->ties->len && satellite.n_anchors < MAX_ANCHORS; i++) {
        const OxTie *way = ox_placing_tie(placing, i);
        if (ox_placing_is_done(way->other)) {
            satellite.anchors[satellite.n_anchors++] = *way;
            satellite.centre =
                ox_point_between(satellite.centre, way->other->at, 1.0 / satellite.n_anchors);
        }
    }
    OxPoint at = satellite.n_anchors > 0 ? best_place(&satellite) : satellite.centre;
    if (placing->element->kind == OX_FLOW)
        ox_layout_pipe(board, placing, at);
    else
        ox_board_put(board, placing, at);
}

/* Elements with one tie come last, as they can go anywhere near it. */
typedef enum {
    PASS_CAUSES,
    PASS_EFFECTS,
    PASS_LEAVES,
} Pass;

/* Places what is tied to the placed elements, and what is tied to those in turn. */
static void spread(OxBoard *board, GPtrArray *placed, double middle_y, Pass pass)
{
    for (guint next = 0; next < placed->len; next++) {
        const OxPlacing *anchor = g_ptr_array_index(placed, next);
        for (guint i = 0; i < anchor->ties->len; i++) {
            const OxTie *way = ox_placing_tie(anchor, i);
            if (ox_placing_is_done(way->other) ||
                (pass < PASS_LEAVES && way->other->ties->len == 1) ||
                (pass < PASS_EFFECTS && way->outward))
                continue;
            place_satellite(board, way->other, middle_y);
            g_ptr_array_add(placed, way->other);
        }
    }
}

void ox_layout_satellites(OxBoard *board, const GPtrArray *group)
{
    g_autoptr(GPtrArray) placed = g_ptr_array_new();
    OxBox stocks = OX_NO_BOX;
    OX_FOR_EACH(OxPlacing, member, group) {
        if (ox_placing_is_done(member))
            g_ptr_array_add(placed, (gpointer)member);
        if (ox_placing_is_done(member) && member->element->kind != OX_CONVERTER)
            stocks = ox_box_union(stocks, ox_box_around(member->at, 0, 0));
    }
    if (placed->len == 0) {
        place_satellite(board, g_ptr_array_index(group, 0), 0);
        g_ptr_array_add(placed, g_ptr_array_index(group, 0));
    }
    for (Pass pass = PASS_CAUSES; pass <= PASS_LEAVES; pass++)
        spread(board, placed, ox_box_is_empty(stocks) ? 0 : ox_box_centre(stocks).y, pass);
}
