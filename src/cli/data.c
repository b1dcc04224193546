/* oxbow-cli data: a table of observations as it is read, with all that there is to say about it. */
#include "formats/data/data.h"
#include "cli/input.h"
#include "cli/options.h"
#include "cli/output.h"
#include "formats/digits.h"
#include "formats/table.h"
#include "model/observations/headings.h"
#include "model/observations/observations.h"

#include <glib/gi18n.h>

/* In the order of what they stand for. */
static const char *const separators[] = {"comma", "semicolon", "tab", "bar", "space", NULL};
static const char *const marks[] = {"point", "comma", NULL};
static const char *const layouts[] = {"down", "across", NULL};
static const char *const styles[] = {"numbers", "ymd",    "dmy",  "mdy", "months",
                                     "years",   "serial", "unix", NULL};

static const char *const answers[OX_DATA_N_QUESTIONS] = {
    [OX_DATA_ASKS_SEPARATOR] = N_("Give --separator to say what parts the cells."),
    [OX_DATA_ASKS_DECIMAL_MARK] = N_("Give --decimal point or --decimal comma."),
    [OX_DATA_ASKS_TIME_COLUMN] =
        N_("Give --time with the column’s number, or --time none to count the rows."),
    [OX_DATA_ASKS_TIME_STYLE] =
        N_("Give --times with dmy, mdy, ymd, months, years, serial, unix or numbers."),
    [OX_DATA_ASKS_TO_SKIP] = N_("Correct it, or give --skip-unreadable to leave it out."),
};

typedef struct {
    char *model, *output, *separator, *decimal, *first_line, *layout, *time, *times, *unit, *origin;
} Arguments;

static void arguments_clear(Arguments *given)
{
    char *all[] = {given->model,      given->output, given->separator, given->decimal,
                   given->first_line, given->layout, given->time,      given->times,
                   given->unit,       given->origin};
    for (guint i = 0; i < G_N_ELEMENTS(all); i++)
        g_free(all[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Arguments, arguments_clear)

static GStrv parse(const OxCommand *command, char **argv, Arguments *given, OxDataChoices *choices)
{
    const GOptionEntry options[] = {
        {"model", 0, 0, G_OPTION_ARG_FILENAME, &given->model,
         N_("Match the columns and the times to this model"), N_("FILE")},
        {"separator", 0, 0, G_OPTION_ARG_FILENAME, &given->separator,
         N_("Between cells: comma, semicolon, tab, bar or space"), N_("WORD")},
        {"decimal", 0, 0, G_OPTION_ARG_FILENAME, &given->decimal,
         N_("The decimal mark: point or comma"), N_("WORD")},
        {"first-line", 0, 0, G_OPTION_ARG_FILENAME, &given->first_line,
         N_("Pass over all above this line"), "N"},
        {"layout", 0, 0, G_OPTION_ARG_FILENAME, &given->layout,
         N_("How the times run: down or across"), N_("WORD")},
        {"time", 0, 0, G_OPTION_ARG_FILENAME, &given->time,
         N_("The column of the times, from 1; or none, to count the rows"), "N"},
        {"times", 0, 0, G_OPTION_ARG_FILENAME, &given->times,
         N_("What the times are: numbers, ymd, dmy, mdy, months, years, serial or unix"),
         N_("WORD")},
        {"unit", 0, 0, G_OPTION_ARG_FILENAME, &given->unit,
         N_("Count time in this unit, such as day"), N_("UNIT")},
        {"origin", 0, 0, G_OPTION_ARG_FILENAME, &given->origin,
         N_("The date at which the run starts"), N_("DATE")},
        {"fractions", 0, 0, G_OPTION_ARG_NONE, &choices->percent_as_fraction,
         N_("Read percentages as fractions of one")},
        {"skip-unreadable", 0, 0, G_OPTION_ARG_NONE, &choices->skip_unreadable,
         N_("Leave out what cannot be read, with a warning")},
        G_OPTION_ENTRY_NULL,
    };
    return ox_options_parse_with_output(command, options, argv, &given->output);
}

/* The word's place from 1, or 0 if none is given. */
static gboolean pick(const char *option, const char *word, const char *const *words, guint *place)
{
    for (*place = 0; word && words[*place];)
        if (g_ascii_strcasecmp(word, words[(*place)++]) == 0)
            return TRUE;
    g_autofree char *list = g_strjoinv(", ", (GStrv)words);
    return !word || ox_usage_error(_("%s takes one of: %s."), option, list);
}

static gboolean make_choices(const Arguments *given, OxDataChoices *choices)
{
    guint separator, mark, layout, style;
    guint64 first_line = 0, column = 0;
    gboolean counts = g_strcmp0(given->time, "none") == 0;
    if (!pick("--separator", given->separator, separators, &separator) ||
        !pick("--decimal", given->decimal, marks, &mark) ||
        !pick("--layout", given->layout, layouts, &layout) ||
        !pick("--times", given->times, styles, &style) ||
        !ox_option_whole_number("--first-line", given->first_line, 1, G_MAXINT, &first_line) ||
        !ox_option_whole_number("--time", counts ? NULL : given->time, 1, G_MAXINT, &column))
        return FALSE;
    choices->separator = "\0,;\t| "[separator];
    choices->decimal_mark = "\0.,"[mark];
    choices->layout = layout;
    choices->time_style = style;
    choices->first_line = first_line;
    choices->time_column = counts ? OX_DATA_COUNT_ROWS : (int)column;
    choices->time_unit = given->unit ? ox_calendar_find(given->unit) : NULL;
    choices->origin = given->origin;
    if (given->origin && !g_utf8_validate(given->origin, -1, NULL))
        return ox_usage_error(_("--origin takes a date, such as 2024-01-31."));
    return !given->unit || choices->time_unit ||
           ox_usage_error(_("--unit takes a unit of time, such as hour, day, month or year."));
}

/* A series that measures an element is headed as that is. */
static void print_headings(FILE *stream, const OxDataTable *table, const OxModel *model)
{
    g_autoptr(GString) line = g_string_new("time");
    OX_FOR_EACH(OxDataSeries, series, table->series) {
        OxSeries measured =
            model ? ox_model_match_heading(model, series->name, NULL) : (OxSeries){0};
        g_autofree char *title = measured.element ? ox_series_dup_title(model, measured) : NULL;
        g_autofree char *heading = ox_input_one_line(title ? title : series->name);
        g_string_append_c(line, ',');
        ox_table_append_text(line, heading);
    }
    fprintf(stream, "%s\n", line->str);
}

static void print_rows(FILE *stream, const OxDataTable *table)
{
    g_autofree guint *places = g_new0(guint, table->series->len);
    g_autofree double *values = g_new(double, table->series->len);
    char digits[OX_NUMBER_SIZE];
    for (const OxDataStamp *stamp; (stamp = ox_data_table_next_row(table, places, values));) {
        fwrite(digits, 1, ox_digits_write(digits, stamp->time), stream);
        for (guint i = 0; i < table->series->len; i++) {
            fputc(',', stream);
            if (!isnan(values[i]))
                fwrite(digits, 1, ox_digits_write(digits, values[i]), stream);
        }
        fputc('\n', stream);
    }
}

static void check_against(const OxModel *model, const OxDataTable *table)
{
    OX_FOR_EACH(OxDataSeries, series, table->series) {
        OxSeries measured = ox_model_match_heading(model, series->name, NULL);
        if (!measured.element)
            ox_problems_add_at(table->problems, OX_SEVERITY_NOTE, 0,
                               _("“%s” names no element of the model."), series->name);
        g_autofree char *doubt = ox_data_series_dup_doubt(series, model, measured);
        if (doubt)
            ox_problems_add_at(table->problems, OX_SEVERITY_WARNING, 0, "%s: %s", series->name,
                               doubt);
    }
}

static OxDataTable *read_table(const char *path, const OxDataChoices *choices, const OxModel *model)
{
    g_autoptr(GPtrArray) problems = ox_problems_new();
    g_autofree char *text = ox_data_load(path, problems);
    const OxInput input = {path};
    if (!ox_input_report_all(&input, problems))
        return NULL;
    g_autoptr(OxDataTable) table = ox_data_read(text, choices, model, NULL);
    if (model)
        check_against(model, table);
    if (answers[table->question]) {
        OxProblem *error = table->problems->pdata[0];
        g_autofree char *cause = error->message;
        error->message = g_strjoin(" ", cause, _(answers[table->question]), NULL);
    }
    return ox_input_report_all(&input, table->problems) ? g_steal_pointer(&table) : NULL;
}

OxExit ox_command_data(const OxCommand *command, char **argv)
{
    g_auto(Arguments) given = {0};
    OxDataChoices choices = {0};
    g_auto(GStrv) files = parse(command, argv, &given, &choices);
    if (!files || !make_choices(&given, &choices) ||
        (given.model && !ox_output_check_path(given.output, given.model)))
        return OX_EXIT_USAGE;

    g_auto(OxInput) input = {0};
    if (given.model && !ox_input_open(&input, given.model))
        return OX_EXIT_FAULT;
    g_autoptr(OxDataTable) table = read_table(files[0], &choices, input.model);
    g_auto(OxOutput) output = {0};
    if (!table || !ox_output_open(&output, given.output))
        return OX_EXIT_FAULT;
    print_headings(output.stream, table, input.model);
    print_rows(output.stream, table);
    return ox_output_finish(&output) ? OX_EXIT_DONE : OX_EXIT_FAULT;
}
