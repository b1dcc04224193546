/* Links in the inspector: a link's own page, and the list of those into an element. */
#include "app/guide/term-button.h"
#include "app/panels/sections.h"
#include "app/style.h"
#include "model/edit.h"
#include "model/notation.h"
#include "model/sentence.h"

#include <glib/gi18n.h>

static const struct {
    OxSign sign;
    const char *name, *title;
} signs[] = {
    {OX_SIGN_PLUS, "plus", N_("Same way")},
    {OX_SIGN_MINUS, "minus", N_("Opposite")},
    {OX_SIGN_UNKNOWN, "unknown", N_("Not known")},
};

static const OxLink *link_of(const OxSubject *subject)
{
    return ox_model_link(subject->model, subject->id);
}

static const OxElement *source_of(const OxSubject *subject)
{
    return ox_model_element(subject->model, link_of(subject)->from);
}

static const OxElement *target_of(const OxSubject *subject)
{
    return ox_model_element(subject->model, link_of(subject)->to);
}

static void set_sign(const OxSubject *subject, OxSign sign)
{
    ox_model_begin(subject->model, _("Change Sign"));
    OX_MODEL_SET(subject->model, OxLink, subject->id, sign, sign);
    ox_model_commit(subject->model);
    if (link_of(subject) && link_of(subject)->sign != sign)
        ox_document_message(subject->document, _("The formula decides this link’s sign."));
}

static char *describe_effect(const OxSubject *subject)
{
    const char *from = source_of(subject)->name, *to = target_of(subject)->name;
    if (link_of(subject)->sign == OX_SIGN_PLUS)
        return g_strdup_printf(_("When %s goes up, %s goes up."), from, to);
    if (link_of(subject)->sign == OX_SIGN_MINUS)
        return g_strdup_printf(_("When %s goes up, %s goes down."), from, to);
    return g_strdup_printf(_("When %s goes up, %s may go either way."), from, to);
}

/* What the target's rule takes the link's source for, such as "a level"; or NULL. */
static const char *role_of(const OxSubject *subject)
{
    const OxRuleKind *kind = target_of(subject)->rule.kind;
    if (!kind || kind->is_formula || !ox_link_is_read(subject->model, link_of(subject)))
        return NULL;
    const char *role = link_of(subject)->sign == OX_SIGN_MINUS ? kind->minus_role : kind->plus_role;
    return role ? _(role) : NULL;
}

static char *describe_role(const OxSubject *subject)
{
    const char *from = source_of(subject)->name, *to = target_of(subject)->name;
    if (!ox_link_is_read(subject->model, link_of(subject)))
        return g_strdup_printf(_("%s does not use %s, so this link is not simulated."), to, from);
    if (role_of(subject))
        return g_strdup_printf(_("The rule of %s uses %s as %s."), to, from, role_of(subject));
    return g_strdup_printf(_("The rule of %s uses %s."), to, from);
}

static char *describe_rule(const OxSubject *subject)
{
    const OxElement *target = target_of(subject);
    return target->rule.kind ? ox_element_describe(subject->model, target) : NULL;
}

static char *describe_ends(const OxSubject *subject)
{
    return g_strdup_printf("%s → %s", source_of(subject)->name, target_of(subject)->name);
}

static char *describe_use(const OxSubject *subject)
{
    if (!ox_model_wants_to_run(subject->model))
        return NULL;
    return g_strdup(ox_link_is_read(subject->model, link_of(subject)) ? role_of(subject)
                                                                      : _("not used"));
}

typedef struct {
    char *(*describe)(const OxSubject *subject);
    const char *name, *style;
} Description;

static void show_description(const OxControl *control)
{
    const Description *description = control->detail;
    g_autofree char *text = description->describe(&control->subject);
    ox_words_set(control->widget, text);
}

static GtkWidget *add_description(GtkWidget *box, const OxSubject *subject,
                                  const Description *description)
{
    static const OxBehaviour described = {show_description};
    GtkWidget *label = ox_box_add(box, ox_words_new(NULL, description->style));
    gtk_widget_set_name(label, description->name);
    return ox_control_bind(label, subject, &described, description, 0);
}

static void show_sign_choice(const OxControl *control)
{
    ox_control_set_active(control, link_of(&control->subject)->sign == control->index);
}

static void choose_sign(const OxControl *control)
{
    set_sign(&control->subject, control->index);
}

static void build_link(const OxSubject *subject, GtkWidget *box)
{
    static const Description ends = {describe_ends, "link ends", "page-title"};
    static const Description effect = {describe_effect, "link effect", "sentence"};
    static const OxBehaviour choice = {show_sign_choice, FALSE, "toggled", NULL, choose_sign};
    add_description(box, subject, &ends);
    GtkWidget *meaning = ox_box_add_row(ox_box_add_card(box));
    gtk_widget_set_hexpand(add_description(meaning, subject, &effect), TRUE);
    ox_box_add(meaning, ox_term_button_new(OX_TERM_POLARITY));
    GtkWidget *row = ox_box_add_row(box);
    gtk_box_set_homogeneous(GTK_BOX(row), TRUE);
    for (guint i = 0; i < G_N_ELEMENTS(signs); i++) {
        g_autofree char *title = g_strdup_printf(
            "%s\n%s", ox_model_sign_symbol(subject->model, signs[i].sign), _(signs[i].title));
        GtkWidget *button = ox_box_add(row, ox_choice_new(title, NULL));
        ox_widget_name(button, "sign %s", signs[i].name);
        ox_control_bind(button, subject, &choice, NULL, signs[i].sign);
    }
}

static void shape_link(const OxSubject *subject, GString *shape)
{
    g_string_append(shape, ox_model_sign_symbol(subject->model, OX_SIGN_PLUS));
}

const OxSection ox_section_link = {NULL, shape_link, build_link};

static gboolean model_runs(const OxSubject *subject)
{
    return ox_model_wants_to_run(subject->model);
}

static void build_role(const OxSubject *subject, GtkWidget *box)
{
    static const Description role = {describe_role, "link role", NULL};
    static const Description rule = {describe_rule, "link rule", "hint"};
    ox_box_add_heading(box, _("In the simulation"));
    GtkWidget *card = ox_box_add_card(box);
    add_description(card, subject, &role);
    add_description(card, subject, &rule);
}

const OxSection ox_section_link_role = {model_runs, NULL, build_role};

static gboolean has_inputs(const OxSubject *subject)
{
    g_autoptr(GPtrArray) links = ox_model_links_into(subject->model, subject->id);
    return links->len > 0;
}

static void shape_inputs(const OxSubject *subject, GString *shape)
{
    g_autoptr(GPtrArray) links = ox_model_links_into(subject->model, subject->id);
    OX_FOR_EACH(OxLink, link, links)
        g_string_append_printf(shape, "%u:%u ", link->item.id, link->from);
}

static void show_sign(const OxControl *control)
{
    g_autofree char *effect = describe_effect(&control->subject);
    g_autofree char *title = g_strdup_printf(_("%s Click to flip the sign."), effect);
    gtk_button_set_label(
        GTK_BUTTON(control->widget),
        ox_model_sign_symbol(control->subject.model, link_of(&control->subject)->sign));
    ox_style_name_control(control->widget, title);
    ox_widget_name(control->widget, "flip %s", source_of(&control->subject)->name);
}

static void flip_sign(const OxControl *control)
{
    gboolean plus = link_of(&control->subject)->sign == OX_SIGN_PLUS;
    set_sign(&control->subject, plus ? OX_SIGN_MINUS : OX_SIGN_PLUS);
}

static void add_input(const OxSubject *link, GtkWidget *row)
{
    static const OxBehaviour flip = {show_sign, FALSE, "clicked", NULL, flip_sign};
    static const Description use = {describe_use, "input role", "hint"};
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(button, "sign");
    ox_box_add(row, ox_control_bind(button, link, &flip, NULL, 0));
    gtk_widget_set_hexpand(ox_box_add(row, ox_name_label_new(link, link_of(link)->from, NULL)),
                           TRUE);
    gtk_label_set_wrap(GTK_LABEL(add_description(row, link, &use)), FALSE);
}

static void build_inputs(const OxSubject *subject, GtkWidget *box)
{
    g_autoptr(GPtrArray) links = ox_model_links_into(subject->model, subject->id);
    ox_box_add_heading(box, _("Inputs"));
    GtkWidget *card = ox_box_add_card(box);
    for (guint i = 0; i < MIN(links->len, OX_MOST_LISTED); i++) {
        const OxItem *link = links->pdata[i];
        add_input(&(OxSubject){subject->document, subject->model, link->id}, ox_box_add_row(card));
    }
    ox_box_add_remainder(card, links->len);
}

const OxSection ox_section_inputs = {has_inputs, shape_inputs, build_inputs};
