#include "model/members.h"

#include "model/parsed.h"

#include <pthread.h>

static OxMembers all_members[OX_N_ITEM_TYPES];

static void append(guint16 *offsets, gsize offset)
{
    guint length = 0;
    while (offsets[length])
        length++;
    g_assert(length < OX_MOST_MEMBERS);
    offsets[length] = (guint16)offset;
}

static void add_rule(OxMembers *members, gsize rule)
{
    append(members->texts, rule + offsetof(OxRule, text));
    append(members->texts, rule + offsetof(OxRule, extra));
    append(members->arrays, rule + offsetof(OxRule, points));
    append(members->arrays, rule + offsetof(OxRule, outcomes));
    append(members->ids, rule + offsetof(OxRule, table));
}

static void add_field(OxMembers *members, OxItem *blank, const OxField *field)
{
    switch (field->type) {
    case OX_FIELD_TEXT:
        append(members->texts, field->offset);
        break;
    case OX_FIELD_NUMBER:
        OX_FIELD_OF(double, blank, field) = field->fallback;
        break;
    case OX_FIELD_POINT:
        OX_FIELD_OF(OxPoint, blank, field) = OX_NOWHERE;
        break;
    case OX_FIELD_POINTS:
        append(members->arrays, field->offset);
        break;
    case OX_FIELD_ID:
        append(members->ids, field->offset);
        break;
    case OX_FIELD_IDS:
        append(members->arrays, field->offset);
        append(members->id_lists, field->offset);
        break;
    case OX_FIELD_RULE:
        add_rule(members, field->offset);
        break;
    case OX_FIELD_FLAG:
    case OX_FIELD_CHOICE:
        break;
    }
}

static void sort_out_fields(void)
{
    for (OxItemType type = 0; type < OX_N_ITEM_TYPES; type++) {
        const OxItemClass *class = ox_item_class(type);
        gsize size = type == OX_ITEM_ELEMENT ? sizeof(OxStoredElement) : class->size;
        OxItem *blank = g_malloc0(size);
        blank->type = type;
        all_members[type] = (OxMembers){{offsetof(OxItem, extra)}, .size = size, blank};
        for (guint i = 0; i < class->n_fields; i++)
            add_field(&all_members[type], blank, &class->fields[i]);
    }
    /* These have no field, as a file has no key for them. */
    append(all_members[OX_ITEM_SETTINGS].texts, offsetof(OxSettings, time_extra));
    append(all_members[OX_ITEM_TABLE].texts, offsetof(OxTable, key));
    append(all_members[OX_ITEM_MODULE].texts, offsetof(OxModule, key));
    append(all_members[OX_ITEM_MACRO].texts, offsetof(OxMacro, key));
}

const OxMembers *ox_members_of(OxItemType type)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, sort_out_fields);
    return &all_members[type];
}
