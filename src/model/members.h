/* Where the items of a type keep their strings, arrays and ids. It is what fields.h says, sorted
 * out once, because every edit copies and frees an item and most fields own nothing. */
#pragma once

#include "model/fields.h"

#define OX_MOST_MEMBERS 23

/* Each list holds offsets, and ends with 0. */
typedef struct {
    guint16 texts[OX_MOST_MEMBERS + 1];    /* char *, but for an element's key */
    guint16 arrays[OX_MOST_MEMBERS + 1];   /* GArray *, but for an element's mentions */
    guint16 ids[OX_MOST_MEMBERS + 1];      /* OxId */
    guint16 id_lists[OX_MOST_MEMBERS + 1]; /* GArray * of OxId; they are in `arrays` too */
    gsize size;          /* to allocate, which for an element is more than its own */
    const OxItem *blank; /* the members of a new item */
} OxMembers;

const OxMembers *ox_members_of(OxItemType type);

/* OX_FOR_EACH_MEMBER(OxId, id, item, members->ids) { ... *id ... } */
#define OX_FOR_EACH_MEMBER(Type, name, item, offsets)                                              \
    for (const guint16 *name##_at = (offsets); *name##_at; name##_at++)                            \
        for (__typeof__(Type) *(name) = G_STRUCT_MEMBER_P(item, *name##_at); (name); (name) = NULL)
