/* The least and the greatest finite value of each column in a block of rows, which it borrows. */
#pragma once

#include <glib.h>
#include <math.h>

#define OX_BLOCK_BITS 5
#define OX_BLOCK_ROWS (1 << OX_BLOCK_BITS)

typedef struct {
    gsize n_columns;
    gsize greatest_offset; /* in rows that are summaries themselves; 0 in plain ones */
    const double *rows[OX_BLOCK_ROWS];
} OxBlock;

/* Writes all the least values, then all the greatest. A column with none has an empty range, from
 * HUGE_VAL to -HUGE_VAL. */
void ox_block_summarise(const OxBlock *block, double *summary);

static inline void ox_range_widen(double *low, double *high, double least, double greatest)
{
    *low = least < *low && least > -HUGE_VAL ? least : *low;
    *high = greatest > *high && greatest < HUGE_VAL ? greatest : *high;
}
