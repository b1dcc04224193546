/* What the two halves of the builder share. */
#pragma once

#include "network/builder.h"

/* Until the unknowns are counted, a place in a point is an index and one of these, or neither. */
#define OX_TAG_RATE (1U << 30)
#define OX_TAG_DRIVE (1U << 31)

typedef struct {
    OxTerm term;
    guint equation;
} OxStamp;

static inline const OxNode *ox_build_node(const OxBuilder *builder, guint port)
{
    return &g_array_index(builder->system->network->nodes, OxNode, builder->part->nodes[port]);
}

void ox_build_add(OxBuilder *builder, guint equation, const OxSum *form);
