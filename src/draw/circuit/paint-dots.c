/* Paints what flows along wires, as dots that move. */
#include "draw/circuit/painters.h"

#define DOT_SPACING 20.0
#define FASTEST 90.0 /* pixels a second */
#define SLOWEST 1e-4 /* of that, below which there are no dots */

/* The flow in each domain that moves fastest. At any moment speeds are in proportion to the flows.
 * The scale lies between the greatest flow now and that of the run, so that flows are seen to wane
 * but an inrush does not make all that follows stand still. */
static void find_scales(const OxBrush *brush, const GPtrArray *pictures, double *scales)
{
    double now[OX_N_DOMAINS] = {0}, ever[OX_N_DOMAINS] = {0};
    OX_FOR_EACH(OxPicture, part, pictures) {
        OX_EACH_PORT(terminal, ox_picture_is_part(part) ? part->fitting.wired : 0) {
            OxDomain domain = ox_picture_component(part)->terminals[terminal].domain;
            OxGauge gauge = ox_brush_gauge(brush, part, ox_picture_inflow(part, terminal));
            now[domain] = fmax(now[domain], fabs(gauge.value));
            ever[domain] = fmax(ever[domain], fmax(-gauge.low, gauge.high));
        }
    }
    for (guint i = 0; i < OX_N_DOMAINS; i++)
        scales[i] = sqrt(now[i]) * sqrt(ever[i]);
}

/* What reaches each spot from its parent. */
static double *find_flows(const OxBrush *brush, const OxTracing *tracing)
{
    double *flows = g_new0(double, tracing->spots->len);
    for (guint i = 0; i < tracing->taps->len; i++) {
        const OxTap *tap = &g_array_index(tracing->taps, OxTap, i);
        const OxPicture *part = ox_scene_picture(brush->scene, tap->pin.part);
        flows[tap->spot] +=
            ox_brush_gauge(brush, part, ox_picture_inflow(part, tap->pin.terminal)).value;
    }
    ox_tracing_balance(tracing, flows);
    return flows;
}

/* Dots move on from where they were last painted, so a change of rate never makes them jump. */
static void path_dots(const OxBrush *brush, OxSpot *spot, const OxSpot *parent, double rate)
{
    double elapsed = CLAMP(brush->options->phase - spot->phase, 0, 1);
    spot->phase = brush->options->phase;
    spot->travelled = fmod(spot->travelled + FASTEST * rate * elapsed, DOT_SPACING);
    if (fabs(rate) < SLOWEST)
        return;
    OxPoint heading = ox_point_direction(parent->at, spot->at);
    double start = ox_point_distance(parent->at, ox_box_nearest(brush->clip, parent->at));
    double end = ox_point_distance(parent->at, ox_box_nearest(brush->clip, spot->at));
    double offset = spot->travelled - parent->depth;
    double first = offset + ceil((start - offset) / DOT_SPACING) * DOT_SPACING;
    for (int i = 0; first + i * DOT_SPACING < end; i++)
        ox_path_circle(brush->cr, ox_point_step(parent->at, heading, first + i * DOT_SPACING),
                       1.9 + 1.1 * sqrt(fabs(rate)));
}

static void paint_node(OxBrush *brush, const OxTracing *tracing, double scale)
{
    g_autofree double *flows = find_flows(brush, tracing);
    brush->dimmed = ox_brush_dims_node(brush, tracing);
    for (guint i = 0; i < tracing->spots->len; i++) {
        OxSpot *spot = OX_SPOT(tracing, i);
        const OxSpot *parent = OX_SPOT(tracing, spot->parent);
        if (parent != spot && isfinite(flows[i]) &&
            ox_box_meets(ox_box_spanning(parent->at, spot->at), brush->clip))
            path_dots(brush, spot, parent, CLAMP(flows[i] / scale, -1, 1));
    }
    /* Bright with a dark rim, unlike a joint. */
    ox_brush_tint(brush, ox_theme_get(TRUE, FALSE)->warning, 1);
    cairo_fill_preserve(brush->cr);
    ox_brush_stroke(brush, ox_theme_get(FALSE, FALSE)->ink, 0.8);
}

void ox_paint_flow_dots(OxBrush *brush, const GPtrArray *pictures)
{
    if (!brush->options->flowing || brush->n_rows == 0 || brush->zoom < OX_ZOOM_FOR_READINGS)
        return;
    double scales[OX_N_DOMAINS];
    find_scales(brush, pictures, scales);
    OX_FOR_EACH(OxTracing, tracing, brush->scene->tracings) {
        if (scales[tracing->domain] > 0 && ox_box_meets(tracing->bounds, brush->clip))
            paint_node(brush, tracing, scales[tracing->domain]);
    }
}
