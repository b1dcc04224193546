/* A component's modifiers, as a part's numbers, ports and starts. */
#include "formats/modelica/reader.h"

#include "expr/number.h"
#include "model/network/numbers.h"
#include "model/network/wiring.h"

#include <glib/gi18n.h>

#define MOST_VARIABLES (OX_MAX_OWN_VARIABLES + 2 * OX_MAX_TERMINALS)

/* What the modifiers say of one parameter or variable. */
typedef struct {
    const OxMoNode *value, *start, *fixed;
} Given;

typedef struct {
    OxMoReader *reader;
    OxMoSymbol *part;
    const OxComponent *component;
    const char *name;
    guint line;
    Given parameters[OX_MODELICA_MAX_PARAMETERS], variables[MOST_VARIABLES];
} Reading;

static Given *given_for(Reading *reading, const char *name)
{
    const OxModelicaClass *class = reading->part->class;
    const OxModelicaParameter *parameter = ox_modelica_class_parameter(class, name);
    if (parameter)
        return &reading->parameters[parameter - class->parameters];
    int variable = ox_component_find_variable(reading->component, name);
    return variable >= 0 ? &reading->variables[variable] : NULL;
}

/* `path` is such as "R", "v.start" or "p.v.displayUnit". */
static void note_value(Reading *reading, const char *path, const OxMoNode *value)
{
    static const char *const idle[] = {"displayUnit", "unit",        "quantity",  "min", "max",
                                       "nominal",     "stateSelect", "unbounded", NULL};
    const char *point = strrchr(path, '.'), *last = point ? point + 1 : "";
    gboolean is_start = g_str_equal(last, "start"), is_fixed = g_str_equal(last, "fixed");
    if (g_strv_contains(idle, last))
        return;
    g_autofree char *name = is_start || is_fixed ? g_strndup(path, point - path) : g_strdup(path);
    Given *given = given_for(reading, name);
    if (!given) {
        ox_mo_refuse(reading->reader, value->line,
                     _("“%s” has no parameter or variable “%s” that Oxbow knows."), reading->name,
                     name);
        return;
    }
    const OxMoNode **attribute = is_start ? &given->start : &given->fixed;
    const OxMoNode **slot = is_start || is_fixed ? attribute : &given->value;
    if (*slot)
        ox_mo_refuse(reading->reader, value->line, _("“%s.%s” is given twice."), reading->name,
                     path);
    *slot = value;
}

static void note_modifiers(Reading *reading, GString *path, const OxMoNode *outer)
{
    gsize length = path->len;
    OX_MO_FOR_EACH(modifier, outer) {
        if (ox_mo_has_given_up(reading->reader))
            return;
        if (modifier->kind == OX_MO_FOREIGN) {
            ox_mo_refuse_foreign(reading->reader, modifier->line, modifier->text);
            continue;
        }
        g_string_append(g_string_append(path, length ? "." : ""), modifier->text);
        if (modifier->value)
            note_value(reading, path->str, modifier->value);
        note_modifiers(reading, path, modifier);
        g_string_truncate(path, length);
    }
}

static const Given *given_to(const Reading *reading, const OxModelicaParameter *parameter)
{
    return &reading->parameters[parameter - reading->part->class->parameters];
}

static double value_now(const Reading *reading, const OxModelicaParameter *parameter)
{
    const OxMoNode *value = given_to(reading, parameter)->value;
    return value ? ox_mo_evaluate(reading->reader, value) : parameter->value;
}

/* For a parameter that the part has nothing for. */
static void require_default(const Reading *reading, const OxModelicaParameter *parameter)
{
    double value = value_now(reading, parameter);
    if (!isnan(value) && value != parameter->value)
        ox_mo_refuse(reading->reader, reading->line,
                     _("Oxbow has “%s” only with “%s” left as it is by default."), reading->name,
                     parameter->name);
}

static void use_default(const Reading *reading, const OxModelicaParameter *parameter, int index)
{
    char buffer[OX_NUMBER_SIZE];
    if (isnan(parameter->value))
        ox_mo_refuse(reading->reader, reading->line, _("“%s” needs a value for “%s”."),
                     reading->name, parameter->name);
    else if (parameter->only_start && parameter->value != 0)
        ox_mo_warn(reading->reader, reading->line, _("“%s.%s” has no value, so %s is used."),
                   reading->name, parameter->name, ox_number_show(buffer, parameter->value, 0));
    reading->part->draft->rule.numbers[index] = parameter->value + parameter->shift;
}

static void read_number(const Reading *reading, const OxModelicaParameter *parameter)
{
    const Given *given = given_to(reading, parameter);
    const OxModelicaParameter *gate = ox_modelica_class_parameter_for(
        reading->part->class, OX_MODELICA_NUMBER_SWITCH, parameter->key);
    int index = ox_rule_kind_find_number(&reading->component->rule, parameter->key);
    gboolean has_default = !parameter->only_start && !isnan(parameter->value);
    const OxMoNode *value = given->value || has_default ? given->value : given->start;
    if (gate && value_now(reading, gate) == 0)
        return;
    if (given->fixed && !given->value && ox_mo_evaluate(reading->reader, given->fixed) == 0)
        ox_mo_refuse(reading->reader, given->fixed->line,
                     _("Oxbow cannot solve for the parameter “%s.%s”; give it a value."),
                     reading->name, parameter->name);
    else if (index < 0)
        require_default(reading, parameter);
    else if (value)
        ox_mo_set_number(reading->reader, reading->part->draft, parameter->key, value, OX_MO_FIXED,
                         parameter->shift);
    else
        use_default(reading, parameter, index);
}

static void read_port_switch(const Reading *reading, const OxModelicaParameter *parameter)
{
    int terminal = ox_component_find_terminal(reading->component, parameter->key);
    double on = terminal < 0 ? (double)NAN : value_now(reading, parameter);
    if (terminal < 0)
        require_default(reading, parameter);
    else if (on == 0)
        reading->part->ports_off |= 1U << terminal;
    else if (!isnan(on))
        reading->part->ports_on |= 1U << terminal;
}

/* A part without a wire to its heat port is at T_ref. For any other temperature it gets a source.
 */
static void read_port_temperature(const Reading *reading, const OxModelicaParameter *parameter)
{
    OxMoReader *reader = reading->reader;
    const OxMoNode *value = given_to(reading, parameter)->value;
    guint terminal = ox_component_find_terminal(reading->component, parameter->key);
    if (!value || !(reading->part->ports_off & 1U << terminal))
        return;
    g_autofree char *name = g_strconcat(reading->part->draft->name, "_", parameter->name, NULL);
    OxMoSymbol *source = g_new0(OxMoSymbol, 1);
    source->declaration = reading->part->declaration;
    source->draft = ox_part_new(ox_component_find("temperature_source", NULL));
    source->draft->name = ox_mo_make_name(reader, name);
    ox_mo_set_number(reader, source->draft, "T", value, OX_MO_FIXED, 0);
    g_ptr_array_add(reader->extras, source);
    ox_mo_add_wire(reader, source, 0, reading->part, terminal, value->line);
}

static void read_variable(const Reading *reading, const char *variable, const Given *given)
{
    OxMoReader *reader = reading->reader;
    OxElement *draft = reading->part->draft;
    gboolean is_fixed = given->fixed && ox_mo_evaluate(reader, given->fixed) != 0;
    if (given->value)
        ox_mo_refuse(reader, given->value->line,
                     _("“%s.%s” is a variable, which Oxbow cannot give an equation."),
                     reading->name, variable);
    if (!is_fixed && !given->start)
        return;
    OxMoNode usual = {OX_MO_NUMBER, reading->line,
                      ox_mo_default_start(reading->component, variable)};
    const OxMoNode *start = given->start ? given->start : &usual;
    g_autofree char *text = ox_mo_translate(reader, start, OX_MO_FIXED);
    if (text && is_fixed)
        ox_mo_impose(reader, draft, variable, FALSE, start);
    else if (text)
        ox_part_add_start(draft, OX_START_GUESSED, variable, text);
}

void ox_mo_read_part(OxMoReader *reader, OxMoSymbol *part, const OxMoNode *modifiers)
{
    Reading reading = {reader, part, ox_part_component(part->draft), modifiers->text,
                       modifiers->line};
    g_autoptr(GString) path = g_string_new(NULL);
    if (modifiers->value)
        ox_mo_refuse(reader, modifiers->line, _("“%s” is a part, and cannot be given a value."),
                     modifiers->text);
    note_modifiers(&reading, path, modifiers);
    for (guint i = 0, n = ox_modelica_class_n_parameters(part->class); i < n; i++) {
        const OxModelicaParameter *parameter = &part->class->parameters[i];
        if (parameter->use == OX_MODELICA_NUMBER)
            read_number(&reading, parameter);
        else if (parameter->use == OX_MODELICA_PORT_SWITCH)
            read_port_switch(&reading, parameter);
        else if (parameter->use == OX_MODELICA_PORT_TEMPERATURE)
            read_port_temperature(&reading, parameter);
    }
    for (guint i = 0, n = ox_component_n_variables(reading.component); i < n; i++)
        read_variable(&reading, ox_component_variable(reading.component, i)->name,
                      &reading.variables[i]);
}
