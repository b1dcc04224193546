/* How an element's formula bears on the rest of the model: whom it names, and with what sign. */
#pragma once

#include "expr/slope.h"
#include "model/model.h"

/* A stock's initial formula or a formula rule's text, even if it does not parse; or NULL. */
const char *ox_element_formula_text(const OxElement *element);

/* A new array of OxMention that borrows the formula's strings. It includes what the macros
 * that the formula calls use from outside. */
GArray *ox_mentions_new(const OxModel *model, const OxExpr *formula);

/* Whether two formulas read the same names at the same times. A draft agrees with anything. */
gboolean ox_mentions_agree(const OxElement *a, const OxElement *b);

/* When the element's formula reads the name with this key; 0 if it does not. */
OxRead ox_element_mentions(const OxElement *element, const char *key);

/* Whether the formula is a SAMPLE_IF_TRUE, in which the element's own name means the held sample.
 */
gboolean ox_element_samples(const OxElement *element);

/* Whether the link's target has a formula that reads its source during the run. */
gboolean ox_link_is_named(const OxModel *model, const OxLink *link);

/* The sign that the formula gives such a link whatever happens in a run, or else unknown. */
OxSign ox_link_formula_sign(const OxModel *model, const OxLink *link);

/* The one sign that it has at all those of the moments that decide it, or else unknown. */
OxSign ox_link_sign_at(const OxModel *model, const OxLink *link, const OxMoments *moments);
