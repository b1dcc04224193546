#include "formats/spreadsheet-number.h"

#include "expr/number.h"

#include <string.h>

#define DIGITS "0123456789"

/* With a plain minus sign, and a plain space for every mark that can only group digits. */
static char *normalise(const char *cell)
{
    static const char *const spaces[] = {"\u00a0", "\u202f", "\u2009", "'", "’"};
    if (g_str_is_ascii(cell))
        return g_strdelimit(g_strdup(cell), "'", ' ');
    GString *text = g_string_new(cell);
    g_string_replace(text, "−", "-", 0);
    for (guint i = 0; i < G_N_ELEMENTS(spaces); i++)
        g_string_replace(text, spaces[i], " ", 0);
    return g_string_free(text, FALSE);
}

gboolean ox_cell_looks_like_number(const char *cell)
{
    g_autofree char *text = normalise(cell);
    return g_ascii_isdigit(text[strspn(text, "+-.,")]) && !g_str_has_suffix(text, ",") &&
           text[strspn(text, DIGITS "+-.,eE %")] == '\0';
}

/* Where the groups of three digits end that follow the first few; NULL if there are none. */
static const char *skip_groups(const char *text, char separator)
{
    const char *digits = text + strspn(text, "+-");
    const char *first = digits + strspn(digits, DIGITS), *end = first;
    if (first == digits || first > digits + 3 || *digits == '0')
        return NULL;
    while (*end == separator && strspn(end + 1, DIGITS) == 3)
        end += 4;
    return end == first ? NULL : end;
}

/* A cell's last mark is its decimal mark, unless it may be grouping thousands. */
static gboolean proves_mark(const char *text, char mark, char other)
{
    const char *last = strrchr(text, mark), *grouped = skip_groups(text, mark);
    return last && !strchr(last, other) && !(grouped && *grouped == '\0');
}

char ox_cells_decimal_mark(const GPtrArray *cells)
{
    gboolean point = FALSE, comma = FALSE;
    for (guint i = 0; i < cells->len; i++) {
        g_autofree char *text = normalise(cells->pdata[i]);
        point |= proves_mark(text, '.', ',');
        comma |= proves_mark(text, ',', '.');
    }
    if (point == comma)
        return 0;
    return point ? '.' : ',';
}

static void ungroup(char *text, char separator)
{
    const char *end = skip_groups(text, separator);
    char *kept = text;
    for (const char *at = text; end && *at; at++) {
        if (at >= end || *at != separator)
            *kept++ = *at;
    }
    if (end)
        *kept = '\0';
}

gboolean ox_cell_read_number(const char *cell, char mark, double *value, GError **error)
{
    g_autofree char *text = normalise(cell);
    ungroup(text, ' ');
    if (!mark)
        return ox_number_read_typed(text, value, error);
    ungroup(text, mark == '.' ? ',' : '.');
    return ox_number_read(g_strdelimit(text, ",", '.'), value) ||
           ox_number_read_typed(cell, value, error);
}

gboolean ox_cell_read_strictly(const char *cell, char mark, double *value)
{
    g_autofree char *text = normalise(cell);
    char other = mark == '.' ? ',' : '.';
    ungroup(text, ' ');
    ungroup(text, other);
    return !strchr(text, other) && ox_number_read(g_strdelimit(text, ",", '.'), value);
}
