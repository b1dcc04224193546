#include "app/sweep/sweep-page.h"

#include "app/panels/parts.h"
#include "app/sweep/parts.h"
#include "model/discrete.h"

#include <glib/gi18n.h>

static const struct {
    const char *title, *advice;
} modes[OX_N_MANY_MODES] = {
    [OX_MANY_OFF] = {N_("Off"), N_("One run is one guess. Many runs show how sure you can be.")},
    [OX_MANY_BANDS] = {N_("Bands"),
                       N_("Half the runs lie in the inner band, and nine in ten within "
                          "the outer one.")},
    [OX_MANY_FAN] = {N_("Fan"), N_("One number steps through its range, from the faintest line to "
                                   "the strongest.")},
    [OX_MANY_CHANCE] = {N_("Chance"),
                        N_("The numbers stay as they are, and only luck differs. Nine "
                           "runs in ten lie within the bands.")},
};

typedef struct {
    OxManyRuns *runs;
    GtkWidget *buttons[OX_N_MANY_MODES];
    GtkWidget *advice, *guide, *chance_guide;
} Page;

static void show_mode(GtkWidget *part)
{
    const Page *page = ox_sweep_part_state(part);
    OxManyMode mode = ox_many_runs_get_view(page->runs)->mode;
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(page->buttons[mode]), TRUE);
    ox_words_set(page->advice, _(modes[mode].advice));
    gtk_widget_set_visible(page->guide, mode == OX_MANY_OFF);
}

static void offer_chance(GtkWidget *part)
{
    const Page *page = ox_sweep_part_state(part);
    gboolean offered = ox_model_is_stochastic(ox_many_runs_get_model(page->runs));
    gtk_widget_set_visible(page->buttons[OX_MANY_CHANCE], offered);
    gtk_widget_set_visible(page->chance_guide, offered);
}

static void on_model_changed(GtkWidget *part, OxChange change)
{
    if ((change & OX_CHANGE_STRUCTURE) && gtk_widget_get_mapped(part))
        offer_chance(part);
}

static void on_toggled(GtkWidget *part, GtkWidget *button)
{
    const Page *page = ox_sweep_part_state(part);
    for (guint mode = 0; mode < OX_N_MANY_MODES; mode++)
        if (page->buttons[mode] == button &&
            gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(button)))
            ox_many_runs_set_mode(page->runs, mode);
}

static void add_buttons(GtkWidget *part, Page *page)
{
    GtkWidget *line = ox_box_add_row(part);
    gtk_box_set_homogeneous(GTK_BOX(line), TRUE);
    for (guint mode = 0; mode < OX_N_MANY_MODES; mode++) {
        GtkWidget *button = ox_box_add(line, ox_choice_new(_(modes[mode].title), NULL));
        page->buttons[mode] = button;
        if (mode > 0)
            gtk_toggle_button_set_group(GTK_TOGGLE_BUTTON(button),
                                        GTK_TOGGLE_BUTTON(page->buttons[0]));
        g_signal_connect_object(button, "toggled", G_CALLBACK(on_toggled), part, G_CONNECT_SWAPPED);
    }
}

static GtkWidget *explain(GtkWidget *guide, const char *title, const char *words)
{
    GtkWidget *entry = ox_box_add(guide, gtk_box_new(GTK_ORIENTATION_VERTICAL, 1));
    ox_box_add(entry, ox_words_new(title, "choice-title"));
    ox_box_add(entry, ox_words_new(words, "hint"));
    return entry;
}

static void add_guide(GtkWidget *part, Page *page)
{
    page->guide = ox_box_add_card(part);
    explain(page->guide, _("What if the numbers are a little off?"),
            _("Bands varies them all at once, shades where the runs go, and tells which number "
              "matters most."));
    explain(page->guide, _("What does one slider do?"),
            _("Fan draws runs from one end of its range to the other."));
    page->chance_guide = explain(page->guide, _("How much is luck?"),
                                 _("Chance repeats the same run with other random draws."));
}

static void fan_slider(GSimpleAction *action, GVariant *id, gpointer part)
{
    const Page *page = ox_sweep_part_state(part);
    const OxSlider *slider =
        ox_model_get(ox_many_runs_get_model(page->runs), OX_ITEM_SLIDER, g_variant_get_uint32(id));
    if (!slider)
        return;
    ox_many_runs_fan(page->runs, slider->element, slider->number);
    gtk_widget_activate_action(part, "win.explore", "s", "sweep");
}

static void offer_action(GtkWidget *part)
{
    GtkRoot *window = gtk_widget_get_root(part);
    if (!window)
        return;
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    g_autoptr(GSimpleAction) fan = g_simple_action_new("fan", G_VARIANT_TYPE_UINT32);
    g_signal_connect_object(fan, "activate", G_CALLBACK(fan_slider), part, 0);
    g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(fan));
    gtk_widget_insert_action_group(GTK_WIDGET(window), "sweep", G_ACTION_GROUP(actions));
}

GtkWidget *ox_sweep_page_new(OxDocument *document)
{
    g_autoptr(OxManyRuns) runs = ox_many_runs_new(document);
    GtkWidget *part = ox_sweep_part_new(runs, sizeof(Page));
    Page *page = ox_sweep_part_state(part);
    gtk_widget_set_name(part, "many-runs");
    add_buttons(part, page);
    page->advice = ox_box_add(part, ox_words_new(NULL, "advice"));
    add_guide(part, page);
    ox_box_add(part, ox_status_card_new(runs));
    ox_box_add(part, ox_doubt_list_new(runs));
    ox_box_add(part, ox_ranking_card_new(runs));
    ox_sweep_part_follow(part, "changed", show_mode);
    g_signal_connect(part, "map", G_CALLBACK(offer_chance), NULL);
    g_signal_connect(part, "notify::root", G_CALLBACK(offer_action), NULL);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_model_changed), part,
                            G_CONNECT_SWAPPED);
    return part;
}
