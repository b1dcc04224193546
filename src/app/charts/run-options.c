#include "app/charts/run-options.h"

#include "app/panels/number-entry.h"
#include "app/panels/parts.h"
#include "app/style.h"
#include "model/discrete.h"
#include "model/edit.h"
#include "model/lessons/terms.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define MEANING_WIDTH 280

static OxModel *model_of(GtkWidget *widget)
{
    return ox_document_get_model(g_object_get_data(G_OBJECT(widget), "document"));
}

static GtkWidget *follow(GtkWidget *widget, OxDocument *document,
                         void (*update)(GtkWidget *widget, OxChange change))
{
    g_object_set_data_full(G_OBJECT(widget), "document", g_object_ref(document), g_object_unref);
    g_signal_connect_object(document, "changed", G_CALLBACK(update), widget, G_CONNECT_SWAPPED);
    update(widget, OX_CHANGE_ALL);
    return widget;
}

static void set_seed(OxModel *model, double seed, const char *step)
{
    ox_model_begin(model, step);
    OX_MODEL_SET(model, OxSettings, OX_SETTINGS_ID, seed, seed);
    ox_model_commit(model);
}

static void draw_again(GtkWidget *button)
{
    double seed = ox_model_settings(model_of(button))->seed, next = floor(seed) + 1;
    set_seed(model_of(button), next > seed ? next : 1, _("Another Draw"));
}

static void show_if_stochastic(GtkWidget *widget, OxChange change)
{
    if (change & OX_CHANGE_STRUCTURE)
        gtk_widget_set_visible(widget, ox_model_is_stochastic(model_of(widget)));
}

GtkWidget *ox_another_draw_button_new(OxDocument *document)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", _("Another Draw"), "tooltip-text",
                                     _("Run again with other luck, from the next seed"), "valign",
                                     GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(button, "flat");
    g_signal_connect(button, "clicked", G_CALLBACK(draw_again), NULL);
    return follow(button, document, show_if_stochastic);
}

static void show_seed(GtkWidget *entry, OxChange change)
{
    show_if_stochastic(entry, change);
    ox_number_entry_set_value(OX_NUMBER_ENTRY(entry), ox_model_settings(model_of(entry))->seed);
}

static void store_seed(GtkWidget *entry)
{
    set_seed(model_of(entry), ox_number_entry_get_value(OX_NUMBER_ENTRY(entry)), _("Change Seed"));
}

static void show_saving(GtkWidget *entry, OxChange change)
{
    const OxSettings *settings = ox_model_settings(model_of(entry));
    gtk_widget_set_visible(entry, !settings->save_from);
    ox_number_entry_set_value(OX_NUMBER_ENTRY(entry), settings->save_every);
}

/* No time at all between saved rows is every step too. */
static void store_saving(GtkWidget *entry)
{
    double every = ox_number_entry_get_value(OX_NUMBER_ENTRY(entry));
    ox_model_begin(model_of(entry), _("Change Time Between Saved Rows"));
    OX_MODEL_SET(model_of(entry), OxSettings, OX_SETTINGS_ID, save_every,
                 every > 0 ? every : (double)NAN);
    ox_model_commit(model_of(entry));
    show_saving(entry, OX_CHANGE_NUMBERS);
}

static GtkWidget *new_saving(OxDocument *document)
{
    GtkWidget *entry =
        ox_number_entry_new(_("Time between the rows that are charted and exported"));
    ox_number_entry_set_optional(OX_NUMBER_ENTRY(entry), _("step"));
    g_object_set(entry, "name", "save every", "hexpand", TRUE, "halign", GTK_ALIGN_FILL, NULL);
    g_signal_connect(entry, "committed", G_CALLBACK(store_saving), NULL);
    return follow(entry, document, show_saving);
}

/* A setting that names an element. Its row is shown only while it does. */
typedef struct {
    gsize member; /* an OxId in OxSettings */
    const char *title, *clearing;
} Tie;

static const Tie ties[] = {
    {offsetof(OxSettings, start_from), N_("Start from"), N_("Start at a Fixed Time")},
    {offsetof(OxSettings, stop_from), N_("Stop from"), N_("Stop at a Fixed Time")},
    {offsetof(OxSettings, dt_from), N_("Step from"), N_("Use a Fixed Step")},
    {offsetof(OxSettings, save_from), N_("Save every"), N_("Save at a Fixed Interval")},
    {offsetof(OxSettings, stop_when), N_("Stop when"), N_("Always Run to the Stop Time")},
};

static const Tie *tie_of(GtkWidget *row)
{
    return g_object_get_data(G_OBJECT(row), "tie");
}

static void show_tie(GtkWidget *row, OxChange change)
{
    const OxModel *model = model_of(row);
    gsize member = tie_of(row)->member;
    const OxElement *element =
        ox_model_element(model, G_STRUCT_MEMBER(const OxId, ox_model_settings(model), member));
    const char *name = element ? element->name : "";
    g_autofree char *text = member == offsetof(OxSettings, stop_when)
                                ? g_strdup_printf(_("%s > 0"), name)
                                : g_strdup(name);
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_first_child(row)), text);
    gtk_widget_set_visible(row, element != NULL);
}

static void clear_tie(GtkWidget *row)
{
    OxSettings *draft = ox_item_copy(ox_model_settings(model_of(row)));
    G_STRUCT_MEMBER(OxId, draft, tie_of(row)->member) = 0;
    ox_model_begin(model_of(row), _(tie_of(row)->clearing));
    ox_model_put(model_of(row), draft);
    ox_model_commit(model_of(row));
}

static GtkWidget *new_tie(OxDocument *document, const Tie *tie)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    g_object_set_data(G_OBJECT(row), "tie", (gpointer)tie);
    ox_box_add(row, g_object_new(GTK_TYPE_LABEL, "hexpand", TRUE, "xalign", 0.0, "ellipsize",
                                 PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 16, NULL));
    GtkWidget *clear =
        ox_box_add(row, g_object_new(GTK_TYPE_BUTTON, "icon-name", "edit-clear-symbolic",
                                     "has-frame", FALSE, NULL));
    ox_style_name_control(clear, _(tie->clearing));
    g_signal_connect_swapped(clear, "clicked", G_CALLBACK(clear_tie), row);
    return follow(row, document, show_tie);
}

static void attach(GtkGrid *form, int row, const char *title, GtkWidget *field)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0, NULL);
    g_object_bind_property(field, "visible", label, "visible", G_BINDING_SYNC_CREATE);
    gtk_grid_attach(form, label, 0, row, 1, 1);
    gtk_grid_attach(form, field, 1, row, 1, 1);
}

static GtkWidget *new_meaning_of_dt(void)
{
    GtkWidget *label = ox_words_new(ox_term_meaning(OX_TERM_DT), "caption");
    /* A popover of GTK 4.8 asks for the height at a greater width than it then gives. */
    return g_object_new(ADW_TYPE_CLAMP, "child", label, "maximum-size", MEANING_WIDTH,
                        "tightening-threshold", MEANING_WIDTH, "halign", GTK_ALIGN_START,
                        "margin-top", 4, NULL);
}

void ox_run_options_attach(GtkGrid *form, int row, OxDocument *document)
{
    GtkWidget *seed = ox_number_entry_new(_("Seed"));
    g_object_set(seed, "name", "seed", "hexpand", TRUE, "halign", GTK_ALIGN_FILL, NULL);
    g_signal_connect(seed, "committed", G_CALLBACK(store_seed), NULL);
    attach(form, row++, _("Seed"), follow(seed, document, show_seed));
    attach(form, row++, _("Save every"), new_saving(document));
    for (guint i = 0; i < G_N_ELEMENTS(ties); i++)
        attach(form, row++, _(ties[i].title), new_tie(document, &ties[i]));
    gtk_grid_attach(form, new_meaning_of_dt(), 0, row, 2, 1);
}
