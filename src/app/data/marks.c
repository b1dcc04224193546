#include "app/data/marks.h"

#include "model/observations/headings.h"
#include "model/observations/observations.h"
#include "results/writer.h"

#include <glib/gi18n.h>

/* An overlay's run, with all that it was made from. */
typedef struct {
    const OxObservation *observation;
    char *title;
    guint pattern;
    OxResults *run;
} Marks;

static void marks_clear(gpointer data)
{
    Marks *marks = data;
    ox_item_unref(marks->observation);
    g_free(marks->title);
    ox_results_unref(marks->run);
}

static GArray *marks_list_new(void)
{
    GArray *list = g_array_new(FALSE, FALSE, sizeof(Marks));
    g_array_set_clear_func(list, marks_clear);
    return list;
}

/* Of an array it has just one cell, which the column's name tells. */
static OxResults *new_run(const OxObservation *observation, const char *title)
{
    const GArray *points = observation->points;
    g_autoptr(OxColumns) columns = ox_columns_new();
    ox_columns_add(columns, title, observation->element);
    OxResults *run = ox_results_new(columns, g_array_index(points, OxPoint, 0).x,
                                    g_array_index(points, OxPoint, points->len - 1).x, 1);
    for (guint i = 0; i < points->len; i++) {
        const OxPoint *point = &g_array_index(points, OxPoint, i);
        ox_results_append(run, point->x, &point->y);
    }
    return run;
}

static OxResults *find_run(const GArray *list, const OxObservation *observation, const char *title)
{
    for (guint i = 0; i < list->len; i++) {
        const Marks *marks = &g_array_index(list, Marks, i);
        if (marks->observation == observation && g_str_equal(marks->title, title))
            return marks->run;
    }
    return NULL;
}

/* Colour tells the elements apart, so shapes need only tell apart the series of one. */
static guint count_siblings(const GArray *list, const char *title)
{
    guint count = 0;
    for (guint i = 0; i < list->len; i++)
        count += g_str_equal(g_array_index(list, Marks, i).title, title);
    return count;
}

/* Under its element's name alone, a series would stand in the legend like a second run of it. */
static char *dup_label(const OxModel *model, const Marks *marks)
{
    const char *name = marks->observation->name;
    if (name && ox_model_match_heading(model, name, NULL).element != marks->observation->element)
        return g_strdup(name);
    return g_strdup_printf(_("data: %s"), name ? name : marks->title);
}

static void publish(OxDocument *document, const GArray *list)
{
    g_autoptr(GArray) overlays = ox_overlays_new();
    for (guint i = 0; i < list->len; i++) {
        const Marks *marks = &g_array_index(list, Marks, i);
        g_autofree char *label = dup_label(ox_document_get_model(document), marks);
        ox_overlays_add(
            overlays, (OxOverlay){OX_OVERLAY_POINTS, label, marks->run, .pattern = marks->pattern});
    }
    ox_document_set_overlays(document, OX_OVERLAYS_OF_DATA, overlays);
}

static void on_changed(OxDocument *document, OxChange change)
{
    if (!(change & (OX_CHANGE_PANELS | OX_CHANGE_STRUCTURE)))
        return;
    const OxModel *model = ox_document_get_model(document);
    const GArray *old = g_object_get_data(G_OBJECT(document), "ox-data-marks");
    g_autoptr(GArray) list = marks_list_new();
    guint n_kept = 0;
    OX_FOR_EACH(OxObservation, observation, ox_model_items(model, OX_ITEM_OBSERVATION)) {
        OxSeries series;
        if (observation->hidden || !observation->points || observation->points->len == 0 ||
            !ox_observation_series(model, observation, &series))
            continue;
        char *title = ox_series_dup_title(model, series);
        OxResults *kept = old ? find_run(old, observation, title) : NULL;
        Marks marks = {ox_item_ref(observation), title, count_siblings(list, title),
                       kept ? ox_results_ref(kept) : new_run(observation, title)};
        g_array_append_val(list, marks);
        n_kept += kept != NULL;
    }
    if (n_kept == list->len && n_kept == (old ? old->len : 0))
        return;
    g_object_set_data_full(G_OBJECT(document), "ox-data-marks", g_array_ref(list),
                           (GDestroyNotify)g_array_unref);
    publish(document, list);
}

void ox_data_marks_follow(OxDocument *document)
{
    g_signal_connect(document, "changed", G_CALLBACK(on_changed), NULL);
    on_changed(document, OX_CHANGE_ALL);
}
