/* Draws each sheet along a spine, its longest path from the start. Blocks on the spine lie along
 * the top, and those from it to the rail stand upright. A transformer or a rectifier at the end
 * leads on to the next sheet. What branches off gets a spine of its own. */
#include "draw/layout/circuit/shapes.h"

#define MIN_REACH 80.0
#define MIN_ROW_WIDTH 3000.0
#define ROW_GAP 280.0
#define FOLD_GAP 40.0
#define PAGE_ASPECT 1.6
#define COUPLER_PULL 1000000

typedef enum {
    LYING,
    UPRIGHT,
    COUPLER
} Stance;

typedef struct {
    OxWay way;
    Stance stance;
    OxShapeSize size;
    double reach, reach_after; /* half the height of its ladder; of the next, after a coupler */
} Step;

typedef struct {
    gboolean seen, on_spine;
    OxBlock *onward; /* the first block of the longest path on from here */
    guint64 length;  /* of that */
} Vertex;

typedef struct {
    OxSchematic *schematic;
    OxBlockGraph *graph;
    Vertex *vertices;
    GArray *reached; /* the vertices that have been seen, in order */
    GArray *steps;   /* of the spine in hand */
} Walk;

#define STEP(self, i) (&g_array_index((self)->steps, Step, i))
#define WAY(ways, i) g_array_index(ways, OxWay, i)

typedef struct {
    guint vertex, next;
    OxBlock *by;
} Visit;

static void offer_path(Vertex *from, OxBlock *block, guint64 beyond)
{
    if (block->count + beyond > from->length) {
        from->length = block->count + beyond;
        from->onward = block;
    }
}

/* Depth first, with a stack of its own, as a ladder may be very long. */
static void explore(const Walk *self, const OxSheet *sheet)
{
    g_autoptr(GArray) stack = g_array_new(FALSE, FALSE, sizeof(Visit));
    g_array_append_vals(stack, &(Visit){sheet->start}, 1);
    self->vertices[sheet->start].seen = TRUE;
    g_array_append_val(self->reached, sheet->start);
    while (stack->len > 0) {
        Visit *visit = &g_array_index(stack, Visit, stack->len - 1);
        Vertex *here = &self->vertices[visit->vertex];
        const GPtrArray *blocks = self->graph->at[visit->vertex];
        if (visit->next == blocks->len) {
            if (visit->by)
                offer_path(&self->vertices[visit[-1].vertex], visit->by, here->length);
            g_array_set_size(stack, stack->len - 1);
            continue;
        }
        OxBlock *block = blocks->pdata[visit->next++];
        guint other = ox_block_other_end(block, visit->vertex);
        if (other == sheet->rail) {
            here->length = MAX(here->length, block->rank == OX_RANK_LEADS_ON ? COUPLER_PULL : 0);
        } else if (!self->vertices[other].seen) {
            self->vertices[other].seen = TRUE;
            g_array_append_val(self->reached, other);
            g_array_append_vals(stack, &(Visit){other, 0, block}, 1);
        }
    }
}

static void add_step(const Walk *self, OxWay way, Stance stance)
{
    Step step = {way, stance, ox_shape_measure(way, stance != LYING)};
    g_array_append_val(self->steps, step);
}

static GArray *unfolded(OxWay way, OxBlockKind kind)
{
    GArray *ways = g_array_new(FALSE, FALSE, sizeof(OxWay));
    ox_way_unfold(way, kind, ways);
    return ways;
}

static gboolean is_coupler_to_draw(const OxBlock *block)
{
    return block->twin && block->rank != OX_RANK_FEEDS && !block->twin->drawn &&
           (block->seat || !block->is_secondary);
}

/* A motor must stay upright for its shaft to lead away, and so must what follows it. */
static gboolean can_lie(OxWay way)
{
    if (way.block->kind != OX_BLOCK_SERIES)
        return FALSE;
    g_autoptr(GArray) row = unfolded(way, OX_BLOCK_SERIES);
    for (guint i = 0; i + 1 < row->len; i++)
        if (WAY(row, i).block->kind == OX_BLOCK_PART && WAY(row, i).block->rank == OX_RANK_LEADS_ON)
            return FALSE;
    return TRUE;
}

/* What stands between the spine and the rail. At the end of the spine, the last of it may be laid
 * along the top to make the spine longer. */
static void add_rungs(const Walk *self, OxWay way, gboolean at_end)
{
    g_autoptr(GArray) rungs = unfolded(way, OX_BLOCK_PARALLEL);
    ox_ways_sort(rungs);
    for (guint i = 0; i < rungs->len; i++) {
        OxWay rung = WAY(rungs, i);
        gboolean is_last = at_end && i + 1 == rungs->len;
        if (is_last && can_lie(rung)) {
            g_autoptr(GArray) row = unfolded(rung, OX_BLOCK_SERIES);
            for (guint j = 0; j + 1 < row->len; j++)
                add_step(self, WAY(row, j), LYING);
            add_rungs(self, WAY(row, row->len - 1), TRUE);
        } else if (is_last && is_coupler_to_draw(rung.block)) {
            rung.block->drawn = TRUE;
            add_step(self, rung, COUPLER);
        } else if (!rung.block->twin) {
            add_step(self, rung, UPRIGHT);
        }
    }
}

static void add_lying(const Walk *self, OxWay way)
{
    g_autoptr(GArray) row = unfolded(way, OX_BLOCK_SERIES);
    for (guint i = 0; i < row->len; i++)
        add_step(self, WAY(row, i), LYING);
    way.block->drawn = TRUE;
}

static void follow_spine(const Walk *self, const OxSheet *sheet, guint vertex)
{
    while (!self->vertices[vertex].on_spine) {
        OxBlock *onward = self->vertices[vertex].onward;
        if (onward && onward->drawn)
            onward = NULL;
        self->vertices[vertex].on_spine = TRUE;
        for (guint i = 0; i < self->graph->at[vertex]->len; i++) {
            OxBlock *block = self->graph->at[vertex]->pdata[i];
            if (ox_block_other_end(block, vertex) == sheet->rail)
                add_rungs(self, (OxWay){block, vertex}, !onward);
        }
        if (!onward)
            return;
        add_lying(self, (OxWay){onward, vertex});
        vertex = ox_block_other_end(onward, vertex);
    }
}

/* Gives the steps from `first` on one height, and returns half of it. */
static double level_steps(const Walk *self, guint first, double reach)
{
    for (guint i = first; i < self->steps->len; i++) {
        const Step *step = STEP(self, i);
        double height = step->stance == LYING ? step->size.after + 2 * OX_TRACK : step->size.length;
        reach = fmax(reach, ox_track_ceil(height / 2));
    }
    for (guint i = first; i < self->steps->len; i++)
        STEP(self, i)->reach = STEP(self, i)->reach_after = reach;
    return reach;
}

/* Levels the steps so far, and goes on through each coupler at their end. */
static void follow_couplers(const Walk *self)
{
    double reach = level_steps(self, 0, MIN_REACH);
    for (guint done = 0; self->steps->len > done;) {
        done = self->steps->len;
        const OxBlock *winding = STEP(self, done - 1)->way.block;
        if (STEP(self, done - 1)->stance != COUPLER)
            return;
        OxSheet *next = winding->twin->sheet;
        if (next && !next->drawn && next->head == winding->twin) {
            next->drawn = TRUE;
            explore(self, next);
            follow_spine(self, next, next->start);
        }
        reach = level_steps(self, done, ox_shape_reach_after(winding, reach));
        STEP(self, done - 1)->reach_after = reach;
    }
}

static double width_of(const Step *step)
{
    return step->stance == LYING ? step->size.length : step->size.before + step->size.after;
}

/* A lone part that lies is higher than the labels of a lone rung, and so may reach over them. */
static double overlap_of(const Step *before, const Step *after)
{
    const Step *lying = before->stance == LYING ? before : after;
    const Step *rung = before->stance == LYING ? after : before;
    if (lying->stance != LYING || rung->stance != UPRIGHT || lying->size.after >= MIN_REACH ||
        rung->way.block->kind != OX_BLOCK_PART || rung->way.block->seat->legs[2].wired)
        return 0;
    double side = rung == before ? rung->size.after : rung->size.before;
    return CLAMP(side - 2 * OX_TRACK, 0, lying->size.length / 2);
}

static double draw_step(const Step *step, OxPoint pen, GPtrArray *group)
{
    double top = pen.y - step->reach;
    if (step->stance == COUPLER)
        return ox_shape_draw_coupler(step->way, (OxGap){pen, step->reach, step->reach_after},
                                     group);
    OxSlot lying = {FALSE, top, pen.x, pen.x + step->size.length};
    OxSlot upright = {TRUE, pen.x + step->size.before, top, pen.y + step->reach};
    ox_shape_draw(step->way, step->stance == LYING ? lying : upright, group);
    return width_of(step);
}

/* The spine goes back between the rows, and the rail goes down outside it on the left. */
static void guide_fold(const Step *next, const OxLeg *rail, OxPoint pen, double pitch, double below,
                       const GPtrArray *group)
{
    double top = pen.y - next->reach, bottom = pen.y + next->reach;
    double right = pen.x + FOLD_GAP, between = pen.y + below + ROW_GAP / 2;
    ox_group_add_guide(group, ox_block_leg_at(next->way.block, next->way.from),
                       (OxGuide){.n_points = 6,
                                 .points = {{pen.x, top},
                                            {right, top},
                                            {right, between},
                                            {-FOLD_GAP, between},
                                            {-FOLD_GAP, top + pitch},
                                            {0, top + pitch}}});
    ox_group_add_guide(group, rail,
                       (OxGuide){.n_points = 4,
                                 .points = {{0, bottom},
                                            {-2 * FOLD_GAP, bottom},
                                            {-2 * FOLD_GAP, bottom + pitch},
                                            {0, bottom + pitch}}});
}

/* A long spine is folded into rows, which all run from left to right. */
static void draw_steps(const Walk *self)
{
    double length = 0, above = 0, below = 0;
    for (guint i = 0; i < self->steps->len; i++) {
        const Step *step = STEP(self, i);
        length += width_of(step) - (i > 0 ? overlap_of(step - 1, step) : 0);
        below = fmax(below, step->reach_after);
        above = fmax(above, step->reach_after + (step->stance == LYING ? step->size.before : 0));
    }
    double pitch = above + below + ROW_GAP;
    double rows = ceil(length / fmax(MIN_ROW_WIDTH, sqrt(PAGE_ASPECT * length * pitch)));
    GPtrArray *group = ox_schematic_add_group(self->schematic);
    OxPoint pen = {0, 0};
    const OxLeg *rail = NULL;
    for (guint i = 0; i < self->steps->len; i++) {
        const Step *step = STEP(self, i);
        /* It breaks before a lying block if it can, which keeps a ladder's sections whole. */
        double overrun = pen.x - length / rows - (step->stance == LYING ? 0 : pitch);
        if (rows > 1 && overrun >= 0 && step->stance != COUPLER) {
            guide_fold(step, rail, pen, pitch, below, group);
            pen = (OxPoint){0, pen.y + pitch};
        } else if (i > 0) {
            pen.x -= overlap_of(step - 1, step);
        }
        pen.x += draw_step(step, pen, group);
        const OxBlock *block = step->way.block;
        if (step->stance != LYING)
            rail = ox_block_leg_at(block, ox_block_other_end(block, step->way.from));
    }
    g_array_set_size(self->steps, 0);
}

static void draw_offshoots(const Walk *self, guint vertex)
{
    for (guint i = 0; i < self->graph->at[vertex]->len; i++) {
        OxBlock *block = self->graph->at[vertex]->pdata[i];
        guint other = ox_block_other_end(block, vertex);
        if (block->drawn || other == block->sheet->rail)
            continue;
        add_lying(self, (OxWay){block, vertex});
        follow_spine(self, block->sheet, other);
        follow_couplers(self);
        draw_steps(self);
    }
}

static void draw_sheet(const Walk *self, OxSheet *sheet)
{
    sheet->drawn = TRUE;
    g_array_set_size(self->reached, 0);
    explore(self, sheet);
    if (ox_shape_is_mesh(self->graph, sheet, self->reached)) {
        ox_shape_draw_mesh(self->graph, sheet, self->reached,
                           ox_schematic_add_group(self->schematic));
        return;
    }
    follow_spine(self, sheet, sheet->start);
    follow_couplers(self);
    draw_steps(self);
    for (guint i = 0; i < self->reached->len; i++)
        draw_offshoots(self, g_array_index(self->reached, guint, i));
}

void ox_schematic_draw_spines(OxSchematic *schematic)
{
    g_autoptr(OxBlockGraph) graph = ox_block_graph_new(schematic);
    g_autofree Vertex *vertices = g_new0(Vertex, graph->n_vertices);
    g_autoptr(GArray) reached = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(GArray) steps = g_array_new(FALSE, FALSE, sizeof(Step));
    const Walk self = {schematic, graph, vertices, reached, steps};
    /* A sheet that a winding feeds waits for the other side to lead on to it. */
    for (int wait = TRUE; wait >= FALSE; wait--)
        for (guint i = 0; i < graph->sheets->len; i++) {
            OxSheet *sheet = graph->sheets->pdata[i];
            if (!sheet->drawn && !(wait && sheet->head && sheet->head->twin))
                draw_sheet(&self, sheet);
        }
}
