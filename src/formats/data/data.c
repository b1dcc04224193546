#include "formats/data/reader.h"

#include "formats/decode.h"
#include "formats/formats.h"

#include <stdlib.h>

#define LONGEST_EXCERPT 40
#define MOST_TOLD 8

char *ox_data_load(const char *path, GPtrArray *problems)
{
    /* A zip archive, as .xlsx, .ods and .numbers are; and the container of .xls. */
    static const char *const workbooks[] = {"PK\x03\x04", "\xd0\xcf\x11\xe0"};
    g_autoptr(GBytes) bytes = ox_format_load_bytes(path, problems);
    if (!bytes)
        return NULL;
    for (guint i = 0; i < G_N_ELEMENTS(workbooks) && g_bytes_get_size(bytes) >= 4; i++) {
        if (memcmp(g_bytes_get_data(bytes, NULL), workbooks[i], 4) == 0) {
            ox_problems_add_at(problems, OX_SEVERITY_ERROR, 0,
                               _("This is a workbook or an archive, and not a table of text. Save "
                                 "the sheet as “CSV UTF-8”, or copy its cells and paste them."));
            return NULL;
        }
    }
    return ox_decode_text(bytes, problems);
}

const char *ox_reader_excerpt(const OxDataReader *reader, const char *text)
{
    const char *end = text;
    for (guint i = 0; *end && i < LONGEST_EXCERPT; i++)
        end = g_utf8_next_char(end);
    if (!*end)
        return text;
    g_autofree char *start = g_strdup_printf("%.*s…", (int)(end - text), text);
    return g_string_chunk_insert(reader->table->texts, start);
}

const char *ox_reader_heading(const OxDataReader *reader, guint column)
{
    return reader->table->headings->pdata[column];
}

void ox_reader_leave_out_row(OxDataReader *reader, guint row, OxSeverity severity,
                             const char *reason)
{
    if (reader->n_rows_left_out++ >= MOST_TOLD)
        return;
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < reader->grid.width; i++) {
        const char *cell = ox_grid_cell(&reader->grid, row, i)->text;
        if (*cell)
            g_string_append_printf(text, "%s%s", text->len ? " " : "", cell);
    }
    ox_problems_add_at(reader->table->problems, severity, ox_grid_line(&reader->grid, row),
                       _("“%s” is left out: %s."), ox_reader_excerpt(reader, text->str), reason);
}

gboolean ox_reader_skip(OxDataReader *reader, guint line, char *message)
{
    g_autofree char *own = message;
    if (!reader->choices->skip_unreadable)
        return OX_READER_ASK(reader, TO_SKIP, line, "%s", own);
    if (reader->n_cells_left_out++ < MOST_TOLD)
        OX_READER_TELL(reader, WARNING, line, _("%s It is left out."), own);
    return TRUE;
}

static void tell_of_the_rest(OxDataReader *reader)
{
    if (reader->n_rows_left_out > MOST_TOLD)
        OX_READER_TELL(reader, WARNING, 0, _("In all, %u rows that are not data are left out."),
                       reader->n_rows_left_out);
    if (reader->n_cells_left_out > MOST_TOLD)
        OX_READER_TELL(reader, WARNING, 0,
                       _("In all, %u cells or rows that cannot be read are left out."),
                       reader->n_cells_left_out);
}

static void series_free(gpointer data)
{
    OxDataSeries *series = data;
    g_free(series->name);
    g_free(series->units);
    g_array_unref(series->points);
    g_free(series);
}

static OxDataTable *table_new(const OxDataChoices *choices)
{
    OxDataTable *table = g_new(OxDataTable, 1);
    *table = (OxDataTable){
        .series = g_ptr_array_new_with_free_func(series_free),
        .problems = ox_problems_new(),
        .taken = *choices,
        .headings = g_ptr_array_new_with_free_func(g_free),
        .stamps = g_array_new(FALSE, FALSE, sizeof(OxDataStamp)),
        .texts = g_string_chunk_new(1 << 16),
    };
    table->taken.origin = NULL;
    return table;
}

void ox_data_table_free(OxDataTable *table)
{
    g_ptr_array_unref(table->series);
    g_ptr_array_unref(table->problems);
    g_ptr_array_unref(table->headings);
    g_array_unref(table->stamps);
    g_string_chunk_free(table->texts);
    g_free(table);
}

OxDataTable *ox_data_read(const char *text, const OxDataChoices *choices, const OxModel *model,
                          const atomic_bool *cancelled)
{
    static gboolean (*const steps[])(OxDataReader *) = {
        ox_reader_turn,         ox_reader_find_headings,     ox_reader_find_time_column,
        ox_reader_find_records, ox_reader_find_decimal_mark, ox_reader_read_times,
        ox_reader_make_series,
    };
    g_autoptr(GArray) records = g_array_new(FALSE, FALSE, sizeof(OxRecord));
    OxDataReader reader = {table_new(choices), choices, model, cancelled, .records = records};
    gboolean is_sound =
        ox_reader_split(&reader, g_str_has_prefix(text, "\ufeff") ? g_utf8_next_char(text) : text);
    for (guint i = 0; is_sound && i < G_N_ELEMENTS(steps); i++)
        is_sound = !ox_reader_is_cancelled(&reader) && steps[i](&reader);
    if (!is_sound)
        g_ptr_array_set_size(reader.table->series, 0);
    tell_of_the_rest(&reader);
    ox_problems_sort(reader.table->problems);
    ox_grid_clear(&reader.grid);
    g_free(reader.columns);
    return reader.table;
}

static int compare_stamp(const void *time, const void *stamp)
{
    double a = *(const double *)time, b = ((const OxDataStamp *)stamp)->time;
    return (a > b) - (a < b);
}

static const OxPoint *point_at(const OxDataTable *table, guint series, guint place)
{
    const GArray *points = ((const OxDataSeries *)table->series->pdata[series])->points;
    return place < points->len ? &g_array_index(points, OxPoint, place) : NULL;
}

const OxDataStamp *ox_data_table_next_row(const OxDataTable *table, guint *places, double *values)
{
    double time = HUGE_VAL;
    for (guint i = 0; i < table->series->len; i++) {
        const OxPoint *point = point_at(table, i, places[i]);
        time = point ? fmin(time, point->x) : time;
    }
    if (isinf(time))
        return NULL;
    for (guint i = 0; i < table->series->len; i++) {
        const OxPoint *point = point_at(table, i, places[i]);
        gboolean is_now = point && point->x == time;
        values[i] = is_now ? point->y : (double)NAN;
        places[i] += is_now;
    }
    return bsearch(&time, table->stamps->data, table->stamps->len, sizeof(OxDataStamp),
                   compare_stamp);
}
