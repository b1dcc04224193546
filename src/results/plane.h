/* The phase plane of two stocks: which way they move from every pair of levels, where each is
 * steady, where both are, and paths from chosen levels. All coordinates are levels, so a plane can
 * be drawn at any size. It owns its members and never changes; run/plane/plane.h makes and frees
 * one. */
#pragma once

#include <glib.h>

/* A number for the horizontal stock, and one for the vertical. */
typedef struct {
    double of[2];
} OxPair;

typedef struct {
    guint32 element;
    guint cell;
    double low, high; /* finite, low < high, and above zero on a log axis */
    gboolean log;
} OxPlaneAxis;

typedef enum {
    OX_STABLE,
    OX_UNSTABLE,
    OX_SADDLE,
    OX_NEUTRAL, /* to first order, some small push neither grows nor fades, and none grows */
    OX_N_STABILITIES,
} OxStability;

typedef struct {
    OxStability stability; /* of a line: to a push across it */
    gboolean turns;        /* paths wind round it: a spiral, or if it is neutral a centre */
    GArray *points;        /* OxPair: one, or several along a whole line of equilibria */
} OxEquilibrium;

typedef struct {
    OxPair middle;
    OxPair rates; /* there; NAN if either is not finite, or it is beyond a floor or ceiling */
    gboolean is_flat[2]; /* that stock is steady all over the cell */
} OxPlaneCell;

typedef enum {
    OX_PLANE_SOUND,
    OX_PLANE_NOT_A_STOCK, /* the axis `blamed` */
    OX_PLANE_MACHINE,     /* that axis is a conveyor or an oven */
    OX_PLANE_ONE_STOCK,   /* both axes are the same */
    OX_PLANE_NO_RUN,      /* the run fails before the cursor */
    OX_PLANE_TOO_LARGE,
} OxPlaneFault;

/* What had to be fixed for the rates to depend on the two levels alone. */
typedef struct {
    gboolean others;  /* there are further stocks, or smooths, delays, machines or stores */
    gboolean time;    /* the rates depend on it */
    gboolean draws;   /* the rates depend on random draws, which are at their means */
    gboolean matters; /* the rates would be different with the cursor elsewhere */
} OxPlaneHeld;

typedef struct OxPlane {
    OxPlaneAxis axes[2];
    OxPlaneFault fault; /* with one, the plane is empty */
    guint blamed;
    OxPlaneHeld held;
    double time; /* of the row at which they are held */

    guint n;            /* cells along each side */
    double *edges[2];   /* n + 1 levels between them, evenly spaced but for a few */
    OxPlaneCell *cells; /* row by row, from the lowest levels */

    GPtrArray *nullclines[2]; /* GArray of OxPair: lines on which that stock is steady */
    GArray *equilibria;       /* OxEquilibrium */
    GPtrArray *paths;         /* GArray of OxPair, each from its start */
    gboolean is_partial;      /* a limit on the work left out nullclines or equilibria */
    gboolean cuts_paths;      /* likewise, the end of a path */
} OxPlane;

static inline gboolean ox_equilibrium_is_line(const OxEquilibrium *equilibrium)
{
    return equilibrium->points->len > 1;
}
