#include "network/builder.h"

OxSums ox_sums_new(void)
{
    OxSums sums = {g_array_sized_new(FALSE, FALSE, sizeof(OxTerm), 1),
                   g_array_new(FALSE, TRUE, sizeof(guint))};
    ox_sums_close(&sums);
    return sums;
}

void ox_sums_clear(OxSums *sums)
{
    g_clear_pointer(&sums->terms, g_array_unref);
    g_clear_pointer(&sums->starts, g_array_unref);
}

void ox_sums_close(OxSums *sums)
{
    g_array_append_val(sums->starts, sums->terms->len);
}

static guint unknown_at(const OxSystem *system, guint place)
{
    return place < 2 * system->stride ? place % system->stride : 0;
}

static OxEntry *add_entries(const OxSystem *system, OxEntry *entry, guint row, OxTerm term)
{
    *entry++ = (OxEntry){row, unknown_at(system, term.a)};
    *entry++ = (OxEntry){row, unknown_at(system, term.b)};
    return entry;
}

static void lay_out_jacobians(OxSystem *system)
{
    guint n_of_bends = 4 * system->bends->len;
    guint n_entries = n_of_bends + 2 * system->equations.terms->len;
    g_autofree OxEntry *entries = g_new(OxEntry, n_entries + 1);
    g_autofree guint *slots = g_new(guint, n_entries + 1);
    OxEntry *entry = entries;
    OX_EACH(const OxBend, bend, system->bends)
        for (guint i = 0; i < 2; i++)
            entry = add_entries(system, entry, bend->unknown, bend->inputs[i]);
    for (guint row = 1; row <= system->n_unknowns; row++)
        OX_EACH_TERM(term, &system->equations, row)
            entry = add_entries(system, entry, row, *term);
    system->pattern = ox_pattern_new(system->n_unknowns, entries, n_entries, slots);
    system->bend_slots = g_memdup2(slots, n_of_bends * sizeof *slots);
    system->by_value = g_new0(double, ox_pattern_n_slots(system->pattern));
    system->by_rate = g_new0(double, ox_pattern_n_slots(system->pattern));
    const guint *slot = slots + n_of_bends;
    OX_EACH(const OxTerm, term, system->equations.terms) {
        double *values =
            MAX(term->a, term->b) > system->stride ? system->by_rate : system->by_value;
        values[*slot++] += term->k;
        values[*slot++] -= term->k;
    }
}

static void note_driven_equations(OxSystem *system)
{
    for (guint row = 1; row <= system->n_unknowns; row++) {
        gboolean is_driven = FALSE;
        OX_EACH_TERM(term, &system->equations, row)
            is_driven |= MAX(term->a, term->b) >= 2 * system->stride;
        if (is_driven)
            g_array_append_val(system->driven, row);
    }
}

static void note_computed_columns(OxSystem *system)
{
    system->is_computed = g_new0(guint8, ox_sums_count(&system->columns));
    OX_EACH(const OxProduct, product, system->products) {
        system->is_computed[product->column] = TRUE;
        g_array_append_vals(system->ingredients, product->factors, 2);
    }
    OX_EACH(const OxDerived, output, system->network->outputs) {
        const GArray *reads = ox_formula_reads(output->formula, OX_LEAF_COLUMN);
        system->is_computed[output->index] = TRUE;
        g_array_append_vals(system->ingredients, reads->data, reads->len);
        g_array_append_val(system->ingredients, output->index);
    }
}

OxSystem *ox_system_new(OxNetwork *network, const double *numbers, GPtrArray *problems)
{
    g_autoptr(OxSystem) system = g_new0(OxSystem, 1);
    ox_shares_init(&system->shares);
    system->network = ox_network_ref(network);
    system->numbers = ox_network_evaluate_numbers(network, numbers);
    system->equations = ox_sums_new();
    system->columns = ox_sums_new();
    system->placings = ox_sums_new();
    system->owners = g_array_new(FALSE, TRUE, sizeof(guint));
    system->placing_parts = g_array_new(FALSE, FALSE, sizeof(guint));
    system->rates = g_array_new(FALSE, FALSE, sizeof(OxTerm));
    system->dilutions = g_array_new(FALSE, FALSE, sizeof(double));
    system->driven = g_array_new(FALSE, FALSE, sizeof(guint));
    system->drives = g_array_new(FALSE, FALSE, sizeof(OxDrive));
    system->bends = g_array_new(FALSE, FALSE, sizeof(OxBend));
    system->stores = g_array_new(FALSE, FALSE, sizeof(OxStore));
    system->products = g_array_new(FALSE, FALSE, sizeof(OxProduct));
    system->ingredients = g_array_new(FALSE, FALSE, sizeof(guint));
    if (!ox_build_system(system, problems))
        return NULL;
    lay_out_jacobians(system);
    note_driven_equations(system);
    note_computed_columns(system);
    return g_steal_pointer(&system);
}

OxSystem *ox_system_ref(OxSystem *system)
{
    ox_shares_add(&system->shares);
    return system;
}

void ox_system_unref(OxSystem *system)
{
    if (!ox_shares_drop(&system->shares))
        return;
    GArray *lists[] = {system->owners,   system->placing_parts, system->rates,
                       system->drives,   system->bends,         system->stores,
                       system->products, system->ingredients,   system->dilutions,
                       system->driven};
    for (guint i = 0; i < G_N_ELEMENTS(lists); i++)
        g_array_unref(lists[i]);
    ox_sums_clear(&system->equations);
    ox_sums_clear(&system->columns);
    ox_sums_clear(&system->placings);
    g_clear_pointer(&system->pattern, ox_pattern_unref);
    g_free(system->by_value);
    g_free(system->by_rate);
    g_free(system->bend_slots);
    g_free(system->is_computed);
    g_free(system->numbers);
    ox_network_unref(system->network);
    g_free(system);
}

void ox_system_drive(const OxSystem *system, OxMoment moment, guint order, double *values)
{
    OX_EACH(const OxDrive, drive, system->drives)
        *values++ = ox_drive_value(drive, moment, order);
}

void ox_system_residuals(const OxSystem *system, const double *point, double time,
                         double *residuals)
{
    for (guint row = 1; row <= system->n_unknowns; row++)
        residuals[row] = ox_sums_value(&system->equations, row, point);
    OX_EACH(const OxBend, bend, system->bends)
        residuals[bend->unknown] -= ox_bend_tangent(bend, ox_term_value(bend->inputs[0], point),
                                                    ox_term_value(bend->inputs[1], point), time)
                                        .value;
}

void ox_system_fill_row(const OxSystem *system, const double *point, double time, gboolean whole,
                        double *row)
{
    const GArray *wanted = whole ? NULL : system->ingredients;
    for (guint i = 0, n = wanted ? wanted->len : ox_sums_count(&system->columns); i < n; i++) {
        guint column = wanted ? g_array_index(wanted, guint, i) : i;
        row[column] = ox_sums_value(&system->columns, column, point);
    }
    /* Adding nil turns −0 into 0. */
    OX_EACH(const OxProduct, product, system->products)
        row[product->column] = row[product->factors[0]] * row[product->factors[1]] + 0.0;
    OxFormulaInputs inputs = {system->numbers, row, .time = time};
    OX_EACH(const OxDerived, output, system->network->outputs)
        if (isnan(system->numbers[ox_network_part(system->network, output->part)->first_number]))
            row[output->index] = ox_formula_evaluate(output->formula, &inputs).value;
}
