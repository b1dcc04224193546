/* Conveyors, ovens and queues. */
#include "expr/number.h"
#include "formats/xmile/equation.h"
#include "model/forms.h"
#include "model/machine-sources.h"
#include "model/rules.h"
#include "model/scope.h"

#include <glib/gi18n.h>

typedef struct {
    OxForm form;
    const char *tag, *key, *role;
} Setting;

static const char *const form_tags[] = {[OX_FORM_CONVEYOR] = "conveyor", [OX_FORM_OVEN] = "oven"};

static const Setting settings[] = {
    {OX_FORM_CONVEYOR, "len", "transit", "transit time"},
    {OX_FORM_CONVEYOR, "capacity", "capacity", "capacity"},
    {OX_FORM_CONVEYOR, "in_limit", "inflow_limit", "inflow limit"},
    {OX_FORM_OVEN, "cook_time", "cook", "cooking time"},
    {OX_FORM_OVEN, "capacity", "capacity", "capacity"},
};

/* An array may say it in each of its elements. */
static xmlNode *find_option(xmlNode *variable, const char *tag)
{
    xmlNode *node = ox_xml_child(variable, tag);
    return node ? node : ox_xml_child(ox_xml_child(variable, "element"), tag);
}

static gboolean says(const xmlNode *node, const char *text)
{
    g_autofree char *own = ox_xml_text(node);
    return !own || g_ascii_strcasecmp(own, text) == 0;
}

static char *formula_of_setting(const OxXmileSite *site, xmlNode *holder, xmlNode *variable,
                                gconstpointer data)
{
    const Setting *setting = data;
    xmlNode *machine = ox_xml_child(holder, form_tags[setting->form]);
    machine = machine ? machine : ox_xml_child(variable, form_tags[setting->form]);
    xmlNode *sample = ox_xml_child(machine, "sample");
    g_autofree char *formula = ox_xmile_formula_in(site, ox_xml_child(machine, setting->tag));
    g_autofree char *when = ox_xmile_formula_in(site, sample);

    if (formula && when && !says(sample, "1") && strcmp(setting->key, "transit") == 0)
        return g_strdup_printf("SAMPLE_IF_TRUE(%s, %s, %s)", when, formula, formula);
    return g_steal_pointer(&formula);
}

static void read_setting(OxXmileReader *reader, xmlNode *variable, OxElement *draft,
                         const Setting *setting)
{
    g_autofree char *formula =
        ox_xmile_gather(reader, draft, variable, formula_of_setting, setting);
    double number;
    if (!formula || g_ascii_strcasecmp(formula, "inf") == 0)
        return;
    if (ox_number_read(formula, &number)) {
        ox_element_set_number(draft, setting->key, number);
        return;
    }
    const OxElement *source = ox_xmile_sole_name(reader, draft, formula);
    ox_machine_set_source(
        draft, setting->key,
        source ? source->item.id
               : ox_xmile_add_helper(reader, draft, OX_CONVERTER, setting->role, formula));
}

/* An oven that closes by the clock needs no capacity in the file. */
static void read_fill_time(xmlNode *oven, OxElement *draft)
{
    g_autofree char *text = ox_xml_text(ox_xml_child(oven, "fill_time"));
    double time = 0;
    if (!text || (g_ascii_strcasecmp(text, "dt") != 0 && !ox_number_read(text, &time)))
        return;
    draft->fill = time;
    if (isnan(draft->capacity) && !draft->capacity_from)
        draft->capacity = 1e100;
}

static void warn_of_options(OxXmileReader *reader, xmlNode *machine, const OxElement *draft)
{
    /* Each with the value at which it does nothing. */
    static const struct {
        const char *tag, *idle;
    } options[] = {{"len"},    {"capacity"},    {"in_limit"},         {"cook_time"},
                   {"sample"}, {"arrest", "0"}, {"fill_time", "inf"}, {"clean_time", "0"}};
    OX_XML_FOR_EACH(node, machine)
    {
        gboolean is_kept = ox_xml_is(node, "fill_time") && !isnan(draft->fill);
        for (guint i = 0; i < G_N_ELEMENTS(options); i++)
            is_kept |= ox_xml_is(node, options[i].tag) &&
                       (!options[i].idle || says(node, options[i].idle));
        if (is_kept)
            continue;
        g_autofree char *sentence = g_strdup_printf(
            _("It runs without its <%s>, so results may differ."), ox_xml_tag(node));
        ox_xmile_mark(reader, OX_SEVERITY_WARNING, node, draft, sentence);
    }
    if (ox_xml_attribute_is(machine, "batch_integrity", "true"))
        ox_xmile_mark(
            reader, OX_SEVERITY_WARNING, machine, draft,
            _("It takes in a steady stream and not whole batches, so results may differ."));
}

void ox_xmile_read_form(OxXmileReader *reader, xmlNode *variable, OxElement *draft)
{
    xmlNode *queue = find_option(variable, "queue");
    if (queue) {
        draft->min = 0;
        ox_xmile_mark(reader, OX_SEVERITY_WARNING, queue, draft,
                      _("This queue is read as a stock that passes on all that it can. Its batches "
                        "are not kept apart, so results may differ."));
    }
    for (OxForm form = OX_FORM_CONVEYOR; form <= OX_FORM_OVEN && !queue; form++) {
        xmlNode *machine = find_option(variable, form_tags[form]);
        if (!machine || draft->form != OX_FORM_PLAIN)
            continue;
        draft->form = form;
        draft->min = NAN;
        draft->exponential_leak =
            form == OX_FORM_CONVEYOR && ox_xml_attribute_is(machine, "exponential_leak", "true");
        for (guint i = 0; i < G_N_ELEMENTS(settings); i++)
            if (settings[i].form == form)
                read_setting(reader, variable, draft, &settings[i]);
        if (form == OX_FORM_OVEN)
            read_fill_time(machine, draft);
        warn_of_options(reader, machine, draft);
    }
}

/* Each outflow asks for all that is there or arrives, and they are served in order. */
static void drain_queue(OxModel *model, const OxElement *queue, const GPtrArray *flows)
{
    g_autofree char *name = ox_scope_spell(model, queue->module, queue);
    g_autoptr(GString) formula = g_string_new(name);
    g_autoptr(GArray) outflows = g_array_new(FALSE, FALSE, sizeof(OxId));

    g_string_append(formula, " / DT()");
    OX_FOR_EACH(OxElement, flow, flows) {
        g_autofree char *inflow = ox_scope_spell(model, queue->module, flow);
        if (flow->to == queue->item.id)
            g_string_append_printf(formula, " + %s", inflow);
        else if (flow->from == queue->item.id)
            g_array_append_val(outflows, flow->item.id);
    }
    for (guint i = 0; i < outflows->len; i++) {
        OxElement *draft = ox_item_copy(ox_model_element(model, g_array_index(outflows, OxId, i)));
        ox_xmile_set_rule(draft, formula->str);
        ox_model_put(model, draft);
    }
}

/* A conveyor has one zone, which its first leak sets. */
static void make_leak(OxXmileReader *reader, const OxElement *flow)
{
    xmlNode *node = ox_xmile_node_of(reader, flow->item.id);
    double start = fmax(0, ox_xml_number(node, "leak_start"));
    double end = fmin(1, ox_xml_number(node, "leak_end"));
    OxElement *belt = ox_item_copy(ox_model_element(reader->model, flow->from));
    if (!belt->start_balanced && (start > 0 || end < 1)) {
        belt->leak_start = start;
        belt->leak_end = end;
    }
    if (start != fmax(0, belt->leak_start) || end != fmin(1, belt->leak_end))
        ox_xmile_mark(reader, OX_SEVERITY_WARNING, node, flow,
                      _("It leaks from the same part of the conveyor as the first leak, so results "
                        "may differ."));
    belt->start_balanced = TRUE;
    ox_model_put(reader->model, belt);
    OX_MODEL_SET(reader->model, OxElement, flow->item.id, leak, TRUE);
}

/* The first outflow that is not marked as a leak is the way out, and all others leak. */
static void find_leaks(OxXmileReader *reader, OxId conveyor, OxId module, xmlNode *list)
{
    gboolean has_way_out = FALSE;
    OX_XML_FOR_EACH(mention, list)
    {
        const OxElement *flow = ox_xmile_find(reader, module, mention, NULL);
        xmlNode *node = flow ? ox_xmile_node_of(reader, flow->item.id) : NULL;
        g_autofree char *spread = ox_xml_attribute(node, "spreadflow");
        if (node && flow->to == conveyor && spread && strcmp(spread, "beginning") != 0)
            ox_xmile_mark(reader, OX_SEVERITY_WARNING, node, flow,
                          _("It enters at the start of the conveyor and is not spread along it, so "
                            "results may differ."));
        if (!node || flow->from != conveyor || !ox_xml_is(mention, "outflow"))
            continue;
        if (has_way_out || find_option(node, "leak"))
            make_leak(reader, flow);
        else
            has_way_out = TRUE;
    }
}

/* A flow has one priority for both its ends, and the stock that it drains comes first. */
static void admit_in_order(OxXmileReader *reader, const OxElement *stock, xmlNode *variable)
{
    OxId id = stock->item.id, module = stock->module;
    guint rank = 0;
    if (!ox_xml_child(ox_xml_child(variable, "conveyor"), "capacity") &&
        !ox_xml_child(ox_xml_child(variable, "conveyor"), "in_limit") &&
        stock->form != OX_FORM_OVEN)
        return;
    OX_XML_FOR_EACH(mention, variable)
    {
        const OxElement *flow = ox_xmile_find(reader, module, mention, NULL);
        if (!ox_xml_is(mention, "inflow") || !flow || flow->to != id)
            continue;
        const OxElement *source = ox_model_element(reader->model, flow->from);
        rank++;
        if (!source || source->shortage != OX_SHORTAGE_PRIORITY)
            OX_MODEL_SET(reader->model, OxElement, flow->item.id, priority, rank);
    }
    if (rank > 1)
        OX_MODEL_SET(reader->model, OxElement, id, shortage, OX_SHORTAGE_PRIORITY);
}

static char *spell_setting(const OxXmileSite *site, const OxElement *stock, gboolean is_time)
{
    xmlNode *variable = ox_xmile_node_of(site->reader, stock->item.id);
    for (guint i = 0; i < G_N_ELEMENTS(settings); i++) {
        const char *tag = settings[i].tag;
        gboolean is_wanted = is_time ? strcmp(tag, "len") == 0 || strcmp(tag, "cook_time") == 0
                                     : strcmp(tag, "capacity") == 0;
        xmlNode *machine = ox_xml_child(variable, form_tags[settings[i].form]);
        if (!is_wanted || !machine)
            continue;
        /* A setting that makes a call might come back here. */
        g_autofree char *text = ox_xml_text(ox_xml_child(machine, tag));
        return !text               ? g_strdup("INF()")
               : strchr(text, '(') ? NULL
                                   : ox_xmile_translate(site, text);
    }
    return NULL;
}

/* 0 while it fills, 1 while it cooks and 2 as it empties. */
static char *spell_oven_state(const OxXmileSite *site, const OxElement *stock)
{
    xmlNode *variable = ox_xmile_node_of(site->reader, stock->item.id);
    xmlNode *oven = ox_xml_child(variable, "oven");
    const OxElement *outflow =
        ox_xmile_find(site->reader, stock->module, ox_xml_child(variable, "outflow"), NULL);
    g_autofree char *capacity = oven && outflow ? spell_setting(site, stock, FALSE) : NULL;
    if (!capacity || !says(ox_xml_child(oven, "fill_time"), "inf"))
        return NULL;
    g_autofree char *level = ox_scope_spell(site->reader->model, stock->module, stock);
    g_autofree char *rate = ox_scope_spell(site->reader->model, stock->module, outflow);
    return g_strdup_printf("IF %s > 0 THEN 2 ELSE %s >= 0.999999999 * (%s)", rate, level, capacity);
}

char *ox_xmile_ask_machine(const OxXmileSite *site, const OxElement *stock, const char *key)
{
    gboolean is_time = strcmp(key, "proctime") == 0 || strcmp(key, "transtime") == 0;
    if (stock->module != (site->owner ? site->owner->module : 0))
        return NULL;
    if (is_time || strcmp(key, "capacity") == 0 || strcmp(key, "cap") == 0)
        return spell_setting(site, stock, is_time);
    return strcmp(key, "ostate") == 0 ? spell_oven_state(site, stock) : NULL;
}

/* NULL if it has no inflows, or one whose cells are not its own. */
static char *sum_inflows(const OxModel *model, const OxElement *stock)
{
    g_autoptr(GPtrArray) flows = ox_model_referrers(model, stock->item.id, OX_ITEM_ELEMENT);
    g_autoptr(GString) sum = g_string_new(NULL);
    OX_FOR_EACH(OxElement, flow, flows) {
        if (flow->to != stock->item.id)
            continue;
        if (g_strcmp0(flow->dimensions, stock->dimensions) != 0)
            return NULL;
        g_autofree char *name = ox_scope_spell(model, stock->module, flow);
        g_string_append_printf(sum, "%s%s", sum->len ? " + " : "", name);
    }
    return sum->len ? g_strdup(sum->str) : NULL;
}

/* A discrete conveyor may take in one step all that its limit allows for a unit of time. FALSE if
 * that cannot be arranged. */
static gboolean limit_by_unit_of_time(OxXmileReader *reader, const OxElement *belt)
{
    const OxElement *source = ox_model_element(reader->model, belt->inflow_limit_from);
    if (!source && isnan(belt->inflow_limit))
        return TRUE;
    g_autofree char *inflow = sum_inflows(reader->model, belt);
    if (!inflow)
        return FALSE;

    char number[OX_NUMBER_SIZE];
    g_autofree char *limit = source ? ox_scope_spell(reader->model, belt->module, source)
                                    : g_strdup(ox_number_write(number, belt->inflow_limit));
    g_autofree char *count =
        g_strdup_printf("IF (TIME() - STARTTIME() + DT() / 1000) MOD 1 < DT() THEN 0\n"
                        "ELSE PREVIOUS(SELF + (%s) * DT(), 0)",
                        inflow);
    OxId taken = ox_xmile_add_helper(reader, belt, OX_CONVERTER, "taken in", count);
    g_autofree char *name =
        ox_scope_spell(reader->model, belt->module, ox_model_element(reader->model, taken));
    g_autofree char *left = g_strdup_printf("(%s * MAX(1, DT()) - %s) / DT()", limit, name);
    OxId rate = ox_xmile_add_helper(reader, belt, OX_CONVERTER, "limit left", left);
    OxElement *draft = ox_item_copy(belt);
    ox_machine_set_source(draft, "inflow_limit", rate);
    ox_model_put(reader->model, draft);
    return TRUE;
}

static void read_discrete(OxXmileReader *reader, const OxElement *belt, xmlNode *options)
{
    if (!ox_xml_attribute_is(options, "discrete", "true"))
        return;
    if (belt->initial > 0 || belt->initial_from || belt->initial_formula)
        ox_xmile_mark(reader, OX_SEVERITY_WARNING, options, belt,
                      _("Its first content is spread evenly and not in a batch for each unit of "
                        "time, so results may differ."));
    if (!limit_by_unit_of_time(reader, belt))
        ox_xmile_mark(
            reader, OX_SEVERITY_WARNING, options, belt,
            _("It takes in a steady stream and not whole batches, so results may differ."));
}

void ox_xmile_read_machine_flows(OxXmileReader *reader, OxId id)
{
    const OxElement *stock = ox_model_element(reader->model, id);
    xmlNode *variable = ox_xmile_node_of(reader, id);
    if (!stock || stock->kind != OX_STOCK)
        return;
    admit_in_order(reader, stock, variable);
    stock = ox_model_element(reader->model, id);
    if (stock->form == OX_FORM_CONVEYOR) {
        xmlNode *outflow = find_option(variable, "outflow");
        find_leaks(reader, id, stock->module, outflow ? outflow->parent : variable);
        read_discrete(reader, ox_model_element(reader->model, id),
                      find_option(variable, "conveyor"));
    } else if (find_option(variable, "queue")) {
        g_autoptr(GPtrArray) flows = ox_model_referrers(reader->model, id, OX_ITEM_ELEMENT);
        drain_queue(reader->model, stock, flows);
    }
}
