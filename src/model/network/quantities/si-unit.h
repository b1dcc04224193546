/* Units of measure by their symbols, such as "mL/min" or "N·m/rad". Private to this folder. */
#pragma once

#include <glib.h>

enum {
    OX_SI_KG,
    OX_SI_M,
    OX_SI_S,
    OX_SI_A,
    OX_SI_K,
    OX_SI_RAD,
    OX_N_SI_BASES
};

/* x of it is x × 10^exponent × factor + zero of the base units. The power of ten is kept apart, so
 * that 4.7k is the very number that 4700 is. */
typedef struct {
    int powers[OX_N_SI_BASES];
    int exponent;
    double factor, zero;
} OxSiUnit;

/* NULL and "" are the unit of plain numbers. FALSE if it is not known. */
gboolean ox_si_unit_parse(const char *text, OxSiUnit *unit);
gboolean ox_si_unit_converts(const OxSiUnit *a, const OxSiUnit *b);

/* The length of the prefix of a power of a thousand that `text` starts with, or 0. */
gsize ox_si_prefix_read(const char *text, int *exponent);

/* "" for 0, and NULL if there is none. */
const char *ox_si_prefix(int exponent);
