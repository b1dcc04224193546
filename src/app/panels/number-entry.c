#include "app/panels/number-entry.h"

#include "app/direction.h"
#include "expr/number.h"
#include "model/network/quantities/quantity.h"

#include <math.h>

struct _OxNumberEntry {
    GtkEntry parent;
    double value;
    int digits;
    gboolean optional;
    const char *unit; /* interned; NULL unless it takes quantities */
    OxTypingStore store;
    gpointer store_data;
    gboolean entered; /* Enter took the number, and nothing has been done here since */
};

G_DEFINE_FINAL_TYPE(OxNumberEntry, ox_number_entry, GTK_TYPE_ENTRY)

static guint committed_signal;

static gboolean read_typed(const OxNumberEntry *self, const char *text, double *value,
                           GError **error)
{
    return self->unit ? ox_quantity_read_typed(text, self->unit, value, error)
                      : ox_number_read_typed(text, value, error);
}

static gboolean store_number(const char *text, gpointer data, GError **error)
{
    OxNumberEntry *self = data;
    g_autofree char *trimmed = g_strstrip(g_strdup(text));
    if (self->store)
        return self->store(trimmed, self->store_data, error);
    double value = NAN;
    if ((*trimmed || !self->optional) && !read_typed(self, trimmed, &value, error))
        return FALSE;
    if (value == self->value || (isnan(value) && isnan(self->value)))
        return TRUE;
    ox_number_entry_set_value(self, value);
    g_signal_emit(self, committed_signal, 0);
    return TRUE;
}

static void on_activate(OxNumberEntry *self)
{
    GtkWidget *parent = gtk_widget_get_parent(GTK_WIDGET(self));
    self->entered = parent && !ox_typing_find_pending(parent);
}

static void forget_enter(OxNumberEntry *self)
{
    self->entered = FALSE;
}

/* A number is mostly replaced, so the click that comes to it selects it all. */
static void on_press(GtkGesture *click, int n_presses, double x, double y, OxNumberEntry *self)
{
    gboolean editing =
        (gtk_widget_get_state_flags(GTK_WIDGET(self)) & GTK_STATE_FLAG_FOCUS_WITHIN) &&
        !self->entered;
    if (editing && n_presses == 1)
        return;
    forget_enter(self);
    gtk_gesture_set_state(click, GTK_EVENT_SEQUENCE_CLAIMED);
    gtk_widget_grab_focus(GTK_WIDGET(self));
    gtk_editable_select_region(GTK_EDITABLE(self), 0, -1);
}

static void watch_input(OxNumberEntry *self)
{
    GtkEventController *click = GTK_EVENT_CONTROLLER(gtk_gesture_click_new());
    gtk_event_controller_set_propagation_phase(click, GTK_PHASE_CAPTURE);
    g_signal_connect(click, "pressed", G_CALLBACK(on_press), self);
    gtk_widget_add_controller(GTK_WIDGET(self), click);

    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(forget_enter), self);
    gtk_widget_add_controller(GTK_WIDGET(self), focus);
    g_signal_connect(self, "changed", G_CALLBACK(forget_enter), NULL);
    g_signal_connect_after(self, "activate", G_CALLBACK(on_activate), NULL);
}

static void ox_number_entry_class_init(OxNumberEntryClass *class)
{
    committed_signal = g_signal_new("committed", OX_TYPE_NUMBER_ENTRY, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 0);
}

static void ox_number_entry_init(OxNumberEntry *self)
{
    GtkEditable *editable = GTK_EDITABLE(self);
    self->value = NAN;
    ox_widget_keep_left_to_right(GTK_WIDGET(self));
    gtk_editable_set_width_chars(editable, 3);
    gtk_editable_set_max_width_chars(editable, 22);
    gtk_editable_set_alignment(editable, 0.5F);
    /* Undo is the model's, once the number is committed. */
    gtk_editable_set_enable_undo(editable, FALSE);
    gtk_text_set_propagate_text_width(GTK_TEXT(gtk_editable_get_delegate(editable)), TRUE);
    gtk_entry_set_input_purpose(GTK_ENTRY(self), GTK_INPUT_PURPOSE_NUMBER);
    gtk_widget_set_valign(GTK_WIDGET(self), GTK_ALIGN_CENTER);
    gtk_widget_add_css_class(GTK_WIDGET(self), "number");
    ox_typing_attach(GTK_WIDGET(self), store_number, self);
    watch_input(self);
}

GtkWidget *ox_number_entry_new(const char *title)
{
    GtkWidget *self = g_object_new(OX_TYPE_NUMBER_ENTRY, "tooltip-text", title, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
    return self;
}

void ox_number_entry_set_optional(OxNumberEntry *self, const char *placeholder)
{
    self->optional = TRUE;
    gtk_entry_set_placeholder_text(GTK_ENTRY(self), placeholder);
    if (placeholder)
        gtk_editable_set_width_chars(GTK_EDITABLE(self), MAX(3, g_utf8_strlen(placeholder, -1)));
}

void ox_number_entry_set_digits(OxNumberEntry *self, int digits)
{
    self->digits = digits;
    ox_number_entry_set_value(self, self->value);
}

void ox_number_entry_set_unit(OxNumberEntry *self, const char *unit)
{
    if (self->unit == g_intern_string(unit))
        return;
    self->unit = g_intern_string(unit);
    gtk_entry_set_input_purpose(GTK_ENTRY(self),
                                unit ? GTK_INPUT_PURPOSE_FREE_FORM : GTK_INPUT_PURPOSE_NUMBER);
    ox_number_entry_set_value(self, self->value);
}

void ox_number_entry_delegate(OxNumberEntry *self, OxTypingStore store, gpointer data)
{
    self->store = store;
    self->store_data = data;
    gtk_entry_set_input_purpose(GTK_ENTRY(self), GTK_INPUT_PURPOSE_FREE_FORM);
}

void ox_number_entry_set_value(OxNumberEntry *self, double value)
{
    char buffer[OX_QUANTITY_SIZE];
    self->value = value;
    const char *text = self->unit ? ox_quantity_show(buffer, value, self->unit, self->digits)
                                  : ox_number_show(buffer, value, self->digits);
    ox_typing_show(GTK_WIDGET(self), isnan(value) ? NULL : text);
}

double ox_number_entry_get_value(OxNumberEntry *self)
{
    return self->value;
}

gboolean ox_number_entry_was_just_entered(OxNumberEntry *self)
{
    return self->entered;
}
