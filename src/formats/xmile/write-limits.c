#include "formats/xmile/write-limits.h"

#include "model/digraph.h"
#include "model/forms.h"

#include <glib/gi18n.h>

typedef struct {
    OxXmileWriter *writer;
    GPtrArray *gates;
    GPtrArray **ahead; /* by a flow's id: the gates that have yet to cut it */
} Limits;

static int compare_service(gconstpointer first, gconstpointer second)
{
    const OxElement *a = *(const OxElement *const *)first, *b = *(const OxElement *const *)second;
    return (a->priority > b->priority) - (a->priority < b->priority);
}

GPtrArray *ox_xmile_flows_at(const OxModel *model, const OxElement *stock)
{
    g_autoptr(GPtrArray) referrers = ox_model_referrers(model, stock->item.id, OX_ITEM_ELEMENT);
    GPtrArray *flows = g_ptr_array_new();
    OX_FOR_EACH(OxElement, flow, referrers)
        if (flow->kind == OX_FLOW && (flow->from == stock->item.id || flow->to == stock->item.id))
            g_ptr_array_add(flows, (gpointer)flow);
    if (stock->shortage == OX_SHORTAGE_PRIORITY)
        g_ptr_array_sort(flows, compare_service);
    return flows;
}

const char *ox_xmile_name_flow(OxXmileWriter *writer, const OxElement *flow)
{
    OxXmileFlow *state = &writer->flows[flow->item.id];
    OxWriterSite site = ox_xmile_site(writer, writer->flat, flow);
    if (!state->equation) {
        state->rule = ox_xmile_declare_helper(&site, "aux", "wanted", &state->equation);
    } else if (!state->is_named) {
        g_autofree char *equation = state->equation;
        state->equation =
            ox_xmile_write_helper(&site, state->asked ? "allowed" : "wanted", equation);
    }
    state->is_named = TRUE;
    if (!state->asked)
        state->asked = g_strdup(state->equation);
    return state->equation;
}

static gboolean is_imitated(const Limits *self, OxId machine)
{
    return self->writer->variables[self->writer->cells[machine].origin].is_imitated;
}

/* What leaves one of XMILE's conveyors has no equation to cut. */
static gboolean is_fixed(const Limits *self, const OxElement *flow)
{
    return ox_element_is_machine(ox_model_element(self->writer->flat, flow->from)) &&
           !is_imitated(self, flow->from);
}

/* Whether the flow may use up the gate's room (`use` is 1), or add to it (-1). */
static gboolean may(const Limits *self, const OxXmileGate *gate, const OxElement *flow, int use)
{
    return ox_xmile_gate_use(gate, flow) == use ||
           self->writer->flows[flow->item.id].may_be_negative;
}

static guint count_takers(const Limits *self, const OxXmileGate *gate)
{
    guint count = 0;
    OX_FOR_EACH(OxElement, flow, gate->flows)
        count += may(self, gate, flow, 1);
    return count;
}

static gboolean is_plain_floor(const Limits *self, const OxXmileGate *gate)
{
    const OxElement *stock = gate->stock;
    OxId origin = self->writer->cells[stock->item.id].origin;
    OX_FOR_EACH(OxElement, flow, gate->flows)
        if (ox_xmile_gate_use(gate, flow) < 0 && may(self, gate, flow, 1))
            return FALSE;
    return self->writer->variables[origin].has_floor && isnan(stock->max) &&
           (stock->shortage == OX_SHORTAGE_PRIORITY || count_takers(self, gate) <= 1);
}

static void free_gate(gpointer data)
{
    OxXmileGate *gate = data;
    g_ptr_array_unref(gate->flows);
    g_free(gate->output);
    g_free(gate);
}

static void add_gate(const Limits *self, OxXmileGateKind kind, const OxElement *stock,
                     const char *output)
{
    g_autoptr(GPtrArray) flows = ox_xmile_flows_at(self->writer->flat, stock);
    OxXmileGate *gate = g_new(OxXmileGate, 1);
    *gate = (OxXmileGate){kind, stock, g_ptr_array_new(), .output = g_strdup(output)};
    OX_FOR_EACH(OxElement, flow, flows)
        if (kind != OX_XMILE_OUTLET ||
            (flow->from == stock->item.id && ox_flow_is_imposed(self->writer->flat, flow)))
            g_ptr_array_add(gate->flows, (gpointer)flow);
    gate->is_native = kind == OX_XMILE_FLOOR ? is_plain_floor(self, gate)
                                             : ox_element_is_machine(stock) && !output;
    if (count_takers(self, gate) > (kind == OX_XMILE_OUTLET ? 1U : 0U))
        g_ptr_array_add(self->gates, gate);
    else
        free_gate(gate);
}

static void add_gates(const Limits *self, const OxElement *stock)
{
    gboolean is_machine = ox_element_is_machine(stock);
    g_autofree char *output = is_machine && is_imitated(self, stock->item.id)
                                  ? ox_xmile_imitate(self->writer, stock)
                                  : NULL;
    if (ox_xmile_caps_inflows(stock))
        add_gate(self, OX_XMILE_CEILING, stock, output);
    OxId origin = self->writer->cells[stock->item.id].origin;
    self->writer->variables[origin].has_floor =
        !is_machine && stock->min == 0 && !ox_model_find_slider(self->writer->model, origin, "min");
    if (!is_machine && !isnan(stock->min))
        add_gate(self, OX_XMILE_FLOOR, stock, NULL);
    if (output)
        add_gate(self, OX_XMILE_OUTLET, stock, output);
}

/* Ceilings go from downstream up, and then floors from upstream down. A conveyor of the other
 * program's comes last, as it cuts what the equations give it. */
static int compare_gates(gconstpointer first, gconstpointer second, gpointer parts)
{
    const OxXmileGate *gates[] = {*(OxXmileGate *const *)first, *(OxXmileGate *const *)second};
    int turns[2];
    guint places[2];
    for (guint i = 0; i < 2; i++) {
        turns[i] = gates[i]->kind != OX_XMILE_CEILING ? 1 : gates[i]->is_native ? 2 : 0;
        places[i] = ((const guint *)parts)[gates[i]->stock->item.id];
    }
    if (turns[0] != turns[1])
        return turns[0] - turns[1];
    return ((places[0] > places[1]) - (places[0] < places[1])) * (turns[0] == 1 ? -1 : 1);
}

static void order_gates(const Limits *self)
{
    const OxModel *flat = self->writer->flat;
    g_autoptr(GArray) arcs = g_array_new(FALSE, FALSE, sizeof(OxArc));
    OX_FOR_EACH(OxElement, flow, ox_model_items(flat, OX_ITEM_ELEMENT))
        if (flow->kind == OX_FLOW && flow->from && flow->to)
            g_array_append_vals(arcs, &(OxArc){flow->from, flow->to}, 1);
    g_autoptr(OxDigraph) graph = ox_digraph_new(ox_model_id_limit(flat), arcs);
    guint n_parts;
    g_autofree guint *parts = ox_digraph_parts(graph, &n_parts);
    g_ptr_array_sort_with_data(self->gates, compare_gates, parts);

    OX_FOR_EACH(OxXmileGate, gate, self->gates) {
        OX_FOR_EACH(OxElement, flow, gate->flows) {
            GPtrArray **ahead = &self->ahead[flow->item.id];
            if (!*ahead)
                *ahead = g_ptr_array_new();
            if (may(self, gate, flow, 1))
                g_ptr_array_add(*ahead, (gpointer)gate);
            self->writer->flows[flow->item.id].is_cut = (*ahead)->len && !is_fixed(self, flow);
        }
    }
}

/* The other program cuts last, so its floor cannot stand before one of our cuts of the same flow.
 */
static void take_over_early_floors(const Limits *self)
{
    for (guint i = self->gates->len; i-- > 0;) {
        OxXmileGate *gate = self->gates->pdata[i];
        OX_FOR_EACH(OxElement, flow, gate->flows) {
            const GPtrArray *ahead = self->ahead[flow->item.id];
            const OxXmileGate *last = ahead->len ? ahead->pdata[ahead->len - 1] : gate;
            if (gate->kind == OX_XMILE_FLOOR && may(self, gate, flow, 1) && !last->is_native)
                gate->is_native = FALSE;
        }
    }
}

/* The flow as it reaches the site's gate. */
static char *spell_flow(const Limits *self, const OxWriterSite *site, const OxElement *flow)
{
    if (self->ahead[flow->item.id]->len == 0 || is_fixed(self, flow))
        return ox_xmile_refer(site, flow);
    OxWriterSite home = ox_xmile_site(self->writer, site->model, flow);
    return ox_xmile_qualify(self->writer, site->module, home.module,
                            ox_xmile_name_flow(self->writer, flow));
}

/* What the flow takes from the gate (`use` is 1) or gives it (-1). */
static char *spell_part(const Limits *self, const OxWriterSite *site, const OxXmileGate *gate,
                        const OxElement *flow, int use)
{
    g_autofree char *rate = spell_flow(self, site, flow);
    if (!self->writer->flows[flow->item.id].may_be_negative)
        return g_steal_pointer(&rate);
    return g_strdup_printf("MAX(0, %s%s)", ox_xmile_gate_use(gate, flow) == use ? "" : "-", rate);
}

static void append_term(GString *sum, char *term)
{
    g_string_append_printf(sum, "%s%s", sum->len ? " + " : "", term);
    g_free(term);
}

/* Each of a machine's outputs asks for all that is due, and between them they get no more. */
static void append_gifts(const Limits *self, const OxWriterSite *site, const OxXmileGate *gate,
                         GString *room)
{
    g_autoptr(GString) outputs = g_string_new(NULL);
    gboolean is_alone = count_takers(self, gate) == 1;
    OX_FOR_EACH(OxElement, flow, gate->flows) {
        gboolean is_output = gate->output && ox_flow_is_imposed(site->model, flow);
        if (may(self, gate, flow, -1) && !(is_alone && may(self, gate, flow, 1)))
            append_term(is_output ? outputs : room, spell_part(self, site, gate, flow, -1));
    }
    if (outputs->len)
        append_term(room, g_strdup_printf("MIN(%s, %s)", gate->output, outputs->str));
}

static char *add_room(const Limits *self, const OxWriterSite *site, const OxXmileGate *gate)
{
    if (gate->kind == OX_XMILE_OUTLET)
        return g_strdup(gate->output);
    gboolean is_floor = gate->kind == OX_XMILE_FLOOR;
    g_autofree char *level = ox_xmile_refer(site, gate->stock);
    g_autofree char *limit = gate->output ? ox_xmile_spell_setting(site, "inflow_limit") : NULL;
    g_autofree char *bound = gate->output ? ox_xmile_spell_setting(site, "capacity")
                                          : ox_xmile_spell_number(site, is_floor ? "min" : "max");
    if (!bound)
        return ox_xmile_write_helper(site, "room", limit);

    g_autoptr(GString) room = g_string_new(NULL);
    if (is_floor && g_str_equal(bound, "0"))
        g_string_printf(room, "%s / DT", level);
    else
        g_string_printf(room, "(%s - %s) / DT", is_floor ? level : bound, is_floor ? bound : level);
    append_gifts(self, site, gate, room);
    g_autofree char *equation = limit ? g_strdup_printf("MIN(%s, MAX(0, %s))", limit, room->str)
                                      : g_strdup_printf("MAX(0, %s)", room->str);
    return ox_xmile_write_helper(site, is_floor ? "available" : "room", equation);
}

/* `helper` is the site's: the share that flows get, or else what is left for this one. */
static void cut(const Limits *self, const OxWriterSite *site, const OxXmileGate *gate,
                const OxElement *flow, const char *helper, gboolean is_share)
{
    OxWriterSite home = ox_xmile_site(self->writer, site->model, flow);
    OxXmileFlow *state = &self->writer->flows[flow->item.id];
    g_autofree char *by = ox_xmile_qualify(self->writer, home.module, site->module, helper);
    ox_xmile_name_flow(self->writer, flow);
    g_autofree char *rate = state->equation;
    gboolean forwards = ox_xmile_gate_use(gate, flow) > 0;
    if (!is_share)
        state->equation = g_strdup_printf(forwards ? "MIN(%s, %s)" : "MAX(%s, -%s)", rate, by);
    else if (state->may_be_negative)
        state->equation = g_strdup_printf("IF %s %s 0 THEN %s * %s ELSE %s", rate,
                                          forwards ? ">" : "<", rate, by, rate);
    else
        state->equation = g_strdup_printf("%s * %s", rate, by);
    state->is_named = FALSE;
}

static void serve_in_shares(const Limits *self, const OxWriterSite *site, const OxXmileGate *gate,
                            const GPtrArray *takers, const char *room)
{
    g_autoptr(GString) sum = g_string_new(NULL);
    OX_FOR_EACH(OxElement, flow, takers)
        append_term(sum, spell_part(self, site, gate, flow, 1));
    g_autofree char *asked = ox_xmile_write_helper(site, "asked", sum->str);
    g_autofree char *equation =
        g_strdup_printf("IF %s > %s THEN %s / %s ELSE 1", asked, room, room, asked);
    g_autofree char *share = ox_xmile_write_helper(site, "share", equation);
    OX_FOR_EACH(OxElement, flow, takers)
        cut(self, site, gate, flow, share, TRUE);
}

static void serve_in_order(const Limits *self, const OxWriterSite *site, const OxXmileGate *gate,
                           const GPtrArray *takers, const char *room)
{
    g_autofree char *left = g_strdup(room);
    for (guint i = 0; i < takers->len; i++) {
        g_autofree char *taken = spell_part(self, site, gate, takers->pdata[i], 1);
        g_autofree char *rest = g_strdup_printf("MAX(0, %s - %s)", left, taken);
        cut(self, site, gate, takers->pdata[i], left, FALSE);
        g_free(left);
        left = i + 1 < takers->len ? ox_xmile_write_helper(site, "left", rest) : NULL;
    }
}

/* One sweep is not enough if a gate's sums count on a flow that another stock may yet cut. */
static gboolean is_contended(const Limits *self, const OxXmileGate *gate)
{
    guint n_takers = count_takers(self, gate);
    OX_FOR_EACH(OxElement, flow, gate->flows) {
        if (n_takers == 1 && may(self, gate, flow, 1))
            continue;
        OX_FOR_EACH(OxXmileGate, later, self->ahead[flow->item.id])
            if (later->stock != gate->stock)
                return TRUE;
    }
    return FALSE;
}

static void write_gate(const Limits *self, const OxXmileGate *gate)
{
    OxWriterSite site = ox_xmile_site(self->writer, self->writer->flat, gate->stock);
    g_autoptr(GPtrArray) takers = g_ptr_array_new();
    OX_FOR_EACH(OxElement, flow, gate->flows) {
        if (may(self, gate, flow, 1) && is_fixed(self, flow))
            ox_xmile_warn(&site, _("Other programs may let a conveyor fill it beyond its limit."));
        else if (may(self, gate, flow, 1))
            g_ptr_array_add(takers, (gpointer)flow);
    }
    if (takers->len == 0)
        return;
    g_autofree char *room = add_room(self, &site, gate);
    gboolean shares = takers->len > 1 && gate->stock->shortage == OX_SHORTAGE_SHARE;
    (shares ? serve_in_shares : serve_in_order)(self, &site, gate, takers, room);

    if (is_contended(self, gate))
        ox_xmile_warn(&site, _("When it and a neighbouring stock hold flows back in the same step, "
                               "other programs may divide the material differently."));
    if (ox_model_settings(self->writer->model)->method != OX_METHOD_EULER && !gate->output)
        ox_xmile_warn(&site, _("While it is at its floor or ceiling, other programs give the same "
                               "numbers only under Euler’s method."));
}

void ox_xmile_write_limits(OxXmileWriter *writer)
{
    OxId limit = ox_model_id_limit(writer->flat);
    g_autoptr(GPtrArray) gates = g_ptr_array_new_with_free_func(free_gate);
    g_autofree GPtrArray **ahead = g_new0(GPtrArray *, limit);
    const Limits self = {writer, gates, ahead};

    ox_xmile_find_signs(writer);
    ox_xmile_choose_imitations(writer);
    OX_FOR_EACH(OxElement, stock, ox_model_items(writer->flat, OX_ITEM_ELEMENT))
        if (stock->kind == OX_STOCK)
            add_gates(&self, stock);
    order_gates(&self);
    take_over_early_floors(&self);
    OX_FOR_EACH(OxXmileGate, gate, gates) {
        gboolean stands_alone = gate->is_native && count_takers(&self, gate) <= 1;
        if (!gate->is_native)
            write_gate(&self, gate);
        OX_FOR_EACH(OxElement, flow, gate->flows) {
            g_ptr_array_remove(ahead[flow->item.id], (gpointer)gate);
            ox_xmile_tie(writer, writer->cells[gate->stock->item.id].origin,
                         stands_alone ? 0 : writer->cells[flow->item.id].origin);
        }
    }
    ox_xmile_plan_early_reads(writer, gates);
    for (OxId id = 0; id < limit; id++)
        g_clear_pointer(&ahead[id], g_ptr_array_unref);
}
