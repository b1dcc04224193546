/* What the owner of a phase plot with a field needs to know of it: which plane to work out for
 * `scene->plane`, what that says in words, and what lies under the pointer. */
#pragma once

#include "draw/chart/chart.h"
#include "results/plane.h"

static inline gboolean ox_portrait_is_wanted(const OxChartScene *scene)
{
    return scene->kind == OX_CHART_PHASE && scene->field && scene->series->len == 2;
}

/* There is a plane, and it has a field. */
static inline gboolean ox_portrait_is_shown(const OxChartScene *scene)
{
    return scene->plane && !scene->plane->fault;
}

/* The axes that the plot has at every size, and the time of the cursor's row. FALSE if the scene
 * wants no plane, or has no rows. */
gboolean ox_portrait_frame(const OxChartScene *scene, OxPlaneAxis axes[2], double *time);

/* The levels at a point of the page; FALSE if that is off the plot. */
gboolean ox_portrait_levels_at(const OxPlot *plot, OxPoint point, OxPair *levels);

/* The angle on the page, clockwise from the right, of the arrow in a cell; NAN if it has none. */
double ox_portrait_heading(const OxPlot *plot, const OxPlaneCell *cell);

/* Sentences on the plane of a scene that has one, for the caller to free. */
char *ox_portrait_describe(const OxChartScene *scene);

typedef struct {
    OxPoint at;        /* on the page; OX_NOWHERE if nothing is pointed at */
    gboolean is_sight; /* the cross that keys move, and not the pointer */
} OxPortraitPointer;

/* The equilibrium that is pointed at, or the levels under a sight, for the caller to free; or NULL.
 */
char *ox_portrait_tell(const OxChartScene *scene, const OxPlot *plot, OxPortraitPointer pointer);

/* Paints that over the chart, with the sight. */
void ox_portrait_paint_pointer(cairo_t *cr, const OxChartScene *scene, OxChartStyle style,
                               OxPoint size, OxPortraitPointer pointer);
