#include "app/charts/time-button.h"

#include "app/charts/run-options.h"
#include "app/panels/number-entry.h"
#include "app/panels/typing.h"
#include "expr/number.h"
#include "model/edit.h"
#include "model/readiness.h"

#include <glib/gi18n.h>

/* Of the form in the template. */
#define N_ROWS 5

struct _OxTimeButton {
    AdwBin parent;
    GtkWidget *button, *unit, *euler, *rk2, *rk4, *refusal, *playback_note;
    OxNumberEntry *start, *stop, *dt;
    OxDocument *document;
};

G_DEFINE_FINAL_TYPE(OxTimeButton, ox_time_button, ADW_TYPE_BIN)

static const OxSettings *settings_of(OxTimeButton *self)
{
    return ox_model_settings(ox_document_get_model(self->document));
}

static double present_dt(OxTimeButton *self)
{
    OxSession *session = ox_document_get_session(self->document);
    return ox_session_in_playback(session) ? ox_session_get_dt(session) : settings_of(self)->dt;
}

static void update_label(OxTimeButton *self)
{
    g_autofree char *label = ox_trust_describe_method(settings_of(self)->method, present_dt(self));
    if (g_strcmp0(label, gtk_menu_button_get_label(GTK_MENU_BUTTON(self->button))) != 0)
        gtk_menu_button_set_label(GTK_MENU_BUTTON(self->button), label);
    gtk_widget_set_visible(self->playback_note,
                           ox_session_in_playback(ox_document_get_session(self->document)));
}

static void update_fields(OxTimeButton *self)
{
    const OxSettings *settings = settings_of(self);
    OxRange span = ox_session_get_span(ox_document_get_session(self->document));
    ox_number_entry_set_value(self->start, span.low);
    ox_number_entry_set_value(self->stop, span.high);
    ox_number_entry_set_value(self->dt, present_dt(self));
    ox_typing_show(self->unit, settings->time_unit);
    gtk_widget_set_sensitive(GTK_WIDGET(self->start), !settings->start_from);
    gtk_widget_set_sensitive(GTK_WIDGET(self->stop), !settings->stop_from);
    gtk_widget_set_sensitive(GTK_WIDGET(self->dt), !settings->dt_from);
    GtkWidget *methods[] = {
        [OX_METHOD_EULER] = self->euler, [OX_METHOD_RK2] = self->rk2, [OX_METHOD_RK4] = self->rk4};
    if (settings->method < G_N_ELEMENTS(methods))
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(methods[settings->method]), TRUE);
    gtk_widget_set_visible(self->refusal, FALSE);
    update_label(self);
}

/* Refused numbers stay in their fields, since a change to another may make them right. */
static void show_refusal(OxTimeButton *self, const GError *error)
{
    gtk_label_set_text(GTK_LABEL(self->refusal), error ? error->message : "");
    gtk_widget_set_visible(self->refusal, error != NULL);
}

static void put_settings(OxTimeButton *self, OxSettings *draft, const char *label)
{
    OxModel *model = ox_document_get_model(self->document);
    ox_model_begin(model, label);
    ox_model_put(model, draft);
    ox_model_commit(model);
}

static void on_time_typed(OxTimeButton *self, OxNumberEntry *entry)
{
    OxSession *session = ox_document_get_session(self->document);
    double start = ox_number_entry_get_value(self->start),
           stop = ox_number_entry_get_value(self->stop);
    double dt = ox_number_entry_get_value(self->dt);
    g_autoptr(GError) error = NULL;
    if (entry == self->dt && ox_session_in_playback(session)) {
        ox_session_set_dt(session, dt, &error);
    } else if (ox_time_check(start, stop, dt, &error)) {
        OxSettings *draft = ox_item_copy(settings_of(self));
        draft->start = start;
        draft->stop = stop;
        draft->dt = dt;
        put_settings(self, draft, _("Change Time"));
    }
    show_refusal(self, error);
}

static void on_method_clicked(OxTimeButton *self, GtkWidget *button)
{
    OxSettings *draft = ox_item_copy(settings_of(self));
    draft->method = button == self->rk4   ? OX_METHOD_RK4
                    : button == self->rk2 ? OX_METHOD_RK2
                                          : OX_METHOD_EULER;
    put_settings(self, draft, _("Change Method"));
}

static gboolean store_unit(const char *text, gpointer data, GError **error)
{
    g_autofree char *unit = g_strstrip(g_strdup(text));
    OxSettings *draft = ox_item_copy(settings_of(data));
    ox_text_set(&draft->time_unit, unit);
    put_settings(data, draft, _("Change Time Unit"));
    return TRUE;
}

/* Closing the popover commits what was being typed, and a refusal must not vanish with it. */
static void on_closed(OxTimeButton *self)
{
    ox_typing_flush(GTK_WIDGET(self));
    if (gtk_widget_get_visible(self->refusal))
        ox_document_message(self->document, gtk_label_get_text(GTK_LABEL(self->refusal)));
    update_fields(self);
}

static void ox_time_button_finalize(GObject *object)
{
    g_clear_object(&OX_TIME_BUTTON(object)->document);
    G_OBJECT_CLASS(ox_time_button_parent_class)->finalize(object);
}

static void ox_time_button_class_init(OxTimeButtonClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = ox_time_button_finalize;
    g_type_ensure(OX_TYPE_NUMBER_ENTRY);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/io/github/oxbow/Oxbow/ui/results-time.ui");
    gtk_widget_class_bind_template_child(widget_class, OxTimeButton, button);
    gtk_widget_class_bind_template_child(widget_class, OxTimeButton, unit);
    gtk_widget_class_bind_template_child(widget_class, OxTimeButton, euler);
    gtk_widget_class_bind_template_child(widget_class, OxTimeButton, rk2);
    gtk_widget_class_bind_template_child(widget_class, OxTimeButton, rk4);
    gtk_widget_class_bind_template_child(widget_class, OxTimeButton, refusal);
    gtk_widget_class_bind_template_child(widget_class, OxTimeButton, playback_note);
    gtk_widget_class_bind_template_child(widget_class, OxTimeButton, start);
    gtk_widget_class_bind_template_child(widget_class, OxTimeButton, stop);
    gtk_widget_class_bind_template_child(widget_class, OxTimeButton, dt);
    gtk_widget_class_bind_template_callback(widget_class, on_time_typed);
    gtk_widget_class_bind_template_callback(widget_class, on_method_clicked);
    gtk_widget_class_bind_template_callback(widget_class, update_fields);
}

static void ox_time_button_init(OxTimeButton *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    ox_typing_attach(self->unit, store_unit, self);
    g_signal_connect_object(gtk_menu_button_get_popover(GTK_MENU_BUTTON(self->button)), "closed",
                            G_CALLBACK(on_closed), self, G_CONNECT_SWAPPED);
}

GtkWidget *ox_time_button_new(OxDocument *document)
{
    OxTimeButton *self = g_object_new(OX_TYPE_TIME_BUTTON, NULL);
    self->document = g_object_ref(document);
    OxSession *session = ox_document_get_session(document);
    g_signal_connect_object(document, "changed", G_CALLBACK(update_fields), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(session, "state-changed", G_CALLBACK(update_label), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(session, "cursor-changed", G_CALLBACK(update_label), self,
                            G_CONNECT_SWAPPED);
    ox_run_options_attach(GTK_GRID(gtk_widget_get_parent(self->unit)), N_ROWS, document);
    update_fields(self);
    return GTK_WIDGET(self);
}
