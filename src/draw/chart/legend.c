#include "draw/chart/painter.h"

#include <glib/gi18n.h>

#define SWATCH 16.0
#define WIDE_SWATCH 24.0 /* to tell dashes apart */
#define SPACING 12.0
#define DIGITS 4

typedef struct {
    const OxPainter *painter;
    double left, right, top;
    double name_room;
    const char *module; /* that all series are in; it is named once, before them */
    gboolean tells_ranges;
    guint n_axes;
    double x;
    guint row, n_rows;
} Flow;

/* Moves on to where an entry of this width fits; FALSE if there is nowhere. */
static gboolean make_room(Flow *flow, double width)
{
    if (flow->x + width <= flow->right || flow->x == flow->left)
        return TRUE;
    if (flow->row + 1 == flow->n_rows)
        return FALSE;
    flow->row++;
    flow->x = flow->left;
    return TRUE;
}

static double middle(const Flow *flow)
{
    return round(flow->top + (flow->row + 0.5) * flow->painter->line);
}

static void put_stroke(Flow *flow, OxPen pen, double length)
{
    cairo_t *cr = flow->painter->cr;
    if (cr) {
        cairo_save(cr);
        ox_pen_use(cr, pen);
        cairo_move_to(cr, flow->x + 1, middle(flow));
        cairo_line_to(cr, flow->x + length, middle(flow));
        cairo_stroke(cr);
        cairo_restore(cr);
    }
    flow->x += length + OX_CHART_GAP;
}

static double put_text(const Flow *flow, const char *text, OxText how)
{
    return ox_painter_write(flow->painter, text, flow->x, middle(flow), how);
}

/* The room for a value is the same wherever the cursor is, so that the entries do not jump. */
static double value_room(const OxPainter *painter, const OxChartSeries *series)
{
    char low[OX_QUANTITY_SIZE], high[OX_QUANTITY_SIZE];
    const char *unit = ox_unit_of_values(painter->scene, series->units);
    g_autofree char *usual =
        g_strconcat(series->extent.low < 0 ? "−" : "", unit ? "0.000 m" : "0.0000", unit, NULL);
    const char *samples[] = {
        usual, ox_chart_value(low, painter->scene, series, series->extent.low, DIGITS),
        ox_chart_value(high, painter->scene, series, series->extent.high, DIGITS)};
    const char *longest = samples[0];
    for (guint i = 1; i < G_N_ELEMENTS(samples); i++)
        if (strlen(samples[i]) > strlen(longest))
            longest = samples[i];
    return ox_painter_measure(painter, longest, OX_TEXT_BOLD);
}

static const char *element_name(const Flow *flow, const OxChartSeries *series)
{
    if (flow->module)
        return series->short_name;
    return series->array ? series->array : series->name;
}

/* A series with a scale of its own but no room for an axis has its range told instead. */
static char *entry_name(const Flow *flow, guint index)
{
    const OxChartScene *scene = flow->painter->scene;
    const OxChartSeries *series = ox_chart_scene_series(scene, index);
    g_autofree char *name = series->label ? g_strdup_printf("[%s]", series->label)
                                          : g_strdup(element_name(flow, series));
    if (!flow->tells_ranges || index < flow->n_axes)
        return g_strdup(name);
    char low[OX_QUANTITY_SIZE], high[OX_QUANTITY_SIZE];
    return g_strdup_printf(_("%s (%s to %s)"), name,
                           ox_chart_value(low, scene, series, series->extent.low, 3),
                           ox_chart_value(high, scene, series, series->extent.high, 3));
}

/* An array is named once, before its cells; and so that no other name is taken for one of them,
 * they are in brackets. */
static const char *array_before(const Flow *flow, guint index)
{
    const OxChartScene *scene = flow->painter->scene;
    const OxChartSeries *series = ox_chart_scene_series(scene, index);
    gboolean goes_on =
        index > 0 && ox_chart_scene_series(scene, index - 1)->element == series->element;
    return goes_on || !series->array ? NULL : element_name(flow, series);
}

static gboolean put_series(Flow *flow, guint index, double reserve)
{
    const OxPainter *painter = flow->painter;
    const OxChartSeries *series = ox_chart_scene_series(painter->scene, index);
    g_autofree char *name = entry_name(flow, index);
    double value_width = value_room(painter, series);
    const char *array = array_before(flow, index);
    double array_width = array ? fmin(ox_painter_measure(painter, array, OX_TEXT_BOLD) + 1,
                                      fmin(flow->name_room, (flow->right - flow->left) / 3))
                               : 0;
    double lead = array ? array_width + 2 * OX_CHART_GAP : 0;
    double fixed = lead + SWATCH + 2 * OX_CHART_GAP + value_width;
    double name_width = fmin(ox_painter_measure(painter, name, OX_TEXT_PLAIN) + 1,
                             fmin(flow->name_room, flow->right - flow->left - fixed));
    gboolean last_row = flow->row + 1 == flow->n_rows;
    if (!make_room(flow, fixed + name_width + (last_row ? reserve : 0)))
        return FALSE;

    if (array)
        put_text(flow, array, (OxText){OX_TEXT_BOLD, &painter->theme->ink, .room = array_width});
    flow->x += lead;
    put_stroke(flow, ox_painter_pen(painter, series, FALSE), SWATCH);
    put_text(flow, name, (OxText){OX_TEXT_PLAIN, &painter->theme->ink, .room = name_width});
    flow->x += name_width + OX_CHART_GAP;
    char number[OX_QUANTITY_SIZE];
    double value = ox_chart_scene_value(painter->scene, painter->scene->results, index);
    for (int digits = DIGITS; painter->cr && digits > 0; digits--) {
        const char *text = ox_chart_value(number, painter->scene, series, value, digits);
        if (digits == 1 ||
            ox_painter_measure(painter, text, OX_TEXT_BOLD) < value_width + SPACING) {
            put_text(flow, text, (OxText){OX_TEXT_BOLD, &painter->theme->ink});
            break;
        }
    }
    flow->x += value_width + SPACING;
    return TRUE;
}

static void put_module(Flow *flow)
{
    OxText how = {OX_TEXT_BOLD, &flow->painter->theme->ink, .room = (flow->right - flow->left) / 3};
    flow->x += put_text(flow, flow->module, how) + SPACING;
}

/* Returns how many series found room. */
static guint put_all(Flow *flow)
{
    guint n_series = flow->painter->scene->series->len, n_put = 0;
    double reserve = flow->painter->line * 3;
    if (flow->module)
        put_module(flow);
    while (n_put < n_series && put_series(flow, n_put, n_put + 1 < n_series ? reserve : 0))
        n_put++;
    return n_put;
}

static gboolean all_fit(const Flow *flow)
{
    OxPainter measurer = *flow->painter;
    measurer.cr = NULL;
    Flow trial = *flow;
    trial.painter = &measurer;
    return put_all(&trial) == measurer.scene->series->len;
}

/* The ranges go first. Then names are cut shorter and shorter until all entries fit. */
static void fit_names(Flow *flow)
{
    flow->name_room = flow->right - flow->left;
    flow->tells_ranges = flow->painter->scene->separate_scales;
    if (all_fit(flow))
        return;
    flow->tells_ranges = FALSE;
    static const int ems[] = {16, 8, 6, 5, 4};
    for (guint i = 0; i < G_N_ELEMENTS(ems); i++) {
        flow->name_room = ems[i] * flow->painter->line;
        if (all_fit(flow))
            return;
    }
    /* Some go unnamed anyway, and the rest should be told apart. */
    flow->name_room = 8 * flow->painter->line;
}

/* It never takes a new row, or the plot would jump as a slider leaves its saved value. */
static void put_baseline(Flow *flow)
{
    const char *name = flow->painter->scene->baseline_name;
    g_autofree char *text =
        name ? g_strdup_printf(_("%s (baseline)"), name) : g_strdup(_("baseline"));
    double width = SWATCH + OX_CHART_GAP + ox_painter_measure(flow->painter, text, OX_TEXT_PLAIN);
    if (flow->x + width > flow->right)
        return;
    put_stroke(flow, (OxPen){flow->painter->theme->muted, 0.5, 1.4}, SWATCH);
    put_text(flow, text, (OxText){OX_TEXT_PLAIN});
}

static void put_sample(Flow *flow, const OxOverlay *overlay, OxRgb colour, guint n_bands)
{
    const OxPainter *painter = flow->painter;
    if (overlay->kind == OX_OVERLAY_LINE || overlay->kind == OX_OVERLAY_FAN) {
        put_stroke(flow, ox_overlay_pen(painter, overlay, colour), WIDE_SWATCH);
        return;
    }
    if (painter->cr && overlay->kind == OX_OVERLAY_POINTS) {
        ox_overlay_paint_mark(painter, overlay, (OxPoint){flow->x + SWATCH / 2, middle(flow)},
                              colour);
    } else if (painter->cr) {
        ox_set_source(painter->cr, colour, 1 - pow(1 - ox_band_alpha(painter->theme), n_bands));
        cairo_rectangle(painter->cr, round(flow->x), middle(flow) - 5, SWATCH, 10);
        cairo_fill(painter->cr);
    }
    flow->x += SWATCH + OX_CHART_GAP;
}

/* FALSE if there is no room. A sample has its series' colour if there is only one of those. */
static gboolean put_overlay(Flow *flow, const OxOverlay *overlay, guint n_bands)
{
    const OxPainter *painter = flow->painter;
    OxRgb colour = painter->theme->muted;
    guint n_series = 0;
    for (guint i = 0; overlay->label && i < painter->scene->series->len; i++) {
        const OxChartSeries *series = ox_chart_scene_series(painter->scene, i);
        if (ox_overlay_has_series(overlay, series))
            colour =
                n_series++ ? painter->theme->muted : ox_theme_series(painter->theme, series->index);
    }
    if (n_series == 0)
        return TRUE;
    double width =
        fmin(ox_painter_measure(painter, overlay->label, OX_TEXT_SMALL) + 1, 12 * painter->line);
    if (!make_room(flow, WIDE_SWATCH + OX_CHART_GAP + width))
        return FALSE;
    put_sample(flow, overlay, colour, n_bands);
    flow->x += put_text(flow, overlay->label,
                        (OxText){OX_TEXT_SMALL, &painter->theme->ink, .room = width}) +
               SPACING;
    return TRUE;
}

/* They may take a row more than the series could. */
static void put_overlays(Flow *flow)
{
    const GArray *overlays = flow->painter->scene->overlays;
    flow->n_rows = MAX(flow->n_rows, flow->row + 2);
    for (guint i = 0, n_bands = 0; i < overlays->len; i++) {
        const OxOverlay *overlay = &g_array_index(overlays, OxOverlay, i);
        n_bands += overlay->kind == OX_OVERLAY_BAND;
        if (!put_overlay(flow, overlay, n_bands)) {
            flow->x += put_text(flow, "…", (OxText){OX_TEXT_SMALL}) + SPACING;
            return;
        }
    }
}

static void put_left_out(Flow *flow)
{
    guint count = flow->painter->scene->n_left_out;
    g_autofree char *text = g_strdup_printf(
        ngettext("%u further cell is not drawn.", "%u further cells are not drawn.", count), count);
    flow->row++;
    flow->x = flow->left;
    put_text(flow, text, (OxText){OX_TEXT_SMALL, .room = flow->right - flow->left});
}

double ox_legend_paint(const OxPainter *painter, double top, guint n_axes)
{
    Flow flow = {
        .painter = painter,
        .left = OX_CHART_PAD,
        .right = painter->width - OX_CHART_PAD - painter->scene->corner,
        .top = top,
        .module = ox_chart_scene_module(painter->scene),
        .n_axes = n_axes,
        .x = OX_CHART_PAD,
        .n_rows = (guint)CLAMP(painter->height / painter->line / 4, 1, 4),
    };
    fit_names(&flow);
    guint n_left = painter->scene->series->len - put_all(&flow);
    if (n_left > 0) {
        g_autofree char *more = g_strdup_printf(ngettext("%u more", "%u more", n_left), n_left);
        flow.x +=
            put_text(&flow, more, (OxText){OX_TEXT_PLAIN, .room = flow.right - flow.x + SPACING}) +
            SPACING;
    }
    put_overlays(&flow);
    if (n_left == 0 && painter->scene->baseline)
        put_baseline(&flow);
    if (painter->scene->n_left_out > 0)
        put_left_out(&flow);
    return top + (flow.row + 1) * painter->line;
}
