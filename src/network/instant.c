#include "network/instant.h"

OxInstant *ox_instant_new(OxSystem *system, guint n_orders)
{
    OxInstant *instant = g_new0(OxInstant, 1);
    instant->system = ox_system_ref(system);
    instant->n_orders = n_orders;
    instant->impulses = (n_orders + 1) * system->stride;
    instant->before = instant->n_free = instant->impulses + system->stride;
    instant->drives = instant->before + 2 * system->stride;
    instant->size = instant->drives + (n_orders + 1) * system->drives->len;
    instant->values = g_new0(double, instant->size);
    instant->sums = ox_sums_new();
    instant->lines = g_array_new(FALSE, FALSE, sizeof(OxLine));
    return instant;
}

OxInstant *ox_instant_copy(const OxInstant *instant)
{
    if (!instant)
        return NULL;
    OxInstant *copy = g_memdup2(instant, sizeof *instant);
    ox_system_ref(copy->system);
    copy->values = g_memdup2(instant->values, instant->size * sizeof(double));
    copy->sums = (OxSums){g_array_copy(instant->sums.terms), g_array_copy(instant->sums.starts)};
    copy->lines = g_array_copy(instant->lines);
    copy->places = g_memdup2(instant->places, (instant->n_solved + 1) * sizeof(guint));
    copy->slots = g_memdup2(instant->slots, 2 * sizeof(guint) * instant->sums.terms->len);
    copy->matrix = ox_sparse_copy(instant->matrix);
    return copy;
}

void ox_instant_free(OxInstant *instant)
{
    if (!instant)
        return;
    ox_system_unref(instant->system);
    g_free(instant->values);
    ox_sums_clear(&instant->sums);
    g_array_unref(instant->lines);
    g_free(instant->places);
    g_free(instant->slots);
    ox_sparse_free(instant->matrix);
    g_free(instant);
}

static guint lifted(const OxInstant *instant, guint place, guint order)
{
    const OxSystem *system = instant->system;
    if (place >= 2 * system->stride)
        return instant->drives + order * system->drives->len + place - 2 * system->stride;
    return place ? place + order * system->stride : 0;
}

OxTerm ox_instant_lift(const OxInstant *instant, OxTerm term, guint order)
{
    return (OxTerm){term.k, lifted(instant, term.a, order), lifted(instant, term.b, order)};
}

static OxTerm moved(OxTerm term, guint from, guint to)
{
    return (OxTerm){term.k, term.a ? term.a - from + to : 0, term.b ? term.b - from + to : 0};
}

OxTerm ox_instant_before(const OxInstant *instant, OxTerm term)
{
    return moved(term, 0, instant->before);
}

static OxTerm opposite(OxTerm term)
{
    return (OxTerm){-term.k, term.a, term.b};
}

void ox_instant_write(OxInstant *instant, OxTerm term)
{
    g_array_append_val(instant->sums.terms, term);
}

void ox_instant_write_constant(OxInstant *instant, double value)
{
    ox_instant_write(instant, (OxTerm){value, instant->drives, 0});
}

void ox_instant_end_line(OxInstant *instant, OxLine line)
{
    ox_sums_close(&instant->sums);
    g_array_append_val(instant->lines, line);
}

void ox_instant_drop_line(OxInstant *instant)
{
    guint count = instant->lines->len - 1;
    g_array_set_size(instant->sums.terms, g_array_index(instant->sums.starts, guint, count));
    g_array_set_size(instant->sums.starts, count + 1);
    g_array_set_size(instant->lines, count);
}

/* Stands for a slope that is not known yet, and that nothing else will happen to cancel. */
static double any_slope(guint seed)
{
    return -1 - fmod((seed + 1) * G_SQRT2, 1);
}

void ox_instant_add_equation(OxInstant *instant, guint equation, const OxBend *bend, guint order)
{
    const OxSystem *system = instant->system;
    OxLine line = {OX_LINE_PLAIN, 0, order, ox_system_owner(system, equation)};
    OX_EACH_TERM(term, &system->equations, equation)
        ox_instant_write(instant, ox_instant_lift(instant, *term, order));
    if (bend) {
        line.kind = order ? OX_LINE_BEND_RATE : OX_LINE_BEND;
        line.index = bend - (const OxBend *)(gconstpointer)system->bends->data;
        for (guint i = 0; i < 2; i++) {
            OxTerm input = {any_slope(2 * equation + i), bend->inputs[i].a, bend->inputs[i].b};
            ox_instant_write(instant, ox_instant_lift(instant, input, order));
        }
        ox_instant_write_constant(instant, 0);
    }
    ox_instant_end_line(instant, line);
}

/* Over no time, a rate adds up to a change, and a drive to nothing. Of a bend it matters only that
 * it conducts. */
void ox_instant_add_impulse(OxInstant *instant, guint equation, const OxBend *bend)
{
    const OxSystem *system = instant->system;
    OX_EACH_TERM(term, &system->equations, equation) {
        guint place = MAX(term->a, term->b);
        if (place < system->stride) {
            ox_instant_write(instant, moved(*term, 0, instant->impulses));
        } else if (place < 2 * system->stride) {
            ox_instant_write(instant, moved(*term, system->stride, 0));
            ox_instant_write(instant, opposite(moved(*term, system->stride, instant->before)));
        }
    }
    if (bend)
        ox_instant_write(instant, opposite(moved(bend->inputs[0], 0, instant->impulses)));
    ox_instant_end_line(instant, (OxLine){.part = ox_system_owner(system, equation)});
}

static void write_column(OxInstant *instant, guint column, guint order)
{
    OX_EACH_TERM(term, &instant->system->columns, column)
        ox_instant_write(instant, ox_instant_lift(instant, *term, order));
}

void ox_instant_add_imposed(OxInstant *instant, const OxStartValue *start)
{
    const OxSystem *system = instant->system;
    const OxStartValue *first = (gconstpointer)system->network->starts->data;
    write_column(instant, start->column, start->kind == OX_START_SLOPE);
    if (start->formula)
        OX_EACH(const guint, column, ox_formula_reads(start->formula, OX_LEAF_COLUMN))
            write_column(instant, *column, 0);
    ox_instant_write_constant(instant, start->formula ? 0 : -system->numbers[start->number]);
    ox_instant_end_line(instant, (OxLine){start->formula ? OX_LINE_IMPOSED : OX_LINE_PLAIN,
                                          start - first, 0, start->part, .is_condition = TRUE});
    if (start->formula)
        ox_instant_touch_imposed(instant, instant->lines->len - 1);
}

void ox_instant_touch_imposed(OxInstant *instant, guint line)
{
    const OxSystem *system = instant->system;
    const OxSums *columns = &system->columns;
    const OxStartValue *start = &g_array_index(system->network->starts, OxStartValue,
                                               g_array_index(instant->lines, OxLine, line).index);
    const GArray *reads = ox_formula_reads(start->formula, OX_LEAF_COLUMN);
    g_autofree double *row = reads->len ? g_new(double, ox_sums_count(columns)) : NULL;
    for (guint i = 0; row && i < reads->len; i++) {
        guint column = g_array_index(reads, guint, i);
        row[column] = 0;
        OX_EACH_TERM(term, columns, column)
            row[column] += ox_term_value(ox_instant_lift(instant, *term, 0), instant->values);
    }
    OxFormulaInputs inputs = {system->numbers, row, .time = instant->time};
    double constant = -ox_formula_evaluate(start->formula, &inputs).value;
    OxTerm *written = ox_sums_at(&instant->sums, line) +
                      (ox_sums_at(columns, start->column + 1) - ox_sums_at(columns, start->column));
    for (guint i = 0; row && i < reads->len; i++) {
        inputs.by = (OxLeaf){OX_LEAF_COLUMN, g_array_index(reads, guint, i)};
        double slope = ox_formula_evaluate(start->formula, &inputs).slope;
        slope = isfinite(slope) ? slope : 0;
        constant += slope * row[inputs.by.index];
        OX_EACH_TERM(term, columns, inputs.by.index)
            (written++)->k = -slope * term->k;
    }
    written->k = constant;
}

void ox_instant_close(OxInstant *instant, const guint8 *is_solved)
{
    g_autofree guint *column_of = g_new0(guint, instant->size);
    instant->places = g_new0(guint, instant->lines->len + 1);
    for (guint place = 1; place < instant->n_free; place++) {
        if (is_solved[place]) {
            column_of[place] = ++instant->n_solved;
            instant->places[instant->n_solved] = place;
        }
    }
    guint n_entries = 2 * instant->sums.terms->len;
    g_autofree OxEntry *entries = g_new(OxEntry, n_entries + 1);
    OxEntry *entry = entries;
    for (guint line = 0, count = 0; line < instant->lines->len; line++) {
        guint row = g_array_index(instant->lines, OxLine, line).is_spare ? 0 : ++count;
        OX_EACH_TERM(term, &instant->sums, line) {
            *entry++ = (OxEntry){row, column_of[term->a]};
            *entry++ = (OxEntry){row, column_of[term->b]};
        }
    }
    instant->slots = g_new(guint, n_entries + 1);
    g_autoptr(OxPattern) pattern =
        ox_pattern_new(instant->n_solved, entries, n_entries, instant->slots);
    instant->matrix = ox_sparse_new(pattern, FALSE);
}

void ox_instant_begin(OxInstant *instant, const double *point, OxMoment moment, gboolean frozen)
{
    const OxSystem *system = instant->system;
    gsize n_bytes = 2 * sizeof(double) * system->stride;
    instant->time = moment.time;
    memset(instant->values, 0, instant->size * sizeof(double));
    memcpy(instant->values, point, n_bytes);
    memcpy(instant->values + instant->before, point, n_bytes);
    for (guint order = 0; order <= (frozen ? 0 : instant->n_orders); order++)
        ox_system_drive(system, moment, order,
                        instant->values + lifted(instant, 2 * system->stride, order));
}

void ox_instant_get_point(const OxInstant *instant, double *point)
{
    const OxSystem *system = instant->system;
    gsize n_values = 2 * (gsize)system->stride;
    memcpy(point, instant->values, n_values * sizeof(double));
    memcpy(point + n_values, instant->values + instant->drives,
           system->drives->len * sizeof(double));
}
