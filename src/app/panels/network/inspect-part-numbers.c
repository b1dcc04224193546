/* A part's numbers, its law, and what it says of the start. */
#include "app/panels/network/evaluation.h"
#include "app/panels/network/pages.h"
#include "app/panels/number-entry.h"
#include "model/edit.h"
#include "model/network/numbers.h"
#include "model/network/quantities/part-numbers.h"
#include "model/network/wiring.h"

#include <glib/gi18n.h>

#define DIGITS 6
#define ICE_POINT 273.15
#define FIELD_CHARS 8
#define MOST_FIELD_CHARS 13

static void show_text(const OxControl *control)
{
    g_autofree char *text =
        ox_part_dup_number_text(ox_subject_element(&control->subject), control->detail);
    ox_typing_show(control->widget, text);
    ox_widget_set_style(control->widget, "overridden",
                        ox_session_is_overridden(ox_document_get_session(control->subject.document),
                                                 control->subject.id, control->detail));
}

static gboolean store_text(const OxControl *control, const char *text, GError **error)
{
    return ox_part_set_typed(control->subject.model, control->subject.id, control->detail, text,
                             error);
}

static double evaluate(const OxControl *control, GError **error)
{
    return ox_part_evaluate(control->subject.model,
                            ox_document_get_session(control->subject.document),
                            ox_subject_element(&control->subject), control->detail, error);
}

static gboolean has_expression(const OxControl *control)
{
    g_autofree char *text =
        ox_part_dup_expression(ox_subject_element(&control->subject), control->detail);
    return text && ox_subject_component(&control->subject)->role != OX_ROLE_OUTPUT;
}

/* Heights and offsets of a temperature are differences, which are the same in either scale. */
static char *dup_remark(const OxSubject *subject, const char *key)
{
    const OxElement *part = ox_subject_element(subject);
    double value = ox_element_get_number(part, key);
    char shown[OX_QUANTITY_SIZE];
    if (isnan(value) && g_str_has_suffix(key, "_start"))
        return g_strdup(ox_model_settings(subject->model)->cold_start
                            ? _("It starts at rest, or at its guess.")
                            : _("It starts where the operating point puts it."));
    if (g_str_equal(key, "nperiod") && value < 0)
        return g_strdup(_("Below 0, the pulses never end."));
    if (!isnan(value) && g_str_equal(ox_part_number_unit(part, key), "K") &&
        ox_subject_component(subject)->wave <= OX_WAVE_CONSTANT)
        return g_strconcat("= ", ox_quantity_show(shown, value - ICE_POINT, "°C", DIGITS), NULL);
    return NULL;
}

static void show_note(const OxControl *control)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *text = NULL;
    if (has_expression(control)) {
        char shown[OX_QUANTITY_SIZE];
        double value = evaluate(control, &error);
        ox_element_show_number(shown, ox_subject_element(&control->subject), control->detail, value,
                               DIGITS);
        text = error ? g_strdup(error->message) : g_strconcat("= ", shown, NULL);
    } else {
        text = dup_remark(&control->subject, control->detail);
    }
    ox_words_set(control->widget, text);
    ox_widget_set_style(control->widget, "complaint", error != NULL);
    ox_widget_set_style(control->widget, "hint", error == NULL);
}

static void show_replacing(const OxControl *control)
{
    gtk_widget_set_visible(control->widget,
                           has_expression(control) && !isnan(evaluate(control, NULL)));
}

static void replace_with_slider(const OxControl *control)
{
    double value = evaluate(control, NULL);
    if (isnan(value))
        return;
    ox_model_set_number(control->subject.model, control->subject.id, control->detail, value);
    ox_model_add_slider(control->subject.model, control->subject.id, control->detail);
}

static GtkWidget *new_field(const OxSubject *subject, const OxRuleNumber *number)
{
    static const OxBehaviour typed = {show_text, TRUE, .step = N_("Change Number"),
                                      .store = store_text};
    g_autofree char *title = ox_part_dup_number_title(ox_subject_element(subject), number->key);
    GtkWidget *entry = ox_number_entry_new(title);
    ox_widget_name(entry, "number %s", number->key);
    if (number->optional)
        ox_number_entry_set_optional(OX_NUMBER_ENTRY(entry), _("not set"));
    gtk_editable_set_width_chars(GTK_EDITABLE(entry), FIELD_CHARS);
    gtk_editable_set_max_width_chars(GTK_EDITABLE(entry), MOST_FIELD_CHARS);
    gtk_widget_set_tooltip_text(entry,
                                _("A value such as 4.7k or 10 µF, or an expression of parameters"));
    return ox_control_bind(entry, subject, &typed, number->key, 0);
}

/* It has the place of the slider's toggle, which an expression lacks. */
static GtkWidget *new_replacer(const OxSubject *subject, const char *key)
{
    static const OxBehaviour replace = {show_replacing, FALSE, "clicked", N_("Add Slider"),
                                        replace_with_slider};
    GtkWidget *chip = ox_chip_new(_("Use Value"));
    gtk_label_set_wrap(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(chip))), FALSE);
    gtk_widget_set_tooltip_text(chip,
                                _("Replace the expression with its value, and give that a slider"));
    ox_widget_name(chip, "value for %s", key);
    return ox_control_bind(chip, subject, &replace, key, 0);
}

void ox_box_add_part_number(GtkWidget *box, const OxSubject *subject, const OxRuleNumber *number,
                            GtkWidget *heading)
{
    static const OxBehaviour note = {show_note, TRUE};
    GtkWidget *lines = ox_box_add(box, gtk_box_new(GTK_ORIENTATION_VERTICAL, 2));
    GtkWidget *row = ox_box_add_row(lines);
    gtk_widget_add_css_class(row, "part-number");
    gtk_widget_set_hexpand(ox_box_add(row, heading), TRUE);
    ox_box_add(row, new_field(subject, number));
    if (ox_subject_component(subject)->role == OX_ROLE_OUTPUT)
        return;
    gtk_widget_set_valign(ox_box_add(row, ox_slider_toggle_new(subject, number->key, _("Slider"))),
                          GTK_ALIGN_CENTER);
    gtk_widget_set_valign(ox_box_add(row, new_replacer(subject, number->key)), GTK_ALIGN_CENTER);
    GtkWidget *words = ox_box_add(lines, ox_words_new(NULL, NULL));
    ox_widget_name(words, "note on %s", number->key);
    ox_control_bind(words, subject, &note, number->key, 0);
    ox_box_add_override(lines, subject, number->key);
}

static void show_law(const OxControl *control)
{
    const OxComponent *component = ox_subject_component(&control->subject);
    g_autofree char *own =
        ox_part_dup_expression(ox_subject_element(&control->subject), OX_LAW_KEY);
    g_autofree char *text = own && component->law_of
                                ? g_strdup_printf("%s = %s", ox_component_law_gives(component), own)
                                : ox_component_dup_law(component);
    ox_words_set(control->widget, text);
}

/* The key is what laws and expressions call it. */
static GtkWidget *new_heading(const OxRuleNumber *number)
{
    g_autofree char *markup =
        g_str_has_suffix(number->key, "_start") || strlen(number->key) > strlen("phi_rel0") ||
                g_str_equal(number->key, number->title)
            ? g_markup_escape_text(_(number->title), -1)
            : g_markup_printf_escaped("%s <i>%s</i>", _(number->title), number->key);
    GtkWidget *label = ox_words_new(NULL, "number-title");
    gtk_label_set_markup(GTK_LABEL(label), markup);
    gtk_widget_set_tooltip_text(label, number->key);
    return label;
}

/* What warmth does to a part matters once it has a heat port, or is given a coefficient. */
static gboolean lists_warming(const OxSubject *subject)
{
    const OxElement *part = ox_subject_element(subject);
    int port = ox_component_find_terminal(ox_part_component(part), "heatPort");
    return ox_element_get_number(part, "alpha") != 0 || port < 0 ||
           ox_network_shows_port(subject->model, (OxPin){subject->id, port});
}

static void shape_numbers(const OxSubject *subject, GString *shape)
{
    ox_shape_by_component(subject, shape);
    g_string_append_printf(shape, " %d", lists_warming(subject));
}

static void build_numbers(const OxSubject *subject, GtkWidget *box)
{
    static const OxBehaviour law = {show_law};
    const OxComponent *component = ox_subject_component(subject);
    GtkWidget *card = ox_box_add_card(box);
    GtkWidget *line = ox_box_add(card, ox_words_new(NULL, "law"));
    gtk_widget_set_name(ox_control_bind(line, subject, &law, NULL, 0), "law line");
    for (guint i = 0; i < ox_rule_kind_n_numbers(&component->rule); i++) {
        const OxRuleNumber *number = &component->rule.numbers[i];
        gboolean is_warming =
            g_str_equal(number->key, "T_ref") || g_str_equal(number->key, "alpha");
        if (!is_warming || lists_warming(subject))
            ox_box_add_part_number(card, subject, number, new_heading(number));
    }
}

const OxSection ox_section_part_numbers = {NULL, shape_numbers, build_numbers};

static gboolean takes_law(const OxSubject *subject)
{
    return ox_subject_component(subject)->law_of != NULL;
}

static void build_law(const OxSubject *subject, GtkWidget *box)
{
    static const OxBehaviour typed = {show_text, .step = N_("Change Law"), .store = store_text};
    const OxComponent *component = ox_subject_component(subject);
    ox_box_add_heading(box, _("Your own law"));
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "name", "law", "width-chars", 8,
                                    "placeholder-text", _("none"), NULL);
    ox_widget_set_label(entry, _("Your own law"));
    ox_box_add(box, ox_control_bind(entry, subject, &typed, OX_LAW_KEY, 0));
    /* Translators: "the current", and the name of a variable, such as "v". */
    g_autofree char *hint = g_strdup_printf(
        _("The %s, as an expression of %s, time, the part’s numbers and parameters."),
        ox_component_law_gives(component), component->law_of);
    gtk_widget_add_css_class(ox_box_add(box, ox_words_new(hint, "hint")), "under-field");
}

const OxSection ox_section_part_law = {takes_law, ox_shape_by_component, build_law};

/* Only what stores something, or the place of something that moves, has a start to be told. */
static gboolean takes_starts(const OxSubject *subject)
{
    const OxComponent *component = ox_subject_component(subject);
    for (guint i = 0; i < ox_rule_kind_n_numbers(&component->rule); i++)
        if (component->rule.numbers[i].optional)
            return TRUE;
    return ox_subject_element(subject)->starts || component->role == OX_ROLE_SPRING ||
           component->role == OX_ROLE_DAMPER || component->role == OX_ROLE_SPRING_DAMPER;
}

static void show_starts_hint(const OxControl *control)
{
    g_autoptr(GError) error = NULL;
    G_GNUC_UNUSED g_autoptr(GArray) starts =
        ox_part_dup_starts(ox_subject_element(&control->subject), &error);
    const char *name = ox_subject_component(&control->subject)->variables[0].name;
    g_autofree char *hint =
        g_strdup_printf(_("One a line (Shift+Enter): “%s = 1” imposes a value, “%s ~ 1” guesses "
                          "one, and “der(%s) = 0” starts it steady."),
                        name, name, name);
    ox_words_set(control->widget, error ? error->message : hint);
    ox_widget_set_style(control->widget, "complaint", error != NULL);
    ox_widget_set_style(control->widget, "hint", error == NULL);
}

static void build_starts(const OxSubject *subject, GtkWidget *box)
{
    static const OxProperty starts = {"starts", N_("More about the start"), .long_text = TRUE};
    static const OxBehaviour hint = {show_starts_hint};
    ox_box_add_property(box, subject, &starts);
    ox_box_add(box, ox_control_bind(ox_words_new(NULL, "under-field"), subject, &hint, NULL, 0));
}

const OxSection ox_section_part_starts = {takes_starts, NULL, build_starts};
