#include "cli/figure.h"

#include "cli/options.h"
#include "draw/chart/plane/portrait.h"
#include "draw/handout/handout.h"
#include "draw/layout/place.h"
#include "draw/picture.h"
#include "draw/story.h"
#include "expr/name.h"
#include "formats/replacement.h"
#include "loops/catalogue.h"
#include "model/charts.h"
#include "model/edit.h"
#include "model/views.h"
#include "run/dominance/scoring.h"
#include "run/plane/plane.h"
#include "run/run.h"

#include <glib/gi18n.h>
#include <locale.h>

void ox_figure_options_clear(OxFigureOptions *options)
{
    g_free(options->view);
    g_free(options->loop);
    g_free(options->chart);
    g_strfreev(options->only);
}

gboolean ox_figure_options_check(const OxFigureOptions *options, const char *path)
{
    int n_parts = !!options->loop + !!options->only + !!options->chart;
    if (options->handout &&
        (!ox_picture_is_pdf(path) || n_parts || options->view || options->transparent))
        return ox_usage_error(_("--handout writes the whole model to a .pdf file, and takes none "
                                "of the options for pictures."));
    if (!ox_picture_knows(path) && (n_parts || options->view || options->transparent))
        return ox_usage_error(_("These options are for pictures: .svg, .pdf or .png."));
    if (n_parts > 1 || (options->chart && options->view))
        return ox_usage_error(
            _("Give only one of --loop, --only and --chart, and no --view with --chart."));
    return TRUE;
}

static gboolean is_named(const char *name, const char *typed)
{
    g_autofree char *valid = g_utf8_make_valid(typed, -1);
    g_autofree char *wanted = ox_name_key(valid);
    g_autofree char *key = name ? ox_name_key(name) : NULL;
    return g_strcmp0(key, wanted) == 0;
}

/* By name, or else by its place from 1. */
static gboolean find_view(const OxModel *model, const char *typed, OxId *id)
{
    guint n_views = ox_model_n_views(model);
    for (guint i = 0; i < n_views; i++) {
        *id = ox_model_view_at(model, i);
        if (is_named(ox_model_view_name(model, *id), typed))
            return TRUE;
    }
    guint64 place;
    if (!g_ascii_string_to_unsigned(typed, 10, 1, n_views, &place, NULL))
        return ox_usage_error(_("--view: There is no view “%s”. Give a view’s name, or a number "
                                "from 1 to %u."),
                              typed, n_views);
    *id = ox_model_view_at(model, place - 1);
    return TRUE;
}

static const OxLoop *find_loop(const OxModel *model, const OxLoopList *loops, const char *typed)
{
    OX_FOR_EACH(OxLoop, loop, loops->loops) {
        if (is_named(loop->label, typed))
            return loop;
    }
    OX_FOR_EACH(OxLoop, loop, loops->loops) {
        const OxLoopNote *note = ox_loop_get_note(loop, model);
        if (note && is_named(note->name, typed))
            return loop;
    }
    ox_usage_error(_("--loop: “%s” is neither the label nor the name of a loop that “oxbow-cli "
                     "loops” lists."),
                   typed);
    return NULL;
}

/* Adds the element and its ghosts, as far as they are on the view. */
static gboolean add_pictures(GArray *ids, const OxModel *model, const OxElement *element, OxId view)
{
    guint before = ids->len;
    if (element->view == view)
        g_array_append_val(ids, element->item.id);
    g_autoptr(GPtrArray) ghosts = ox_model_referrers(model, element->item.id, OX_ITEM_GHOST);
    OX_FOR_EACH(OxGhost, ghost, ghosts) {
        if (ghost->view == view)
            g_array_append_val(ids, ghost->item.id);
    }
    return ids->len > before ||
           ox_usage_error(_("--only: “%s” is on another view. Name that with --view."),
                          element->name);
}

static GArray *find_pictures(const OxModel *model, char **names, OxId view)
{
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(OxId));
    for (; *names; names++) {
        const OxElement *element = ox_option_element("--only", model, *names);
        if (!element || !add_pictures(ids, model, element, view))
            return NULL;
    }
    return g_steal_pointer(&ids);
}

static OxExit report(const char *path, const GError *error)
{
    fprintf(stderr, "%s: %s\n", path, error->message);
    return OX_EXIT_FAULT;
}

static OxExit write_figure(OxFigure *figure, const OxFigureOptions *options, const char *path)
{
    figure->transparent = options->transparent;
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = ox_picture_render(figure, path, &error);
    return bytes && ox_replace_contents(path, bytes, &error) ? OX_EXIT_DONE : report(path, error);
}

static OxExit export_diagram(const OxFigureOptions *options, const OxInput *input, const char *path)
{
    OxModel *model = input->model;
    OxExcerpt excerpt = {0};
    if (options->view && !find_view(model, options->view, &excerpt.view))
        return OX_EXIT_USAGE;
    g_autoptr(GArray) only =
        options->only ? find_pictures(model, options->only, excerpt.view) : NULL;
    if (options->only && !only)
        return OX_EXIT_USAGE;
    g_autoptr(OxLoopCatalogue) catalogue = ox_loop_catalogue_new(model);
    ox_loop_catalogue_update(catalogue, OX_CHANGE_STRUCTURE);
    const OxLoopList *loops = ox_loop_catalogue_listed(catalogue);
    excerpt.only = only;
    excerpt.loop = options->loop ? find_loop(model, loops, options->loop) : NULL;
    if (options->loop && !excerpt.loop)
        return OX_EXIT_USAGE;

    ox_layout_place_missing(model);
    g_autoptr(GError) error = NULL;
    g_autoptr(OxFigure) figure = ox_figure_new_diagram(model, loops, excerpt, NULL, &error);
    return figure ? write_figure(figure, options, path) : report(input->path, error);
}

/* The results of a whole run for the caller to free, or NULL after saying why not. */
static OxResults *simulate(const OxInput *input, const OxPlan *plan)
{
    OxRun *run = ox_run_new(ox_plan_copy(plan), NULL);
    ox_run_compute(run);
    if (ox_run_failure(run))
        ox_input_report(input, ox_run_failure(run));
    OxResults *results = ox_run_failure(run) ? NULL : ox_results_ref(ox_run_results(run));
    ox_run_unref(run);
    return results;
}

static OxStory *new_story(const OxModel *model, const OxPlan *plan)
{
    g_autoptr(OxLoopCatalogue) catalogue = ox_loop_catalogue_new(model);
    ox_loop_catalogue_update(catalogue, OX_CHANGE_ALL);
    OxScoring *scoring = ox_scoring_new(model, plan, ox_loop_catalogue_listed(catalogue));
    const atomic_bool never = FALSE;
    ox_scoring_compute(scoring, &never);
    g_autoptr(OxLeaders) leaders =
        ox_scoring_result(scoring) ? ox_leaders_new(ox_scoring_result(scoring)) : NULL;
    OxStory *story = leaders ? ox_story_new(leaders, 0, catalogue, model)
                             : ox_story_new_excuse(ox_scoring_refusal(scoring));
    ox_scoring_free(scoring);
    return story;
}

/* Gives the plane that the scene borrows, if it shows one, for the caller to free. */
static OxPlane *fill_scene(OxChartScene *scene, const OxModel *model, const OxPlan *plan,
                           OxResults *results)
{
    ox_chart_scene_set_runs(scene, results, NULL);
    ox_chart_scene_fit(scene);
    if (scene->kind == OX_CHART_DOMINANCE)
        scene->story = new_story(model, plan);
    OxPlaneRequest request = {0};
    OxPlane *plane = ox_portrait_frame(scene, request.axes, &request.time)
                         ? ox_plane_new(plan, &request, NULL)
                         : NULL;
    scene->plane = plane;
    return plane;
}

static OxExit export_chart(const OxFigureOptions *options, const OxInput *input, const char *path)
{
    g_autoptr(GPtrArray) charts = ox_model_shown_charts(input->model);
    guint64 place = 1;
    if (!ox_option_whole_number("--chart", options->chart, 1, charts->len, &place))
        return OX_EXIT_USAGE;
    g_autoptr(OxProgram) program = ox_input_compile(input);
    g_autoptr(OxPlan) plan = program ? ox_plan_new(program, input->model) : NULL;
    g_autoptr(OxResults) results = plan ? simulate(input, plan) : NULL;
    if (!results)
        return OX_EXIT_FAULT;
    g_autoptr(OxChartScene) scene = ox_chart_scene_new(input->model, charts->pdata[place - 1]);
    G_GNUC_UNUSED g_autoptr(OxPlane) plane = fill_scene(scene, input->model, plan, results);
    g_autoptr(OxFigure) figure = ox_figure_new_chart(scene, 0, 0, NULL);
    return write_figure(figure, options, path);
}

/* A model that does not run yet may be just the exercise, and gets a handout without charts. */
static OxExit export_handout(const OxInput *input, const char *path)
{
    g_autoptr(OxLoopCatalogue) catalogue = ox_loop_catalogue_new(input->model);
    ox_loop_catalogue_update(catalogue, OX_CHANGE_STRUCTURE);
    g_autoptr(OxProgram) program =
        ox_model_wants_to_run(input->model) ? ox_input_compile(input) : NULL;
    g_autoptr(OxPlan) plan = program ? ox_plan_new(program, input->model) : NULL;
    g_autoptr(OxResults) results = plan ? simulate(input, plan) : NULL;

    /* It is for people to read, unlike the other things that the command line writes. */
    setlocale(LC_NUMERIC, "");
    g_autofree char *name = g_filename_display_basename(input->path);
    char *extension = strrchr(name, '.');
    if (extension && extension != name)
        *extension = '\0';
    g_autoptr(OxHandout) handout =
        ox_handout_new(input->model, ox_loop_catalogue_listed(catalogue), name);
    g_autoptr(GPtrArray) planes = g_ptr_array_new_with_free_func((GDestroyNotify)ox_plane_free);
    for (guint i = 0; results && i < handout->scenes->len; i++) {
        OxPlane *plane = fill_scene(handout->scenes->pdata[i], input->model, plan, results);
        if (plane)
            g_ptr_array_add(planes, plane);
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = ox_handout_print(handout, &error);
    return bytes && ox_replace_contents(path, bytes, &error) ? OX_EXIT_DONE : report(path, error);
}

OxExit ox_figure_export(const OxFigureOptions *options, const OxInput *input, const char *path)
{
    if (options->handout)
        return export_handout(input, path);
    return (options->chart ? export_chart : export_diagram)(options, input, path);
}
