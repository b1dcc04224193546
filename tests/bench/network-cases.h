/* The networks of bench-networks.c, as each program reads them, and their solutions. */
#pragma once

#include <glib.h>

#define STOP 0.1
#define N_INTERVALS 500
#define N_OUTPUTS 2

typedef struct {
    char *title;
    GString *spice, *native;
    guint outputs[N_OUTPUTS]; /* nodes */
    char *variables[N_OUTPUTS];
    double exact[N_INTERVALS + 1][N_OUTPUTS];
} Case;

/* Driven by a sine or by a step, from rest. */
Case *case_new_ladder(guint n_nodes, gboolean by_step);
Case *case_new_bridge(void);
void case_free(Case *problem);
