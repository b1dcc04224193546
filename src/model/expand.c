/* The outline of expanding: which elements are rewritten, their cells' ids, and then each cell. */
#include "model/expanded-size.h"
#include "model/expander.h"

#include "expr/array-function.h"
#include "model/forms.h"
#include "model/machine-sources.h"
#include "model/model-private.h"
#include "model/readiness.h"

#include <glib/gi18n.h>

void ox_expander_fail(OxExpander *expander, const char *format, ...)
{
    if (expander->fault)
        return;
    va_list args;
    va_start(args, format);
    expander->fault = g_strdup_vprintf(format, args);
    va_end(args);
}

static gboolean is_array(const OxElement *element)
{
    return element && element->dimensions;
}

static gboolean node_uses_arrays(const OxExpansion *expansion, const OxExpr *node)
{
    if (node->kind == OX_EXPR_NAMED_CALL)
        return ox_array_function_find(node->key) != NULL;
    if (node->kind != OX_EXPR_NAME)
        return node->kind > OX_EXPR_NAMED_CALL;
    const OxElement *named = ox_model_find_key(expansion->model, node->key);
    if (named || node->n_args > 0)
        return node->n_args > 0 || is_array(named);
    return ox_axes_find(expansion->axes, ox_label_key(node)) ||
           ox_axes_find_member(expansion->axes, ox_label_key(node), &(guint){0});
}

static gboolean formula_uses_arrays(const OxExpansion *expansion, const OxExpr *formula)
{
    g_autoptr(GPtrArray) nodes = ox_expr_postorder(formula);
    OX_FOR_EACH(OxExpr, node, nodes) {
        if (node_uses_arrays(expansion, node))
            return TRUE;
    }
    return FALSE;
}

static void add_layout(const OxExpansion *expansion, OxId element)
{
    if (!ox_expansion_rewrites(expansion, element))
        g_hash_table_insert(expansion->layouts, GUINT_TO_POINTER(element),
                            g_memdup2(&(OxLayout){.shape.n_cells = 1}, sizeof(OxLayout)));
}

/* The array, its flows, what starts from it, and what reads it by a rule. */
static void add_layouts_around(const OxExpansion *expansion, OxId array)
{
    g_autoptr(GPtrArray) others = ox_model_referrers(expansion->model, array, OX_ITEM_ELEMENT);
    g_autoptr(GPtrArray) links = ox_model_links_from(expansion->model, array);
    add_layout(expansion, array);
    OX_FOR_EACH(OxItem, other, others)
        add_layout(expansion, other->id);
    OX_FOR_EACH(OxLink, link, links)
        add_layout(expansion, link->to);
}

static void report(const OxExpansion *expansion, const OxElement *element, const char *fault)
{
    ox_problems_add(expansion->problems, OX_SEVERITY_ERROR, element->item.id,
                    _("“%s” cannot be worked out. %s"), element->name, fault)
        ->stage = element->kind == OX_STOCK ? OX_STAGE_LEVELS : OX_STAGE_RULES;
}

/* Each cell has its element's name twice, and its members' names. */
static double count_name_bytes(const OxElement *element, const OxShape *shape)
{
    double each = 2.0 * (double)strlen(element->name);
    for (guint i = 0; i < shape->n_axes; i++)
        for (GStrv member = shape->axes[i]->members; *member; member++)
            each += (double)strlen(*member) / shape->axes[i]->n_members;
    return each * shape->n_cells;
}

static void find_shapes(const OxExpansion *expansion)
{
    const OxElement *largest = NULL;
    guint64 n_values = 0;
    double n_bytes = 0;
    OX_FOR_EACH(OxElement, element, ox_model_items(expansion->model, OX_ITEM_ELEMENT)) {
        OxId id = element->item.id;
        g_autoptr(GError) error = NULL;
        if (is_array(element))
            add_layouts_around(expansion, id);
        else if (element->formula && formula_uses_arrays(expansion, element->formula))
            add_layout(expansion, id);
        OxLayout *layout = g_hash_table_lookup(expansion->layouts, GUINT_TO_POINTER(id));
        if (layout && !ox_axes_shape(expansion->axes, element, &layout->shape, &error))
            report(expansion, element, error->message);
        n_values += layout ? layout->shape.n_cells : 1;
        n_bytes +=
            layout && n_values <= OX_MAX_VALUES ? count_name_bytes(element, &layout->shape) : 0;
        if (layout && (!largest || layout->shape.n_cells >
                                       ox_expansion_shape(expansion, largest->item.id)->n_cells))
            largest = element;
    }
    if (largest && n_values > OX_MAX_VALUES)
        report(expansion, largest,
               _("It is the largest array, and all together have more than the limit of 2,000,000 "
                 "values."));
    else if (largest && n_bytes > OX_MAX_EXPANDED_BYTES)
        report(expansion, largest, ox_expanded_bytes_refusal());
}

static void check_settings(const OxExpansion *expansion)
{
    const OxSettings *settings = ox_model_settings(expansion->model);
    const OxId sources[] = {settings->start_from, settings->stop_from, settings->dt_from,
                            settings->save_from, settings->stop_when};
    for (guint i = 0; i < G_N_ELEMENTS(sources); i++) {
        const OxElement *source = ox_model_element(expansion->model, sources[i]);
        if (is_array(source))
            ox_problems_add(expansion->problems, OX_SEVERITY_ERROR, sources[i],
                            _("“%s” sets the times of the run, so it cannot be an array."),
                            source->name);
    }
}

static OxId add_id(const OxExpansion *expansion, OxOrigin origin)
{
    g_array_append_val(expansion->origins, origin);
    return expansion->first_new_id + expansion->origins->len - 1;
}

static void give_out_ids(const OxExpansion *expansion)
{
    OX_FOR_EACH(OxItem, element, ox_model_items(expansion->model, OX_ITEM_ELEMENT)) {
        OxLayout *layout = g_hash_table_lookup(expansion->layouts, GUINT_TO_POINTER(element->id));
        for (guint cell = 1; layout && cell < layout->shape.n_cells; cell++)
            layout->second_cell = add_id(expansion, (OxOrigin){element->id, cell}) + 1 - cell;
    }
    ox_model_reserve_ids(expansion->flat, expansion->first_new_id + expansion->origins->len);
}

OxElement *ox_expander_add_helper(OxExpander *expander, OxElementKind kind, OxExpr *formula)
{
    const OxElement *element = expander->element;
    OxElement *draft = ox_item_new(OX_ITEM_ELEMENT);
    draft->item.id = add_id(expander->expansion, (OxOrigin){element->item.id, expander->cell});
    draft->kind = kind;
    draft->name = ox_shape_name_cell(expander->shape, element->name, expander->cell);
    draft->key = g_strdup_printf("%s\n\n%u", element->key, expander->n_helpers++);
    draft->rule.kind = ox_rule_kind_find("formula");
    draft->formula = formula;
    g_ptr_array_add(expander->helpers, draft);
    return draft;
}

static OxId matching_cell(OxExpander *expander, OxId source)
{
    const OxElement *element = ox_model_element(expander->expansion->model, source);
    return element ? ox_expansion_cell(expander->expansion, source,
                                       ox_expander_match(expander, element))
                   : 0;
}

/* What all cells have in common, without the texts that would be copied for nothing. */
static OxElement *new_pattern(const OxElement *element)
{
    OxElement *pattern = ox_item_copy(element);
    char **texts[] = {&pattern->name,      &pattern->dimensions, &pattern->units,
                      &pattern->comment,   &pattern->rule.text,  &pattern->rule.extra,
                      &pattern->item.extra};
    for (guint i = 0; i < G_N_ELEMENTS(texts); i++)
        ox_text_set(texts[i], NULL);
    /* That there is one is all that counts. */
    ox_text_set(&pattern->initial_formula, element->initial_formula ? " " : NULL);
    g_clear_pointer(&pattern->pipe, g_array_unref);
    pattern->view = pattern->module = 0;
    return pattern;
}

static void put_cell(OxExpander *expander, const OxElement *pattern, OxExpr *formula)
{
    const OxElement *element = expander->element;
    OxElement *draft = ox_item_copy(pattern);
    draft->item.id = ox_expansion_cell(expander->expansion, element->item.id, expander->cell);
    draft->name = ox_shape_name_cell(expander->shape, element->name, expander->cell);
    draft->key = ox_expansion_cell_key(expander->expansion, element, expander->cell);
    draft->formula = formula;
    draft->initial_from =
        element->initial_formula ? 0 : matching_cell(expander, element->initial_from);
    for (const char *const *key = ox_machine_source_keys; element->kind == OX_STOCK && *key; key++)
        ox_machine_set_source(draft, *key,
                              matching_cell(expander, ox_machine_source(element, *key)));
    if (element->kind == OX_FLOW)
        ox_expander_attach(expander, draft);
    ox_model_put_flat(expander->expansion->flat, draft);
}

/* The links that a rule reads, for each of its cells. Their ids come after all the elements'. */
static void list_links(OxExpander *expander, GPtrArray *drafts)
{
    const OxExpansion *expansion = expander->expansion;
    g_autoptr(GPtrArray) links = ox_model_links_into(expansion->model, expander->element->item.id);
    OX_FOR_EACH(OxLink, link, links) {
        if (expander->element->formula || !ox_link_is_read(expansion->model, link))
            continue;
        ox_model_store(expansion->flat, link->item.id, NULL);
        for (guint cell = 0; cell < expander->shape->n_cells && ox_expander_spend(expander, 2);
             cell++) {
            OxLink *draft = ox_item_new(OX_ITEM_LINK);
            ox_expander_enter(expander, cell);
            draft->from = matching_cell(expander, link->from);
            draft->to = ox_expansion_cell(expansion, link->to, cell);
            draft->sign = link->sign;
            g_ptr_array_add(drafts, draft);
        }
    }
}

static void warn_of_gaps(const OxExpander *expander, const GPtrArray *formulas)
{
    guint first, n_gaps = 0;
    if (expander->fault || !g_ptr_array_find((GPtrArray *)formulas, NULL, &first))
        return;
    for (guint cell = first; cell < formulas->len; cell++)
        n_gaps += !formulas->pdata[cell];
    g_autofree char *name = ox_shape_name_cell(expander->shape, expander->element->name, first);
    GPtrArray *problems = expander->expansion->problems;
    OxId id = expander->element->item.id;
    if (n_gaps == 1)
        ox_problems_add(problems, OX_SEVERITY_WARNING, id, _("No case covers “%s”, so it is 0."),
                        name);
    else
        ox_problems_add(problems, OX_SEVERITY_WARNING, id,
                        ngettext("No case covers “%s” and %u more cell, so they are 0.",
                                 "No case covers “%s” and %u more cells, so they are 0.",
                                 n_gaps - 1),
                        name, n_gaps - 1);
}

static void put_cells(OxExpander *expander)
{
    const OxElement *element = expander->element;
    gboolean has_formula =
        element->formula && !ox_flow_is_imposed(expander->expansion->model, element);
    g_autoptr(GPtrArray) formulas =
        has_formula ? ox_expander_cases(expander, element->formula) : NULL;
    if (formulas)
        warn_of_gaps(expander, formulas);
    OxElement *pattern = new_pattern(element);
    for (guint cell = 0; cell < expander->shape->n_cells && !expander->fault; cell++) {
        OxExpr *formula = formulas ? g_steal_pointer(&formulas->pdata[cell]) : NULL;
        ox_expander_enter(expander, cell);
        put_cell(expander, pattern, formula || !formulas ? formula : ox_expr_new_number(0));
    }
    ox_item_unref(pattern);
}

static void expand_element(OxExpander *expander, const OxElement *element, GPtrArray *links)
{
    expander->element = element;
    expander->shape = ox_expansion_shape(expander->expansion, element->item.id);
    expander->n_helpers = 0;
    put_cells(expander);
    list_links(expander, links);
    if (expander->fault)
        report(expander->expansion, element, expander->fault);
    g_clear_pointer(&expander->fault, g_free);
    g_hash_table_remove_all(expander->orders);
    g_hash_table_remove_all(expander->memos);
}

static void fill_flat(OxExpansion *expansion)
{
    g_autoptr(GPtrArray) helpers = g_ptr_array_new();
    g_autoptr(GPtrArray) links = g_ptr_array_new();
    g_autoptr(GHashTable) orders =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
    g_autoptr(GHashTable) memos = g_hash_table_new_full(NULL, NULL, NULL, ox_memo_free);
    OxExpander expander = {expansion, helpers, .orders = orders, .memos = memos};

    expansion->flat = ox_model_copy(expansion->model);
    give_out_ids(expansion);
    OX_FOR_EACH(OxElement, element, ox_model_items(expansion->model, OX_ITEM_ELEMENT)) {
        if (ox_expansion_rewrites(expansion, element->item.id) &&
            expander.n_nodes <= OX_MAX_FLAT_NODES)
            expand_element(&expander, element, links);
    }
    ox_model_reserve_ids(expansion->flat, expansion->first_new_id + expansion->origins->len);
    for (guint i = 0; i < helpers->len; i++)
        ox_model_put_flat(expansion->flat, helpers->pdata[i]);
    gboolean is_sound = !ox_problems_first_error(expansion->problems);
    for (guint i = 0; i < links->len; i++) {
        if (is_sound)
            ox_model_put(expansion->flat, links->pdata[i]);
        else
            ox_item_unref(links->pdata[i]);
    }
}

static OxExpansion *expand(const OxModel *model)
{
    OxExpansion *expansion = g_new(OxExpansion, 1);
    *expansion = (OxExpansion){
        .model = model,
        .axes = ox_axes_new(model),
        .layouts = g_hash_table_new_full(NULL, NULL, NULL, g_free),
        .first_new_id = ox_model_id_limit(model),
        .origins = g_array_new(FALSE, FALSE, sizeof(OxOrigin)),
        .problems = ox_problems_new(),
    };
    find_shapes(expansion);
    check_settings(expansion);
    if (g_hash_table_size(expansion->layouts) > 0 && expansion->problems->len == 0)
        fill_flat(expansion);
    return expansion;
}

const OxExpansion *ox_model_expand(const OxModel *model)
{
    if (!model->expansion)
        ((OxModel *)model)->expansion = expand(model);
    return model->expansion;
}
