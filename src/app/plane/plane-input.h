/* Pointing at a phase plane and starting paths on it, by the pointer or by a sight that keys move.
 * The view owns what is attached to it. */
#pragma once

#include "app/charts/chart-view.h"

void ox_plane_input_attach(OxChartView *view);

/* Gives the view the keyboard, and shows the sight in the middle of its plot. */
void ox_plane_input_take_aim(OxChartView *view);
