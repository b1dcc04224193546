/* Sketching on a pad with the pointer or the arrow keys. */
#pragma once

#include "app/predict/sketch-pad.h"

/* The pad owns what this adds to it. */
void ox_sketch_input_attach(OxSketchPad *pad);
