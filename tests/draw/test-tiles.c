/* Whatever happens to a diagram, its kept tiles must show what a fresh painting shows. */
#include "draw/diagram/patches.h"
#include "draw/diagram/tiles.h"
#include "draw/story.h"
#include "formats/formats.h"
#include "loops/catalogue.h"
#include "model/edit.h"
#include "run/dominance/scoring.h"
#include "run/held.h"
#include "support/build.h"

#define N_STEPS 150
#define WINDOW ((OxPoint){500, 330})

/* cairo shades the edge of a shape a little differently where a clip cuts the shape. */
#define TOLERANCE 24

typedef struct {
    GRand *chance;
    OxModel *model;
    OxLoopCatalogue *loops;
    OxSession *session;
    OxStory *story;
    OxScene *scene;
    OxTiles *tiles;
    OxPaintOptions options;
    GHashTable *lit;
    GArray *held;
    gboolean lights_loop;
    OxPoint origin;
} Stage;

static guint pick(Stage *stage, guint count)
{
    return (guint)g_rand_int_range(stage->chance, 0, (int)count);
}

static OxPoint pick_distance(Stage *stage, int most)
{
    int x = g_rand_int_range(stage->chance, -most, most);
    return (OxPoint){x, g_rand_int_range(stage->chance, -most, most)};
}

/* 0 if there is none. */
static OxId pick_of(Stage *stage, OxItemType type)
{
    const GPtrArray *items = ox_model_items(stage->model, type);
    return items->len ? ((const OxItem *)items->pdata[pick(stage, items->len)])->id : 0;
}

static OxId pick_item(Stage *stage)
{
    static const OxItemType types[] = {OX_ITEM_ELEMENT, OX_ITEM_ELEMENT, OX_ITEM_LINK,
                                       OX_ITEM_NOTE};
    return pick_of(stage, types[pick(stage, G_N_ELEMENTS(types))]);
}

static void toggle(GHashTable *set, OxId id)
{
    if (id && !g_hash_table_remove(set, GUINT_TO_POINTER(id)))
        g_hash_table_add(set, GUINT_TO_POINTER(id));
}

static void on_changed(OxChange change, gpointer data)
{
    Stage *stage = data;
    ox_loop_catalogue_update(stage->loops, change);
    ox_session_update(stage->session, change, ox_model_wants_to_run(stage->model));
    while (ox_session_needs_ticks(stage->session)) {
        g_usleep(100);
        ox_session_tick(stage->session, 0);
    }
}

static void add_frame(Stage *stage, OxPoint at)
{
    OxNote *note = ox_item_new(OX_ITEM_NOTE);
    note->text = g_strdup("Frame");
    note->frame = pick(stage, 3) > 0;
    note->colour = pick(stage, OX_N_COLOURS);
    note->at = at;
    ox_model_put(stage->model, note);
}

static void edit_link(Stage *stage, OxId link)
{
    switch (link ? pick(stage, 4) : 4) {
    case 0:
        ox_model_remove(stage->model, link);
        break;
    case 1:
        OX_MODEL_SET(stage->model, OxLink, link, faint, TRUE);
        break;
    case 2:
        OX_MODEL_SET(stage->model, OxLink, link, delay, TRUE);
        break;
    case 3:
        ox_model_set_text(stage->model, link, "comment", "Why");
        break;
    default:
        break;
    }
}

static void edit(Stage *stage)
{
    OxModel *model = stage->model;
    OxId element = pick_of(stage, OX_ITEM_ELEMENT), item = pick_item(stage);
    g_autoptr(OxMove) move = ox_move_new(stage->scene, &item, 1);
    ox_model_begin(model, "Edit");
    switch (pick(stage, 8)) {
    case 0:
        edit_link(stage, pick_of(stage, OX_ITEM_LINK));
        break;
    case 1:
        ox_model_set_text(model, element, "comment", "Why");
        break;
    case 2:
        add_frame(stage, ox_model_element(model, element)->at);
        break;
    case 3:
        OX_MODEL_SET(model, OxElement, element, initial, 1 + pick(stage, 50));
        break;
    default:
        ox_move_apply(move, model, pick_distance(stage, 60));
    }
    ox_model_commit(model);
}

static void undo(Stage *stage)
{
    ox_model_undo(stage->model);
}

static void pan(Stage *stage)
{
    stage->origin = ox_point_add(stage->origin, pick_distance(stage, 70));
}

static void look_again(Stage *stage)
{
    static const double zooms[] = {1, 1, 1, 0.67, 0.5, 0.25, 0.12, 1.5};
    OxPaintOptions *options = &stage->options;
    options->zoom = zooms[pick(stage, G_N_ELEMENTS(zooms))];
    options->screen_scale = pick(stage, 5) ? 1 : 2;
    options->theme = ox_theme_get(pick(stage, 4) == 0, FALSE);
    OxPoint at = ox_box_centre(ox_scene_bounds(stage->scene));
    stage->origin = (OxPoint){round(WINDOW.x / 2 - at.x * options->zoom),
                              round(WINDOW.y / 2 - at.y * options->zoom)};
}

static void point(Stage *stage)
{
    static const OxPart parts[] = {OX_PART_NONE, OX_PART_SIGN, OX_PART_LINK_HANDLE};
    stage->options.hover = (OxHit){parts[pick(stage, G_N_ELEMENTS(parts))], pick_item(stage)};
    stage->options.handle_of = pick_item(stage);
}

static void select_item(Stage *stage)
{
    if (pick(stage, 2))
        g_hash_table_remove_all(stage->options.selection);
    toggle(stage->options.selection, pick_item(stage));
}

static void work_on_item(Stage *stage)
{
    OxId *roles[] = {&stage->options.editing, &stage->options.hidden, &stage->options.target};
    OxId *role = roles[pick(stage, G_N_ELEMENTS(roles))];
    *role = pick_item(stage);
    stage->options.refused = pick(stage, 2) == 0;
}

static void mark_item(Stage *stage)
{
    OxSeverity severity = pick(stage, 2) ? OX_SEVERITY_ERROR : OX_SEVERITY_WARNING;
    g_hash_table_insert(stage->options.problems, GUINT_TO_POINTER(pick_of(stage, OX_ITEM_ELEMENT)),
                        GUINT_TO_POINTER(severity));
    OxId link = pick_of(stage, OX_ITEM_LINK);
    g_array_append_val(g_array_set_size(stage->held, 0), link);
}

static void light(Stage *stage)
{
    toggle(stage->lit, pick_item(stage));
    stage->options.lit = pick(stage, 2) ? stage->lit : NULL;
    stage->lights_loop = pick(stage, 3) == 0;
}

static void play(Stage *stage)
{
    OxRange span = ox_session_get_span(stage->session);
    ox_session_set_cursor(stage->session, g_rand_double_range(stage->chance, span.low, span.high));
    stage->options.limited = pick(stage, 2) == 0;
    stage->options.flowing = pick(stage, 4) == 0;
    stage->options.story = pick(stage, 3) ? stage->story : NULL;
    stage->options.phase += 0.1;
}

static cairo_t *start_image(const Stage *stage, OxPoint size)
{
    double scale = stage->options.screen_scale;
    cairo_surface_t *surface = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, (int)(size.x * scale), (int)(size.y * scale));
    cairo_surface_set_device_scale(surface, scale, scale);
    cairo_t *cr = cairo_create(surface);
    cairo_surface_destroy(surface);
    return cr;
}

static const GPtrArray *update_tiles(Stage *stage)
{
    return ox_tiles_update(stage->tiles, stage->scene, &stage->options, stage->origin, WINDOW);
}

static void paint_tiles(Stage *stage, cairo_t *cr)
{
    const GPtrArray *tiles = update_tiles(stage);
    OX_FOR_EACH(OxTile, tile, tiles) {
        cairo_set_source_surface(cr, tile->pixels, tile->corner.x, tile->corner.y);
        cairo_paint(cr);
    }
}

/* Over whole patches, as a network's values are painted only for the parts that are in sight. */
static void paint_afresh(const Stage *stage, cairo_t *window)
{
    OxPoint origin = stage->origin;
    OxPoint inner = {OX_PATCH_SIZE * ceil(origin.x / OX_PATCH_SIZE),
                     OX_PATCH_SIZE * ceil(origin.y / OX_PATCH_SIZE)};
    OxPoint beyond = {OX_PATCH_SIZE * ceil((WINDOW.x - origin.x) / OX_PATCH_SIZE),
                      OX_PATCH_SIZE * ceil((WINDOW.y - origin.y) / OX_PATCH_SIZE)};
    cairo_t *cr = start_image(stage, ox_point_add(inner, beyond));
    ox_set_source(cr, stage->options.theme->paper, 1);
    cairo_paint(cr);
    cairo_translate(cr, inner.x, inner.y);
    cairo_scale(cr, stage->options.zoom, stage->options.zoom);
    ox_scene_paint(stage->scene, cr, &stage->options);
    cairo_set_source_surface(window, cairo_get_target(cr), origin.x - inner.x, origin.y - inner.y);
    cairo_paint(window);
    cairo_destroy(cr);
}

static int greatest_difference(cairo_surface_t *a, cairo_surface_t *b)
{
    const guchar *first = cairo_image_surface_get_data(a),
                 *second = cairo_image_surface_get_data(b);
    int size = cairo_image_surface_get_stride(a) * cairo_image_surface_get_height(a), greatest = 0;
    for (int i = memcmp(first, second, size) == 0 ? size : 0; i < size; i++)
        greatest = MAX(greatest, abs(first[i] - second[i]));
    return greatest;
}

static void follow_model(Stage *stage)
{
    const OxLoopList *loops = ox_loop_catalogue_listed(stage->loops);
    OxPaintOptions *options = &stage->options;
    ox_scene_update(stage->scene, stage->model, 0, loops);
    options->lit_loop = stage->lights_loop && loops->loops->len > 0
                            ? loops->loops->pdata[loops->loops->len - 1]
                            : NULL;
    options->results = ox_session_get_results(stage->session);
    options->inside = ox_session_lend_inside(stage->session);
    options->time = options->limit = ox_session_get_cursor(stage->session);
}

static void assert_as_fresh(Stage *stage, guint step)
{
    cairo_t *kept = start_image(stage, WINDOW), *fresh = start_image(stage, WINDOW);
    paint_tiles(stage, kept);
    paint_afresh(stage, fresh);
    int difference = greatest_difference(cairo_get_target(kept), cairo_get_target(fresh));
    if (difference > TOLERANCE)
        g_error("After step %u, a pixel is %d from a fresh painting's", step, difference);
    cairo_destroy(kept);
    cairo_destroy(fresh);
}

static OxStory *tell_story(const Stage *stage)
{
    g_autoptr(OxPlan) plan = ox_session_dup_plan(stage->session);
    if (!plan || ox_model_settings(stage->model)->network)
        return NULL;
    g_autoptr(OxScoring) scoring =
        ox_scoring_new(stage->model, plan, ox_loop_catalogue_listed(stage->loops));
    atomic_bool cancelled = FALSE;
    ox_scoring_compute(scoring, &cancelled);
    if (!ox_scoring_result(scoring))
        return NULL;
    OxLeaders *leaders = ox_leaders_new(ox_scoring_result(scoring));
    OxStory *story = ox_story_new(leaders, 0, stage->loops, stage->model);
    ox_leaders_unref(leaders);
    return story;
}

/* With so many links that most views of it are crowded, and close ones are not. */
static OxModel *new_crowd(GRand *chance)
{
    OxModel *model = ox_model_new();
    OxId ids[120];
    for (guint i = 0; i < G_N_ELEMENTS(ids); i++) {
        g_autofree char *name = g_strdup_printf("v%u", i);
        div_t place = div((int)i, 12);
        ids[i] = build_converter(model, name, NULL, 0);
        OX_MODEL_SET(model, OxElement, ids[i], at,
                     ((OxPoint){70.0 * place.rem, 60.0 * place.quot}));
    }
    while (ox_model_items(model, OX_ITEM_LINK)->len < 620) {
        gint32 from = g_rand_int_range(chance, 1, G_N_ELEMENTS(ids));
        ox_model_add_link(model, ids[from], ids[g_rand_int_range(chance, MAX(from - 30, 0), from)],
                          OX_SIGN_PLUS, NULL);
    }
    return model;
}

static OxModel *open_example(const char *example)
{
    g_autofree char *name = g_strconcat(example, ".oxbow", NULL);
    g_autofree char *path =
        g_test_build_filename(G_TEST_DIST, "..", "data", "examples", name, NULL);
    g_autoptr(GPtrArray) problems = ox_problems_new();
    return ox_format_open(path, problems);
}

/* Without an example, it is a crowd. */
static void set_up(Stage *stage, gconstpointer example)
{
    stage->chance = g_rand_new_with_seed(example ? g_str_hash(example) : 1);
    stage->model = example ? open_example(example) : new_crowd(stage->chance);
    g_assert_nonnull(stage->model);
    stage->loops = ox_loop_catalogue_new(stage->model);
    stage->session = ox_session_new(stage->model);
    ox_model_set_listener(stage->model, on_changed, stage);
    on_changed(OX_CHANGE_ALL, stage);
    stage->story = tell_story(stage);
    stage->scene = ox_scene_new();
    stage->tiles = ox_tiles_new(g_free);
    stage->lit = g_hash_table_new(NULL, NULL);
    stage->held = g_array_new(FALSE, FALSE, sizeof(OxId));
    stage->options = (OxPaintOptions){.selection = g_hash_table_new(NULL, NULL),
                                      .problems = g_hash_table_new(NULL, NULL),
                                      .held = stage->held,
                                      .comments = TRUE};
    follow_model(stage);
    look_again(stage);
}

static void tear_down(Stage *stage, gconstpointer example)
{
    g_hash_table_unref(stage->options.selection);
    g_hash_table_unref(stage->options.problems);
    g_hash_table_unref(stage->lit);
    g_array_unref(stage->held);
    ox_tiles_free(stage->tiles);
    ox_scene_free(stage->scene);
    g_clear_pointer(&stage->story, ox_story_unref);
    g_object_unref(stage->session);
    ox_loop_catalogue_free(stage->loops);
    ox_model_free(stage->model);
    g_rand_free(stage->chance);
}

static void test_as_fresh(Stage *stage, gconstpointer example)
{
    static void (*const steps[])(Stage *) = {
        edit,        edit,        edit,         edit,      undo,  pan,  pan,  point,     point,
        select_item, select_item, work_on_item, mark_item, light, play, play, look_again};
    for (guint step = 0; step < N_STEPS; step++) {
        steps[pick(stage, G_N_ELEMENTS(steps))](stage);
        follow_model(stage);
        assert_as_fresh(stage, step);
    }
}

/* Gives each tile without a copy one, as a window does, and counts them. */
static guint count_renewed(Stage *stage)
{
    follow_model(stage);
    const GPtrArray *tiles = update_tiles(stage);
    guint count = 0;
    for (guint i = 0; i < tiles->len; i++) {
        OxTile *tile = tiles->pdata[i];
        count += !tile->copy;
        if (!tile->copy)
            tile->copy = g_strdup("copy");
    }
    return count;
}

static void test_only_what_changed(Stage *stage, gconstpointer example)
{
    const OxElement *stock = ox_model_items(stage->model, OX_ITEM_ELEMENT)->pdata[0];
    stage->options.zoom = 1;
    stage->origin = (OxPoint){round(WINDOW.x / 2 - stock->at.x), round(WINDOW.y / 2 - stock->at.y)};
    guint n_tiles = count_renewed(stage);
    g_assert_cmpuint(count_renewed(stage), ==, 0);

    toggle(stage->options.selection, stock->item.id);
    guint n_renewed = count_renewed(stage);
    g_assert_true(n_renewed > 0 && n_renewed <= n_tiles / 2);
    stage->origin.x += 16;
    n_renewed = count_renewed(stage);
    g_assert_true(n_renewed > 0 && n_renewed <= n_tiles / 4);
}

/* From afar a selected link is told from one that something would be dropped on, as it is not from
 * near. */
static void test_selecting_from_afar(Stage *stage, gconstpointer example)
{
    stage->options.zoom = 0.12;
    stage->origin = (OxPoint){100, 100};
    stage->options.target = pick_of(stage, OX_ITEM_LINK);
    assert_as_fresh(stage, 0);
    toggle(stage->options.selection, stage->options.target);
    toggle(stage->options.selection, pick_of(stage, OX_ITEM_ELEMENT));
    assert_as_fresh(stage, 1);
}

int main(int argc, char **argv)
{
    static const char *const examples[] = {"hares-and-lynx", "shifting-the-burden", "assembly-line",
                                           "overflowing-bathtub", "rectifier"};
    g_test_init(&argc, &argv, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(examples); i++) {
        g_autofree char *path = g_strconcat("/tiles/as-fresh/", examples[i], NULL);
        g_test_add(path, Stage, examples[i], set_up, test_as_fresh, tear_down);
    }
    g_test_add("/tiles/as-fresh/crowd", Stage, NULL, set_up, test_as_fresh, tear_down);
    g_test_add("/tiles/only-what-changed", Stage, examples[0], set_up, test_only_what_changed,
               tear_down);
    g_test_add("/tiles/selecting-from-afar", Stage, examples[1], set_up, test_selecting_from_afar,
               tear_down);
    return g_test_run();
}
