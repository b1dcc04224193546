/* The values of a part, or of the node that a wire belongs to, at the cursor. */
#include "app/panels/network/pages.h"
#include "model/charted.h"
#include "model/network/names.h"
#include "model/network/quantities/quantity.h"
#include "model/network/wiring.h"
#include "model/predictions/veil.h"

#include <glib/gi18n.h>

#define DIGITS 5

static OxSeries series_of(const OxControl *control)
{
    return (OxSeries){control->subject.id, control->index};
}

static OxResults *operating_point(const OxSubject *subject)
{
    return ox_steady_get_results(ox_document_get_steady(subject->document));
}

/* The row that the diagram shows; NULL if there is none. */
static const OxResults *find_row(const OxSubject *subject, gsize *row)
{
    OxSession *session = ox_document_get_session(subject->document);
    const OxResults *results =
        operating_point(subject) ? operating_point(subject) : ox_session_get_results(session);
    if (!results || ox_results_n_rows(results) == 0)
        return NULL;
    *row = ox_results_row_at(results, ox_session_get_cursor(session));
    return results;
}

static void show_value(const OxControl *control)
{
    char shown[OX_QUANTITY_SIZE] = "–";
    gsize row = 0;
    const OxResults *results = find_row(&control->subject, &row);
    int first = results ? ox_results_column_of(results, control->subject.id) : -1;
    if (ox_model_hides(control->subject.model, control->subject.id))
        g_strlcpy(shown, "?", sizeof shown);
    else if (first >= 0 && control->index < ox_results_n_cells(results, control->subject.id))
        ox_quantity_show(shown, ox_results_value(results, row, first + control->index),
                         ox_series_units(control->subject.model, series_of(control)), DIGITS);
    ox_words_set(control->widget, shown);
}

static void show_time(const OxControl *control)
{
    char time[OX_QUANTITY_SIZE];
    gsize row = 0;
    const OxResults *results = find_row(&control->subject, &row);
    g_autofree char *text =
        results
            ? g_strdup_printf(_("Values at %s · tick to chart"),
                              ox_quantity_show(time, ox_results_time(results, row), "s", DIGITS))
            : g_strdup(_("Values · tick to chart"));
    ox_words_set(control->widget,
                 operating_point(&control->subject) ? _("Operating point · tick to chart") : text);
}

static void show_charted(const OxControl *control)
{
    g_autoptr(GArray) charted = ox_model_charted(control->subject.model);
    ox_control_set_active(control, ox_series_find(charted, series_of(control)) >= 0);
}

static void toggle_charted(const OxControl *control)
{
    ox_model_set_cell_charted(control->subject.model, series_of(control),
                              gtk_check_button_get_active(GTK_CHECK_BUTTON(control->widget)));
}

static void add_variable(GtkWidget *card, const OxSubject *part, guint index, const char *name)
{
    static const OxBehaviour charted = {show_charted, FALSE, "toggled", N_("Change Chart"),
                                        toggle_charted};
    static const OxBehaviour value = {show_value, TRUE};
    const OxVariable *variable = ox_component_variable(ox_subject_component(part), index);
    g_autofree char *markup = g_markup_printf_escaped("%s <i>%s</i>", _(variable->title), name);
    g_autofree char *action = g_strdup_printf(_("Chart the %s %s"), _(variable->title), name);
    GtkWidget *row = ox_box_add_row(card);
    GtkWidget *title = g_object_new(GTK_TYPE_LABEL, "label", markup, "use-markup", TRUE, "xalign",
                                    0.0, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
    GtkWidget *check = g_object_new(GTK_TYPE_CHECK_BUTTON, "child", title, "hexpand", TRUE,
                                    "tooltip-text", action, NULL);
    ox_widget_set_label(check, action);
    ox_widget_name(check, "chart %s", name);
    ox_box_add(row, ox_control_bind(check, part, &charted, NULL, index));
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", 1.0, "width-chars", 10, NULL);
    gtk_widget_add_css_class(label, "reading");
    ox_widget_name(label, "value %s", name);
    ox_box_add(row, ox_control_bind(label, part, &value, NULL, index));
}

static GtkWidget *add_values_card(GtkWidget *box, const OxSubject *subject)
{
    static const OxBehaviour time = {show_time, TRUE};
    ox_box_add(box,
               ox_control_bind(ox_words_new(NULL, "section-heading"), subject, &time, NULL, 0));
    GtkWidget *card = ox_box_add_card(box);
    gtk_box_set_spacing(GTK_BOX(card), 2);
    gtk_widget_add_css_class(card, "variables");
    return card;
}

static gboolean has_variables(const OxSubject *subject)
{
    return ox_component_n_variables(ox_subject_component(subject)) > 0;
}

/* What is folded away is no child of the page, so it has missed the news. */
static void on_unfolded(GtkWidget *lines)
{
    ox_controls_refresh(lines, FALSE);
}

static GtkWidget *add_fold(GtkWidget *card)
{
    GtkWidget *lines = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    ox_box_add(card,
               g_object_new(GTK_TYPE_EXPANDER, "label", _("At its ports"), "child", lines, NULL));
    g_signal_connect(lines, "map", G_CALLBACK(on_unfolded), NULL);
    return lines;
}

static void build_variables(const OxSubject *subject, GtkWidget *box)
{
    const OxComponent *component = ox_subject_component(subject);
    GtkWidget *card = add_values_card(box, subject), *lines = card;
    for (guint i = 0; i < ox_component_n_variables(component); i++) {
        const char *name = ox_component_variable(component, i)->name;
        if (i > 0 && lines == card && strchr(name, '.'))
            lines = add_fold(card);
        add_variable(lines, subject, i, name);
    }
}

const OxSection ox_section_part_variables = {has_variables, ox_shape_by_component, build_variables};

/* The OxPin of the parts, and not the junctions, that a wire or a junction joins. */
static GArray *list_ports(const OxSubject *subject)
{
    const OxWire *wire = ox_model_get(subject->model, OX_ITEM_WIRE, subject->id);
    OxPin own = wire ? ox_wire_end(subject->model, wire, 0) : (OxPin){subject->id};
    g_autoptr(OxNodes) nodes = ox_nodes_new(subject->model);
    guint n_pins;
    const OxPin *pins = ox_nodes_pins(nodes, ox_nodes_find(nodes, own), &n_pins);
    GArray *ports = g_array_new(FALSE, FALSE, sizeof(OxPin));
    for (guint i = 0; i < n_pins; i++)
        if (ox_part_component(ox_model_element(subject->model, pins[i].part))->role !=
            OX_ROLE_JUNCTION)
            g_array_append_val(ports, pins[i]);
    return ports;
}

static void shape_node(const OxSubject *subject, GString *shape)
{
    g_autoptr(GArray) ports = list_ports(subject);
    g_string_append_printf(shape, "%u", ports->len);
    for (guint i = 0; i < MIN(ports->len, OX_MOST_LISTED); i++) {
        OxPin pin = g_array_index(ports, OxPin, i);
        const OxElement *part = ox_model_element(subject->model, pin.part);
        g_string_append_printf(shape, " %u %s %p %u", pin.part, part->name,
                               (const void *)part->rule.kind, pin.terminal);
    }
}

/* A port's through value follows its across value, and a signal has none. */
static void add_port(GtkWidget *card, const OxSubject *subject, OxPin pin, gboolean through)
{
    OxSubject part = {subject->document, subject->model, pin.part};
    const OxComponent *component = ox_subject_component(&part);
    int across = ox_component_variable_of_terminal(component, pin.terminal);
    if (across < 0 || (through && component->terminals[pin.terminal].domain == OX_DOMAIN_SIGNAL))
        return;
    g_autofree char *name = ox_part_dup_variable_name(ox_subject_element(&part), across + through);
    add_variable(card, &part, across + through, name);
}

static void build_node(const OxSubject *subject, GtkWidget *box)
{
    gboolean is_wire = ox_model_item(subject->model, subject->id)->type == OX_ITEM_WIRE;
    g_autoptr(GArray) ports = list_ports(subject);
    ox_box_add(box, ox_words_new(is_wire ? _("Wire") : _("Junction"), "page-title"));
    if (ports->len == 0) {
        ox_box_add(box, ox_words_new(_("It is not wired to any part yet."), "advice"));
        return;
    }
    GtkWidget *card = add_values_card(box, subject);
    for (guint i = 0; i < ports->len && !gtk_widget_get_first_child(card); i++)
        add_port(card, subject, g_array_index(ports, OxPin, i), FALSE);
    GtkWidget *across = gtk_widget_get_first_child(card);
    gtk_widget_set_visible(card, across != NULL);
    for (guint i = 0; i < MIN(ports->len, OX_MOST_LISTED); i++)
        add_port(card, subject, g_array_index(ports, OxPin, i), TRUE);
    ox_box_add_remainder(box, ports->len);
    if (across != gtk_widget_get_last_child(card))
        ox_box_add(box,
                   ox_words_new(_("The first value is the same at every port that is joined here. "
                                  "The others count into each part, and add up to zero."),
                                "advice"));
}

const OxSection ox_section_node = {NULL, shape_node, build_node};
