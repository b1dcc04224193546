/* Paints links where too many are in sight to follow: as pale hairlines, with those that the user
 * is attending to drawn in full over them. */
#include "draw/diagram/brush.h"
#include "draw/diagram/hairlines.h"

#define CROWD 500
#define MOST_IN_FULL 250
#define PALE 0.3
#define TIP_LENGTH 14.0
#define SHEET_MARGIN 3.0 /* pixels */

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

static gboolean has_tip_in_sight(const OxBrush *brush, const OxArrow *arrow, Standing standing)
{
    return standing == PLAIN && ox_box_contains(brush->clip, arrow->sign);
}

/* Heads and signs come back once the view is close enough to hold few of them. */
OxCrowd ox_brush_judge_crowd(const OxBrush *brush)
{
    if (brush->options->screen_scale <= 0 || brush->sight.arrows->len <= CROWD)
        return (OxCrowd){0};
    guint counts[N_STANDINGS] = {0}, n_tips = 0;
    OX_FOR_EACH(OxArrow, arrow, brush->sight.arrows) {
        Standing standing = standing_of(brush, arrow);
        counts[standing]++;
        n_tips += has_tip_in_sight(brush, arrow, standing);
    }
    OxCrowd crowd = {TRUE, .has_tips = n_tips <= MOST_IN_FULL};
    guint room = brush->zoom < OX_ZOOM_FOR_SYMBOLS ? 0 : MOST_IN_FULL;
    for (Standing standing = ATTENDED; standing > PLAIN; standing--) {
        if (counts[standing] <= room) {
            crowd.in_full |= 1U << standing;
            room -= counts[standing];
        }
    }
    return crowd;
}

static gboolean is_in_full(const OxBrush *brush, Standing standing)
{
    return (brush->sight.crowd.in_full >> standing & 1) != 0;
}

static gboolean shows_tip(const OxBrush *brush, const OxArrow *arrow, Standing standing)
{
    return brush->sight.crowd.has_tips && has_tip_in_sight(brush, arrow, standing);
}

guint ox_crowd_manner(const OxBrush *brush, const OxArrow *arrow)
{
    if (!brush->sight.crowd.is_there)
        return 0;
    Standing standing = standing_of(brush, arrow);
    return 1 + 4 * standing + 2 * is_in_full(brush, standing) + shows_tip(brush, arrow, standing);
}

/* The sheet is only as large as the links need, as few may have to be painted again. */
static void paint_hairlines(const OxBrush *brush, GPtrArray *const *arrows)
{
    OxBox area = ((const OxArrow *)brush->sight.arrows->pdata[0])->shown.bounds;
    OX_FOR_EACH(OxArrow, arrow, brush->sight.arrows)
        area = ox_box_union(area, arrow->shown.bounds);
    area = ox_box_common(ox_box_grow(area, SHEET_MARGIN / brush->zoom), brush->clip);

    OxHairlines sheet = ox_hairlines_begin(area, brush->zoom * brush->options->screen_scale);
    for (Standing standing = PLAIN; standing < N_STANDINGS; standing++)
        OX_FOR_EACH(OxArrow, arrow, arrows[standing])
            if (!is_in_full(brush, standing))
                ox_hairlines_add(&sheet, &arrow->arc, hairline_colour(brush, arrow, standing));
    ox_hairlines_finish(&sheet, brush->cr);
}

static void paint_tip(OxBrush *brush, const OxArrow *arrow)
{
    OxArrow tip = *arrow;
    double length = arrow->arc.length;
    tip.arc = ox_arc_part(&arrow->arc, fmax(length - TIP_LENGTH, 0), length);
    ox_paint_link(brush, &tip);
}

void ox_paint_crowd(OxBrush *brush)
{
    if (brush->sight.arrows->len == 0)
        return;
    GPtrArray *arrows[N_STANDINGS];
    for (Standing standing = PLAIN; standing < N_STANDINGS; standing++)
        arrows[standing] = g_ptr_array_new();
    OX_FOR_PARTS(OxArrow, arrow, brush->sight.arrows)
        g_ptr_array_add(arrows[standing_of(brush, arrow)], arrow);

    paint_hairlines(brush, arrows);
    for (Standing standing = PLAIN; standing < N_STANDINGS; standing++) {
        OX_FOR_EACH(OxArrow, arrow, arrows[standing]) {
            if (is_in_full(brush, standing))
                ox_paint_link(brush, arrow);
            else if (shows_tip(brush, arrow, standing))
                paint_tip(brush, arrow);
        }
        g_ptr_array_unref(arrows[standing]);
    }
}
