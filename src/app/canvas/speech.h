/* What a screen reader is told about the selection. Texts are plain, and the caller frees them. */
#pragma once

#include "app/document.h"

/* "fatigue, variable", "Positive link from overtime to fatigue, delayed" or "3 items selected". */
char *ox_speech_name(OxDocument *document);

/* Causes, effects, loops, problems and comment, or the members of a larger selection. */
char *ox_speech_details(OxDocument *document);
