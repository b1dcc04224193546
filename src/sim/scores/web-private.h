/* What the files of a web share. The web owns every array. */
#pragma once

#include "model/digraph.h"
#include "sim/scores/web.h"
#include "sim/state.h"

#include <float.h>

#define OX_NO_NODE G_MAXUINT

/* How the edges into a node are scored. */
typedef enum {
    OX_SCORE_FORMULA,
    OX_SCORE_INTEGRAL, /* a hidden stock with one flow, which is its formula */
    OX_SCORE_STORE,    /* a formula, a step later */
    OX_SCORE_STOCK,
    OX_SCORE_OUTPUT, /* of a conveyor or an oven */
    /* The rest are lags, which have an input and a time. */
    OX_SCORE_SMOOTH,
    OX_SCORE_DELAY,
    OX_SCORE_PIPELINE,
    OX_SCORE_ECHO, /* follows its input in a way that no stocks describe */
} OxScoreKind;

typedef struct {
    OxScoreKind kind;
    OxSlot slot;
    OxSlot result; /* of its formula; a lag's input */
    OxSlot time;   /* a lag's */
    gboolean approximate;
    guint part; /* strongly connected */

    /* A smooth's or a delay's stages are levels from `source` on, or else in that memory. */
    gboolean in_memory;
    guint source, order;
    guint first_stage; /* in `stages` */

    double net, traffic; /* a stock's: the change in its net flow, and the size of its flows */
} OxScoreNode;

/* Where an edge starts. */
typedef struct {
    OxSlot slot;
    guint pipe;
    guint first_op, n_ops; /* in `slices`: what must be computed again when the slot changes */
    OxStrength pending;    /* into a store: for the next step */
} OxScoreInput;

typedef struct {
    OxSlot rate;
    guint from, to;           /* nodes */
    const OxMachine *machine; /* if it is the output of one */
    guint n_outputs;          /* that the machine has */
    double change;
} OxScorePipe;

/* What one end of a flow may have of its gate, in the row where a step begins. */
typedef struct {
    guint gate;
    double supply; /* from the other flows */
    double rivals; /* what they ask for; under priority, what is served first */
} OxScoreEnd;

/* Leaves room between the ranks of the tape's operations for a tree of any height. */
#define OX_RANK_SPACING 64

/* The operation that computes a slot in each step. */
typedef struct {
    guint64 rank; /* above those of its operands; 0 if there is no such operation */
    guint opcode;
    OxOp op;
} OxMaker;

struct OxWeb {
    const OxProgram *program;
    GArray *nodes, *scored; /* OxWebNode and OxScoreNode, side by side */
    GArray *edges, *inputs; /* OxWebEdge and OxScoreInput, likewise */
    GArray *pipes;
    OxStrength *scores;
    guint n_parts;
    gboolean *stirs; /* for each part */
    gboolean looks_back;

    OxScoreEnd *ends;   /* beside the program's */
    OxDigraph *ends_of; /* from a column to its ends */

    OxTape slices;  /* a group for each operation */
    OxTape opening; /* computes what the slices read but the run does not have */
    guint n_slots;  /* the program's, and then those of the web's own */
    OxSlot one;     /* of its own */
    double *before; /* the row where the step began */
    guint n_stages;
    double *stages; /* likewise */
};

/* What is needed only while a web is built. All arrays go by slot. */
typedef struct {
    OxWeb *web;
    const OxState *state;
    OxMaker *makers;
    guint *node_of;
    guint *seen, n_traces;
    guint *place;   /* in the present trace */
    OxSlot *spares; /* a draw's two slots in the web */
    double effort;
} OxWeaver;

/* nodes.c */
void ox_weaver_find_makers(OxWeaver *weaver);
void ox_weaver_place_nodes(OxWeaver *weaver);

/* regroup.c */
void ox_weaver_regroup_sums(OxWeaver *weaver);

/* slices.c. The first gives the slots (OxSlot) of the nodes that a formula reads. */
GArray *ox_weaver_find_inputs(OxWeaver *weaver, guint node);
void ox_weaver_slice(OxWeaver *weaver, guint node);
gboolean ox_weaver_is_spent(const OxWeaver *weaver);
void ox_web_add_op(OxTape *tape, guint opcode, OxOp op);
void ox_web_run_slice(OxWeb *web, const OxScoreInput *input);

/* limits.c. A flow's request is cut as it would be in `before`, where the slot `moved` was `old`
 * when the step began. */
void ox_web_place_ends(OxWeb *web);
void ox_web_weigh_ends(OxWeb *web);
double ox_web_limit(const OxWeb *web, guint node, double request, OxSlot moved, double old);

/* lags.c */
void ox_web_keep_stages(OxWeb *web, const OxScoreNode *lag, const OxState *state);
void ox_web_score_lag(const OxWeb *web, const OxScoreNode *lag, const OxState *state,
                      OxStrength *by_input, OxStrength *by_time);

static inline OxScoreNode *ox_web_scored(const OxWeb *web, guint node)
{
    return &g_array_index(web->scored, OxScoreNode, node);
}

static inline gboolean ox_score_has_formula(OxScoreKind kind)
{
    return kind <= OX_SCORE_STORE;
}

/* As a share of the numbers that a difference came from: anything less may be all rounding. */
#define OX_ROUNDING (64 * DBL_EPSILON)

/* 0 for a difference that is only rounding in numbers of that size, or is not finite. */
static inline double ox_sure(double difference, double size)
{
    return fabs(difference) > OX_ROUNDING * size + DBL_MIN && isfinite(difference) ? difference : 0;
}

static inline double ox_change(double from, double to)
{
    return ox_sure(to - from, MAX(fabs(from), fabs(to)));
}

/* Of x → z, from the change that x alone makes in z, and the whole changes of both. */
static inline OxStrength ox_link_score(double dxz, double dx, double dz)
{
    if (dxz == 0 || dx == 0 || dz == 0)
        return OX_STRENGTH_NONE;
    double ratio = fabs(dxz / dz);
    return (OxStrength){isnormal(ratio) ? log(ratio) : log(fabs(dxz)) - log(fabs(dz)),
                        (dxz < 0) != (dx < 0)};
}
