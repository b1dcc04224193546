/* A line to type in, at the top of the canvas, that completes the names of elements and says what
 * Enter would do. It has the focus as soon as it is opened, so no key typed ahead is lost. */
#pragma once

#include "app/canvas/canvas.h"

/* What a prompt is for. `subject` is whatever id it was opened with; the prompt closes if that item
 * is deleted, and never offers it as a completion. The text is never blank. */
typedef struct {
    /* Does the work, or refuses with a sentence, and the prompt then stays open. */
    gboolean (*accept)(OxCanvas *canvas, OxId subject, const char *text, GError **error);

    /* The rest may be left out. */

    /* What accepting would do, for the caller to free; or NULL and why it cannot be done. */
    char *(*preview)(OxCanvas *canvas, OxId subject, const char *text, GError **error);
    /* The bytes of the name at the end of the text. Without this, the whole text is the name. */
    OxSpan (*find_name)(const OxModel *model, const char *text);
    const char *hint;       /* untranslated; shown while there is nothing else to say */
    gboolean only_existing; /* Enter takes the best match, and not the text as it was typed */
    gboolean stays_open;    /* for line after line, until Escape */
    /* The strings that complete a name, for the caller to free; without this, elements' names. */
    GPtrArray *(*list)(const OxModel *model, OxId subject, const char *typed, guint most);
} OxPromptKind;

/* `kind` must be static. `title` is plain text, such as "Link “price” to". */
void ox_canvas_prompt(OxCanvas *canvas, const OxPromptKind *kind, const char *title, OxId subject);
void ox_canvas_close_prompt(OxCanvas *canvas);

/* How much of the canvas's top an open prompt covers, its completions apart. */
double ox_canvas_prompt_height(OxCanvas *canvas);
