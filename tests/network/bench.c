#include "bench.h"

#include "model/network/components.h"
#include "support/netlist.h"

#define N_ROWS 200

/* Gives each domain's node 0 a name of its own, and its reference when it is first met. */
static void add_part(GPtrArray *lines, const char *line, gboolean *has_reference)
{
    static const char *const references[] = {
        "ground ground ref0", "temperature_source ambient ref1 T=293.15", "open_air air ref2",
        "frame frame ref3", "rotational_frame housing ref4"};
    g_auto(GStrv) words = g_strsplit(line, " ", -1);
    g_auto(GStrv) kind = g_strsplit(words[0], ":", 2);
    for (guint i = 2; words[i]; i++) {
        if (!g_str_equal(words[i], "0"))
            continue;
        OxDomain domain = ox_component_find(kind[0], kind[1])->terminals[i - 2].domain;
        g_free(words[i]);
        words[i] = g_strdup_printf("ref%d", domain);
        if (!has_reference[domain])
            g_ptr_array_add(lines, g_strdup(references[domain]));
        has_reference[domain] = TRUE;
    }
    g_ptr_array_add(lines, g_strjoinv(" ", words));
}

static OxModel *new_model(const char *netlist)
{
    gboolean has_reference[OX_N_DOMAINS] = {0};
    g_autoptr(GPtrArray) lines = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    g_auto(GStrv) parts = g_strsplit(netlist, ";", -1);
    for (guint i = 0; parts[i]; i++)
        if (*g_strstrip(parts[i]))
            add_part(lines, parts[i], has_reference);
    g_autofree char *text = g_strjoinv(";", (char **)lines->pdata);
    return netlist_new(text);
}

OxSolverSettings until(double stop)
{
    return (OxSolverSettings){0, stop, OX_METHOD_RADAU, .step = NAN, .rtol = 1e-6, .atol = 1e-9};
}

OxSolverSettings cold_until(double stop)
{
    OxSolverSettings settings = until(stop);
    settings.cold_start = TRUE;
    return settings;
}

Bench *bench_new(const char *netlist, OxSolverSettings settings)
{
    Bench *bench = g_new0(Bench, 1);
    bench->model = new_model(netlist);
    bench->problems = ox_problems_new();
    bench->network = ox_network_compile(bench->model, bench->problems);
    if (!bench->network)
        return bench;
    bench->numbers = g_new(double, ox_network_n_numbers(bench->network));
    for (guint i = 0; i < ox_network_n_numbers(bench->network); i++) {
        const char *key = NULL;
        const OxElement *part =
            ox_model_element(bench->model, ox_network_number(bench->network, i, &key));
        bench->numbers[i] = part->rule.numbers[ox_rule_kind_find_number(part->rule.kind, key)];
    }
    bench->transient = ox_transient_new(bench->network, &settings, bench->numbers);
    return bench;
}

void bench_free(Bench *bench)
{
    ox_transient_free(bench->transient);
    g_clear_pointer(&bench->network, ox_network_unref);
    g_free(bench->numbers);
    g_ptr_array_unref(bench->problems);
    ox_model_free(bench->model);
    g_free(bench);
}

guint bench_column(const Bench *bench, const char *variable)
{
    const OxColumns *columns = ox_network_columns(bench->network);
    for (guint i = 0; i < ox_columns_count(columns); i++)
        if (g_str_equal(ox_columns_name(columns, i), variable))
            return i;
    g_error("No column %s", variable);
}

guint bench_number(const Bench *bench, const char *part, const char *key)
{
    for (guint i = 0; i < ox_network_n_numbers(bench->network); i++) {
        const char *found = NULL;
        OxId id = ox_network_number(bench->network, i, &found);
        if (g_str_equal(ox_model_element(bench->model, id)->name, part) && g_str_equal(found, key))
            return i;
    }
    g_error("No number %s.%s", part, key);
}

static const OxProblem *failure_by(Bench *bench, double time)
{
    if (!bench->transient)
        return ox_problems_first_error(bench->problems);
    ox_transient_advance(bench->transient, time);
    return ox_transient_failure(bench->transient);
}

double value_at(Bench *bench, double time, const char *variable)
{
    const OxProblem *failure = failure_by(bench, time);
    if (failure) {
        g_test_fail_printf("%s at %g: %s", variable, failure->time, failure->message);
        return NAN;
    }
    guint column = bench_column(bench, variable);
    double alone = ox_transient_value(bench->transient, column);
    g_assert_cmpfloat(alone, ==, ox_transient_row(bench->transient)[column]);
    return alone;
}

double steady_value(const Bench *bench, const char *variable)
{
    g_autofree double *row = g_new0(double, ox_columns_count(ox_network_columns(bench->network)));
    OxSolverSettings settings = until(1);
    if (!ox_network_solve_steady(bench->network, &settings, bench->numbers, FALSE, row,
                                 bench->problems))
        g_test_fail_printf("%s", ox_problems_first_error(bench->problems)->message);
    return row[bench_column(bench, variable)];
}

double greatest_miss(const char *netlist, OxSolverSettings settings, const char *variable,
                     double (*exact)(double time))
{
    g_autoptr(Bench) bench = bench_new(netlist, settings);
    double greatest = 0;
    for (guint row = 0; row <= N_ROWS && !isnan(greatest); row++) {
        double time = settings.stop * row / N_ROWS;
        double miss = fabs(value_at(bench, time, variable) - exact(time));
        greatest = miss <= greatest ? greatest : miss;
    }
    return greatest;
}

void assert_blames(const char *netlist, OxSolverSettings settings, const char *words,
                   const char *parts)
{
    g_autoptr(Bench) bench = bench_new(netlist, settings);
    const OxProblem *failure = failure_by(bench, settings.stop);
    g_autoptr(GString) marked = g_string_new(NULL);
    g_assert_nonnull(failure);
    OX_FOR_EACH(OxElement, part, ox_model_items(bench->model, OX_ITEM_ELEMENT)) {
        gboolean is_marked = part->item.id == failure->element;
        for (guint i = 0; failure->members && i < failure->members->len; i++)
            is_marked |= g_array_index(failure->members, OxId, i) == part->item.id;
        if (is_marked)
            g_string_append_printf(marked, marked->len ? " %s" : "%s", part->name);
    }
    if (!strstr(failure->message, words) || !g_str_equal(marked->str, parts))
        g_test_fail_printf("Expected “%s” on %s, but got this on %s: %s", words, parts, marked->str,
                           failure->message);
}
