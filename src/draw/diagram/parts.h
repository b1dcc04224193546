/* The inside of a scene, shared by the files that lay it out, search it and paint it. */
#pragma once

#include "draw/diagram/bows.h"
#include "draw/diagram/metrics.h"
#include "draw/diagram/move.h"
#include "draw/diagram/pipe.h"
#include "draw/diagram/space.h"
#include "draw/diagram/text.h"

#define OX_SIGN_RADIUS 5.5
#define OX_BADGE_RADIUS 17.0
#define OX_HANDLE_RADIUS 7.0
#define OX_MARK_RADIUS 8.0
#define OX_SMALL_MARK_RADIUS 5.5
#define OX_ARROW_GAP 2.5 /* between an arrow's tip and what it points at */

/* What every shown item starts with. Updates are numbered. */
typedef struct {
    const OxItem *item;
    OxId id;
    guint seen;    /* the last update that listed it */
    guint changed; /* the last update that gave it a new item or shape */
    guint stirred; /* the last update that moved something that its shape depends on */
    OxBox bounds;
    OxText text;
} OxShown;

typedef enum {
    OX_SYMBOL_STOCK,
    OX_SYMBOL_VALVE,
    OX_SYMBOL_CIRCLE,
    OX_SYMBOL_TEXT,
    OX_SYMBOL_MODULE,
    OX_SYMBOL_PART, /* of a network */
} OxSymbol;

/* How a part of a network is fitted in. Sets of ports have a bit for each. */
typedef struct {
    OxBox body;  /* the symbol without its leads */
    OxBox label; /* the name with the value under it; empty if there is none beside the symbol */
    OxPoint value_size;
    guint shown, wired;
    guint nodes[OX_MAX_TERMINALS]; /* numbers that outlast edits to other nodes; never 0 */
    OxDomain domain;               /* a junction's is its node's */
} OxFitting;

/* The dotted arrow from what a stock starts at. */
typedef struct {
    OxArc arc;
    OxId source;
} OxStartArrow;

typedef struct OxPicture OxPicture;
struct OxPicture {
    OxShown shown;
    const OxElement *element; /* for a module, a stand-in with its id, name and comment */
    OxPicture *twin;          /* the next picture of the same element */
    OxSymbol symbol;
    OxOutline outline;
    OxBox name;
    gboolean name_pinned;  /* the user placed it */
    gboolean name_crossed; /* something runs behind it */

    gboolean is_input; /* of the module whose page this is */

    OxPoint comment_mark, off_view_mark; /* OX_NOWHERE if it has none */

    GArray *starts; /* OxStartArrow, or NULL */

    /* A flow's; a ghost has no pipe. */
    GArray *pipe;
    OxId stocks[2];   /* the pictures at the pipe's ends */
    OxPoint heading;  /* of the pipe at the valve */
    double travelled; /* by what flows in it, up to the phase at which it was last painted */
    double phase;

    /* Which way an arch from this picture over a pipe should not go, given its other links: for a
     * flow, on the side of each end. */
    OxPoint crowding[2];

    OxFitting fitting;
};

typedef struct {
    OxShown shown;
    OxPicture *from, *to;
    double wish;        /* the bend it has if nothing is in the way */
    gboolean keep_side; /* the other side belongs to the link that comes back */
    double loop_bend;   /* what its shortest loop asks for, or NAN */
    OxBox reach;        /* in which obstacles bear on its bend */
    OxArc arc;
    OxPoint sign;
    OxBox sign_reach;
    gboolean unread;

    /* One with an end at a module stands for all links between its two pictures. */
    guint n_links;
    const OxLink *back; /* of the arrow that runs the other way; the scene's `known` keeps it */
} OxArrow;

typedef struct {
    OxShown shown;
    OxBox box, text_box;
} OxCard;

typedef struct {
    char label[16];
    OxPolarity polarity;
    gboolean clockwise;
    OxId note;   /* the loop's note, or 0 */
    guint route; /* tells apart the ways that loops take through modules; else 0 */
    OxPoint at;
    OxText label_text, name_text;
    OxPoint clearest;     /* the place that was last found for it, */
    guint64 surroundings; /* and a digest of what that was found among */
} OxBadge;

typedef struct {
    OxShown *shown;
    OxPicture *pictures;     /* of the element with this id, chained by `twin` */
    guint series;            /* of the stock with this id */
    gboolean leads_off_view; /* the element is joined to one that has no picture here */
    OxId drawn_as; /* the module that hides this element, or the link that stands for this one */
} OxSlot;

struct OxScene {
    char *family;
    PangoContext *context;
    OxText sign_texts[3]; /* by OxSign, as letters */
    OxId view;
    OxId module;          /* whose page the view is */
    gboolean has_modules; /* on show */
    gboolean sketch, running, names_only;
    gboolean tangled; /* no link could be kept clear of the rest, so no time is spent on trying */
    OxNotation notation;
    guint update;
    guint begun;  /* the update that last made everything anew */
    guint listed; /* the update that last went through the model; those since have only had moves */
    GPtrArray *known[OX_N_ITEM_TYPES]; /* the model's items at the last update, referenced */
    guint64 known_loops;

    GArray *slots; /* OxSlot, by id */
    GPtrArray *pictures, *arrows, *cards, *badges;
    GPtrArray *strands, *tracings; /* of a network; see circuit/pieces.h */
    guint n_traced;                /* the strands that the tracings were made from */
    GHashTable *phrases;           /* OxText by its string: the values that were set lately */
    OxSpace *space;
    OxBox bounds;
};

/* Like OX_FOR_EACH, for parts that are to be changed. */
#define OX_FOR_PARTS(Type, name, array)                                                            \
    for (typeof(Type) *(name) = NULL, **name##_at = (gpointer)(array)->pdata;                      \
         name##_at && (gpointer *)name##_at < (array)->pdata + (array)->len &&                     \
         ((name) = *name##_at);                                                                    \
         name##_at++)

/* scene.c. Lookups give NULL for what is not shown. */
OxSlot *ox_scene_slot(const OxScene *scene, OxId id);
OxPicture *ox_scene_picture(const OxScene *scene, OxId id);
OxArrow *ox_scene_arrow(const OxScene *scene, OxId id);
OxCard *ox_scene_card(const OxScene *scene, OxId id);
struct OxStrand *ox_scene_strand(const OxScene *scene, OxId id);

/* Finds or makes the part of `size` bytes that shows an item, and lists it as seen. */
gpointer ox_scene_show(OxScene *scene, GPtrArray *list, gconstpointer item, gsize size);

/* Gives a part this state of its item. */
void ox_shown_take(const OxScene *scene, OxShown *shown, gconstpointer item);

/* Whether this update has kept the lists of parts, as nothing has happened but moves. */
static inline gboolean ox_scene_only_moved(const OxScene *scene)
{
    return scene->listed != scene->update;
}

static inline gboolean ox_shown_is_new(const OxScene *scene, const OxShown *shown)
{
    return shown->changed == scene->update;
}

static inline gboolean ox_picture_is_part(const OxPicture *picture)
{
    return picture->symbol == OX_SYMBOL_PART;
}

static inline OxPoint ox_picture_centre(const OxPicture *picture)
{
    if (ox_picture_is_part(picture))
        return ox_point_confine(picture->element->at);
    return ox_box_centre(picture->outline.box);
}

static inline gboolean ox_picture_is_ghost(const OxPicture *picture)
{
    return picture->shown.item->type == OX_ITEM_GHOST;
}

static inline gboolean ox_picture_is_module(const OxPicture *picture)
{
    return picture->symbol == OX_SYMBOL_MODULE;
}

static inline gboolean ox_arrow_meets_module(const OxArrow *arrow)
{
    return ox_picture_is_module(arrow->from) || ox_picture_is_module(arrow->to);
}

/* The sign of one link among several, or of one that leads into a module, would say nothing. */
static inline gboolean ox_arrow_has_sign(const OxArrow *arrow)
{
    return arrow->n_links == 1 && !ox_picture_is_module(arrow->to);
}

static inline gboolean ox_picture_is_shadow(const OxPicture *picture)
{
    return ox_picture_is_ghost(picture) && ((const OxGhost *)picture->shown.item)->shadow;
}

static inline gboolean ox_picture_has_name_beside(const OxPicture *picture)
{
    if (ox_picture_is_part(picture))
        return !ox_box_is_empty(picture->fitting.label);
    return picture->symbol == OX_SYMBOL_VALVE || picture->symbol == OX_SYMBOL_CIRCLE;
}

/* The room under a stock's name. */
static inline OxBox ox_picture_inner_box(const OxPicture *stock)
{
    OxBox box = stock->outline.box;
    return (OxBox){box.left + 8, stock->name.bottom + 4, box.right - 8, box.bottom - 7};
}

static inline const OxLink *ox_arrow_link(const OxArrow *arrow)
{
    return (const OxLink *)arrow->shown.item;
}

static inline const OxNote *ox_card_note(const OxCard *card)
{
    return (const OxNote *)card->shown.item;
}

/* recall.c. Takes note of the model, and gives a new array of the items that have moved since the
 * last time; or NULL if anything else has happened, or the scene has forgotten. */
GPtrArray *ox_scene_recall(OxScene *scene, const OxModel *model, OxId view,
                           const OxLoopList *loops);
void ox_scene_forget(OxScene *scene);

/* pictures.c */
void ox_scene_follow_move(OxScene *scene, const OxModel *model, const OxItem *item);
void ox_scene_collect_pictures(OxScene *scene, const OxModel *model);
void ox_scene_collect_cards(OxScene *scene, const OxModel *model);
void ox_scene_lay_pipes(OxScene *scene);
const OxPicture *ox_scene_nearest_picture(const OxScene *scene, OxId element, OxPoint point);

/* A stock's box; empty for any other id, which stands for a cloud. */
OxBox ox_scene_stock_box(const OxScene *scene, OxId picture);

/* Where a note or frame is held to resize it; OX_NOWHERE if it has no such grip. */
OxPoint ox_card_grip(const OxCard *card, OxPart grip);

/* Which way a grip lies from the middle: -1, 0 or 1 along each axis. */
OxPoint ox_grip_side(OxPart grip);

/* modules.c */
void ox_scene_collect_modules(OxScene *scene, const OxModel *model);
void ox_scene_collect_crossings(OxScene *scene, const OxModel *model);

/* The name as this view shows it: without the module's, on its page. */
const char *ox_scene_name_of(const OxScene *scene, const OxModel *model, const OxElement *element);

/* What is drawn for an element or a link: itself, unless a module hides it. */
OxId ox_scene_drawn_as(const OxScene *scene, OxId id);

/* marks.c */
void ox_scene_place_marks(OxScene *scene, const OxModel *model);
OxPoint ox_scene_problem_place(const OxScene *scene, const OxPicture *picture);
OxPoint ox_arrow_comment_place(const OxArrow *arrow);

/* self-links.c. A side is a share of a turn, clockwise from the top. */
OxArc ox_arc_returning(OxOutline outline, double side);
double ox_scene_free_side(const OxScene *scene, const OxModel *model, const OxPicture *picture);
double ox_side_towards(OxPoint from, OxPoint to);

/* arrows.c */
void ox_scene_collect_arrows(OxScene *scene, const OxModel *model);
void ox_scene_lay_arrows(OxScene *scene, const OxModel *model, const OxLoopList *loops);

/* Chooses again among the pictures of its elements. */
void ox_scene_rejoin(const OxScene *scene, OxArrow *arrow);
OxArc ox_arc_joining(OxOutline from, OxOutline to, double bend);

/* bows.c: the bends that links would like. */
void ox_scene_survey_bows(OxScene *scene, const OxLoopList *loops);

/* The same after moves, for only the arrows that they bear on, which it marks as stirred. */
void ox_scene_stir_bows(OxScene *scene, const OxModel *model, const OxLoopList *loops);
double ox_bow_between(const OxPicture *from, const OxPicture *to);

/* labels.c */
GArray *ox_scene_obstacles_to(const OxScene *scene, OxBox reach, OxLayer layer, OxId owner);
void ox_scene_place_signs(OxScene *scene);
void ox_scene_place_names(OxScene *scene);
OxBox ox_arrow_sign_box(const OxArrow *arrow);

/* badges.c */
void ox_scene_place_badges(OxScene *scene, const OxModel *model, const OxLoopList *loops);
const OxBadge *ox_scene_badge(const OxScene *scene, const char *label);

/* A badge for a loop that has none in the scene; NULL if the loop is not on this view. */
OxBadge *ox_badge_new(const OxScene *scene, const OxLoop *loop);
void ox_badge_free(OxBadge *badge);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxBadge, ox_badge_free)
OxBox ox_badge_bounds(const OxBadge *badge);
OxPoint ox_badge_name_place(const OxBadge *badge);

/* move.c. `flow` is not in its own way. */
GArray *ox_scene_choose_route(const OxScene *scene, OxId flow, OxFlowEnd from, OxFlowEnd to);
