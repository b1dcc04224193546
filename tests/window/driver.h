/* Drives the real window with real pointer and key events, sent by xdotool while the main loop
 * turns. Tests assert on the document and on pixels, so the product needs no hooks. */
#pragma once

#include "app/document.h"

#include <adwaita.h>

/* Starts GLib's tests and the application. Call it first in main(). */
void driver_init(int *argc, char ***argv);

/* Adds a test, after which all windows are closed. */
void driver_add(const char *path, GTestFunc test);

/* Shows a model, which it takes over, in a new window of 1400 × 900; NULL shows the start page. */
void driver_open(OxModel *model);

/* Gives the keyboard to the window or dialog that holds a widget, as a window manager would. */
void driver_focus(GtkWidget *widget);
/* The same without waiting for it to arrive, as a modal window may take it first. */
void driver_offer_focus(GtkWidget *widget);

/* Destroys all windows, asking nothing. */
void driver_close(void);
GtkWindow *driver_window(void);
OxDocument *driver_document(void);
OxModel *driver_model(void);

/* Turns the main loop until the condition holds, and fails after a generous while. */
#define DRIVER_WAIT(condition)                                                                     \
    do {                                                                                           \
        gint64 since_ = g_get_monotonic_time();                                                    \
        while (!(condition))                                                                       \
            driver_turn(since_, #condition, G_STRLOC);                                             \
    } while (0)
void driver_turn(gint64 since, const char *condition, const char *place);

/* Waits until the widget's window has drawn a frame, or the widget is gone from it. */
void driver_await_frame(GtkWidget *widget);

/* Scrolls a widget into sight, as of the next frame. */
void driver_scroll_to(GtkWidget *widget);

/* Waits until all events sent so far are handled and a frame is drawn. Every call below ends so. */
void driver_settle(void);

/* The first widget on show, in any window, dialog or popover, that has this widget name, builder
 * id, label or tooltip. Finding waits for it; peeking gives NULL. `within` may be NULL. */
GtkWidget *driver_find(GtkWidget *within, const char *name);
GtkWidget *driver_peek(GtkWidget *within, const char *name);
GtkWidget *driver_find_type(GtkWidget *within, GType type);

/* The label of the latest toast, or NULL. Finding sees it even after the toast has timed out. */
GtkWidget *driver_last_toast(void);

/* Points are in the widget's own coordinates. Buttons are 1 to 3, and 4 and 5 turn the wheel. */
void driver_move(GtkWidget *widget, OxPoint point);
void driver_press(int button);
void driver_release(int button);
void driver_click(GtkWidget *widget);
void driver_click_at(GtkWidget *widget, OxPoint point);
void driver_double_click_at(GtkWidget *widget, OxPoint point);
void driver_drag(GtkWidget *widget, OxPoint from, OxPoint to);

/* Keys as xdotool spells them, with spaces between: "ctrl+a Delete". */
void driver_key(const char *keys);
void driver_hold_key(const char *key, gboolean down);
void driver_type(const char *text);

/* Clicks a button of the message dialog that is opening. */
void driver_answer(const char *button);

/* Types a path into the file chooser that is opening, and accepts it. */
void driver_choose_file(const char *path);

/* A digest of what the widget draws now, for the caller to free. */
char *driver_pixels(GtkWidget *widget);

/* Saves the screen as NAME.png in the folder named by OXBOW_SCREENSHOTS, if that is set. */
void driver_screenshot(const char *name);
