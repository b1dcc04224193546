#include "model/network/quantities/si-unit.h"

#include <math.h>
#include <string.h>

#define MOST_POWER 12
#define MOST_LENGTH 64

typedef struct {
    const char *symbol;
    int exponent;
} Prefix;

/* The first spelling of each is the one that is shown. */
static const Prefix prefixes[] = {
    {"f", -15}, {"p", -12}, {"n", -9}, {"µ", -6}, {"μ", -6}, {"u", -6}, {"meg", 6},
    {"Meg", 6}, {"MEG", 6}, {"m", -3}, {"k", 3},  {"M", 6},  {"G", 9},  {"T", 12},
};

typedef struct {
    const char *spellings; /* each between spaces */
    gboolean takes_prefix;
    OxSiUnit unit;
} Symbol;

#define LENGTH                                                                                     \
    {                                                                                              \
        0, 1                                                                                       \
    }
#define VOLUME                                                                                     \
    {                                                                                              \
        0, 3                                                                                       \
    }
#define TIME                                                                                       \
    {                                                                                              \
        0, 0, 1                                                                                    \
    }
#define PRESSURE                                                                                   \
    {                                                                                              \
        1, -1, -2                                                                                  \
    }
#define ENERGY                                                                                     \
    {                                                                                              \
        1, 2, -2                                                                                   \
    }
#define TEMPERATURE                                                                                \
    {                                                                                              \
        [OX_SI_K] = 1                                                                              \
    }
#define ANGLE                                                                                      \
    {                                                                                              \
        [OX_SI_RAD] = 1                                                                            \
    }

static const Symbol symbols[] = {
    {" g ", TRUE, {{1}, -3, 1}},
    {" t ", FALSE, {{1}, 3, 1}},
    {" m ", TRUE, {LENGTH, 0, 1}},
    {" cm ", FALSE, {LENGTH, -2, 1}},
    {" dm ", FALSE, {LENGTH, -1, 1}},
    {" L l ", TRUE, {VOLUME, -3, 1}},
    {" s sec ", TRUE, {TIME, 0, 1}},
    {" min ", FALSE, {TIME, 0, 60}},
    {" h ", FALSE, {TIME, 0, 3600}},
    {" d ", FALSE, {TIME, 0, 86400}},
    {" Hz ", TRUE, {{0, 0, -1}, 0, 1}},
    {" A ", TRUE, {{[OX_SI_A] = 1}, 0, 1}},
    {" C ", TRUE, {{0, 0, 1, 1}, 0, 1}},
    {" V ", TRUE, {{1, 2, -3, -1}, 0, 1}},
    {" \u03a9 \u2126 ohm Ohm ohms Ohms R ", TRUE, {{1, 2, -3, -2}, 0, 1}},
    {" S ", TRUE, {{-1, -2, 3, 2}, 0, 1}},
    {" F ", TRUE, {{-1, -2, 4, 2}, 0, 1}},
    {" H ", TRUE, {{1, 2, -2, -2}, 0, 1}},
    {" Wb ", TRUE, {{1, 2, -2, -1}, 0, 1}},
    {" N ", TRUE, {{1, 1, -2}, 0, 1}},
    {" J Nm ", TRUE, {ENERGY, 0, 1}},
    {" Wh ", TRUE, {ENERGY, 0, 3600}},
    {" Ns ", TRUE, {{1, 1, -1}, 0, 1}},
    {" Nms ", TRUE, {{1, 2, -1}, 0, 1}},
    {" W ", TRUE, {{1, 2, -3}, 0, 1}},
    {" Pa ", TRUE, {PRESSURE, 0, 1}},
    {" hPa ", FALSE, {PRESSURE, 2, 1}},
    {" bar ", TRUE, {PRESSURE, 5, 1}},
    {" atm ", FALSE, {PRESSURE, 0, 101325}},
    {" psi ", FALSE, {PRESSURE, 0, 6894.757293168361}},
    {" K ", TRUE, {TEMPERATURE, 0, 1}},
    {" °C ℃ degC ", FALSE, {TEMPERATURE, 0, 1, 273.15}},
    {" °F degF ", FALSE, {TEMPERATURE, 0, 5.0 / 9, 459.67 * 5 / 9}},
    {" rad ", TRUE, {ANGLE, 0, 1}},
    {" ° deg ", FALSE, {ANGLE, 0, G_PI / 180}},
    {" rev ", FALSE, {ANGLE, 0, 2 * G_PI}},
    {" rpm ", FALSE, {{[OX_SI_S] = -1, [OX_SI_RAD] = 1}, 0, G_PI / 30}},
    {" % ", FALSE, {{0}, -2, 1}},
};

static const char *const superscripts[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};

gsize ox_si_prefix_read(const char *text, int *exponent)
{
    for (guint i = 0; i < G_N_ELEMENTS(prefixes); i++) {
        if (g_str_has_prefix(text, prefixes[i].symbol)) {
            *exponent = prefixes[i].exponent;
            return strlen(prefixes[i].symbol);
        }
    }
    return 0;
}

const char *ox_si_prefix(int exponent)
{
    for (guint i = 0; i < G_N_ELEMENTS(prefixes); i++)
        if (prefixes[i].exponent == exponent && g_utf8_strlen(prefixes[i].symbol, -1) == 1)
            return prefixes[i].symbol;
    return exponent == 0 ? "" : NULL;
}

static const Symbol *find_symbol(const char *word)
{
    g_autofree char *spaced = g_strconcat(" ", word, " ", NULL);
    for (guint i = 0; i < G_N_ELEMENTS(symbols); i++)
        if (strstr(symbols[i].spellings, spaced))
            return &symbols[i];
    return NULL;
}

static gboolean read_word(const char *word, OxSiUnit *unit)
{
    int exponent = 0;
    const Symbol *symbol = find_symbol(word);
    if (!symbol) {
        symbol = find_symbol(word + ox_si_prefix_read(word, &exponent));
        if (!symbol || !symbol->takes_prefix)
            return FALSE;
    }
    *unit = symbol->unit;
    unit->exponent += exponent;
    return TRUE;
}

/* With its powers in plain digits, and a space for each sign of multiplication. */
static char *spell_plainly(const char *text)
{
    static const char *const times[] = {"·", "⋅", "*", "."};
    GString *plain = g_string_new(text);
    for (guint i = 0; i < G_N_ELEMENTS(superscripts); i++)
        g_string_replace(plain, superscripts[i], (char[]){(char)('0' + i), '\0'}, 0);
    for (guint i = 0; i < G_N_ELEMENTS(times); i++)
        g_string_replace(plain, times[i], " ", 0);
    g_string_replace(plain, "⁻", "-", 0);
    g_string_replace(plain, "^", "", 0);
    return g_string_free(plain, FALSE);
}

/* Multiplies `product` by one word with its power, such as "cm2", or divides it. */
static gboolean take_factor(const char *factor, int sign, OxSiUnit *product)
{
    gsize length = strcspn(factor, "-0123456789");
    g_autofree char *word = g_strndup(factor, length);
    gint64 power = 1;
    OxSiUnit unit;
    if (!read_word(word, &unit) ||
        (factor[length] &&
         !g_ascii_string_to_signed(factor + length, 10, -MOST_POWER, MOST_POWER, &power, NULL)))
        return FALSE;
    int times = sign * (int)power;
    for (guint i = 0; i < OX_N_SI_BASES; i++)
        product->powers[i] += times * unit.powers[i];
    product->exponent += times * unit.exponent;
    product->factor *= pow(unit.factor, times);
    return TRUE;
}

static gboolean take_product(const char *text, int sign, OxSiUnit *product)
{
    g_auto(GStrv) factors = g_strsplit_set(text, sign < 0 ? " ()" : " ", -1);
    guint n_taken = 0;
    for (char **factor = factors; *factor; factor++) {
        if (!**factor)
            continue;
        if (!g_str_equal(*factor, "1") && !take_factor(*factor, sign, product))
            return FALSE;
        n_taken++;
    }
    return n_taken > 0;
}

gboolean ox_si_unit_parse(const char *text, OxSiUnit *unit)
{
    *unit = (OxSiUnit){.factor = 1};
    if (!text || !*text)
        return TRUE;
    if (strlen(text) > MOST_LENGTH)
        return FALSE;
    /* Only a scale of temperature that stands alone has a zero of its own. */
    if (!strchr(text, ' ') && read_word(text, unit))
        return TRUE;

    g_autofree char *plain = spell_plainly(text);
    g_auto(GStrv) products = g_strsplit(plain, "/", -1);
    for (guint i = 0; products[i]; i++)
        if (!take_product(products[i], i == 0 ? 1 : -1, unit))
            return FALSE;
    return TRUE;
}

gboolean ox_si_unit_converts(const OxSiUnit *a, const OxSiUnit *b)
{
    /* V·s/rad is N·m/A, but rad/s is not Hz. */
    gboolean angle_counts = a->powers[OX_SI_KG] == 0;
    return memcmp(a->powers, b->powers, OX_SI_RAD * sizeof(int)) == 0 &&
           (!angle_counts || a->powers[OX_SI_RAD] == b->powers[OX_SI_RAD]);
}
