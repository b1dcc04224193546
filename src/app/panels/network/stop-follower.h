/* Keeps the stop of a network fitted to its sources and time constants, from when it is empty or is
 * asked to until the user sets another. A new stop joins the undo step of the edit that caused it.
 */
#pragma once

#include "app/document.h"

#define OX_TYPE_STOP_FOLLOWER (ox_stop_follower_get_type())
G_DECLARE_FINAL_TYPE(OxStopFollower, ox_stop_follower, OX, STOP_FOLLOWER, GObject)

OxStopFollower *ox_stop_follower_new(OxDocument *document);
gboolean ox_stop_follower_is_following(OxStopFollower *self);
void ox_stop_follower_let_go(OxStopFollower *self);

/* Fits the stop as an undo step of its own, and follows from then on. FALSE if nothing in the
 * network has a pace. */
gboolean ox_stop_follower_fit(OxStopFollower *self);

/* Gives a draft of the settings another span, with as many rows as before. */
void ox_settings_set_span(OxSettings *draft, double start, double stop);
