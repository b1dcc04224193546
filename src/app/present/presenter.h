/* The screen of a presentation: the caption, the buttons, the stage and the results.
 *
 * Signal: "finished", when the user wants to leave. */
#pragma once

#include "app/document.h"

#include <adwaita.h>

#define OX_TYPE_PRESENTER (ox_presenter_get_type())
G_DECLARE_FINAL_TYPE(OxPresenter, ox_presenter, OX, PRESENTER, AdwBin)

/* Starts at a step of the story. Without a story it goes through the pages, from `page`. */
GtkWidget *ox_presenter_new(OxDocument *document, guint step, OxId page);

/* Both ends hold. On a blank screen it only brings the picture back. */
void ox_presenter_advance(OxPresenter *self, int n_steps);
void ox_presenter_toggle_blank(OxPresenter *self);
void ox_presenter_toggle_charts(OxPresenter *self);
void ox_presenter_toggle_play(OxPresenter *self);
void ox_presenter_finish(OxPresenter *self);

/* Lent. */
GtkWidget *ox_presenter_get_stage(OxPresenter *self);

/* presenter-keys.c. For the window, ahead of all its own keys, none of which gets through. The
 * presenter must outlive it. */
GtkEventController *ox_presenter_keys_new(OxPresenter *self);
