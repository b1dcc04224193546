#include "app/data/series-card.h"

#include "app/data/drive-dialog.h"
#include "app/data/series-button.h"
#include "app/panels/parts.h"
#include "app/style.h"
#include "expr/number.h"
#include "model/observations/drive.h"
#include "model/observations/observations.h"
#include "model/time-unit.h"

#include <glib/gi18n.h>

typedef struct {
    OxDocument *document;
    OxModel *model;
    OxId id;
    GtkWidget *shown, *name, *summary, *source, *measures, *drives, *doubt, *chart;
    gboolean refreshing;
} Card;

static Card *card_of(GtkWidget *widget)
{
    return g_object_get_data(G_OBJECT(widget), "ox-card");
}

OxId ox_series_card_get_id(GtkWidget *card)
{
    return card_of(card)->id;
}

char *ox_points_dup_summary(const OxModel *model, const GArray *points)
{
    if (!points || points->len == 0)
        return g_strdup(_("No points"));
    char first[OX_NUMBER_SIZE], last[OX_NUMBER_SIZE];
    double end = g_array_index(points, OxPoint, points->len - 1).x;
    const char *unit = ox_time_unit_words(ox_model_settings(model), end);
    return g_strchomp(g_strdup_printf(
        ngettext("%u point, from %s to %s %s", "%u points, from %s to %s %s", points->len),
        points->len, ox_number_show(first, g_array_index(points, OxPoint, 0).x, 6),
        ox_number_show(last, end, 6), unit ? unit : ""));
}

static char *dup_driven(const OxModel *model, const OxObservation *observation)
{
    g_autoptr(GString) names = g_string_new(NULL);
    OX_FOR_EACH(OxElement, element, ox_model_items(model, OX_ITEM_ELEMENT))
        if (ox_observation_drives(model, observation, element))
            g_string_append_printf(names, "%s%s", names->len ? ", " : "", element->name);
    return names->len ? g_strdup_printf(_("Drives %s"), names->str) : NULL;
}

/* Why its points are not all to be seen, or NULL. */
static char *dup_doubt(const Card *card, const OxObservation *observation, OxSeries measured,
                       gboolean is_drawn)
{
    if (!measured.element && observation->element)
        return g_strdup(_("The cell that it measured is gone, so no chart shows it."));
    if (!measured.element)
        return g_strdup(_("No chart shows it until you choose what it measures."));
    if (observation->hidden)
        return NULL;
    return is_drawn ? ox_points_dup_span_doubt(card->model, observation->points)
                    : g_strdup(_("What it measures is on no chart over time."));
}

void ox_series_card_refresh(GtkWidget *widget)
{
    Card *card = card_of(widget);
    const OxObservation *observation = ox_model_observation(card->model, card->id);
    OxSeries measured = {0};
    gboolean is_tied = ox_observation_series(card->model, observation, &measured);
    gboolean is_drawn = is_tied && ox_model_draws_series(card->model, measured);
    g_autofree char *summary = ox_points_dup_summary(card->model, observation->points);
    g_autofree char *driven = dup_driven(card->model, observation);
    g_autofree char *doubt = dup_doubt(card, observation, measured, is_drawn);
    const char *name = observation->name ? observation->name : _("Data");
    g_autofree char *label = g_strdup_printf(_("Show “%s” on the charts"), name);

    ox_widget_name(widget, "series %s", name);
    ox_style_name_control(card->shown, label);
    ox_words_set(card->name, name);
    ox_words_set(card->summary, summary);
    ox_words_set(card->source, observation->source);
    ox_words_set(card->drives, driven);
    ox_words_set(card->doubt, doubt);
    gtk_widget_set_visible(card->chart, is_tied && !is_drawn && !observation->hidden);
    ox_series_button_set(OX_SERIES_BUTTON(card->measures), measured);
    card->refreshing = TRUE;
    gtk_check_button_set_active(GTK_CHECK_BUTTON(card->shown), !observation->hidden);
    card->refreshing = FALSE;
}

static void on_shown(Card *card)
{
    if (card->refreshing)
        return;
    gboolean shown = gtk_check_button_get_active(GTK_CHECK_BUTTON(card->shown));
    gtk_widget_grab_focus(card->shown);
    ox_model_begin(card->model, shown ? _("Show Data") : _("Hide Data"));
    ox_model_show_observation(card->model, card->id, shown);
    ox_model_commit(card->model);
}

static void on_tied(Card *card)
{
    ox_model_begin(card->model, _("Choose What Data Measures"));
    ox_model_tie_observation(card->model, card->id,
                             ox_series_button_get(OX_SERIES_BUTTON(card->measures)));
    ox_model_commit(card->model);
}

/* The card goes with its series. */
static void on_removed(Card *card)
{
    OxModel *model = card->model;
    ox_model_begin(model, _("Remove Data"));
    ox_model_remove(model, card->id);
    ox_model_commit(model);
}

static void on_drive(Card *card)
{
    ox_drive_dialog_show(GTK_WINDOW(gtk_widget_get_root(card->shown)), card->document, card->id);
}

static GtkWidget *add_button(Card *card, GtkWidget *box, GtkWidget *button, void (*act)(Card *))
{
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(act), card);
    return ox_box_add(box, button);
}

static void add_title(Card *card, GtkWidget *box)
{
    GtkWidget *row = ox_box_add_row(box);
    card->name = ox_words_new(NULL, "heading");
    card->shown = ox_box_add(row, g_object_new(GTK_TYPE_CHECK_BUTTON, "name", "shown", "child",
                                               card->name, "hexpand", TRUE, NULL));
    g_signal_connect_swapped(card->shown, "toggled", G_CALLBACK(on_shown), card);
    GtkWidget *drive = add_button(card, row, gtk_button_new_with_label(_("Drive…")), on_drive);
    gtk_widget_add_css_class(drive, "chip");
    gtk_widget_set_visible(drive, !ox_model_settings(card->model)->network);
    gtk_widget_set_tooltip_text(drive, _("Give a flow or a variable these values"));
    GtkWidget *bin =
        add_button(card, row, gtk_button_new_from_icon_name("user-trash-symbolic"), on_removed);
    gtk_widget_add_css_class(bin, "tiny");
    ox_style_name_control(bin, _("Remove This Series"));
}

GtkWidget *ox_series_card_new(OxDocument *document, OxId observation)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 3);
    gtk_widget_add_css_class(box, "sheet");
    gtk_widget_add_css_class(box, "series-card");
    Card *card = g_new(Card, 1);
    *card = (Card){document, ox_document_get_model(document), observation};
    g_object_set_data_full(G_OBJECT(box), "ox-card", card, g_free);

    add_title(card, box);
    card->summary = ox_box_add(box, ox_words_new(NULL, "hint"));
    card->source = ox_box_add(box, ox_words_new(NULL, "hint"));
    GtkWidget *row = ox_box_add_row(box);
    gtk_widget_add_css_class(ox_box_add(row, gtk_label_new(_("Measures"))), "hint");
    card->measures = ox_box_add(
        row, ox_series_button_new(card->model, _("What It Measures"), _("No element"), NULL));
    g_signal_connect_swapped(card->measures, "chosen", G_CALLBACK(on_tied), card);
    card->drives = ox_box_add(box, ox_words_new(NULL, "override"));
    card->doubt = ox_box_add(box, ox_words_new(NULL, "doubt"));
    card->chart = add_button(card, box, ox_chip_new(_("Chart It")), on_shown);
    gtk_widget_set_halign(card->chart, GTK_ALIGN_START);
    return box;
}
