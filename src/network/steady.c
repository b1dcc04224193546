#include "network/settle.h"

gboolean ox_network_solve_steady(OxNetwork *network, const OxSolverSettings *settings,
                                 const double *numbers, gboolean with_starts, double *row,
                                 GPtrArray *problems)
{
    g_autoptr(OxSystem) system = ox_system_new(network, numbers, problems);
    if (!system)
        return FALSE;
    g_autofree double *point = g_new0(double, system->point_size);
    guint64 n_iterations = 0;
    if (!ox_settle_start(system, with_starts ? OX_BEGIN_IMPOSED : OX_BEGIN_STEADY,
                         (OxMoment){settings->start, settings->start}, point, &n_iterations,
                         problems))
        return FALSE;
    ox_system_fill_row(system, point, settings->start, TRUE, row);
    return TRUE;
}
