#include "cli/progress.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

#define FIRST_DELAY (G_USEC_PER_SEC / 2)
#define INTERVAL (G_USEC_PER_SEC / 5)
#define VALUES_BETWEEN_LOOKS 20000

static gboolean suppressed;

void ox_progress_suppress(void)
{
    suppressed = TRUE;
}

OxProgress ox_progress_start(guint width)
{
    gboolean wanted = !suppressed && isatty(STDERR_FILENO);
    return (OxProgress){.stride = wanted ? 1 + VALUES_BETWEEN_LOOKS / (width + 1) : 0,
                        .due = g_get_monotonic_time() + FIRST_DELAY};
}

void ox_progress_update(OxProgress *progress, const OxSim *sim)
{
    if (!progress->stride || ++progress->rows < progress->stride)
        return;
    progress->rows = 0;
    guint64 done = ox_sim_steps_done(sim), all = done + ox_sim_steps_left(sim);
    ox_progress_show(progress, (double)done / (double)MAX(all, 1));
}

void ox_progress_show(OxProgress *progress, double share)
{
    gint64 now = g_get_monotonic_time();
    if (!progress->stride || now < progress->due)
        return;
    progress->due = now + INTERVAL;
    fputc('\r', stderr);
    progress->shown = fprintf(stderr, _("Running: %u%%"), (guint)(100 * share));
}

void ox_progress_finish(OxProgress *progress)
{
    if (progress->shown > 0)
        fprintf(stderr, "\r%*s\r", progress->shown, "");
    progress->shown = 0;
}
