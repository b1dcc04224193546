/* The views of a Vensim model. */
#pragma once

#include "formats/vensim/sketch/records.h"

/* All elements are declared, and the flows wired, by now. */
void ox_vensim_draw_sketch(OxModel *model, OxMdlDrawing *drawing, GPtrArray *problems);
