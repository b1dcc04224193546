/* Merges another model into one, so that it says all that either said. */
#pragma once

#include "model/combine.h"
#include "model/near-names.h"

typedef struct {
    OxVoices voices;
    const GArray *same; /* OxNamePair to take as one despite their names; may be NULL */
    void (*place_missing)(OxModel *model); /* gives elements without a position one */
} OxUnionOptions;

/* What a merge did. It owns its members. */
typedef struct {
    guint n_matched, n_new_elements, n_new_links;
    GArray *disputed;          /* OxId of the links that both had, and whose sign is now disputed */
    GPtrArray *conflicts;      /* OxProblem: all else in which the two differed */
    GHashTable *ours, *theirs; /* who had which influence */
} OxUnion;

/* FALSE after adding an error, if either is a network. */
gboolean ox_models_can_unite(const OxModel *model, const OxModel *other, GPtrArray *problems);

/* Elements of the same name are one, and where they differ the model's own stays. The caller opens
 * the transaction, and frees the result. */
OxUnion *ox_model_unite(OxModel *model, const OxModel *other, OxUnionOptions options);
void ox_union_free(OxUnion *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxUnion, ox_union_free)

/* Whether a loop through these elements needs something from each of the two models. */
gboolean ox_union_made_loop(const OxUnion *self, const OxId *elements, guint length);
