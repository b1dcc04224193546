/* What the times are: numbers of the model, numbers that stand for dates, or dates in some order.
 */
#include "formats/data/reader.h"

static guint line_of(const OxDataReader *reader, guint record)
{
    return ox_grid_line(&reader->grid, ox_reader_record(reader, record)->row);
}

static const char *stamp_of(const OxDataReader *reader, guint record)
{
    return ox_reader_record(reader, record)->stamp;
}

/* The stamps as they read in one style. */
typedef struct {
    OxMoment *moments;
    guint n_read;
    guint first_unread;
    OxMomentTraits traits;
} Attempt;

static Attempt attempt(const OxDataReader *reader, OxTimeStyle style)
{
    Attempt made = {g_new0(OxMoment, reader->records->len)};
    for (guint i = reader->records->len; i-- > 0 && !ox_reader_is_cancelled(reader);) {
        if (ox_moment_read(stamp_of(reader, i), style, &made.moments[i])) {
            made.n_read++;
            made.traits |= made.moments[i].traits;
        } else {
            made.moments[i] = (OxMoment){0};
            made.first_unread = i;
        }
    }
    return made;
}

/* Asks, if two styles read a stamp differently. */
static gboolean check_agreement(OxDataReader *reader, const Attempt *a, const Attempt *b)
{
    for (guint i = 0; i < reader->records->len; i++) {
        if (a->moments[i].at == b->moments[i].at)
            continue;
        if (!a->moments[i].at || !b->moments[i].at)
            return OX_READER_ASK(reader, TIME_STYLE, line_of(reader, a->first_unread),
                                 _("“%s” has its parts in another order than “%s” on line "
                                   "%u."),
                                 stamp_of(reader, a->first_unread),
                                 stamp_of(reader, b->first_unread),
                                 line_of(reader, b->first_unread));
        g_autofree char *one = ox_moment_print(a->moments[i]);
        g_autofree char *other = ox_moment_print(b->moments[i]);
        return OX_READER_ASK(reader, TIME_STYLE, line_of(reader, i),
                             _("“%s” could be %s or %s, and no other date shows which."),
                             stamp_of(reader, i), one, other);
    }
    return TRUE;
}

/* Nobody writes the month first between points, or a short year first between slashes or points. */
static gboolean is_unusual(const OxDataReader *reader, OxTimeStyle style, const Attempt *tried)
{
    if (!(tried->traits & OX_MOMENT_NEEDS_ORDER))
        return FALSE;
    if (style == OX_TIMES_YEAR_FIRST)
        return strpbrk(stamp_of(reader, 0), "/.") != NULL;
    return style == OX_TIMES_MONTH_FIRST && tried->traits & OX_MOMENT_DOTTED;
}

/* The style that reads most of the stamps; 0 after asking. */
static OxTimeStyle find_order(OxDataReader *reader)
{
    Attempt tried[OX_TIMES_YEARS + 1] = {{0}};
    guint merits[OX_TIMES_YEARS + 1] = {0};
    OxTimeStyle best = OX_TIMES_YEAR_FIRST;
    for (OxTimeStyle style = OX_TIMES_YEAR_FIRST; style <= OX_TIMES_YEARS; style++) {
        tried[style] = attempt(reader, style);
        merits[style] = 2 * tried[style].n_read + !is_unusual(reader, style, &tried[style]);
        best = merits[style] > merits[best] ? style : best;
    }
    gboolean is_clear = TRUE;
    for (OxTimeStyle style = best + 1; style <= OX_TIMES_YEARS && is_clear; style++)
        is_clear =
            merits[style] < merits[best] || check_agreement(reader, &tried[best], &tried[style]);
    if (is_clear && best == OX_TIMES_DAY_FIRST &&
        tried[OX_TIMES_MONTH_FIRST].n_read == tried[best].n_read)
        OX_READER_TELL(reader, NOTE, line_of(reader, 0), _("“%s” is read with the day first."),
                       stamp_of(reader, 0));
    for (OxTimeStyle style = OX_TIMES_YEAR_FIRST; style <= OX_TIMES_YEARS; style++)
        g_free(tried[style].moments);
    return is_clear ? best : OX_TIMES_UNSAID;
}

static gboolean skip_stamp(OxDataReader *reader, guint record)
{
    return ox_reader_skip(reader, line_of(reader, record),
                          g_strdup_printf(_("“%s” is not a date of the same kind as the others."),
                                          ox_reader_excerpt(reader, stamp_of(reader, record))));
}

static gboolean read_dates(OxDataReader *reader, OxTimeStyle style)
{
    Attempt made = attempt(reader, style);
    g_autofree OxMoment *moments = made.moments;
    if (made.n_read == 0)
        return OX_READER_ASK(reader, TIME_STYLE, line_of(reader, 0),
                             _("“%s” cannot be read as such a date."),
                             ox_reader_excerpt(reader, stamp_of(reader, 0)));
    for (guint i = 0; i < reader->records->len; i++)
        if (!moments[i].at && !skip_stamp(reader, i))
            return FALSE;
    return ox_reader_count_time(reader, moments);
}

static gboolean read_numbered_dates(OxDataReader *reader, OxTimeStyle style, const double *numbers)
{
    g_autofree OxMoment *moments = g_new0(OxMoment, reader->records->len);
    for (guint i = 0; i < reader->records->len; i++) {
        if (!isnan(numbers[i]) && !ox_moment_from_number(numbers[i], style, &moments[i]))
            return OX_READER_ASK(reader, TIME_STYLE, line_of(reader, i),
                                 _("“%s” cannot be read as such a date."),
                                 ox_reader_excerpt(reader, stamp_of(reader, i)));
    }
    return ox_reader_count_time(reader, moments);
}

static const OxCalendarUnit *find_own_unit(const OxDataReader *reader)
{
    const char *units = reader->columns[reader->time_column].units;
    const OxCalendarUnit *unit = units ? ox_calendar_find(units) : NULL;
    return unit ? unit : ox_heading_time_unit(ox_reader_heading(reader, reader->time_column));
}

static void take_numbers(OxDataReader *reader, const double *numbers)
{
    const OxCalendarUnit *from = find_own_unit(reader), *to = ox_reader_model_unit(reader);
    gboolean converts = from && to && from != to && !reader->choices->time_style;
    for (guint i = 0; i < reader->records->len; i++)
        ox_reader_record(reader, i)->time =
            converts ? numbers[i] * from->seconds / to->seconds : numbers[i];
    if (converts)
        OX_READER_TELL(reader, WARNING, 0, _("The times are in %s, and are turned into %s."),
                       _(from->several), _(to->several));
    reader->table->taken.time_style = converts ? OX_TIMES_UNSAID : OX_TIMES_NUMBERS;
}

typedef struct {
    double low, high;
    gboolean are_whole;
} Extent;

static Extent measure(const OxDataReader *reader, const double *numbers)
{
    Extent extent = {HUGE_VAL, -HUGE_VAL, TRUE};
    for (guint i = 0; i < reader->records->len; i++) {
        extent.low = fmin(extent.low, numbers[i]);
        extent.high = fmax(extent.high, numbers[i]);
        extent.are_whole &= !(numbers[i] > floor(numbers[i]));
    }
    return extent;
}

/* 20240131, 202401, 2024.01 or 01.2024. */
static gboolean all_spell_dates(const OxDataReader *reader)
{
    for (guint i = 0; i < reader->records->len; i++) {
        OxMoment moment;
        gsize length = strlen(stamp_of(reader, i));
        if (length < 6 || !ox_moment_read(stamp_of(reader, i), OX_TIMES_YEAR_FIRST, &moment) ||
            fabs(ox_moment_months(moment.at) / 12 - 2000) > 200)
            return FALSE;
    }
    return TRUE;
}

/* What numbers that miss the run may stand for. */
static OxTimeStyle suspect(const OxDataReader *reader, Extent extent)
{
    if (all_spell_dates(reader))
        return OX_TIMES_YEAR_FIRST;
    const OxSettings *run = reader->model ? ox_model_settings(reader->model) : NULL;
    if (run && extent.low <= run->stop && extent.high >= run->start)
        return OX_TIMES_NUMBERS;
    if (extent.low >= 20000 && extent.high <= 70000)
        return OX_TIMES_SERIAL;
    if (extent.low >= 3e8 && extent.high <= 4e9)
        return OX_TIMES_UNIX;
    const OxCalendarUnit *unit = find_own_unit(reader);
    gboolean are_years = extent.are_whole && extent.low >= 1500 && extent.high <= 2200 &&
                         (!unit || unit == ox_calendar_find("year"));
    return run && are_years && !ox_reader_has_calendar_years(reader) ? OX_TIMES_YEARS
                                                                     : OX_TIMES_NUMBERS;
}

/* 0 after asking. */
static OxTimeStyle judge_numbers(OxDataReader *reader, const double *numbers)
{
    Extent extent = measure(reader, numbers);
    OxTimeStyle style = suspect(reader, extent);
    gboolean says_date =
        ox_heading_timeliness(ox_reader_heading(reader, reader->time_column)) == OX_TIMELY_DATE;
    if (style == OX_TIMES_NUMBERS && says_date && extent.low > 1e11)
        OX_READER_TELL(reader, WARNING, line_of(reader, 0),
                       _("“%s” is read as a plain number, and not as a date."),
                       stamp_of(reader, 0));
    if (style == OX_TIMES_NUMBERS || style == OX_TIMES_YEARS || says_date ||
        (style == OX_TIMES_YEAR_FIRST && extent.low > 1e7))
        return style;
    OxMoment moment = {0};
    if (style == OX_TIMES_YEAR_FIRST)
        ox_moment_read(stamp_of(reader, 0), style, &moment);
    else
        ox_moment_from_number(numbers[0], style, &moment);
    g_autofree char *date = ox_moment_print(moment);
    OX_READER_ASK(reader, TIME_STYLE, line_of(reader, 0),
                  _("“%s” could be a plain number, or stand for the date %s."), stamp_of(reader, 0),
                  date);
    return OX_TIMES_UNSAID;
}

static gboolean read_numbers(OxDataReader *reader, OxTimeStyle style)
{
    g_autofree double *numbers = ox_reader_read_column(reader, reader->time_column);
    if (!numbers)
        return FALSE;
    style = style ? style : judge_numbers(reader, numbers);
    reader->table->taken.time_style = style;
    if (style == OX_TIMES_NUMBERS)
        take_numbers(reader, numbers);
    else if (style >= OX_TIMES_YEARS)
        return read_numbered_dates(reader, style, numbers);
    else
        return style && read_dates(reader, style);
    return TRUE;
}

static void count_rows(OxDataReader *reader)
{
    double start = reader->model ? ox_model_settings(reader->model)->start : 0;
    for (guint i = 0; i < reader->records->len; i++)
        ox_reader_record(reader, i)->time = start + i;
    reader->table->taken.time_style = OX_TIMES_NUMBERS;
    OX_READER_TELL(reader, NOTE, 0,
                   _("The rows are one unit of time apart. Empty lines do not count."));
}

gboolean ox_reader_read_times(OxDataReader *reader)
{
    if (reader->time_column == OX_DATA_COUNT_ROWS) {
        count_rows(reader);
        return TRUE;
    }
    const char *unjoined = stamp_of(reader, 0);
    ox_reader_join_stamps(reader);
    const OxGridColumn *column = &reader->columns[reader->time_column];
    gboolean has_dates = column->n_dates >= column->n_numbers || stamp_of(reader, 0) != unjoined;
    OxTimeStyle style = reader->choices->time_style;
    gboolean is_order = ox_time_style_is_order(style);
    if (!has_dates && !is_order)
        return read_numbers(reader, style);
    if (style && !is_order && style != OX_TIMES_YEARS)
        return OX_READER_ASK(reader, TIME_STYLE, line_of(reader, 0),
                             _("“%s” is a date, and not a number."),
                             ox_reader_excerpt(reader, stamp_of(reader, 0)));
    style = style ? style : find_order(reader);
    reader->table->taken.time_style = style;
    return style && read_dates(reader, style);
}
