/* The first examples do what their explanations say, and their questions have answers. */
#include "examples/trying.h"

static double steady_rise(double time)
{
    return 40 + 3 * time;
}

static void test_bathtub(void)
{
    try_example("bathtub", "");
    assert_follows("Water", steady_rise, 1e-9);
    try_example("bathtub", "tap=12, drain=9");
    assert_follows("Water", steady_rise, 1e-9);
    try_example("bathtub", "tap=5");
    ASSERT_NEAR(last("Water"), 40);
    try_example("bathtub", "drain=8");
    ASSERT_NEAR(last("Water"), 40);
    try_example("bathtub", "tap=0");
    ASSERT_NEAR(time_of("Water", 0), 8);
    ASSERT_NEAR(last("drain"), 0);
}

static double arch(double time)
{
    return 40 + 5 * time - time * time / 4;
}

static void test_closing_the_tap(void)
{
    try_example("closing-the-tap", "");
    assert_follows("Water", arch, 1e-9);
    ASSERT_NEAR(at("tap", highest("Water", 0).x), 5);
    try_example("closing-the-tap", "drain=2.5");
    ASSERT_NEAR(highest("Water", 0).x, 15);
}

static double fill_then_spill(double time)
{
    return time < 15 ? 8 * time : 124 - 4 * exp(-2 * (time - 15));
}

static void test_overflowing_bathtub(void)
{
    try_example("overflowing-bathtub", "");
    assert_follows("Water", fill_then_spill, 1e-3);
    ASSERT_NEAR(at("On the floor", 15), 0);
    ASSERT_NEAR(last("Water") + last("On the floor"), 8 * 30);
    try_example("overflowing-bathtub", "tap=20");
    ASSERT_ABOUT(last("Water"), 128, 1e-6);
    ASSERT_ABOUT(last("spilling"), 16, 1e-6);
    try_example("overflowing-bathtub", "size of bath=200");
    ASSERT_ABOUT(time_of("Water", 200), 25, 1e-6);
    ASSERT_ABOUT(last("spilling"), 8, 1e-3);
    try_example("overflowing-bathtub", "tap=4");
    ASSERT_NEAR(highest("Water", 0).y, 0);
}

static double rise_to_ten(double time)
{
    return 10 * (1 - exp(-time / 10));
}

static void test_leaky_bucket(void)
{
    try_example("leaky-bucket", "");
    assert_follows("Water", rise_to_ten, 0.05);
    double half_way = time_of("Water", 5);
    try_example("leaky-bucket", "Water=20");
    ASSERT_ABOUT(last("Water"), 10, 0.05);
    try_example("leaky-bucket", "tap=2");
    ASSERT_ABOUT(last("Water"), 20, 0.05);
    ASSERT_NEAR(time_of("Water", 10), half_way);
    try_example("leaky-bucket", "tap=2, size of hole=0.2");
    ASSERT_ABOUT(last("Water"), 10, 0.05);
    ASSERT_ABOUT(time_of("Water", 5), half_way / 2, 0.1);
    try_example("leaky-bucket", "size of hole=0");
    ASSERT_NEAR(last("Water"), 60);
}

static double compounded(double time)
{
    return 5000 * exp(0.05 * time) - 4000;
}

static void test_savings(void)
{
    try_example("savings", "");
    assert_follows("Savings", compounded, 0.01);
    ASSERT_ABOUT(last("Savings"), 32950, 50);
    ASSERT_ABOUT(time_of("interest", 200), 9.5, 0.5);
    try_example("savings", "interest rate=0");
    ASSERT_NEAR(last("Savings"), 9000);
    try_example("savings", "deposits=0");
    ASSERT_ABOUT(time_of("Savings", 2000), G_LN2 / 0.05, 0.01);
    ASSERT_ABOUT(time_of("Savings", 4000), 2 * G_LN2 / 0.05, 0.01);

    try_example("savings", "deposits=400");
    double early = at("Savings", 5), late = last("Savings");
    try_example("savings", "interest rate=0.1");
    g_assert_cmpfloat(at("Savings", 5), <, early);
    g_assert_cmpfloat(last("Savings"), >, late);
}

static double cooled(double time)
{
    return 20 + 64 * exp(-0.07 * time);
}

static void test_coffee(void)
{
    try_example("coffee", "");
    assert_follows("Coffee", cooled, 1e-6);
    double halving = time_of("Coffee", 52);
    ASSERT_ABOUT(halving, 10, 0.15);
    try_example("coffee", "cooling.factor=0.035");
    ASSERT_ABOUT(time_of("Coffee", 52), 2 * halving, 0.01);
    try_example("coffee", "Coffee=100");
    ASSERT_ABOUT(time_of("Coffee", 60), halving, 0.01);
    try_example("coffee", "Coffee=4");
    g_assert_cmpfloat(highest("cooling", 0).y, <, 0);
    ASSERT_ABOUT(last("Coffee"), 20, 0.25);
}

static double exponential(double time)
{
    return 1000 * exp(0.02 * time);
}

static void test_population(void)
{
    try_example("population", "");
    assert_follows("Population", exponential, 1e-3);
    ASSERT_ABOUT(time_of("Population", 2000), 35, 0.5);
    ASSERT_ABOUT(time_of("deaths", 20), 35, 0.5);
    try_example("population", "birth rate=0.01");
    ASSERT_NEAR(last("Population"), 1000);
    try_example("population", "death rate=0.03");
    ASSERT_NEAR(last("Population"), 1000);
    try_example("population", "death rate=0.05");
    ASSERT_ABOUT(time_of("Population", 500), G_LN2 / 0.02, 0.01);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/first-steps/bathtub", test_bathtub);
    g_test_add_func("/first-steps/closing-the-tap", test_closing_the_tap);
    g_test_add_func("/first-steps/overflowing-bathtub", test_overflowing_bathtub);
    g_test_add_func("/first-steps/leaky-bucket", test_leaky_bucket);
    g_test_add_func("/first-steps/savings", test_savings);
    g_test_add_func("/first-steps/coffee", test_coffee);
    g_test_add_func("/first-steps/population", test_population);
    return g_test_run();
}
