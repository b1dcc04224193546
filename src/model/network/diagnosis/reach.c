/* Whether every node's across value is tied to the earth, and if not, why. */
#include "model/network/diagnosis/forest.h"

#include <glib/gi18n.h>

/* From a port to that of the reference which a fix adds: aside, and down past a return wire. */
#define LEAD (2 * OX_NETWORK_GRID)
#define DROP (8 * OX_NETWORK_GRID)

static const struct {
    const char *no_reference, *add_reference, *in_series, *no_return;
} words[OX_DOMAIN_SIGNAL] = {
    [OX_DOMAIN_ELECTRICAL] =
        {N_("The circuit of %s has no ground, so its voltages have nothing to be measured from."),
         N_("Add a Ground"),
         N_("The current sources %s are in series, and nothing else can take the difference "
            "between their currents."),
         N_("The current from %s has no path to return by.")},
    [OX_DOMAIN_THERMAL] =
        {N_("Nothing sets the temperature of %s. Add a heat capacity or a temperature source."),
         NULL,
         N_("The heat from %s has nowhere to go. Add a heat capacity or a temperature source."),
         N_("The heat from %s has nowhere to go. Add a heat capacity or a temperature source.")},
    [OX_DOMAIN_HYDRAULIC] =
        {N_("Nothing sets the pressure at %s. Add a tank, or an opening to the air."),
         N_("Open It to the Air"),
         N_("The flow sources %s are in series, and nothing else can take the difference between "
            "their flows."),
         N_("The flow from %s has no path to return by.")},
    [OX_DOMAIN_TRANSLATIONAL] =
        {N_("Nothing sets the position of %s. Add a mass or a fixed frame."),
         N_("Add a Fixed Frame"), N_("The forces of %s meet neither a mass nor a fixed frame."),
         N_("The force of %s meets neither a mass nor a fixed frame.")},
    [OX_DOMAIN_ROTATIONAL] = {N_("Nothing sets the angle of %s. Add an inertia or a fixed frame."),
                              N_("Add a Fixed Frame"),
                              N_("The torques of %s meet neither an inertia nor a fixed frame."),
                              N_("The torque of %s meets neither an inertia nor a fixed frame.")},
};

/* Joined by all branches up to that kind. */
static OxForest *new_sets(const OxWiringSurvey *survey, OxBranchKind last)
{
    OxForest *sets = ox_forest_new(survey);
    for (guint i = 0; i < survey->branches->len; i++)
        if (ox_branch_at(survey, i)->kind <= last)
            ox_forest_join(sets, ox_branch_at(survey, i), 0);
    return sets;
}

static gboolean floats(const OxWiringSurvey *survey, OxForest *sets, guint vertex)
{
    return ox_forest_root(sets, vertex) != ox_forest_root(sets, survey->earth);
}

static gboolean is_unwired_and_needed(const OxWiringSurvey *survey, OxForest *held, OxPin pin)
{
    const OxTerminal *terminal = ox_pin_terminal(survey, pin);
    return terminal->domain < OX_DOMAIN_SIGNAL && !terminal->optional &&
           floats(survey, held, ox_nodes_find(survey->nodes, pin)) && ox_pin_is_loose(survey, pin);
}

/* While a network is being drawn, this is all that is said of it. */
static gboolean report_unwired(const OxWiringSurvey *survey, OxForest *held)
{
    g_auto(OxCulprits) culprits = ox_culprits_new(survey->model);
    guint n_ports = 0;
    const char *port = NULL;
    OX_FOR_EACH(OxElement, part, ox_model_items(survey->model, OX_ITEM_ELEMENT)) {
        guint n_terminals = ox_component_n_terminals(ox_part_component(part));
        for (OxPin pin = {part->item.id}; pin.terminal < n_terminals; pin.terminal++) {
            if (!is_unwired_and_needed(survey, held, pin))
                continue;
            ox_culprits_add(&culprits, pin.part);
            port = ox_pin_terminal(survey, pin)->name;
            n_ports++;
        }
    }
    if (n_ports == 0)
        return FALSE;
    g_autofree char *names = ox_culprits_dup_names(&culprits);
    if (n_ports == 1)
        ox_culprits_blame(&culprits, survey->problems, OX_SEVERITY_ERROR,
                          _("The port “%s” of %s is not wired to anything yet."), port, names);
    else
        ox_culprits_blame(&culprits, survey->problems, OX_SEVERITY_ERROR,
                          _("Some ports of %s are not wired to anything yet."), names);
    return TRUE;
}

static const OxComponent *reference_of(OxDomain domain)
{
    for (guint i = 0; i < ox_component_count(); i++)
        if (ox_component_at(i)->role == OX_ROLE_REFERENCE && ox_component_at(i)->domain == domain)
            return ox_component_at(i);
    return NULL;
}

/* It goes below the port, or beyond the symbol if the port is on top. */
static void add_reference(OxModel *model, const OxFix *fix)
{
    OxPin pin = {fix->item, (guint)fix->number};
    const OxElement *part = ox_model_element(model, pin.part);
    const OxTerminal *terminal = &ox_part_component(part)->terminals[pin.terminal];
    const OxComponent *reference = reference_of(terminal->domain);
    OxPoint at = ox_part_port_place(part, pin.terminal);
    OxPoint outward = ox_part_orient(part, terminal->outward);
    at.x += outward.y < 0 ? 2 * OX_COMPONENT_REACH : LEAD * outward.x;
    at.y += DROP + OX_COMPONENT_REACH;
    ox_network_add_wire(model, pin, (OxPin){ox_network_add_part(model, reference, at)});
}

/* At the second end of a source, if there is one. */
static void offer_reference(const OxWiringSurvey *survey, OxProblem *problem,
                            const OxBranch *branch)
{
    guint n_pins;
    const OxPin *pins = ox_nodes_pins(survey->nodes, branch->ends[1], &n_pins);
    for (guint i = 0; i < n_pins && words[branch->domain].add_reference; i++) {
        if (pins[i].part != branch->part->item.id)
            continue;
        OxFix fix = {.apply = add_reference, .item = pins[i].part, .number = pins[i].terminal};
        ox_problem_add_fix(problem, fix, "%s", _(words[branch->domain].add_reference));
        return;
    }
}

static gboolean is_source(const OxBranch *branch)
{
    return ox_part_component(branch->part)->wave != OX_WAVE_NONE;
}

/* A set that nothing at all joins to the earth. */
static void report_island(const OxWiringSurvey *survey, OxForest *sets, guint root,
                          const OxBranch *first)
{
    const OxBranch *anchor = first;
    for (guint i = survey->branches->len; i-- > 0;) {
        const OxBranch *branch = ox_branch_at(survey, i);
        if (is_source(branch) && ox_forest_root(sets, branch->ends[0]) == root)
            anchor = branch;
    }
    g_auto(OxCulprits) culprits = ox_culprits_new(survey->model);
    ox_culprits_add(&culprits, anchor->part->item.id);
    for (guint i = 0; i < survey->branches->len; i++)
        if (ox_forest_root(sets, ox_branch_at(survey, i)->ends[0]) == root)
            ox_culprits_add(&culprits, ox_branch_at(survey, i)->part->item.id);
    g_autofree char *names = ox_culprits_dup_names(&culprits);
    offer_reference(survey,
                    ox_culprits_blame_for(&culprits, survey->problems,
                                          words[anchor->domain].no_reference, names),
                    anchor);
}

static void add_crossing(OxCulprits *culprits, const OxWiringSurvey *survey, OxForest *sets,
                         guint root, OxBranchKind kind)
{
    for (guint i = 0; i < survey->branches->len; i++) {
        const OxBranch *branch = ox_branch_at(survey, i);
        if (branch->kind == kind && (ox_forest_root(sets, branch->ends[0]) == root) !=
                                        (ox_forest_root(sets, branch->ends[1]) == root))
            ox_culprits_add(culprits, branch->part->item.id);
    }
}

/* A set that only through sources and sensors join to the rest. */
static void report_cut_off(const OxWiringSurvey *survey, OxForest *sets, guint root,
                           const OxBranch *first)
{
    g_auto(OxCulprits) culprits = ox_culprits_new(survey->model);
    add_crossing(&culprits, survey, sets, root, OX_BRANCH_DRIVEN);
    guint n_sources = culprits.ids->len;
    if (n_sources == 0)
        add_crossing(&culprits, survey, sets, root, OX_BRANCH_WATCHES);
    g_autofree char *names = ox_culprits_dup_names(&culprits);
    ox_culprits_blame_for(&culprits, survey->problems,
                          n_sources > 1 ? words[first->domain].in_series
                          : n_sources == 1
                              ? words[first->domain].no_return
                              : N_("A node floats: it is joined to the rest only by %s, and a "
                                   "sensor lets nothing through."),
                          names);
}

typedef void (*Reporter)(const OxWiringSurvey *survey, OxForest *sets, guint root,
                         const OxBranch *first);

static gboolean report_floating(const OxWiringSurvey *survey, OxForest *sets, Reporter report)
{
    g_autofree gboolean *told = g_new0(gboolean, survey->earth + 1);
    guint count = 0;
    for (guint i = 0; i < 2 * survey->branches->len && count < OX_MOST_REPORTS; i++) {
        const OxBranch *branch = ox_branch_at(survey, i / 2);
        guint root = ox_forest_root(sets, branch->ends[i % 2]);
        if (told[root] || !floats(survey, sets, root))
            continue;
        told[root] = TRUE;
        report(survey, sets, root, branch);
        count++;
    }
    return count > 0;
}

void ox_check_reach(const OxWiringSurvey *survey)
{
    g_autoptr(OxForest) held = new_sets(survey, OX_BRANCH_YIELDS);
    if (report_unwired(survey, held))
        return;
    g_autoptr(OxForest) touched = new_sets(survey, OX_BRANCH_WATCHES);
    if (!report_floating(survey, touched, report_island))
        report_floating(survey, held, report_cut_off);
}
