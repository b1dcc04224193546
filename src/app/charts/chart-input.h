/* What the pointer and the keys do in a chart: read values, place the cursor, zoom and scroll. */
#pragma once

#include "app/charts/chart-view.h"

/* The view owns what this adds to it. */
void ox_chart_input_attach(OxChartView *view);
