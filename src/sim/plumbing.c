#include "sim/plumbing.h"

static void join(OxPlumbing *plumbing, gboolean *has_branches, OxBranch end)
{
    if (end.level == OX_CLOUD)
        return;

    OxMains *mains = &plumbing->mains[end.level - 1];
    OxSlot *place = end.sign > 0 ? &mains->in : &mains->out;
    has_branches[end.level] |= *place != OX_SLOT_ZERO;
    if (has_branches[end.level])
        plumbing->branches[plumbing->n_branches++] = end;
    else
        *place = end.rate;
}

static guint8 *mark_levels(const OxProgram *program)
{
    guint8 *is_level = g_new0(guint8, program->numbers->len);

    OX_EACH(const OxSlot, slot, program->levels) {
        is_level[*slot] = *slot != OX_SLOT_ZERO;
    }
    OX_EACH(const OxChain, chain, program->chains) {
        is_level[chain->last] = TRUE;
    }
    return is_level;
}

static void put_simple_first(OxPlumbing *plumbing, const OxProgram *program,
                             const gboolean *has_branches)
{
    g_autofree guint8 *is_level = mark_levels(program);

    for (guint i = 0; i < plumbing->n_mains; i++) {
        OxMains mains = plumbing->mains[i];
        if (has_branches[mains.level] || is_level[mains.in] || is_level[mains.out])
            continue;
        plumbing->mains[i] = plumbing->mains[plumbing->n_simple];
        plumbing->mains[plumbing->n_simple++] = mains;
    }
}

OxPlumbing ox_plumbing_new(const OxProgram *program, guint n_stages)
{
    guint n_levels = program->levels->len;
    g_autofree gboolean *has_branches = g_new0(gboolean, n_levels);
    OxPlumbing plumbing = {g_new0(OxMains, n_levels),
                           g_new(OxBranch, 2 * (gsize)program->pipes->len),
                           g_new(OxChainStage, n_stages)};

    for (guint level = OX_CLOUD + 1; level < n_levels; level++)
        plumbing.mains[plumbing.n_mains++] =
            (OxMains){.level = level, .value = g_array_index(program->levels, OxSlot, level)};
    OX_EACH(const OxPipe, pipe, program->pipes) {
        join(&plumbing, has_branches, (OxBranch){pipe->rate, pipe->from, -1});
        join(&plumbing, has_branches, (OxBranch){pipe->rate, pipe->to, 1});
    }
    plumbing.branches = g_renew(OxBranch, plumbing.branches, plumbing.n_branches);
    put_simple_first(&plumbing, program, has_branches);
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
