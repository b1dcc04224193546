#include "loops/dominance/dominance.h"

OxDominance *ox_dominance_ref(OxDominance *dominance)
{
    ox_shares_add(&dominance->references);
    return dominance;
}

void ox_dominance_unref(OxDominance *dominance)
{
    if (!ox_shares_drop(&dominance->references))
        return;
    ox_loop_list_free(dominance->loops);
    g_free(dominance->standings);
    ox_results_unref(dominance->shares);
    g_free(dominance);
}
