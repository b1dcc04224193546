/* Whether and how one number varies. */
#include "app/panels/number-entry.h"
#include "app/panels/parts.h"
#include "app/panels/wrap-box.h"
#include "app/sweep/parts.h"
#include "model/network/quantities/part-numbers.h"

#include <glib/gi18n.h>

#define IN(distribution) (1U << (distribution))

static const struct {
    const char *key, *word, *title;
    gsize member;
    guint distributions;
} fields[] = {
    {"mean", N_("mean"), N_("Mean"), offsetof(OxUncertainty, centre), IN(OX_SPREAD_NORMAL)},
    {"sd", N_("deviation"), N_("Standard deviation"), offsetof(OxUncertainty, sd),
     IN(OX_SPREAD_NORMAL)},
    {"low", N_("from"), N_("Lowest value"), offsetof(OxUncertainty, low), G_MAXUINT},
    {"high", N_("to"), N_("Highest value"), offsetof(OxUncertainty, high), G_MAXUINT},
    {"peak", N_("likeliest"), N_("Likeliest value"), offsetof(OxUncertainty, centre),
     IN(OX_SPREAD_TRIANGULAR)},
};

typedef struct {
    OxManyRuns *runs;
    guint place;
    gboolean showing;
    GtkWidget *check, *head, *complaint;
    /* Made when the number first varies, as a model may have hundreds that never do. */
    GtkWidget *menu, *numbers, *bell, *range, *entries[G_N_ELEMENTS(fields)];
} Row;

static const GArray *doubts_of(const Row *row)
{
    return ox_many_runs_get_view(row->runs)->doubts;
}

/* NULL if there is nothing to edit, as when a row loses the focus on its way out. */
static OxUncertainty *draft_of(const Row *row)
{
    if (row->showing || row->place >= doubts_of(row)->len)
        return NULL;
    return ox_item_copy(ox_doubt_at(doubts_of(row), row->place)->uncertainty);
}

static void put(const Row *row, OxUncertainty *draft, const char *step)
{
    OxModel *model = ox_many_runs_get_model(row->runs);
    ox_model_begin(model, step);
    ox_doubts_put(doubts_of(row), model, row->place, draft);
    ox_model_commit(model);
}

static void on_ticked(GtkWidget *part)
{
    const Row *row = ox_sweep_part_state(part);
    OxUncertainty *draft = draft_of(row);
    if (!draft)
        return;
    draft->fixed = !gtk_check_button_get_active(GTK_CHECK_BUTTON(row->check));
    put(row, draft, draft->fixed ? _("Hold Number") : _("Vary Number"));
}

static void on_shaped(GtkWidget *part)
{
    const Row *row = ox_sweep_part_state(part);
    OxUncertainty *draft = draft_of(row);
    if (!draft)
        return;
    ox_uncertainty_reshape(draft, gtk_drop_down_get_selected(GTK_DROP_DOWN(row->menu)),
                           ox_doubt_at(doubts_of(row), row->place)->value);
    put(row, draft, _("Change Distribution"));
}

/* An impossible range is kept, and complained of, since its other end may be typed next. */
static void on_typed(GtkWidget *part, GtkWidget *entry)
{
    const Row *row = ox_sweep_part_state(part);
    OxUncertainty *draft = draft_of(row);
    if (!draft)
        return;
    for (guint i = 0; i < G_N_ELEMENTS(fields); i++)
        if (row->entries[i] == entry)
            G_STRUCT_MEMBER(double, draft, fields[i].member) =
                ox_number_entry_get_value(OX_NUMBER_ENTRY(entry));
    put(row, draft, _("Change Range"));
}

static GtkWidget *add_field(GtkWidget *part, guint field, const char *title)
{
    const Row *row = ox_sweep_part_state(part);
    /* Translators: a number's name, and which figure of its distribution is meant. */
    g_autofree char *name = g_strdup_printf(_("%s: %s"), title, _(fields[field].title));
    GtkWidget *pair = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 5);
    gtk_widget_add_css_class(ox_box_add(pair, gtk_label_new(_(fields[field].word))), "hint");
    GtkWidget *entry = ox_box_add(pair, ox_number_entry_new(name));
    ox_widget_name(entry, "vary %s", fields[field].key);
    ox_number_entry_set_optional(OX_NUMBER_ENTRY(entry), NULL);
    g_signal_connect_object(entry, "committed", G_CALLBACK(on_typed), part, G_CONNECT_SWAPPED);
    ox_wrap_box_append(fields[field].distributions == IN(OX_SPREAD_NORMAL) ? row->bell : row->range,
                       pair);
    return entry;
}

static void add_details(GtkWidget *part, const char *title)
{
    Row *row = ox_sweep_part_state(part);
    const char *const shapes[] = {
        [OX_SPREAD_UNIFORM] = _("Uniform"),
        [OX_SPREAD_TRIANGULAR] = _("Triangular"),
        [OX_SPREAD_NORMAL] = _("Normal"),
        [OX_SPREAD_LOG_UNIFORM] = _("Log-uniform"),
        NULL,
    };
    g_autofree char *name = g_strdup_printf(_("Distribution of %s"), title);
    row->menu = ox_box_add(row->head, ox_sweep_menu_new(name, shapes));
    gtk_widget_set_name(row->menu, "vary distribution");
    gtk_widget_add_css_class(row->menu, "quiet");
    g_signal_connect_object(row->menu, "notify::selected", G_CALLBACK(on_shaped), part,
                            G_CONNECT_SWAPPED);
    row->numbers = gtk_box_new(GTK_ORIENTATION_VERTICAL, 5);
    row->bell = ox_box_add(row->numbers, ox_wrap_box_new());
    row->range = ox_box_add(row->numbers, ox_wrap_box_new());
    gtk_widget_add_css_class(row->numbers, "indented");
    gtk_box_insert_child_after(GTK_BOX(part), row->numbers, row->head);
    for (guint i = 0; i < G_N_ELEMENTS(fields); i++)
        row->entries[i] = add_field(part, i, title);
}

static void show_details(const Row *row, const OxUncertainty *uncertainty)
{
    gtk_widget_set_visible(row->menu, !uncertainty->fixed);
    gtk_widget_set_visible(row->numbers, !uncertainty->fixed);
    gtk_widget_set_visible(row->bell, uncertainty->distribution == OX_SPREAD_NORMAL);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(row->menu), uncertainty->distribution);
    const OxElement *element =
        ox_model_element(ox_many_runs_get_model(row->runs), uncertainty->element);
    for (guint i = 0; i < G_N_ELEMENTS(fields); i++) {
        ox_number_entry_set_unit(OX_NUMBER_ENTRY(row->entries[i]),
                                 ox_part_number_unit(element, uncertainty->number));
        gtk_widget_set_visible(gtk_widget_get_parent(row->entries[i]),
                               (fields[i].distributions & IN(uncertainty->distribution)) != 0);
        ox_number_entry_set_value(OX_NUMBER_ENTRY(row->entries[i]),
                                  G_STRUCT_MEMBER(const double, uncertainty, fields[i].member));
    }
}

void ox_doubt_row_show(GtkWidget *part)
{
    Row *row = ox_sweep_part_state(part);
    const OxDoubt *doubt = ox_doubt_at(doubts_of(row), row->place);
    row->showing = TRUE;
    gtk_check_button_set_active(GTK_CHECK_BUTTON(row->check), !doubt->uncertainty->fixed);
    if (!row->menu && !doubt->uncertainty->fixed) {
        g_autofree char *title = ox_doubt_dup_title(doubt, ox_many_runs_get_model(row->runs));
        add_details(part, title);
    }
    if (row->menu)
        show_details(row, doubt->uncertainty);
    ox_words_set(row->complaint, doubt->fault);
    row->showing = FALSE;
}

void ox_doubt_row_retire(GtkWidget *part)
{
    ((Row *)ox_sweep_part_state(part))->place = G_MAXUINT;
}

GtkWidget *ox_doubt_row_new(OxManyRuns *runs, guint place)
{
    GtkWidget *part = ox_sweep_part_new(runs, sizeof(Row));
    Row *row = ox_sweep_part_state(part);
    g_autofree char *title =
        ox_doubt_dup_title(ox_doubt_at(doubts_of(row), place), ox_many_runs_get_model(runs));
    g_autofree char *name = g_strdup_printf(_("Vary %s"), title);
    row->place = place;
    gtk_box_set_spacing(GTK_BOX(part), 0);
    row->head = ox_box_add_row(part);
    row->check = ox_box_add(row->head,
                            g_object_new(GTK_TYPE_CHECK_BUTTON, "child", ox_words_new(title, NULL),
                                         "hexpand", TRUE, "name", "vary", NULL));
    ox_widget_set_label(row->check, name);
    g_signal_connect_object(row->check, "toggled", G_CALLBACK(on_ticked), part, G_CONNECT_SWAPPED);
    row->complaint = ox_box_add(part, ox_words_new(NULL, "complaint"));
    gtk_widget_add_css_class(row->complaint, "indented");
    return part;
}
