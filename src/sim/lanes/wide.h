/* For the files that are compiled once for each INSTRUCTION_SET; see meson.build. */
#pragma once

#include "sim/lanes/bundle.h"

#include <string.h>

#ifdef __SSE2__
#include <immintrin.h>
#endif

/* A name that is apart from its twins in the other instruction sets. */
#define WIDE(name) G_PASTE(name##_, INSTRUCTION_SET)

#define WIDTH OX_MAX_LANES
#define EACH_LANE(lane)                                                                            \
    _Pragma("omp simd") for (gsize lane = 0; lane < WIDTH; lane++) /* NOLINT                       \
                                                                    */

/* For the rare paths, which would otherwise take registers from the loops that call them. */
#define OUT_OF_LINE __attribute__((noinline))

static inline gboolean is_same_in_all_lanes(const double *numbers)
{
    guint64 bits[WIDTH], differences = 0;

    memcpy(bits, numbers, sizeof bits);
    for (gsize lane = 0; lane < WIDTH; lane++)
        differences |= bits[lane] ^ bits[0];
    return differences == 0;
}

/* The lanes whose marks are not 0. Compilers do not find the instructions for this by themselves.
 */
static inline OxLaneSet lanes_marked(const double *marks)
{
    OxLaneSet set = 0;

#if defined(__AVX512F__)
    for (guint i = 0; i < WIDTH; i += 8)
        set |= _mm512_cmp_pd_mask(_mm512_loadu_pd(marks + i), _mm512_setzero_pd(), _CMP_NEQ_UQ)
               << i;
#elif defined(__AVX__)
    for (guint i = 0; i < WIDTH; i += 4)
        set |= _mm256_movemask_pd(
                   _mm256_cmp_pd(_mm256_loadu_pd(marks + i), _mm256_setzero_pd(), _CMP_NEQ_UQ))
               << i;
#elif defined(__SSE2__)
    for (guint i = 0; i < WIDTH; i += 2)
        set |= _mm_movemask_pd(_mm_cmpneq_pd(_mm_loadu_pd(marks + i), _mm_setzero_pd())) << i;
#else
    for (guint i = 0; i < WIDTH; i++)
        set |= (marks[i] != 0) << i;
#endif
    return set;
}

/* As ox_tape_run(), with the bundle's tape. */
void WIDE(ox_run_tape)(OxBundle *bundle);

/* A group of OX_FN_LOOKUP, with segments for each. */
void WIDE(ox_read_tables)(OxBundle *bundle, OxSegments *segments, const OxOp *op, const OxOp *end);
