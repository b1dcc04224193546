/* What the painters of a network share. They paint nothing of a scene that has no parts. */
#pragma once

#include "draw/circuit/circuit.h"
#include "draw/circuit/pieces.h"
#include "draw/circuit/symbols.h"

/* pen.c */
void ox_path_arrowhead(cairo_t *cr, OxPoint tip, OxPoint heading, double size);

/* paint-wires.c. Strokes the path in a domain's style of line. */
void ox_brush_wire(const OxBrush *brush, OxDomain domain, OxRgb colour, cairo_line_cap_t cap);
void ox_brush_joint(const OxBrush *brush, OxDomain domain, OxRgb colour, OxPoint at);
gboolean ox_brush_dims_node(const OxBrush *brush, const OxTracing *tracing);

/* OxBox, for the caller to free. */
GArray *ox_brush_lines_in_sight(const OxBrush *brush, const OxTracing *tracing);
void ox_paint_wires(OxBrush *brush);
void ox_paint_joints(OxBrush *brush);

/* paint-part.c */
void ox_paint_part(OxBrush *brush, const OxPicture *part);
void ox_paint_ports(OxBrush *brush, const GPtrArray *pictures);

/* paint-dots.c. `pictures` are those in sight. */
void ox_paint_flow_dots(OxBrush *brush, const GPtrArray *pictures);

/* paint-readings.c */
void ox_paint_readings(OxBrush *brush, const GPtrArray *pictures);

/* A part's variable in the run on show. All are NAN if that has none, or if the index is -1. */
typedef struct {
    double value;     /* at the cursor; 0 if it is mere rounding beside the rest of the run */
    double low, high; /* in the whole run */
} OxGauge;

OxGauge ox_brush_gauge(const OxBrush *brush, const OxPicture *part, int variable);

/* The variable of what flows in at a port, or -1. */
int ox_picture_inflow(const OxPicture *part, guint terminal);
