#include "fuzz/targets.h"

#include "expr/lexicon.h"
#include "expr/respell.h"
#include "formats/data/data.h"
#include "formats/decode.h"
#include "formats/formats.h"
#include "formats/points.h"
#include "formats/quick-text.h"
#include "model/edit.h"
#include "model/observations/headings.h"

/* Has one of each thing that a formula or a heading can name. */
static const char host_text[] =
    "{'format': 'oxbow', 'version': 1, 'allow_formulas': true,"
    " 'time': {'stop': 4, 'dt': 0.5, 'unit': 'day'},"
    " 'dimensions': [{'name': 'D', 'members': 'p\\nq\\nr'}, {'name': 'E', 'members': '1\\n2'},"
    "                {'name': 'Sub', 'members': 'q\\nr'}],"
    " 'macros': [{'name': 'twice', 'parameters': 'u', 'body': 'twice = 2 * u'}],"
    " 'elements': ["
    "  {'kind': 'stock', 'name': 'a', 'initial': 3, 'units': 'kg'},"
    "  {'kind': 'stock', 'name': 'v', 'dimensions': 'D', 'initial': 1},"
    "  {'kind': 'stock', 'name': 'm', 'dimensions': 'D, E', 'initial': 2},"
    "  {'kind': 'converter', 'name': 'b',"
    "   'rule': {'kind': 'formula', 'text': 'TIME', 'points': [[0, 1], [2, 5]]}},"
    "  {'kind': 'flow', 'name': 'x', 'to': 'a', 'rule': {'kind': 'constant', 'value': 1}},"
    "  {'kind': 'flow', 'name': 'y', 'to': 'v', 'dimensions': 'D',"
    "   'rule': {'kind': 'constant', 'value': 1}}]}";

static OxModel *new_host(void)
{
    static OxModel *host;
    if (!host) {
        char *text = g_strdelimit(g_strdup(host_text), "'", '"');
        g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
        g_autoptr(GPtrArray) problems = ox_problems_new();
        host = ox_format_native()->read(bytes, problems);
        g_assert_nonnull(host);
    }
    return ox_model_copy(host);
}

/* NULL if the input could not have been typed or pasted. */
static char *dup_text(GBytes *input)
{
    g_autoptr(GPtrArray) problems = ox_problems_new();
    return ox_decode_text(input, problems);
}

static void try_file(GBytes *input, const char *extension)
{
    const OxFormat *format = ox_format_for_path(extension);
    g_autoptr(GPtrArray) problems = ox_problems_new();
    g_autoptr(OxLines) lines = ox_lines_new();
    g_autoptr(OxModel) model = format->read_located(input, lines, problems);
    fuzz_check_problems(problems);
    if (model)
        fuzz_model(model, format->has_equations);
    else
        g_assert_nonnull(ox_problems_first_error(problems));
}

static void try_as_units(const char *text)
{
    g_autoptr(OxLexicon) lexicon = ox_lexicon_new();
    OxUnit unit;
    ox_lexicon_declare(lexicon, text, NULL);
    if (ox_lexicon_parse(lexicon, text, &unit, NULL))
        g_free(ox_lexicon_print(lexicon, unit));
}

/* One name is a number and the other an array, so formulas of either shape get to run. */
static void try_as_formula(const char *text, const char *name)
{
    g_autoptr(OxModel) model = new_host();
    ox_model_set_formula(model, ox_model_find(model, name)->item.id, text);
    ox_model_settle(model);
    fuzz_model(model, TRUE);
}

static char *rename_a(const OxNameUse *use, gpointer data)
{
    return g_str_equal(use->key, "a") ? g_strdup("another_name") : NULL;
}

static void try_expression(GBytes *input, const char *extension)
{
    g_autofree char *text = dup_text(input);
    if (!text)
        return;
    try_as_units(text);
    g_free(ox_expr_respell(text, rename_a, NULL));

    OxSpan where = {0};
    g_autoptr(GError) error = NULL;
    g_autoptr(OxExpr) expr = ox_expr_parse(text, &where, &error);
    if (!expr) {
        g_assert_true(g_utf8_validate(error->message, -1, NULL));
        g_assert_true(where.start <= where.end && where.end <= strlen(text));
        return;
    }
    g_free(ox_expr_print(expr, NULL, NULL));
    try_as_formula(text, strlen(text) % 2 ? "x" : "y");
}

static void try_links(GBytes *input, const char *extension)
{
    try_file(input, extension);

    g_autofree char *text = dup_text(input);
    g_autoptr(OxModel) model = new_host();
    g_autoptr(OxQuickText) typed = text ? ox_quick_text_parse(text, model, "a", NULL) : NULL;
    if (typed && ox_quick_text_check(typed, model, NULL)) {
        g_free(ox_quick_text_describe(typed, model));
        ox_quick_text_apply(typed, model, 0);
        g_free(ox_quick_text_write(model));
    }
}

static void check_series(const OxDataSeries *series, const OxModel *model)
{
    const OxPoint *points = (const OxPoint *)(gpointer)series->points->data;
    g_assert_cmpuint(series->points->len, >, 0);
    for (guint i = 0; i < series->points->len; i++) {
        g_assert_true(isfinite(points[i].x) && isfinite(points[i].y));
        g_assert_true(i == 0 || points[i - 1].x <= points[i].x);
    }
    g_assert_true(g_utf8_validate(series->name, -1, NULL));
    OxSeries measured = ox_model_match_heading(model, series->name, NULL);
    g_free(ox_data_series_dup_doubt(series, model, measured));
}

static void read_table(const char *text, const OxDataChoices *choices)
{
    g_autoptr(OxModel) model = new_host();
    g_autoptr(OxDataTable) table = ox_data_read(text, choices, model, NULL);
    fuzz_check_problems(table->problems);
    g_assert_true((table->series->len == 0) == (ox_problems_first_error(table->problems) != NULL));
    OX_FOR_EACH(OxDataSeries, series, table->series)
        check_series(series, model);
}

/* What a user might answer. Taking it from the text leaves the input a plain table. */
static OxDataChoices choices_for(const char *text)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(g_str_hash(text));
    OxDataChoices choices = {.skip_unreadable = TRUE};
    choices.separator = "\0\0\0\0,;\t| "[g_rand_int_range(random, 0, 9)];
    choices.decimal_mark = "\0.,"[g_rand_int_range(random, 0, 3)];
    choices.layout = g_rand_int_range(random, 0, OX_DATA_ACROSS + 1);
    choices.time_column = g_rand_int_range(random, OX_DATA_COUNT_ROWS, 3);
    choices.time_style = g_rand_int_range(random, 0, OX_N_TIME_STYLES);
    choices.time_unit = &ox_calendar[g_rand_int_range(random, 0, OX_CALENDAR_SIZE)];
    choices.origin = g_rand_boolean(random) ? "2020-01-31" : NULL;
    choices.percent_as_fraction = g_rand_boolean(random);
    return choices;
}

static void try_data(GBytes *input, const char *extension)
{
    g_autofree char *text = dup_text(input);
    if (!text)
        return;
    OxDataChoices none = {0}, some = choices_for(text);
    read_table(text, &none);
    read_table(text, &some);

    OxPastedPoints pasted;
    if (ox_points_parse(text, &pasted, NULL))
        g_array_unref(pasted.points);
}

const FuzzTarget *fuzz_target_find(const char *name)
{
    static const FuzzTarget targets[] = {
        {"expression", try_expression}, {"oxbow", try_file, ".oxbow"},
        {"xmile", try_file, ".xmile"},  {"vensim", try_file, ".mdl"},
        {"modelica", try_file, ".mo"},  {"loopy", try_file, ".loopy"},
        {"links", try_links, ".csv"},   {"data", try_data},
    };
    for (guint i = 0; i < G_N_ELEMENTS(targets); i++)
        if (g_str_equal(name, targets[i].name))
            return &targets[i];
    return NULL;
}
