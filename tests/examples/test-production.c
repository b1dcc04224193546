/* The examples with conveyors and ovens do what their texts say. */
#include "examples/trying.h"

static void test_conveyor(void)
{
    try_example("conveyor", "");
    for (int week = 0; week <= 14; week++)
        ASSERT_NEAR(at("planting out", week + 6), 0.8 * at("sowing", week));
    ASSERT_NEAR(last("In the field"), 320);
    try_example("conveyor", "Greenhouse.transit=10");
    ASSERT_NEAR(at("In the field", 11), 0);
    ASSERT_NEAR(last("In the field"), 320);
    /* Little's law: what is inside is the flow times the time that it stays. */
    try_example("conveyor", "sowing.width=19, wilting=0");
    ASSERT_NEAR(highest("Greenhouse", 0).y, 100 * 6);
    try_example("conveyor", "sowing.width=5");
    ASSERT_NEAR(last("In the field"), 400);
}

static void test_oven(void)
{
    try_example("oven", "");
    ASSERT_NEAR(time_of("selling", 1), 49);
    for (int minute = 0; minute < 180; minute++)
        ASSERT_NEAR(at("unloading", minute), minute >= 49 && minute % 30 == 19 ? 30 : 0);
    ASSERT_NEAR(highest("Dough", 0).y, 19);

    try_example("oven", "kneading=2, selling=2");
    ASSERT_NEAR(60 * mean_between("unloading", 60, 120), 90);
    ASSERT_NEAR(at("Dough", 120) - at("Dough", 60), 30);
    try_example("oven", "kneading=2, selling=2, Oven.capacity=40");
    ASSERT_NEAR(at("Dough", 120), at("Dough", 60));

    try_example("oven", "Oven.capacity=20");
    double first_sale = time_of("selling", 1), most_bread = highest("Bread", 0).y;
    try_example("oven", "Oven.capacity=60");
    g_assert_cmpfloat(time_of("selling", 1), >, first_sale);
    g_assert_cmpfloat(highest("Bread", 0).y, >, most_bread);
}

/* The first bikes are dry after 2 of the 16 hours. */
static void assert_pace(const char *moves, double pace)
{
    try_example("assembly-line", moves);
    ASSERT_NEAR(last("Finished"), 14 * pace);
}

static void test_assembly_line(void)
{
    assert_pace("", 6);
    ASSERT_NEAR(time_of("To paint", 20), 5);
    ASSERT_NEAR(at("welding", 4), 10);
    ASSERT_NEAR(highest("welding", 5).y, 6);
    ASSERT_NEAR(highest("fitting", 0).y, 6);
    ASSERT_NEAR(highest("To fit", 0).y, 0);
    assert_pace("welding=16, fitting=16", 6);
    assert_pace("To paint.max=60", 6);
    assert_pace("painting=12", 8);
    ASSERT_NEAR(last("To fit"), 20);
    assert_pace("welding=8, painting=8", 8);
}

static void test_pottery(void)
{
    try_example("pottery", "");
    ASSERT_NEAR(at("drying", 5), 9);
    ASSERT_NEAR(mean_between("selling", 20, 40), 24.0 / 4);
    ASSERT_NEAR(lowest("Shop", 36).y, 0);
    ASSERT_NEAR(highest("Shelf", 0).y, 50);
    ASSERT_ABOUT(highest("Drying rack", 0).y, 60, 1);
    g_assert_cmpfloat(mean_between("throwing", 28, 40), <, 8);
    try_example("pottery", "throwing=20");
    ASSERT_NEAR(mean_between("selling", 20, 40), 24.0 / 4);
    try_example("pottery", "Kiln.cook=2");
    ASSERT_NEAR(lowest("selling", 10).y, 8);
    try_example("pottery", "Kiln.capacity=40");
    ASSERT_NEAR(lowest("selling", 15).y, 8);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/production/conveyor", test_conveyor);
    g_test_add_func("/production/oven", test_oven);
    g_test_add_func("/production/assembly-line", test_assembly_line);
    g_test_add_func("/production/pottery", test_pottery);
    return g_test_run();
}
