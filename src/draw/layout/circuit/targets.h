/* Chooses where a port should meet the parts of its node that have settled. Private to this folder.
 */
#pragma once

#include "draw/layout/circuit/schematic.h"

/* Only so many of a node's leads are looked through, which bounds the work for each part. */
#define OX_RECENT_LEADS 8

/* The end of a settled port's lead. */
typedef struct {
    OxPoint at, outward;
    gboolean is_axis; /* no port's, but where the line that joins a parallel block is to be met */
} OxLead;

/* `leads` are the node's OxLead, oldest first; there is at least one. */
OxLead ox_seat_target(const OxSchematic *schematic, const OxSeat *seat, guint terminal,
                      const GArray *leads);
