/* What an element's number is called on a slider or on paper. */
#pragma once

#include "model/item.h"

/* The element's name, with which of its numbers is meant unless that goes without saying. The
 * caller frees it. */
char *ox_element_dup_number_title(const OxElement *element, const char *key);
