#include "draw/story.h"

#include "draw/chart/axis.h"
#include "model/time-unit.h"

#include <glib/gi18n.h>

/* Times are told to about this share of the run, unless a lead is shorter. */
#define TIME_GRAIN 0.01

OxStory *ox_story_new_excuse(const char *excuse)
{
    OxStory *story = g_new0(OxStory, 1);
    ox_shares_init(&story->references);
    story->excuse = g_strdup(excuse);
    return story;
}

OxStory *ox_story_new(OxLeaders *leaders, guint part, const OxLoopCatalogue *catalogue,
                      const OxModel *model)
{
    const OxDominance *dominance = leaders->dominance;
    if (dominance->n_parts == 0)
        return ox_story_new_excuse(_("No feedback loop runs in this model."));
    if (ox_results_n_rows(dominance->shares) == 0)
        return ox_story_new_excuse(_("The run has no whole step in which to compare the loops."));
    OxStory *story = ox_story_new_excuse(NULL);
    story->leaders = ox_leaders_ref(leaders);
    story->shares = dominance->shares;
    story->loops = ox_loop_list_copy(dominance->loops);
    story->titles = g_new0(char *, story->loops->loops->len + 1);
    story->part = MIN(part, dominance->n_parts - 1);
    story->time_unit = g_strdup(ox_time_unit_words(ox_model_settings(model), 1));
    for (guint i = 0; i < story->loops->loops->len; i++) {
        OxLoop *loop = story->loops->loops->pdata[i];
        const OxLoop *twin = ox_loop_catalogue_find_twin(catalogue, loop);
        if (twin)
            g_strlcpy(loop->label, twin->label, sizeof loop->label);
        story->titles[i] = ox_loop_dup_title(loop, model);
    }
    return story;
}

OxStory *ox_story_ref(OxStory *story)
{
    ox_shares_add(&story->references);
    return story;
}

void ox_story_unref(OxStory *story)
{
    if (!ox_shares_drop(&story->references))
        return;
    g_clear_pointer(&story->leaders, ox_leaders_unref);
    g_clear_pointer(&story->loops, ox_loop_list_free);
    g_strfreev(story->titles);
    g_free(story->time_unit);
    g_free(story->excuse);
    g_free(story);
}

gsize ox_story_row(const OxStory *story, double time)
{
    return isfinite(time) ? ox_results_row_at(story->shares, time)
                          : ox_results_n_rows(story->shares) - 1;
}

int ox_story_find(const OxStory *story, const char *label)
{
    guint place;
    const OxLoop *loop = ox_loop_list_find(story->loops, label);
    return loop && g_ptr_array_find(story->loops->loops, loop, &place) ? (int)place : -1;
}

int ox_story_leader(const OxStory *story, guint part, gsize row)
{
    return g_array_index(story->leaders->reigns[part], OxReign,
                         ox_leaders_reign_at(story->leaders, part, row))
        .loop;
}

static char *name_time(const OxStory *story, double time, int power, gboolean with_unit)
{
    char number[OX_NUMBER_SIZE];
    const char *text = ox_number_show(number, ox_round_to_power(time, power), 12);
    /* Translators: a unit and a number, as in "day 9.6". */
    return with_unit ? g_strdup_printf(C_("moment", "%s %s"),
                                       story->time_unit ? story->time_unit : _("time"), text)
                     : g_strdup(text);
}

/* NAN stands for the start or the end of the run. */
static char *tell_when(const OxStory *story, double from, double until)
{
    double span = ox_results_stop(story->shares) - ox_results_start(story->shares);
    int power = (int)floor(log10(fmin(span * TIME_GRAIN, until - from)) + 1e-9);
    g_autofree char *first = isnan(from) ? NULL : name_time(story, from, power, TRUE);
    g_autofree char *last = isnan(until) ? NULL : name_time(story, until, power, !first);
    if (first && last)
        return g_strdup_printf(_("From %s to %s"), first, last);
    if (first)
        return g_strdup_printf(_("From %s"), first);
    return last ? g_strdup_printf(_("Until %s"), last) : g_strdup(_("All through the run"));
}

static char *tell_lead(const OxStory *story, double time, gboolean briefly)
{
    const GArray *reigns = story->leaders->reigns[story->part];
    guint place = ox_leaders_reign_at(story->leaders, story->part, ox_story_row(story, time));
    const OxReign *reign = &g_array_index(reigns, OxReign, place);
    g_autofree char *when = tell_when(
        story, place > 0 ? ox_results_time(story->shares, reign->first_row) : (double)NAN,
        place + 1 < reigns->len ? ox_results_time(story->shares, reign[1].first_row) : (double)NAN);
    /* Translators: in these four, the first %s is a time such as "From day 9.6". */
    if (reign->loop == OX_NO_LEADER && briefly)
        return g_strdup_printf(_("%s, no loop is driving"), when);
    if (reign->loop == OX_NO_LEADER)
        return g_strdup_printf(_("%s, no loop is driving: all shares are 0, as at equilibrium"),
                               when);
    if (reign->rival != OX_NO_LEADER)
        return g_strdup_printf(_("%s, %s and %s lead equally"), when, story->titles[reign->loop],
                               story->titles[reign->rival]);
    return g_strdup_printf(_("%s, %s leads"), when, story->titles[reign->loop]);
}

char *ox_story_dup_sentence(const OxStory *story, double time)
{
    return tell_lead(story, time, FALSE);
}

char *ox_story_dup_headline(const OxStory *story, double time)
{
    return tell_lead(story, time, TRUE);
}

char *ox_story_dup_caveats(const OxStory *story)
{
    guint n_parts = story->leaders->dominance->n_parts, n_loops = story->loops->loops->len;
    gboolean approximate = FALSE;
    for (guint i = 0; i < n_loops; i++)
        approximate |= ox_story_standing(story, i)->approximate &&
                       ox_story_standing(story, i)->part == story->part;
    g_autoptr(GPtrArray) caveats = g_ptr_array_new_null_terminated(3, g_free, TRUE);
    if (!story->loops->complete)
        g_ptr_array_add(caveats,
                        g_strdup(_("The list is partial: a search kept the strongest loops.")));
    if (approximate)
        g_ptr_array_add(caveats, g_strdup(_("Shares marked ≈ are approximate.")));
    if (n_parts > 1)
        g_ptr_array_add(caveats,
                        g_strdup_printf(_("Part %u of %u; select an element to see its part."),
                                        story->part + 1, n_parts));
    return caveats->len > 0 ? g_strjoinv("\n", (char **)caveats->pdata) : NULL;
}

char *ox_story_dup_share(const OxStory *story, guint place, gsize row)
{
    double percent = 100 * fabs(ox_results_value(story->shares, row, place));
    const char *sign = ox_story_standing(story, place)->approximate ? "≈" : "";
    if (percent > 0 && percent <= 0.5)
        return g_strdup_printf(_("%s%.0f%%"), "<", 1.0);
    return g_strdup_printf(_("%s%.0f%%"), sign, percent);
}
