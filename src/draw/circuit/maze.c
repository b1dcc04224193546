/* A* over the crossings of the lines that are worth running along, with the heading as part of
 * the state so that bends can be charged. */
#include "draw/circuit/maze.h"

#define BEND_COST 30.0
#define SIDEWAYS_COST 55.0 /* of leaving a port at right angles: less than two bends */
#define INWARD_COST 1e5
#define STUB 20.0
#define TRUNK_RATE 0.8 /* of a unit of length */
#define SIDE_LINE_RATE 1.02
#define MOST_CROSSINGS 12000

static const OxPoint headings[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

typedef struct {
    double tolls[2]; /* of the step to the next crossing along x, and along y */
    gboolean trunk[2];
    double costs[4]; /* by heading; 0 until it is reached */
    guint8 came[4];  /* the heading before */
} Crossing;

typedef struct {
    double estimate, cost;
    guint at[2], heading;
} Step;

typedef struct {
    OxRouteEnd from, to;
    GArray *lines[2];    /* double: values of x, and of y */
    double chosen[2][5]; /* the lines that look best */
    Crossing *crossings;
    GArray *heap; /* Step */
} Maze;

#define LINE(maze, axis, i) g_array_index((maze)->lines[axis], double, i)

static double along(OxPoint point, guint axis)
{
    return axis ? point.y : point.x;
}

static double low_edge(OxBox box, guint axis)
{
    return axis ? box.top : box.left;
}

static double high_edge(OxBox box, guint axis)
{
    return axis ? box.bottom : box.right;
}

static int compare_doubles(gconstpointer a, gconstpointer b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void choose_lines(Maze *maze, guint axis)
{
    double *chosen = maze->chosen[axis];
    chosen[0] = along(maze->from.at, axis);
    chosen[1] = along(maze->to.at, axis);
    chosen[2] = chosen[0] + STUB * along(maze->from.outward, axis);
    chosen[3] = chosen[1] + STUB * along(maze->to.outward, axis);
    chosen[4] = along(ox_network_snap(ox_point_between(maze->from.at, maze->to.at, 0.5)), axis);
}

/* The chosen ones, and those of the grid that just pass the first `n_tolls`. */
static void draw_lines(Maze *maze, guint axis, const GArray *tolls, guint n_tolls, OxBox reach)
{
    GArray *lines = g_array_set_size(maze->lines[axis], 0);
    g_array_append_vals(lines, maze->chosen[axis], G_N_ELEMENTS(maze->chosen[axis]));
    for (guint i = 0; i < n_tolls; i++) {
        const OxToll *toll = &g_array_index(tolls, OxToll, i);
        double step = OX_NETWORK_GRID, low = low_edge(toll->box, axis);
        double sides[] = {toll->trunk ? low : floor(low / step) * step,
                          ceil(high_edge(toll->box, axis) / step) * step};
        for (guint j = 0; j < (toll->trunk ? 1 : 2); j++) {
            if (sides[j] > low_edge(reach, axis) && sides[j] < high_edge(reach, axis))
                g_array_append_val(lines, sides[j]);
        }
    }
    g_array_sort(lines, compare_doubles);
    guint count = 1;
    for (guint i = 1; i < lines->len; i++) {
        if (LINE(maze, axis, i) != LINE(maze, axis, count - 1))
            LINE(maze, axis, count++) = LINE(maze, axis, i);
    }
    g_array_set_size(lines, count);
}

/* How many lines lie below a value. */
static guint count_below(const Maze *maze, guint axis, double value)
{
    guint low = 0, high = maze->lines[axis]->len;
    while (low < high) {
        guint middle = (low + high) / 2;
        if (LINE(maze, axis, middle) < value)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static Crossing *crossing_at(const Maze *maze, const guint at[2])
{
    return &maze->crossings[at[1] * maze->lines[0]->len + at[0]];
}

static void levy(const Maze *maze, const OxToll *toll, guint axis)
{
    const double hair = 1e-6, inset = toll->trunk ? -hair : hair;
    guint first = count_below(maze, axis, low_edge(toll->box, axis) + hair);
    guint end = count_below(maze, axis, high_edge(toll->box, axis) - hair);
    guint last_row = count_below(maze, !axis, high_edge(toll->box, !axis) - inset), at[2];
    if (toll->trunk && low_edge(toll->box, axis) == high_edge(toll->box, axis))
        return;
    for (at[!axis] = count_below(maze, !axis, low_edge(toll->box, !axis) + inset);
         at[!axis] < last_row; at[!axis]++) {
        for (at[axis] = first ? first - 1 : 0; at[axis] < end; at[axis]++) {
            crossing_at(maze, at)->tolls[axis] += toll->cost[axis];
            crossing_at(maze, at)->trunk[axis] |= toll->trunk;
        }
    }
}

static void heap_push(GArray *heap, Step step)
{
    guint i = heap->len;
    Step *steps = (Step *)(gpointer)g_array_set_size(heap, i + 1)->data;
    for (; i > 0 && steps[(i - 1) / 2].estimate > step.estimate; i = (i - 1) / 2)
        steps[i] = steps[(i - 1) / 2];
    steps[i] = step;
}

static Step heap_pop(GArray *heap)
{
    Step *steps = (Step *)(gpointer)heap->data, top = steps[0], last = steps[heap->len - 1];
    guint i = 0, count = heap->len - 1;
    for (guint child = 1; child < count; i = child, child = 2 * i + 1) {
        child += child + 1 < count && steps[child + 1].estimate < steps[child].estimate;
        if (steps[child].estimate >= last.estimate)
            break;
        steps[i] = steps[child];
    }
    steps[i] = last;
    g_array_set_size(heap, count);
    return top;
}

static OxPoint point_at(const Maze *maze, const guint at[2])
{
    return (OxPoint){LINE(maze, 0, at[0]), LINE(maze, 1, at[1])};
}

static double leaving_cost(OxRouteEnd end, guint heading)
{
    double outward = ox_point_dot(end.outward, headings[heading % 4]);
    if (outward != 0)
        return outward > 0 ? 0 : INWARD_COST;
    return ox_points_equal(end.outward, (OxPoint){0, 0}) ? 0 : SIDEWAYS_COST;
}

static double rate_of(const Maze *maze, guint axis, double line)
{
    for (guint i = 0; i < G_N_ELEMENTS(maze->chosen[axis]); i++) {
        if (maze->chosen[axis][i] == line)
            return i == 2 || i == 3 ? (1 + SIDE_LINE_RATE) / 2 : 1;
    }
    return SIDE_LINE_RATE;
}

/* Goes on to the next crossing. `cost` is what was paid before. */
static void try_step(Maze *maze, const Step *step, guint heading, double cost)
{
    guint axis = heading % 2;
    Step next = {.at = {step->at[0], step->at[1]}, .heading = heading};
    next.at[axis] += heading < 2 ? 1 : -1;
    if (next.at[axis] >= maze->lines[axis]->len)
        return;
    const Crossing *lower = crossing_at(maze, heading < 2 ? step->at : next.at);
    OxPoint point = point_at(maze, next.at), left = ox_point_subtract(maze->to.at, point);
    double length = fabs(along(point, axis) - LINE(maze, axis, step->at[axis]));
    double rate = lower->trunk[axis] ? TRUNK_RATE : rate_of(maze, !axis, along(point, !axis));
    next.cost = cost + lower->tolls[axis] + length * rate;
    if (ox_points_equal(point, maze->to.at))
        next.cost += leaving_cost(maze->to, heading + 2);
    Crossing *crossing = crossing_at(maze, next.at);
    if (crossing->costs[heading] > 0 && crossing->costs[heading] <= next.cost)
        return;
    crossing->costs[heading] = next.cost;
    crossing->came[heading] = (guint8)step->heading;
    next.estimate = next.cost + TRUNK_RATE * (fabs(left.x) + fabs(left.y));
    heap_push(maze->heap, next);
}

static GArray *retrace(const Maze *maze, Step step)
{
    GArray *route = ox_pipe_new(&maze->to.at, 1);
    while (!ox_points_equal(OX_PIPE_LAST(route), maze->from.at)) {
        guint before = crossing_at(maze, step.at)->came[step.heading];
        step.at[step.heading % 2] -= step.heading < 2 ? 1 : -1;
        step.heading = before;
        OxPoint point = point_at(maze, step.at);
        g_array_append_val(route, point);
    }
    ox_pipe_reverse(route);
    ox_route_simplify(route);
    return route;
}

/* No toll is a wall, so there is always a way. */
static GArray *search(Maze *maze)
{
    Step step = {
        .at = {count_below(maze, 0, maze->from.at.x), count_below(maze, 1, maze->from.at.y)}};
    for (guint heading = 0; heading < 4; heading++)
        try_step(maze, &step, heading, leaving_cost(maze->from, heading));
    for (;;) {
        step = heap_pop(maze->heap);
        OxPoint point = point_at(maze, step.at);
        if (ox_points_equal(point, maze->to.at))
            return retrace(maze, step);
        if (step.cost > crossing_at(maze, step.at)->costs[step.heading] ||
            ox_points_equal(point, maze->from.at))
            continue;
        try_step(maze, &step, step.heading, step.cost);
        try_step(maze, &step, (step.heading + 1) % 4, step.cost + BEND_COST);
        try_step(maze, &step, (step.heading + 3) % 4, step.cost + BEND_COST);
    }
}

GArray *ox_maze_solve(OxRouteEnd from, OxRouteEnd to, const GArray *tolls, OxBox reach)
{
    if (ox_points_equal(from.at, to.at))
        return ox_pipe_new((OxPoint[]){from.at, to.at}, 2);
    g_autoptr(GArray) columns = g_array_new(FALSE, FALSE, sizeof(double));
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(double));
    g_autoptr(GArray) heap = g_array_sized_new(FALSE, FALSE, sizeof(Step), 24);
    Maze maze = {from, to, {columns, rows}, .heap = heap};
    guint n_tolls = tolls->len;
    do {
        for (guint axis = 0; axis < 2; axis++) {
            choose_lines(&maze, axis);
            draw_lines(&maze, axis, tolls, n_tolls, reach);
        }
        n_tolls /= 2;
    } while (columns->len * rows->len > MOST_CROSSINGS);

    g_autofree Crossing *crossings = g_new0(Crossing, (gsize)columns->len * rows->len);
    maze.crossings = crossings;
    for (guint i = 0; i < tolls->len; i++) {
        levy(&maze, &g_array_index(tolls, OxToll, i), 0);
        levy(&maze, &g_array_index(tolls, OxToll, i), 1);
    }
    return search(&maze);
}
