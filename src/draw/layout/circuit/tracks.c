#include "draw/layout/circuit/tracks.h"

#define MARGIN (8 * OX_TRACK)
#define SPARE_CELLS 1e6
#define CELLS_PER_PART 600
#define SPARE_EFFORT 600000
#define EFFORT_PER_PART 600

/* Costs are in steps. */
#define BEND_COST 3
#define LABEL_COST 4
#define CROSSING_COST 30

/* A cell as it is reached along one of the axes. */
typedef struct {
    int cell, step;
    int cost;
    int before; /* its index among the arrivals, or -1 */
} Arrival;

/* A* with small whole costs, so the queue is a stack of arrivals for each estimate. */
typedef struct {
    const OxTracks *tracks;
    guint node;
    int goal;
    GArray *arrivals;
    GPtrArray *stacks; /* GArray of indices, or NULL; by the estimate's excess over `least` */
    int least;
    guint lowest;
} Search;

static void cover(OxTracks *tracks, OxBox box, OxCover with)
{
    int first = ox_tracks_cell(tracks, (OxPoint){ox_track_ceil(box.left), ox_track_ceil(box.top)});
    int last =
        ox_tracks_cell(tracks, (OxPoint){-ox_track_ceil(-box.right), -ox_track_ceil(-box.bottom)});
    for (int row = first / tracks->width; row <= last / tracks->width; row++)
        for (int column = first % tracks->width; column <= last % tracks->width; column++) {
            OxCell *cell = &tracks->cells[row * tracks->width + column];
            cell->cover = MAX(cell->cover, with);
        }
}

static void cover_part(OxTracks *tracks, const OxSeat *seat)
{
    if (seat->component->role == OX_ROLE_JUNCTION)
        return;
    OxBox symbol = ox_box_around(seat->at, 2 * OX_TRACK, 2 * OX_TRACK);
    for (guint i = 0; i < seat->n_legs; i++) {
        OxPoint port = ox_point_add(seat->at, seat->legs[i].offset);
        if (seat->legs[i].wired || !seat->component->terminals[i].optional)
            symbol = ox_box_union(symbol, ox_box_spanning(port, port));
    }
    cover(tracks, ox_seat_room(seat), OX_CELL_LABEL);
    cover(tracks, symbol, OX_CELL_SYMBOL);
}

OxTracks *ox_tracks_new(const GPtrArray *seats)
{
    OxBox bounds = OX_NO_BOX;
    OX_FOR_EACH(OxSeat, seat, seats) {
        bounds = ox_box_union(bounds, ox_seat_room(seat));
        for (const OxLeg *leg = seat->legs; leg < seat->legs + seat->n_legs; leg++)
            bounds = ox_box_union(bounds, ox_box_spanning(seat->at, ox_seat_lead(seat, leg)));
        for (guint i = 0; seat->guides && i < seat->guides->len; i++) {
            const OxGuide *guide = &g_array_index(seat->guides, OxGuide, i);
            for (guint j = 0; j < guide->n_points; j++)
                bounds = ox_box_union(
                    bounds, ox_box_spanning(seat->at, ox_point_add(seat->at, guide->points[j])));
        }
    }
    bounds = ox_box_grow(bounds, MARGIN);
    OxPoint size = ox_box_size(bounds);
    if (size.x * size.y / OX_TRACK / OX_TRACK > SPARE_CELLS + (double)CELLS_PER_PART * seats->len)
        return NULL;
    OxTracks *tracks = g_new(OxTracks, 1);
    *tracks = (OxTracks){{ox_track_ceil(bounds.left), ox_track_ceil(bounds.top)},
                         (int)(size.x / OX_TRACK),
                         (int)(size.y / OX_TRACK),
                         .effort = SPARE_EFFORT + (gint64)EFFORT_PER_PART * seats->len};
    tracks->cells = g_new0(OxCell, (gsize)tracks->width * tracks->height);
    OX_FOR_EACH(OxSeat, seat, seats)
        cover_part(tracks, seat);
    /* A fence saves searches from checking for the edge. */
    OxPoint near = tracks->origin,
            far = ox_tracks_point(tracks, tracks->width * tracks->height - 1);
    cover(tracks, (OxBox){near.x, near.y, far.x, near.y}, OX_CELL_SYMBOL);
    cover(tracks, (OxBox){near.x, far.y, far.x, far.y}, OX_CELL_SYMBOL);
    cover(tracks, (OxBox){near.x, near.y, near.x, far.y}, OX_CELL_SYMBOL);
    cover(tracks, (OxBox){far.x, near.y, far.x, far.y}, OX_CELL_SYMBOL);
    return tracks;
}

void ox_tracks_free(OxTracks *tracks)
{
    g_free(tracks->cells);
    g_free(tracks);
}

int ox_tracks_cell(const OxTracks *tracks, OxPoint point)
{
    return (int)lround((point.y - tracks->origin.y) / OX_TRACK) * tracks->width +
           (int)lround((point.x - tracks->origin.x) / OX_TRACK);
}

OxPoint ox_tracks_point(const OxTracks *tracks, int cell)
{
    div_t place = div(cell, tracks->width);
    return ox_point_step(tracks->origin, (OxPoint){place.rem, place.quot}, OX_TRACK);
}

int ox_tracks_step(const OxTracks *tracks, int from, int to)
{
    return (to > from ? 1 : -1) * (abs(to - from) < tracks->width ? 1 : tracks->width);
}

static int axis_of(int step)
{
    return step != 1 && step != -1;
}

static gboolean is_anothers(const OxCell *cell, int axis, guint node)
{
    return cell->users[axis] && cell->users[axis] != node;
}

gboolean ox_tracks_is_open(const OxTracks *tracks, guint node, int cell, int step)
{
    const OxCell *next = &tracks->cells[cell + step];
    return next->cover != OX_CELL_SYMBOL && !is_anothers(next, axis_of(step), node) &&
           !is_anothers(&tracks->cells[cell], axis_of(step), node);
}

void ox_tracks_use(OxTracks *tracks, guint node, int cell, int step)
{
    tracks->cells[cell].users[axis_of(step)] = node;
    tracks->cells[cell + step].users[axis_of(step)] = node;
}

static int estimate(const Search *self, int cell)
{
    int width = self->tracks->width;
    return abs(cell % width - self->goal % width) + abs(cell / width - self->goal / width);
}

static void push(Search *self, Arrival arrival)
{
    guint excess = (guint)(arrival.cost + estimate(self, arrival.cell) - self->least);
    if (excess >= self->stacks->len)
        g_ptr_array_set_size(self->stacks, (int)excess + 1);
    if (!self->stacks->pdata[excess])
        self->stacks->pdata[excess] = g_array_new(FALSE, FALSE, sizeof(int));
    g_array_append_val(self->stacks->pdata[excess], self->arrivals->len);
    g_array_append_val(self->arrivals, arrival);
}

static int pop(Search *self)
{
    for (; self->lowest < self->stacks->len; self->lowest++) {
        GArray *stack = self->stacks->pdata[self->lowest];
        if (stack && stack->len > 0) {
            int index = g_array_index(stack, int, stack->len - 1);
            g_array_set_size(stack, stack->len - 1);
            return index;
        }
    }
    return -1;
}

static void go_on(Search *self, int index)
{
    const Arrival from = g_array_index(self->arrivals, Arrival, index);
    const int steps[] = {1, -1, self->tracks->width, -self->tracks->width};
    for (guint i = 0; i < G_N_ELEMENTS(steps); i++) {
        int step = steps[i], axis = axis_of(step);
        if (step == -from.step || !ox_tracks_is_open(self->tracks, self->node, from.cell, step))
            continue;
        const OxCell *next = &self->tracks->cells[from.cell + step];
        int cost = from.cost + 1;
        /* A line that is kept for the node is its proper way, whatever it passes. */
        if (next->users[axis] != self->node)
            cost += (from.step && step != from.step ? BEND_COST : 0) +
                    (next->cover == OX_CELL_LABEL ? LABEL_COST : 0) +
                    (is_anothers(next, !axis, self->node) ? CROSSING_COST : 0) + (from.before < 0);
        push(self, (Arrival){from.cell + step, step, cost, index});
    }
}

static void append_way(const Search *self, int last, GArray *path)
{
    const Arrival *arrivals = &g_array_index(self->arrivals, Arrival, 0);
    guint end = path->len;
    for (int i = last; i > 0; i = arrivals[i].before)
        end++;
    g_array_set_size(path, end);
    for (int i = last; i > 0; i = arrivals[i].before)
        g_array_index(path, int, --end) = arrivals[i].cell;
}

static void free_stack(gpointer stack)
{
    if (stack)
        g_array_unref(stack);
}

gboolean ox_tracks_search(OxTracks *tracks, guint node, int goal, GArray *path)
{
    g_autoptr(GArray) arrivals = g_array_new(FALSE, FALSE, sizeof(Arrival));
    g_autoptr(GPtrArray) stacks = g_ptr_array_new_with_free_func(free_stack);
    g_autoptr(GHashTable) visited = g_hash_table_new(NULL, NULL);
    Search self = {tracks, node, goal, arrivals, stacks};
    int start = g_array_index(path, int, path->len - 1);
    self.least = estimate(&self, start);
    push(&self,
         (Arrival){start, path->len > 1 ? start - g_array_index(path, int, path->len - 2) : 0, 0,
                   -1});
    for (int index; (index = pop(&self)) >= 0 && tracks->effort > 0;) {
        Arrival arrival = g_array_index(arrivals, Arrival, index);
        const OxCell *cell = &tracks->cells[arrival.cell];
        if (!g_hash_table_add(visited, GINT_TO_POINTER(2 * arrival.cell + axis_of(arrival.step))))
            continue;
        if (cell->tree == node && !is_anothers(cell, 0, node) && !is_anothers(cell, 1, node)) {
            append_way(&self, index, path);
            return TRUE;
        }
        tracks->effort--;
        go_on(&self, index);
    }
    return FALSE;
}
