/* What a scene offers for networks, beyond what it does for any model. A part is a picture, so it
 * is hit, moved and painted as one; a wire is an item that can be hit and selected.
 *
 * A route is an array of at least two OxPoint whose segments run along the axes, as in
 * diagram/pipe.h. A wire without corners finds its own, so a new wire needs none. */
#pragma once

#include "draw/diagram/paint.h"

/* Below this zoom a run's values and flow are left out. */
#define OX_ZOOM_FOR_READINGS 0.45

/* The nearest point of the grid that parts sit on. */
OxPoint ox_network_snap(OxPoint point);

/* A wire as painted, from its `from` port; NULL if it is not shown. */
const GArray *ox_scene_wire_route(const OxScene *scene, OxId wire);

/* One end of a wire: a port, or with part 0 the point `at`. */
typedef struct {
    OxPin pin;
    OxPoint at;
    OxId wire; /* that the point lies on, if it does */
} OxWireEnd;

/* The route that a new wire would take, for the caller to free. */
GArray *ox_scene_route_wire(const OxScene *scene, OxWireEnd from, OxWireEnd to);

/* Previews, as in diagram/paint.h. The part is a draft with a place, and needs no name. */
void ox_scene_paint_wire_preview(const OxScene *scene, cairo_t *cr, const OxPaintOptions *options,
                                 OxWireEnd from, OxWireEnd to);
void ox_scene_paint_part_preview(const OxScene *scene, cairo_t *cr, const OxPaintOptions *options,
                                 const OxElement *part);

/* A component's symbol, as large as fits the box, on no ground of its own. */
void ox_paint_component(cairo_t *cr, const OxTheme *theme, const OxComponent *component, OxBox box);

OxRgb ox_theme_domain(const OxTheme *theme, OxDomain domain);
