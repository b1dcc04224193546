/* Newton's method for an instant. Junctions are limited, other bends are backtracked on, and as a
 * last resort every bend gets a leak that is then taken away by degrees. */
#include "network/instant.h"

#include <glib/gi18n.h>

#define MAX_HALVINGS 60
#define GOOD_CONTRACTION 0.75
#define FIRST_LEAK_EXPONENT 3
#define LAST_LEAK_EXPONENT (-18)

typedef struct {
    OxInstant *instant;
    const OxNewton *settings;
    double leak;
    gboolean backtracks;
    double *junctions;    /* for each bend, the voltage at which its tangent is taken */
    OxTangent *tangents;  /* for each bend */
    double *step, *noise; /* these by the matrix's columns */
    double *origin, *spare;
} Solver;

static const OxBend *bend_at(const Solver *solver, guint index)
{
    return &g_array_index(solver->instant->system->bends, OxBend, index);
}

/* TRUE if a junction was held back. In a `trial` the junctions' tangents stay as they are. */
static gboolean touch_bend(Solver *solver, guint index, OxTerm *terms, gboolean trial)
{
    const OxBend *bend = bend_at(solver, index);
    const double *values = solver->instant->values;
    double wanted = ox_term_value(bend->inputs[0], values), a = wanted;
    double b = ox_term_value(bend->inputs[1], values);
    if (bend->kind == OX_BEND_JUNCTION && trial)
        return FALSE;
    if (bend->kind == OX_BEND_JUNCTION)
        a = solver->junctions[index] = ox_bend_limit(bend, solver->junctions[index], wanted);
    OxTangent tangent = ox_bend_tangent(bend, a, b, solver->instant->time);
    terms[2].k = tangent.slopes[0] * a + tangent.slopes[1] * b - tangent.value;
    /* A junction far in reverse has no slope that a double can hold. */
    if (bend->kind == OX_BEND_JUNCTION)
        tangent.slopes[0] = fmax(tangent.slopes[0], 1e-100);
    tangent.slopes[0] += solver->leak;
    solver->tangents[index] = tangent;
    return a < wanted;
}

/* A bend's second derivative is taken as if it were straight. */
static gboolean touch_lines(Solver *solver, gboolean trial)
{
    OxInstant *instant = solver->instant;
    gboolean is_limited = FALSE;
    for (guint i = 0; i < instant->lines->len; i++) {
        const OxLine *line = &g_array_index(instant->lines, OxLine, i);
        if (line->kind == OX_LINE_IMPOSED)
            ox_instant_touch_imposed(instant, i);
        if (line->kind != OX_LINE_BEND && line->kind != OX_LINE_BEND_RATE)
            continue;
        const OxBend *bend = bend_at(solver, line->index);
        OxTerm *terms = ox_sums_at(&instant->sums, i + 1) - 3;
        if (line->order == 0)
            is_limited |= touch_bend(solver, line->index, terms, trial);
        else if (line->order == 1)
            terms[2].k = -ox_bend_drift(bend, ox_term_value(bend->inputs[0], instant->values),
                                        instant->time);
        for (guint input = 0; input < 2; input++)
            terms[input].k = -solver->tangents[line->index].slopes[input] * bend->inputs[input].k;
    }
    return is_limited;
}

static guint factor(OxInstant *instant)
{
    double *values = ox_sparse_clear(instant->matrix);
    const guint *slot = instant->slots;
    OX_EACH(const OxTerm, term, instant->sums.terms) {
        values[*slot++] += term->k;
        values[*slot++] -= term->k;
    }
    return ox_sparse_factor(instant->matrix);
}

static void find_step(OxInstant *instant, double *step)
{
    for (guint line = 0, row = 0; line < instant->lines->len; line++)
        if (!g_array_index(instant->lines, OxLine, line).is_spare)
            step[++row] = -ox_sums_value(&instant->sums, line, instant->values);
    ox_sparse_solve(instant->matrix, step);
}

static void find_noise(Solver *solver)
{
    OxInstant *instant = solver->instant;
    for (guint line = 0, row = 0; line < instant->lines->len; line++) {
        if (g_array_index(instant->lines, OxLine, line).is_spare)
            continue;
        solver->noise[++row] = 0;
        OX_EACH_TERM(term, &instant->sums, line)
            solver->noise[row] +=
                fabs(term->k) * (fabs(instant->values[term->a]) + fabs(instant->values[term->b]));
    }
    ox_sparse_spread_rounding(instant->matrix, solver->noise, solver->spare);
}

/* The column that is furthest from converged, or 0 if all are. What is no part of a point is only a
 * means, and is not judged. */
static guint worst_column(const Solver *solver, gboolean with_noise)
{
    const OxInstant *instant = solver->instant;
    guint worst = 0;
    double greatest = 1;
    for (guint i = 1; i <= instant->n_solved && instant->places[i] < 2 * instant->system->stride;
         i++) {
        double allowed = solver->settings->rtol * fabs(instant->values[instant->places[i]]) +
                         solver->settings->atol + (with_noise ? solver->noise[i] : 0);
        if (!isfinite(solver->step[i]))
            return i;
        if (fabs(solver->step[i]) > greatest * allowed) {
            greatest = fabs(solver->step[i]) / allowed;
            worst = i;
        }
    }
    return worst;
}

static void move(Solver *solver, const double *step, double share, const double *from)
{
    OxInstant *instant = solver->instant;
    for (guint i = 1; i <= instant->n_solved; i++)
        instant->values[instant->places[i]] =
            (from ? from[i] : instant->values[instant->places[i]]) + share * step[i];
}

static void read_inputs(const Solver *solver, double *inputs)
{
    OX_EACH(const OxBend, bend, solver->instant->system->bends)
        for (guint i = 0; i < 2; i++)
            *inputs++ = bend->kind == OX_BEND_JUNCTION
                            ? 0
                            : ox_term_value(bend->inputs[i], solver->instant->values);
}

/* Judges by the bends' inputs, from which all else follows: before the step, at its full length,
 * at the length tried, and after a further correction. That must be smaller, or lead the same way.
 */
static gboolean is_progress(const double *inputs, gsize n)
{
    const double *before = inputs, *full = before + n, *tried = full + n, *next = tried + n;
    double first = 0, second = 0, agreement = 0;
    for (gsize i = 0; i < n; i++) {
        double scale = fabs(before[i]) + fabs(tried[i]) + OX_NEWTON_ATOL;
        double step = (full[i] - before[i]) / scale, correction = (next[i] - tried[i]) / scale;
        if (!isfinite(correction))
            return FALSE;
        if (step == 0)
            continue;
        first += step * step;
        second += correction * correction;
        agreement += step * correction;
    }
    double contraction = GOOD_CONTRACTION * GOOD_CONTRACTION;
    return agreement >= 0 || second <= OX_NEWTON_RTOL || second <= contraction * fmin(first, 1);
}

static void backtrack(Solver *solver)
{
    OxInstant *instant = solver->instant;
    gsize n = 2 * (gsize)instant->system->bends->len;
    g_autofree double *inputs = g_new0(double, 4 * n);
    for (guint i = 1; i <= instant->n_solved; i++)
        solver->origin[i] = instant->values[instant->places[i]];
    read_inputs(solver, inputs);
    move(solver, solver->step, 1, solver->origin);
    read_inputs(solver, inputs + n);
    for (int halvings = 0; halvings < MAX_HALVINGS; halvings++) {
        read_inputs(solver, inputs + 2 * n);
        touch_lines(solver, TRUE);
        find_step(instant, solver->spare);
        move(solver, solver->spare, 1, NULL);
        read_inputs(solver, inputs + 3 * n);
        gboolean is_good = is_progress(inputs, n);
        move(solver, solver->step, ldexp(1, -halvings - !is_good), solver->origin);
        if (is_good)
            return;
    }
}

static OxOutcome failure(const OxInstant *instant, gboolean is_singular, guint column)
{
    const OxSystem *system = instant->system;
    guint part = ox_system_owner(system, instant->places[column] % system->stride);
    /* Only a bend can lead the method astray: the one that is the least satisfied. */
    double greatest = 0;
    OX_EACH(const OxBend, bend, system->bends) {
        double value = instant->values[bend->unknown];
        OxTangent law =
            ox_bend_tangent(bend, ox_term_value(bend->inputs[0], instant->values),
                            ox_term_value(bend->inputs[1], instant->values), instant->time);
        double miss = fabs(law.value - value) / (fabs(law.value) + fabs(value) + OX_NEWTON_ATOL);
        if (!(miss <= greatest) && !isnan(greatest)) {
            greatest = miss;
            part = ox_system_owner(system, bend->unknown);
        }
    }
    return (OxOutcome){is_singular ? OX_SINGULAR : OX_ASTRAY, part};
}

static OxOutcome iterate(Solver *solver)
{
    OxInstant *instant = solver->instant;
    guint worst = 0;
    for (guint i = 0; i < instant->system->bends->len; i++)
        solver->junctions[i] = ox_term_value(bend_at(solver, i)->inputs[0], instant->values);
    for (guint iteration = 0; iteration < OX_NEWTON_MAX_ITERATIONS; iteration++) {
        ++*solver->settings->n_iterations;
        gboolean is_limited = touch_lines(solver, FALSE);
        guint singular = factor(instant);
        if (singular)
            return failure(instant, TRUE, singular);
        find_step(instant, solver->step);
        worst = worst_column(solver, FALSE);
        if (worst && !isfinite(solver->step[worst]))
            break;
        if (worst && iteration > 1 && !is_limited) {
            find_noise(solver);
            worst = worst_column(solver, TRUE);
        }
        if (worst && solver->backtracks)
            backtrack(solver);
        else
            move(solver, solver->step, 1, NULL);
        if (!worst && !is_limited)
            return (OxOutcome){OX_SOLVED};
    }
    return failure(instant, FALSE, worst);
}

static gboolean lead_there(Solver *solver, const double *first)
{
    OxInstant *instant = solver->instant;
    memcpy(instant->values, first, instant->n_free * sizeof *first);
    for (int exponent = FIRST_LEAK_EXPONENT; exponent >= LAST_LEAK_EXPONENT; exponent--) {
        solver->leak = pow(10, exponent);
        if (iterate(solver).kind != OX_SOLVED)
            return FALSE;
    }
    solver->leak = 0;
    return iterate(solver).kind == OX_SOLVED;
}

OxOutcome ox_instant_solve(OxInstant *instant, const OxNewton *newton)
{
    const GArray *bends = instant->system->bends;
    gsize n = instant->n_solved + 1;
    g_autofree double *room = g_new0(double, 4 * n + bends->len);
    g_autofree OxTangent *tangents = g_new0(OxTangent, bends->len + 1);
    g_autofree double *first = newton->persists && bends->len > 0
                                   ? g_memdup2(instant->values, instant->n_free * sizeof(double))
                                   : NULL;
    Solver solver = {instant,
                     newton,
                     .junctions = room + 4 * n,
                     .tangents = tangents,
                     .step = room,
                     .noise = room + n,
                     .origin = room + 2 * n,
                     .spare = room + 3 * n};
    OX_EACH(const OxBend, bend, bends)
        solver.backtracks |= bend->kind != OX_BEND_JUNCTION && bend->kind != OX_BEND_PRODUCT;
    OxOutcome outcome = iterate(&solver);
    if (outcome.kind != OX_SOLVED && first && lead_there(&solver, first))
        return (OxOutcome){OX_SOLVED};
    return outcome;
}

OxProblem *ox_outcome_blame(OxOutcome outcome, const OxNetwork *network, GPtrArray *problems)
{
    return ox_network_blame_one(
        network, outcome.part,
        outcome.kind == OX_SINGULAR
            ? _("The network has no single solution at %s. Check its numbers and its wires.")
            : _("No values could be found that satisfy %s. Check that it can carry what the rest "
                "of the network asks of it."),
        problems);
}
