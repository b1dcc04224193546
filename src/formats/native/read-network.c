/* The parts and wires of a network. */
#include "formats/native/reader.h"

#include "model/network/names.h"
#include "model/network/numbers.h"
#include "model/network/quantities/quantity.h"
#include "model/network/wiring.h"

#include <glib/gi18n.h>

/* Among the keys of all components or, given one, among its shapes. */
static gboolean read_word(OxRecord *record, const OxComponent *family, const char **word)
{
    g_autoptr(GPtrArray) words = g_ptr_array_new_null_terminated(0, NULL, TRUE);
    for (guint i = 0; i < ox_component_count(); i++) {
        const OxRuleKind *rule = &ox_component_at(i)->rule;
        if (family ? g_str_equal(rule->key, family->rule.key)
                   : ox_component_at(i)->wave <= OX_WAVE_CONSTANT)
            g_ptr_array_add(words, (gpointer)(family ? rule->variant : rule->key));
    }
    const OxField field = {.key = family ? "shape" : "part",
                           .type = OX_FIELD_CHOICE,
                           .choices = (const char *const *)words->pdata};
    int index = 0;
    gboolean ok =
        ox_native_read_value(record->reader, &field, ox_record_take(record, field.key), &index);
    *word = words->pdata[index];
    return ok;
}

/* Listing the choices is slow, and is needed only for a key that is not spelled exactly. */
static const OxComponent *read_family(OxRecord *record)
{
    json_object *value = ox_record_take(record, "part");
    const char *key =
        json_object_is_type(value, json_type_string) ? json_object_get_string(value) : NULL;
    const OxComponent *family = key ? ox_component_find(key, NULL) : NULL;
    if (!family && ox_record_require(record, "part") && read_word(record, NULL, &key))
        return ox_component_find(key, NULL);
    return family;
}

gboolean ox_native_read_component(OxRecord *record, OxElement *draft)
{
    json_object *kind = ox_record_take(record, "kind");
    const char *shape = NULL;
    if (!kind || g_ascii_strcasecmp(json_object_get_string(kind), OX_PART_KIND_KEY) != 0)
        return OX_NATIVE_FAIL(record->reader, record->json,
                              _("In a network, every element’s kind is “part”."));
    const OxComponent *family = read_family(record);
    if (!family || (family->wave && !read_word(record, family, &shape)))
        return FALSE;
    draft->kind = OX_CONVERTER;
    ox_rule_init(&draft->rule,
                 &(shape ? ox_component_find(family->rule.key, shape) : family)->rule);
    return TRUE;
}

static gboolean read_number(OxRecord *numbers, OxElement *draft, guint index)
{
    const char *key = draft->rule.kind->numbers[index].key;
    json_object *value = ox_record_take(numbers, key);
    if (!json_object_is_type(value, json_type_string))
        return ox_record_read(numbers, key, OX_FIELD_NUMBER, &draft->rule.numbers[index]);
    const char *text = json_object_get_string(value);
    g_autoptr(GError) error = NULL;
    if (!ox_text_is_quantity(text))
        ox_part_set_expression(draft, key, text);
    else if (!ox_quantity_read(text, draft->rule.kind->numbers[index].unit,
                               &draft->rule.numbers[index], &error))
        return OX_NATIVE_FAIL(numbers->reader, value, "%s", error->message);
    return TRUE;
}

static gboolean read_numbers(OxRecord *record, OxElement *draft)
{
    json_object *value = ox_record_take(record, "numbers");
    if (!value)
        return TRUE;
    g_auto(OxRecord) numbers = {0};
    if (!ox_record_open(&numbers, record->reader, "numbers", value))
        return FALSE;
    for (guint i = 0; i < ox_rule_kind_n_numbers(draft->rule.kind); i++)
        if (!read_number(&numbers, draft, i))
            return FALSE;
    ox_record_keep_unknown(&numbers, &draft->rule.extra);
    return TRUE;
}

gboolean ox_native_read_part(OxRecord *record, OxElement *draft)
{
    g_autofree char *law = NULL;
    g_autoptr(GError) error = NULL;
    if (!ox_part_check_name(draft->name, &error))
        return OX_NATIVE_FAIL(record->reader, record->json, "%s", error->message);
    if (draft->turns != floor(draft->turns))
        return OX_NATIVE_FAIL(record->reader, record->json,
                              _("“turns” must be a whole number of quarter turns."));
    if (!read_numbers(record, draft) ||
        !ox_record_read(record, "starts", OX_FIELD_TEXT, &draft->starts) ||
        (ox_part_component(draft)->law_of &&
         !ox_record_read(record, OX_LAW_KEY, OX_FIELD_TEXT, &law)))
        return FALSE;
    ox_part_set_expression(draft, OX_LAW_KEY, law);
    return TRUE;
}

static char *list_ports(const OxComponent *component)
{
    const char *names[OX_MAX_TERMINALS + 1] = {0};
    for (guint i = 0; i < ox_component_n_terminals(component); i++)
        names[i] = component->terminals[i].name;
    return g_strjoinv(", ", (char **)names);
}

/* "R1.p", or the bare name of a part with one port. */
static gboolean read_end(OxRecord *record, const char *key, OxPin *pin)
{
    g_autofree char *text = NULL;
    if (!ox_record_require(record, key) || !ox_record_read(record, key, OX_FIELD_TEXT, &text))
        return FALSE;
    g_auto(GStrv) words = g_strsplit(text ? text : " ", ".", 2);
    json_object *value = ox_record_take(record, key);
    const OxElement *part = ox_model_find(record->reader->model, words[0]);
    const OxComponent *component = ox_part_component(part);
    if (!component)
        return OX_NATIVE_FAIL(record->reader, value, _("There is no part named “%s”."), words[0]);
    int only = ox_component_n_terminals(component) == 1 ? 0 : -1;
    int terminal = words[1] ? ox_component_find_terminal(component, words[1]) : only;
    *pin = (OxPin){part->item.id, terminal};
    g_autofree char *ports = terminal < 0 ? list_ports(component) : NULL;
    return terminal >= 0 ||
           OX_NATIVE_FAIL(record->reader, value, _("“%s” is no port. Those of “%s” are: %s."), text,
                          part->name, ports);
}

gboolean ox_native_read_wire(OxRecord *record, OxItemType type)
{
    OxNativeReader *reader = record->reader;
    OxPin from = {0}, to = {0};
    if (!read_end(record, "from", &from) || !read_end(record, "to", &to))
        return FALSE;
    OxId id = ox_network_add_wire(reader->model, from, to);
    ox_lines_set(reader->lines, id, ox_json_line(reader->json, record->json));
    /* Most wires have nothing but their two ends. */
    if (json_object_object_length(record->json) == 2)
        return TRUE;
    g_autoptr(OxItem) draft = ox_item_copy(ox_model_item(reader->model, id));
    if (!ox_record_read_fields(record, draft, NULL))
        return FALSE;
    ox_record_keep_unknown(record, &draft->extra);
    ox_model_put(reader->model, g_steal_pointer(&draft));
    return TRUE;
}
