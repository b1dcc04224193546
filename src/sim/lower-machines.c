/* The nodes of conveyors and ovens. The slots that a machine sets between steps are given here the
 * values that it will first set them to, so that starting values may be computed from its output.
 */
#include "model/forms.h"
#include "model/machine-sources.h"
#include "model/rules.h"
#include "sim/compiler.h"

#define OP(name, a, b) ox_compiler_add_op(compiler, OX_FN_##name, a, b, 0)
#define IF(a, b, c) ox_compiler_add_op(compiler, OX_FN_IF, a, b, c)
#define NUMBER(number) ox_compiler_add_number(compiler, number)

OxMachine *ox_compiler_machine(const OxCompiler *compiler, OxId element)
{
    if (!ox_element_is_machine(ox_model_element(compiler->model, element)))
        return NULL;
    return &g_array_index(compiler->program->machines, OxMachine,
                          compiler->places[element].machine);
}

void ox_compiler_place_machine(OxCompiler *compiler, const OxElement *element)
{
    OxPlace *place = &compiler->places[element->item.id];
    OxMachine machine = {element->item.id, element->form == OX_FORM_OVEN, place->value};

    compiler->element = element;
    machine.output = ox_compiler_add(compiler, OX_NODE_GIVEN, 0);
    machine.leakable = ox_compiler_add(compiler, OX_NODE_GIVEN, 0);
    for (OxPort port = 0; port < OX_N_PORTS; port++) {
        machine.tallies[port] = ox_compiler_add(compiler, OX_NODE_SUPPLIED, 0);
        g_array_append_val(compiler->program->levels, machine.tallies[port]);
    }
    place->machine = compiler->program->machines->len;
    g_array_append_val(compiler->program->machines, machine);
}

static OxSlot add_state(OxCompiler *compiler, OxSlot first)
{
    return ox_compiler_add(compiler, OX_NODE_STATE, first);
}

/* One of the machine's numbers, or its source's value; 0 if it has neither. */
static OxSlot add_setting(OxCompiler *compiler, const char *key, gboolean optional)
{
    OxId source = ox_machine_source(compiler->element, key);

    if (source)
        return OP(MAX, ox_compiler_add_read(compiler, source), OX_SLOT_ZERO);
    if (optional && isnan(ox_element_get_number(compiler->element, key)))
        return 0;
    return ox_compiler_add_parameter(compiler, key);
}

static OxSlot add_n_steps(OxCompiler *compiler, const char *key)
{
    OxSlot steps = OP(DIVIDE, add_setting(compiler, key, FALSE), OX_SLOT_DT);
    OxSlot whole = OP(ROUND, OP(ADD, steps, NUMBER(OX_STEP_ALLOWANCE)), 0);
    return OP(MAX, whole, NUMBER(1));
}

/* In whole steps, and at least one long. */
static void define_zone(OxCompiler *compiler, OxMachine *conveyor)
{
    OxSlot start = add_setting(compiler, "leak_start", TRUE);
    OxSlot end = add_setting(compiler, "leak_end", TRUE);
    OxSlot n_steps = conveyor->n_steps, one = NUMBER(1);

    conveyor->has_zone = start || end;
    conveyor->zone_start = OX_SLOT_ZERO;
    conveyor->zone_end = n_steps;
    if (start) {
        OxSlot step = OP(MAX, OP(ROUND, OP(MULTIPLY, start, n_steps), 0), OX_SLOT_ZERO);
        conveyor->zone_start = OP(MIN, step, OP(SUBTRACT, n_steps, one));
    }
    if (end) {
        OxSlot step = OP(MIN, OP(ROUND, OP(MULTIPLY, end, n_steps), 0), n_steps);
        conveyor->zone_end = OP(MAX, step, OP(ADD, conveyor->zone_start, one));
    }
}

static void define_conveyor(OxCompiler *compiler, OxMachine *conveyor)
{
    const OxElement *element = compiler->element;

    conveyor->intake = add_setting(compiler, "inflow_limit", TRUE);
    conveyor->n_steps = add_n_steps(compiler, "transit");
    conveyor->is_exponential = element->exponential_leak;
    define_zone(compiler, conveyor);
    conveyor->has_slats = element->transit_from || element->exponential_leak ||
                          element->start_balanced || conveyor->has_zone;
}

/* The rates at which a conveyor's first content is due, and would leak. */
typedef struct {
    OxSlot due, leakable, leakable_due;
} FirstRates;

static FirstRates spread_linearly(OxCompiler *compiler, const OxMachine *conveyor)
{
    OxSlot n_steps = conveyor->n_steps, fraction = conveyor->start_fraction, one = NUMBER(1);
    OxSlot n_leaking = OP(SUBTRACT, conveyor->zone_end, conveyor->zone_start);
    OxSlot n_after = OP(SUBTRACT, n_steps, conveyor->zone_end), last_leaks = OP(NOT, n_after, 0);
    OxSlot losses = OP(ADD, OP(DIVIDE, OP(SUBTRACT, n_leaking, one), NUMBER(2)), n_after);
    OxSlot loads = OP(SUBTRACT, n_steps, OP(MULTIPLY, fraction, losses));
    OxSlot rate = OP(DIVIDE, OP(DIVIDE, conveyor->level, loads), OX_SLOT_DT);
    OxSlot loss = OP(MULTIPLY, fraction, OP(SUBTRACT, n_leaking, last_leaks));
    OxSlot kept = OP(SUBTRACT, one, OP(DIVIDE, loss, n_leaking));

    return (FirstRates){OP(MULTIPLY, rate, kept), rate,
                        OP(MULTIPLY, last_leaks, OP(DIVIDE, rate, n_leaking))};
}

static FirstRates spread_exponentially(OxCompiler *compiler, const OxMachine *conveyor)
{
    OxSlot one = NUMBER(1), keep = OP(SUBTRACT, one, conveyor->start_fraction);
    OxSlot n_leaking = OP(SUBTRACT, conveyor->zone_end, conveyor->zone_start);
    OxSlot n_after = OP(SUBTRACT, conveyor->n_steps, conveyor->zone_end);
    OxSlot last_leaks = OP(NOT, n_after, 0), left = OP(POWER, keep, n_leaking);
    OxSlot lost = OP(SUBTRACT, one, left);
    OxSlot leaking = IF(lost, OP(DIVIDE, lost, OP(SUBTRACT, one, keep)), n_leaking);
    OxSlot loads = OP(ADD, OP(ADD, conveyor->zone_start, leaking), OP(MULTIPLY, n_after, left));
    OxSlot all = OP(DIVIDE, conveyor->level, OX_SLOT_DT);
    OxSlot kept = OP(POWER, keep, OP(SUBTRACT, n_leaking, last_leaks));
    OxSlot due = OP(MULTIPLY, OP(DIVIDE, all, loads), kept);

    return (FirstRates){due, OP(MULTIPLY, all, OP(DIVIDE, leaking, loads)),
                        OP(MULTIPLY, last_leaks, due)};
}

static void start_conveyor(OxCompiler *compiler, OxMachine *conveyor)
{
    conveyor->start_fraction = compiler->element->start_balanced
                                   ? OP(MIN, conveyor->leak_fraction, NUMBER(1))
                                   : OX_SLOT_ZERO;
    FirstRates first =
        (conveyor->is_exponential ? spread_exponentially : spread_linearly)(compiler, conveyor);
    conveyor->due = add_state(compiler, first.due);
    conveyor->leakable_due = add_state(compiler, first.leakable_due);
    *ox_compiler_node(compiler, conveyor->leakable) =
        (OxNode){OX_NODE_STATE, OX_OP_COPY, {first.leakable}, conveyor->owner};
}

static void define_oven(OxCompiler *compiler, OxMachine *oven)
{
    oven->n_steps = add_n_steps(compiler, "cook");
    if (!isnan(compiler->element->fill))
        oven->n_fill_steps = add_n_steps(compiler, "fill");

    OxSlot full = OP(AT_LEAST, oven->level, OP(MULTIPLY, oven->capacity, NUMBER(OX_OVEN_FULL)));
    OxSlot slow = OP(GREATER, oven->n_steps, NUMBER(1));
    OxSlot done = IF(slow, OX_SLOT_ZERO, OP(MULTIPLY, full, oven->level));
    OxSlot closed = OP(AND, full, slow);
    oven->due = add_state(compiler, OP(DIVIDE, done, OX_SLOT_DT));
    oven->intake = add_state(compiler, IF(closed, OX_SLOT_ZERO, NUMBER(HUGE_VAL)));
}

void ox_compiler_define_machine(OxCompiler *compiler)
{
    OxMachine *machine = ox_compiler_machine(compiler, compiler->element->item.id);

    machine->capacity = add_setting(compiler, "capacity", !machine->is_oven);
    /* An oven decides between steps whether it is full, so that must not change under it. */
    if (machine->is_oven && compiler->element->capacity_from)
        machine->capacity = ox_compiler_add(compiler, OX_NODE_FROZEN, machine->capacity);
    compiler->places[machine->owner].max = machine->capacity;
    (machine->is_oven ? define_oven : define_conveyor)(compiler, machine);
}

OxSlot ox_compiler_add_leak(OxCompiler *compiler, OxSlot fraction)
{
    OxMachine *conveyor = ox_compiler_machine(compiler, compiler->element->from);

    if (ox_model_element(compiler->model, conveyor->owner)->exponential_leak)
        fraction = OP(MULTIPLY, fraction, OX_SLOT_DT);
    fraction = OP(MAX, fraction, OX_SLOT_ZERO);
    fraction = OP(MIN, fraction, NUMBER(1));
    conveyor->leak_fraction = OP(ADD, conveyor->leak_fraction, fraction);
    return OP(MULTIPLY, fraction, conveyor->leakable);
}

/* What is due still leaks in its last step. */
void ox_compiler_define_outputs(OxCompiler *compiler)
{
    OX_EACH(OxMachine, machine, compiler->program->machines) {
        compiler->element = ox_model_element(compiler->model, machine->owner);
        if (!machine->is_oven)
            start_conveyor(compiler, machine);
        OxSlot output = machine->due;
        if (machine->leak_fraction) {
            OxSlot fraction = OP(MIN, machine->leak_fraction, NUMBER(1));
            OxSlot lost = OP(MULTIPLY, fraction, machine->leakable_due);
            output = OP(MAX, OP(SUBTRACT, output, lost), OX_SLOT_ZERO);
        }
        *ox_compiler_node(compiler, machine->output) =
            (OxNode){OX_NODE_COMPUTED, OX_OP_COPY, {output}, machine->owner};
    }
}

OxPort ox_compiler_port(const OxCompiler *compiler, const OxElement *flow, OxId end)
{
    if (end == flow->to)
        return OX_PORT_INTAKE;
    return ox_flow_is_leak(compiler->model, flow) ? OX_PORT_LEAK : OX_PORT_OUTPUT;
}
