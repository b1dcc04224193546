#include "run/sweep/bands.h"

#include "results/statistics/percentiles.h"

const guint ox_band_percents[OX_N_BAND_EDGES] = {5, 25, 50, 75, 95};

struct OxBands {
    const OxSweep *sweep;
    OxPercentiles *percentiles; /* a stream for each column at each time */
    guint *n_runs;              /* for each time */
    guint n_times;
};

guint ox_bands_most_times(const OxSweep *sweep, gsize bytes)
{
    return bytes / ox_percentiles_stream_bytes(sweep->n_runs) / MAX(sweep->columns->len, 1);
}

OxBands *ox_bands_new(const OxSweep *sweep)
{
    OxBands *bands = g_new(OxBands, 1);
    *bands = (OxBands){
        sweep, ox_percentiles_new((gsize)sweep->times->len * sweep->columns->len, sweep->n_runs),
        g_new0(guint, sweep->times->len)};
    return bands;
}

void ox_bands_free(OxBands *bands)
{
    ox_percentiles_free(bands->percentiles);
    g_free(bands->n_runs);
    g_free(bands);
}

static gsize stream_of(const OxBands *bands, guint time, guint column)
{
    return (gsize)time * bands->sweep->columns->len + column;
}

/* Stream by stream, so that each is fetched from memory once for the whole batch. */
void ox_bands_add(OxBands *bands, const OxBatch *batch)
{
    for (guint time = 0; time < bands->sweep->times->len; time++) {
        guint lanes[OX_MAX_LANES], n_lanes = 0;
        for (guint lane = 0; lane < batch->n_runs; lane++)
            if (!batch->runs[lane].failure && time < batch->runs[lane].n_times)
                lanes[n_lanes++] = lane;
        if (n_lanes == 0)
            break;
        bands->n_runs[time] += n_lanes;
        bands->n_times = MAX(bands->n_times, time + 1);
        for (guint column = 0; column < bands->sweep->columns->len; column++) {
            const double *values = ox_batch_values(batch, time, column);
            for (guint i = 0; i < n_lanes; i++)
                ox_percentiles_add(bands->percentiles, stream_of(bands, time, column),
                                   values[lanes[i]]);
        }
    }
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
