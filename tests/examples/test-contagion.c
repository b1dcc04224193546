/* The examples in which something spreads from person to person do what their texts say. */
#include "examples/trying.h"
#include "model/rules.h"

#define DRAWS 300

/* In the SIR model, Ill + Well - 48 ln Well never changes. */
static void test_epidemic(void)
{
    try_example("epidemic", "");
    for (int day = 0; day <= 60; day++)
        ASSERT_ABOUT(at("Ill", day) + at("Well", day) - 48 * log(at("Well", day) / 117), 120, 1e-4);
    OxPoint peak = highest("Ill", 0);
    ASSERT_ABOUT(peak.x, time_of("Well", 48), 0.25);
    ASSERT_ABOUT(at("catching it", peak.x), at("getting better", peak.x), 0.1);
    ASSERT_ABOUT(last("Well"), 12, 0.5);
    g_assert_cmpfloat(last("Ill"), <, 0.1);

    try_example("epidemic", "contact rate=0.3");
    g_assert_cmpfloat(highest("Ill", 0).y, <, peak.y / 2);
    g_assert_cmpfloat(highest("Ill", 0).x, >, peak.x);
    try_example("epidemic", "contact rate=0.2");
    ASSERT_NEAR(highest("Ill", 0).y, 3);
    try_example("epidemic", "contact rate=0.25");
    OxPoint fewer_contacts = highest("Ill", 0);
    try_example("epidemic", "days ill=2.5");
    ASSERT_ABOUT(highest("Ill", 0).y, fewer_contacts.y, 0.01);
    ASSERT_ABOUT(highest("Ill", 0).x, fewer_contacts.x / 2, 0.25);
}

static void test_twins_differ_only_by_chance(void)
{
    g_autoptr(OxModel) smooth = open_example("epidemic");
    g_autoptr(OxModel) lucky = open_example("school-flu");
    g_assert_cmpuint(ox_model_items(smooth, OX_ITEM_ELEMENT)->len, ==,
                     ox_model_items(lucky, OX_ITEM_ELEMENT)->len);
    OX_FOR_EACH(OxElement, element, ox_model_items(smooth, OX_ITEM_ELEMENT)) {
        const OxElement *twin = ox_model_find(lucky, element->name);
        const char *key = ox_element_main_number(element);
        g_assert_nonnull(twin);
        ASSERT_NEAR(ox_element_get_number(twin, key), ox_element_get_number(element, key));
    }
}

typedef struct {
    double share_fizzled;
    double mean_size; /* of those that took off */
} Outbreaks;

static Outbreaks draw_outbreaks(const char *moves)
{
    g_autoptr(OxModel) model = open_moved("school-flu", moves);
    double fizzled = 0, total = 0;
    for (int seed = 1; seed <= DRAWS; seed++) {
        OX_MODEL_SET(model, OxSettings, OX_SETTINGS_ID, seed, seed);
        double size = 120 - value_in_row(model, 240, "Well");
        ASSERT_NEAR(size, round(size));
        fizzled += size < 20;
        total += size < 20 ? 0 : size;
    }
    return (Outbreaks){fizzled / DRAWS, total / (DRAWS - fizzled)};
}

/* A case that makes R more starts a chain that ends by itself with a chance of 1 / R. The margins
 * are three standard errors. */
static void test_school_flu(void)
{
    Outbreaks usual = draw_outbreaks("");
    ASSERT_ABOUT(usual.share_fizzled, pow(1 / 2.5, 3), 0.043);
    ASSERT_ABOUT(usual.mean_size, 107, 1.5);
    ASSERT_ABOUT(draw_outbreaks("contact rate=0.3").share_fizzled, pow(1 / 1.5, 3), 0.08);
    try_example("school-flu", "");
    g_assert_cmpfloat(last("Immune"), >, 90);
}

/* Bass's solution, with p for the adverts and q for word of mouth, from one customer. */
static double bass(double p, double q, double time)
{
    double start = 1e-6, rise = (p + q * start) / (1 - start) * exp((p + q) * time);
    return 1e6 * (rise - p) / (rise + q);
}

static double by_word_of_mouth(double time)
{
    return bass(0, 1.44, time);
}

static double by_both(double time)
{
    return bass(0.0012, 1.44, time);
}

static double by_adverts(double time)
{
    return bass(0.0012, 0, time);
}

static void test_bass_diffusion(void)
{
    try_example("bass-diffusion", "");
    assert_follows("Customers", by_word_of_mouth, 5);
    ASSERT_ABOUT(at("Customers", 1), 4, 0.25);
    g_assert_cmpfloat(at("Customers", 7), <, 25000);
    ASSERT_ABOUT(time_of("Customers", 500000), 9.6, 0.05);
    try_example("bass-diffusion", "adverts=10000");
    assert_follows("Customers", by_both, 5);
    try_example("bass-diffusion", "adverts=10000, chats a day=0");
    assert_follows("Customers", by_adverts, 5);

    try_example("bass-diffusion", "persuasiveness=0.06");
    g_assert_cmpfloat(last("Customers"), <, 50000);
    show_run(stopping_at(open_moved("bass-diffusion", "persuasiveness=0.06"), 30));
    g_assert_cmpfloat(last("Customers"), >, 999000);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/contagion/epidemic", test_epidemic);
    g_test_add_func("/contagion/twins-differ-only-by-chance", test_twins_differ_only_by_chance);
    g_test_add_func("/contagion/school-flu", test_school_flu);
    g_test_add_func("/contagion/bass-diffusion", test_bass_diffusion);
    return g_test_run();
}
