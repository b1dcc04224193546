/* An element's tree and mentions, which follow from the text of its formula. Where they follow
 * from that alone, the versions of an element share them, so that moving it parses nothing. */
#pragma once

#include "model/model.h"

/* Every OxElement that ox_item_new() or ox_item_copy() makes is the start of one of these. */
typedef struct {
    OxElement element;
    struct OxShared
        *shared; /* counts the owners of its tree and mentions; NULL if it is the only one */
} OxStoredElement;

/* Fills in a draft's `formula`, `mentions` and `makes_calls`, which must be absent. */
void ox_element_parse(const OxModel *model, OxElement *draft);
void ox_element_clear_parsed(OxElement *element);
