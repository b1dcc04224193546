/* The example models built into the program, in the sections of the gallery. All of it is static,
 * and its texts are untranslated. */
#pragma once

#include "model/model.h"

typedef enum {
    OX_EXAMPLES_FIRST_STEPS,
    OX_EXAMPLES_CLASSICS,
    OX_EXAMPLES_ARCHETYPES,
    OX_EXAMPLES_MACHINES,
    OX_EXAMPLES_NETWORKS,
    OX_N_EXAMPLE_SECTIONS,
} OxExampleSection;

typedef struct {
    OxExampleSection section;
    const char *name; /* of its file in data/examples, without the extension */
    const char *title, *summary;
} OxExample;

/* Ended by a row without a name. */
const OxExample *ox_examples(void);
const char *ox_example_section_title(OxExampleSection section);

/* A new model for the caller, or NULL if there is no such example. Any thread may ask. */
OxModel *ox_example_load(const char *name);

/* Whether each word of the query begins a word of its title, summary or section, translated or
 * not, or of the lesson and the names in its file. Case and accents do not matter. */
gboolean ox_example_matches(const OxExample *example, const char *query);
