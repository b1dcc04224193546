/* A loop as scoring holds it: arcs of the signed graph, beginning with the lowest. Plain data, for
 * g_free(). */
#pragma once

#include <glib.h>

typedef struct {
    guint arc;
    gboolean bridged; /* it leaves an array from cells that the loop did not arrive at */
} OxCircuitStep;

typedef struct {
    guint64 key; /* the sum of its arcs' keys */
    /* These are known once ox_routes_survey() has seen it. */
    gboolean has_arrays, mixes_cells, approximate;
    guint home; /* the step at which its ways through the cells of arrays begin and end */
    guint length;
    OxCircuitStep steps[];
} OxCircuit;

/* From a cycle's arcs (guint), which may begin anywhere. */
OxCircuit *ox_circuit_new(const GArray *cycle);

guint64 ox_arc_key(guint arc);

/* Shortest first, and then by their arcs. */
int ox_circuit_compare(const OxCircuit *a, const OxCircuit *b);
