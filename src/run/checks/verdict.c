#include "run/checks/verdict.h"

#include "expr/number.h"
#include "run/checks/loop-search.h"
#include "run/checks/shapes.h"
#include "run/checks/words.h"

#include <glib/gi18n.h>

/* Shares of the size of the values: what is put down to rounding, and how far a total may drift. */
#define ROUNDING 1e-12
#define USUAL_DRIFT 1e-6
#define SAME_ROW 1e-6 /* of a step */

static OxVerdict *new_pass(void)
{
    OxVerdict *verdict = g_new(OxVerdict, 1);
    *verdict = (OxVerdict){.passed = TRUE, .value = NAN};
    return verdict;
}

OxVerdict *ox_verdict_fail(const char *format, ...)
{
    OxVerdict *verdict = g_new(OxVerdict, 1);
    va_list arguments;
    va_start(arguments, format);
    *verdict = (OxVerdict){.reason = g_strdup_vprintf(format, arguments), .value = NAN};
    va_end(arguments);
    return verdict;
}

void ox_verdict_free(OxVerdict *verdict)
{
    if (verdict)
        g_free(verdict->reason);
    g_free(verdict);
}

guint ox_verdicts_count_passed(const GPtrArray *verdicts)
{
    guint count = 0;
    OX_FOR_EACH(OxVerdict, verdict, verdicts)
        count += verdict->passed;
    return count;
}

/* With as few digits as tell it from another number. */
static int digits_to_tell(double value, double other)
{
    char a[OX_NUMBER_SIZE], b[OX_NUMBER_SIZE];
    int digits = 4;
    while (digits < 17 &&
           g_str_equal(ox_number_show(a, value, digits), ox_number_show(b, other, digits)))
        digits++;
    return digits;
}

static OxVerdict *compare(const OxCheck *check, double value, double rounding)
{
    if (isnan(check->value))
        return ox_verdict_fail(_("The check has no value to compare with."));
    double slack = ox_check_tolerance(check) + rounding, excess = value - check->value;
    if ((check->relation == OX_RELATION_AT_MOST || excess >= -slack) &&
        (check->relation == OX_RELATION_AT_LEAST || excess <= slack))
        return new_pass();
    char found[OX_NUMBER_SIZE], wanted[OX_NUMBER_SIZE];
    ox_number_show(found, value, digits_to_tell(value, check->value));
    ox_number_show(wanted, check->value, 0);
    if (check->relation == OX_RELATION_AT_LEAST)
        /* Translators: here and below, the value that was found and the one that was wanted. */
        return ox_verdict_fail(_("It is %s, which is less than %s."), found, wanted);
    if (check->relation == OX_RELATION_AT_MOST)
        return ox_verdict_fail(_("It is %s, which is more than %s."), found, wanted);
    return ox_verdict_fail(_("It is %s, not %s."), found, wanted);
}

static OxVerdict *judge_value(const OxCheck *check, const OxTrace *trace)
{
    char text[OX_NUMBER_SIZE];
    double first = trace->times[0], last = trace->times[trace->count - 1];
    double time = isnan(check->time) ? last : check->time, near = SAME_ROW * trace->dt;
    if (time < first - near)
        return ox_verdict_fail(_("The run only starts at time %s."),
                               ox_number_show(text, first, 6));
    /* A run ends with the row that is nearest its stop time. */
    if (time > last + trace->dt / 2 + near)
        return ox_verdict_fail(_("The run already ends at time %s."),
                               ox_number_show(text, last, 6));

    gsize row = 0;
    double size = fabs(trace->values[0]);
    while (row + 1 < trace->count && trace->times[row] < time - near)
        size = fmax(size, fabs(trace->values[++row]));
    double value = trace->values[row], early = trace->times[row] - time;
    if (row > 0 && early > near)
        value +=
            (trace->values[row - 1] - value) * early / (trace->times[row] - trace->times[row - 1]);
    OxVerdict *verdict = compare(check, value, ROUNDING * size);
    verdict->value = value;
    return verdict;
}

static const char *describe_course(OxShapes shapes)
{
    if (shapes.grows)
        return _("It only grows.");
    if (shapes.falls)
        return _("It only falls.");
    if (shapes.oscillates)
        return _("It goes up and down again and again.");
    if (shapes.n_turns == 0)
        return _("It hardly moves.");
    return shapes.n_turns == 1 ? _("It turns round once.") : _("It turns round twice.");
}

static OxVerdict *judge_shape(const OxCheck *check, const OxTrace *trace)
{
    OxShapes shapes = ox_shapes_of(trace->values, trace->count, trace->noisy);
    const gboolean has[] = {
        [OX_CURVE_GROWS] = shapes.grows,           [OX_CURVE_FALLS] = shapes.falls,
        [OX_CURVE_SETTLES] = shapes.settles,       [OX_CURVE_OSCILLATES] = shapes.oscillates,
        [OX_CURVE_OVERSHOOTS] = shapes.overshoots,
    };
    if (has[check->shape])
        return new_pass();
    if (!shapes.moves)
        return ox_verdict_fail("%s", trace->noisy ? _("It does not change, other than by chance.")
                                                  : _("It does not change."));
    if (check->shape == OX_CURVE_SETTLES)
        return ox_verdict_fail(_("It still moves in the last quarter of the run."));
    if (check->shape == OX_CURVE_OVERSHOOTS && shapes.n_turns > 0)
        return ox_verdict_fail(_("It has no first peak that stands above all the rest."));
    return ox_verdict_fail("%s", describe_course(shapes));
}

static OxVerdict *judge_total(const OxCheck *check, const OxTrace *trace)
{
    const double *values = trace->values;
    gsize worst = 0;
    for (gsize row = 1; row < trace->count; row++) {
        if (fabs(values[row] - values[0]) > fabs(values[worst] - values[0]))
            worst = row;
    }
    double slack = isnan(check->tolerance) ? USUAL_DRIFT * trace->largest
                                           : fabs(check->tolerance) + ROUNDING * trace->largest;
    if (fabs(values[worst] - values[0]) <= slack)
        return new_pass();
    char first[OX_NUMBER_SIZE], later[OX_NUMBER_SIZE], time[OX_NUMBER_SIZE];
    int digits = digits_to_tell(values[0], values[worst]);
    return ox_verdict_fail(_("The total starts at %s, but is %s at time %s."),
                           ox_number_show(first, values[0], digits),
                           ox_number_show(later, values[worst], digits),
                           ox_number_show(time, trace->times[worst], 6));
}

static gboolean needs_rows_after(const OxCheck *check, double time)
{
    return check->kind != OX_CHECK_VALUE || isnan(check->time) || check->time > time;
}

/* The first row that a check needs and that holds no number, or `count`. */
static gsize find_gap(const OxCheck *check, const OxTrace *trace)
{
    for (gsize row = 0; row < trace->count; row++) {
        if (!isfinite(trace->values[row]))
            return row;
        if (!needs_rows_after(check, trace->times[row]))
            break;
    }
    return trace->count;
}

OxVerdict *ox_verdict_of_trace(const OxCheck *check, const OxTrace *trace)
{
    if (trace->failure && needs_rows_after(check, trace->times[trace->count - 1]))
        return ox_verdict_fail(_("The run stops early. %s"), trace->failure);
    char time[OX_NUMBER_SIZE];
    gsize gap = find_gap(check, trace);
    if (gap < trace->count)
        return ox_verdict_fail(_("It has no value at time %s."),
                               ox_number_show(time, trace->times[gap], 6));
    OxVerdict *verdict = check->kind == OX_CHECK_VALUE   ? judge_value(check, trace)
                         : check->kind == OX_CHECK_SHAPE ? judge_shape(check, trace)
                                                         : judge_total(check, trace);
    verdict->tells_of_run = TRUE;
    return verdict;
}

static const char *describe_loops(const OxSignedGraph *graph, OxId element, OxSign missing)
{
    if (missing == OX_SIGN_UNKNOWN ||
        ox_loop_search(graph, element, OX_SIGN_UNKNOWN) == OX_LOOP_ABSENT)
        return _("No loop passes through it.");
    OxSign other = missing == OX_SIGN_PLUS ? OX_SIGN_MINUS : OX_SIGN_PLUS;
    if (ox_loop_search(graph, element, other) == OX_LOOP_ABSENT)
        return _("Each loop through it has a link without a sign.");
    return missing == OX_SIGN_PLUS ? _("There are loops through it, but none is reinforcing.")
                                   : _("There are loops through it, but none is balancing.");
}

OxVerdict *ox_verdict_of_loops(const OxCheck *check, const OxModel *model, const OxElement *element)
{
    static const OxSign signs[] = {[OX_SOUGHT_ANY] = OX_SIGN_UNKNOWN,
                                   [OX_SOUGHT_REINFORCING] = OX_SIGN_PLUS,
                                   [OX_SOUGHT_BALANCING] = OX_SIGN_MINUS};
    if (ox_model_settings(model)->network)
        return ox_verdict_fail(_("A network has no feedback loops."));
    g_autoptr(OxSignedGraph) graph = ox_signed_graph_new(model);
    OxLoopAnswer answer = ox_loop_search(graph, element->item.id, signs[check->polarity]);
    if (answer == OX_LOOP_PRESENT)
        return new_pass();
    if (answer == OX_LOOP_UNDECIDED)
        return ox_verdict_fail(_("The loops through it are too tangled to tell."));
    return ox_verdict_fail("%s", describe_loops(graph, element->item.id, signs[check->polarity]));
}
