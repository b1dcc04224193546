/* Dimensions and their members. */
#include "model/dimension-edit.h"

#include "expr/name.h"
#include "model/dimension-private.h"
#include "model/edit.h"

#include <glib/gi18n.h>

#define REFUSE(error, ...) (g_set_error(error, OX_ERROR, OX_ERROR_INVALID, __VA_ARGS__), FALSE)

int ox_labels_find(const char *const *names, const char *name)
{
    g_autofree char *wanted = ox_name_key(name);
    for (int i = 0; names[i]; i++) {
        g_autofree char *key = ox_name_key(names[i]);
        if (g_str_equal(key, wanted))
            return i;
    }
    return -1;
}

static const OxDimension *dimension_of(const OxModel *model, OxId id)
{
    return ox_model_get(model, OX_ITEM_DIMENSION, id);
}

static int place_in(const OxDimension *dimension, const char *member)
{
    g_auto(GStrv) members = ox_dimension_dup_members(dimension);
    return ox_labels_find((const char *const *)members, member);
}

static gboolean is_numbered(const OxDimension *dimension)
{
    return dimension->members && !dimension->members[strspn(dimension->members, "0123456789\n")];
}

static gboolean includes(const OxDimension *whole, const OxDimension *part)
{
    if (whole == part || is_numbered(whole) || is_numbered(part))
        return whole == part;
    g_auto(GStrv) members = ox_dimension_dup_members(whole);
    g_auto(GStrv) wanted = ox_dimension_dup_members(part);
    g_autoptr(GHashTable) keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; members[i]; i++)
        g_hash_table_add(keys, ox_name_key(members[i]));
    for (guint i = 0; wanted[i]; i++)
        if (g_hash_table_add(keys, ox_name_key(wanted[i])))
            return FALSE;
    return wanted[0] != NULL;
}

/* The dimensions in which this member is the same thing: those tied by subranges and aliases. */
static GPtrArray *list_holders(const OxModel *model, const OxDimension *first, const char *member)
{
    GPtrArray *holders = g_ptr_array_new();
    g_ptr_array_add(holders, (gpointer)first);
    for (guint i = 0; i < holders->len; i++) {
        const OxDimension *known = holders->pdata[i];
        OX_FOR_EACH(OxDimension, other, ox_model_items(model, OX_ITEM_DIMENSION))
            if (!g_ptr_array_find(holders, other, NULL) && place_in(other, member) >= 0 &&
                (includes(known, other) || includes(other, known)))
                g_ptr_array_add(holders, (gpointer)other);
    }
    return holders;
}

static const OxDimension *find_holder(const OxModel *model, const char *member)
{
    OX_FOR_EACH(OxDimension, dimension, ox_model_items(model, OX_ITEM_DIMENSION))
        if (place_in(dimension, member) >= 0)
            return dimension;
    return NULL;
}

/* A formula could not tell a new label from an element or a dimension of that name. */
static gboolean check_label(const OxModel *model, OxId own, const char *name, GError **error)
{
    g_autofree char *key = ox_name_key(name);
    const OxDimension *dimension = ox_model_find_dimension(model, name);
    if (!*key)
        return REFUSE(error, _("A name cannot be empty."));
    if (g_str_equal(key, "*") || ox_expr_is_builtin_name(key))
        return REFUSE(error, _("“%s” already has a meaning in formulas."), name);
    if (dimension && dimension->item.id != own)
        return REFUSE(error, _("A dimension is already called “%s”."), dimension->name);
    if (ox_model_find_key(model, key))
        return REFUSE(error, _("An element is already called “%s”."), name);
    return TRUE;
}

static gboolean refuse_twin(const OxDimension *holder, const char *name, GError **error)
{
    return REFUSE(error, _("“%s” already has a member called “%s”."), holder->name, name);
}

static char *unused_label(const OxModel *model, const char *stem, guint number)
{
    for (;; number++) {
        g_autofree char *name = number ? g_strdup_printf("%s %u", stem, number) : g_strdup(stem);
        if (check_label(model, 0, name, NULL) && !find_holder(model, name))
            return g_steal_pointer(&name);
        number = MAX(number, 1);
    }
}

static char *dup_tidied(const char *name)
{
    return g_strstrip(g_strdelimit(g_strdup(name), "\r\n", ' '));
}

OxId ox_model_add_dimension(OxModel *model)
{
    g_autofree char *name = unused_label(model, _("Dimension"), 0);
    OxId id = ox_model_put_dimension(model, name, (const char *const[]){NULL});
    ox_model_add_member(model, id, NULL, NULL);
    ox_model_add_member(model, id, NULL, NULL);
    return id;
}

gboolean ox_model_rename_dimension(OxModel *model, OxId dimension, const char *name, GError **error)
{
    g_autofree char *tidy = dup_tidied(name);
    const OxDimension *holder = find_holder(model, tidy);
    if (!check_label(model, dimension, tidy, error))
        return FALSE;
    if (holder)
        return refuse_twin(holder, tidy, error);
    g_autoptr(OxModel) before = ox_model_copy(model);
    const char *old_name = dimension_of(before, dimension)->name;
    g_autofree char *old_key = ox_name_key(old_name ? old_name : "");
    ox_model_relabel(model, before, &(OxLabelChange){old_key, tidy});
    ox_model_set_text(model, dimension, "name", tidy);
    return TRUE;
}

/* Takes out the member at `from` unless that is -1, and puts `name`, if any, at `to` (-1: last). */
static void edit_members(OxModel *model, const OxDimension *dimension, int from, const char *name,
                         int to)
{
    g_auto(GStrv) members = ox_dimension_dup_members(dimension);
    g_autoptr(GPtrArray) edited = g_ptr_array_new();
    for (int i = 0; members[i]; i++)
        if (i != from)
            g_ptr_array_add(edited, members[i]);
    if (name)
        g_ptr_array_insert(edited, to, (gpointer)name);
    g_ptr_array_add(edited, NULL);
    g_autofree char *lines = g_strjoinv("\n", (GStrv)edited->pdata);
    ox_model_set_text(model, dimension->item.id, "members", lines);
}

static char *next_member(const OxModel *model, const OxDimension *dimension)
{
    g_auto(GStrv) members = ox_dimension_dup_members(dimension);
    guint count = g_strv_length(members);
    if (!is_numbered(dimension) || count == 0)
        return unused_label(model, _("member"), count + 1);
    return g_strdup_printf("%" G_GUINT64_FORMAT,
                           g_ascii_strtoull(members[count - 1], NULL, 10) + 1);
}

gboolean ox_model_add_member(OxModel *model, OxId dimension, const char *name, GError **error)
{
    g_autoptr(OxModel) before = ox_model_copy(model);
    const OxDimension *own = dimension_of(before, dimension);
    g_autofree char *tidy = name ? dup_tidied(name) : next_member(before, own);
    if (place_in(own, tidy) >= 0)
        return refuse_twin(own, tidy, error);
    if (!find_holder(before, tidy) && !check_label(before, 0, tidy, error))
        return FALSE;
    OX_FOR_EACH(OxDimension, other, ox_model_items(before, OX_ITEM_DIMENSION))
        if (includes(other, own) && place_in(other, tidy) < 0)
            edit_members(model, other, -1, tidy, -1);
    ox_model_follow_members(model, before);
    return TRUE;
}

gboolean ox_model_rename_member(OxModel *model, OxId dimension, guint place, const char *name,
                                GError **error)
{
    g_autoptr(OxModel) before = ox_model_copy(model);
    g_auto(GStrv) members = ox_dimension_dup_members(dimension_of(before, dimension));
    g_autofree char *tidy = dup_tidied(name);
    g_autoptr(GPtrArray) holders =
        list_holders(before, dimension_of(before, dimension), members[place]);
    if (!check_label(before, 0, tidy, error))
        return FALSE;
    OX_FOR_EACH(OxDimension, holder, holders)
        if (place_in(holder, tidy) >= 0 &&
            place_in(holder, tidy) != place_in(holder, members[place]))
            return refuse_twin(holder, tidy, error);

    g_autofree char *old_key = ox_name_key(members[place]);
    ox_model_relabel(model, before, &(OxLabelChange){old_key, tidy, holders});
    OX_FOR_EACH(OxDimension, holder, holders) {
        int own_place = place_in(holder, members[place]);
        edit_members(model, holder, own_place, tidy, own_place);
    }
    ox_model_rekey_numbers(model, before);
    return TRUE;
}

/* Takes a member out of each of these dimensions, and unless `to` is -1 puts it back there. */
static void shift_member(OxModel *model, const GPtrArray *dimensions, const char *member, int to)
{
    g_autoptr(OxModel) unnamed = ox_model_copy(model);
    ox_model_name_positions(model, unnamed, dimensions);
    g_autoptr(OxModel) before = ox_model_copy(model);
    OX_FOR_EACH(OxDimension, dimension, dimensions)
        edit_members(model, dimension, place_in(dimension, member), to < 0 ? NULL : member, to);
    ox_model_follow_mappings(model, before);
    ox_model_follow_members(model, before);
}

gboolean ox_model_move_member(OxModel *model, OxId dimension, guint from, guint to, GError **error)
{
    const OxDimension *own = dimension_of(model, dimension);
    if (is_numbered(own))
        return REFUSE(error, _("Numbered members keep their order."));
    g_auto(GStrv) members = ox_dimension_dup_members(own);
    g_autoptr(GPtrArray) aliases = g_ptr_array_new();
    OX_FOR_EACH(OxDimension, other, ox_model_items(model, OX_ITEM_DIMENSION))
        if (g_strcmp0(other->members, own->members) == 0)
            g_ptr_array_add(aliases, (gpointer)other);
    shift_member(model, aliases, members[from], (int)to);
    return TRUE;
}

gboolean ox_model_remove_member(OxModel *model, OxId dimension, guint place, GError **error)
{
    const OxDimension *own = dimension_of(model, dimension);
    g_auto(GStrv) members = ox_dimension_dup_members(own);
    g_autoptr(GPtrArray) parts = g_ptr_array_new();
    OX_FOR_EACH(OxDimension, other, ox_model_items(model, OX_ITEM_DIMENSION)) {
        if (place_in(other, members[place]) < 0 || !includes(own, other))
            continue;
        g_auto(GStrv) all = ox_dimension_dup_members(other);
        if (!all[1])
            return REFUSE(error, _("“%s” is the only member of “%s”."), all[0], other->name);
        g_ptr_array_add(parts, (gpointer)other);
    }
    shift_member(model, parts, members[place], -1);
    return TRUE;
}
