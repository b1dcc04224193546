/* What the steps of reading a table of data share. A step that gives FALSE has added an error,
 * unless reading was cancelled. Rows and columns count from 0, and empty rows are not there. */
#pragma once

#include "formats/data/data.h"
#include "formats/data/words.h"

#include <glib/gi18n.h>

typedef enum {
    OX_DATUM_EMPTY,
    OX_DATUM_MISSING,
    OX_DATUM_TEXT,
    OX_DATUM_NUMBER,
    OX_DATUM_DATE,
} OxDatumKind;

/* A cell. Its strings belong to the table. */
typedef struct {
    const char *text;
    const char *unit;    /* that stands beside a number, or NULL */
    double point, comma; /* a number under each decimal mark; NAN if it has none */
    guint line;
    OxDatumKind kind;
} OxDatum;

typedef struct {
    guint first, length; /* among the cells */
    gboolean is_comment;
} OxGridRow;

typedef struct {
    GArray *cells; /* OxDatum */
    GArray *rows;  /* OxGridRow */
    guint width;
} OxGrid;

typedef struct {
    guint n_numbers, n_dates, n_texts;
    const char *units;
    gboolean gives_time;
} OxGridColumn;

/* A row of data. */
typedef struct {
    guint row;
    const char *stamp; /* its time as written */
    double time;
} OxRecord;

typedef struct {
    OxDataTable *table;
    const OxDataChoices *choices;
    const OxModel *model; /* may be NULL */
    const atomic_bool *cancelled;

    OxGrid grid;
    OxGridColumn *columns;
    int heading_row; /* or -1 */
    guint first_row; /* of data */
    int time_column; /* or OX_DATA_COUNT_ROWS */
    GArray *records; /* OxRecord */
    guint n_rows_left_out, n_cells_left_out;
} OxDataReader;

static inline gboolean ox_datum_is_value(const OxDatum *cell)
{
    return cell->kind >= OX_DATUM_NUMBER;
}

/* Good enough to compare by, before the decimal mark is known. */
static inline double ox_datum_rough_number(const OxDatum *cell)
{
    return isnan(cell->point) ? cell->comma : cell->point;
}

static inline OxRecord *ox_reader_record(const OxDataReader *reader, guint index)
{
    return &g_array_index(reader->records, OxRecord, index);
}

static inline gboolean ox_reader_is_cancelled(const OxDataReader *reader)
{
    return reader->cancelled && *reader->cancelled;
}

#define OX_READER_TELL(reader, severity, ...)                                                      \
    ox_problems_add_at((reader)->table->problems, OX_SEVERITY_##severity, __VA_ARGS__)
#define OX_READER_ASK(reader, asked, ...)                                                          \
    ((reader)->table->question = OX_DATA_ASKS_##asked, OX_READER_TELL(reader, ERROR, __VA_ARGS__))

/* data.c. The start of a long text, to quote in a message; the table keeps it. */
const char *ox_reader_excerpt(const OxDataReader *reader, const char *text);
const char *ox_reader_heading(const OxDataReader *reader, guint column);

/* Tells of the first few rows; the rest are counted. */
void ox_reader_leave_out_row(OxDataReader *reader, guint row, OxSeverity severity,
                             const char *reason);

/* An error, unless the choice is to leave out what cannot be read. It takes over the message. */
gboolean ox_reader_skip(OxDataReader *reader, guint line, char *message);

/* cell.c. Fills in what follows from the cell's text. */
void ox_datum_classify(OxDatum *cell, GStringChunk *texts);

/* grid.c. Beyond the end of a row, cells are empty. */
OxGrid ox_grid_new(void);
void ox_grid_clear(OxGrid *grid);
const OxGridRow *ox_grid_row(const OxGrid *grid, guint row);
const OxDatum *ox_grid_cell(const OxGrid *grid, guint row, guint column);
guint ox_grid_line(const OxGrid *grid, guint row);
guint ox_grid_count_values(const OxGrid *grid, guint row);

/* Makes a row of the cells that were appended since the last one. */
void ox_grid_end_row(OxGrid *grid, gboolean is_comment);

/* The steps, in their order. */
gboolean ox_reader_split(OxDataReader *reader, const char *text); /* grid.c */
gboolean ox_reader_turn(OxDataReader *reader);                    /* across.c */
gboolean ox_reader_find_headings(OxDataReader *reader);           /* layout.c */
gboolean ox_reader_find_time_column(OxDataReader *reader);        /* time-column.c */
gboolean ox_reader_find_records(OxDataReader *reader);            /* records.c */
gboolean ox_reader_find_decimal_mark(OxDataReader *reader);       /* numbers.c */
gboolean ox_reader_read_times(OxDataReader *reader);              /* times.c */
gboolean ox_reader_make_series(OxDataReader *reader);             /* series.c */

/* layout.c. Whether most of what the column holds is numbers or dates. */
gboolean ox_reader_has_values(const OxDataReader *reader, guint column);

/* time-column.c. The time of a row as one text, also where it is spread over several columns. */
void ox_reader_join_stamps(OxDataReader *reader);

/* numbers.c. A number for each record, NAN where there is none, for the caller to free; or NULL
 * after an error. It sets the column's units to those of its cells. */
double *ox_reader_read_column(OxDataReader *reader, guint column);

/* clock.c. Gives the records their times, from a moment for each; one at 0 is not there. */
gboolean ox_reader_count_time(OxDataReader *reader, OxMoment *moments);

/* The model's unit of time, if it is one of the calendar; and whether its times are years of it. */
const OxCalendarUnit *ox_reader_model_unit(const OxDataReader *reader);
gboolean ox_reader_has_calendar_years(const OxDataReader *reader);
