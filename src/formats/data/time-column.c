/* Which column has the times, and which others hold parts of them. */
#include "formats/data/reader.h"
#include "model/observations/headings.h"

/* Above any heading: its cells are dates. */
#define HOLDS_DATES (OX_TIMELY_DATE + 1)

typedef enum {
    UNORDERED,
    ORDERED,
    EVENLY_SPACED,
} Order;

static Order find_order(const OxDataReader *reader, guint column)
{
    gboolean rises = TRUE, falls = TRUE, is_even = TRUE;
    double last = NAN, step = NAN;
    for (guint row = reader->first_row; row < reader->grid.rows->len; row++) {
        const OxDatum *cell = ox_grid_cell(&reader->grid, row, column);
        if (cell->kind != OX_DATUM_NUMBER)
            continue;
        double value = ox_datum_rough_number(cell);
        rises &= !(value < last);
        falls &= !(value > last);
        is_even &= !(fabs(value - last - step) > 1e-6 * fabs(step));
        step = value - last;
        last = value;
    }
    if (rises == falls)
        return UNORDERED;
    return is_even ? EVENLY_SPACED : ORDERED;
}

static const OxDatum *first_value(const OxDataReader *reader, guint column)
{
    guint row = reader->first_row;
    while (row + 1 < reader->grid.rows->len &&
           !ox_datum_is_value(ox_grid_cell(&reader->grid, row, column)))
        row++;
    return ox_grid_cell(&reader->grid, row, column);
}

/* The traits of the column's first date; 0 if it holds none. */
static OxMomentTraits find_traits(const OxDataReader *reader, guint column)
{
    const OxDatum *cell = first_value(reader, column);
    OxMoment moment;
    return cell->kind == OX_DATUM_DATE && ox_moment_read(cell->text, OX_TIMES_DAY_FIRST, &moment)
               ? moment.traits
               : 0;
}

static gboolean is_headed(const OxDataReader *reader, guint column, const char *unit)
{
    const char *heading = ox_reader_heading(reader, column);
    return ox_reader_has_values(reader, column) &&
           ox_heading_timeliness(heading) == OX_TIMELY_UNIT &&
           ox_heading_time_unit(heading) == ox_calendar_find(unit);
}

static int find_headed(const OxDataReader *reader, const char *unit)
{
    for (guint i = 0; i < reader->grid.width; i++)
        if (is_headed(reader, i, unit))
            return (int)i;
    return -1;
}

/* Twice the timeliness, so that there is room in between for years, which come before months and
 * days, and for parts of dates, which come after them. */
static int rate(const OxDataReader *reader, guint column)
{
    if (!ox_reader_has_values(reader, column))
        return 0;
    if (reader->columns[column].n_dates > reader->columns[column].n_numbers)
        return find_traits(reader, column) & (OX_MOMENT_NO_DATE | OX_MOMENT_NO_YEAR)
                   ? 2 * OX_TIMELY_UNIT
                   : 2 * HOLDS_DATES;
    OxTimely timely = reader->heading_row < 0
                          ? OX_TIMELY_NOT
                          : ox_heading_timeliness(ox_reader_heading(reader, column));
    if (timely == OX_TIMELY_IN_PART && find_order(reader, column) == UNORDERED)
        return 0;
    return 2 * (int)timely + (timely == OX_TIMELY_UNIT && is_headed(reader, column, "year"));
}

static int find_by_heading(const OxDataReader *reader)
{
    int best = -1, most = 0;
    for (guint i = 0; i < reader->grid.width; i++) {
        int rating = rate(reader, i);
        if (rating > most) {
            most = rating;
            best = (int)i;
        }
    }
    return best;
}

static gboolean names_element(const OxDataReader *reader, guint column)
{
    return reader->model &&
           ox_model_match_heading(reader->model, ox_reader_heading(reader, column), NULL).element;
}

/* The first column, if it is in order and no other is more regular; or the only one in order. */
static int find_by_order(const OxDataReader *reader)
{
    int first = -1, ordered = -1;
    guint n_columns = 0, n_ordered = 0;
    Order of_first = UNORDERED, best = UNORDERED;
    for (guint i = 0; i < reader->grid.width; i++) {
        if (!ox_reader_has_values(reader, i))
            continue;
        Order order = names_element(reader, i) ? UNORDERED : find_order(reader, i);
        if (n_columns++ == 0) {
            first = (int)i;
            of_first = order;
        }
        best = MAX(best, order);
        n_ordered += order != UNORDERED;
        ordered = order != UNORDERED ? (int)i : ordered;
    }
    if (n_columns < 2 || best == UNORDERED)
        return -1;
    if (of_first == best)
        return first;
    return n_ordered == 1 && best == EVENLY_SPACED ? ordered : -1;
}

/* No other column stands in for one that is headed as the time, but cannot be read. */
static gboolean check_worded_times(OxDataReader *reader)
{
    for (guint i = 0; i < reader->grid.width && reader->heading_row >= 0; i++) {
        if (ox_heading_timeliness(ox_reader_heading(reader, i)) < OX_TIMELY_UNIT)
            continue;
        for (guint row = reader->first_row; row < reader->grid.rows->len; row++) {
            const OxDatum *cell = ox_grid_cell(&reader->grid, row, i);
            if (cell->kind == OX_DATUM_TEXT)
                return OX_READER_ASK(reader, TIME_COLUMN, cell->line,
                                     _("“%s” is neither a number nor a date such as 2024-01-31."),
                                     ox_reader_excerpt(reader, cell->text));
        }
    }
    return TRUE;
}

/* Tables side by side each have their own times. */
static gboolean check_alone(OxDataReader *reader, guint column)
{
    const char *heading = ox_reader_heading(reader, column);
    for (guint i = column + 1; i < reader->grid.width; i++)
        if (ox_reader_has_values(reader, i) && g_str_equal(ox_reader_heading(reader, i), heading))
            return OX_READER_ASK(reader, TIME_COLUMN,
                                 ox_grid_line(&reader->grid, reader->heading_row),
                                 _("Columns %u and %u are both headed “%s”, and only one can give "
                                   "the times of all series."),
                                 column + 1, i + 1, ox_reader_excerpt(reader, heading));
    return TRUE;
}

gboolean ox_reader_find_time_column(OxDataReader *reader)
{
    int chosen = reader->choices->time_column;
    if (chosen == OX_DATA_COUNT_ROWS) {
        reader->table->taken.time_column = reader->time_column = chosen;
        return TRUE;
    }
    if (chosen > 0 &&
        (chosen > (int)reader->grid.width || !ox_reader_has_values(reader, chosen - 1)))
        return OX_READER_ASK(reader, TIME_COLUMN, 0, _("Column %d holds no numbers or dates."),
                             chosen);
    int column = chosen > 0 ? chosen - 1 : find_by_heading(reader);
    if (!chosen && column >= 0 && !check_alone(reader, column))
        return FALSE;
    if (column < 0) {
        if (!check_worded_times(reader))
            return FALSE;
        column = find_by_order(reader);
        if (column < 0)
            return OX_READER_ASK(reader, TIME_COLUMN,
                                 ox_grid_line(&reader->grid, reader->first_row),
                                 _("It is not clear which column has the times: no heading says "
                                   "so, and the order of the numbers does not tell."));
        OX_READER_TELL(reader, WARNING, 0,
                       _("No heading says “time”, so “%s” is taken for it, as it is in order."),
                       ox_reader_excerpt(reader, ox_reader_heading(reader, column)));
    }
    reader->time_column = column;
    reader->table->taken.time_column = column + 1;
    reader->columns[column].gives_time = TRUE;
    return TRUE;
}

/* Adds a column's cells to the stamps, if there is such a column. An empty one spoils its stamp. */
static gboolean join(OxDataReader *reader, int column, const char *glue)
{
    if (column < 0)
        return FALSE;
    for (guint i = 0; i < reader->records->len; i++) {
        OxRecord *record = ox_reader_record(reader, i);
        const OxDatum *cell = ox_grid_cell(&reader->grid, record->row, column);
        g_autofree char *stamp =
            g_strconcat(record->stamp, cell->kind == OX_DATUM_NUMBER ? glue : " ",
                        *cell->text ? cell->text : "?", NULL);
        record->stamp = g_string_chunk_insert(reader->table->texts, stamp);
    }
    reader->columns[column].gives_time = TRUE;
    OX_READER_TELL(reader, NOTE, 0, _("“%s” is read as a part of the time."),
                   ox_reader_excerpt(reader, ox_reader_heading(reader, column)));
    return TRUE;
}

static int find_with_trait(const OxDataReader *reader, OxMomentTraits trait)
{
    for (guint i = 0; i < reader->grid.width; i++)
        if (!reader->columns[i].gives_time && ox_reader_has_values(reader, i) &&
            find_traits(reader, i) & trait)
            return (int)i;
    return -1;
}

static gboolean join_to_year(OxDataReader *reader)
{
    int month = find_headed(reader, "month");
    if (join(reader, month >= 0 ? month : find_with_trait(reader, OX_MOMENT_NO_YEAR), "-"))
        return join(reader, find_headed(reader, "day"), "-");
    if (!join(reader, find_headed(reader, "quarter"), "-Q"))
        join(reader, find_headed(reader, "week"), "-W");
    return FALSE;
}

static void tell_of_rivals(OxDataReader *reader)
{
    for (guint i = 0; i < reader->grid.width && !reader->choices->time_column; i++) {
        if (reader->columns[i].gives_time || rate(reader, i) < 2 * OX_TIMELY_LETTER)
            continue;
        OX_READER_TELL(reader, WARNING, 0, _("“%s” is taken for the time, but “%s” could be too."),
                       ox_reader_excerpt(reader, ox_reader_heading(reader, reader->time_column)),
                       ox_reader_excerpt(reader, ox_reader_heading(reader, i)));
        return;
    }
}

void ox_reader_join_stamps(OxDataReader *reader)
{
    const OxDatum *first = first_value(reader, reader->time_column);
    OxTimeStyle style = reader->choices->time_style;
    if (style == OX_TIMES_UNSAID || ox_time_style_is_order(style)) {
        gboolean has_days = first->kind == OX_DATUM_DATE;
        if (!has_days && strlen(first->text) == 4 && is_headed(reader, reader->time_column, "year"))
            has_days = join_to_year(reader);
        if (has_days && !strchr(first->text, ':'))
            join(reader, find_with_trait(reader, OX_MOMENT_NO_DATE), " ");
    }
    tell_of_rivals(reader);
}
