/* Tidying in the window, under real pointer and key events. */
#include "window/gestures.h"

#include "draw/layout/netlist.h"
#include "support/build.h"

static const char *name_of(guint number)
{
    g_autofree char *name = g_strdup_printf("factor %u", number);
    return g_intern_string(name);
}

/* One loop with some short cuts, whose variables lie in rows in a muddled order. */
static void open_muddle(guint count)
{
    OxModel *model = ox_model_new();
    for (guint i = 0; i < count; i++) {
        OxId id = build_converter(model, name_of(i * 7 % count), NULL, 0);
        guint row = i / 12;
        OX_MODEL_SET(model, OxElement, id, at, ((OxPoint){100 + 90 * (i % 12), 100 + 60 * row}));
    }
    for (guint i = 0; i < count; i++) {
        build_link(model, name_of(i), name_of((i + 1) % count), OX_SIGN_PLUS);
        if (i % 6 == 5)
            build_link(model, name_of(i), name_of(i - 4), OX_SIGN_MINUS);
    }
    driver_open(model);
}

static gboolean is_tidied(void)
{
    return g_strcmp0(ox_model_undo_label(driver_model()), "Tidy") == 0;
}

static void test_one_undo_step(void)
{
    open_muddle(9);
    OxPoint before = shown_element(name_of(3))->at;
    guint64 revision = ox_model_revision(driver_model());
    driver_key("ctrl+t");
    DRIVER_WAIT(is_tidied());
    g_assert_null(driver_peek(NULL, "tidy-bar"));
    g_assert_cmpfloat(ox_point_distance(shown_element(name_of(3))->at, before), >, 0);
    driver_settle();
    driver_screenshot("tidy-done");
    driver_key("ctrl+z");
    g_assert_cmpuint(ox_model_revision(driver_model()), ==, revision);
    g_assert_cmpfloat(ox_point_distance(shown_element(name_of(3))->at, before), ==, 0);
    driver_close();
}

static void test_selection(void)
{
    open_muddle(9);
    const OxElement *other = shown_element(name_of(5)), *chosen = shown_element(name_of(1));
    OxPoint before = chosen->at;
    ox_document_set_selection(driver_document(),
                              (OxId[]){chosen->item.id, shown_element(name_of(2))->item.id}, 2);
    driver_key("ctrl+t");
    DRIVER_WAIT(is_tidied());
    g_assert_true(shown_element(name_of(5)) == other);
    g_assert_cmpfloat(ox_point_distance(shown_element(name_of(1))->at, before), >, 0);
    driver_close();
}

/* An open transaction holds the work back, so that the test is in no race with it. */
static void test_cancel(void)
{
    open_muddle(13);
    ox_model_begin(driver_model(), "Hold");
    driver_key("ctrl+t");
    driver_find(NULL, "tidy-bar");
    driver_screenshot("tidy-bar");
    driver_key("Escape");
    g_assert_null(driver_peek(NULL, "tidy-bar"));
    driver_key("ctrl+t");
    driver_click(driver_find(driver_find(NULL, "tidy-bar"), "Cancel"));
    g_assert_null(driver_peek(NULL, "tidy-bar"));
    ox_model_commit(driver_model());
    driver_settle();
    g_assert_null(ox_model_undo_label(driver_model()));
    driver_close();
}

/* The main loop does not turn between seeing the work under way and what is done next. */
static void start_and_await_progress(void)
{
    g_action_group_activate_action(ox_canvas_get_actions(shown_canvas()), "tidy", NULL);
    GtkWidget *gauge = driver_find_type(driver_find(NULL, "tidy-bar"), GTK_TYPE_PROGRESS_BAR);
    DRIVER_WAIT(gtk_progress_bar_get_fraction(GTK_PROGRESS_BAR(gauge)) > 0);
}

static void test_edit_meanwhile(void)
{
    open_muddle(13);
    start_and_await_progress();
    ox_model_begin(driver_model(), "Edit");
    ox_model_remove(driver_model(), shown_element(name_of(4))->item.id);
    OX_MODEL_SET(driver_model(), OxElement, shown_element(name_of(8))->item.id, emphasis, TRUE);
    ox_model_commit(driver_model());
    DRIVER_WAIT(is_tidied());
    g_assert_null(ox_model_find(driver_model(), name_of(4)));
    g_assert_true(shown_element(name_of(8))->emphasis);
    driver_key("ctrl+z");
    g_assert_cmpstr(ox_model_undo_label(driver_model()), ==, "Edit");

    start_and_await_progress();
    driver_close();
}

static void test_network(void)
{
    OxModel *model =
        network_of("C capacitor p n; D1 diode a p; D2 diode b p; V voltage_source:sine s b;"
                   "D3 diode n a; Rs resistor s a; D4 diode n b; load resistor p n; G ground n");
    for (guint i = 0; i < ox_model_items(model, OX_ITEM_ELEMENT)->len; i++) {
        OxElement *draft = ox_item_copy(ox_model_items(model, OX_ITEM_ELEMENT)->pdata[i]);
        for (guint j = 0; j < ox_rule_kind_n_numbers(draft->rule.kind); j++)
            draft->rule.numbers[j] = draft->rule.kind->numbers[j].first;
        draft->at = (OxPoint){100 + 130 * i, 100 + 150 * (i % 3)};
        ox_model_put(model, draft);
    }
    driver_open(model);
    guint64 revision = ox_model_revision(driver_model());
    driver_key("ctrl+t");
    DRIVER_WAIT(is_tidied());
    assert_parts_are_apart(driver_model());
    g_assert_cmpuint(count_crossings(driver_model()), ==, 1);
    g_assert_cmpfloat(shown_element("V")->at.x, <, shown_element("C")->at.x);
    driver_settle();
    driver_screenshot("tidy-network");
    driver_key("ctrl+z");
    g_assert_cmpuint(ox_model_revision(driver_model()), ==, revision);
    driver_close();
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    g_test_add_func("/tidy/one-undo-step", test_one_undo_step);
    g_test_add_func("/tidy/selection", test_selection);
    g_test_add_func("/tidy/cancel", test_cancel);
    g_test_add_func("/tidy/edit-meanwhile", test_edit_meanwhile);
    g_test_add_func("/tidy/network", test_network);
    return g_test_run();
}
