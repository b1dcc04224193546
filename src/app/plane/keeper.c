#include "app/plane/keeper.h"

#include "run/errand.h"
#include "run/plane/plane.h"

#include <string.h>

struct OxPlaneKeeper {
    OxSession *session;
    gulong plan_handler;
    void (*changed)(gpointer owner);
    gpointer owner;
    OxErrand *errand;

    OxChartScene *scene;
    gboolean in_sight;
    OxPlane *plane;
    OxPlaneRequest request; /* the latest */
    gboolean is_outdated;   /* by something else than the axes or the time */
};

typedef struct {
    OxPlan *plan;
    OxPlaneRequest request;
    OxPlane *plane;
} Work;

static void show(OxPlaneKeeper *keeper, OxPlane *plane)
{
    g_autoptr(OxPlane) old = keeper->plane;
    keeper->scene->plane = keeper->plane = plane;
    if (old || plane)
        keeper->changed(keeper->owner);
}

static gpointer begin(gpointer owner)
{
    OxPlaneKeeper *keeper = owner;
    Work work = {ox_session_dup_plan(keeper->session), keeper->request};
    if (!work.plan)
        show(keeper, NULL);
    return work.plan ? g_memdup2(&work, sizeof work) : NULL;
}

static void compute(gpointer data, const atomic_bool *cancelled)
{
    Work *work = data;
    work->plane = ox_plane_new(work->plan, &work->request, cancelled);
}

static gboolean has_same_spans(const OxPlaneAxis a[2], const OxPlaneAxis b[2])
{
    for (guint i = 0; i < 2; i++)
        if (a[i].low != b[i].low || a[i].high != b[i].high || a[i].log != b[i].log)
            return FALSE;
    return TRUE;
}

static gboolean depends_on_time(const OxPlane *plane)
{
    return !plane || plane->held.matters;
}

/* The time is the shared cursor's, and not one that this chart alone is reading. */
static void catch_up(OxPlaneKeeper *keeper)
{
    if (!keeper->in_sight || !ox_portrait_is_wanted(keeper->scene))
        return;
    OxChartScene scene = *keeper->scene;
    OxPlaneRequest request = keeper->request;
    scene.cursor = ox_session_get_cursor(keeper->session);
    if (!ox_portrait_frame(&scene, request.axes, &request.time))
        return;
    if (keeper->is_outdated || !has_same_spans(request.axes, keeper->request.axes) ||
        (request.time != keeper->request.time && depends_on_time(keeper->plane))) {
        keeper->request = request;
        keeper->is_outdated = FALSE;
        ox_errand_follow(keeper->errand);
    }
}

static void finish(gpointer owner, gpointer data)
{
    Work *work = data;
    show(owner, g_steal_pointer(&work->plane));
    catch_up(owner);
}

static void free_work(gpointer data)
{
    Work *work = data;
    ox_plan_free(work->plan);
    g_clear_pointer(&work->plane, ox_plane_free);
    g_free(work);
}

static void outdate(OxPlaneKeeper *keeper)
{
    keeper->is_outdated = TRUE;
    catch_up(keeper);
}

static gboolean has_same_stocks(const OxChartScene *scene, const OxPlaneAxis axes[2])
{
    for (guint i = 0; i < 2; i++)
        if (ox_chart_scene_series(scene, i)->element != axes[i].element ||
            ox_chart_scene_series(scene, i)->cell != axes[i].cell)
            return FALSE;
    return TRUE;
}

void ox_plane_keeper_update(OxPlaneKeeper *keeper, OxChartScene *scene, gboolean in_sight)
{
    keeper->scene = scene;
    keeper->in_sight = in_sight;
    scene->plane = keeper->plane;
    gboolean is_other =
        !ox_portrait_is_wanted(scene) || !has_same_stocks(scene, keeper->request.axes);
    if (is_other)
        keeper->request.n_starts = 0;
    if (is_other || !scene->results) {
        ox_errand_cancel(keeper->errand);
        keeper->is_outdated = TRUE;
        show(keeper, NULL);
    }
    catch_up(keeper);
}

gboolean ox_plane_keeper_is_busy(const OxPlaneKeeper *keeper)
{
    return ox_errand_is_busy(keeper->errand);
}

void ox_plane_keeper_start_path(OxPlaneKeeper *keeper, OxPair levels)
{
    OxPlaneRequest *request = &keeper->request;
    if (request->n_starts == OX_PLANE_MOST_PATHS)
        memmove(request->starts, request->starts + 1, --request->n_starts * sizeof levels);
    request->starts[request->n_starts++] = levels;
    outdate(keeper);
}

void ox_plane_keeper_remove_paths(OxPlaneKeeper *keeper, guint count)
{
    keeper->request.n_starts -= MIN(count, keeper->request.n_starts);
    outdate(keeper);
}

OxPlaneKeeper *ox_plane_keeper_new(OxDocument *document, void (*changed)(gpointer owner),
                                   gpointer owner)
{
    static const OxErrandKind kind = {
        .begin = begin, .compute = compute, .finish = finish, .free = free_work};
    OxPlaneKeeper *keeper = g_new(OxPlaneKeeper, 1);
    *keeper = (OxPlaneKeeper){
        .session = g_object_ref(ox_document_get_session(document)),
        .changed = changed,
        .owner = owner,
        .errand = ox_errand_new(&kind, ox_document_get_model(document), keeper),
    };
    keeper->plan_handler =
        g_signal_connect_swapped(keeper->session, "plan-changed", G_CALLBACK(outdate), keeper);
    return keeper;
}

void ox_plane_keeper_free(OxPlaneKeeper *keeper)
{
    g_signal_handler_disconnect(keeper->session, keeper->plan_handler);
    g_object_unref(keeper->session);
    ox_errand_free(keeper->errand);
    g_clear_pointer(&keeper->plane, ox_plane_free);
    g_free(keeper);
}
