#include "window/monkey/monkey.h"

static GRand *generator;

void dice_seed(guint32 seed)
{
    g_clear_pointer(&generator, g_rand_free);
    generator = g_rand_new_with_seed(seed);
}

guint dice_below(guint limit)
{
    return (guint)dice_between(0, limit);
}

double dice_between(double low, double high)
{
    return g_rand_double_range(generator, low, high);
}

gboolean dice_chance(double probability)
{
    return dice_between(0, 1) < probability;
}

const char *dice_choice(const char *choices, const char *separator)
{
    g_auto(GStrv) each = g_strsplit(choices, separator, -1);
    return g_intern_string(each[dice_below(g_strv_length(each))]);
}
