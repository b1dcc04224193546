#include "loops/cycle.h"

#include "model/rules.h"

typedef enum {
    LINK_NOT_ASKED,
    LINK_READ,
    LINK_UNREAD,
} Reading;

static gboolean link_is_read(const OxModel *model, OxId link, guint8 *readings)
{
    if (readings[link] == LINK_NOT_ASKED)
        readings[link] =
            ox_link_is_read(model, ox_model_link(model, link)) ? LINK_READ : LINK_UNREAD;
    return readings[link] == LINK_READ;
}

/* Arcs are sorted by source, and stocks come first, so the lowest arc is where to begin. */
static guint lowest_step(const GArray *cycle)
{
    guint lowest = 0;
    for (guint i = 1; i < cycle->len; i++)
        if (g_array_index(cycle, guint, i) < g_array_index(cycle, guint, lowest))
            lowest = i;
    return lowest;
}

OxSign ox_cycle_sign(const OxSignedGraph *graph, const GArray *cycle)
{
    OxSign sign = OX_SIGN_PLUS;
    for (guint i = 0; i < cycle->len; i++)
        sign = ox_sign_multiply(sign,
                                ox_signed_graph_arc(graph, g_array_index(cycle, guint, i))->sign);
    return sign;
}

OxPolarity ox_polarity_of_sign(OxSign sign)
{
    static const OxPolarity polarities[] = {
        [OX_SIGN_UNKNOWN] = OX_POLARITY_UNKNOWN,
        [OX_SIGN_PLUS] = OX_POLARITY_REINFORCING,
        [OX_SIGN_MINUS] = OX_POLARITY_BALANCING,
    };
    return polarities[sign];
}

OxLoop *ox_loop_of_cycle(const OxModel *model, const OxSignedGraph *graph, const GArray *cycle,
                         guint8 *readings)
{
    OxLoop *loop = g_malloc0(sizeof(OxLoop) + cycle->len * sizeof(OxLoopStep));
    guint at = lowest_step(cycle);
    loop->length = cycle->len;
    loop->polarity = ox_polarity_of_sign(ox_cycle_sign(graph, cycle));
    loop->simulated = TRUE;
    for (guint i = 0; i < cycle->len; i++, at = at + 1 < cycle->len ? at + 1 : 0) {
        const OxSignedArc *arc = ox_signed_graph_arc(graph, g_array_index(cycle, guint, at));
        loop->steps[i] =
            (OxLoopStep){ox_signed_graph_element(graph, arc->from), arc->link, arc->sign};
        if (model && arc->link && loop->simulated)
            loop->simulated = link_is_read(model, arc->link, readings);
    }
    return loop;
}
