/* Physical values as text, with SI prefixes and units: "4.7 kΩ". A value is always in its `unit`,
 * which is in SI symbols as in the table of components, or NULL if it has none. */
#pragma once

#include <glib.h>

#define OX_QUANTITY_SIZE 96

/* For people: with the user's decimal mark, and at most `digits` significant digits, or 15 if that
 * is 0. What it shows, ox_quantity_read_typed() reads. It fills the buffer and returns it. */
const char *ox_quantity_show(char buffer[OX_QUANTITY_SIZE], double value, const char *unit,
                             int digits);

/* The value, or 0 if it is mere rounding in a series that runs from `low` to `high`: a sine's zero
 * is not to read as so many femtovolts. */
double ox_quantity_drop_rounding(double value, double low, double high);

/* A multiple of a unit, such as "ms": a value in it is the value divided by `factor`. */
typedef struct {
    double factor;
    int exponent; /* of ten, which gives the factor */
    char symbol[OX_QUANTITY_SIZE / 2];
} OxMultiple;

/* The multiple in which values of about that size read best, as on an axis. */
OxMultiple ox_quantity_multiple(double size, const char *unit);

/* Whether typed text is meant as a quantity, right or wrong, and not as an expression: it is a
 * number, and what follows it does not start with an operator. */
gboolean ox_text_is_quantity(const char *text);

/* For people: takes `4.7k`, `4k7`, `10 uF`, `4,7 kΩ`, `20 °C` or `2 L/s`. A letter that is both a
 * unit and a prefix is the unit where that fits. Refuses a wrong unit, and what could mean two
 * values, with the reason. */
gboolean ox_quantity_read_typed(const char *text, const char *unit, double *value, GError **error);

/* For files and the command line: the same, but the decimal mark is a point in any locale. */
gboolean ox_quantity_read(const char *text, const char *unit, double *value, GError **error);
