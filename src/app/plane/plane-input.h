/* What the pointer and the keys do on a phase plane: pointing, and starting paths by a click or by
 * a sight that the arrows move. A chart's input hands its events on to these. */
#pragma once

#include "app/charts/chart-view.h"

/* `has_moved` is FALSE for the motion that GTK makes up when a menu closes over the chart. */
void ox_plane_input_point(OxChartView *view, OxPoint at, gboolean has_moved);
void ox_plane_input_leave(OxChartView *view);
void ox_plane_input_lose_focus(OxChartView *view);

/* Both are FALSE if they were of no use, as always on a chart without a field. */
gboolean ox_plane_input_start_path(OxChartView *view, OxPoint at);
gboolean ox_plane_input_key(OxChartView *view, guint key, GdkModifierType modifiers);

/* Adds "start-path" and "clear-paths", which are enabled while they apply to the view. */
void ox_plane_input_add_actions(OxChartView *view, GActionMap *actions);
