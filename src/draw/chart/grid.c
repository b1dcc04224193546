#include "draw/chart/painter.h"

#include <glib/gi18n.h>

#define OVERHANG 3.0

OxChartBox ox_grid_box(const OxPainter *painter, double top)
{
    top = round(top + painter->line / 2);
    double bottom = round(painter->height - 2 * painter->line - OX_CHART_GAP);
    return (OxChartBox){.y = top, .height = fmax(1, bottom - top)};
}

guint ox_grid_y_intervals(const OxPainter *painter, OxChartBox box)
{
    return (guint)CLAMP(box.height / (painter->line * 1.4), 2, 8);
}

double ox_grid_label_width(const OxPainter *painter, const OxAxis *axis)
{
    double width = 0;
    for (guint i = 0; i < axis->n_ticks; i++) {
        char label[OX_NUMBER_SIZE];
        width =
            fmax(width, ox_painter_measure(painter, ox_axis_label(label, axis, i), OX_TEXT_SMALL));
    }
    return width;
}

static const char *x_unit(const OxChartScene *scene)
{
    gboolean is_series = scene->kind == OX_CHART_PHASE && scene->series->len > 0;
    return ox_unit_of_values(scene, is_series ? ox_chart_scene_series(scene, 0)->units : "s");
}

void ox_grid_fit_x(const OxPainter *painter, OxPlot *plot, OxExtent span, gboolean exact,
                   gboolean log)
{
    double label = 0;
    guint intervals = (guint)CLAMP(plot->box.width / (painter->line * 2.8), 2, 10);
    for (; intervals >= 2; intervals--) {
        plot->x = (exact ? ox_axis_over : ox_axis_around)(span, log, intervals);
        plot->x.unit = x_unit(painter->scene);
        label = ox_grid_label_width(painter, &plot->x);
        if ((label + 2 * OX_CHART_GAP) * plot->x.n_ticks <= plot->box.width)
            break;
    }
    double right = fmin(plot->box.x + plot->box.width, painter->width - label / 2 - OX_CHART_GAP);
    plot->box.width = fmax(1, floor(right - plot->box.x));
}

static void paint_x_labels(const OxPainter *painter, const OxPlot *plot)
{
    double bottom = plot->box.y + plot->box.height, clear_from = 0;
    for (guint i = 0; i < plot->x.n_ticks; i++) {
        char label[OX_NUMBER_SIZE];
        double x = ox_plot_point(plot, plot->x.ticks[i], NAN).x;
        double half =
            ox_painter_measure(painter, ox_axis_label(label, &plot->x, i), OX_TEXT_SMALL) / 2;
        ox_painter_rule(painter, (OxPoint){x, bottom}, (OxPoint){x, bottom + 4},
                        painter->theme->grid);
        if (x - half < clear_from)
            continue;
        ox_painter_write(painter, label, x, bottom + 3 + painter->line / 2,
                         (OxText){OX_TEXT_SMALL, .align = 0.5});
        clear_from = x + half + OX_CHART_GAP;
    }
}

OxChartBox ox_grid_x_title_box(const OxPainter *painter, OxChartBox plot)
{
    double right = fmin(plot.x + plot.width, painter->width - painter->scene->foot);
    return (OxChartBox){plot.x, plot.y + plot.height + painter->line, fmax(right - plot.x, 1),
                        painter->line};
}

void ox_grid_paint(const OxPainter *painter, const OxPlot *plot, const char *x_title)
{
    OxChartBox box = plot->box;
    for (guint i = 0; i < plot->y.n_ticks; i++) {
        double y = ox_plot_point(plot, NAN, plot->y.ticks[i]).y;
        ox_painter_rule(painter, (OxPoint){box.x, y}, (OxPoint){box.x + box.width, y},
                        painter->theme->grid);
    }
    paint_x_labels(painter, plot);
    OxChartBox title = ox_grid_x_title_box(painter, box);
    ox_painter_write(painter, x_title, title.x + title.width / 2, title.y + title.height / 2,
                     (OxText){OX_TEXT_SMALL, .align = 0.5, .room = title.width});
    if (painter->scene->hides_values)
        ox_painter_write(painter, _("A log scale leaves out zero and below."),
                         box.x + box.width / 2, box.y + box.height - painter->line / 2,
                         (OxText){OX_TEXT_SMALL, .align = 0.5, .room = box.width});
}

void ox_grid_paint_y_labels(const OxPainter *painter, const OxPlot *plot, double x, OxText how)
{
    double clear_above = INFINITY;
    for (guint i = 0; i < plot->y.n_ticks; i++) {
        char label[OX_NUMBER_SIZE];
        double y = ox_plot_point(plot, NAN, plot->y.ticks[i]).y;
        if (y > clear_above)
            continue;
        ox_painter_write(painter, ox_axis_label(label, &plot->y, i), x, y, how);
        clear_above = y - painter->line * 0.7;
    }
}

void ox_grid_clip(const OxPainter *painter, const OxPlot *plot)
{
    cairo_save(painter->cr);
    cairo_rectangle(painter->cr, plot->box.x - 1, plot->box.y - OVERHANG, plot->box.width + 2,
                    plot->box.height + 2 * OVERHANG);
    cairo_clip(painter->cr);
}

gboolean ox_grid_contains(const OxPlot *plot, OxPoint point)
{
    OxChartBox box = plot->box;
    return point.x >= box.x - OVERHANG && point.x <= box.x + box.width + OVERHANG &&
           point.y >= box.y - OVERHANG && point.y <= box.y + box.height + OVERHANG;
}
