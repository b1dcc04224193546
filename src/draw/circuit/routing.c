/* Tells the maze what lies in a wire's way, and how much each thing matters. */
#include "draw/circuit/maze.h"

#define DETOUR 110.0 /* beyond the box of its ends */
#define CLEARANCE 7.0
#define BODY_CLEARANCE 12.0 /* the length of the shortest lead */
#define PART_COST 3000.0
#define ALONGSIDE_COST 6000.0 /* the worst, as it would look like a joint */
#define CROSSING_COST 45.0
#define NOTE_COST 150.0

typedef struct {
    const OxScene *scene;
    guint nodes[2];
    GArray *tolls;
} Survey;

static gboolean is_own(const Survey *survey, guint node)
{
    return node == survey->nodes[0] || node == survey->nodes[1];
}

static void add_toll(const Survey *survey, OxBox box, double across, double down)
{
    OxToll toll = {box, {across, down}};
    g_array_append_val(survey->tolls, toll);
}

static void add_wire(const Survey *survey, const OxStrand *strand, OxBox line)
{
    if (is_own(survey, strand->node)) {
        OxToll toll = {line, .trunk = TRUE};
        g_array_append_val(survey->tolls, toll);
        return;
    }
    /* A crossing is paid once, at a sliver just beside the line. */
    OxBox near = ox_box_grow(line, CLEARANCE);
    if (line.top == line.bottom) {
        add_toll(survey, near, ALONGSIDE_COST, 0);
        add_toll(survey, (OxBox){near.left, line.top + 0.01, near.right, line.top + 0.02}, 0,
                 CROSSING_COST);
    } else {
        add_toll(survey, near, 0, ALONGSIDE_COST);
        add_toll(survey, (OxBox){line.left + 0.01, near.top, line.left + 0.02, near.bottom},
                 CROSSING_COST, 0);
    }
}

/* The part's port at the end of what it claimed, if that is a lead; else -1. */
static int port_of_lead(const OxPicture *part, const OxObstacle *claim)
{
    OX_EACH_PORT(terminal, part->fitting.shown) {
        if (ox_points_equal(ox_picture_port(part, terminal), claim->b))
            return terminal;
    }
    return -1;
}

/* A wire may touch its own node's ports, but not run along their leads. */
static void add_part(const Survey *survey, const OxPicture *part, const OxObstacle *claim)
{
    int terminal = port_of_lead(part, claim);
    OxPoint end = claim->b;
    double cost = PART_COST;
    if (ox_picture_role(part) == OX_ROLE_JUNCTION && is_own(survey, part->fitting.nodes[0]))
        return;
    if (terminal >= 0 && is_own(survey, part->fitting.nodes[terminal]))
        end = ox_point_step(end, ox_point_direction(claim->b, claim->a), CLEARANCE);
    else if (terminal >= 0)
        cost = ALONGSIDE_COST;
    double margin = terminal >= 0 ? CLEARANCE : BODY_CLEARANCE;
    add_toll(survey, ox_box_grow(ox_box_spanning(claim->a, end), margin), cost, cost);
}

static void add_obstacle(const Survey *survey, const OxObstacle *obstacle)
{
    OxBox box = ox_box_spanning(obstacle->a, obstacle->b);
    const OxStrand *strand = ox_scene_strand(survey->scene, obstacle->owner);
    const OxPicture *part = ox_scene_picture(survey->scene, obstacle->owner);
    if (strand)
        add_wire(survey, strand, box);
    else if (!part)
        add_toll(survey, box, NOTE_COST, NOTE_COST);
    else if (obstacle->layer == OX_LAYER_SHAPE && ox_picture_is_part(part))
        add_part(survey, part, obstacle);
}

OxBox ox_route_reach(OxPoint from, OxPoint to)
{
    if (ox_point_distance(from, to) > OX_LONGEST_CAREFUL_LINE)
        return OX_NO_BOX;
    return ox_box_grow(ox_box_spanning(from, to), DETOUR + BODY_CLEARANCE);
}

GArray *ox_scene_find_route(const OxScene *scene, OxRouteEnd from, OxRouteEnd to, OxId wire)
{
    OxBox reach = ox_route_reach(from.at, to.at);
    g_autoptr(GArray) obstacles = ox_space_gather(scene->space, reach, OX_LAYER_LINK, wire);
    g_autoptr(GArray) tolls = g_array_sized_new(FALSE, FALSE, sizeof(OxToll), 2 * obstacles->len);
    Survey survey = {scene, {from.node, to.node}, tolls};
    for (guint i = 0; i < obstacles->len; i++)
        add_obstacle(&survey, &g_array_index(obstacles, OxObstacle, i));
    return ox_maze_solve(from, to, tolls, ox_box_grow(reach, -BODY_CLEARANCE));
}
