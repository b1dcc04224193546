/* What the pointer and the keys do in a chart: read values, place the cursor, zoom and scroll. */
#pragma once

#include "app/charts/chart-view.h"

/* The view owns what this adds to it. */
/* A shorter drag is a click. */
#define OX_CHART_LEAST_DRAG 8.0

void ox_chart_input_attach(OxChartView *view);
