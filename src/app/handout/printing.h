/* Writes the handout of a document, with the sliders and the charts as they are on show. */
#pragma once

#include "app/document.h"

/* Waits for the run to end, then writes on a thread, and tells how it went in a message of the
 * document. The application stays until then. */
void ox_handout_write(OxDocument *document, const char *path, const char *family);
