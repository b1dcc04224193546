/* The document: the one truth from which the canvas, the loops and the runs are derived.
 *
 * The model owns its items. Pointers and lists that it lends are good until the next edit; ids are
 * good for ever, through undo and redo. A model belongs to one thread; give another a copy. */
#pragma once

#include "model/fields.h"

typedef struct OxModel OxModel;

OxModel *ox_model_new(void);

/* The same items under the same ids, with no history. Cheap, as the items are shared. */
OxModel *ox_model_copy(const OxModel *model);
void ox_model_free(OxModel *model);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxModel, ox_model_free)

/* Reading. A lookup gives NULL for 0, a deleted id, or an item of another type. */

const OxItem *ox_model_item(const OxModel *model, OxId id);
gconstpointer ox_model_get(const OxModel *model, OxItemType type, OxId id);
const OxElement *ox_model_element(const OxModel *model, OxId id);
const OxLink *ox_model_link(const OxModel *model, OxId id);
const OxSettings *ox_model_settings(const OxModel *model);

/* All items of a type, by rising id, which is the order of the file. */
const GPtrArray *ox_model_items(const OxModel *model, OxItemType type);

/* Every id is below this, so an array of this length can be indexed by id. */
OxId ox_model_id_limit(const OxModel *model);

/* What the spellings of an element's name share, for the caller to free: ox_name_key(), but in a
 * network case and underscores matter. */
char *ox_model_name_key(const OxModel *model, const char *name);
const OxElement *ox_model_find(const OxModel *model, const char *name);
const OxElement *ox_model_find_key(const OxModel *model, const char *key);
const OxLink *ox_model_find_link(const OxModel *model, OxId from, OxId to);
const OxSlider *ox_model_find_slider(const OxModel *model, OxId element, const char *number);

/* The items of a type that mention `id`, by rising id: a stock's flows, an element's ghosts. The
 * caller frees these arrays, and the model keeps the items. */
GPtrArray *ox_model_referrers(const OxModel *model, OxId id, OxItemType type);
GPtrArray *ox_model_links_into(const OxModel *model, OxId element);
GPtrArray *ox_model_links_from(const OxModel *model, OxId element);

/* Loops over a GPtrArray, which is evaluated on every turn and must not change meanwhile:
 * OX_FOR_EACH(OxLink, link, links) { ... } */
#define OX_FOR_EACH(Type, name, array)                                                             \
    for (const Type *(name) = NULL, *const *name##_at = (const Type *const *)(array)->pdata;       \
         name##_at && name##_at < (const Type *const *)(array)->pdata + (array)->len &&            \
         ((name) = *name##_at);                                                                    \
         name##_at++)

/* Editing. These two are the only ways in which a model changes; edit.h builds on them. */

/* Takes over a draft: adds it if its id is 0, else replaces that item. Names must stay unique. */
OxId ox_model_put(OxModel *model, gpointer draft);

/* Also removes what cannot exist without the item, and makes the rest forget it. */
void ox_model_remove(OxModel *model, OxId id);

/* Sets one member that owns no memory: OX_MODEL_SET(model, OxLink, id, bend, 0.2). */
#define OX_MODEL_SET(model, Type, id, member, value)                                               \
    G_STMT_START                                                                                   \
    {                                                                                              \
        __typeof__(Type) *draft_ = ox_item_copy(ox_model_item(model, id));                         \
        draft_->member = (value);                                                                  \
        ox_model_put(model, draft_);                                                               \
    }                                                                                              \
    G_STMT_END

#define OX_SETTINGS_ID 1

/* History. One gesture is one transaction and one undo step; inner transactions join the outermost.
 * Edits outside a transaction are not recorded or announced: that is how a model is first built. */

/* `label` names the step for the user, such as "Move". */
void ox_model_begin(OxModel *model, const char *label);

/* Tells the listener of the edits so far, as a drag does on every motion. */
void ox_model_announce(OxModel *model);

/* Brings formulas' links and automatic rules up to date, and announces. A transaction that changed
 * nothing leaves no step. */
void ox_model_commit(OxModel *model);

/* Commits as part of the previous step, as naming an element joins the making of it. */
void ox_model_commit_amending(OxModel *model);

/* Takes back the whole outermost transaction. */
void ox_model_cancel(OxModel *model);
gboolean ox_model_in_transaction(const OxModel *model);

/* The labels are NULL when there is no such step or a transaction is open; nothing happens then. */
const char *ox_model_undo_label(const OxModel *model);
const char *ox_model_redo_label(const OxModel *model);
void ox_model_undo(OxModel *model);
void ox_model_redo(OxModel *model);

/* Equal revisions of one model have equal contents, so undoing back to a save is unmodified. */
guint64 ox_model_revision(const OxModel *model);

typedef void (*OxModelListener)(OxChange change, gpointer data);
void ox_model_set_listener(OxModel *model, OxModelListener listener, gpointer data);

/* Called last in every commit that changed structure or numbers; its edits join the step. It is for
 * what follows from an edit but needs a higher layer, such as the signs that only a run reveals. */
typedef void (*OxModelFinisher)(OxModel *model);
void ox_model_set_finisher(OxModel *model, OxModelFinisher finisher);
