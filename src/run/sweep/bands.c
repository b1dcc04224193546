#include "run/sweep/bands.h"

#include "results/statistics/percentiles.h"

#include <pthread.h>

/* Fetching a stream from memory costs more than adding to it, so values wait to go in together. */
#define MOST_WAITING 128U

/* Less work is not worth a thread. */
#define LEAST_VALUES_PER_THREAD 50000

const guint ox_band_percents[OX_N_BAND_EDGES] = {5, 25, 50, 75, 95};

struct OxBands {
    const OxSweep *sweep;
    guint n_threads;
    OxPercentiles *percentiles; /* a stream for each column at each time */
    guint *n_runs;              /* for each time */
    guint n_times;

    guint room, n_waiting; /* in runs */
    double *waiting;       /* `room` for each stream; NAN where a run has no value */
    guint n_added;
};

guint ox_bands_most_times(const OxSweep *sweep, gsize bytes)
{
    gsize stream_bytes = ox_percentiles_stream_bytes(sweep->n_runs) +
                         MIN(sweep->n_runs, MOST_WAITING) * sizeof(double);
    return bytes / stream_bytes / MAX(sweep->columns->len, 1);
}

OxBands *ox_bands_new(const OxSweep *sweep, guint n_threads)
{
    gsize n_streams = (gsize)sweep->times->len * sweep->columns->len;
    guint room = MIN(sweep->n_runs, MOST_WAITING);
    OxBands *bands = g_new(OxBands, 1);
    *bands = (OxBands){sweep,
                       n_threads ? n_threads : g_get_num_processors(),
                       ox_percentiles_new(n_streams, sweep->n_runs),
                       g_new0(guint, sweep->times->len),
                       .room = room,
                       .waiting = g_new(double, n_streams *room)};
    return bands;
}

void ox_bands_free(OxBands *bands)
{
    ox_percentiles_free(bands->percentiles);
    g_free(bands->n_runs);
    g_free(bands->waiting);
    g_free(bands);
}

static gsize stream_of(const OxBands *bands, guint time, guint column)
{
    return (gsize)time * bands->sweep->columns->len + column;
}

/* Streams that one thread fills. Each gets its values in the order of the runs, whoever does it. */
typedef struct {
    OxBands *bands;
    gsize first, end;
    pthread_t thread;
    gboolean has_thread;
} Stripe;

static void *fill_stripe(void *data)
{
    const Stripe *stripe = data;
    OxBands *bands = stripe->bands;
    for (gsize stream = stripe->first; stream < stripe->end; stream++)
        ox_percentiles_add(bands->percentiles, stream, bands->waiting + stream * bands->room,
                           bands->n_waiting);
    return NULL;
}

void ox_bands_settle(OxBands *bands)
{
    gsize n_streams = stream_of(bands, bands->n_times, 0);
    gsize n_stripes =
        MIN(bands->n_threads, 1 + n_streams * bands->n_waiting / LEAST_VALUES_PER_THREAD);
    g_autofree Stripe *stripes = g_new(Stripe, n_stripes);
    for (gsize i = 0; i < n_stripes; i++) {
        Stripe *stripe = &stripes[i];
        *stripe = (Stripe){bands, n_streams * i / n_stripes, n_streams * (i + 1) / n_stripes};
        stripe->has_thread =
            i > 0 && pthread_create(&stripe->thread, NULL, fill_stripe, stripe) == 0;
    }
    for (gsize i = 0; i < n_stripes; i++) {
        if (stripes[i].has_thread)
            pthread_join(stripes[i].thread, NULL);
        else
            fill_stripe(&stripes[i]);
    }
    bands->n_waiting = 0;
}

static void add_time(OxBands *bands, const OxBatch *batch, guint time)
{
    gboolean counts[OX_MAX_LANES];
    for (guint lane = 0; lane < batch->n_runs; lane++) {
        counts[lane] = !batch->runs[lane].failure && time < batch->runs[lane].n_times;
        bands->n_runs[time] += counts[lane];
    }
    if (bands->n_runs[time] > 0)
        bands->n_times = MAX(bands->n_times, time + 1);
    for (guint column = 0; column < bands->sweep->columns->len; column++) {
        const double *values = ox_batch_values(batch, time, column);
        double *waiting = bands->waiting + stream_of(bands, time, column) * bands->room;
        for (guint lane = 0; lane < batch->n_runs; lane++)
            waiting[bands->n_waiting + lane] = counts[lane] ? values[lane] : (double)NAN;
    }
}

void ox_bands_add(OxBands *bands, const OxBatch *batch)
{
    if (bands->n_waiting + batch->n_runs > bands->room)
        ox_bands_settle(bands);
    for (guint time = 0; time < bands->sweep->times->len; time++)
        add_time(bands, batch, time);
    bands->n_waiting += batch->n_runs;
    bands->n_added += batch->n_runs;
    if (bands->n_added == bands->sweep->n_runs)
        ox_bands_settle(bands);
}

guint ox_bands_n_times(const OxBands *bands)
{
    return bands->n_times;
}

guint ox_bands_n_runs(const OxBands *bands, guint time)
{
    return bands->n_runs[time];
}

double ox_bands_get(const OxBands *bands, guint time, guint column, guint edge)
{
    return ox_percentiles_get(bands->percentiles, stream_of(bands, time, column),
                              ox_band_percents[edge] / 100.0);
}
