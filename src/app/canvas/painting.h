/* What every widget that paints a document's diagram shows of its run. */
#pragma once

#include "app/document.h"
#include "draw/diagram/paint.h"

/* Fills in the run as it is at the cursor, without the curves that are still to be predicted. The
 * options borrow the results that are returned, which the caller owns; they may be NULL. */
OxResults *ox_paint_options_add_run(OxPaintOptions *options, OxDocument *document);
