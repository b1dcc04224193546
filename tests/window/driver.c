#include "window/driver.h"

#include "app/application.h"
#include "app/window.h"

#include <gdk/x11/gdkx.h>
#include <locale.h>

#ifdef __SANITIZE_ADDRESS__
#define PATIENCE (300 * G_TIME_SPAN_SECOND) /* Work such as tidying is many times slower. */
#else
#define PATIENCE (60 * G_TIME_SPAN_SECOND)
#endif

static GtkApplication *application;

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>

static void excuse_leak(GObject *object)
{
    __lsan_ignore_object(object);
}

static void excuse_selection_stream(GObject *stream)
{
    if (g_str_equal(G_OBJECT_TYPE_NAME(stream), "GdkX11SelectionInputStream"))
        excuse_leak(stream);
}

/* GTK 4.8's file chooser leaks GFileInfos, and both its printing to a file and its reading of
 * another process's clipboard leak the stream, from frames that no suppression can name. */
__attribute__((constructor)) static void excuse_gtk_objects(void)
{
    G_OBJECT_CLASS(g_type_class_ref(G_TYPE_INPUT_STREAM))->constructed = excuse_selection_stream;
    G_OBJECT_CLASS(g_type_class_ref(G_TYPE_FILE_INFO))->constructed = excuse_leak;
    G_OBJECT_CLASS(g_type_class_ref(G_TYPE_FILE_OUTPUT_STREAM))->constructed = excuse_leak;
}
#endif

/* After a layout, GTK 4.8 makes up a motion event for the surface that it last saw the pointer on,
 * even a popover that has closed since. Presses then go there, until the pointer moves again. */
static gboolean pointer_strayed;

static gboolean watch_pointer(GSignalInvocationHint *hint, guint n_values, const GValue *values,
                              gpointer unused)
{
    if (gdk_event_get_event_type(g_value_peek_pointer(&values[1])) == GDK_MOTION_NOTIFY)
        pointer_strayed = !gdk_surface_get_mapped(g_value_get_object(&values[0]));
    return TRUE;
}

static GtkWidget *last_toast;

static gboolean watch_toasts(GSignalInvocationHint *hint, guint n_values, const GValue *values,
                             gpointer unused)
{
    GtkWidget *widget = g_value_get_object(&values[0]);
    GType toast = g_type_from_name("AdwToastWidget");
    if (toast && GTK_IS_LABEL(widget) && gtk_widget_get_ancestor(widget, toast))
        g_set_object(&last_toast, widget);
    return TRUE;
}

GtkWidget *driver_last_toast(void)
{
    return last_toast;
}

static void watch(GType type, const char *signal, GSignalEmissionHook hook)
{
    g_type_class_ref(type);
    g_signal_add_emission_hook(g_signal_lookup(signal, type), 0, hook, NULL, NULL);
}

void driver_init(int *argc, char ***argv)
{
    setlocale(LC_ALL, "");
    g_test_init(argc, argv, NULL);
    application = GTK_APPLICATION(ox_application_new(G_APPLICATION_NON_UNIQUE));
    g_assert_true(g_application_register(G_APPLICATION(application), NULL, NULL));
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, "gtk-cursor-blink",
                 FALSE, NULL);
    /* On a busy machine any press can last long enough to put a slider into fine adjustment. */
    g_object_set(gtk_settings_get_default(), "gtk-long-press-time", 3600 * 1000, NULL);
    watch(GDK_TYPE_SURFACE, "event", watch_pointer);
    watch(GTK_TYPE_WIDGET, "map", watch_toasts);
}

void driver_turn(gint64 since, const char *condition, const char *place)
{
    if (g_get_monotonic_time() - since > PATIENCE) {
        driver_screenshot("timeout");
        g_error("%s: waited in vain for %s", place, condition);
    }
    if (!g_main_context_iteration(NULL, FALSE))
        g_usleep(1000);
}

static void on_finished(GObject *process, GAsyncResult *result, gpointer finished)
{
    g_assert_true(g_subprocess_wait_check_finish(G_SUBPROCESS(process), result, NULL));
    *(gboolean *)finished = TRUE;
}

static void run(const char *const *argv)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GSubprocess) process = g_subprocess_newv(argv, G_SUBPROCESS_FLAGS_NONE, &error);
    g_assert_no_error(error);
    gboolean finished = FALSE;
    g_subprocess_wait_check_async(process, NULL, on_finished, &finished);
    DRIVER_WAIT(finished);
}

G_GNUC_PRINTF(1, 2) static void xdotool(const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *arguments = g_strdup_vprintf(format, args);
    va_end(args);
    g_autofree char *command = g_strconcat("xdotool ", arguments, NULL);
    g_auto(GStrv) argv = g_strsplit(command, " ", -1);
    run((const char *const *)argv);
    driver_settle();
}

static void on_painted(gboolean *painted)
{
    *painted = TRUE;
}

void driver_await_frame(GtkWidget *widget)
{
    G_GNUC_UNUSED g_autoptr(GtkWidget) held = g_object_ref(widget);
    g_autoptr(GdkFrameClock) clock = g_object_ref(gtk_widget_get_frame_clock(widget));
    gboolean painted = FALSE;
    g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(on_painted), &painted);
    gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
    DRIVER_WAIT(painted || !gtk_widget_get_mapped(widget));
    g_signal_handlers_disconnect_by_data(clock, &painted);
}

void driver_settle(void)
{
    /* Twice, as a frame's layout can move what is under the pointer or ask for another frame. */
    for (int round = 0; round < 2; round++) {
        gdk_display_sync(gdk_display_get_default());
        gint64 since = g_get_monotonic_time();
        while (g_get_monotonic_time() - since < 200 * G_TIME_SPAN_MILLISECOND &&
               g_main_context_iteration(NULL, FALSE))
            continue;
        GtkWindow *window = driver_window();
        if (window && gtk_widget_get_mapped(GTK_WIDGET(window)))
            driver_await_frame(GTK_WIDGET(window));
    }
}

static unsigned long xid_of(GtkWidget *widget)
{
    return gdk_x11_surface_get_xid(gtk_native_get_surface(gtk_widget_get_native(widget)));
}

void driver_offer_focus(GtkWidget *widget)
{
    GtkWidget *root = GTK_WIDGET(gtk_widget_get_root(widget));
    DRIVER_WAIT(gtk_widget_get_mapped(root) && gtk_widget_get_width(root) > 0);
    driver_settle();
    xdotool("windowraise %lu windowfocus %lu", xid_of(root), xid_of(root));
}

void driver_focus(GtkWidget *widget)
{
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(widget));
    driver_offer_focus(widget);
    DRIVER_WAIT(gtk_window_is_active(window));
}

void driver_open(OxModel *model)
{
    OxWindow *window = ox_window_new(application);
    gtk_window_set_default_size(GTK_WINDOW(window), 1400, 900);
    if (model) {
        g_autoptr(OxDocument) document = ox_document_new(model, NULL, NULL);
        ox_window_show_document(window, document);
    }
    gtk_window_present(GTK_WINDOW(window));
    driver_focus(GTK_WIDGET(window));
}

void driver_close(void)
{
    /* GTK 4.8 lets a tooltip fall due in a popover that has since been destroyed. Any move of the
     * pointer starts that timer, and any key stops it. */
    if (driver_window())
        xdotool("mousemove 9999 9999 key Shift_L");
    while (driver_window())
        gtk_window_destroy(driver_window());
    g_clear_object(&last_toast);
    driver_settle();
}

static void run_and_close(gconstpointer test)
{
    ((GTestFunc)test)();
    driver_close();
}

void driver_add(const char *path, GTestFunc test)
{
    g_test_add_data_func(path, (gconstpointer)test, run_and_close);
}

GtkWindow *driver_window(void)
{
    return gtk_application_get_active_window(application);
}

OxDocument *driver_document(void)
{
    return driver_window() ? ox_window_get_document(OX_WINDOW(driver_window())) : NULL;
}

OxModel *driver_model(void)
{
    return ox_document_get_model(driver_document());
}

void driver_scroll_to(GtkWidget *widget)
{
    GtkWidget *viewport = gtk_widget_get_ancestor(widget, GTK_TYPE_VIEWPORT);
    graphene_rect_t bounds;
    /* A popover does not scroll with the button that opened it. */
    if (viewport && gtk_widget_get_native(viewport) == gtk_widget_get_native(widget) &&
        gtk_widget_compute_bounds(widget, gtk_widget_get_first_child(viewport), &bounds))
        gtk_adjustment_clamp_page(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport)),
                                  (double)bounds.origin.y,
                                  (double)(bounds.origin.y + bounds.size.height) + 8);
}

static OxPoint pointer;

void driver_move(GtkWidget *widget, OxPoint point)
{
    GtkNative *native = gtk_widget_get_native(widget);
    double left, top;
    gtk_native_get_surface_transform(native, &left, &top);
    g_assert_true(gtk_widget_translate_coordinates(widget, GTK_WIDGET(native), point.x, point.y,
                                                   &pointer.x, &pointer.y));
    g_autofree char *move = g_strdup_printf("mousemove --window %lu %ld %ld", xid_of(widget),
                                            lround(pointer.x + left), lround(pointer.y + top));
    xdotool("%s", move);
    for (gint64 since = g_get_monotonic_time(); pointer_strayed;) {
        driver_turn(since, "the pointer to leave a closed popover", G_STRLOC);
        xdotool("mousemove_relative 1 0 %s", move);
    }
}

static struct {
    OxPoint at;
    gint64 time;
} presses[16];
static guint n_presses;

/* Two presses that a test means as separate must not arrive as a double click. A press on another
 * widget in between does not part them, as each widget counts only its own. */
static void keep_presses_apart(void)
{
    for (guint i = 0; i < MIN(n_presses, G_N_ELEMENTS(presses)); i++) {
        if (hypot(pointer.x - presses[i].at.x, pointer.y - presses[i].at.y) < 16)
            DRIVER_WAIT(g_get_monotonic_time() - presses[i].time > 450 * G_TIME_SPAN_MILLISECOND);
    }
}

static void send_press(const char *command, int button)
{
    if (button <= 3)
        keep_presses_apart();
    xdotool("%s %d", command, button);
    guint place = n_presses++ % G_N_ELEMENTS(presses);
    presses[place].at = pointer;
    presses[place].time = g_get_monotonic_time();
}

void driver_press(int button)
{
    send_press("mousedown", button);
}

void driver_release(int button)
{
    xdotool("mouseup %d", button);
}

void driver_click_at(GtkWidget *widget, OxPoint point)
{
    driver_move(widget, point);
    send_press("click --delay 0", 1);
}

void driver_click(GtkWidget *widget)
{
    DRIVER_WAIT(gtk_widget_get_width(widget) > 0);
    driver_click_at(
        widget, (OxPoint){gtk_widget_get_width(widget) / 2.0, gtk_widget_get_height(widget) / 2.0});
}

void driver_double_click_at(GtkWidget *widget, OxPoint point)
{
    driver_move(widget, point);
    send_press("click --repeat 2 --delay 10", 1);
}

void driver_drag(GtkWidget *widget, OxPoint from, OxPoint to)
{
    driver_move(widget, from);
    driver_press(1);
    driver_move(widget, (OxPoint){(from.x + to.x) / 2, (from.y + to.y) / 2});
    driver_move(widget, to);
    driver_release(1);
}

/* One at a time, as a key often moves the focus that the next one needs. */
void driver_key(const char *keys)
{
    g_auto(GStrv) each = g_strsplit(keys, " ", -1);
    for (char **key = each; *key; key++)
        xdotool("key --delay 2 %s", *key);
}

void driver_hold_key(const char *key, gboolean down)
{
    xdotool("%s %s", down ? "keydown" : "keyup", key);
}

void driver_type(const char *text)
{
    run((const char *[]){"xdotool", "type", "--delay", "4", "--", text, NULL});
    driver_settle();
}

char *driver_pixels(GtkWidget *widget)
{
    driver_settle();
    int width = gtk_widget_get_width(widget), height = gtk_widget_get_height(widget);
    g_autoptr(GdkPaintable) paintable = gtk_widget_paintable_new(widget);
    GtkSnapshot *snapshot = gtk_snapshot_new();
    gdk_paintable_snapshot(paintable, snapshot, width, height);
    g_autoptr(GskRenderNode) node = gtk_snapshot_free_to_node(snapshot);
    g_assert_nonnull(node);

    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    cairo_t *cr = cairo_create(surface);
    gsk_render_node_draw(node, cr);
    cairo_destroy(cr);
    char *digest =
        g_compute_checksum_for_data(G_CHECKSUM_MD5, cairo_image_surface_get_data(surface),
                                    (gsize)cairo_image_surface_get_stride(surface) * height);
    cairo_surface_destroy(surface);
    return digest;
}

void driver_screenshot(const char *name)
{
    const char *folder = g_getenv("OXBOW_SCREENSHOTS");
    if (!folder)
        return;
    g_autofree char *path = g_strdup_printf("%s/%s.png", folder, name);
    gdk_display_sync(gdk_display_get_default());
    run((const char *[]){"import", "-window", "root", path, NULL});
}
