/* Times the window on show from a real event to the end of the frame that shows its effect. */
#pragma once

#include "window/gestures.h"

typedef struct {
    const char *title;

    /* The xdotool command for a step, which the stopwatch frees. */
    char *(*event)(guint step, gpointer data);

    /* Any number that the step changes. The first frame in which it is different ends the step. */
    double (*effect)(gpointer data);
    gpointer data;
} Trial;

/* The time that a clock of clock_gettime() shows. */
double stopwatch_ms(clockid_t clock);

/* A command that puts the pointer at a point of a widget. */
char *stopwatch_pointer_to(GtkWidget *widget, OxPoint point);

void stopwatch_print_heading(void);

/* Prints a row of figures. */
void stopwatch_run(const Trial *trial, guint n_steps);
