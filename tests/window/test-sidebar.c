/* The inspector, the loops and the problems, under real pointer and key events. */
#include "window/gestures.h"

#include "model/charted.h"
#include "model/edit.h"
#include "model/sentence.h"
#include "support/build.h"

static OxModel *build_coffee(void)
{
    OxModel *model = ox_model_new();
    build_stock(model, "Coffee", 90);
    build_converter(model, "Room", "constant", 20);
    build_flow(model, "cooling", "Coffee", NULL, "gap", 0.1);
    build_link(model, "Coffee", "cooling", OX_SIGN_PLUS);
    build_link(model, "Room", "cooling", OX_SIGN_MINUS);
    build_time(model, 30, 0.5, OX_METHOD_RK4);
    return model;
}

static GtkWidget *find(const char *name)
{
    return driver_find(driver_find(NULL, "sidebar"), name);
}

static gboolean shows(const char *name)
{
    return driver_peek(driver_find(NULL, "sidebar"), name) != NULL;
}

static GtkAdjustment *scroll_of(GtkWidget *widget)
{
    GtkWidget *scroller = gtk_widget_get_ancestor(widget, GTK_TYPE_SCROLLED_WINDOW);
    return scroller ? gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller)) : NULL;
}

static void click(const char *name)
{
    gesture_press(shown_sidebar(), name);
}

static void select_item(OxId id)
{
    ox_document_select(driver_document(), id);
    driver_settle();
}

static void open_at(OxModel *model, const char *name)
{
    driver_open(model);
    select_item(name ? shown_element(name)->item.id : 0);
}

static void type_into(const char *name, const char *text)
{
    gesture_type_into(shown_sidebar(), name, text);
}

static void enter(const char *name, const char *text)
{
    gesture_fill(shown_sidebar(), name, text);
}

static const char *text_of(const char *name)
{
    GtkWidget *widget = find(name);
    return GTK_IS_LABEL(widget) ? gtk_label_get_text(GTK_LABEL(widget))
                                : gtk_editable_get_text(GTK_EDITABLE(widget));
}

static void assert_rule(const char *name, const char *expected)
{
    g_autofree char *sentence = ox_element_describe(driver_model(), shown_element(name));
    g_assert_cmpstr(sentence, ==, expected);
}

static void assert_steps(guint expected)
{
    guint count = 0;
    for (; ox_model_undo_label(driver_model()); count++)
        ox_model_undo(driver_model());
    g_assert_cmpuint(count, ==, expected);
    driver_settle();
}

static void test_numbers(void)
{
    open_at(build_coffee(), "cooling");
    driver_screenshot("sidebar-flow");
    enter("number factor", "0,25");
    assert_rule("cooling", "cooling = 0.25 × (Coffee − Room)");
    g_assert_cmpstr(text_of("number factor"), ==, "0.25");

    enter("number factor", "fast");
    driver_find(NULL, "“fast” is not a number.");
    driver_screenshot("sidebar-refusal");
    driver_key("Escape");
    g_assert_cmpstr(text_of("number factor"), ==, "0.25");
    g_assert_null(driver_peek(NULL, "refusal"));
    assert_steps(1);
    g_assert_cmpstr(text_of("number factor"), ==, "0.1");
    driver_close();
}

static void test_half_typed_text(void)
{
    open_at(build_coffee(), "cooling");
    type_into("number factor", "0.3");
    ox_model_begin(driver_model(), "Delete");
    ox_model_remove(driver_model(), shown_link("Room", "cooling")->item.id);
    ox_model_commit(driver_model());
    g_assert_cmpstr(text_of("missing input"), ==, "a target");
    driver_type("5");
    driver_screenshot("sidebar-missing");
    g_assert_cmpfloat(shown_element("cooling")->rule.numbers[0], ==, 0.1);

    select_item(shown_element("Room")->item.id);
    g_assert_cmpfloat(shown_element("cooling")->rule.numbers[0], ==, 0.35);
    g_assert_cmpstr(text_of("number value"), ==, "20");
    assert_steps(2);
    driver_close();
}

static void test_rules_and_signs(void)
{
    open_at(build_coffee(), "cooling");
    g_assert_false(shows("rule formula"));
    click("rule overflow");
    assert_rule("cooling", "cooling = 0.1 × the excess of Coffee over Room");
    click("rule overflow");
    g_assert_true(gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(find("rule overflow"))));
    click("rule proportional");
    g_assert_true(shows("not used"));
    click("flip Room");
    assert_rule("cooling", "cooling = 0.1 × Coffee × Room");
    click("one_way");
    DRIVER_WAIT(shown_element("cooling")->one_way);
    assert_steps(4);
    driver_close();
}

static void test_formula(void)
{
    open_at(build_coffee(), NULL);
    driver_screenshot("sidebar-model");
    click("allow_formulas");
    DRIVER_WAIT(ox_model_settings(driver_model())->allow_formulas);
    select_item(shown_element("cooling")->item.id);
    click("rule formula");
    type_into("formula", "Coffee / (4");
    g_assert_true(shows("formula error"));
    driver_screenshot("sidebar-formula");
    driver_type(")");
    g_assert_false(shows("formula error"));
    driver_key("Return");
    g_assert_cmpstr(shown_element("cooling")->rule.text, ==, "Coffee / (4)");
    g_assert_null(shown_link("Room", "cooling"));
    assert_steps(3);
    driver_close();
}

static void test_slider(void)
{
    open_at(build_coffee(), "cooling");
    OxId id = shown_element("cooling")->item.id;
    click("slider for factor");
    g_assert_nonnull(ox_model_find_slider(driver_model(), id, "factor"));
    g_assert_false(shows("override factor"));

    ox_session_set_number(ox_document_get_session(driver_document()), id, "factor", 0.15);
    find("The slider is trying 0.15 in place of 0.1.");
    driver_settle();
    driver_screenshot("sidebar-override");
    click("Keep");
    g_assert_cmpstr(text_of("number factor"), ==, "0.15");
    g_assert_false(shows("override factor"));
    click("slider for factor");
    g_assert_null(ox_model_find_slider(driver_model(), id, "factor"));
    driver_close();
}

static void test_words_and_value(void)
{
    open_at(build_coffee(), "Room");
    enter("element name", "coffee");
    driver_find(NULL, "refusal");
    enter("element name", "Air <b>");
    enter("units", "degrees");
    enter("comment", "Measured");
    g_assert_cmpstr(shown_element("Air <b>")->comment, ==, "Measured");
    click("charted");
    g_assert_true(ox_model_is_charted(driver_model(), shown_element("Air <b>")->item.id));
    find("Variable · 20 degrees at time 30");
    ox_session_set_cursor(ox_document_get_session(driver_document()), 4);
    find("Variable · 20 degrees at time 4");
    assert_steps(4);
    driver_close();
}

static void test_stock(void)
{
    open_at(build_coffee(), "Coffee");
    ox_document_inspect(driver_document());
    driver_type("80");
    driver_key("Tab");
    driver_type("5");
    driver_key("Return");
    g_assert_cmpfloat(shown_element("Coffee")->initial, ==, 80);
    g_assert_cmpfloat(shown_element("Coffee")->min, ==, 5);
    driver_key("ctrl+a BackSpace Return");
    g_assert_true(isnan(shown_element("Coffee")->min));

    click("from element");
    driver_screenshot("sidebar-picker");
    driver_click(driver_find(NULL, "pick Room"));
    g_assert_cmpuint(shown_element("Coffee")->initial_from, ==, shown_element("Room")->item.id);
    g_assert_false(shows("number initial"));
    click("from number");
    g_assert_cmpstr(text_of("number initial"), ==, "20");
    assert_steps(5);
    driver_close();
}

static void test_shortage(void)
{
    OxModel *model = build_coffee();
    build_flow(model, "sipping", "Coffee", NULL, "constant", 1);
    OX_MODEL_SET(model, OxElement, build_id(model, "Coffee"), min, 0);
    open_at(model, "Coffee");
    click("shortage priority");
    g_assert_cmpint(shown_element("Coffee")->shortage, ==, OX_SHORTAGE_PRIORITY);
    click("earlier sipping");
    driver_screenshot("sidebar-stock");
    g_assert_cmpfloat(shown_element("sipping")->priority, <, shown_element("cooling")->priority);
    assert_steps(2);
    driver_close();
}

static void test_link(void)
{
    open_at(build_coffee(), NULL);
    select_item(shown_link("Room", "cooling")->item.id);
    g_assert_cmpstr(text_of("link effect"), ==, "When Room goes up, cooling goes down.");
    g_assert_cmpstr(text_of("link role"), ==, "The rule of cooling uses Room as a target.");
    driver_screenshot("sidebar-link");
    click("sign unknown");
    g_assert_cmpint(shown_link("Room", "cooling")->sign, ==, OX_SIGN_UNKNOWN);
    find("“cooling” ignores “Room”, because the link has no sign.");
    driver_close();
}

static void test_other_items(void)
{
    OxModel *model = build_coffee();
    OxGhost *ghost = ox_item_new(OX_ITEM_GHOST);
    ghost->element = build_id(model, "Room");
    ghost->at = (OxPoint){0, 0};
    OxNote *note = ox_item_new(OX_ITEM_NOTE);
    note->at = (OxPoint){0, 100};
    OxId ids[] = {ox_model_put(model, ghost), ox_model_put(model, note)};
    driver_open(model);
    select_item(ids[0]);
    g_assert_cmpstr(text_of("element name"), ==, "Room");
    select_item(ids[1]);
    type_into("text", "Stir");
    ox_document_set_selection(driver_document(), ids, 2);
    find("2 items selected");
    g_assert_cmpstr(((const OxNote *)ox_model_item(model, ids[1]))->text, ==, "Stir");
    driver_close();
}

static void test_sketch(void)
{
    OxModel *model = ox_model_new();
    OX_MODEL_SET(model, OxSettings, OX_SETTINGS_ID, sketch, TRUE);
    build_converter(model, "Worry", NULL, 0);
    build_converter(model, "Sleep", NULL, 0);
    build_link(model, "Worry", "Sleep", OX_SIGN_MINUS);
    open_at(model, "Sleep");
    g_assert_true(shows("flip Worry"));
    g_assert_false(shows("sentence") || shows("rule gap") || shows("problem 1"));
    click("Loops");
    find("No loops yet");
    driver_screenshot("sidebar-no-loops");
    click("Inspector");
    select_item(0);
    driver_screenshot("sidebar-sketch");
    click("Simulate");
    g_assert_nonnull(shown_element("Worry")->rule.kind);
    g_assert_false(shows("Simulate"));
    driver_close();
}

static gboolean is_lit(const char *label)
{
    const OxLoop *lit = ox_document_get_lit_loop(driver_document());
    return g_strcmp0(lit ? lit->label : NULL, label) == 0;
}

static void test_loops(void)
{
    open_at(build_predator_and_prey(), NULL);
    click("Loops 5");
    driver_click(driver_find(find("loop R1"), "loop name"));
    driver_type("Breeding");
    driver_key("Return");
    const OxLoop *loop = ox_loop_list_find(ox_document_get_loops(driver_document()), "R1");
    g_assert_cmpstr(ox_loop_get_note(loop, driver_model())->name, ==, "Breeding");

    GtkAdjustment *scroll = scroll_of(find("loop R1"));
    gtk_adjustment_set_value(scroll, gtk_adjustment_get_upper(scroll));
    driver_settle();
    driver_move(find("loop B3"), (OxPoint){40, 40});
    g_assert_true(is_lit("B3"));
    driver_screenshot("sidebar-loops");
    click("Loops 5");
    g_assert_true(is_lit(NULL));
    ox_document_light_loop(driver_document(), "B2");
    DRIVER_WAIT(gtk_widget_has_css_class(find("loop B2"), "lit"));
    ox_document_light_loop(driver_document(), NULL);
    for (int i = 0; i < 12 && is_lit(NULL); i++)
        driver_key("Tab");
    g_assert_false(is_lit(NULL));
    g_autofree char *lit =
        g_strconcat("loop ", ox_document_get_lit_loop(driver_document())->label, NULL);
    g_assert_true(gtk_widget_is_ancestor(gtk_window_get_focus(driver_window()), find(lit)));
    assert_steps(1);
    driver_close();
}

static void test_many_loops(void)
{
    static const char *const names[] = {"a", "b", "c", "d", "e", "f", "g"};
    OxModel *model = ox_model_new();
    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        build_converter(model, names[i], NULL, 0);
        for (guint j = 0; j < i; j++) {
            build_link(model, names[i], names[j], OX_SIGN_PLUS);
            build_link(model, names[j], names[i], OX_SIGN_PLUS);
        }
    }
    open_at(model, NULL);
    click("Loops 200+");
    find("Only the 200 shortest loops are listed; there are more.");
    g_assert_false(shows("loop R200") || shows("not simulated"));
    GtkAdjustment *scroll = scroll_of(find("loop R1"));
    for (int i = 0; i < 20 && !shows("loop R200"); i++) {
        gtk_adjustment_set_value(scroll, gtk_adjustment_get_upper(scroll));
        driver_settle();
    }
    g_assert_true(shows("loop R200"));
    driver_close();
}

static void test_problems(void)
{
    OxModel *model = build_coffee();
    build_converter(model, "<Milk> & sugar", NULL, 0);
    build_link(model, "Room", "Coffee", OX_SIGN_PLUS);
    open_at(model, NULL);
    click("Problems 2");
    click("“<Milk> & sugar” has no rule yet.");
    OxId milk = shown_element("<Milk> & sugar")->item.id;
    g_assert_true(ox_document_is_selected(driver_document(), milk));
    g_assert_cmpuint(g_array_index(ox_document_get_lit_items(driver_document()), OxId, 0), ==,
                     milk);
    driver_screenshot("sidebar-problems");
    click("fix 1");
    find("Problems 1");
    click("fix 1");
    find("No problems");
    g_assert_cmpuint(ox_document_get_lit_items(driver_document())->len, ==, 0);
    assert_steps(2);
    driver_close();
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    g_test_add_func("/sidebar/numbers", test_numbers);
    g_test_add_func("/sidebar/half-typed-text", test_half_typed_text);
    g_test_add_func("/sidebar/rules-and-signs", test_rules_and_signs);
    g_test_add_func("/sidebar/formula", test_formula);
    g_test_add_func("/sidebar/slider", test_slider);
    g_test_add_func("/sidebar/words-and-value", test_words_and_value);
    g_test_add_func("/sidebar/stock", test_stock);
    g_test_add_func("/sidebar/shortage", test_shortage);
    g_test_add_func("/sidebar/link", test_link);
    g_test_add_func("/sidebar/other-items", test_other_items);
    g_test_add_func("/sidebar/sketch", test_sketch);
    g_test_add_func("/sidebar/loops", test_loops);
    g_test_add_func("/sidebar/many-loops", test_many_loops);
    g_test_add_func("/sidebar/problems", test_problems);
    return g_test_run();
}
