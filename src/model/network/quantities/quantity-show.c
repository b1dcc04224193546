#include "expr/number.h"
#include "model/network/quantities/quantity.h"
#include "model/network/quantities/si-unit.h"

#include <math.h>
#include <string.h>

/* The multiples of a unit that starts with `lead`: `stem` with a prefix from `least` to `most`,
 * where the stem is 10^`shift` of the lead. Larger values go to `most`, or back to the lead. */
typedef struct {
    const char *lead, *stem;
    int shift, least, most;
} Multiples;

#define ALL(symbol)                                                                                \
    {                                                                                              \
        (symbol), (symbol), 0, -15, 12                                                             \
    }

static const Multiples multiples[] = {
    ALL("V"),
    ALL("A"),
    ALL("Ω"),
    ALL("Ohm"),
    ALL("S"),
    ALL("F"),
    ALL("H"),
    ALL("C"),
    ALL("W"),
    ALL("J"),
    ALL("N"),
    ALL("Wb"),
    {"Pa", "Pa", 0, -9, 12},
    {"Hz", "Hz", 0, 0, 12},
    {"s", "s", 0, -15, 0},
    {"m", "m", 0, -12, 3},
    {"kg", "g", -3, -6, 0},
    {"m³", "L", -3, -9, 0},
};

static const Multiples *multiples_of(const char *unit)
{
    for (guint i = 0; i < G_N_ELEMENTS(multiples); i++) {
        if (!g_str_has_prefix(unit, multiples[i].lead))
            continue;
        const char *rest = unit + strlen(multiples[i].lead);
        if (!*rest || *rest == '/' || *rest == '.' || g_str_has_prefix(rest, "·"))
            return &multiples[i];
    }
    return NULL;
}

static OxMultiple multiple_new(int exponent, const char *prefix, const char *stem, const char *rest)
{
    OxMultiple multiple = {pow(10, exponent), exponent};
    g_autofree char *symbol = g_strconcat(prefix, stem, rest, NULL);
    /* A unit that a user wrote may be of any length. */
    g_utf8_strncpy(multiple.symbol, symbol, sizeof multiple.symbol / 4 - 1);
    if (strlen(symbol) < sizeof multiple.symbol)
        g_strlcpy(multiple.symbol, symbol, sizeof multiple.symbol);
    return multiple;
}

/* For a value whose first digit stands for 10^`decade`. */
static OxMultiple multiple_for(int decade, const char *unit)
{
    if (g_str_equal(unit, "1/K"))
        return multiple_new(0, "", "K⁻¹", "");
    if (g_str_equal(unit, "m²") && decade < -1 && decade >= -9)
        return decade < -4 ? multiple_new(-6, "m", unit, "") : multiple_new(-4, "c", unit, "");

    const Multiples *row = multiples_of(unit);
    if (!row || (row->shift && decade >= 0))
        return multiple_new(0, "", unit, "");
    int thousands = 3 * (int)floor((decade - row->shift) / 3.0);
    if (thousands < row->least - 3 || thousands > row->most + 3)
        return multiple_new(0, "", unit, "");
    int exponent = CLAMP(thousands, row->least, row->most);
    return multiple_new(exponent + row->shift, ox_si_prefix(exponent), row->stem,
                        unit + strlen(row->lead));
}

/* Rounds first, so that 999.99 becomes 1 k and not 1000. */
static int split_decade(char mantissa[OX_NUMBER_SIZE], double value, int digits)
{
    char format[16];
    g_snprintf(format, sizeof format, "%%.%de", digits - 1);
    char *e = strchr(g_ascii_formatd(mantissa, OX_NUMBER_SIZE, format, value), 'e');
    if (!e)
        return 0;
    *e = '\0';
    return (int)g_ascii_strtoll(e + 1, NULL, 10);
}

OxMultiple ox_quantity_multiple(double size, const char *unit)
{
    char mantissa[OX_NUMBER_SIZE];
    return multiple_for(split_decade(mantissa, size, DBL_DIG), unit ? unit : "");
}

const char *ox_quantity_show(char buffer[OX_QUANTITY_SIZE], double value, const char *unit,
                             int digits)
{
    char mantissa[OX_NUMBER_SIZE], number[OX_NUMBER_SIZE];
    digits = digits <= 0 ? DBL_DIG : MIN(digits, DBL_DIG);
    OxMultiple multiple = multiple_for(split_decade(mantissa, value, digits), unit ? unit : "");
    ox_number_show(number, value / multiple.factor, digits);
    g_snprintf(buffer, OX_QUANTITY_SIZE, "%s%s%s", number, *multiple.symbol ? " " : "",
               multiple.symbol);
    return buffer;
}

double ox_quantity_drop_rounding(double value, double low, double high)
{
    /* A sine's error grows with its angle, and this allows for a thousand periods. */
    const double rounding_share = 1e-12;
    return fabs(value) < rounding_share * fmax(fabs(low), fabs(high)) ? 0 : value;
}
