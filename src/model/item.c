#include "model/chart-series.h"
#include "model/model-private.h"

#include "expr/name.h"
#include "model/macro-body.h"
#include "model/members.h"
#include "model/parsed.h"
#include "model/tables.h"

#define FOR_EACH_FIELD(field, type)                                                                \
    for (const OxField *(field) = ox_item_class(type)->fields,                                     \
                       *field##_end = (field) + ox_item_class(type)->n_fields;                     \
         (field) < field##_end; (field)++)

gpointer ox_item_new(OxItemType type)
{
    const OxMembers *members = ox_members_of(type);
    return memcpy(g_atomic_rc_box_alloc(members->size), members->blank, members->size);
}

typedef struct {
    void (*text)(char **text);
    void (*array)(GArray **array);
} Visitor;

char **ox_item_own_key(OxItem *item)
{
    if (item->type == OX_ITEM_MODULE)
        return &((OxModule *)item)->key;
    return item->type == OX_ITEM_MACRO ? &((OxMacro *)item)->key : NULL;
}

/* Visits every string and array that an item has, but for an element's derived ones. */
static inline void visit_owned(OxItem *item, Visitor visit)
{
    const OxMembers *members = ox_members_of(item->type);
    OX_FOR_EACH_MEMBER(char *, text, item, members->texts)
    {
        if (*text)
            visit.text(text);
    }
    OX_FOR_EACH_MEMBER(GArray *, array, item, members->arrays)
    {
        if (*array)
            visit.array(array);
    }
}

static void copy_text(char **text)
{
    *text = g_strdup(*text);
}

static void copy_array(GArray **array)
{
    *array = g_array_copy(*array);
}

static void clear_text(char **text)
{
    g_clear_pointer(text, g_free);
}

static void clear_array(GArray **array)
{
    g_clear_pointer(array, g_array_unref);
}

gpointer ox_item_copy(gconstpointer item)
{
    OxItemType type = ((const OxItem *)item)->type;
    OxItem *copy =
        memcpy(g_atomic_rc_box_alloc(ox_members_of(type)->size), item, ox_item_class(type)->size);
    visit_owned(copy, (Visitor){copy_text, copy_array});
    if (type == OX_ITEM_ELEMENT) {
        OxElement *element = (OxElement *)copy;
        element->key = NULL;
        element->formula = NULL;
        element->mentions = NULL;
        ((OxStoredElement *)element)->shared = NULL;
    }
    if (type == OX_ITEM_MACRO)
        ((OxMacro *)copy)->parsed = NULL;
    return copy;
}

gconstpointer ox_item_ref(gconstpointer item)
{
    return item ? g_atomic_rc_box_acquire((gpointer)item) : NULL;
}

static void clear_derived(OxElement *element)
{
    clear_text(&element->key);
    ox_element_clear_parsed(element);
}

static void clear_item(gpointer data)
{
    OxItem *item = data;
    visit_owned(item, (Visitor){clear_text, clear_array});
    if (item->type == OX_ITEM_ELEMENT)
        clear_derived(data);
    if (item->type == OX_ITEM_MACRO)
        g_clear_pointer(&((OxMacro *)data)->parsed, ox_macro_body_free);
}

void ox_item_unref(gconstpointer item)
{
    if (item)
        g_atomic_rc_box_release_full((gpointer)item, clear_item);
}

void ox_text_set(char **member, const char *text)
{
    char *copy = text && *text ? g_strdup(text) : NULL;
    g_free(*member);
    *member = copy;
}

void ox_item_derive(const OxModel *model, OxItem *draft)
{
    if (ox_item_own_key(draft)) {
        const char *name =
            draft->type == OX_ITEM_MODULE ? ((OxModule *)draft)->name : ((OxMacro *)draft)->name;
        g_free(*ox_item_own_key(draft));
        *ox_item_own_key(draft) = ox_name_key(name ? name : "");
    }
    if (draft->type == OX_ITEM_TABLE) {
        OxTable *table = (OxTable *)draft;
        g_free(table->key);
        table->key = ox_name_key(table->name ? table->name : "");
    }
    if (draft->type == OX_ITEM_MACRO) {
        OxMacro *macro = (OxMacro *)draft;
        macro->parsed = ox_macro_body_parse(macro->name, macro->parameters, macro->body);
    }
    if (draft->type != OX_ITEM_ELEMENT)
        return;
    OxElement *element = (OxElement *)draft;
    clear_derived(element);
    element->key = ox_model_name_key(model, element->name ? element->name : "");
    ox_element_parse(model, element);
}

static gboolean same_number(double a, double b)
{
    return a == b || (isnan(a) && isnan(b));
}

static gboolean same_array(GArray *a, GArray *b)
{
    guint length = a ? a->len : 0;
    if (length != (b ? b->len : 0))
        return FALSE;
    return length == 0 || memcmp(a->data, b->data, length * g_array_get_element_size(a)) == 0;
}

/* A number that comes or goes, such as a floor, changes the program and not only its inputs. */
static OxChange compare_numbers(double a, double b, OxChange change)
{
    if (same_number(a, b))
        return OX_CHANGE_NONE;
    return change & OX_CHANGE_NUMBERS && isnan(a) != isnan(b) ? OX_CHANGE_STRUCTURE : change;
}

static OxChange compare_rules(const OxRule *a, const OxRule *b)
{
    if (a->kind != b->kind || g_strcmp0(a->text, b->text) != 0 || a->table != b->table ||
        a->between != b->between || !same_array(a->outcomes, b->outcomes))
        return OX_CHANGE_STRUCTURE;
    OxChange change = ox_points_compare(a->points, b->points);
    if (a->automatic != b->automatic || g_strcmp0(a->extra, b->extra) != 0)
        change |= OX_CHANGE_PANELS;
    for (guint i = 0; a->kind && i < ox_rule_kind_n_numbers(a->kind); i++)
        change |= compare_numbers(a->numbers[i], b->numbers[i], OX_CHANGE_NUMBERS);
    return change;
}

static OxChange compare_field(const OxField *field, gconstpointer a, gconstpointer b)
{
#define BOTH(Type) OX_FIELD_OF(Type, a, field), OX_FIELD_OF(Type, b, field)
    gboolean same = TRUE;
    switch (field->type) {
    case OX_FIELD_NUMBER:
        return compare_numbers(BOTH(double), field->change);
    case OX_FIELD_RULE:
        return compare_rules(&OX_FIELD_OF(OxRule, a, field), &OX_FIELD_OF(OxRule, b, field));
    case OX_FIELD_TEXT:
        same = g_strcmp0(BOTH(char *)) == 0;
        break;
    case OX_FIELD_POINT:
        same = same_number(OX_FIELD_OF(OxPoint, a, field).x, OX_FIELD_OF(OxPoint, b, field).x) &&
               same_number(OX_FIELD_OF(OxPoint, a, field).y, OX_FIELD_OF(OxPoint, b, field).y);
        break;
    case OX_FIELD_POINTS:
    case OX_FIELD_IDS:
        if (field->type == OX_FIELD_POINTS && field->change == OX_CHANGE_NUMBERS)
            return ox_points_compare(BOTH(GArray *));
        same = same_array(BOTH(GArray *));
        break;
    case OX_FIELD_FLAG:
    case OX_FIELD_CHOICE:
    case OX_FIELD_ID:
        same = OX_FIELD_OF(guint32, a, field) == OX_FIELD_OF(guint32, b, field);
        break;
    }
    return same ? OX_CHANGE_NONE : field->change;
#undef BOTH
}

OxChange ox_item_compare(gconstpointer before, gconstpointer after)
{
    const OxItem *a = before, *b = after;
    if (a == b)
        return OX_CHANGE_NONE;
    if (!a || !b)
        return ox_item_class((a ? a : b)->type)->change;
    OxChange change = g_strcmp0(a->extra, b->extra) == 0 ? OX_CHANGE_NONE : OX_CHANGE_PANELS;
    if (a->type == OX_ITEM_ELEMENT && !ox_mentions_agree(before, after))
        return OX_CHANGE_ALL;
    FOR_EACH_FIELD(field, a->type) {
        change |= compare_field(field, a, b);
        /* Listeners then need to test only for the least that concerns them. */
        if (change & OX_CHANGE_STRUCTURE)
            return OX_CHANGE_ALL;
    }
    return change & OX_CHANGE_NUMBERS ? change | OX_CHANGE_PANELS : change;
}

void ox_item_foreach_target(const OxItem *item, OxTargetFunc visit, gpointer data)
{
    const OxMembers *members = ox_members_of(item->type);
    OX_FOR_EACH_MEMBER(OxId, id, item, members->ids)
    {
        if (*id)
            visit(item, *id, data);
    }
    OX_FOR_EACH_MEMBER(GArray *, list, item, members->id_lists)
    {
        for (guint i = 0; *list && i < (*list)->len; i++)
            visit(item, g_array_index(*list, OxId, i), data);
    }
}

gboolean ox_item_has_same_targets(const OxItem *a, const OxItem *b)
{
    const OxMembers *members = ox_members_of(a->type);
    for (const guint16 *offset = members->ids; *offset; offset++)
        if (G_STRUCT_MEMBER(OxId, a, *offset) != G_STRUCT_MEMBER(OxId, b, *offset))
            return FALSE;
    for (const guint16 *offset = members->id_lists; *offset; offset++)
        if (!same_array(G_STRUCT_MEMBER(GArray *, a, *offset),
                        G_STRUCT_MEMBER(GArray *, b, *offset)))
            return FALSE;
    return TRUE;
}

static gboolean forget_in_field(OxItem *draft, const OxField *field, OxId target)
{
    if (field->type == OX_FIELD_ID && OX_FIELD_OF(OxId, draft, field) == target) {
        OX_FIELD_OF(OxId, draft, field) = 0;
        return TRUE;
    }
    if (field->type == OX_FIELD_RULE && OX_FIELD_OF(OxRule, draft, field).table == target) {
        OX_FIELD_OF(OxRule, draft, field).table = 0;
        return TRUE;
    }
    GArray *ids = field->type == OX_FIELD_IDS ? OX_FIELD_OF(GArray *, draft, field) : NULL;
    guint length = ids ? ids->len : 0;
    for (guint i = length; i-- > 0;) {
        if (g_array_index(ids, OxId, i) == target)
            g_array_remove_index(ids, i);
    }
    return ids && ids->len < length;
}

gboolean ox_item_forget(OxItem *draft, OxId target)
{
    gboolean survives = TRUE;
    if (draft->type == OX_ITEM_CHART)
        ox_chart_forget((OxChart *)draft, target);
    FOR_EACH_FIELD(field, draft->type) {
        if (forget_in_field(draft, field, target) && field->vital)
            survives = FALSE;
    }
    return survives;
}

gboolean ox_loop_note_goes_round(const OxLoopNote *note, const GArray *elements)
{
    const GArray *own = note->elements;
    guint length = own && elements && own->len == elements->len ? own->len : 0;
    for (guint start = 0; start < length; start++) {
        guint i = 0;
        while (i < length &&
               g_array_index(elements, OxId, i) == g_array_index(own, OxId, (start + i) % length))
            i++;
        if (i == length)
            return TRUE;
    }
    return FALSE;
}
