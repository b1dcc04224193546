/* Paints links where too many are in sight to follow: as pale hairlines, with those that the user
 * is attending to drawn in full over them. */
#include "draw/diagram/brush.h"
#include "draw/diagram/hairlines.h"

#define CROWD 500
#define MOST_IN_FULL 250
#define PALE 0.3
#define TIP_LENGTH 14.0

static gboolean is_attended(const OxBrush *brush, OxId id)
{
    return ox_id_set_has(brush->options->selection, id) || brush->options->hover.item == id;
}

static gboolean is_lit(const OxBrush *brush, const OxLink *link)
{
    GHashTable *lit = brush->options->lit;
    if (brush->in_loop)
        return ox_id_set_has(brush->in_loop, link->item.id);
    return ox_id_set_has(lit, link->item.id) ||
           (ox_id_set_has(lit, link->from) && ox_id_set_has(lit, link->to));
}

/* From the least call on the eye to the most. */
typedef enum {
    PLAIN,
    MARKED,
    AT_ATTENDED,
    LIT,
    ATTENDED,
    N_STANDINGS,
} Standing;

static Standing standing_of(const OxBrush *brush, const OxArrow *arrow)
{
    const OxLink *link = ox_arrow_link(arrow);
    if (is_attended(brush, link->item.id))
        return ATTENDED;
    if (is_lit(brush, link))
        return LIT;
    if (is_attended(brush, arrow->from->shown.id) || is_attended(brush, arrow->to->shown.id))
        return AT_ATTENDED;
    gboolean marked = link->delay || link->emphasis || link->comment ||
                      ox_brush_is_held(brush, link->item.id) ||
                      ox_brush_pull(brush, link->item.id).leader;
    return marked ? MARKED : PLAIN;
}

static OxRgb hairline_colour(const OxBrush *brush, const OxArrow *arrow, Standing standing)
{
    OxRgb ink = standing == ATTENDED
                    ? brush->theme->accent
                    : ox_brush_colour(brush, ox_arrow_link(arrow)->colour, brush->theme->line);
    double strength = standing > MARKED || brush->theme->high_contrast ? 2 * PALE : PALE;
    return ox_rgb_mix(brush->theme->paper, ink, strength);
}

/* Heads and signs come back once the view is close enough to hold few of them. */
static void paint_tips(OxBrush *brush, const GPtrArray *arrows)
{
    g_autoptr(GPtrArray) in_sight = g_ptr_array_new();
    OX_FOR_PARTS(OxArrow, arrow, arrows)
        if (ox_box_contains(brush->clip, arrow->sign))
            g_ptr_array_add(in_sight, arrow);
    if (in_sight->len > MOST_IN_FULL)
        return;
    OX_FOR_EACH(OxArrow, arrow, in_sight) {
        OxArrow tip = *arrow;
        double length = arrow->arc.length;
        tip.arc = ox_arc_part(&arrow->arc, fmax(length - TIP_LENGTH, 0), length);
        ox_paint_link(brush, &tip);
    }
}

static void paint_by_standing(OxBrush *brush, GPtrArray *const *arrows)
{
    gboolean in_full[N_STANDINGS] = {0};
    guint room = brush->zoom < OX_ZOOM_FOR_SYMBOLS ? 0 : MOST_IN_FULL;
    for (Standing standing = ATTENDED; standing > PLAIN; standing--) {
        in_full[standing] = arrows[standing]->len <= room;
        room -= in_full[standing] ? arrows[standing]->len : 0;
    }

    OxHairlines sheet = ox_hairlines_begin(brush->clip, brush->zoom * brush->options->screen_scale);
    for (Standing standing = PLAIN; standing < N_STANDINGS; standing++)
        OX_FOR_EACH(OxArrow, arrow, arrows[standing])
            if (!in_full[standing])
                ox_hairlines_add(&sheet, &arrow->arc, hairline_colour(brush, arrow, standing));
    ox_hairlines_finish(&sheet, brush->cr);

    paint_tips(brush, arrows[PLAIN]);
    for (Standing standing = PLAIN; standing < N_STANDINGS; standing++)
        OX_FOR_EACH(OxArrow, arrow, arrows[standing])
            if (in_full[standing])
                ox_paint_link(brush, arrow);
}

gboolean ox_brush_is_crowded(const OxBrush *brush)
{
    return brush->options->screen_scale > 0 && brush->sight.arrows->len > CROWD;
}

void ox_paint_crowd(OxBrush *brush)
{
    GPtrArray *arrows[N_STANDINGS];
    for (Standing standing = PLAIN; standing < N_STANDINGS; standing++)
        arrows[standing] = g_ptr_array_new();
    OX_FOR_PARTS(OxArrow, arrow, brush->sight.arrows)
        g_ptr_array_add(arrows[standing_of(brush, arrow)], arrow);
    paint_by_standing(brush, arrows);
    for (Standing standing = PLAIN; standing < N_STANDINGS; standing++)
        g_ptr_array_unref(arrows[standing]);
}
