/* The items of a chart's menu that hide one of its curves for a prediction. */
#pragma once

#include "app/charts/chart-view.h"

/* Fills `section` whenever the button's menu opens, and adds "predict" to the chart's actions. The
 * section and the view must last as long as the button. */
void ox_predict_menu_attach(GtkMenuButton *button, GMenu *section, OxChartView *view,
                            GActionMap *actions);
