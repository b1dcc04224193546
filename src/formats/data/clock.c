/* From dates to the model's time, by its unit and the date at which it starts. */
#include "expr/number.h"
#include "formats/data/reader.h"
#include "model/observations/observations.h"

#define PARTIAL (OX_MOMENT_NO_DATE | OX_MOMENT_NO_YEAR)

const OxCalendarUnit *ox_reader_model_unit(const OxDataReader *reader)
{
    const char *unit = reader->model ? ox_model_settings(reader->model)->time_unit : NULL;
    if (reader->choices->time_unit)
        return reader->choices->time_unit;
    return unit ? ox_calendar_find(unit) : NULL;
}

gboolean ox_reader_has_calendar_years(const OxDataReader *reader)
{
    const OxCalendarUnit *unit = ox_reader_model_unit(reader);
    double start = reader->model ? ox_model_settings(reader->model)->start : 0;
    return (!unit || unit == ox_calendar_find("year")) && start >= 1000 && start <= 3000;
}

static guint line_of(const OxDataReader *reader, guint record)
{
    return ox_grid_line(&reader->grid, ox_reader_record(reader, record)->row);
}

/* Clock times without dates, and months without years, begin again: a long step back in a table
 * that otherwise goes forward is into the next day or year. */
static void unwrap(OxDataReader *reader, OxMoment *moments, OxMomentTraits traits)
{
    gint64 period = (traits & OX_MOMENT_NO_DATE ? 1 : 365) * G_TIME_SPAN_DAY;
    guint count = reader->records->len, first_wrap = 0;
    for (guint i = 1; i < count; i++) {
        gint64 step = moments[i].at - moments[i - 1].at;
        if (!moments[i].at || !moments[i - 1].at || step <= -period ||
            (step < 0 && step >= -period / 2))
            return;
        first_wrap = step < 0 && !first_wrap ? i : first_wrap;
    }
    for (guint i = 1; i < count; i++)
        if (moments[i].at < moments[i - 1].at)
            moments[i].at += (moments[i - 1].at - moments[i].at + period - 1) / period * period;
    if (first_wrap)
        OX_READER_TELL(reader, WARNING, line_of(reader, first_wrap),
                       traits & OX_MOMENT_NO_DATE ? _("“%s” is taken to be on the next day.")
                                                  : _("“%s” is taken to be in the next year."),
                       ox_reader_record(reader, first_wrap)->stamp);
}

/* The first record whose moment has the trait, or lacks it; -1 if there is none. */
static int find_trait(const OxDataReader *reader, const OxMoment *moments, OxMomentTraits trait,
                      gboolean present)
{
    for (guint i = 0; i < reader->records->len; i++)
        if (moments[i].at && !(moments[i].traits & trait) == !present)
            return (int)i;
    return -1;
}

static gboolean check_alike(OxDataReader *reader, const OxMoment *moments)
{
    static const OxMomentTraits all_or_none[] = {OX_MOMENT_NO_DATE, OX_MOMENT_NO_YEAR,
                                                 OX_MOMENT_ZONED};
    for (guint i = 0; i < G_N_ELEMENTS(all_or_none); i++) {
        int with = find_trait(reader, moments, all_or_none[i], TRUE);
        int without = find_trait(reader, moments, all_or_none[i], FALSE);
        if (with >= 0 && without >= 0)
            return OX_READER_TELL(reader, ERROR, line_of(reader, MAX(with, without)),
                                  _("“%s” and “%s” cannot be compared, as only one has a date, a "
                                    "year or a time zone. Write all times alike."),
                                  ox_reader_record(reader, MAX(with, without))->stamp,
                                  ox_reader_record(reader, MIN(with, without))->stamp);
    }
    return TRUE;
}

static void tell_of_spellings(OxDataReader *reader, const OxMoment *moments)
{
    int record = find_trait(reader, moments, OX_MOMENT_SHORT_YEAR, TRUE);
    if (record >= 0) {
        g_autofree char *date = ox_moment_print(moments[record]);
        OX_READER_TELL(reader, WARNING, line_of(reader, record),
                       _("“%s” is read as %s. Years of two digits are put from 1969 to 2068."),
                       ox_reader_record(reader, record)->stamp, date);
    }
    record = find_trait(reader, moments, OX_MOMENT_NO_SECONDS, TRUE);
    if (record >= 0 && moments[record].traits & OX_MOMENT_NO_DATE)
        OX_READER_TELL(reader, WARNING, line_of(reader, record),
                       _("“%s” is read as hours and minutes."),
                       ox_reader_record(reader, record)->stamp);
    if (find_trait(reader, moments, OX_MOMENT_ZONED, TRUE) >= 0)
        OX_READER_TELL(reader, NOTE, 0, _("The times are turned into UTC."));
}

/* For a model that names no unit: the coarsest of which all the dates are whole. */
static const OxCalendarUnit *suggest_unit(const OxDataReader *reader, const OxMoment *moments)
{
    gboolean years = TRUE, months = TRUE;
    for (guint i = 0; i < reader->records->len; i++) {
        if (moments[i].traits & OX_MOMENT_NO_DATE)
            return ox_calendar_find("hour");
        double month = moments[i].at ? ox_moment_months(moments[i].at) : 0;
        months &= month == floor(month);
        years &= fmod(month, 12) == 0;
    }
    return ox_calendar_find(years ? "year" : months ? "month" : "day");
}

static gboolean read_origin(const OxDataReader *reader, const char *text, OxMoment earliest,
                            OxMoment *origin)
{
    OxTimeStyle style = reader->table->taken.time_style;
    gboolean has_order = style == OX_TIMES_DAY_FIRST || style == OX_TIMES_MONTH_FIRST;
    return ox_moment_read(text, has_order ? style : OX_TIMES_YEAR_FIRST, origin) &&
           (has_order || !(origin->traits & OX_MOMENT_NEEDS_ORDER)) &&
           (origin->traits & PARTIAL) == (earliest.traits & PARTIAL);
}

/* The chosen one; else that of the calendar, of the model's other data, or the earliest date. */
static gboolean find_origin(OxDataReader *reader, OxMoment earliest, OxMoment *origin)
{
    double start = reader->model ? ox_model_settings(reader->model)->start : 0;
    gboolean by_calendar = ox_reader_has_calendar_years(reader) && !(earliest.traits & PARTIAL);
    reader->table->origin_time = by_calendar ? floor(start) : start;
    const char *chosen = reader->choices->origin;
    if (chosen && !read_origin(reader, chosen, earliest, origin)) {
        g_autofree char *example = ox_moment_print(earliest);
        return OX_READER_ASK(
            reader, ORIGIN, 0,
            _("“%s” cannot be the date at which the run starts. Write it like %s."),
            ox_reader_excerpt(reader, chosen), example);
    }
    if (chosen)
        return TRUE;
    if (by_calendar)
        return ox_moment_from_number(floor(start), OX_TIMES_YEARS, origin);
    g_autofree char *known = reader->model ? ox_model_dup_origin(reader->model, start) : NULL;
    if (known && read_origin(reader, known, earliest, origin))
        return TRUE;
    *origin = earliest;
    /* A clock that starts within its first hour is a stopwatch. */
    if (earliest.traits & OX_MOMENT_NO_DATE && earliest.at % G_TIME_SPAN_DAY < G_TIME_SPAN_HOUR)
        origin->at -= earliest.at % G_TIME_SPAN_DAY;
    return TRUE;
}

/* Months and longer units go by the calendar, so that each month is as long as the next. */
static double count(gint64 from, gint64 to, const OxCalendarUnit *unit, double month)
{
    if (unit->seconds < month)
        return (double)(to - from) / (unit->seconds * G_TIME_SPAN_SECOND);
    return (ox_moment_months(to) - ox_moment_months(from)) / round(unit->seconds / month);
}

gboolean ox_reader_count_time(OxDataReader *reader, OxMoment *moments)
{
    if (!check_alike(reader, moments))
        return FALSE;
    tell_of_spellings(reader, moments);
    if (moments[0].traits & PARTIAL)
        unwrap(reader, moments, moments[0].traits);
    OxMoment earliest = {G_MAXINT64}, origin;
    for (guint i = 0; i < reader->records->len; i++)
        earliest = moments[i].at && moments[i].at < earliest.at ? moments[i] : earliest;
    if (earliest.at == G_MAXINT64)
        return OX_READER_TELL(reader, ERROR, 0, _("No row has a time."));

    OxDataTable *table = reader->table;
    const OxCalendarUnit *unit = ox_reader_has_calendar_years(reader)
                                     ? ox_calendar_find("year")
                                     : ox_reader_model_unit(reader);
    gboolean is_suggested = !unit;
    table->taken.time_unit = unit = unit ? unit : suggest_unit(reader, moments);
    if (!find_origin(reader, earliest, &origin))
        return FALSE;
    double month = ox_calendar_find("month")->seconds;
    for (guint i = 0; i < reader->records->len; i++)
        if (moments[i].at)
            ox_reader_record(reader, i)->time =
                table->origin_time + count(origin.at, moments[i].at, unit, month);

    g_autofree char *date = ox_moment_print(origin);
    char time[OX_NUMBER_SIZE];
    table->taken.origin = g_string_chunk_insert(table->texts, date);
    OX_READER_TELL(reader, NOTE, 0, _("Dates are counted in %s, with %s as time %s."),
                   _(unit->several), date, ox_number_show(time, table->origin_time, 0));
    if (is_suggested && reader->model)
        OX_READER_TELL(reader, WARNING, 0,
                       _("The model’s time has no unit of the calendar. Check that it is in %s."),
                       _(unit->several));
    return TRUE;
}
