#include "draw/chart/painter.h"

#include "draw/lettering.h"

#include <glib/gi18n.h>
#include <pango/pangocairo.h>

/* Lent until the next. */
static PangoLayout *line_of(const OxPainter *painter, const char *text, OxTextSize size,
                            double room)
{
    static const OxLineStyle styles[] = {
        [OX_TEXT_PLAIN] = {0.92, PANGO_WEIGHT_NORMAL},
        [OX_TEXT_BOLD] = {0.92, PANGO_WEIGHT_BOLD},
        [OX_TEXT_SMALL] = {0.82, PANGO_WEIGHT_NORMAL},
        [OX_TEXT_LARGE] = {1.8, PANGO_WEIGHT_BOLD},
    };
    OxLineStyle style = styles[size];
    style.width = room == 0 ? -1 : pango_units_from_double(fmax(room, 1));
    return ox_chart_memo_line(painter->memo, painter->pango, text, style);
}

static OxPoint text_size(const OxPainter *painter, const char *text, OxTextSize size)
{
    int width, height;
    pango_layout_get_pixel_size(line_of(painter, text, size, 0), &width, &height);
    return (OxPoint){width, height};
}

OxPainter ox_painter_begin(const OxChartScene *scene, OxChartStyle style, double width,
                           double height)
{
    OxPainter painter = {scene, style.theme, NULL, width, height, style.pango};
    painter.owns_memo = !style.memo;
    painter.memo = style.memo ? style.memo : ox_chart_memo_new();
    painter.line = text_size(&painter, "0", OX_TEXT_PLAIN).y + 2;
    return painter;
}

void ox_painter_end(OxPainter *painter)
{
    if (painter->owns_memo)
        g_clear_pointer(&painter->memo, ox_chart_memo_free);
}

double ox_painter_measure(const OxPainter *painter, const char *text, OxTextSize size)
{
    return text_size(painter, text, size).x;
}

static double write_layout(const OxPainter *painter, PangoLayout *layout, double x, double y,
                           OxText how)
{
    PangoRectangle extent;
    pango_layout_get_pixel_extents(layout, NULL, &extent);
    cairo_t *cr = painter->cr;
    if (!cr)
        return extent.width;
    g_assert(painter->theme);
    cairo_save(cr);
    cairo_translate(cr, round(x), round(y));
    if (how.upright)
        cairo_rotate(cr, -G_PI / 2);
    cairo_move_to(cr, -extent.x - round(extent.width * how.align), -round(extent.height / 2.0));
    ox_set_source(cr, how.colour ? *how.colour : painter->theme->muted, 1);
    ox_show_layout(cr, layout);
    cairo_new_path(cr);
    cairo_restore(cr);
    return extent.width;
}

double ox_painter_write(const OxPainter *painter, const char *text, double x, double y, OxText how)
{
    return write_layout(painter, line_of(painter, text, how.size, how.room), x, y, how);
}

void ox_painter_explain(const OxPainter *painter, const char *text)
{
    g_autoptr(PangoLayout) layout =
        pango_layout_copy(line_of(painter, text, OX_TEXT_PLAIN, painter->width - 4 * OX_CHART_PAD));
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_NONE);
    pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);
    write_layout(painter, layout, painter->width / 2, painter->height / 2, (OxText){.align = 0.5});
}

double ox_painter_title(const OxPainter *painter)
{
    double top = OX_CHART_PAD - 3;
    if (!painter->scene->title)
        return top;
    double room = painter->width - 2 * OX_CHART_PAD - painter->scene->corner;
    ox_painter_write(painter, painter->scene->title, OX_CHART_PAD, top + painter->line / 2,
                     (OxText){OX_TEXT_BOLD, &painter->theme->ink, .room = room});
    return top + painter->line;
}

void ox_painter_rule(const OxPainter *painter, OxPoint from, OxPoint to, OxRgb colour)
{
    ox_set_source(painter->cr, colour, 1);
    cairo_rectangle(painter->cr, floor(from.x), floor(from.y), fmax(1, round(to.x - from.x)),
                    fmax(1, round(to.y - from.y)));
    cairo_fill(painter->cr);
}

void ox_painter_dot(const OxPainter *painter, OxPoint at, OxRgb fill, OxRgb rim)
{
    cairo_t *cr = painter->cr;
    cairo_new_path(cr);
    cairo_arc(cr, at.x, at.y, 4.5, 0, 2 * G_PI);
    ox_set_source(cr, fill, 1);
    cairo_fill_preserve(cr);
    ox_set_source(cr, rim, 1);
    cairo_set_line_width(cr, 1.5);
    cairo_stroke(cr);
}

OxPen ox_painter_pen(const OxPainter *painter, const OxChartSeries *series, gboolean baseline)
{
    gboolean strong = painter->theme->high_contrast;
    OxPen pen = {ox_theme_series(painter->theme, series->index), 1, strong ? 3 : 2.2,
                 series->index};
    if (baseline) {
        pen.alpha = strong ? 0.6 : painter->theme->dark ? 0.4 : 0.3;
        pen.width = 1.4;
    }
    return pen;
}

const char *ox_chart_number(char buffer[OX_NUMBER_SIZE], double value, int digits)
{
    return isfinite(value) ? ox_number_show(buffer, value, digits) : "–";
}

const char *ox_chart_value(char buffer[OX_QUANTITY_SIZE], const OxChartScene *scene,
                           const OxChartSeries *series, double value, int digits)
{
    if (series && series->hidden)
        return "?";
    if (scene->physical && series && !scene->log_scale)
        value = ox_quantity_drop_rounding(value, series->extent.low, series->extent.high);
    return scene->physical && isfinite(value)
               ? ox_quantity_show(buffer, value, series ? series->units : "s", digits)
               : ox_chart_number(buffer, value, digits);
}

char *ox_chart_name_with_units(const char *name, const char *units)
{
    if (units && g_ascii_strcasecmp(name, units) == 0)
        return g_strdup(name);
    /* Translators: a name and its units, as in "Time (days)". */
    return units ? g_strdup_printf(_("%s (%s)"), name, units) : g_strdup(name);
}

char *ox_painter_fit_name(const OxPainter *painter, const char *name, const char *units,
                          OxTextSize size, double room)
{
    g_autofree char *both = ox_chart_name_with_units(name, ox_unit_of_title(painter->scene, units));
    return g_strdup(ox_painter_measure(painter, both, size) <= room ? both : name);
}
