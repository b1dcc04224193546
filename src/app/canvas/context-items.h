/* What the canvas's context menu offers for each kind of thing. */
#pragma once

#include <gio/gio.h>

typedef enum {
    OX_ON_NOTHING = 1 << 0,
    OX_ON_VARIABLE = 1 << 1,
    OX_ON_STOCK = 1 << 2,
    OX_ON_FLOW = 1 << 3,
    OX_ON_GHOST = 1 << 4,
    OX_ON_LINK = 1 << 5,
    OX_ON_NOTE = 1 << 6,
    OX_ON_BADGE = 1 << 7,
    OX_ON_MODULE = 1 << 8,
    OX_ON_SEVERAL = 1 << 9,
    /* In a network, whose notes are as any others. */
    OX_ON_NO_PART = 1 << 10,
    OX_ON_PART = 1 << 11,
    OX_ON_WIRE = 1 << 12,
    OX_ON_JUNCTION = 1 << 13,
    OX_ON_PARTS = 1 << 14,
} OxContext;

/* A new menu for one context. */
GMenuModel *ox_context_items_new(OxContext context);
