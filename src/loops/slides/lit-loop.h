/* The loop that a step of a story lights. The step keeps its elements, as a loop's note does,
 * because labels change. Loops are lent by their list. */
#pragma once

#include "loops/loops.h"

/* NULL if the step lights none, or its loop is gone. */
const OxLoop *ox_slide_find_loop(const OxSlide *slide, const OxLoopList *loops);

/* `loop` may be NULL. */
void ox_slide_light_loop(OxSlide *draft, const OxLoop *loop);

/* The loop of just the elements that the step reveals, in any order; or NULL. */
const OxLoop *ox_slide_guess_loop(const OxSlide *slide, const OxLoopList *loops);

/* A heading, the loop in words, and its note, a line each. The caller frees it. */
char *ox_loop_dup_caption(const OxLoop *loop, const OxModel *model);
