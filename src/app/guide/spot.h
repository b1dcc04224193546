/* The guide's mark on the diagram: where to click, or which way to drag. */
#pragma once

#include "app/canvas/canvas.h"
#include "model/lessons/bathtub.h"

/* `loop` is the label of the loop through the drain, or NULL. */
void ox_guide_paint_spot(cairo_t *cr, OxCanvas *canvas, const OxBathtub *bathtub, const char *loop);
