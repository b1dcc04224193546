#include "loops/dominance/circuit.h"

guint64 ox_arc_key(guint arc)
{
    guint64 bits = (arc + G_GUINT64_CONSTANT(1)) * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);

    bits = (bits ^ (bits >> 30)) * G_GUINT64_CONSTANT(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * G_GUINT64_CONSTANT(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

OxCircuit *ox_circuit_new(const GArray *cycle)
{
    OxCircuit *circuit = g_malloc0(sizeof *circuit + cycle->len * sizeof *circuit->steps);
    const guint *arcs = (gconstpointer)cycle->data;
    guint lowest = 0;

    circuit->length = cycle->len;
    for (guint i = 0; i < cycle->len; i++) {
        circuit->key += ox_arc_key(arcs[i]);
        lowest = arcs[i] < arcs[lowest] ? i : lowest;
    }
    for (guint i = 0; i < cycle->len; i++)
        circuit->steps[i].arc = arcs[(lowest + i) % cycle->len];
    return circuit;
}

int ox_circuit_compare(const OxCircuit *a, const OxCircuit *b)
{
    if (a->length != b->length)
        return a->length < b->length ? -1 : 1;
    for (guint i = 0; i < a->length; i++)
        if (a->steps[i].arc != b->steps[i].arc)
            return a->steps[i].arc < b->steps[i].arc ? -1 : 1;
    return 0;
}
