#include "run/held.h"

#include "expr/number.h"
#include "model/forms.h"

#include <glib/gi18n.h>

static const struct {
    const char *cause, *advice;
} reasons[OX_N_HOLD_REASONS] = {
    [OX_HOLD_FLOOR] = {N_("“%s” has no more to give"),
                       N_("Too little arrives, so look further upstream.")},
    [OX_HOLD_CEILING] = {N_("“%s” is full"),
                         N_("A higher ceiling or a faster way out makes room.")},
    [OX_HOLD_CAPACITY] = {N_("“%s” is full"),
                          N_("A larger capacity or a shorter transit time gets more through.")},
    [OX_HOLD_INFLOW_LIMIT] = {N_("“%s” takes in no faster"),
                              N_("A higher inflow limit gets more through.")},
    [OX_HOLD_OVEN_FULL] = {N_("“%s” has no room for more"),
                           N_("A larger batch or a shorter cooking time gets more through.")},
    [OX_HOLD_OVEN_CLOSED] = {N_("“%s” is cooking"),
                             N_("An oven takes nothing in while it cooks. Fill it faster while it "
                                "is open, or try a larger batch or a shorter cooking time.")},
    [OX_HOLD_BACKWARDS] = {N_("“%s” gives nothing back"),
                           N_("Nothing leaves a conveyor or an oven by the way in.")},
};

static int compare_flows(gconstpointer a, gconstpointer b)
{
    OxId first = ((const OxHold *)a)->flow, second = ((const OxHold *)b)->flow;
    return (first > second) - (first < second);
}

GArray *ox_session_dup_holds_of(OxSession *session, OxId flow)
{
    const GArray *all = ox_session_get_holds(session);
    GArray *own = g_array_new(FALSE, FALSE, sizeof(OxHold));
    guint at;

    if (!g_array_binary_search((GArray *)all, &(OxHold){.flow = flow}, compare_flows, &at))
        return own;
    while (at > 0 && g_array_index(all, OxHold, at - 1).flow == flow)
        at--;
    for (; at < all->len && g_array_index(all, OxHold, at).flow == flow; at++)
        g_array_append_vals(own, &g_array_index(all, OxHold, at), 1);
    return own;
}

static double cursor_row_time(OxSession *session, const OxResults *results)
{
    return ox_results_time(results, ox_results_row_at(results, ox_session_get_cursor(session)));
}

/* The share of the run, or in playback of the run so far, that a time makes up. */
static double share_of_run(OxSession *session, double duration)
{
    const OxResults *results = ox_session_get_results(session);
    if (!results || ox_results_n_rows(results) == 0)
        return 0;
    double end = ox_results_time(results, ox_results_n_rows(results) - 1);
    /* The row at the cursor stands for the step that follows it. */
    if (ox_session_in_playback(session))
        end = fmin(end, cursor_row_time(session, results) + ox_session_get_dt(session));
    double span = end - ox_results_start(results);
    return span > 0 ? fmin(duration / span, 1) : 0;
}

char *ox_hold_dup_cause(const OxHold *hold, const OxModel *model)
{
    /* The last run stays on show for a moment after an element is deleted. */
    const OxElement *holder = ox_model_element(model, hold->by);
    GString *text = g_string_new(_(reasons[hold->reason].cause));
    g_string_replace(text, "%s", holder ? holder->name : "?", 1);
    return g_string_free(text, FALSE);
}

char *ox_hold_dup_times(const OxHold *hold, OxSession *session)
{
    char first[OX_NUMBER_SIZE], last[OX_NUMBER_SIZE], share[OX_NUMBER_SIZE];
    ox_number_show(first, hold->first, 6);
    ox_number_show(last, hold->last, 6);
    if (hold->first == hold->last)
        return g_strdup_printf(_("Only at time %s"), first);
    ox_number_show(share, 100 * share_of_run(session, hold->duration), 2);
    return g_strdup_printf(ox_session_in_playback(session)
                               ? _("%s%% of the run so far, between time %s and %s")
                               : _("%s%% of the run, between time %s and %s"),
                           share, first, last);
}

const char *ox_hold_advice(const OxHold *hold)
{
    return _(reasons[hold->reason].advice);
}

char *ox_session_describe_hold_now(OxSession *session, const OxModel *model, OxId flow)
{
    const OxHold *hold = ox_session_get_hold_at_cursor(session, flow);
    if (!hold)
        return NULL;
    char time[OX_NUMBER_SIZE], got[OX_NUMBER_SIZE], asked[OX_NUMBER_SIZE];
    g_autofree char *cause = ox_hold_dup_cause(hold, model);
    return g_strdup_printf(_("At time %s it carries %s instead of %s, because %s."),
                           ox_number_show(time, hold->last, 6), ox_number_show(got, hold->got, 4),
                           ox_number_show(asked, hold->asked, 4), cause);
}

char *ox_session_describe_load(OxSession *session, const OxElement *machine)
{
    OxLoad load;
    if (!ox_element_is_machine(machine) || !ox_session_get_load(session, machine->item.id, &load))
        return NULL;
    char amount[OX_NUMBER_SIZE];
    if (load.waiting > 0)
        return g_strdup_printf(_("Blocked: %s cannot leave."),
                               ox_number_show(amount, load.waiting, 4));
    if (machine->form == OX_FORM_CONVEYOR)
        return g_strdup_printf(_("Carrying %s."), ox_number_show(amount, load.total, 4));
    if (load.phase == OX_OVEN_RELEASING)
        return g_strdup(_("Releasing its batch."));
    return g_strdup_printf(load.phase == OX_OVEN_FILLING ? _("Filling: %s%% full.")
                                                         : _("Cooking: %s%% done."),
                           ox_number_show(amount, round(100 * load.progress), 3));
}

char *ox_session_describe_inside(OxSession *session, const OxModel *model, OxId element)
{
    g_autoptr(GArray) holds = ox_session_dup_holds_of(session, element);
    if (holds->len == 0)
        return ox_session_describe_load(session, ox_model_element(model, element));

    g_autofree char *now = ox_session_describe_hold_now(session, model, element);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < holds->len; i++) {
        const OxHold *hold = &g_array_index(holds, OxHold, i);
        g_autofree char *cause = ox_hold_dup_cause(hold, model);
        g_autofree char *times = ox_hold_dup_times(hold, session);
        g_string_append_printf(text, _("Held back when %s. %s."), cause, times);
        g_string_append_c(text, '\n');
    }
    g_string_append(text, now ? now : "");
    return g_strchomp(g_string_free(text, FALSE));
}

static gboolean tell_load(gpointer session, guint32 element, OxLoad *load)
{
    return ox_session_get_load(session, element, load);
}

static gboolean tell_hold(gpointer session, guint32 flow, OxHold *hold, double *share)
{
    g_autoptr(GArray) holds = ox_session_dup_holds_of(session, flow);
    if (holds->len == 0)
        return FALSE;
    double duration = 0;
    for (guint i = 0; i < holds->len; i++)
        duration += g_array_index(holds, OxHold, i).duration;
    *share = share_of_run(session, duration);
    const OxHold *now = ox_session_get_hold_at_cursor(session, flow);
    *hold = now ? *now : g_array_index(holds, OxHold, 0);
    hold->now = now != NULL;
    return TRUE;
}

static double tell_ceiling(gpointer session, guint32 stock)
{
    return ox_session_get_number(session, stock, "max");
}

OxInside ox_session_lend_inside(OxSession *session)
{
    return (OxInside){session, ox_session_get_dt(session), tell_load, tell_hold, tell_ceiling};
}
