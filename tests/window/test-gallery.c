/* The gallery on the start page and in its dialog, and the lesson's tab About. */
#include "app/gallery/thumbnail.h"
#include "app/panels/typing.h"
#include "app/window.h"
#include "model/edit.h"
#include "window/gestures.h"

static void open_small(OxModel *model)
{
    driver_open(model);
    gtk_window_set_default_size(driver_window(), 1024, 700);
    DRIVER_WAIT(gtk_widget_get_width(GTK_WIDGET(driver_window())) <= 1024);
    driver_settle();
}

static void set_dark(gboolean dark)
{
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                       dark ? ADW_COLOR_SCHEME_FORCE_DARK
                                            : ADW_COLOR_SCHEME_DEFAULT);
}

static gboolean is_painted(const char *name)
{
    GtkWidget *thumbnail = driver_find_type(driver_find(NULL, name), OX_TYPE_THUMBNAIL);
    return !ox_thumbnail_is_stale(OX_THUMBNAIL(thumbnail));
}

static const char *focus_name(void)
{
    return gtk_widget_get_name(gtk_window_get_focus(driver_window()));
}

static const OxSettings *settings(void)
{
    return ox_model_settings(driver_model());
}

static const OxExample *find_example(const char *name)
{
    const OxExample *example = ox_examples();
    while (example->name && !g_str_equal(example->name, name))
        example++;
    return example->name ? example : NULL;
}

static void test_every_file_is_in_it(void)
{
    g_autofree char *path = g_test_build_filename(G_TEST_DIST, "..", "data", "examples", NULL);
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    guint n_files = 0;
    for (const char *file; (file = g_dir_read_name(folder)); n_files++) {
        g_autofree char *name = g_strndup(file, strcspn(file, "."));
        if (!find_example(name))
            g_error("%s is not in the gallery", file);
        g_autoptr(OxModel) model = ox_example_load(name);
        g_assert_nonnull(model);
        g_assert_true(ox_example_matches(find_example(name), ox_model_settings(model)->title));
    }
    g_assert_cmpuint(n_files, >=, 30);
    g_assert_null(ox_examples()[n_files].name);
}

static void test_thumbnails_come_as_they_are_seen(void)
{
    open_small(NULL);
    DRIVER_WAIT(is_painted("bathtub") && is_painted("population"));
    g_assert_false(is_painted("motor"));
    g_assert_true(gtk_widget_is_sensitive(driver_find(NULL, "start_guide")));
    driver_screenshot("gallery-start");
    g_autofree char *bathtub =
        driver_pixels(driver_find_type(driver_find(NULL, "bathtub"), OX_TYPE_THUMBNAIL));
    g_autofree char *savings =
        driver_pixels(driver_find_type(driver_find(NULL, "savings"), OX_TYPE_THUMBNAIL));
    g_assert_cmpstr(bathtub, !=, savings);

    driver_click(driver_find(NULL, "Networks"));
    DRIVER_WAIT(is_painted("motor"));
    set_dark(TRUE);
    DRIVER_WAIT(is_painted("motor"));
    g_assert_false(is_painted("bathtub"));
    driver_screenshot("gallery-start-dark");
    set_dark(FALSE);
}

static void test_search_and_open_a_copy_by_keyboard(void)
{
    open_small(NULL);
    gtk_widget_activate_action(GTK_WIDGET(driver_window()), "win.gallery", NULL);
    driver_type("<zz&");
    driver_find(NULL, "No Examples Found");
    driver_screenshot("gallery-nothing");
    driver_key("Return Escape");
    driver_find(NULL, "bathtub");
    driver_type("ARCHE");
    g_assert_null(driver_peek(NULL, "bathtub"));
    driver_key("Tab Return");
    g_assert_cmpstr(focus_name(), ==, "limits-to-success");
    driver_key("Down Right");
    g_assert_cmpstr(focus_name(), ==, "escalation");
    driver_screenshot("gallery-search");
    driver_key("Return");

    DRIVER_WAIT(driver_document());
    g_assert_cmpstr(settings()->title, ==, "Escalation");
    g_assert_null(ox_document_get_file(driver_document()));
    g_assert_false(ox_document_is_modified(driver_document()));
    driver_find(shown_sidebar(), "question-4");
    driver_screenshot("gallery-about");
    gesture_select("Tom’s worry");
    g_assert_null(driver_peek(shown_sidebar(), "about"));
    driver_find(shown_sidebar(), "Inspector");
}

static void test_dialog(void)
{
    open_small(ox_model_new());
    GtkWindow *first = driver_window();
    gtk_widget_activate_action(GTK_WIDGET(first), "win.gallery", NULL);
    driver_focus(driver_find(NULL, "gallery"));
    DRIVER_WAIT(is_painted("population"));
    driver_screenshot("gallery-dialog");
    driver_key("Escape");
    DRIVER_WAIT(!driver_peek(NULL, "gallery"));

    gtk_widget_activate_action(GTK_WIDGET(first), "win.gallery", NULL);
    driver_focus(driver_find(NULL, "gallery"));
    gesture_enter("flywheel");
    GtkWindow *second = GTK_WINDOW(gtk_widget_get_root(driver_find(NULL, "about")));
    g_assert_true(second != first);
    g_assert_cmpstr(gtk_window_get_title(second), ==, "Motor with a load");
    g_assert_null(driver_peek(NULL, "gallery"));
}

static void test_checks_come_first(void)
{
    g_autofree char *path = g_build_filename(g_get_home_dir(), "homework.oxbow", NULL);
    OxModel *model = ox_example_load("overtime");
    OxCheck *check = ox_item_new(OX_ITEM_CHECK);
    check->kind = OX_CHECK_LOOP;
    check->names = g_strdup("backlog");
    ox_model_put(model, check);
    g_autoptr(OxDocument) document = ox_document_new(model, NULL, NULL);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_assert_true(ox_document_save(document, file, NULL));

    driver_open(NULL);
    ox_window_open(OX_WINDOW(driver_window()), file);
    GtkStack *tabs = GTK_STACK(driver_find_type(driver_find(NULL, "lesson"), GTK_TYPE_STACK));
    g_assert_cmpstr(gtk_stack_get_visible_child_name(tabs), ==, "checks");
    driver_settle();
    gesture_select("fatigue");
    g_assert_null(driver_peek(NULL, "lesson"));
    driver_click(driver_find(NULL, "lesson_button"));
    gesture_select("backlog");
    g_assert_nonnull(driver_peek(NULL, "lesson"));
}

static void test_writing_a_lesson(void)
{
    open_small(ox_model_new());
    driver_click(driver_find(NULL, "lesson_button"));
    driver_screenshot("gallery-about-empty");
    gesture_fill(shown_sidebar(), "explanation", "Why <b> & how");
    g_assert_cmpstr(settings()->explanation, ==, "Why <b> & how");
    gesture_fill(shown_sidebar(), "question-1", "One?");
    gesture_type_into(shown_sidebar(), "question-2", "Two?");
    driver_key("shift+Return shift+Return");
    gesture_enter("Three?");
    g_assert_cmpstr(settings()->questions, ==, "One?\nTwo?\nThree?");
    driver_click(driver_find(shown_sidebar(), "question-1"));
    driver_key("ctrl+a BackSpace Return");
    g_assert_cmpstr(settings()->questions, ==, "Two?\nThree?");
    driver_click(driver_find(NULL, "undo_button"));
    g_autofree char *shown = ox_typing_dup_text(driver_find(shown_sidebar(), "question-1"));
    g_assert_cmpstr(shown, ==, "One?");

    ox_model_begin(driver_model(), "Lock");
    OX_MODEL_SET(driver_model(), OxSettings, OX_SETTINGS_ID, locked, TRUE);
    ox_model_commit(driver_model());
    driver_settle();
    g_assert_null(driver_peek(shown_sidebar(), "question-4"));
    gesture_fill(shown_sidebar(), "explanation", "1");
    g_assert_cmpstr(settings()->explanation, ==, "Why <b> & how");
    driver_screenshot("gallery-about-locked");
}

static void test_a_huge_text_is_abridged_and_kept(void)
{
    g_autofree char *huge = g_strnfill(2000000, 'x');
    OxModel *model = ox_model_new();
    ox_model_set_text(model, OX_SETTINGS_ID, "explanation", huge);
    driver_open(model);
    driver_click(driver_find(NULL, "lesson_button"));
    GtkWidget *area = driver_find(shown_sidebar(), "explanation");
    g_autofree char *shown = ox_typing_dup_text(area);
    g_assert_true(g_str_has_suffix(shown, "The file keeps all of it."));
    driver_click_at(area, (OxPoint){20, 10});
    gesture_enter("1");
    g_assert_true(g_str_equal(settings()->explanation, huge));
}

static void test_sketch_and_flows_are_both_in_sight(void)
{
    open_small(ox_example_load("closing-the-tap"));
    gesture_await_run();
    GtkWidget *viewport =
        gtk_widget_get_ancestor(driver_find(shown_results(), "sketch card"), GTK_TYPE_VIEWPORT);
    GtkAdjustment *scroll = gtk_scrollable_get_hadjustment(GTK_SCROLLABLE(viewport));
    driver_settle();
    driver_screenshot("gallery-sketch");
    g_assert_cmpfloat(gtk_adjustment_get_upper(scroll), ==, gtk_adjustment_get_page_size(scroll));
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    driver_add("/gallery/every-file-is-in-it", test_every_file_is_in_it);
    driver_add("/gallery/thumbnails-come-as-they-are-seen", test_thumbnails_come_as_they_are_seen);
    driver_add("/gallery/search-and-open-a-copy", test_search_and_open_a_copy_by_keyboard);
    driver_add("/gallery/dialog", test_dialog);
    driver_add("/gallery/checks-come-first", test_checks_come_first);
    driver_add("/gallery/sketch-and-flows", test_sketch_and_flows_are_both_in_sight);
    driver_add("/gallery/writing-a-lesson", test_writing_a_lesson);
    driver_add("/gallery/a-huge-text", test_a_huge_text_is_abridged_and_kept);
    return g_test_run();
}
