/* The standard symbols of parts, as a static table of small drawings, and the pen that draws them.
 *
 * A drawing is a list of one-letter commands, each followed by its numbers, in the coordinates of a
 * symbol that is neither turned nor flipped:
 *
 *   M x y, L x y, C x y x y x y, Z   move, line, curve and close, as in SVG; more numbers repeat
 *   R left top right bottom          a rectangle
 *   O x y r                          a circle
 *   G x y r teeth                    a gear wheel
 *   A x y r from to                  an arc, clockwise, in degrees, that goes on from the last
 * point s, t, b                          strokes the path: as usual, thin, or bold f, p fills it
 * with ink; or with a pale tint, and outlines it l                                fills its box
 * with the part's content, if a run shows any > x y degrees size               an arrowhead with
 * its tip there H left top right bottom          hatching
 *   + x y, _ x y, w x y, q x y       upright: a plus, a minus, the waveform, and the letter
 *   o x y                            the dot that marks the first port */
#pragma once

#include "draw/diagram/brush.h"

typedef struct {
    OxRole role;
    OxDomain domain; /* OX_DOMAIN_ANY: all that have no row before this one */
    OxBox body;      /* leads run from the ports to the nearest point of it */
    const char *drawing;
    const char *steady, *varying; /* what a source adds if it is constant, and if it is not */
    const char *letter;
    const char *second_line; /* what the second port's lead goes on as, while that is shown */
} OxSketch;

const OxSketch *ox_component_sketch(const OxComponent *component);

typedef struct {
    const OxElement *part;
    guint ports; /* that have leads */
    OxRgb ink;
    gboolean own_colours; /* each lead has its domain's colour, and not the ink's */
    double weight;        /* of lines; 1 is usual */
    double content;       /* how full or how warm it is, from 0 to 1; or NAN */
    gboolean bare;        /* nothing is filled with paper, and small marks are left out */
} OxPen;

/* Draws the part's symbol with its leads, about the origin. */
void ox_pen_draw(const OxPen *pen, const OxBrush *brush);
