#include "loops/dominance/tally.h"

#include "loops/cycle.h"
#include "results/writer.h"

typedef struct {
    double top; /* the logarithm of its strongest score */
    double total;
} PartSum;

struct OxTally {
    OxDominance *dominance;
    OxRoutes *routes;
    GPtrArray *circuits; /* borrowed, beside the loops */
    OxStrength *scores;
    double *row;
    PartSum *sums;
    double span;
};

static int compare_circuits(gconstpointer left, gconstpointer right)
{
    return ox_circuit_compare(*(const OxCircuit *const *)left, *(const OxCircuit *const *)right);
}

static GPtrArray *list_further(const OxRoster *roster)
{
    GPtrArray *further = g_ptr_array_new();

    OX_FOR_EACH(OxRosterPart, part, roster->parts) {
        for (guint i = part->n_known; i < part->circuits->len; i++)
            g_ptr_array_add(further, part->circuits->pdata[i]);
    }
    g_ptr_array_sort(further, compare_circuits);
    return further;
}

static OxLoop *loop_of(const OxRoster *roster, const OxCircuit *circuit)
{
    g_autoptr(GArray) cycle = g_array_sized_new(FALSE, FALSE, sizeof(guint), circuit->length);

    for (guint i = 0; i < circuit->length; i++)
        g_array_append_val(cycle, circuit->steps[i].arc);
    return ox_loop_of_cycle(NULL, roster->graph, cycle, NULL);
}

static void list_loops(OxTally *tally, const OxRoster *roster)
{
    static const char letters[] = {
        [OX_POLARITY_REINFORCING] = 'R',
        [OX_POLARITY_BALANCING] = 'B',
        [OX_POLARITY_UNKNOWN] = 'U',
    };
    guint64 highest[G_N_ELEMENTS(letters)] = {0};
    GPtrArray *loops = tally->dominance->loops->loops;
    g_autoptr(GPtrArray) further = list_further(roster);

    for (guint i = 0; i < roster->known->loops->len; i++) {
        const OxLoop *loop = roster->known->loops->pdata[i];
        guint64 number = g_ascii_strtoull(loop->label + 1, NULL, 10);
        highest[loop->polarity] = MAX(highest[loop->polarity], number);
        if (!roster->known_as->pdata[i])
            continue;
        g_ptr_array_add(loops, ox_loop_copy(loop));
        g_ptr_array_add(tally->circuits, roster->known_as->pdata[i]);
    }
    OX_FOR_EACH(OxCircuit, circuit, further) {
        OxLoop *loop = loop_of(roster, circuit);
        g_snprintf(loop->label, sizeof loop->label, "%c%" G_GUINT64_FORMAT, letters[loop->polarity],
                   ++highest[loop->polarity]);
        g_ptr_array_add(loops, loop);
        g_ptr_array_add(tally->circuits, (gpointer)circuit);
    }
}

/* A part that was searched may have been left without loops, and then gets no number. */
static void list_standings(OxTally *tally, const OxRoster *roster)
{
    OxDominance *dominance = tally->dominance;
    g_autofree guint *numbers = g_new0(guint, roster->parts->len);

    for (guint i = 0; i < roster->parts->len; i++) {
        const OxRosterPart *part = roster->parts->pdata[i];
        numbers[i] = dominance->n_parts;
        dominance->n_parts += part->circuits->len > 0;
    }
    dominance->standings = g_new(OxLoopStanding, tally->circuits->len);
    for (guint i = 0; i < tally->circuits->len; i++) {
        const OxCircuit *circuit = tally->circuits->pdata[i];
        guint node = ox_signed_graph_arc(roster->graph, circuit->steps->arc)->from;
        dominance->standings[i] = (OxLoopStanding){numbers[roster->part_of[node]],
                                                   circuit->approximate, circuit->mixes_cells};
    }
}

OxTally *ox_tally_new(const OxRoster *roster, OxRoutes *routes, double start, double stop,
                      guint64 stride)
{
    OxDominance *dominance = g_new0(OxDominance, 1);
    OxTally *tally = g_new(OxTally, 1);
    g_autoptr(OxColumns) columns = ox_columns_new();

    *tally = (OxTally){dominance, routes, g_ptr_array_new()};
    ox_shares_init(&dominance->references);
    dominance->loops = ox_loop_list_new();
    dominance->loops->complete = ox_roster_is_complete(roster);
    list_loops(tally, roster);
    list_standings(tally, roster);
    OX_FOR_EACH(OxLoop, loop, dominance->loops->loops)
        ox_columns_add(columns, loop->label, 0);
    dominance->shares = ox_results_new(columns, start, stop, stride);
    tally->scores = g_new(OxStrength, tally->circuits->len);
    tally->row = g_new0(double, tally->circuits->len + 1);
    tally->sums = g_new0(PartSum, dominance->n_parts);
    return tally;
}

void ox_tally_add(OxTally *tally, double time, double span)
{
    OxLoopStanding *standings = tally->dominance->standings;
    guint n_loops = tally->circuits->len;

    for (guint part = 0; part < tally->dominance->n_parts; part++)
        tally->sums[part] = (PartSum){-HUGE_VAL};
    for (guint i = 0; i < n_loops; i++) {
        PartSum *sum = &tally->sums[standings[i].part];
        tally->scores[i] = ox_routes_score(tally->routes, tally->circuits->pdata[i]);
        sum->top = MAX(sum->top, tally->scores[i].log);
    }
    for (guint i = 0; i < n_loops; i++) {
        PartSum *sum = &tally->sums[standings[i].part];
        tally->row[i] =
            ox_strength_acts(tally->scores[i]) ? exp(tally->scores[i].log - sum->top) : 0;
        sum->total += tally->row[i];
    }
    for (guint i = 0; i < n_loops; i++) {
        if (tally->row[i] == 0)
            continue;
        double size = tally->row[i] / tally->sums[standings[i].part].total;
        tally->row[i] = tally->scores[i].negative ? -size : size;
        standings[i].weight += span * size;
    }
    tally->span += span;
    ox_results_append(tally->dominance->shares, time, tally->row);
}

OxDominance *ox_tally_finish(OxTally *tally)
{
    OxDominance *dominance = tally->dominance;

    for (guint i = 0; i < tally->circuits->len && tally->span > 0; i++)
        dominance->standings[i].weight /= tally->span;
    g_ptr_array_unref(tally->circuits);
    g_free(tally->scores);
    g_free(tally->row);
    g_free(tally->sums);
    g_free(tally);
    return dominance;
}
