#include "formats/native/native.h"
#include "model/edit.h"
#include "model/merge.h"
#include "model/scenarios/scenarios.h"
#include "model/slides/slides.h"
#include "model/views.h"
#include "support/build.h"

static GArray *ids_of(const OxModel *model, const char *names)
{
    g_auto(GStrv) each = g_strsplit(names, ",", -1);
    GArray *ids = g_array_new(FALSE, FALSE, sizeof(OxId));
    for (char **name = each; *name; name++)
        g_array_append_vals(ids, &(OxId){build_id(model, *name)}, 1);
    return ids;
}

static void assert_names(const OxModel *model, const GArray *ids, const char *wanted)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; ids && i < ids->len; i++)
        g_string_append_printf(names, "%s%s", i ? "," : "",
                               ox_model_element(model, g_array_index(ids, OxId, i))->name);
    g_assert_cmpstr(names->str, ==, wanted);
}

static OxSlide *step_new(const OxModel *model, const char *caption, const char *names)
{
    OxSlide *draft = ox_item_new(OX_ITEM_SLIDE);
    g_autoptr(GArray) picked = ids_of(model, names);
    draft->caption = g_strdup(caption);
    ox_slide_reveal(draft, model, picked);
    return draft;
}

/* The ring a → b → c → d → a. */
static OxModel *ring_new(void)
{
    static const char *const names[] = {"a", "b", "c", "d"};
    OxModel *model = ox_model_new();
    for (guint i = 0; i < 4; i++)
        build_converter(model, names[i], NULL, 0);
    for (guint i = 0; i < 4; i++)
        build_link(model, names[i], names[(i + 1) % 4], OX_SIGN_PLUS);
    return model;
}

static int n_revealed(const OxModel *model, guint place)
{
    g_autoptr(GHashTable) revealed =
        ox_slides_revealed(ox_model_items(model, OX_ITEM_SLIDE), place);
    return revealed ? (int)g_hash_table_size(revealed) : -1;
}

static void test_revealing(void)
{
    g_autoptr(OxModel) model = ring_new();
    ox_model_put(model, step_new(model, "Only words", ""));
    g_assert_cmpint(n_revealed(model, 0), ==, -1);
    ox_model_put(model, step_new(model, NULL, "a,b,a"));
    OxSlide *lighting = step_new(model, NULL, "");
    lighting->loop = ids_of(model, "b,c");
    ox_model_put(model, lighting);
    OxSlide *last = step_new(model, NULL, "");
    last->everything = TRUE;
    ox_model_put(model, last);
    ox_model_put(model, step_new(model, NULL, "a"));
    const int wanted[] = {0, 2, 3, -1, -1};
    for (guint place = 0; place < G_N_ELEMENTS(wanted); place++)
        g_assert_cmpint(n_revealed(model, place), ==, wanted[place]);
}

static void test_picking(void)
{
    g_autoptr(OxModel) model = ring_new();
    g_autoptr(GArray) picked = g_array_new(FALSE, FALSE, sizeof(OxId));
    const OxId items[] = {
        ox_model_add_ghost(model, build_id(model, "d"), 0, (OxPoint){0, 0}),
        ox_model_find_link(model, build_id(model, "a"), build_id(model, "b"))->item.id,
        ox_model_put(model, ox_item_new(OX_ITEM_NOTE))};
    g_array_append_vals(picked, items, G_N_ELEMENTS(items));
    OxSlide *draft = step_new(model, NULL, "");
    ox_slide_reveal(draft, model, picked);
    assert_names(model, draft->reveals, "d,a,b");
    g_assert_cmpuint(draft->notes->len, ==, 1);

    draft->loop = ids_of(model, "a,b,c,d");
    ox_slide_withhold(draft, model, picked);
    assert_names(model, draft->reveals, "a,b,c");
    g_assert_null(draft->notes);
    g_assert_null(draft->loop);
    ox_item_unref(draft);
}

static void assert_captions(const OxModel *model, const char *letters)
{
    g_assert_cmpuint(ox_model_n_slides(model), ==, strlen(letters));
    for (guint place = 0; letters[place]; place++)
        g_assert_cmpint(ox_model_slide(model, place)->caption[0], ==, letters[place]);
}

/* The same inserts and moves are made in a string. */
static void test_order(void)
{
    g_autoptr(OxModel) model = ring_new();
    g_autoptr(GRand) random = g_rand_new_with_seed(8);
    g_autoptr(GString) order = g_string_new(NULL);
    for (int letter = 'a'; letter <= 'z'; letter++) {
        g_autofree char *before = g_strdup(order->str);
        int end = (int)order->len + 1, at = g_rand_int_range(random, 0, end);
        int from = g_rand_int_range(random, 0, end), to = g_rand_int_range(random, 0, end);
        ox_model_begin(model, "Edit");
        ox_model_insert_slide(model, at, step_new(model, (char[]){(char)letter, 0}, ""));
        ox_model_move_slide(model, from, to);
        ox_model_commit(model);
        char moved = g_string_insert_c(order, at, (char)letter)->str[from];
        g_string_insert_c(g_string_erase(order, from, 1), to, moved);
        ox_model_undo(model);
        assert_captions(model, before);
        ox_model_redo(model);
        assert_captions(model, order->str);
    }
}

static void test_edits(void)
{
    g_autoptr(OxModel) model = ring_new();
    g_autoptr(GPtrArray) problems = ox_problems_new();
    OxSlide *draft = step_new(model, NULL, "a,b,c,d");
    draft->loop = ids_of(model, "a,b,c,d");
    ox_model_put(model, draft);
    g_assert_true(ox_model_rename(model, build_id(model, "a"), "z", NULL));
    ox_model_merge(model, build_id(model, "b"), build_id(model, "c"), problems);
    assert_names(model, ox_model_slide(model, 0)->reveals, "z,b,d");
    assert_names(model, ox_model_slide(model, 0)->loop, "z,b,d");
    ox_model_remove(model, build_id(model, "d"));
    assert_names(model, ox_model_slide(model, 0)->reveals, "z,b");

    OxId page = ox_model_add_view(model);
    OX_MODEL_SET(model, OxElement, build_id(model, "z"), view, page);
    g_assert_cmpuint(ox_slide_page(ox_model_slide(model, 0), model), ==, 0);
    OX_MODEL_SET(model, OxElement, build_id(model, "b"), view, page);
    g_assert_cmpuint(ox_slide_page(ox_model_slide(model, 0), model), ==, page);
}

static void test_pages_without_story(void)
{
    g_autoptr(OxModel) model = ring_new();
    ox_model_add_view(model);
    OxId page = ox_model_add_view(model);
    OX_MODEL_SET(model, OxElement, build_id(model, "a"), view, page);
    g_autoptr(GPtrArray) slides = ox_model_slides_to_present(model);
    g_assert_cmpuint(slides->len, ==, 2);
    g_assert_cmpuint(((const OxSlide *)slides->pdata[1])->view, ==, page);
    g_assert_null(ox_slides_revealed(slides, 0));
}

static void test_saving(void)
{
    g_autoptr(OxModel) model = ring_new();
    g_autoptr(GPtrArray) problems = ox_problems_new();
    ox_model_put(model, ox_item_new(OX_ITEM_NOTE));
    OxNote *note = ox_item_new(OX_ITEM_NOTE);
    note->text = g_strdup("Look here");
    OxSlide *draft = step_new(model, "<b>One</b>\n& two", "c,a");
    draft->notes = g_array_new(FALSE, FALSE, sizeof(OxId));
    g_array_append_vals(draft->notes, &(OxId){ox_model_put(model, note)}, 1);
    draft->loop = ids_of(model, "a,b,c,d");
    draft->view = ox_model_add_view(model);
    draft->at = (OxPoint){10, 20};
    draft->size = (OxPoint){300, 200};
    draft->scenario = ox_model_add_scenario(model, "Drought");
    ox_model_put(model, draft);

    g_autoptr(GBytes) saved = ox_native_write(model, problems);
    g_autoptr(OxModel) opened = ox_native_read(saved, NULL, problems);
    g_assert_cmpuint(problems->len, ==, 0);
    const OxSlide *slide = ox_model_slide(opened, 0);
    g_assert_cmpstr(slide->caption, ==, "<b>One</b>\n& two");
    assert_names(opened, slide->reveals, "c,a");
    assert_names(opened, slide->loop, "a,b,c,d");
    const OxNote *found = ox_model_get(opened, OX_ITEM_NOTE, g_array_index(slide->notes, OxId, 0));
    g_assert_cmpstr(found->text, ==, "Look here");
    g_assert_cmpstr(ox_model_scenario(opened, slide->scenario)->name, ==, "Drought");
    g_assert_cmpuint(slide->view, ==, ox_model_view_at(opened, 1));
    g_autoptr(GBytes) again = ox_native_write(opened, problems);
    g_assert_true(g_bytes_equal(saved, again));
}

static void test_unknown_scenario(void)
{
    static const char text[] = "{\"format\": \"oxbow\", \"version\": 1, \"elements\": [],\n"
                               "\"story\": [{\"scenario\": \"Flood\"}]}";
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autoptr(GPtrArray) problems = ox_problems_new();
    g_assert_null(ox_native_read(bytes, NULL, problems));
    g_assert_nonnull(strstr(ox_problems_first_error(problems)->message, "“Flood”"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/slides/revealing", test_revealing);
    g_test_add_func("/slides/picking", test_picking);
    g_test_add_func("/slides/order", test_order);
    g_test_add_func("/slides/edits", test_edits);
    g_test_add_func("/slides/pages-without-story", test_pages_without_story);
    g_test_add_func("/slides/saving", test_saving);
    g_test_add_func("/slides/unknown-scenario", test_unknown_scenario);
    return g_test_run();
}
