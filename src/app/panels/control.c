#include "app/panels/control.h"

#include "app/panels/number-entry.h"
#include "model/modules.h"

#include <glib/gi18n.h>

const OxElement *ox_subject_element(const OxSubject *subject)
{
    return ox_model_element(subject->model, subject->id);
}

static gboolean subject_exists(const OxControl *control)
{
    return ox_model_item(control->subject.model, control->subject.id) != NULL;
}

static void refresh(OxControl *control)
{
    if (!control->behaviour->refresh || !subject_exists(control))
        return;
    /* Showing a value is no edit. */
    g_signal_handlers_block_matched(control->widget, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL,
                                    control);
    control->behaviour->refresh(control);
    g_signal_handlers_unblock_matched(control->widget, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL,
                                      control);
}

static void on_signal(OxControl *control)
{
    const OxBehaviour *behaviour = control->behaviour;
    if (!subject_exists(control))
        return;
    if (behaviour->step)
        ox_model_begin(control->subject.model, _(behaviour->step));
    behaviour->edit(control);
    if (behaviour->step)
        ox_model_commit(control->subject.model);
    /* An edit that changed nothing is not announced, yet the widget may have toggled itself. */
    refresh(control);
}

static gboolean store_typed(const char *text, gpointer data, GError **error)
{
    OxControl *control = data;
    if (!subject_exists(control))
        return TRUE;
    ox_model_begin(control->subject.model, _(control->behaviour->step));
    gboolean stored = control->behaviour->store(control, text, error);
    ox_model_commit(control->subject.model);
    if (stored)
        refresh(control);
    return stored;
}

static void control_free(gpointer data)
{
    OxControl *control = data;
    g_object_unref(control->subject.document);
    g_free(control);
}

GtkWidget *ox_control_bind(GtkWidget *widget, const OxSubject *subject,
                           const OxBehaviour *behaviour, gconstpointer detail, guint index)
{
    OxControl *control = g_new(OxControl, 1);
    *control = (OxControl){*subject, widget, behaviour, detail, index};
    g_object_ref(subject->document);
    g_object_set_data_full(G_OBJECT(widget), "ox-control", control, control_free);
    if (behaviour->signal)
        g_signal_connect_swapped(widget, behaviour->signal, G_CALLBACK(on_signal), control);
    if (behaviour->store && OX_IS_NUMBER_ENTRY(widget))
        ox_number_entry_delegate(OX_NUMBER_ENTRY(widget), store_typed, control);
    else if (behaviour->store)
        ox_typing_attach(widget, store_typed, control);
    return widget;
}

void ox_control_set_active(const OxControl *control, gboolean active)
{
    g_object_set(control->widget, "active", active, NULL);
}

void ox_controls_refresh(GtkWidget *top, gboolean run_only)
{
    OxControl *control = g_object_get_data(G_OBJECT(top), "ox-control");
    if (control && (!run_only || control->behaviour->follows_run))
        refresh(control);
    for (GtkWidget *child = gtk_widget_get_first_child(top); child;
         child = gtk_widget_get_next_sibling(child))
        ox_controls_refresh(child, run_only);
}

/* Names are told as seen from the subject, or from a link's target. */
static OxId module_of(const OxSubject *subject)
{
    const OxLink *link = ox_model_get(subject->model, OX_ITEM_LINK, subject->id);
    const OxElement *element = ox_model_element(subject->model, link ? link->to : subject->id);
    return element ? element->module : 0;
}

static void show_name(const OxControl *control)
{
    const OxModel *model = control->subject.model;
    const OxElement *element = ox_model_element(model, control->index);
    g_autofree char *name =
        element ? ox_element_name_from(model, module_of(&control->subject), element) : NULL;
    ox_words_set(control->widget, name);
}

GtkWidget *ox_name_label_new(const OxSubject *subject, OxId element, const char *style)
{
    static const OxBehaviour name = {show_name};
    return ox_control_bind(ox_words_new(NULL, style), subject, &name, NULL, element);
}
