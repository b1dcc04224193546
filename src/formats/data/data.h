/* Reading a table of observations as spreadsheets and people save it. What the text cannot settle
 * is a question, which one of the choices answers, and all that is left out is told. A table owns
 * its members. Any thread may read, given a model of its own. */
#pragma once

#include "formats/data/dates.h"
#include "formats/lines.h"
#include "model/chart-series.h"

#include <stdatomic.h>

#define OX_DATA_MOST_CELLS 2000000U
#define OX_DATA_MOST_SERIES 500U

/* As a time column: there is none, and the rows are one time unit apart. */
#define OX_DATA_COUNT_ROWS (-1)

typedef enum {
    OX_DATA_LAYOUT_UNSAID,
    OX_DATA_DOWN,
    OX_DATA_ACROSS,
} OxDataLayout;

/* A member that is 0 or NULL is left for the reader to find out. */
typedef struct {
    char separator, decimal_mark;
    guint first_line; /* those above it are passed over */
    OxDataLayout layout;
    int time_column; /* from 1 */
    OxTimeStyle time_style;
    const OxCalendarUnit *time_unit; /* that dates are counted in */
    const char *origin;              /* the date at which the run starts */
    gboolean percent_as_fraction;
    gboolean skip_unreadable;
} OxDataChoices;

/* The choice that would get past the error. */
typedef enum {
    OX_DATA_ASKS_NOTHING,
    OX_DATA_ASKS_SEPARATOR,
    OX_DATA_ASKS_DECIMAL_MARK,
    OX_DATA_ASKS_TIME_COLUMN,
    OX_DATA_ASKS_TIME_STYLE,
    OX_DATA_ASKS_ORIGIN,
    OX_DATA_ASKS_TO_SKIP,
    OX_DATA_N_QUESTIONS,
} OxDataQuestion;

typedef struct {
    char *name;
    char *units;    /* from a row of units or from its cells; or NULL */
    GArray *points; /* OxPoint, by rising time; there is at least one */
} OxDataSeries;

typedef struct {
    double time;
    const char *text; /* as the table has it */
} OxDataStamp;

typedef struct {
    GPtrArray *series;   /* OxDataSeries; empty if there is an error among the problems */
    GPtrArray *problems; /* OxProblem, the gravest first */
    OxDataQuestion question;

    /* As far as reading got. It has an origin only if there were dates. */
    OxDataChoices taken;
    double origin_time;  /* of the model, at that origin */
    GPtrArray *headings; /* char *, for every column, even an empty one */
    gboolean has_percents;
    GArray *stamps; /* OxDataStamp, by rising time */
    GStringChunk *texts;
} OxDataTable;

/* The text of a file for the caller, or NULL after adding an error. */
char *ox_data_load(const char *path, GPtrArray *problems);

/* `text` is UTF-8. `model` and `cancelled` may be NULL; a cancelled reading is incomplete. */
OxDataTable *ox_data_read(const char *text, const OxDataChoices *choices, const OxModel *model,
                          const atomic_bool *cancelled);
void ox_data_table_free(OxDataTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxDataTable, ox_data_table_free)

/* Goes through the series side by side. `places` has a 0 for each to begin with, and `values` gets
 * one for each: NAN where it has none. NULL after the last row. */
const OxDataStamp *ox_data_table_next_row(const OxDataTable *table, guint *places, double *values);

/* Sentences for the caller to free, if its times miss the run or its units are not those of what it
 * is to measure, whose element may be 0. Otherwise NULL. */
char *ox_data_series_dup_doubt(const OxDataSeries *series, const OxModel *model, OxSeries measured);
