/* A story: the steps (OxSlide) that a model is presented with, in the order of their ids.
 *
 * A step is known by its place, as reordering moves contents from one id to another. The caller
 * opens the transaction for an edit, and owns the sets and arrays that are returned. */
#pragma once

#include "model/model.h"

/* As many as the window adds and lists. A file may have more, and they are all presented. */
#define OX_MOST_SLIDES 200U

guint ox_model_n_slides(const OxModel *model);

/* NULL past the end. */
const OxSlide *ox_model_slide(const OxModel *model, guint place);

/* Takes over a draft of a new step. */
void ox_model_insert_slide(OxModel *model, guint place, OxSlide *draft);
void ox_model_move_slide(OxModel *model, guint from, guint to);
void ox_model_clear_slides(OxModel *model);

/* What presenting goes through (OxSlide, held by the array): the story, or without one a step for
 * each page that has something on it. Never empty. */
GPtrArray *ox_model_slides_to_present(const OxModel *model);

/* The set of the elements and notes that have appeared by the step at `place`: those that it and
 * the earlier ones reveal or light. NULL stands for all, as in a story that reveals nothing. */
GHashTable *ox_slides_revealed(const GPtrArray *slides, guint place);

/* The elements and notes (OxId) that the step itself reveals or lights, each once. */
GArray *ox_slide_dup_own(const OxSlide *slide);

/* The step's page, or where its elements are now if they have all left that. */
OxId ox_slide_page(const OxSlide *slide, const OxModel *model);

/* picks.c. Both change a draft by what is selected on the canvas (OxId). A ghost stands for its
 * element and a module for its members. A link or a wire brings its ends, and takes nothing away.
 * A loop that loses an element is no longer lit. */
void ox_slide_reveal(OxSlide *draft, const OxModel *model, const GArray *picked);
void ox_slide_withhold(OxSlide *draft, const OxModel *model, const GArray *picked);
