#include "draw/theme.h"

#define RGB(hex)                                                                                   \
    {                                                                                              \
        ((hex) >> 16) / 255.0, (((hex) >> 8) & 0xff) / 255.0, ((hex)&0xff) / 255.0                 \
    }

/* Neighbouring series differ along blue and orange, or in lightness, which colour blindness keeps.
 */
#define LIGHT_HUES                                                                                 \
    .accent = RGB(0x1c71d8), .error = RGB(0xc01c28), .warning = RGB(0xae7b03),                     \
    .polarity = {RGB(0xc64600), RGB(0x1a5fb4), RGB(0x5e5c64)},                                     \
    .series = {RGB(0x1c71d8), RGB(0xe66100), RGB(0x00876c), RGB(0xb5539c),                         \
               RGB(0x3d3846), RGB(0xb08800), RGB(0x3aa5d1), RGB(0x865e3c)},                        \
    .named = {RGB(0x2e3436), RGB(0xc01c28), RGB(0xc64600), RGB(0x9c6e03),                          \
              RGB(0x1b7f4d), RGB(0x1a5fb4), RGB(0x813d9c), RGB(0x77767b)}

#define DARK_HUES                                                                                  \
    .accent = RGB(0x78aeed), .error = RGB(0xff7b63), .warning = RGB(0xf8e45c),                     \
    .polarity = {RGB(0xffa348), RGB(0x78aeed), RGB(0xc0bfbc)},                                     \
    .series = {RGB(0x62a0ea), RGB(0xffa348), RGB(0x3fc9a2), RGB(0xe08fcb),                         \
               RGB(0xdeddda), RGB(0xf0e442), RGB(0x9fdcf5), RGB(0xcdab8f)},                        \
    .named = {RGB(0xf2f1f0), RGB(0xff7b63), RGB(0xffa348), RGB(0xf8e45c),                          \
              RGB(0x57e389), RGB(0x78aeed), RGB(0xdc8add), RGB(0x9a9996)}

static const OxTheme themes[] = {
    {FALSE, FALSE, RGB(0xffffff), RGB(0x2e3436), RGB(0x5e5c64), RGB(0x77767b), RGB(0xe6e5e3),
     LIGHT_HUES},
    {FALSE, TRUE, RGB(0xffffff), RGB(0x000000), RGB(0x000000), RGB(0x3d3846), RGB(0x9a9996),
     LIGHT_HUES},
    {TRUE, FALSE, RGB(0x1e1e1e), RGB(0xf2f1f0), RGB(0xc0bfbc), RGB(0xa5a4a1), RGB(0x474747),
     DARK_HUES},
    {TRUE, TRUE, RGB(0x1e1e1e), RGB(0xffffff), RGB(0xffffff), RGB(0xdeddda), RGB(0x77767b),
     DARK_HUES},
};

const OxTheme *ox_theme_get(gboolean dark, gboolean high_contrast)
{
    return &themes[(dark ? 2 : 0) + (high_contrast ? 1 : 0)];
}

static guint index_among_charted(const OxModel *model, OxId wanted)
{
    g_autoptr(GHashTable) earlier = g_hash_table_new(NULL, NULL);
    OX_FOR_EACH(OxChart, chart, ox_model_items(model, OX_ITEM_CHART)) {
        for (guint i = 0; chart->series && i < chart->series->len; i++) {
            OxId id = g_array_index(chart->series, OxId, i);
            if (id == wanted)
                return g_hash_table_size(earlier);
            if (ox_model_element(model, id)->kind != OX_STOCK)
                g_hash_table_add(earlier, GUINT_TO_POINTER(id));
        }
    }
    return g_hash_table_size(earlier);
}

guint ox_series_index(const OxModel *model, OxId element)
{
    guint n_stocks = 0;
    OX_FOR_EACH(OxElement, other, ox_model_items(model, OX_ITEM_ELEMENT)) {
        if (other->kind != OX_STOCK)
            continue;
        if (other->item.id == element)
            return n_stocks;
        n_stocks++;
    }
    return n_stocks + index_among_charted(model, element);
}

OxRgb ox_theme_series(const OxTheme *theme, guint index)
{
    return theme->series[index % OX_N_SERIES_COLOURS];
}

void ox_set_source(cairo_t *cr, OxRgb colour, double alpha)
{
    cairo_set_source_rgba(cr, colour.red, colour.green, colour.blue, alpha);
}

OxRgb ox_rgb_mix(OxRgb ground, OxRgb colour, double strength)
{
    return (OxRgb){ground.red + (colour.red - ground.red) * strength,
                   ground.green + (colour.green - ground.green) * strength,
                   ground.blue + (colour.blue - ground.blue) * strength};
}
