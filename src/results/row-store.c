#include "results/row-store.h"

#include <pthread.h>
#include <string.h>

/* Every chunk has room for this many, unless a single row is longer. */
#define CHUNK_VALUES 8192

/* Freed memory goes back to the system, and getting it again page by page takes longer than most
 * runs do. So up to 64 MB of chunks are kept for the next results. */
#define MOST_SPARES 1024

static struct {
    pthread_mutex_t lock;
    OxChunk *first;
    guint count;
} spares = {PTHREAD_MUTEX_INITIALIZER};

static OxChunk *take_spare(void)
{
    pthread_mutex_lock(&spares.lock);
    OxChunk *chunk = spares.first;
    if (chunk) {
        spares.first = chunk->next_spare;
        spares.count--;
    }
    pthread_mutex_unlock(&spares.lock);
    return chunk;
}

static gboolean keep_spare(OxChunk *chunk)
{
    pthread_mutex_lock(&spares.lock);
    gboolean has_room = spares.count < MOST_SPARES;
    if (has_room) {
        chunk->next_spare = spares.first;
        spares.first = chunk;
        spares.count++;
    }
    pthread_mutex_unlock(&spares.lock);
    return has_room;
}

static OxChunk *new_chunk(gsize width)
{
    OxChunk *chunk = width <= CHUNK_VALUES ? take_spare() : NULL;

    if (!chunk)
        chunk = g_malloc(sizeof *chunk + MAX(width, CHUNK_VALUES) * sizeof(double));
    ox_shares_init(&chunk->shares);
    return chunk;
}

static void drop_chunk(OxChunk *chunk, gsize width)
{
    if (ox_shares_drop(&chunk->shares) && (width > CHUNK_VALUES || !keep_spare(chunk)))
        g_free(chunk);
}

static void add_chunk(OxRowStore *rows, OxChunk *chunk)
{
    OxChunkList *list = ox_row_store_list(rows);

    if (!list || rows->n_chunks == list->capacity) {
        gsize capacity = MAX(8, 2 * rows->n_chunks);
        OxChunkList *larger = g_malloc(sizeof *larger + capacity * sizeof(OxChunk *));
        larger->outgrown = list;
        larger->capacity = capacity;
        if (list)
            memcpy(larger->chunks, list->chunks, rows->n_chunks * sizeof(OxChunk *));
        atomic_store_explicit(&rows->list, larger, memory_order_release);
        list = larger;
    }
    list->chunks[rows->n_chunks++] = chunk;
}

void ox_row_store_init(OxRowStore *rows, gsize width)
{
    rows->width = width;
    rows->chunk_bits = g_bit_storage(CHUNK_VALUES / width) - 1;
}

void ox_row_store_clear(OxRowStore *rows)
{
    OxChunkList *list = ox_row_store_list(rows);

    for (gsize i = 0; i < rows->n_chunks; i++)
        drop_chunk(list->chunks[i], rows->width);
    while (list) {
        OxChunkList *outgrown = list->outgrown;
        g_free(list);
        list = outgrown;
    }
}

double *ox_row_store_add(OxRowStore *rows, gsize row)
{
    if (row >> rows->chunk_bits == rows->n_chunks)
        add_chunk(rows, new_chunk(rows->width));
    return ox_row_store_at(rows, row);
}

/* Whole chunks are shared; the rows of the last are copied, as each side goes on to fill it. */
void ox_row_store_begin_as(OxRowStore *rows, const OxRowStore *other, gsize n_rows)
{
    gsize n_whole = n_rows >> rows->chunk_bits;
    gsize first = n_whole << rows->chunk_bits;

    for (gsize i = 0; i < n_whole; i++) {
        OxChunk *chunk = ox_row_store_list(other)->chunks[i];
        ox_shares_add(&chunk->shares);
        add_chunk(rows, chunk);
    }
    if (first < n_rows)
        memcpy(ox_row_store_add(rows, first), ox_row_store_at(other, first),
               (n_rows - first) * rows->width * sizeof(double));
}
