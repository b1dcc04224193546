/* A network's problems, fixes, default charts and accuracy note, in the window. */
#include "draw/diagram/paint.h"
#include "draw/layout/place.h"
#include "support/netlist.h"
#include "window/driver.h"

static void open_network(const char *netlist)
{
    OxModel *model = netlist_new(netlist);
    ox_layout_place_missing(model);
    driver_open(model);
}

static OxResults *results(void)
{
    return ox_session_get_results(ox_document_get_session(driver_document()));
}

static void test_fix_gives_a_ground(void)
{
    open_network("voltage_source:sine V a 0 f=5; resistor R a b R=20; inductor L b c L=1; "
                 "capacitor C c 0 C=1e-3");
    g_assert_cmpuint(ox_document_get_problems(driver_document())->len, ==, 1);
    g_assert_null(results());
    driver_click(driver_find(NULL, "Show Problems"));
    driver_screenshot("network-no-ground");
    driver_click(driver_find(NULL, "Add a Ground"));
    DRIVER_WAIT(ox_watch_get_trust(ox_document_get_watch(driver_document())));
    g_assert_cmpuint(ox_document_get_problems(driver_document())->len, ==, 0);
    g_assert_cmpuint(ox_results_n_rows(results()), ==, 501);
    driver_settle();
    driver_screenshot("network-grounded");

    driver_key("ctrl+z");
    DRIVER_WAIT(!results());
    g_assert_null(ox_watch_get_trust(ox_document_get_watch(driver_document())));
}

static void test_failure_keeps_rows(void)
{
    open_network("voltage_source V a 0; resistor R a b law=v*sqrt(0.5-time)/1000; "
                 "capacitor C b 0 v_start=0; ground G 0");
    DRIVER_WAIT(ox_document_get_problems(driver_document())->len == 1);
    const OxProblem *failure = ox_document_get_problems(driver_document())->pdata[0];
    g_assert_cmpuint(failure->element, ==, netlist_id(driver_model(), "R"));
    g_assert_cmpuint(ox_results_n_rows(results()), >=, 250);
    driver_settle();
    driver_screenshot("network-failure");
}

static void test_all_at_fault_are_marked(void)
{
    open_network("voltage_source V1 a 0; voltage_source V2 a 0 V=5; resistor R a 0; ground G 0");
    g_autoptr(GHashTable) marks =
        ox_problem_marks_new(ox_document_get_problems(driver_document()), TRUE);
    g_assert_cmpuint(g_hash_table_size(marks), ==, 2);
    g_assert_false(g_hash_table_contains(marks, GUINT_TO_POINTER(netlist_id(driver_model(), "R"))));
    driver_screenshot("network-sources-in-a-loop");
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    driver_add("/network-problems/fix-gives-a-ground", test_fix_gives_a_ground);
    driver_add("/network-problems/failure-keeps-rows", test_failure_keeps_rows);
    driver_add("/network-problems/all-at-fault-are-marked", test_all_at_fault_are_marked);
    return g_test_run();
}
