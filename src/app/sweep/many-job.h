/* Turning a document and the user's choices into one survey to compute. */
#pragma once

#include "app/sweep/many-runs.h"

/* What is not chosen, or no longer there, gives way to the first of its kind. */
typedef struct {
    OxId fan_element;
    const char *fan_key; /* interned */
    OxSeries ranked;
} OxManyChoices;

/* It owns its members. */
typedef struct {
    OxSurvey *survey;
    GStrv inputs; /* the titles of the varied numbers */
    gint64 begun;
} OxManyJob;

/* Brings the view's doubts and choices up to date for its mode. NULL leaves an obstacle there. */
OxManyJob *ox_many_job_new(OxDocument *document, const OxManyChoices *choices, OxManyView *view);
void ox_many_job_free(gpointer data);
