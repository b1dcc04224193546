/* Merges the routes of each node into one drawing. Wires of a node often share a stretch, so its
 * joints, and what flows along each line, are not to be had from the wires one by one. */
#include "draw/circuit/pieces.h"

#include <stdlib.h>

typedef struct {
    double major, minor;
    guint spot;
} Key;

void ox_tracing_free(OxTracing *tracing)
{
    g_array_unref(tracing->wires);
    g_array_unref(tracing->spots);
    g_array_unref(tracing->stretches);
    g_array_unref(tracing->taps);
    g_array_unref(tracing->order);
    g_free(tracing);
}

static OxTracing *tracing_new(const OxStrand *first)
{
    OxTracing *tracing = g_new(OxTracing, 1);
    *tracing = (OxTracing){first->domain,
                           first->node,
                           OX_NO_BOX,
                           g_array_new(FALSE, FALSE, sizeof(OxId)),
                           g_array_new(FALSE, FALSE, sizeof(OxSpot)),
                           g_array_new(FALSE, FALSE, sizeof(OxStretch)),
                           g_array_new(FALSE, FALSE, sizeof(OxTap)),
                           g_array_new(FALSE, FALSE, sizeof(guint))};
    return tracing;
}

static const OxStrand *strand_at(const OxScene *scene, const OxTracing *tracing, guint index)
{
    return ox_scene_strand(scene, g_array_index(tracing->wires, OxId, index));
}

/* Sorted by these, the points of each row, or of each column, lie together and in order. */
static Key key_of(OxPoint point, gboolean columns, guint spot)
{
    return columns ? (Key){point.x, point.y, spot} : (Key){point.y, point.x, spot};
}

static int compare_keys(gconstpointer first, gconstpointer second)
{
    const Key *a = first, *b = second;
    if (a->major != b->major)
        return a->major < b->major ? -1 : 1;
    return (a->minor > b->minor) - (a->minor < b->minor);
}

static int compare_spots(gconstpointer a, gconstpointer b)
{
    Key first = key_of(((const OxSpot *)a)->at, FALSE, 0);
    Key second = key_of(((const OxSpot *)b)->at, FALSE, 0);
    return compare_keys(&first, &second);
}

static void find_spots(const OxScene *scene, OxTracing *tracing)
{
    for (guint i = 0; i < tracing->wires->len; i++) {
        const GArray *route = strand_at(scene, tracing, i)->route;
        for (guint j = 0; j < route->len; j++)
            g_array_append_vals(tracing->spots, &(OxSpot){OX_PIPE_POINT(route, j), G_MAXUINT}, 1);
    }
    g_array_sort(tracing->spots, compare_spots);
    guint count = 1;
    for (guint i = 1; i < tracing->spots->len; i++) {
        if (!ox_points_equal(OX_SPOT(tracing, i)->at, OX_SPOT(tracing, count - 1)->at))
            *OX_SPOT(tracing, count++) = *OX_SPOT(tracing, i);
    }
    g_array_set_size(tracing->spots, count);
}

static gsize rank_of(const Key *keys, guint count, Key key)
{
    return (const Key *)bsearch(&key, keys, count, sizeof key, compare_keys) - keys;
}

/* Joins each two neighbours in a row, or in a column, that some segment covers. */
static void find_stretches(const OxScene *scene, OxTracing *tracing, gboolean columns)
{
    guint count = tracing->spots->len;
    g_autofree Key *keys = g_new(Key, count);
    g_autofree int *opened = g_new0(int, count);
    for (guint i = 0; i < count; i++)
        keys[i] = key_of(OX_SPOT(tracing, i)->at, columns, i);
    qsort(keys, count, sizeof *keys, compare_keys);
    for (guint i = 0; i < tracing->wires->len; i++) {
        const GArray *route = strand_at(scene, tracing, i)->route;
        for (guint j = 0; j + 1 < route->len; j++) {
            Key a = key_of(OX_PIPE_POINT(route, j), columns, 0);
            Key b = key_of(OX_PIPE_POINT(route, j + 1), columns, 0);
            if (a.major != b.major)
                continue;
            opened[rank_of(keys, count, a.minor < b.minor ? a : b)]++;
            opened[rank_of(keys, count, a.minor < b.minor ? b : a)]--;
        }
    }
    int cover = 0;
    for (guint i = 0; i + 1 < count; i++) {
        cover += opened[i];
        if (cover == 0)
            continue;
        OxStretch stretch = {{keys[i].spot, keys[i + 1].spot}};
        g_array_append_val(tracing->stretches, stretch);
        OX_SPOT(tracing, stretch.ends[0])->n_lines++;
        OX_SPOT(tracing, stretch.ends[1])->n_lines++;
    }
}

/* `tapped` has a set of ports for each part's id. */
static void find_taps(const OxScene *scene, OxTracing *tracing, guint8 *tapped)
{
    for (guint i = 0; i < 2 * tracing->wires->len; i++) {
        OxPin pin = strand_at(scene, tracing, i / 2)->pins[i % 2];
        const OxPicture *part = ox_scene_picture(scene, pin.part);
        if (ox_picture_role(part) == OX_ROLE_JUNCTION || tapped[pin.part] & 1U << pin.terminal)
            continue;
        tapped[pin.part] |= 1U << pin.terminal;
        OxSpot *spot = bsearch(&(OxSpot){ox_picture_port(part, pin.terminal)}, tracing->spots->data,
                               tracing->spots->len, sizeof *spot, compare_spots);
        spot->n_lines++;
        g_array_append_vals(tracing->taps, &(OxTap){pin, (guint)(spot - OX_SPOT(tracing, 0))}, 1);
    }
}

typedef struct {
    guint count, spots[4];
} Neighbours;

static void adopt(OxTracing *tracing, guint child, guint parent)
{
    OxSpot *spot = OX_SPOT(tracing, child);
    if (spot->parent != G_MAXUINT)
        return;
    spot->parent = parent;
    spot->depth =
        OX_SPOT(tracing, parent)->depth + ox_point_distance(spot->at, OX_SPOT(tracing, parent)->at);
    g_array_append_val(tracing->order, child);
}

/* Breadth first. A stretch that would close a ring of wires is in no tree. */
static void grow_trees(OxTracing *tracing)
{
    g_autofree Neighbours *all = g_new0(Neighbours, tracing->spots->len);
    for (guint i = 0; i < 2 * tracing->stretches->len; i++) {
        const guint *ends = g_array_index(tracing->stretches, OxStretch, i / 2).ends;
        Neighbours *near = &all[ends[i % 2]];
        near->spots[near->count++] = ends[1 - i % 2];
    }
    for (guint root = 0, next = 0; root < tracing->spots->len; root++) {
        adopt(tracing, root, root);
        for (; next < tracing->order->len; next++) {
            guint spot = g_array_index(tracing->order, guint, next);
            for (guint i = 0; i < all[spot].count; i++)
                adopt(tracing, all[spot].spots[i], spot);
        }
    }
}

void ox_scene_trace_nodes(OxScene *scene)
{
    g_autoptr(GHashTable) by_node = g_hash_table_new(NULL, NULL);
    g_autofree guint8 *tapped = g_new0(guint8, scene->slots->len);
    g_ptr_array_set_size(scene->tracings, 0);
    scene->n_traced = scene->strands->len;
    OX_FOR_EACH(OxStrand, strand, scene->strands) {
        OxTracing *tracing = g_hash_table_lookup(by_node, GUINT_TO_POINTER(strand->node));
        if (!tracing) {
            tracing = tracing_new(strand);
            g_hash_table_insert(by_node, GUINT_TO_POINTER(strand->node), tracing);
            g_ptr_array_add(scene->tracings, tracing);
        }
        g_array_append_vals(tracing->wires, &strand->shown.id, 1);
        tracing->bounds = ox_box_union(tracing->bounds, strand->shown.bounds);
    }
    OX_FOR_PARTS(OxTracing, tracing, scene->tracings) {
        find_spots(scene, tracing);
        find_stretches(scene, tracing, FALSE);
        find_stretches(scene, tracing, TRUE);
        find_taps(scene, tracing, tapped);
        grow_trees(tracing);
    }
}

void ox_tracing_balance(const OxTracing *tracing, double *flows)
{
    for (guint i = tracing->order->len; i-- > 0;) {
        guint spot = g_array_index(tracing->order, guint, i);
        if (OX_SPOT(tracing, spot)->parent != spot)
            flows[OX_SPOT(tracing, spot)->parent] += flows[spot];
    }
}
