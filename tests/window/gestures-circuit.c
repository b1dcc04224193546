#include "window/gestures-circuit.h"

#include "model/network/editing/searching.h"

static OxPin pin_named(const char *port)
{
    g_autoptr(GError) error = NULL;
    OxPin pin = {0};

    ox_pin_read(driver_model(), 0, port, &pin, &error);
    g_assert_no_error(error);
    return pin;
}

OxPoint shown_port(const char *port)
{
    OxPin pin = pin_named(port);

    return ox_part_port_place(ox_model_element(driver_model(), pin.part), pin.terminal);
}

gboolean ports_are_joined(const char *one, const char *other)
{
    g_autoptr(OxNodes) nodes = ox_nodes_new(driver_model());

    return ox_nodes_find(nodes, pin_named(one)) == ox_nodes_find(nodes, pin_named(other));
}

void gesture_take_part(const char *title)
{
    GtkWidget *palette = driver_find(NULL, "palette");

    if (driver_peek(palette, title)) {
        driver_click(driver_peek(palette, title));
        return;
    }
    driver_click(driver_find(palette, "All Parts"));
    driver_find(NULL, "catalogue");
    gesture_enter(title);
}

OxId gesture_place_part(const char *title, const char *keys, OxPoint at)
{
    OxId part = ox_model_id_limit(driver_model());

    gesture_take_part(title);
    gesture_move(at);
    if (keys)
        driver_key(keys);
    gesture_click(at);
    g_assert_nonnull(ox_model_element(driver_model(), part));
    return part;
}

void gesture_draw_wire(const char *from, const char *to)
{
    gesture_drag(shown_port(from), shown_port(to));
    g_assert_true(ports_are_joined(from, to));
}
