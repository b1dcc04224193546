/* Each part as a declaration, with its numbers, its start and its place. */
#include "formats/modelica/write/writer.h"

#include "expr/number.h"

#include <glib/gi18n.h>

#define START_SUFFIX "_start"
#define MOST_NESTED_STARTS 4

/* The library has these, though Oxbow does not read them. */
static const OxModelicaClass speed_classes[] = {
    {"Modelica.Mechanics.Translational.Sources.Speed",
     "velocity_source",
     "input",
     {{"useSupport", "support", .use = OX_MODELICA_PORT_SWITCH}},
     "v_ref"},
    {"Modelica.Mechanics.Rotational.Sources.Speed",
     "rotational_velocity_source",
     "input",
     {{"useSupport", "support", .use = OX_MODELICA_PORT_SWITCH}},
     "w_ref"},
};

static const OxModelicaClass *speed_class(const OxComponent *component)
{
    for (guint i = 0; component->wave == OX_WAVE_INPUT && i < G_N_ELEMENTS(speed_classes); i++)
        if (g_str_equal(speed_classes[i].component, component->rule.key))
            return &speed_classes[i];
    return NULL;
}

static gboolean has_text(const OxElement *part, const char *key)
{
    g_autofree char *text = ox_part_dup_expression(part, key);
    return text != NULL;
}

static gboolean is_given(const OxElement *part, const OxRuleNumber *number)
{
    double value = ox_element_get_number(part, number->key);
    return isnan(value) ? has_text(part, number->key) : value != number->fallback;
}

static gboolean says_all(const OxModelicaClass *class, const OxElement *part)
{
    const OxRuleKind *kind = part->rule.kind;
    for (guint i = 0; class && i < ox_rule_kind_n_numbers(kind); i++)
        if (is_given(part, &kind->numbers[i]) &&
            !g_str_has_suffix(kind->numbers[i].key, START_SUFFIX) &&
            !ox_modelica_class_parameter_for(class, OX_MODELICA_NUMBER, kind->numbers[i].key))
            return FALSE;
    return class && !has_text(part, OX_LAW_KEY);
}

OxWritten ox_modelica_choose(const OxModelicaWriter *writer, const OxElement *part)
{
    const OxComponent *component = ox_part_component(part);
    OxWritten written = {ox_modelica_class_for(component), component,
                         .name = ox_modelica_identifier(part->name)};
    if (says_all(written.class, part))
        return written;
    written.class = NULL;
    if (component->wave && component->wave != OX_WAVE_INPUT) {
        written.block = ox_modelica_class_for(ox_component_find("signal", component->rule.variant));
        written.block_name = ox_modelica_unused_name(writer, part->name, "_signal");
        written.component = ox_component_find(component->rule.key, "input");
    }
    if (component->wave)
        written.class = speed_class(written.component) ? speed_class(written.component)
                                                       : ox_modelica_class_for(written.component);
    return written;
}

/* The block's parameter for a number of its source, whose first is the block's height. */
static const OxModelicaParameter *block_parameter(const OxWritten *written, const OxElement *part,
                                                  const char *key)
{
    if (!written->block)
        return NULL;
    gboolean is_height = ox_rule_kind_find_number(part->rule.kind, key) == 0;
    return ox_modelica_class_parameter_for(written->block, OX_MODELICA_NUMBER,
                                           is_height ? "k" : key);
}

static char *own_number_name(const OxWritten *written, const char *key)
{
    const OxModelicaParameter *parameter =
        written->class ? ox_modelica_class_parameter_for(written->class, OX_MODELICA_NUMBER, key)
                       : NULL;
    return parameter ? g_strdup(parameter->name) : ox_modelica_own_number(written->component, key);
}

/* NULL if it has none. */
static char *value_of(OxModelicaWriter *writer, const OxElement *part, const char *key)
{
    char number[OX_NUMBER_SIZE];
    g_autofree char *text = ox_part_dup_expression(part, key);
    double value = ox_element_get_number(part, key);
    if (text)
        return ox_modelica_expression(writer, part, text, g_str_equal(key, OX_LAW_KEY));
    return isnan(value) ? NULL : g_strdup(ox_number_write(number, value));
}

/* A start value is no parameter in Modelica, so its own text stands for it; NULL if that is absent
 * or needs itself. */
static char *spell_out(OxModelicaWriter *writer, const OxElement *part, const char *key)
{
    if (writer->depth == MOST_NESTED_STARTS)
        return NULL;
    writer->depth++;
    g_autofree char *value = value_of(writer, part, key);
    writer->depth--;
    return value ? g_strdup_printf("(%s)", value) : NULL;
}

char *ox_modelica_number_name(OxModelicaWriter *writer, const OxElement *part, const char *key)
{
    const OxWritten *written = &writer->parts[part->item.id];
    const OxModelicaParameter *parameter = block_parameter(written, part, key);
    if (g_str_has_suffix(key, START_SUFFIX))
        return spell_out(writer, part, key);
    if (written->component->role == OX_ROLE_PARAMETER)
        return g_strdup(written->name);
    g_autofree char *name = parameter ? g_strdup(parameter->name) : own_number_name(written, key);
    return g_strconcat(parameter ? written->block_name : written->name, ".", name, NULL);
}

G_GNUC_PRINTF(2, 3) static void modify(GString *modifiers, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_string_append(modifiers, modifiers->len ? ", " : "");
    g_string_append_vprintf(modifiers, format, args);
    va_end(args);
}

static void add_number(OxModelicaWriter *writer, const OxElement *part, const OxRuleNumber *number,
                       GString *own, GString *of_block)
{
    const OxWritten *written = &writer->parts[part->item.id];
    g_autofree char *value = value_of(writer, part, number->key);
    const OxModelicaParameter *in_block = block_parameter(written, part, number->key);
    const OxModelicaParameter *in_class =
        written->class ? ox_modelica_class_parameter_for(written->class, OX_MODELICA_NUMBER,
                                                         number->key)
                       : NULL;
    const OxModelicaParameter *parameter = in_block ? in_block : in_class;
    if (!value && !number->optional && !has_text(part, OX_LAW_KEY))
        ox_problems_add(writer->problems, OX_SEVERITY_ERROR, part->item.id,
                        _("“%s” needs a number for its %s."), part->name, _(number->title));
    if (!value || (parameter && !parameter->only_start &&
                   parameter->value == ox_element_get_number(part, number->key)))
        return;
    if (g_str_has_suffix(number->key, START_SUFFIX)) {
        modify(own, "%.*s(start = %s, fixed = true)",
               (int)(strlen(number->key) - strlen(START_SUFFIX)), number->key, value);
    } else if (parameter || !written->class) {
        g_autofree char *name =
            in_block ? g_strdup(in_block->name) : own_number_name(written, number->key);
        modify(in_block ? of_block : own, "%s = %s", name, value);
    }
}

static void add_switches(const OxModelicaWriter *writer, const OxElement *part, GString *modifiers)
{
    const OxWritten *written = &writer->parts[part->item.id];
    for (guint i = 0; written->class && i < ox_modelica_class_n_parameters(written->class); i++) {
        const OxModelicaParameter *parameter = &written->class->parameters[i];
        if ((parameter->use == OX_MODELICA_PORT_SWITCH &&
             ox_modelica_is_wired(writer, part, parameter->key)) ||
            (parameter->use == OX_MODELICA_NUMBER_SWITCH &&
             is_given(part, &part->rule.kind->numbers[ox_rule_kind_find_number(part->rule.kind,
                                                                               parameter->key)])))
            modify(modifiers, "%s = true", parameter->name);
    }
    if (speed_class(written->component))
        modify(modifiers, "exact = true");
}

static gboolean has_start_number(const OxElement *part, const char *variable)
{
    g_autofree char *key = g_strconcat(variable, START_SUFFIX, NULL);
    return !isnan(ox_element_get_number(part, key)) || has_text(part, key);
}

static void add_starts(OxModelicaWriter *writer, const OxElement *part, GString *modifiers)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) starts = ox_part_dup_starts(part, &error);
    g_autoptr(GHashTable) guessed = g_hash_table_new(g_str_hash, g_str_equal);
    if (!starts)
        ox_problems_add(writer->problems, OX_SEVERITY_ERROR, part->item.id, "%s", error->message);
    /* Of two guesses for one variable, the later counts. */
    for (guint i = starts ? starts->len : 0; i-- > 0;) {
        const OxStart *start = &g_array_index(starts, OxStart, i);
        g_autofree char *value = ox_modelica_expression(writer, part, start->text, FALSE);
        if (start->kind != OX_START_GUESSED)
            g_string_append_printf(writer->initial_equations,
                                   start->kind == OX_START_SLOPE ? "  der(%s.%s) = %s;\n"
                                                                 : "  %s.%s = %s;\n",
                                   writer->parts[part->item.id].name, start->variable, value);
        else if (!has_start_number(part, start->variable) &&
                 g_hash_table_add(guessed, start->variable))
            modify(modifiers, "%s(start = %s)", start->variable, value);
    }
}

static void append_placement(GString *text, const OxElement *part, OxPoint offset)
{
    if (!ox_point_is_set(part->at))
        return;
    offset = ox_part_orient(part, offset);
    g_string_append(text, " annotation(\n    Placement(transformation(origin = ");
    ox_modelica_append_point(text, (OxPoint){part->at.x + offset.x, part->at.y + offset.y});
    g_string_append(text, part->flipped ? ", extent = {{10, -10}, {-10, 10}}"
                                        : ", extent = {{-10, -10}, {10, 10}}");
    if (fmod(part->turns, 4) != 0)
        g_string_append_printf(text, ", rotation = %d", -90 * (int)fmod(part->turns, 4));
    g_string_append(text, ")))");
}

static void end_declaration(GString *text, const OxElement *part)
{
    g_autofree char *comment = part->comment ? ox_modelica_string(part->comment) : NULL;
    if (comment)
        g_string_append_printf(text, " %s", comment);
    append_placement(text, part, (OxPoint){0, 0});
    g_string_append(text, ";\n");
}

static void begin_declaration(GString *text, const char *class, const char *name,
                              const GString *modifiers)
{
    g_string_append_printf(text, "  %s %s", class, name);
    if (modifiers->len > 0)
        g_string_append_printf(text, "(%s)", modifiers->str);
}

static void declare_block(OxModelicaWriter *writer, const OxElement *part, const GString *modifiers)
{
    const OxWritten *written = &writer->parts[part->item.id];
    OxPoint port =
        written->component->terminals[ox_component_find_terminal(written->component, "u")].at;
    begin_declaration(writer->declarations, written->block->name, written->block_name, modifiers);
    append_placement(writer->declarations, part, (OxPoint){2.5 * port.x, 2.5 * port.y});
    g_string_append(writer->declarations, ";\n");
    g_string_append_printf(writer->equations, "  connect(%s.y, %s.%s);\n", written->block_name,
                           written->name, written->class ? written->class->input : "u");
}

static void declare_component(OxModelicaWriter *writer, const OxElement *part)
{
    const OxWritten *written = &writer->parts[part->item.id];
    g_autoptr(GString) own = g_string_new(NULL);
    g_autoptr(GString) of_block = g_string_new(NULL);
    for (guint i = 0; i < ox_rule_kind_n_numbers(part->rule.kind); i++)
        add_number(writer, part, &part->rule.kind->numbers[i], own, of_block);
    g_autofree char *law = value_of(writer, part, OX_LAW_KEY);
    if (law)
        modify(own, "law = %s", law);
    add_switches(writer, part, own);
    add_starts(writer, part, own);
    begin_declaration(writer->declarations,
                      written->class ? written->class->name : ox_modelica_own_class(writer, part),
                      written->name, own);
    end_declaration(writer->declarations, part);
    if (written->block)
        declare_block(writer, part, of_block);
}

void ox_modelica_declare(OxModelicaWriter *writer, const OxElement *part)
{
    OxRole role = ox_part_component(part)->role;
    if (role == OX_ROLE_PARAMETER || role == OX_ROLE_OUTPUT) {
        g_autofree char *value = value_of(writer, part, "value");
        g_string_append_printf(writer->declarations, "  %s Real %s%s%s",
                               role == OX_ROLE_OUTPUT ? "output" : "parameter",
                               writer->parts[part->item.id].name, value ? " = " : "",
                               value ? value : "");
        end_declaration(writer->declarations, part);
    } else if (role != OX_ROLE_JUNCTION) {
        declare_component(writer, part);
    }
}
