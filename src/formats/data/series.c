/* From records to series: in order of time, and one for each group of a long table. */
#include "formats/data/reader.h"
#include "model/observations/headings.h"
#include "model/tables.h"

static int compare_times(gconstpointer first, gconstpointer second)
{
    const OxRecord *a = first, *b = second;
    return (a->time > b->time) - (a->time < b->time);
}

static const OxDatum *cell_of(const OxDataReader *reader, guint record, guint column)
{
    return ox_grid_cell(&reader->grid, ox_reader_record(reader, record)->row, column);
}

/* Records without a time were told of when it could not be read. Gives the line at which the order
 * first breaks, or 0. */
static guint put_in_order(OxDataReader *reader)
{
    guint kept = 0, disorder = 0;
    for (guint i = 0; i < reader->records->len; i++) {
        OxRecord record = *ox_reader_record(reader, i);
        if (!isfinite(record.time))
            continue;
        if (kept && !disorder && record.time < ox_reader_record(reader, kept - 1)->time)
            disorder = ox_grid_line(&reader->grid, record.row);
        *ox_reader_record(reader, kept++) = record;
    }
    g_array_set_size(reader->records, kept);
    if (disorder)
        g_array_sort(reader->records, compare_times);
    return disorder;
}

/* Notes each time once. Gives the first record whose time was there before, or 0. */
static guint list_stamps(OxDataReader *reader)
{
    guint repeat = 0;
    for (guint i = 0; i < reader->records->len; i++) {
        const OxRecord *record = ox_reader_record(reader, i);
        OxDataStamp stamp = {record->time, record->stamp};
        if (i == 0 || record->time != record[-1].time)
            g_array_append_val(reader->table->stamps, stamp);
        else if (!repeat)
            repeat = i;
    }
    return repeat;
}

/* Whether the column's words tell apart the records of each time, and come back at other times. */
static gboolean tells_apart(const OxDataReader *reader, guint column)
{
    g_autoptr(GHashTable) last_seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < reader->records->len; i++) {
        const char *label = cell_of(reader, i, column)->text;
        const OxRecord *record = ox_reader_record(reader, i);
        const OxRecord *before = g_hash_table_lookup(last_seen, label);
        if (!*label || (before && before->time == record->time))
            return FALSE;
        g_hash_table_insert(last_seen, (gpointer)label, (gpointer)record);
    }
    return 2 * g_hash_table_size(last_seen) <= reader->records->len;
}

static int find_groups(const OxDataReader *reader)
{
    for (guint i = 0; i < reader->grid.width; i++)
        if (!ox_reader_has_values(reader, i) && tells_apart(reader, i))
            return (int)i;
    return -1;
}

/* "Population (people)" of the North is "Population[North] (people)", as an array's cell is. */
static char *dup_name(const char *heading, const char *group)
{
    if (!*group)
        return g_strdup(heading);
    if (g_ascii_strcasecmp(heading, "value") == 0)
        return g_strdup(group);
    g_autofree char *units = NULL;
    g_autofree char *name = ox_heading_split(heading, &units);
    return units ? g_strdup_printf("%s[%s] (%s)", name, group, units)
                 : g_strdup_printf("%s[%s]", name, group);
}

static OxDataSeries *add_series(OxDataReader *reader, guint column, const char *group)
{
    OxDataSeries *series = g_new(OxDataSeries, 1);
    *series = (OxDataSeries){dup_name(ox_reader_heading(reader, column), group),
                             g_strdup(reader->columns[column].units), ox_points_new()};
    g_ptr_array_add(reader->table->series, series);
    return series;
}

static void tell_of_gaps(OxDataReader *reader, guint column, const double *values)
{
    guint n_gaps = 0, first_gap = G_MAXUINT;
    const OxDatum *code = NULL;
    for (guint i = 0; i < reader->records->len; i++) {
        const OxDatum *cell = cell_of(reader, i, column);
        guint line = ox_grid_line(&reader->grid, ox_reader_record(reader, i)->row);
        if (cell->kind <= OX_DATUM_MISSING) {
            n_gaps++;
            first_gap = MIN(first_gap, MAX(line, cell->line));
        }
        if (values[i] == -999 || values[i] == -9999 || values[i] == -99.99 || values[i] == -999.9)
            code = code ? code : cell;
    }
    const char *name = ox_reader_excerpt(reader, ox_reader_heading(reader, column));
    if (n_gaps)
        OX_READER_TELL(reader, NOTE, first_gap,
                       ngettext("“%s” has %u missing value.",
                                "“%s” has %u missing values, the first of them here.", n_gaps),
                       name, n_gaps);
    if (code)
        OX_READER_TELL(reader, WARNING, code->line,
                       _("“%s” in “%s” is read as a number. If it means “missing”, empty such "
                         "cells."),
                       ox_reader_excerpt(reader, code->text), name);
}

static gboolean add_column(OxDataReader *reader, guint column, int groups)
{
    g_autofree double *values = ox_reader_read_column(reader, column);
    if (!values)
        return FALSE;
    tell_of_gaps(reader, column, values);
    g_autoptr(GHashTable) by_group = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < reader->records->len; i++) {
        if (isnan(values[i]))
            continue;
        const char *group = groups < 0 ? "" : cell_of(reader, i, groups)->text;
        OxDataSeries *series = g_hash_table_lookup(by_group, group);
        if (!series && reader->table->series->len == OX_DATA_MOST_SERIES)
            return OX_READER_TELL(reader, ERROR, 0,
                                  _("The table has more than the limit of %u series. Save just "
                                    "those that you need."),
                                  OX_DATA_MOST_SERIES);
        if (!series)
            g_hash_table_insert(by_group, (gpointer)group,
                                series = add_series(reader, column, group));
        OxPoint point = {ox_reader_record(reader, i)->time, values[i]};
        g_array_append_val(series->points, point);
    }
    return TRUE;
}

static gboolean take_column(OxDataReader *reader, guint column, int groups)
{
    const OxGridColumn *tally = &reader->columns[column];
    if (tally->gives_time || (int)column == groups)
        return TRUE;
    if (ox_reader_has_values(reader, column) && tally->n_numbers >= tally->n_dates)
        return add_column(reader, column, groups);
    const char *name = ox_reader_excerpt(reader, ox_reader_heading(reader, column));
    if (tally->n_numbers > 0)
        OX_READER_TELL(reader, WARNING, 0, _("“%s” is left out: most of it is not numbers."), name);
    else if (tally->n_texts + tally->n_dates > 0 ||
             (reader->heading_row >= 0 &&
              *ox_grid_cell(&reader->grid, reader->heading_row, column)->text))
        OX_READER_TELL(reader, NOTE, 0, _("“%s” is left out: it holds no numbers."), name);
    return TRUE;
}

static void tell_of_order(OxDataReader *reader, guint disorder, guint repeat, int groups)
{
    if (groups >= 0) {
        OX_READER_TELL(reader, NOTE, 0, _("Each name in “%s” gets series of its own."),
                       ox_reader_excerpt(reader, ox_reader_heading(reader, groups)));
        return;
    }
    if (disorder)
        OX_READER_TELL(reader, NOTE, disorder,
                       _("The times go back here, so the rows are sorted."));
    if (repeat) {
        const OxRecord *record = ox_reader_record(reader, repeat);
        OX_READER_TELL(reader, WARNING, ox_grid_line(&reader->grid, record->row),
                       _("The time “%s” is also on line %u. All values of a repeated time are "
                         "kept."),
                       ox_reader_excerpt(reader, record->stamp),
                       ox_grid_line(&reader->grid, record[-1].row));
    }
}

gboolean ox_reader_make_series(OxDataReader *reader)
{
    guint disorder = put_in_order(reader), repeat = list_stamps(reader);
    int groups = repeat ? find_groups(reader) : -1;
    tell_of_order(reader, disorder, repeat, groups);
    for (guint i = 0; i < reader->grid.width && reader->records->len > 0; i++)
        if (ox_reader_is_cancelled(reader) || !take_column(reader, i, groups))
            return FALSE;
    return reader->table->series->len > 0 ||
           OX_READER_ASK(reader, TIME_COLUMN, 0, _("There are no numbers beside the times."));
}
