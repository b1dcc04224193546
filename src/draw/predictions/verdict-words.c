/* A verdict in sentences, with numbers no finer than a hand draws. */
#include "draw/predictions/sketch-scene.h"
#include "draw/predictions/verdict.h"
#include "model/network/quantities/quantity.h"
#include "model/predictions/sketch.h"

#include <glib/gi18n.h>

/* Times closer than this share of the run count as the same. */
#define SAME_TIME 0.05

/* To between a twentieth and a two-hundredth of an axis. */
static double round_for(double value, OxExtent axis)
{
    double length = axis.high - axis.low;
    return length > 0 ? ox_round_to_power(value, (int)floor(log10(length / 20))) : value;
}

static char *dup_amount(const OxChartScene *scene, double value, const char *si_unit)
{
    char text[OX_QUANTITY_SIZE];
    GString *amount = g_string_new(scene->physical ? ox_quantity_show(text, value, si_unit, 6)
                                                   : ox_number_show(text, value, 6));
    g_string_replace(amount, " ", "\u00a0", 0);
    return g_string_free(amount, FALSE);
}

static char *dup_bare_time(const OxChartScene *scene, double time)
{
    return dup_amount(scene, round_for(time, ox_chart_scene_times(scene)), "s");
}

char *ox_sketch_scene_dup_time(const OxChartScene *scene, double time)
{
    g_autofree char *number = dup_bare_time(scene, time);
    gboolean is_one = round_for(time, ox_chart_scene_times(scene)) == 1;
    const char *unit = is_one ? scene->one_time_unit : scene->time_unit;
    return g_strjoin(" ", number, scene->physical ? NULL : unit, NULL);
}

char *ox_sketch_scene_dup_value(const OxChartScene *scene, double value)
{
    OxExtent range = ox_sketch_scene_range(scene);
    return dup_amount(scene, round_for(value, (OxExtent){range.low / 2, range.high / 2}),
                      ox_chart_scene_series(scene, 0)->units);
}

char *ox_sketch_scene_dup_question(const OxChartScene *scene)
{
    if (scene->prediction->question)
        return g_strdup(scene->prediction->question);
    return g_strdup_printf(_("What will “%s” do?"), ox_chart_scene_series(scene, 0)->name);
}

static void say(GString *text, const char *format, ...) G_GNUC_PRINTF(2, 3);

static void say(GString *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_string_append(text, text->len > 0 ? " " : "");
    g_string_append_vprintf(text, format, arguments);
    va_end(arguments);
}

static void tell_spans(GString *text, const OxChartScene *scene, const OxVerdict *verdict)
{
    gboolean high_first =
        isnan(verdict->too_low.low) || verdict->too_high.low < verdict->too_low.low;
    OxExtent first = high_first ? verdict->too_high : verdict->too_low;
    OxExtent second = high_first ? verdict->too_low : verdict->too_high;
    g_autofree char *from = dup_bare_time(scene, first.low);
    g_autofree char *to = ox_sketch_scene_dup_time(scene, first.high);
    if (isnan(second.low)) {
        /* Translators: times, as in "from 12 to 30 days". */
        say(text,
            high_first ? _("Your sketch is too high from %s to %s.")
                       : _("Your sketch is too low from %s to %s."),
            from, to);
        return;
    }
    g_autofree char *then_from = dup_bare_time(scene, second.low);
    g_autofree char *then_to = ox_sketch_scene_dup_time(scene, second.high);
    /* Translators: times, as in "from 12 to 30 days". */
    say(text,
        high_first ? _("Your sketch is too high from %s to %s, and too low from %s to %s.")
                   : _("Your sketch is too low from %s to %s, and too high from %s to %s."),
        from, to, then_from, then_to);
}

static void tell_other_spans(GString *text, const OxVerdict *verdict)
{
    guint count = verdict->n_spans - !isnan(verdict->too_high.low) - !isnan(verdict->too_low.low);
    if (count > 0)
        say(text, ngettext("It strays in %u more place.", "It strays in %u more places.", count),
            count);
}

static void tell_peaks(GString *text, const OxChartScene *scene, const OxVerdict *verdict,
                       double slack)
{
    double actual = verdict->actual_peak, sketched = verdict->sketched_peak;
    g_autofree char *when = isnan(actual) ? NULL : ox_sketch_scene_dup_time(scene, actual);
    g_autofree char *drawn = isnan(sketched) ? NULL : ox_sketch_scene_dup_time(scene, sketched);
    if (when && !drawn)
        /* Translators: %s is a time, such as "12 days". */
        say(text, _("You missed the peak at %s."), when);
    else if (drawn && !when)
        /* Translators: %s is a time, such as "12 days". */
        say(text, _("The run has no peak at %s."), drawn);
    else if (actual < sketched - slack)
        /* Translators: both are times, such as "12 days". */
        say(text, _("The peak came earlier: at %s, not %s."), when, drawn);
    else if (actual > sketched + slack)
        /* Translators: both are times, such as "12 days". */
        say(text, _("The peak came later: at %s, not %s."), when, drawn);
}

static void tell_gap(GString *text, const OxChartScene *scene, const OxVerdict *verdict)
{
    g_autofree char *when = ox_sketch_scene_dup_time(scene, verdict->gap_time);
    g_autofree char *drawn = ox_sketch_scene_dup_value(scene, verdict->gap_sketched);
    g_autofree char *actual = ox_sketch_scene_dup_value(scene, verdict->gap_actual);
    /* Translators: a time, such as "12 days", and two values. */
    say(text, _("The greatest gap is at %s: you drew %s, and the run gives %s."), when, drawn,
        actual);
}

char *ox_sketch_scene_dup_verdict(const OxChartScene *scene)
{
    const OxChartSeries *series = ox_chart_scene_series(scene, 0);
    const GArray *sketch = scene->prediction->sketch;
    if (!ox_sketch_is_drawn(sketch))
        return g_strdup(_("Nothing was sketched."));
    if (series->column < 0)
        return g_strdup(_("There is no run to compare the sketch with."));
    OxExtent range = ox_sketch_scene_range(scene), times = ox_chart_scene_times(scene);
    OxVerdict verdict = ox_sketch_judge(sketch, scene->results, series->column, series->stepped,
                                        OX_SKETCH_TOLERANCE * (range.high - range.low));
    if (isnan(verdict.compared.low))
        return g_strdup(_("The sketch and the run have no time in common."));

    GString *text = g_string_new(NULL);
    double slack = SAME_TIME * (times.high - times.low);
    if (isnan(verdict.too_high.low) && isnan(verdict.too_low.low)) {
        say(text, _("Well predicted: your sketch stays close to the run."));
    } else {
        tell_spans(text, scene, &verdict);
        tell_other_spans(text, &verdict);
        tell_peaks(text, scene, &verdict, slack);
        tell_gap(text, scene, &verdict);
    }
    if (verdict.compared.high < times.high - slack) {
        g_autofree char *end = ox_sketch_scene_dup_time(scene, verdict.compared.high);
        /* Translators: %s is a time, such as "12 days". */
        say(text, _("They can be compared only up to %s."), end);
    }
    return g_string_free(text, FALSE);
}
