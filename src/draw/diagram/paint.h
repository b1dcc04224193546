/* Paints a scene with cairo, for the window and for exported pictures alike. The caller fills in
 * the paper, and transforms the context so that its user space is the diagram's. */
#pragma once

#include "draw/diagram/move.h"
#include "draw/theme.h"
#include "model/problem.h"
#include "results/inside.h"
#include "results/results.h"

/* Only the theme is required. Sets of ids are hash tables keyed by GUINT_TO_POINTER(id). What lies
 * outside the context's clip is skipped. */
typedef struct {
    const OxTheme *theme;
    double zoom; /* detail goes when far out, and handles keep their size; 0 is 1 */
    /* Pixels to a unit of the window. If it is given, a crowd of links is painted more simply. */
    double screen_scale;

    GHashTable *selection;
    OxHit hover;
    OxId handle_of;   /* the picture that shows its link handle */
    OxId editing;     /* the picture, note or loop note whose text an entry covers */
    OxId hidden;      /* a link, flow or wire that is left out, as a preview stands in for it */
    OxId target;      /* the picture that a link or flow would be dropped on */
    gboolean refused; /* that target is impossible */

    /* If either is given, the rest is dimmed. */
    GHashTable *lit;         /* elements and links; a link between two lit elements is lit too */
    gboolean only_lit_links; /* unless this is set */
    const OxLoop *lit_loop;  /* in the colour of its polarity */
    gboolean hide_badges;
    gboolean comments; /* are marked: of use only where they can be pointed at */

    GHashTable *problems; /* from ox_problem_marks_new() */

    OxInside inside; /* of the run that the results are from; may be left empty */
    const OxResults *results;
    double time;      /* the cursor, which levels and rates are shown at; NAN: the last row shown */
    gboolean limited; /* in play: rows after `limit` are not shown yet */
    double limit;
    const struct OxStory *story; /* links and badges grow with their loops' shares at `time` */
    const GArray *held;          /* OxId of the links that are cut */
    gboolean flowing;            /* pipes show their flow */
    double phase;                /* seconds of play so far, which move the flow along */

    /* Networks. An operating point is shown from results with one row. */
    gboolean show_ports; /* all ports stand out, to be wired */
    OxPin wiring_from;   /* while a wire is drawn: ports of other domains are struck out */
    OxPin target_port;   /* that it would be dropped on, unless that is `refused` */
    /* A part's number as the sliders have it; without this, it is the model's. */
    double (*number)(gpointer sliders, OxId part, const char *key);
    gpointer sliders;
} OxPaintOptions;

/* Maps the id of each element with an error or a warning to the worst of its problems. The table
 * keeps no pointer into the list. In a network the fault lies with all of a problem's members
 * alike. */
GHashTable *ox_problem_marks_new(const GPtrArray *problems, gboolean with_members);

void ox_scene_paint(const OxScene *scene, cairo_t *cr, const OxPaintOptions *options);

/* Previews of what is being drawn, painted over the scene. They use the theme, the zoom and
 * `refused`. */

/* One end of a link: a picture, or with 0 the point `at`. */
typedef struct {
    OxId picture;
    OxPoint at;
} OxLinkEnd;

/* An end of a link as it is now, to keep it while the other is reattached. */
OxLinkEnd ox_scene_link_end(const OxScene *scene, OxId link, OxPart end);

void ox_scene_paint_link_preview(const OxScene *scene, cairo_t *cr, const OxPaintOptions *options,
                                 OxLinkEnd from, OxLinkEnd to);

/* Along the route that ox_scene_route_flow() would take. */
void ox_scene_paint_flow_preview(const OxScene *scene, cairo_t *cr, const OxPaintOptions *options,
                                 OxFlowEnd from, OxFlowEnd to);
void ox_paint_element_preview(cairo_t *cr, const OxPaintOptions *options, OxElementKind kind,
                              OxPoint at);

/* The box that is dragged out to select. */
void ox_paint_rubber_band(cairo_t *cr, const OxPaintOptions *options, OxBox box);
