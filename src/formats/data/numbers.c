/* The table's decimal mark, and the numbers of a column. */
#include "expr/number.h"
#include "formats/data/reader.h"

/* The first cells that are numbers only with a point, only with a comma, and with either. */
typedef struct {
    const OxDatum *point, *comma, *either;
} Evidence;

static const OxDatum *cell_of(const OxDataReader *reader, guint record, guint column)
{
    return ox_grid_cell(&reader->grid, ox_reader_record(reader, record)->row, column);
}

static Evidence gather(const OxDataReader *reader)
{
    Evidence found = {0};
    for (guint i = 0; i < reader->records->len; i++) {
        for (guint column = 0; column < reader->grid.width; column++) {
            const OxDatum *cell = cell_of(reader, i, column);
            if (cell->kind != OX_DATUM_NUMBER || cell->point == cell->comma ||
                !ox_reader_has_values(reader, column))
                continue;
            const OxDatum **first = isnan(cell->comma)   ? &found.point
                                    : isnan(cell->point) ? &found.comma
                                                         : &found.either;
            *first = *first ? *first : cell;
        }
    }
    return found;
}

static double number_in(const OxDataReader *reader, const OxDatum *cell)
{
    return reader->table->taken.decimal_mark == ',' ? cell->comma : cell->point;
}

static gboolean has_a_doubtful_comma(const OxDataReader *reader)
{
    for (guint i = 0; i < reader->grid.cells->len; i++) {
        const OxDatum *cell = &g_array_index(reader->grid.cells, OxDatum, i);
        if (cell->kind == OX_DATUM_NUMBER && strchr(cell->text, ','))
            return TRUE;
    }
    return FALSE;
}

gboolean ox_reader_find_decimal_mark(OxDataReader *reader)
{
    OxDataChoices *taken = &reader->table->taken;
    if (taken->decimal_mark)
        return TRUE;
    Evidence found = gather(reader);
    char one[OX_NUMBER_SIZE], other[OX_NUMBER_SIZE];
    if (found.point && found.comma)
        return OX_READER_ASK(reader, DECIMAL_MARK, found.comma->line,
                             _("“%s” needs a comma as the decimal mark, but “%s” on line %u needs "
                               "a point."),
                             ox_reader_excerpt(reader, found.comma->text),
                             ox_reader_excerpt(reader, found.point->text), found.point->line);
    /* Where commas part the cells and are in none, the decimal mark is the point. */
    gboolean is_proven = found.point || found.comma;
    if (found.either && !is_proven && (taken->separator != ',' || has_a_doubtful_comma(reader)))
        return OX_READER_ASK(reader, DECIMAL_MARK, found.either->line,
                             _("“%s” could be %s or %s, and no other number shows which the "
                               "decimal mark is."),
                             found.either->text, ox_number_show(one, found.either->point, 0),
                             ox_number_show(other, found.either->comma, 0));
    taken->decimal_mark = found.comma ? ',' : '.';
    if (found.either && !is_proven)
        OX_READER_TELL(reader, WARNING, found.either->line,
                       _("The point in “%s” is taken for the decimal mark, as commas part the "
                         "cells."),
                       found.either->text);
    else if (found.either && !strchr(found.either->text, taken->decimal_mark))
        OX_READER_TELL(reader, NOTE, found.either->line,
                       _("“%s” is read as %s, as “%s” shows the decimal mark."), found.either->text,
                       ox_number_show(one, number_in(reader, found.either), 0),
                       ox_reader_excerpt(reader, (found.comma ? found.comma : found.point)->text));
    return TRUE;
}

/* Accountants give the currency in a column's first row only. */
static gboolean is_currency(const char *unit)
{
    return unit && g_unichar_type(g_utf8_get_char(g_utf8_prev_char(unit + strlen(unit)))) ==
                       G_UNICODE_CURRENCY_SYMBOL;
}

static gboolean have_one_unit(const char *a, const char *b)
{
    if (!a || !b)
        return a == b || is_currency(a) || is_currency(b);
    return a == b || (ox_calendar_find(a) && ox_calendar_find(a) == ox_calendar_find(b));
}

/* A cell with the unit that most of the column's numbers have, if there is such a majority. */
static const OxDatum *find_typical(const OxDataReader *reader, guint column)
{
    const OxDatum *typical = NULL;
    for (guint i = 0, lead = 0; i < reader->records->len; i++) {
        const OxDatum *cell = cell_of(reader, i, column);
        if (cell->kind != OX_DATUM_NUMBER)
            continue;
        gboolean agrees = lead == 0 || have_one_unit(cell->unit, typical->unit);
        if (lead == 0 || (agrees && !typical->unit))
            typical = cell;
        lead = agrees ? lead + 1 : lead - 1;
    }
    return typical;
}

/* Why a cell that is no gap cannot be read, for the caller to free; or NULL. */
static char *find_fault(const OxDataReader *reader, guint column, const OxDatum *cell,
                        const OxDatum *typical)
{
    if (cell->kind == OX_DATUM_NUMBER && !isnan(number_in(reader, cell)))
        return have_one_unit(cell->unit, typical->unit)
                   ? NULL
                   : g_strdup_printf(_("“%s” is not in the same unit as “%s” on line %u."),
                                     ox_reader_excerpt(reader, cell->text),
                                     ox_reader_excerpt(reader, typical->text), typical->line);
    return g_strdup_printf(cell->kind == OX_DATUM_NUMBER
                               ? _("“%s” in “%s” is not a number with this decimal mark.")
                               : _("“%s” in “%s” is not a number."),
                           ox_reader_excerpt(reader, cell->text),
                           ox_reader_excerpt(reader, ox_reader_heading(reader, column)));
}

static void take_unit(OxDataReader *reader, guint column, const OxDatum *typical, double *values)
{
    gboolean is_percent = g_str_equal(typical->unit, "%");
    gboolean divides = is_percent && reader->choices->percent_as_fraction;
    reader->table->has_percents |= is_percent;
    reader->columns[column].units = divides ? NULL : typical->unit;
    for (guint i = 0; divides && i < reader->records->len; i++) {
        /* By its digits, as 0.7 / 100 is not the number that 0.007 is. */
        char digits[OX_NUMBER_SIZE];
        g_ascii_formatd(digits, sizeof digits, "%.15g", values[i] / 100);
        ox_number_read(digits, &values[i]);
    }
    char shown[OX_NUMBER_SIZE];
    OX_READER_TELL(reader, NOTE, typical->line, _("“%s” is read as %s, and so on in “%s”."),
                   ox_reader_excerpt(reader, typical->text),
                   ox_number_show(shown, number_in(reader, typical) / (divides ? 100 : 1), 15),
                   ox_reader_excerpt(reader, ox_reader_heading(reader, column)));
}

double *ox_reader_read_column(OxDataReader *reader, guint column)
{
    g_autofree double *values = g_new(double, reader->records->len);
    const OxDatum *typical = find_typical(reader, column);
    for (guint i = 0; i < reader->records->len; i++) {
        const OxDatum *cell = cell_of(reader, i, column);
        values[i] = NAN;
        if (cell->kind <= OX_DATUM_MISSING)
            continue;
        char *fault = find_fault(reader, column, cell, typical);
        if (!fault)
            values[i] = number_in(reader, cell);
        else if (!ox_reader_skip(reader, cell->line, fault))
            return NULL;
    }
    if (typical && typical->unit)
        take_unit(reader, column, typical, values);
    return g_steal_pointer(&values);
}
