#include "draw/chart/painter.h"

#include "draw/lettering.h"

#include <glib/gi18n.h>
#include <pango/pangocairo.h>

static void set_text(const OxPainter *painter, const char *text, OxTextSize size, double room)
{
    static const struct {
        double scale;
        PangoWeight weight;
    } sizes[] = {
        [OX_TEXT_PLAIN] = {0.92, PANGO_WEIGHT_NORMAL},
        [OX_TEXT_BOLD] = {0.92, PANGO_WEIGHT_BOLD},
        [OX_TEXT_SMALL] = {0.82, PANGO_WEIGHT_NORMAL},
        [OX_TEXT_LARGE] = {1.8, PANGO_WEIGHT_BOLD},
    };
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_scale_new(sizes[size].scale));
    pango_attr_list_insert(attributes, pango_attr_weight_new(sizes[size].weight));
    pango_attr_list_insert(attributes, pango_attr_font_features_new("tnum"));
    pango_layout_set_attributes(painter->layout, attributes);
    pango_layout_set_width(painter->layout,
                           room == 0 ? -1 : pango_units_from_double(fmax(room, 1)));
    pango_layout_set_text(painter->layout, text, -1);
}

static OxPoint text_size(const OxPainter *painter)
{
    int width, height;
    pango_layout_get_pixel_size(painter->layout, &width, &height);
    return (OxPoint){width, height};
}

OxPainter ox_painter_begin(const OxChartScene *scene, OxChartStyle style, double width,
                           double height)
{
    OxPainter painter = {scene, style.theme, NULL, width, height, pango_layout_new(style.pango)};
    /* The names of cells and of modules' members differ at their ends. */
    pango_layout_set_ellipsize(painter.layout, PANGO_ELLIPSIZE_MIDDLE);
    pango_layout_set_single_paragraph_mode(painter.layout, TRUE);
    pango_layout_set_auto_dir(painter.layout, FALSE);
    set_text(&painter, "0", OX_TEXT_PLAIN, 0);
    painter.line = text_size(&painter).y + 2;
    return painter;
}

void ox_painter_end(OxPainter *painter)
{
    g_clear_object(&painter->layout);
}

double ox_painter_measure(const OxPainter *painter, const char *text, OxTextSize size)
{
    set_text(painter, text, size, 0);
    return text_size(painter).x;
}

double ox_painter_write(const OxPainter *painter, const char *text, double x, double y, OxText how)
{
    set_text(painter, text, how.size, how.room);
    PangoRectangle extent;
    pango_layout_get_pixel_extents(painter->layout, NULL, &extent);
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
    ox_show_layout(cr, painter->layout);
    cairo_new_path(cr);
    cairo_restore(cr);
    return extent.width;
}

void ox_painter_explain(const OxPainter *painter, const char *text)
{
    OxPainter wrapping = *painter;
    g_autoptr(PangoLayout) layout = wrapping.layout = pango_layout_copy(painter->layout);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_NONE);
    pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);
    ox_painter_write(
        &wrapping, text, painter->width / 2, painter->height / 2,
        (OxText){OX_TEXT_PLAIN, .align = 0.5, .room = painter->width - 4 * OX_CHART_PAD});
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
