/* Which loop leads, and cutting one, in the window. */
#include "app/examples.h"
#include "draw/layout/place.h"
#include "draw/story.h"
#include "model/charts.h"
#include "model/edit.h"
#include "support/build.h"
#include "window/gestures.h"

static const OxStory *await_story(void)
{
    gesture_await_run();
    DRIVER_WAIT(!ox_document_is_scoring(driver_document()));
    driver_settle();
    return ox_document_get_story(driver_document());
}

static void show_shares(OxModel *model)
{
    ox_layout_place_missing(model);
    driver_open(model);
    driver_focus(shown_results());
    driver_key("ctrl+2");
    gesture_press(shown_sidebar(), "Show Which Loop Leads");
    gesture_move((OxPoint){500, 60});
    gtk_widget_grab_focus(GTK_WIDGET(shown_canvas()));
}

static void assert_says(guint place, const char *wanted)
{
    g_autofree char *said = ox_chart_scene_describe(ox_chart_view_get_scene(shown_chart(place)));
    g_assert_cmpstr(said, ==, wanted);
}

static void test_follows_cursor_and_sliders(void)
{
    show_shares(ox_example_load("bass-diffusion"));
    await_story();
    gesture_click_time(1, 3);
    assert_says(1, "Until day 9.6, R1 Word of mouth leads");
    driver_find(driver_find(shown_sidebar(), "loop R1"), "100%");
    driver_screenshot("dominance-early");
    gesture_click_time(1, 14);
    assert_says(1, "From day 9.6, B1 Saturation leads");
    driver_screenshot("dominance-late");

    ox_session_set_number(shown_session(), shown_element("chats a day")->item.id, "value", 5);
    await_story();
    assert_says(1, "All through the run, R1 Word of mouth leads");
    ox_session_set_number(shown_session(), shown_element("chats a day")->item.id, "value", 0);
    await_story();
    assert_says(1, "All through the run, no loop is driving: all shares are 0, as at equilibrium");
    driver_screenshot("dominance-at-rest");

    gesture_press(shown_sidebar(), "Show Which Loop Leads");
    g_assert_null(ox_document_get_story(driver_document()));
    g_assert_cmpint(ox_model_find_chart(driver_model(), OX_CHART_DOMINANCE), ==, -1);
}

static void test_canvas_shows_shares(void)
{
    show_shares(ox_example_load("hares-and-lynx"));
    await_story();
    gesture_click_time(2, 21);
    driver_screenshot("dominance-hares");
    gtk_widget_grab_focus(GTK_WIDGET(shown_canvas()));
    g_autofree char *with = driver_pixels(GTK_WIDGET(shown_canvas()));
    driver_key("ctrl+z");
    g_assert_null(ox_document_get_story(driver_document()));
    g_autofree char *without = driver_pixels(GTK_WIDGET(shown_canvas()));
    g_assert_cmpstr(with, !=, without);
}

static void test_parts(void)
{
    OxModel *model = ox_model_new();
    build_stock(model, "Savings", 1);
    build_flow(model, "interest", NULL, "Savings", "proportional", 0.01);
    build_link(model, "Savings", "interest", OX_SIGN_PLUS);
    build_stock(model, "Water", 9);
    build_flow(model, "leak", "Water", NULL, "proportional", 0.01);
    build_link(model, "Water", "leak", OX_SIGN_PLUS);
    show_shares(model);
    await_story();
    gesture_select("Water");
    assert_says(2, "All through the run, B1 leads");
    gesture_select("Savings");
    assert_says(2, "All through the run, R1 leads");
    driver_screenshot("dominance-parts");
}

/* Eight stocks that all feed one another have 16,072 loops. */
static OxModel *build_tangle(void)
{
    OxModel *model = ox_model_new();
    build_time(model, 10, 0.25, OX_METHOD_EULER);
    for (char name[] = "A"; name[0] <= 'H'; name[0]++) {
        g_autofree char *flow = g_strconcat("into ", name, NULL);
        build_stock(model, name, name[0] - '@');
        build_flow(model, flow, NULL, name, "sum", 0.01 * (name[0] - '@'));
    }
    for (char name[] = "A"; name[0] <= 'H'; name[0]++) {
        g_autofree char *flow = g_strconcat("into ", name, NULL);
        for (char other[] = "A"; other[0] <= 'H'; other[0]++)
            build_link(model, other, flow, (other[0] * name[0]) % 3 ? OX_SIGN_PLUS : OX_SIGN_MINUS);
    }
    return model;
}

static void test_too_many_loops(void)
{
    show_shares(build_tangle());
    const OxStory *story = await_story();
    g_autofree char *caveats = ox_story_dup_caveats(story);
    g_assert_nonnull(strstr(caveats, "partial"));
    const OxLoopList *shown =
        ox_loop_catalogue_matches(ox_document_get_catalogue(driver_document()), NULL);
    g_autoptr(GHashTable) labels = g_hash_table_new(g_str_hash, g_str_equal);
    OX_FOR_EACH(OxLoop, loop, shown->loops) {
        const OxLoop *listed =
            ox_loop_list_find(ox_document_get_loops(driver_document()), loop->label);
        g_assert_true(listed ==
                      ox_loop_list_find_twin(ox_document_get_loops(driver_document()), loop));
        g_assert_true(g_hash_table_add(labels, (gpointer)loop->label));
    }
    g_autofree char *card =
        g_strconcat("loop ", ox_story_loop(story, story->leaders->ranking[0])->label, NULL);
    gesture_press(driver_find(shown_sidebar(), card), "Cut");
    DRIVER_WAIT(ox_document_get_overlays(driver_document())->len == 1);
    driver_screenshot("dominance-tangle");
}

static void test_cut_a_link_by_key(void)
{
    driver_open(ox_example_load("hares-and-lynx"));
    driver_focus(GTK_WIDGET(shown_canvas()));
    gesture_await_run();
    gtk_widget_grab_focus(GTK_WIDGET(shown_canvas()));
    ox_document_select(driver_document(), shown_link("Hares", "lynx births")->item.id);
    driver_key("x");
    DRIVER_WAIT(ox_document_get_overlays(driver_document())->len == 1);
    g_assert_cmpstr(g_array_index(ox_document_get_overlays(driver_document()), OxOverlay, 0).label,
                    ==, "without B3 Boom and bust");
    driver_find(shown_results(),
                "Dashed: the run in which “lynx births” sees only the first value of “Hares”.");
    g_assert_false(ox_document_is_modified(driver_document()));
    driver_screenshot("cut-hares");
    gesture_press(shown_results(), "Restore All");
    g_assert_cmpuint(ox_document_get_overlays(driver_document())->len, ==, 0);
    g_assert_null(driver_peek(shown_results(), "cut links"));
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    driver_add("/dominance/follows-cursor-and-sliders", test_follows_cursor_and_sliders);
    driver_add("/dominance/canvas-shows-shares", test_canvas_shows_shares);
    driver_add("/dominance/parts", test_parts);
    driver_add("/dominance/too-many-loops", test_too_many_loops);
    driver_add("/dominance/cut-a-link-by-key", test_cut_a_link_by_key);
    return g_test_run();
}
