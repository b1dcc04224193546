/* The inspector's sections that every kind of element has. */
#include "app/guide/term-button.h"
#include "app/panels/problem-card.h"
#include "app/panels/sections.h"
#include "app/panels/typing.h"
#include "expr/number.h"
#include "model/cells.h"
#include "model/charted.h"
#include "model/edit.h"
#include "model/lookups.h"
#include "model/modules.h"
#include "model/network/components.h"
#include "model/predictions/veil.h"
#include "model/units.h"

#include <glib/gi18n.h>

gboolean ox_subject_has_numbers(const OxSubject *subject)
{
    return !ox_model_settings(subject->model)->sketch;
}

gboolean ox_subject_has_value(const OxSubject *subject)
{
    return !ox_element_is_lookup(ox_subject_element(subject));
}

static void show_name(const OxControl *control)
{
    ox_typing_show(control->widget, ox_element_short_name(control->subject.model,
                                                          ox_subject_element(&control->subject)));
}

static gboolean store_name(const OxControl *control, const char *text, GError **error)
{
    return ox_model_rename(control->subject.model, control->subject.id, text, error);
}

static const char *kind_title(const OxElement *element)
{
    static const char *const kinds[] = {
        [OX_STOCK] = N_("Stock"), [OX_FLOW] = N_("Flow"), [OX_CONVERTER] = N_("Variable")};
    static const char *const forms[] = {[OX_FORM_CONVEYOR] = N_("Conveyor"),
                                        [OX_FORM_OVEN] = N_("Oven"),
                                        [OX_FORM_STORE] = N_("Store")};
    if (ox_element_is_lookup(element))
        return _("Lookup");
    return _(element->form == OX_FORM_PLAIN ? kinds[element->kind] : forms[element->form]);
}

/* An array has no one value; those of its cells are listed further down. */
static void show_size(const OxControl *control, const OxElement *array)
{
    g_autoptr(OxCells) cells = ox_cells_new(control->subject.model, array);
    guint count = cells ? ox_cells_count(cells) : 0;
    g_autofree char *text =
        g_strdup_printf(ngettext("%s · %u cell", "%s · %u cells", count), kind_title(array), count);
    ox_words_set(control->widget, text);
}

/* "Stock · 9.9 rabbits at time 150", or the kind alone if there is no value. */
static void show_value(const OxControl *control)
{
    const OxElement *element = ox_subject_element(&control->subject);
    if (element->dimensions) {
        show_size(control, element);
        return;
    }
    if (ox_part_component(element)) {
        ox_words_set(control->widget, _(element->rule.kind->title));
        return;
    }
    if (ox_model_hides(control->subject.model, element->item.id)) {
        /* Translators: %s is a kind of element, such as "Stock". */
        g_autofree char *text =
            g_strdup_printf(_("%s · hidden for a prediction"), kind_title(element));
        ox_words_set(control->widget, text);
        return;
    }
    OxSession *session = ox_document_get_session(control->subject.document);
    const OxResults *results = ox_session_get_results(session);
    int column = results ? ox_results_column_of(results, element->item.id) : -1;
    if (column < 0 || ox_element_is_lookup(element) || ox_results_n_rows(results) == 0) {
        ox_words_set(control->widget, kind_title(element));
        return;
    }
    gsize row = ox_results_row_at(results, ox_session_get_cursor(session));
    char value[OX_NUMBER_SIZE], time[OX_NUMBER_SIZE];
    ox_number_show(value, ox_results_value(results, row, column), 4);
    const char *units = ox_element_units(control->subject.model, element->item.id);
    g_autofree char *amount = g_strjoin(" ", value, units, NULL);
    g_autofree char *text = g_strdup_printf(_("%s · %s at time %s"), kind_title(element), amount,
                                            ox_number_show(time, ox_results_time(results, row), 6));
    ox_words_set(control->widget, text);
}

static void show_term(const OxControl *control)
{
    ox_term_button_set(control->widget, ox_term_of_element(ox_subject_element(&control->subject)));
}

static void show_charted(const OxControl *control)
{
    const OxModel *model = control->subject.model;
    gtk_widget_set_visible(control->widget, !ox_model_settings(model)->network &&
                                                ox_model_wants_to_run(model) &&
                                                ox_subject_has_value(&control->subject));
    ox_control_set_active(control, ox_model_is_charted(model, control->subject.id));
}

static void toggle_charted(const OxControl *control)
{
    ox_model_set_charted(control->subject.model, control->subject.id,
                         gtk_check_button_get_active(GTK_CHECK_BUTTON(control->widget)));
}

static void build_identity(const OxSubject *subject, GtkWidget *box)
{
    static const OxBehaviour name = {show_name, .step = N_("Rename"), .store = store_name};
    static const OxBehaviour value = {show_value, TRUE};
    static const OxBehaviour term = {show_term};
    static const OxBehaviour charted = {show_charted, FALSE, "toggled", N_("Change Chart"),
                                        toggle_charted};

    gtk_box_set_spacing(GTK_BOX(box), 0);
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "name", "element name", "width-chars", 8,
                                    "tooltip-text", _("Name"), NULL);
    gtk_widget_add_css_class(entry, "name");
    ox_widget_set_label(entry, _("Name"));
    ox_box_add(box, ox_control_bind(entry, subject, &name, NULL, 0));

    GtkWidget *row = ox_box_add_row(box);
    gtk_widget_add_css_class(row, "byline");
    ox_box_add(row, ox_control_bind(ox_term_button_new(OX_TERM_NONE), subject, &term, NULL, 0));
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "name", "element value", "hexpand", TRUE,
                                    "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    gtk_widget_add_css_class(label, "hint");
    ox_box_add(row, ox_control_bind(label, subject, &value, NULL, 0));
    GtkWidget *check = g_object_new(GTK_TYPE_CHECK_BUTTON, "name", "charted", "label", _("Chart"),
                                    "tooltip-text", _("Show in chart"), NULL);
    ox_box_add(row, ox_control_bind(check, subject, &charted, NULL, 0));
}

const OxSection ox_section_identity = {.build = build_identity};

/* The places of the subject's own problems in the document's list. */
static GArray *own_problems(const OxSubject *subject)
{
    const GPtrArray *problems = ox_document_get_problems(subject->document);
    GArray *places = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < problems->len; i++) {
        const OxProblem *problem = problems->pdata[i];
        if (problem->element == subject->id || problem->link == subject->id)
            g_array_append_val(places, i);
    }
    return places;
}

static guint count_problems(const OxSubject *subject)
{
    g_autoptr(GArray) places = own_problems(subject);
    return places->len;
}

static gboolean has_problems(const OxSubject *subject)
{
    return ox_subject_has_numbers(subject) && count_problems(subject) > 0;
}

static void shape_problems(const OxSubject *subject, GString *shape)
{
    g_string_append_printf(shape, "%u", count_problems(subject));
}

static void show_problem(const OxControl *control)
{
    g_autoptr(GArray) places = own_problems(&control->subject);
    if (control->index < places->len)
        ox_problem_card_show(control->widget, g_array_index(places, guint, control->index));
}

static void build_problems(const OxSubject *subject, GtkWidget *box)
{
    static const OxBehaviour problem = {show_problem};
    guint count = count_problems(subject);
    for (guint i = 0; i < MIN(count, OX_MOST_LISTED); i++) {
        GtkWidget *card = ox_problem_card_new(subject->document);
        ox_box_add(box, ox_control_bind(card, subject, &problem, NULL, i));
    }
    ox_box_add_remainder(box, count);
}

const OxSection ox_section_problems = {has_problems, shape_problems, build_problems};

const OxSection ox_section_one_way = {
    ox_subject_has_numbers,
    .properties =
        (const OxProperty[]){{"one_way", N_("One way"), N_("It stops rather than run backwards.")},
                             {0}},
};

const OxSection ox_section_comment = {
    .properties =
        (const OxProperty[]){{"comment", N_("Comment or source"), .long_text = TRUE}, {0}},
};
