/* What a user does in the window on show, made of the driver's pointer and key events. Elements
 * are named, and points are in the model. Nothing here edits the model or the session itself. */
#pragma once

#include "app/canvas/canvas.h"
#include "app/charts/chart-card.h"
#include "window/driver.h"

/* Looking. An unknown name fails the test; two elements that are not linked give NULL. */
OxCanvas *shown_canvas(void);

/* Itself, or through the child that stands in for its selection. */
gboolean canvas_has_focus(void);
const OxScene *shown_scene(void);
const OxElement *shown_element(const char *name);
const OxLink *shown_link(const char *from, const char *to);
OxSession *shown_session(void);
GtkWidget *shown_sidebar(void);
GtkWidget *shown_results(void);
GtkWidget *shown_card(guint place);
OxChartView *shown_chart(guint place);

/* On the canvas. Holding is a drag whose button is still down. */
void gesture_move(OxPoint point);
void gesture_click(OxPoint point);
void gesture_double_click(OxPoint point);
void gesture_hold(OxPoint from, OxPoint to);
void gesture_drag(OxPoint from, OxPoint to);
void gesture_select(const char *name);

/* Points at an element, and gives the place of the link handle that appears. */
OxPoint gesture_reach_handle(const char *name);
void gesture_draw_stock(const char *name, OxPoint at);
void gesture_draw_flow(const char *name, OxPoint from, OxPoint to);
void gesture_draw_link(const char *from, const char *to);

/* Types where the focus is, and presses Enter. */
void gesture_enter(const char *text);

/* Controls are named as for driver_find(), and scrolled into sight first. Typing replaces a field's
 * text, and filling also presses Enter. */
void gesture_press(GtkWidget *within, const char *control);
void gesture_type_into(GtkWidget *within, const char *field, const char *text);
void gesture_fill(GtkWidget *within, const char *field, const char *text);

/* Picks a rule that is behind "More rules", by its variant or else its key. */
void gesture_choose_rule(const char *name);

/* The point of a slider at a share of its width. */
OxPoint gesture_along(GtkWidget *scale, double share);

/* Puts the cursor at a time, by a click in the chart at this place. */
void gesture_click_time(guint place, double time);

/* Waits until the run has ended, is checked and is drawn. */
void gesture_await_run(void);
