#include "draw/chart/painter.h"

#include <glib/gi18n.h>

#define DIGITS 6
#define TIME_DIGITS 10

/* Only the rows and columns in sight are ever looked at. Time is always the first column. */
typedef struct {
    double top; /* of the first row, below the headings */
    double pitch, time_width, column_width;
    guint n_rows, n_columns;
} Sheet;

/* The small line above a column's heading: a cell's array, or a member's module; or NULL. */
static const char *owner_of(const OxChartSeries *series)
{
    return series->array ? series->array : series->module;
}

static gboolean has_owners(const OxChartScene *scene)
{
    for (guint i = 0; i < scene->series->len; i++)
        if (owner_of(ox_chart_scene_series(scene, i)))
            return TRUE;
    return FALSE;
}

static Sheet lay_out(const OxPainter *painter)
{
    Sheet sheet = {.pitch = round(painter->line * 1.1)};
    sheet.top =
        round(ox_painter_title(painter) + (has_owners(painter->scene) ? 2 : 1) * painter->line + 4);
    sheet.n_rows = (guint)fmax(1, (painter->height - sheet.top - OX_CHART_GAP) / sheet.pitch);
    double room = painter->width - OX_CHART_PAD - fmax(OX_CHART_PAD, painter->scene->corner);
    guint fitting = (guint)fmax(2, room / (painter->line * 4.2));
    sheet.n_columns = MIN(fitting - 1, painter->scene->series->len);
    /* Where room is short, the time gives some of its share to the names. */
    double share = room / (sheet.n_columns + 1), spare = room - sheet.n_columns * painter->line * 8;
    sheet.time_width = fmin(share, fmax(spare, painter->line * 4.6));
    sheet.column_width = (room - sheet.time_width) / MAX(sheet.n_columns, 1);
    return sheet;
}

static double room_at(const Sheet *sheet, guint place)
{
    return (place == 0 ? sheet->time_width : sheet->column_width) - OX_CHART_GAP;
}

static double right_edge(const Sheet *sheet, guint place)
{
    return OX_CHART_PAD + sheet->time_width + place * sheet->column_width;
}

OxTablePage ox_chart_table_page(const OxChartScene *scene, OxChartStyle style, double width,
                                double height)
{
    g_auto(OxPainter) painter = ox_painter_begin(scene, style, width, height);
    Sheet sheet = lay_out(&painter);
    return (OxTablePage){sheet.n_rows, sheet.n_columns};
}

static void write_cell(const OxPainter *painter, const Sheet *sheet, guint place, double y,
                       const char *text, OxText how)
{
    how.align = 1;
    how.room = room_at(sheet, place);
    ox_painter_write(painter, text, right_edge(sheet, place), y, how);
}

/* The series in the column at `place`, counting from 1; NULL past the last. */
static const OxChartSeries *series_at(const OxChartScene *scene, guint place)
{
    guint index = scene->first_column + place - 1;
    return index < scene->series->len ? ox_chart_scene_series(scene, index) : NULL;
}

/* A number gives up digits until it fits, as an elided one would mislead. */
static void write_number(const OxPainter *painter, const Sheet *sheet, guint place, double y,
                         double value)
{
    char number[OX_QUANTITY_SIZE];
    const OxChartScene *scene = painter->scene;
    const OxChartSeries *series = place == 0 ? NULL : series_at(scene, place);
    int digits = place == 0 ? TIME_DIGITS : DIGITS;
    const char *text = ox_chart_value(number, scene, series, value, digits);
    while (digits > 1 && ox_painter_measure(painter, text, OX_TEXT_PLAIN) > room_at(sheet, place))
        text = ox_chart_value(number, scene, series, value, --digits);
    write_cell(painter, sheet, place, y, text,
               (OxText){.colour = place == 0 ? NULL : &painter->theme->ink});
}

static void paint_headings(const OxPainter *painter, const Sheet *sheet)
{
    const OxChartScene *scene = painter->scene;
    double y = sheet->top - 4 - painter->line / 2;
    g_autofree char *time =
        ox_painter_fit_name(painter, _("Time"), scene->time_unit, OX_TEXT_PLAIN, room_at(sheet, 0));
    write_cell(painter, sheet, 0, y, time, (OxText){OX_TEXT_PLAIN});
    g_autofree char *left_out = g_strdup_printf(
        ngettext("%u left out", "%u left out", scene->n_left_out), scene->n_left_out);
    if (scene->n_left_out > 0)
        write_cell(painter, sheet, 0, y - painter->line, left_out, (OxText){OX_TEXT_SMALL});
    ox_painter_rule(painter, (OxPoint){OX_CHART_PAD, sheet->top - 1},
                    (OxPoint){painter->width - OX_CHART_PAD, sheet->top - 1}, painter->theme->grid);
    for (guint place = 1; place <= sheet->n_columns && series_at(scene, place); place++) {
        const OxChartSeries *series = series_at(scene, place);
        g_autofree char *name = ox_painter_fit_name(
            painter, series->array ? series->array : series->short_name, series->units,
            series->array ? OX_TEXT_SMALL : OX_TEXT_BOLD, room_at(sheet, place));
        if (owner_of(series))
            write_cell(painter, sheet, place, y - painter->line,
                       series->array ? name : series->module, (OxText){OX_TEXT_SMALL});
        write_cell(painter, sheet, place, y, series->array ? series->label : name,
                   (OxText){OX_TEXT_BOLD, &painter->theme->ink});
        double left = right_edge(sheet, place - 1) + OX_CHART_PAD;
        ox_set_source(painter->cr, ox_theme_series(painter->theme, series->index), 1);
        cairo_rectangle(painter->cr, round(left), sheet->top - 2,
                        round(sheet->column_width - OX_CHART_PAD), 2);
        cairo_fill(painter->cr);
    }
}

static void paint_row(const OxPainter *painter, const Sheet *sheet, gsize row, double top)
{
    const OxChartScene *scene = painter->scene;
    gboolean at_cursor = row == ox_chart_scene_cursor_row(scene);
    if (at_cursor || row % 2 == 1) {
        ox_set_source(painter->cr, at_cursor ? painter->theme->accent : painter->theme->ink,
                      at_cursor ? 0.18 : 0.035);
        cairo_rectangle(painter->cr, OX_CHART_GAP, top, painter->width - 2 * OX_CHART_GAP,
                        sheet->pitch);
        cairo_fill(painter->cr);
    }
    double y = top + sheet->pitch / 2;
    write_number(painter, sheet, 0, y, ox_results_time(scene->results, row));
    for (guint place = 1; place <= sheet->n_columns && series_at(scene, place); place++) {
        int column = series_at(scene, place)->column;
        if (column >= 0)
            write_number(painter, sheet, place, y, ox_results_value(scene->results, row, column));
        else if (series_at(scene, place)->hidden)
            write_number(painter, sheet, place, y, NAN);
    }
}

void ox_table_paint(const OxPainter *painter)
{
    Sheet sheet = lay_out(painter);
    paint_headings(painter, &sheet);
    gsize first = painter->scene->first_row, end = ox_chart_scene_n_rows(painter->scene);
    for (guint i = 0; i < sheet.n_rows && first + i < end; i++)
        paint_row(painter, &sheet, first + i, sheet.top + i * sheet.pitch);
}

double ox_table_pick(const OxPainter *painter, OxPoint point)
{
    Sheet sheet = lay_out(painter);
    double place = floor((point.y - sheet.top) / sheet.pitch);
    if (place < 0 || place >= sheet.n_rows)
        return NAN;
    gsize row = painter->scene->first_row + (gsize)place;
    if (row >= ox_chart_scene_n_rows(painter->scene))
        return NAN;
    return ox_results_time(painter->scene->results, row);
}
