/* Elements, with the parts that the file keeps inside them: rule, initial level and sliders. */
#include "formats/native/reader.h"

#include "model/cell-numbers.h"
#include "model/edit.h"
#include "model/forms.h"
#include "model/network/components.h"
#include "model/rules-chance.h"
#include "model/tables.h"

#include <glib/gi18n.h>

/* The keys of all rules or, given one of several variants, the names of them all. */
static GPtrArray *rule_choices(const OxRuleKind *family)
{
    GPtrArray *words = g_ptr_array_new();
    for (guint i = 0; i < ox_rule_kind_count(); i++) {
        const OxRuleKind *kind = ox_rule_kind_at(i);
        if (family ? g_str_equal(kind->key, family->key) : ox_rule_kind_find(kind->key) == kind)
            g_ptr_array_add(words, (gpointer)(family ? kind->variant : kind->key));
    }
    g_ptr_array_add(words, NULL);
    return words;
}

static gboolean read_rule_word(OxRecord *record, const OxRuleKind *family, const char **word)
{
    g_autoptr(GPtrArray) words = rule_choices(family);
    const OxField field = {.key = family ? family->variant_key : "rule.kind",
                           .type = OX_FIELD_CHOICE,
                           .choices = (const char *const *)words->pdata};
    int index = (int)words->len - 1;
    gboolean ok = ox_native_read_value(record->reader, &field,
                                       ox_record_take(record, family ? field.key : "kind"), &index);
    *word = words->pdata[index];
    return ok;
}

static gboolean read_rule_kind(OxRecord *record, OxRule *rule)
{
    const char *key, *variant = NULL;
    if (!read_rule_word(record, NULL, &key))
        return FALSE;
    if (!key)
        return TRUE;
    const OxRuleKind *family = ox_rule_kind_find(key);
    if (family->variant_key && !(ox_record_require(record, family->variant_key) &&
                                 read_rule_word(record, family, &variant)))
        return FALSE;
    ox_rule_init(rule, ox_rule_kind_find_variant(key, variant));
    return TRUE;
}

gboolean ox_native_read_rule(OxNativeReader *reader, json_object *value, OxRule *rule)
{
    g_auto(OxRecord) record = {0};
    if (!ox_record_open(&record, reader, "rule", value) || !read_rule_kind(&record, rule) ||
        !ox_record_read(&record, "automatic", OX_FIELD_FLAG, &rule->automatic))
        return FALSE;

    const OxRuleKind *kind = rule->kind;
    for (guint i = 0; kind && i < ox_rule_kind_n_numbers(kind); i++)
        if (!ox_record_read(&record, kind->numbers[i].key, OX_FIELD_NUMBER, &rule->numbers[i]))
            return FALSE;
    if (kind && kind->is_formula && !ox_record_read(&record, "text", OX_FIELD_TEXT, &rule->text))
        return FALSE;
    if (ox_rule_kind_takes_table(kind) && !ox_native_read_rule_table(&record, rule))
        return FALSE;
    if (ox_rule_kind_has_outcomes(kind) && !ox_native_read_outcomes(&record, rule))
        return FALSE;
    ox_record_keep_unknown(&record, &rule->extra);
    return TRUE;
}

static gboolean read_initial(OxRecord *record, OxElement *stock)
{
    static const OxField source = {
        .key = "initial", .type = OX_FIELD_ID, .target = OX_ITEM_ELEMENT};
    OxNativeReader *reader = record->reader;
    json_object *value = ox_record_take(record, "initial");
    if (json_object_is_type(value, json_type_string))
        return ox_native_read_value(reader, &source, value, &stock->initial_from);
    if (!json_object_is_type(value, json_type_object) || stock->kind != OX_STOCK)
        return ox_record_read(record, "initial", OX_FIELD_NUMBER, &stock->initial);

    g_auto(OxRecord) inner = {0};
    if (!ox_record_open(&inner, reader, "initial", value) || !ox_record_require(&inner, "formula"))
        return FALSE;
    if (json_object_object_length(value) > 1)
        return OX_NATIVE_FAIL(reader, value, _("“initial” can hold no key other than “formula”."));
    return ox_record_read(&inner, "formula", OX_FIELD_TEXT, &stock->initial_formula);
}

static gboolean read_slider(OxNativeReader *reader, const OxElement *element, const char *number,
                            json_object *value)
{
    static const OxField field = {.key = "slider", .type = OX_FIELD_POINT};
    OxPoint range;
    if (!value)
        return TRUE;
    if (!ox_native_read_value(reader, &field, value, &range))
        return FALSE;
    if (range.x >= range.y)
        return OX_NATIVE_FAIL(reader, value, _("A slider’s low end must be below its high end."));
    if (!number || isnan(ox_model_get_number(reader->model, element->item.id, number))) {
        ox_problems_add_at(reader->problems, OX_SEVERITY_WARNING, ox_json_line(reader->json, value),
                           _("“%s” has no number for this slider to move, so it is left out."),
                           element->name);
        return TRUE;
    }
    if (ox_model_find_slider(reader->model, element->item.id, number))
        return OX_NATIVE_FAIL(reader, value, _("“%s” has two sliders for its number “%s”."),
                              element->name, number);

    OxSlider *slider = ox_item_new(OX_ITEM_SLIDER);
    slider->element = element->item.id;
    ox_text_set(&slider->number, number);
    slider->low = range.x;
    slider->high = range.y;
    ox_model_put(reader->model, slider);
    return TRUE;
}

static gboolean read_sliders(OxRecord *record, const OxElement *element)
{
    OxNativeReader *reader = record->reader;
    if (!read_slider(reader, element, ox_element_main_number(element),
                     ox_record_take(record, "slider")))
        return FALSE;

    json_object *others = ox_record_take(record, "sliders");
    if (!others)
        return TRUE;
    g_auto(OxRecord) inner = {0};
    if (!ox_record_open(&inner, reader, "sliders", others))
        return FALSE;
    g_autoptr(OxCells) cells = ox_cells_new(reader->model, element);
    json_object_object_foreach(others, number, range) {
        int cell = cells ? ox_cells_of_key(cells, element, number) : -1;
        g_autofree char *key =
            cell < 0 ? g_strdup(number) : ox_cells_number_key(cells, element, cell);
        if (!read_slider(reader, element, key, range))
            return FALSE;
    }
    return TRUE;
}

static gboolean read_kind(OxRecord *record, OxElement *draft)
{
    static const OxField field = {
        .key = "kind", .type = OX_FIELD_CHOICE, .choices = ox_element_kind_keys};
    int index = 0;
    if (ox_model_settings(record->reader->model)->network)
        return ox_native_read_component(record, draft);
    if (g_strcmp0(json_object_get_string(ox_record_take(record, field.key)), OX_PART_KIND_KEY) == 0)
        return OX_NATIVE_FAIL(record->reader, record->json,
                              _("A file with parts needs \"network\": true."));
    if (!ox_record_require(record, field.key) ||
        !ox_native_read_value(record->reader, &field, ox_record_take(record, field.key), &index))
        return FALSE;
    ox_element_set_kind_at(draft, index);
    return TRUE;
}

gboolean ox_native_declare_element(OxRecord *record)
{
    OxNativeReader *reader = record->reader;
    g_autoptr(OxElement) draft = ox_item_new(OX_ITEM_ELEMENT);
    if (!read_kind(record, draft) || !ox_record_require(record, "name") ||
        !ox_record_read(record, "name", OX_FIELD_TEXT, &draft->name))
        return FALSE;

    json_object *name = ox_record_take(record, "name");
    g_autofree char *key = ox_model_name_key(reader->model, draft->name ? draft->name : "");
    if (!*key)
        return OX_NATIVE_FAIL(reader, name, _("An element’s name must not be blank."));
    const OxElement *namesake = ox_model_find_key(reader->model, key);
    if (namesake)
        return OX_NATIVE_FAIL(reader, name, _("There is already an element named “%s”."),
                              namesake->name);
    ox_lines_set(reader->lines, ox_model_put(reader->model, g_steal_pointer(&draft)),
                 ox_json_line(reader->json, record->json));
    return TRUE;
}

gboolean ox_native_read_element(OxRecord *record, const OxElement *declared)
{
    OxNativeReader *reader = record->reader;
    g_autoptr(OxElement) draft = ox_item_copy(declared);
    if (!read_kind(record, draft) || !ox_record_read_fields(record, &draft->item, NULL) ||
        (ox_element_has_initial(draft) && !read_initial(record, draft)) ||
        (ox_part_component(draft) && !ox_native_read_part(record, draft)))
        return FALSE;

    g_autoptr(GError) error = NULL;
    if (draft->kind == OX_FLOW &&
        !ox_model_check_flow_ends(reader->model, draft->from, draft->to, &error))
        return OX_NATIVE_FAIL(reader, record->json, "%s", error->message);
    if (!ox_native_check_definition(record, &draft->item))
        return FALSE;
    /* The number of a cell is found in the parsed formula, which only the model's copy has. */
    OxId id = ox_model_put(reader->model, ox_item_copy(draft));
    if (!read_sliders(record, ox_model_element(reader->model, id)))
        return FALSE;
    ox_record_keep_unknown(record, &draft->item.extra);
    ox_model_put(reader->model, g_steal_pointer(&draft));
    return TRUE;
}
