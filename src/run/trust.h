/* The check on trust: whether a run's numbers can be believed, as findings and as one line.
 * A report owns its members, and nothing changes it once it is made. */
#pragma once

#include "run/trial.h"

/* Halving dt may move a result by this share of its greatest size without a warning. */
#define OX_TRUST_TOLERANCE 0.01

/* In the order in which findings are listed. */
typedef enum {
    OX_TOPIC_FINITE,
    OX_TOPIC_STEP,
    OX_TOPIC_ORDER, /* parts that advance once a step */
    OX_TOPIC_CONSERVATION,
    OX_TOPIC_SIGNS,
    OX_TOPIC_TABLES,
    OX_TOPIC_EXTENT,    /* how much of a long run was checked */
    OX_TOPIC_SMOOTHING, /* of a network's laws */
    OX_N_TOPICS,
} OxTopic;

typedef struct {
    OxTopic topic;
    gboolean passed;          /* then its problem is a note that says what was found to hold */
    const OxProblem *problem; /* the sentence, element, time and fixes */
    double value;             /* the figure that the sentence gives, a share for the step; or NAN */
} OxFinding;

typedef struct {
    GPtrArray *findings;  /* OxFinding, by topic */
    GPtrArray *sentences; /* OxProblem: what the findings point to */
    GPtrArray *problems; /* those of the findings that call for action, but for the run's failure */
    char *summary;       /* "halving dt changes results by under 0.01%" */
    OxSeverity severity; /* of the gravest finding */
    gboolean is_plain;   /* the summary is good news, with no reservation */
} OxTrust;

/* From a trial of this model that is over and was not cancelled. `failure` is why the whole run
 * ended early, or NULL; the report shares it. */
OxTrust *ox_trust_new(const OxModel *model, const OxTrial *trial, const OxProblem *failure);
void ox_trust_free(OxTrust *trust);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxTrust, ox_trust_free)

/* "step", "signs": for programs, and never translated. */
const char *ox_topic_key(OxTopic topic);

/* "RK4, dt 0.5", for the caller to free. */
char *ox_trust_describe_method(OxMethod method, double dt);

/* The same, or for a network "Radau IIA, tolerance 1e-6". */
char *ox_trust_describe_settings(const OxSettings *settings);

const char *ox_method_title(OxMethod method);
