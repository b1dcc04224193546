/* Guides, the rubber band and previews are painted without a scene, whatever is lit meanwhile. */
#include "draw/layout/place.h"
#include "support/build.h"
#include "window/gestures.h"

static void light_all_ways(void)
{
    const OxLoop *loop = ox_document_get_loops(driver_document())->loops->pdata[0];
    g_autofree char *plain = driver_pixels(GTK_WIDGET(shown_canvas()));
    ox_document_light_loop(driver_document(), loop->label);
    g_autofree char *with_loop = driver_pixels(GTK_WIDGET(shown_canvas()));
    ox_document_light_items(driver_document(), &shown_element("Prey")->item.id, 1);
    g_autofree char *with_item = driver_pixels(GTK_WIDGET(shown_canvas()));
    ox_document_light_items(driver_document(), NULL, 0);
    g_assert_cmpstr(with_loop, !=, plain);
    g_assert_cmpstr(with_item, !=, plain);
}

static void test_lit_drags(void)
{
    OxModel *model = build_predator_and_prey();
    ox_layout_place_missing(model);
    driver_open(model);
    gesture_await_run();
    OxPoint prey = shown_element("Prey")->at;
    gesture_hold(prey, (OxPoint){prey.x + 40, prey.y});
    light_all_ways();
    driver_release(1);

    OxPoint corner = ox_canvas_to_model(shown_canvas(), (OxPoint){90, 10});
    gesture_hold(corner, prey);
    light_all_ways();
    driver_release(1);

    driver_click(driver_find(NULL, "tool-stock"));
    gesture_move(corner);
    light_all_ways();
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    driver_add("/lit-drags/guides-band-and-preview", test_lit_drags);
    return g_test_run();
}
