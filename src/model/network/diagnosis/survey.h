/* The network as a graph, and what else the files of this folder share. Its vertices are the nodes
 * and one more, the earth, which stands for the reference of every domain. */
#pragma once

#include "model/network/diagnosis/diagnosis.h"
#include "model/network/wiring.h"

/* Of one kind of fault. Each report may take a pass over the network, so this keeps the work
 * linear. */
#define OX_MOST_REPORTS 8

typedef enum {
    OX_BRANCH_RIGID,   /* it decides the across value, and lets anything through */
    OX_BRANCH_YIELDS,  /* what flows depends on the across value */
    OX_BRANCH_DRIVEN,  /* it decides what flows, whatever the across value */
    OX_BRANCH_WATCHES, /* nothing flows */
} OxBranchKind;

typedef struct {
    const OxElement *part;
    OxBranchKind kind;
    OxDomain domain;
    guint ends[2]; /* its across value is that of the first less that of the second */
} OxBranch;

typedef struct {
    const OxModel *model;
    GPtrArray *problems;
    OxNodes *nodes;
    guint earth;
    GArray *branches; /* OxBranch, in the order of the file */
} OxWiringSurvey;

void ox_wiring_survey_init(OxWiringSurvey *survey, const OxModel *model, GPtrArray *problems);
void ox_wiring_survey_clear(OxWiringSurvey *survey);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OxWiringSurvey, ox_wiring_survey_clear)

static inline const OxBranch *ox_branch_at(const OxWiringSurvey *survey, guint index)
{
    return &g_array_index(survey->branches, OxBranch, index);
}

const OxTerminal *ox_pin_terminal(const OxWiringSurvey *survey, OxPin pin);

/* Whether no other part's port is joined to it; junctions do not count. */
gboolean ox_pin_is_loose(const OxWiringSurvey *survey, OxPin pin);

/* The parts that one problem is about: OxId, each once, in the order in which they were added. */
typedef struct {
    const OxModel *model;
    GArray *ids;
    GHashTable *seen;
} OxCulprits;

OxCulprits ox_culprits_new(const OxModel *model);
void ox_culprits_add(OxCulprits *culprits, OxId part);
void ox_culprits_clear(OxCulprits *culprits);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OxCulprits, ox_culprits_clear)

/* “R1”, “R2”, “R3” and 5 more; for the caller to free. */
char *ox_culprits_dup_names(const OxCulprits *culprits);

/* Adds a problem that marks them all, the first above all. */
OxProblem *ox_culprits_blame(const OxCulprits *culprits, GPtrArray *problems, OxSeverity severity,
                             const char *format, ...) G_GNUC_PRINTF(4, 5);

/* Likewise an error, from an untranslated sentence of a table, whose %s stands for `names`. */
OxProblem *ox_culprits_blame_for(const OxCulprits *culprits, GPtrArray *problems,
                                 const char *sentence, const char *names);

/* The checks on wiring. Each may count on those before it having passed. */
void ox_check_domains(const OxWiringSurvey *survey);
void ox_check_reach(const OxWiringSurvey *survey);
void ox_check_signals(const OxWiringSurvey *survey);
void ox_check_rigid_loops(const OxWiringSurvey *survey);
void ox_check_start_values(const OxWiringSurvey *survey);
void ox_check_dead_ends(const OxWiringSurvey *survey);
