#include "model/observations/headings.h"

#include "model/cells.h"
#include "model/lookups.h"
#include "model/network/names.h"

/* Where the bracket opens that the text ends with, or NULL. */
static const char *find_opening(const char *text, const char *opening, const char *closing)
{
    if (!g_str_has_suffix(text, closing))
        return NULL;
    int depth = 0;
    for (const char *at = text + strlen(text); at-- > text;) {
        depth += strncmp(at, closing, strlen(closing)) == 0;
        if (strncmp(at, opening, strlen(opening)) == 0 && --depth == 0)
            return at;
    }
    return NULL;
}

char *ox_heading_split(const char *heading, char **bracketed)
{
    static const char *const pairs[][2] = {{"(", ")"}, {"[", "]"}, {"（", "）"}};
    for (guint i = 0; i < G_N_ELEMENTS(pairs); i++) {
        const char *open = find_opening(heading, pairs[i][0], pairs[i][1]);
        if (!open)
            continue;
        const char *inside = open + strlen(pairs[i][0]);
        *bracketed = g_strstrip(g_strndup(inside, strlen(inside) - strlen(pairs[i][1])));
        return g_strstrip(g_strndup(heading, open - heading));
    }
    *bracketed = NULL;
    return g_strdup(heading);
}

/* Members as people write them, with spaces and without quotes; or else as a formula does. */
static int find_cell(const OxCells *cells, const char *subscripts)
{
    g_auto(GStrv) labels = g_strsplit(subscripts, ",", -1);
    g_autoptr(GArray) picked = ox_cells_pick_labels(cells, (const char *const *)labels);
    return picked->len == 1 ? (int)g_array_index(picked, guint, 0)
                            : ox_cells_find(cells, subscripts);
}

static OxSeries match_variable(const OxModel *model, const char *name)
{
    guint variable = 0;
    const OxElement *part = strchr(name, '.') ? ox_network_find_variable(model, name, &variable)
                                              : ox_model_find(model, name);
    return part && ox_element_has_columns(part) ? (OxSeries){part->item.id, variable}
                                                : (OxSeries){0};
}

static OxSeries match(const OxModel *model, const char *name, const char *subscripts)
{
    if (ox_model_settings(model)->network)
        return subscripts ? (OxSeries){0} : match_variable(model, name);
    const OxElement *element = ox_model_find(model, name);
    if (!element || ox_element_is_lookup(element))
        return (OxSeries){0};
    g_autoptr(OxCells) cells = ox_cells_new(model, element);
    if (!cells != !subscripts)
        return (OxSeries){0};
    int cell = cells ? find_cell(cells, subscripts) : 0;
    return cell < 0 ? (OxSeries){0} : (OxSeries){element->item.id, cell};
}

static OxSeries match_without_units(const OxModel *model, const char *text)
{
    g_autofree char *subscripts = NULL;
    g_autofree char *name = ox_heading_split(text, &subscripts);
    OxSeries whole = match(model, text, NULL);
    return whole.element || !subscripts ? whole : match(model, name, subscripts);
}

OxSeries ox_model_match_heading(const OxModel *model, const char *heading, char **units)
{
    g_autofree char *bracketed = NULL;
    g_autofree char *name = ox_heading_split(heading, &bracketed);
    OxSeries series = match_without_units(model, heading);
    if (units)
        *units = series.element ? NULL : g_strdup(bracketed);
    return series.element || !bracketed ? series : match_without_units(model, name);
}
