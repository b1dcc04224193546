#include "app/panels/typing.h"

#define REASON_SECONDS 5

typedef struct {
    GtkWidget *field;
    OxTypingStore store;
    gpointer data;
    char *stored;
    gboolean storing;
    GtkWidget *reason; /* a popover, while a refusal is on show */
    guint reason_timer;
} Typing;

static Typing *typing_of(GtkWidget *field)
{
    return g_object_get_data(G_OBJECT(field), "ox-typing");
}

char *ox_typing_dup_text(GtkWidget *field)
{
    char *text = NULL;
    if (GTK_IS_TEXT_VIEW(field))
        g_object_get(gtk_text_view_get_buffer(GTK_TEXT_VIEW(field)), "text", &text, NULL);
    else
        text = g_strdup(gtk_editable_get_text(GTK_EDITABLE(field)));
    return text;
}

static gboolean holds(GtkWidget *field, const char *text)
{
    g_autofree char *present = ox_typing_dup_text(field);
    return g_str_equal(present, text);
}

void ox_typing_set_text(GtkWidget *field, const char *text)
{
    if (holds(field, text))
        return;
    if (GTK_IS_TEXT_VIEW(field)) {
        gtk_text_buffer_set_text(gtk_text_view_get_buffer(GTK_TEXT_VIEW(field)), text, -1);
        return;
    }
    gtk_editable_set_text(GTK_EDITABLE(field), text);
    if (gtk_widget_get_state_flags(field) & GTK_STATE_FLAG_FOCUS_WITHIN)
        gtk_editable_set_position(GTK_EDITABLE(field), -1);
}

void ox_typing_revert(GtkWidget *field)
{
    ox_typing_set_text(field, typing_of(field)->stored);
}

static gboolean is_pending(const Typing *typing)
{
    return !typing->storing && !holds(typing->field, typing->stored);
}

void ox_typing_show(GtkWidget *field, const char *stored)
{
    Typing *typing = typing_of(field);
    gboolean pending = is_pending(typing);
    g_free(typing->stored);
    typing->stored = g_strdup(stored ? stored : "");
    if (!pending)
        ox_typing_revert(field);
}

static void hide_reason(Typing *typing)
{
    if (!typing->reason)
        return;
    g_clear_handle_id(&typing->reason_timer, g_source_remove);
    g_clear_pointer(&typing->reason, gtk_widget_unparent);
    gtk_widget_remove_css_class(typing->field, "error");
    gtk_accessible_reset_property(GTK_ACCESSIBLE(typing->field),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
}

static void on_reason_read(gpointer data)
{
    Typing *typing = data;
    typing->reason_timer = 0;
    hide_reason(typing);
}

static void show_reason(Typing *typing, const char *reason)
{
    hide_reason(typing);
    if (!gtk_widget_get_mapped(typing->field))
        return;
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", reason, "wrap", TRUE, "wrap-mode",
                                    PANGO_WRAP_WORD_CHAR, "max-width-chars", 32, NULL);
    typing->reason = g_object_new(GTK_TYPE_POPOVER, "name", "refusal", "child", label, "autohide",
                                  FALSE, "can-focus", FALSE, "has-arrow", FALSE, NULL);
    gtk_widget_set_parent(typing->reason, typing->field);
    gtk_popover_popup(GTK_POPOVER(typing->reason));
    typing->reason_timer = g_timeout_add_once(REASON_SECONDS * 1000, on_reason_read, typing);
    gtk_widget_add_css_class(typing->field, "error");
    gtk_accessible_update_property(GTK_ACCESSIBLE(typing->field),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, reason, -1);
}

/* Refused text stays to be corrected, unless the user is leaving the field. */
static void commit(Typing *typing, gboolean leaving)
{
    if (!is_pending(typing))
        return;
    g_autoptr(GtkWidget) alive = g_object_ref(typing->field);
    g_autofree char *text = ox_typing_dup_text(alive);
    g_autoptr(GError) error = NULL;
    typing->storing = TRUE;
    gboolean stored = typing->store(text, typing->data, &error);
    typing->storing = FALSE;
    if (stored || leaving)
        ox_typing_revert(alive);
    if (error)
        show_reason(typing, error->message);
}

static void on_enter(Typing *typing)
{
    commit(typing, FALSE);
}

static void on_leave(Typing *typing)
{
    commit(typing, TRUE);
}

static gboolean has_own_undo(GtkWidget *field)
{
    return !GTK_IS_ENTRY(field) || gtk_editable_get_enable_undo(GTK_EDITABLE(field));
}

static gboolean on_key(Typing *typing, guint key, guint code, GdkModifierType modifiers)
{
    gboolean undo =
        key == GDK_KEY_z && (modifiers & GDK_CONTROL_MASK) && !has_own_undo(typing->field);
    if ((key == GDK_KEY_Escape || undo) && is_pending(typing)) {
        ox_typing_revert(typing->field);
        return GDK_EVENT_STOP;
    }
    gboolean enter = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;
    if (!enter || !GTK_IS_TEXT_VIEW(typing->field) || (modifiers & GDK_SHIFT_MASK))
        return GDK_EVENT_PROPAGATE;
    on_enter(typing);
    return GDK_EVENT_STOP;
}

static void typing_free(gpointer data)
{
    Typing *typing = data;
    g_free(typing->stored);
    g_free(typing);
}

/* An entry without an undo of its own would still swallow the keys, which are the model's then. */
static void pass_on_undo(GtkEditable *entry)
{
    GtkWidget *text = GTK_WIDGET(gtk_editable_get_delegate(entry));
    gtk_widget_action_set_enabled(text, "text.undo", FALSE);
    gtk_widget_action_set_enabled(text, "text.redo", FALSE);
}

void ox_typing_attach(GtkWidget *field, OxTypingStore store, gpointer data)
{
    Typing *typing = g_new(Typing, 1);
    *typing = (Typing){field, store, data, ox_typing_dup_text(field)};
    g_object_set_data_full(G_OBJECT(field), "ox-typing", typing, typing_free);

    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), typing);
    gtk_widget_add_controller(field, keys);

    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_leave), typing);
    gtk_widget_add_controller(field, focus);

    if (!has_own_undo(field))
        pass_on_undo(GTK_EDITABLE(field));
    if (GTK_IS_ENTRY(field)) {
        g_signal_connect_swapped(field, "activate", G_CALLBACK(on_enter), typing);
        g_signal_connect_swapped(field, "changed", G_CALLBACK(hide_reason), typing);
        g_signal_connect_swapped(field, "unmap", G_CALLBACK(hide_reason), typing);
    }
}

GtkWidget *ox_typing_find_pending(GtkWidget *within)
{
    GtkRoot *root = gtk_widget_get_root(within);
    GtkWidget *field = root ? gtk_root_get_focus(root) : NULL;
    while (field && !typing_of(field))
        field = gtk_widget_get_parent(field);
    if (!field || !gtk_widget_is_ancestor(field, within))
        return NULL;
    return is_pending(typing_of(field)) ? field : NULL;
}

void ox_typing_flush(GtkWidget *within)
{
    GtkWidget *field = ox_typing_find_pending(within);
    if (field)
        on_leave(typing_of(field));
}
