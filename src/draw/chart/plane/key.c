/* The key of a phase plot fills what the vertical axis's title leaves of its line, and with a field
 * a row or two below. How many rows there are never depends on what was found, or the plot would
 * jump as a slider moves. */
#include "draw/chart/plane/parts.h"

#include <glib/gi18n.h>

#define SWATCH 14.0
#define MARK_SIZE 4.6
#define TEXT_GAP 4.0
#define SPACING 10.0
#define ROW_HEIGHT 0.85

/* A chart that is fewer lines of text high has only one row to spare. */
#define TALL 12

typedef enum {
    SWATCH_NONE,
    SWATCH_LINE,
    SWATCH_MARK,
    SWATCH_REST_LINE,
    SWATCH_POINTS,
    SWATCH_VOID,
} Swatch;

typedef struct {
    Swatch swatch;
    char *text;
    guint axis; /* of a nullcline */
    OxStability stability;
    const OxOverlay *overlay;
} Entry;

static void clear_entry(gpointer entry)
{
    g_free(((Entry *)entry)->text);
}

static void add(GArray *entries, Entry entry)
{
    g_array_append_val(entries, entry);
}

static void list_nullclines(const OxPainter *painter, GArray *entries)
{
    for (guint axis = 0; axis < 2; axis++) {
        const OxChartSeries *series = ox_chart_scene_series(painter->scene, axis);
        /* Translators: names the line on which a stock does not change, its nullcline. */
        add(entries,
            (Entry){SWATCH_LINE, g_strdup_printf(_("%s steady"), series->name), .axis = axis});
    }
}

static void add_kind(GArray *entries, Swatch swatch, OxStability kind)
{
    add(entries, (Entry){swatch, g_strdup(ox_phase_stability_word(kind)), .stability = kind});
}

static void list_findings(const OxPlane *plane, GArray *entries)
{
    Swatch found[OX_N_STABILITIES] = {SWATCH_NONE};
    for (guint i = 0; i < plane->equilibria->len; i++) {
        const OxEquilibrium *one = &g_array_index(plane->equilibria, OxEquilibrium, i);
        found[one->stability] = ox_equilibrium_is_line(one) ? SWATCH_REST_LINE : SWATCH_MARK;
    }
    for (OxStability kind = 0; kind < OX_N_STABILITIES; kind++)
        if (found[kind] != SWATCH_NONE)
            add_kind(entries, found[kind], kind);
    guint cell = 0;
    while (cell < plane->n * plane->n && !isnan(plane->cells[cell].rates.of[0]))
        cell++;
    if (cell < plane->n * plane->n)
        add(entries, (Entry){SWATCH_VOID, g_strdup(_("out of range"))});
}

static void list_overlays(const OxPainter *painter, GArray *entries)
{
    const OxChartScene *scene = painter->scene;
    for (guint i = 0; i < scene->overlays->len; i++) {
        const OxOverlay *overlay = &g_array_index(scene->overlays, OxOverlay, i);
        if (!overlay->label || overlay->kind == OX_OVERLAY_BAND ||
            ox_chart_series_column(ox_chart_scene_series(scene, 0), overlay->run) < 0 ||
            ox_chart_series_column(ox_chart_scene_series(scene, 1), overlay->run) < 0)
            continue;
        add(entries, (Entry){overlay->kind == OX_OVERLAY_POINTS ? SWATCH_POINTS : SWATCH_LINE,
                             g_strdup(overlay->label), .overlay = overlay});
    }
}

static double swatch_width(const Entry *entry)
{
    return entry->swatch == SWATCH_NONE                                     ? 0
           : entry->swatch == SWATCH_MARK || entry->swatch == SWATCH_POINTS ? 10 + TEXT_GAP
                                                                            : SWATCH + TEXT_GAP;
}

static double text_width(const OxPainter *painter, const Entry *entry)
{
    double row = painter->width - 2 * OX_CHART_PAD - painter->scene->corner;
    return fmin(ox_painter_measure(painter, entry->text, OX_TEXT_SMALL) + 1,
                row - swatch_width(entry) - 1);
}

static void paint_entry(const OxPainter *painter, const Entry *entry, OxPoint at)
{
    g_autoptr(GArray) line = g_array_new(FALSE, FALSE, sizeof(OxPoint));
    const OxPoint ends[] = {{at.x + 1, at.y}, {at.x + SWATCH - 1, at.y}}, middle = {at.x + 5, at.y};
    g_array_append_vals(line, ends, 2);
    OxRgb colour = ox_phase_colour(painter->theme);
    if (entry->swatch == SWATCH_LINE)
        ox_trace_stroke(painter->cr, line,
                        entry->overlay ? ox_overlay_pen(painter, entry->overlay, colour)
                                       : ox_phase_nullcline_pen(painter, entry->axis));
    else if (entry->swatch == SWATCH_REST_LINE)
        ox_phase_paint_rest_line(painter, entry->stability, line);
    else if (entry->swatch == SWATCH_MARK)
        ox_phase_paint_mark(painter, entry->stability, middle, MARK_SIZE);
    else if (entry->swatch == SWATCH_VOID)
        ox_trace_stroke(painter->cr, line, (OxPen){painter->theme->muted, 0.2, 7});
    else if (entry->swatch == SWATCH_POINTS)
        ox_overlay_paint_mark(painter, entry->overlay, middle, colour);
    ox_painter_write(painter, entry->text, at.x + swatch_width(entry), at.y,
                     (OxText){OX_TEXT_SMALL, .room = text_width(painter, entry)});
}

static double entry_width(const OxPainter *painter, const GArray *entries, guint index)
{
    const Entry *entry = &g_array_index(entries, Entry, index);
    return swatch_width(entry) + text_width(painter, entry) + SPACING;
}

/* Paints and takes out as many of the first entries as fit in the room, against its right. */
static void paint_row(const OxPainter *painter, GArray *entries, OxExtent room, double y)
{
    double x = room.high + SPACING;
    guint count = 0;
    while (count < entries->len && x - entry_width(painter, entries, count) >= room.low)
        x -= entry_width(painter, entries, count++);
    for (guint i = 0; painter->cr && i < count; i++) {
        paint_entry(painter, &g_array_index(entries, Entry, i), (OxPoint){x, round(y)});
        x += entry_width(painter, entries, i);
    }
    if (count > 0)
        g_array_remove_range(entries, 0, count);
}

static void paint_note(const OxPainter *painter, double y)
{
    double room = painter->width - 2 * OX_CHART_PAD;
    for (guint wording = 0; wording < OX_PHASE_N_WORDINGS; wording++) {
        g_autofree char *note = ox_phase_note(painter->scene, wording);
        if (wording + 1 == OX_PHASE_N_WORDINGS ||
            ox_painter_measure(painter, note, OX_TEXT_SMALL) <= room) {
            ox_painter_write(painter, note, OX_CHART_PAD, y, (OxText){OX_TEXT_SMALL, .room = room});
            return;
        }
    }
}

static double paint_notes(const OxPainter *painter, double top)
{
    const OxPlane *plane = painter->scene->plane;
    double height = ROW_HEIGHT * painter->line;
    g_autofree char *note = ox_phase_note(painter->scene, OX_PHASE_N_WORDINGS - 1);
    if (note && painter->cr)
        paint_note(painter, top + height / 2);
    top += note ? height : 0;
    if (!ox_phase_draws_note(plane))
        return top;
    ox_painter_write(painter, ox_phase_draws_note(plane), OX_CHART_PAD, top + height / 2,
                     (OxText){OX_TEXT_SMALL, .room = painter->width - 2 * OX_CHART_PAD});
    return top + height;
}

/* Without a plane, it lists what a usual one has. */
static GArray *list_entries(const OxPainter *painter, gboolean has_field, const OxPlane *plane)
{
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    g_array_set_clear_func(entries, clear_entry);
    /* What comes last is left out of a small chart, so a warning comes first. */
    if (has_field && plane && ox_phase_limit_note(plane))
        add(entries, (Entry){SWATCH_NONE, g_strdup(ox_phase_limit_note(plane))});
    if (has_field)
        list_nullclines(painter, entries);
    if (has_field && plane)
        list_findings(plane, entries);
    for (OxStability kind = 0; has_field && !plane && kind <= OX_SADDLE; kind++)
        add_kind(entries, SWATCH_MARK, kind);
    if (painter->scene->series->len == 2)
        list_overlays(painter, entries);
    return entries;
}

/* Uses the entries up, and returns how many rows they took below the first. */
static guint paint_rows(const OxPainter *painter, GArray *entries, double top, double left,
                        guint most_rows)
{
    const OxChartScene *scene = painter->scene;
    double right = painter->width - OX_CHART_PAD - (scene->title ? 0 : scene->corner);
    paint_row(painter, entries, (OxExtent){left, right}, top + painter->line / 2);
    guint row = 0;
    for (; row < most_rows && entries->len > 0; row++)
        paint_row(painter, entries, (OxExtent){OX_CHART_PAD, right},
                  top + (1 + (row + 0.5) * ROW_HEIGHT) * painter->line);
    return row;
}

double ox_phase_paint_key(const OxPainter *painter, double top, double left)
{
    const OxChartScene *scene = painter->scene;
    guint n_rows = 0;
    if (ox_portrait_is_wanted(scene) && !(scene->plane && scene->plane->fault)) {
        OxPainter measurer = *painter;
        measurer.cr = NULL;
        g_autoptr(GArray) usual = list_entries(painter, TRUE, NULL);
        n_rows =
            paint_rows(&measurer, usual, top, left, painter->height < TALL * painter->line ? 1 : 2);
    }
    if (painter->cr) {
        g_autoptr(GArray) entries =
            list_entries(painter, ox_portrait_is_shown(scene), scene->plane);
        paint_rows(painter, entries, top, left, n_rows);
    }
    top += (1 + n_rows * ROW_HEIGHT) * painter->line;
    return scene->plane ? paint_notes(painter, top) : top;
}
