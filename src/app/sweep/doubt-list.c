#include "app/panels/parts.h"
#include "app/sweep/parts.h"

#include <glib/gi18n.h>

typedef struct {
    OxManyRuns *runs;
    GtkWidget *rows, *hint, *reset;
} List;

/* A row stays for as long as its place has a number of the same title, and so keeps the focus. */
static void show_rows(const List *list, const GArray *doubts)
{
    GtkWidget *row = gtk_widget_get_first_child(list->rows);
    for (guint place = 0; place < doubts->len || row;) {
        g_autofree char *title =
            place < doubts->len
                ? ox_doubt_dup_title(ox_doubt_at(doubts, place), ox_many_runs_get_model(list->runs))
                : NULL;
        g_autofree char *name = g_strconcat("range ", title, NULL);
        if (!row) {
            row = ox_box_add(list->rows, ox_doubt_row_new(list->runs, place));
            gtk_widget_set_name(row, name);
        }
        if (g_str_equal(gtk_widget_get_name(row), name)) {
            ox_doubt_row_show(row);
            row = gtk_widget_get_next_sibling(row);
            place++;
            continue;
        }
        for (GtkWidget *next; row; row = next) {
            next = gtk_widget_get_next_sibling(row);
            ox_doubt_row_retire(row);
            gtk_box_remove(GTK_BOX(list->rows), row);
        }
    }
}

static char *dup_hint(const OxModel *model, const GArray *doubts)
{
    if (ox_model_items(model, OX_ITEM_UNCERTAINTY)->len > 0)
        return g_strdup(
            _("These ranges are saved with the model, and stay put when a slider moves."));
    g_autoptr(GString) hint = g_string_new(
        ox_model_items(model, OX_ITEM_SLIDER)->len > 0
            /* xgettext:no-c-format */
            ? _("Each varies by 20% either way of its slider, until you set a range of your own.")
            /* xgettext:no-c-format */
            : _("There are no sliders, so the model’s constants vary by 20% either way."));
    guint n_switches = 0;
    for (guint i = 0; i < doubts->len; i++)
        n_switches += ox_doubt_at(doubts, i)->is_switch;
    if (n_switches > 0) {
        g_string_append_c(hint, ' ');
        g_string_append(hint, _("A 0 or 1 that may be a switch is not ticked."));
    }
    if (doubts->len - n_switches > OX_MOST_SUGGESTED) {
        g_string_append_c(hint, ' ');
        g_string_append_printf(hint, _("Only the first %u are ticked."), OX_MOST_SUGGESTED);
    }
    return g_strdup(hint->str);
}

static void show(GtkWidget *part)
{
    const List *list = ox_sweep_part_state(part);
    const OxManyView *view = ox_many_runs_get_view(list->runs);
    const OxModel *model = ox_many_runs_get_model(list->runs);
    g_autoptr(GArray) none = g_array_new(FALSE, FALSE, sizeof(OxDoubt));
    const GArray *doubts = view->mode == OX_MANY_BANDS ? view->doubts : none;
    g_autofree char *hint = dup_hint(model, doubts);
    show_rows(list, doubts);
    ox_words_set(list->hint, hint);
    gtk_widget_set_visible(list->reset, ox_model_items(model, OX_ITEM_UNCERTAINTY)->len > 0);
    gtk_widget_set_visible(part, doubts->len > 0);
}

static void on_reset(GtkWidget *part)
{
    const List *list = ox_sweep_part_state(part);
    OxModel *model = ox_many_runs_get_model(list->runs);
    gtk_widget_child_focus(list->rows, GTK_DIR_TAB_BACKWARD);
    ox_model_begin(model, _("Forget Ranges"));
    ox_doubts_reset(model);
    ox_model_commit(model);
}

GtkWidget *ox_doubt_list_new(OxManyRuns *runs)
{
    GtkWidget *part = ox_sweep_part_new(runs, sizeof(List));
    List *list = ox_sweep_part_state(part);
    ox_box_add_heading(part, _("What varies"));
    GtkWidget *card = ox_box_add_card(part);
    list->rows = ox_box_add(card, gtk_box_new(GTK_ORIENTATION_VERTICAL, 4));
    list->hint = ox_box_add(card, ox_words_new(NULL, "hint"));
    list->reset = ox_box_add(card, ox_chip_new(_("Back to ±20%")));
    gtk_widget_set_halign(list->reset, GTK_ALIGN_START);
    g_signal_connect_object(list->reset, "clicked", G_CALLBACK(on_reset), part, G_CONNECT_SWAPPED);
    ox_sweep_part_follow(part, "changed", show);
    return part;
}
