/* Setting homework, doing it and marking it, with the bathtub of classroom.h. */
#include "app/examples.h"
#include "app/window.h"
#include "formats/formats.h"
#include "model/lock.h"
#include "run/checks/classroom.h"
#include "window/gestures.h"

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

static GtkWidget *page(void)
{
    return driver_find(shown_sidebar(), "checks");
}

static const OxCheck *check_at(guint place)
{
    const GPtrArray *checks = ox_model_items(driver_model(), OX_ITEM_CHECK);
    g_assert_cmpuint(place, <, checks->len);
    return checks->pdata[place];
}

static void open_tub(Tub tub)
{
    char *text = tub_text(tub);
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
    g_autoptr(GPtrArray) problems = ox_problems_new();
    driver_open(ox_format_native()->read(bytes, problems));
    gesture_await_run();
}

static void show_checks(void)
{
    driver_click(driver_find(NULL, "standing"));
}

static void save_check(const char *sentence)
{
    driver_find(page(), sentence);
    gesture_press(page(), "save check");
    DRIVER_WAIT(!driver_peek(page(), "check-form"));
}

static void rename_element(const char *name, const char *new_name)
{
    gesture_select(name);
    driver_key("F2");
    gesture_enter(new_name);
}

static void add_value_checks(void)
{
    gesture_press(page(), "Add Check");
    driver_find(page(), "“Water” is 49.98 ± 1% at the end.");
    gesture_fill(page(), "check time", "10");
    gesture_type_into(page(), "check hint", "Try the tap.");
    driver_screenshot("homework-form");
    driver_find(page(), "“Water” is 31.61 ± 1% at time 10.");
    gesture_fill(page(), "check tolerance", "2,0 %");
    save_check("“Water” is 31.61 ± 0.6322 at time 10.");

    gesture_press(page(), "Add Check");
    gesture_press(page(), "With a Changed Setting");
    driver_type("tap");
    save_check("With tap = 0: “Water” is 0 at the end.");
}

static void test_setting(void)
{
    open_tub((Tub){0});
    driver_click(driver_find(NULL, "lesson_button"));
    gesture_press(shown_sidebar(), "Checks");
    driver_screenshot("homework-empty");
    add_value_checks();

    gesture_press(page(), "Add Check");
    driver_type("drain");
    gesture_press(page(), "Shape");
    gesture_press(page(), "settles");
    save_check("“drain” settles.");

    gesture_press(page(), "Add Check");
    gesture_press(page(), "Loop");
    gesture_press(page(), "Pick from the Model");
    driver_click(driver_find(page(), "drain"));
    gesture_press(page(), "balancing");
    save_check("A balancing loop passes through “drain”.");

    gesture_press(page(), "Add Check");
    gesture_press(page(), "Total");
    gesture_press(page(), "Add to the Total");
    driver_type("Spilt");
    save_check("“Water” + “Spilt” stays the same.");
    driver_find(page(), "There is no element named “Spilt”.");
    driver_find(page(), "4 of 5 checks passed");

    gesture_press(driver_find(page(), "check 3"), "Change Check");
    gesture_press(page(), "grows");
    save_check("“drain” grows.");
    gesture_press(driver_find(page(), "check 4"), "Delete Check");
    driver_find(page(), "3 of 4 checks passed");

    rename_element("Water", "Bath");
    DRIVER_WAIT(g_str_equal(check_at(3)->names, "Bath\nSpilt"));
    driver_key("ctrl+z");
    g_assert_cmpstr(check_at(0)->names, ==, shown_element("Water")->name);
}

static void test_network(void)
{
    driver_open(ox_example_load("rectifier"));
    gtk_window_set_default_size(driver_window(), 1024, 700);
    DRIVER_WAIT(gtk_widget_get_width(GTK_WIDGET(driver_window())) <= 1024);
    gtk_widget_activate_action(GTK_WIDGET(driver_window()), "win.lesson", "s", "checks");
    gesture_await_run();
    gesture_press(page(), "Add Check");
    gesture_press(page(), "Pick from the Model");
    driver_type("C1.v");
    driver_click(driver_find(page(), "pick C1.v"));
    gesture_fill(page(), "check time", "5 ms");
    gesture_fill(page(), "check tolerance", "250m");
    gesture_press(page(), "With a Changed Setting");
    driver_type("load.R");
    gesture_fill(page(), "Changed value", "2k");
    DRIVER_WAIT(gtk_widget_is_sensitive(driver_find(page(), "save check")));
    driver_screenshot("homework-network");
    gesture_press(page(), "save check");
    driver_find(page(), "1 of 1 check passed");
    g_assert_cmpstr(check_at(0)->settings, ==, "load.R=2000");
    g_assert_cmpfloat(check_at(0)->time, ==, 0.005);
    g_assert_cmpfloat(check_at(0)->tolerance, ==, 0.25);
}

static void test_solving(void)
{
    open_tub((Tub){.tap = "4", .checks = TUB_CHECKS});
    driver_find(driver_find(NULL, "standing"), "3 of 4 checks passed");
    show_checks();
    driver_find(page(), "It is 25.28, not 31.6.");
    driver_find(page(), "Hint: Try the tap.");
    driver_settle();
    driver_screenshot("homework");

    rename_element("Water", "Bath");
    show_checks();
    driver_find(page(), "0 of 4 checks passed");
    gesture_press(page(), "Update Checks");
    driver_find(page(), "3 of 4 checks passed");

    gesture_select("tap");
    gtk_widget_activate_action(GTK_WIDGET(shown_canvas()), "canvas.inspect", NULL);
    driver_settle();
    gesture_enter("5");
    driver_find(driver_find(NULL, "standing"), "4 of 4 checks passed");
}

static void try_to_edit(void)
{
    guint64 revision = ox_model_revision(driver_model());
    g_assert_false(gtk_widget_is_sensitive(driver_find(NULL, "tool-stock")));
    g_assert_false(gtk_widget_is_sensitive(driver_find(page(), "Add Check")));
    gesture_drag((OxPoint){300, 200}, (OxPoint){300, 260});
    g_assert_cmpstr(gtk_label_get_text(GTK_LABEL(driver_last_toast())), ==, ox_lock_reason());
    gesture_double_click((OxPoint){200, 130});
    gesture_select("Water");
    driver_key("Delete Right ctrl+d ctrl+x ctrl+v s F2 a ctrl+m");
    g_assert_cmpuint(ox_model_revision(driver_model()), ==, revision);
    gtk_widget_activate_action(GTK_WIDGET(shown_canvas()), "canvas.inspect", NULL);
    GtkWidget *inspector = driver_find(NULL, "inspector");
    driver_find(inspector, ox_lock_reason());
    g_assert_false(gtk_widget_is_sensitive(driver_find_type(inspector, GTK_TYPE_ENTRY)));
    driver_settle();
    driver_screenshot("homework-locked");
}

static void test_lock(void)
{
    open_tub((Tub){.tap = "4", .checks = TUB_CHECKS});
    show_checks();
    gesture_press(page(), "lock");
    try_to_edit();

    adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                       ADW_COLOR_SCHEME_FORCE_DARK);
    gtk_window_set_default_size(driver_window(), 1024, 700);
    DRIVER_WAIT(gtk_widget_get_width(GTK_WIDGET(driver_window())) <= 1024);
    driver_settle();
    show_checks();
    gesture_fill(shown_results(), "Value of tap", "5");
    driver_find(page(), "4 of 4 checks passed");
    driver_screenshot("homework-small");
    gesture_press(page(), "Keep");
    g_assert_cmpfloat(shown_element("tap")->rule.numbers[0], ==, 5);
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(), ADW_COLOR_SCHEME_DEFAULT);

    gesture_press(page(), "lock");
    g_assert_true(ox_model_is_locked(driver_model()));
    driver_answer("Unlock");
    DRIVER_WAIT(gtk_widget_is_sensitive(driver_find(NULL, "tool-stock")));
}

static void assert_exported(const char *path)
{
    g_autofree char *text = NULL;
    DRIVER_WAIT(g_file_get_contents(path, &text, NULL, NULL));
    g_auto(GStrv) lines = g_strsplit(g_strchomp(text), "\n", -1);
    g_assert_cmpuint(g_strv_length(lines), ==, 1 + CLASS_SIZE);
    g_assert_nonnull(strstr(text, "\nben.oxbow,fail,3,4,fail,pass,pass,pass,"));
    g_assert_nonnull(strstr(text, "\nteacher.oxbow,teacher,"));
    g_assert_nonnull(strstr(text, "\n\"'=1+1, <b>Zoë.oxbow\",pass,"));
}

static gboolean has_window_for(const char *name)
{
    GtkApplication *application = gtk_window_get_application(driver_window());
    for (const GList *node = gtk_application_get_windows(application); node; node = node->next) {
        OxDocument *document = OX_IS_WINDOW(node->data) ? ox_window_get_document(node->data) : NULL;
        if (document && g_str_has_suffix(g_file_peek_path(ox_document_get_file(document)), name))
            return TRUE;
    }
    return FALSE;
}

/* No event comes between the two clicks, so it stops before the first file. */
static void stop_and_mark_again(GtkWidget *window)
{
    g_signal_emit_by_name(gtk_widget_get_parent(driver_find(window, "Mark Again")), "clicked");
    g_signal_emit_by_name(gtk_widget_get_parent(driver_find(window, "Stop")), "clicked");
    g_assert_false(gtk_widget_is_sensitive(driver_find(window, "Export CSV…")));
    driver_focus(window);
    driver_click(driver_find(window, "Mark Again"));
}

/* GTK 4.8's chooser of folders now and then leaks the one that it is opened on, and the short
 * stack of that has nothing for a suppression to match. */
static void open_folder_chooser(void)
{
#ifdef __SANITIZE_ADDRESS__
    __lsan_disable();
#endif
    gesture_press(page(), "Mark a Folder…");
    driver_find_type(NULL, GTK_TYPE_FILE_CHOOSER_DIALOG);
#ifdef __SANITIZE_ADDRESS__
    __lsan_enable();
#endif
}

static void test_marking(void)
{
    g_autofree char *folder = class_folder_new();
    g_autofree char *table = g_build_filename(folder, "marks.csv", NULL);
    g_autoptr(GFile) teacher = g_file_new_build_filename(folder, "teacher.oxbow", NULL);
    class_write(folder, "gil.docx", "", 0);
    driver_open(NULL);
    ox_window_open(OX_WINDOW(driver_window()), teacher);
    show_checks();
    open_folder_chooser();
    driver_choose_file(folder);

    GtkWidget *window = driver_find(NULL, "marks-window");
    driver_find(window, "Files: 30 · All checks passed: 16 · Unreadable: 7");
    stop_and_mark_again(window);
    driver_find(window, "Files: 30 · All checks passed: 16 · Unreadable: 7");
    driver_find(window, "1 other file is not a model: gil.docx");
    driver_focus(window);
    driver_click(driver_find(window, "ben.oxbow"));
    driver_find(driver_find(window, "mark-details"), "It is 25.28, not 31.6.");
    driver_screenshot("homework-marks");

    driver_click(driver_find(window, "Export CSV…"));
    driver_choose_file(table);
    assert_exported(table);

    driver_focus(window);
    driver_click(driver_find(window, "Passed"));
    GtkWidget *view = driver_find_type(window, GTK_TYPE_COLUMN_VIEW);
    gtk_selection_model_select_item(gtk_column_view_get_model(GTK_COLUMN_VIEW(view)), 7, TRUE);
    driver_find(driver_find(window, "mark-details"), "dana.oxbow");
    driver_click(driver_find(window, "Open This File"));
    DRIVER_WAIT(has_window_for("dana.oxbow"));
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    driver_add("/homework/setting", test_setting);
    driver_add("/homework/network", test_network);
    driver_add("/homework/solving", test_solving);
    driver_add("/homework/lock", test_lock);
    driver_add("/homework/marking", test_marking);
    return g_test_run();
}
