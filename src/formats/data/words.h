/* The words that tables of data use for time, for gaps and for totals. */
#pragma once

#include "expr/calendar.h"

/* These two take a word in lower case. The month is from 1, or 0 for none. */
int ox_word_month(const char *word);
gboolean ox_word_pads_date(const char *word); /* as "Monday" or "th" does */

/* In English, which is always read back. */
const char *ox_month_name(int month);

gboolean ox_word_means_missing(const char *text);
gboolean ox_word_means_total(const char *text);

/* How surely a heading is that of the times. */
typedef enum {
    OX_TIMELY_NOT,
    OX_TIMELY_IN_PART, /* "Time since dose", but also "Waiting time" */
    OX_TIMELY_LETTER,  /* "t" */
    OX_TIMELY_UNIT,    /* "Year" */
    OX_TIMELY_TIME,
    OX_TIMELY_DATE,
} OxTimely;

OxTimely ox_heading_timeliness(const char *heading);

/* The unit in "Day", "Time (days)" or "time_d"; or NULL. */
const OxCalendarUnit *ox_heading_time_unit(const char *heading);
