/* What the painters of a scene share: one pass's state, and the symbols as cairo paths. */
#pragma once

#include "draw/diagram/paint.h"
#include "draw/diagram/parts.h"

/* How links are painted where too many are in sight to paint in full; see paint-crowd.c. */
typedef struct {
    gboolean is_there;
    guint in_full; /* a bit for each standing of links that is painted in full all the same */
    gboolean has_tips;
} OxCrowd;

/* The parts of the scene that are to be painted, each list from the bottom up. */
typedef struct {
    GPtrArray *cards, *arrows, *pictures, *badges;
    OxBadge *extra_badge; /* of a lit loop that has none in the scene; or NULL */
    OxCrowd crowd;
} OxSight;

void ox_sight_clear(OxSight *sight);

/* The coats of paint, from the bottom up. */
typedef enum {
    OX_COAT_GROUND,  /* notes, frames, pipes, links and wires; and from afar, everything */
    OX_COAT_FIGURES, /* symbols, names, badges, marks and handles */
    OX_N_COATS,
} OxCoat;

typedef struct {
    cairo_t *cr;
    const OxScene *scene;
    const OxPaintOptions *options;
    const OxTheme *theme;
    double zoom;
    OxBox clip;
    GHashTable *in_loop;       /* the lit loop's elements and links, or NULL */
    GHashTable *loop_pipes;    /* the flows whose pipes it runs along */
    GHashTable *lit_stand_ins; /* the modules and links that are drawn for lit items, or NULL */
    GHashTable *pulls; /* OxPull, by the id of a link as it is drawn; NULL without a story */
    gboolean dimmed;   /* what is being painted now */
    gsize n_rows, row; /* of the results: how many are shown, and the cursor's */
    double top_level;  /* of any tank in the run; 0 until it is needed */
    OxSight sight;     /* once it has looked */
} OxBrush;

/* Saves the context's state, which ox_brush_finish() restores. */
OxBrush ox_brush_start(cairo_t *cr, const OxScene *scene, const OxPaintOptions *options);
void ox_brush_finish(OxBrush *brush);

/* paint.c. Looking lists what meets the clip. What a painter reads, looks.c must digest. */
void ox_brush_look(OxBrush *brush);
void ox_brush_paint_coat(OxBrush *brush, OxCoat coat);
void ox_brush_paint_sight(OxBrush *brush);

/* The one selected item, or 0 if there are none or several. */
OxId ox_brush_only_selected(const OxBrush *brush);

static inline gboolean ox_id_set_has(GHashTable *set, OxId id)
{
    return set && g_hash_table_contains(set, GUINT_TO_POINTER(id));
}

/* Whether an element or link is dimmed because others are lit. */
gboolean ox_brush_dims(const OxBrush *brush, OxId id);

/* Whether the item is selected, pointed at or lit, so that it shows in full even if faint. */
gboolean ox_brush_picks_out(const OxBrush *brush, OxId id);

/* How strongly an item glows for being selected or pointed at: 0 if it is neither. */
double ox_brush_glow(const OxBrush *brush, OxId id);

/* The user's colour for an item, if there is one. */
OxRgb ox_brush_colour(const OxBrush *brush, OxColour chosen, OxRgb usual);

/* The paper as the frames round a point tint it. */
#define OX_FRAME_TINT 0.05
OxRgb ox_brush_ground(const OxBrush *brush, OxPoint at);

/* Sets an opaque mixture of a colour and the paper, so that overlaps do not show. */
void ox_brush_tint(const OxBrush *brush, OxRgb colour, double strength);
void ox_brush_take_pen(const OxBrush *brush, OxRgb colour, double width);
void ox_brush_stroke(const OxBrush *brush, OxRgb colour, double width);

/* Fills the path with paper, and outlines it. */
void ox_brush_outline(const OxBrush *brush, OxRgb colour, double width);

/* Draws a broad soft line along the path, and keeps the path. */
void ox_brush_halo(const OxBrush *brush, OxRgb colour, double strength, double width);
void ox_brush_text(const OxBrush *brush, const OxText *text, OxPoint centre, OxRgb colour);

/* A small round grip, of the same size at every zoom. */
void ox_brush_grip(const OxBrush *brush, OxPoint at);

void ox_path_circle(cairo_t *cr, OxPoint centre, double radius);
void ox_path_outline(cairo_t *cr, OxOutline outline);
void ox_path_polygon(cairo_t *cr, const OxPoint *points, guint n_points);
void ox_path_line(cairo_t *cr, OxPoint from, OxPoint to);
void ox_path_arc(cairo_t *cr, const OxArc *arc);
void ox_path_continue_arc(cairo_t *cr, const OxArc *arc);
void ox_path_valve(cairo_t *cr, OxPoint centre, OxPoint heading);

/* paint-link.c. The arrow is dashed by the context's dashes, which it then clears. */
void ox_brush_arrow(const OxBrush *brush, const OxArc *arc, OxRgb colour, double width);
void ox_paint_link(OxBrush *brush, const OxArrow *arrow);
void ox_paint_starts(OxBrush *brush, const OxPicture *stock);
void ox_paint_badge(OxBrush *brush, const OxBadge *badge);

/* paint-pull.c. How much of the run's driving goes through a link at the cursor. */
typedef struct {
    double share;         /* from 0 to 1 */
    const OxLoop *leader; /* if it is in the loop that leads its part */
} OxPull;

GHashTable *ox_pulls_new(const OxBrush *brush);
OxPull ox_brush_pull(const OxBrush *brush, OxId link);

/* The size of a loop's share at the cursor, or NAN; and the loop that leads the charted part. */
double ox_brush_share(const OxBrush *brush, const char *label);
const OxLoop *ox_brush_leader(const OxBrush *brush);

gboolean ox_brush_is_held(const OxBrush *brush, OxId link);
void ox_paint_scissors(const OxBrush *brush, const OxArc *arc);

/* paint-flow.c */
void ox_brush_pipe(const OxBrush *brush, const GArray *pipe, const OxId stocks[2], OxRgb colour,
                   double width);
void ox_paint_pipe(OxBrush *brush, OxPicture *flow);

/* paint-picture.c */
gboolean ox_brush_dims_picture(const OxBrush *brush, const OxPicture *picture);
void ox_paint_symbol(OxBrush *brush, const OxPicture *picture);
void ox_paint_name(OxBrush *brush, const OxPicture *picture);

/* paint-module.c */
void ox_paint_module(const OxBrush *brush, const OxPicture *module);
void ox_paint_input_mark(const OxBrush *brush, const OxPicture *input, OxRgb ink);

/* paint-discrete.c: the mark of a store or of a flow per step. */
void ox_paint_step_mark(const OxBrush *brush, const OxPicture *picture, OxRgb ink);

/* paint-mark.c */
gboolean ox_brush_find_problem(const OxBrush *brush, const OxPicture *picture,
                               OxSeverity *severity);
void ox_paint_marks(OxBrush *brush, const OxPicture *picture);
void ox_paint_comment_mark(const OxBrush *brush, OxPoint at);

/* paint-level.c. What the run shows of an element, over all its cells; it has none without a run.
 */
typedef struct {
    guint n_cells;
    double mean;      /* at the cursor */
    double low, high; /* in the whole run */
} OxCellsReading;

OxCellsReading ox_brush_read(const OxBrush *brush, OxId element);
double ox_brush_ceiling(const OxBrush *brush, const OxElement *stock);
void ox_paint_level(const OxBrush *brush, const OxPicture *stock);

/* A conveyor or an oven at the cursor; FALSE if no run of it is on show. */
gboolean ox_brush_load(const OxBrush *brush, OxId element, OxLoad *load);

/* paint-conveyor.c and paint-oven.c */
void ox_paint_conveyor(const OxBrush *brush, const OxPicture *conveyor, OxRgb ink);
void ox_paint_oven(const OxBrush *brush, const OxPicture *oven, OxRgb ink);

/* paint-valve.c */
void ox_path_flow_symbol(cairo_t *cr, const OxScene *scene, const OxPicture *flow);
gboolean ox_brush_find_hold(const OxBrush *brush, const OxPicture *flow, OxHold *hold,
                            double *share);
void ox_paint_hold_mark(const OxBrush *brush, const OxPicture *flow);

/* paint-crowd.c. A link's manner is a number for all that its place in the crowd does to it. */
OxCrowd ox_brush_judge_crowd(const OxBrush *brush);
guint ox_crowd_manner(const OxBrush *brush, const OxArrow *arrow);
void ox_paint_crowd(OxBrush *brush);

/* paint-far.c */
void ox_paint_from_afar(OxBrush *brush);
