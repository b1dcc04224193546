/* The inspector's page for a network as a whole: its parameters, and how to begin. */
#include "app/panels/network/pages.h"
#include "app/panels/typing.h"
#include "model/edit.h"
#include "model/network/wiring.h"

#include <glib/gi18n.h>

#define PARAMETER_PITCH (5 * OX_NETWORK_GRID)

static gboolean is_parameter(const OxElement *part)
{
    return ox_part_component(part)->role == OX_ROLE_PARAMETER;
}

static void shape_parameters(const OxSubject *subject, GString *shape)
{
    OX_FOR_EACH(OxElement, part, ox_model_items(subject->model, OX_ITEM_ELEMENT))
        if (is_parameter(part))
            g_string_append_printf(shape, "%u ", part->item.id);
}

/* Under all else on the first view, at its left. */
static OxPoint find_room(const OxModel *model)
{
    OxPoint at = OX_NOWHERE;
    OX_FOR_EACH(OxElement, part, ox_model_items(model, OX_ITEM_ELEMENT)) {
        double gap =
            is_parameter(part) ? PARAMETER_PITCH : PARAMETER_PITCH + 2 * OX_COMPONENT_REACH;
        if (!part->view)
            at = (OxPoint){fmin(at.x, part->at.x), fmax(at.y, part->at.y + gap)};
    }
    return ox_point_is_set(at) ? at : (OxPoint){5 * OX_COMPONENT_REACH, 2 * OX_COMPONENT_REACH};
}

static void add_parameter(const OxControl *control)
{
    OxModel *model = control->subject.model;
    ox_model_begin(model, _("Add Parameter"));
    OxId id = ox_network_add_part(model, ox_component_find("parameter", NULL), find_room(model));
    ox_model_commit(model);
    ox_document_reveal(control->subject.document, id);
}

static void show_name(const OxControl *control)
{
    ox_typing_show(control->widget, ox_subject_element(&control->subject)->name);
}

static gboolean store_name(const OxControl *control, const char *text, GError **error)
{
    return ox_model_rename(control->subject.model, control->subject.id, text, error);
}

static void add_row(GtkWidget *card, const OxSubject *parameter)
{
    static const OxBehaviour name = {show_name, .step = N_("Rename"), .store = store_name};
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "name", "parameter name", "width-chars", 4,
                                    "max-width-chars", 4, "tooltip-text", _("Name"), NULL);
    gtk_widget_add_css_class(entry, "slim");
    ox_widget_set_label(entry, _("Name of the parameter"));
    ox_box_add_part_number(card, parameter, &ox_subject_component(parameter)->rule.numbers[0],
                           ox_control_bind(entry, parameter, &name, NULL, 0));
}

static void build_parameters(const OxSubject *subject, GtkWidget *box)
{
    static const OxBehaviour add = {NULL, FALSE, "clicked", NULL, add_parameter};
    ox_box_add_heading(box, _("Parameters"));
    GtkWidget *card = ox_box_add_card(box);
    guint count = 0;
    OX_FOR_EACH(OxElement, part, ox_model_items(subject->model, OX_ITEM_ELEMENT))
        if (is_parameter(part) && count++ < OX_MOST_LISTED)
            add_row(card, &(OxSubject){subject->document, subject->model, part->item.id});
    ox_box_add_remainder(card, count);
    if (count == 0)
        ox_box_add(card,
                   ox_words_new(_("A parameter is a named value that several parts can share: "
                                  "type its name, or 2 * k1, as a part’s number."),
                                "hint"));
    GtkWidget *button = ox_box_add(card, ox_chip_new(_("Add Parameter")));
    gtk_widget_set_name(button, "add parameter");
    gtk_widget_set_halign(ox_control_bind(button, subject, &add, NULL, 0), GTK_ALIGN_START);
}

const OxSection ox_section_parameters = {NULL, shape_parameters, build_parameters};

static void build_advice(const OxSubject *subject, GtkWidget *box)
{
    ox_box_add(box,
               ox_words_new(_("Place parts from the palette, and drag from port to port to wire "
                              "them. A circuit needs a ground. Select a part to change its "
                              "numbers, or a wire to read its value."),
                            "advice"));
}

const OxSection ox_section_network_advice = {.build = build_advice};

static gboolean has_own_unit(const OxSubject *subject)
{
    return ox_subject_component(subject)->domain == OX_DOMAIN_ANY;
}

const OxSection ox_section_part_unit = {
    has_own_unit,
    .properties =
        (const OxProperty[]){{"units", N_("Unit"), N_("Without a prefix, such as V or m/s")}, {0}},
};
