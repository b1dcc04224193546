/* All that a painter needs to draw one chart. A scene copies what it needs of the model, keeps its
 * runs alive, and is told by its owner where the cursor is and what part to show. */
#pragma once

#include "draw/chart/axis.h"
#include "draw/theme.h"
#include "results/overlay.h"

#include <pango/pango.h>

typedef struct {
    OxId element;
    guint cell, n_cells; /* 0 and 1 unless it is of an array */
    char *name;
    char *array, *label; /* the two parts of a cell's name; else NULL */
    char *module;        /* the full name of the one that it is a member of, or NULL */
    char *short_name;    /* of its element, without the module */
    char *units;         /* or NULL */
    guint index;         /* of its pen, in the colour of ox_series_index() if it is no cell */
    int column;          /* in the results, or -1 */
    OxExtent extent;     /* what its axis has to hold */
    gboolean stepped;    /* each value holds until the next row */
    gboolean hidden;     /* by a prediction: no run has a column for it */
} OxChartSeries;

/* A change made in mid-run. */
typedef struct {
    double time;
    char *label;
} OxChartMark;

typedef struct {
    OxChartKind kind;
    char *title;
    char *time_unit;
    char *one_time_unit; /* as it reads after the number 1 */
    gboolean physical;   /* of a network: times are seconds, and units take SI prefixes */
    gboolean log_scale, separate_scales, field;
    GArray *series;   /* OxChartSeries */
    GArray *marks;    /* OxChartMark */
    guint n_left_out; /* cells beyond what one chart takes */
    gboolean hidden;  /* predictions leave it nothing to show */

    const OxPrediction *prediction; /* referenced, if this is the chart to sketch it on */

    OxResults *results, *baseline; /* either may be NULL */
    GArray *overlays;              /* OxOverlay */
    struct OxStory *story;         /* which loops drive the run; or NULL */
    char *baseline_name;           /* NULL for the saved numbers */
    gboolean hides_values;         /* some are not above zero, and the scale is logarithmic */

    /* For the owner to set. */
    double cursor;
    double until;            /* later rows are not shown; INFINITY shows all */
    OxExtent zoom_x, zoom_y; /* only a phase plot zooms in y */
    gsize first_row;         /* of a table */
    guint first_column;
    double corner;               /* the width to keep clear at the top right, for buttons */
    double foot;                 /* and at the bottom right */
    const struct OxPlane *plane; /* lent: what a phase plot with a field shows; or NULL */
} OxChartScene;

/* How a chart is drawn. All are borrowed. */
typedef struct {
    const OxTheme *theme;
    PangoContext *pango;
    struct OxChartMemo *memo; /* for a chart that is painted again and again; or NULL */
} OxChartStyle;

OxChartScene *ox_chart_scene_new(const OxModel *model, const OxChart *chart);
void ox_chart_scene_free(OxChartScene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxChartScene, ox_chart_scene_free)

/* Leaves the axes as they are, so that they can hold still while the runs change. */
void ox_chart_scene_set_runs(OxChartScene *scene, OxResults *results, OxResults *baseline);

/* Takes those of the OxOverlay that suit its kind, and leaves the axes as they are too. */
void ox_chart_scene_set_overlays(OxChartScene *scene, const GArray *overlays);

/* References the story, which may be NULL. */
void ox_chart_scene_set_story(OxChartScene *scene, struct OxStory *story);

/* Fits the axes to the runs and the overlays, or to the part of them that is zoomed into. */
void ox_chart_scene_fit(OxChartScene *scene);
void ox_chart_scene_add_mark(OxChartScene *scene, double time, const char *label);

static inline gboolean ox_chart_runs_along_time(OxChartKind kind)
{
    return kind == OX_CHART_TIME || kind == OX_CHART_DOMINANCE;
}

static inline const OxChartSeries *ox_chart_scene_series(const OxChartScene *scene, guint index)
{
    return &g_array_index(scene->series, OxChartSeries, index);
}

/* The module that all series are members of, or NULL. */
const char *ox_chart_scene_module(const OxChartScene *scene);

/* Its column in a run, which may be NULL; or -1. */
int ox_chart_series_column(const OxChartSeries *series, const OxResults *run);

/* The number of rows of the results that are on show. */
gsize ox_chart_scene_n_rows(const OxChartScene *scene);

/* The row on show that is nearest the cursor. There must be one. */
gsize ox_chart_scene_cursor_row(const OxChartScene *scene);

/* A series' value at the cursor, in the results or the baseline; NAN if there is none. */
double ox_chart_scene_value(const OxChartScene *scene, const OxResults *run, guint series);

/* The times that a time chart spans. */
OxExtent ox_chart_scene_times(const OxChartScene *scene);

/* The chart in words, for those who cannot see it. The caller frees it. */
char *ox_chart_scene_describe(const OxChartScene *scene);
