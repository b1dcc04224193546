/* Shows what is in a card in a large window of its own, beside which the sliders still work. It is
 * the same widget, moved, so its zoom and its paths go with it and come back. */
#pragma once

#include <adwaita.h>

/* The window gets the card's actions under the prefix "chart". Destroying it, or closing it, gives
 * the card its child back; the card must do that before it goes. */
GtkWindow *ox_enlarged_new(AdwBin *card, GActionGroup *actions, const char *title);
