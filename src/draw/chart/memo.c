#include "draw/chart/memo.h"

/* More than any one chart has in sight. Values at the cursor come and go. */
#define MOST_LINES 1000

typedef struct {
    OxPlot plot;
    OxResults *run; /* referenced, so that no later run can have its address */
    guint columns[2];
    gsize end;
    OxPhasePath path;
    gboolean used;
} KeptPath;

struct OxChartMemo {
    GHashTable *lines; /* PangoLayout, by its style and text */
    GArray *paths;     /* KeptPath */
};

static void clear_path(gpointer data)
{
    KeptPath *kept = data;
    ox_results_unref(kept->run);
    g_clear_pointer(&kept->path.points, g_array_unref);
    cairo_surface_destroy(kept->path.cloud);
}

OxChartMemo *ox_chart_memo_new(void)
{
    OxChartMemo *memo = g_new(OxChartMemo, 1);
    memo->lines = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
    memo->paths = g_array_new(FALSE, FALSE, sizeof(KeptPath));
    g_array_set_clear_func(memo->paths, clear_path);
    return memo;
}

void ox_chart_memo_free(OxChartMemo *memo)
{
    g_hash_table_unref(memo->lines);
    g_array_unref(memo->paths);
    g_free(memo);
}

void ox_chart_memo_sweep(OxChartMemo *memo)
{
    for (guint i = memo->paths->len; i-- > 0;) {
        KeptPath *kept = &g_array_index(memo->paths, KeptPath, i);
        if (kept->used)
            kept->used = FALSE;
        else
            g_array_remove_index_fast(memo->paths, i);
    }
}

static PangoLayout *set_line(PangoContext *pango, const char *text, OxLineStyle style)
{
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_scale_new(style.scale));
    pango_attr_list_insert(attributes, pango_attr_weight_new(style.weight));
    pango_attr_list_insert(attributes, pango_attr_font_features_new("tnum"));
    PangoLayout *layout = pango_layout_new(pango);
    /* The names of cells and of modules' members differ at their ends. */
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_MIDDLE);
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    pango_layout_set_auto_dir(layout, FALSE);
    pango_layout_set_attributes(layout, attributes);
    pango_layout_set_width(layout, style.width);
    pango_layout_set_text(layout, text, -1);
    return layout;
}

/* A layout follows changes to its context's font by itself. */
PangoLayout *ox_chart_memo_line(OxChartMemo *memo, PangoContext *pango, const char *text,
                                OxLineStyle style)
{
    g_autofree char *key = g_strdup_printf("%d %d %d %s", pango_units_from_double(style.scale),
                                           (int)style.weight, style.width, text);
    PangoLayout *layout = g_hash_table_lookup(memo->lines, key);
    if (layout && pango_layout_get_context(layout) == pango)
        return layout;
    if (g_hash_table_size(memo->lines) >= MOST_LINES)
        g_hash_table_remove_all(memo->lines);
    layout = set_line(pango, text, style);
    g_hash_table_insert(memo->lines, g_steal_pointer(&key), layout);
    return layout;
}

static gboolean are_same_axes(const OxAxis *a, const OxAxis *b)
{
    return a->low == b->low && a->high == b->high && a->log == b->log;
}

static gboolean is_same_path(const KeptPath *a, const KeptPath *b)
{
    OxChartBox box = a->plot.box, other = b->plot.box;
    return a->run == b->run && a->end == b->end && a->columns[0] == b->columns[0] &&
           a->columns[1] == b->columns[1] && box.x == other.x && box.y == other.y &&
           box.width == other.width && box.height == other.height &&
           are_same_axes(&a->plot.x, &b->plot.x) && are_same_axes(&a->plot.y, &b->plot.y);
}

OxPhasePath ox_chart_memo_path(OxChartMemo *memo, const OxPlot *plot, const OxResults *run,
                               const guint columns[2], gsize end)
{
    KeptPath wanted = {*plot, (OxResults *)run, {columns[0], columns[1]}, end, .used = TRUE};
    for (guint i = 0; i < memo->paths->len; i++) {
        KeptPath *kept = &g_array_index(memo->paths, KeptPath, i);
        if (is_same_path(kept, &wanted)) {
            kept->used = TRUE;
            return kept->path;
        }
    }
    ox_results_ref(wanted.run);
    wanted.path.points = ox_trace_phase(plot, run, columns, end);
    if (!wanted.path.points)
        wanted.path.cloud = ox_trace_cloud(plot, run, columns, end);
    g_array_append_val(memo->paths, wanted);
    return wanted.path;
}
