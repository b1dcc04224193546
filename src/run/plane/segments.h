/* Joins the pieces of lines that were found cell by cell. Private to this folder. */
#pragma once

#include "run/plane/survey.h"

typedef struct {
    OxPair ends[2]; /* places */
} OxSegment;

/* Adds to `lines` a new array of levels for each run of segments that meet end to end. It uses the
 * segments up. */
void ox_segments_join(const OxSurvey *survey, GArray *segments, GPtrArray *lines);
