/* Finds strong cycles of a signed graph near one that is known: those that leave it at one node and
 * come back at another. As in the strongest-path search of Eberlein and Schoenberg, a walk goes on
 * from a node only if it is the strongest to have come there. The graph must outlive the finder. */
#pragma once

#include "loops/dominance/circuit.h"
#include "loops/graph.h"
#include "sim/scores/strength.h"

typedef struct OxDetours OxDetours;

typedef struct {
    const double *bar; /* the logarithm that a cycle's score must be above; it may rise meanwhile */
    gboolean (*wants)(guint64 key, gpointer data);
    void (*take)(OxCircuit *circuit, gpointer data);
    gpointer data;
} OxCatcher;

OxDetours *ox_detours_new(const OxSignedGraph *graph);
void ox_detours_free(OxDetours *detours);

/* Borrows a score for each arc. */
void ox_detours_update(OxDetours *detours, const OxStrength *arcs);

/* Both return the steps that they took. The first needs no cycle to begin with. The second stops
 * soon after `effort` steps, and takes a cycle whose score is not 0. */
gint64 ox_detours_roam(OxDetours *detours, guint node, const OxCatcher *catcher);
gint64 ox_detours_leave(OxDetours *detours, const OxCircuit *circuit, gint64 effort,
                        const OxCatcher *catcher);
