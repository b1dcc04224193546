#include "app/export/dialog.h"

#include "app/application.h"
#include "app/export/choices.h"
#include "app/export/destination.h"
#include "app/export/output.h"
#include "app/export/preview.h"

#include <glib/gi18n.h>

typedef struct {
    const char *button; /* in the template */
    const char *extension;
    gboolean table;
} Format;

static const Format formats[] = {
    {"pdf", ".pdf"}, {"svg", ".svg"}, {"png", ".png"}, {"csv", ".csv", TRUE}, {"tsv", ".tsv", TRUE},
};

static const char *const subject_buttons[OX_N_SUBJECTS] = {
    "diagram", "selection", "loop", "chart", "links", "loop_table", "model",
};

struct _OxExportDialog {
    AdwWindow parent;
    GtkWidget *options, *preview, *caption, *choice, *transparent, *picture_formats, *table_formats;
    GtkWidget *model_format;
    OxDocument *document;
    OxCanvas *canvas;
    OxSubject subject;
    gboolean filling; /* the controls are being set, and not by the user */
};

G_DEFINE_FINAL_TYPE(OxExportDialog, ox_export_dialog, ADW_TYPE_WINDOW)

/* The next dialog starts with these formats, for pictures and for tables. */
static const Format *chosen_formats[2] = {&formats[0], &formats[3]};

static gpointer child(OxExportDialog *self, const char *name)
{
    return gtk_widget_get_template_child(GTK_WIDGET(self), OX_TYPE_EXPORT_DIALOG, name);
}

static gboolean is_network(const OxExportDialog *self)
{
    return ox_model_settings(ox_document_get_model(self->document))->network;
}

static const char *extension(const OxExportDialog *self)
{
    if (self->subject == OX_SUBJECT_MODEL)
        return is_network(self) ? ".mo" : ".xmile";
    return chosen_formats[ox_subject_is_table(self->subject)]->extension;
}

static OxExportJob *new_job(const OxExportDialog *self)
{
    return ox_export_job_new(self->document, self->canvas, self->subject,
                             gtk_drop_down_get_selected(GTK_DROP_DOWN(self->choice)),
                             gtk_check_button_get_active(GTK_CHECK_BUTTON(self->transparent)));
}

static void enable_actions(OxExportDialog *self, gboolean enabled)
{
    GtkWidget *widget = GTK_WIDGET(self);
    gtk_widget_action_set_enabled(widget, "export.save", enabled);
    gtk_widget_action_set_enabled(widget, "export.copy",
                                  enabled && self->subject != OX_SUBJECT_MODEL);
    gtk_widget_action_set_enabled(widget, "export.print",
                                  enabled && ox_subject_is_picture(self->subject));
}

static void on_previewed(AdwBin *bin, const char *caption)
{
    OxExportDialog *self = OX_EXPORT_DIALOG(gtk_widget_get_root(GTK_WIDGET(bin)));
    if (!self)
        return;
    const OxLoopList *loops = ox_document_get_loops(self->document);
    g_autofree char *warning = g_strdup_printf(
        _("The list is incomplete: it has %u loops, and there are more."), loops->loops->len);
    gboolean incomplete = self->subject == OX_SUBJECT_LOOP_TABLE && !loops->complete;
    gtk_label_set_text(GTK_LABEL(self->caption), incomplete ? warning : caption ? caption : "");
    if (!caption)
        enable_actions(self, FALSE);
}

/* Nobody has to wait for the preview in order to export. */
static void update_preview(OxExportDialog *self)
{
    if (self->filling)
        return;
    enable_actions(self, TRUE);
    gtk_label_set_text(GTK_LABEL(self->caption), _("Preparing the preview…"));
    ox_export_preview(ADW_BIN(self->preview), new_job(self), extension(self), on_previewed);
}

static const char *chosen_title(const OxExportDialog *self)
{
    return gtk_string_object_get_string(
        gtk_drop_down_get_selected_item(GTK_DROP_DOWN(self->choice)));
}

static void show_subject(OxExportDialog *self, OxSubject subject)
{
    g_autoptr(GtkStringList) choices = ox_export_list_choices(self->document, subject);
    self->subject = subject;
    self->filling = TRUE;
    gtk_drop_down_set_model(GTK_DROP_DOWN(self->choice), G_LIST_MODEL(choices));
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->choice),
                               ox_export_first_choice(self->document, self->canvas, subject));
    self->filling = FALSE;
    gtk_widget_set_visible(self->choice, *chosen_title(self) != '\0');
    gtk_widget_set_visible(self->picture_formats, ox_subject_is_picture(subject));
    gtk_widget_set_visible(self->table_formats, ox_subject_is_table(subject));
    gtk_widget_set_visible(self->model_format, subject == OX_SUBJECT_MODEL);
    gtk_widget_set_visible(self->transparent, ox_subject_is_picture(subject));
    update_preview(self);
}

static void on_subject_toggled(OxExportDialog *self, GtkCheckButton *button)
{
    if (!gtk_check_button_get_active(button))
        return;
    /* A mnemonic leaves the focus behind, perhaps on an option that is about to be hidden. */
    gtk_widget_grab_focus(GTK_WIDGET(button));
    for (OxSubject subject = 0; subject < OX_N_SUBJECTS; subject++)
        if (button == child(self, subject_buttons[subject]))
            show_subject(self, subject);
}

static void on_format_toggled(OxExportDialog *self, GtkToggleButton *button)
{
    for (guint i = 0; i < G_N_ELEMENTS(formats); i++) {
        if (button == child(self, formats[i].button) && gtk_toggle_button_get_active(button)) {
            chosen_formats[formats[i].table] = &formats[i];
            update_preview(self);
        }
    }
}

static void save(GtkWidget *widget, const char *action, GVariant *parameter)
{
    OxExportDialog *self = OX_EXPORT_DIALOG(widget);
    g_autofree char *stem =
        ox_export_suggest_stem(self->document, self->subject, chosen_title(self));
    g_autofree char *name = g_strconcat(stem, extension(self), NULL);
    ox_export_choose_destination(GTK_WINDOW(self), self->document, new_job(self), name);
}

static void copy(GtkWidget *widget, const char *action, GVariant *parameter)
{
    OxExportDialog *self = OX_EXPORT_DIALOG(widget);
    g_autoptr(OxExportJob) job = new_job(self);
    ox_export_copy(job, self->document, widget);
    gtk_window_close(GTK_WINDOW(self));
}

static void print(GtkWidget *widget, const char *action, GVariant *parameter)
{
    OxExportDialog *self = OX_EXPORT_DIALOG(widget);
    ox_export_print(new_job(self), self->document, gtk_window_get_transient_for(GTK_WINDOW(self)));
    gtk_window_close(GTK_WINDOW(self));
}

/* Enter exports from any option, which would otherwise take it as a click. */
static gboolean on_enter(GtkWidget *options, GVariant *arguments, gpointer data)
{
    OxExportDialog *self = data;
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
    if (gtk_widget_is_ancestor(focus, self->choice))
        return FALSE;
    if (GTK_IS_TOGGLE_BUTTON(focus))
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(focus), TRUE);
    return gtk_widget_activate_action(options, "export.save", NULL);
}

static void ox_export_dialog_dispose(GObject *object)
{
    OxExportDialog *self = OX_EXPORT_DIALOG(object);
    self->filling = TRUE;
    G_OBJECT_CLASS(ox_export_dialog_parent_class)->dispose(object);
    g_clear_object(&self->document);
}

static void ox_export_dialog_class_init(OxExportDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = ox_export_dialog_dispose;
    gtk_widget_class_set_template_from_resource(widget_class, OX_RESOURCES "/ui/export.ui");
    gtk_widget_class_bind_template_child(widget_class, OxExportDialog, options);
    gtk_widget_class_bind_template_child(widget_class, OxExportDialog, preview);
    gtk_widget_class_bind_template_child(widget_class, OxExportDialog, caption);
    gtk_widget_class_bind_template_child(widget_class, OxExportDialog, choice);
    gtk_widget_class_bind_template_child(widget_class, OxExportDialog, transparent);
    gtk_widget_class_bind_template_child(widget_class, OxExportDialog, picture_formats);
    gtk_widget_class_bind_template_child(widget_class, OxExportDialog, table_formats);
    gtk_widget_class_bind_template_child(widget_class, OxExportDialog, model_format);
    for (guint i = 0; i < OX_N_SUBJECTS; i++)
        gtk_widget_class_bind_template_child_full(widget_class, subject_buttons[i], FALSE, 0);
    for (guint i = 0; i < G_N_ELEMENTS(formats); i++)
        gtk_widget_class_bind_template_child_full(widget_class, formats[i].button, FALSE, 0);

    gtk_widget_class_install_action(widget_class, "export.save", NULL, save);
    gtk_widget_class_install_action(widget_class, "export.copy", NULL, copy);
    gtk_widget_class_install_action(widget_class, "export.print", NULL, print);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_c, GDK_CONTROL_MASK, "export.copy",
                                        NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_p, GDK_CONTROL_MASK, "export.print",
                                        NULL);
}

static void ox_export_dialog_init(OxExportDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (guint i = 0; i < G_N_ELEMENTS(formats); i++) {
        GtkToggleButton *button = child(self, formats[i].button);
        if (chosen_formats[formats[i].table] == &formats[i])
            gtk_toggle_button_set_active(button, TRUE);
        g_signal_connect_swapped(button, "toggled", G_CALLBACK(on_format_toggled), self);
    }
    g_signal_connect_swapped(self->choice, "notify::selected", G_CALLBACK(update_preview), self);
    g_signal_connect_swapped(self->transparent, "toggled", G_CALLBACK(update_preview), self);

    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string("Return|KP_Enter"),
                         gtk_callback_action_new(on_enter, self, NULL)));
    gtk_widget_add_controller(self->options, keys);
}

/* Work in the background may still change the document, and with it what there is to choose. */
static void offer_subjects(OxExportDialog *self)
{
    for (OxSubject subject = 0; subject < OX_N_SUBJECTS; subject++) {
        g_autoptr(GtkStringList) choices = ox_export_list_choices(self->document, subject);
        gboolean any = g_list_model_get_n_items(G_LIST_MODEL(choices)) > 0;
        gtk_widget_set_sensitive(child(self, subject_buttons[subject]), any);
        if (!any && self->subject == subject)
            gtk_check_button_set_active(child(self, subject_buttons[OX_SUBJECT_DIAGRAM]), TRUE);
    }
    show_subject(self, self->subject);
}

/* It has no links or loops, and another language. */
static void suit_network(OxExportDialog *self)
{
    static const OxSubject lacking[] = {OX_SUBJECT_LOOP, OX_SUBJECT_LINKS, OX_SUBJECT_LOOP_TABLE};
    for (guint i = 0; i < G_N_ELEMENTS(lacking); i++)
        gtk_widget_set_visible(child(self, subject_buttons[lacking[i]]), FALSE);
    gtk_check_button_set_label(child(self, subject_buttons[OX_SUBJECT_MODEL]),
                               _("Whole network (_Modelica)"));
    gtk_label_set_text(
        GTK_LABEL(self->model_format),
        _("A model of the Modelica Standard Library, which OpenModelica and others run"));
}

void ox_export_dialog_show(OxDocument *document, OxCanvas *canvas)
{
    OxExportDialog *self = g_object_new(OX_TYPE_EXPORT_DIALOG, "transient-for",
                                        gtk_widget_get_root(GTK_WIDGET(canvas)), NULL);
    self->document = g_object_ref(document);
    self->canvas = canvas;
    if (is_network(self))
        suit_network(self);
    for (guint i = 0; i < OX_N_SUBJECTS; i++)
        g_signal_connect_swapped(child(self, subject_buttons[i]), "toggled",
                                 G_CALLBACK(on_subject_toggled), self);
    g_signal_connect_object(document, "changed", G_CALLBACK(offer_subjects), self,
                            G_CONNECT_SWAPPED);
    offer_subjects(self);
    gtk_window_set_focus(GTK_WINDOW(self), child(self, subject_buttons[OX_SUBJECT_DIAGRAM]));
    gtk_window_present(GTK_WINDOW(self));
}
