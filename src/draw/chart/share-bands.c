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
         {OX_COLOUR_ORANGE, 0.3},
         {OX_COLOUR_YELLOW, 0.5}},
        {{OX_COLOUR_BLUE, 0.48},
         {OX_COLOUR_GREEN, 0.26},
         {OX_COLOUR_PURPLE, 0.42},
         {OX_COLOUR_BLUE, 0.28},
         {OX_COLOUR_GREEN, 0.48}},
    };
    rank %= N_SHADES;
    return (OxBand){loop, ox_rgb_mix(theme->paper, theme->named[shades[balancing][rank].hue],
                                     shades[balancing][rank].strength)};
}

static OxRgb pale(const OxTheme *theme, OxPolarity polarity)
{
    return ox_rgb_mix(theme->paper, ox_rgb_mix(theme->muted, theme->polarity[polarity], 0.5), 0.15);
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
    if (has_others) {
        all.bands[all.count++] =
            (OxBand){OX_OTHER_REINFORCING, pale(theme, OX_POLARITY_REINFORCING)};
        all.bands[all.count++] = (OxBand){OX_OTHER_BALANCING, pale(theme, OX_POLARITY_BALANCING)};
    }
    for (guint i = sides[1].count; i-- > 0;)
        all.bands[all.count++] = sides[1].bands[i];
    return all;
}

const OxBand *ox_bands_find(const OxBands *bands, const OxStory *story, guint loop, gsize row)
{
    int rest =
        ox_results_value(story->shares, row, loop) < 0 ? OX_OTHER_BALANCING : OX_OTHER_REINFORCING;
    const OxBand *found = bands->bands;
    for (const OxBand *band = bands->bands; band < bands->bands + bands->count; band++) {
        if (band->loop == (int)loop)
            return band;
        if (band->loop == rest)
            found = band;
    }
    return found;
}

void ox_bands_measure(const OxBands *bands, const OxStory *story, gsize row, double *sizes)
{
    memset(sizes, 0, bands->count * sizeof *sizes);
    for (guint loop = 0; loop < story->loops->loops->len; loop++)
        if (ox_story_standing(story, loop)->part == story->part)
            sizes[ox_bands_find(bands, story, loop, row) - bands->bands] +=
                fabs(ox_results_value(story->shares, row, loop));
}
