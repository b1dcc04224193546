/* The loops' shares over time, stacked to a whole, under a sentence on which of them leads. */
#include "draw/chart/share-bands.h"

#include <glib/gi18n.h>

#define SWATCH 10.0
#define SPACING 12.0
#define N_EDGES (OX_MOST_BANDS + 3)

/* The bands' edges at a place along the plot, from the bottom, as y on the page. */
typedef struct {
    double x;
    double edges[N_EDGES];
} Slice;

static double time_at_cursor(const OxChartScene *scene)
{
    return fmin(scene->cursor, scene->until);
}

/* Sentences share a line as long as they fit on it. */
static GStrv dup_caveat_lines(const OxPainter *painter)
{
    const OxStory *story = painter->scene->story;
    g_autofree char *caveats = ox_story_is_told(story) ? ox_story_dup_caveats(story) : NULL;
    char *line = caveats;
    for (char *gap = caveats; gap && (gap = strchr(gap, '\n')); gap++) {
        *gap = ' ';
        g_autofree char *joined = g_strndup(line, strcspn(line, "\n"));
        if (ox_painter_measure(painter, joined, OX_TEXT_SMALL) >
            painter->width - 2 * OX_CHART_PAD) {
            *gap = '\n';
            line = gap + 1;
        }
    }
    return g_strsplit(caveats ? caveats : "", "\n", -1);
}

static guint count_head_lines(const OxPainter *painter)
{
    g_auto(GStrv) caveats = dup_caveat_lines(painter);
    return 2 + g_strv_length(caveats);
}

static OxPlot lay_out(const OxPainter *painter, double top)
{
    OxPlot plot = {ox_grid_box(painter, top + count_head_lines(painter) * painter->line)};
    plot.y = (OxAxis){0, 100, FALSE, 3, {0, 50, 100}};
    plot.box.x = round(OX_CHART_PAD - 3 + painter->line + ox_grid_label_width(painter, &plot.y) +
                       OX_CHART_GAP);
    plot.box.width = painter->width - OX_CHART_PAD - 4 - plot.box.x;
    ox_grid_fit_x(painter, &plot, ox_chart_scene_times(painter->scene), TRUE, FALSE);
    return plot;
}

OxPlot ox_share_chart_plot(const OxPainter *painter)
{
    return lay_out(painter, ox_painter_title(painter));
}

static Slice slice_at(const OxStory *story, const OxBands *bands, const OxPlot *plot, gsize row,
                      double time)
{
    double sizes[N_EDGES], sum = 0;
    ox_bands_measure(bands, story, row, sizes);
    Slice slice = {ox_plot_point(plot, time, NAN).x};
    for (guint i = 0; i <= bands->count; sum += i < bands->count ? sizes[i] : 0, i++)
        slice.edges[i] = ox_plot_point(plot, NAN, 100 * sum).y;
    return slice;
}

/* At most about one for each pixel. The last step's shares last until the run's last row. */
static GArray *cut_slices(const OxChartScene *scene, const OxBands *bands, const OxPlot *plot)
{
    const OxStory *story = scene->story;
    GArray *slices = g_array_new(FALSE, FALSE, sizeof(Slice));
    double end = ox_results_time(scene->results, ox_chart_scene_n_rows(scene) - 1);
    OxRows rows = ox_rows_within(story->shares, (OxExtent){plot->x.low, fmin(end, plot->x.high)});
    gsize stride = (gsize)((double)(rows.end - rows.first) / plot->box.width) + 1;
    for (gsize row = rows.first; row < rows.end && ox_results_time(story->shares, row) < end;
         row += stride) {
        Slice slice = slice_at(story, bands, plot, row, ox_results_time(story->shares, row));
        g_array_append_val(slices, slice);
    }
    end = fmin(end, plot->x.high);
    if (slices->len == 0 ||
        g_array_index(slices, Slice, slices->len - 1).x < ox_plot_point(plot, end, NAN).x) {
        Slice last = slice_at(story, bands, plot, ox_story_row(story, end), end);
        g_array_append_val(slices, last);
    }
    return slices;
}

static void follow_edge(cairo_t *cr, const GArray *slices, guint edge, gboolean backwards)
{
    for (guint i = 0; i < slices->len; i++) {
        const Slice *slice = &g_array_index(slices, Slice, backwards ? slices->len - 1 - i : i);
        cairo_line_to(cr, slice->x, slice->edges[edge]);
    }
}

static void paint_bands(const OxPainter *painter, const OxBands *bands, const GArray *slices)
{
    cairo_t *cr = painter->cr;
    for (guint i = 0; i < bands->count; i++) {
        follow_edge(cr, slices, i, FALSE);
        follow_edge(cr, slices, i + 1, TRUE);
        ox_set_source(cr, bands->bands[i].colour, 1);
        cairo_fill(cr);
    }
    ox_set_source(cr, painter->theme->high_contrast ? painter->theme->ink : painter->theme->paper,
                  0.9);
    cairo_set_line_width(cr, 1);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    for (guint i = 1; i < bands->count; i++) {
        follow_edge(cr, slices, i, FALSE);
        cairo_stroke(cr);
    }
}

/* The middle of the tallest box of this width that lies wholly in a band and in the plot, if that
 * is tall enough for a line. Of equal ones, which a flat band has many of, the most central. */
static OxPoint find_room(const OxPainter *painter, const OxPlot *plot, const GArray *slices,
                         guint band, double width)
{
    const Slice *at = &g_array_index(slices, Slice, 0);
    double best = painter->line - 4, centre = plot->box.x + plot->box.width / 2;
    double right = fmin(plot->box.x + plot->box.width, at[slices->len - 1].x);
    OxPoint place = OX_NOWHERE;
    guint first = 0;
    for (int step = 0; plot->box.x + 4 * step + width <= right; step++) {
        double left = plot->box.x + 4 * step, top = -(double)INFINITY, bottom = INFINITY;
        while (first + 1 < slices->len && at[first + 1].x <= left)
            first++;
        for (guint i = first; i < slices->len && (i == first || at[i - 1].x < left + width); i++) {
            top = fmax(top, at[i].edges[band + 1]);
            bottom = fmin(bottom, at[i].edges[band]);
        }
        double worth = bottom - top - 0.02 * fabs(left + width / 2 - centre);
        if (worth > best) {
            best = worth;
            place = (OxPoint){left + width / 2, (top + bottom) / 2};
        }
    }
    return place;
}

static const char *title_of(const OxStory *story, const OxBand *band)
{
    if (band->loop >= 0)
        return story->titles[band->loop];
    return band->loop == OX_OTHER_BALANCING ? _("other balancing") : _("other reinforcing");
}

/* With its name where that fits, or else by its label. */
static void name_band(const OxPainter *painter, const OxPlot *plot, const GArray *slices,
                      const OxBands *bands, guint index)
{
    const OxStory *story = painter->scene->story;
    const OxBand *band = &bands->bands[index];
    const char *texts[] = {title_of(story, band),
                           band->loop < 0 ? NULL : ox_story_loop(story, band->loop)->label};
    for (guint i = 0; i < G_N_ELEMENTS(texts) && texts[i]; i++) {
        double width = ox_painter_measure(painter, texts[i], OX_TEXT_PLAIN) + OX_CHART_GAP;
        OxPoint at = find_room(painter, plot, slices, index, width);
        if (!ox_point_is_set(at))
            continue;
        ox_painter_write(painter, texts[i], at.x, at.y,
                         (OxText){OX_TEXT_PLAIN, &painter->theme->ink, 0.5});
        return;
    }
}

/* Returns where the next entry starts, or NAN if this one has no room. */
static double put_entry(const OxPainter *painter, OxPoint at, const OxBand *band, guint loop,
                        gsize row)
{
    const char *name = ox_story_loop(painter->scene->story, loop)->label;
    g_autofree char *percent = ox_story_dup_share(painter->scene->story, loop, row);
    double name_width = ox_painter_measure(painter, name, OX_TEXT_PLAIN);
    double end = at.x + SWATCH + 2 * OX_CHART_GAP + name_width +
                 ox_painter_measure(painter, percent, OX_TEXT_BOLD);
    if (end > painter->width - OX_CHART_PAD)
        return NAN;
    ox_set_source(painter->cr, band->colour, 1);
    cairo_rectangle(painter->cr, round(at.x), round(at.y - SWATCH / 2), SWATCH, SWATCH);
    cairo_fill(painter->cr);
    at.x += SWATCH + OX_CHART_GAP;
    ox_painter_write(painter, name, at.x, at.y, (OxText){OX_TEXT_PLAIN, &painter->theme->ink});
    ox_painter_write(painter, percent, at.x + name_width + OX_CHART_GAP, at.y,
                     (OxText){OX_TEXT_BOLD, &painter->theme->ink});
    return end + SPACING;
}

/* The strongest loop in the story's part that is not `after`, and no stronger; or -1. */
static int next_strongest(const OxStory *story, gsize row, int after)
{
    double limit = after < 0 ? (double)INFINITY : fabs(ox_results_value(story->shares, row, after)),
           best = 0;
    int found = -1;
    for (int i = 0; i < (int)story->loops->loops->len; i++) {
        double size = fabs(ox_results_value(story->shares, row, i));
        if (ox_story_standing(story, i)->part == story->part && size > best &&
            (size < limit || (size == limit && i > after))) {
            best = size;
            found = i;
        }
    }
    return found;
}

/* The loops by their shares at the cursor, as far as there is room. */
static void paint_key(const OxPainter *painter, const OxBands *bands, double y)
{
    const OxStory *story = painter->scene->story;
    gsize row = ox_story_row(story, time_at_cursor(painter->scene));
    double x = OX_CHART_PAD;
    if (ox_story_leader(story, story->part, row) == OX_NO_LEADER) {
        ox_painter_write(painter, _("All shares are 0, as at equilibrium."), x, y,
                         (OxText){OX_TEXT_SMALL, .room = painter->width - 2 * x});
        return;
    }
    for (int loop = -1; !isnan(x) && (loop = next_strongest(story, row, loop)) >= 0;)
        x = put_entry(painter, (OxPoint){x, y}, ox_bands_find(bands, story, loop, row), loop, row);
}

static void paint_head(const OxPainter *painter, const OxBands *bands, double top)
{
    const OxChartScene *scene = painter->scene;
    double room = painter->width - 2 * OX_CHART_PAD;
    g_autofree char *sentence = ox_story_dup_headline(scene->story, time_at_cursor(scene));
    g_auto(GStrv) caveats = dup_caveat_lines(painter);
    double sentence_room = room - scene->corner;
    gboolean fits = ox_painter_measure(painter, sentence, OX_TEXT_BOLD) <= sentence_room;
    ox_painter_write(
        painter, sentence, OX_CHART_PAD, top + painter->line / 2,
        (OxText){fits ? OX_TEXT_BOLD : OX_TEXT_SMALL, &painter->theme->ink, .room = sentence_room});
    paint_key(painter, bands, top + painter->line * 1.5);
    for (guint i = 0; caveats[i]; i++)
        ox_painter_write(painter, caveats[i], OX_CHART_PAD, top + painter->line * (2.5 + i),
                         (OxText){OX_TEXT_SMALL, .room = room});
}

static void paint_axes(const OxPainter *painter, const OxPlot *plot)
{
    g_autofree char *title = ox_chart_name_with_units(_("Time"), painter->scene->time_unit);
    ox_grid_paint(painter, plot, title);
    ox_grid_paint_y_labels(painter, plot, plot->box.x - OX_CHART_GAP,
                           (OxText){OX_TEXT_SMALL, .align = 1});
    /* xgettext:no-c-format */
    ox_painter_write(painter, _("Share (%)"), OX_CHART_PAD - 5 + painter->line / 2,
                     plot->box.y + plot->box.height / 2,
                     (OxText){OX_TEXT_SMALL, NULL, 0.5, plot->box.height + painter->line, TRUE});
}

void ox_share_chart_paint(const OxPainter *painter)
{
    const OxChartScene *scene = painter->scene;
    double top = ox_painter_title(painter);
    if (!ox_story_is_told(scene->story) || ox_chart_scene_n_rows(scene) == 0) {
        ox_painter_explain(painter,
                           scene->story && scene->story->excuse ? scene->story->excuse : "");
        return;
    }
    OxPlot plot = lay_out(painter, top);
    OxBands bands = ox_bands_choose(scene->story, painter->theme);
    g_autoptr(GArray) slices = cut_slices(scene, &bands, &plot);
    paint_head(painter, &bands, top);
    paint_axes(painter, &plot);
    ox_grid_clip(painter, &plot);
    paint_bands(painter, &bands, slices);
    cairo_restore(painter->cr);
    ox_time_chart_paint_cursor(painter, &plot);
    for (guint i = 0; i < bands.count; i++)
        name_band(painter, &plot, slices, &bands, i);
}

double ox_share_chart_pick(const OxPainter *painter, OxPoint point)
{
    OxPlot plot = ox_share_chart_plot(painter);
    return ox_time_chart_pick_in(painter, &plot, point);
}
