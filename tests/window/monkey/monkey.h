/* A monkey that works the real window at random. All its choices come from one generator, so a seed
 * gives the same moves again, as far as the window answers at the same pace. */
#pragma once

#include "app/canvas/canvas.h"
#include "window/driver.h"

/* dice.c */
void dice_seed(guint32 seed);
guint dice_below(guint limit);
double dice_between(double low, double high);
gboolean dice_chance(double probability);

/* One of the choices in a text, which `separator` parts. It is interned. */
const char *dice_choice(const char *choices, const char *separator);

/* diary.c: the last moves, printed with the seed on a crash, a critical or a hang. */
void diary_open(void);
void diary_begin_round(guint32 seed, const char *kind);
G_GNUC_PRINTF(1, 2) void diary_note(const char *format, ...);

/* guards.c: nothing is printed, no link is opened, and every file chooser is cancelled. */
void guards_install(void);

/* hands.c: events by XTest. They are sent at once, and handled on hands_wait(). */
typedef struct {
    int x, y; /* on the screen */
} Spot;

guint hands_count_events(void);
Spot hands_spot(GtkWidget *widget, OxPoint point);
void hands_move(Spot spot);
void hands_button(guint button, gboolean down);
void hands_click(guint button, guint times);
void hands_hold(const char *key, gboolean down);

/* Spelt as for driver_key(). */
void hands_key(const char *chord);
void hands_type(const char *text);

/* Turns the main loop until a frame is drawn, and does a window manager's work. */
void hands_wait(void);

/* eyes.c: what there is to aim at. Widgets are lent until the main loop turns. */
void eyes_forget(void);

/* The newest modal window, or else the newest of all; NULL if there is none. */
GtkWindow *eyes_front_window(void);

/* The popover that is open in it, or else the window itself. */
GtkWidget *eyes_front(void);

/* A control in front, scrolled into sight, or NULL. What is new or untried is preferred. */
GtkWidget *eyes_pick_control(void);
const char *eyes_describe(GtkWidget *widget);

/* The canvas in front, or NULL; and a place on it, mostly on a part of something drawn. */
OxCanvas *eyes_canvas(void);
Spot eyes_pick_on_canvas(OxCanvas *canvas);

/* words.c: a name, number or formula, often of the model's own names, for the caller to free. */
char *words_invent(const OxModel *model);

/* Text that no plain keyboard types. */
const char *words_to_paste(void);

/* moves.c: one click, drag, shortcut or piece of typing. No button or key is left down. */
void moves_make_one(void);
