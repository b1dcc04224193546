/* Where the file's keys differ from the table of fields, for the reader and the writer alike. */
#pragma once

#include "model/rules.h"

/* The settings' object within the file, as in the key "time.dt". */
#define OX_TIME_GROUP "time"

/* The field's key within `group`, or with NULL within the item itself; NULL if it lies elsewhere.
 */
const char *ox_field_key_in(const OxField *field, const char *group);

/* Whether the field is stored under its own key for this item. It is not if it belongs to another
 * kind of element, or is one of the three forms of "initial". */
gboolean ox_field_is_plain(const OxField *field, const OxItem *item);

/* Whether the file has a list of such items; the settings, the sliders and the scenarios'
 * values lie elsewhere. */
gboolean ox_item_type_is_listed(OxItemType type);

/* Whether a rule of this kind, which may be NULL, gives the key a meaning. */
gboolean ox_rule_knows_key(const OxRuleKind *kind, const char *key);

/* The "kind" of every element of a network. */
#define OX_PART_KIND_KEY "part"
