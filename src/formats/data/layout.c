/* Where the data begins, and which of the rows above it are headings, units and titles. */
#include "formats/data/reader.h"
#include "model/observations/headings.h"

#define MOST_HEADING_ROWS 3

gboolean ox_reader_has_values(const OxDataReader *reader, guint column)
{
    const OxGridColumn *tally = &reader->columns[column];
    guint n_values = tally->n_numbers + tally->n_dates;
    return n_values > 0 && n_values >= tally->n_texts;
}

/* Counts in the rows from `first` on that have at least so many values. */
static gboolean tally_columns(OxDataReader *reader, guint first, guint least)
{
    const OxGrid *grid = &reader->grid;
    gboolean any = FALSE;
    memset(reader->columns, 0, grid->width * sizeof(OxGridColumn));
    for (guint row = first; row < grid->rows->len; row++) {
        if (ox_grid_count_values(grid, row) < least)
            continue;
        any = TRUE;
        for (guint i = 0; i < grid->width; i++) {
            OxDatumKind kind = ox_grid_cell(grid, row, i)->kind;
            reader->columns[i].n_numbers += kind == OX_DATUM_NUMBER;
            reader->columns[i].n_dates += kind == OX_DATUM_DATE;
            reader->columns[i].n_texts += kind == OX_DATUM_TEXT;
        }
    }
    return any;
}

/* What a row has in the columns of values. */
typedef struct {
    guint n_columns, n_values, n_texts, n_units;
    gboolean starts_with_value;
    OxTimely timely;
} Look;

static gboolean looks_like_unit(const char *text)
{
    return *text == '(' || *text == '[' || *text == '%' || ox_calendar_find(text);
}

static Look look_at(const OxDataReader *reader, guint row)
{
    Look look = {0};
    for (guint i = 0; i < reader->grid.width; i++) {
        if (!ox_reader_has_values(reader, i))
            continue;
        const OxDatum *cell = ox_grid_cell(&reader->grid, row, i);
        look.starts_with_value |= look.n_columns++ == 0 && ox_datum_is_value(cell);
        look.n_values += ox_datum_is_value(cell);
        if (cell->kind == OX_DATUM_TEXT) {
            OxTimely timely = ox_heading_timeliness(cell->text);
            look.n_texts++;
            look.n_units += looks_like_unit(cell->text);
            look.timely = MAX(look.timely, timely);
        }
    }
    return look;
}

/* The first row that is surely data. */
static guint find_anchor(const OxDataReader *reader, guint least)
{
    guint n_rows = reader->grid.rows->len, fallback = n_rows;
    for (guint row = 0; row < n_rows; row++) {
        if (ox_grid_count_values(&reader->grid, row) < least)
            continue;
        Look look = look_at(reader, row);
        if (look.n_values >= least && look.n_texts == 0)
            return row;
        if (fallback == n_rows && look.timely < OX_TIMELY_LETTER)
            fallback = row;
    }
    return fallback < n_rows ? fallback : n_rows - 1;
}

/* A title has one cell, at the left. Only the heading of the times may be missing there. */
static gboolean may_be_headings(const OxDataReader *reader, guint row, Look look)
{
    const OxGridRow *span = ox_grid_row(&reader->grid, row);
    if (look.n_values > 0)
        return look.timely >= OX_TIMELY_LETTER &&
               2 * (look.n_values + look.n_texts) > look.n_columns;
    if (look.n_texts == 1 && look.n_columns > 1)
        return look.timely >= OX_TIMELY_LETTER || (look.n_columns == 2 && span->length > 1 &&
                                                   !*ox_grid_cell(&reader->grid, row, 0)->text);
    return look.n_texts > 0;
}

/* Of two rows of words, the upper has the names if the lower has their units. */
static gboolean is_over_units(Look upper, Look lower)
{
    if (upper.timely != lower.timely && MAX(upper.timely, lower.timely) >= OX_TIMELY_LETTER)
        return upper.timely > lower.timely || (upper.timely && lower.timely == OX_TIMELY_UNIT) ||
               (upper.timely >= OX_TIMELY_LETTER && upper.n_texts >= lower.n_texts);
    if (upper.n_texts != lower.n_texts)
        return upper.n_texts > lower.n_texts;
    return lower.n_units > 0 || upper.timely >= OX_TIMELY_LETTER;
}

/* The row of names among the few that end at `last`, or -1. */
static int choose_headings(const OxDataReader *reader, int last)
{
    int best = -1;
    for (int row = last; row >= 0 && row > last - MOST_HEADING_ROWS; row--) {
        Look look = look_at(reader, row);
        if (look.n_values > 0 && (best >= 0 || look.timely < OX_TIMELY_LETTER))
            break;
        if (may_be_headings(reader, row, look) &&
            (best < 0 || (!ox_grid_row(&reader->grid, row)->is_comment &&
                          is_over_units(look, look_at(reader, best)))))
            best = row;
    }
    return best;
}

/* Without a row of words, one that has a word or nothing above the times may name its columns by
 * numbers. */
static void find_start_without_words(OxDataReader *reader, guint anchor)
{
    guint first = anchor;
    while (first > 0 && look_at(reader, first - 1).starts_with_value)
        first--;
    Look above = first > 0 ? look_at(reader, first - 1) : (Look){0};
    if (above.n_values > 0 && above.n_values + above.n_texts + 1 >= above.n_columns)
        reader->heading_row = (int)first - 1;
    reader->first_row = first;
}

static void find_start(OxDataReader *reader, guint anchor)
{
    guint first = anchor;
    for (; first > 0; first--) {
        Look look = look_at(reader, first - 1);
        if (look.n_values == 0 || look.timely >= OX_TIMELY_LETTER)
            break;
    }
    reader->first_row = first;
    reader->heading_row = choose_headings(reader, (int)first - 1);
    if (reader->heading_row < 0)
        find_start_without_words(reader, anchor);
}

/* A merged cell has its text in its first column only. */
static const char *follow_merged(const OxDataReader *reader, int row, guint column,
                                 const char *so_far)
{
    const char *text = row < 0 ? "" : ox_grid_cell(&reader->grid, row, column)->text;
    return *text ? text : so_far;
}

static GHashTable *find_repeated_headings(const OxDataReader *reader)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    GHashTable *repeated = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < reader->grid.width; i++) {
        const char *text = follow_merged(reader, reader->heading_row, i, "");
        if (*text && !g_hash_table_add(seen, (gpointer)text))
            g_hash_table_add(repeated, (gpointer)text);
    }
    return repeated;
}

/* A heading that is missing or repeated is helped out by the row under it or over it. */
static void name_columns(OxDataReader *reader)
{
    int row = reader->heading_row;
    int below = row >= 0 && row + 1 < (int)reader->first_row ? row + 1 : -1;
    g_autoptr(GHashTable) repeated = find_repeated_headings(reader);
    const char *group = "", *merged = "";
    for (guint i = 0; i < reader->grid.width; i++) {
        const char *text = follow_merged(reader, row, i, "");
        const char *under = follow_merged(reader, below, i, "");
        group = follow_merged(reader, row - 1, i, group);
        merged = follow_merged(reader, row, i, merged);
        if (i == 0 && *text && ox_grid_row(&reader->grid, row)->is_comment)
            text += strspn(text, "# ");
        char *name;
        if (*group && g_hash_table_contains(repeated, text) && !ox_heading_timeliness(text))
            name = g_strjoin(" ", group, text, NULL);
        else if (*text)
            name = g_strdup(text);
        else if (*under)
            name = g_strchug(g_strjoin(" ", merged, under, NULL));
        else
            name = g_strdup_printf("Column %u", i + 1);
        g_ptr_array_add(reader->table->headings, g_strdelimit(name, "\r\n\t", ' '));
    }
}

static void take_units(OxDataReader *reader, guint row)
{
    for (guint i = 0; i < reader->grid.width; i++) {
        const OxDatum *cell = ox_grid_cell(&reader->grid, row, i);
        if (cell->kind != OX_DATUM_TEXT)
            continue;
        g_autofree char *bracketed = NULL;
        g_autofree char *rest = ox_heading_split(cell->text, &bracketed);
        reader->columns[i].units =
            g_string_chunk_insert(reader->table->texts, *rest ? cell->text : bracketed);
    }
    OX_READER_TELL(reader, NOTE, ox_grid_line(&reader->grid, row),
                   _("The row under the headings is taken for units."));
}

static void tell_of_rows_above(OxDataReader *reader)
{
    int headings = reader->heading_row;
    for (guint row = 0; row < reader->first_row; row++) {
        gboolean has_numbers = ox_grid_count_values(&reader->grid, row) > 0;
        if (headings >= 0 && (int)row == headings + 1)
            take_units(reader, row);
        else if ((int)row != headings)
            ox_reader_leave_out_row(reader, row,
                                    has_numbers ? OX_SEVERITY_WARNING : OX_SEVERITY_NOTE,
                                    _("it is above the data"));
        else if (look_at(reader, row).n_values > 0)
            OX_READER_TELL(reader, WARNING, ox_grid_line(&reader->grid, row),
                           _("This row is taken for headings, although it holds numbers."));
    }
    if (headings < 0)
        OX_READER_TELL(reader, NOTE, 0, _("The table has no headings."));
}

/* Under one word, lines such as 1,5 may as well be one column with decimal commas. */
static gboolean check_commas(OxDataReader *reader)
{
    const OxGrid *grid = &reader->grid;
    guint first = reader->first_row;
    if (reader->choices->separator || reader->table->taken.separator != ',' || grid->width != 2 ||
        reader->heading_row >= 0 || first == 0 || ox_grid_row(grid, first - 1)->length > 1)
        return TRUE;
    for (guint row = first; row < grid->rows->len; row++) {
        const char *whole = ox_grid_cell(grid, row, 0)->text,
                   *part = ox_grid_cell(grid, row, 1)->text;
        if (whole[strspn(whole, "-0123456789")] || part[strspn(part, "0123456789")])
            return TRUE;
    }
    reader->table->taken.separator = '\0';
    return OX_READER_ASK(reader, SEPARATOR, ox_grid_line(grid, first),
                         _("The commas could part two columns, or be the decimal marks of one, for "
                           "which any other separator will do."));
}

gboolean ox_reader_find_headings(OxDataReader *reader)
{
    reader->columns = g_new0(OxGridColumn, reader->grid.width);
    guint least = tally_columns(reader, 0, 2) ? 2 : 1;
    if (least == 1 && !tally_columns(reader, 0, 1))
        return OX_READER_ASK(reader, SEPARATOR, 0,
                             _("There are no numbers in the table. It needs a column of times, and "
                               "a column of numbers for each thing that was measured."));
    find_start(reader, find_anchor(reader, least));
    if (!check_commas(reader))
        return FALSE;
    tally_columns(reader, reader->first_row, 1);
    name_columns(reader);
    tell_of_rows_above(reader);
    return TRUE;
}
