#include "expr/error.h"
#include "expr/number.h"
#include "model/network/quantities/quantity.h"
#include "model/network/quantities/si-unit.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define DIGITS "0123456789"

typedef struct {
    char *number, *suffix;
} Spelling;

static void spelling_clear(Spelling *spelling)
{
    g_free(spelling->number);
    g_free(spelling->suffix);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Spelling, spelling_clear)

static char *dup_plain(const char *text)
{
    GString *plain = g_string_new(text);
    g_string_replace(plain, "−", "-", 0);
    g_string_replace(plain, "\u00a0", " ", 0);
    g_string_replace(plain, "\u202f", " ", 0);
    return g_strstrip(g_string_free(plain, FALSE));
}

/* It takes in separators of thousands too, so that they are refused as such. */
static gsize number_length(const char *text)
{
    const char *end = text + (*text == '-' || *text == '+');
    if (!g_ascii_isdigit(end[*end == '.' || *end == ',']))
        return 0;
    end += strspn(end, DIGITS ".,'");
    while (*end == ' ' && strspn(end + 1, DIGITS) == 3)
        end += 1 + strspn(end + 1, DIGITS ".,");
    if (*end == 'e' || *end == 'E') {
        const char *power = end + 1 + (end[1] == '-' || end[1] == '+');
        if (g_ascii_isdigit(*power))
            end = power + strspn(power, DIGITS);
    }
    return end - text;
}

gboolean ox_text_is_quantity(const char *text)
{
    g_autofree char *plain = dup_plain(text);
    gsize length = number_length(plain);
    const char *rest = g_strchug(plain + length);
    return length > 0 && (!*rest || !strchr("+-*/^<>=!&|?()", *rest));
}

/* In 4k7 and 3V3 a letter stands for the decimal mark. */
static void move_decimals(Spelling *spelling)
{
    const char *whole = spelling->number + strspn(spelling->number, "+-");
    char *decimals = g_utf8_next_char(spelling->suffix);
    gsize length = strspn(decimals, DIGITS);
    if (whole[strspn(whole, DIGITS)] || length == 0)
        return;
    /* The power keeps 4k700 from looking like thousands. */
    g_autofree char *number = spelling->number;
    spelling->number = g_strdup_printf("%s.%.*se0", number, (int)length, decimals);
    memmove(decimals, decimals + length, strlen(decimals + length) + 1);
    g_autoptr(GString) suffix = g_string_new(spelling->suffix);
    g_string_replace(suffix, " ", "", 1);
    memcpy(spelling->suffix, suffix->str, suffix->len + 1);
}

static Spelling split(const char *plain, const OxSiUnit *wanted)
{
    gsize length = number_length(plain);
    Spelling spelling = {g_strndup(plain, length), g_strchug(g_strdup(plain + length))};
    gboolean attached = plain[length] && plain[length] != ' ';
    OxSiUnit whole;
    /* 2m3 of a volume has a power, and no decimals. */
    if (!attached || (ox_si_unit_parse(spelling.suffix, &whole) && wanted &&
                      ox_si_unit_converts(&whole, wanted)))
        return spelling;
    move_decimals(&spelling);
    /* As it is printed on resistors. */
    if (*spelling.suffix == 'K' && wanted && wanted->powers[OX_SI_K] == 0)
        *spelling.suffix = 'k';
    return spelling;
}

static double shift(double value, int exponent)
{
    char digits[OX_NUMBER_SIZE];
    char *e = strchr(ox_number_write(digits, value), 'e');
    if (e) {
        exponent += (int)g_ascii_strtoll(e + 1, NULL, 10);
        *e = '\0';
    }
    g_autofree char *shifted = g_strdup_printf("%se%d", digits, exponent);
    return g_ascii_strtod(shifted, NULL);
}

static double convert(double value, const OxSiUnit *from, const OxSiUnit *to)
{
    double scaled = shift(value, from->exponent - to->exponent) * (from->factor / to->factor);
    if (from->zero == to->zero)
        return scaled;
    /* 20 °C is to be the number that 293.15 K is. */
    char digits[OX_NUMBER_SIZE];
    double moved = scaled + (from->zero - to->zero) / to->factor;
    return g_ascii_strtod(g_ascii_formatd(digits, sizeof digits, "%.14g", moved), NULL);
}

/* Whether the suffix is a prefix alone, or one and the unit in the wrong case. */
static gboolean read_loosely(const char *suffix, const char *unit, gboolean is_a_unit,
                             int *exponent)
{
    *exponent = 0;
    if (g_str_equal(suffix, unit) || (!is_a_unit && g_ascii_strcasecmp(suffix, unit) == 0))
        return TRUE;
    const char *rest = suffix + ox_si_prefix_read(suffix, exponent);
    return rest != suffix && (!*rest || (!is_a_unit && g_ascii_strcasecmp(rest, unit) == 0));
}

/* 5k of kilograms, 300k of kelvins, 1f of farads. */
static gboolean is_ambiguous(const char *suffix, const char *unit)
{
    int exponent;
    gsize length = ox_si_prefix_read(suffix, &exponent);
    return length > 0 && !suffix[length] &&
           (g_str_has_prefix(unit, "kg") || g_ascii_strcasecmp(suffix, unit) == 0);
}

static gboolean apply_suffix(const char *text, const char *suffix, const char *unit,
                             const OxSiUnit *wanted, double *value, GError **error)
{
    OxSiUnit given;
    int exponent;
    gboolean known = ox_si_unit_parse(suffix, &given);
    if (known && wanted && ox_si_unit_converts(&given, wanted)) {
        *value = convert(*value, &given, wanted);
        return TRUE;
    }
    if (is_ambiguous(suffix, unit)) {
        g_set_error(error, OX_ERROR, OX_ERROR_INVALID,
                    _("“%s” could mean two values. Write the unit in full, as in “%s”."), text,
                    unit);
    } else if (read_loosely(suffix, unit, known, &exponent)) {
        *value = shift(*value, exponent);
        return TRUE;
    } else if (!known) {
        g_set_error(error, OX_ERROR, OX_ERROR_INVALID,
                    strpbrk(suffix, "+*(")
                        ? _("“%s” is not a unit. In an expression, write numbers without units or "
                            "prefixes, as in 4.7e3.")
                        : _("“%s” is not a unit or a prefix."),
                    suffix);
    } else if (*unit) {
        g_set_error(error, OX_ERROR, OX_ERROR_INVALID,
                    _("This value is in %s, and “%s” measures something else."), unit, suffix);
    } else {
        g_set_error(error, OX_ERROR, OX_ERROR_INVALID,
                    _("This value has no unit, so leave out “%s”."), suffix);
    }
    return FALSE;
}

static gboolean read_pointed(const char *text, double *value, GError **error)
{
    if (ox_number_read(text, value))
        return TRUE;
    g_set_error(error, OX_ERROR, OX_ERROR_INVALID, _("“%s” is not a number."), text);
    return FALSE;
}

static gboolean read_with(gboolean (*read_number)(const char *, double *, GError **),
                          const char *text, const char *unit, double *value, GError **error)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *plain = dup_plain(valid);
    if (!ox_text_is_quantity(plain))
        return read_number(plain, value, error);

    OxSiUnit parsed;
    const OxSiUnit *wanted = ox_si_unit_parse(unit, &parsed) ? &parsed : NULL;
    g_auto(Spelling) spelling = split(plain, wanted);
    double number;
    if (!read_number(spelling.number, &number, error) ||
        (*spelling.suffix &&
         !apply_suffix(plain, spelling.suffix, unit ? unit : "", wanted, &number, error)))
        return FALSE;
    if (!isfinite(number)) {
        g_set_error(error, OX_ERROR, OX_ERROR_INVALID, _("“%s” is too large."), plain);
        return FALSE;
    }
    *value = number;
    return TRUE;
}

gboolean ox_quantity_read_typed(const char *text, const char *unit, double *value, GError **error)
{
    return read_with(ox_number_read_typed, text, unit, value, error);
}

gboolean ox_quantity_read(const char *text, const char *unit, double *value, GError **error)
{
    return read_with(read_pointed, text, unit, value, error);
}
