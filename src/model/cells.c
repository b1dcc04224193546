#include "model/cells.h"

#include "expr/name.h"
#include "model/dimensions.h"
#include "model/network/components.h"
#include "model/readiness.h"

typedef struct {
    const OxDimension *dimension;
    GStrv members;
    guint length, stride;
    GHashTable *places; /* a member's key to its place plus one; made when it is first needed */
} Axis;

struct OxCells {
    const OxModel *model;
    guint count, n_axes;
    Axis *axes;
    const OxComponent *component; /* of a part, which has no axes */
};

static OxCells *new_for_part(const OxModel *model, const OxComponent *component)
{
    OxCells cells = {model, ox_component_n_variables(component), .component = component};
    return cells.count > 0 && component->role != OX_ROLE_OUTPUT ? g_memdup2(&cells, sizeof cells)
                                                                : NULL;
}

OxCells *ox_cells_new(const OxModel *model, const OxElement *element)
{
    if (ox_part_component(element))
        return new_for_part(model, ox_part_component(element));
    if (!element->dimensions)
        return NULL;
    g_auto(GStrv) names = ox_labels_split(element->dimensions);
    g_autoptr(OxCells) cells = g_new(OxCells, 1);
    *cells = (OxCells){model, 1, g_strv_length(names), g_new0(Axis, g_strv_length(names))};
    for (guint i = cells->n_axes; i-- > 0;) {
        Axis *axis = &cells->axes[i];
        axis->dimension = ox_model_find_dimension(model, names[i]);
        if (!axis->dimension)
            return NULL;
        axis->length = ox_dimension_count_members(axis->dimension);
        axis->stride = cells->count;
        if (axis->length == 0 || axis->length > OX_MAX_VALUES / cells->count)
            return NULL;
        cells->count *= axis->length;
    }
    for (guint i = 0; i < cells->n_axes; i++)
        cells->axes[i].members = ox_dimension_dup_members(cells->axes[i].dimension);
    return cells->n_axes > 0 ? g_steal_pointer(&cells) : NULL;
}

void ox_cells_free(OxCells *cells)
{
    for (guint i = 0; i < cells->n_axes; i++) {
        g_strfreev(cells->axes[i].members);
        g_clear_pointer(&cells->axes[i].places, g_hash_table_unref);
    }
    g_free(cells->axes);
    g_free(cells);
}

guint ox_cells_count(const OxCells *cells)
{
    return cells->count;
}

guint ox_cells_n_axes(const OxCells *cells)
{
    return cells->n_axes;
}

const OxDimension *ox_cells_dimension(const OxCells *cells, guint axis)
{
    return cells->axes[axis].dimension;
}

const char *ox_cells_member(const OxCells *cells, guint cell, guint axis)
{
    const Axis *along = &cells->axes[axis];
    return along->members[cell / along->stride % along->length];
}

static const char **list_members(const OxCells *cells, guint cell)
{
    const char **members = g_new0(const char *, cells->n_axes + 1);
    for (guint axis = 0; axis < cells->n_axes; axis++)
        members[axis] = ox_cells_member(cells, cell, axis);
    return members;
}

char *ox_cells_pattern(const OxCells *cells, guint cell)
{
    if (cells->component)
        return ox_cells_label(cells, cell);
    g_autofree const char **members = list_members(cells, cell);
    return ox_labels_join(members);
}

char *ox_cells_label(const OxCells *cells, guint cell)
{
    if (cells->component)
        return g_strdup(ox_component_variable(cells->component, cell)->name);
    g_autofree const char **members = list_members(cells, cell);
    return g_strjoinv(", ", (GStrv)members);
}

char *ox_cells_title(const OxCells *cells, guint cell, const char *name)
{
    g_autofree char *label = ox_cells_label(cells, cell);
    return g_strdup_printf(cells->component ? "%s.%s" : "%s[%s]", name, label);
}

static int place_of(Axis *axis, const char *member)
{
    if (!axis->places) {
        axis->places = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
        for (guint i = axis->length; i-- > 0;)
            g_hash_table_insert(axis->places, ox_name_key(axis->members[i]),
                                GUINT_TO_POINTER(i + 1));
    }
    g_autofree char *key = ox_name_key(member);
    return GPOINTER_TO_INT(g_hash_table_lookup(axis->places, key)) - 1;
}

/* The places (int) along an axis that one label stands for; without one, all of them. */
static GArray *places_of(const OxModel *model, Axis *axis, const char *label)
{
    GArray *places = g_array_new(FALSE, FALSE, sizeof(int));
    if (!label || (g_str_equal(label, "*") && !g_strv_contains((gpointer)axis->members, label))) {
        for (int place = 0; place < (int)axis->length; place++)
            g_array_append_val(places, place);
        return places;
    }
    int own = place_of(axis, label);
    if (own >= 0)
        return g_array_append_val(places, own);
    const OxDimension *range = ox_model_find_dimension(model, label);
    g_auto(GStrv) members = range ? ox_dimension_dup_members(range) : NULL;
    for (guint i = 0; members && members[i]; i++) {
        int place = place_of(axis, members[i]);
        if (place >= 0)
            g_array_append_val(places, place);
    }
    return places;
}

static GArray *spread(const GArray *starts, const GArray *places, guint stride)
{
    GArray *picked = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < starts->len; i++) {
        for (guint j = 0; j < places->len; j++) {
            guint cell = g_array_index(starts, guint, i) + stride * g_array_index(places, int, j);
            g_array_append_val(picked, cell);
        }
    }
    return picked;
}

static GArray *pick_variables(const OxCells *cells, const char *name)
{
    GArray *picked = g_array_new(FALSE, FALSE, sizeof(guint));
    gboolean all = g_strcmp0(name, "*") == 0;
    int named = name ? ox_component_find_variable(cells->component, name) : 0;
    for (guint cell = 0; cell < cells->count; cell++)
        if (all || (int)cell == named)
            g_array_append_val(picked, cell);
    return picked;
}

GArray *ox_cells_pick_labels(const OxCells *cells, const char *const *labels)
{
    if (cells->component) {
        g_autofree char *name = labels ? g_strjoinv(",", (GStrv)labels) : NULL;
        return pick_variables(cells, name);
    }
    GArray *picked = g_array_new(FALSE, TRUE, sizeof(guint));
    if (labels && g_strv_length((GStrv)labels) != cells->n_axes)
        return picked;
    g_array_set_size(picked, 1);
    for (guint i = 0; i < cells->n_axes; i++) {
        g_autoptr(GArray) starts = picked;
        g_autoptr(GArray) places =
            places_of(cells->model, &cells->axes[i], labels ? labels[i] : NULL);
        picked = spread(starts, places, cells->axes[i].stride);
    }
    return picked;
}

GArray *ox_cells_pick(const OxCells *cells, const char *pattern)
{
    if (cells->component)
        return pick_variables(cells, pattern);
    g_auto(GStrv) labels = pattern ? ox_labels_split(pattern) : NULL;
    return ox_cells_pick_labels(cells, (const char *const *)labels);
}

int ox_cells_find(const OxCells *cells, const char *pattern)
{
    g_autoptr(GArray) picked = ox_cells_pick(cells, pattern);
    return picked->len == 1 ? (int)g_array_index(picked, guint, 0) : -1;
}

/* The same place comes first, as an array may have one dimension twice. */
static int same_axis(const OxCells *cells, guint axis, const OxCells *other)
{
    for (guint i = 0; i < other->n_axes; i++) {
        guint tried = (axis + i) % other->n_axes;
        if (other->axes[tried].dimension->item.id == cells->axes[axis].dimension->item.id)
            return (int)tried;
    }
    return -1;
}

guint ox_cells_nearest(const OxCells *cells, const OxCells *other, guint cell)
{
    guint nearest = 0;
    for (guint i = 0; other && i < cells->n_axes; i++) {
        Axis *axis = &cells->axes[i];
        int twin = same_axis(cells, i, other);
        int place = twin < 0 ? 0 : place_of(axis, ox_cells_member(other, cell, twin));
        nearest += axis->stride * (place < 0 ? axis->length - 1 : (guint)place);
    }
    return nearest;
}

char *ox_cells_split(const char *text, char **pattern)
{
    const char *open = strchr(text, '[');
    gboolean has_cells = open && g_str_has_suffix(open, "]");
    *pattern = has_cells ? g_strndup(open + 1, strlen(open) - 2) : NULL;
    return has_cells ? g_strndup(text, open - text) : g_strdup(text);
}

char *ox_cells_join(const OxElement *element, const char *pattern)
{
    if (!pattern || !*pattern)
        return g_strdup(element->name);
    return g_strdup_printf(ox_part_component(element) ? "%s.%s" : "%s[%s]", element->name, pattern);
}

const OxElement *ox_cells_find_part(const OxModel *model, const char *text, const char **pattern)
{
    const char *point = ox_model_settings(model)->network ? strchr(text, '.') : NULL;
    g_autofree char *name = point ? g_strndup(text, point - text) : NULL;
    const OxElement *part = name ? ox_model_find(model, name) : NULL;
    *pattern = part ? point + 1 : NULL;
    return part;
}

gboolean ox_element_has_columns(const OxElement *element)
{
    const OxComponent *component = ox_part_component(element);
    return !component || ox_component_n_variables(component) > 0;
}
