/* The inside of a program, which the compiler's stages fill in and the stepper reads. The program
 * owns every array. All lists are in the order of the elements' keys, so that the order in which
 * elements were made never changes a result, not even by rounding. */
#pragma once

#include "results/shared.h"
#include "sim/inside.h"
#include "sim/program.h"
#include "sim/tape.h"

/* Loops over a GArray: OX_EACH(OxGate, gate, gates) { ... } */
#define OX_EACH(Type, name, array)                                                                 \
    for (typeof(Type) *(name) = (gpointer)(array)->data,                                           \
                      *name##_end = (array)->len ? (name) + (array)->len : (name);                 \
         (name) != name##_end; (name)++)

/* Stocks are numbered as levels from 1. Level 0 takes what clouds give and get, and is not kept. */
#define OX_CLOUD 0

typedef struct {
    OxSlot rate;
    guint from, to; /* levels */
} OxPipe;

/* Where a flow meets a gate. The slots are the flow's own, so all its ends share them. */
typedef struct {
    OxSlot rate, request;
    OxSlot cause; /* the index of the end that cut the flow last, if any did */
    OxSlot extra; /* what the limiter means to give back to it */
    double use;   /* 1 if a positive rate uses up the gate's room, -1 if it makes room */
    OxId flow;
} OxEnd;

/* The reason of a gate that only divides what a machine gives out, and holds nothing back. */
#define OX_NO_HOLD OX_N_HOLD_REASONS

/* A smaller share of a request than this is not missed. */
#define OX_LEAST_HOLD 1e-9

/* Caps the flows at its ends: a bound on a level, or on the rate through one port of a machine. An
 * end at no gate is free. */
typedef struct {
    guint level;
    OxSlot stock, bound;
    double side; /* 1 for a floor, -1 for a ceiling, 0 for a rate */
    gboolean by_priority;
    gboolean in_ring; /* flows lead from the stock back to it */
    guint first_end, n_ends;
    guint turn; /* gates of an earlier turn are visited first */
    OxId owner;
    OxHoldReason reason;
} OxGate;

typedef enum {
    OX_PORT_INTAKE,
    OX_PORT_OUTPUT,
    OX_PORT_LEAK,
    OX_N_PORTS,
} OxPort;

/* The share of its capacity that fills an oven, allowing for rounding. */
#define OX_OVEN_FULL (1 - 1e-9)

/* A conveyor or an oven. Its pipes end at a tally for each port and not at its level, which is thus
 * held through the stages of a step. The tallies are the levels that follow its own. A slot that it
 * has no use for is 0. */
typedef struct {
    OxId owner;
    gboolean is_oven;
    OxSlot level, capacity, n_steps;
    OxSlot tallies[OX_N_PORTS];
    OxSlot leak_fraction;        /* of all its leaks together */
    OxSlot start_fraction;       /* that which a conveyor starts in balance with */
    OxSlot zone_start, zone_end; /* the steps after entry between which a conveyor leaks */
    OxSlot n_fill_steps;         /* after which an oven closes, full or not */
    gboolean has_zone;
    gboolean has_slats, is_exponential; /* see slats.c */
    /* Rates. */
    OxSlot intake;                 /* the most that may enter */
    OxSlot due, output;            /* what is to leave, before and after leaks */
    OxSlot leakable, leakable_due; /* what a fraction of 1 would leak: in all, and of what is due */
} OxMachine;

/* A link from a flow that may be cut. It reads the request, unless the stepper overrides that. */
typedef struct {
    OxSlot value, override;
    OxSlot request, rate;
} OxFlowRead;

/* A row of `order` stages, each closing its gap to the one before it in `stage_time`. Only the last
 * has a slot in the program, as the order is not known until the run starts. */
typedef struct {
    OxId owner;
    OxSlot feed, stage_time, order, last;
    OxSlot idle; /* its value is not 0 in a run that does not read the chain */
} OxChain;

/* Gives out what it was fed `time` ago, and at least a step ago. */
typedef struct {
    OxId owner;
    OxSlot feed, time, out;
} OxPipeline;

/* A call of a function that keeps a list of numbers; see memories.h. */
typedef struct {
    OxId owner;
    OxFunctionId function;
    OxSlot feed, time;
    OxSlot extra; /* an order, a profile's growth, or what a material delay gives when nothing is
                     due */
    OxSlot out;
    OxSlot first, last; /* a profile's points */
} OxMemory;

/* The values that decide the times of a run; 0 where a plain number does. */
typedef struct {
    OxSlot start, stop, dt, save_every;
} OxControls;

/* A call of a function that draws at random. */
typedef struct {
    OxId owner;
    OxFunctionId function;
    OxSlot args[2];
    gboolean is_optional; /* a formula may not be using it */
} OxDraw;

/* A flow of `count` whole individuals in a step. */
typedef struct {
    OxId owner;
    OxSlot hazard, count;
} OxChance;

/* Starting and stepping evaluate a model in different orders: a stock breaks a loop only in one. */
typedef struct {
    OxTape tape;
    GArray *flow_reads; /* OxFlowRead: those that are to see the flow's final value */
    guint *depths;      /* for each column: above that of every column that it is computed from */
} OxPhase;

struct OxProgram {
    OxShares shares;
    OxColumns *columns;
    struct OxNetwork *network; /* or NULL */
    int stop_when;             /* a column, or -1 */
    OxControls controls;
    gboolean *has_gaps; /* for each column: a converter that NAN or INF in a formula can reach */

    GArray *numbers;              /* double: every slot's value before a run */
    OxId *owners;                 /* for each slot, the element that it was made for, or 0 */
    guint *owner_columns;         /* by an id of the flat model, as every owner is */
    GArray *parameters;           /* OxParameter, an element's keys together */
    GArray *parameter_slots;      /* OxSlot */
    GHashTable *first_parameters; /* from an element's id to its first key's index plus one */

    OxPhase start;     /* everything, with states at their initial values */
    OxTape constants;  /* what changes only with a parameter or dt */
    OxPhase step;      /* the rest */
    OxTape quick_step; /* the step's tape, in the order in which runs take it */

    GArray *levels; /* OxSlot */
    GArray *pipes;
    GArray *gates; /* in the order in which they are visited */
    GArray *ends;
    GArray *machines;
    GArray *chains;
    GArray *pipelines;
    GArray *memories;
    GArray *draws;
    GArray *chances;        /* a stock's together */
    GArray *counted_levels; /* guint: those that flows move by amounts, not at rates */
};

OxProgram *ox_program_new(void);

/* The element's parameter of this key, as a slot. A new one takes `unused`. */
OxSlot ox_program_claim_parameter(OxProgram *program, OxId element, const char *key, OxSlot unused);
void ox_program_add_parameter(OxProgram *program, OxParameter parameter, OxSlot slot);

/* An owner as the document knows it: its element, and its name with any subscripts. */
static inline OxId ox_owner_element(const OxProgram *program, OxId owner)
{
    return ox_columns_element(program->columns, program->owner_columns[owner]);
}

static inline const char *ox_owner_name(const OxProgram *program, OxId owner)
{
    return ox_columns_name(program->columns, program->owner_columns[owner]);
}

void ox_program_load_inputs(const OxProgram *program, const OxRunInputs *inputs, double *values);

/* Puts the times that elements decide into their slots. */
void ox_program_settle_clock(const OxProgram *program, double *values, double dt_share);

static inline GArray *ox_array_new(gsize element_size)
{
    return g_array_new(FALSE, TRUE, element_size);
}
