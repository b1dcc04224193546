/* What exploring adds to links and badges: the loops' shares at the cursor, and cuts. */
#include "draw/diagram/brush.h"
#include "draw/story.h"

#define SCISSORS_RADIUS 11.0

static OxPull *pull_of(GHashTable *pulls, OxId link)
{
    OxPull *pull = g_hash_table_lookup(pulls, GUINT_TO_POINTER(link));
    if (!pull) {
        pull = g_new0(OxPull, 1);
        g_hash_table_insert(pulls, GUINT_TO_POINTER(link), pull);
    }
    return pull;
}

GHashTable *ox_pulls_new(const OxBrush *brush)
{
    const OxStory *story = brush->options->story;
    if (!ox_story_is_told(story))
        return NULL;
    GHashTable *pulls = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    gsize row = ox_story_row(story, brush->options->time);
    for (guint i = 0; i < story->loops->loops->len; i++) {
        const OxLoop *loop = ox_story_loop(story, i);
        double share = fabs(ox_results_value(story->shares, row, i));
        gboolean leads = ox_story_leader(story, ox_story_standing(story, i)->part, row) == (int)i;
        for (guint step = 0; share > 0 && step < loop->length; step++) {
            if (!loop->steps[step].link)
                continue;
            OxPull *pull = pull_of(pulls, ox_scene_drawn_as(brush->scene, loop->steps[step].link));
            pull->share = fmin(1, pull->share + share);
            pull->leader = leads ? loop : pull->leader;
        }
    }
    return pulls;
}

OxPull ox_brush_pull(const OxBrush *brush, OxId link)
{
    const OxPull *pull =
        brush->pulls ? g_hash_table_lookup(brush->pulls, GUINT_TO_POINTER(link)) : NULL;
    return pull ? *pull : (OxPull){0};
}

double ox_brush_share(const OxBrush *brush, const char *label)
{
    const OxStory *story = brush->options->story;
    int place = brush->pulls ? ox_story_find(story, label) : -1;
    return place < 0 ? (double)NAN
                     : fabs(ox_results_value(story->shares,
                                             ox_story_row(story, brush->options->time), place));
}

const OxLoop *ox_brush_leader(const OxBrush *brush)
{
    const OxStory *story = brush->options->story;
    int leader = brush->pulls ? ox_story_leader(story, story->part,
                                                ox_story_row(story, brush->options->time))
                              : OX_NO_LEADER;
    return leader == OX_NO_LEADER ? NULL : ox_story_loop(story, leader);
}

gboolean ox_brush_is_held(const OxBrush *brush, OxId link)
{
    const GArray *held = brush->options->held;
    for (guint i = 0; held && i < held->len; i++)
        if (ox_scene_drawn_as(brush->scene, g_array_index(held, OxId, i)) == link)
            return TRUE;
    return FALSE;
}

/* Before the middle, where a delay's mark may be. */
void ox_paint_scissors(const OxBrush *brush, const OxArc *arc)
{
    cairo_t *cr = brush->cr;
    OxPoint at = ox_arc_point(arc, 0.36 * arc->length);
    ox_path_circle(cr, at, SCISSORS_RADIUS);
    ox_brush_outline(brush, brush->theme->error, 1.2);
    for (int side = -1; side <= 1; side += 2) {
        ox_path_circle(cr, (OxPoint){at.x + 3.6 * side, at.y + 4.4}, 2.3);
        ox_path_line(cr, (OxPoint){at.x + 2.3 * side, at.y + 2.5},
                     (OxPoint){at.x - 3.8 * side, at.y - 7});
        ox_brush_stroke(brush, brush->theme->error, 1.4);
    }
}
