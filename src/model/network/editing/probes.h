/* The values that tell most about a wire or a part, to chart or read out when it is pointed at. */
#pragma once

#include "model/chart-series.h"
#include "model/network/components.h"

#define OX_MAX_PROBES 3

/* The first is what a click charts, and the last is the through value, if there is one. A wire has
 * that only if it is the one wire at a port. */
typedef struct {
    OxSeries series[OX_MAX_PROBES];
    guint count;
} OxProbes;

/* None for a note, a parameter, or a wire that leads to no part. */
OxProbes ox_network_probes(const OxModel *model, OxId item);
const OxVariable *ox_probe_variable(const OxModel *model, OxSeries probe);
