#include "app/fit/fit-page.h"

#include "app/charts/wording.h"
#include "app/fit/fit-list.h"
#include "app/fit/fit-rows.h"
#include "app/panels/parts.h"
#include "app/panels/problem-card.h"
#include "run/fit/remarks.h"

#include <glib/gi18n.h>

#define OX_TYPE_FIT_PAGE (ox_fit_page_get_type())
G_DECLARE_FINAL_TYPE(OxFitPage, ox_fit_page, OX, FIT_PAGE, GtkBox)

struct _OxFitPage {
    GtkBox parent;
    OxFitter *fitter;
    GtkWidget *empty, *empty_words, *content;
    GtkWidget *error, *button, *progress, *status, *no_sliders, *remarks;
};

G_DEFINE_FINAL_TYPE(OxFitPage, ox_fit_page, GTK_TYPE_BOX)

static GtkWidget *add_column(GtkWidget *box)
{
    return ox_box_add(box, gtk_box_new(GTK_ORIENTATION_VERTICAL, 8));
}

static GtkWidget *add_remark(GtkWidget *box)
{
    GtkWidget *card = ox_box_add_row(box);
    ox_box_add(card, g_object_new(GTK_TYPE_IMAGE, "valign", GTK_ALIGN_START, NULL));
    /* Selectable, so that Tab reaches it and scrolls it into sight. */
    g_object_set(ox_box_add(card, ox_words_new(NULL, NULL)), "hexpand", TRUE, "selectable", TRUE,
                 NULL);
    gtk_widget_add_css_class(card, "sheet");
    gtk_widget_add_css_class(card, "problem");
    return card;
}

static void show_remark(GtkWidget *card, const OxProblem *remark)
{
    GtkWidget *icon = gtk_widget_get_first_child(card);
    gtk_image_set_from_icon_name(GTK_IMAGE(icon), ox_severity_icon(remark->severity));
    ox_widget_set_label(icon, ox_severity_title(remark->severity));
    ox_widget_set_style(card, "doubtful", remark->severity == OX_SEVERITY_WARNING);
    ox_widget_set_style(card, "remark", remark->severity == OX_SEVERITY_NOTE);
    ox_words_set(gtk_widget_get_last_child(card), remark->message);
    gtk_widget_show(card);
}

/* Returns how many of them are warnings. */
static guint show_remarks(OxFitPage *self, const OxFit *fit)
{
    g_autoptr(GPtrArray) remarks =
        fit ? ox_fit_dup_remarks(fit, ox_fitter_get_model(self->fitter), ox_wording_number)
            : ox_problems_new();
    GtkWidget *card = gtk_widget_get_first_child(self->remarks);
    guint n_warnings = 0;
    for (guint i = 0; i < MIN(remarks->len, OX_MOST_LISTED); i++) {
        const OxProblem *remark = remarks->pdata[i];
        card = card ? card : add_remark(self->remarks);
        show_remark(card, remark);
        n_warnings += remark->severity == OX_SEVERITY_WARNING;
        card = gtk_widget_get_next_sibling(card);
    }
    for (; card; card = gtk_widget_get_next_sibling(card))
        gtk_widget_hide(card);
    gtk_widget_set_visible(self->remarks, remarks->len > 0);
    return n_warnings;
}

static void show_progress(OxFitPage *self)
{
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->progress),
                                  ox_fitter_get_progress(self->fitter));
}

static char *dup_status(OxFitPage *self, const GError *obstacle, guint n_warnings)
{
    const char *news = ox_fitter_get_news(self->fitter);
    GString *status = g_string_new(
        ox_fitter_is_fitting(self->fitter) ? _("Looking for the best values…")
        : obstacle                         ? obstacle->message
        : news                             ? news
               : _("Drag the sliders to bring the error down, or let Fit find the best values."));
    if (n_warnings > 0 && !ox_fitter_is_fitting(self->fitter)) {
        g_string_append_c(status, ' ');
        g_string_append_printf(
            status, ngettext("See %u warning below.", "See %u warnings below.", n_warnings),
            n_warnings);
    }
    return g_string_free(status, FALSE);
}

static void show_state(OxFitPage *self)
{
    const OxFit *fit = ox_fitter_get_findings(self->fitter);
    gboolean is_fitting = ox_fitter_is_fitting(self->fitter);
    g_autoptr(GError) obstacle = NULL;
    gtk_widget_set_sensitive(self->button, is_fitting || ox_fitter_check(self->fitter, &obstacle));
    const char *action = is_fitting ? _("Stop") : _("Fit");
    if (!g_str_equal(action, gtk_button_get_label(GTK_BUTTON(self->button))))
        gtk_button_set_label(GTK_BUTTON(self->button), action);
    ox_widget_set_style(self->button, "suggested-action", !is_fitting);
    gtk_widget_set_visible(self->progress, is_fitting);
    show_progress(self);

    g_autofree char *error = ox_fit_dup_percent(fit ? fit->error_after : (double)NAN);
    g_autofree char *status = dup_status(self, obstacle, show_remarks(self, fit));
    ox_words_set(self->error, error);
    ox_words_set(self->status, status);
}

static void update(OxFitPage *self)
{
    const OxModel *model = ox_fitter_get_model(self->fitter);
    g_autoptr(GPtrArray) data = ox_fitter_dup_candidates(self->fitter, OX_ITEM_OBSERVATION);
    gtk_widget_set_visible(self->empty, data->len == 0);
    gtk_widget_set_visible(self->content, data->len > 0);
    gtk_widget_set_visible(self->no_sliders, ox_model_items(model, OX_ITEM_SLIDER)->len == 0);
    ox_words_set(self->empty_words,
                 ox_model_items(model, OX_ITEM_OBSERVATION)->len == 0
                     ? _("Fit moves sliders until the model’s run lies as close as it can to "
                         "what was measured. First bring in a table of measurements.")
                     : _("None of the data is matched with an element yet. On the Data page, "
                         "choose what each column is a measurement of."));
    show_state(self);
}

static void on_clicked(OxFitPage *self)
{
    if (ox_fitter_is_fitting(self->fitter))
        ox_fitter_stop(self->fitter);
    else
        ox_fitter_start(self->fitter);
}

static void build_empty_state(OxFitPage *self)
{
    self->empty = ox_box_add_card(GTK_WIDGET(self));
    ox_box_add(self->empty, ox_words_new(_("Fit the model to data"), "heading"));
    self->empty_words = ox_box_add(self->empty, ox_words_new(NULL, "loop-words"));
    GtkWidget *button = ox_box_add(self->empty, gtk_button_new_with_label(_("Go to Data")));
    gtk_widget_set_halign(button, GTK_ALIGN_START);
    gtk_widget_add_css_class(button, "suggested-action");
    gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), "win.explore::data");
}

static void build_summary(OxFitPage *self)
{
    GtkWidget *card = ox_box_add_card(self->content), *line = ox_box_add_row(card);
    GtkWidget *reading = ox_box_add(line, gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    gtk_widget_set_hexpand(reading, TRUE);
    gtk_widget_set_tooltip_text(
        /* xgettext:no-c-format */
        reading, _("The typical distance of the run from the data, as a share of how much the "
                   "data vary. 0% is a perfect match, and 100% no better than their average."));
    ox_box_add(reading, ox_words_new(_("Error"), "hint"));
    self->error = ox_box_add(reading, ox_words_new(NULL, "fit-error"));
    gtk_widget_set_name(self->error, "fit error");
    self->button = ox_box_add(line, gtk_button_new_with_label(_("Fit")));
    gtk_widget_set_name(self->button, "start fit");
    gtk_widget_add_css_class(self->button, "fit-button");
    gtk_widget_set_valign(self->button, GTK_ALIGN_CENTER);
    g_signal_connect_object(self->button, "clicked", G_CALLBACK(on_clicked), self,
                            G_CONNECT_SWAPPED);
    self->progress = ox_box_add(card, gtk_progress_bar_new());
    ox_widget_set_label(self->progress, _("Progress of the fit"));
    self->status = ox_box_add(
        card, g_object_new(GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_STATUS, "wrap",
                           TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0, NULL));
    gtk_widget_add_css_class(self->status, "hint");
    gtk_widget_set_name(self->status, "fit status");
}

static void build(OxFitPage *self)
{
    build_empty_state(self);
    self->content = add_column(GTK_WIDGET(self));
    build_summary(self);
    ox_box_add_heading(self->content, _("Data to match"));
    ox_box_add(self->content, ox_fit_list_new(self->fitter, OX_ITEM_OBSERVATION));
    ox_box_add_heading(self->content, _("Sliders to move"));
    ox_box_add(self->content, ox_fit_list_new(self->fitter, OX_ITEM_SLIDER));
    self->no_sliders = ox_box_add(
        self->content,
        ox_words_new(_("The model has no sliders yet. Press Make Sliders beside the charts, or "
                       "the slider button beside any number in the Inspector."),
                     "advice"));
    self->remarks = add_column(self->content);
    gtk_widget_set_name(self->remarks, "fit remarks");
}

static void on_map(OxFitPage *self)
{
    ox_fitter_watch(self->fitter, TRUE);
}

static void on_unmap(OxFitPage *self)
{
    ox_fitter_watch(self->fitter, FALSE);
}

/* The window has closed, or shows another document, even if something still holds the page. */
static void on_unrealize(OxFitPage *self)
{
    ox_fitter_stop(self->fitter);
}

static void ox_fit_page_finalize(GObject *object)
{
    g_object_unref(OX_FIT_PAGE(object)->fitter);
    G_OBJECT_CLASS(ox_fit_page_parent_class)->finalize(object);
}

static void ox_fit_page_class_init(OxFitPageClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ox_fit_page_finalize;
}

static void ox_fit_page_init(OxFitPage *self)
{
    gtk_widget_set_name(GTK_WIDGET(self), "fit page");
    g_signal_connect(self, "map", G_CALLBACK(on_map), NULL);
    g_signal_connect(self, "unmap", G_CALLBACK(on_unmap), NULL);
    g_signal_connect(self, "unrealize", G_CALLBACK(on_unrealize), NULL);
}

GtkWidget *ox_fit_page_new(OxDocument *document)
{
    OxFitPage *self = g_object_new(OX_TYPE_FIT_PAGE, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
    self->fitter = ox_fitter_new(document);
    build(self);
    g_signal_connect_object(self->fitter, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->fitter, "progressed", G_CALLBACK(show_progress), self,
                            G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
