#include "sim/plumbing.h"

static void join(OxPlumbing *plumbing, gboolean *has_branches, OxBranch end)
{
    if (end.level == OX_CLOUD)
        return;

    OxMains *mains = &plumbing->mains[end.level];
    OxSlot *place = end.sign > 0 ? &mains->in : &mains->out;
    has_branches[end.level] |= *place != OX_SLOT_ZERO;
    if (has_branches[end.level])
        plumbing->branches[plumbing->n_branches++] = end;
    else
        *place = end.rate;
}

OxPlumbing ox_plumbing_new(const OxProgram *program, guint n_stages)
{
    guint n_levels = program->levels->len;
    g_autofree gboolean *has_branches = g_new0(gboolean, n_levels);
    OxPlumbing plumbing = {g_new0(OxMains, n_levels),
                           g_new(OxBranch, 2 * (gsize)program->pipes->len),
                           g_new(OxChainStage, n_stages), n_levels};

    OX_EACH(const OxPipe, pipe, program->pipes) {
        join(&plumbing, has_branches, (OxBranch){pipe->rate, pipe->from, -1});
        join(&plumbing, has_branches, (OxBranch){pipe->rate, pipe->to, 1});
    }
    plumbing.branches = g_renew(OxBranch, plumbing.branches, plumbing.n_branches);
    return plumbing;
}

OxPlumbing ox_plumbing_copy(const OxPlumbing *plumbing)
{
    OxPlumbing copy = *plumbing;

    copy.mains = g_memdup2(copy.mains, copy.n_mains * sizeof *copy.mains);
    copy.branches = g_memdup2(copy.branches, copy.n_branches * sizeof *copy.branches);
    copy.stages = g_memdup2(copy.stages, copy.n_stages * sizeof *copy.stages);
    return copy;
}

void ox_plumbing_clear(OxPlumbing *plumbing)
{
    g_free(plumbing->mains);
    g_free(plumbing->branches);
    g_free(plumbing->stages);
}
