/* Dimensions as items, and the texts that name them.
 *
 * A subrange is a dimension whose members all belong to another, and an alias one that has the same
 * members; both list their members in full. A numbered dimension has the members "1", "2" and so
 * on. A dimension that maps to another may stand in for it: its members answer, in order, to the
 * other's members, or to the members and subranges that the mapping lists.
 *
 * Lists of names end with NULL. Returned strings and lists are the caller's. */
#pragma once

#include "model/model.h"

const OxDimension *ox_model_find_dimension(const OxModel *model, const char *name);

/* For readers: these check nothing, as ox_model_check() reports what is amiss. */
OxId ox_model_put_dimension(OxModel *model, const char *name, const char *const *members);

/* `counterparts` may be NULL, for the other's members in their own order. */
void ox_model_map_dimension(OxModel *model, OxId dimension, const char *other,
                            const char *const *counterparts);

/* There may be millions, so list them only if all are needed. Past the last, a member is NULL. */
GStrv ox_dimension_dup_members(const OxDimension *dimension);
guint ox_dimension_count_members(const OxDimension *dimension);
char *ox_dimension_dup_member(const OxDimension *dimension, guint place);
gsize ox_model_count_members(const OxModel *model); /* of all dimensions */

/* Whether a subscript of the formula is spelled like an element's name. If it is also a dimension
 * or a member of the array's, that comes first, and settling takes the element's key from it. */
gboolean ox_subscripts_may_be_elements(const OxModel *model, const OxExpr *formula);
void ox_subscripts_settle(const OxModel *model, OxExpr *formula);

/* Between names and such text as `Region, "Age (years)"`, which is how an element's dimensions and
 * subscripts are written. No names are NULL as text. */
char *ox_labels_join(const char *const *names);
GStrv ox_labels_split(const char *text);

/* A dimension's name is the same in every module. */
static inline const char *ox_label_key(const OxExpr *name)
{
    return name->written_key ? name->written_key : name->key;
}
