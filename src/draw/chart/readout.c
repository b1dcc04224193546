#include "draw/chart/painter.h"

#include <glib/gi18n.h>

#define DIGITS 5
#define BAR 4.0

/* The units, and the baseline's value if there is one. The caller frees it. */
static char *footnote(const OxChartScene *scene, guint index)
{
    const OxChartSeries *series = ox_chart_scene_series(scene, index);
    const char *units = ox_unit_of_title(scene, series->units);
    double before = ox_chart_scene_value(scene, scene->baseline, index);
    if (isnan(before))
        return g_strdup(units ? units : "");
    char number[OX_QUANTITY_SIZE];
    g_autofree char *text =
        g_strdup_printf(_("baseline %s"), ox_chart_value(number, scene, series, before, DIGITS));
    return units ? g_strjoin(" · ", units, text, NULL) : g_steal_pointer(&text);
}

static void paint_entry(const OxPainter *painter, guint index, OxChartBox box, gboolean large)
{
    const OxChartScene *scene = painter->scene;
    const OxChartSeries *series = ox_chart_scene_series(scene, index);
    const OxRgb *ink = &painter->theme->ink;
    ox_set_source(painter->cr, ox_theme_series(painter->theme, series->index), 1);
    cairo_rectangle(painter->cr, box.x, round(box.y + 3), BAR, round(box.height - 6));
    cairo_fill(painter->cr);

    char number[OX_QUANTITY_SIZE];
    const char *value = ox_chart_value(number, scene, series,
                                       ox_chart_scene_value(scene, scene->results, index), DIGITS);
    double x = box.x + BAR + 8, room = box.width - BAR - 8, line = painter->line;
    if (large) {
        g_autofree char *note = footnote(scene, index);
        gboolean fits = ox_painter_measure(painter, value, OX_TEXT_LARGE) <= room;
        ox_painter_write(painter, series->name, x, box.y + line * 0.55,
                         (OxText){OX_TEXT_PLAIN, ink, .room = room});
        ox_painter_write(painter, value, x, box.y + line * 1.7,
                         (OxText){fits ? OX_TEXT_LARGE : OX_TEXT_BOLD, ink});
        ox_painter_write(painter, note, x, box.y + line * 2.8,
                         (OxText){OX_TEXT_SMALL, .room = room});
        return;
    }
    double y = box.y + box.height / 2;
    room -= ox_painter_write(painter, value, x + room, y, (OxText){OX_TEXT_BOLD, ink, 1});
    g_autofree char *name = ox_painter_fit_name(painter, series->name, series->units, OX_TEXT_PLAIN,
                                                room - OX_CHART_GAP);
    ox_painter_write(painter, name, x, y,
                     (OxText){OX_TEXT_PLAIN, ink, .room = room - OX_CHART_GAP});
}

static void paint_time(const OxPainter *painter, double y)
{
    const OxChartScene *scene = painter->scene;
    if (ox_chart_scene_n_rows(scene) == 0)
        return;
    char number[OX_QUANTITY_SIZE];
    ox_chart_value(number, scene, NULL,
                   ox_results_time(scene->results, ox_chart_scene_cursor_row(scene)), 6);
    g_autofree char *text = scene->physical ? g_strdup_printf(_("At %s"), number)
                            : scene->time_unit
                                ? g_strdup_printf(_("At %s %s"), number, scene->time_unit)
                                : g_strdup_printf(_("At time %s"), number);
    ox_painter_write(painter, text, OX_CHART_PAD, y,
                     (OxText){.room = painter->width - 2 * OX_CHART_PAD - scene->corner});
}

/* A few values are written large; more become a list. */
void ox_readout_paint(const OxPainter *painter)
{
    double line = painter->line, top = ox_painter_title(painter);
    paint_time(painter, top + line / 2);
    top += line + OX_CHART_GAP;

    guint n_series = painter->scene->series->len;
    double room = painter->height - top - OX_CHART_GAP;
    gboolean large = n_series * line * 3.6 <= room;
    double pitch = large ? fmin(line * 4, room / n_series) : line * 1.2;
    guint n_shown = n_series;
    if (!large && n_series * pitch > room)
        n_shown = (guint)fmax(0, room / pitch - 1);

    OxChartBox box = {OX_CHART_PAD, top, painter->width - 2 * OX_CHART_PAD,
                      large ? line * 3.4 : pitch};
    for (guint i = 0; i < n_shown; i++) {
        paint_entry(painter, i, box, large);
        box.y += pitch;
    }
    guint n_left = n_series - n_shown + painter->scene->n_left_out;
    if (n_left > 0) {
        g_autofree char *more = g_strdup_printf(ngettext("%u more", "%u more", n_left), n_left);
        ox_painter_write(painter, more, box.x, box.y + pitch / 2, (OxText){.room = box.width});
    }
}
