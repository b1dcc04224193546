/* The many runs that a document's charts show. It makes them again whenever they are out of date,
 * and hands them to the document as overlays. While it is off it does nothing.
 *
 * Signals, none with arguments:
 *   "changed"     the mode, the choices, or the list of doubts
 *   "progressed"  the state, the progress or the findings */
#pragma once

#include "app/document.h"
#include "run/sweep/doubts.h"
#include "run/sweep/survey.h"

#define OX_TYPE_MANY_RUNS (ox_many_runs_get_type())
G_DECLARE_FINAL_TYPE(OxManyRuns, ox_many_runs, OX, MANY_RUNS, GObject)

typedef enum {
    OX_MANY_OFF,
    OX_MANY_BANDS,
    OX_MANY_FAN,
    OX_MANY_CHANCE, /* bands in which no number varies */
    OX_N_MANY_MODES,
} OxManyMode;

typedef enum {
    OX_MANY_IDLE,    /* done, or sure to be in a moment */
    OX_MANY_WORKING, /* for long enough to be worth showing */
    OX_MANY_STOPPED,
} OxManyState;

/* It owns its members. */
typedef struct {
    OxManyMode mode;
    OxManyState state;
    double progress;
    char *obstacle;       /* why there are no runs, or NULL */
    GArray *doubts;       /* OxDoubt; empty while it is off */
    guint fanned;         /* a place among the doubts, if there are any */
    OxSeries ranked;      /* its element is 0 if there is none */
    OxFindings *findings; /* or NULL; the last ones stay until the next come */
    GStrv inputs;         /* the titles of the numbers that their rankings speak of */
} OxManyView;

OxManyRuns *ox_many_runs_new(OxDocument *document);

/* Both are lent, and last as long as it does. */
OxModel *ox_many_runs_get_model(OxManyRuns *self);
const OxManyView *ox_many_runs_get_view(OxManyRuns *self);

void ox_many_runs_set_mode(OxManyRuns *self, OxManyMode mode);
void ox_many_runs_fan(OxManyRuns *self, OxId element, const char *key);
void ox_many_runs_rank(OxManyRuns *self, OxSeries series);

/* Stopping keeps what was found so far, until a restart or the next change. */
void ox_many_runs_stop(OxManyRuns *self);
void ox_many_runs_restart(OxManyRuns *self);

/* For people; the caller frees it. */
char *ox_doubt_dup_title(const OxDoubt *doubt, const OxModel *model);
