/* Reads the parts' expressions, laws and starts, and puts those that name one another in order. */
#include "model/network/names.h"
#include "network/network-private.h"

#include <glib/gi18n.h>

typedef enum {
    FOR_NUMBER,
    FOR_SOURCE, /* the value of a constant one, which may depend on the time after all */
    FOR_LAW,
    FOR_OUTPUT,
    FOR_IMPOSED,
} Purpose;

typedef struct {
    OxNetwork *network;
    const OxModel *model;
    GPtrArray *problems;
    guint *part_of_id;
    guint part;
    Purpose purpose;
} Reader;

static OxLeaf number_leaf(const OxPart *part, const char *key)
{
    int index = ox_rule_kind_find_number(&part->component->rule, key);
    return index < 0 ? (OxLeaf){0} : (OxLeaf){OX_LEAF_NUMBER, part->first_number + index};
}

static OxPart *part_with_id(const Reader *reader, OxId id)
{
    return ox_network_part(reader->network, reader->part_of_id[id]);
}

static OxLeaf look_up_number(const Reader *reader, const char *name)
{
    const char *point = strchr(name, '.');
    g_autofree char *head = g_strndup(name, strcspn(name, "."));
    const OxElement *element = ox_model_find(reader->model, head);
    OxRole role = element ? ox_part_component(element)->role : OX_ROLE_OUTPUT;
    if (role == OX_ROLE_OUTPUT || (!point && role != OX_ROLE_PARAMETER))
        return (OxLeaf){0};
    return number_leaf(part_with_id(reader, element->item.id), point ? point + 1 : "value");
}

static OxLeaf look_up(const char *name, gconstpointer scope)
{
    const Reader *reader = scope;
    const OxPart *own = ox_network_part(reader->network, reader->part);
    if (reader->purpose == FOR_LAW && g_str_equal(name, own->component->law_of))
        return (OxLeaf){OX_LEAF_ACROSS};
    if (reader->purpose == FOR_LAW && number_leaf(own, name).kind)
        return number_leaf(own, name);

    guint variable = 0;
    const OxElement *element = reader->purpose >= FOR_OUTPUT
                                   ? ox_network_find_variable(reader->model, name, &variable)
                                   : NULL;
    if (!element)
        return look_up_number(reader, name);
    return (OxLeaf){OX_LEAF_COLUMN,
                    part_with_id(reader, element->item.id)->first_column + variable};
}

static void complain(const Reader *reader, const char *text, const char *reason)
{
    const OxPart *part = ox_network_part(reader->network, reader->part);
    ox_problems_add(reader->problems, OX_SEVERITY_ERROR, part->id, _("“%s” cannot use “%s”. %s"),
                    part->name, text, reason);
}

static OxFormula *read_formula(Reader *reader, const char *text, Purpose purpose)
{
    g_autoptr(GError) error = NULL;
    reader->purpose = purpose;
    OxFormula *formula = ox_formula_new(text, look_up, reader, &error);
    if (!formula)
        complain(reader, text, error->message);
    else if (purpose == FOR_NUMBER && ox_formula_reads(formula, OX_LEAF_TIME)->len > 0)
        complain(
            reader, text,
            _("Only a law, an output or the value of a constant source can depend on the time."));
    return formula;
}

static void watch_column(const Reader *reader, guint column, const char *text)
{
    OxPart *part = part_with_id(reader, ox_columns_element(reader->network->columns, column));
    part->is_in_starts = TRUE;
    if (part->component->role == OX_ROLE_OUTPUT)
        complain(reader, text, _("A start value cannot involve an output."));
}

static void read_start(Reader *reader, const OxPart *part, const OxStart *start)
{
    gboolean is_guess = start->kind == OX_START_GUESSED;
    OxStartValue value = {start->kind, reader->part,
                          part->first_column +
                              ox_component_find_variable(part->component, start->variable),
                          read_formula(reader, start->text, is_guess ? FOR_NUMBER : FOR_IMPOSED)};
    if (!value.formula)
        return;
    g_array_append_val(reader->network->starts, value);
    if (!is_guess)
        watch_column(reader, value.column, start->text);
    OX_EACH(const guint, column, ox_formula_reads(value.formula, OX_LEAF_COLUMN))
        watch_column(reader, *column, start->text);
}

static void read_starts(Reader *reader, const OxPart *part, const OxElement *element)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) starts = ox_part_dup_starts(element, &error);
    if (!starts) {
        ox_problems_add(reader->problems, OX_SEVERITY_ERROR, part->id, "%s", error->message);
        return;
    }
    OX_EACH(const OxStart, start, starts)
        read_start(reader, part, start);
}

static void read_number(Reader *reader, OxPart *part, const OxElement *element, guint index)
{
    const char *key = part->component->rule.numbers[index].key;
    if (g_str_has_suffix(key, "_start")) {
        g_autofree char *name = g_strndup(key, strlen(key) - strlen("_start"));
        OxStartValue start = {OX_START_IMPOSED, reader->part,
                              part->first_column +
                                  ox_component_find_variable(part->component, name),
                              .number = part->first_number + index};
        g_array_append_val(reader->network->starts, start);
    }
    g_autofree char *text = ox_part_dup_expression(element, key);
    if (!text)
        return;
    gboolean is_source = index == 0 && part->component->wave == OX_WAVE_CONSTANT;
    gboolean is_output = part->component->role == OX_ROLE_OUTPUT;
    OxDerived derived = {reader->part, is_output ? part->first_column : part->first_number + index,
                         read_formula(reader, text,
                                      is_output   ? FOR_OUTPUT
                                      : is_source ? FOR_SOURCE
                                                  : FOR_NUMBER)};
    if (is_source && derived.formula && ox_formula_reads(derived.formula, OX_LEAF_TIME)->len > 0)
        part->law = derived.formula;
    else
        g_array_append_val(is_output ? reader->network->outputs : reader->network->derived,
                           derived);
}

static void read_part(Reader *reader)
{
    OxPart *part = ox_network_part(reader->network, reader->part);
    const OxElement *element = ox_model_element(reader->model, part->id);
    for (guint i = 0, n = ox_rule_kind_n_numbers(&part->component->rule); i < n; i++)
        read_number(reader, part, element, i);
    g_autofree char *law = ox_part_dup_expression(element, OX_LAW_KEY);
    if (law && !part->component->law_of)
        complain(reader, law, _("This kind of part takes no law of its own."));
    else if (law)
        part->law = read_formula(reader, law, FOR_LAW);
    if (element->starts)
        read_starts(reader, part, element);
}

typedef struct {
    guint item, n_followed;
} Visit;

static void blame_circle(const Reader *reader, const GArray *list, const GArray *path, guint item)
{
    g_autoptr(GArray) parts = g_array_new(FALSE, FALSE, sizeof(guint));
    OX_EACH(const Visit, visit, path)
        if (parts->len > 0 || visit->item == item)
            g_array_append_val(parts, g_array_index(list, OxDerived, visit->item).part);
    ox_network_blame(reader->network, parts,
                     _("The expressions of %s go round in a circle, so none has a value."),
                     reader->problems);
}

/* Depth first, with a stack of its own as a chain of parameters may be long. */
static gboolean put_in_order(const Reader *reader, GArray *list, OxLeafKind kind, guint n_leaves)
{
    enum {
        NEW,
        OPEN,
        DONE
    };
    const OxDerived *items = (gconstpointer)list->data;
    g_autofree guint *item_after = g_new0(guint, n_leaves);
    g_autofree guint8 *states = g_new0(guint8, list->len);
    g_autoptr(GArray) ordered = g_array_new(FALSE, FALSE, sizeof(OxDerived));
    g_autoptr(GArray) path = g_array_new(FALSE, FALSE, sizeof(Visit));
    for (guint i = 0; i < list->len; i++)
        item_after[items[i].index] = i + 1;
    for (guint i = 0; i < list->len; i++) {
        if (states[i] == NEW)
            g_array_append_vals(path, &(Visit){i}, 1);
        while (path->len > 0) {
            Visit *visit = &g_array_index(path, Visit, path->len - 1);
            const GArray *reads = ox_formula_reads(items[visit->item].formula, kind);
            states[visit->item] = visit->n_followed < reads->len ? OPEN : DONE;
            if (states[visit->item] == DONE) {
                g_array_append_vals(ordered, &items[visit->item], 1);
                g_array_set_size(path, path->len - 1);
                continue;
            }
            guint after = item_after[g_array_index(reads, guint, visit->n_followed++)];
            if (after && states[after - 1] == OPEN) {
                blame_circle(reader, list, path, after - 1);
                return FALSE;
            }
            if (after && states[after - 1] == NEW)
                g_array_append_vals(path, &(Visit){after - 1}, 1);
        }
    }
    for (guint i = 0; i < list->len; i++)
        g_array_index(list, OxDerived, i) = g_array_index(ordered, OxDerived, i);
    return TRUE;
}

gboolean ox_network_read_expressions(OxNetwork *network, const OxModel *model, GPtrArray *problems)
{
    g_autofree guint *part_of_id = g_new0(guint, ox_model_id_limit(model));
    for (guint i = 0; i < network->parts->len; i++)
        part_of_id[ox_network_part(network, i)->id] = i;
    Reader reader = {network, model, problems, part_of_id};
    guint n_before = problems->len;
    for (; reader.part < network->parts->len; reader.part++)
        read_part(&reader);
    return problems->len == n_before &&
           put_in_order(&reader, network->derived, OX_LEAF_NUMBER, ox_network_n_numbers(network)) &&
           put_in_order(&reader, network->outputs, OX_LEAF_COLUMN,
                        ox_columns_count(network->columns));
}
