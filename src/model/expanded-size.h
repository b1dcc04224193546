/* Arrays, ranges and modules repeat names and formulas, so that a small file with few values can
 * still stand for terabytes of text. Whatever expands them works out that size first. */
#pragma once

#include <glib/gi18n.h>

#define OX_MAX_EXPANDED_BYTES 2e9

static inline const char *ox_expanded_bytes_refusal(void)
{
    return _("Written out in full, the model needs more than the limit of 2 GB of memory.");
}
