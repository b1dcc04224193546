#include "draw/circuit/pieces.h"
#include "draw/diagram/excerpt.h"
#include "draw/layout/place.h"
#include "loops/slides/lit-loop.h"
#include "loops/slides/order.h"
#include "loops/slides/telling.h"
#include "model/slides/slides.h"
#include "model/views.h"
#include "support/build.h"
#include "support/netlist.h"

static OxLoopList *tell(OxModel *model)
{
    OxLoopList *loops = ox_loops_find(model, OX_LOOPS_DEFAULT_MAX, 0);
    ox_model_tell_story(model, loops);
    return loops;
}

static GHashTable *revealed_by(const OxModel *model, guint place)
{
    return ox_slides_revealed(ox_model_items(model, OX_ITEM_SLIDE), place);
}

static guint count_new(const OxLoop *loop, GHashTable *shown)
{
    guint count = 0;
    for (guint i = 0; i < loop->length; i++)
        count += !g_hash_table_contains(shown, GUINT_TO_POINTER(loop->steps[i].element));
    return count;
}

static void test_loop_by_loop(void)
{
    g_autoptr(OxModel) model = build_predator_and_prey();
    g_autoptr(OxLoopList) loops = tell(model);
    g_autoptr(GHashTable) lit = g_hash_table_new(NULL, NULL);
    g_assert_cmpuint(ox_model_n_slides(model), ==, 1 + 5 + 1);
    g_assert_cmpint(ox_slide_find_loop(ox_model_slide(model, 1), loops)->polarity, ==,
                    OX_POLARITY_REINFORCING);
    for (guint place = 1; place <= 5; place++) {
        const OxLoop *loop = ox_slide_find_loop(ox_model_slide(model, place), loops);
        g_autoptr(GHashTable) before = revealed_by(model, place - 1);
        g_autofree char *sentence = ox_loop_describe(loop, model);
        g_assert_true(g_hash_table_add(lit, (gpointer)loop));
        g_assert_cmpuint(count_new(loop, before), <, loop->length);
        g_assert_true(g_str_has_suffix(ox_model_slide(model, place)->caption, sentence));
    }
    g_assert_null(revealed_by(model, 6));
}

static OxModel *tangle_new(GRand *random, guint size)
{
    OxModel *model = ox_model_new();
    OX_MODEL_SET(model, OxSettings, OX_SETTINGS_ID, sketch, TRUE);
    for (guint i = 0; i < size; i++)
        build_converter(model, (char[]){(char)('a' + i), 0}, NULL, 0);
    for (guint i = 0; i < size * size; i++) {
        if (i / size != i % size && g_rand_boolean(random))
            build_link(model, (char[]){(char)('a' + i / size), 0},
                       (char[]){(char)('a' + i % size), 0},
                       g_rand_boolean(random) ? OX_SIGN_PLUS : OX_SIGN_MINUS);
    }
    return model;
}

/* However many loops there are, a story is short, starts with a named one, and moves on. */
static void test_many_loops(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (guint size = 10; size <= 24; size += 2) {
        g_autoptr(OxModel) model = tangle_new(random, size);
        g_autoptr(OxLoopList) loops = ox_loops_find(model, OX_LOOPS_DEFAULT_MAX, 0);
        OxLoopNote *note = ox_loop_draft_note(loops->loops->pdata[loops->loops->len - 1], model);
        note->name = g_strdup("Named");
        ox_model_put(model, note);
        ox_model_tell_story(model, loops);
        g_assert_cmpuint(ox_model_n_slides(model), <=, OX_USUAL_STEPS_TOLD + 2);
        g_assert_true(g_str_has_prefix(ox_model_slide(model, 1)->caption, "Named: a "));
        for (guint place = 1; place + 1 < ox_model_n_slides(model); place++) {
            g_autoptr(GHashTable) before = revealed_by(model, place - 1);
            const OxLoop *loop = ox_slide_find_loop(ox_model_slide(model, place), loops);
            g_assert_cmpuint(count_new(loop, before), >, 0);
        }
    }
}

static void test_nothing_to_tell(void)
{
    g_autoptr(OxModel) model = ox_model_new();
    ox_loop_list_free(tell(model));
    g_assert_cmpuint(ox_model_n_slides(model), ==, 0);
    build_stock(model, "Water", 0);
    for (guint twice = 0; twice < 2; twice++)
        ox_loop_list_free(tell(model));
    g_assert_cmpuint(ox_model_n_slides(model), ==, 2);
}

static OxScene *scene_of(const OxModel *model, const OxLoopList *loops, GHashTable *revealed)
{
    OxScene *scene = ox_scene_new();
    ox_scene_update(scene, model, 0, loops);
    ox_scene_keep_revealed(scene, revealed, loops);
    return scene;
}

static void test_network(void)
{
    g_autoptr(OxModel) model = netlist_new(
        "resistor R2 b 0; capacitor C1 b 0; resistor R1 a b; voltage_source V1 a 0; ground G 0");
    ox_layout_place_missing(model);
    g_autoptr(OxLoopList) loops = tell(model);
    g_assert_nonnull(strstr(ox_model_slide(model, 0)->caption, "V1"));
    g_assert_cmpuint(ox_model_n_slides(model), ==, 5 + 1);
    for (guint place = 0; place < 5; place++) {
        g_autoptr(GHashTable) revealed = revealed_by(model, place);
        g_autoptr(OxScene) scene = scene_of(model, loops, revealed);
        g_assert_cmpuint(g_hash_table_size(revealed), ==, place + 1);
        g_assert_cmpint(scene->strands->len == 0, ==, place == 0);
        if (place == 4)
            g_assert_cmpuint(scene->strands->len, ==, ox_model_items(model, OX_ITEM_WIRE)->len);
    }
}

/* For any set of elements, what joins them is drawn exactly when all its ends are. */
static void test_joins_wait(void)
{
    g_autoptr(OxModel) model = build_predator_and_prey();
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    ox_layout_place_missing(model);
    g_autoptr(OxLoopList) loops = tell(model);
    for (guint trial = 0; trial < 30; trial++) {
        g_autoptr(GHashTable) shown = g_hash_table_new(NULL, NULL);
        OX_FOR_EACH(OxItem, element, ox_model_items(model, OX_ITEM_ELEMENT)) {
            if (g_rand_double(random) < 0.7)
                g_hash_table_add(shown, GUINT_TO_POINTER(element->id));
        }
        g_autoptr(OxScene) scene = scene_of(model, loops, shown);
#define HAS(id) (!(id) || g_hash_table_contains(shown, GUINT_TO_POINTER(id)))
        g_assert_cmpuint(scene->pictures->len, ==, g_hash_table_size(shown));
        OX_FOR_EACH(OxPicture, picture, scene->pictures) {
            const OxElement *flow = picture->element;
            g_assert_cmpint(picture->pipe != NULL, ==,
                            flow->kind == OX_FLOW && HAS(flow->from) && HAS(flow->to));
        }
        OX_FOR_EACH(OxLink, link, ox_model_items(model, OX_ITEM_LINK))
            g_assert_cmpint(
                g_ptr_array_find(scene->arrows, ox_scene_arrow(scene, link->item.id), NULL), ==,
                HAS(link->from) && HAS(link->to));
        OX_FOR_EACH(OxLoop, loop, loops->loops)
            g_assert_cmpint(ox_scene_badge(scene, loop->label) != NULL, ==,
                            count_new(loop, shown) == 0);
    }
}

/* A ghost waits for what it leads to, unless it is all there is of its element. */
static void test_ghosts_wait(void)
{
    g_autoptr(OxModel) model = ox_model_new();
    g_autoptr(OxLoopList) loops = ox_loop_list_new();
    g_autoptr(GHashTable) shown = g_hash_table_new(NULL, NULL);
    OxId cause = build_converter(model, "cause", NULL, 0);
    OxId effect = build_converter(model, "effect", NULL, 0);
    OX_MODEL_SET(model, OxElement, cause, view, ox_model_add_view(model));
    OX_MODEL_SET(model, OxElement, effect, at, ((OxPoint){600, 0}));
    ox_model_add_ghost(model, cause, 0, (OxPoint){0, 0});
    OxId near = ox_model_add_ghost(model, cause, 0, (OxPoint){450, 0});
    OX_MODEL_SET(model, OxLink, build_link(model, "cause", "effect", OX_SIGN_PLUS), from_ghost,
                 near);

    g_hash_table_add(shown, GUINT_TO_POINTER(cause));
    g_autoptr(OxScene) alone = scene_of(model, loops, shown);
    g_assert_cmpuint(alone->pictures->len, ==, 1);
    g_hash_table_add(shown, GUINT_TO_POINTER(effect));
    g_autoptr(OxScene) both = scene_of(model, loops, shown);
    g_assert_cmpuint(both->pictures->len, ==, 2);
    g_assert_true(g_ptr_array_find(both->pictures, ox_scene_picture(both, near), NULL));
}

static void test_first_page_first(void)
{
    g_autoptr(OxModel) model = build_predator_and_prey();
    OxId page = ox_model_add_view(model);
    OX_MODEL_SET(model, OxElement, build_stock(model, "Algae", 1), view, page);
    OX_MODEL_SET(model, OxElement, build_flow(model, "bloom", NULL, "Algae", NULL, 0), view, page);
    build_link(model, "Algae", "bloom", OX_SIGN_PLUS);
    ox_loop_list_free(tell(model));
    for (guint place = 0; place <= 6; place++)
        g_assert_cmpuint(ox_model_slide(model, place)->view, ==, place < 6 ? 0 : page);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/telling/loop-by-loop", test_loop_by_loop);
    g_test_add_func("/telling/many-loops", test_many_loops);
    g_test_add_func("/telling/nothing-to-tell", test_nothing_to_tell);
    g_test_add_func("/telling/network", test_network);
    g_test_add_func("/telling/joins-wait", test_joins_wait);
    g_test_add_func("/telling/ghosts-wait", test_ghosts_wait);
    g_test_add_func("/telling/first-page-first", test_first_page_first);
    return g_test_run();
}
