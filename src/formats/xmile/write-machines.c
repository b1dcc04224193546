/* Ovens, and conveyors that XMILE's cannot stand for, as plain stocks with helpers. */
#include "formats/xmile/write-limits.h"
#include "model/forms.h"
#include "model/machine-sources.h"
#include "model/rules.h"

#include <glib/gi18n.h>

/* The flows of a conveyor or an oven, and the texts that were made for it. */
typedef struct {
    OxWriterSite site;
    GPtrArray *inflows, *outputs, *leaks;
    GStringChunk *texts;
} Machine;

static Machine open_machine(OxXmileWriter *writer, const OxElement *stock)
{
    Machine machine = {ox_xmile_site(writer, writer->flat, stock), g_ptr_array_new(),
                       g_ptr_array_new(), g_ptr_array_new(), g_string_chunk_new(256)};
    g_autoptr(GPtrArray) flows = ox_xmile_flows_at(writer->flat, stock);
    OX_FOR_EACH(OxElement, flow, flows)
        g_ptr_array_add(flow->to == stock->item.id            ? machine.inflows
                        : ox_flow_is_leak(writer->flat, flow) ? machine.leaks
                                                              : machine.outputs,
                        (gpointer)flow);
    return machine;
}

static void close_machine(Machine *machine)
{
    g_ptr_array_unref(machine->inflows);
    g_ptr_array_unref(machine->outputs);
    g_ptr_array_unref(machine->leaks);
    g_string_chunk_free(machine->texts);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Machine, close_machine)

static const char *keep(const Machine *machine, char *text)
{
    const char *kept = g_string_chunk_insert(machine->texts, text ? text : "0");
    g_free(text);
    return kept;
}

#define TEXT(...) keep(machine, g_strdup_printf(__VA_ARGS__))
#define HELPER(role, ...)                                                                          \
    keep(machine, ox_xmile_write_helper(&machine->site, role, TEXT(__VA_ARGS__)))

/* For a helper whose equation needs others that need it. */
static const char *declare(const Machine *machine, const char *role, xmlNode **node)
{
    char *identifier;
    *node = ox_xmile_declare_helper(&machine->site, "aux", role, &identifier);
    return keep(machine, identifier);
}

gboolean ox_xmile_caps_inflows(const OxElement *stock)
{
    if (!ox_element_is_machine(stock))
        return stock && !isnan(stock->max);
    return !isnan(stock->capacity) || stock->capacity_from ||
           (stock->form == OX_FORM_CONVEYOR &&
            (!isnan(stock->inflow_limit) || stock->inflow_limit_from));
}

char *ox_xmile_spell_setting(const OxWriterSite *site, const char *key)
{
    const OxElement *source = ox_model_element(site->model, ox_machine_source(site->element, key));
    if (!source)
        return isnan(ox_element_get_number(site->element, key)) ? NULL
                                                                : ox_xmile_spell_number(site, key);
    g_autofree char *name = ox_xmile_refer(site, source);
    gboolean is_frozen = site->element->form == OX_FORM_OVEN && g_str_equal(key, "capacity");
    return is_frozen ? g_strdup_printf("INIT(%s)", name) : g_steal_pointer(&name);
}

/* Its own limits can be left to the other program if nothing upstream has to know of them. */
static gboolean has_simple_intake(const Machine *machine)
{
    const OxElement *conveyor = machine->site.element;
    if (!ox_xmile_caps_inflows(conveyor))
        return TRUE;
    OX_FOR_EACH(OxElement, flow, machine->inflows) {
        const OxElement *source = ox_model_element(machine->site.model, flow->from);
        if (ox_element_is_machine(source) || ox_xmile_caps_inflows(source))
            return FALSE;
    }
    return machine->inflows->len <= 1;
}

static gboolean any_is_capped(const Machine *machine, const GPtrArray *flows)
{
    OX_FOR_EACH(OxElement, flow, flows)
        if (ox_xmile_caps_inflows(ox_model_element(machine->site.model, flow->to)))
            return TRUE;
    return FALSE;
}

static gboolean starts_loaded(const OxElement *stock)
{
    return stock->initial_formula || stock->initial_from || stock->initial > 0;
}

/* Other programs spread a first content to suit the leaks, and differ on a fraction that changes.
 */
static gboolean has_simple_leaks(const Machine *machine)
{
    OX_FOR_EACH(OxElement, leak, machine->leaks)
        if (starts_loaded(machine->site.element) ||
            leak->rule.kind != ox_rule_kind_find("constant"))
            return FALSE;
    return TRUE;
}

static gboolean needs_imitating(const Machine *machine)
{
    const OxElement *stock = machine->site.element;
    if (stock->form == OX_FORM_OVEN)
        return TRUE;
    if (stock->transit_from || stock->exponential_leak || stock->start_balanced)
        return FALSE;
    return machine->outputs->len != 1 || !has_simple_intake(machine) ||
           !has_simple_leaks(machine) || any_is_capped(machine, machine->outputs) ||
           any_is_capped(machine, machine->leaks);
}

static gboolean leaks_may_contend(const Machine *machine)
{
    double sum = 0;
    OX_FOR_EACH(OxElement, leak, machine->leaks)
        sum += fabs(ox_element_get_number(leak, "value"));
    return machine->leaks->len > 1 && !(sum <= 1);
}

static void warn_about(const Machine *machine, gboolean is_imitated)
{
    const OxWriterSite *site = &machine->site;
    const OxElement *stock = site->element;
    if (ox_model_settings(site->writer->model)->method != OX_METHOD_EULER)
        ox_xmile_warn(site, _("Other programs move a conveyor or an oven the same way only under "
                              "Euler’s method."));
    if (!is_imitated && machine->leaks->len && starts_loaded(stock) && !stock->start_balanced)
        ox_xmile_warn(site, _("Other programs may spread its first content unevenly, to allow for "
                              "the leaks."));
    if (!is_imitated && (machine->outputs->len != 1 || !has_simple_intake(machine)))
        ox_xmile_warn(site, _("Other programs give a conveyor one output, and serve its inflows in "
                              "order."));
    if (!isnan(stock->fill))
        ox_xmile_warn(
            site, _("In other programs it will wait until it is full, however long that takes."));
    if (machine->leaks->len && (stock->leak_start > 0 || stock->leak_end < 1))
        ox_xmile_warn(site, _("In other programs it will leak all along the way."));
    if (leaks_may_contend(machine))
        ox_xmile_warn(site,
                      _("If its leaks read each other or add up to more than the whole, other "
                        "programs may not follow."));
    if (is_imitated && any_is_capped(machine, machine->leaks))
        ox_xmile_warn(site, _("While a leak is held back, other programs will keep that material "
                              "on the conveyor for good."));
}

void ox_xmile_choose_imitations(OxXmileWriter *writer)
{
    for (int pass = 0; pass < 2; pass++) {
        OX_FOR_EACH(OxElement, stock, ox_model_items(writer->flat, OX_ITEM_ELEMENT)) {
            if (!ox_element_is_machine(stock))
                continue;
            g_auto(Machine) machine = open_machine(writer, stock);
            OxXmileVariable *variable = &writer->variables[machine.site.owner];
            variable->is_imitated |= needs_imitating(&machine);
            if (pass == 1)
                warn_about(&machine, variable->is_imitated);
        }
    }
}

static const char *sum_of(const Machine *machine, const GPtrArray *flows)
{
    GString *sum = g_string_new(flows->len ? NULL : "0");
    OX_FOR_EACH(OxElement, flow, flows)
        g_string_append_printf(sum, "%s%s", sum->len ? " + " : "",
                               keep(machine, ox_xmile_refer(&machine->site, flow)));
    return keep(machine, g_string_free(sum, FALSE));
}

static const char *add_steps(const Machine *machine, const char *key)
{
    return HELPER("steps", "MAX(1, INT(%s / DT + 0.500000001))",
                  keep(machine, ox_xmile_spell_setting(&machine->site, key)));
}

/* What cannot leave waits, and is due again in the next step. */
static const char *add_due(const Machine *machine, const char *waiting, xmlNode *waiting_node,
                           const char *arriving)
{
    const char *due = HELPER("due", "%s / DT + %s", waiting, arriving);
    const char *left =
        HELPER("left over", "MAX(0, %s - (%s)) * DT", due, sum_of(machine, machine->outputs));
    ox_xml_add_text(waiting_node, "eqn", TEXT("PREVIOUS(%s, 0)", left));
    return due;
}

static const char *imitate_oven(const Machine *machine)
{
    const char *level = keep(machine, ox_xmile_refer(&machine->site, machine->site.element));
    const char *capacity = keep(machine, ox_xmile_spell_setting(&machine->site, "capacity"));
    const char *steps = add_steps(machine, "cook");
    xmlNode *waiting_node, *timer_node;
    const char *waiting = declare(machine, "waiting", &waiting_node);
    const char *timer = declare(machine, "timer", &timer_node);
    const char *batch = HELPER("batch", "%s - %s", level, waiting);
    const char *to_go = HELPER(
        "steps to go", "IF %s > 0 THEN %s ELSE IF %s > 0 AND %s >= %s * 0.999999999 THEN %s ELSE 0",
        timer, timer, batch, batch, capacity, steps);
    const char *next = HELPER("next timer", "MAX(0, %s - 1)", to_go);
    ox_xml_add_text(timer_node, "eqn", TEXT("PREVIOUS(%s, 0)", next));
    return add_due(machine, waiting, waiting_node,
                   TEXT("(IF %s = 1 THEN %s / DT ELSE 0)", to_go, batch));
}

static const char *from_flow(const Machine *machine, const OxElement *flow, const char *helper)
{
    OxWriterSite home = ox_xmile_site(machine->site.writer, machine->site.model, flow);
    return keep(machine, ox_xmile_qualify(home.writer, home.module, machine->site.module, helper));
}

/* Gives the sum of the leaks' fractions. Each leak is its fraction of `leakable`. */
static const char *add_fractions(const Machine *machine, const char *leakable)
{
    OxXmileWriter *writer = machine->site.writer;
    GString *sum = g_string_new(NULL);
    OX_FOR_EACH(OxElement, leak, machine->leaks) {
        OxWriterSite home = ox_xmile_site(writer, writer->flat, leak);
        OxXmileFlow *state = &writer->flows[leak->item.id];
        g_autofree char *fraction = NULL;
        state->rule = ox_xmile_declare_helper(&home, "aux", "fraction", &fraction);
        state->equation = g_strdup_printf("MIN(1, MAX(0, %s)) * %s", fraction,
                                          from_flow(machine, leak, leakable));
        g_string_append_printf(
            sum, "%sMIN(1, MAX(0, %s))", sum->len ? " + " : "",
            keep(machine, ox_xmile_qualify(writer, machine->site.module, home.module, fraction)));
    }
    return keep(machine, g_string_free(sum, FALSE));
}

/* `lost` adds up the share that each step's leaks take, so a load has lost what that has grown by
 * since it entered. `carried` is all that is on the belt, counted as it entered. */
static const char *add_leaks(const Machine *machine, const char *steps, const char *intake,
                             const char *arriving)
{
    const char *level = keep(machine, ox_xmile_refer(&machine->site, machine->site.element));
    xmlNode *leakable_node, *carried_node, *lost_node;
    const char *leakable = declare(machine, "leakable", &leakable_node);
    const char *carried = declare(machine, "carried", &carried_node);
    const char *lost = declare(machine, "lost", &lost_node);
    const char *fraction = HELPER("fraction", "%s", add_fractions(machine, leakable));
    const char *next_carried =
        HELPER("next carried", "MAX(0, %s + (%s - %s) * DT)", carried, intake, arriving);
    const char *next_lost = HELPER("next lost", "%s + MIN(1, %s) / %s", lost, fraction, steps);
    ox_xml_add_text(leakable_node, "eqn",
                    TEXT("%s / (%s * DT * MAX(1, %s))", carried, steps, fraction));
    ox_xml_add_text(carried_node, "eqn", TEXT("PREVIOUS(%s, %s)", next_carried, level));
    ox_xml_add_text(lost_node, "eqn", TEXT("PREVIOUS(%s, 0)", next_lost));
    return TEXT("%s * MAX(0, 1 - %s + DELAY(%s, %s * DT, 0))", arriving, next_lost, next_lost,
                steps);
}

static const char *imitate_conveyor(const Machine *machine)
{
    const char *level = keep(machine, ox_xmile_refer(&machine->site, machine->site.element));
    const char *steps = add_steps(machine, "transit");
    const char *intake = HELPER("intake", "%s", sum_of(machine, machine->inflows));
    const char *arriving =
        HELPER("arriving", "DELAY(%s, %s * DT, %s / (%s * DT))", intake, steps, level, steps);
    if (machine->leaks->len)
        arriving = add_leaks(machine, steps, intake, arriving);
    xmlNode *waiting_node;
    const char *waiting = declare(machine, "waiting", &waiting_node);
    return add_due(machine, waiting, waiting_node, arriving);
}

char *ox_xmile_imitate(OxXmileWriter *writer, const OxElement *machine)
{
    g_auto(Machine) self = open_machine(writer, machine);
    const char *due = (machine->form == OX_FORM_OVEN ? imitate_oven : imitate_conveyor)(&self);
    OX_FOR_EACH(OxElement, flow, self.outputs) {
        writer->flows[flow->item.id].equation = g_strdup(from_flow(&self, flow, due));
        writer->flows[flow->item.id].is_named =
            ox_xmile_site(writer, writer->flat, flow).module == self.site.module;
    }
    return g_strdup(due);
}
