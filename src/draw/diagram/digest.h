/* Sums up a sequence of numbers, so that two sequences can be told apart without keeping them. */
#pragma once

#include <glib.h>

static inline guint64 ox_digest_add(guint64 digest, guint64 value)
{
    digest = (digest ^ value) * 0x9e3779b97f4a7c15U + 1;
    return digest ^ digest >> 32;
}
