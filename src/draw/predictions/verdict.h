/* Where and how a sketch differs from the run. Both are read as straight lines between their
 * points, and a run that goes in steps as steps. */
#pragma once

#include "draw/chart/scene.h"

/* A hand is no ruler: a gap within this share of the axis counts as none. */
#define OX_SKETCH_TOLERANCE 0.05

typedef struct {
    OxExtent compared; /* the times that both cover; none if there is nothing to compare */
    /* Of the spans in which the sketch is above the run by more than the tolerance, or below, the
     * one with the greatest area; or none. */
    OxExtent too_high, too_low;
    guint n_spans;                             /* of both kinds, in all */
    double gap_time, gap_sketched, gap_actual; /* where they are furthest apart */
    /* The time of the first top that stands out by twice the tolerance on both sides, or NAN. */
    double sketched_peak, actual_peak;
} OxVerdict;

OxVerdict ox_sketch_judge(const GArray *sketch, const OxResults *run, guint column,
                          gboolean stepped, double tolerance);

/* The author's question, or else a plain one, for the caller to free. */
char *ox_sketch_scene_dup_question(const OxChartScene *scene);

/* A few sentences about the scene of a prediction, for the caller to free. */
char *ox_sketch_scene_dup_verdict(const OxChartScene *scene);

/* A time or a value of that scene as it reads in a sentence, likewise: "12 days". */
char *ox_sketch_scene_dup_time(const OxChartScene *scene, double time);
char *ox_sketch_scene_dup_value(const OxChartScene *scene, double value);
