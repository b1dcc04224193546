#include "draw/chart/scene.h"

#include "draw/chart/trace.h"
#include "draw/story.h"
#include "model/cells.h"
#include "model/charts.h"
#include "model/discrete.h"
#include "model/modules.h"
#include "model/predictions/veil.h"
#include "model/time-unit.h"

#include <glib/gi18n.h>

#define MAX_SEARCH_DEPTH 8
#define RUNAWAY_ROOM 0.5
#define RUNAWAY_FACTOR 100

static void clear_series(gpointer data)
{
    OxChartSeries *series = data;
    g_free(series->name);
    g_free(series->array);
    g_free(series->label);
    g_free(series->module);
    g_free(series->short_name);
    g_free(series->units);
}

static void clear_mark(gpointer mark)
{
    g_free(((OxChartMark *)mark)->label);
}

/* Appends the run of `wanted` from `first` that is of one element, and returns where it ends. */
static guint add_element(GArray *list, const OxModel *model, const GArray *wanted, guint first,
                         gboolean by_place)
{
    OxId id = g_array_index(wanted, OxSeries, first).element;
    const OxElement *element = ox_model_element(model, id);
    const OxModule *module = ox_model_module(model, element->module);
    g_autoptr(OxCells) cells = ox_cells_new(model, element);
    guint index = by_place ? first : ox_series_index(model, id), i = first;
    gboolean stepped = ox_element_is_discrete(model, element);
    gboolean is_part = ox_model_settings(model)->network, is_array = cells && !is_part;
    for (; i < wanted->len && g_array_index(wanted, OxSeries, i).element == id; i++) {
        guint cell = g_array_index(wanted, OxSeries, i).cell;
        OxChartSeries series = {
            .element = id,
            .cell = cell,
            .n_cells = cells ? ox_cells_count(cells) : 1,
            .name = cells ? ox_cells_title(cells, cell, element->name) : g_strdup(element->name),
            .array = is_array ? g_strdup(element->name) : NULL,
            .label = is_array ? ox_cells_label(cells, cell) : NULL,
            .module = module ? g_strdup(module->name) : NULL,
            .units = g_strdup(ox_series_units(model, (OxSeries){id, cell})),
            .index = is_part ? i : index + cell,
            .column = -1,
            .stepped = stepped,
            .extent = OX_NO_EXTENT,
        };
        series.short_name = g_strdup(is_part ? series.name : ox_element_short_name(model, element));
        g_array_append_val(list, series);
    }
    return i;
}

/* An element keeps its colour everywhere, and is dashed only after another of that colour in this
 * chart. A cell keeps its colour unless another series has that; then it takes the first free pen.
 */
static void part_colours(GArray *list)
{
    g_autofree gboolean *taken = g_new0(gboolean, (gsize)list->len * OX_N_SERIES_COLOURS);
    guint n_uses[OX_N_SERIES_COLOURS] = {0};
    for (guint i = 0; i < list->len; i++) {
        OxChartSeries *series = &g_array_index(list, OxChartSeries, i);
        if (series->n_cells != 1)
            continue;
        guint colour = series->index % OX_N_SERIES_COLOURS;
        series->index = colour + OX_N_SERIES_COLOURS * n_uses[colour]++;
        taken[series->index] = TRUE;
    }
    for (guint i = 0, first_free = 0; i < list->len; i++) {
        OxChartSeries *series = &g_array_index(list, OxChartSeries, i);
        if (series->n_cells == 1)
            continue;
        while (taken[first_free])
            first_free++;
        series->index %= OX_N_SERIES_COLOURS;
        if (taken[series->index])
            series->index = first_free;
        taken[series->index] = TRUE;
    }
}

static GArray *list_series(const OxModel *model, const OxChart *chart, guint *n_left_out)
{
    GArray *list = g_array_new(FALSE, FALSE, sizeof(OxChartSeries));
    g_array_set_clear_func(list, clear_series);
    g_autoptr(GArray) wanted = ox_chart_series(model, chart, n_left_out);
    /* Defaults other than stocks are listed by no chart, so they have no place of their own. */
    gboolean stockless =
        wanted->len > 0 && !chart->series &&
        ox_model_element(model, g_array_index(wanted, OxSeries, 0).element)->kind != OX_STOCK;
    for (guint i = 0; i < wanted->len;)
        i = add_element(list, model, wanted, i, stockless);
    part_colours(list);
    return list;
}

const char *ox_chart_scene_module(const OxChartScene *scene)
{
    const char *module = scene->series->len > 0 ? ox_chart_scene_series(scene, 0)->module : NULL;
    for (guint i = 1; module && i < scene->series->len; i++)
        if (g_strcmp0(module, ox_chart_scene_series(scene, i)->module) != 0)
            return NULL;
    return module;
}

/* A run from before an array changed its size has other cells. An overlay may have just one. */
int ox_chart_series_column(const OxChartSeries *series, const OxResults *run)
{
    int first = run && !series->hidden ? ox_results_column_of(run, series->element) : -1;
    if (first < 0)
        return -1;
    guint n_cells = ox_results_n_cells(run, series->element);
    if (n_cells == series->n_cells)
        return first + (int)series->cell;
    return n_cells == 1 && g_str_equal(ox_results_column_name(run, first), series->name) ? first
                                                                                         : -1;
}

/* A path gives both its curves away, and the loops' shares tell when things turn. */
static void hide_series(OxChartScene *scene, const OxModel *model)
{
    g_autoptr(GHashTable) hidden = ox_model_dup_hidden(model);
    guint count = 0;
    for (guint i = 0; i < scene->series->len; i++) {
        OxChartSeries *series = &g_array_index(scene->series, OxChartSeries, i);
        series->hidden = ox_hidden_has(hidden, series->element);
        count += series->hidden;
    }
    scene->hidden = (hidden && scene->kind == OX_CHART_DOMINANCE) ||
                    (count > 0 && (count == scene->series->len || scene->kind == OX_CHART_PHASE));
    scene->field = scene->field && !scene->hidden;
}

OxChartScene *ox_chart_scene_new(const OxModel *model, const OxChart *chart)
{
    OxChartScene *scene = g_new(OxChartScene, 1);
    *scene = (OxChartScene){
        .kind = chart->kind,
        .title = g_strdup(chart->title),
        .time_unit = g_strdup(ox_time_unit_words(ox_model_settings(model), 2)),
        .one_time_unit = g_strdup(ox_time_unit_words(ox_model_settings(model), 1)),
        .log_scale = chart->log_scale,
        .separate_scales = chart->separate_scales,
        .field = chart->field,
        .physical = ox_model_settings(model)->network,
        .overlays = ox_overlays_new(),
        .marks = g_array_new(FALSE, FALSE, sizeof(OxChartMark)),
        .cursor = INFINITY,
        .until = INFINITY,
        .zoom_x = OX_NO_EXTENT,
        .zoom_y = OX_NO_EXTENT,
    };
    scene->series = list_series(model, chart, &scene->n_left_out);
    hide_series(scene, model);
    g_array_set_clear_func(scene->marks, clear_mark);
    return scene;
}

void ox_chart_scene_free(OxChartScene *scene)
{
    ox_chart_scene_set_runs(scene, NULL, NULL);
    g_array_unref(scene->series);
    ox_chart_scene_set_story(scene, NULL);
    g_free(scene->baseline_name);
    g_array_unref(scene->overlays);
    g_array_unref(scene->marks);
    g_free(scene->title);
    g_free(scene->time_unit);
    g_free(scene->one_time_unit);
    if (scene->prediction)
        ox_item_unref(scene->prediction);
    g_free(scene);
}

static void replace_run(OxResults **member, OxResults *run)
{
    G_GNUC_UNUSED g_autoptr(OxResults) old = *member;
    *member = run ? ox_results_ref(run) : NULL;
}

void ox_chart_scene_set_runs(OxChartScene *scene, OxResults *results, OxResults *baseline)
{
    replace_run(&scene->results, results);
    replace_run(&scene->baseline, baseline);
    for (guint i = 0; i < scene->series->len; i++) {
        OxChartSeries *series = &g_array_index(scene->series, OxChartSeries, i);
        series->column = ox_chart_series_column(series, results);
    }
}

void ox_chart_scene_set_overlays(OxChartScene *scene, const GArray *overlays)
{
    G_GNUC_UNUSED g_autoptr(GArray) old = scene->overlays;
    scene->overlays = ox_overlays_new();
    for (guint i = 0; i < overlays->len; i++) {
        OxOverlay overlay = g_array_index(overlays, OxOverlay, i);
        if (scene->kind == OX_CHART_TIME ||
            !(overlay.kind == OX_OVERLAY_BAND || overlay.is_statistic))
            ox_overlays_add(scene->overlays, overlay);
    }
}

void ox_chart_scene_set_story(OxChartScene *scene, OxStory *story)
{
    G_GNUC_UNUSED g_autoptr(OxStory) old = scene->story;
    scene->story = story ? ox_story_ref(story) : NULL;
}

/* The extent of the values above zero. Where signs alternate too finely to follow, a stretch is
 * represented by its greatest value. */
static OxExtent positive_extent(const OxResults *run, guint column, OxRows rows, guint depth)
{
    OxExtent span;
    if (!ox_results_range(run, column, rows.first, rows.end, &span.low, &span.high) ||
        span.high <= 0)
        return OX_NO_EXTENT;
    if (span.low > 0)
        return span;
    if (depth == MAX_SEARCH_DEPTH)
        return (OxExtent){span.high, span.high};
    gsize middle = rows.first + (rows.end - rows.first) / 2;
    return ox_extent_join(positive_extent(run, column, (OxRows){rows.first, middle}, depth + 1),
                          positive_extent(run, column, (OxRows){middle, rows.end}, depth + 1));
}

/* A line needs its neighbours beyond the edges, but a measurement out there is not seen at all. */
static OxRows rows_in_sight(const OxChartScene *scene, const OxResults *run, gboolean joined)
{
    OxExtent times = scene->kind == OX_CHART_TIME ? ox_chart_scene_times(scene) : OX_NO_EXTENT;
    OxRows rows = ox_rows_within(run, times);
    while (!joined && rows.first < rows.end && ox_results_time(run, rows.first) < times.low)
        rows.first++;
    while (!joined && rows.first < rows.end && ox_results_time(run, rows.end - 1) > times.high)
        rows.end--;
    return rows;
}

static OxExtent measure(OxChartScene *scene, const OxResults *run, const OxChartSeries *series,
                        gboolean joined)
{
    int column = ox_chart_series_column(series, run);
    if (column < 0)
        return OX_NO_EXTENT;
    OxRows rows = rows_in_sight(scene, run, joined);
    OxExtent span;
    if (!ox_results_range(run, column, rows.first, rows.end, &span.low, &span.high))
        return OX_NO_EXTENT;
    if (!scene->log_scale || span.low > 0)
        return span;
    scene->hides_values = TRUE;
    return positive_extent(run, column, rows, 0);
}

/* The most that a run which runs away may stretch an axis to. */
static OxExtent modest_room(const OxChartScene *scene, OxExtent extent)
{
    if (scene->log_scale)
        return (OxExtent){extent.low / RUNAWAY_FACTOR, extent.high * RUNAWAY_FACTOR};
    double length = fmax(extent.high - extent.low, fmax(fabs(extent.low), fabs(extent.high)));
    return (OxExtent){extent.low - RUNAWAY_ROOM * length, extent.high + RUNAWAY_ROOM * length};
}

static OxExtent take_in_overlays(OxChartScene *scene, const OxChartSeries *series)
{
    OxExtent all = series->extent, room = modest_room(scene, all);
    for (guint i = 0; i < scene->overlays->len; i++) {
        const OxOverlay *overlay = &g_array_index(scene->overlays, OxOverlay, i);
        OxExtent span =
            ox_extent_join(measure(scene, overlay->run, series, overlay->kind != OX_OVERLAY_POINTS),
                           measure(scene, overlay->upper, series, TRUE));
        if (overlay->may_run_away && room.high > room.low && !isnan(span.low))
            span = (OxExtent){CLAMP(span.low, room.low, room.high),
                              CLAMP(span.high, room.low, room.high)};
        all = ox_extent_join(all, span);
    }
    return all;
}

void ox_chart_scene_fit(OxChartScene *scene)
{
    scene->hides_values = FALSE;
    for (guint i = 0; i < scene->series->len; i++) {
        OxChartSeries *series = &g_array_index(scene->series, OxChartSeries, i);
        series->extent = ox_extent_join(measure(scene, scene->results, series, TRUE),
                                        measure(scene, scene->baseline, series, TRUE));
        series->extent = take_in_overlays(scene, series);
    }
}

void ox_chart_scene_add_mark(OxChartScene *scene, double time, const char *label)
{
    OxChartMark mark = {time, g_strdup(label)};
    g_array_append_val(scene->marks, mark);
}

static gsize nearest_row(const OxResults *run, double time)
{
    return isinf(time) ? ox_results_n_rows(run) - 1 : ox_results_row_at(run, time);
}

gsize ox_chart_scene_n_rows(const OxChartScene *scene)
{
    if (!scene->results || ox_results_n_rows(scene->results) == 0)
        return 0;
    return nearest_row(scene->results, scene->until) + 1;
}

gsize ox_chart_scene_cursor_row(const OxChartScene *scene)
{
    return nearest_row(scene->results, fmin(scene->cursor, scene->until));
}

double ox_chart_scene_value(const OxChartScene *scene, const OxResults *run, guint series)
{
    int column = ox_chart_series_column(ox_chart_scene_series(scene, series), run);
    if (column < 0 || ox_results_n_rows(run) == 0)
        return NAN;
    return ox_results_value(run, nearest_row(run, fmin(scene->cursor, scene->until)), column);
}

OxExtent ox_chart_scene_times(const OxChartScene *scene)
{
    if (!isnan(scene->zoom_x.low) || !scene->results)
        return scene->zoom_x;
    return (OxExtent){ox_results_start(scene->results), ox_results_stop(scene->results)};
}

char *ox_chart_scene_describe(const OxChartScene *scene)
{
    if (scene->kind == OX_CHART_DOMINANCE && ox_story_is_told(scene->story))
        return ox_story_dup_sentence(scene->story, fmin(scene->cursor, scene->until));
    GString *text = g_string_new(
        scene->kind == OX_CHART_DOMINANCE && scene->story ? scene->story->excuse : NULL);
    for (guint i = 0; i < scene->series->len; i++) {
        char number[OX_NUMBER_SIZE];
        double value = ox_chart_scene_value(scene, scene->results, i);
        if (isnan(value))
            continue;
        g_string_append(text, text->len > 0 ? " " : "");
        g_string_append_printf(text, _("%s is %s."), ox_chart_scene_series(scene, i)->name,
                               ox_number_show(number, value, 4));
    }
    return g_string_free(text, FALSE);
}
