#include "draw/layout/circuit/route.h"

#include "draw/layout/circuit/tracks.h"

/* Of a node's ports that are joined already, so many are looked through for the nearest. */
#define RECENT_PORTS 32
#define MAX_ATTEMPTS 3
#define LEVEL_LINE_COST 1000.0

/* A lead or a guide. */
typedef struct {
    const OxSeat *seat;
    guint node; /* as the tracks count them */
    guint n_ports;
    int cells[OX_MAX_GUIDE_POINTS]; /* where it starts and turns, on its way to `lead` */
    guint n_cells;
    int lead;    /* where it is to be joined to the rest */
    int partner; /* an earlier one's, with a straight line kept to it; or 0 */
    gboolean is_guide;
    gboolean is_level; /* the lead of a part that lies */
} End;

static int compare_ends(gconstpointer left, gconstpointer right)
{
    const End *a = left, *b = right;
    /* Small nodes go first. A large one, such as ground, has more ways to get round them. */
    if (a->n_ports != b->n_ports)
        return a->n_ports < b->n_ports ? -1 : 1;
    if (a->node != b->node)
        return a->node < b->node ? -1 : 1;
    return a->is_level != b->is_level ? a->is_level - b->is_level : a->lead - b->lead;
}

static void add_end(GArray *ends, const OxSchematic *schematic, const OxTracks *tracks,
                    const OxSeat *seat, const OxGuide *guide, const OxLeg *leg)
{
    End end = {seat, guide->node + 1, .n_cells = guide->n_points};
    ox_nodes_pins(schematic->nodes, guide->node, &end.n_ports);
    for (guint i = 0; i < end.n_cells; i++)
        end.cells[end.n_cells - 1 - i] =
            ox_tracks_cell(tracks, ox_point_add(seat->at, guide->points[i]));
    end.lead = end.cells[end.n_cells - 1];
    end.is_guide = !leg;
    end.is_level = leg && leg->outward.x != 0;
    if (end.n_ports > 1)
        g_array_append_val(ends, end);
}

static GArray *list_ends(const OxSchematic *schematic, const OxTracks *tracks,
                         const GPtrArray *seats)
{
    GArray *ends = g_array_new(FALSE, FALSE, sizeof(End));
    OX_FOR_EACH(OxSeat, seat, seats) {
        for (const OxLeg *leg = seat->legs; leg < seat->legs + seat->n_legs; leg++) {
            OxPoint stub = ox_point_step(leg->offset, leg->outward, OX_TRACK);
            add_end(ends, schematic, tracks, seat,
                    &(OxGuide){leg->node, {leg->lead, stub, leg->offset}, 3}, leg);
        }
        for (guint i = 0; seat->guides && i < seat->guides->len; i++)
            add_end(ends, schematic, tracks, seat, &g_array_index(seat->guides, OxGuide, i), NULL);
    }
    return ends;
}

static void keep_straight(OxTracks *tracks, guint node, int from, int to)
{
    for (int step = ox_tracks_step(tracks, from, to); from != to; from += step)
        ox_tracks_use(tracks, node, from, step);
}

static void keep_lead(OxTracks *tracks, const End *end)
{
    for (guint i = 1; i < end->n_cells; i++)
        keep_straight(tracks, end->node, end->cells[i - 1], end->cells[i]);
    tracks->cells[end->lead].users[0] = tracks->cells[end->lead].users[1] = end->node;
}

static double distance(const OxTracks *tracks, int a, int b)
{
    return ox_square_distance(ox_tracks_point(tracks, a), ox_tracks_point(tracks, b));
}

static gboolean is_clear_line(const OxTracks *tracks, guint node, int from, int to)
{
    for (int step = ox_tracks_step(tracks, from, to); from != to; from += step) {
        const OxCell *cell = &tracks->cells[from + step];
        if (!ox_tracks_is_open(tracks, node, from, step) || cell->cover != OX_CELL_OPEN ||
            (cell->users[0] && cell->users[0] != node) ||
            (cell->users[1] && cell->users[1] != node))
            return FALSE;
    }
    return TRUE;
}

/* Keeps the line to the nearest earlier lead that is in line, if nothing is in the way. Parts that
 * lie one above the other are joined to each other before anything that is level with them. */
static void keep_line(OxTracks *tracks, End *ends, guint index)
{
    End *end = &ends[index];
    int best = 0, width = tracks->width;
    double least = HUGE_VAL;
    end->partner = 0;
    for (guint i = index - MIN(index, RECENT_PORTS); i < index; i++) {
        /* A guide may bring the node to this row. */
        int far = ends[i].cells[0];
        int lead = ends[i].is_guide && far / width == end->lead / width ? far : ends[i].lead;
        gboolean in_row = lead / width == end->lead / width;
        if (ends[i].node != end->node || (!in_row && lead % width != end->lead % width))
            continue;
        double length = distance(tracks, end->lead, lead);
        if (end->is_level && in_row && length > 0)
            length += LEVEL_LINE_COST;
        if (length < least) {
            least = length;
            best = lead;
        }
    }
    if (!best || !is_clear_line(tracks, end->node, end->lead, best))
        return;
    keep_straight(tracks, end->node, end->lead, best);
    end->partner = best;
}

/* Adds a path, whose last cell is in the tree already. Where it doubles back, it is cut short. */
static void graft(OxTracks *tracks, guint node, const GArray *path)
{
    for (guint i = path->len - 1; i-- > 0;) {
        int here = g_array_index(path, int, i), next = g_array_index(path, int, i + 1);
        OxCell *cell = &tracks->cells[here];
        if (cell->tree == node)
            continue;
        cell->tree = node;
        cell->inward = next - here;
        cell->corner =
            tracks->cells[next].inward == cell->inward ? tracks->cells[next].corner : next;
        ox_tracks_use(tracks, node, here, cell->inward);
    }
}

/* The ends come row by row, so the nearest is a recent one, or the first of the row above. */
static int nearest_joined(const OxTracks *tracks, const End *ends, guint index, guint row_start)
{
    int from = ends[index].lead, best = ends[row_start].cells[0];
    for (guint i = index - MIN(index, RECENT_PORTS); i < index; i++)
        for (guint j = 0; j < ends[i].n_cells; j++) {
            int cell = ends[i].cells[j];
            if (tracks->cells[cell].tree == ends->node &&
                distance(tracks, from, cell) < distance(tracks, from, best))
                best = cell;
        }
    return best;
}

/* Extends a path straight towards a cell. TRUE as soon as it has met the node's tree. */
static gboolean walk(const OxTracks *tracks, guint node, int to, GArray *path)
{
    int cell = g_array_index(path, int, path->len - 1), step = ox_tracks_step(tracks, cell, to);
    while (cell != to && tracks->cells[cell].tree != node) {
        cell += step;
        g_array_append_val(path, cell);
    }
    return tracks->cells[cell].tree == node;
}

static gboolean walk_lead(const OxTracks *tracks, const End *end, GArray *path)
{
    g_array_set_size(path, 0);
    g_array_append_val(path, end->cells[0]);
    for (guint i = 1; i < end->n_cells; i++)
        if (walk(tracks, end->node, end->cells[i], path))
            return TRUE;
    return end->partner && walk(tracks, end->node, end->partner, path);
}

static gboolean grow_tree(OxTracks *tracks, const End *ends, guint n_ends)
{
    g_autoptr(GArray) path = g_array_new(FALSE, FALSE, sizeof(int));
    guint node = ends->node, row_start = 0;
    tracks->cells[ends->lead].tree = node;
    tracks->cells[ends->lead].inward = 0;
    for (guint i = 0; i < n_ends; i++) {
        if (!walk_lead(tracks, &ends[i], path) &&
            !ox_tracks_search(tracks, node, nearest_joined(tracks, ends, i, row_start), path))
            return FALSE;
        graft(tracks, node, path);
        if (ends[i].lead / tracks->width != ends[row_start].lead / tracks->width)
            row_start = i;
    }
    return TRUE;
}

static GArray *way_to_root(const OxSchematic *schematic, const OxTracks *tracks, OxPin pin)
{
    const OxSeat *seat = &schematic->seats[pin.part];
    GArray *way = g_array_new(FALSE, FALSE, sizeof(int));
    int cell = ox_tracks_cell(tracks, ox_point_add(seat->at, seat->legs[pin.terminal].offset));
    g_array_append_val(way, cell);
    while (tracks->cells[cell].inward) {
        cell = tracks->cells[cell].corner;
        g_array_append_val(way, cell);
    }
    return way;
}

/* A point that is in line with the last two takes the place of the last. */
static void extend(GArray *points, OxPoint point)
{
    while (points->len >= 2) {
        const OxPoint *last = &g_array_index(points, OxPoint, points->len - 1);
        if (!(last[-1].x == last->x && last->x == point.x) &&
            !(last[-1].y == last->y && last->y == point.y))
            break;
        g_array_set_size(points, points->len - 1);
    }
    g_array_append_val(points, point);
}

static GArray *trace_wire(const OxSchematic *schematic, const OxTracks *tracks, const OxWire *wire)
{
    g_autoptr(GArray) there =
        way_to_root(schematic, tracks, ox_wire_end(schematic->model, wire, 0));
    g_autoptr(GArray) back = way_to_root(schematic, tracks, ox_wire_end(schematic->model, wire, 1));
    guint n_there = there->len, n_back = back->len;
    while (n_there > 1 && n_back > 1 &&
           g_array_index(there, int, n_there - 2) == g_array_index(back, int, n_back - 2)) {
        n_there--;
        n_back--;
    }
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(OxPoint));
    for (guint i = 0; i < n_there; i++)
        extend(points, ox_tracks_point(tracks, g_array_index(there, int, i)));
    for (guint i = n_back - 1; i-- > 0;)
        extend(points, ox_tracks_point(tracks, g_array_index(back, int, i)));
    if (points->len <= 2)
        return NULL;
    g_array_set_size(points, points->len - 1);
    return g_array_remove_index(g_steal_pointer(&points), 0);
}

static void trace_wires(const OxSchematic *schematic, const OxTracks *tracks, const End *end,
                        GArray **corners)
{
    OX_FOR_EACH(OxWire, wire, end->seat->wires) {
        OxPin from = ox_wire_end(schematic->model, wire, 0);
        if (from.part == end->seat->part->item.id && !corners[wire->item.id] &&
            end->seat->legs[from.terminal].node + 1 == end->node)
            corners[wire->item.id] = trace_wire(schematic, tracks, wire);
    }
}

/* Returns whether all found a way. Those that did not are marked to go first the next time. */
static gboolean route_ends(const OxSchematic *schematic, OxTracks *tracks, GArray *list,
                           GArray **corners)
{
    g_array_sort(list, compare_ends);
    End *ends = (End *)(gpointer)list->data;
    for (guint i = 0; i < list->len; i++)
        keep_lead(tracks, &ends[i]);
    for (guint i = 0; i < list->len; i++)
        keep_line(tracks, ends, i);
    gboolean complete = TRUE;
    for (guint first = 0, last = 0; first < list->len; first = last) {
        if (ox_schematic_is_cancelled(schematic))
            return TRUE;
        while (last < list->len && ends[last].node == ends[first].node)
            last++;
        gboolean joined = grow_tree(tracks, &ends[first], last - first);
        for (guint i = first; i < last; i++)
            if (joined)
                trace_wires(schematic, tracks, &ends[i], corners);
            else
                ends[i].n_ports = 0;
        complete &= joined;
    }
    return complete;
}

static void forget_corners(const GPtrArray *seats, GArray **corners)
{
    OX_FOR_EACH(OxSeat, seat, seats) {
        OX_FOR_EACH(OxWire, wire, seat->wires)
            g_clear_pointer(&corners[wire->item.id], g_array_unref);
    }
}

void ox_schematic_route(const OxSchematic *schematic, const GPtrArray *seats, GArray **corners)
{
    g_autoptr(GArray) ends = NULL;
    for (guint attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        g_autoptr(OxTracks) tracks = ox_tracks_new(seats);
        if (!tracks)
            return;
        if (!ends)
            ends = list_ends(schematic, tracks, seats);
        forget_corners(seats, corners);
        if (route_ends(schematic, tracks, ends, corners) || tracks->effort <= 0)
            return;
    }
}
