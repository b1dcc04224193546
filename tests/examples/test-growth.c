/* The examples of growth against a limit do what their texts say. */
#include "examples/trying.h"
#include "model/scenarios/scenarios.h"

static double logistic(double time)
{
    return 1000 / (1 + 199 * exp(-0.3 * time));
}

static void test_limits_to_growth(void)
{
    try_example("limits-to-growth", "");
    assert_follows("Duckweed", logistic, 1e-3);
    ASSERT_ABOUT(time_of("Duckweed", 10), 2.5, 0.5);
    ASSERT_ABOUT(highest("spreading", 0).x, 17.5, 0.5);
    ASSERT_ABOUT(highest("spreading", 0).x, time_of("Duckweed", 500), 0.25);
    try_example("limits-to-growth", "size of pond=2000");
    ASSERT_ABOUT(time_of("Duckweed", 1000), log(399) / 0.3, 0.01);
    try_example("limits-to-growth", "growth rate=0.6");
    ASSERT_ABOUT(last("Duckweed"), 1000, 0.01);
    try_example("limits-to-growth", "Duckweed=600");
    ASSERT_NEAR(highest("spreading", 0).x, 0);
}

/* Fishing takes 0.4 from the growth rate, which leaves a logistic curve down to 200. */
static double fished_down(double time)
{
    return 200 / (1 - 0.8 * exp(-0.1 * time));
}

static void test_fishery(void)
{
    try_example("fishery", "");
    assert_follows("Fish", fished_down, 0.01);
    ASSERT_NEAR(at("catch", 0), 400);
    ASSERT_ABOUT(last("catch"), 80, 0.5);
    ASSERT_ABOUT(at("Fish", highest("regrowth", 0).x), 500, 10);
    double early = at("catch", 5), later = at("catch", 10);

    OxModel *model = open_example("fishery");
    const OxScenario *small_fleet = ox_model_find_scenario(model, "25 boats");
    g_assert_true(small_fleet->shown);
    ox_model_adopt_scenario(model, small_fleet->item.id);
    show_run(model);
    ASSERT_ABOUT(last("Fish"), 500, 0.01);
    ASSERT_ABOUT(last("catch"), 125, 0.01);
    g_assert_cmpfloat(at("catch", 5), <, early);
    g_assert_cmpfloat(at("catch", 10), >, later);
}

static void test_other_fleets(void)
{
    try_example("fishery", "boats=10");
    ASSERT_ABOUT(last("catch"), 80, 0.01);
    ASSERT_ABOUT(last("Fish"), 800, 0.01);
    /* On the brink, the fish dwindle as 1000 / (1 + t / 2). */
    try_example("fishery", "boats=50");
    ASSERT_ABOUT(last("Fish"), 1000.0 / 26, 0.01);
    try_example("fishery", "boats=25, gear=0.02");
    ASSERT_ABOUT(last("Fish"), 1000.0 / 26, 0.01);
}

static void test_overshoot_and_collapse(void)
{
    try_example("overshoot-and-collapse", "");
    OxPoint peak = highest("Reindeer", 0);
    ASSERT_ABOUT(peak.x, 17.5, 0.5);
    ASSERT_ABOUT(peak.y, 2200, 50);
    g_assert_cmpfloat(highest("Reindeer", peak.x + 7).y, <, 100);
    g_assert_cmpfloat(at("Lichen", peak.x), <, 2500);
    ASSERT_ABOUT(time_of("grazing", 100), log(100.0 / 30) / 0.25, 0.01);
    ASSERT_ABOUT(time_of("Reindeer", 60), 2.75, 0.25);
    ASSERT_NEAR(at("ration", time_of("Lichen", 5200)), 1);

    try_example("overshoot-and-collapse", "Lichen=20000");
    ASSERT_ABOUT(highest("Reindeer", 0).x - peak.x, G_LN2 / 0.25, 0.25);
    g_assert_cmpfloat(highest("Reindeer", 0).y, >, 2 * peak.y);
    g_assert_cmpfloat(last("Reindeer"), <, 30);
    try_example("overshoot-and-collapse", "birth rate=0.25");
    g_assert_cmpfloat(highest("Reindeer", 0).y, <, peak.y);
    g_assert_cmpfloat(highest("Reindeer", 0).x, >, peak.x);
    show_run(stopping_at(open_example("overshoot-and-collapse"), 200));
    g_assert_cmpfloat(highest("Reindeer", 40).y, <, peak.y / 3);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/growth/limits-to-growth", test_limits_to_growth);
    g_test_add_func("/growth/fishery", test_fishery);
    g_test_add_func("/growth/other-fleets", test_other_fleets);
    g_test_add_func("/growth/overshoot-and-collapse", test_overshoot_and_collapse);
    return g_test_run();
}
