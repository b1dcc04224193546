/* One reader for each type of field. */
#include "formats/native/reader.h"

#include "model/modules.h"
#include "model/scenarios/scenarios.h"

#include <glib/gi18n.h>

typedef gboolean (*ValueReader)(OxNativeReader *reader, const OxField *field, json_object *value,
                                gpointer member);

static gboolean is_number(const json_object *value)
{
    return json_object_is_type(value, json_type_double) ||
           json_object_is_type(value, json_type_int);
}

static gboolean expect_text(OxNativeReader *reader, const OxField *field, json_object *value)
{
    return json_object_is_type(value, json_type_string) ||
           OX_NATIVE_FAIL(reader, value, _("“%s” must be text in double quotes."), field->key);
}

static gboolean read_text(OxNativeReader *reader, const OxField *field, json_object *value,
                          gpointer member)
{
    if (!expect_text(reader, field, value))
        return FALSE;
    ox_text_set(member, json_object_get_string(value));
    return TRUE;
}

static gboolean read_number(OxNativeReader *reader, const OxField *field, json_object *value,
                            gpointer member)
{
    if (!is_number(value))
        return OX_NATIVE_FAIL(reader, value, _("“%s” must be a number, without quotes."),
                              field->key);
    *(double *)member = json_object_get_double(value);
    return TRUE;
}

static gboolean read_flag(OxNativeReader *reader, const OxField *field, json_object *value,
                          gpointer member)
{
    if (!json_object_is_type(value, json_type_boolean))
        return OX_NATIVE_FAIL(reader, value, _("“%s” must be true or false."), field->key);
    *(gboolean *)member = json_object_get_boolean(value);
    return TRUE;
}

static gboolean read_choice(OxNativeReader *reader, const OxField *field, json_object *value,
                            gpointer member)
{
    static const char *const dashes[] = {"−", "–", "—", NULL};
    if (!expect_text(reader, field, value))
        return FALSE;
    g_autofree char *given = g_strstrip(g_strdup(json_object_get_string(value)));
    const char *word = g_strv_contains(dashes, given) ? "-" : given;
    for (int i = 0; field->choices[i]; i++) {
        if (g_ascii_strcasecmp(word, field->choices[i]) == 0) {
            *(int *)member = i;
            return TRUE;
        }
    }
    g_autofree char *known = g_strjoinv(", ", (char **)field->choices);
    return OX_NATIVE_FAIL(reader, value, _("“%s” cannot be “%s”. This version of Oxbow knows: %s."),
                          field->key, given, known);
}

static gboolean read_point(OxNativeReader *reader, const OxField *field, json_object *value,
                           gpointer member)
{
    gboolean is_pair =
        json_object_is_type(value, json_type_array) && json_object_array_length(value) == 2;
    json_object *x = is_pair ? json_object_array_get_idx(value, 0) : NULL;
    json_object *y = is_pair ? json_object_array_get_idx(value, 1) : NULL;
    if (!is_number(x) || !is_number(y))
        return OX_NATIVE_FAIL(reader, value, _("“%s” needs a pair of numbers, such as [10, 20]."),
                              field->key);
    *(OxPoint *)member = (OxPoint){json_object_get_double(x), json_object_get_double(y)};
    return TRUE;
}

static gboolean read_id(OxNativeReader *reader, const OxField *field, json_object *value,
                        gpointer member)
{
    if (!expect_text(reader, field, value))
        return FALSE;
    const char *name = json_object_get_string(value);
    OxId *id = member;
    if (field->target == OX_ITEM_ELEMENT) {
        const OxElement *element = ox_model_find(reader->model, name);
        *id = element ? element->item.id : 0;
        return *id || OX_NATIVE_FAIL(reader, value, _("There is no element named “%s”."), name);
    }
    if (field->target == OX_ITEM_SCENARIO) {
        const OxScenario *scenario = ox_model_find_scenario(reader->model, name);
        *id = scenario ? scenario->item.id : 0;
        return *id || OX_NATIVE_FAIL(reader, value, _("There is no scenario named “%s”."), name);
    }
    const OxModule *module =
        field->target == OX_ITEM_MODULE ? ox_model_find_module(reader->model, name) : NULL;
    *id = module ? module->item.id
                 : GPOINTER_TO_UINT(g_hash_table_lookup(reader->handles[field->target], name));
    return *id || OX_NATIVE_FAIL(reader, value, _("There is no “%s” in the list “%s”."), name,
                                 ox_item_class(field->target)->key);
}

static gboolean read_list(OxNativeReader *reader, const OxField *field, json_object *value,
                          gpointer member)
{
    if (!json_object_is_type(value, json_type_array))
        return OX_NATIVE_FAIL(reader, value, _("“%s” must be a list in square brackets."),
                              field->key);
    gboolean of_points = field->type == OX_FIELD_POINTS;
    gsize size = of_points ? sizeof(OxPoint) : sizeof(OxId);
    g_autoptr(GArray) list = g_array_new(FALSE, TRUE, size);
    g_array_set_size(list, json_object_array_length(value));
    for (guint i = 0; i < list->len; i++) {
        json_object *entry = json_object_array_get_idx(value, i);
        if (!entry)
            return OX_NATIVE_FAIL(reader, value, _("The list “%s” must not hold null."),
                                  field->key);
        if (!(of_points ? read_point : read_id)(reader, field, entry, list->data + i * size))
            return FALSE;
    }
    if (list->len == 0 && field->vital)
        return OX_NATIVE_FAIL(reader, value, _("The list “%s” must not be empty."), field->key);
    if (list->len)
        *(GArray **)member = g_steal_pointer(&list);
    return TRUE;
}

static gboolean read_rule(OxNativeReader *reader, const OxField *field, json_object *value,
                          gpointer member)
{
    return ox_native_read_rule(reader, value, member);
}

gboolean ox_native_read_value(OxNativeReader *reader, const OxField *field, json_object *value,
                              gpointer member)
{
    static const ValueReader readers[] = {
        [OX_FIELD_TEXT] = read_text,   [OX_FIELD_NUMBER] = read_number,
        [OX_FIELD_FLAG] = read_flag,   [OX_FIELD_CHOICE] = read_choice,
        [OX_FIELD_POINT] = read_point, [OX_FIELD_POINTS] = read_list,
        [OX_FIELD_ID] = read_id,       [OX_FIELD_IDS] = read_list,
        [OX_FIELD_RULE] = read_rule,
    };
    return !value || readers[field->type](reader, field, value, member);
}
