/* The words of the trade, each explained once for wherever it appears. Texts are static and
 * translated. */
#pragma once

#include "model/item.h"

typedef enum {
    OX_TERM_NONE,
    OX_TERM_STOCK,
    OX_TERM_FLOW,
    OX_TERM_CONVERTER,
    OX_TERM_POLARITY,
    OX_TERM_REINFORCING,
    OX_TERM_BALANCING,
    OX_TERM_DT,
    OX_N_TERMS,
} OxTerm;

/* Both are NULL for no term. A meaning is whole sentences that name their term. */
const char *ox_term_title(OxTerm term);
const char *ox_term_meaning(OxTerm term);

/* None for what is more than its kind says: a conveyor, a lookup or a network's part. */
OxTerm ox_term_of_element(const OxElement *element);

/* The term for what a drawing tool makes, by the tool's key. */
OxTerm ox_term_of_tool(const char *key);
