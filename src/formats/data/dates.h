/* Dates and clock times in their usual spellings. */
#pragma once

#include "expr/calendar.h"

typedef enum {
    OX_TIMES_UNSAID,
    OX_TIMES_NUMBERS, /* the model's own time */
    OX_TIMES_YEAR_FIRST,
    OX_TIMES_DAY_FIRST,
    OX_TIMES_MONTH_FIRST,
    OX_TIMES_MONTHS, /* "Jan 20" is of 2020 */
    OX_TIMES_YEARS,  /* 2019, or a season such as 2019/20 */
    OX_TIMES_SERIAL, /* a spreadsheet's count of days */
    OX_TIMES_UNIX,   /* seconds since 1970 */
    OX_N_TIME_STYLES,
} OxTimeStyle;

/* Whether it is for dates that are spelled out, and are more than years. */
static inline gboolean ox_time_style_is_order(OxTimeStyle style)
{
    return style >= OX_TIMES_YEAR_FIRST && style <= OX_TIMES_MONTHS;
}

/* What a spelling leaves open, or has. */
typedef enum {
    OX_MOMENT_NO_YEAR = 1 << 0, /* it is put in a year without a leap day */
    OX_MOMENT_NO_DATE = 1 << 1,
    OX_MOMENT_SHORT_YEAR = 1 << 2,
    OX_MOMENT_ONLY_YEAR = 1 << 3,
    OX_MOMENT_NO_SECONDS = 1 << 4,
    OX_MOMENT_ZONED = 1 << 5, /* it was moved to UTC */
    OX_MOMENT_DOTTED = 1 << 6,
    OX_MOMENT_NEEDS_ORDER = 1 << 7, /* the style said which number is which */
} OxMomentTraits;

typedef struct {
    gint64 at; /* microseconds, with the first day of year 1 as day 1 */
    OxMomentTraits traits;
} OxMoment;

/* The style is an order, months or years. A spelling that settles its own order is read under any
 * but years. A month, a quarter or a year stands for its first moment. */
gboolean ox_moment_read(const char *text, OxTimeStyle style, OxMoment *moment);

/* The style is years, serial or Unix. FALSE if that is no moment of the years 1 to 9999. */
gboolean ox_moment_from_number(double number, OxTimeStyle style, OxMoment *moment);

/* Months since the year 0, each counting the same whatever its length. */
double ox_moment_months(gint64 at);

/* As ISO 8601 with a space, and no more of the clock than it needs. The caller frees it. */
char *ox_moment_print(OxMoment moment);
