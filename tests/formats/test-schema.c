/* data/oxbow.schema.json says what the tables of fields and rules say. */
#include "formats/native/json.h"
#include "formats/native/keys.h"
#include "model/forms.h"
#include "model/network/components.h"

static json_object *schema;

static json_object *get(json_object *object, const char *key)
{
    json_object *member = json_object_object_get(object, key);
    if (!member)
        g_error("the schema lacks “%s” in %s", key, json_object_to_json_string(object));
    const char *reference = json_object_get_string(json_object_object_get(member, "$ref"));
    return reference ? get(get(schema, "$defs"), strrchr(reference, '/') + 1) : member;
}

static void assert_default(json_object *property, double fallback)
{
    if (isnan(fallback))
        g_assert_null(json_object_object_get(property, "default"));
    else
        g_assert_cmpfloat(json_object_get_double(get(property, "default")), ==, fallback);
}

static void assert_describes(json_object *property, const OxField *field)
{
    static const char *const types[] = {
        [OX_FIELD_TEXT] = "string", [OX_FIELD_NUMBER] = "number", [OX_FIELD_FLAG] = "boolean",
        [OX_FIELD_POINT] = "array", [OX_FIELD_POINTS] = "array",  [OX_FIELD_ID] = "string",
        [OX_FIELD_IDS] = "array",   [OX_FIELD_RULE] = "object",
    };
    if (field->type == OX_FIELD_NUMBER)
        assert_default(property, field->fallback);
    if (field->type != OX_FIELD_CHOICE) {
        g_assert_cmpstr(json_object_get_string(get(property, "type")), ==, types[field->type]);
        return;
    }
    json_object *choices = get(property, "enum");
    g_assert_cmpuint(json_object_array_length(choices), ==, g_strv_length((GStrv)field->choices));
    for (guint i = 0; field->choices[i]; i++)
        g_assert_cmpstr(json_object_get_string(json_object_array_get_idx(choices, i)), ==,
                        field->choices[i]);
}

static gboolean is_ever_plain(const OxField *field, OxItemType type)
{
    for (guint i = 0; ox_element_kind_keys[i]; i++) {
        OxElement element = {{type}};
        ox_element_set_kind_at(&element, i);
        if (ox_field_is_plain(field, &element.item))
            return TRUE;
    }
    const OxElement part = {{type}, .rule.kind = &ox_component_at(0)->rule};
    return ox_field_is_plain(field, &part.item);
}

/* `others` is how many keys the object has that are no plain field. */
static void assert_fields(json_object *object, OxItemType type, const char *group, int others)
{
    json_object *properties = get(object, "properties");
    const OxItemClass *class = ox_item_class(type);
    for (const OxField *field = class->fields; field < class->fields + class->n_fields; field++) {
        const char *key = ox_field_key_in(field, group);
        if (key && is_ever_plain(field, type)) {
            assert_describes(get(properties, key), field);
            others++;
        }
    }
    g_assert_cmpint(json_object_object_length(properties), ==, others);
}

static void test_fields(void)
{
    /* "id"; "kind", "initial", "slider", "sliders", and a part's "part", "shape", "numbers", "law"
     * and "starts"; "from" and "to"; "series"; and "values". */
    static const int others[OX_N_ITEM_TYPES] = {
        [OX_ITEM_VIEW] = 1, [OX_ITEM_GHOST] = 1, [OX_ITEM_ELEMENT] = 9,
        [OX_ITEM_WIRE] = 2, [OX_ITEM_CHART] = 1, [OX_ITEM_SCENARIO] = 1};
    json_object *properties = get(schema, "properties");
    int lists = 0;
    for (OxItemType type = 0; type < OX_N_ITEM_TYPES; type++) {
        if (!ox_item_type_is_listed(type))
            continue;
        assert_fields(get(get(properties, ox_item_class(type)->key), "items"), type, NULL,
                      others[type]);
        lists++;
    }
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_addv(builder, (const char **)ox_element_kind_keys);
    g_strv_builder_add(builder, OX_PART_KIND_KEY);
    g_auto(GStrv) kinds = g_strv_builder_end(builder);
    assert_describes(get(get(get(get(properties, "elements"), "items"), "properties"), "kind"),
                     &(OxField){.type = OX_FIELD_CHOICE, .choices = (const char *const *)kinds});
    assert_fields(get(properties, OX_TIME_GROUP), OX_ITEM_SETTINGS, OX_TIME_GROUP, 0);
    /* "format", "version", "time" and "tables". */
    assert_fields(schema, OX_ITEM_SETTINGS, NULL, lists + 4);
}

static gboolean is_fixed_at(json_object *properties, const char *key, const char *word)
{
    json_object *fixed = json_object_object_get(json_object_object_get(properties, key), "const");
    return g_strcmp0(json_object_get_string(fixed), word) == 0;
}

static json_object *properties_of_rule(json_object *forms, const OxRuleKind *kind)
{
    for (guint i = 0; i < ox_rule_kind_count(); i++) {
        json_object *properties = get(json_object_array_get_idx(forms, i), "properties");
        if (is_fixed_at(properties, "kind", kind->key) &&
            (!kind->variant || is_fixed_at(properties, kind->variant_key, kind->variant)))
            return properties;
    }
    g_error("The schema lacks the rule %s.", ox_rule_kind_name(kind));
}

static void test_rules(void)
{
    json_object *forms = get(get(get(schema, "$defs"), "rule"), "oneOf");
    /* The last form is a rule with no kind yet. */
    g_assert_cmpuint(json_object_array_length(forms), ==, ox_rule_kind_count() + 1);
    for (guint i = 0; i < ox_rule_kind_count(); i++) {
        const OxRuleKind *kind = ox_rule_kind_at(i);
        json_object *properties = properties_of_rule(forms, kind);
        for (guint n = 0; n < ox_rule_kind_n_numbers(kind); n++)
            assert_default(get(properties, kind->numbers[n].key), kind->numbers[n].fallback);
        json_object_object_foreach(properties, key, property)
            g_assert_true(property && ox_rule_knows_key(kind, key));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autofree char *path =
        g_test_build_filename(G_TEST_DIST, "..", "data", "oxbow.schema.json", NULL);
    g_autoptr(json_object) loaded = schema = json_object_from_file(path);
    g_assert_nonnull(loaded);
    g_test_add_func("/schema/fields", test_fields);
    g_test_add_func("/schema/rules", test_rules);
    return g_test_run();
}
