/* Shows what is in a card in a large window of its own, beside which the sliders still work. It is
 * the same widget, moved, so its zoom and its paths go with it and come back. */
#pragma once

#include "app/charts/chart-view.h"

#include <adwaita.h>

/* Adds "enlarge" to a card's actions, which its window gets too, under the prefix "chart". The
 * view is somewhere in the card's child. The window closes when the card is taken out of its own.
 */
void ox_enlarged_add_action(AdwBin *card, OxChartView *view, GSimpleActionGroup *actions);
