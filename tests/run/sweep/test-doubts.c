/* Which numbers are varied before the user has chosen any. */
#include "model/rules.h"
#include "run/sweep/doubts.h"
#include "support/build.h"

/* Of a constant, which has a slider from 0 if `high` is above that. */
static gboolean is_varied_unasked(double value, double high)
{
    g_autoptr(OxModel) model = ox_model_new();
    build_converter(model, "policy", "constant", value);
    if (high > 0) {
        OxSlider *slider = ox_item_new(OX_ITEM_SLIDER);
        slider->element = build_id(model, "policy");
        slider->number = g_strdup("value");
        slider->low = 0;
        slider->high = high;
        ox_model_put(model, slider);
    }
    g_autoptr(OxSession) session = ox_session_new(model);
    g_autoptr(GArray) doubts = ox_doubts_list(model, session, NULL);
    g_assert_cmpuint(doubts->len, ==, 1);
    return !ox_doubt_at(doubts, 0)->uncertainty->fixed;
}

static void test_switches_are_left_alone(void)
{
    g_assert_false(is_varied_unasked(1, 1));
    g_assert_false(is_varied_unasked(0, 1));
    g_assert_false(is_varied_unasked(1, 0));
    g_assert_true(is_varied_unasked(0.5, 1));
    g_assert_true(is_varied_unasked(1, 2));
    g_assert_true(is_varied_unasked(0, 2));
    g_assert_true(is_varied_unasked(2, 0));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/doubts/switches-are-left-alone", test_switches_are_left_alone);
    return g_test_run();
}
