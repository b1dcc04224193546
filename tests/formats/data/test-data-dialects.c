/* Random tables, written in random dialects, are read back exactly or asked about. */
#include "formats/data/expect.h"

#define N_TABLES 1500
#define MOST_ROWS 12
#define MOST_SERIES 3
#define PICK(rand, list) ((list)[g_rand_int_range(rand, 0, G_N_ELEMENTS(list))])

typedef struct {
    guint n_rows, n_series;
    int days[MOST_ROWS];
    gint64 thousandths[MOST_ROWS][MOST_SERIES];
    gboolean missing[MOST_ROWS][MOST_SERIES];
} Truth;

typedef struct {
    const char *format;
    OxTimeStyle style;
} Dates;

typedef struct {
    char separator, mark;
    const char *grouping, *minus, *currency, *gap, *line_end;
    Dates dates;
    gboolean quotes_all, has_hint, has_title, has_units, has_total, has_margin, descends, is_across;
    guint time_place;
} Dialect;

static gboolean sometimes(GRand *rand)
{
    return g_rand_int_range(rand, 0, 4) == 0;
}

static Truth invent_truth(GRand *rand)
{
    static const int steps[] = {1, 10, 1000}, sizes[] = {9, 999, 5000, 3000000};
    Truth truth = {g_rand_int_range(rand, 3, MOST_ROWS + 1),
                   g_rand_int_range(rand, 1, MOST_SERIES + 1)};
    int step = PICK(rand, steps), size = PICK(rand, sizes);
    for (guint row = 0; row < truth.n_rows; row++) {
        truth.days[row] = row ? truth.days[row - 1] + g_rand_int_range(rand, 1, 4) : 0;
        for (guint i = 0; i < truth.n_series; i++) {
            truth.thousandths[row][i] = (gint64)step * g_rand_int_range(rand, -size, size);
            truth.missing[row][i] = row != i % 3 && sometimes(rand);
        }
    }
    return truth;
}

static Dialect invent_dialect(GRand *rand, const Truth *truth)
{
    static const char separators[] = {',', ';', '\t', '|'};
    static const char *const minuses[] = {"-", "−"}, *const ends[] = {"\n", "\r\n", "\r"};
    static const char *const gaps[] = {"", "NA", "n/a", "-", "#N/A"};
    static const char *const currencies[] = {"", "", "", "$", "€ "};
    static const Dates dates[] = {
        {NULL, OX_TIMES_NUMBERS},           {NULL, OX_TIMES_NUMBERS},
        {"%Y-%m-%d", OX_TIMES_YEAR_FIRST},  {"%Y-%m-%dT00:00:00Z", OX_TIMES_YEAR_FIRST},
        {"%d/%m/%Y", OX_TIMES_DAY_FIRST},   {"%m/%d/%Y", OX_TIMES_MONTH_FIRST},
        {"%d.%m.%Y", OX_TIMES_DAY_FIRST},   {"%m/%d/%y", OX_TIMES_MONTH_FIRST},
        {"%B %d, %Y", OX_TIMES_YEAR_FIRST}, {"%d-%b-%y", OX_TIMES_YEAR_FIRST},
    };
    char mark = g_rand_boolean(rand) ? '.' : ',';
    const char *groupings[] = {"", "", mark == '.' ? "," : ".", "\u00a0", "'"};
    Dialect dialect = {PICK(rand, separators), mark};
    dialect.grouping = PICK(rand, groupings);
    dialect.minus = PICK(rand, minuses);
    dialect.currency = PICK(rand, currencies);
    dialect.gap = PICK(rand, gaps);
    dialect.line_end = PICK(rand, ends);
    dialect.dates = PICK(rand, dates);
    gboolean *flags[] = {&dialect.quotes_all, &dialect.has_hint,  &dialect.has_title,
                         &dialect.has_units,  &dialect.has_total, &dialect.has_margin,
                         &dialect.descends,   &dialect.is_across};
    for (guint i = 0; i < G_N_ELEMENTS(flags); i++)
        *flags[i] = sometimes(rand);
    dialect.time_place =
        dialect.is_across ? 0 : g_rand_int_range(rand, 0, (int)truth->n_series + 1);
    return dialect;
}

static char *write_number(const Dialect *dialect, gint64 thousandths)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%" G_GINT64_FORMAT, ABS(thousandths) / 1000);
    for (gssize at = (gssize)text->len - 3; at > 0; at -= 3)
        g_string_insert(text, at, dialect->grouping);
    if (thousandths % 1000) {
        g_string_append_printf(text, "%c%03d", dialect->mark, (int)(ABS(thousandths) % 1000));
        while (text->str[text->len - 1] == '0')
            g_string_truncate(text, text->len - 1);
    }
    g_string_prepend(text, dialect->currency);
    g_string_prepend(text, thousandths < 0 ? dialect->minus : "");
    return g_string_free(text, FALSE);
}

static char *write_time(const Dialect *dialect, int day)
{
    if (!dialect->dates.format)
        return g_strdup_printf("%d", day);
    g_autoptr(GDateTime) first = g_date_time_new_utc(2024, 2, 3, 0, 0, 0);
    g_autoptr(GDateTime) date = g_date_time_add_days(first, day);
    return g_date_time_format(date, dialect->dates.format);
}

/* Row -2 has the headings, -1 the units, and the one after the last the totals. */
static char *write_cell(const Truth *truth, const Dialect *dialect, int row, guint column)
{
    gboolean is_time = column == dialect->time_place;
    guint series = column - (column > dialect->time_place);
    if (row == -2)
        return is_time ? g_strdup("Time") : g_strdup_printf("series %c", 'A' + series);
    if (row == -1)
        return g_strdup(is_time ? "" : "kg");
    if (row == (int)truth->n_rows)
        return g_strdup(is_time ? "Total" : "77");
    guint at = dialect->descends ? truth->n_rows - 1 - row : (guint)row;
    if (is_time)
        return write_time(dialect, truth->days[at]);
    return truth->missing[at][series] ? g_strdup(dialect->gap)
                                      : write_number(dialect, truth->thousandths[at][series]);
}

static char *write_table(const Truth *truth, const Dialect *dialect)
{
    GString *text = g_string_new(NULL);
    if (dialect->has_hint)
        g_string_printf(text, "sep=%c%s", dialect->separator, dialect->line_end);
    if (dialect->has_title)
        g_string_append_printf(text, "Survey of 2024%s%s", dialect->line_end, dialect->line_end);
    guint n_rows = 2 + truth->n_rows + dialect->has_total, n_columns = truth->n_series + 1;
    for (guint line = 0; line < (dialect->is_across ? n_columns : n_rows); line++) {
        gboolean has_begun = dialect->has_margin;
        for (guint i = 0; i < (dialect->is_across ? n_rows : n_columns); i++) {
            int row = (int)(dialect->is_across ? i : line) - 2;
            if (row == -1 && !dialect->has_units)
                continue;
            g_autofree char *cell = write_cell(truth, dialect, row, dialect->is_across ? line : i);
            gboolean quoted = dialect->quotes_all || strchr(cell, dialect->separator);
            g_string_append_len(text, &dialect->separator, has_begun);
            g_string_append_printf(text, quoted ? "\"%s\"" : "%s", cell);
            has_begun = TRUE;
        }
        g_string_append(text, dialect->line_end);
    }
    return g_string_free(text, FALSE);
}

static gboolean matches(const OxDataTable *table, const Truth *truth)
{
    gboolean same = table->series->len == truth->n_series;
    for (guint i = 0; same && i < truth->n_series; i++) {
        const OxDataSeries *series = table->series->pdata[i];
        guint count = 0;
        same = g_str_has_prefix(series->name, "series ") && series->name[7] == (char)('A' + i);
        for (guint row = 0; same && row < truth->n_rows; row++) {
            if (truth->missing[row][i])
                continue;
            const OxPoint *point = &g_array_index(series->points, OxPoint, count);
            same = count++ < series->points->len && point->x == truth->days[row] &&
                   point->y == (double)truth->thousandths[row][i] / 1000;
        }
        same &= count == series->points->len;
    }
    return same;
}

/* The one guess that is made, with a warning: between commas, 1.234 is less than two. */
static gboolean warns_of_point(const OxDataTable *table)
{
    OX_FOR_EACH(OxProblem, problem, table->problems)
        if (problem->severity == OX_SEVERITY_WARNING && strstr(problem->message, "decimal mark"))
            return TRUE;
    return FALSE;
}

/* Gives how many questions it had to answer. */
static guint read_back(const Truth *truth, const Dialect *dialect)
{
    g_autofree char *text = write_table(truth, dialect);
    OxDataChoices choices = {0};
    for (guint n_answers = 0;; n_answers++) {
        g_autoptr(OxDataTable) table = ox_data_read(text, &choices, NULL, NULL);
        if (!choices.decimal_mark &&
            (table->question == OX_DATA_ASKS_DECIMAL_MARK || warns_of_point(table))) {
            choices.decimal_mark = dialect->mark;
        } else if (!choices.time_style && table->question == OX_DATA_ASKS_TIME_STYLE) {
            choices.time_style = dialect->dates.style;
        } else {
            g_autofree char *summary = dup_summary(table);
            const OxProblem *error = ox_problems_first_error(table->problems);
            if (!matches(table, truth))
                g_error("%s\nwas read as “%s” %s", text, summary, error ? error->message : "");
            return n_answers;
        }
    }
}

static void test_round_trip(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(6);
    guint n_asked = 0;
    for (guint i = 0; i < (g_test_slow() ? 40 * N_TABLES : N_TABLES); i++) {
        Truth truth = invent_truth(rand);
        Dialect dialect = invent_dialect(rand, &truth);
        n_asked += read_back(&truth, &dialect) > 0 && i < N_TABLES;
    }
    g_test_message("%u of %u tables needed an answer", n_asked, N_TABLES);
    g_assert_cmpuint(n_asked, >, 0);
    g_assert_cmpuint(n_asked, <, N_TABLES / 4);
}

/* Whatever is in a file, it gives finite points in order of time, or an error and none. */
static void test_jumble(void)
{
    static const char *const pieces[] = {
        "\n", "\n", "\n",   ",",     ",",  ",",    ",",  ";", "\t", "\"",    "1",     "2.5",
        "7",  "-",  "time", "Total", "NA", "2020", "Q1", ":", "/",  "Jan",   "1e308", "é",
        " ",  "#",  "%",    "(",     ")",  "Year", "$",  ".", "12", "Month", "45000", "date"};
    g_autoptr(GRand) rand = g_rand_new_with_seed(6);
    for (guint i = 0; i < (g_test_slow() ? 200 : 4) * N_TABLES; i++) {
        g_autoptr(GString) text = g_string_new(NULL);
        for (int n = g_rand_int_range(rand, 0, 40); n > 0; n--)
            g_string_append(text, PICK(rand, pieces));
        OxDataChoices choices = {.skip_unreadable = g_rand_boolean(rand)};
        choices.layout = sometimes(rand) ? OX_DATA_ACROSS : 0;
        choices.time_column = g_rand_int_range(rand, -1, 3);
        choices.time_style = sometimes(rand) ? g_rand_int_range(rand, 0, OX_N_TIME_STYLES) : 0;
        g_autoptr(OxDataTable) table = ox_data_read(text->str, &choices, NULL, NULL);
        g_assert_true(!ox_problems_first_error(table->problems) == (table->series->len > 0));
        OX_FOR_EACH(OxDataSeries, series, table->series) {
            const OxPoint *points = &g_array_index(series->points, OxPoint, 0);
            for (guint k = 0; k < series->points->len; k++)
                g_assert_true(isfinite(points[k].x) && isfinite(points[k].y) &&
                              (k == 0 || points[k].x >= points[k - 1].x));
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/data/dialects/round-trip", test_round_trip);
    g_test_add_func("/data/dialects/jumble", test_jumble);
    return g_test_run();
}
