/* Marching squares, on the real rates and not on a guess between the corners: each change of sign
 * is narrowed down, and counts only if the rate passes through zero there. */
#include "run/plane/segments.h"
#include "run/plane/stability.h"

/* A change of sign is halved so many times, twice over. At a zero the second round must shrink the
 * step between its sides to this share; at a jump that stays, and at a pole it grows. */
#define HALVINGS 8
#define SHRINKS 0.25

/* A corner with no sign of its own takes that of a spot just inside the cell. The spot is off the
 * diagonal, along which a nullcline may well run. */
static const OxPair inset = {{1e-4, 0.618e-4}};

/* The other rate is 0 too if it is this small a share of what it reaches in the cell. */
#define VANISHES 1e-6
#define LEAST_LENGTH 1e-3

typedef struct {
    OxPair place;
    double rate;
} Sample;

typedef struct {
    OxSurvey *survey;
    guint axis, cell;
    GArray *segments;
    GArray *rests[OX_N_STABILITIES];
    guint8 *taken_edges; /* for each node: bit 0 for the edge to its right, bit 1 for that above */
    gboolean *had_rests; /* for each cell: before this axis, whose line would be the same again */
} March;

static OxPair rates_at(const March *march, OxPair place)
{
    return ox_survey_rates(march->survey, ox_survey_levels(march->survey, place));
}

static Sample sample_at(const March *march, OxPair place)
{
    return (Sample){place, rates_at(march, place).of[march->axis]};
}

static gboolean is_rest(const March *march, OxSegment segment)
{
    const OxSurvey *survey = march->survey;
    guint other = 1 - march->axis;
    double reach = 0;
    for (guint corner = 0; corner < 4; corner++) {
        OxPair rates = ox_survey_node(survey, ox_cell_corner(survey->plane, march->cell, corner));
        reach = fmax(reach, fabs(rates.of[other]));
    }
    return ox_pair_distance(segment.ends[0], segment.ends[1]) > LEAST_LENGTH &&
           fabs(rates_at(march, segment.ends[0]).of[other]) <= VANISHES * reach &&
           fabs(rates_at(march, segment.ends[1]).of[other]) <= VANISHES * reach;
}

static void add_segment(March *march, OxPair from, OxPair to)
{
    OxSurvey *survey = march->survey;
    OxSegment segment = {{from, to}};
    g_array_append_val(march->segments, segment);
    survey->touched[march->cell] |= 1 << march->axis;
    if (march->had_rests[march->cell] || !is_rest(march, segment))
        return;
    OxPair middle = ox_pair_between(from, to, 0.5);
    OxStability stability = ox_classify_line(survey, ox_survey_levels(survey, middle),
                                             ox_survey_cell_size(survey, middle));
    g_array_append_val(march->rests[stability], segment);
    survey->has_rests[march->cell] = TRUE;
}

/* Two samples of opposite signs. FALSE if what lies between is a pole, a jump or a gap. */
static gboolean find_zero(const March *march, Sample a, Sample b, OxPair *zero)
{
    double earlier_step = 0;
    for (guint i = 0; i < 2 * HALVINGS; i++) {
        if (i == HALVINGS)
            earlier_step = fabs(a.rate - b.rate);
        Sample middle = sample_at(march, ox_pair_between(a.place, b.place, 0.5));
        *zero = middle.place;
        if (middle.rate == 0 || isnan(middle.rate))
            return middle.rate == 0;
        *((middle.rate > 0) == (a.rate > 0) ? &a : &b) = middle;
    }
    *zero = ox_pair_between(a.place, b.place, a.rate / (a.rate - b.rate));
    return fabs(a.rate - b.rate) < SHRINKS * earlier_step;
}

static void cross_cell(March *march, const Sample corners[4], double middle_rate)
{
    OxPair zeros[4];
    guint n_zeros = 0;
    for (guint i = 0; i < 4; i++) {
        Sample a = corners[i], b = corners[(i + 1) % 4];
        if ((a.rate < 0 && b.rate > 0) || (a.rate > 0 && b.rate < 0))
            n_zeros += find_zero(march, a, b, &zeros[n_zeros]);
    }
    if (n_zeros == 2) {
        add_segment(march, zeros[0], zeros[1]);
    } else if (n_zeros == 4) {
        /* Two lines pass, and cut off the corners whose sign the middle does not share. */
        guint first = (middle_rate > 0) != (corners[0].rate > 0);
        add_segment(march, zeros[first], zeros[first + 1]);
        add_segment(march, zeros[first + 2], zeros[(first + 3) % 4]);
    }
}

/* A nullcline that runs along an edge, as Prey = 0 does, is taken from one of its two cells. */
static void run_along_edge(March *march, guint edge)
{
    const OxSurvey *survey = march->survey;
    OxPair from = ox_cell_corner(survey->plane, march->cell, edge);
    OxPair to = ox_cell_corner(survey->plane, march->cell, (edge + 1) % 4);
    OxPair lower = edge < 2 ? from : to;
    guint8 *taken =
        &march->taken_edges[(guint)lower.of[1] * (survey->plane->n + 1) + (guint)lower.of[0]];
    guint8 bit = 1 << edge % 2;
    if (*taken & bit || ox_survey_node(survey, from).of[march->axis] != 0 ||
        ox_survey_node(survey, to).of[march->axis] != 0 ||
        sample_at(march, ox_pair_between(from, to, 0.5)).rate != 0)
        return;
    *taken |= bit;
    add_segment(march, from, to);
}

static Sample sample_corner(const March *march, guint corner)
{
    const OxSurvey *survey = march->survey;
    OxPair place = ox_cell_corner(survey->plane, march->cell, corner);
    double rate = ox_survey_node(survey, place).of[march->axis];
    if (islessgreater(rate, 0))
        return (Sample){place, rate};
    OxPair opposite = ox_cell_corner(survey->plane, march->cell, (corner + 2) % 4);
    for (guint axis = 0; axis < 2; axis++)
        place.of[axis] += inset.of[axis] * (opposite.of[axis] - place.of[axis]);
    return sample_at(march, place);
}

static void march_through_cell(March *march)
{
    const OxPlaneCell *cell = &march->survey->plane->cells[march->cell];
    if (cell->is_flat[march->axis] || isnan(cell->rates.of[0]))
        return;
    Sample corners[4];
    for (guint i = 0; i < 4; i++)
        corners[i] = sample_corner(march, i);
    cross_cell(march, corners, cell->rates.of[march->axis]);
    /* An edge with zeros beside it is inside a flat region, and no line. */
    for (guint i = 0; i < 4; i++)
        if (corners[i].rate != 0 && corners[(i + 1) % 4].rate != 0)
            run_along_edge(march, i);
}

static void march_over_grid(March *march)
{
    OxSurvey *survey = march->survey;
    guint n = survey->plane->n;
    g_autoptr(GArray) segments = march->segments = g_array_new(FALSE, FALSE, sizeof(OxSegment));
    march->taken_edges = g_new0(guint8, (n + 1) * (n + 1));
    march->had_rests = g_memdup2(survey->has_rests, n * n * sizeof(gboolean));
    for (march->cell = 0; march->cell < n * n && ox_survey_goes_on(survey); march->cell++)
        march_through_cell(march);
    ox_segments_join(survey, segments, survey->plane->nullclines[march->axis]);
    g_free(march->taken_edges);
    g_free(march->had_rests);
}

void ox_survey_find_nullclines(OxSurvey *survey)
{
    March march = {survey};
    for (guint i = 0; i < OX_N_STABILITIES; i++)
        march.rests[i] = g_array_new(FALSE, FALSE, sizeof(OxSegment));
    for (march.axis = 0; march.axis < 2; march.axis++)
        march_over_grid(&march);

    for (OxStability stability = 0; stability < OX_N_STABILITIES; stability++) {
        g_autoptr(GArray) segments = march.rests[stability];
        g_autoptr(GPtrArray) lines = g_ptr_array_new();
        ox_segments_join(survey, segments, lines);
        for (guint i = 0; i < lines->len; i++) {
            OxEquilibrium line = {stability, FALSE, lines->pdata[i]};
            g_array_append_val(survey->plane->equilibria, line);
        }
    }
}
