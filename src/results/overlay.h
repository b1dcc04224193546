/* Something that charts draw with the run on show: another run, a band, or measurements. Its
 * columns are matched to a chart's series by element, as a run's are, and it need not have all of
 * them; of an array it has all cells, or one under its title. An overlay owns its members. */
#pragma once

#include "results/results.h"

/* In the order in which they are painted. */
typedef enum {
    OX_OVERLAY_BAND,   /* the area from `run` to `upper`; bands that overlap grow darker */
    OX_OVERLAY_FAN,    /* a thin line, one of many */
    OX_OVERLAY_LINE,   /* a dashed line */
    OX_OVERLAY_POINTS, /* a mark for each row whose value is finite */
    OX_N_OVERLAY_KINDS,
} OxOverlayKind;

typedef struct {
    OxOverlayKind kind;
    char *label;            /* for the legend, which leaves it out if this is NULL */
    OxResults *run, *upper; /* a band's two have the same times */
    guint pattern;          /* tells lines, or marks, apart; 0 is that of a cut loop */
    double shade;           /* of a line in a fan: from 0, the faintest, to 1 */
    gboolean may_run_away;  /* it gets only modest room on the axes, and may leave the chart */
    gboolean is_statistic;  /* like a band it is no run, and so has no path on a phase plot */
} OxOverlay;

/* An empty array of OxOverlay, which clears them. It is not changed once others have it. */
GArray *ox_overlays_new(void);

/* Copies the label and references the runs. */
void ox_overlays_add(GArray *overlays, OxOverlay overlay);
