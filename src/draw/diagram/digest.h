/* Sums up a sequence of numbers, so that two sequences can be told apart without keeping them. */
#pragma once

#include <glib.h>
#include <string.h>

static inline guint64 ox_digest_add(guint64 digest, guint64 value)
{
    digest = (digest ^ value) * 0x9e3779b97f4a7c15U + 1;
    return digest ^ digest >> 32;
}

static inline guint64 ox_digest_bytes(guint64 digest, gconstpointer bytes, gsize size)
{
    for (gsize at = 0; at < size; at += sizeof(guint64)) {
        guint64 word = 0;
        memcpy(&word, (const char *)bytes + at, MIN(sizeof word, size - at));
        digest = ox_digest_add(digest, word);
    }
    return digest;
}
