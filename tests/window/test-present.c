/* A story is made by picking on the canvas and presented, by pointer and keys. */
#include "app/examples.h"
#include "app/predict/sketch-pad.h"
#include "app/present/stage-view.h"
#include "draw/diagram/parts.h"
#include "model/edit.h"
#include "model/scenarios/scenarios.h"
#include "model/slides/slides.h"
#include "support/build.h"
#include "window/gestures.h"

/* Rabbits breed and die; "Lean years" halves the birth rate. */
static OxModel *rabbits_new(void)
{
    static const struct {
        const char *name;
        OxPoint at;
    } places[] = {{"Rabbits", {400, 150}},
                  {"births", {230, 150}},
                  {"deaths", {570, 150}},
                  {"birth rate", {150, 260}}};
    OxModel *model = ox_model_new();
    build_stock(model, "Rabbits", 100);
    OxId rate = build_converter(model, "birth rate", "constant", 0.2);
    build_flow(model, "births", NULL, "Rabbits", "proportional", 1);
    build_flow(model, "deaths", "Rabbits", NULL, "proportional", 0.1);
    build_link(model, "Rabbits", "births", OX_SIGN_PLUS);
    build_link(model, "birth rate", "births", OX_SIGN_PLUS);
    build_link(model, "Rabbits", "deaths", OX_SIGN_PLUS);
    build_time(model, 20, 0.25, OX_METHOD_RK4);
    for (guint i = 0; i < G_N_ELEMENTS(places); i++)
        OX_MODEL_SET(model, OxElement, build_id(model, places[i].name), at, places[i].at);
    ox_model_add_slider(model, rate, "value");
    ox_scenario_set_value(model, ox_model_add_scenario(model, "Lean years"),
                          (OxAssignment){rate, g_intern_string("value"), 0.1});
    return model;
}

static double birth_rate(void)
{
    return ox_session_get_number(shown_session(), shown_element("birth rate")->item.id, "value");
}

static void resize(int width, int height)
{
    gtk_window_set_default_size(driver_window(), width, height);
    DRIVER_WAIT(abs(gtk_widget_get_width(GTK_WIDGET(driver_window())) - width) < 20);
    driver_settle();
}

static void open_story_tab(void)
{
    gesture_press(NULL, "Lesson");
    gesture_press(shown_sidebar(), "Story");
}

static OxStageView *stage(void)
{
    return OX_STAGE_VIEW(driver_find(NULL, "stage"));
}

static const OxShot *shot(void)
{
    return ox_stage_view_get_shot(stage());
}

static void await_label(const char *name, const char *text)
{
    DRIVER_WAIT(g_str_equal(gtk_label_get_text(GTK_LABEL(driver_find(NULL, name))), text));
}

static void add_to_selection(const char *name)
{
    driver_hold_key("Shift_L", TRUE);
    gesture_click(shown_element(name)->at);
    driver_hold_key("Shift_L", FALSE);
}

static void make_story(void)
{
    open_story_tab();
    driver_screenshot("present-0-empty");
    gesture_select("Rabbits");
    gesture_press(NULL, "Add Step");
    gesture_enter("Here are <some> rabbits");
    /* The canvas dims all but the stock. */
    g_assert_cmpuint(ox_document_get_lit_items(driver_document())->len, ==, 1 + 1);

    gesture_select("Rabbits");
    add_to_selection("births");
    gesture_press(NULL, "Add Step");
    g_assert_cmpstr(ox_document_get_lit_loop(driver_document())->label, ==, "R1");
    gesture_select("birth rate");
    add_to_selection("deaths");
    gesture_press(NULL, "Add Selection");
    gesture_select("deaths");
    gesture_press(NULL, "Take Selection Out");
    driver_screenshot("present-1-picking");

    gesture_press(NULL, "Add a Step After This");
    gesture_enter("In lean years births only match deaths");
    gesture_press(NULL, "As Now");
    gesture_press(NULL, "step scenario");
    driver_key("Down Return");
    DRIVER_WAIT(birth_rate() == 0.1);
    gesture_press(NULL, "Move Earlier");
    g_assert_cmpuint(ox_model_slide(driver_model(), 1)->scenario, !=, 0);
    gesture_press(NULL, "Delete Step");
    g_assert_cmpuint(ox_model_n_slides(driver_model()), ==, 2);
    driver_key("ctrl+z ctrl+z");
    DRIVER_WAIT(ox_model_n_slides(driver_model()) == 3 &&
                ox_model_slide(driver_model(), 2)->scenario);
    gesture_press(NULL, "step 1");
    DRIVER_WAIT(birth_rate() == 0.2);
}

static OxPoint on_stage(OxPoint point)
{
    OxViewport viewport = ox_stage_view_get_viewport(stage());
    return ox_viewport_to_widget(&viewport, point);
}

static void go_through_story(void)
{
    await_label("caption", "Here are <some> rabbits");
    g_assert_cmpuint(shot()->scene->pictures->len, ==, 1);
    g_assert_cmpuint(shot()->scene->arrows->len + shot()->scene->badges->len, ==, 0);
    driver_key("space");
    await_label("step count", "2 / 3");
    g_assert_cmpuint(shot()->scene->pictures->len, ==, 3);
    g_assert_cmpstr(shot()->loop->label, ==, "R1");
    driver_screenshot("present-2-projector");

    driver_key("b");
    driver_find(NULL, "blank");
    driver_key("Next");
    DRIVER_WAIT(!driver_peek(NULL, "blank"));
    await_label("step count", "2 / 3");
    driver_key("Next Next");
    await_label("step count", "3 / 3");
    g_assert_cmpfloat(birth_rate(), ==, 0.1);
    g_assert_false(ox_box_is_empty(shot()->chosen));
    driver_move(GTK_WIDGET(stage()), on_stage(ox_scene_badge(shot()->scene, "B1")->at));
    DRIVER_WAIT(ox_document_get_lit_loop(driver_document()));
    g_assert_cmpstr(ox_document_get_lit_loop(driver_document())->label, ==, "B1");
}

/* The clicker still works after a slider was dragged. */
static void use_sliders(void)
{
    GtkWidget *slider = driver_find(NULL, "slider birth rate");
    g_autofree char *before = driver_pixels(GTK_WIDGET(shown_chart(0)));
    driver_drag(slider, gesture_along(slider, 0.25), gesture_along(slider, 0.8));
    gesture_await_run();
    g_autofree char *after = driver_pixels(GTK_WIDGET(shown_chart(0)));
    g_assert_cmpfloat(birth_rate(), >, 0.2);
    g_assert_cmpstr(before, !=, after);
    driver_key("Left");
    await_label("step count", "2 / 3");
    g_assert_cmpfloat(birth_rate(), ==, 0.2);
    gesture_press(NULL, "Next Step (Space)");
    await_label("step count", "3 / 3");
    /* A button that Tab leads to does get Space. */
    driver_key("Tab space");
    DRIVER_WAIT(ox_session_in_playback(shown_session()));
}

static void press_all_buttons(GtkWidget *widget)
{
    if (!gtk_widget_get_mapped(widget) || !gtk_widget_get_sensitive(widget))
        return;
    if (GTK_IS_MENU_BUTTON(widget))
        g_assert_cmpstr(gtk_buildable_get_buildable_id(GTK_BUILDABLE(widget)), ==, "speed");
    else if (GTK_IS_BUTTON(widget))
        g_signal_emit_by_name(widget, "clicked");
    for (GtkWidget *child = gtk_widget_get_last_child(widget); child && !GTK_IS_MENU_BUTTON(widget);
         child = gtk_widget_get_prev_sibling(child))
        press_all_buttons(child);
}

static void try_to_edit(void)
{
    OxPoint stock = on_stage(shown_element("Rabbits")->at);
    driver_drag(GTK_WIDGET(stage()), stock, ox_point_add(stock, (OxPoint){40, 10}));
    driver_double_click_at(GTK_WIDGET(stage()), (OxPoint){30, 30});
    driver_key("s ctrl+a Delete ctrl+z ctrl+y ctrl+v ctrl+t ctrl+m ctrl+l F2 F9 F10");
    driver_move(GTK_WIDGET(shown_chart(0)), (OxPoint){80, 60});
    driver_press(3);
    driver_release(3);
    g_assert_null(driver_peek(NULL, "Remove Chart"));
    press_all_buttons(shown_results());
}

static void test_make_and_present(void)
{
    driver_open(rabbits_new());
    gesture_await_run();
    make_story();
    resize(1024, 768);
    guint64 revision = ox_model_revision(driver_model());
    OxPoint corner = ox_canvas_to_widget(shown_canvas(), (OxPoint){0, 0});
    driver_screenshot("present-1-small");

    driver_key("F5");
    go_through_story();
    use_sliders();
    try_to_edit();
    driver_key("Escape");
    DRIVER_WAIT(!driver_peek(NULL, "presenter"));
    driver_find(shown_sidebar(), "step form");
    g_assert_cmpuint(ox_model_revision(driver_model()), ==, revision);
    g_assert_false(ox_session_has_overrides(shown_session()));
    g_assert_false(ox_session_in_playback(shown_session()));
    g_assert_cmpfloat(
        ox_point_distance(corner, ox_canvas_to_widget(shown_canvas(), (OxPoint){0, 0})), ==, 0);
    driver_key("ctrl+z");
    DRIVER_WAIT(ox_model_revision(driver_model()) != revision);
}

static void present_made_story(const char *example, int width, int height)
{
    driver_open(ox_example_load(example));
    open_story_tab();
    gesture_press(NULL, "Make a Story for Me");
    resize(width, height);
    driver_key("F5 space");
    guint shown = shot()->scene->pictures->len;
    g_autofree char *name = g_strconcat("present-", example, NULL);
    driver_screenshot(name);
    driver_key("End");
    DRIVER_WAIT(shot()->scene->pictures->len > shown);
    g_autofree char *end = g_strconcat(name, "-end", NULL);
    driver_screenshot(end);
}

static void test_made_for_model(void)
{
    present_made_story("bass-diffusion", 1600, 1000);
}

static void test_made_for_diagram(void)
{
    present_made_story("overtime", 1024, 768);
    g_assert_null(driver_peek(NULL, "Play"));
}

static void test_made_for_network(void)
{
    present_made_story("rectifier", 1024, 768);
}

/* Without a story all is shown at once. With animations on, a step takes a while to arrive. */
static void test_no_story_and_motion(void)
{
    driver_open(rabbits_new());
    driver_key("F5");
    g_assert_cmpuint(shot()->scene->pictures->len, ==, 4);
    g_assert_null(driver_peek(NULL, "step count"));
    g_autoptr(GPtrArray) slides = ox_model_slides_to_present(driver_model());
    for (int animated = FALSE; animated <= TRUE; animated++) {
        g_object_set(gtk_settings_get_default(), "gtk-enable-animations", animated, NULL);
        ox_stage_view_show(stage(), slides, 0);
        g_assert_cmpint(ox_stage_view_is_moving(stage()), ==, animated);
    }
    DRIVER_WAIT(!ox_stage_view_is_moving(stage()));
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, NULL);
    gesture_press(NULL, "Stop Presenting (Escape)");
    DRIVER_WAIT(canvas_has_focus());
    g_assert_false(ox_document_is_modified(driver_document()));
}

/* The stock on the stage must not give the curve away before it is sketched. */
static void test_prediction(void)
{
    driver_open(ox_example_load("closing-the-tap"));
    gesture_await_run();
    resize(1024, 768);
    driver_key("F5");
    g_autofree char *veiled = driver_pixels(GTK_WIDGET(stage()));
    GtkWidget *pad = driver_find_type(NULL, OX_TYPE_SKETCH_PAD);
    driver_drag(pad, gesture_along(pad, 0.3), gesture_along(pad, 0.9));
    const GPtrArray *predictions = ox_model_items(driver_model(), OX_ITEM_PREDICTION);
    DRIVER_WAIT(((const OxPrediction *)predictions->pdata[0])->sketch);
    driver_screenshot("present-sketch");
    gesture_press(NULL, "Reveal");
    driver_screenshot("present-sketch-revealed");
    g_autofree char *revealed = driver_pixels(GTK_WIDGET(stage()));
    g_assert_cmpstr(veiled, !=, revealed);
}

static void test_empty_model(void)
{
    driver_open(ox_model_new());
    driver_key("F5 space End c p ctrl+plus");
    await_label("caption", "Untitled");
    driver_key("Escape");
    DRIVER_WAIT(canvas_has_focus());
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    driver_add("/present/made-for-model", test_made_for_model);
    driver_add("/present/made-for-diagram", test_made_for_diagram);
    driver_add("/present/made-for-network", test_made_for_network);
    driver_add("/present/make-and-present", test_make_and_present);
    driver_add("/present/no-story-and-motion", test_no_story_and_motion);
    driver_add("/present/prediction", test_prediction);
    driver_add("/present/empty-model", test_empty_model);
    return g_test_run();
}
