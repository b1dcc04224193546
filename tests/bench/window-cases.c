#include "window-cases.h"

#include "draw/diagram/geometry.h"
#include "model/edit.h"
#include "support/build.h"

#define SKETCH_SPACING ((OxPoint){170, 110})
#define POPULATION_SPACING ((OxPoint){440, 220})
#define POPULATION_SIZE 5

static OxPoint place_in_square(guint index, guint side, OxPoint spacing)
{
    guint row = index / side;
    return (OxPoint){spacing.x * (index % side), spacing.y * row};
}

static void link_either_way(OxModel *model, OxId a, OxId b, GRand *chance)
{
    gboolean forwards = g_rand_boolean(chance);
    ox_model_add_link(model, forwards ? a : b, forwards ? b : a,
                      g_rand_boolean(chance) ? OX_SIGN_PLUS : OX_SIGN_MINUS, NULL);
}

OxModel *case_sketch(guint n_elements)
{
    g_autoptr(GRand) chance = g_rand_new_with_seed(1);
    OxModel *model = ox_model_new();
    OX_MODEL_SET(model, OxSettings, OX_SETTINGS_ID, sketch, TRUE);
    guint side = (guint)ceil(sqrt(n_elements));
    OxId first = ox_model_id_limit(model);
    for (guint i = 0; i < n_elements; i++) {
        g_autofree char *name = g_strdup_printf("pressure %u", i);
        OxPoint at = place_in_square(i, side, SKETCH_SPACING);
        at.x += g_rand_int_range(chance, -20, 20);
        at.y += g_rand_int_range(chance, -20, 20);
        ox_model_add_element(model, OX_CONVERTER, name, 0, at);
    }
    for (guint i = 0; i < n_elements; i++) {
        if (i % side > 0)
            link_either_way(model, first + i, first + i - 1, chance);
        if (i >= side && g_rand_int_range(chance, 0, 4) > 0)
            link_either_way(model, first + i, first + i - side, chance);
    }
    return model;
}

static OxId put_at(OxModel *model, OxId element, OxPoint origin, double x, double y)
{
    OX_MODEL_SET(model, OxElement, element, at, ox_point_add(origin, (OxPoint){x, y}));
    return element;
}

/* Gives the converter that other populations may crowd. */
static OxId add_population(OxModel *model, guint index, OxPoint at, OxId *stock)
{
    g_autofree char *name = g_strdup_printf("Herd %u", index);
    g_autofree char *births = g_strdup_printf("births %u", index);
    g_autofree char *deaths = g_strdup_printf("deaths %u", index);
    g_autofree char *fertility = g_strdup_printf("fertility %u", index);
    g_autofree char *crowding = g_strdup_printf("crowding %u", index);
    *stock = put_at(model, build_stock(model, name, 5 + index % 7), at, 0, 0);
    put_at(model, build_flow(model, births, NULL, name, "proportional", 1), at, -120, 0);
    put_at(model, build_flow(model, deaths, name, NULL, "proportional", 0.0005), at, 120, 0);
    put_at(model, build_converter(model, fertility, "constant", 0.1), at, -140, 90);
    put_at(model, build_converter(model, crowding, "sum", 1), at, 140, 90);
    build_link(model, name, births, OX_SIGN_PLUS);
    build_link(model, fertility, births, OX_SIGN_PLUS);
    build_link(model, name, deaths, OX_SIGN_PLUS);
    build_link(model, name, crowding, OX_SIGN_PLUS);
    build_link(model, crowding, deaths, OX_SIGN_PLUS);
    return build_id(model, crowding);
}

OxModel *case_populations(guint n_elements)
{
    OxModel *model = ox_model_new();
    build_time(model, 200, 0.5, OX_METHOD_EULER);
    guint count = n_elements / POPULATION_SIZE, side = (guint)ceil(sqrt(count));
    g_autofree OxId *stocks = g_new0(OxId, count);
    g_autofree OxId *crowdings = g_new0(OxId, count);
    for (guint i = 0; i < count; i++)
        crowdings[i] =
            add_population(model, i, place_in_square(i, side, POPULATION_SPACING), &stocks[i]);
    for (guint i = 0; i < count; i++) {
        if (i % side + 1 < side && i + 1 < count)
            ox_model_add_link(model, stocks[i + 1], crowdings[i], OX_SIGN_PLUS, NULL);
        if (i % side > 0 && i % 2 == 1)
            ox_model_add_link(model, stocks[i - 1], crowdings[i], OX_SIGN_PLUS, NULL);
        else if (i + side < count)
            ox_model_add_link(model, stocks[i + side], crowdings[i], OX_SIGN_PLUS, NULL);
    }
    ox_model_add_slider(model, build_id(model, "fertility 1"), "value");
    return model;
}

OxModel *case_long_run(void)
{
    OxModel *model = ox_model_new();
    build_time(model, 1e6, 1, OX_METHOD_EULER);
    OxPoint origin = {0, 0};
    put_at(model, build_stock(model, "Price", 0), origin, 0, 0);
    put_at(model, build_stock(model, "Trend", 0), origin, 0, 160);
    put_at(model, build_flow(model, "trading", NULL, "Price", NULL, 0), origin, -140, 0);
    put_at(model, build_flow(model, "noticing", NULL, "Trend", NULL, 0), origin, -140, 160);
    build_formula(model, "trading", "NORMAL(0, 1) - Price / 50");
    build_formula(model, "noticing", "(Price - Trend) / 200");
    return model;
}
