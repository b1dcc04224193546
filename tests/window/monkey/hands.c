#include "window/monkey/monkey.h"

#include <X11/XKBlib.h>
#include <X11/extensions/XTest.h>
#include <gdk/x11/gdkx.h>

#define MAX_IDLE_TURNS 20

static guint n_events;

static Display *display(void)
{
    return gdk_x11_display_get_xdisplay(gdk_display_get_default());
}

static Window xid_of(GtkWidget *widget)
{
    return gdk_x11_surface_get_xid(gtk_native_get_surface(gtk_widget_get_native(widget)));
}

guint hands_count_events(void)
{
    return n_events;
}

Spot hands_spot(GtkWidget *widget, OxPoint point)
{
    GtkNative *native = gtk_widget_get_native(widget);
    double left, top;
    gtk_native_get_surface_transform(native, &left, &top);
    gtk_widget_translate_coordinates(widget, GTK_WIDGET(native), point.x, point.y, &point.x,
                                     &point.y);
    Spot spot;
    Window child;
    XTranslateCoordinates(display(), xid_of(widget), DefaultRootWindow(display()),
                          (int)(point.x + left), (int)(point.y + top), &spot.x, &spot.y, &child);
    return spot;
}

void hands_move(Spot spot)
{
    diary_note("  move to %d, %d", spot.x, spot.y);
    XTestFakeMotionEvent(display(), -1, spot.x, spot.y, CurrentTime);
    n_events++;
}

static void send_button(guint button, gboolean down)
{
    XTestFakeButtonEvent(display(), button, down, CurrentTime);
    n_events++;
}

void hands_button(guint button, gboolean down)
{
    diary_note("  %s button %u", down ? "press" : "release", button);
    send_button(button, down);
}

void hands_click(guint button, guint times)
{
    diary_note("  click button %u × %u", button, times);
    for (guint i = 0; i < 2 * times; i++)
        send_button(button, i % 2 == 0);
}

static void send_key(KeySym symbol, gboolean down)
{
    KeyCode code = XKeysymToKeycode(display(), symbol);
    g_assert_cmpuint(code, !=, 0);
    XTestFakeKeyEvent(display(), code, down, CurrentTime);
    n_events++;
}

static void strike(KeySym symbol)
{
    KeyCode code = XKeysymToKeycode(display(), symbol);
    gboolean shifted = XkbKeycodeToKeysym(display(), code, 0, 0) != symbol;
    if (shifted)
        send_key(XK_Shift_R, TRUE);
    send_key(symbol, TRUE);
    send_key(symbol, FALSE);
    if (shifted)
        send_key(XK_Shift_R, FALSE);
}

static KeySym symbol_of(const char *key)
{
    return g_str_equal(key, "ctrl")    ? XK_Control_L
           : g_str_equal(key, "shift") ? XK_Shift_L
           : g_str_equal(key, "alt")   ? XK_Alt_L
                                       : XStringToKeysym(key);
}

void hands_hold(const char *key, gboolean down)
{
    diary_note("  %s %s", down ? "hold" : "let go of", key);
    send_key(symbol_of(key), down);
}

void hands_key(const char *chord)
{
    diary_note("  key %s", chord);
    g_auto(GStrv) keys = g_strsplit(chord, "+", -1);
    guint last = g_strv_length(keys) - 1;
    for (guint i = 0; i < last; i++)
        send_key(symbol_of(keys[i]), TRUE);
    strike(symbol_of(keys[last]));
    for (guint i = 0; i < last; i++)
        send_key(symbol_of(keys[i]), FALSE);
}

void hands_type(const char *text)
{
    diary_note("  type “%s”", text);
    for (; *text; text++)
        strike(gdk_unicode_to_keyval(*text));
}

static void draw_frame(void)
{
    gdk_display_sync(gdk_display_get_default());
    GtkWindow *window = eyes_front_window();
    if (window)
        driver_await_frame(GTK_WIDGET(window));
    for (int turn = 0; turn < MAX_IDLE_TURNS && g_main_context_pending(NULL); turn++) {
        gint64 since = g_get_monotonic_time();
        g_main_context_iteration(NULL, FALSE);
        if (g_get_monotonic_time() - since > 10 * G_TIME_SPAN_MILLISECOND)
            break; /* Playback draws frame after frame. */
    }
}

/* Whether the window in front had to be given the keyboard. */
static gboolean hand_over_focus(void)
{
    GtkWindow *window = eyes_front_window();
    if (!window || gtk_window_is_active(window) || eyes_front() != GTK_WIDGET(window))
        return FALSE;
    /* The server may not have mapped it yet. */
    gdk_x11_display_error_trap_push(gdk_display_get_default());
    XRaiseWindow(display(), xid_of(GTK_WIDGET(window)));
    XSetInputFocus(display(), xid_of(GTK_WIDGET(window)), RevertToParent, CurrentTime);
    gdk_x11_display_error_trap_pop_ignored(gdk_display_get_default());
    return TRUE;
}

void hands_wait(void)
{
    const GtkWidget *before = eyes_front();
    draw_frame();
    if (eyes_front() != before)
        draw_frame();
    if (hand_over_focus())
        draw_frame();
}
