/* Results keep only rows, so the inside of a row is found by running up to it again. */
#include "run/inside.h"

#include "run/session-private.h"

void ox_session_inside_clear(OxSessionInside *inside)
{
    g_clear_pointer(&inside->run, ox_run_unref);
    g_clear_pointer(&inside->holds_at_cursor, g_array_unref);
    g_clear_pointer(&inside->holds, g_array_unref);
    ox_sim_free(inside->replay.sim);
    *inside = (OxSessionInside){0};
}

static OxSessionInside *inside_of(OxSession *self)
{
    OxSessionInside *inside = &self->inside;
    if (inside->run != self->live.shown) {
        ox_session_inside_clear(inside);
        inside->run = self->live.shown ? ox_run_ref(self->live.shown) : NULL;
    }
    return inside;
}

static gboolean reach_cursor(OxSession *self)
{
    OxSessionInside *inside = inside_of(self);
    const OxResults *results = ox_session_get_results(self);
    /* Nothing holds a network's flows back, and solving it again would keep the window waiting. */
    if (!results || ox_model_settings(self->model)->network)
        return FALSE;

    double time = ox_results_time(results, ox_results_row_at(results, ox_session_get_cursor(self)));
    if (!inside->replay.sim || time != inside->time) {
        inside->time = time;
        g_clear_pointer(&inside->holds_at_cursor, g_array_unref);
        if (ox_run_replay(inside->run, &inside->replay, time))
            inside->holds_at_cursor = ox_sim_holds(inside->replay.sim);
    }
    return inside->holds_at_cursor != NULL;
}

const GArray *ox_session_get_holds(OxSession *self)
{
    OxSessionInside *inside = inside_of(self);
    if (self->in_playback && reach_cursor(self))
        return inside->holds_at_cursor;

    double until = self->in_playback ? ox_session_get_cursor(self) : HUGE_VAL;
    const OxSim *furthest = inside->run ? ox_run_sim_until(inside->run, until) : NULL;
    if (!inside->holds || furthest != inside->furthest) {
        g_clear_pointer(&inside->holds, g_array_unref);
        inside->holds =
            furthest ? ox_sim_holds(furthest) : g_array_new(FALSE, FALSE, sizeof(OxHold));
        inside->furthest = furthest;
    }
    return inside->holds;
}

/* Where a flow's holds start, if it has any. */
static guint first_of_flow(const GArray *holds, OxId flow)
{
    guint low = 0, high = holds->len;
    while (low < high) {
        guint middle = low + (high - low) / 2;
        if (g_array_index(holds, OxHold, middle).flow < flow)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const OxHold *ox_session_get_hold_at_cursor(OxSession *self, OxId flow)
{
    if (!reach_cursor(self))
        return NULL;
    const GArray *holds = self->inside.holds_at_cursor;
    for (guint i = first_of_flow(holds, flow); i < holds->len; i++) {
        const OxHold *hold = &g_array_index(holds, OxHold, i);
        if (hold->flow != flow || hold->now)
            return hold->flow == flow ? hold : NULL;
    }
    return NULL;
}

gboolean ox_session_get_load(OxSession *self, OxId element, OxLoad *load)
{
    return reach_cursor(self) && ox_sim_load(self->inside.replay.sim, element, load);
}
