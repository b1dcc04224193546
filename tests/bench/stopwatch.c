#include "stopwatch.h"

#include <time.h>

#define WARMING_STEPS 4
/* Longer than a frame, so that no step waits for the frame clock's next beat. */
#define REST_MS 40
#define PATIENCE_SECONDS 60

typedef enum {
    ON_THE_CLOCK,
    WINDOW_THREAD,
    ALL_THREADS,
    UNTIL_NEXT, /* all threads, with the rest after the frame */
    N_MEASURES,
} Measure;

typedef struct {
    double ms[N_MEASURES];
} Reading;

typedef struct {
    const Trial *trial;
    double before;
    gboolean shown;
    Reading at_paint;
} Step;

double stopwatch_ms(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static Reading read_clocks(void)
{
    double process = stopwatch_ms(CLOCK_PROCESS_CPUTIME_ID);
    return (Reading){
        {stopwatch_ms(CLOCK_MONOTONIC), stopwatch_ms(CLOCK_THREAD_CPUTIME_ID), process, process}};
}

/* Without a window manager, the window lies in the corner of the screen. */
char *stopwatch_pointer_to(GtkWidget *widget, OxPoint point)
{
    GtkNative *native = gtk_widget_get_native(widget);
    OxPoint inset, at;
    gtk_native_get_surface_transform(native, &inset.x, &inset.y);
    g_assert_true(gtk_widget_translate_coordinates(widget, GTK_WIDGET(native), point.x, point.y,
                                                   &at.x, &at.y));
    return g_strdup_printf("mousemove %ld %ld", lround(at.x + inset.x), lround(at.y + inset.y));
}

/* The frame is over when the X server has taken its pixels. */
static void on_painted(Step *step)
{
    if (step->shown || step->trial->effect(step->trial->data) == step->before)
        return;
    gdk_display_sync(gdk_display_get_default());
    step->at_paint = read_clocks();
    step->shown = TRUE;
}

static void give_up(gpointer title)
{
    driver_screenshot("timeout");
    g_error("%s: the event had no effect", (const char *)title);
}

static void set_flag(gpointer flag)
{
    *(gboolean *)flag = TRUE;
}

static void turn_until(const gboolean *flag)
{
    while (!*flag)
        g_main_context_iteration(NULL, TRUE);
}

static Reading time_step(const Trial *trial, guint index, GOutputStream *sender)
{
    GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(driver_window()));
    g_autofree char *event = trial->event(index, trial->data);
    Step step = {trial, trial->effect(trial->data)};
    gulong watch = g_signal_connect_data(clock, "after-paint", G_CALLBACK(on_painted), &step, NULL,
                                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    guint patience = g_timeout_add_once(PATIENCE_SECONDS * 1000, give_up, (gpointer)trial->title);

    Reading start = read_clocks();
    g_assert_true(g_output_stream_printf(sender, NULL, NULL, NULL, "%s\n", event));
    turn_until(&step.shown);
    g_signal_handler_disconnect(clock, watch);
    g_source_remove(patience);

    gboolean rested = FALSE;
    g_timeout_add_once(REST_MS, set_flag, &rested);
    turn_until(&rested);
    step.at_paint.ms[UNTIL_NEXT] = read_clocks().ms[UNTIL_NEXT];
    for (Measure measure = 0; measure < N_MEASURES; measure++)
        step.at_paint.ms[measure] -= start.ms[measure];
    return step.at_paint;
}

static gint compare_readings(gconstpointer a, gconstpointer b, gpointer measure)
{
    double first = ((const Reading *)a)->ms[GPOINTER_TO_UINT(measure)];
    double second = ((const Reading *)b)->ms[GPOINTER_TO_UINT(measure)];
    return (first > second) - (first < second);
}

static void print_row(const char *title, GArray *readings)
{
    g_print("%-44s", title);
    for (Measure measure = 0; measure < N_MEASURES; measure++) {
        g_array_sort_with_data(readings, compare_readings, GUINT_TO_POINTER(measure));
        guint median = readings->len / 2, high = (guint)ceil(0.95 * readings->len) - 1;
        g_print("  %6.1f %6.1f", g_array_index(readings, Reading, median).ms[measure],
                g_array_index(readings, Reading, high).ms[measure]);
    }
    g_print("\n");
}

void stopwatch_print_heading(void)
{
    g_print("%-44s  %13s  %13s  %13s  %13s\n", "ms: median, 95th percentile", "on the clock",
            "window thread", "all threads", "until next");
}

void stopwatch_run(const Trial *trial, guint n_steps)
{
    /* One process sends all events, as starting one takes longer than a frame. */
    g_autoptr(GSubprocess) xdotool =
        g_subprocess_new(G_SUBPROCESS_FLAGS_STDIN_PIPE, NULL, "xdotool", "-", NULL);
    g_assert_nonnull(xdotool);
    GOutputStream *sender = g_subprocess_get_stdin_pipe(xdotool);
    g_autoptr(GArray) readings = g_array_new(FALSE, FALSE, sizeof(Reading));
    for (guint index = 0; index < WARMING_STEPS + n_steps; index++) {
        Reading reading = time_step(trial, index, sender);
        if (index >= WARMING_STEPS)
            g_array_append_val(readings, reading);
    }
    g_assert_true(g_output_stream_close(sender, NULL, NULL));
    g_assert_true(g_subprocess_wait_check(xdotool, NULL, NULL));
    print_row(trial->title, readings);
    driver_screenshot(trial->title);
}
