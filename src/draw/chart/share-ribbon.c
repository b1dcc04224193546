/* A ribbon over a time chart that says which loop leads when. */
#include "draw/chart/share-bands.h"

/* One pixel's worth of leads, or one lead that is wider; returns where it ends. */
static double paint_reign(const OxPainter *painter, const OxPlot *plot, const OxBands *bands,
                          double left, double end)
{
    const OxStory *story = painter->scene->story;
    const GArray *reigns = story->leaders->reigns[story->part];
    double time = ox_axis_value(&plot->x, (left + 0.5 - plot->box.x) / plot->box.width);
    gsize row = ox_story_row(story, time);
    if (row > 0 && ox_results_time(story->shares, row) > time)
        row--;
    guint place = ox_leaders_reign_at(story->leaders, story->part, row);
    const OxReign *reign = &g_array_index(reigns, OxReign, place);
    if (place + 1 < reigns->len)
        end = fmin(
            end,
            round(ox_plot_point(plot, ox_results_time(story->shares, reign[1].first_row), NAN).x));
    end = fmax(end, left + 1);
    if (reign->loop == OX_NO_LEADER)
        return end;

    double height = round(painter->line - 2), top = plot->box.y - height - OX_CHART_GAP;
    ox_set_source(painter->cr, ox_bands_find(bands, story, reign->loop, reign->first_row)->colour,
                  1);
    cairo_rectangle(painter->cr, left, top, end - left > 4 ? end - left - 1 : end - left, height);
    cairo_fill(painter->cr);
    const char *texts[] = {story->titles[reign->loop], ox_story_loop(story, reign->loop)->label};
    for (guint i = 0; i < G_N_ELEMENTS(texts) && end - left > painter->line; i++) {
        if (ox_painter_measure(painter, texts[i], OX_TEXT_SMALL) + 2 > end - left)
            continue;
        ox_painter_write(painter, texts[i], (left + end) / 2, top + height / 2,
                         (OxText){OX_TEXT_SMALL, &painter->theme->ink, 0.5});
        break;
    }
    return end;
}

void ox_share_ribbon_paint(const OxPainter *painter, const OxPlot *plot)
{
    const OxChartScene *scene = painter->scene;
    OxBands bands = ox_bands_choose(scene->story, painter->theme);
    double last = ox_results_time(scene->results, ox_chart_scene_n_rows(scene) - 1);
    double end = fmin(plot->box.x + plot->box.width, ox_plot_point(plot, last, NAN).x);
    double x = plot->box.x;
    while (x < end)
        x = paint_reign(painter, plot, &bands, x, end);
}
