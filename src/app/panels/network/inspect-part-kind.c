/* What kind of part it is: a source's shape, the kinds that fit the same wires, its further ports.
 */
#include "app/panels/network/pages.h"
#include "app/panels/wrap-box.h"
#include "model/edit.h"
#include "model/network/names.h"
#include "model/network/numbers.h"
#include "model/network/wiring.h"

#include <glib/gi18n.h>

static void show_chosen(const OxControl *control)
{
    const OxComponent *own = ox_subject_component(&control->subject), *offered = control->detail;
    ox_control_set_active(control, own == offered);
}

static void choose_shape(const OxControl *control)
{
    ox_network_change_part(control->subject.model, control->subject.id, control->detail);
}

static void add_chip(GtkWidget *chips, const OxSubject *subject, const OxBehaviour *behaviour,
                     const OxComponent *component, const char *title)
{
    GtkWidget *chip = gtk_toggle_button_new_with_label(title);
    gtk_widget_add_css_class(chip, "chip");
    ox_widget_name(chip, "kind %s", ox_rule_kind_name(&component->rule));
    ox_wrap_box_append(chips, ox_control_bind(chip, subject, behaviour, component, 0));
}

static gboolean is_source(const OxSubject *subject)
{
    return ox_subject_component(subject)->wave != OX_WAVE_NONE;
}

static void shape_by_key(const OxSubject *subject, GString *shape)
{
    g_string_append(shape, ox_subject_component(subject)->rule.key);
}

static void build_shapes(const OxSubject *subject, GtkWidget *box)
{
    static const OxBehaviour shape = {show_chosen, FALSE, "toggled", N_("Change Shape"),
                                      choose_shape};
    static const char *const titles[] = {
        [OX_WAVE_CONSTANT] = N_("Constant"), [OX_WAVE_STEP] = N_("Step"),
        [OX_WAVE_RAMP] = N_("Ramp"),         [OX_WAVE_SINE] = N_("Sine"),
        [OX_WAVE_PULSE] = N_("Pulse"),       [OX_WAVE_INPUT] = N_("Signal"),
    };
    GtkWidget *chips = ox_box_add(box, ox_wrap_box_new());
    for (guint i = 0; i < ox_component_count(); i++) {
        const OxComponent *row = ox_component_at(i);
        if (g_str_equal(row->rule.key, ox_subject_component(subject)->rule.key))
            add_chip(chips, subject, &shape, row, _(titles[row->wave]));
    }
}

const OxSection ox_section_part_shape = {is_source, shape_by_key, build_shapes};

/* Whether each port that `a` must have wired is there in `b`, at the same place. */
static gboolean has_ports_of(const OxComponent *a, const OxComponent *b)
{
    for (guint i = 0; i < ox_component_n_terminals(a); i++) {
        const OxTerminal *port = &a->terminals[i];
        int twin = ox_component_find_terminal(b, port->name);
        if (!port->optional && port->domain != OX_DOMAIN_SIGNAL &&
            (twin < 0 || b->terminals[twin].domain != port->domain ||
             b->terminals[twin].at.x != port->at.x || b->terminals[twin].at.y != port->at.y))
            return FALSE;
    }
    return TRUE;
}

/* A source is offered in the part's own shape, or else as a constant. */
static gboolean is_related(const OxComponent *own, const OxComponent *other)
{
    return own != other && own->domain == other->domain && own->domain < OX_DOMAIN_SIGNAL &&
           (!other->wave || other->wave == MAX(own->wave, OX_WAVE_CONSTANT)) &&
           has_ports_of(own, other) && has_ports_of(other, own);
}

static gboolean has_relatives(const OxSubject *subject)
{
    for (guint i = 0; i < ox_component_count(); i++)
        if (is_related(ox_subject_component(subject), ox_component_at(i)))
            return TRUE;
    return FALSE;
}

/* A key may mean something else in the new kind, and so may a law. */
static void forget_other_meanings(OxElement *draft, const OxComponent *old)
{
    const OxRuleKind *kind = draft->rule.kind;
    for (guint i = 0; i < ox_rule_kind_n_numbers(kind); i++) {
        const OxRuleNumber *number = &kind->numbers[i];
        int twin = ox_rule_kind_find_number(&old->rule, number->key);
        if (twin >= 0 && (!g_str_equal(number->title, old->rule.numbers[twin].title) ||
                          g_strcmp0(number->unit, old->rule.numbers[twin].unit) != 0))
            ox_element_set_number(draft, number->key, number->first);
    }
    ox_part_set_expression(draft, OX_LAW_KEY, NULL);
}

static gboolean has_given_name(const OxElement *part, const OxComponent *component)
{
    const char *rest = part->name + MIN(strlen(component->stem), strlen(part->name));
    return g_str_has_prefix(part->name, component->stem) && *rest &&
           !rest[strspn(rest, "0123456789")];
}

static void choose_kind(const OxControl *control)
{
    OxModel *model = control->subject.model;
    const OxComponent *old = ox_subject_component(&control->subject), *chosen = control->detail;
    if (old == chosen)
        return;
    ox_network_change_part(model, control->subject.id, chosen);
    OxElement *draft = ox_item_copy(ox_subject_element(&control->subject));
    forget_other_meanings(draft, old);
    gboolean renames = has_given_name(draft, old) && !g_str_equal(old->stem, chosen->stem);
    ox_model_put(model, draft);
    g_autofree char *name = ox_network_unused_name(model, chosen->stem);
    if (renames)
        ox_model_rename(model, control->subject.id, name, NULL);
}

static void build_kinds(const OxSubject *subject, GtkWidget *box)
{
    static const OxBehaviour kind = {show_chosen, FALSE, "toggled", N_("Change Kind"), choose_kind};
    ox_box_add_heading(box, _("Replace with"));
    GtkWidget *chips = ox_box_add(box, ox_wrap_box_new());
    for (guint i = 0; i < ox_component_count(); i++) {
        const OxComponent *row = ox_component_at(i);
        if (is_related(ox_subject_component(subject), row))
            add_chip(chips, subject, &kind, row, _(row->rule.title));
    }
}

const OxSection ox_section_part_kind = {has_relatives, ox_shape_by_component, build_kinds};

static const OxTerminal *optional_port(const OxSubject *subject)
{
    const OxComponent *component = ox_subject_component(subject);
    for (guint i = 0; i < ox_component_n_terminals(component); i++)
        if (component->terminals[i].optional)
            return &component->terminals[i];
    return NULL;
}

static gboolean has_optional_port(const OxSubject *subject)
{
    return optional_port(subject) != NULL;
}

static void build_ports(const OxSubject *subject, GtkWidget *box)
{
    static const OxProperty heat = {"all_ports", N_("Heat port"),
                                    N_("Wire it to let the power lost warm something.")};
    static const OxProperty support = {"all_ports", N_("Support port"),
                                       N_("Without a wire, the part is held by the fixed frame.")};
    static const OxProperty others = {
        "all_ports", N_("Further ports"),
        N_("Without wires, they are the open air and the fixed frame.")};
    OxDomain domain = optional_port(subject)->domain;
    ox_box_add_property(box, subject,
                        domain == OX_DOMAIN_THERMAL     ? &heat
                        : domain == OX_DOMAIN_HYDRAULIC ? &others
                                                        : &support);
}

const OxSection ox_section_part_ports = {has_optional_port, ox_shape_by_component, build_ports};
