#include "loops/dominance/hunt.h"

#include "loops/dominance/detours.h"

/* The strongest loops of a moment, of which a new one must beat the last. */
#define FRONT_SIZE 200

/* A loop this much weaker than the leader, as a logarithm, is of no interest. */
#define NEGLIGIBLE 12.0

/* What is kept from one moment to the next, in loops and in their arcs. */
#define POOL_SIZE 2000
#define POOL_STEPS 1000000

typedef struct {
    OxCircuit *circuit;
    gboolean is_known;
    double log;    /* of its score at this moment */
    gboolean left; /* its detours were tried at this moment */
    double merit;  /* its shares so far, by the time that they held */
    double led;    /* for how long */
} Quarry;

/* The hunt in one part. */
typedef struct {
    OxRosterPart *part;
    OxRoutes *routes;
    GPtrArray *pool;
    GHashTable *by_key;
    guint next_start;

    Quarry *front[FRONT_SIZE]; /* the strongest first */
    guint n_front;
    double bar;
    gint64 effort; /* that is left at this moment */
} Ground;

struct OxHunt {
    GPtrArray *grounds;
    OxRoutes *routes;
    OxDetours *detours;
    gsize n_nodes; /* in all grounds */
};

static Quarry *add_quarry(Ground *ground, OxCircuit *circuit)
{
    Quarry *quarry = g_new0(Quarry, 1);

    quarry->circuit = circuit;
    g_ptr_array_add(ground->pool, quarry);
    g_hash_table_add(ground->by_key, &circuit->key);
    return quarry;
}

static Ground *ground_new(OxRosterPart *part, OxRoutes *routes)
{
    Ground *ground = g_new(Ground, 1);
    gsize n_circuits;
    g_autofree gpointer *circuits = g_ptr_array_steal(part->circuits, &n_circuits);

    *ground = (Ground){part, routes, g_ptr_array_new_with_free_func(g_free),
                       g_hash_table_new(g_int64_hash, g_int64_equal)};
    for (gsize i = 0; i < n_circuits; i++)
        add_quarry(ground, circuits[i])->is_known = i < part->n_known;
    return ground;
}

OxHunt *ox_hunt_new(OxRoster *roster, OxRoutes *routes)
{
    OxHunt *hunt = g_new(OxHunt, 1);

    *hunt = (OxHunt){g_ptr_array_new(), routes, ox_detours_new(roster->graph)};
    for (guint i = 0; i < roster->parts->len; i++) {
        OxRosterPart *part = roster->parts->pdata[i];
        if (part->complete)
            continue;
        g_ptr_array_add(hunt->grounds, ground_new(part, routes));
        hunt->n_nodes += part->nodes->len;
    }
    return hunt;
}

static void rate(Ground *ground, Quarry *quarry)
{
    quarry->log = ox_routes_score(ground->routes, quarry->circuit).log;
    quarry->left = FALSE;
    if (!(quarry->log > ground->bar))
        return;

    guint place = MIN(ground->n_front, FRONT_SIZE - 1);
    for (; place > 0 && ground->front[place - 1]->log < quarry->log; place--)
        ground->front[place] = ground->front[place - 1];
    ground->front[place] = quarry;
    ground->n_front = MIN(ground->n_front + 1, FRONT_SIZE);
    ground->bar = ground->front[0]->log - NEGLIGIBLE;
    if (ground->n_front == FRONT_SIZE)
        ground->bar = fmax(ground->bar, ground->front[FRONT_SIZE - 1]->log);
}

static gboolean wants(guint64 key, gpointer data)
{
    const Ground *ground = data;
    return ground->effort > 0 && !g_hash_table_contains(ground->by_key, &key);
}

static void take(OxCircuit *circuit, gpointer data)
{
    Ground *ground = data;

    ox_routes_survey(ground->routes, circuit);
    ground->effort -= (gint64)ox_routes_cost(ground->routes, circuit);
    rate(ground, add_quarry(ground, circuit));
}

static Quarry *next_to_leave(const Ground *ground)
{
    for (guint i = 0; i < ground->n_front; i++)
        if (!ground->front[i]->left)
            return ground->front[i];
    return NULL;
}

/* Roaming finds loops that are like none in the pool, and detours then improve on the best. */
static void search(Ground *ground, OxDetours *detours)
{
    const OxCatcher catcher = {&ground->bar, wants, take, ground};
    const GArray *nodes = ground->part->nodes;
    gint64 for_detours = ground->effort - ground->effort / 8;

    for (guint i = 0; i < nodes->len && ground->effort > for_detours; i++) {
        guint start = g_array_index(nodes, guint, ground->next_start++ % nodes->len);
        gint64 spent = ox_detours_roam(detours, start, &catcher);
        ground->effort -= spent;
    }
    for (Quarry *quarry; ground->effort > 0 && (quarry = next_to_leave(ground));) {
        quarry->left = TRUE;
        gint64 spent = ox_detours_leave(detours, quarry->circuit, ground->effort, &catcher);
        ground->effort -= spent;
    }
}

static void credit(Ground *ground, double span)
{
    if (ground->n_front == 0)
        return;

    double top = ground->front[0]->log, total = 0;
    for (guint i = 0; i < ground->n_front; i++)
        total += exp(ground->front[i]->log - top);
    for (guint i = 0; i < ground->pool->len; i++) {
        Quarry *quarry = ground->pool->pdata[i];
        if (quarry->log > top - NEGLIGIBLE)
            quarry->merit += span * exp(quarry->log - top) / total;
    }
    ground->front[0]->led += span;
}

/* The known loops keep their order, as the sort is stable. */
static int compare_quarries(gconstpointer left, gconstpointer right)
{
    const Quarry *a = *(const Quarry *const *)left, *b = *(const Quarry *const *)right;

    if (a->is_known || b->is_known)
        return b->is_known - a->is_known;
    if (a->led != b->led)
        return a->led < b->led ? 1 : -1;
    return (a->merit < b->merit) - (a->merit > b->merit);
}

/* `spare_front` keeps this moment's strongest, which may have had no time yet to earn merit. */
static void cull(Ground *ground, guint most, gboolean spare_front)
{
    GPtrArray *pool = ground->pool;
    guint n_kept = 0;
    gsize n_steps = 0;

    g_ptr_array_sort(pool, compare_quarries);
    for (guint i = 0; i < pool->len; i++) {
        Quarry *quarry = pool->pdata[i];
        gboolean is_wanted =
            spare_front ? i < most || quarry->log > ground->bar : i < most && quarry->merit > 0;
        if (quarry->is_known || (is_wanted && n_steps < POOL_STEPS)) {
            n_steps += quarry->is_known ? 0 : quarry->circuit->length;
            pool->pdata[i] = pool->pdata[n_kept];
            pool->pdata[n_kept++] = quarry;
        } else {
            g_hash_table_remove(ground->by_key, &quarry->circuit->key);
            g_free(quarry->circuit);
        }
    }
    g_ptr_array_set_size(pool, (int)n_kept);
}

static gboolean is_crowded(const Ground *ground)
{
    gsize n_steps = 0;

    OX_FOR_EACH(Quarry, quarry, ground->pool)
        n_steps += quarry->is_known ? 0 : quarry->circuit->length;
    return ground->pool->len > POOL_SIZE * 3 / 2 || n_steps > POOL_STEPS * 3 / 2;
}

void ox_hunt_look(OxHunt *hunt, double span, gint64 effort)
{
    ox_detours_update(hunt->detours, ox_routes_arcs(hunt->routes));
    for (guint i = 0; i < hunt->grounds->len; i++) {
        Ground *ground = hunt->grounds->pdata[i];
        ground->n_front = 0;
        ground->bar = -HUGE_VAL;
        ground->effort = 1 + effort * ground->part->nodes->len / (gint64)hunt->n_nodes;
        for (guint j = 0; j < ground->pool->len; j++)
            rate(ground, ground->pool->pdata[j]);
        search(ground, hunt->detours);
        credit(ground, span);
        if (is_crowded(ground))
            cull(ground, POOL_SIZE, TRUE);
    }
}

void ox_hunt_finish(OxHunt *hunt)
{
    for (guint i = 0; i < hunt->grounds->len; i++) {
        Ground *ground = hunt->grounds->pdata[i];
        cull(ground, MAX(OX_MOST_LISTED_LOOPS, ground->part->n_known + FRONT_SIZE), FALSE);
        OX_FOR_EACH(Quarry, quarry, ground->pool)
            g_ptr_array_add(ground->part->circuits, quarry->circuit);
        g_ptr_array_unref(ground->pool);
        g_hash_table_unref(ground->by_key);
        g_free(ground);
    }
    g_ptr_array_unref(hunt->grounds);
    ox_detours_free(hunt->detours);
    g_free(hunt);
}
