#include "model/axes.h"

#include "expr/lexer.h"
#include "expr/name.h"
#include "model/dimensions.h"
#include "model/readiness.h"

#include <glib/gi18n.h>

struct OxAxes {
    GPtrArray *all;
    GHashTable *by_key, *by_member;
    /* Found as they are asked for. */
    GHashTable *families;
    GHashTable *inclusions; /* from a whole to a table of parts and verdicts */
};

static void free_axis(gpointer data)
{
    OxAxis *axis = data;
    for (guint i = 0; i < axis->mappings->len; i++)
        g_free(g_array_index(axis->mappings, OxMapping, i).positions);
    g_array_unref(axis->mappings);
    g_hash_table_unref(axis->positions);
    g_strfreev(axis->members);
    g_strfreev(axis->keys);
    g_free(axis->name);
    g_free(axis->fault);
    g_free(axis);
}

/* One that is `too_long` gets no members, since indexing them would take seconds. */
static OxAxis *new_axis(const OxDimension *dimension, gboolean too_long)
{
    OxAxis *axis = g_new0(OxAxis, 1);
    axis->name = g_strdup(dimension->name ? dimension->name : "");
    axis->members = too_long ? g_new0(char *, 1) : ox_dimension_dup_members(dimension);
    axis->n_members = g_strv_length(axis->members);
    if (too_long)
        axis->fault = g_strdup_printf(
            _("The dimension “%s” takes the model over the limit of 2,000,000 values."),
            axis->name);
    axis->keys = g_new0(char *, axis->n_members + 1);
    axis->positions = g_hash_table_new(g_str_hash, g_str_equal);
    axis->mappings = g_array_new(FALSE, FALSE, sizeof(OxMapping));
    for (guint i = 0; i < axis->n_members; i++) {
        axis->keys[i] = ox_name_key(axis->members[i]);
        if (!g_hash_table_insert(axis->positions, axis->keys[i], GUINT_TO_POINTER(i + 1)) &&
            !axis->fault)
            axis->fault = g_strdup_printf(_("The dimension “%s” has the member “%s” twice."),
                                          axis->name, axis->members[i]);
    }
    if (axis->n_members == 0 && !axis->fault)
        axis->fault = g_strdup_printf(_("The dimension “%s” has no members."), axis->name);
    return axis;
}

static void add_axis(OxAxes *axes, OxAxis *axis)
{
    g_ptr_array_add(axes->all, axis);
    if (!g_hash_table_insert(axes->by_key, ox_name_key(axis->name), axis) && !axis->fault)
        axis->fault = g_strdup_printf(_("Two dimensions are called “%s”."), axis->name);
    for (guint i = 0; i < axis->n_members; i++) {
        const OxAxis *rival = g_hash_table_lookup(axes->by_member, axis->keys[i]);
        if (!rival || rival->n_members < axis->n_members)
            g_hash_table_insert(axes->by_member, axis->keys[i], axis);
    }
}

/* Of all arrays together, without listing any member. */
static double count_cells(const OxModel *model)
{
    g_autoptr(GHashTable) lengths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    double total = 0;
    OX_FOR_EACH(OxDimension, dimension, ox_model_items(model, OX_ITEM_DIMENSION))
        g_hash_table_insert(lengths, ox_name_key(dimension->name ? dimension->name : ""),
                            GUINT_TO_POINTER(ox_dimension_count_members(dimension)));
    OX_FOR_EACH(OxElement, element, ox_model_items(model, OX_ITEM_ELEMENT)) {
        g_auto(GStrv) names = ox_labels_split(element->dimensions);
        double n_cells = 1;
        for (char **name = names; *name; name++) {
            g_autofree char *key = ox_name_key(*name);
            n_cells *= GPOINTER_TO_UINT(g_hash_table_lookup(lengths, key));
        }
        total += n_cells;
    }
    return total;
}

/* In a model that is refused anyway, all dimensions share the room that each has otherwise. */
static void add_axes(OxAxes *axes, const OxModel *model)
{
    const GPtrArray *dimensions = ox_model_items(model, OX_ITEM_DIMENSION);
    gboolean is_refused =
        ox_model_count_members(model) > OX_MAX_VALUES && count_cells(model) > OX_MAX_VALUES;
    guint room = OX_MAX_VALUES;
    OX_FOR_EACH(OxDimension, dimension, dimensions) {
        OxAxis *axis = new_axis(dimension, ox_dimension_count_members(dimension) > room);
        add_axis(axes, axis);
        room -= is_refused ? axis->n_members : 0;
    }
}

static gboolean answer_to(OxMapping *mapping, const char *key, guint position)
{
    int counterpart = ox_axis_position(mapping->other, key);
    if (counterpart >= 0)
        mapping->positions[counterpart] = (int)position;
    return counterpart >= 0;
}

/* A subrange in the list answers to one member, unless the list is too short for that. */
static gboolean fill_mapping(const OxAxes *axes, const OxAxis *axis, OxMapping *mapping,
                             char **counterparts)
{
    gboolean grouped = g_strv_length(counterparts) == axis->n_members, sound = TRUE;
    guint position = 0;
    for (; *counterparts; counterparts++) {
        g_autofree char *key = ox_name_key(*counterparts);
        const OxAxis *group =
            ox_axis_position(mapping->other, key) < 0 ? ox_axes_find(axes, key) : NULL;
        for (guint i = 0; i < (group ? group->n_members : 1); i++) {
            sound &= answer_to(mapping, group ? group->keys[i] : key, position);
            position += !grouped;
        }
        position += grouped;
    }
    return sound && position == axis->n_members;
}

static gboolean add_mapping(const OxAxes *axes, OxAxis *axis, const char *line)
{
    OxToken colon = ox_token_at(line, 0);
    while (colon.kind != OX_TOKEN_END && !ox_token_is(colon, ":"))
        colon = ox_token_at(line, colon.span.end);
    g_autofree char *head = g_strndup(line, colon.span.start);
    g_auto(GStrv) names = ox_labels_split(head);
    g_auto(GStrv) listed = ox_labels_split(line + colon.span.end);
    g_autofree char *key = ox_name_key(names[0] ? names[0] : "");
    OxMapping mapping = {ox_axes_find(axes, key)};
    if (!mapping.other)
        return !names[0];

    mapping.positions = g_new(int, mapping.other->n_members);
    for (guint i = 0; i < mapping.other->n_members; i++)
        mapping.positions[i] = -1;
    if (!fill_mapping(axes, axis, &mapping, *listed ? listed : mapping.other->members)) {
        g_free(mapping.positions);
        return FALSE;
    }
    g_array_append_val(axis->mappings, mapping);
    return TRUE;
}

static void add_mappings(const OxAxes *axes, OxAxis *axis, const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text ? text : "", "\n", -1);
    for (char **line = lines; *line && !axis->fault; line++)
        if (!add_mapping(axes, axis, *line))
            axis->fault = g_strdup_printf(_("The dimension “%s” cannot be mapped to “%s”: each of "
                                            "its members needs a counterpart there."),
                                          axis->name, *line);
}

OxAxes *ox_axes_new(const OxModel *model)
{
    const GPtrArray *dimensions = ox_model_items(model, OX_ITEM_DIMENSION);
    OxAxes *axes = g_new(OxAxes, 1);
    *axes = (OxAxes){
        g_ptr_array_new_with_free_func(free_axis),
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        g_hash_table_new(g_str_hash, g_str_equal),
        g_hash_table_new(NULL, NULL),
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_hash_table_unref),
    };
    add_axes(axes, model);
    for (guint i = 0; i < dimensions->len; i++)
        add_mappings(axes, axes->all->pdata[i], ((OxDimension *)dimensions->pdata[i])->maps_to);
    return axes;
}

void ox_axes_free(OxAxes *axes)
{
    g_hash_table_unref(axes->by_key);
    g_hash_table_unref(axes->by_member);
    g_hash_table_unref(axes->families);
    g_hash_table_unref(axes->inclusions);
    g_ptr_array_unref(axes->all);
    g_free(axes);
}

const OxAxis *ox_axes_find(const OxAxes *axes, const char *key)
{
    return g_hash_table_lookup(axes->by_key, key);
}

int ox_axis_position(const OxAxis *axis, const char *key)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(axis->positions, key)) - 1;
}

const OxAxis *ox_axes_find_member(const OxAxes *axes, const char *key, guint *position)
{
    const OxAxis *axis = g_hash_table_lookup(axes->by_member, key);
    const char *point = strchr(key, '.');
    if (!axis && point) {
        g_autofree char *qualifier = g_strndup(key, point - key);
        axis = ox_axes_find(axes, qualifier);
        key = point + 1;
    }
    if (!axis || ox_axis_position(axis, key) < 0)
        return NULL;
    *position = ox_axis_position(axis, key);
    return axis;
}

gboolean ox_axes_includes(const OxAxes *axes, const OxAxis *whole, const OxAxis *part)
{
    if (whole == part || part->n_members > whole->n_members)
        return whole == part;
    if (!g_hash_table_contains(axes->inclusions, whole))
        g_hash_table_insert(axes->inclusions, (gpointer)whole, g_hash_table_new(NULL, NULL));
    GHashTable *verdicts = g_hash_table_lookup(axes->inclusions, whole);
    gpointer known;
    if (g_hash_table_lookup_extended(verdicts, part, NULL, &known))
        return known != NULL;

    guint shared = 0;
    while (shared < part->n_members && ox_axis_position(whole, part->keys[shared]) >= 0)
        shared++;
    g_hash_table_insert(verdicts, (gpointer)part, GINT_TO_POINTER(shared == part->n_members));
    return shared == part->n_members;
}

const OxAxis *ox_axes_family(const OxAxes *axes, const OxAxis *axis)
{
    const OxAxis *family = g_hash_table_lookup(axes->families, axis);
    if (family)
        return family;
    OX_FOR_EACH(OxAxis, other, axes->all) {
        if ((!family || other->n_members > family->n_members) &&
            ox_axes_includes(axes, other, axis))
            family = other;
    }
    g_hash_table_insert(axes->families, (gpointer)axis, (gpointer)family);
    return family;
}

static int map_backwards(const OxAxis *from, guint position, const OxAxis *to)
{
    for (guint i = 0; i < from->mappings->len; i++) {
        const OxMapping *mapping = &g_array_index(from->mappings, OxMapping, i);
        if (mapping->other != to)
            continue;
        if (position < to->n_members && mapping->positions[position] == (int)position)
            return (int)position;
        for (guint j = 0; j < to->n_members; j++)
            if (mapping->positions[j] == (int)position)
                return (int)j;
    }
    return -1;
}

int ox_axes_map(const OxAxes *axes, const OxAxis *from, guint position, const OxAxis *to)
{
    int found = -1;
    for (guint i = 0; i < to->mappings->len; i++) {
        const OxMapping *mapping = &g_array_index(to->mappings, OxMapping, i);
        if (mapping->other == from)
            return mapping->positions[position];
        if (found < 0 && ox_axes_includes(axes, mapping->other, from))
            found = mapping->positions[ox_axis_position(mapping->other, from->keys[position])];
    }
    return found >= 0 ? found : map_backwards(from, position, to);
}

static gboolean extend_shape(const OxAxes *axes, OxShape *shape, const char *name, GError **error)
{
    g_autofree char *key = ox_name_key(name);
    const OxAxis *axis = ox_axes_find(axes, key);
    if (!axis) {
        g_set_error(error, OX_ERROR, OX_ERROR_INVALID, _("There is no dimension called “%s”."),
                    name);
    } else if (axis->fault) {
        g_set_error_literal(error, OX_ERROR, OX_ERROR_INVALID, axis->fault);
    } else if (shape->n_axes == OX_MAX_AXES) {
        g_set_error(error, OX_ERROR, OX_ERROR_LIMIT, _("An array can have at most %d dimensions."),
                    OX_MAX_AXES);
    } else if ((double)shape->n_cells * axis->n_members > OX_MAX_VALUES) {
        g_set_error_literal(error, OX_ERROR, OX_ERROR_LIMIT,
                            _("It has more cells than the limit of 2,000,000 values."));
    } else {
        shape->axes[shape->n_axes++] = axis;
        shape->n_cells *= axis->n_members;
        return TRUE;
    }
    return FALSE;
}

gboolean ox_axes_shape(const OxAxes *axes, const OxElement *element, OxShape *shape, GError **error)
{
    OxShape found = *shape = (OxShape){.n_cells = 1};
    g_auto(GStrv) names = ox_labels_split(element->dimensions);
    for (char **name = names; *name; name++)
        if (!extend_shape(axes, &found, *name, error))
            return FALSE;
    *shape = found;
    return TRUE;
}

guint ox_shape_cell(const OxShape *shape, const guint *positions)
{
    guint cell = 0;
    for (guint i = 0; i < shape->n_axes; i++)
        cell = cell * shape->axes[i]->n_members + positions[i];
    return cell;
}

void ox_shape_positions(const OxShape *shape, guint cell, guint *positions)
{
    for (guint i = shape->n_axes; i-- > 0;) {
        positions[i] = cell % shape->axes[i]->n_members;
        cell /= shape->axes[i]->n_members;
    }
}

char *ox_shape_name_cell(const OxShape *shape, const char *name, guint cell)
{
    guint positions[OX_MAX_AXES] = {0};
    const char *parts[2 * OX_MAX_AXES + 3] = {name};
    ox_shape_positions(shape, cell, positions);
    for (guint i = 0; i < shape->n_axes; i++) {
        parts[2 * i + 1] = i == 0 ? "[" : ",";
        parts[2 * i + 2] = shape->axes[i]->members[positions[i]];
        parts[2 * i + 3] = "]";
    }
    return g_strjoinv("", (char **)parts);
}
