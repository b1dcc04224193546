/* What the pointer, or the sight that keys move, is told about a phase plane. */
#include "draw/chart/plane/parts.h"

#include <glib/gi18n.h>

#define REACH 12.0
#define LINE_REACH 6.0
#define SIGHT 9.0
#define CLEARANCE 14.0
#define PADDING 7.0

typedef struct {
    const OxEquilibrium *equilibrium; /* or NULL */
    OxPair levels;
} Find;

/* The point of a line on the page that is nearest another. */
static OxPoint nearest_on(const GArray *points, OxPoint to)
{
    OxPoint best = g_array_index(points, OxPoint, 0);
    for (guint i = 1; i < points->len; i++) {
        OxPoint a = g_array_index(points, OxPoint, i - 1), b = g_array_index(points, OxPoint, i);
        double dx = b.x - a.x, dy = b.y - a.y;
        double share = ((to.x - a.x) * dx + (to.y - a.y) * dy) / (dx * dx + dy * dy);
        OxPoint foot = {a.x + CLAMP(share, 0, 1) * dx, a.y + CLAMP(share, 0, 1) * dy};
        if (hypot(foot.x - to.x, foot.y - to.y) < hypot(best.x - to.x, best.y - to.y))
            best = foot;
    }
    return best;
}

static Find find_at(const OxPlane *plane, const OxPlot *plot, OxPoint point)
{
    Find find = {NULL};
    double nearest = REACH;
    ox_portrait_levels_at(plot, point, &find.levels);
    for (guint i = 0; i < plane->equilibria->len; i++) {
        const OxEquilibrium *one = &g_array_index(plane->equilibria, OxEquilibrium, i);
        g_autoptr(GArray) points = ox_phase_place(plot, one->points);
        OxPoint at = nearest_on(points, point);
        gboolean is_line = ox_equilibrium_is_line(one);
        double distance =
            hypot(at.x - point.x, at.y - point.y) + (is_line ? REACH - LINE_REACH : 0);
        if (!(distance < nearest) || !ox_grid_contains(plot, at))
            continue;
        nearest = distance;
        find = (Find){one, g_array_index(one->points, OxPair, 0)};
        if (is_line)
            ox_portrait_levels_at(plot, at, &find.levels);
    }
    return find;
}

char *ox_portrait_tell(const OxChartScene *scene, const OxPlot *plot, OxPortraitPointer pointer)
{
    if (!ox_portrait_is_shown(scene) || !ox_point_is_set(pointer.at))
        return NULL;
    Find find = find_at(scene->plane, plot, pointer.at);
    g_autofree char *levels = ox_phase_levels_words(scene, find.levels);
    if (find.equilibrium)
        return g_strdup_printf(_("%s at %s"), ox_phase_kind_words(find.equilibrium), levels);
    return pointer.is_sight ? g_steal_pointer(&levels) : NULL;
}

/* A label of a bold line, a plain one or both; above a point, or below if there is no room. */
static void paint_label(const OxPainter *painter, OxPoint at, const char *bold, const char *plain)
{
    cairo_t *cr = painter->cr;
    const OxTheme *theme = painter->theme;
    double line = painter->line, height = (bold ? 1.8 : 0.9) * line + PADDING;
    double room = fmin(fmax(bold ? ox_painter_measure(painter, bold, OX_TEXT_BOLD) : 0,
                            ox_painter_measure(painter, plain, OX_TEXT_SMALL)) +
                           1,
                       painter->width - 4 * PADDING);
    double left = round(CLAMP(at.x - room / 2, 2 * PADDING, painter->width - 2 * PADDING - room));
    double top =
        round(at.y - CLEARANCE - height >= 0 ? at.y - CLEARANCE - height : at.y + CLEARANCE);

    cairo_rectangle(cr, left, top + PADDING, room, round(height) - 2 * PADDING);
    ox_pen_use(cr, (OxPen){theme->muted, 1, 2 * PADDING});
    cairo_stroke_preserve(cr);
    ox_pen_use(cr, (OxPen){theme->paper, 1, 2 * PADDING - 2});
    cairo_stroke_preserve(cr);
    cairo_fill(cr);
    if (bold)
        ox_painter_write(painter, bold, left, top + PADDING / 2 + 0.45 * line,
                         (OxText){OX_TEXT_BOLD, &theme->ink, .room = room});
    ox_painter_write(painter, plain, left, top + height - PADDING / 2 - 0.45 * line,
                     (OxText){OX_TEXT_SMALL, &theme->ink, .room = room});
}

static void paint_sight(const OxPainter *painter, OxPoint at)
{
    cairo_t *cr = painter->cr;
    cairo_move_to(cr, at.x - SIGHT, at.y);
    cairo_line_to(cr, at.x + SIGHT, at.y);
    cairo_move_to(cr, at.x, at.y - SIGHT);
    cairo_line_to(cr, at.x, at.y + SIGHT);
    ox_pen_use(cr, (OxPen){painter->theme->paper, 1, 5});
    cairo_stroke_preserve(cr);
    ox_pen_use(cr, (OxPen){painter->theme->accent, 1, 2});
    cairo_stroke(cr);
}

/* It keeps to the half of the plot that is not being pointed at. */
static void paint_hint(const OxPainter *painter, OxChartBox box, OxPortraitPointer pointer)
{
    gboolean at_top = pointer.at.y > box.y + box.height / 2;
    double bottom = at_top ? box.y + painter->line + 2 * PADDING : box.y + box.height - PADDING;
    paint_label(painter, (OxPoint){box.x + box.width / 2, bottom + CLEARANCE}, NULL,
                pointer.is_sight ? _("Arrows aim, Enter starts") : _("Click to start a path"));
}

void ox_portrait_paint_pointer(cairo_t *cr, const OxChartScene *scene, OxChartStyle style,
                               OxPoint size, OxPortraitPointer pointer)
{
    if (!ox_portrait_is_shown(scene) || !ox_point_is_set(pointer.at))
        return;
    g_auto(OxPainter) painter = ox_painter_begin(scene, style, size.x, size.y);
    OxPlot plot = ox_phase_chart_plot(&painter);
    Find find = find_at(scene->plane, &plot, pointer.at);
    g_autofree char *levels = ox_phase_levels_words(scene, find.levels);
    painter.cr = cr;
    cairo_save(cr);
    if (!find.equilibrium && scene->plane->paths->len == 0 && ox_grid_contains(&plot, pointer.at))
        paint_hint(&painter, plot.box, pointer);
    if (find.equilibrium || pointer.is_sight)
        paint_label(&painter, ox_plot_point(&plot, find.levels.of[0], find.levels.of[1]),
                    find.equilibrium ? ox_phase_kind_words(find.equilibrium) : NULL, levels);
    if (pointer.is_sight)
        paint_sight(&painter, pointer.at);
    cairo_restore(cr);
}
