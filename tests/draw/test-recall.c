/* An update that follows only moves must lay a diagram out as one that goes through everything. */
#include "draw/diagram/excerpt.h"
#include "draw/diagram/parts.h"
#include "formats/formats.h"
#include "model/edit.h"

#define N_MOVES 120

#define ASSERT_SAME(a, b, member)                                                                  \
    g_assert_cmpmem(&(a)->member, sizeof(a)->member, &(b)->member, sizeof(b)->member)

static void assert_same_layout(const OxScene *scene, const OxScene *other)
{
    g_assert_cmpuint(scene->pictures->len, ==, other->pictures->len);
    g_assert_cmpuint(scene->arrows->len, ==, other->arrows->len);
    OX_FOR_EACH(OxPicture, picture, scene->pictures) {
        const OxPicture *twin = ox_scene_picture(other, picture->shown.id);
        g_assert_true(picture->element == twin->element);
        ASSERT_SAME(picture, twin, outline);
        ASSERT_SAME(picture, twin, name);
        ASSERT_SAME(picture, twin, shown.bounds);
    }
    OX_FOR_EACH(OxArrow, arrow, scene->arrows) {
        const OxArrow *twin = ox_scene_arrow(other, arrow->shown.id);
        ASSERT_SAME(arrow, twin, from->shown.id);
        ASSERT_SAME(arrow, twin, arc);
        ASSERT_SAME(arrow, twin, sign);
    }
    OX_FOR_EACH(OxCard, card, scene->cards)
        ASSERT_SAME(card, ox_scene_card(other, card->shown.id), box);
    ASSERT_SAME(scene, other, bounds);
}

/* The element goes to another view, and leaves two ghosts for its links to choose between. */
static void leave_ghosts(OxModel *model, const OxElement *element)
{
    OxId id = element->item.id;
    for (int side = -1; side <= 1; side += 2) {
        OxGhost *ghost = ox_item_new(OX_ITEM_GHOST);
        ghost->element = id;
        ghost->at = ox_point_step(element->at, (OxPoint){90, 60}, side);
        ox_model_put(model, ghost);
    }
    OX_MODEL_SET(model, OxElement, id, at, OX_NOWHERE);
}

static OxModel *open_example(const char *example)
{
    g_autofree char *name = g_strconcat(example, ".oxbow", NULL);
    g_autofree char *path =
        g_test_build_filename(G_TEST_DIST, "..", "data", "examples", name, NULL);
    g_autoptr(GPtrArray) problems = ox_problems_new();
    OxModel *model = ox_format_open(path, problems);
    g_assert_nonnull(model);
    return model;
}

static void move_something(OxModel *model, const OxScene *scene, GRand *chance)
{
    const GPtrArray *parts = scene->cards->len > 0 && g_rand_int_range(chance, 0, 8) == 0
                                 ? scene->cards
                                 : scene->pictures;
    const OxShown *shown = parts->pdata[g_rand_int_range(chance, 0, (int)parts->len)];
    g_autoptr(OxMove) move = ox_move_new(scene, &shown->id, 1);
    double across = g_rand_double_range(chance, -90, 90);
    ox_move_apply(move, model, (OxPoint){across, g_rand_double_range(chance, -90, 90)});
}

static void test_moves(gconstpointer example)
{
    g_autoptr(GRand) chance = g_rand_new_with_seed(g_str_hash(example));
    g_autoptr(OxModel) model = open_example(example);
    g_autoptr(OxLoopList) loops = ox_loops_find(model, 100, 0);
    g_autoptr(OxScene) scene = ox_scene_new();
    g_autoptr(OxScene) thorough = ox_scene_new();
    guint n_quick = 0;
    for (guint step = 0; step < N_MOVES; step++) {
        if (step == N_MOVES / 2)
            leave_ghosts(model, ox_model_items(model, OX_ITEM_ELEMENT)->pdata[0]);
        ox_scene_update(scene, model, 0, step % 40 == 39 ? NULL : loops);
        n_quick += ox_scene_only_moved(scene);
        /* Among ghosts, it takes a second update to choose by where a valve has come to lie. */
        for (guint round = 0; round < 2; round++) {
            ox_scene_forget(thorough);
            ox_scene_update(thorough, model, 0, step % 40 == 39 ? NULL : loops);
        }
        if (!ox_scene_only_moved(scene)) {
            ox_scene_forget(scene);
            ox_scene_update(scene, model, 0, step % 40 == 39 ? NULL : loops);
        }
        assert_same_layout(scene, thorough);
        move_something(model, scene, chance);
    }
    g_assert_cmpuint(n_quick, >=, N_MOVES - 10);
}

static void test_after_an_excerpt(void)
{
    g_autoptr(OxModel) model = open_example("hares-and-lynx");
    g_autoptr(OxLoopList) loops = ox_loops_find(model, 100, 0);
    g_autoptr(OxScene) scene = ox_scene_new();
    ox_scene_update(scene, model, 0, loops);
    guint n_pictures = scene->pictures->len;
    ox_scene_keep_loop(scene, loops->loops->pdata[0]);
    g_assert_cmpuint(scene->pictures->len, <, n_pictures);
    ox_scene_update(scene, model, 0, loops);
    g_assert_cmpuint(scene->pictures->len, ==, n_pictures);
}

int main(int argc, char **argv)
{
    static const char *const examples[] = {"hares-and-lynx", "tragedy-of-the-commons", "fishery",
                                           "inventory", "epidemic"};
    g_test_init(&argc, &argv, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(examples); i++) {
        g_autofree char *path = g_strconcat("/recall/moves/", examples[i], NULL);
        g_test_add_data_func(path, examples[i], test_moves);
    }
    g_test_add_func("/recall/after-an-excerpt", test_after_an_excerpt);
    return g_test_run();
}
