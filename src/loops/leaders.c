#include "loops/leaders.h"

/* Shares that differ by less are equal but for rounding. */
#define TIE 1e-9

typedef struct {
    OxReign reign;
    double share;
} Lead;

static void find_leads(const OxDominance *dominance, gsize row, Lead *leads)
{
    for (guint part = 0; part < dominance->n_parts; part++)
        leads[part] = (Lead){{row, OX_NO_LEADER, OX_NO_LEADER}};
    for (guint i = 0; i < dominance->loops->loops->len; i++) {
        Lead *lead = &leads[dominance->standings[i].part];
        double share = fabs(ox_results_value(dominance->shares, row, i));
        if (share > lead->share + TIE)
            *lead = (Lead){{row, (int)i, OX_NO_LEADER}, share};
        else if (share > TIE && share > lead->share - TIE && lead->reign.rival == OX_NO_LEADER)
            lead->reign.rival = (int)i;
    }
}

static void extend(GArray *reigns, OxReign now)
{
    const OxReign *last = reigns->len ? &g_array_index(reigns, OxReign, reigns->len - 1) : NULL;
    if (!last || last->loop != now.loop || last->rival != now.rival)
        g_array_append_val(reigns, now);
}

static int compare_claims(gconstpointer first, gconstpointer second, gpointer data)
{
    const double *claims = data;
    double a = claims[*(const guint *)first], b = claims[*(const guint *)second];
    return (a < b) - (a > b);
}

OxLeaders *ox_leaders_new(OxDominance *dominance)
{
    guint n_loops = dominance->loops->loops->len;
    gsize n_rows = ox_results_n_rows(dominance->shares);
    OxLeaders *leaders = g_new0(OxLeaders, 1);
    ox_shares_init(&leaders->references);
    leaders->dominance = ox_dominance_ref(dominance);
    leaders->reigns = g_new0(GArray *, dominance->n_parts);
    for (guint part = 0; part < dominance->n_parts; part++)
        leaders->reigns[part] = g_array_new(FALSE, FALSE, sizeof(OxReign));

    /* A loop matters for the share of the run in which it leads, and for its mean share. */
    g_autofree double *claims = g_new0(double, n_loops);
    g_autofree Lead *leads = g_new0(Lead, dominance->n_parts);
    for (gsize row = 0; row < n_rows; row++) {
        find_leads(dominance, row, leads);
        for (guint part = 0; part < dominance->n_parts; part++) {
            extend(leaders->reigns[part], leads[part].reign);
            if (leads[part].reign.loop != OX_NO_LEADER)
                claims[leads[part].reign.loop] += 1 / (double)n_rows;
        }
    }
    leaders->ranking = g_new0(guint, n_loops);
    for (guint i = 0; i < n_loops; i++) {
        leaders->ranking[i] = i;
        claims[i] += dominance->standings[i].weight;
    }
    g_qsort_with_data(leaders->ranking, (int)n_loops, sizeof(guint), compare_claims, claims);
    return leaders;
}

OxLeaders *ox_leaders_ref(OxLeaders *leaders)
{
    ox_shares_add(&leaders->references);
    return leaders;
}

void ox_leaders_unref(OxLeaders *leaders)
{
    if (!ox_shares_drop(&leaders->references))
        return;
    for (guint part = 0; part < leaders->dominance->n_parts; part++)
        g_array_unref(leaders->reigns[part]);
    g_free(leaders->reigns);
    g_free(leaders->ranking);
    ox_dominance_unref(leaders->dominance);
    g_free(leaders);
}

guint ox_leaders_reign_at(const OxLeaders *leaders, guint part, gsize row)
{
    const GArray *reigns = leaders->reigns[part];
    guint low = 0, high = reigns->len;
    while (high - low > 1) {
        guint middle = (low + high) / 2;
        if (g_array_index(reigns, OxReign, middle).first_row <= row)
            low = middle;
        else
            high = middle;
    }
    return low;
}
