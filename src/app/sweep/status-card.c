#include "app/panels/number-entry.h"
#include "app/panels/parts.h"
#include "app/sweep/parts.h"

#include <glib/gi18n.h>

typedef struct {
    OxManyRuns *runs;
    gboolean showing;
    GtkWidget *count, *fanned, *status, *button, *bar, *obstacle, *trouble;
} Card;

static char *dup_status(const OxManyView *view)
{
    guint n_runs = view->findings ? view->findings->endings.n_runs : 0;
    if (view->obstacle)
        return NULL;
    if (view->state == OX_MANY_STOPPED)
        return g_strdup_printf(_("Stopped at %u"), n_runs);
    /* Whole findings are those of an older model while work goes on. */
    if (view->state == OX_MANY_WORKING && view->findings && view->findings->is_whole)
        return g_strdup(_("Running…"));
    if (!view->findings || !view->findings->is_whole)
        return n_runs > 0 ? g_strdup_printf(_("%u so far"), n_runs) : g_strdup(_("Running…"));
    return g_strdup_printf(ngettext("%u run", "%u runs", n_runs), n_runs);
}

static char *dup_trouble(const OxManyView *view)
{
    const OxEndings *endings = view->findings ? &view->findings->endings : &(OxEndings){0};
    gboolean is_fan = view->mode == OX_MANY_FAN;
    GString *text = g_string_new(NULL);
    if (endings->n_failed > 0)
        g_string_printf(text,
                        is_fan ? _("%u of %u runs failed, and their lines end there. %s")
                               : _("%u of %u runs failed, and are left out. %s"),
                        endings->n_failed, endings->n_runs, endings->first_failure);
    if (endings->n_stopped_early > 0 && !is_fan) {
        g_string_append(text, text->len > 0 ? "\n" : "");
        g_string_append_printf(text,
                               _("%u of %u runs stopped early. The bands at each time are of the "
                                 "runs that were still going."),
                               endings->n_stopped_early, endings->n_runs);
    }
    return g_string_free(text, FALSE);
}

/* The bar keeps its room, so that nothing below it jumps. */
static void show_progress(GtkWidget *part)
{
    const Card *card = ox_sweep_part_state(part);
    const OxManyView *view = ox_many_runs_get_view(card->runs);
    g_autofree char *status = dup_status(view);
    g_autofree char *trouble = dup_trouble(view);
    ox_words_set(card->status, status);
    ox_words_set(card->obstacle, view->obstacle);
    ox_words_set(card->trouble, trouble);
    gtk_widget_set_visible(card->button, view->state != OX_MANY_IDLE);
    ox_words_set(gtk_button_get_child(GTK_BUTTON(card->button)),
                 view->state == OX_MANY_STOPPED ? _("Run Again") : _("Stop"));
    gtk_widget_set_opacity(card->bar, view->state == OX_MANY_WORKING);
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(card->bar), view->progress);
}

static void show_fanned(const Card *card, const OxManyView *view)
{
    GListModel *listed = gtk_drop_down_get_model(GTK_DROP_DOWN(card->fanned));
    guint n_listed = g_list_model_get_n_items(listed);
    gboolean same = n_listed == view->doubts->len;
    g_auto(GStrv) titles = g_new0(char *, view->doubts->len + 1);
    for (guint i = 0; i < view->doubts->len; i++) {
        titles[i] =
            ox_doubt_dup_title(ox_doubt_at(view->doubts, i), ox_many_runs_get_model(card->runs));
        same =
            same && g_str_equal(titles[i], gtk_string_list_get_string(GTK_STRING_LIST(listed), i));
    }
    if (!same)
        gtk_string_list_splice(GTK_STRING_LIST(listed), 0, n_listed, (const char *const *)titles);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(card->fanned), view->fanned);
}

static void show_choices(GtkWidget *part)
{
    Card *card = ox_sweep_part_state(part);
    const OxManyView *view = ox_many_runs_get_view(card->runs);
    gboolean is_fan = view->mode == OX_MANY_FAN;
    gtk_widget_set_visible(part, view->mode != OX_MANY_OFF);
    gtk_widget_set_visible(gtk_widget_get_parent(card->count), !is_fan);
    gtk_widget_set_visible(card->fanned, is_fan && view->doubts->len > 0);
    ox_number_entry_set_value(OX_NUMBER_ENTRY(card->count),
                              ox_model_settings(ox_many_runs_get_model(card->runs))->runs);
    card->showing = TRUE;
    if (is_fan)
        show_fanned(card, view);
    card->showing = FALSE;
}

static void on_count_typed(GtkWidget *part)
{
    const Card *card = ox_sweep_part_state(part);
    OxModel *model = ox_many_runs_get_model(card->runs);
    ox_model_begin(model, _("Change Number of Runs"));
    OX_MODEL_SET(model, OxSettings, OX_SETTINGS_ID, runs,
                 ox_number_entry_get_value(OX_NUMBER_ENTRY(card->count)));
    ox_model_commit(model);
}

static void on_fanned_chosen(GtkWidget *part)
{
    const Card *card = ox_sweep_part_state(part);
    const GArray *doubts = ox_many_runs_get_view(card->runs)->doubts;
    guint place = gtk_drop_down_get_selected(GTK_DROP_DOWN(card->fanned));
    if (card->showing || place >= doubts->len)
        return;
    const OxUncertainty *chosen = ox_doubt_at(doubts, place)->uncertainty;
    ox_many_runs_fan(card->runs, chosen->element, chosen->number);
}

static void on_button(OxManyRuns *runs)
{
    if (ox_many_runs_get_view(runs)->state == OX_MANY_STOPPED)
        ox_many_runs_restart(runs);
    else
        ox_many_runs_stop(runs);
}

static void add_line(GtkWidget *part, Card *card)
{
    GtkWidget *line = ox_box_add_row(part), *pair = ox_box_add_row(line);
    gtk_widget_add_css_class(line, "status");
    ox_box_add(pair, gtk_label_new(_("Runs")));
    card->count = ox_box_add(pair, ox_number_entry_new(_("Number of Runs")));
    g_signal_connect_object(card->count, "committed", G_CALLBACK(on_count_typed), part,
                            G_CONNECT_SWAPPED);
    card->fanned =
        ox_box_add(line, ox_sweep_menu_new(_("Number to Fan Out"), (const char *[]){NULL}));
    ox_sweep_menu_allow_long_titles(card->fanned);
    g_signal_connect_object(card->fanned, "notify::selected", G_CALLBACK(on_fanned_chosen), part,
                            G_CONNECT_SWAPPED);
    card->status =
        ox_box_add(line, g_object_new(GTK_TYPE_LABEL, "name", "sweep status", "hexpand", TRUE,
                                      "xalign", 1.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
    gtk_widget_add_css_class(card->status, "hint");
    gtk_widget_add_css_class(card->status, "numeric");
    card->button = ox_box_add(line, gtk_button_new_with_label(_("Stop")));
    gtk_widget_add_css_class(card->button, "chip");
    gtk_widget_set_valign(card->button, GTK_ALIGN_CENTER);
    g_signal_connect_object(card->button, "clicked", G_CALLBACK(on_button), card->runs,
                            G_CONNECT_SWAPPED);
}

GtkWidget *ox_status_card_new(OxManyRuns *runs)
{
    GtkWidget *part = ox_sweep_part_new(runs, sizeof(Card));
    Card *card = ox_sweep_part_state(part);
    gtk_box_set_spacing(GTK_BOX(part), 3);
    add_line(part, card);
    card->bar = ox_box_add(part, gtk_progress_bar_new());
    ox_widget_set_label(card->bar, _("Progress of the Runs"));
    card->obstacle = ox_box_add(part, ox_words_new(NULL, "notice"));
    gtk_widget_set_name(card->obstacle, "sweep obstacle");
    card->trouble = ox_box_add(part, ox_words_new(NULL, "notice"));
    gtk_widget_set_name(card->trouble, "sweep trouble");
    ox_sweep_part_follow(part, "changed", show_choices);
    ox_sweep_part_follow(part, "progressed", show_progress);
    return part;
}
