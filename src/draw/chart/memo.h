/* What painting a chart works out that the next painting may need again: lines of text, laid out,
 * and the paths of phase plots. All of it is looked up by what it was made from, so none of it can
 * be out of date. A memo belongs to one thread. */
#pragma once

#include "draw/chart/trace.h"

#include <pango/pango.h>

typedef struct OxChartMemo OxChartMemo;

OxChartMemo *ox_chart_memo_new(void);
void ox_chart_memo_free(OxChartMemo *memo);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxChartMemo, ox_chart_memo_free)

/* Lets go of the paths, and with them the runs, that nobody has asked for since the last sweep. */
void ox_chart_memo_sweep(OxChartMemo *memo);

typedef struct {
    double scale; /* of the context's font */
    PangoWeight weight;
    int width; /* in Pango's units, beyond which it is elided; or -1 */
} OxLineStyle;

/* Lent until the next line is asked for. */
PangoLayout *ox_chart_memo_line(OxChartMemo *memo, PangoContext *pango, const char *text,
                                OxLineStyle style);

/* It has one or the other. */
typedef struct {
    GArray *points;         /* from ox_trace_phase() */
    cairo_surface_t *cloud; /* from ox_trace_cloud() */
} OxPhasePath;

/* Lent until the next sweep. */
OxPhasePath ox_chart_memo_path(OxChartMemo *memo, const OxPlot *plot, const OxResults *run,
                               const guint columns[2], gsize end);
