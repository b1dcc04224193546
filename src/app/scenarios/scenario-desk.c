#include "app/scenarios/scenario-desk.h"

#include "app/scenarios/comparison-words.h"
#include "model/edit.h"
#include "run/scenarios/keeping.h"

#include <glib/gi18n.h>

/* Figures follow a dragged slider this often, which leaves most frames to the charts. */
#define FIGURES_MS 60

/* A longer name would crowd the charts' legends. */
#define LONGEST_TELLING_NAME 28

struct _OxScenarioDesk {
    GObject parent;
    OxDocument *document;
    OxModel *model;
    OxSession *session;
    OxScenarioRuns *runs;
    GArray *overlays; /* as the document has them */
    guint n_watchers, figures_timer;
};

G_DEFINE_FINAL_TYPE(OxScenarioDesk, ox_scenario_desk, G_TYPE_OBJECT)

static guint figures_signal, kept_signal;

static gboolean has_scenarios(const OxScenarioDesk *self)
{
    return ox_model_items(self->model, OX_ITEM_SCENARIO)->len > 0;
}

static void emit_figures(gpointer data)
{
    OX_SCENARIO_DESK(data)->figures_timer = 0;
    g_signal_emit(data, figures_signal, 0);
}

static void on_figures(OxScenarioDesk *self)
{
    if (self->n_watchers > 0 && !self->figures_timer)
        self->figures_timer = g_timeout_add_once(FIGURES_MS, emit_figures, self);
}

static gboolean are_same_lines(const GArray *these, const GArray *those)
{
    for (guint i = 0; i < MIN(these->len, those->len); i++) {
        const OxOverlay *a = &g_array_index(these, OxOverlay, i);
        const OxOverlay *b = &g_array_index(those, OxOverlay, i);
        if (a->run != b->run || a->pattern != b->pattern || !g_str_equal(a->label, b->label))
            return FALSE;
    }
    return these->len == those->len;
}

static void on_runs_changed(gpointer data)
{
    OxScenarioDesk *self = data;
    g_autoptr(GArray) old = self->overlays;
    self->overlays = ox_scenario_runs_dup_overlays(self->runs);
    if (!are_same_lines(old, self->overlays))
        ox_document_set_overlays(self->document, OX_OVERLAYS_OF_SCENARIOS, self->overlays);
    on_figures(self);
}

static void update_runs(OxScenarioDesk *self)
{
    ox_scenario_runs_update(self->runs, self->n_watchers > 0 && has_scenarios(self));
    on_runs_changed(self);
}

static void on_changed(OxScenarioDesk *self, OxChange change)
{
    if (change & ~OX_CHANGE_LAYOUT)
        update_runs(self);
}

static void on_watcher_come(OxScenarioDesk *self)
{
    self->n_watchers++;
    update_runs(self);
}

static void on_watcher_gone(OxScenarioDesk *self)
{
    self->n_watchers--;
    update_runs(self);
}

void ox_scenario_desk_watch(OxScenarioDesk *self, GtkWidget *widget)
{
    g_signal_connect_object(widget, "map", G_CALLBACK(on_watcher_come), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(widget, "unmap", G_CALLBACK(on_watcher_gone), self, G_CONNECT_SWAPPED);
}

const OxScenarioRuns *ox_scenario_desk_get_runs(OxScenarioDesk *self)
{
    return self->runs;
}

OxComparison *ox_scenario_desk_compare(OxScenarioDesk *self, OxMeasure measure, OxOutcomes outcomes)
{
    return ox_comparison_new(self->model, self->session, self->runs, measure, outcomes);
}

/* "contact rate = 2", if that is short and says it all; else NULL. */
static char *telling_name(const OxModel *model, OxId scenario)
{
    g_autoptr(GArray) changes = ox_scenario_changes(model, scenario);
    g_autofree char *name = changes->len == 1 ? ox_words_for_changes(model, changes) : NULL;
    return name && g_utf8_strlen(name, -1) <= LONGEST_TELLING_NAME ? g_steal_pointer(&name) : NULL;
}

static char *numbered_name(const OxModel *model)
{
    for (guint number = ox_model_items(model, OX_ITEM_SCENARIO)->len + 1;; number++) {
        g_autofree char *name = g_strdup_printf(_("Scenario %u"), number);
        if (!ox_model_find_scenario(model, name))
            return g_steal_pointer(&name);
    }
}

static gboolean name_after_values(OxModel *model, OxId scenario)
{
    g_autofree char *name = telling_name(model, scenario);
    return name && ox_scenario_rename(model, scenario, name, NULL);
}

void ox_scenario_desk_keep(OxScenarioDesk *self)
{
    g_autoptr(GError) error = NULL;
    if (!ox_model_check_room_for_scenario(self->model, &error)) {
        ox_document_message(self->document, error->message);
        return;
    }
    g_autofree char *name = numbered_name(self->model);
    ox_model_begin(self->model, _("Keep as Scenario"));
    OxId scenario = ox_model_add_scenario(self->model, name);
    OX_MODEL_SET(self->model, OxScenario, scenario, shown, TRUE);
    ox_scenario_take_sliders(self->model, scenario, self->session);
    name_after_values(self->model, scenario);
    ox_model_commit(self->model);
    g_signal_emit(self, kept_signal, 0, scenario);
}

/* A name that told the old values would be a lie. */
void ox_scenario_desk_update(OxScenarioDesk *self, OxId scenario)
{
    g_autofree char *told = telling_name(self->model, scenario);
    gboolean tells = g_strcmp0(told, ox_model_scenario(self->model, scenario)->name) == 0;
    g_autofree char *numbered = numbered_name(self->model);
    ox_model_begin(self->model, _("Update Scenario"));
    ox_scenario_take_sliders(self->model, scenario, self->session);
    if (tells && !name_after_values(self->model, scenario))
        ox_scenario_rename(self->model, scenario, numbered, NULL);
    ox_model_commit(self->model);
}

void ox_scenario_desk_show(OxScenarioDesk *self, OxId scenario, gboolean shown)
{
    ox_model_begin(self->model, shown ? _("Show Scenario") : _("Hide Scenario"));
    OX_MODEL_SET(self->model, OxScenario, scenario, shown, shown);
    ox_model_commit(self->model);
}

gboolean ox_scenario_desk_rename(OxScenarioDesk *self, OxId scenario, const char *name,
                                 GError **error)
{
    ox_model_begin(self->model, _("Rename Scenario"));
    gboolean renamed = ox_scenario_rename(self->model, scenario, name, error);
    ox_model_commit(self->model);
    return renamed;
}

void ox_scenario_desk_forget_idle_values(OxScenarioDesk *self, OxId scenario)
{
    g_autoptr(GPtrArray) idle = ox_scenario_idle_values(self->model, scenario);
    ox_model_begin(self->model, _("Forget Scenario Values"));
    OX_FOR_EACH(OxItem, value, idle)
        ox_model_remove(self->model, value->id);
    ox_model_commit(self->model);
}

void ox_scenario_desk_delete(OxScenarioDesk *self, OxId scenario)
{
    ox_model_begin(self->model, _("Delete Scenario"));
    ox_model_remove(self->model, scenario);
    ox_model_commit(self->model);
}

void ox_scenario_desk_load(OxScenarioDesk *self, OxId scenario)
{
    ox_model_begin(self->model, _("Add Sliders"));
    ox_scenario_add_sliders(self->model, scenario);
    ox_model_commit(self->model);
    ox_scenario_load(self->model, scenario, self->session);
}

void ox_scenario_desk_set_baseline(OxScenarioDesk *self, OxId scenario)
{
    ox_model_begin(self->model, _("Choose Baseline"));
    ox_model_set_baseline(self->model, scenario);
    ox_model_commit(self->model);
}

static void ox_scenario_desk_finalize(GObject *object)
{
    OxScenarioDesk *self = OX_SCENARIO_DESK(object);
    g_clear_handle_id(&self->figures_timer, g_source_remove);
    ox_scenario_runs_free(self->runs);
    g_array_unref(self->overlays);
    G_OBJECT_CLASS(ox_scenario_desk_parent_class)->finalize(object);
}

static void ox_scenario_desk_class_init(OxScenarioDeskClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ox_scenario_desk_finalize;
    figures_signal = g_signal_new("figures-changed", OX_TYPE_SCENARIO_DESK, G_SIGNAL_RUN_LAST, 0,
                                  NULL, NULL, NULL, G_TYPE_NONE, 0);
    kept_signal = g_signal_new("kept", OX_TYPE_SCENARIO_DESK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void ox_scenario_desk_init(OxScenarioDesk *self)
{
    self->overlays = ox_overlays_new();
}

OxScenarioDesk *ox_scenario_desk_of(OxDocument *document)
{
    static const char *const news[] = {"results-changed", "sliders-changed", "cursor-changed",
                                       "state-changed"};
    OxScenarioDesk *self = g_object_get_data(G_OBJECT(document), "ox-scenario-desk");
    if (self)
        return self;
    self = g_object_new(OX_TYPE_SCENARIO_DESK, NULL);
    g_object_set_data_full(G_OBJECT(document), "ox-scenario-desk", self, g_object_unref);
    self->document = document;
    self->model = ox_document_get_model(document);
    self->session = ox_document_get_session(document);
    self->runs = ox_scenario_runs_new(self->model, self->session, on_runs_changed, self);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    for (guint i = 0; i < G_N_ELEMENTS(news); i++)
        g_signal_connect_object(self->session, news[i], G_CALLBACK(on_figures), self,
                                G_CONNECT_SWAPPED);
    update_runs(self);
    return self;
}
