#include "results/block.h"

#define ALWAYS_INLINE inline __attribute__((always_inline))

/* The most columns that are summarised side by side, and the fewest. */
#define WIDE_STRIP 32
#define NARROW_STRIP 8

static void summarise_column(const OxBlock *block, gsize column, double *summary)
{
    double low = HUGE_VAL, high = -HUGE_VAL;

    for (gsize i = 0; i < OX_BLOCK_ROWS; i++)
        ox_range_widen(&low, &high, block->rows[i][column],
                       block->rows[i][block->greatest_offset + column]);
    summary[column] = low;
    summary[block->n_columns + column] = high;
}

/* Written so that compilers use vectors, which is why infinities are left out only afterwards. */
static ALWAYS_INLINE void summarise_strip(const OxBlock *block, gsize first, gsize width,
                                          double *summary)
{
    double lows[WIDE_STRIP], highs[WIDE_STRIP];
    gint64 n_infinite = 0;

    for (gsize k = 0; k < width; k++) {
        lows[k] = HUGE_VAL;
        highs[k] = -HUGE_VAL;
    }
    for (gsize i = 0; i < OX_BLOCK_ROWS; i++) {
        const double *least = block->rows[i] + first, *greatest = least + block->greatest_offset;
#pragma GCC unroll 4
        for (gsize k = 0; k < width; k++) {
            lows[k] = MIN(least[k], lows[k]);
            highs[k] = MAX(greatest[k], highs[k]);
        }
    }
    double *low = summary + first, *high = low + block->n_columns;
    for (gsize k = 0; k < width; k++)
        low[k] = lows[k];
    for (gsize k = 0; k < width; k++) {
        high[k] = highs[k];
        n_infinite += (lows[k] == -HUGE_VAL) | (highs[k] == HUGE_VAL);
    }
    for (gsize k = 0; n_infinite > 0 && k < width; k++)
        summarise_column(block, first + k, summary);
}

/* The last strip overlaps the one before it. */
static ALWAYS_INLINE void summarise_in_strips(const OxBlock *block, gsize width, double *summary)
{
    for (gsize first = 0; first < block->n_columns; first += width)
        summarise_strip(block, MIN(first, block->n_columns - width), width, summary);
}

#ifdef __x86_64__
__attribute__((target("avx512f"))) static void summarise_by_avx512(const OxBlock *block,
                                                                   double *summary)
{
    summarise_in_strips(block, WIDE_STRIP, summary);
}
#endif

void ox_block_summarise(const OxBlock *block, double *summary)
{
#ifdef __x86_64__
    if (block->n_columns >= WIDE_STRIP && __builtin_cpu_supports("avx512f")) {
        summarise_by_avx512(block, summary);
        return;
    }
#endif
    if (block->n_columns >= NARROW_STRIP)
        summarise_in_strips(block, NARROW_STRIP, summary);
    else
        for (gsize column = 0; column < block->n_columns; column++)
            summarise_column(block, column, summary);
}
