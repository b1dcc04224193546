#include "app/application.h"
#include "app/canvas/circuit/fitting.h"
#include "app/naming.h"
#include "app/recent.h"
#include "app/start-page.h"
#include "app/tooltip.h"
#include "app/window-private.h"
#include "model/edit.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(OxWindow, ox_window, ADW_TYPE_APPLICATION_WINDOW)

enum {
    PROP_SIDEBAR_SHOWN = 1
};

static void show_toast(OxWindow *self, const char *text)
{
    g_autofree char *markup = g_markup_escape_text(text, -1);
    AdwToast *toast = adw_toast_new(markup);
    adw_toast_set_priority(toast, ADW_TOAST_PRIORITY_HIGH);
    adw_toast_set_timeout(toast, 4);
    adw_toast_overlay_add_toast(self->toasts, toast);
}

void ox_window_show_error(OxWindow *self, const char *heading, const char *body)
{
    GtkWidget *dialog = adw_message_dialog_new(GTK_WINDOW(self), heading, body);
    adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(dialog), "close", _("_Close"));
    adw_message_dialog_set_default_response(ADW_MESSAGE_DIALOG(dialog), "close");
    gtk_window_present(GTK_WINDOW(dialog));
}

/* An answer may close the window, and GTK would still look at it when the dialog is freed. */
static void let_go_of_parent(GtkWindow *dialog)
{
    gtk_window_set_transient_for(dialog, NULL);
}

AdwMessageDialog *ox_window_ask(OxWindow *self, const char *heading, const char *body,
                                OxAnsweredFunc answered)
{
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(GTK_WINDOW(self), heading, body));
    adw_message_dialog_add_response(dialog, "cancel", _("_Cancel"));
    adw_message_dialog_set_close_response(dialog, "cancel");
    g_signal_connect(dialog, "response", G_CALLBACK(let_go_of_parent), NULL);
    g_signal_connect_object(dialog, "response", G_CALLBACK(answered), self, 0);
    return dialog;
}

void ox_window_finish_typing(OxWindow *self)
{
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
    if (self->canvas_pane && (GTK_IS_TEXT(focus) || GTK_IS_TEXT_VIEW(focus)))
        gtk_widget_grab_focus(self->canvas_pane);
}

gboolean ox_window_shows_network(OxWindow *self)
{
    return self->document && ox_model_settings(ox_document_get_model(self->document))->network;
}

static void update_title(OxWindow *self)
{
    OxDocument *document = self->document;
    g_autofree char *name = document ? ox_document_dup_name(document) : g_strdup(_("Oxbow"));
    gboolean modified = document && ox_document_is_modified(document);
    g_autofree char *title = g_strconcat(modified ? "• " : "", name, NULL);
    GFile *file = document ? ox_document_get_file(document) : NULL;
    g_autofree char *file_name = file ? g_filename_display_basename(g_file_peek_path(file)) : NULL;
    gtk_window_set_title(GTK_WINDOW(self), title);
    adw_window_title_set_title(self->title, title);
    adw_window_title_set_subtitle(self->title, g_strcmp0(file_name, name) ? file_name : NULL);
}

static void update_actions(OxWindow *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    const OxModel *model = self->document ? ox_document_get_model(self->document) : NULL;
    const char *undo = model ? ox_model_undo_label(model) : NULL;
    const char *redo = model ? ox_model_redo_label(model) : NULL;
    gboolean has_links = model && !ox_window_shows_network(self);
    gtk_widget_action_set_enabled(widget, "win.show-loops", has_links);
    gtk_widget_action_set_enabled(widget, "win.show-trace", has_links);
    gboolean is_editable = has_links && !ox_model_settings(model)->locked;
    gboolean is_diagram = is_editable && !ox_model_wants_to_run(model) &&
                          ox_model_items(model, OX_ITEM_ELEMENT)->len > 0;
    gtk_widget_action_set_enabled(widget, "win.undo", undo != NULL);
    gtk_widget_action_set_enabled(widget, "win.redo", redo != NULL);
    gtk_widget_action_set_enabled(widget, "win.merge-file", is_editable);
    gtk_widget_action_set_enabled(widget, "win.opening-report", self->report != NULL);
    gtk_widget_action_set_enabled(widget, "win.save", model != NULL);
    gtk_widget_action_set_enabled(widget, "win.export", model != NULL);
    gtk_widget_action_set_enabled(widget, "win.print", model != NULL);
    gtk_widget_action_set_enabled(widget, "win.save-as", model != NULL);
    gtk_widget_action_set_enabled(widget, "win.simulate", is_diagram);
    gtk_widget_set_visible(self->simulate_button, is_diagram);
    gboolean runs = model && ox_model_wants_to_run(model);
    gtk_widget_action_set_enabled(widget, "win.explore", runs);
    gtk_widget_action_set_enabled(widget, "win.show-explore", runs);
    gtk_widget_set_visible(self->explore_button, runs);
    if (!runs)
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->explore_button), FALSE);
    const char *const of_documents[] = {"win.lesson", "win.show-lesson", "win.present",
                                        "win.handout"};
    for (guint i = 0; i < G_N_ELEMENTS(of_documents); i++)
        gtk_widget_action_set_enabled(widget, of_documents[i], model != NULL);
    gtk_widget_set_visible(self->lesson_button, model != NULL);
    gtk_widget_set_visible(self->undo_button, model != NULL);
    gtk_widget_set_visible(self->redo_button, model != NULL);
    gtk_widget_set_visible(self->sidebar_button, model != NULL);

    /* Translators: %s names an edit, such as "Move". */
    g_autofree char *undo_tip = undo ? g_strdup_printf(_("Undo: %s"), undo) : g_strdup(_("Undo"));
    g_autofree char *redo_tip = redo ? g_strdup_printf(_("Redo: %s"), redo) : g_strdup(_("Redo"));
    ox_widget_update_tooltip(self->undo_button, undo_tip);
    ox_widget_update_tooltip(self->redo_button, redo_tip);
    update_title(self);
}

static void fit_menu(OxWindow *self)
{
    GtkMenuButton *button = GTK_MENU_BUTTON(
        gtk_widget_get_template_child(GTK_WIDGET(self), OX_TYPE_WINDOW, "menu_button"));
    g_autoptr(GMenuModel) menu =
        ox_menu_fit(gtk_menu_button_get_menu_model(button), ox_window_shows_network(self));
    if (menu != gtk_menu_button_get_menu_model(button))
        gtk_menu_button_set_menu_model(button, menu);
}

OxWindow *ox_window_show_document(OxWindow *self, OxDocument *document)
{
    if (self->document)
        self = ox_window_new(gtk_window_get_application(GTK_WINDOW(self)));
    self->document = g_object_ref(document);
    self->draft = ox_draft_new();
    ox_draft_follow(self->draft, document);
    g_signal_connect_object(document, "file-changed", G_CALLBACK(update_actions), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "message", G_CALLBACK(show_toast), self, G_CONNECT_SWAPPED);
    ox_window_build_content(self);
    fit_menu(self);
    update_actions(self);
    gtk_window_present(GTK_WINDOW(self));
    gtk_widget_grab_focus(self->canvas_pane);
    return self;
}

OxDocument *ox_window_get_document(OxWindow *self)
{
    return self->document;
}

static gboolean on_drop(OxWindow *self, const GValue *value)
{
    for (const GSList *node = g_value_get_boxed(value); node; node = node->next)
        ox_window_open(self, node->data);
    return TRUE;
}

static gboolean ox_window_close_request(GtkWindow *window)
{
    if (ox_window_ask_to_save(OX_WINDOW(window)))
        return TRUE;
    int width, height;
    gtk_window_get_default_size(window, &width, &height);
    g_settings_set(ox_application_settings(), "window-size", "(ii)", width, height);
    g_settings_set_boolean(ox_application_settings(), "maximized", gtk_window_is_maximized(window));
    return GTK_WINDOW_CLASS(ox_window_parent_class)->close_request(window);
}

static void ox_window_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_boolean(value, OX_WINDOW(object)->sidebar_shown);
}

static void ox_window_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    OX_WINDOW(object)->sidebar_shown = g_value_get_boolean(value);
}

static void ox_window_dispose(GObject *object)
{
    OxWindow *self = OX_WINDOW(object);
    if (self->document) {
        g_signal_handlers_disconnect_by_data(self->document, self);
        g_signal_handlers_disconnect_by_data(ox_document_get_session(self->document), self);
    }
    g_clear_object(&self->chooser);
    ox_window_forget_report(self);
    if (self->draft)
        ox_draft_discard(self->draft);
    g_clear_object(&self->draft);
    G_OBJECT_CLASS(ox_window_parent_class)->dispose(object);
    g_clear_object(&self->document);
}

static void ox_window_class_init(OxWindowClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    object_class->dispose = ox_window_dispose;
    object_class->get_property = ox_window_get_property;
    object_class->set_property = ox_window_set_property;
    GTK_WINDOW_CLASS(class)->close_request = ox_window_close_request;
    g_object_class_install_property(
        object_class, PROP_SIDEBAR_SHOWN,
        g_param_spec_boolean("sidebar-shown", NULL, NULL, TRUE,
                             G_PARAM_READWRITE | G_PARAM_CONSTRUCT | G_PARAM_STATIC_STRINGS));

    gtk_widget_class_set_template_from_resource(widget_class, OX_RESOURCES "/ui/window.ui");
    gtk_widget_class_bind_template_child(widget_class, OxWindow, title);
    gtk_widget_class_bind_template_child(widget_class, OxWindow, open_button);
    gtk_widget_class_bind_template_child(widget_class, OxWindow, undo_button);
    gtk_widget_class_bind_template_child(widget_class, OxWindow, redo_button);
    gtk_widget_class_bind_template_child(widget_class, OxWindow, simulate_button);
    gtk_widget_class_bind_template_child(widget_class, OxWindow, explore_button);
    gtk_widget_class_bind_template_child(widget_class, OxWindow, lesson_button);
    gtk_widget_class_bind_template_child(widget_class, OxWindow, sidebar_button);
    gtk_widget_class_bind_template_child(widget_class, OxWindow, toasts);
    gtk_widget_class_bind_template_child_full(widget_class, "menu_button", FALSE, 0);
    ox_window_install_actions(widget_class);
}

static void ox_window_init(OxWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    ox_naming_watch(GTK_WINDOW(self));
    adw_toast_overlay_set_child(self->toasts, ox_start_page_new());

    GSettings *settings = ox_application_settings();
    int width, height;
    g_settings_get(settings, "window-size", "(ii)", &width, &height);
    gtk_window_set_default_size(GTK_WINDOW(self), width, height);
    if (g_settings_get_boolean(settings, "maximized"))
        gtk_window_maximize(GTK_WINDOW(self));
    g_signal_connect_object(settings, "changed::recent-files",
                            G_CALLBACK(ox_window_update_open_menu), self, G_CONNECT_SWAPPED);

    GtkDropTarget *drop = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
    g_signal_connect_swapped(drop, "drop", G_CALLBACK(on_drop), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drop));
    ox_window_update_open_menu(self);
    update_actions(self);
}

OxWindow *ox_window_new(GtkApplication *application)
{
    return g_object_new(OX_TYPE_WINDOW, "application", application, NULL);
}
