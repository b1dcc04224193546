/* An element's number in the inspector: its entry, its slider, and what that slider is doing. */
#include "app/panels/number-entry.h"
#include "app/panels/sections.h"
#include "app/style.h"
#include "model/cell-numbers.h"
#include "model/edit.h"
#include "model/network/quantities/part-numbers.h"

#include <glib/gi18n.h>

static OxSession *session_of(const OxControl *control)
{
    return ox_document_get_session(control->subject.document);
}

static double saved_value(const OxControl *control)
{
    return ox_model_get_number(control->subject.model, control->subject.id, control->detail);
}

static double slider_value(const OxControl *control)
{
    return ox_session_get_number(session_of(control), control->subject.id, control->detail);
}

static gboolean is_overridden(const OxControl *control)
{
    return ox_session_is_overridden(session_of(control), control->subject.id, control->detail);
}

static void show_number(const OxControl *control)
{
    ox_number_entry_set_value(OX_NUMBER_ENTRY(control->widget), saved_value(control));
    ox_widget_set_style(control->widget, "overridden", is_overridden(control));
}

static void store_number(const OxControl *control)
{
    ox_model_set_number(control->subject.model, control->subject.id, control->detail,
                        ox_number_entry_get_value(OX_NUMBER_ENTRY(control->widget)));
}

GtkWidget *ox_number_control_new(const OxSubject *subject, const char *key, const char *title)
{
    static const OxBehaviour number = {show_number, TRUE, "committed", N_("Change Number"),
                                       store_number};
    GtkWidget *entry = ox_number_entry_new(title);
    ox_widget_name(entry, "number %s", key);
    return ox_control_bind(entry, subject, &number, key, 0);
}

static const OxSlider *slider_of(const OxControl *control)
{
    return ox_model_find_slider(control->subject.model, control->subject.id, control->detail);
}

static void show_slider(const OxControl *control)
{
    gboolean present = slider_of(control) != NULL;
    GtkWidget *icon = gtk_widget_get_first_child(gtk_button_get_child(GTK_BUTTON(control->widget)));
    gtk_image_set_from_icon_name(GTK_IMAGE(icon),
                                 present ? "object-select-symbolic" : "list-add-symbolic");
    gtk_widget_set_tooltip_text(control->widget, present ? _("Remove this number’s slider")
                                                         : _("Try other values with a slider"));
    gtk_widget_set_visible(control->widget, !isnan(saved_value(control)));
    ox_control_set_active(control, present);
}

static void toggle_slider(const OxControl *control)
{
    const OxSlider *slider = slider_of(control);
    if (slider)
        ox_model_remove(control->subject.model, slider->item.id);
    else
        ox_model_add_slider(control->subject.model, control->subject.id, control->detail);
}

GtkWidget *ox_slider_toggle_new(const OxSubject *subject, const char *key, const char *label)
{
    static const OxBehaviour slider = {show_slider, FALSE, "toggled", N_("Add or Remove Slider"),
                                       toggle_slider};
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
    ox_box_add(content, gtk_image_new());
    ox_box_add(content, gtk_label_new(label));
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", content, NULL);
    gtk_widget_add_css_class(button, "chip");
    ox_widget_set_label(button, label);
    ox_widget_name(button, "slider for %s", key);
    return ox_control_bind(button, subject, &slider, key, 0);
}

static void show_override(const OxControl *control)
{
    gtk_widget_set_visible(control->widget, is_overridden(control));
    if (!is_overridden(control))
        return;
    const OxElement *element = ox_subject_element(&control->subject);
    char now[OX_QUANTITY_SIZE], saved[OX_QUANTITY_SIZE];
    g_autofree char *text = g_strdup_printf(
        _("The slider is trying %s in place of %s."),
        ox_element_show_number(now, element, control->detail, slider_value(control), 4),
        ox_element_show_number(saved, element, control->detail, saved_value(control), 4));
    ox_words_set(gtk_widget_get_first_child(control->widget), text);
}

static void keep_override(const OxControl *control)
{
    ox_model_set_number(control->subject.model, control->subject.id, control->detail,
                        slider_value(control));
}

static void revert_override(const OxControl *control)
{
    ox_session_revert_number(session_of(control), control->subject.id, control->detail);
}

static void add_override_button(GtkWidget *row, GtkWidget *button, const char *title)
{
    gtk_widget_add_css_class(button, "chip");
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    ox_style_name_control(ox_box_add(row, button), title);
}

void ox_box_add_override(GtkWidget *box, const OxSubject *subject, const char *key)
{
    static const OxBehaviour line = {show_override, TRUE};
    static const OxBehaviour keep = {NULL, FALSE, "clicked", N_("Change Number"), keep_override};
    static const OxBehaviour revert = {NULL, FALSE, "clicked", NULL, revert_override};

    GtkWidget *row = ox_control_bind(ox_box_add_row(box), subject, &line, key, 0);
    ox_widget_name(row, "override %s", key);
    gtk_widget_set_hexpand(ox_box_add(row, ox_words_new(NULL, "override")), TRUE);
    add_override_button(
        row, ox_control_bind(gtk_button_new_with_label(_("Keep")), subject, &keep, key, 0),
        _("Keep the slider’s value in the model"));
    GtkWidget *back = gtk_button_new_from_icon_name("edit-undo-symbolic");
    add_override_button(row, ox_control_bind(back, subject, &revert, key, 0),
                        _("Put the slider back"));
}
