#include "app/panels/network/time-form.h"

#include "app/panels/control.h"
#include "app/panels/network/stop-follower.h"
#include "app/panels/number-entry.h"
#include "model/network/quantities/quantity.h"
#include "model/readiness.h"

#include <glib/gi18n.h>

#define DIGITS 10
#define LEAST_TOLERANCE 1e-13
#define MOST_TOLERANCE 0.1

typedef enum {
    START,
    STOP,
    ROWS,
    STEP,
    TOLERANCE
} Field;

static const OxSettings *settings_of(const OxControl *control)
{
    return ox_model_settings(control->subject.model);
}

static OxStopFollower *follower_of(const OxControl *control)
{
    return g_object_get_data(
        G_OBJECT(gtk_widget_get_ancestor(control->widget, GTK_TYPE_MENU_BUTTON)), "ox-follower");
}

static const char *unit_of(Field field)
{
    return field == ROWS || field == TOLERANCE ? "" : "s";
}

static void show_field(const OxControl *control)
{
    const OxSettings *settings = settings_of(control);
    const double values[] = {settings->start, settings->stop,
                             round((settings->stop - settings->start) / settings->dt),
                             settings->step, settings->rtol};
    char text[OX_QUANTITY_SIZE];
    double value = values[control->index];
    ox_typing_show(control->widget,
                   isnan(value) ? NULL
                                : ox_quantity_show(text, value, unit_of(control->index), DIGITS));
    if (control->index >= STEP)
        gtk_widget_set_visible(control->widget,
                               !settings->fixed_step == (control->index == TOLERANCE));
}

static gboolean refuse(GError **error, const char *reason)
{
    g_set_error_literal(error, OX_ERROR, OX_ERROR_INVALID, reason);
    return FALSE;
}

static gboolean set_field(OxSettings *draft, Field field, double value, GError **error)
{
    if (field == ROWS && (value < 1 || value != floor(value)))
        return refuse(error, _("Type a whole number above 0."));
    if (field == STEP && value <= 0)
        return refuse(error, _("The step must be above 0."));
    if (field == TOLERANCE && (value < LEAST_TOLERANCE || value > MOST_TOLERANCE))
        return refuse(error, _("The tolerance must be between 1e-13 and 0.1."));
    if (field == ROWS)
        draft->dt = (draft->stop - draft->start) / value;
    else if (field == STEP)
        draft->step = value;
    else if (field == TOLERANCE)
        draft->rtol = value;
    else
        ox_settings_set_span(draft, field == START ? value : draft->start,
                             field == STOP ? value : draft->stop);
    if (draft->stop <= draft->start)
        return refuse(error, _("The run must stop after it starts."));
    return ox_time_check(draft->start, draft->stop, draft->dt, error) &&
           (field != STEP || isnan(value) ||
            ox_time_check(draft->start, draft->stop, value, error));
}

static gboolean store_field(const OxControl *control, const char *text, GError **error)
{
    double value = NAN;
    if ((*text || control->index != STEP) &&
        !ox_quantity_read_typed(text, unit_of(control->index), &value, error))
        return FALSE;
    OxSettings *draft = ox_item_copy(settings_of(control));
    if (!set_field(draft, control->index, value, error)) {
        ox_item_unref(draft);
        return FALSE;
    }
    if (control->index == STOP)
        ox_stop_follower_let_go(follower_of(control));
    ox_model_put(control->subject.model, draft);
    return TRUE;
}

static void show_following(const OxControl *control)
{
    ox_control_set_active(control, ox_stop_follower_is_following(follower_of(control)));
}

static void toggle_following(const OxControl *control)
{
    if (ox_stop_follower_is_following(follower_of(control)))
        ox_stop_follower_let_go(follower_of(control));
    else if (!ox_stop_follower_fit(follower_of(control)))
        ox_document_message(control->subject.document,
                            _("Nothing in the network changes with time yet."));
}

/* A choice sets the member of the settings that is named by its offset, to its index. */
static const gsize method_member = offsetof(OxSettings, method),
                   step_member = offsetof(OxSettings, fixed_step),
                   start_member = offsetof(OxSettings, cold_start);

static void show_choice(const OxControl *control)
{
    ox_control_set_active(control,
                          G_STRUCT_MEMBER(const guint, settings_of(control),
                                          *(const gsize *)control->detail) == control->index);
}

static void choose(const OxControl *control)
{
    OxSettings *draft = ox_item_copy(settings_of(control));
    G_STRUCT_MEMBER(guint, draft, *(const gsize *)control->detail) = control->index;
    ox_model_put(control->subject.model, draft);
}

typedef struct {
    guint value;
    const char *title, *tooltip;
} Choice;

static const Choice methods[] = {
    {OX_METHOD_RADAU, N_("Radau IIA"), N_("The most accurate, and it does not ring")},
    {OX_METHOD_TRAPEZOIDAL, N_("Trapezoidal"),
     N_("It keeps swings alive, and may ring after a sudden change")},
    {OX_METHOD_BACKWARD_EULER, N_("Backward Euler"), N_("Simple and steady, but it damps swings")},
    {0},
};
static const Choice steps[] = {
    {FALSE, N_("Controlled"), N_("Steps are as long as the tolerance allows")},
    {TRUE, N_("Fixed"), N_("All steps are alike, and their error is not checked")},
    {0},
};
static const Choice starts[] = {
    {FALSE, N_("Operating Point"),
     N_("What has no start value starts as if the sources had always been on")},
    {TRUE, N_("Rest"), N_("What has no start value starts at 0 or at its guess, as in Modelica")},
    {0},
};

static GtkWidget *add_line(GtkGrid *form, const char *title, GtkWidget *widget)
{
    int row = 0;
    while (gtk_grid_get_child_at(form, 0, row))
        row++;
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0, NULL);
    g_object_bind_property(widget, "visible", label, "visible", G_BINDING_DEFAULT);
    gtk_widget_set_hexpand(widget, TRUE);
    gtk_grid_attach(form, label, 0, row, 1, 1);
    gtk_grid_attach(form, widget, 1, row, 1, 1);
    return widget;
}

static GtkWidget *new_field(const OxSubject *subject, Field field, const char *title,
                            const char *name)
{
    static const OxBehaviour typed = {show_field, .step = N_("Change Time"), .store = store_field};
    GtkWidget *entry = ox_number_entry_new(title);
    gtk_widget_set_name(entry, name);
    gtk_widget_set_hexpand(entry, TRUE);
    if (field == STEP)
        ox_number_entry_set_optional(OX_NUMBER_ENTRY(entry), _("a thousandth of the run"));
    return ox_control_bind(entry, subject, &typed, NULL, field);
}

static GtkWidget *new_choices(const OxSubject *subject, const gsize *member, const Choice *choice)
{
    static const OxBehaviour chosen = {show_choice, FALSE, "toggled", N_("Change Method"), choose};
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_widget_add_css_class(box, "linked");
    for (; choice->title; choice++) {
        GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _(choice->title),
                                         "tooltip-text", _(choice->tooltip), "hexpand", TRUE, NULL);
        ox_box_add(box, ox_control_bind(button, subject, &chosen, member, choice->value));
    }
    return box;
}

static GtkWidget *new_form(const OxSubject *subject)
{
    static const OxBehaviour following = {show_following, FALSE, "toggled", NULL, toggle_following};
    GtkGrid *form = g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 18, NULL);
    add_line(form, _("Start"), new_field(subject, START, _("Start"), "start"));
    GtkWidget *stop =
        add_line(form, C_("time", "Stop"), gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
    ox_box_add(stop, new_field(subject, STOP, C_("time", "Stop"), "stop"));
    GtkWidget *fit =
        g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _("Fit to the network"), "tooltip-text",
                     _("Five periods of the sources, or about five time constants"), NULL);
    ox_box_add(stop, ox_control_bind(fit, subject, &following, NULL, 0));
    add_line(form, _("Intervals"),
             new_field(subject, ROWS, _("Intervals between the rows that are charted and exported"),
                       "intervals"));
    add_line(form, _("Start from"), new_choices(subject, &start_member, starts));
    add_line(form, _("Method"), new_choices(subject, &method_member, methods));
    add_line(form, C_("time", "Steps"), new_choices(subject, &step_member, steps));
    add_line(form, C_("time", "Step"), new_field(subject, STEP, _("Fixed step"), "step"));
    add_line(form, _("Tolerance"),
             new_field(subject, TOLERANCE, _("Relative tolerance"), "tolerance"));
    return GTK_WIDGET(form);
}

static void update(GtkMenuButton *button, guint change, OxDocument *document)
{
    const OxSettings *settings = ox_model_settings(ox_document_get_model(document));
    char span[OX_QUANTITY_SIZE];
    g_autofree char *label = g_strdup_printf(
        _("Run for %s"), ox_quantity_show(span, settings->stop - settings->start, "s", 4));
    if (g_strcmp0(label, gtk_menu_button_get_label(button)) != 0)
        gtk_menu_button_set_label(button, label);
    ox_controls_refresh(GTK_WIDGET(gtk_menu_button_get_popover(button)), FALSE);
}

static void on_shown(GtkWidget *popover)
{
    ox_controls_refresh(popover, FALSE);
}

GtkWidget *ox_time_form_button_new(OxDocument *document)
{
    OxSubject subject = {document, ox_document_get_model(document), OX_SETTINGS_ID};
    GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "child", new_form(&subject), NULL);
    gtk_widget_add_css_class(popover, "form");
    g_signal_connect(popover, "show", G_CALLBACK(on_shown), NULL);
    g_signal_connect(popover, "closed", G_CALLBACK(ox_typing_flush), NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "direction", GTK_ARROW_UP, "valign",
                                     GTK_ALIGN_CENTER, "hexpand", FALSE, "tooltip-text",
                                     _("Time Settings"), "popover", popover, NULL);
    ox_widget_set_label(button, _("Time Settings"));
    gtk_widget_add_css_class(button, "flat");
    gtk_widget_add_css_class(button, "quiet");
    g_object_set_data_full(G_OBJECT(button), "ox-follower", ox_stop_follower_new(document),
                           g_object_unref);
    g_signal_connect_object(document, "changed", G_CALLBACK(update), button, G_CONNECT_SWAPPED);
    update(GTK_MENU_BUTTON(button), OX_CHANGE_ALL, document);
    return button;
}
