/* The kinds of part that networks are made of: their ports, numbers and variables. Names are those
 * of the Modelica Standard Library where it has the part, and so are signs: what flows through a
 * port is positive inwards. The table is static, and its titles are untranslated.
 *
 * A part is an OxElement, a converter whose rule's kind is a component's. So its numbers go by key
 * like any element's, and sliders, scenarios and sweeps move them. Its variables are its cells. */
#pragma once

#include "model/rules.h"

typedef enum {
    OX_DOMAIN_ELECTRICAL,
    OX_DOMAIN_THERMAL,
    OX_DOMAIN_HYDRAULIC,
    OX_DOMAIN_TRANSLATIONAL,
    OX_DOMAIN_ROTATIONAL,
    OX_DOMAIN_SIGNAL, /* a plain value: one port gives it, and nothing flows */
    OX_DOMAIN_ANY,    /* a junction takes the domain of what it is wired to */
    OX_N_DOMAINS,
} OxDomain;

typedef struct {
    const char *name, *title;
    const char *unit; /* in SI symbols; NULL if it has none of its own */
} OxVariable;

typedef struct {
    const char *title;
    OxVariable across, through; /* of a port; their names are NULL where there is none */
} OxDomainFacts;

const OxDomainFacts *ox_domain_facts(OxDomain domain);

/* A symbol fills a square that reaches so far from its centre. Parts sit on a grid. */
#define OX_COMPONENT_REACH 40
#define OX_NETWORK_GRID 10

#define OX_MAX_TERMINALS 4
#define OX_MAX_OWN_VARIABLES 8

/* A port. An optional one that has no wire is as if fixed: at the frame, or at `T_ref`. */
typedef struct {
    const char *name;
    OxDomain domain;
    OxPoint at;      /* from the centre of a symbol that is neither turned nor flipped; y is down */
    OxPoint outward; /* the way in which a wire leaves it; (0, 0) for any */
    gboolean optional;
    gboolean gives; /* a signal's output, whose value is the variable of the same name */
} OxTerminal;

/* What a component does. The parts of different domains that obey one law share a role. */
typedef enum {
    OX_ROLE_JUNCTION,
    OX_ROLE_PARAMETER, /* a named number for expressions; it has no variables */
    OX_ROLE_OUTPUT,    /* an expression of variables; its one column has the part's own name */
    OX_ROLE_REFERENCE, /* ground, open air, or a fixed frame at its first number */
    OX_ROLE_RESISTANCE,
    OX_ROLE_CONDUCTANCE,
    OX_ROLE_CAPACITANCE,
    OX_ROLE_INDUCTANCE,
    OX_ROLE_DIODE,
    OX_ROLE_LIBRARY_DIODE,
    OX_ROLE_RADIATION,
    OX_ROLE_ORIFICE,
    OX_ROLE_TANK,
    OX_ROLE_MASS, /* or inertia */
    OX_ROLE_SPRING,
    OX_ROLE_DAMPER,
    OX_ROLE_SPRING_DAMPER,
    OX_ROLE_ACROSS_SOURCE,  /* in mechanics, of velocity */
    OX_ROLE_THROUGH_SOURCE, /* with one port, or a support, it drives what it is wired to */
    OX_ROLE_SIGNAL_SOURCE,
    OX_ROLE_IDEAL_TRANSFORMER,
    OX_ROLE_TRANSFORMER,
    OX_ROLE_GEAR,
    OX_ROLE_MOTOR,
    OX_ROLE_PISTON,
    OX_ROLE_ACROSS_SENSOR, /* between its two ports, or of its one */
    OX_ROLE_CELSIUS_SENSOR,
    OX_ROLE_THROUGH_SENSOR,
    OX_ROLE_SPEED_SENSOR,
    OX_ROLE_ACCELERATION_SENSOR,
    OX_ROLE_POWER_SENSOR,
    OX_N_ROLES,
} OxRole;

/* A source's course in time. Its first number is its height, or a constant's value. It gives just
 * `offset` before `startTime`; a sine then runs on the time since. A step is high at `startTime`, a
 * ramp takes `duration`, and a pulse is high for `width` percent of each of `nperiod` periods, or
 * of all if that is below 0. */
typedef enum {
    OX_WAVE_NONE,
    OX_WAVE_CONSTANT,
    OX_WAVE_STEP,
    OX_WAVE_RAMP,
    OX_WAVE_SINE,
    OX_WAVE_PULSE,
    OX_WAVE_INPUT, /* it has no numbers, and follows its port "u" */
} OxWave;

typedef struct {
    /* Its key, its title and its numbers; a source's shape is its variant. A number whose key is a
     * variable's name and "_start" is optional, and imposes that value at the start. */
    OxRuleKind rule;
    OxRole role;
    OxDomain domain; /* that it is offered under */
    OxWave wave;
    const char *stem; /* of the names of new ones: "R" */
    OxTerminal terminals[OX_MAX_TERMINALS];

    /* Its own. The first is what a click charts: the across value, where there is one. */
    OxVariable variables[OX_MAX_OWN_VARIABLES];
    const char *through; /* the variable that flows from its first port to its second; or NULL */

    /* What a user's law may be written in, with `time`; NULL if it takes none. The law gives
     * `through`, or in a capacitance or a tank the quantity stored. */
    const char *law_of;
} OxComponent;

/* In the order in which they are offered; the shapes of one source lie together. */
guint ox_component_count(void);
const OxComponent *ox_component_at(guint index);

/* With no shape, a source is constant. NULL if there is no such row. */
const OxComponent *ox_component_find(const char *key, const char *shape);

/* NULL unless the element, which may be NULL, is a part. */
static inline const OxComponent *ox_part_component(const OxElement *part)
{
    return part && part->rule.kind && part->rule.kind->is_component
               ? (const OxComponent *)part->rule.kind
               : NULL;
}

guint ox_component_n_terminals(const OxComponent *component);
int ox_component_find_terminal(const OxComponent *component, const char *name);

/* A part's variables, which are its columns in a run: its own, and then for each port but a
 * signal's the across and the through value, as "p.v" and "p.i". Lent for ever. */
guint ox_component_n_variables(const OxComponent *component);
const OxVariable *ox_component_variable(const OxComponent *component, guint index);
int ox_component_find_variable(const OxComponent *component, const char *name);

/* The variable that is a port's across value, which its through value follows; or that is a
 * signal's value; or -1. */
int ox_component_variable_of_terminal(const OxComponent *component, guint terminal);
