/* Drawing a network in the window on show, by real events. Points are in the model, and ports are
 * named as "R1.p", or as "ground1" if the part has just one. */
#pragma once

#include "model/network/wiring.h"
#include "window/gestures.h"

OxPoint shown_port(const char *port);
gboolean ports_are_joined(const char *one, const char *other);

/* Takes a part in hand by its title, such as "Voltage source, sine": from the palette if it is
 * there, and else from the catalogue. */
void gesture_take_part(const char *title);

/* Takes it, presses `keys` (such as "r f"; or NULL) and clicks. Returns the new part's id. */
OxId gesture_place_part(const char *title, const char *keys, OxPoint at);

/* Drags from port to port, and checks that they are then joined. */
void gesture_draw_wire(const char *from, const char *to);
