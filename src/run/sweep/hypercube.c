#include "run/sweep/hypercube.h"

#include "sim/variates.h"

#define N_ROUNDS 6

/* Narrower halves leave a round too few ways to shuffle. */
#define LEAST_HALF_BITS 3U

/* A Feistel network: a permutation of the numbers of twice so many bits. */
static guint64 shuffle(double key, guint64 number, guint half_bits)
{
    guint64 mask = ((guint64)1 << half_bits) - 1, left = number >> half_bits, right = number & mask;
    for (guint round = 0; round < N_ROUNDS; round++) {
        guint64 mixed =
            left ^ ((guint64)ox_key_mix(key, (double)(right * N_ROUNDS + round)) & mask);
        left = right;
        right = mixed;
    }
    return left << half_bits | right;
}

double ox_hypercube_place(double key, guint run, guint n_runs)
{
    guint half_bits = MAX(LEAST_HALF_BITS, (g_bit_storage(n_runs - 1) + 1) / 2);
    /* Following a permutation's cycle to the next number in range is a permutation of the range. */
    guint64 part = run;
    do
        part = shuffle(key, part, half_bits);
    while (part >= n_runs);

    /* So few bits that rounding never carries a place into the next part. */
    guint64 within = (guint64)ox_key_mix(key, -1.0 - run) & 0xfffff;
    return ((double)part + ((double)within + 0.5) * 0x1p-20) / n_runs;
}
