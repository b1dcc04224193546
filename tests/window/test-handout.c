/* The handout is saved from the main menu, with the sliders where they are. */
#include "draw/layout/place.h"
#include "draw/predictions/runs.h"
#include "model/edit.h"
#include "support/pictures.h"
#include "window/gestures.h"

#include <glib/gstdio.h>

static void test_save(void)
{
    OxModel *model = build_tub(2, 0.1);
    ox_model_add_slider(model, build_id(model, "tap"), "value");
    ox_layout_place_missing(model);
    driver_open(model);
    gesture_await_run();
    ox_session_set_number(shown_session(), shown_element("tap")->item.id, "value", 3);

    g_autofree char *folder = g_dir_make_tmp("oxbow-handout-XXXXXX", NULL);
    g_autofree char *path = g_build_filename(folder, "sheet.pdf", NULL);
    gtk_widget_activate_action(GTK_WIDGET(driver_window()), "win.handout", NULL);
    driver_choose_file(path);
    driver_find(NULL, "Exported “sheet.pdf”.");
    /* The level ends at 30 + 50 e^(−4). */
    assert_pdf_words(path, "Level starts at 80|tap = 3|in place of the saved 2|30.92|baseline",
                     NULL);
    g_remove(path);
    g_rmdir(folder);
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    driver_add("/handout/save", test_save);
    return g_test_run();
}
