#include "draw/diagram/space.h"

/* The grid wraps around, so that it covers the whole plane in a fixed size. Each row runs on into
 * the next and their length is odd, so a long strip in either direction spreads over all cells. */
#define CELL_SIZE 128.0
#define N_CELLS 16384U
#define ROW_LENGTH 129U
#define MAX_CROWD 600

typedef struct {
    GArray *obstacles;
    guint8 disturbed; /* a bit for each layer */
} Cell;

struct OxSpace {
    Cell cells[N_CELLS];
    OxBox disturbance;               /* holds all that has come or gone since it settled */
    GHashTable *claims[OX_N_LAYERS]; /* from an owner to its pairs of points */
};

typedef struct {
    guint column, row, n_columns, n_cells;
} Span;

static guint grid_line(double position)
{
    return (guint)(gint64)floor(position / CELL_SIZE);
}

static Span span_of(OxBox box)
{
    guint column = grid_line(box.left), row = grid_line(box.top);
    guint n_columns = MIN(grid_line(box.right) - column, N_CELLS) + 1;
    guint n_rows = MIN(grid_line(box.bottom) - row, N_CELLS) + 1;
    guint run = MIN((n_rows - 1) * ROW_LENGTH + n_columns, N_CELLS);
    /* Rows that would overlap are one run, so that no cell comes twice. */
    if (n_columns >= ROW_LENGTH || run == N_CELLS)
        return (Span){column, row, run, run};
    return (Span){column, row, n_columns, n_columns * n_rows};
}

static guint cell_index(guint column, guint row)
{
    return (row * ROW_LENGTH + column) % N_CELLS;
}

static guint span_cell(Span span, guint i)
{
    return cell_index(span.column + i % span.n_columns, span.row + i / span.n_columns);
}

OxSpace *ox_space_new(void)
{
    OxSpace *space = g_new0(OxSpace, 1);
    space->disturbance = OX_NO_BOX;
    for (guint i = 0; i < OX_N_LAYERS; i++)
        space->claims[i] = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_bytes_unref);
    return space;
}

void ox_space_free(OxSpace *space)
{
    for (guint i = 0; i < G_N_ELEMENTS(space->cells); i++)
        g_clear_pointer(&space->cells[i].obstacles, g_array_unref);
    for (guint i = 0; i < OX_N_LAYERS; i++)
        g_hash_table_unref(space->claims[i]);
    g_free(space);
}

void ox_space_settle(OxSpace *space)
{
    for (guint i = 0; i < G_N_ELEMENTS(space->cells); i++)
        space->cells[i].disturbed = 0;
    space->disturbance = OX_NO_BOX;
}

static void cell_add(Cell *cell, const OxObstacle *obstacle)
{
    if (!cell->obstacles)
        cell->obstacles = g_array_new(FALSE, FALSE, sizeof(OxObstacle));
    g_array_append_vals(cell->obstacles, obstacle, 1);
}

static void cell_remove(Cell *cell, const OxObstacle *obstacle)
{
    for (guint i = cell->obstacles->len; i-- > 0;) {
        const OxObstacle *other = &g_array_index(cell->obstacles, OxObstacle, i);
        if (other->owner == obstacle->owner && other->layer == obstacle->layer)
            g_array_remove_index_fast(cell->obstacles, i);
    }
}

static void change_cells(OxSpace *space, OxLayer layer, OxId owner, GBytes *claim,
                         void (*change)(Cell *, const OxObstacle *))
{
    gsize size = 0;
    const OxPoint *points = g_bytes_get_data(claim, &size);
    for (gsize i = 0; i + 1 < size / sizeof *points; i += 2) {
        OxObstacle obstacle = {points[i], points[i + 1], owner, layer};
        OxBox bounds = ox_box_spanning(obstacle.a, obstacle.b);
        Span span = span_of(bounds);
        space->disturbance = ox_box_union(space->disturbance, bounds);
        for (guint j = 0; j < span.n_cells; j++) {
            Cell *cell = &space->cells[span_cell(span, j)];
            cell->disturbed |= 1U << layer;
            change(cell, &obstacle);
        }
    }
}

void ox_space_claim(OxSpace *space, OxLayer layer, OxId owner, const OxPoint *points,
                    guint n_points)
{
    gpointer key = GUINT_TO_POINTER(owner);
    GBytes *old = g_hash_table_lookup(space->claims[layer], key);
    if (!old && n_points == 0)
        return;
    g_autoptr(GBytes) claim = g_bytes_new(points, n_points * sizeof *points);
    if (old && n_points > 0 && g_bytes_equal(old, claim))
        return;
    if (old)
        change_cells(space, layer, owner, old, cell_remove);
    change_cells(space, layer, owner, claim, cell_add);
    if (n_points > 0)
        g_hash_table_insert(space->claims[layer], key, g_steal_pointer(&claim));
    else
        g_hash_table_remove(space->claims[layer], key);
}

void ox_space_claim_box(OxSpace *space, OxLayer layer, OxId owner, OxBox box)
{
    OxPoint corners[] = {{box.left, box.top}, {box.right, box.bottom}};
    ox_space_claim(space, layer, owner, corners, ox_box_is_empty(box) ? 0 : 2);
}

void ox_space_release(OxSpace *space, OxId owner)
{
    for (OxLayer layer = 0; layer < OX_N_LAYERS; layer++)
        ox_space_claim(space, layer, owner, NULL, 0);
}

gboolean ox_space_is_disturbed(const OxSpace *space, OxBox box, OxLayer last)
{
    if (!ox_box_meets(box, space->disturbance))
        return FALSE;
    Span span = span_of(box);
    for (guint i = 0; i < span.n_cells; i++) {
        if (space->cells[span_cell(span, i)].disturbed & ((2U << last) - 1))
            return TRUE;
    }
    return FALSE;
}

/* An obstacle lies in several cells, and is reported by the first that it shares with the box. */
static gboolean cell_reports(guint cell, const OxObstacle *obstacle, OxBox box)
{
    OxBox bounds = ox_box_spanning(obstacle->a, obstacle->b);
    return ox_box_meets(bounds, box) && cell == cell_index(grid_line(MAX(bounds.left, box.left)),
                                                           grid_line(MAX(bounds.top, box.top)));
}

GArray *ox_space_gather(const OxSpace *space, OxBox box, OxLayer layer, OxId before)
{
    GArray *found = g_array_sized_new(FALSE, FALSE, sizeof(OxObstacle), 24);
    Span span = ox_box_is_empty(box) ? (Span){0} : span_of(box);
    for (guint i = 0; i < span.n_cells; i++) {
        guint cell = span_cell(span, i);
        const GArray *obstacles = space->cells[cell].obstacles;
        for (guint j = 0; obstacles && j < obstacles->len; j++) {
            const OxObstacle *obstacle = &g_array_index(obstacles, OxObstacle, j);
            gboolean earlier =
                obstacle->layer < layer || (obstacle->layer == layer && obstacle->owner < before);
            if (earlier && cell_reports(cell, obstacle, box))
                g_array_append_vals(found, obstacle, 1);
            if (found->len > MAX_CROWD)
                return g_array_set_size(found, 0);
        }
    }
    return found;
}

gboolean ox_obstacle_meets(const OxObstacle *obstacle, OxBox box)
{
    if (obstacle->layer == OX_LAYER_LINK)
        return ox_box_meets_segment(box, obstacle->a, obstacle->b);
    return ox_box_meets(box, ox_box_spanning(obstacle->a, obstacle->b));
}

guint ox_obstacles_cost(const GArray *obstacles, OxBox box, double margin)
{
    OxBox surroundings = ox_box_grow(box, margin);
    guint collisions = 0, brushes = 0;
    for (guint i = 0; i < obstacles->len; i++) {
        const OxObstacle *obstacle = &g_array_index(obstacles, OxObstacle, i);
        if (!ox_obstacle_meets(obstacle, surroundings))
            continue;
        /* A line behind text hides less of it than a symbol or other text does. */
        if (ox_obstacle_meets(obstacle, box))
            collisions += obstacle->layer == OX_LAYER_LINK ? 1 : 6;
        else
            brushes++;
    }
    return collisions * OX_COLLISION + MIN(brushes, 4) * 30;
}
