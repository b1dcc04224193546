/* The stages are solved together by Newton's method with one Jacobian, which the eigenvectors of
 * the method's matrix split into a real and a complex system of the network's own size.
 *
 * The error is that of the cubic through the stages, from which rows are read: its defect between
 * two stages, passed through the real system. For a state that is the defect's integral, and for
 * what is algebraic or stiff it is the miss itself. */
#include "network/stepping.h"

#include <float.h>

#define N_STAGES 3
#define SQRT6 2.449489742783178098
#define REAL_EIGENVALUE 3.637834252744495732
#define COMPLEX_EIGENVALUE_RE 2.681082873627752134
#define COMPLEX_EIGENVALUE_IM 3.050430199247410569

/* Between the first two stages. A cubic is a little further off between the last two, but there
 * the two causes of error in the derivative of a source cancel. */
#define PROBE 0.38

/* A cubic's slope at the stages is off by so many times its greatest miss, for each step's length.
 * Rates are a whole order less accurate than values, and are allowed so many times the tolerance;
 * that of a state is in truth off by half as much as is reckoned here. */
#define SLOPE_MISS 20
#define RATE_LENIENCE 60

/* A rate that is only seen as a small multiple, such as a capacitor's current, may miss by as much
 * as puts that off by this share of the absolute tolerance. */
#define SEEN_SHARE 0.1

/* A step that needs more iterations is better made shorter. */
#define PATIENCE 14

static const double nodes[] = {0, (4 - SQRT6) / 10, (4 + SQRT6) / 10, 1};
static const double eigenvectors[N_STAGES][N_STAGES] = {
    {9.1232394870892942792e-02, -0.14125529502095420843, -3.0029194105147424492e-02},
    {0.24171793270710701896, 0.20412935229379993199, 0.38294211275726193779},
    {0.96604818261509293619, 1, 0},
};
static const double inverse[N_STAGES][N_STAGES] = {
    {4.3255798900631553510, 0.33919925181580986954, 0.54177053993587487119},
    {-4.1787185915519047273, -0.32768282076106238708, 0.47662355450055045196},
    {-0.50287263494578687595, 2.5719269498556054292, -0.59603920482822492497},
};

struct OxRadau {
    OxSparse *real, *complex_;
    double slope_weights[N_STAGES + 1][N_STAGES + 1]; /* at the probe, and at each stage */
    double length;                                    /* that the matrices were last made for */
    gboolean is_copy;                                 /* so its factors have yet to be made */
    gsize stride, n_doubles;
    double *room; /* the vectors below, and then the mean size of each of the system's rates */
};

/* The vectors in `room`; the complex one takes two, and the probe is a whole point. */
enum {
    NOISE,
    RISES,
    RESIDUALS = RISES + N_STAGES,
    REAL = RESIDUALS + N_STAGES,
    COMPLEX,
    POINT = COMPLEX + 2
};

static double *vector(const OxRadau *radau, guint which)
{
    return radau->room + which * radau->stride;
}

static OxRadau *new_radau(const OxSystem *system)
{
    OxRadau *radau = g_new0(OxRadau, 1);
    radau->real = ox_sparse_new(system->pattern, FALSE);
    radau->complex_ = ox_sparse_new(system->pattern, TRUE);
    for (guint i = 0; i <= N_STAGES; i++)
        ox_polynomial_slope_weights(nodes, N_STAGES + 1, i ? nodes[i] : PROBE,
                                    radau->slope_weights[i]);
    radau->stride = system->stride;
    radau->n_doubles = POINT * radau->stride + system->point_size + system->rates->len;
    radau->room = g_new0(double, radau->n_doubles);
    return radau;
}

OxRadau *ox_radau_copy(const OxRadau *radau)
{
    if (!radau)
        return NULL;
    OxRadau *copy = g_memdup2(radau, sizeof *radau);
    copy->is_copy = TRUE;
    copy->real = ox_sparse_copy(radau->real);
    copy->complex_ = ox_sparse_copy(radau->complex_);
    copy->room = g_memdup2(radau->room, radau->n_doubles * sizeof(double));
    return copy;
}

void ox_radau_free(OxRadau *radau)
{
    if (!radau)
        return;
    ox_sparse_free(radau->real);
    ox_sparse_free(radau->complex_);
    g_free(radau->room);
    g_free(radau);
}

static OxMoment moment_at(const OxStep *step, double share)
{
    return (OxMoment){step->past->end + share * step->length, step->piece};
}

/* Sets a point's unknowns and rates from the stages' rises above the start. */
static void combine(const OxRadau *radau, const OxStep *step, const double *weights,
                    const double *slope_weights, double *point)
{
    const double *start = ox_track_last(step->past);
    const double *a = vector(radau, RISES), *b = a + radau->stride, *c = b + radau->stride;
    double *rates = point + radau->stride, speed = 1 / step->length;
    for (gsize i = 0; i < radau->stride; i++) {
        point[i] = start[i] + (weights[1] * a[i] + weights[2] * b[i] + weights[3] * c[i]);
        rates[i] =
            speed * (slope_weights[1] * a[i] + slope_weights[2] * b[i] + slope_weights[3] * c[i]);
    }
}

static void place_stages(const OxRadau *radau, OxStep *step)
{
    const double *restrict start = ox_track_last(step->past), *restrict rises =
                                                                  vector(radau, RISES);
    gsize n = radau->stride;
    for (guint stage = 1; stage <= N_STAGES; stage++) {
        double *restrict point = ox_track_point(step->next, stage);
        const double *weights = radau->slope_weights[stage];
        double a = weights[1] / step->length, b = weights[2] / step->length,
               c = weights[3] / step->length;
        for (gsize i = 0; i < n; i++) {
            point[i] = start[i] + rises[(stage - 1) * n + i];
            point[n + i] = a * rises[i] + b * rises[n + i] + c * rises[2 * n + i];
        }
    }
}

static void predict(OxRadau *radau, OxStep *step)
{
    const OxSystem *system = step->system;
    const double *start = ox_track_last(step->past);
    step->next->n_points = N_STAGES + 1;
    memcpy(step->next->points, start, system->point_size * sizeof *start);
    for (guint i = 0; i <= N_STAGES; i++)
        step->next->leads[i] = (nodes[i] - 1) * step->length;
    for (guint stage = 1; stage <= N_STAGES; stage++) {
        double *rise = vector(radau, RISES + stage - 1);
        gboolean extrapolates = system->bends->len > 0 && step->past->n_points > N_STAGES;
        if (extrapolates)
            ox_track_read(step->past, nodes[stage] * step->length, system->stride, rise);
        for (gsize i = 0; i < radau->stride; i++)
            rise[i] = extrapolates ? rise[i] - start[i] : 0;
        ox_system_drive(system, moment_at(step, nodes[stage]), 0,
                        ox_track_point(step->next, stage) + 2 * radau->stride);
    }
    if (system->bends->len > 0)
        place_stages(radau, step);
}

/* With the bends' slopes at the middle stage. Gives an unknown at fault, or 0. */
static guint factor(OxRadau *radau, const OxStep *step)
{
    const OxSystem *system = step->system;
    const double *point = ox_track_point(step->next, 2);
    double *real = ox_sparse_clear(radau->real), *pairs = ox_sparse_clear(radau->complex_);
    const guint *slot = system->bend_slots;
    OX_EACH(const OxBend, bend, system->bends) {
        OxTangent tangent =
            ox_bend_tangent(bend, ox_term_value(bend->inputs[0], point),
                            ox_term_value(bend->inputs[1], point), moment_at(step, nodes[2]).time);
        for (guint i = 0; i < 2; i++) {
            real[*slot++] -= tangent.slopes[i] * bend->inputs[i].k;
            real[*slot++] += tangent.slopes[i] * bend->inputs[i].k;
        }
    }
    for (gsize i = 1, n = ox_pattern_n_slots(system->pattern); i < n; i++) {
        double by_value = real[i] + system->by_value[i],
               by_rate = system->by_rate[i] / step->length;
        real[i] = by_value + REAL_EIGENVALUE * by_rate;
        pairs[2 * i] = by_value + COMPLEX_EIGENVALUE_RE * by_rate;
        pairs[2 * i + 1] = COMPLEX_EIGENVALUE_IM * by_rate;
    }
    guint singular = ox_sparse_factor(radau->real);
    return singular ? singular : ox_sparse_factor(radau->complex_);
}

/* A rate is a difference of values over the step, and a drive is read at a time that is rounded. */
static void find_noise(OxRadau *radau, const OxStep *step)
{
    const OxSystem *system = step->system;
    const double *point = ox_track_last(step->next);
    double *sizes = vector(radau, POINT), *noise = vector(radau, NOISE);
    OxMoment end = moment_at(step, 1);
    ox_system_drive(system, end, 1, sizes + 2 * radau->stride);
    for (gsize i = 2 * radau->stride; i < system->point_size; i++)
        sizes[i] = fabs(sizes[i] * end.time) + fabs(point[i]);
    for (gsize i = 0; i < radau->stride; i++) {
        sizes[i] = fabs(point[i]);
        sizes[radau->stride + i] = fabs(point[radau->stride + i]);
    }
    for (guint row = 1; row <= system->n_unknowns; row++) {
        noise[row] = 0;
        OX_EACH_TERM(term, &system->equations, row)
            noise[row] += fabs(term->k) * (sizes[term->a] + sizes[term->b]);
    }
    ox_sparse_spread_rounding(radau->real, noise, vector(radau, REAL));
}

static void note_worst(OxStep *step, guint unknown, double miss, double allowed, double *greatest)
{
    if (!(miss <= *greatest * allowed)) {
        *greatest = isfinite(miss) ? miss / allowed : HUGE_VAL;
        step->outcome.part = ox_system_owner(step->system, unknown);
    }
}

/* A linear network's stages all begin at the start and at rest, so only their drives differ. */
static void find_linear_residuals(OxRadau *radau, const OxStep *step)
{
    const OxSystem *system = step->system;
    gsize n = radau->stride;
    double *point = vector(radau, POINT);
    memcpy(point, ox_track_last(step->past), n * sizeof *point);
    memset(point + n, 0, n * sizeof *point);
    for (guint stage = 1; stage <= N_STAGES; stage++) {
        double *residuals = vector(radau, RESIDUALS + stage - 1);
        memcpy(point + 2 * n, ox_track_point(step->next, stage) + 2 * n,
               system->drives->len * sizeof *point);
        if (stage == 1) {
            ox_system_residuals(system, point, moment_at(step, nodes[1]).time, residuals);
            continue;
        }
        memcpy(residuals, vector(radau, RESIDUALS), n * sizeof *residuals);
        OX_EACH(const guint, row, system->driven)
            residuals[*row] = ox_sums_value(&system->equations, *row, point);
    }
}

/* A loose step need not be solved closely; the two tolerances meet at the default. */
static OxNewton newton_tolerances(const OxSolverSettings *settings)
{
    double share = settings->fixed_step ? 0 : sqrt(settings->rtol);
    return (OxNewton){OX_NEWTON_STEP_SHARE * fmax(OX_NEWTON_RTOL, share * settings->rtol),
                      OX_NEWTON_STEP_SHARE * fmax(OX_NEWTON_ATOL, share * settings->atol)};
}

/* One iteration. Gives the greatest correction as a share of what counts as converged. */
static double correct(OxRadau *radau, OxStep *step)
{
    double *real = vector(radau, REAL), *pairs = vector(radau, COMPLEX);
    const double *residuals = vector(radau, RESIDUALS), *end = ox_track_last(step->next);
    const double *noise = vector(radau, NOISE);
    gsize n = radau->stride;
    gboolean is_linear = step->system->bends->len == 0;
    if (is_linear)
        find_linear_residuals(radau, step);
    for (guint stage = 1; !is_linear && stage <= N_STAGES; stage++)
        ox_system_residuals(step->system, ox_track_point(step->next, stage),
                            moment_at(step, nodes[stage]).time,
                            vector(radau, RESIDUALS + stage - 1));
    for (gsize i = 1; i < n; i++) {
        double a = residuals[i], b = residuals[n + i], c = residuals[2 * n + i];
        real[i] = inverse[0][0] * a + inverse[0][1] * b + inverse[0][2] * c;
        pairs[2 * i] = inverse[1][0] * a + inverse[1][1] * b + inverse[1][2] * c;
        pairs[2 * i + 1] = inverse[2][0] * a + inverse[2][1] * b + inverse[2][2] * c;
    }
    ox_sparse_solve(radau->real, real);
    ox_sparse_solve(radau->complex_, pairs);
    OxNewton newton = newton_tolerances(step->settings);
    double greatest = 0, *rises = vector(radau, RISES);
    for (gsize i = 1; i < n; i++) {
        double size = 0;
        for (guint stage = 0; stage < N_STAGES; stage++) {
            const double *row = eigenvectors[stage];
            double change = row[0] * real[i] + row[1] * pairs[2 * i] + row[2] * pairs[2 * i + 1];
            rises[stage * n + i] -= change;
            size += fabs(change);
        }
        /* A linear network is solved at once, so only a miss that is not finite counts. */
        if (is_linear && isfinite(size))
            continue;
        double scale = MAX(fabs(end[i]), ox_step_scale(step, i, end[i]));
        note_worst(step, i, size / N_STAGES, newton.rtol * scale + newton.atol + noise[i],
                   &greatest);
    }
    place_stages(radau, step);
    ++*step->n_iterations;
    return greatest;
}

static gboolean converge(OxRadau *radau, OxStep *step, gboolean renews_noise)
{
    guint patience = step->settings->fixed_step ? OX_NEWTON_MAX_ITERATIONS : PATIENCE;
    double last = 0;
    for (guint iteration = 0; iteration < patience; iteration++) {
        double size = correct(radau, step), contraction = size / last;
        if (!isfinite(size))
            return FALSE;
        if (iteration == 0 && renews_noise)
            find_noise(radau, step);
        if (step->system->bends->len == 0 || (iteration > 0 && size <= 1))
            return TRUE;
        /* A bend's value lags an iteration behind its inputs, so the first ratio tells nothing. */
        if (iteration > 1 && contraction < 1 && size * contraction <= 1 - contraction)
            return TRUE;
        if (iteration > 2 && size * pow(contraction, patience - iteration) > 1)
            return FALSE;
        last = size;
    }
    return FALSE;
}

/* A capacitor's current or an acceleration is the slope of a state that may barely differ from
 * another, so it can be far worse than the state is. */
static void judge_rates(OxRadau *radau, OxStep *step, const double *error)
{
    const OxSystem *system = step->system;
    const double *start = ox_track_last(step->past), *end = ox_track_last(step->next);
    const double *noise = vector(radau, NOISE);
    double share = step->is_retry ? 0 : ox_track_share(step->past, step->settings);
    double amplification = SLOPE_MISS / step->length;
    double *mean = vector(radau, POINT) + system->point_size;
    const double *dilution = (gconstpointer)system->dilutions->data;
    OX_EACH(const OxTerm, rate, system->rates) {
        guint a = rate->a ? rate->a - system->stride : 0,
              b = rate->b ? rate->b - system->stride : 0;
        double rounding = noise[a] + noise[b] + 4 * DBL_EPSILON * (fabs(end[a]) + fabs(end[b]));
        double miss = (fabs(error[a] - error[b]) - rounding) * fabs(rate->k) * amplification;
        double before = fabs(ox_term_value(*rate, start)), after = fabs(ox_term_value(*rate, end));
        *mean += before * share;
        double size = MAX(MAX(before, after), *mean);
        double least = step->settings->atol * MAX(SLOPE_MISS, SEEN_SHARE * *dilution);
        note_worst(step, MAX(a, b), miss,
                   RATE_LENIENCE * step->settings->rtol * size + least + DBL_MIN, &step->error);
        mean++;
        dilution++;
    }
}

static void estimate_error(OxRadau *radau, OxStep *step)
{
    const OxSystem *system = step->system;
    const double *end = ox_track_last(step->next), *noise = vector(radau, NOISE);
    double *probe = vector(radau, POINT), *error = vector(radau, REAL), weights[N_STAGES + 1];
    ox_polynomial_weights(nodes, N_STAGES + 1, PROBE, weights);
    combine(radau, step, weights, radau->slope_weights[0], probe);
    ox_system_drive(system, moment_at(step, PROBE), 0, probe + 2 * radau->stride);
    ox_system_residuals(system, probe, moment_at(step, PROBE).time, error);
    ox_sparse_solve(radau->real, error);
    for (guint i = 1; i <= system->n_unknowns; i++) {
        double miss = fabs(error[i]) - noise[i] - 4 * DBL_EPSILON * fabs(end[i]);
        note_worst(step, i, miss,
                   step->settings->rtol * ox_step_scale(step, i, end[i]) + step->settings->atol +
                       DBL_MIN,
                   &step->error);
    }
    judge_rates(radau, step, error);
}

void ox_radau_step(OxRadau **radau, OxStep *step)
{
    if (!*radau)
        *radau = new_radau(step->system);
    predict(*radau, step);
    gboolean is_new =
        step->system->bends->len > 0 || step->length != (*radau)->length || step->is_retry;
    (*radau)->length = step->length;
    guint singular = is_new || (*radau)->is_copy ? factor(*radau, step) : 0;
    (*radau)->is_copy = FALSE;
    step->error = HUGE_VAL;
    step->outcome =
        (OxOutcome){singular ? OX_SINGULAR : OX_ASTRAY, ox_system_owner(step->system, singular)};
    if (singular || !converge(*radau, step, is_new)) {
        memset(vector(*radau, NOISE), 0, (*radau)->stride * sizeof(double));
        return;
    }
    step->outcome.kind = OX_SOLVED;
    step->error = 0;
    if (!step->settings->fixed_step)
        estimate_error(*radau, step);
}
