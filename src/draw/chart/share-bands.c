#include "draw/chart/share-bands.h"

#define N_SHADES 5

/* Neighbours differ in strength as well as in hue, and all take the theme's ink. */
static OxBand shade(const OxTheme *theme, int loop, gboolean balancing, guint rank)
{
    static const struct {
        OxColour hue;
        double strength;
    } shades[2][N_SHADES] = {
        {{OX_COLOUR_ORANGE, 0.5},
         {OX_COLOUR_YELLOW, 0.28},
         {OX_COLOUR_RED, 0.42},
         {OX_COLOUR_ORANGE, 0.2},
         {OX_COLOUR_YELLOW, 0.5}},
        {{OX_COLOUR_BLUE, 0.48},
         {OX_COLOUR_GREEN, 0.26},
         {OX_COLOUR_PURPLE, 0.42},
         {OX_COLOUR_BLUE, 0.2},
         {OX_COLOUR_GREEN, 0.48}},
    };
    rank %= N_SHADES;
    return (OxBand){loop, ox_rgb_mix(theme->paper, theme->named[shades[balancing][rank].hue],
                                     shades[balancing][rank].strength)};
}

/* A loop whose polarity is not known beforehand goes by what it does at its strongest. */
static gboolean is_balancing(const OxStory *story, guint loop)
{
    OxPolarity polarity = ox_story_loop(story, loop)->polarity;
    double low = 0, high = 0;
    if (polarity != OX_POLARITY_UNKNOWN)
        return polarity == OX_POLARITY_BALANCING;
    ox_results_range(story->shares, loop, 0, ox_results_n_rows(story->shares), &low, &high);
    return -low > high;
}

OxBands ox_bands_choose(const OxStory *story, const OxTheme *theme)
{
    OxBands sides[2] = {0};
    gboolean has_others = FALSE;
    for (guint i = 0; i < story->loops->loops->len && !has_others; i++) {
        guint loop = story->leaders->ranking[i];
        if (ox_story_standing(story, loop)->part != story->part)
            continue;
        has_others = sides[0].count + sides[1].count == OX_MOST_BANDS;
        gboolean balancing = is_balancing(story, loop);
        OxBands *side = &sides[balancing];
        if (!has_others) {
            side->bands[side->count] = shade(theme, (int)loop, balancing, side->count);
            side->count++;
        }
    }
    OxBands all = sides[0];
    if (has_others)
        all.bands[all.count++] =
            (OxBand){OX_OTHER_LOOPS, ox_rgb_mix(theme->paper, theme->muted, 0.16)};
    for (guint i = sides[1].count; i-- > 0;)
        all.bands[all.count++] = sides[1].bands[i];
    return all;
}

const OxBand *ox_bands_find(const OxBands *bands, int loop)
{
    const OxBand *others = NULL;
    for (guint i = 0; i < bands->count; i++) {
        if (bands->bands[i].loop == loop)
            return &bands->bands[i];
        if (bands->bands[i].loop == OX_OTHER_LOOPS)
            others = &bands->bands[i];
    }
    return others;
}

void ox_bands_measure(const OxBands *bands, const OxStory *story, gsize row, double *sizes)
{
    double rest = ox_story_leader(story, story->part, row) == OX_NO_LEADER ? 0 : 1;
    for (guint i = 0; i < bands->count; i++) {
        int loop = bands->bands[i].loop;
        sizes[i] = loop == OX_OTHER_LOOPS ? 0 : fabs(ox_results_value(story->shares, row, loop));
        rest -= sizes[i];
    }
    for (guint i = 0; i < bands->count; i++)
        if (bands->bands[i].loop == OX_OTHER_LOOPS)
            sizes[i] = fmax(rest, 0);
}
