/* What the files of the canvas share. The canvas owns everything in its struct but the model, which
 * is the document's. */
#pragma once

#include "app/canvas/text-editor.h"
#include "app/canvas/tool.h"
#include "app/canvas/viewport.h"

typedef struct OxContextMenu OxContextMenu;
typedef struct OxStandIns OxStandIns;

typedef struct OxTidying OxTidying;
typedef struct OxRippleShow OxRippleShow;

struct _OxCanvas {
    GtkWidget parent;
    OxDocument *document;
    OxModel *model;
    gboolean is_network;
    OxId view;
    const OxTool *tool;
    GSimpleActionGroup *actions;

    /* Derived from the document. */
    OxScene *scene;
    gboolean scene_is_stale;
    struct OxTiles *tiles;
    GHashTable *selection, *lit, *problems;
    guint play_tick;
    double play_seconds;

    /* commands-reading.c */
    OxRippleShow *ripple;

    /* navigation.c */
    OxViewport viewport;
    OxBox frame;     /* the widget as last allocated; empty before that */
    gboolean fitted; /* the fit is kept through resizing, until the user pans, zooms or draws */
    double pinch_zoom;
    guint edge_tick;
    gint64 edge_time;

    /* pointer.c */
    OxPoint pointer; /* in the widget; OX_NOWHERE outside it */
    OxHit hover;
    OxId handle_of;
    OxDrag *drag;
    OxPoint pressed_at;
    guint32 pressed_time;
    gboolean may_double; /* the last press ended as a click of the select tool */
    gboolean space_held;
    GtkLabel *reason;

    OxContextMenu *context_menu;
    OxStandIns *stand_ins;

    /* typing.c */
    OxTextEditor *editor;
    OxId editing;
    gboolean editing_is_new;
    guint64 revision_when_made;

    /* name-prompt.c */
    GtkWidget *prompt; /* once it has been opened; the overlay round the canvas owns it */

    /* circuit/ */
    OxElement *part_in_hand; /* a draft, while the tool is that for parts */
    OxPoint asked_at;        /* where the part that is being typed goes */

    /* tidying.c */
    OxTidying *tidying;
    /* walking-links.c */
    OxId walked_link;
    OxId walk_pivot; /* the element whose links are being gone through */

    /* editing.c */
    gboolean nudging;
    OxMove *nudge; /* kept through a run of nudges, so that a frame gathers nothing on its way */
    OxPoint nudged_by;
    guint64 revision_when_nudged;
};

/* canvas.c */
void ox_canvas_set_tool(OxCanvas *self, const OxTool *tool);
void ox_canvas_status_changed(OxCanvas *self);

/* Shows why something is refused, under the editor or by the pointer; NULL hides it. */
void ox_canvas_show_reason(OxCanvas *self, const char *text);

/* The one selected item, or 0 if there are none or several. */
OxId ox_canvas_only_selected(OxCanvas *self);

/* painting.c */
void ox_canvas_snapshot_diagram(OxCanvas *self, GtkSnapshot *snapshot);
void ox_canvas_follow_session(OxCanvas *self);

/* commands-reading.c */
void ox_canvas_paint_ripple(OxCanvas *self, cairo_t *cr, const OxPaintOptions *options);
void ox_canvas_stop_ripple(OxCanvas *self);

/* describing.c */
void ox_canvas_setup_descriptions(OxCanvas *self);

/* stand-in.c */
void ox_canvas_setup_stand_ins(OxCanvas *self);
void ox_canvas_describe_selection(OxCanvas *self);
void ox_canvas_allocate_stand_in(OxCanvas *self);

/* context-menu.c */
void ox_canvas_setup_context_menu(OxCanvas *self);

/* The point of the model that the last menu was opened at. */
OxPoint ox_canvas_menu_place(OxCanvas *self);

/* navigation.c. Distances and the fixed point are in the widget. */
void ox_canvas_setup_navigation(OxCanvas *self);
void ox_canvas_pan(OxCanvas *self, OxPoint distance);
void ox_canvas_zoom_to(OxCanvas *self, double zoom, OxPoint fixed);
void ox_canvas_fit(OxCanvas *self);
/* Fits the page, or shows its beginning if a fit would be too small for names. */
void ox_canvas_begin_page(OxCanvas *self);
void ox_canvas_reveal(OxCanvas *self, OxId item);
void ox_canvas_resized(OxCanvas *self, int width, int height);

/* The part of the widget that no floating control covers. */
OxBox ox_canvas_clear_room(OxCanvas *self);

/* Pans for as long as a drag stays near an edge. */
void ox_canvas_pan_at_edges(OxCanvas *self);

/* pointer.c */
void ox_canvas_setup_pointer(OxCanvas *self);

/* Looks again at what lies under a pointer that has not itself moved. */
void ox_canvas_refresh_pointer(OxCanvas *self);
void ox_canvas_cancel_drag(OxCanvas *self);

/* hover.c. Points are in the model. */
OxHit ox_canvas_hit(OxCanvas *self, OxPoint point);
OxHit ox_canvas_hit_picture(OxCanvas *self, OxPoint point);
void ox_canvas_update_hover(OxCanvas *self);
void ox_canvas_update_cursor(OxCanvas *self);

/* What a press would start where the pointer is. */
const OxDragKind *ox_canvas_choose_drag(OxCanvas *self, const char **cursor);

/* typing.c */
void ox_canvas_setup_typing(OxCanvas *self);

/* Opens the editor on the name of a picture, a loop's note or a view, or on a note's text. The
 * settings stand for the main view. Other items are passed over. */
void ox_canvas_type(OxCanvas *self, OxId item);

/* For an item that the last undo step made: selects it, puts the tool down and opens the editor.
 * What is typed joins that step, and Escape takes the step back. */
void ox_canvas_type_new(OxCanvas *self, OxId item);

/* The same for an item that cannot be selected. */
void ox_canvas_type_first_name(OxCanvas *self, OxId item);

/* Keeps what was typed if it can be kept, and closes the editor. */
void ox_canvas_finish_typing(OxCanvas *self);
void ox_canvas_drop_typing(OxCanvas *self);

/* editing.c. Each is one undo step. */
void ox_canvas_add_element(OxCanvas *self, OxElementKind kind, OxPoint at);
void ox_canvas_delete_selection(OxCanvas *self);
void ox_canvas_nudge_selection(OxCanvas *self, OxPoint distance);
void ox_canvas_set_signs(OxCanvas *self, const OxId *items, guint n_items, OxSign sign);

/* badges.c. Both pass over an unknown label. */
void ox_canvas_name_loop(OxCanvas *self, const char *label);
void ox_canvas_put_badge_back(OxCanvas *self, const char *label);

/* commands-modules.c. FALSE if the item is no module, or the view no module's page. */
gboolean ox_canvas_enter_module(OxCanvas *self, OxId item);
gboolean ox_canvas_leave_module(OxCanvas *self);
void ox_canvas_add_module(OxCanvas *self, OxPoint at);

/* views.c */
void ox_canvas_setup_views(OxCanvas *self);
void ox_canvas_follow_selection(OxCanvas *self);

/* Whether a picture or a note is selected. */
gboolean ox_canvas_has_placed_selection(OxCanvas *self);

/* tidying.c. Cancelling tells whether Tidy was at work. */
gboolean ox_canvas_cancel_tidy(OxCanvas *canvas);
void ox_tidying_free(OxTidying *self);

/* walking.c */
void ox_canvas_select_all(OxCanvas *self);

/* Selects the next item in reading order (direction 1) or the one before (-1); FALSE at the end. */
gboolean ox_canvas_select_next(OxCanvas *self, int direction);
void ox_canvas_select_towards(OxCanvas *self, OxPoint direction);

/* walking-links.c. The one selected element, also if by a ghost; or 0. */
OxId ox_canvas_only_element(OxCanvas *self);

/* One element or link must be selected. Going round leads to the next link (direction 1) or the one
 * before (-1) at the same element. */
void ox_canvas_walk_along(OxCanvas *self, gboolean forwards);
void ox_canvas_walk_round(OxCanvas *self, int direction);

/* commands.c */
void ox_canvas_setup_commands(OxCanvas *self);
void ox_canvas_enable_commands(OxCanvas *self);
