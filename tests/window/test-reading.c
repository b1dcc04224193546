/* Naming and filtering loops, tracing and nudging, under real pointer and key events. */
#include "window/gestures.h"

#include "app/examples.h"
#include "draw/diagram/paint-ripple.h"
#include "draw/layout/place.h"
#include "support/build.h"

static const OxLoop *listed_loop(guint place)
{
    return ox_document_get_loops(driver_document())->loops->pdata[place];
}

static const OxLoopNote *note_at(guint place)
{
    return ox_loop_get_note(listed_loop(place), driver_model());
}

static void test_naming_by_keyboard(void)
{
    static const char *const names[] = {"Breeding", "Hunger", "Feast", "Hunt", "Cycle"};
    driver_open(build_predator_and_prey());
    driver_key("F9 ctrl+2");
    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        g_assert_true(ox_document_get_lit_loop(driver_document()) == listed_loop(i));
        gesture_enter(names[i]);
    }
    for (guint i = 0; i < G_N_ELEMENTS(names); i++)
        g_assert_cmpstr(note_at(i)->name, ==, names[i]);
    g_assert_true(canvas_has_focus());
    g_assert_null(ox_document_get_lit_loop(driver_document()));

    driver_key("ctrl+2 Down Tab Tab Return");
    gesture_enter("Seen in <1920> & after");
    g_assert_cmpstr(note_at(1)->note, ==, "Seen in <1920> & after");
    g_assert_cmpstr(note_at(1)->name, ==, "Hunger");
    driver_screenshot("reading-names");
    driver_key("Escape ctrl+z");
    g_assert_null(note_at(1)->note);
    driver_close();
}

#define RIPPLE_HINT "▲ is more, ▼ is less, both is either. Escape stops."

static void open_small(OxModel *model)
{
    driver_open(model);
    gtk_window_set_default_size(driver_window(), 1024, 700);
    DRIVER_WAIT(gtk_widget_get_width(GTK_WIDGET(driver_window())) <= 1024);
    driver_settle();
}

/* Every variable linked to every other, with a minus only from the last to the one before. */
static OxModel *build_tangle(void)
{
    static const char *const names[] = {"a", "b", "c", "d", "e", "f", "g", "h", "i", "j"};
    OxModel *model = ox_model_new();
    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        OxId id = build_converter(model, names[i], NULL, 0);
        OxPoint at = {250 * cos(i * G_PI / 5), 250 * sin(i * G_PI / 5)};
        OX_MODEL_SET(model, OxElement, id, at, at);
        for (guint j = 0; j < i; j++) {
            build_link(model, names[i], names[j], j == 8 ? OX_SIGN_MINUS : OX_SIGN_PLUS);
            build_link(model, names[j], names[i], OX_SIGN_PLUS);
        }
    }
    OX_MODEL_SET(model, OxSettings, OX_SETTINGS_ID, sketch, TRUE);
    return model;
}

static void press(const char *control)
{
    gesture_press(shown_sidebar(), control);
}

static GtkWidget *find(const char *name)
{
    return driver_find(shown_sidebar(), name);
}

static void limit_length(const char *which, const char *length)
{
    press("Only loops of some length");
    driver_click_at(driver_find(NULL, which), (OxPoint){12, 12});
    driver_key("ctrl+a");
    gesture_enter(length);
    driver_key("Escape");
}

static void test_filter(void)
{
    open_small(build_tangle());
    press("Loops 200+");
    press("Only balancing loops");
    limit_length("longest", "4");
    find("65 loops match"); /* 1 + 8 + 8 × 7 */
    press("Only loops through an element");
    gesture_enter("h");
    find("15 loops match"); /* 1 + 2 × 7 */

    driver_key("ctrl+2 Down Down");
    const OxLoop *loop = ox_document_get_lit_loop(driver_document());
    g_autofree char *label = g_strdup(loop->label);
    g_assert_cmpuint(loop->length, ==, 4);
    g_assert_null(ox_loop_list_find(ox_document_get_loops(driver_document()), label));
    driver_screenshot("reading-filter");
    gesture_enter("Far out");
    press("Only balancing loops");
    press("Only loops of unknown polarity");
    find("No loop passes this filter.");
    press("Show All");
    g_assert_cmpstr(listed_loop(200)->label, ==, label);
    g_assert_cmpstr(note_at(200)->name, ==, "Far out");
    g_assert_false(ox_box_is_empty(ox_scene_badge_box(shown_scene(), label)));

    limit_length("shortest", "10");
    find("0 loops found");
    driver_screenshot("reading-filter-incomplete");
    driver_close();
}

static gboolean is_lit(OxId id)
{
    const GArray *lit = ox_document_get_lit_items(driver_document());
    for (guint i = 0; i < lit->len; i++)
        if (g_array_index(lit, OxId, i) == id)
            return TRUE;
    return FALSE;
}

static void expect_row(guint place, const char *sign, const char *title, const char *remark)
{
    g_autofree char *name = g_strdup_printf("trace %u", place);
    driver_find(find(name), title);
    driver_find(find(name), sign);
    if (remark)
        driver_find(find(name), remark);
}

static void test_trees(void)
{
    open_small(ox_example_load("overtime"));
    gesture_select("backlog");
    driver_screenshot("reading-inspector");
    driver_key("t");
    expect_row(0, "+", "mistakes", NULL);
    expect_row(2, "−", "work done", NULL);
    driver_key("Down Return");
    expect_row(2, "+", "overtime", "delayed");
    expect_row(4, "−", "overtime", "again");
    driver_key("Down Return");
    expect_row(3, "+", "backlog", "delayed · loop");
    g_assert_true(is_lit(shown_link("overtime", "fatigue")->item.id));
    g_assert_false(is_lit(shown_link("backlog", "overtime")->item.id));
    driver_screenshot("reading-causes");

    driver_key("Escape");
    g_assert_cmpuint(ox_document_get_lit_items(driver_document())->len, ==, 0);
    press("Effects");
    gesture_select("work done");
    expect_row(1, "−", "overtime", NULL);
    driver_key("Delete");
    find("Select an element to see what it affects.");
    driver_key("ctrl+z");
    expect_row(0, "−", "backlog", NULL);
    driver_close();
}

static void test_paths(void)
{
    open_small(ox_example_load("overtime"));
    gesture_select("overtime");
    driver_hold_key("shift", TRUE);
    gesture_click(shown_element("backlog")->at);
    driver_hold_key("shift", FALSE);
    driver_key("t");
    expect_row(0, "−", "More overtime → more work done → a drop in backlog", "2 steps");
    expect_row(1, "+", "More overtime → more fatigue → more mistakes → more backlog",
               "3 steps · 1 delay");
    find("More “overtime” pulls “backlog” both ways.\n2 paths · 1 raises it · 1 lowers it");
    driver_move(find("trace 1"), (OxPoint){60, 10});
    g_assert_true(is_lit(shown_link("fatigue", "mistakes")->item.id));
    driver_screenshot("reading-paths");
    press("Swap");
    expect_row(0, "+", "More backlog → more overtime", "1 step");
    press("trace to");
    gesture_enter("fat");
    find("More “backlog” raises “fatigue”.\n1 path · 1 raises it");
    driver_close();
}

/* Of 10 variables all linked, the sum of 9!/k! for k up to 8 loops pass through each. */
static void test_ranking(void)
{
    open_small(build_tangle());
    press("Trace");
    press("Rank");
    g_autofree char *through = g_strdup_printf("%'d", 986409);
    expect_row(0, through, "a", NULL);
    driver_screenshot("reading-ranking");
    press("trace 1");
    g_assert_true(ox_document_is_selected(driver_document(), shown_element("b")->item.id));
    gesture_select("a");
    driver_key("Delete ctrl+z");
    gesture_select("a");
    driver_key("Delete");
    g_autofree char *fewer = g_strdup_printf("%'d", 109600);
    expect_row(0, fewer, "b", NULL);
    driver_close();
}

static gboolean canvas_shows(const char *digest)
{
    g_autofree char *now = driver_pixels(GTK_WIDGET(shown_canvas()));
    return g_str_equal(now, digest);
}

static void test_nudge(void)
{
    open_small(ox_example_load("overtime"));
    gesture_select("overtime");
    driver_move(shown_sidebar(), (OxPoint){4, 4});
    g_autofree char *still = driver_pixels(GTK_WIDGET(shown_canvas()));
    press("▲ More");
    driver_find(NULL, RIPPLE_HINT);
    for (int frame = 0; frame < 3; frame++) {
        g_autofree char *moving = driver_pixels(GTK_WIDGET(shown_canvas()));
        g_assert_cmpstr(moving, !=, still);
        DRIVER_WAIT(!canvas_shows(moving));
    }
    driver_screenshot("reading-nudge");
    driver_key("Escape");
    DRIVER_WAIT(!driver_peek(NULL, RIPPLE_HINT) && canvas_shows(still));
    g_assert_false(ox_document_is_modified(driver_document()));

    driver_key("Page_Down");
    driver_find(NULL, RIPPLE_HINT);
    driver_key("Delete");
    DRIVER_WAIT(!driver_peek(NULL, RIPPLE_HINT));
    gesture_select("backlog");
    driver_key("Page_Up");
    driver_find(NULL, RIPPLE_HINT);
    DRIVER_WAIT(!driver_peek(NULL, RIPPLE_HINT)); /* it ends by itself */
    driver_key("Page_Up");
    driver_close();
}

static void test_pulses_follow_pipes(void)
{
    OxModel *model = build_predator_and_prey();
    ox_layout_place_missing(model);
    driver_open(model);
    OxId prey = shown_element("Prey")->item.id;
    for (int i = 0; i < 2; i++) {
        OxPulse pulse = {shown_element(i ? "births" : "predation")->item.id, prey, .arrival = 1};
        g_assert_true(ox_box_contains(ox_scene_shape_box(shown_scene(), pulse.from),
                                      ox_scene_pulse_place(shown_scene(), &pulse, 0)));
        g_assert_true(ox_box_contains(ox_box_grow(ox_scene_shape_box(shown_scene(), prey), 2),
                                      ox_scene_pulse_place(shown_scene(), &pulse, 1)));
    }
    driver_close();
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    g_test_add_func("/reading/naming-by-keyboard", test_naming_by_keyboard);
    g_test_add_func("/reading/filter", test_filter);
    g_test_add_func("/reading/trees", test_trees);
    g_test_add_func("/reading/paths", test_paths);
    g_test_add_func("/reading/ranking", test_ranking);
    g_test_add_func("/reading/nudge", test_nudge);
    g_test_add_func("/reading/pulses-follow-pipes", test_pulses_follow_pipes);
    return g_test_run();
}
