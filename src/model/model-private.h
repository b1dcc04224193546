/* What the files of src/model share and no other layer sees. */
#pragma once

#include "model/formula.h"
#include "model/rules.h"
#include "model/units-private.h"

typedef struct OxHistory OxHistory;

struct OxModel {
    GPtrArray *slots;                  /* by id: the item, or NULL; holds the references */
    GPtrArray *referrers;              /* by id: a sorted GArray of OxId, or NULL */
    GPtrArray *items[OX_N_ITEM_TYPES]; /* by rising id */
    GArray *places;                    /* by id: where it last was in `items`, as a hint */
    GHashTable *names;                 /* key → element */
    GHashTable *modules, *macros;      /* by key */
    GHashTable *links;                 /* a set, by their ends */
    OxHistory *history;
    GHashTable *macro_facts;       /* by macro, once they are asked for */
    struct OxExpansion *expansion; /* once it is asked for */
    OxUnits *units;                /* once they are asked for */
};

/* Fills in what follows from a draft's other members. */
void ox_item_derive(const OxModel *model, OxItem *draft);

/* Where a module or a macro keeps its key; NULL for other items. */
char **ox_item_own_key(OxItem *item);

typedef void (*OxTargetFunc)(const OxItem *item, OxId target, gpointer data);
void ox_item_foreach_target(const OxItem *item, OxTargetFunc visit, gpointer data);

/* Of two items of one type. */
gboolean ox_item_has_same_targets(const OxItem *a, const OxItem *b);

/* Clears a draft's mentions of `target`. FALSE if it cannot exist without it. */
gboolean ox_item_forget(OxItem *draft, OxId target);

/* Makes `item` (referenced; may be NULL) the holder of an id, and records nothing. */
void ox_model_store(OxModel *model, OxId id, const OxItem *item);

/* The part of that which concerns `items` and `referrers`. One of the two items may be NULL. */
void ox_model_update_lists(OxModel *model, OxId id, const OxItem *old, const OxItem *item);

/* For a flat model: room for ids below `limit`, and the putting of a draft that comes with its id,
 * its key and its formula's tree. */
void ox_model_reserve_ids(OxModel *model, OxId limit);
void ox_model_put_flat(OxModel *model, OxElement *draft);

OxHistory *ox_history_new(void);
void ox_history_free(OxHistory *history);
void ox_history_record(OxHistory *history, OxId id, const OxItem *before, const OxItem *after);

/* Gives an element whose rule is automatic the one that now fits its links. */
void ox_model_refit(OxModel *model, OxId element);

/* Makes every formula and macro that uses the name with `old_key` name `heir` instead. */
void ox_model_respell(OxModel *model, const char *old_key, OxId heir);

/* Removes the page of a module that is gone, with its notes. */
void ox_model_remove_page(OxModel *model, OxId page);

/* The same for every element that has another name or module than it had in `before`. */
void ox_model_respell_since(OxModel *model, const OxModel *before);
