/* Hands a chart's scene what a document has to show in it, on screen and in exports alike. */
#pragma once

#include "app/document.h"
#include "draw/chart/scene.h"

/* The runs, the overlays and the loops' story. The axes stay as they are. */
void ox_chart_scene_feed(OxChartScene *scene, OxDocument *document);
