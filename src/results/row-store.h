/* Rows of numbers that never move once added, so that one thread may add more while others read.
 * They own their chunks, or share them with other rows. Whoever has them keeps their count. */
#pragma once

#include "results/shared.h"

typedef struct OxChunk {
    OxShares shares;
    struct OxChunk *next_spare;
    double values[];
} OxChunk;

/* A list of chunks that is outgrown stays, as a reader may still be looking at it. */
typedef struct OxChunkList {
    struct OxChunkList *outgrown;
    gsize capacity;
    OxChunk *chunks[];
} OxChunkList;

typedef struct {
    _Atomic(OxChunkList *) list;
    gsize n_chunks; /* the writer's */
    gsize width;
    guint chunk_bits;
} OxRowStore;

/* They must be all zeros. */
void ox_row_store_init(OxRowStore *rows, gsize width);
void ox_row_store_clear(OxRowStore *rows);

/* Room for the row after the last. */
double *ox_row_store_add(OxRowStore *rows, gsize row);

/* Gives empty rows the first `n_rows` of others of their width. */
void ox_row_store_begin_as(OxRowStore *rows, const OxRowStore *other, gsize n_rows);

static inline OxChunkList *ox_row_store_list(const OxRowStore *rows)
{
    return atomic_load_explicit(&rows->list, memory_order_acquire);
}

static inline double *ox_row_store_at(const OxRowStore *rows, gsize row)
{
    gsize within = row & (((gsize)1 << rows->chunk_bits) - 1);
    return ox_row_store_list(rows)->chunks[row >> rows->chunk_bits]->values + within * rows->width;
}
