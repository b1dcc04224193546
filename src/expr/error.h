/* The one error domain of Oxbow's libraries. Messages are translated, whole sentences. */
#pragma once

#include <glib.h>

#define OX_ERROR (g_quark_from_static_string("ox-error"))

typedef enum {
    OX_ERROR_INVALID,
    OX_ERROR_LIMIT,
} OxError;
