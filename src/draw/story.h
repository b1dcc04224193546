/* The loops that drive a run, ready to be painted and told: with their labels and names as the user
 * sees them. A story never changes, and is shared by reference, also between threads. */
#pragma once

#include "loops/catalogue.h"
#include "loops/leaders.h"

typedef struct OxStory {
    OxShares references;
    char *excuse; /* why there is nothing to tell; then there are no other members */

    OxLeaders *leaders;
    const OxResults *shares; /* with a row at least */
    OxLoopList *loops;       /* in the order of the columns of the shares */
    GStrv titles;            /* "B1 Saturation" */
    guint part;              /* the one that charts are about */
    char *time_unit;         /* "day"; or NULL */
} OxStory;

OxStory *ox_story_new_excuse(const char *excuse);

/* The catalogue must have the loops, among those listed or the strongest. */
OxStory *ox_story_new(OxLeaders *leaders, guint part, const OxLoopCatalogue *catalogue,
                      const OxModel *model);
OxStory *ox_story_ref(OxStory *story);
void ox_story_unref(OxStory *story);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxStory, ox_story_unref)

/* Whether it is there, and has more than an excuse. The calls below need that. */
static inline gboolean ox_story_is_told(const OxStory *story)
{
    return story && story->leaders;
}

static inline const OxLoop *ox_story_loop(const OxStory *story, guint place)
{
    return story->loops->loops->pdata[place];
}

static inline const OxLoopStanding *ox_story_standing(const OxStory *story, guint place)
{
    return &story->leaders->dominance->standings[place];
}

/* The row of the shares that is nearest a time; past the end, and for NAN, the last. */
gsize ox_story_row(const OxStory *story, double time);

/* The place of the loop with this label, or -1. */
int ox_story_find(const OxStory *story, const char *label);

/* The loop that leads a part in a row, or OX_NO_LEADER. */
int ox_story_leader(const OxStory *story, guint part, gsize row);

/* "From day 9.6, B1 Saturation leads", for the caller to free. */
char *ox_story_dup_sentence(const OxStory *story, double time);

/* The same, but it does not explain why no loop leads. */
char *ox_story_dup_headline(const OxStory *story, double time);

/* What has to be borne in mind, a sentence a line, for the caller to free; NULL if nothing. */
char *ox_story_dup_caveats(const OxStory *story);

/* The size of a loop's share, "51%" or "≈51%", for the caller to free. */
char *ox_story_dup_share(const OxStory *story, guint place, gsize row);
