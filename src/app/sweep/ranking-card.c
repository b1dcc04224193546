#include "app/charts/element-picker.h"
#include "app/panels/parts.h"
#include "app/style.h"
#include "app/sweep/parts.h"
#include "model/cells.h"

#include <glib/gi18n.h>

#define MOST_BARS 12U

typedef struct {
    OxManyRuns *runs;
    GtkWidget *outcome, *subject, *picker, *bars, *hint;
} Card;

/* A bar is a grid of these. */
enum {
    NAME_AT,
    SHARE_AT
};
enum {
    HEAD_ROW,
    LEVEL_ROW,
    WORDS_ROW
};

static GtkWidget *new_bar(void)
{
    GtkWidget *bar = g_object_new(GTK_TYPE_GRID, "column-spacing", 6, "row-spacing", 2, NULL);
    GtkWidget *name = ox_words_new(NULL, NULL), *share = gtk_label_new(NULL);
    gtk_widget_set_hexpand(name, TRUE);
    gtk_widget_add_css_class(share, "share");
    gtk_grid_attach(GTK_GRID(bar), name, NAME_AT, HEAD_ROW, 1, 1);
    gtk_grid_attach(GTK_GRID(bar), share, SHARE_AT, HEAD_ROW, 1, 1);
    gtk_grid_attach(GTK_GRID(bar), gtk_progress_bar_new(), 0, LEVEL_ROW, 2, 1);
    gtk_grid_attach(GTK_GRID(bar), ox_words_new(NULL, "hint"), 0, WORDS_ROW, 2, 1);
    return bar;
}

/* Fills in the bar after `previous`, or the first, and returns it. */
static GtkWidget *show_bar(const Card *card, GtkWidget *previous, const char *name, double share,
                           const char *words)
{
    GtkWidget *bar =
        previous ? gtk_widget_get_next_sibling(previous) : gtk_widget_get_first_child(card->bars);
    GtkGrid *grid = GTK_GRID(bar ? bar : ox_box_add(card->bars, new_bar()));
    GtkWidget *level = gtk_grid_get_child_at(grid, 0, LEVEL_ROW);
    g_autofree char *percent = g_strdup_printf(_("%.0f%%"), 100 * share);
    ox_words_set(gtk_grid_get_child_at(grid, NAME_AT, HEAD_ROW), name);
    ox_words_set(gtk_grid_get_child_at(grid, SHARE_AT, HEAD_ROW), percent);
    ox_words_set(gtk_grid_get_child_at(grid, 0, WORDS_ROW), words);
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(level), share);
    ox_widget_set_label(level, name);
    ox_widget_set_style(level, "rest", words == NULL);
    ox_widget_name(GTK_WIDGET(grid), "effect %s", name);
    return GTK_WIDGET(grid);
}

static GtkWidget *show_effects(const Card *card, const OxRanking *ranking, GStrv inputs)
{
    static const char *const trends[] = {
        [OX_TREND_NONE] = N_("No clear effect by itself"),
        [OX_TREND_RISING] = N_("More of it raises the outcome"),
        [OX_TREND_FALLING] = N_("More of it lowers the outcome"),
        [OX_TREND_HUMP] = N_("Middle values give the highest outcome"),
        [OX_TREND_DIP] = N_("Middle values give the lowest outcome"),
        [OX_TREND_MIXED] = N_("The outcome goes both up and down with it"),
    };
    GtkWidget *bar = NULL;
    double unlisted = 0;
    for (guint i = 0; i < ranking->n_effects; i++) {
        const OxInputEffect *effect = &ranking->effects[i];
        if (i < MOST_BARS)
            bar =
                show_bar(card, bar, inputs[effect->input], effect->share, _(trends[effect->trend]));
        else
            unlisted += effect->share;
    }
    if (ranking->n_effects > MOST_BARS)
        bar = show_bar(card, bar, _("All the other numbers"), unlisted, NULL);
    return show_bar(card, bar, _("Combinations and chance"), ranking->rest, NULL);
}

static char *dup_hint(const OxRanking *ranking, guint n_inputs)
{
    if (n_inputs > OX_MOST_RANKED_INPUTS)
        return g_strdup_printf(_("At most %u numbers can be ranked."), OX_MOST_RANKED_INPUTS);
    if (!ranking)
        return g_strdup(_("The ranking comes with the runs."));
    if (ranking->state == OX_RANKING_TOO_FEW)
        return g_strdup_printf(_("It takes %u sound runs to rank these numbers."),
                               ox_influence_samples_needed(n_inputs));
    static const char *const hints[] = {
        [OX_RANKING_FOUND] =
            N_("Each bar is a share of how much the outcome differs between runs."),
        [OX_RANKING_CONSTANT] = N_("This outcome is the same in every run."),
        [OX_RANKING_NOT_FINITE] = N_("In some runs this outcome is no number, or too large."),
    };
    return g_strdup(_(hints[ranking->state]));
}

static void show_ranking(GtkWidget *part)
{
    const Card *card = ox_sweep_part_state(part);
    const OxManyView *view = ox_many_runs_get_view(card->runs);
    OxOutcome outcome = gtk_drop_down_get_selected(GTK_DROP_DOWN(card->outcome));
    const OxRanking *ranking = view->findings ? view->findings->rankings[outcome] : NULL;
    GtkWidget *last = ranking && ranking->state == OX_RANKING_FOUND
                          ? show_effects(card, ranking, view->inputs)
                          : NULL;
    while (gtk_widget_get_last_child(card->bars) != last)
        gtk_box_remove(GTK_BOX(card->bars), gtk_widget_get_last_child(card->bars));
    gtk_widget_set_visible(card->bars, last != NULL);
    g_autofree char *hint = dup_hint(ranking, view->inputs ? g_strv_length(view->inputs) : 0);
    ox_words_set(card->hint, hint);
}

static void show_subject(GtkWidget *part)
{
    const Card *card = ox_sweep_part_state(part);
    const OxManyView *view = ox_many_runs_get_view(card->runs);
    const OxModel *model = ox_many_runs_get_model(card->runs);
    const OxElement *element = ox_model_element(model, view->ranked.element);
    gboolean shown = view->mode == OX_MANY_BANDS && !view->obstacle && element;
    gtk_widget_set_visible(part, shown);
    if (!shown)
        return;
    g_autoptr(OxCells) cells = ox_cells_new(model, element);
    g_autofree char *title =
        cells ? ox_cells_title(cells, view->ranked.cell, element->name) : g_strdup(element->name);
    ox_words_set(card->subject, title);
}

static gboolean offers(const OxElement *element, gpointer data)
{
    return !element->dimensions;
}

static GArray *list_chosen(gpointer data)
{
    OxSeries ranked = ox_many_runs_get_view(((Card *)data)->runs)->ranked;
    OxSeries both[] = {ranked, {ranked.element, OX_WHOLE}};
    return g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(OxSeries)), both, 2);
}

static void choose(OxSeries series, gboolean chosen, gpointer data)
{
    const Card *card = data;
    gtk_popover_popdown(GTK_POPOVER(card->picker));
    ox_many_runs_rank(card->runs,
                      (OxSeries){series.element, series.cell == OX_WHOLE ? 0 : series.cell});
}

static void add_choices(GtkWidget *part, Card *card, GtkWidget *line)
{
    static const OxPickerSource source = {offers, FALSE, list_chosen, choose};
    const char *const outcomes[] = {[OX_OUTCOME_FINAL] = _("Final"),
                                    [OX_OUTCOME_MIN] = _("Lowest"),
                                    [OX_OUTCOME_MAX] = _("Highest"),
                                    NULL};
    card->outcome = ox_box_add(line, ox_sweep_menu_new(_("Outcome to Rank By"), outcomes));
    g_signal_connect_object(card->outcome, "notify::selected", G_CALLBACK(show_ranking), part,
                            G_CONNECT_SWAPPED);
    card->picker = g_object_new(OX_TYPE_ELEMENT_PICKER, NULL);
    ox_element_picker_set_source(OX_ELEMENT_PICKER(card->picker),
                                 ox_many_runs_get_model(card->runs), &source, card);
    card->subject = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                                 "max-width-chars", 24, NULL);
    ox_style_name_control(
        ox_box_add(line, g_object_new(GTK_TYPE_MENU_BUTTON, "child", card->subject, "popover",
                                      card->picker, "always-show-arrow", TRUE, NULL)),
        _("Element to Rank By"));
}

GtkWidget *ox_ranking_card_new(OxManyRuns *runs)
{
    GtkWidget *part = ox_sweep_part_new(runs, sizeof(Card));
    Card *card = ox_sweep_part_state(part);
    ox_box_add_heading(part, _("What matters most"));
    GtkWidget *sheet = ox_box_add_card(part);
    add_choices(part, card, ox_box_add_row(sheet));
    card->bars = ox_box_add(sheet, gtk_box_new(GTK_ORIENTATION_VERTICAL, 8));
    gtk_widget_set_name(card->bars, "effects");
    card->hint = ox_box_add(sheet, ox_words_new(NULL, "hint"));
    ox_sweep_part_follow(part, "changed", show_subject);
    ox_sweep_part_follow(part, "progressed", show_ranking);
    return part;
}
