/* A stock's form, and what that means for the flows out of it: an output is imposed, and a
 * conveyor's may be a leak instead. */
#include "app/panels/sections.h"
#include "model/forms.h"
#include "model/leaks.h"

#include <glib/gi18n.h>

static const struct {
    const char *name, *title, *advice;
} forms[] = {
    [OX_FORM_PLAIN] = {"plain", N_("Plain"), N_("Holds whatever flows in until it flows out")},
    [OX_FORM_CONVEYOR] = {"conveyor", N_("Conveyor"),
                          N_("Delivers what enters it after a fixed time")},
    [OX_FORM_OVEN] = {"oven", N_("Oven"), N_("Fills, cooks, and releases a batch at once")},
};

static void show_form(const OxControl *control)
{
    ox_control_set_active(control, ox_subject_element(&control->subject)->form == control->index);
}

static void choose_form(const OxControl *control)
{
    ox_model_set_form(control->subject.model, control->subject.id, control->index);
}

static void build_form(const OxSubject *subject, GtkWidget *box)
{
    static const OxBehaviour choice = {show_form, FALSE, "toggled", N_("Change Type of Stock"),
                                       choose_form};
    ox_box_add_heading(box, _("Type of stock"));
    GtkWidget *row = ox_box_add_row(box);
    for (guint i = 0; i < G_N_ELEMENTS(forms); i++) {
        GtkWidget *button = ox_choice_new(_(forms[i].title), NULL);
        ox_widget_name(button, "form %s", forms[i].name);
        gtk_widget_set_tooltip_text(button, _(forms[i].advice));
        ox_box_add(row, ox_control_bind(button, subject, &choice, NULL, i));
    }
}

const OxSection ox_section_stock_form = {.build = build_form};

static void show_imposed(const OxControl *control)
{
    const OxElement *source =
        ox_model_element(control->subject.model, ox_subject_element(&control->subject)->from);
    if (!source)
        return;
    g_autofree char *text =
        g_strdup_printf(source->form == OX_FORM_OVEN ? _("Carries each batch that “%s” releases.")
                                                     : _("Carries what reaches the end of “%s”."),
                        source->name);
    ox_words_set(control->widget, text);
}

static void build_imposed(const OxSubject *subject, GtkWidget *box)
{
    static const OxBehaviour words = {show_imposed};
    GtkWidget *card = ox_box_add_card(box);
    gtk_widget_set_name(card, "imposed");
    ox_box_add(card, ox_control_bind(ox_words_new(NULL, "sentence"), subject, &words, NULL, 0));
    ox_box_add(card, ox_words_new(_("This flow is imposed, so it needs no rule."), "hint"));
}

const OxSection ox_section_imposed = {ox_subject_has_numbers, NULL, build_imposed};

static gboolean can_leak(const OxSubject *subject)
{
    return ox_flow_can_leak(subject->model, ox_subject_element(subject));
}

static void show_leak(const OxControl *control)
{
    ox_control_set_active(control, !ox_subject_element(&control->subject)->leak == !control->index);
}

static void choose_leak(const OxControl *control)
{
    ox_model_set_leak(control->subject.model, control->subject.id, control->index != 0);
}

static void build_leak(const OxSubject *subject, GtkWidget *box)
{
    static const OxBehaviour choice = {show_leak, FALSE, "toggled", N_("Change Leak"), choose_leak};
    GtkWidget *buttons[] = {
        ox_choice_new(_("Output"), _("Takes what reaches the end.")),
        ox_choice_new(_("Leak"), _("Its rule is the fraction lost on the way.")),
    };
    GtkWidget *row = ox_box_add_row(box);
    gtk_box_set_homogeneous(GTK_BOX(row), TRUE);
    for (guint i = 0; i < G_N_ELEMENTS(buttons); i++) {
        gtk_widget_set_name(buttons[i], i ? "way leak" : "way output");
        ox_box_add(row, ox_control_bind(buttons[i], subject, &choice, NULL, i));
    }
}

const OxSection ox_section_leak = {can_leak, NULL, build_leak};
