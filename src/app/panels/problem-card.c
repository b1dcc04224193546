#include "app/panels/problem-card.h"

#include "app/homework/locked-look.h"
#include "app/panels/card-list.h"
#include "app/panels/guide.h"
#include "app/panels/parts.h"
#include "app/panels/wrap-box.h"

#include <glib/gi18n.h>

#define OX_TYPE_PROBLEM_CARD (ox_problem_card_get_type())
G_DECLARE_FINAL_TYPE(OxProblemCard, ox_problem_card, OX, PROBLEM_CARD, GtkBox)

struct _OxProblemCard {
    GtkBox parent;
    GtkWidget *icon, *message, *line, *fixes;
    OxDocument *document;
    guint place;
};

G_DEFINE_FINAL_TYPE(OxProblemCard, ox_problem_card, GTK_TYPE_BOX)

static const struct {
    const char *icon, *style, *title;
} severities[] = {
    [OX_SEVERITY_ERROR] = {"dialog-error-symbolic", "grave", N_("Error")},
    [OX_SEVERITY_WARNING] = {"dialog-warning-symbolic", "doubtful", N_("Warning")},
    [OX_SEVERITY_NOTE] = {"dialog-information-symbolic", "remark", N_("Remark")},
};

const char *ox_severity_icon(OxSeverity severity)
{
    return severities[severity].icon;
}

const char *ox_severity_title(OxSeverity severity)
{
    return _(severities[severity].title);
}

static guint count_problems(OxDocument *document)
{
    return ox_document_get_problems(document)->len;
}

static const OxProblem *problem_at(OxDocument *document, guint place)
{
    return ox_document_get_problems(document)->pdata[place];
}

static guint count_fixes(const OxProblem *problem)
{
    return problem->fixes ? problem->fixes->len : 0;
}

void ox_take_fix(OxDocument *document, const OxFix *fix)
{
    OxModel *model = ox_document_get_model(document);
    const OxLink *link = ox_model_link(model, fix->item);
    OxId first_new = ox_model_id_limit(model), source = link ? link->from : 0;
    ox_fix_apply(fix, model);
    const OxElement *changed = ox_model_element(model, first_new);
    changed = changed ? changed : ox_model_element(model, source);
    if (changed)
        ox_document_reveal(document, changed->item.id);
}

static void on_fix(OxProblemCard *self, GtkWidget *button)
{
    guint index = GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(button), "fix"));
    if (self->place >= count_problems(self->document))
        return;
    const OxProblem *problem = problem_at(self->document, self->place);
    if (index < count_fixes(problem))
        ox_take_fix(self->document, problem->fixes->pdata[index]);
}

static GtkWidget *add_fix_button(OxProblemCard *self, guint index)
{
    GtkWidget *button = ox_chip_new("");
    ox_widget_name(button, "fix %u", index + 1);
    g_object_set_data(G_OBJECT(button), "fix", GUINT_TO_POINTER(index));
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_fix), self);
    ox_wrap_box_append(self->fixes, button);
    return button;
}

/* Buttons are kept, so that one that is being pressed outlives a refresh. */
static void show_fixes(OxProblemCard *self, const OxProblem *problem)
{
    GtkWidget *button = gtk_widget_get_first_child(self->fixes);
    for (guint i = 0; i < count_fixes(problem); i++) {
        const OxFix *fix = problem->fixes->pdata[i];
        if (!button)
            button = add_fix_button(self, i);
        ox_words_set(gtk_button_get_child(GTK_BUTTON(button)), fix->label);
        ox_widget_set_label(button, fix->label);
        gtk_widget_show(button);
        button = gtk_widget_get_next_sibling(button);
    }
    for (; button; button = gtk_widget_get_next_sibling(button))
        gtk_widget_hide(button);
    gtk_widget_set_visible(self->fixes, count_fixes(problem) > 0);
}

void ox_problem_card_show(GtkWidget *card, guint place)
{
    OxProblemCard *self = OX_PROBLEM_CARD(card);
    const OxProblem *problem = problem_at(self->document, place);
    self->place = place;
    ox_widget_name(card, "problem %u", place + 1);
    for (guint i = 0; i < G_N_ELEMENTS(severities); i++)
        ox_widget_set_style(card, severities[i].style, problem->severity == i);
    gtk_image_set_from_icon_name(GTK_IMAGE(self->icon), severities[problem->severity].icon);
    ox_widget_set_label(self->icon, _(severities[problem->severity].title));
    ox_words_set(self->message, problem->message);
    g_autofree char *line =
        problem->line ? g_strdup_printf(_("Line %u of the file"), problem->line) : NULL;
    ox_words_set(self->line, line);
    show_fixes(self, problem);
}

static gboolean grab_focus(GtkWidget *card)
{
    GtkWidget *fixes = OX_PROBLEM_CARD(card)->fixes;
    return gtk_widget_get_visible(fixes) &&
           gtk_widget_grab_focus(gtk_widget_get_first_child(fixes));
}

static void finalize(GObject *object)
{
    g_object_unref(OX_PROBLEM_CARD(object)->document);
    G_OBJECT_CLASS(ox_problem_card_parent_class)->finalize(object);
}

static void ox_problem_card_class_init(OxProblemCardClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget->grab_focus = grab_focus;
    g_type_ensure(OX_TYPE_WRAP_BOX);
    gtk_widget_class_set_template_from_resource(widget, OX_PANELS_UI "sidebar-problem.ui");
    gtk_widget_class_bind_template_child(widget, OxProblemCard, icon);
    gtk_widget_class_bind_template_child(widget, OxProblemCard, message);
    gtk_widget_class_bind_template_child(widget, OxProblemCard, line);
    gtk_widget_class_bind_template_child(widget, OxProblemCard, fixes);
}

static void ox_problem_card_init(OxProblemCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *ox_problem_card_new(OxDocument *document)
{
    OxProblemCard *self = g_object_new(OX_TYPE_PROBLEM_CARD, NULL);
    self->document = g_object_ref(document);
    ox_off_while_locked(self->fixes, document);
    return GTK_WIDGET(self);
}

/* The list goes stage by stage, and the document's by severity. */
static guint place_of_row(OxDocument *document, guint row)
{
    g_autoptr(GArray) places = ox_problems_by_stage(ox_document_get_problems(document));
    return g_array_index(places, guint, row);
}

static void show_row(GtkWidget *card, guint row)
{
    ox_problem_card_show(card, place_of_row(OX_PROBLEM_CARD(card)->document, row));
}

static void light_problem(OxDocument *document, guint row)
{
    const OxProblem *problem = problem_at(document, place_of_row(document, row));
    const OxModel *model = ox_document_get_model(document);
    const OxLink *link = ox_model_link(model, problem->link);
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(OxId));
    if (problem->members)
        g_array_append_vals(ids, problem->members->data, problem->members->len);
    else if (ox_model_element(model, problem->element))
        g_array_append_val(ids, problem->element);
    if (link)
        g_array_append_vals(ids, (OxId[]){link->item.id, link->from, link->to}, 3);
    ox_document_light_items(document, (const OxId *)(gpointer)ids->data, ids->len);
}

static void go_to_problem(OxDocument *document, guint row)
{
    OxId element = problem_at(document, place_of_row(document, row))->element;
    if (!ox_model_element(ox_document_get_model(document), element))
        return;
    ox_document_select(document, element);
    ox_document_reveal(document, element);
}

static const OxCardKind problem_cards = {
    .title = N_("Problems"),
    .empty_icon = "emblem-ok-symbolic",
    .empty_title = N_("No problems"),
    .empty_advice = N_("Anything that keeps the model from running is listed here, with ways to "
                       "fix it."),
    .count = count_problems,
    .new_card = ox_problem_card_new,
    .show = show_row,
    .light = light_problem,
    .activate = go_to_problem,
};

GtkWidget *ox_problem_cards_new(OxDocument *document)
{
    GtkWidget *list = ox_card_list_new(document, &problem_cards);
    g_signal_connect_object(document, "problems-changed", G_CALLBACK(ox_card_list_refresh), list,
                            G_CONNECT_SWAPPED);
    GtkWidget *page = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    ox_box_add(page, ox_guide_new(document));
    gtk_widget_set_vexpand(ox_box_add(page, list), TRUE);
    return page;
}

void ox_problem_cards_start_fixing(GtkWidget *page)
{
    if (!ox_card_list_focus(OX_CARD_LIST(gtk_widget_get_last_child(page)), 0))
        gtk_widget_child_focus(page, GTK_DIR_TAB_FORWARD);
}
