/* Undoing, opening another file and closing the window, each in the middle of long work. It is
 * mostly for the sanitizers to judge, and runs under TSan too. */
#include "app/window.h"
#include "run/long-work.h"
#include "window/gestures.h"

#define N_VARIABLES 14

typedef struct {
    const char *name;
    void (*open)(void);
    /* Returns with the work under way. */
    void (*begin)(void);
    /* After an undo, the work ends as it should for the model that is left. */
    void (*check_undone)(void);
} Work;

static void open_tank(void)
{
    driver_open(build_laden_decay());
    gesture_await_run();
}

static void begin_run(void)
{
    if (!ox_model_undo_label(driver_model()))
        lengthen(driver_model());
    DRIVER_WAIT(ox_session_is_busy(shown_session()) &&
                ox_session_get_progress(shown_session()) > 0);
}

static void check_run(void)
{
    gesture_await_run();
    const OxResults *run = ox_session_get_results(shown_session());
    g_assert_cmpuint(ox_results_n_rows(run), ==, 81);
    g_assert_cmpfloat_with_epsilon(last_level(driver_model(), run), 100 * exp(-5), 1e-4);
}

static void open_page(const char *tab)
{
    open_tank();
    gesture_press(NULL, "explore_button");
    gesture_press(shown_sidebar(), tab);
}

static void open_sweep(void)
{
    open_page("Many Runs");
    gesture_press(shown_sidebar(), "Bands");
}

static void begin_sweep(void)
{
    begin_run();
    driver_find(shown_sidebar(), "Stop");
}

static void check_sweep(void)
{
    DRIVER_WAIT(driver_peek(shown_sidebar(), "200 runs"));
    const GArray *overlays = ox_document_get_overlays(driver_document());
    g_assert_cmpuint(overlays->len, ==, 4); /* two bands, the median and the data */
    const OxResults *median = g_array_index(overlays, OxOverlay, 2).run;
    g_assert_cmpfloat_with_epsilon(last_level(driver_model(), median), 100 * exp(-5), 0.01);
}

static void open_fit(void)
{
    open_page("Fit");
}

static void begin_fit(void)
{
    begin_run();
    if (!driver_peek(shown_sidebar(), "Stop"))
        driver_click(driver_find(shown_sidebar(), "start fit"));
    driver_find(shown_sidebar(), "Stop");
}

static void check_fit(void)
{
    DRIVER_WAIT(!driver_peek(shown_sidebar(), "Stop"));
    g_assert_cmpfloat(ox_element_get_number(shown_element("rate"), "value"), ==, 0.5);
    check_run();
}

static void open_ring(void)
{
    OxModel *model = ox_model_new();
    OX_MODEL_SET(model, OxSettings, OX_SETTINGS_ID, sketch, TRUE);
    OxId first = ox_model_id_limit(model);
    for (guint i = 0; i < N_VARIABLES; i++)
        ox_model_add_element(model, OX_CONVERTER, NULL, 0, (OxPoint){40 * i, 90 * (i % 7)});
    for (guint i = 0; i < N_VARIABLES; i++)
        ox_model_add_link(model, first + i, first + (i + 5) % N_VARIABLES, OX_SIGN_PLUS, NULL);
    driver_open(model);
}

/* The main loop does not turn between seeing progress and the interruption. */
static void begin_layout(void)
{
    ox_model_begin(driver_model(), "Add");
    ox_model_add_element(driver_model(), OX_CONVERTER, NULL, 0, (OxPoint){0, -50});
    ox_model_commit(driver_model());
    g_action_group_activate_action(ox_canvas_get_actions(shown_canvas()), "tidy", NULL);
    GtkWidget *bar = driver_find(GTK_WIDGET(driver_window()), "tidy-bar");
    GtkWidget *gauge = driver_find_type(bar, GTK_TYPE_PROGRESS_BAR);
    DRIVER_WAIT(gtk_progress_bar_get_fraction(GTK_PROGRESS_BAR(gauge)) > 0);
}

static void check_layout(void)
{
    DRIVER_WAIT(g_strcmp0(ox_model_undo_label(driver_model()), "Tidy") == 0);
    g_assert_cmpuint(ox_model_items(driver_model(), OX_ITEM_ELEMENT)->len, ==, N_VARIABLES);
}

static void destroy_and_await_document(GtkWindow *window)
{
    gpointer document = ox_window_get_document(OX_WINDOW(window));
    g_object_add_weak_pointer(document, &document);
    gtk_window_destroy(window);
    DRIVER_WAIT(!document);
}

static void open_and_close_another_file(void)
{
    GtkWindow *window = driver_window();
    g_autoptr(GFile) file =
        g_file_new_for_path(g_test_get_filename(G_TEST_DIST, "formats", "orchard.mdl", NULL));
    ox_window_open(OX_WINDOW(window), file);
    DRIVER_WAIT(driver_window() != window);
    DRIVER_WAIT(ox_session_get_results(shown_session()));
    g_assert_true(g_file_equal(ox_document_get_file(driver_document()), file));
    destroy_and_await_document(driver_window());

    /* This one is still being read when its window closes. */
    OxWindow *other = ox_window_new(gtk_window_get_application(window));
    ox_window_open(other, file);
    gtk_window_destroy(GTK_WINDOW(other));
    driver_focus(GTK_WIDGET(window));
}

static void test_interruptions(gconstpointer data)
{
    const Work *work = data;
    work->open();
    work->begin();
    gtk_widget_activate_action(GTK_WIDGET(driver_window()), "win.undo", NULL);
    work->check_undone();

    work->begin();
    open_and_close_another_file();

    work->begin();
    destroy_and_await_document(driver_window());
    g_assert_null(driver_window());
    driver_close();
}

int main(int argc, char **argv)
{
    static const Work works[] = {
        {"/interruptions/run", open_tank, begin_run, check_run},
        {"/interruptions/sweep", open_sweep, begin_sweep, check_sweep},
        {"/interruptions/fit", open_fit, begin_fit, check_fit},
        {"/interruptions/layout", open_ring, begin_layout, check_layout},
    };
    driver_init(&argc, &argv);
    for (guint i = 0; i < G_N_ELEMENTS(works); i++)
        g_test_add_data_func(works[i].name, &works[i], test_interruptions);
    return g_test_run();
}
