/* A <stock>, <flow>, <aux> or <gf> for each element. */
#include "formats/xmile/write-limits.h"
#include "model/edit.h"
#include "model/forms.h"
#include "model/formula.h"
#include "model/lookups.h"
#include "model/modules.h"
#include "model/rules-chance.h"

#include <glib/gi18n.h>

static const char *tag_of(const OxElement *element)
{
    static const char *const tags[] = {
        [OX_STOCK] = "stock", [OX_FLOW] = "flow", [OX_CONVERTER] = "aux"};
    if (!ox_element_is_lookup(element))
        return tags[element->kind];
    return element->dimensions ? NULL : "gf";
}

void ox_xmile_add_variables(OxXmileWriter *writer)
{
    OX_FOR_EACH(OxElement, element, ox_model_items(writer->model, OX_ITEM_ELEMENT)) {
        OxXmileVariable *variable = &writer->variables[element->item.id];
        writer->renames |= !tag_of(element);
        if (!tag_of(element))
            continue;
        variable->node = ox_xml_add_named(writer->scopes[element->module].variables,
                                          tag_of(element), variable->identifier);
        variable->node->_private = GUINT_TO_POINTER(element->item.id);
        ox_xmile_add_dimensions(element, variable->node);
    }
}

static void write_unfinished(const OxWriterSite *site, xmlNode *node)
{
    const char *text = ox_element_formula_text(site->element);
    ox_xml_add_text(node, "eqn", text);
    if (text)
        ox_xmile_warn(site, _("Its formula has a fault, and is written as it was typed."));
    else if (ox_model_wants_to_run(site->writer->model))
        ox_xmile_warn(site, _("It is not finished, so it has no equation."));
}

static gboolean is_one_way(const OxModel *model, const OxElement *flow)
{
    return flow->kind == OX_FLOW && !ox_element_is_machine(ox_model_element(model, flow->from)) &&
           (flow->one_way || ox_element_is_machine(ox_model_element(model, flow->to)));
}

static void write_store(const OxWriterSite *site, const OxExpr *rule, xmlNode *node)
{
    const OxElement *source = ox_model_element(site->model, site->element->initial_from);
    g_autofree char *next = rule ? ox_xmile_spell_tree(site, rule) : NULL;
    g_autofree char *helper = next ? ox_xmile_write_helper(site, "next", next) : NULL;
    g_autofree char *initial =
        source ? ox_xmile_refer(site, source) : ox_xmile_spell_number(site, "initial");
    g_autofree char *equation =
        g_strdup_printf("PREVIOUS(%s, %s)", helper ? helper : "SELF", initial);
    ox_xml_add_text(node, "eqn", equation);
}

static gboolean shares_a_draw(const OxModel *model, const OxElement *flow)
{
    if (!ox_rule_kind_is_chance(flow->rule.kind))
        return FALSE;
    g_autoptr(GPtrArray) flows = ox_model_referrers(model, flow->from, OX_ITEM_ELEMENT);
    OX_FOR_EACH(OxElement, other, flows)
        if (other != flow && other->from == flow->from && ox_rule_kind_is_chance(other->rule.kind))
            return TRUE;
    return FALSE;
}

/* A helper that takes a flow's rule has no flag to keep it from running backwards. */
static void write_rule(const OxWriterSite *site, xmlNode *node, gboolean is_helper)
{
    const OxElement *element = site->element;
    g_autoptr(OxExpr) tree = ox_element_lower(site->model, element);
    if (element->form == OX_FORM_STORE && (tree || !element->rule.kind) &&
        (element->initial_from || !isnan(element->initial))) {
        write_store(site, tree, node);
        return;
    }
    if (!tree) {
        write_unfinished(site, node);
        return;
    }
    if (element->kind == OX_FLOW && element->per_step && !ox_flow_is_leak(site->model, element))
        tree = ox_expr_new_call("/", tree, ox_expr_new_call("dt", NULL), NULL);
    if (is_helper && is_one_way(site->model, element))
        tree = ox_expr_new_call("max", ox_expr_new_number(0), tree, NULL);
    if (shares_a_draw(site->model, element))
        ox_xmile_warn(site, _("Other programs draw it apart from its stock’s other chance flows."));
    if (is_helper && tree->kind != OX_EXPR_TABLE) {
        g_autofree char *equation = ox_xmile_spell_tree(site, tree);
        ox_xml_add_text(node, "eqn", equation);
    } else {
        ox_xmile_write_equation(site, tree, node);
    }
}

static void write_cell(OxXmileWriter *writer, const OxElement *element, xmlNode *node)
{
    OxWriterSite site = ox_xmile_site(writer, writer->flat, element);
    const OxXmileFlow *flow = &writer->flows[element->item.id];
    gboolean is_imposed = ox_flow_is_imposed(writer->flat, element);
    ox_xml_add_text(node, "eqn", flow->equation);
    if (!is_imposed && (flow->rule || !flow->equation))
        write_rule(&site, flow->rule ? flow->rule : node, flow->rule != NULL);
}

/* The node that takes a cell's equation. */
static xmlNode *add_cell(const OxXmileWriter *writer, xmlNode *variable, const OxElement *cell)
{
    const char *subscript = writer->cells[cell->item.id].subscript;
    xmlNode *node = subscript ? ox_xml_add(variable, "element") : variable;
    ox_xml_set(node, "subscript", subscript);
    return node;
}

static void write_cells(OxXmileWriter *writer, const OxXmileVariable *variable)
{
    OX_FOR_EACH(OxElement, cell, variable->cells)
        write_cell(writer, cell, add_cell(writer, variable->node, cell));
}

static gboolean goes_by_cell(const OxXmileWriter *writer, const OxElement *element)
{
    const OxXmileVariable *variable = &writer->variables[element->item.id];
    if (!variable->cells)
        return FALSE;
    OX_FOR_EACH(OxElement, cell, variable->cells)
        if (writer->flows[cell->item.id].equation)
            return TRUE;
    return !variable->is_verbatim && (variable->by_cell || !ox_xmile_fits_whole(writer, element));
}

/* What a member of a module does nothing but pass on from outside; or NULL. */
static const OxElement *find_connection(const OxModel *model, const OxElement *element)
{
    const OxExpr *formula = element->formula;
    if (element->kind == OX_STOCK || element->form != OX_FORM_PLAIN || element->per_step ||
        element->one_way || element->leak || !formula || formula->n_args > 0 ||
        element->rule.points || element->rule.table)
        return NULL;
    const OxElement *source = ox_xmile_source_of(model, formula);
    return source && !ox_module_is_within(model, source->module, element->module) &&
                   g_strcmp0(source->dimensions, element->dimensions) == 0
               ? source
               : NULL;
}

static void write_verbatim(const OxWriterSite *site, xmlNode *node)
{
    ox_xml_add_text(node, "eqn", ox_element_formula_text(site->element));
    ox_xmile_warn(site,
                  _("XMILE has nothing like its function of arrays, so its formula is written "
                    "as it stands. Other programs may not be able to run it."));
}

static void write_value(const OxWriterSite *site, const OxXmileVariable *variable)
{
    const OxElement *source = find_connection(site->model, site->element);
    if (source && ox_element_is_lookup(source))
        ox_xml_add_text(variable->node, "eqn", "0");
    else if (goes_by_cell(site->writer, site->element))
        write_cells(site->writer, variable);
    else if (variable->is_verbatim)
        write_verbatim(site, variable->node);
    else if (source)
        ox_xmile_connect(site->writer, site->module, variable->node, source);
    else if (!ox_flow_is_imposed(site->model, site->element))
        write_rule(site, variable->node, FALSE);
}

/* XMILE joins a flow to a stock cell by cell, so one of other dimensions needs a go-between. */
static char *add_joining_flow(const OxWriterSite *site, const OxElement *flow)
{
    OxXmileWriter *writer = site->writer;
    char *identifier;
    xmlNode *helper = ox_xmile_declare_helper(site, "flow", "change", &identifier);
    OX_FOR_EACH(OxElement, cell, writer->variables[site->owner].cells) {
        OxWriterSite home = ox_xmile_site(writer, writer->flat, cell);
        g_autoptr(GPtrArray) parts = ox_xmile_flows_at(writer->flat, cell);
        g_autoptr(GString) sum = g_string_new(NULL);
        OX_FOR_EACH(OxElement, part, parts) {
            if (writer->cells[part->item.id].origin != flow->item.id)
                continue;
            g_autofree char *name = ox_xmile_refer(&home, part);
            g_string_append_printf(sum, "%s%s", sum->len ? " + " : "", name);
        }
        ox_xml_add_text(add_cell(writer, helper, cell), "eqn", sum->len ? sum->str : "0");
    }
    if (writer->variables[site->owner].has_floor)
        ox_xmile_warn(site,
                      _("When it runs empty, a flow of other dimensions will not show the cut "
                        "in other programs."));
    ox_xmile_tie(writer, site->owner, flow->item.id);
    return identifier;
}

/* XMILE serves flows in the order of the list, and takes a conveyor's first for its way out. */
static void list_flows(const OxWriterSite *site, xmlNode *node)
{
    g_autoptr(GPtrArray) flows = ox_xmile_flows_at(site->model, site->element);
    OxId stock = site->element->item.id;
    for (int turn = 0; turn < 3; turn++) {
        OX_FOR_EACH(OxElement, flow, flows) {
            if (turn != (flow->to == stock ? 0 : 1 + ox_flow_is_leak(site->model, flow)))
                continue;
            gboolean fits = g_strcmp0(flow->dimensions, site->element->dimensions) == 0 ||
                            !site->writer->variables[stock].cells;
            g_autofree char *name =
                fits ? ox_xmile_refer(site, flow) : add_joining_flow(site, flow);
            ox_xml_add_text(node, turn ? "outflow" : "inflow", name);
        }
    }
}

static void add_conveyor(const OxWriterSite *site, xmlNode *node)
{
    static const char *const settings[][2] = {
        {"len", "transit"}, {"capacity", "capacity"}, {"in_limit", "inflow_limit"}};
    xmlNode *conveyor = ox_xml_add(node, "conveyor");
    ox_xml_set(conveyor, "exponential_leak", site->element->exponential_leak ? "true" : NULL);
    for (guint i = 0; i < G_N_ELEMENTS(settings); i++) {
        g_autofree char *text = ox_xmile_spell_setting(site, settings[i][1]);
        ox_xml_add_text(conveyor, settings[i][0], text);
    }
}

static void add_options(const OxWriterSite *site, xmlNode *node)
{
    const OxElement *element = site->element;
    const OxXmileVariable *variables = site->writer->variables;
    if (element->kind == OX_STOCK)
        list_flows(site, node);
    if (element->form == OX_FORM_CONVEYOR && !variables[site->owner].is_imitated)
        add_conveyor(site, node);
    else if (ox_flow_is_leak(site->model, element) && !variables[element->from].is_imitated)
        ox_xml_add(node, "leak");
    else if (is_one_way(site->model, element) || variables[site->owner].has_floor)
        ox_xml_add(node, "non_negative");
}

static void add_words(const OxWriterSite *site, xmlNode *node)
{
    const char *key = site->element->kind == OX_STOCK ? "initial" : "value";
    const OxSlider *slider = ox_model_find_slider(site->model, site->owner, key);
    if (slider && ox_xmile_is_own_number(site->element, key) &&
        !g_hash_table_contains(site->writer->slid, slider)) {
        xmlNode *range = ox_xml_add(node, "range");
        ox_xml_set_number(range, "min", slider->low);
        ox_xml_set_number(range, "max", slider->high);
    }
    ox_xml_add_text(node, "units", site->element->units);
    ox_xml_add_prose(node, "doc", site->element->comment);
}

static void write_lookups(const OxWriterSite *site, const GPtrArray *cells)
{
    ox_xmile_warn(site, _("Each of its cells becomes a graphical function of its own."));
    OX_FOR_EACH(OxElement, cell, cells) {
        OxWriterSite home = ox_xmile_site(site->writer, site->writer->flat, cell);
        g_free(ox_xmile_name_own_table(&home));
    }
}

void ox_xmile_write_variables(OxXmileWriter *writer)
{
    OX_FOR_EACH(OxElement, element, ox_model_items(writer->model, OX_ITEM_ELEMENT)) {
        const OxXmileVariable *variable = &writer->variables[element->item.id];
        OxWriterSite site = ox_xmile_site(writer, writer->model, element);
        if (!variable->node && variable->cells)
            write_lookups(&site, variable->cells);
        if (!variable->node)
            continue;
        if (ox_element_is_lookup(element)) {
            ox_xmile_write_own_points(&site, variable->node);
        } else {
            write_value(&site, variable);
            add_options(&site, variable->node);
        }
        add_words(&site, variable->node);
    }
    OX_FOR_EACH(OxElement, part, ox_model_items(writer->flat, OX_ITEM_ELEMENT))
        if (writer->cells[part->item.id].node)
            write_cell(writer, part, writer->cells[part->item.id].node);
}
