/* What a cell holds: a number with whatever stands beside it, a date, a gap or a text. */
#include "expr/number.h"
#include "formats/data/reader.h"
#include "formats/spreadsheet-number.h"

#define DIGITS "0123456789"
#define LONGEST_NUMBER 400
#define LONGEST_UNIT 24

/* Unicode's compatibility forms would also make 10² into 102, so only these are replaced. */
static char *dup_plain(const char *text)
{
    GString *plain = g_string_new(NULL);
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar letter = g_utf8_get_char(text);
        if (letter >= U'！' && letter <= U'～')
            letter -= U'！' - '!';
        else if (letter == U'−' || letter == U'–')
            letter = '-';
        else if (letter == U'’')
            letter = '\'';
        g_string_append_unichar(plain, g_unichar_isspace(letter) ? ' ' : letter);
    }
    return g_string_free(plain, FALSE);
}

static gboolean is_currency(const char *text)
{
    return g_unichar_type(g_utf8_get_char(text)) == G_UNICODE_CURRENCY_SYMBOL;
}

/* $, US$, EUR, or the unit of time in "Week 3". */
static gboolean may_precede(const char *unit)
{
    gsize capitals = strspn(unit, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    const char *rest = unit + capitals;
    if (capitals <= 2 && is_currency(rest))
        return *g_utf8_next_char(rest) == '\0';
    return strstr("|USD|EUR|GBP|CHF|JPY|CNY|CAD|AUD|INR|SEK|NOK|DKK|", unit)
               ? capitals == 3 && !*rest
               : ox_heading_timeliness(unit) == OX_TIMELY_UNIT;
}

static gboolean may_follow(const char *unit)
{
    gunichar first = g_utf8_get_char(unit);
    return strlen(unit) <= LONGEST_UNIT && !strpbrk(unit, " ,;|\t") &&
           (g_unichar_isalpha(first) || is_currency(unit) || first == '%' || first == U'‰' ||
            first == U'°' || first == U'℃');
}

/* Takes a minus sign off either end, or accountants' brackets. */
static char *take_sign(char *text, guint *n_minuses)
{
    gsize length = strlen(g_strstrip(text));
    gboolean bracketed = length > 2 && *text == '(' && text[length - 1] == ')';
    gboolean trailing = length > 0 && *text != '-' && text[length - 1] == '-';
    if (bracketed || trailing)
        text[length - 1] = '\0';
    *n_minuses += bracketed || trailing || *text == '-';
    return g_strstrip(text + (bracketed || *text == '-' || *text == '+'));
}

static gsize measure_digits(const char *digits)
{
    gsize length = strspn(digits, DIGITS ".,' ");
    const char *rest = digits + length;
    if (*rest == 'e' || *rest == 'E') {
        rest += 1 + (rest[1] == '-' || rest[1] == '+');
        if (g_ascii_isdigit(*rest))
            return rest - digits + strspn(rest, DIGITS);
    }
    return length;
}

static gboolean read_number(OxDatum *cell, char *plain, GStringChunk *texts)
{
    guint n_minuses = 0;
    char *text = take_sign(plain, &n_minuses);
    gsize start = strcspn(text, DIGITS);
    if (!text[start])
        return FALSE;
    start -= start > 0 && strchr(".,", text[start - 1]);
    gsize length = measure_digits(text + start);
    g_autofree char *prefix = g_strndup(text, start);
    g_autofree char *digits = g_strchomp(g_strndup(text + start, length));
    const char *before = take_sign(prefix, &n_minuses), *after = g_strchug(text + start + length);
    if (n_minuses > 1 || (*before && (*after || !may_precede(before))) ||
        (*after && !may_follow(after)) || g_str_has_suffix(digits, ","))
        return FALSE;

    double sign = n_minuses ? -1 : 1, value;
    cell->point = ox_cell_read_strictly(digits, '.', &value) ? sign * value : (double)NAN;
    cell->comma = ox_cell_read_strictly(digits, ',', &value) ? sign * value : (double)NAN;
    if (*before || *after)
        cell->unit = g_string_chunk_insert_const(texts, *before ? before : after);
    return !isnan(ox_datum_rough_number(cell));
}

static gboolean is_date(const char *text)
{
    OxMoment moment;
    for (OxTimeStyle style = OX_TIMES_YEAR_FIRST; style <= OX_TIMES_YEARS; style++)
        if (ox_moment_read(text, style, &moment))
            return TRUE;
    return FALSE;
}

/* Most cells are such, and need no more work. */
static gboolean read_plain_number(OxDatum *cell)
{
    if (!ox_number_read(cell->text, &cell->point))
        return FALSE;
    const char *mark = strchr(cell->text, '.');
    if (!mark)
        cell->comma = cell->point;
    else if (strspn(mark + 1, DIGITS) == 3)
        ox_cell_read_strictly(cell->text, ',', &cell->comma);
    return TRUE;
}

static OxDatumKind find_kind(OxDatum *cell, GStringChunk *texts)
{
    if (!*cell->text)
        return OX_DATUM_EMPTY;
    if (read_plain_number(cell))
        return OX_DATUM_NUMBER;
    if (ox_word_means_missing(cell->text))
        return OX_DATUM_MISSING;
    if (strlen(cell->text) > LONGEST_NUMBER)
        return OX_DATUM_TEXT;
    g_autofree char *plain = dup_plain(cell->text);
    g_autofree char *scratch = g_strdup(plain);
    gboolean is_number = read_number(cell, scratch, texts);
    /* "2020 Q1" is a date, but "2020 t" is a weight. */
    if (is_number && (!cell->unit || g_utf8_strlen(cell->unit, -1) == 1))
        return OX_DATUM_NUMBER;
    if (!is_date(plain))
        return is_number ? OX_DATUM_NUMBER : OX_DATUM_TEXT;
    if (!g_str_equal(plain, cell->text))
        cell->text = g_string_chunk_insert(texts, plain);
    return OX_DATUM_DATE;
}

void ox_datum_classify(OxDatum *cell, GStringChunk *texts)
{
    cell->point = cell->comma = NAN;
    cell->kind = find_kind(cell, texts);
}
