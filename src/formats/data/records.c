/* Which rows are data, and which are notes, totals or another table. */
#include "formats/data/reader.h"

#define MOST_CLOSING_ROWS 10

static const OxDatum *time_cell(const OxDataReader *reader, guint row)
{
    return ox_grid_cell(&reader->grid, row, reader->time_column);
}

static gboolean has_time(const OxDataReader *reader, guint row)
{
    return reader->time_column == OX_DATA_COUNT_ROWS ? ox_grid_count_values(&reader->grid, row) > 0
                                                     : ox_datum_is_value(time_cell(reader, row));
}

/* A label that comes earlier too is the name of a group, and one under "Notes" is a note. */
static gboolean is_total(const OxDataReader *reader, guint row)
{
    const OxGrid *grid = &reader->grid;
    guint column = 0;
    while (column < grid->width && ox_grid_cell(grid, row, column)->kind != OX_DATUM_TEXT)
        column++;
    const char *label = ox_grid_cell(grid, row, column)->text;
    if (!ox_word_means_total(label) || (column > 0 && has_time(reader, row)))
        return FALSE;
    if (!has_time(reader, row) || reader->time_column == OX_DATA_COUNT_ROWS)
        return TRUE;
    if (grid->rows->len - row > MOST_CLOSING_ROWS)
        return FALSE;
    for (guint above = reader->first_row; above < row; above++)
        if (g_str_equal(ox_grid_cell(grid, above, column)->text, label))
            return FALSE;
    return TRUE;
}

/* A time with a slip in it is no reason to take its row for a note. */
static gboolean may_be_data(const OxDataReader *reader, guint row)
{
    gboolean is_slip = reader->time_column >= 0 && g_ascii_isdigit(*time_cell(reader, row)->text) &&
                       ox_grid_count_values(&reader->grid, row) > 0;
    return (has_time(reader, row) || is_slip) && !is_total(reader, row);
}

static gboolean repeats_headings(const OxDataReader *reader, guint row)
{
    for (guint i = 0; i < reader->grid.width && reader->heading_row >= 0; i++)
        if (!g_str_equal(ox_grid_cell(&reader->grid, row, i)->text,
                         ox_grid_cell(&reader->grid, reader->heading_row, i)->text))
            return FALSE;
    return reader->heading_row >= 0;
}

static gboolean starts_another_table(const OxDataReader *reader, guint row)
{
    if (reader->time_column < 0 || time_cell(reader, row)->kind != OX_DATUM_TEXT ||
        ox_grid_row(&reader->grid, row)->is_comment || repeats_headings(reader, row))
        return FALSE;
    guint n_texts = 0;
    for (guint i = 0; i < reader->grid.width; i++)
        n_texts += ox_grid_cell(&reader->grid, row, i)->kind == OX_DATUM_TEXT;
    return n_texts >= 2 && ox_heading_timeliness(time_cell(reader, row)->text) >= OX_TIMELY_LETTER;
}

/* Spreadsheets give all rows one length. A longer one has a separator within a cell, and all that
 * follows it is in the wrong column. */
static gboolean is_too_long(const OxDataReader *reader, guint row)
{
    const OxGrid *grid = &reader->grid;
    guint length = ox_grid_row(grid, row)->length;
    char separator = reader->table->taken.separator;
    gboolean is_within_numbers = separator == ',' || separator == ' ';
    if (reader->heading_row < 0)
        return is_within_numbers && length != ox_grid_row(grid, reader->first_row)->length;
    for (guint i = ox_grid_row(grid, reader->heading_row)->length; i < length; i++)
        if (ox_datum_is_value(ox_grid_cell(grid, row, i)) ||
            ox_grid_cell(grid, row, i)->kind == OX_DATUM_MISSING)
            return TRUE;
    /* Spaces cannot show which cell is empty. */
    return separator == ' ' && length < ox_grid_row(grid, reader->first_row)->length;
}

static gboolean add_record(OxDataReader *reader, guint row)
{
    const OxGrid *grid = &reader->grid;
    if (is_too_long(reader, row)) {
        guint model = reader->heading_row < 0 ? reader->first_row : (guint)reader->heading_row;
        return ox_reader_skip(
            reader, ox_grid_line(grid, row),
            g_strdup_printf(_("This line has %u cells, but line %u has %u. A heading may be "
                              "missing, or a number may have a separator in it and no quotes."),
                            ox_grid_row(grid, row)->length, ox_grid_line(grid, model),
                            ox_grid_row(grid, model)->length));
    }
    OxRecord record = {row, reader->time_column < 0 ? "" : time_cell(reader, row)->text, NAN};
    g_array_append_val(reader->records, record);
    return TRUE;
}

static gboolean take_row(OxDataReader *reader, guint row, gboolean is_beneath)
{
    gboolean has_numbers = ox_grid_count_values(&reader->grid, row) > 0;
    /* Rows without times count too when they hold only gaps. */
    gboolean is_gap =
        reader->time_column < 0 && ox_grid_cell(&reader->grid, row, 0)->kind != OX_DATUM_TEXT;
    if (!is_beneath && (has_time(reader, row) || is_gap))
        return add_record(reader, row);
    if (has_numbers && is_total(reader, row))
        ox_reader_leave_out_row(reader, row, OX_SEVERITY_NOTE, _("it sums up the others"));
    else if (is_beneath)
        ox_reader_leave_out_row(reader, row, has_numbers ? OX_SEVERITY_WARNING : OX_SEVERITY_NOTE,
                                _("it is beneath the data"));
    else if (!has_numbers)
        ox_reader_leave_out_row(reader, row, OX_SEVERITY_WARNING, _("it has no numbers"));
    else if (!*time_cell(reader, row)->text)
        return ox_reader_skip(reader, ox_grid_line(&reader->grid, row),
                              g_strdup(_("There are numbers here, but no time.")));
    else
        return ox_reader_skip(
            reader, ox_grid_line(&reader->grid, row),
            g_strdup_printf(_("“%s” is neither a number nor a date."),
                            ox_reader_excerpt(reader, time_cell(reader, row)->text)));
    return TRUE;
}

gboolean ox_reader_find_records(OxDataReader *reader)
{
    guint end = reader->first_row;
    while (end < reader->grid.rows->len && !starts_another_table(reader, end))
        end++;
    guint beneath = end;
    while (beneath > reader->first_row && !may_be_data(reader, beneath - 1))
        beneath--;
    for (guint row = reader->first_row; row < end; row++)
        if (!take_row(reader, row, row >= beneath))
            return FALSE;
    if (end < reader->grid.rows->len)
        OX_READER_TELL(reader, WARNING, ox_grid_line(&reader->grid, end),
                       _("Another table starts here, and is left out. Start at this line to read "
                         "it."));
    return reader->records->len > 0 || OX_READER_TELL(reader, ERROR, 0, _("No row has a time."));
}
