#include "app/charts/trust-button.h"

#include "app/charts/trust-row.h"
#include "app/panels/parts.h"
#include "app/tooltip.h"

#include <glib/gi18n.h>

struct _OxTrustButton {
    AdwBin parent;
    GtkWidget *trust, *icon, *verdict, *details, *heading, *findings;
    OxDocument *document;
    OxWatch *watch;
};

G_DEFINE_FINAL_TYPE(OxTrustButton, ox_trust_button, ADW_TYPE_BIN)

static gboolean is_network(OxTrustButton *self)
{
    return ox_model_settings(ox_document_get_model(self->document))->network;
}

static char *describe_method(OxTrustButton *self)
{
    return ox_trust_describe_method(
        ox_model_settings(ox_document_get_model(self->document))->method,
        ox_session_get_dt(ox_document_get_session(self->document)));
}

static char *dup_heading(OxTrustButton *self, gboolean checking)
{
    if (is_network(self))
        return g_strdup(_("Accuracy of this run"));
    g_autofree char *method = describe_method(self);
    /* Translators: %s is the method and step, such as "RK4, dt 0.5". */
    return checking ? g_strdup_printf(_("Checking %s…"), method)
                    : g_strdup_printf(_("Check on trust: %s"), method);
}

static void clear_details(OxTrustButton *self)
{
    for (GtkWidget *row; (row = gtk_widget_get_first_child(self->findings));)
        gtk_box_remove(GTK_BOX(self->findings), row);
}

/* While a check is on its way the old findings stay, out of reach, so that the popover holds its
 * size and no fix is made twice. */
static void fill_details(OxTrustButton *self)
{
    const OxTrust *trust = ox_watch_get_trust(self->watch);
    gboolean checking = ox_watch_is_checking(self->watch);
    g_autofree char *heading = dup_heading(self, checking);
    gtk_label_set_text(GTK_LABEL(self->heading), heading);
    gtk_widget_set_sensitive(self->findings, !checking);
    if (checking)
        return;
    clear_details(self);
    /* What needs attention comes first, as the list may have to scroll. */
    for (OxSeverity severity = 0; trust && severity <= OX_SEVERITY_NOTE; severity++) {
        OX_FOR_EACH(OxFinding, finding, trust->findings) {
            if (finding->problem->severity == severity)
                ox_box_add(self->findings, ox_trust_row_new(self->document, finding));
        }
    }
}

/* The keys must not be left with a row that is gone or out of reach. */
static void update_details(OxTrustButton *self)
{
    if (!ox_watch_get_trust(self->watch) && !ox_watch_is_checking(self->watch))
        gtk_popover_popdown(GTK_POPOVER(self->details));
    if (!gtk_widget_get_visible(self->details))
        return;
    gtk_widget_grab_focus(gtk_widget_get_ancestor(self->findings, GTK_TYPE_SCROLLED_WINDOW));
    fill_details(self);
}

static void update(OxTrustButton *self)
{
    const OxTrust *trust = ox_watch_get_trust(self->watch);
    gboolean checking = ox_watch_is_checking(self->watch);
    gboolean doubtful = trust && trust->severity != OX_SEVERITY_NOTE;
    const char *line = is_network(self) ? _("no run yet") : _("not checked");
    line = checking ? _("checking…") : trust ? trust->summary : line;
    gtk_inscription_set_text(GTK_INSCRIPTION(self->verdict), line);
    ox_widget_update_tooltip(self->verdict, line);
    gtk_accessible_update_property(GTK_ACCESSIBLE(gtk_widget_get_first_child(self->trust)),
                                   GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   is_network(self) ? _("Accuracy") : _("Check on Trust"),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, line, -1);
    gtk_image_set_from_icon_name(
        GTK_IMAGE(self->icon),
        trust && !checking ? ox_trust_icon(trust->severity, trust->is_plain) : NULL);
    ox_widget_set_style(self->trust, "doubtful", doubtful && !checking);
    ox_widget_set_style(self->trust, "checking", checking);
    gtk_widget_set_sensitive(self->trust, trust || checking);
    update_details(self);
}

/* Rows of an earlier report must not greet whoever opens it during a check. */
static void on_shown(OxTrustButton *self)
{
    clear_details(self);
    fill_details(self);
}

static void ox_trust_button_finalize(GObject *object)
{
    g_clear_object(&OX_TRUST_BUTTON(object)->document);
    G_OBJECT_CLASS(ox_trust_button_parent_class)->finalize(object);
}

static void ox_trust_button_class_init(OxTrustButtonClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = ox_trust_button_finalize;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/io/github/oxbow/Oxbow/ui/results-trust.ui");
    gtk_widget_class_bind_template_child(widget_class, OxTrustButton, trust);
    gtk_widget_class_bind_template_child(widget_class, OxTrustButton, icon);
    gtk_widget_class_bind_template_child(widget_class, OxTrustButton, verdict);
    gtk_widget_class_bind_template_child(widget_class, OxTrustButton, details);
    gtk_widget_class_bind_template_child(widget_class, OxTrustButton, heading);
    gtk_widget_class_bind_template_child(widget_class, OxTrustButton, findings);
    gtk_widget_class_bind_template_callback(widget_class, on_shown);
}

static void ox_trust_button_init(OxTrustButton *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *ox_trust_button_new(OxDocument *document)
{
    OxTrustButton *self = g_object_new(OX_TYPE_TRUST_BUTTON, NULL);
    self->document = g_object_ref(document);
    self->watch = ox_document_get_watch(document);
    g_signal_connect_object(self->watch, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    update(self);
    return GTK_WIDGET(self);
}
