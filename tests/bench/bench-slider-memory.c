/* Moves a model's first slider to and fro by key in the real window, and prints the heap in use and
 * the resident memory after each thousand moves. A frame is drawn after every move, or after as
 * many as the second argument says. */
#include "app/charts/slider-row.h"
#include "app/window.h"
#include "window/gestures.h"
#include "window/monkey/monkey.h"

#include <malloc.h>

#define N_MOVES 10000
#define MOVES_PER_ROW 1000
#define MOVES_PER_SWING 20

static void count(guint *n_changes)
{
    ++*n_changes;
}

static void print_row(guint n_moves, guint n_plans)
{
    driver_settle();
    gesture_await_run();
    struct mallinfo2 heap = mallinfo2();
    g_autofree char *status = NULL;
    g_assert_true(g_file_get_contents("/proc/self/status", &status, NULL, NULL));
    guint64 resident = g_ascii_strtoull(strstr(status, "VmRSS:") + strlen("VmRSS:"), NULL, 10);
    g_print("%8u %8u %10zu %12" G_GUINT64_FORMAT "\n", n_moves, n_plans,
            (heap.uordblks + heap.hblkhd) / 1024, resident);
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    guint64 per_frame = 1;
    if (argc < 2 ||
        (argc > 2 && !g_ascii_string_to_unsigned(argv[2], 10, 1, 100, &per_frame, NULL)))
        g_error("Usage: bench-slider-memory FILE [MOVES_PER_FRAME]");
    g_autoptr(GFile) file = g_file_new_for_commandline_arg(argv[1]);
    driver_open(NULL);
    ox_window_open(OX_WINDOW(driver_window()), file);
    DRIVER_WAIT(driver_document());
    gtk_window_set_default_size(driver_window(), 900, 600);
    DRIVER_WAIT(gtk_widget_get_width(GTK_WIDGET(driver_window())) <= 900);
    GtkWidget *scale =
        driver_find_type(driver_find_type(shown_results(), OX_TYPE_SLIDER_ROW), GTK_TYPE_SCALE);
    guint n_plans = 0;
    g_signal_connect_swapped(shown_session(), "plan-changed", G_CALLBACK(count), &n_plans);
    g_print("%8s %8s %10s %12s\n", "moves", "reruns", "heap, kB", "resident, kB");
    print_row(0, 0);
    gtk_widget_grab_focus(scale);
    for (guint move = 1; move <= N_MOVES; move++) {
        hands_key((move - 1) / MOVES_PER_SWING % 2 ? "Right" : "Left");
        if (move % per_frame == 0)
            hands_wait();
        if (move % MOVES_PER_ROW == 0)
            print_row(move, n_plans);
    }
    driver_close();
    return 0;
}
