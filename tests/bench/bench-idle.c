/* Leaves the real window alone in each of its states, and counts how often its threads wake and how
 * much processor time they take. It fails if any of them wakes. */
#include "app/examples.h"
#include "app/gallery/gallery.h"
#include "app/guide/guide.h"
#include "app/window-private.h"
#include "stopwatch.h"
#include "window-cases.h"

#include <sys/resource.h>

#define WATCH_MS 2000
/* Runs, thumbnails, scroll bars that fade and a text cursor's blinking end within so many watches.
 */
#define MOST_WATCHES 15

static gboolean any_restless;

static long count_sleeps(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_nvcsw;
}

static void set_flag(gpointer flag)
{
    *(gboolean *)flag = TRUE;
}

/* Gives the wake-ups of all threads, without the one that ends the watch. */
static long watch(double *ms)
{
    gboolean over = FALSE;
    g_timeout_add_once(WATCH_MS, set_flag, &over);
    long sleeps = count_sleeps();
    *ms = -stopwatch_ms(CLOCK_PROCESS_CPUTIME_ID);
    while (!over)
        g_main_context_iteration(NULL, TRUE);
    *ms += stopwatch_ms(CLOCK_PROCESS_CPUTIME_ID);
    return count_sleeps() - sleeps - 1;
}

static void report(const char *state)
{
    driver_settle();
    double ms;
    long wakings = watch(&ms);
    guint n_before = 0;
    for (; wakings > 0 && n_before < MOST_WATCHES; n_before++)
        wakings = watch(&ms);
    g_print("%-36s %10u %10ld %10.2f\n", state, n_before * WATCH_MS / 1000, wakings, ms);
    any_restless |= wakings > 0;
}

static OxWindow *window(void)
{
    return OX_WINDOW(driver_window());
}

static void watch_sidebar(void)
{
    static const char *const pages[] = {"loops", "trace", "problems"};
    static const char *const tabs[][2] = {
        {"win.explore", "scenarios"}, {"win.explore", "sweep"}, {"win.explore", "data"},
        {"win.explore", "fit"},       {"win.lesson", "about"},  {"win.lesson", "story"},
        {"win.lesson", "predict"},    {"win.lesson", "checks"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(pages); i++) {
        ox_window_show_sidebar_page(window(), pages[i]);
        report(pages[i]);
    }
    for (guint i = 0; i < G_N_ELEMENTS(tabs); i++) {
        gtk_widget_activate_action(GTK_WIDGET(window()), tabs[i][0], "s", tabs[i][1]);
        report(tabs[i][1]);
    }
}

static void watch_after_use(void)
{
    ox_window_show_sidebar_page(window(), "inspector");
    const OxElement *element = ox_model_items(driver_model(), OX_ITEM_ELEMENT)->pdata[0];
    gesture_drag(element->at, ox_point_add(element->at, (OxPoint){30, 30}));
    report("after a drag, with the inspector");
    driver_key("F2");
    report("in the middle of typing a name");
    driver_key("Escape");
    ox_session_play(shown_session());
    driver_settle();
    ox_session_pause(shown_session());
    report("paused");
    gtk_widget_activate_action(shown_results(), "results.add-shares", NULL);
    gtk_widget_activate_action(shown_results(), "results.add-plane", NULL);
    report("with loop shares and a phase plane");
    ox_window_show_gallery(window());
    report("the gallery's dialog");
}

int main(int argc, char **argv)
{
    static const char *const examples[] = {"fixes-that-fail", "pottery", "rectifier",
                                           "hares-and-lynx"};
    driver_init(&argc, &argv);
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", TRUE, "gtk-cursor-blink",
                 TRUE, NULL);
    g_print("%-36s %10s %10s %10s\n", "In 2 s", "after, s", "wake-ups", "CPU, ms");
    driver_open(NULL);
    report("the start page, with the gallery");
    ox_window_start_guide(window());
    report("the guide");
    driver_close();
    driver_open(case_sketch(20));
    report("a causal loop diagram");
    for (guint i = 0; i < G_N_ELEMENTS(examples); i++) {
        driver_close();
        driver_open(ox_example_load(examples[i]));
        report(examples[i]);
    }
    watch_sidebar();
    watch_after_use();
    driver_close();
    return any_restless;
}
