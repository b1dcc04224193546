/* Loops of branches that each decide their across value, as voltage sources side by side do. */
#include "model/network/diagnosis/forest.h"

#include <glib/gi18n.h>

static const struct {
    const char *shorted, *in_loop;
} words[OX_DOMAIN_SIGNAL] = {
    [OX_DOMAIN_ELECTRICAL] = {N_("The voltage source %s is short-circuited: nothing resists the "
                                 "current from one of its ends to the other."),
                              N_("The voltage sources %s form a loop with nothing to resist the "
                                 "current. Put a resistor in it.")},
    [OX_DOMAIN_THERMAL] = {NULL, N_("The temperature sources %s set one and the same temperature. "
                                    "Put a thermal resistance between them.")},
    [OX_DOMAIN_HYDRAULIC] = {N_("The pressure source %s is short-circuited: nothing resists the "
                                "flow from one of its ends to the other."),
                             N_("The pressure sources %s form a loop with nothing to resist the "
                                "flow. Put a restriction in it.")},
    [OX_DOMAIN_TRANSLATIONAL] = {N_("%s drives something that is held still."),
                                 N_("The velocity sources %s drive one and the same motion. Put a "
                                    "spring or a damper between them.")},
    [OX_DOMAIN_ROTATIONAL] = {N_("%s drives something that is held still."),
                              N_("The velocity sources %s drive one and the same motion. Put a "
                                 "spring or a damper between them.")},
};

static OxRole role_of(const OxBranch *branch)
{
    return ox_part_component(branch->part)->role;
}

static void add_parts(OxCulprits *culprits, const GPtrArray *loop, gboolean sources)
{
    OX_FOR_EACH(OxBranch, branch, loop)
        if (role_of(branch) != OX_ROLE_REFERENCE &&
            (role_of(branch) == OX_ROLE_ACROSS_SOURCE) == sources)
            ox_culprits_add(culprits, branch->part->item.id);
}

static void report_loop(const OxWiringSurvey *survey, const GPtrArray *loop, OxDomain domain)
{
    g_auto(OxCulprits) culprits = ox_culprits_new(survey->model);
    add_parts(&culprits, loop, TRUE);
    guint n_sources = culprits.ids->len;
    g_autofree char *sources = n_sources ? ox_culprits_dup_names(&culprits) : NULL;
    add_parts(&culprits, loop, FALSE);
    g_autofree char *all = ox_culprits_dup_names(&culprits);
    if (n_sources == 0)
        ox_culprits_blame(&culprits, survey->problems, OX_SEVERITY_ERROR,
                          _("What passes through %s cannot be known, as there is a way round that "
                            "yields just as little."),
                          all);
    else
        ox_culprits_blame_for(&culprits, survey->problems,
                              n_sources > 1 || !words[domain].shorted ? words[domain].in_loop
                                                                      : words[domain].shorted,
                              sources);
}

/* References come first, as any number of them may share a node. */
void ox_check_rigid_loops(const OxWiringSurvey *survey)
{
    g_autoptr(OxForest) forest = ox_forest_new(survey);
    for (guint i = 0; i < survey->branches->len; i++)
        if (role_of(ox_branch_at(survey, i)) == OX_ROLE_REFERENCE)
            ox_forest_join(forest, ox_branch_at(survey, i), 0);
    for (guint i = 0, count = 0; i < survey->branches->len && count < OX_MOST_REPORTS; i++) {
        const OxBranch *branch = ox_branch_at(survey, i);
        if (branch->kind != OX_BRANCH_RIGID || role_of(branch) == OX_ROLE_REFERENCE ||
            ox_forest_join(forest, branch, 0))
            continue;
        g_autoptr(GPtrArray) loop = ox_forest_loop(forest, branch);
        report_loop(survey, loop, branch->domain);
        count++;
    }
}
