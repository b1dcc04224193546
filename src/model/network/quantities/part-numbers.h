/* A part's numbers as people read and type them. Returned strings are the caller's unless const. */
#pragma once

#include "model/network/components.h"
#include "model/network/quantities/quantity.h"

/* Lent: the number's unit, or "" if it has none. NULL if the element, which may be NULL, is no
 * part. */
const char *ox_part_number_unit(const OxElement *element, const char *key);

/* "C1 capacitance"; a parameter is just its name. */
char *ox_part_dup_number_title(const OxElement *part, const char *key);

/* A value of any element's number: a quantity if that is a part's, and else a plain number. */
const char *ox_element_show_number(char buffer[OX_QUANTITY_SIZE], const OxElement *element,
                                   const char *key, double value, int digits);

/* What a number's field holds: its expression, its quantity, or NULL if it is not set. */
char *ox_part_dup_number_text(const OxElement *part, const char *key);

/* Sets a number, or the law, to what was typed: a quantity, an expression, or nothing, which is the
 * default. A parameter without a unit takes the one that is typed. The caller opens the
 * transaction; a refusal changes nothing. */
gboolean ox_part_set_typed(OxModel *model, OxId part, const char *key, const char *text,
                           GError **error);
