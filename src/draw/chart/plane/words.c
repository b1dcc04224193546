/* All that is said about a phase plane, on the chart and to a screen reader. */
#include "draw/chart/plane/parts.h"

#include <glib/gi18n.h>

#define DIGITS 4

const char *ox_phase_stability_word(OxStability stability)
{
    static const char *const words[OX_N_STABILITIES] = {
        [OX_STABLE] = N_("stable"),
        [OX_UNSTABLE] = N_("unstable"),
        [OX_SADDLE] = N_("saddle"),
        [OX_NEUTRAL] = N_("neutral"),
    };
    return _(words[stability]);
}

const char *ox_phase_kind_words(const OxEquilibrium *equilibrium)
{
    static const struct {
        const char *straight, *turning, *line;
    } words[OX_N_STABILITIES] = {
        [OX_STABLE] = {N_("Stable node"), N_("Stable spiral"), N_("Line of stable equilibria")},
        [OX_UNSTABLE] = {N_("Unstable node"), N_("Unstable spiral"),
                         N_("Line of unstable equilibria")},
        [OX_SADDLE] = {N_("Saddle (unstable)")},
        [OX_NEUTRAL] = {N_("Borderline equilibrium"), N_("Centre (neutral)"),
                        N_("Line of neutral equilibria")},
    };
    OxStability kind = equilibrium->stability;
    return _(ox_equilibrium_is_line(equilibrium) ? words[kind].line
             : equilibrium->turns                ? words[kind].turning
                                                 : words[kind].straight);
}

/* With more digits deep in a zoom, where the first few are the same all over. */
static const char *show_level(char buffer[OX_NUMBER_SIZE], const OxPlaneAxis *axis, double level)
{
    double shared = log10(fabs(level) / (axis->high - axis->low));
    return ox_number_show(buffer, level, DIGITS + (int)CLAMP(shared, 0, 10));
}

char *ox_phase_levels_words(const OxChartScene *scene, OxPair levels)
{
    char x[OX_NUMBER_SIZE], y[OX_NUMBER_SIZE];
    const OxPlaneAxis *axes = scene->plane->axes;
    /* Translators: two stocks and their levels, as in "Hares 60, Lynx 30". */
    return g_strdup_printf(_("%s %s, %s %s"), ox_chart_scene_series(scene, 0)->name,
                           show_level(x, &axes[0], levels.of[0]),
                           ox_chart_scene_series(scene, 1)->name,
                           show_level(y, &axes[1], levels.of[1]));
}

static char *fault_note(const OxChartScene *scene, gboolean brief)
{
    const char *name = ox_chart_scene_series(scene, scene->plane->blamed)->name;
    switch (scene->plane->fault) {
    case OX_PLANE_NOT_A_STOCK:
        return brief ? g_strdup(_("A field needs two stocks"))
                     : g_strdup_printf(_("No field: “%s” is not a stock"), name);
    case OX_PLANE_MACHINE:
        return brief ? g_strdup(_("A field needs two plain stocks"))
                     : g_strdup_printf(_("No field: “%s” is a conveyor or an oven"), name);
    case OX_PLANE_ONE_STOCK:
        return g_strdup(_("A field needs two stocks"));
    case OX_PLANE_NO_RUN:
        return g_strdup(_("No field: the run has failed"));
    default:
        return g_strdup(_("No field: the model is too large"));
    }
}

char *ox_phase_note(const OxChartScene *scene, guint wording)
{
    static const struct {
        const char *whole, *brief;
    } notes[] = {
        {N_("Others held at the cursor’s values"), N_("Others held at the cursor")},
        {N_("Time held at the cursor"), N_("Time held at the cursor")},
        {N_("Others and time held at the cursor’s values"), N_("Others, time held at cursor")},
    };
    const OxPlane *plane = scene->plane;
    gboolean brief = wording + 1 == OX_PHASE_N_WORDINGS;
    if (plane->fault)
        return fault_note(scene, brief);
    if (!plane->held.others && !plane->held.matters)
        return NULL;
    guint which = !plane->held.others ? 1 : plane->held.time ? 2 : 0;
    if (wording > 0 || !plane->held.matters)
        return g_strdup(_(brief ? notes[which].brief : notes[which].whole));
    char time[OX_NUMBER_SIZE];
    /* Translators: what is held, and the time at which. */
    return g_strdup_printf(_("%s (time %s)"), _(notes[which].whole),
                           ox_number_show(time, plane->time, 6));
}

const char *ox_phase_draws_note(const OxPlane *plane)
{
    return plane->held.draws && !plane->fault ? _("Random draws at their means") : NULL;
}

const char *ox_phase_limit_note(const OxPlane *plane)
{
    return plane->is_partial ? _("not all found") : plane->cuts_paths ? _("paths cut short") : NULL;
}

static void add_sentence(GString *text, const char *words)
{
    if (!words)
        return;
    g_string_append(text, text->len > 0 ? " " : "");
    /* Translators: makes a sentence of a phrase. */
    g_string_append_printf(text, _("%s."), words);
}

static char *describe_equilibrium(const OxChartScene *scene, const OxEquilibrium *equilibrium)
{
    const GArray *points = equilibrium->points;
    const char *kind = ox_phase_kind_words(equilibrium);
    g_autofree char *from = ox_phase_levels_words(scene, g_array_index(points, OxPair, 0));
    g_autofree char *to =
        ox_phase_levels_words(scene, g_array_index(points, OxPair, points->len - 1));
    /* Translators: a kind of equilibrium, and the levels of two stocks. */
    return points->len > 1 ? g_strdup_printf(_("%s from %s to %s"), kind, from, to)
                           : g_strdup_printf(_("%s at %s"), kind, from);
}

static char *describe_path(const OxChartScene *scene, const GArray *path)
{
    g_autofree char *from = ox_phase_levels_words(scene, g_array_index(path, OxPair, 0));
    g_autofree char *to = ox_phase_levels_words(scene, g_array_index(path, OxPair, path->len - 1));
    return g_strdup_printf(_("A path leads from %s to %s"), from, to);
}

char *ox_portrait_describe(const OxChartScene *scene)
{
    const OxPlane *plane = scene->plane;
    GString *text = g_string_new(NULL);
    g_autofree char *note = ox_phase_note(scene, 0);
    add_sentence(text, note);
    add_sentence(text, ox_phase_draws_note(plane));
    for (guint i = 0; i < plane->equilibria->len; i++) {
        g_autofree char *words =
            describe_equilibrium(scene, &g_array_index(plane->equilibria, OxEquilibrium, i));
        add_sentence(text, words);
    }
    OX_FOR_EACH(GArray, path, plane->paths) {
        g_autofree char *words = describe_path(scene, path);
        add_sentence(text, words);
    }
    add_sentence(text, ox_phase_limit_note(plane));
    add_sentence(text, plane->fault ? NULL : _("Press Enter to start a path"));
    return g_string_free(text, FALSE);
}
