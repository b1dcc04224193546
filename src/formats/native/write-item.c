/* An item as the JSON object that the file has for it. */
#include "formats/native/keys.h"
#include "formats/native/writer.h"
#include "model/cells.h"
#include "model/chart-series.h"
#include "model/forms.h"
#include "model/modules.h"
#include "model/network/numbers.h"
#include "model/tables.h"

static void add(json_object *object, const char *key, json_object *value)
{
    if (value)
        json_object_object_add(object, key, value);
}

static json_object *new_text(const char *text)
{
    return text ? json_object_new_string(text) : NULL;
}

static json_object *new_number(double number, double fallback)
{
    return isfinite(number) && number != fallback ? ox_json_new_number(number) : NULL;
}

static json_object *new_pair(double first, double second)
{
    if (!isfinite(first) || !isfinite(second))
        return NULL;
    json_object *pair = json_object_new_array_ext(2);
    json_object_array_add(pair, ox_json_new_number(first));
    json_object_array_add(pair, ox_json_new_number(second));
    return pair;
}

static json_object *new_reference(const OxNativeWriter *writer, OxId id)
{
    const OxElement *element = ox_model_element(writer->model, id);
    const OxModule *module = ox_model_get(writer->model, OX_ITEM_MODULE, id);
    const OxScenario *scenario = ox_model_get(writer->model, OX_ITEM_SCENARIO, id);
    if (scenario)
        return new_text(scenario->name);
    return new_text(element ? element->name : module ? module->name : writer->handles[id]);
}

static json_object *unless_empty(json_object *value)
{
    gboolean is_list = json_object_is_type(value, json_type_array);
    if (is_list ? json_object_array_length(value) > 0 : json_object_object_length(value) > 0)
        return value;
    json_object_put(value);
    return NULL;
}

json_object *ox_native_new_points(const GArray *points)
{
    json_object *list = json_object_new_array();
    for (guint i = 0; points && i < points->len; i++) {
        OxPoint point = g_array_index(points, OxPoint, i);
        json_object *pair = new_pair(point.x, point.y);
        if (pair)
            json_object_array_add(list, pair);
    }
    return unless_empty(list);
}

static json_object *new_references(const OxNativeWriter *writer, const GArray *ids)
{
    json_object *list = json_object_new_array();
    for (guint i = 0; ids && i < ids->len; i++)
        json_object_array_add(list, new_reference(writer, g_array_index(ids, OxId, i)));
    return unless_empty(list);
}

/* A key that was unknown to the rule that it came with may mean something to the present one. */
static void add_unknown_keys(json_object *object, const char *extra, const OxRuleKind *rule)
{
    g_autoptr(json_object) unknown = extra ? json_tokener_parse(extra) : NULL;
    if (!json_object_is_type(unknown, json_type_object))
        return;
    json_object_object_foreach(unknown, key, value)
        if (!json_object_object_get_ex(object, key, NULL) &&
            !(rule && ox_rule_knows_key(rule, key)))
            json_object_object_add(object, key, json_object_get(value));
}

static void add_outcomes(json_object *object, const GArray *outcomes)
{
    json_object *values = json_object_new_array();
    g_autoptr(json_object) weights = json_object_new_array();
    gboolean is_even = TRUE;
    for (guint i = 0; i < outcomes->len; i++) {
        OxPoint outcome = g_array_index(outcomes, OxPoint, i);
        json_object_array_add(values, ox_json_new_number(outcome.x));
        json_object_array_add(weights, ox_json_new_number(outcome.y));
        is_even &= outcome.y == 1;
    }
    add(object, "values", values);
    add(object, "weights", is_even ? NULL : g_steal_pointer(&weights));
}

static json_object *new_rule(const OxNativeWriter *writer, const OxRule *rule)
{
    const OxRuleKind *kind = rule->kind;
    json_object *object = json_object_new_object();
    if (kind) {
        add(object, "kind", new_text(kind->key));
        if (kind->variant_key)
            add(object, kind->variant_key, new_text(kind->variant));
        for (guint i = 0; i < ox_rule_kind_n_numbers(kind); i++)
            add(object, kind->numbers[i].key,
                new_number(rule->numbers[i], kind->numbers[i].fallback));
    }
    if (kind && kind->is_formula)
        add(object, "text", new_text(rule->text));
    if (rule->table)
        add(object, "table", new_text(ox_model_table(writer->model, rule->table)->name));
    else if (ox_rule_kind_takes_table(kind))
        add(object, "points", ox_native_new_points(rule->points));
    if (rule->between)
        add(object, "between", new_text(ox_between_keys[rule->between]));
    if (rule->outcomes)
        add_outcomes(object, rule->outcomes);
    if (rule->automatic)
        add(object, "automatic", json_object_new_boolean(TRUE));
    add_unknown_keys(object, rule->extra, kind);
    return unless_empty(object);
}

/* NULL for a default, which is not written. */
static json_object *new_field(const OxNativeWriter *writer, const OxItem *item,
                              const OxField *field)
{
    gconstpointer member = G_STRUCT_MEMBER_P(item, field->offset);
    switch (field->type) {
    case OX_FIELD_TEXT:
        return new_text(*(char *const *)member);
    case OX_FIELD_NUMBER:
        return new_number(*(const double *)member, field->fallback);
    case OX_FIELD_FLAG:
        return *(const gboolean *)member ? json_object_new_boolean(TRUE) : NULL;
    case OX_FIELD_CHOICE: {
        int choice = *(const int *)member;
        return choice || g_str_equal(field->key, "kind") ? new_text(field->choices[choice]) : NULL;
    }
    case OX_FIELD_POINT:
        return new_pair(((const OxPoint *)member)->x, ((const OxPoint *)member)->y);
    case OX_FIELD_POINTS:
        return ox_native_new_points(*(GArray *const *)member);
    case OX_FIELD_ID:
        return new_reference(writer, *(const OxId *)member);
    case OX_FIELD_IDS:
        return new_references(writer, *(GArray *const *)member);
    case OX_FIELD_RULE:
        return new_rule(writer, member);
    }
    g_return_val_if_reached(NULL);
}

static json_object *new_initial(const OxNativeWriter *writer, const OxElement *stock,
                                double fallback)
{
    if (stock->initial_formula) {
        json_object *object = json_object_new_object();
        add(object, "formula", new_text(stock->initial_formula));
        return object;
    }
    return stock->initial_from ? new_reference(writer, stock->initial_from)
                               : new_number(stock->initial, fallback);
}

static json_object *new_series(const OxNativeWriter *writer, const OxChart *chart)
{
    json_object *list = json_object_new_array();
    g_auto(GStrv) patterns = ox_chart_dup_patterns(chart);
    for (guint i = 0; patterns[i]; i++) {
        g_autofree char *name = ox_cells_join(
            ox_model_element(writer->model, g_array_index(chart->series, OxId, i)), patterns[i]);
        json_object_array_add(list, new_text(name));
    }
    return unless_empty(list);
}

static gboolean is_initial_level(const OxItem *item, const OxField *field)
{
    return item->type == OX_ITEM_ELEMENT && ox_element_has_initial((const OxElement *)item) &&
           field->offset == offsetof(OxElement, initial);
}

static void add_fields(const OxNativeWriter *writer, json_object *object, const OxItem *item,
                       const char *group)
{
    const OxItemClass *class = ox_item_class(item->type);
    for (const OxField *field = class->fields; field < class->fields + class->n_fields; field++) {
        const char *key = ox_field_key_in(field, group);
        if (is_initial_level(item, field))
            add(object, "initial", new_initial(writer, (const OxElement *)item, field->fallback));
        else if (item->type == OX_ITEM_CHART && field->offset == offsetof(OxChart, series))
            add(object, key, new_series(writer, (const OxChart *)item));
        else if (key && ox_field_is_plain(field, item))
            add(object, key, new_field(writer, item, field));
    }
}

static void add_sliders(const OxNativeWriter *writer, json_object *object, const OxElement *element)
{
    g_autoptr(GPtrArray) sliders =
        ox_model_referrers(writer->model, element->item.id, OX_ITEM_SLIDER);
    json_object *others = json_object_new_object();
    OX_FOR_EACH(OxSlider, slider, sliders) {
        gboolean is_main = g_strcmp0(slider->number, ox_element_main_number(element)) == 0;
        add(is_main ? object : others, is_main ? "slider" : slider->number,
            new_pair(slider->low, slider->high));
    }
    add(object, "sliders", unless_empty(others));
}

static void add_part(json_object *object, const OxElement *part)
{
    const OxRuleKind *kind = part->rule.kind;
    json_object *numbers = json_object_new_object();
    for (guint i = 0; i < ox_rule_kind_n_numbers(kind); i++) {
        g_autofree char *text = ox_part_dup_expression(part, kind->numbers[i].key);
        add(numbers, kind->numbers[i].key,
            text ? new_text(text) : new_number(part->rule.numbers[i], kind->numbers[i].fallback));
    }
    add_unknown_keys(numbers, part->rule.extra, kind);
    g_autofree char *law = ox_part_dup_expression(part, OX_LAW_KEY);
    add(object, "kind", new_text(OX_PART_KIND_KEY));
    add(object, "part", new_text(kind->key));
    add(object, "shape", new_text(kind->variant));
    add(object, "name", new_text(part->name));
    add(object, "numbers", unless_empty(numbers));
    add(object, OX_LAW_KEY, new_text(law));
    add(object, "starts", new_text(part->starts));
}

static json_object *new_wire_end(const OxNativeWriter *writer, OxId part, const char *port)
{
    g_autofree char *name =
        g_strconcat(ox_model_element(writer->model, part)->name, ".", port, NULL);
    return new_text(name);
}

static void add_wire_ends(const OxNativeWriter *writer, json_object *object, const OxWire *wire)
{
    add(object, "from", new_wire_end(writer, wire->from, wire->from_port));
    add(object, "to", new_wire_end(writer, wire->to, wire->to_port));
}

json_object *ox_native_new_item(const OxNativeWriter *writer, const OxItem *item)
{
    json_object *object = json_object_new_object();
    const char *handle = writer->handles[item->id];
    if (item->type != OX_ITEM_VIEW || g_strcmp0(handle, ((const OxView *)item)->name) != 0)
        add(object, "id", new_text(handle));
    if (item->type == OX_ITEM_WIRE)
        add_wire_ends(writer, object, (const OxWire *)item);
    else if (item->type == OX_ITEM_ELEMENT && ox_part_component((const OxElement *)item))
        add_part(object, (const OxElement *)item);
    else if (item->type == OX_ITEM_ELEMENT)
        add(object, "kind", new_text(ox_element_kind_key((const OxElement *)item)));
    add_fields(writer, object, item, NULL);
    if (item->type == OX_ITEM_ELEMENT)
        add_sliders(writer, object, (const OxElement *)item);
    if (item->type == OX_ITEM_SCENARIO)
        add(object, ox_item_class(OX_ITEM_SCENARIO_VALUE)->key,
            unless_empty(ox_native_new_scenario_values(writer->model, item->id)));
    add_unknown_keys(object, item->extra, NULL);
    return object;
}

json_object *ox_native_new_settings(const OxNativeWriter *writer)
{
    const OxSettings *settings = ox_model_settings(writer->model);
    json_object *object = json_object_new_object();
    json_object *time = json_object_new_object();
    add_fields(writer, object, &settings->item, NULL);
    add_fields(writer, time, &settings->item, OX_TIME_GROUP);
    add_unknown_keys(time, settings->time_extra, NULL);
    add(object, OX_TIME_GROUP, unless_empty(time));
    add_unknown_keys(object, settings->item.extra, NULL);
    return object;
}
