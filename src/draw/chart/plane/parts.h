/* The parts that a phase plot is painted from. Private to the charts' painters. */
#pragma once

#include "draw/chart/painter.h"
#include "draw/chart/plane/portrait.h"

/* axes.c: what an axis has to hold, or with a field or a zoom just what it spans. */
OxExtent ox_phase_span(const OxChartScene *scene, guint axis);

/* lines.c. A run's path belongs to neither series, so it takes neither's colour. */
static inline OxRgb ox_phase_colour(const OxTheme *theme)
{
    return theme->named[OX_COLOUR_PURPLE];
}

OxPen ox_phase_nullcline_pen(const OxPainter *painter, guint axis);

/* A new array of OxPoint on the page, from one of OxPair. */
GArray *ox_phase_place(const OxPlot *plot, const GArray *levels);

/* A few arrowheads along points on the page, in the size that suits the pen. */
void ox_phase_paint_direction(const OxPainter *painter, const OxPlot *plot, const GArray *points,
                              OxPen pen);
void ox_phase_paint_nullclines(const OxPainter *painter, const OxPlot *plot);
void ox_phase_paint_paths(const OxPainter *painter, const OxPlot *plot);

/* field.c: the arrows, and the regions that have none. */
void ox_phase_paint_field(const OxPainter *painter, const OxPlot *plot);

/* marks.c: equilibria. */
void ox_phase_paint_mark(const OxPainter *painter, OxStability stability, OxPoint at, double size);
void ox_phase_paint_rest_line(const OxPainter *painter, OxStability stability,
                              const GArray *points);
void ox_phase_paint_equilibria(const OxPainter *painter, const OxPlot *plot, gboolean lines);

/* key.c: paints the key and the notes, if the painter paints, and returns their bottom. The first
 * row is the line at `top`, of which all before `left` is taken. */
double ox_phase_paint_key(const OxPainter *painter, double top, double left);

/* words.c. The caller frees what is not const. */
const char *ox_phase_stability_word(OxStability stability);
const char *ox_phase_kind_words(const OxEquilibrium *equilibrium);
char *ox_phase_levels_words(const OxChartScene *scene, OxPair levels);

/* Why there is no field, or what is held; NULL if there is nothing to say. Each wording is shorter
 * than the one before. */
#define OX_PHASE_N_WORDINGS 3
char *ox_phase_note(const OxChartScene *scene, guint wording);
const char *ox_phase_draws_note(const OxPlane *plane);

/* What a limit on the work has left out, or NULL. */
const char *ox_phase_limit_note(const OxPlane *plane);
