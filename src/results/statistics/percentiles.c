#include "results/statistics/percentiles.h"

#include <math.h>
#include <string.h>

#define N_MARKS (OX_EXACT_PERCENTILES / 2)

/* It takes the place of the values that it was made from. */
typedef struct {
    double marks[N_MARKS]; /* rising; the last is the greatest of those values */
    struct {
        guint32 below, at; /* between the mark before and this one; and equal to it */
    } counts[N_MARKS];
} Histogram;

G_STATIC_ASSERT(sizeof(Histogram) == OX_EXACT_PERCENTILES * sizeof(double));

typedef struct {
    guint count;
    double least, greatest; /* kept once there is a histogram */
    void *room;             /* the sorted values, or their Histogram */
} Stream;

struct OxPercentiles {
    Stream *streams;
    double *rooms;
};

gsize ox_percentiles_stream_bytes(guint most_values)
{
    return sizeof(Stream) + MIN(most_values, OX_EXACT_PERCENTILES) * sizeof(double);
}

OxPercentiles *ox_percentiles_new(gsize n_streams, guint most_values)
{
    gsize room = MIN(most_values, OX_EXACT_PERCENTILES);
    OxPercentiles *self = g_new(OxPercentiles, 1);
    *self = (OxPercentiles){g_new0(Stream, n_streams), g_new(double, n_streams *room)};
    for (gsize i = 0; i < n_streams; i++)
        self->streams[i].room = self->rooms + i * room;
    return self;
}

void ox_percentiles_free(OxPercentiles *self)
{
    g_free(self->streams);
    g_free(self->rooms);
    g_free(self);
}

/* How many of the sorted are below each value. This is most of the cost of a band, so the searches
 * halve in step and without branches: their waits for memory then overlap. */
static void count_below(const double *sorted, guint length, const double *values, guint n_values,
                        guint *places)
{
    memset(places, 0, n_values * sizeof *places);
    while (length > 0) {
        guint half = (length + 1) / 2;
        for (guint i = 0; i < n_values; i++)
            places[i] += -(guint)(sorted[places[i] + half - 1] < values[i]) & half;
        length /= 2;
    }
}

static void insert(Stream *stream, double value)
{
    double *sorted = stream->room;
    guint place;
    count_below(sorted, stream->count, &value, 1, &place);
    memmove(sorted + place + 1, sorted + place, (stream->count++ - place) * sizeof *sorted);
    sorted[place] = value;
}

/* Those above the last mark are what the counts leave of the stream's own. */
static void count_in(Histogram *histogram, const double *values, guint n_values)
{
    guint marks[OX_EXACT_PERCENTILES];
    count_below(histogram->marks, N_MARKS, values, n_values, marks);
    for (guint i = 0; i < n_values; i++) {
        if (marks[i] == N_MARKS)
            continue;
        gboolean is_at = histogram->marks[marks[i]] == values[i];
        histogram->counts[marks[i]].at += is_at;
        histogram->counts[marks[i]].below += !is_at;
    }
}

static void make_histogram(Stream *stream)
{
    const double *sorted = stream->room;
    Histogram histogram = {0};
    for (guint i = 0; i < N_MARKS; i++)
        histogram.marks[i] = sorted[2 * i + 1];
    count_in(&histogram, sorted, OX_EXACT_PERCENTILES);
    stream->least = sorted[0];
    stream->greatest = sorted[OX_EXACT_PERCENTILES - 1];
    memcpy(stream->room, &histogram, sizeof histogram);
}

void ox_percentiles_add(OxPercentiles *self, gsize index, const double *values, guint n_values)
{
    Stream *stream = &self->streams[index];
    double beyond[OX_EXACT_PERCENTILES]; /* those that are only counted */
    guint n_beyond = 0;
    for (guint i = 0; i < n_values; i++) {
        if (isfinite(values[i]) && stream->count < OX_EXACT_PERCENTILES)
            insert(stream, values[i]);
        else if (isfinite(values[i]))
            beyond[n_beyond++] = values[i];
    }
    if (n_beyond == 0)
        return;
    if (stream->count == OX_EXACT_PERCENTILES)
        make_histogram(stream);
    count_in(stream->room, beyond, n_beyond);
    for (guint i = 0; i < n_beyond; i++) {
        stream->least = MIN(stream->least, beyond[i]);
        stream->greatest = MAX(stream->greatest, beyond[i]);
    }
    stream->count += n_beyond;
}

static double between(double low, double high, double share)
{
    double value = low + share * (high / 2 - low / 2) + share * (high / 2 - low / 2);
    return MIN(value, high);
}

/* The values between two marks are taken to be evenly spaced. */
static double value_of_rank(const Stream *stream, guint rank)
{
    if (stream->count <= OX_EXACT_PERCENTILES)
        return ((const double *)stream->room)[rank];
    if (rank == 0 || rank == stream->count - 1)
        return rank == 0 ? stream->least : stream->greatest;

    const Histogram *histogram = stream->room;
    double low = stream->least;
    guint passed = 0;
    for (guint i = 0; i < N_MARKS; i++) {
        guint below = histogram->counts[i].below;
        if (rank < passed + below)
            return between(low, histogram->marks[i], (rank - passed + 1.0) / (below + 1.0));
        passed += below + histogram->counts[i].at;
        low = histogram->marks[i];
        if (rank < passed)
            return low;
    }
    return between(low, stream->greatest, (rank - passed + 1.0) / (stream->count - passed));
}

double ox_percentiles_get(const OxPercentiles *self, gsize index, double share)
{
    const Stream *stream = &self->streams[index];
    if (stream->count == 0)
        return NAN;
    double place = share * (stream->count - 1);
    guint rank = (guint)place;
    double low = value_of_rank(stream, rank);
    return place > rank ? between(low, value_of_rank(stream, rank + 1), place - rank) : low;
}
