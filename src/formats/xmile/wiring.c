/* Which flows enter and leave a stock. In Oxbow a flow joins at most two stocks.
 * Whatever else a file lists as a flow gets a flow of its own that reads it. */
#include "formats/xmile/equation.h"
#include "model/forms.h"
#include "model/scope.h"

#include <glib/gi18n.h>

static gboolean is_flow_mention(const xmlNode *node)
{
    return ox_xml_is(node, "inflow") || ox_xml_is(node, "outflow");
}

/* `rank` is the flow's place among the stock's outflows, or 0 for an inflow. */
static void join(OxModel *model, OxId flow, OxId stock, guint rank)
{
    OxElement *draft = ox_item_copy(ox_model_element(model, flow));
    draft->kind = OX_FLOW; /* Vensim lists auxiliaries as flows. */
    *(rank ? &draft->from : &draft->to) = stock;
    if (rank && ox_model_element(model, stock)->shortage == OX_SHORTAGE_PRIORITY)
        draft->priority = rank;
    ox_model_put(model, draft);
}

static void join_helper(OxXmileReader *reader, const xmlNode *node, const OxElement *stock,
                        guint rank, const char *formula)
{
    OxId flow = ox_xmile_add_helper(reader, stock, OX_FLOW, rank ? "outflow" : "inflow", formula);
    g_autofree char *sentence = g_strdup_printf(
        _("What the file lists as its flow cannot be one here, so “%s” carries it."),
        ox_model_element(reader->model, flow)->name);
    join(reader->model, flow, stock->item.id, rank);
    ox_xmile_mark(reader, OX_SEVERITY_NOTE, node, stock, sentence);
    if (rank && (stock->min == 0 || ox_element_is_machine(stock)))
        ox_xmile_mark(reader, OX_SEVERITY_WARNING, node, stock,
                      _("It limits only that carrier and not the flow that is listed, so results "
                        "may differ."));
}

/* Takes from `left` the first axis that is `wanted`, or with `or_part` a subrange of it. */
static gboolean take_axis(const OxAxes *axes, OxShape *left, const OxAxis *wanted, gboolean or_part)
{
    for (guint i = 0; i < left->n_axes; i++) {
        if (left->axes[i] == wanted || (or_part && ox_axes_includes(axes, wanted, left->axes[i]))) {
            left->axes[i] = left->axes[--left->n_axes];
            return TRUE;
        }
    }
    return FALSE;
}

/* A flow needs each of the stock's dimensions or a subrange of it, in any order. The cells of
 * further ones meet in the stock, but no machine can deal them out. */
static gboolean has_fitting_dimensions(const OxAxes *axes, const OxElement *flow,
                                       const OxElement *stock, guint rank)
{
    OxShape ours, theirs;
    if (!ox_axes_shape(axes, stock, &ours, NULL) || !ox_axes_shape(axes, flow, &theirs, NULL))
        return g_strcmp0(flow->dimensions, stock->dimensions) == 0;
    for (int pass = 0; pass < 2; pass++)
        for (guint i = ours.n_axes; i-- > 0;)
            if (take_axis(axes, &theirs, ours.axes[i], pass == 1))
                ours.axes[i] = ours.axes[--ours.n_axes];
    return ours.n_axes == 0 && !(theirs.n_axes && rank && ox_element_is_machine(stock));
}

static gboolean can_join(const OxAxes *axes, const OxElement *flow, const OxElement *stock,
                         guint rank)
{
    return flow->kind != OX_STOCK && flow->module == stock->module &&
           !(rank ? flow->from : flow->to) && (rank ? flow->to : flow->from) != stock->item.id &&
           has_fitting_dimensions(axes, flow, stock, rank);
}

/* A stock gathers the cells of a flow that has more dimensions than itself. */
static char *spell_flow(const OxXmileSite *site, const OxElement *flow)
{
    g_autofree char *name = ox_scope_spell(site->reader->model, site->owner->module, flow);
    g_auto(GStrv) ours =
        ox_xmile_split_labels(site->owner->dimensions ? site->owner->dimensions : "");
    g_auto(GStrv) theirs = ox_xmile_split_labels(flow->dimensions ? flow->dimensions : "");
    if (!flow->dimensions ||
        (site->owner->dimensions && g_strv_length(theirs) <= g_strv_length(ours)))
        return g_steal_pointer(&name);
    g_autofree char *sum = g_strdup_printf("SUM(%s[%s])", name, flow->dimensions);
    return ox_xmile_translate(site, sum);
}

/* NULL if it is neither an element's name nor a formula. */
static char *formula_of_mention(const OxXmileSite *site, const xmlNode *mention)
{
    const OxElement *flow = ox_xmile_find(site->reader, site->owner->module, mention, NULL);
    if (flow)
        return spell_flow(site, flow);
    g_autofree char *formula = ox_xmile_formula_in(site, mention);
    g_autoptr(OxExpr) tree = formula ? ox_expr_parse(formula, NULL, NULL) : NULL;
    gboolean is_bare = !tree || (tree->kind == OX_EXPR_NAME && tree->n_args == 0 &&
                                 !ox_expr_is_builtin_name(tree->key));
    return is_bare ? NULL : g_steal_pointer(&formula);
}

static gboolean attach(const OxXmileSite *site, const xmlNode *mention, guint rank)
{
    const OxElement *flow = ox_xmile_find(site->reader, site->owner->module, mention, NULL);
    g_autofree char *name = ox_xml_text(mention);
    if (!name)
        return TRUE;
    if (flow && can_join(site->reader->axes, flow, site->owner, rank)) {
        join(site->reader->model, flow->item.id, site->owner->item.id, rank);
        return TRUE;
    }
    g_autofree char *formula = formula_of_mention(site, mention);
    if (!formula)
        return OX_XMILE_FAIL(site->reader, mention, _("There is no flow named “%s”."), name);
    join_helper(site->reader, mention, site->owner, rank, formula);
    return TRUE;
}

/* With `data`, just the file's own words, to tell whether elements differ. */
static char *net_flow_of(const OxXmileSite *site, xmlNode *holder, xmlNode *variable,
                         gconstpointer data)
{
    GString *net = g_string_new(NULL);
    OX_XML_FOR_EACH(mention, holder)
    {
        g_autofree char *text = is_flow_mention(mention) ? ox_xml_text(mention) : NULL;
        if (!text)
            continue;
        g_autofree char *term = data ? NULL : formula_of_mention(site, mention);
        g_string_append(net, ox_xml_is(mention, "outflow") ? " - " : net->len ? " + " : "");
        g_string_append_printf(net, "(%s)", term ? term : text);
    }
    if (net->len == 0 && holder != variable)
        g_string_append_c(net, '0');
    return g_string_free(net, net->len == 0);
}

/* The node that lists the flows for all of the stock; NULL if its elements list different ones. */
static xmlNode *find_list(const OxXmileSite *site, xmlNode *variable)
{
    xmlNode *first = ox_xml_child(variable, "element");
    if (!first || ox_xml_child(variable, "inflow") || ox_xml_child(variable, "outflow"))
        return variable;
    g_autofree char *flows = net_flow_of(site, first, variable, site);
    for (xmlNode *node = first; node; node = xmlNextElementSibling(node)) {
        g_autofree char *own = net_flow_of(site, node, variable, site);
        if (ox_xml_is(node, "element") && strcmp(own, flows) != 0)
            return NULL;
    }
    return first;
}

static void serve_in_order(OxModel *model, OxId stock, xmlNode *list)
{
    guint n_outflows = 0;
    OX_XML_FOR_EACH(child, list)
    {
        n_outflows += ox_xml_is(child, "outflow");
    }
    if (n_outflows > 1 && ox_model_element(model, stock)->min == 0)
        OX_MODEL_SET(model, OxElement, stock, shortage, OX_SHORTAGE_PRIORITY);
}

gboolean ox_xmile_wire_stock(OxXmileReader *reader, OxId stock)
{
    xmlNode *variable = ox_xmile_node_of(reader, stock);
    OxXmileSite site = {reader, ox_model_element(reader->model, stock)};
    xmlNode *list = find_list(&site, variable);
    if (!list) {
        g_autofree char *net = ox_xmile_gather(reader, site.owner, variable, net_flow_of, NULL);
        join_helper(reader, variable, site.owner, 0, net);
        return TRUE;
    }

    guint rank = 0;
    serve_in_order(reader->model, stock, list);
    site.owner = ox_model_element(reader->model, stock);
    OX_XML_FOR_EACH(child, list)
    {
        if (is_flow_mention(child) &&
            !attach(&site, child, ox_xml_is(child, "inflow") ? 0 : ++rank))
            return FALSE;
    }
    return TRUE;
}

void ox_xmile_read_multiplier(OxXmileReader *reader, OxId id)
{
    const OxElement *flow = ox_model_element(reader->model, id);
    xmlNode *node = ox_xml_child(ox_xmile_node_of(reader, id), "multiplier");
    g_autofree char *factor = ox_xmile_formula_in(&(OxXmileSite){reader, flow}, node);
    if (!factor || !flow->to)
        return;

    g_autofree char *name = ox_scope_spell(reader->model, flow->module, flow);
    g_autofree char *formula = g_strdup_printf("%s * (%s)", name, factor);
    OxId converted = ox_xmile_add_helper(reader, flow, OX_FLOW, "converted", formula);
    g_autofree char *sentence =
        g_strdup_printf(_("It converts units, so a second flow, “%s”, fills its stock."),
                        ox_model_element(reader->model, converted)->name);
    ox_xmile_mark(reader, OX_SEVERITY_NOTE, node, flow, sentence);
    join(reader->model, converted, flow->to, 0);
    OX_MODEL_SET(reader->model, OxElement, id, to, 0);
}
