#include "app/scenarios/comparison-export.h"

#include "app/scenarios/comparison-words.h"
#include "expr/language.h"
#include "expr/number.h"
#include "formats/table.h"

typedef struct {
    const OxComparison *comparison;
    const OxModel *model;
    char separator;
    GString *out;
} Printer;

static void add_text(const Printer *printer, const char *text)
{
    g_string_append_c(printer->out, printer->separator);
    ox_table_append_text(printer->out, text ? text : "");
}

static void add_number(const Printer *printer, double number)
{
    char text[OX_NUMBER_SIZE];
    g_string_append_c(printer->out, printer->separator);
    if (isfinite(number))
        g_string_append(printer->out, ox_number_write(text, number));
}

static void print_header(const Printer *printer)
{
    const OxComparison *comparison = printer->comparison;
    ox_table_append_text(printer->out, "Part");
    add_text(printer, "Name");
    add_text(printer, "Units");
    for (guint i = 0; i < comparison->n_cases; i++)
        add_text(printer, comparison->cases[i].name);
    for (guint i = 0; i < comparison->n_cases; i++) {
        g_autofree char *title = g_strdup_printf("%s minus %s", comparison->cases[i].name,
                                                 comparison->cases[comparison->baseline].name);
        if (i != comparison->baseline)
            add_text(printer, title);
    }
    g_string_append_c(printer->out, '\n');
}

static void print_rows(const Printer *printer, const char *part, const GArray *rows)
{
    const OxComparison *comparison = printer->comparison;
    for (guint index = 0; index < rows->len; index++) {
        const OxComparedRow *row = ox_compared_row(rows, index);
        g_autofree char *name = ox_words_for_row(printer->model, row);
        ox_table_append_text(printer->out, part);
        add_text(printer, name);
        add_text(printer, ox_units_of_row(printer->model, row));
        for (guint i = 0; i < comparison->n_cases; i++)
            add_number(printer, row->values[i]);
        for (guint i = 0; i < comparison->n_cases; i++)
            if (i != comparison->baseline)
                add_number(printer, row->values[i] - row->values[comparison->baseline]);
        g_string_append_c(printer->out, '\n');
    }
}

GString *ox_comparison_print(const OxComparison *comparison, const OxModel *model, char separator)
{
    G_GNUC_UNUSED g_auto(OxNoLanguage) neutral = ox_language_suspend();
    const Printer printer = {comparison, model, separator, g_string_new(NULL)};
    g_autofree char *measure = ox_words_for_measure(comparison);
    print_header(&printer);
    print_rows(&printer, "Inputs", comparison->inputs);
    print_rows(&printer, measure, comparison->outcomes);
    return printer.out;
}
